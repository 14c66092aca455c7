//! A recording's key presses, at the same game times, through another loop or machine.

use std::rc::Rc;
use std::time::Duration;

use culebrilla::{Mode, Presses};

use super::StepLength;
use super::departure::{Script, Watcher};
use crate::driver::{Driver, Report, Simulation, Time, Timing};
use crate::tuning::LOGIC_HZ;
use crate::world::arena::Arena;
use crate::world::{Press, World};

/// A press this near is due: rounding must not make it a whole frame late. Under any fixed step.
const NEAR_ENOUGH: Duration = Duration::from_micros(500);

pub struct Reenactment {
    pub driver: Driver,
    pub actor: Actor,
}

pub struct Actor {
    pub arena: Arena,
    pub watcher: Watcher,
    script: Rc<Script>,
    /// The next segment, and the game time at which it began.
    segment: usize,
    segment_start: Duration,
    presses: Presses<Press>,
    /// The logic rate that the recording has reached, unless the viewer chose another.
    recorded_hz: Option<u32>,
    /// What it was when this frame began.
    frame_hz: Option<u32>,
}

impl Reenactment {
    pub fn new(script: Rc<Script>, timing: Timing) -> Self {
        let world = World::new(script.recording.rules, script.recording.seed);
        let mut actor = Actor {
            watcher: Watcher::new(&world),
            arena: Arena::new(world),
            script,
            segment: 0,
            segment_start: Duration::ZERO,
            presses: Presses::default(),
            frame_hz: None,
            recorded_hz: (timing.hz == LOGIC_HZ && timing.mode != Mode::Variable).then_some(timing.hz),
        };
        actor.take_due_presses();
        actor.frame_hz = actor.recorded_hz;
        Self { driver: Driver::new(timing), actor }
    }

    /// Runs to the end, as fast as it can be computed.
    pub fn run(script: Rc<Script>, timing: Timing) -> Actor {
        let mut reenactment = Self::new(script, timing);
        while !reenactment.actor.is_done() {
            reenactment.driver.run(Time::OneFrame, &mut reenactment.actor);
        }
        reenactment.actor
    }
}

impl Simulation for Actor {
    fn step(&mut self, dt: Duration) {
        // If the recording changes rate in mid-frame, the frame's other steps are the wrong length.
        if self.is_done() || self.recorded_hz != self.frame_hz {
            return self.arena.wait(dt);
        }
        self.arena.world.step(dt, &self.presses.take());
        self.arena.note_step(dt);
        self.watcher.watch(&self.arena.world, &self.script);
        self.take_due_presses();
    }

    fn end_frame(&mut self, _report: &Report) {
        self.frame_hz = self.recorded_hz;
    }

    fn logic_hz(&self) -> Option<u32> {
        self.frame_hz
    }
}

impl Actor {
    /// Where the recording ended in a crash, a snake that outlives it goes on to its own.
    pub fn is_done(&self) -> bool {
        let (world, last_world) = (&self.arena.world, &self.script.last_world);
        world.outcome.is_some()
            || (last_world.outcome.is_none() && world.time + NEAR_ENOUGH >= last_world.time)
    }

    fn take_due_presses(&mut self) {
        while let Some(segment) = self.script.recording.segments.get(self.segment)
            && self.segment_start <= self.arena.world.time + NEAR_ENOUGH
        {
            segment.presses.iter().for_each(|&press| self.presses.push(press));
            if let StepLength::Fixed { hz } = segment.length {
                self.recorded_hz = self.recorded_hz.and(Some(hz));
            }
            self.segment += 1;
            self.segment_start += segment.length.dt() * segment.count;
        }
    }
}
