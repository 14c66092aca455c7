//! A value at its last two steps.

use std::ops::{Add, Mul, Sub};

/// A value that steps change and frames draw, such as a position.
///
/// A frame usually falls between two steps, so drawing the newest state judders. This keeps the state
/// before it too, and draws between them. Give each thing that moves its own, so that the two places are
/// born and removed with it. In a whole game's `previous` and `current`, the items of a list do not pair up.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Blended<T> {
    /// The value one step ago.
    pub previous: T,
    /// The value after the last step: the one that your logic should read.
    pub current: T,
}

impl<T: Clone> Blended<T> {
    /// A value at rest.
    pub fn new(value: T) -> Self {
        Self { previous: value.clone(), current: value }
    }

    /// Remembers the value as it is, and lends it for your update to change. Call it once in every step,
    /// even at rest. The update itself needs no change:
    ///
    /// ```
    /// # use culebrilla::Blended;
    /// #[derive(Clone)]
    /// struct Ship { position: f32, speed: f32 }
    ///
    /// fn update(ship: &mut Ship) {
    ///     ship.position += ship.speed;
    /// }
    ///
    /// let mut ship = Blended::new(Ship { position: 0.0, speed: 10.0 });
    /// update(ship.begin_step());
    /// update(ship.begin_step());
    /// let drawn = ship.at_with(0.5, |from, to, blend| from.position + (to.position - from.position) * blend);
    /// assert_eq!(drawn, 15.0);
    /// ```
    pub fn begin_step(&mut self) -> &mut T {
        self.previous.clone_from(&self.current);
        &mut self.current
    }

    /// Moves on by one step, to this value. Call it once in every step, even if the value has not changed.
    pub fn step_to(&mut self, value: T) {
        self.previous = std::mem::replace(&mut self.current, value);
    }

    /// Moves at once, as on a respawn. Nothing is ever drawn between the old place and the new one.
    pub fn jump_to(&mut self, value: T) {
        *self = Self::new(value);
    }

    /// The value to draw, by your own function of the previous value, the current one and the blend. Use
    /// it for whatever does not go in a straight line: an angle, a quaternion (`slerp`), a whole struct.
    ///
    /// ```
    /// # use culebrilla::Blended;
    /// fn the_short_way(from: &f32, to: &f32, blend: f32) -> f32 {
    ///     let turn = (to - from + 180.0).rem_euclid(360.0) - 180.0;
    ///     (from + turn * blend).rem_euclid(360.0)
    /// }
    ///
    /// let degrees = Blended { previous: 359.0, current: 1.0 };
    /// assert_eq!(degrees.at_with(0.5, the_short_way), 0.0);
    /// assert_eq!(degrees.at(0.5), 180.0); // The long way round.
    /// ```
    pub fn at_with<Number, Drawn>(&self, blend: Number, mix: impl FnOnce(&T, &T, Number) -> Drawn) -> Drawn {
        mix(&self.previous, &self.current, blend)
    }

    /// The value to draw, for [`Stepper::blend`](crate::Stepper::blend). It works for `f32`, `f64` and any
    /// vector type with `+`, `-` and `*` by a number.
    pub fn at<Number>(&self, blend: Number) -> T
    where
        T: Copy + Add<Output = T> + Sub<Output = T> + Mul<Number, Output = T>,
    {
        let Self { previous, current } = *self;
        // listing: blend
        previous + (current - previous) * blend
        // listing: end
    }
}
