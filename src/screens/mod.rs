//! The four screens. Each folder has a pure state in `mod.rs`, and a `draw.rs` that only reads it.

pub mod inside;
pub mod play;
pub mod race;
pub mod replay;

use crate::driver::{Driver, Simulation};
use crate::ui::controls::Action;
use crate::ui::page::Page;
use crate::ui::settings::Settings;

/// All that the app knows of a screen, so that it can treat the game and the lab alike.
pub trait Screen {
    /// What moves on this screen, each with the driver that runs it.
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)>;

    /// Called once a real frame, after its steps: the place to start again when a show has ended.
    fn after_steps(&mut self, _settings: &Settings) {}

    fn restart(&mut self, settings: &Settings);

    /// The timing has changed. A comparison starts again, so that its lanes stay comparable.
    fn follow(&mut self, settings: &Settings) {
        self.restart(settings);
    }

    fn act(&mut self, action: Action, settings: &Settings);

    fn draw(&self, page: &mut Page);
}
