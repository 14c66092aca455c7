//! The Replay view: one run through the four loops, or the recording itself.

mod draw;
mod original;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use super::Screen;
use crate::driver::machine::Machine;
use crate::driver::{Driver, MODES, Simulation, Timing};
use crate::replay::departure::Script;
use crate::replay::reenactment::Reenactment;
use crate::replay::{Recording, autoplay};
use crate::ui::controls::Action;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::world::board::Direction;
use crate::world::rules::Rules;
use original::Original;

/// Time to compare the endings before the show repeats.
const REST: Duration = Duration::from_secs(6);

/// The autopilot's run, when none is saved: long enough for several shots.
const DEMO_TIME: Duration = Duration::from_secs(40);
const DEMO_SEED: u64 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    LastRun,
    RecordRun,
    Autopilot,
}

enum Show {
    FourLoops(Vec<Reenactment>),
    Original(Box<(Driver, Original)>),
}

pub struct Replay {
    /// The first is on. There is none until the view is first opened.
    runs: Vec<(Source, Rc<Script>)>,
    show: Show,
    ended_at: Option<Duration>,
}

impl Replay {
    pub fn new() -> Self {
        Self { runs: Vec::new(), show: Show::FourLoops(Vec::new()), ended_at: None }
    }

    pub fn load(&mut self, mut runs: Vec<(Source, Recording)>, settings: &Settings) {
        if runs.is_empty() {
            let steady = Timing::new(Mode::Fixed, Machine::Fps(60.0));
            runs.push((Source::Autopilot, autoplay(Rules::TUNED, DEMO_SEED, steady, DEMO_TIME).1));
        }
        self.runs = runs.into_iter().map(|(source, run)| (source, Rc::new(Script::new(run)))).collect();
        self.begin(false, settings.timing);
    }

    pub fn shows_original(&self) -> bool {
        matches!(self.show, Show::Original(_))
    }

    fn begin(&mut self, original: bool, timing: Timing) {
        let Some((_, script)) = self.runs.first() else { return };
        self.show = if original {
            Show::Original(Box::new(Original::with_driver(script.clone(), timing)))
        } else {
            Show::FourLoops(
                MODES.map(|mode| Reenactment::new(script.clone(), Timing { mode, ..timing })).into(),
            )
        };
        self.ended_at = None;
    }
}

impl Screen for Replay {
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        match &mut self.show {
            Show::FourLoops(lanes) => lanes
                .iter_mut()
                .map(|lane| (&mut lane.driver, &mut lane.actor as &mut dyn Simulation))
                .collect(),
            Show::Original(original) => vec![(&mut original.0, &mut original.1)],
        }
    }

    fn after_steps(&mut self, settings: &Settings) {
        let has_ended = match &self.show {
            Show::FourLoops(lanes) => lanes.iter().all(|lane| lane.actor.is_done()),
            Show::Original(original) => original.1.is_done(),
        };
        let Some(now) = self.simulations().first().map(|(driver, _)| driver.machine_time()) else { return };
        if has_ended && now >= *self.ended_at.get_or_insert(now) + REST {
            self.restart(settings);
        }
    }

    fn restart(&mut self, settings: &Settings) {
        self.begin(self.shows_original(), settings.timing);
    }

    fn act(&mut self, action: Action, settings: &Settings) {
        match action {
            Action::SpaceDown => self.begin(!self.shows_original(), settings.timing),
            Action::Steer(Direction::Right) => {
                self.runs.rotate_left(1);
                self.restart(settings);
            }
            Action::Steer(_) | Action::SpaceUp => {}
        }
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page.canvas, page.say, self);
    }
}
