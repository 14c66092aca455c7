//! The four game loops. Each returns the blend to draw with.

use std::num::NonZeroU32;
use std::time::Duration;

use super::accumulator::Accumulator;
use super::clock::Frame;

/// The usual display rate, so that most frames run exactly one step.
const DEFAULT_HZ: NonZeroU32 = NonZeroU32::new(60).unwrap();

/// How a frame's time becomes updates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mode {
    /// One update of a constant size, however long the frame took. Speed follows the machine.
    Naive,
    /// One update as long as the frame. Speed is right, but results follow the machine.
    Variable,
    /// As many equal updates as fit; the remainder waits. Results are the same everywhere.
    Fixed,
    /// As [`Fixed`](Self::Fixed), drawn between the last two states: smooth, and one step late.
    #[default]
    Interpolated,
}

/// Runs one of the four loops, a frame at a time.
#[derive(Clone, Debug)]
pub struct Stepper {
    mode: Mode,
    step: Duration,
    accumulator: Accumulator,
    /// `None` until the current mode and rate have run a step: there are no two states to blend.
    blend: Option<f64>,
}

impl Stepper {
    fn naive(&mut self, mut update: impl FnMut(Duration)) -> f64 {
        update(self.step);
        1.0
    }

    fn variable(&mut self, elapsed: Duration, mut update: impl FnMut(Duration)) -> f64 {
        update(elapsed);
        1.0
    }

    fn fixed(&mut self, elapsed: Duration, mut update: impl FnMut(Duration)) -> f64 {
        self.accumulator.add(elapsed);
        while self.accumulator.take_step() {
            update(self.step);
        }
        1.0
    }

    fn interpolated(&mut self, elapsed: Duration, update: impl FnMut(Duration)) -> f64 {
        self.fixed(elapsed, update);
        self.accumulator.share_of_step()
    }

    /// Runs one frame: calls `update` with the length of each step, and returns how many ran.
    ///
    /// The work grows with `frame.elapsed`. A frame from a [`FrameClock`](crate::FrameClock) is
    /// never long enough for that to matter.
    pub fn advance(&mut self, frame: Frame, mut update: impl FnMut(Duration)) -> u64 {
        let mut steps = 0;
        let counted = |dt| {
            steps += 1;
            update(dt);
        };
        self.accumulator.allows_leeway = frame.smoothed;
        let blend = match self.mode {
            Mode::Naive => self.naive(counted),
            Mode::Variable => self.variable(frame.elapsed, counted),
            Mode::Fixed => self.fixed(frame.elapsed, counted),
            Mode::Interpolated => self.interpolated(frame.elapsed, counted),
        };
        if steps > 0 || self.blend.is_some() {
            self.blend = Some(blend);
        }
        steps
    }

    /// A loop whose logic runs at 60 Hz.
    pub fn new(mode: Mode) -> Self {
        Self { mode, step: step_at(DEFAULT_HZ), accumulator: Accumulator::new(DEFAULT_HZ), blend: None }
    }

    /// Changes loop. Pending time is kept, and the picture does not move backwards.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.mode = mode;
            self.blend = None;
        }
    }

    /// Changes the steps per second. Pending time is kept, and the picture does not move backwards.
    pub fn set_rate(&mut self, hz: NonZeroU32) {
        if step_at(hz) != self.step {
            self.step = step_at(hz);
            self.accumulator.set_rate(hz);
            self.blend = None;
        }
    }

    /// The length of a fixed step, rounded up to a nanosecond. The count of steps is not rounded.
    pub fn step(&self) -> Duration {
        self.step
    }

    /// The time in the accumulator, waiting to complete a step.
    pub fn pending(&self) -> Duration {
        self.accumulator.time()
    }

    /// Where to draw between the previous state (0) and the current one (1).
    ///
    /// Only [`Mode::Interpolated`] gives anything but 1, so drawing code need not know the mode.
    /// After a [smoothed](Frame::smoothed) frame it may pass 0 or 1 by up to 0.03. Use it as it is:
    /// clamping would put a little judder back.
    pub fn blend(&self) -> f64 {
        self.blend.unwrap_or(1.0)
    }
}

/// Rounded up, so that 60 steps at 60 px/s reach 60 px and do not stop just short.
fn step_at(hz: NonZeroU32) -> Duration {
    Duration::from_nanos(1_000_000_000_u64.div_ceil(hz.get().into()))
}
