//! How a control is named, for the hand in use.

use culebrilla::Mode;

use super::controls::{Command, Key, NEXT_MACHINE, NEXT_MODE, NEXT_RATE, SPACE, TOGGLE_STEP, View};
use super::settings::{Pause, Settings};
use super::text::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Keys,
    /// Inside another page, where Tab belongs to that page.
    GuestKeys,
    Touch,
}

#[derive(Clone, Copy)]
pub struct Hints {
    pub say: Language,
    pub hand: Hand,
    pub settings: Settings,
    /// In a lesson's figure, the text around it chooses the scene and says what to try.
    pub is_figure: bool,
}

impl Hints {
    /// The key to show for a command. A finger is shown none.
    pub fn key(&self, command: Command) -> String {
        let keys = command.control().map_or(&[][..], |control| control.keys);
        let is_usable = |key: &&Key| self.hand != Hand::GuestKeys || !key.is_tab();
        match self.hand {
            Hand::Touch => String::new(),
            Hand::Keys | Hand::GuestKeys if command == NEXT_MODE => "1-4".into(),
            Hand::Keys | Hand::GuestKeys => {
                keys.iter().find(is_usable).map(|key| key.cap(self.say)).unwrap_or_default()
            }
        }
    }

    /// What its button says. A setting's button says how it is set.
    pub fn label(&self, command: Command) -> String {
        let (say, timing) = (self.say, self.settings.timing);
        match command {
            TOGGLE_STEP | NEXT_MODE => say.mode_name(timing.mode).into(),
            NEXT_MACHINE => say.machine(say.machine_name(timing.machine)),
            NEXT_RATE => say.logic_rate(timing.hz),
            Command::Pause if self.settings.pause != Pause::Running => say.do_resume().into(),
            Command::Open(view) => view.name(say).into(),
            _ => command.control().map_or("", |control| (control.name)(say)).into(),
        }
    }

    /// "Press T", or "Tap “Fixed step”".
    pub fn press(&self, command: Command) -> String {
        match (self.hand, command) {
            (Hand::Touch, SPACE) => self.say.tap_the_field().into(),
            (Hand::Touch, Command::NextView) => self.say.tap(View::Race.name(self.say)),
            (Hand::Touch, _) => self.say.tap(self.label(command).replace('\n', " ")),
            (Hand::Keys | Hand::GuestKeys, _) => self.say.press(self.key(command)),
        }
    }

    pub fn mode(&self) -> Mode {
        self.settings.timing.mode
    }
}
