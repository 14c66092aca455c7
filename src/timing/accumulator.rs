//! Time that has passed and has not been simulated yet.
//!
//! 1/60 s is not a whole number of nanoseconds, and a rounded step would drift. So time is stored
//! as nanoseconds × the logic rate, in which every step costs exactly one billion.

use std::cmp::Ordering;
use std::num::NonZeroU32;
use std::ops::{AddAssign, Div, SubAssign};
use std::time::Duration;

/// What one step costs.
const PRICE: i128 = 1_000_000_000;

/// An accumulator can be compared with this, and have it subtracted, so the loops read as they do in any book.
pub const ONE_STEP: OneStep = OneStep;
pub struct OneStep;

/// Only for smoothed frames: skip it on a first reading.
///
/// With 60 Hz logic on a 60 Hz display, the store can sit right at one step, and the least noise
/// then gives frames of 0 and 2 steps. Running a step up to 3% early or late prevents that.
const LEEWAY: i128 = PRICE * 3 / 100;

/// Smoothing leaves even a perfect clock some nanoseconds in debt. At another speed, a step this
/// little short is paid, so that ten seconds at a quarter speed are 150 steps and not 149.
const SCALED_LEEWAY: i128 = PRICE / 10_000;

/// Frames bring time in amounts of any size, and steps spend it in equal ones. This holds the change.
#[derive(Clone, Copy, Debug)]
pub struct Accumulator {
    hz: i128,
    stored: i128,
    /// Off for exact frames, whose step counts must be exact too.
    pub allows_leeway: bool,
    pub is_scaled: bool,
    leeway: i128,
    /// The most steps that one frame may pay for.
    pub budget: Option<NonZeroU32>,
    /// What the last frame brought beyond the budget.
    pub dropped: Duration,
}

impl AddAssign<Duration> for Accumulator {
    fn add_assign(&mut self, elapsed: Duration) {
        let added = elapsed.as_nanos() as i128 * self.hz;
        self.stored += added;
        self.leeway = if self.allows_leeway { self.leeway_for(added) } else { 0 };
        if let Some(budget) = self.budget {
            self.drop_steps_over(budget);
        }
    }
}

impl PartialOrd<OneStep> for Accumulator {
    /// 1/60 s rounds down to whole nanoseconds, so a frame of that length is a fraction short of a
    /// step. Count it as a full one.
    fn partial_cmp(&self, _: &OneStep) -> Option<Ordering> {
        let almost_a_nanosecond = self.hz - 1;
        Some((self.stored + self.leeway + almost_a_nanosecond).cmp(&PRICE))
    }
}

impl PartialEq<OneStep> for Accumulator {
    fn eq(&self, step: &OneStep) -> bool {
        self.partial_cmp(step) == Some(Ordering::Equal)
    }
}

impl SubAssign<OneStep> for Accumulator {
    fn sub_assign(&mut self, _: OneStep) {
        self.stored -= PRICE;
    }
}

impl Div<OneStep> for Accumulator {
    type Output = f64;

    fn div(self, _: OneStep) -> f64 {
        let share = self.stored as f64 / PRICE as f64;
        if self.allows_leeway { share } else { share.max(0.0) }
    }
}

// The rest is bookkeeping: skip it on a first reading.
impl Accumulator {
    pub fn new(hz: NonZeroU32) -> Self {
        Self {
            hz: hz.get().into(),
            stored: 0,
            allows_leeway: false,
            is_scaled: false,
            leeway: 0,
            budget: None,
            dropped: Duration::ZERO,
        }
    }

    /// Drops whole steps and keeps the fraction, so that the blend goes on evenly.
    fn drop_steps_over(&mut self, budget: NonZeroU32) {
        let owed_steps = (self.stored + self.leeway + self.hz - 1) / PRICE;
        let excess = (owed_steps - i128::from(budget.get())).max(0) * PRICE;
        let dropped_ns = (excess + self.hz - 1) / self.hz;
        self.stored -= dropped_ns * self.hz;
        self.dropped =
            Duration::new((dropped_ns / 1_000_000_000) as u64, (dropped_ns % 1_000_000_000) as u32);
    }

    /// A frame about as long as a whole number of steps leans towards running just that many.
    fn leeway_for(&self, added: i128) -> i128 {
        let usual_steps = (added + PRICE / 2) / PRICE;
        let is_whole = usual_steps > 0 && (added - usual_steps * PRICE).abs() < LEEWAY;
        match (is_whole, self.is_scaled) {
            (true, _) => LEEWAY * (usual_steps - self.stored / PRICE).signum(),
            (false, true) => SCALED_LEEWAY,
            (false, false) => 0,
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_nanos((self.stored.max(0) / self.hz) as u64)
    }

    pub fn has_rate(&self, hz: NonZeroU32) -> bool {
        self.hz == hz.get().into()
    }

    pub fn set_rate(&mut self, hz: NonZeroU32) {
        let hz = i128::from(hz.get());
        (self.stored, self.hz) = (self.stored * hz / self.hz, hz);
    }
}
