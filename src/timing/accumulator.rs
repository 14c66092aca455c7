//! Time that has passed and has not been simulated yet.
//!
//! 1/60 s is not a whole number of nanoseconds, and a rounded step would drift. So time is stored
//! as nanoseconds × the logic rate, in which every step costs exactly one billion.

use std::num::NonZeroU32;
use std::time::Duration;

const ONE_STEP: i128 = 1_000_000_000;

/// Only for smoothed frames: skip it on a first reading.
///
/// With 60 Hz logic on a 60 Hz display, the store can sit right at one step, and the least noise
/// then gives frames of 0 and 2 steps. Running a step up to 3% early or late prevents that.
const LEEWAY: i128 = ONE_STEP * 3 / 100;

/// Smoothing leaves even a perfect clock some nanoseconds in debt. At another speed, a step this
/// little short is paid, so that ten seconds at a quarter speed are 150 steps and not 149.
const SCALED_LEEWAY: i128 = ONE_STEP / 10_000;

#[derive(Clone, Debug)]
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

    pub fn add(&mut self, elapsed: Duration) {
        let added = elapsed.as_nanos() as i128 * self.hz;
        self.stored += added;
        self.leeway = if self.allows_leeway { self.leeway_for(added) } else { 0 };
        if let Some(budget) = self.budget {
            self.drop_steps_over(budget);
        }
    }

    /// Drops whole steps and keeps the fraction, so that the blend goes on evenly.
    fn drop_steps_over(&mut self, budget: NonZeroU32) {
        let owed_steps = (self.stored + self.leeway + self.hz - 1) / ONE_STEP;
        let excess = (owed_steps - i128::from(budget.get())).max(0) * ONE_STEP;
        let dropped_ns = (excess + self.hz - 1) / self.hz;
        self.stored -= dropped_ns * self.hz;
        self.dropped =
            Duration::new((dropped_ns / 1_000_000_000) as u64, (dropped_ns % 1_000_000_000) as u32);
    }

    /// A frame about as long as a whole number of steps leans towards running just that many.
    fn leeway_for(&self, added: i128) -> i128 {
        let usual_steps = (added + ONE_STEP / 2) / ONE_STEP;
        let is_whole = usual_steps > 0 && (added - usual_steps * ONE_STEP).abs() < LEEWAY;
        match (is_whole, self.is_scaled) {
            (true, _) => LEEWAY * (usual_steps - self.stored / ONE_STEP).signum(),
            (false, true) => SCALED_LEEWAY,
            (false, false) => 0,
        }
    }

    /// Pays for one step, if there is enough.
    pub fn take_step(&mut self) -> bool {
        // Less than a nanosecond short is enough: 1/60 s owes a step even when it was rounded down.
        let enough = self.stored + self.leeway > ONE_STEP - self.hz;
        if enough {
            self.stored -= ONE_STEP;
        }
        enough
    }

    pub fn share_of_step(&self) -> f64 {
        let share = self.stored as f64 / ONE_STEP as f64;
        if self.allows_leeway { share } else { share.max(0.0) }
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
