//! The four game loops. Each returns the blend to draw with.

use std::num::NonZeroU32;
use std::time::Duration;

use super::accumulator::Accumulator;
use super::clock::{Frame, NORMAL_SPEED};

/// The usual display rate, so that most frames run exactly one step.
const DEFAULT_HZ: NonZeroU32 = NonZeroU32::new(60).unwrap();

/// How a frame's time becomes updates. These four are final, so you can match on them exhaustively.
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
    /// The part of an update that the naive loop is still owed at another speed, in millionths.
    naive_remainder: u32,
}

impl Stepper {
    // listing: naive
    fn naive(&mut self, mut update: impl FnMut(Duration)) -> f64 {
        update(self.step);
        1.0
    }

    // listing: variable
    fn variable(&mut self, elapsed: Duration, mut update: impl FnMut(Duration)) -> f64 {
        update(elapsed);
        1.0
    }

    // listing: fixed
    fn fixed(&mut self, elapsed: Duration, mut update: impl FnMut(Duration)) -> f64 {
        self.accumulator.add(elapsed);
        while self.accumulator.take_step() {
            update(self.step);
        }
        1.0
    }

    // listing: interpolated
    fn interpolated(&mut self, elapsed: Duration, update: impl FnMut(Duration)) -> f64 {
        self.fixed(elapsed, update);
        self.accumulator.share_of_step()
    }

    // listing: end

    /// Runs one frame: calls `update` with the length of each step, and returns how many ran.
    ///
    /// The work grows with `frame.elapsed`. A frame from a [`FrameClock`](crate::FrameClock) is
    /// never long enough for that to matter, unless your steps are slow: see [`set_budget`](Self::set_budget).
    pub fn advance(&mut self, frame: Frame, mut update: impl FnMut(Duration)) -> u64 {
        self.accumulator.dropped = Duration::ZERO;
        if frame.speed_millionths == 0 {
            return 0;
        }
        let mut steps = 0;
        let mut counted = |dt| {
            steps += 1;
            update(dt);
        };
        self.accumulator.allows_leeway = frame.smoothed;
        self.accumulator.is_scaled = frame.speed_millionths != NORMAL_SPEED;
        let blend = match self.mode {
            Mode::Naive => (0..self.naive_updates(frame)).fold(1.0, |_, _| self.naive(&mut counted)),
            Mode::Variable => self.variable(frame.elapsed, counted),
            Mode::Fixed => self.fixed(frame.elapsed, counted),
            Mode::Interpolated => self.interpolated(frame.elapsed, counted),
        };
        if steps > 0 || self.blend.is_some() {
            self.blend = Some(blend);
        }
        steps
    }

    /// One, at normal speed. The naive loop ignores time, so only fewer updates can slow it down.
    fn naive_updates(&mut self, frame: Frame) -> u32 {
        let millionths = self.naive_remainder + frame.speed_millionths;
        self.naive_remainder = millionths % NORMAL_SPEED;
        let owed = millionths / NORMAL_SPEED;
        let allowed = self.accumulator.budget.map_or(owed, |budget| owed.min(budget.get()));
        self.accumulator.dropped = self.step * (owed - allowed);
        allowed
    }

    /// A loop whose logic runs at 60 Hz.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            step: step_at(DEFAULT_HZ),
            accumulator: Accumulator::new(DEFAULT_HZ),
            blend: None,
            naive_remainder: 0,
        }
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
        if !self.accumulator.has_rate(hz) {
            self.step = step_at(hz);
            self.accumulator.set_rate(hz);
            self.blend = None;
        }
    }

    /// Limits the steps that one frame may run. There is no limit at first.
    ///
    /// If a step takes longer to compute than the time that it simulates, every frame owes more steps
    /// than the last: the *spiral of death*. With a budget the game slows down instead of freezing.
    pub fn set_budget(&mut self, steps_per_frame: Option<NonZeroU32>) {
        self.accumulator.budget = steps_per_frame;
    }

    /// The game time that the last frame dropped to keep within the [budget](Self::set_budget).
    pub fn dropped(&self) -> Duration {
        self.accumulator.dropped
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
