//! The game as it is played: waiting, a run, its end, and the next one.

use std::time::Duration;

use culebrilla::Presses;

use super::arena::Arena;
use super::autopilot::Autopilot;
use super::game_loop::{GameLoop, Report, Tick, Timing, is_fixed};
use super::records::Record;
use super::replay::{Recording, StepLength};
use super::rules::{Rules, millis};
use super::world::{Event, Press, World};
use crate::tuning::{LOGIC_HZ, RESTART_LOCKOUT_MS};

/// Time to see how the autopilot crashed before it starts again.
const AUTOPILOT_REST: Duration = Duration::from_secs(2);

/// Far more than fingers can press within one step. It bounds a long pause's queue.
const MAX_WAITING_PRESSES: usize = 32;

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

/// A run that ended or was abandoned, ready to be saved.
#[derive(Clone, Debug)]
pub struct FinishedRun {
    /// `None` if the run does not count.
    pub score: Option<Record>,
    pub recording: Recording,
}

pub struct Play {
    pub game_loop: GameLoop,
    pub run: Run,
    pub is_on_autopilot: bool,
    over_for: Duration,
    /// For the shell to take.
    pub finished: Vec<FinishedRun>,
    pub events: Vec<Event>,
}

pub struct Run {
    pub arena: Arena,
    pub phase: Phase,
    pub unranked: Option<Unranked>,
    recording: Recording,
    pilot: Autopilot,
    presses: Presses<Press>,
}

impl Run {
    fn new(rules: Rules, seed: u64) -> Self {
        Self {
            arena: Arena::new(World::new(rules, seed)),
            phase: Phase::Ready,
            unranked: None,
            recording: Recording::new(rules, seed),
            pilot: Autopilot::default(),
            presses: Presses::default(),
        }
    }

    fn step(&mut self, dt: Duration, timing: Timing, is_on_autopilot: bool) {
        let mut presses = self.presses.take();
        if is_on_autopilot {
            self.unranked = Some(Unranked::Autopilot);
            presses.extend(self.pilot.presses(&self.arena.world));
        }
        self.arena.step(dt, &presses);
        if self.is_the_players() {
            self.recording.note(&self.arena.world, StepLength::of(timing, dt), &presses);
        }
    }

    /// Once the autopilot has touched a run, no more of it is saved.
    pub fn is_the_players(&self) -> bool {
        self.unranked != Some(Unranked::Autopilot)
    }
}

impl Play {
    pub fn new(rules: Rules, seed: u64, timing: Timing) -> Self {
        Self {
            game_loop: GameLoop::new(timing),
            run: Run::new(rules, seed),
            is_on_autopilot: false,
            over_for: Duration::ZERO,
            finished: Vec::new(),
            events: Vec::new(),
        }
    }

    pub fn world(&self) -> &World {
        &self.run.arena.world
    }

    pub fn can_start(&self) -> bool {
        match self.run.phase {
            Phase::Ready => true,
            Phase::Playing => false,
            Phase::Over => self.over_for >= millis(RESTART_LOCKOUT_MS),
        }
    }

    /// Starts a run at once, abandoning any that is under way.
    pub fn start(&mut self) {
        self.finish();
        if self.run.phase != Phase::Ready {
            self.run = Run::new(self.world().rules, self.run.recording.seed.wrapping_add(1));
        }
        self.run.phase = Phase::Playing;
        self.game_loop.game_time = Duration::ZERO;
        self.game_loop.real_time = Duration::ZERO;
    }

    /// Ends the run under way, if there is one.
    pub fn finish(&mut self) {
        if self.run.phase != Phase::Playing {
            return;
        }
        self.run.phase = Phase::Over;
        self.over_for = Duration::ZERO;
        self.hand_in();
    }

    fn hand_in(&mut self) {
        if self.world().steps > 0 && self.run.is_the_players() {
            let score = self.run.unranked.is_none().then(|| Record::of(self.world()));
            self.finished.push(FinishedRun { score, recording: self.run.recording.clone() });
        }
    }

    pub fn set_autopilot(&mut self, is_on: bool) {
        self.press(Press::Release);
        self.is_on_autopilot = is_on;
        match self.run.phase {
            _ if !is_on => {}
            // What the player did up to here is theirs, as if they had restarted.
            Phase::Playing => self.hand_in(),
            _ => self.start(),
        }
    }

    pub fn press(&mut self, press: Press) {
        let waiting = self.run.presses.waiting();
        // A release always gets in, or the snake would go on firing.
        let has_room = waiting.len() < MAX_WAITING_PRESSES || press == Press::Release;
        let is_steering = self.run.phase == Phase::Playing && !self.is_on_autopilot;
        if is_steering && has_room && waiting.last() != Some(&press) {
            self.run.presses.push(press);
        }
    }

    /// Lets time pass, and calls `each_frame` after each of the machine's frames.
    pub fn advance(&mut self, tick: Tick, mut each_frame: impl FnMut(&Self, Report)) {
        let timing = self.game_loop.timing();
        let unranked = why_unranked(timing, tick);
        self.game_loop.feed(tick);
        while let Some(report) = self.game_loop.run_frame(|dt| {
            if self.run.phase == Phase::Playing {
                self.run.unranked = self.run.unranked.or(unranked);
                self.run.step(dt, timing, self.is_on_autopilot);
                self.events.extend(&self.run.arena.world.events);
            } else {
                self.run.arena.wait(dt);
            }
        }) {
            self.over_for += report.frame.elapsed;
            if self.world().outcome.is_some() {
                self.finish();
            }
            each_frame(self, report);
            if self.is_on_autopilot && self.run.phase == Phase::Over && self.over_for >= AUTOPILOT_REST {
                self.start();
            }
        }
    }
}

fn why_unranked(timing: Timing, tick: Tick) -> Option<Unranked> {
    match tick {
        _ if !is_fixed(timing.mode) => Some(Unranked::NotFixed),
        _ if timing.hz != LOGIC_HZ => Some(Unranked::OtherRate),
        Tick::SlowMotion(_) => Some(Unranked::SlowMotion),
        Tick::OneFrame => Some(Unranked::FrameStepping),
        Tick::Real(_) => None,
    }
}
