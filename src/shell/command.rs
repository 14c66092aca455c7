//! What a key, a touch or a page button asks the app to do.

use crate::game::settings::Change;
use crate::game::world::board::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Steer(Direction),
    SpaceDown,
    SpaceUp,
    Restart,
    Autopilot,
    Change(Change),
    NextView,
    PreviousView,
    Hitch,
    Stall,
    Pause,
    StepFrame,
    Help,
    Fullscreen,
    Escape,
    Focus(bool),
    /// The window or the page is closing.
    Close,
}
