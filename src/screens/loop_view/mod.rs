//! The Loop view: one bullet, and the inside of the loop that moves it.

mod code;
mod draw;
mod frames;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use culebrilla::{Blended, Frame};

use super::{Screen, Uses};
use crate::driver::machine::Machine;
use crate::driver::{Driver, Report, Simulation, Timing};
use crate::tuning::LAB_SPEED_PX_PER_S;
use crate::ui::controls::{Action, Command, NEXT_MACHINE, NEXT_MODE, SMOOTHING};
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::{Settings, after};
use crate::ui::text::Language;
use crate::ui::widgets::TRACK_PX;

const FRAMES_KEPT: usize = 36;

/// The view begins with the accumulator and the bullet. The rest is there when you ask for it.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Panel {
    Overview,
    Code,
    Frames,
}

const PANELS: [Panel; 3] = [Panel::Overview, Panel::Code, Panel::Frames];

pub struct LoopView {
    panel: Panel,
    driver: Driver,
    pub subject: Subject,
}

/// The bullet, and the last few frames that moved it.
#[derive(Default)]
pub struct Subject {
    pub bullet_px: Blended<f64>,
    has_stepped: bool,
    /// Oldest first.
    pub history: VecDeque<Report>,
    /// Kept after it has scrolled out of the history, which takes a fraction of a second.
    last_stall: Option<Frame>,
}

/// What the leeway did to a frame, if anything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Lean {
    Early,
    HeldBack,
}

impl Lean {
    fn of(report: &Report, step: Duration) -> Option<Self> {
        if report.steps > 0 && report.left_ns < 0 {
            Some(Self::Early)
        } else if report.left_ns >= step.as_nanos() as i64 {
            Some(Self::HeldBack)
        } else {
            None
        }
    }
}

impl Simulation for Subject {
    fn step(&mut self, dt: Duration) {
        self.has_stepped = true;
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

impl LoopView {
    pub fn new(settings: &Settings) -> Self {
        // The noisy machine is only there for what smoothing does to its frames.
        let panel = if settings.timing.machine == Machine::Noisy { Panel::Frames } else { Panel::Overview };
        Self { panel, driver: Driver::new(settings.timing), subject: Subject::default() }
    }
}

impl Screen for LoopView {
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        vec![(&mut self.driver, &mut self.subject)]
    }

    fn restart(&mut self, settings: &Settings) {
        *self = Self { panel: self.panel, ..Self::new(settings) };
    }

    /// Frames of another loop, rate or machine would be drawn with the wrong numbers, so they go.
    fn follow(&mut self, settings: &Settings) {
        if (Timing { smooth: settings.timing.smooth, ..self.driver.timing() }) == settings.timing {
            self.driver.set_timing(settings.timing);
        } else {
            self.restart(settings);
        }
    }

    fn act(&mut self, action: Action, _settings: &Settings) {
        match action {
            Action::SpaceDown => self.panel = after(&PANELS, self.panel),
            Action::Choose(index) => self.panel = PANELS[index % PANELS.len()],
            Action::Steer(_) | Action::SpaceUp | Action::DismissTips => {}
        }
    }

    fn uses(&self) -> Uses {
        Uses::CHOSEN
    }

    fn buttons(&self, _hints: &Hints) -> Vec<Command> {
        let mut buttons = vec![NEXT_MODE, NEXT_MACHINE, Command::Pause, Command::StepFrame, Command::Restart];
        buttons.extend((self.panel == Panel::Frames).then_some(SMOOTHING));
        buttons
    }

    fn action_name(&self, action: Action, lang: Language) -> Option<&'static str> {
        matches!(action, Action::SpaceDown | Action::Choose(_)).then(|| lang.do_next_panel())
    }

    fn hint(&self, hints: &Hints) -> Option<String> {
        (!hints.is_figure).then(|| match self.panel {
            Panel::Frames => hints.lang.about_frames().into(),
            Panel::Overview | Panel::Code if hints.mode().is_fixed() => {
                hints.lang.about_accumulator(hints.press(Command::StepFrame))
            }
            Panel::Overview | Panel::Code => hints.lang.about_no_accumulator(hints.press(NEXT_MODE)),
        })
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}
