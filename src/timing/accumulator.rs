//! The arithmetic behind the fixed loop: its unit of time, its leeway and its budget.
//!
//! 1/60 s is not a whole number of nanoseconds, and a rounded step would drift. So the loop counts time
//! in billionths of a step, which is nanoseconds × the logic rate, and which needs no rounding.

use std::time::Duration;

use super::clock::{Frame, NORMAL_SPEED};
use super::loops::Stepper;

/// An amount of time, in billionths of a step. It can be negative.
pub type Billionths = i128;

pub const ONE_STEP: Billionths = 1_000_000_000;

/// With 60 Hz logic on a 60 Hz display, the store can sit right at one step, and the least noise
/// then gives frames of 0 and 2 steps. Running a step up to 3% early or late prevents that.
const NOISE_LEEWAY: Billionths = ONE_STEP * 3 / 100;

/// In slow motion, smoothing can leave the store a few nanoseconds short of a step. Run that step
/// anyway, so that ten seconds at a quarter speed are 150 steps and not 149.
const SCALED_LEEWAY: Billionths = ONE_STEP / 10_000;

impl Stepper {
    pub(super) fn billionths(&self, time: Duration) -> Billionths {
        time.as_nanos() as i128 * self.hz
    }

    /// How far short of a whole step the store may be, and still run one. If negative, it holds a step back.
    pub(super) fn leeway(&self, frame: Frame) -> Billionths {
        // A frame of 1/60 s, in whole nanoseconds, is a fraction of one short. It must still run its step.
        let almost_a_nanosecond = self.hz - 1;
        if !frame.smoothed {
            return almost_a_nanosecond;
        }
        let elapsed = self.billionths(frame.elapsed);
        let usual_steps = (elapsed + ONE_STEP / 2) / ONE_STEP;
        let is_whole_steps = usual_steps > 0 && (elapsed - usual_steps * ONE_STEP).abs() < NOISE_LEEWAY;
        if is_whole_steps {
            // A frame about as long as a whole number of steps leans towards running just that many.
            let missing_steps = usual_steps - self.stored / ONE_STEP;
            almost_a_nanosecond + NOISE_LEEWAY * missing_steps.signum()
        } else if frame.speed_millionths != NORMAL_SPEED {
            almost_a_nanosecond + SCALED_LEEWAY
        } else {
            almost_a_nanosecond
        }
    }

    /// The time for the steps that the budget does not allow. The fraction of a step is not counted, so
    /// that the blend goes on evenly.
    pub(super) fn over_budget(&self, leeway: Billionths) -> Billionths {
        let Some(budget) = self.budget else { return 0 };
        let owed_steps = (self.stored + leeway) / ONE_STEP;
        let excess = (owed_steps - i128::from(budget.get())).max(0) * ONE_STEP;
        // Rounded up to whole nanoseconds, so that it can be reported exactly.
        (excess + self.hz - 1) / self.hz * self.hz
    }

    /// A negative amount is no time.
    pub(super) fn duration(&self, amount: Billionths) -> Duration {
        let nanos = amount.max(0) / self.hz;
        Duration::new((nanos / 1_000_000_000) as u64, (nanos % 1_000_000_000) as u32)
    }
}
