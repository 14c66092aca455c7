//! Simulated machines: they cut real time into frames of their own, and never sleep.

use std::fmt;
use std::time::Duration;

use culebrilla::{Frame, FrameClock};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::rules::millis;
use crate::tuning::{MAX_FRAME_MS, NOISE_MS, UNEVEN_FRAMES_MS};

/// The frame that N steps through when no simulated machine decides.
pub const SIXTIETH: Duration = Duration::from_nanos(16_666_667);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Machine {
    /// The display's own frames.
    Real,
    Fps(f64),
    Uneven,
    /// A steady 60 Hz display with noisy timestamps: the only simulated one that is smoothed.
    Noisy,
}

impl Machine {
    /// How long before this frame's end its timestamp is read.
    fn noise(self, index: u64) -> Duration {
        if self != Self::Noisy {
            return Duration::ZERO;
        }
        // Time zero is in the middle of the noise, so that steps fall due just as frames end: the worst case.
        let thousandths = if index == 0 { 500 } else { Pcg32::new(index, index).next_u32() % 1001 };
        millis(2 * NOISE_MS) * thousandths / 1000
    }

    /// The length of the frame with this number, or `None` if the display decides.
    fn frame_length(self, index: u64) -> Option<Duration> {
        match self {
            Self::Real => None,
            Self::Noisy => Self::Fps(60.0).frame_length(index),
            Self::Fps(fps) => {
                // Frame n ends at n / fps, so that rounding never adds up.
                let millifps = (fps * 1000.0).round() as u128;
                let end_ns = |frames: u64| (u128::from(frames) * 1_000_000_000_000).div_ceil(millifps);
                Some(Duration::from_nanos((end_ns(index + 1) - end_ns(index)) as u64))
            }
            Self::Uneven => {
                let turn = index % UNEVEN_FRAMES_MS.len() as u64;
                Some(millis(UNEVEN_FRAMES_MS[turn as usize]))
            }
        }
    }
}

/// As the command line and the CSV files spell it.
impl fmt::Display for Machine {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Real => out.pad("real"),
            Self::Fps(fps) => fps.fmt(out),
            Self::Uneven => out.pad("uneven"),
            Self::Noisy => out.pad("noisy"),
        }
    }
}

/// A clock with the game's stall guard.
pub fn guarded_clock() -> FrameClock {
    let mut clock = FrameClock::new();
    clock.set_max_frame(millis(MAX_FRAME_MS));
    clock
}

/// What a machine's clock reads. Its origin is a second early, so that noise can be taken off.
fn timestamp(machine: Machine, frame_index: u64, now: Duration) -> Duration {
    Duration::from_secs(1) + now - machine.noise(frame_index)
}

/// Real frames go in, and the machine's frames come out: none, one or many for each.
#[derive(Clone, Debug)]
pub struct FrameSource {
    machine: Machine,
    frames_made: u64,
    /// The machine's own time, and its own guard: a simulated frame can stall too.
    now: Duration,
    clock: FrameClock,
    /// Real time that no frame has covered yet, and real stalls that none has reported.
    unspent: Duration,
    unreported_drop: Duration,
    real_frame: Option<Frame>,
    hitch: Option<Duration>,
}

impl FrameSource {
    pub fn new(machine: Machine) -> Self {
        let mut clock = guarded_clock();
        clock.tick(timestamp(machine, 0, Duration::ZERO));
        Self {
            machine,
            frames_made: 0,
            now: Duration::ZERO,
            clock,
            unspent: Duration::ZERO,
            unreported_drop: Duration::ZERO,
            real_frame: None,
            hitch: None,
        }
    }

    pub fn set_machine(&mut self, machine: Machine) {
        if machine != self.machine {
            *self = Self { unspent: self.unspent, hitch: self.hitch, ..Self::new(machine) };
        }
    }

    /// Makes the next frame last this long.
    pub fn inject(&mut self, hitch: Duration) {
        self.hitch = Some(hitch);
    }

    pub fn is_in_hitch(&self) -> bool {
        self.hitch.is_some()
    }

    /// All the time that this machine has been fed.
    pub fn time(&self) -> Duration {
        self.now + self.unspent
    }

    /// How long ago the last frame's timestamp was read.
    pub fn age(&self) -> Duration {
        self.unspent + self.machine.noise(self.frames_made)
    }

    /// Lets a real frame's time pass. The real machine also ends a frame, if `ends_frame`.
    pub fn feed(&mut self, real: Frame, ends_frame: bool) {
        self.unspent += real.measured.saturating_sub(real.dropped);
        self.unreported_drop += real.dropped;
        self.real_frame = ends_frame.then_some(real);
    }

    /// Lets just enough time pass to end one frame, and returns it.
    pub fn feed_one_frame(&mut self) -> Duration {
        let length = self.planned_length().unwrap_or(SIXTIETH);
        self.unspent = self.unspent.min(length);
        let missing = length - self.unspent;
        self.feed(Frame::exact(missing), true);
        missing
    }

    fn planned_length(&self) -> Option<Duration> {
        self.hitch.or_else(|| self.machine.frame_length(self.frames_made))
    }

    pub fn next_frame(&mut self, smooth: bool) -> Option<Frame> {
        let planned = self.planned_length();
        let real = self.real_frame.take();
        let length = planned.or(real.map(|_| self.unspent))?;
        self.unspent = self.unspent.checked_sub(length)?;
        let is_hitch = self.hitch.take().is_some();
        self.frames_made += u64::from(!is_hitch);
        self.now += length;
        self.clock.set_smoothing(smooth && self.machine == Machine::Noisy && !is_hitch);
        let mut frame = self.clock.tick(timestamp(self.machine, self.frames_made, self.now));
        frame.measured += self.unreported_drop;
        frame.dropped += std::mem::take(&mut self.unreported_drop);
        // An undisturbed real frame passes through as the real clock made it.
        let untouched = real.filter(|real| planned.is_none() && real.measured == frame.measured);
        Some(untouched.unwrap_or(frame))
    }
}
