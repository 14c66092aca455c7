//! One run of the game: where the driver's steps meet the player's presses and the world.

use std::time::Duration;

use culebrilla::Presses;

use crate::driver::{Report, Simulation};
use crate::replay::{Recording, StepLength};
use crate::saves::SavedRun;
use crate::saves::records::Record;
use crate::ui::settings::{Pause, Settings};
use crate::world::animated::AnimatedWorld;
use crate::world::autopilot::Autopilot;
use crate::world::board::Cell;
use crate::world::bullet::Bullet;
use crate::world::rules::Rules;
use crate::world::{Event, Outcome, Press, World};

/// Far more than fingers can press within one step. It bounds the queue while you step frame by frame.
const MAX_WAITING_PRESSES: usize = 32;

/// How long the screen says that there was no ball to fire.
const DRY_FIRE_MEMORY: Duration = Duration::from_secs(1);

/// The world knows only its rules. A run adds what surrounds them: whether play has begun, the
/// presses that wait for a step, and the recording.
pub struct Run {
    animated: AnimatedWorld,
    phase: Phase,
    presses: Presses<Press>,
    /// The game time at which a key that is still down begins to fire.
    hold_at: Option<Duration>,
    /// `Some` while the autopilot is steering.
    pilot: Option<Autopilot>,
    recording: Recording,
    /// What the recording notes for each step: its rate, or `None` if it is variable.
    step_hz: Option<u32>,
    steps_saved: u64,
    /// Why the *next* step would stop this run from counting for a record, if it would.
    handicap: Option<Unranked>,
    /// Why it does not count, once such a step *has* been taken. Changing back does not undo that.
    unranked: Option<Unranked>,
    /// The length and the time that were reached while it counted.
    counted: Record,
    over_for: Duration,
    /// For the screen to explain: each stone that a bullet skipped, and the last shot that had no ball.
    skips: Vec<(Cell, Bullet)>,
    dry_fire_at: Option<Duration>,
    /// What has happened since `take_news`.
    events: Vec<Event>,
    frames: Vec<Moment>,
}

impl Simulation for Run {
    fn step(&mut self, dt: Duration) {
        if self.phase != Phase::Playing {
            return self.animated.wait(dt);
        }
        let mut presses = self.presses.take();
        if let Some(pilot) = &mut self.pilot {
            presses.extend(pilot.presses(&self.animated.world));
        }
        self.animated.world.step(dt, &presses);
        self.note_step(dt, &presses);
    }

    fn end_frame(&mut self, report: &Report) {
        match self.phase {
            Phase::Playing if self.world().outcome.is_some() => self.phase = Phase::Over,
            Phase::Ready | Phase::Playing => {}
            Phase::Over => self.over_for += report.frame.elapsed,
        }
        self.frames.push(self.moment(*report));
    }
}

