//! The loop that everything runs: a machine makes frames, and the library's `Stepper` spends them.

use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{Frame, Mode, Stepper};

use super::frame_source::FrameSource;
use super::machine::Machine;
use super::meter::Meter;
use crate::tuning::{LOGIC_HZ, SLOW_MOTION_FACTOR};

pub const MODES: [Mode; 4] = [Mode::Naive, Mode::Variable, Mode::Fixed, Mode::Interpolated];

/// As the command line, the CSV files and `loops.rs` spell it.
pub fn mode_name(mode: Mode) -> &'static str {
    ["naive", "variable", "fixed", "interpolated"][mode as usize]
}

pub fn is_fixed(mode: Mode) -> bool {
    matches!(mode, Mode::Fixed | Mode::Interpolated)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    pub mode: Mode,
    pub hz: u32,
    pub machine: Machine,
    /// Whether the real and the noisy machine's frame times are smoothed.
    pub smooth: bool,
}

impl Timing {
    pub fn new(mode: Mode, machine: Machine) -> Self {
        Self { mode, hz: LOGIC_HZ, machine, smooth: true }
    }
}

/// How time passes for a loop.
#[derive(Clone, Copy, Debug)]
pub enum Tick {
    Real(Frame),
    SlowMotion(Frame),
    /// Exactly one of the machine's frames: for the N key, and for running without a window.
    OneFrame,
}

/// What one of the machine's frames did.
#[derive(Clone, Copy, Debug, Default)]
pub struct Report {
    pub frame: Frame,
    pub steps: u64,
    /// The accumulator, before and after.
    pub carried: Duration,
    pub left: Duration,
    /// The real time since this frame ended: a fast machine ends many within one real frame.
    pub age: Duration,
}

#[derive(Clone, Debug)]
pub struct GameLoop {
    timing: Timing,
    source: FrameSource,
    stepper: Stepper,
    slowdown: u32,
    real_frames: u32,
    pub game_time: Duration,
    pub real_time: Duration,
    pub step_rate: Meter,
}

impl GameLoop {
    pub fn new(timing: Timing) -> Self {
        let mut game_loop = Self {
            timing,
            source: FrameSource::new(timing.machine),
            stepper: Stepper::new(timing.mode),
            slowdown: 1,
            real_frames: 0,
            game_time: Duration::ZERO,
            real_time: Duration::ZERO,
            step_rate: Meter::default(),
        };
        game_loop.set_timing(timing);
        game_loop
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    pub fn stepper(&self) -> &Stepper {
        &self.stepper
    }

    /// Time as the machine feels it: slow motion slows it too.
    pub fn machine_time(&self) -> Duration {
        self.source.time()
    }

    pub fn set_timing(&mut self, timing: Timing) {
        if timing != self.timing {
            self.step_rate.restart();
        }
        self.timing = timing;
        self.source.set_machine(timing.machine);
        self.stepper.set_mode(timing.mode);
        self.stepper.set_rate(NonZeroU32::new(timing.hz).unwrap_or(NonZeroU32::MIN));
    }

    /// Makes the next frame last this long.
    pub fn inject(&mut self, hitch: Duration) {
        self.source.inject(hitch);
    }

    pub fn is_in_hitch(&self) -> bool {
        self.source.is_in_hitch()
    }

    /// Lets time pass. Then call `run_frame` until it returns `None`.
    pub fn feed(&mut self, tick: Tick) {
        self.slowdown = if matches!(tick, Tick::SlowMotion(_)) { SLOW_MOTION_FACTOR } else { 1 };
        let (Tick::Real(mut frame) | Tick::SlowMotion(mut frame)) = tick else {
            self.real_time += self.source.feed_one_frame();
            return;
        };
        self.real_time += frame.measured;
        for time in [&mut frame.measured, &mut frame.elapsed, &mut frame.dropped] {
            *time /= self.slowdown;
        }
        // The naive loop ignores time, so only fewer frames can slow it down.
        self.real_frames = (self.real_frames + 1) % self.slowdown;
        self.source.feed(frame, self.timing.mode != Mode::Naive || self.real_frames == 0);
    }

    /// Runs the machine's next frame, if it has ended: `update` is called once for each step.
    pub fn run_frame(&mut self, mut update: impl FnMut(Duration)) -> Option<Report> {
        let frame = self.source.next_frame(self.timing.smooth)?;
        let carried = self.stepper.pending();
        let steps = self.stepper.advance(frame, |dt| {
            self.game_time += dt;
            update(dt);
        });
        self.step_rate.count(steps, frame.measured * self.slowdown);
        Some(Report {
            frame,
            steps,
            carried,
            left: self.stepper.pending(),
            age: self.source.age() * self.slowdown,
        })
    }
}
