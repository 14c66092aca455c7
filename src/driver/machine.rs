//! The machines that F chooses from, and how long their frames last.

use std::fmt;
use std::time::Duration;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::tuning::{NOISE_MS, UNEVEN_FRAMES_MS};

/// A time step only shows what it is worth on a machine unlike yours, so the game can imitate several.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Machine {
    /// The display's own frames.
    Real,
    Fps(f64),
    Uneven,
    /// A steady 60 Hz display with noisy timestamps: the only simulated one that is smoothed.
    Noisy,
    /// The simulation says how long each frame lasts. F does not offer it.
    Scripted,
}

impl Machine {
    /// The others have exact timestamps, with no noise to take out.
    pub fn is_smoothable(self) -> bool {
        matches!(self, Self::Real | Self::Noisy)
    }

    /// How long before this frame's end its timestamp is read.
    pub fn noise(self, index: u64) -> Duration {
        if self != Self::Noisy {
            return Duration::ZERO;
        }
        // Time zero is in the middle of the noise, so that steps fall due just as frames end: the worst case.
        let thousandths = if index == 0 { 500 } else { Pcg32::new(index, index).next_u32() % 1001 };
        Duration::from_millis((2 * NOISE_MS).into()) * thousandths / 1000
    }

    /// The length of the frame with this number, or `None` if something else decides.
    pub fn frame_length(self, index: u64) -> Option<Duration> {
        match self {
            Self::Real | Self::Scripted => None,
            Self::Noisy => Self::Fps(60.0).frame_length(index),
            Self::Fps(fps) => {
                // Frame n ends at n / fps, so that rounding never adds up.
                let millifps = (fps * 1000.0).round() as u128;
                let end_ns = |frames: u64| (u128::from(frames) * 1_000_000_000_000).div_ceil(millifps);
                Some(Duration::from_nanos((end_ns(index + 1) - end_ns(index)) as u64))
            }
            Self::Uneven => {
                let turn = index % UNEVEN_FRAMES_MS.len() as u64;
                Some(Duration::from_millis(UNEVEN_FRAMES_MS[turn as usize].into()))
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
            Self::Scripted => out.pad("scripted"),
        }
    }
}
