//! The race: the same thing happens in several lanes, each with a loop and a machine of its own.

mod draw;
pub mod flight;
pub mod lane;
pub mod scenes;
#[cfg(test)]
pub mod tests;
mod verdict;

use std::time::Duration;

use culebrilla::{Frame, Mode};

use super::messages::Announcement;
use super::{Parameter, Screen, Uses};
use crate::driver::{Driver, Simulation};
use crate::ui::controls::*;
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::{Change, Settings, after};
use lane::Lane;
use scenes::{Lanes, SCENES, Scene, Setup};

/// Time to read the results before the race repeats.
const REST: Duration = Duration::from_secs(4);

pub struct Race {
    scene: &'static Scene,
    settings: Settings,
    lanes: Vec<Lane>,
    /// Whether the first attempt goes wrong with these settings, so that the cure is the next thing to try.
    shows_the_fault: bool,
}

impl Race {
    pub fn new(scene: &'static Scene, settings: Settings) -> Self {
        let lanes = new_lanes(scene, settings);
        Self { scene, settings, lanes, shows_the_fault: scene.goes_wrong_at(settings.timing) }
    }

    /// A scene as it first goes wrong: in the loop that shows its fault, at the usual rate, and uncured.
    pub fn on_its_fault(scene: &'static Scene) -> Self {
        Self::new(scene, Settings::of_mode(scene.faulty_mode).with_a_plain_fixed_step())
    }

    /// Only a pause and slow motion carry over, as they change no result.
    fn choose(&mut self, scene: &'static Scene) {
        let Settings { pause, slow_motion, .. } = self.settings;
        *self = Self::on_its_fault(scene);
        self.settings.pause = pause;
        self.settings.slow_motion = slow_motion;
    }

    /// What to press when no lane goes wrong. Under some tunings, nothing would help.
    fn way_to_the_fault(&self, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        let other_step = format!("{}.", hints.press_for_the_other_step());
        match (self.scene.faulty_mode.is_fixed(), self.settings.timing.mode) {
            (true, Mode::Naive | Mode::Variable) | (false, Mode::Fixed | Mode::Interpolated) => {
                Some(other_step)
            }
            (true, Mode::Fixed | Mode::Interpolated) if hints.is_chosen(Change::NextRate) => None,
            (true, Mode::Fixed | Mode::Interpolated) => Some(lang.try_rate(hints.press(NEXT_RATE))),
            (false, Mode::Naive) if hints.has_keys() => {
                Some(format!("{}.", lang.for_variable(hints.press(mode(Mode::Variable)))))
            }
            // The switch has no side for the variable step until the fixed one has been chosen.
            (false, Mode::Naive) => Some(other_step),
            (false, Mode::Variable) => None,
        }
    }
}

fn new_lanes(scene: &Scene, settings: Settings) -> Vec<Lane> {
    let setup = Setup { timing: settings.timing, is_cured: settings.is_cured };
    scene.lanes_for(setup, &scenes::five_machines())
}

impl Screen for Race {
    fn settings(&self) -> Settings {
        self.settings
    }

    fn set_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if settings.timing != old.timing {
            *self = Self::new(self.scene, settings);
        } else if settings.is_cured != old.is_cured {
            self.restart();
        }
    }

    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        self.lanes.iter_mut().map(|lane| (&mut lane.driver, &mut lane.entry as &mut dyn Simulation)).collect()
    }

    fn after_steps(&mut self, _real: Frame) {
        let has_rested =
            |lane: &Lane| lane.entry.is_over && lane.driver.machine_time() >= lane.entry.time + REST;
        if self.lanes.iter().all(has_rested) {
            self.restart();
        }
    }

    fn restart(&mut self) {
        self.lanes = new_lanes(self.scene, self.settings);
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::SpaceDown => self.choose(after(SCENES, self.scene)),
            Action::Choose(index) => self.choose(SCENES[index % SCENES.len()]),
            Action::Steer(_)
            | Action::SpaceUp
            | Action::ToggleTips
            | Action::DismissTips
            | Action::Autopilot => {}
        }
    }

    fn uses(&self) -> Uses {
        let uses = Uses { cure: self.scene.cure.is_some(), ..Uses::CHOSEN };
        match self.scene.lanes {
            Lanes::Machines(_) => Uses { machine: false, ..uses },
            Lanes::Modes(_) => Uses { mode: false, ..uses },
            Lanes::Own(_) => Uses { machine: false, hitches: false, ..uses },
        }
    }

    fn buttons(&self, hints: &Hints) -> Vec<Command> {
        let has_cure = self.scene.cure.is_some();
        let switches: &[Command] = match self.scene.lanes {
            Lanes::Modes(_) if has_cure => &[CURE, NEXT_RATE, NEXT_MACHINE],
            Lanes::Modes(_) => &[NEXT_RATE, NEXT_MACHINE],
            Lanes::Machines(_) | Lanes::Own(_) if has_cure => &[TOGGLE_STEP, CURE, NEXT_RATE],
            Lanes::Machines(_) => &[NEXT_MODE, NEXT_RATE, Command::Hitch],
            Lanes::Own(_) => &[NEXT_MODE, NEXT_RATE],
        };
        [switches, &hints.pause_buttons()].concat()
    }

    fn name_of(&self, action: Action, hints: &Hints) -> Option<String> {
        match action {
            Action::SpaceDown | Action::Choose(_) => Some(hints.lang.do_next_scene().into()),
            Action::Steer(_)
            | Action::SpaceUp
            | Action::ToggleTips
            | Action::DismissTips
            | Action::Autopilot => None,
        }
    }

    fn hear(&mut self, announcement: &Announcement) {
        // The last prompt sends the player here to see why: their own shot, skipping on the slow machines.
        if let Announcement::TourFinished = announcement {
            *self = Self::on_its_fault(&scenes::shot::SCENE);
        }
    }

    /// The scene's own sentence, and then the next thing to try: see the fault, and then cure it.
    fn hint(&self, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        let about = (self.scene.about)(lang);
        let next = match self.scene.cure {
            _ if hints.is_figure => return Some(about),
            None if self.uses().mode => lang.try_loop(hints.press(NEXT_MODE)),
            None if hints.is_chosen(Change::NextRate) => return Some(about),
            None => lang.try_rate(hints.press(NEXT_RATE)),
            Some(_) if self.shows_the_fault && self.settings.is_cured => return Some(about),
            Some(_) if self.shows_the_fault => lang.try_cure(hints.press(CURE)),
            Some(_) => match self.way_to_the_fault(hints) {
                Some(way) => way,
                None => return Some(about),
            },
        };
        Some(format!("{about} {next}"))
    }

    fn parameters(&self) -> Vec<Parameter> {
        Vec::from_iter((self.scene != SCENES[0]).then(|| ("scene", self.scene.name.into())))
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}
