//! The race: the same thing happens in several lanes, each with a loop and a machine of its own.

mod draw;
pub mod flight;
pub mod lane;
pub mod scenes;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use super::Screen;
use crate::driver::{Driver, Simulation};
use crate::ui::controls::Action;
use crate::ui::page::Page;
use crate::ui::settings::{Settings, after};
use lane::Lane;
use scenes::{SCENES, Scene};

/// Time to read the results before the race repeats.
const REST: Duration = Duration::from_secs(4);

pub struct Race {
    pub scene: &'static Scene,
    pub lanes: Vec<Lane>,
}

impl Race {
    pub fn new(scene: &'static Scene, settings: &Settings) -> Self {
        Self { scene, lanes: scene.lanes_for(settings.timing) }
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
            Action::Steer(_) | Action::SpaceUp => {}
        }
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}
