//! From timestamps to the time that a frame should simulate.

use std::time::Duration;

use super::smoother::Smoother;

/// Four frames a second. Anything slower is a stall: a dragged window, a debugger, a closed lid.
const DEFAULT_MAX_FRAME: Duration = Duration::from_millis(250);

/// What a stall is worth before any ordinary frame has been seen: a frame at 60 Hz.
const FIRST_GUESS: Duration = Duration::from_micros(16_667);

/// How many frames the ordinary length remembers: enough that one hitch hardly moves it.
const ORDINARY_MEMORY_FRAMES: u32 = 16;

/// One frame's time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The time since the last timestamp.
    pub measured: Duration,
    /// The time to simulate.
    pub elapsed: Duration,
    /// The part of a stall that will never be simulated.
    pub dropped: Duration,
    /// Whether `elapsed` is an estimate. If so, a [`Stepper`](crate::Stepper) may run a step 3% early
    /// or late, to keep the steps per frame even.
    pub smoothed: bool,
}

impl Frame {
    /// A frame of exactly this length, with no clock behind it: for tests and simulations.
    pub fn exact(length: Duration) -> Self {
        Self { measured: length, elapsed: length, ..Self::default() }
    }
}

/// Turns one timestamp a frame into the time to simulate.
///
/// Timestamps are noisy even when the display is steady, so the clock smooths them. It needs no
/// refresh rate and loses no time: the sum of [`Frame::measured`] always equals the sum of
/// [`Frame::elapsed`], plus the sum of [`Frame::dropped`], plus [`debt_nanos`](Self::debt_nanos).
///
/// A frame over 250 ms is a stall. Catching up would play seconds of game unseen, and might make
/// the next frame longer still, so a stall advances one ordinary frame and drops the rest. A
/// machine that stays that slow advances 250 ms a frame.
#[derive(Clone, Debug)]
pub struct FrameClock {
    max_frame: Duration,
    latest: Option<Duration>,
    ordinary: Option<Duration>,
    stalled: bool,
    smoothing: bool,
    smoother: Smoother,
}

impl FrameClock {
    /// A clock whose first timestamp is time zero, so that loading does not count as play.
    pub fn new() -> Self {
        Self {
            max_frame: DEFAULT_MAX_FRAME,
            latest: None,
            ordinary: None,
            stalled: false,
            smoothing: true,
            smoother: Smoother::default(),
        }
    }

    /// Sets the longest frame that is not a stall.
    pub fn set_max_frame(&mut self, max_frame: Duration) {
        self.max_frame = max_frame;
    }

    /// Turns smoothing off or on. It starts on. While it is off, the debt stays as it is.
    pub fn set_smoothing(&mut self, smoothing: bool) {
        self.smoothing = smoothing;
    }

    /// The real time not delivered yet: within 40 ms, and negative when the clock is ahead.
    pub fn debt_nanos(&self) -> i64 {
        self.smoother.debt_ns
    }

    /// Begins a frame at `now`, measured from any fixed origin.
    ///
    /// A timestamp before the latest one measures no time. If it is earlier by more than the longest
    /// frame, the source was reset, and the clock goes on from it.
    pub fn tick(&mut self, now: Duration) -> Frame {
        let Some(latest) = self.latest.filter(|latest| latest.saturating_sub(now) <= self.max_frame) else {
            self.latest = Some(now);
            return Frame::default();
        };
        self.latest = Some(latest.max(now));
        let measured = now.saturating_sub(latest);
        let kept = self.guard(measured);
        let smoothed = self.smoothing && !self.stalled;
        let elapsed = if smoothed { self.smoother.smooth(kept) } else { kept };
        Frame { measured, elapsed, dropped: measured - kept, smoothed }
    }

    /// The part of a frame that counts.
    fn guard(&mut self, measured: Duration) -> Duration {
        let stalled_before = std::mem::replace(&mut self.stalled, measured > self.max_frame);
        if !self.stalled {
            let old = self.ordinary.unwrap_or(measured);
            let share = |time: Duration| time / ORDINARY_MEMORY_FRAMES;
            let average = (old - share(old)).saturating_add(share(measured));
            // A short frame pulls it down at once, so that a slow first frame is not taken as ordinary.
            self.ordinary = Some(average.min(measured.saturating_mul(2)));
            measured
        } else if stalled_before {
            self.max_frame
        } else {
            // Rounded up to a microsecond, so that a frame at 60 Hz surely owes its step.
            let ordinary = self.ordinary.unwrap_or(FIRST_GUESS);
            Duration::from_micros(ordinary.as_nanos().div_ceil(1000) as u64).min(self.max_frame)
        }
    }
}

impl Default for FrameClock {
    fn default() -> Self {
        Self::new()
    }
}
