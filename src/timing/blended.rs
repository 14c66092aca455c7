//! A value at its last two steps.

use std::ops::{Add, Mul, Sub};

/// A value that steps change and frames draw, such as a position.
///
/// A frame usually falls between two steps, so drawing the newest state judders. This keeps the state
/// before it too, and draws between them. It works for `f32`, `f64` and any vector type with `+`, `-`
/// and `*` by a number. For anything else, such as an angle, blend the two fields yourself.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Blended<T> {
    /// The value one step ago.
    pub previous: T,
    /// The value after the last step: the one that your logic should read.
    pub current: T,
}

impl<T: Copy> Blended<T> {
    /// A value at rest.
    pub fn new(value: T) -> Self {
        Self { previous: value, current: value }
    }

    /// Moves on by one step. Call it once in every step, even if the value has not changed.
    pub fn step_to(&mut self, value: T) {
        *self = Self { previous: self.current, current: value };
    }

    /// Moves at once, as on a respawn. Nothing is ever drawn between the old place and the new one.
    pub fn jump_to(&mut self, value: T) {
        *self = Self::new(value);
    }

    /// The value to draw, for [`Stepper::blend`](crate::Stepper::blend).
    pub fn at<Number>(&self, blend: Number) -> T
    where
        T: Add<Output = T> + Sub<Output = T> + Mul<Number, Output = T>,
    {
        let Self { previous, current } = *self;
        // listing: blend
        previous + (current - previous) * blend
        // listing: end
    }
}
