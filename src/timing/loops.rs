//! The four game loops.

use std::num::NonZeroU32;
use std::time::Duration;

use super::accumulator::{Accumulator, ONE_STEP};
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

/// Spends each frame's time in calls to your update, by one of the four loops.
///
/// Your update is the same in all four: it moves the game on by the time that it is given. Only who
/// decides that time, and how often, differs.
#[derive(Clone, Debug)]
pub struct Stepper {
    mode: Mode,
    step: Duration,
    /// Time that has passed and has not been simulated yet.
    stored: Accumulator,
    blend: f64,
    /// Until the current mode and rate have run a step, there are no two states to blend.
    has_stepped: bool,
    /// The part of an update that the naive loop is still owed at another speed, in millionths.
    naive_remainder: u32,
}

// The Loop view shows the lines between the `listing` markers, without their comments.
impl Stepper {
    /// Never looks at the clock, so a machine with twice the frames plays twice as fast.
    fn naive(&mut self, mut update: impl FnMut(Duration)) {
        // listing: naive
        update(self.step);
        // listing: end
    }

    /// The speed is right everywhere, but no two machines take the same steps.
    fn variable(&mut self, elapsed: Duration, mut update: impl FnMut(Duration)) {
        // listing: variable
        update(elapsed);
        // listing: end
    }

    /// The frame decides how many steps run, and never how long they are.
    fn fixed(&mut self, elapsed: Duration, mut update: impl FnMut(Duration)) {
        // listing: fixed
        self.stored += elapsed;
        while self.stored >= ONE_STEP {
            update(self.step);
            self.stored -= ONE_STEP;
        }
        // What is left is less than a step. It waits for the next frame.
        // listing: end
    }

    /// The time left over says how far this frame is on the way to the next step.
    fn interpolated(&mut self, elapsed: Duration, update: impl FnMut(Duration)) {
        self.fixed(elapsed, update);
        // listing: interpolated
        self.blend = self.stored / ONE_STEP;
        // listing: end
    }

    /// Runs one frame: calls `update` with the length of each step, and returns how many ran.
    ///
    /// The work grows with `frame.elapsed`. A frame from a [`FrameClock`](crate::FrameClock) is
    /// never long enough for that to matter, unless your steps are slow: see [`set_budget`](Self::set_budget).
    pub fn advance(&mut self, frame: Frame, mut update: impl FnMut(Duration)) -> u64 {
        self.stored.dropped = Duration::ZERO;
        if frame.speed_millionths == 0 {
            return 0;
        }
        let mut steps = 0;
        let mut counted = |dt| {
            steps += 1;
            update(dt);
        };
        self.stored.allows_leeway = frame.smoothed;
        self.stored.is_scaled = frame.speed_millionths != NORMAL_SPEED;
        match self.mode {
            Mode::Naive => (0..self.naive_updates(frame)).for_each(|_| self.naive(&mut counted)),
            Mode::Variable => self.variable(frame.elapsed, counted),
            Mode::Fixed => self.fixed(frame.elapsed, counted),
            Mode::Interpolated => self.interpolated(frame.elapsed, counted),
        }
        self.has_stepped |= steps > 0;
        steps
    }

    /// One, at normal speed. The naive loop ignores time, so only fewer updates can slow it down.
    fn naive_updates(&mut self, frame: Frame) -> u32 {
        let millionths = self.naive_remainder + frame.speed_millionths;
        self.naive_remainder = millionths % NORMAL_SPEED;
        let owed = millionths / NORMAL_SPEED;
        let allowed = self.stored.budget.map_or(owed, |budget| owed.min(budget.get()));
        self.stored.dropped = self.step * (owed - allowed);
        allowed
    }

    /// A loop whose logic runs at 60 Hz.
    pub fn new(mode: Mode) -> Self {
        Self {
            mode,
            step: step_at(DEFAULT_HZ),
            stored: Accumulator::new(DEFAULT_HZ),
            blend: 1.0,
            has_stepped: false,
            naive_remainder: 0,
        }
    }

    /// Changes loop. Pending time is kept, and the picture does not move backwards.
    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.mode {
            self.mode = mode;
            self.has_stepped = false;
        }
    }

    /// Changes the steps per second. Pending time is kept, and the picture does not move backwards.
    pub fn set_rate(&mut self, hz: NonZeroU32) {
        if !self.stored.has_rate(hz) {
            self.step = step_at(hz);
            self.stored.set_rate(hz);
            self.has_stepped = false;
        }
    }

    /// Limits the steps that one frame may run. There is no limit at first.
    ///
    /// If a step takes longer to compute than the time that it simulates, every frame owes more steps
    /// than the last: the *spiral of death*. With a budget the game slows down instead of freezing.
    pub fn set_budget(&mut self, steps_per_frame: Option<NonZeroU32>) {
        self.stored.budget = steps_per_frame;
    }

    /// The game time that the last frame dropped to keep within the [budget](Self::set_budget).
    pub fn dropped(&self) -> Duration {
        self.stored.dropped
    }

    /// The length of a fixed step, rounded up to a nanosecond. The count of steps is not rounded.
    pub fn step(&self) -> Duration {
        self.step
    }

    /// The time in the accumulator, waiting to complete a step.
    pub fn pending(&self) -> Duration {
        self.stored.time()
    }

    /// Where to draw between the previous state (0) and the current one (1).
    ///
    /// Only [`Mode::Interpolated`] gives anything but 1, so drawing code need not know the mode.
    /// After a [smoothed](Frame::smoothed) frame it may pass 0 or 1 by up to 0.03. Use it as it is:
    /// clamping would put a little judder back.
    pub fn blend(&self) -> f64 {
        if self.mode == Mode::Interpolated && self.has_stepped { self.blend } else { 1.0 }
    }
}

/// Rounded up, so that 60 steps at 60 px/s reach 60 px and do not stop just short.
fn step_at(hz: NonZeroU32) -> Duration {
    Duration::from_nanos(1_000_000_000_u64.div_ceil(hz.get().into()))
}
