//! The Loop view: one bullet, and the inside of the loop that moves it.

mod code;
mod draw;

use std::collections::VecDeque;
use std::time::Duration;

use culebrilla::{Blended, Frame};

use super::Screen;
use crate::driver::{Driver, Report, Simulation};
use crate::tuning::LAB_SPEED_PX_PER_S;
use crate::ui::controls::Action;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::ui::widgets::TRACK_PX;

const FRAMES_KEPT: usize = 36;

pub struct Inside {
    driver: Driver,
    pub subject: Subject,
}

/// The bullet, and the last few frames that moved it.
#[derive(Default)]
pub struct Subject {
    pub bullet_px: Blended<f64>,
    /// Oldest first.
    pub history: VecDeque<Report>,
    /// Kept after it has scrolled out of the history, which takes a fraction of a second.
    last_stall: Option<Frame>,
}

impl Simulation for Subject {
    fn step(&mut self, dt: Duration) {
        // Both states go round together, or the blend would streak across the track.
        let from_px = self.bullet_px.current % TRACK_PX;
        self.bullet_px.jump_to(from_px);
        self.bullet_px.step_to(from_px + f64::from(LAB_SPEED_PX_PER_S) * dt.as_secs_f64());
    }

    fn end_frame(&mut self, report: &Report) {
        if !report.frame.dropped.is_zero() {
            self.last_stall = Some(report.frame);
        }
        if self.history.len() == FRAMES_KEPT {
            self.history.pop_front();
        }
        self.history.push_back(*report);
    }
}

impl Inside {
    pub fn new(settings: &Settings) -> Self {
        Self { driver: Driver::new(settings.timing), subject: Subject::default() }
    }

    fn last_frame(&self) -> Report {
        self.subject.history.back().copied().unwrap_or(self.driver.idle_report(Duration::ZERO))
    }
}

impl Screen for Inside {
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        vec![(&mut self.driver, &mut self.subject)]
    }

    fn restart(&mut self, settings: &Settings) {
        *self = Self::new(settings);
    }

    fn follow(&mut self, settings: &Settings) {
        if self.driver.timing().machine == settings.timing.machine {
            self.driver.set_timing(settings.timing);
        } else {
            self.restart(settings);
        }
    }

    fn act(&mut self, action: Action, settings: &Settings) {
        match action {
            Action::SpaceDown => self.restart(settings),
            Action::Steer(_) | Action::SpaceUp => {}
        }
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page.canvas, page.say, self);
    }
}
