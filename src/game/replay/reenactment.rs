//! A recording's key presses, at the same game times, through another loop or machine.

use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use super::StepLength;
use super::departure::{Script, Watcher};
use crate::game::arena::Arena;
use crate::game::game_loop::{GameLoop, Tick, Timing};
use crate::game::world::{Press, World};
use crate::tuning::LOGIC_HZ;

/// A press this near is due: rounding must not make it a whole frame late. Under any fixed step.
const NEAR_ENOUGH: Duration = Duration::from_micros(500);

pub struct Reenactment {
    pub game_loop: GameLoop,
    pub actor: Actor,
}

pub struct Actor {
    pub arena: Arena,
    pub watcher: Watcher,
    script: Rc<Script>,
    /// The next segment, and the game time at which it began.
    segment: usize,
    segment_start: Duration,
    presses: Vec<Press>,
    /// The logic rate that the recording has reached, unless the viewer chose another.
    recorded_hz: Option<u32>,
}

impl Reenactment {
    pub fn new(script: Rc<Script>, timing: Timing) -> Self {
        let world = World::new(script.recording.rules, script.recording.seed);
        let actor = Actor {
            watcher: Watcher::new(&world),
            arena: Arena::new(world),
            script,
            segment: 0,
            segment_start: Duration::ZERO,
            presses: Vec::new(),
            recorded_hz: (timing.hz == LOGIC_HZ && timing.mode != Mode::Variable).then_some(timing.hz),
        };
        Self { game_loop: GameLoop::new(timing), actor }
    }

    pub fn advance(&mut self, tick: Tick) {
        self.game_loop.feed(tick);
        loop {
            self.actor.take_due_presses();
            let mut timing = self.game_loop.timing();
            timing.hz = self.actor.recorded_hz.unwrap_or(timing.hz);
            self.game_loop.set_timing(timing);
            if self.game_loop.run_frame(|dt| self.actor.step(dt, timing.hz)).is_none() {
                return;
            }
        }
    }

    /// Runs to the end, as fast as it can be computed.
    pub fn run(script: Rc<Script>, timing: Timing) -> Actor {
        let mut reenactment = Self::new(script, timing);
        while !reenactment.actor.is_done() {
            reenactment.advance(Tick::OneFrame);
        }
        reenactment.actor
    }
}

impl Actor {
    /// Where the recording ended in a crash, a snake that outlives it goes on to its own.
    pub fn is_done(&self) -> bool {
        let (world, last_world) = (&self.arena.world, &self.script.last_world);
        world.outcome.is_some()
            || (last_world.outcome.is_none() && world.time + NEAR_ENOUGH >= last_world.time)
    }

    fn step(&mut self, dt: Duration, hz: u32) {
        self.take_due_presses();
        // If the recording changes rate in mid-frame, the frame's other steps are the wrong length.
        if self.is_done() || self.recorded_hz.is_some_and(|recorded| recorded != hz) {
            return self.arena.wait(dt);
        }
        self.arena.step(dt, &self.presses);
        self.presses.clear();
        self.watcher.watch(&self.arena.world, &self.script);
    }

    fn take_due_presses(&mut self) {
        while let Some(segment) = self.script.recording.segments.get(self.segment)
            && self.segment_start <= self.arena.world.time + NEAR_ENOUGH
        {
            self.presses.extend(&segment.presses);
            if let StepLength::Fixed { hz } = segment.length {
                self.recorded_hz = self.recorded_hz.and(Some(hz));
            }
            self.segment += 1;
            self.segment_start += segment.length.dt() * segment.count;
        }
    }
}