impl Run {
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            animated: AnimatedWorld::new(World::new(rules, seed)),
            phase: Phase::Ready,
            presses: Presses::default(),
            hold_at: None,
            pilot: None,
            recording: Recording::new(rules, seed),
            step_hz: None,
            steps_saved: 0,
            handicap: None,
            unranked: None,
            counted: Record::default(),
            over_for: Duration::ZERO,
            skips: Vec::new(),
            dry_fire_at: None,
            events: Vec::new(),
            frames: Vec::new(),
        }
    }

    /// Begins play. If it has begun before, a new run with the next seed takes this one's place.
    pub fn start(&mut self) {
        if self.phase != Phase::Ready {
            let next = Self::new(self.world().rules, self.seed().wrapping_add(1));
            let old = std::mem::replace(self, next);
            self.frames = old.frames;
            self.set_autopilot(old.pilot.is_some());
        }
        self.phase = Phase::Playing;
    }

    pub fn press(&mut self, press: Press) {
        if press == Press::Release {
            self.hold_at = None;
        }
        let waiting = self.presses.waiting();
        // A release always gets in, or the snake would go on firing.
        let has_room = waiting.len() < MAX_WAITING_PRESSES || press == Press::Release;
        if self.needs_player() && has_room && waiting.last() != Some(&press) {
            self.presses.push(press);
        }
    }

    /// Presses `Hold` after this much game time, unless `Release` comes first. Counted in frames, it would
    /// reach another step on each machine.
    pub fn hold_after(&mut self, wait: Duration) {
        self.hold_at = Some(self.world().time + wait);
    }

    pub fn set_autopilot(&mut self, is_on: bool) {
        self.pilot = is_on.then(Autopilot::default);
    }

    /// Tells the run what kind of step is coming, which decides how it is recorded and whether it counts.
    pub fn expect_steps(&mut self, settings: &Settings) {
        self.step_hz = settings.timing.step_hz();
        self.handicap = if !settings.timing.mode.is_fixed() {
            Some(Unranked::NotFixed)
        } else if settings.timing.hz != settings.choices.usual_hz {
            Some(Unranked::OtherRate)
        } else if settings.slow_motion {
            Some(Unranked::SlowMotion)
        } else if settings.pause == Pause::Stepping {
            Some(Unranked::FrameStepping)
        } else {
            None
        };
    }

    fn note_step(&mut self, dt: Duration, presses: &[Press]) {
        self.animated.note_step(dt);
        if self.hold_at.is_some_and(|at| at <= self.world().time) {
            self.hold_at = None;
            self.press(Press::Hold);
        }
        let world = &self.animated.world;
        for &event in &world.events {
            self.events.push(event);
            if let Event::Skipped { stone, bullet } = event {
                self.skips.push((stone, bullet));
            }
        }
        // The screen says "no ball to fire" after an empty shot, and also after the shot that spends the last one.
        let has_fired = presses.contains(&Press::Hold) || world.events.contains(&Event::Fired);
        if has_fired && world.snake.length() <= world.rules.min_length {
            self.dry_fire_at = Some(world.time);
        }
        self.unranked =
            if self.pilot.is_some() { Some(Unranked::Autopilot) } else { self.unranked.or(self.handicap) };
        if self.unranked.is_none() {
            self.counted = Record::of(world);
        }
        if self.is_the_players() {
            self.recording.note(&self.animated.world, StepLength::of(self.step_hz, dt), presses);
        }
    }

    /// The run as it stands, unless it has been handed over like this already.
    pub fn take_unsaved(&mut self) -> Option<SavedRun> {
        if !self.is_the_players() || self.steps_saved == self.world().steps {
            return None;
        }
        self.steps_saved = self.world().steps;
        let score = self.unranked.is_none().then(|| Record::of(self.world()));
        Some(SavedRun { score, recording: self.recording.clone() })
    }

    /// The world's events and the machine's frames since the last call.
    pub fn take_news(&mut self) -> (Vec<Event>, Vec<Moment>) {
        (std::mem::take(&mut self.events), std::mem::take(&mut self.frames))
    }
}

// What the screen asks of a run.
impl Run {
    pub fn world(&self) -> &World {
        &self.animated.world
    }

    pub fn animated(&self) -> &AnimatedWorld {
        &self.animated
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn seed(&self) -> u64 {
        self.recording.seed
    }

    pub fn waiting_presses(&self) -> &[Press] {
        self.presses.waiting()
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.pilot.is_some()
    }

    /// Whether a person is in the middle of it, so that it must wait for them after an interruption.
    pub fn needs_player(&self) -> bool {
        self.phase == Phase::Playing && !self.is_on_autopilot()
    }

    /// Once the autopilot has touched a run, no more of it is saved, and it wins no medal.
    pub fn is_the_players(&self) -> bool {
        self.unranked != Some(Unranked::Autopilot)
    }

    pub fn handicap(&self) -> Option<Unranked> {
        self.handicap
    }

    /// Why it has stopped counting, if it has.
    pub fn unranked(&self) -> Option<Unranked> {
        self.unranked
    }

    pub fn counted(&self) -> Record {
        self.counted
    }

    pub fn has_been_over_for(&self, time: Duration) -> bool {
        self.phase == Phase::Over && self.over_for >= time
    }

    /// The shot that skipped the very stone on which the run ended.
    pub fn fatal_skip(&self) -> Option<Bullet> {
        let skip = self.skips.iter().rfind(|skip| self.world().outcome == Some(Outcome::Stone(skip.0)))?;
        Some(skip.1)
    }

    pub fn has_just_fired_dry(&self) -> bool {
        self.dry_fire_at.is_some_and(|at| self.world().time < at + DRY_FIRE_MEMORY)
    }

    pub fn moment(&self, report: Report) -> Moment {
        let world = self.world();
        Moment { report, phase: self.phase, game_time: world.time, length: world.snake.length() }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Ready,
    Playing,
    Over,
}

/// Why a run cannot set a record.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unranked {
    NotFixed,
    OtherRate,
    SlowMotion,
    FrameStepping,
    Autopilot,
}

/// A frame, and the run as that frame left it: one row of the log.
#[derive(Clone, Copy, Debug)]
pub struct Moment {
    pub report: Report,
    pub phase: Phase,
    pub game_time: Duration,
    pub length: u32,
}

#[cfg(test)]
mod tests {
    impl super::Run {
        pub fn world_mut(&mut self) -> &mut super::World {
            &mut self.animated.world
        }
    }
}
