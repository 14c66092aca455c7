//! From timestamps to the time that a frame should simulate.

use std::time::Duration;

use super::smoother::Smoother;

/// Four frames a second. Anything slower is a stall: a dragged window, a debugger, a closed lid.
const DEFAULT_MAX_FRAME: Duration = Duration::from_millis(250);

/// What a stall is worth before any ordinary frame has been seen: a frame at 60 Hz.
const FIRST_GUESS: Duration = Duration::from_micros(16_667);

/// A stall is a lone one if the machine has run well for this many longest frames since the last.
const CALM_MAX_FRAMES: u32 = 3;

/// Bounds the work of one frame, whatever speed is asked for.
const MAX_SPEED: f64 = 1000.0;

/// Speeds are kept in millionths, so that scaling time by one is integer arithmetic.
pub const NORMAL_SPEED: u32 = 1_000_000;

/// How many frames the ordinary length remembers: enough that one hitch hardly moves it.
const ORDINARY_MEMORY_FRAMES: u32 = 16;

/// One frame's time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// The real time since the last timestamp.
    pub measured: Duration,
    /// The time to simulate, at the clock's [speed](FrameClock::set_speed).
    pub elapsed: Duration,
    /// The part of a stall that will never be simulated.
    pub dropped: Duration,
    /// Whether `elapsed` is an estimate. If so, a [`Stepper`](crate::Stepper) may run a step 3% early
    /// or late, to keep the steps per frame even.
    pub smoothed: bool,
    pub(super) speed_millionths: u32,
}

impl Frame {
    /// A frame of exactly this length, with no clock behind it: for tests and simulations.
    pub fn exact(length: Duration) -> Self {
        Self {
            measured: length,
            elapsed: length,
            dropped: Duration::ZERO,
            smoothed: false,
            speed_millionths: NORMAL_SPEED,
        }
    }

    /// How fast time passed in this frame: 1 normally, and 0 in a pause.
    pub fn speed(&self) -> f64 {
        f64::from(self.speed_millionths) / f64::from(NORMAL_SPEED)
    }
}

impl Default for Frame {
    fn default() -> Self {
        Self::exact(Duration::ZERO)
    }
}

/// Turns one timestamp a frame into the time to simulate.
///
/// Timestamps are noisy even when the display is steady, so the clock smooths them. It needs no
/// refresh rate and loses no time: the sum of [`Frame::measured`] always equals the sum of
/// [`Frame::elapsed`], plus the sum of [`Frame::dropped`], plus [`debt_nanos`](Self::debt_nanos).
/// At another speed the same holds of `elapsed` divided by that speed. Paused frames do not count.
///
/// A frame over 250 ms is a stall. Catching up would play seconds of game unseen, and might make
/// the next frame longer still, so a stall advances one ordinary frame and drops the rest.
/// Similar stalls within 750 ms of each other are just a slow machine, and each advances 250 ms.
#[derive(Clone, Debug)]
pub struct FrameClock {
    max_frame: Duration,
    latest: Option<Duration>,
    ordinary: Option<Duration>,
    /// The last stall's length, and the time in ordinary or paused frames since, if there have been any.
    last_stall: Duration,
    since_stall: Option<Duration>,
    speed_millionths: u32,
    /// Whether any of the time since the latest timestamp was spent in a pause.
    was_paused: bool,
    /// What scaling by the speed has left over, in millionths of a nanosecond.
    remainder: u128,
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
            last_stall: Duration::ZERO,
            since_stall: None,
            speed_millionths: NORMAL_SPEED,
            was_paused: false,
            remainder: 0,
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

    /// Sets how fast game time passes: 1 is normal, 0.25 is slow motion, and **0 is a pause**.
    ///
    /// A paused frame runs no step in any [`Mode`](crate::Mode). The frame in which you resume began in
    /// the pause, so it is paused too: there is no burst, even if you did not call `tick` meanwhile.
    /// So set it once a frame: 0 and then 1 before every `tick` never runs a step.
    /// NaN and negative speeds pause, and anything over 1000 counts as 1000.
    #[doc(alias = "pause")]
    pub fn set_speed(&mut self, speed: f64) {
        // `as` turns NaN into 0.
        self.speed_millionths = (speed.clamp(0.0, MAX_SPEED) * f64::from(NORMAL_SPEED)).round() as u32;
        self.was_paused |= self.speed_millionths == 0;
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
        let was_paused = std::mem::replace(&mut self.was_paused, self.speed_millionths == 0);
        let speed_millionths = if was_paused { 0 } else { self.speed_millionths };
        let empty = Frame { speed_millionths, ..Frame::default() };
        let Some(latest) = self.latest.filter(|latest| latest.saturating_sub(now) <= self.max_frame) else {
            self.latest = Some(now);
            return empty;
        };
        self.latest = Some(latest.max(now));
        let measured = now.saturating_sub(latest);
        if was_paused {
            // Stalls on either side of a long pause have nothing to do with each other.
            self.note_time_without_a_stall(measured);
            return Frame { measured, ..empty };
        }
        let kept = self.guard(measured);
        let smoothed = self.smoothing && measured <= self.max_frame;
        let real = if smoothed { self.smoother.smooth(kept) } else { kept };
        Frame { measured, elapsed: self.at_speed(real), dropped: measured - kept, smoothed, ..empty }
    }

    /// Carries the fraction of a nanosecond to the next frame, so that slow motion does not drift.
    fn at_speed(&mut self, real: Duration) -> Duration {
        let scaled = real.as_nanos() * u128::from(self.speed_millionths) + self.remainder;
        self.remainder = scaled % u128::from(NORMAL_SPEED);
        let nanos = scaled / u128::from(NORMAL_SPEED);
        let seconds = u64::try_from(nanos / 1_000_000_000).unwrap_or(u64::MAX);
        Duration::new(seconds, (nanos % 1_000_000_000) as u32)
    }

    /// The part of a frame that counts.
    fn guard(&mut self, measured: Duration) -> Duration {
        if measured <= self.max_frame {
            self.note_time_without_a_stall(measured);
            let old = self.ordinary.unwrap_or(measured);
            let share = |time: Duration| time / ORDINARY_MEMORY_FRAMES;
            let average = (old - share(old)).saturating_add(share(measured));
            // A short frame pulls it down at once, so that a slow first frame is not taken as ordinary.
            self.ordinary = Some(average.min(measured.saturating_mul(2)));
            measured
        } else if self.stalls_keep_coming(measured) {
            self.max_frame
        } else {
            // Rounded up to a microsecond, so that a frame at 60 Hz surely owes its step.
            let ordinary = self.ordinary.unwrap_or(FIRST_GUESS);
            Duration::from_micros(ordinary.as_nanos().div_ceil(1000) as u64).min(self.max_frame)
        }
    }

    fn note_time_without_a_stall(&mut self, time: Duration) {
        self.since_stall = Some(self.since_stall.unwrap_or_default().saturating_add(time));
    }

    /// Whether this stall follows another closely enough to mean a slow machine. An earlier one many
    /// times longer was something else, such as loading, and says nothing about the pace.
    fn stalls_keep_coming(&mut self, stall: Duration) -> bool {
        let previous = std::mem::replace(&mut self.last_stall, stall);
        let calm = self.max_frame.saturating_mul(CALM_MAX_FRAMES);
        let since = self.since_stall.take();
        !previous.is_zero() && since.is_none_or(|since| since <= calm && previous / 4 <= stall)
    }
}

impl Default for FrameClock {
    fn default() -> Self {
        Self::new()
    }
}
