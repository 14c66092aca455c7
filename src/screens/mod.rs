//! The four screens. Each folder has a pure state in `mod.rs`, and a `draw.rs` that only reads it.

pub mod loop_view;
pub mod play;
pub mod race;
pub mod replay;

use crate::driver::{Driver, Simulation};
use crate::ui::controls::{Action, Command};
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::ui::text::Language;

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

    /// Which parts of the timing make a difference here. The controls of the others are not offered.
    fn uses(&self) -> Uses;

    /// The controls that matter most here. The rest are in the help.
    fn buttons(&self, hints: &Hints) -> Vec<Command>;

    /// What an action does here, or `None` if it does nothing.
    fn action_name(&self, action: Action, lang: Language) -> Option<&'static str>;

    /// One sentence on what to watch or to try.
    fn hint(&self, hints: &Hints) -> Option<String>;

    fn draw(&self, page: &mut Page);
}

#[derive(Clone, Copy)]
pub struct Uses {
    pub mode: bool,
    pub rate: bool,
    pub machine: bool,
    pub hitches: bool,
    pub cure: bool,
}

impl Uses {
    /// One loop on one machine, both as chosen.
    pub const CHOSEN: Self = Self { mode: true, rate: true, machine: true, hitches: true, cure: false };
}
