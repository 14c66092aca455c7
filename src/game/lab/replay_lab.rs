//! The Replay view: one run through the four loops, or the recording itself.

use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use crate::game::arena::Arena;
use crate::game::game_loop::{GameLoop, MODES, Tick, Timing};
use crate::game::machine::Machine;
use crate::game::meter::Meter;
use crate::game::replay::departure::Script;
use crate::game::replay::playback::Cursor;
use crate::game::replay::reenactment::Reenactment;
use crate::game::replay::{Recording, autoplay};
use crate::game::rules::Rules;
use crate::game::world::World;

/// Time to compare the endings before the show repeats.
const REST: Duration = Duration::from_secs(6);

/// The autopilot's run, when none is saved: long enough for several shots.
const DEMO_TIME: Duration = Duration::from_secs(40);
const DEMO_SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    LastRun,
    RecordRun,
    Autopilot,
}

pub enum Show {
    FourLoops(Vec<Reenactment>),
    Original(Box<Original>),
}

pub struct ReplayLab {
    /// Never empty. The first is on.
    pub runs: Vec<(Source, Rc<Script>)>,
    pub show: Show,
    timing: Timing,
    ended_at: Option<Duration>,
}

impl ReplayLab {
    pub fn new(mut runs: Vec<(Source, Recording)>, timing: Timing) -> Self {
        if runs.is_empty() {
            let steady = Timing::new(Mode::Fixed, Machine::Fps(60.0));
            runs.push((Source::Autopilot, autoplay(Rules::TUNED, DEMO_SEED, steady, DEMO_TIME).1));
        }
        let runs = runs.into_iter().map(|(source, run)| (source, Rc::new(Script::new(run)))).collect();
        let mut replay_lab = Self { runs, show: Show::FourLoops(Vec::new()), timing, ended_at: None };
        replay_lab.restart(timing);
        replay_lab
    }

    pub fn script(&self) -> &Rc<Script> {
        &self.runs[0].1
    }

    pub fn restart(&mut self, timing: Timing) {
        self.timing = timing;
        self.begin(matches!(self.show, Show::Original(_)));
    }

    pub fn switch_show(&mut self) {
        self.begin(matches!(self.show, Show::FourLoops(_)));
    }

    pub fn next_run(&mut self) {
        self.runs.rotate_left(1);
        self.restart(self.timing);
    }

    fn begin(&mut self, original: bool) {
        let lane = |mode| Reenactment::new(self.script().clone(), Timing { mode, ..self.timing });
        self.show = if original {
            Show::Original(Box::new(Original::new(&self.script().recording, self.timing)))
        } else {
            Show::FourLoops(MODES.map(lane).into())
        };
        self.ended_at = None;
    }

    pub fn advance(&mut self, tick: Tick) {
        let script = &self.runs[0].1;
        let (has_ended, now) = match &mut self.show {
            Show::FourLoops(lanes) => {
                lanes.iter_mut().for_each(|lane| lane.advance(tick));
                (lanes.iter().all(|lane| lane.actor.is_done()), lanes[0].game_loop.machine_time())
            }
            Show::Original(original) => {
                original.advance(tick, &script.recording);
                (original.arena.world.steps == script.last_world.steps, original.game_loop.machine_time())
            }
        };
        if has_ended && now >= *self.ended_at.get_or_insert(now) + REST {
            self.restart(self.timing);
        }
    }
}

/// The recording's own steps, each taken when its time has come.
pub struct Original {
    /// Only a source of time, so it runs a variable step.
    pub game_loop: GameLoop,
    pub arena: Arena,
    pub blend: f64,
    cursor: Cursor,
    owed: Duration,
    step_rate: Meter,
}

impl Original {
    fn new(recording: &Recording, timing: Timing) -> Self {
        Self {
            game_loop: GameLoop::new(Timing { mode: Mode::Variable, ..timing }),
            arena: Arena::new(World::new(recording.rules, recording.seed)),
            blend: 1.0,
            cursor: Cursor::default(),
            owed: Duration::ZERO,
            step_rate: Meter::default(),
        }
    }

    fn advance(&mut self, tick: Tick, recording: &Recording) {
        let (steps_before, real_time_before) = (self.arena.world.steps, self.game_loop.real_time);
        self.game_loop.feed(tick);
        while self.game_loop.run_frame(|dt| self.owed += dt).is_some() {}
        self.take_owed_steps(recording);
        // The bar shows the recording's steps, not those of the loop that paces it.
        self.step_rate
            .count(self.arena.world.steps - steps_before, self.game_loop.real_time - real_time_before);
        self.game_loop.step_rate = self.step_rate;
    }

    fn take_owed_steps(&mut self, recording: &Recording) {
        loop {
            let mut next = self.cursor;
            let Some(step) = next.next(recording) else {
                self.blend = 1.0;
                return self.arena.wait(std::mem::take(&mut self.owed));
            };
            if step.dt > self.owed {
                self.blend = self.owed.div_duration_f64(step.dt);
                return;
            }
            self.arena.step(step.dt, step.presses);
            (self.cursor, self.owed) = (next, self.owed - step.dt);
        }
    }
}
