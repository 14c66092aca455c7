//! The four screens. Each folder has a pure state in `mod.rs`, and a `draw.rs` that only reads it.

pub mod loop_view;
pub mod messages;
pub mod play;
pub mod race;
pub mod replay;

use culebrilla::Frame;

use crate::driver::{Driver, Simulation};
use crate::tuning::LOGIC_HZ;
use crate::ui::controls::{Action, Command};
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::{Change, Settings};
use messages::{Announcement, Request};

/// A flag's name and its value, which are also a link's.
pub type Parameter = (&'static str, String);

/// All that the app knows of a screen, so that it can treat the game and the lab alike.
pub trait Screen {
    /// How time passes here. The buttons, the help and the address are all drawn from this.
    fn settings(&self) -> Settings;

    /// The game goes on, so that you can feel the change. A comparison starts again, to stay comparable.
    fn set_settings(&mut self, settings: Settings);

    /// The logic rate, unless it is the one that this screen would have anyway.
    fn chosen_hz(&self) -> Option<u32> {
        let hz = self.settings().timing.hz;
        (hz != LOGIC_HZ).then_some(hz)
    }

    /// What moves on this screen, each with the driver that runs it.
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)>;

    /// Called once a real frame, after its steps: the place to start again when a show has ended.
    fn after_steps(&mut self, real: Frame);

    fn restart(&mut self);

    fn offers_restart(&self, _hints: &Hints) -> bool {
        true
    }

    fn act(&mut self, action: Action);

    /// What an action is called here, or `None` if it would do nothing just now. Name every action, with no `_`
    /// arm, so that the compiler asks each screen about a new one.
    fn name_of(&self, action: Action, hints: &Hints) -> Option<String>;

    /// What the screen has asked of the app since the last call.
    fn take_requests(&mut self) -> Vec<Request> {
        Vec::new()
    }

    fn hear(&mut self, _announcement: &Announcement) {}

    /// Whether a person is in the middle of something that must not go on without them.
    fn needs_player(&self) -> bool {
        false
    }

    /// Whether a run is under way, a person's or the autopilot's. Esc pauses it, and a card then says so.
    fn is_mid_run(&self) -> bool {
        false
    }

    /// The player's attention has gone elsewhere.
    fn interrupt(&mut self) {}

    /// This screen is opening.
    fn enter(&mut self) {}

    /// Another screen is opening, or the window is closing.
    fn leave(&mut self) {}

    /// What makes a difference here. The controls of the rest are not offered.
    fn uses(&self) -> Uses;

    /// The controls that matter most here, with every setting that decides a result. The rest are in the help.
    fn buttons(&self, hints: &Hints) -> Vec<Command>;

    /// What a change will mean. `hints` has the new settings.
    fn explain(&self, change: Change, hints: &Hints) -> Option<String> {
        hints.explain(change)
    }

    /// A sentence that the player is to act on. Neither a pause nor a stall displaces it.
    fn prompt(&self, _hints: &Hints) -> Option<String> {
        None
    }

    /// One sentence on what to watch or to try.
    fn hint(&self, _hints: &Hints) -> Option<String> {
        None
    }

    /// What a link needs, besides the settings, to open this screen as it is.
    fn parameters(&self) -> Vec<Parameter>;

    /// Whether that link also needs the file that `--replay` named.
    fn needs_the_file(&self) -> bool {
        false
    }

    fn draw(&self, page: &mut Page);
}

#[derive(Clone, Copy)]
pub struct Uses {
    pub mode: bool,
    pub rate: bool,
    pub machine: bool,
    pub hitches: bool,
    pub cure: bool,
    /// Whether it is played with the arrows and Space, which then need no buttons.
    pub steering: bool,
}

impl Uses {
    /// One loop on one machine, both as chosen.
    pub const CHOSEN: Self =
        Self { mode: true, rate: true, machine: true, hitches: true, cure: false, steering: false };
}
