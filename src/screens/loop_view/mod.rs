//! The Loop view: one bullet, and the inside of the loop that moves it.

mod code;
mod draw;
mod frames;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::time::Duration;

use culebrilla::{Blended, Frame};

use super::{Parameter, Screen, Uses};
use crate::driver::machine::Machine;
use crate::driver::{Driver, Report, Simulation, Timing};
use crate::tuning::{LAB_SPEED_PX_PER_S, NOTICE_MS};
use crate::ui::controls::*;
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::{Settings, after};
use crate::ui::widgets::TRACK_PX;
use crate::world::rules::millis;

const FRAMES_KEPT: usize = 36;

/// At full speed the bars could not be read, and would flash. So the view holds a frame for this long.
/// It is an odd time, or on most machines it would catch the same point of the rhythm again and again.
const HOLD: Duration = Duration::from_millis(730);

/// The view begins with the accumulator and the bullet. The rest is there when you ask for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Panel {
    Overview,
    Code,
    Frames,
}

impl Panel {
    pub const ALL: [Self; 3] = [Self::Overview, Self::Code, Self::Frames];

    /// As `--panel` spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Overview => "overview",
            Self::Code => "code",
            Self::Frames => "frames",
        }
    }

    /// The noisy machine is only there for what smoothing does to its frames.
    fn usual_for(machine: Machine) -> Self {
        if machine == Machine::Noisy { Self::Frames } else { Self::Overview }
    }
}

pub struct LoopView {
    settings: Settings,
    panel: Panel,
    driver: Driver,
    pub subject: Subject,
}

/// What the loop moves, and the copy of it that is held on the screen.
#[derive(Default)]
pub struct Subject {
    pub live: Snapshot,
    shown: Snapshot,
    shown_for: Duration,
    /// The last hitch or stall, and the machine time since. It is told for longer than it stays in the history.
    long_frame: Option<(Report, Duration)>,
}

/// The bullet, and the last few frames that moved it.
#[derive(Clone, Default)]
pub struct Snapshot {
    pub bullet_px: Blended<f64>,
    has_stepped: bool,
    /// Oldest first.
    pub history: VecDeque<Report>,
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
        self.live.has_stepped = true;
        // Both states go round together, or the blend would streak across the track.
        let from_px = self.live.bullet_px.current % TRACK_PX;
        let to_px = from_px + f64::from(LAB_SPEED_PX_PER_S) * dt.as_secs_f64();
        self.live.bullet_px = Blended { previous: from_px, current: to_px };
    }

    fn end_frame(&mut self, report: &Report) {
        if self.live.history.len() == FRAMES_KEPT {
            self.live.history.pop_front();
        }
        self.live.history.push_back(*report);
        if report.is_injected || !report.frame.dropped.is_zero() {
            self.long_frame = Some((*report, Duration::ZERO));
        } else if let Some((_, age)) = &mut self.long_frame {
            *age += report.lasted;
        }
        self.long_frame.take_if(|(_, age)| *age > millis(NOTICE_MS));
        if report.is_injected || self.shown.history.is_empty() {
            self.show_live();
        }
    }
}

impl Subject {
    fn show_live(&mut self) {
        self.shown = self.live.clone();
        self.shown_for = Duration::ZERO;
    }
}

impl LoopView {
    pub fn new(settings: Settings, panel: Option<Panel>) -> Self {
        let panel = panel.unwrap_or(Panel::usual_for(settings.timing.machine));
        Self { settings, panel, driver: Driver::new(settings.timing), subject: Subject::default() }
    }
}

impl Screen for LoopView {
    fn settings(&self) -> Settings {
        self.settings
    }

    /// Frames of another loop, rate or machine would be drawn with the wrong numbers, so they go.
    fn set_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings).timing;
        if settings.timing == (Timing { smooth: settings.timing.smooth, ..old }) {
            self.driver.set_timing(settings.timing);
        } else {
            self.restart();
        }
    }

    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        vec![(&mut self.driver, &mut self.subject)]
    }

    fn after_steps(&mut self, real: Frame) {
        self.subject.shown_for += real.measured;
        if real.speed() == 0.0 || self.subject.shown_for >= HOLD {
            self.subject.show_live();
        }
    }

    fn restart(&mut self) {
        *self = Self::new(self.settings, Some(self.panel));
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::SpaceDown => self.panel = after(&Panel::ALL, self.panel),
            Action::Choose(index) => self.panel = Panel::ALL[index % Panel::ALL.len()],
            Action::Steer(_)
            | Action::SpaceUp
            | Action::ToggleTips
            | Action::DismissTips
            | Action::Autopilot => {}
        }
    }

    fn uses(&self) -> Uses {
        Uses::CHOSEN
    }

    fn buttons(&self, _hints: &Hints) -> Vec<Command> {
        let last = if self.panel == Panel::Frames { SMOOTHING } else { Command::Restart };
        vec![NEXT_MODE, NEXT_MACHINE, NEXT_RATE, PAUSE, Command::StepFrame, last]
    }

    fn name_of(&self, action: Action, hints: &Hints) -> Option<String> {
        match action {
            Action::SpaceDown | Action::Choose(_) => Some(hints.lang.do_next_panel().into()),
            Action::Steer(_)
            | Action::SpaceUp
            | Action::ToggleTips
            | Action::DismissTips
            | Action::Autopilot => None,
        }
    }

    fn hint(&self, hints: &Hints) -> Option<String> {
        (!hints.is_figure).then(|| match self.panel {
            Panel::Frames => hints.lang.about_frames().into(),
            Panel::Overview | Panel::Code if hints.mode().is_fixed() => {
                hints.lang.about_accumulator(hints.press(Command::StepFrame))
            }
            Panel::Overview | Panel::Code => {
                hints.lang.about_no_accumulator(hints.press_for_the_fixed_loop())
            }
        })
    }

    fn parameters(&self) -> Vec<Parameter> {
        let is_usual = self.panel == Panel::usual_for(self.settings.timing.machine);
        Vec::from_iter((!is_usual).then(|| ("panel", self.panel.name().into())))
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}
