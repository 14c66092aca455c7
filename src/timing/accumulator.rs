//! Time that has passed and has not been simulated yet.
//!
//! 1/60 s is not a whole number of nanoseconds, and a rounded step would drift. So time is stored
//! as nanoseconds × the logic rate, in which every step costs exactly one billion.

use std::num::NonZeroU32;
use std::time::Duration;

const ONE_STEP: u128 = 1_000_000_000;

#[derive(Clone, Debug)]
pub struct Accumulator {
    hz: u128,
    stored: u128,
}

impl Accumulator {
    pub fn new(hz: NonZeroU32) -> Self {
        let hz = u128::from(hz.get());
        // A head start of under a nanosecond: 1/60 s owes a step even when it was rounded down.
        Self { hz, stored: hz - 1 }
    }

    pub fn add(&mut self, elapsed: Duration) {
        self.stored += elapsed.as_nanos() * self.hz;
    }

    /// Pays for one step, if there is enough.
    pub fn take_step(&mut self) -> bool {
        let enough = self.stored >= ONE_STEP;
        if enough {
            self.stored -= ONE_STEP;
        }
        enough
    }

    pub fn share_of_step(&self) -> f64 {
        self.stored as f64 / ONE_STEP as f64
    }

    pub fn time(&self) -> Duration {
        Duration::from_nanos((self.stored / self.hz) as u64)
    }
}
