//! Keeps a window with no vsync from drawing as fast as it can.

use std::time::Duration;

/// A late frame earns this much credit. Without it, a display just under the cap would be made
/// to wait after each of its noisy timestamps, and would miss refreshes.
const CREDIT: Duration = Duration::from_millis(8);

/// Says how long to sleep at the end of a frame, so that the game does not use a whole core.
///
/// It aims at evenly spaced deadlines, so a sleep that overruns does not lower the rate. You do the
/// sleeping. A browser cannot sleep and needs no cap: it paces frames itself.
#[derive(Clone, Debug, Default)]
pub struct FrameCap {
    deadline: Duration,
}

impl FrameCap {
    /// How long to sleep at `now`, measured from any fixed origin. A `max_fps` of 0 is no cap.
    ///
    /// The answer is never longer than two frames, even if your clock is set back.
    pub fn wait(&mut self, now: Duration, max_fps: u32) -> Duration {
        let frame = Duration::from_secs(1).checked_div(max_fps).unwrap_or_default();
        let next = self.deadline.saturating_add(frame);
        self.deadline = next.clamp(now.saturating_sub(CREDIT), now.saturating_add(2 * frame));
        self.deadline.saturating_sub(now)
    }
}
