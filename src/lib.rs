//! A game loop that handles time exactly, with no dependency.
//!
//! ```
//! use culebrilla::{FrameClock, Mode, Stepper};
//! let (mut clock, mut stepper) = (FrameClock::new(), Stepper::new(Mode::Interpolated));
//! let (start, mut previous_px, mut current_px) = (std::time::Instant::now(), 0.0, 0.0);
//! # let draw = |x_px: f64| assert!(x_px >= 0.0);
//! while current_px < 5.0 {
//!     stepper.advance(clock.tick(start.elapsed()), |dt| {
//!         previous_px = current_px;
//!         current_px += 60.0 * dt.as_secs_f64();
//!     });
//!     draw(previous_px + (current_px - previous_px) * stepper.blend());
//! }
//! ```
//!
//! [`FrameClock`] turns one timestamp a frame into a [`Frame`]: the time to simulate, without
//! the timestamps' noise and without stalls.
//! [`Stepper`] spends that time in calls to your update, by one of the four loops in [`Mode`].
//! Neither reads a clock, sleeps or allocates, so both run the same in a test and in a browser.
//!
//! Depend on the package with `default-features = false` to leave the game out.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod timing {
    pub mod accumulator;
    pub mod clock;
    pub mod loops;
    mod smoother;
}

pub use timing::clock::{Frame, FrameClock};
pub use timing::loops::{Mode, Stepper};
