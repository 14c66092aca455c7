//! Presses, kept until a step takes them.

/// Carries presses from the frame that saw them to the step that acts on them.
///
/// Keys are read once a frame, but a frame can run no step, or three. Asking "was it pressed in this
/// frame?" inside a step then loses the press, or repeats it. So [`push`](Self::push) each press as you
/// read it, and [`take`](Self::take) them in the step. A key that is *held* needs none of this, unless
/// the logic runs under 30 Hz, where a tap can fall between two steps.
///
/// A press waits through a pause too. If it should not, push nothing while the game is paused.
#[derive(Clone, Debug)]
pub struct Presses<T>(Vec<T>);

impl<T> Presses<T> {
    /// Keeps a press for the next step.
    pub fn push(&mut self, press: T) {
        self.0.push(press);
    }

    /// The presses that no step has seen yet, oldest first. No later step will see them.
    pub fn take(&mut self) -> Vec<T> {
        std::mem::take(&mut self.0)
    }

    /// What [`take`](Self::take) would return, without taking it.
    pub fn waiting(&self) -> &[T] {
        &self.0
    }
}

impl<T> Default for Presses<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}
