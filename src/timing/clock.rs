//! From timestamps to the time that a frame should simulate.

use std::time::Duration;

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
}

impl Frame {
    /// A frame of exactly this length, with no clock behind it: for tests and simulations.
    pub fn exact(length: Duration) -> Self {
        Self { measured: length, elapsed: length, ..Self::default() }
    }
}

/// Turns one timestamp a frame into the time to simulate.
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
}

impl FrameClock {
    /// A clock whose first timestamp is time zero, so that loading does not count as play.
    pub fn new() -> Self {
        Self { max_frame: DEFAULT_MAX_FRAME, latest: None, ordinary: None, stalled: false }
    }

    /// Sets the longest frame that is not a stall.
    pub fn set_max_frame(&mut self, max_frame: Duration) {
        self.max_frame = max_frame;
    }

    /// Begins a frame at `now`, measured from any fixed origin.
    ///
    /// A timestamp before the last one counts as no time, and the clock goes on from it.
    pub fn tick(&mut self, now: Duration) -> Frame {
        let Some(latest) = self.latest.replace(now) else {
            return Frame::default();
        };
        let measured = now.saturating_sub(latest);
        let kept = self.guard(measured);
        Frame { measured, elapsed: kept, dropped: measured - kept }
    }

    /// The part of a frame that counts.
    fn guard(&mut self, measured: Duration) -> Duration {
        let stalled_before = std::mem::replace(&mut self.stalled, measured > self.max_frame);
        if !self.stalled {
            let old = self.ordinary.unwrap_or(measured);
            let share = |time: Duration| time / ORDINARY_MEMORY_FRAMES;
            self.ordinary = Some((old - share(old)).saturating_add(share(measured)));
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
