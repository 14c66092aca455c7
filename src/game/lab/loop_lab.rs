//! One bullet and the last few frames of its loop, for the Loop view.

use std::collections::VecDeque;

use culebrilla::Frame;

use super::race::{Course, TRACK_PX};
use crate::game::game_loop::{GameLoop, Report, Tick, Timing};
use crate::game::world::bullet::{Bullet, ONE_PX};
use crate::tuning::LAB_SPEED_PX_PER_S;

pub const FRAMES_KEPT: usize = 36;

pub struct LoopLab {
    pub game_loop: GameLoop,
    pub bullet: Bullet,
    /// Oldest first.
    pub history: VecDeque<Report>,
    /// Kept after it has scrolled out of the history, which takes a fraction of a second.
    pub last_stall: Option<Frame>,
}

impl LoopLab {
    pub fn new(timing: Timing) -> Self {
        Self {
            game_loop: GameLoop::new(timing),
            bullet: Course::open(LAB_SPEED_PX_PER_S.into()).bullet(),
            history: VecDeque::new(),
            last_stall: None,
        }
    }

    pub fn advance(&mut self, tick: Tick) {
        self.game_loop.feed(tick);
        while let Some(report) = self.game_loop.run_frame(|dt| self.bullet.fly(dt)) {
            // Both states go round together, or the blend would streak across the track.
            while self.bullet.previous_px() >= TRACK_PX {
                self.bullet.samples = self.bullet.samples.map(|sample| sample - TRACK_PX as i64 * ONE_PX);
            }
            if !report.frame.dropped.is_zero() {
                self.last_stall = Some(report.frame);
            }
            if self.history.len() == FRAMES_KEPT {
                self.history.pop_front();
            }
            self.history.push_back(report);
        }
    }

    pub fn last_frame(&self) -> Report {
        self.history.back().copied().unwrap_or_default()
    }
}
