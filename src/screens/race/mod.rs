//! The race: the same thing happens in several lanes, each with a loop and a machine of its own.

mod draw;
pub mod flight;
pub mod lane;
pub mod scenes;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use super::{Screen, Uses};
use crate::driver::{Driver, Simulation};
use crate::ui::controls::{Action, CURE, Command, NEXT_MACHINE, NEXT_MODE, NEXT_RATE, TOGGLE_STEP};
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::{Settings, after};
use crate::ui::text::Language;
use lane::Lane;
use scenes::{Lanes, SCENES, Scene, Setup};

/// Time to read the results before the race repeats.
const REST: Duration = Duration::from_secs(4);

pub struct Race {
    pub scene: &'static Scene,
    pub lanes: Vec<Lane>,
}

impl Race {
    pub fn new(scene: &'static Scene, settings: &Settings) -> Self {
        Self {
            scene,
            lanes: scene.lanes_for(
                Setup { timing: settings.timing, is_cured: settings.is_cured },
                &scenes::five_machines(),
            ),
        }
    }

    /// The machine time since the start, which is the same in every lane.
    pub fn time(&self) -> Duration {
        self.lanes[0].driver.machine_time()
    }
}

impl Screen for Race {
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        self.lanes.iter_mut().map(|lane| (&mut lane.driver, &mut lane.entry as &mut dyn Simulation)).collect()
    }

    fn after_steps(&mut self, settings: &Settings) {
        if self.lanes.iter().all(|lane| lane.entry.is_over && self.time() >= lane.entry.time + REST) {
            self.restart(settings);
        }
    }

    fn restart(&mut self, settings: &Settings) {
        *self = Self::new(self.scene, settings);
    }

    fn act(&mut self, action: Action, settings: &Settings) {
        match action {
            Action::SpaceDown => *self = Self::new(after(SCENES, self.scene), settings),
            Action::Choose(index) => *self = Self::new(SCENES[index % SCENES.len()], settings),
            Action::Steer(_) | Action::SpaceUp | Action::DismissTips => {}
        }
    }

    fn uses(&self) -> Uses {
        let (mode, machine, hitches) = match self.scene.lanes {
            Lanes::Machines(_) => (true, false, true),
            Lanes::Modes(_) => (false, true, true),
            Lanes::Own(_) => (true, false, false),
        };
        Uses { mode, machine, hitches, cure: self.scene.cure.is_some(), rate: true }
    }

    fn buttons(&self, _hints: &Hints) -> Vec<Command> {
        let switches = match self.scene.lanes {
            _ if self.scene.cure.is_some() => [TOGGLE_STEP, CURE],
            Lanes::Modes(_) => [NEXT_RATE, NEXT_MACHINE],
            Lanes::Machines(_) | Lanes::Own(_) => [NEXT_MODE, Command::Hitch],
        };
        [&switches[..], &[Command::Pause, Command::StepFrame, Command::Restart]].concat()
    }

    fn action_name(&self, action: Action, lang: Language) -> Option<&'static str> {
        matches!(action, Action::SpaceDown | Action::Choose(_)).then(|| lang.do_next_scene())
    }

    /// The scene's own sentence, and then the next thing to try: see the fault, and then cure it.
    fn hint(&self, hints: &Hints) -> Option<String> {
        let (lang, about) = (hints.lang, (self.scene.about)(hints.lang));
        if hints.is_figure {
            return Some(about);
        }
        let next = match (self.scene.cure.as_ref().map(|cure| cure.fails_when_fixed), hints.mode().is_fixed())
        {
            (None, _) if self.uses().mode => lang.try_loop(hints.press(NEXT_MODE)),
            (None, _) => lang.try_rate(hints.press(NEXT_RATE)),
            (Some(_), _) if hints.settings.is_cured => return Some(about),
            (Some(false), true) => lang.try_variable(hints.press(TOGGLE_STEP)),
            (Some(true), false) => lang.try_fixed(hints.press(TOGGLE_STEP)),
            (Some(_), _) => lang.try_cure(hints.press(CURE)),
        };
        Some(format!("{about} {next}"))
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}
