//! What a screen and the app say to each other. Neither reaches into the other.

use std::rc::Rc;

use culebrilla::Frame;

use crate::replay::script::Script;
use crate::saves::{SavedRun, SavedRuns, Standing};
use crate::ui::sound::Effect;
use crate::ui::text::Language;

/// From a screen, to the app.
pub enum Request {
    Sound(Effect),
    Notice(fn(Language) -> &'static str),
    /// Tell of a frame that the stall guard cut short.
    TellStall(Frame),
    Save(Box<SavedRun>),
    /// The first minute's prompts were asked for again.
    StartTour,
    /// They are over, and are not to be shown again unasked.
    EndTour {
        was_finished: bool,
    },
    ReadSavedRuns,
    /// Tell the result of the run from `--replay`, which has just been played through.
    TellChecked(Rc<Script>),
}

/// From the app, to every screen. Each takes what concerns it.
pub enum Announcement {
    Standing(Standing),
    SavedRuns(Box<SavedRuns>),
    TourFinished,
}
