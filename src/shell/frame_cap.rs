//! Keeps a window with no vsync from drawing as fast as it can.

use std::time::Duration;

/// A late frame earns this much credit. Without it, a display just under the cap would be made
/// to wait after each of its noisy timestamps, and would miss refreshes.
const CREDIT: Duration = Duration::from_millis(8);

#[derive(Default)]
pub struct FrameCap {
    deadline: Duration,
}

impl FrameCap {
    /// How long to sleep at the end of a frame.
    pub fn wait(&mut self, now: Duration, max_fps: u32) -> Duration {
        let next = self.deadline + Duration::from_secs(1) / max_fps;
        self.deadline = next.max(now.saturating_sub(CREDIT));
        self.deadline.saturating_sub(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_vsync_the_frame_rate_is_capped() {
        let (mut cap, mut now) = (FrameCap::default(), Duration::ZERO);
        for _ in 0..250 {
            now += Duration::from_micros(300);
            now += cap.wait(now, 250);
        }
        assert_eq!(now, Duration::from_secs(1));
    }

    #[test]
    fn a_noisy_240_hz_display_is_never_made_to_wait() {
        let mut cap = FrameCap::default();
        for frame in 240..2400 {
            let now = Duration::from_secs(1) * frame / 240 + Duration::from_millis(4) * (frame % 2);
            assert_eq!(cap.wait(now, 250), Duration::ZERO);
        }
    }
}
