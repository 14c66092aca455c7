//! One run of the game: where the driver's steps meet the player's presses and the world.

use std::time::Duration;

use culebrilla::Presses;

use crate::driver::{Report, Simulation, Timing};
use crate::replay::{Recording, StepLength};
use crate::world::animated::AnimatedWorld;
use crate::world::autopilot::Autopilot;
use crate::world::board::Cell;
use crate::world::bullet::Bullet;
use crate::world::rules::Rules;
use crate::world::{Event, Press, World};

/// Far more than fingers can press within one step. It bounds the queue while you step frame by frame.
const MAX_WAITING_PRESSES: usize = 32;

/// The world knows only its rules. A run adds what surrounds them: whether play has begun, the
/// presses that wait for a step, and the recording.
pub struct Run {
    pub animated: AnimatedWorld,
    pub phase: Phase,
    pub recording: Recording,
    pub presses: Presses<Press>,
    /// `Some` while the autopilot is steering.
    pub pilot: Option<Autopilot>,
    pub timing: Timing,
    /// Why the *next* step would stop this run from counting for a record, if it would.
    pub handicap: Option<Unranked>,
    /// Why it does not count, once such a step *has* been taken. Changing back does not undo that.
    pub unranked: Option<Unranked>,
    pub over_for: Duration,
    /// For the screen to explain: each stone that a bullet skipped, and the last shot that had no ball.
    pub skips: Vec<(Cell, Bullet)>,
    pub dry_fire_at: Option<Duration>,
    /// What has happened since the app last looked.
    pub events: Vec<Event>,
    pub frames: Vec<Moment>,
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
            Phase::Playing if self.animated.world.outcome.is_some() => self.phase = Phase::Over,
            Phase::Ready | Phase::Playing => {}
            Phase::Over => self.over_for += report.frame.elapsed,
        }
        self.frames.push(self.moment(*report));
    }
}

impl Run {
    pub fn new(rules: Rules, seed: u64, timing: Timing) -> Self {
        Self {
            animated: AnimatedWorld::new(World::new(rules, seed)),
            phase: Phase::Ready,
            recording: Recording::new(rules, seed),
            presses: Presses::default(),
            pilot: None,
            timing,
            handicap: None,
            unranked: None,
            over_for: Duration::ZERO,
            skips: Vec::new(),
            dry_fire_at: None,
            events: Vec::new(),
            frames: Vec::new(),
        }
    }

    pub fn press(&mut self, press: Press) {
        let waiting = self.presses.waiting();
        // A release always gets in, or the snake would go on firing.
        let has_room = waiting.len() < MAX_WAITING_PRESSES || press == Press::Release;
        let is_steering = self.phase == Phase::Playing && self.pilot.is_none();
        if is_steering && has_room && waiting.last() != Some(&press) {
            self.presses.push(press);
        }
    }

    fn note_step(&mut self, dt: Duration, presses: &[Press]) {
        self.animated.note_step(dt);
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
        if self.is_the_players() {
            self.recording.note(&self.animated.world, StepLength::of(self.timing, dt), presses);
        }
    }

    /// Once the autopilot has touched a run, no more of it is saved.
    pub fn is_the_players(&self) -> bool {
        self.unranked != Some(Unranked::Autopilot)
    }

    pub fn moment(&self, report: Report) -> Moment {
        let world = &self.animated.world;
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
