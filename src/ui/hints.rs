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
    pub lang: Language,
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
                keys.iter().find(is_usable).map(|key| key.cap(self.lang)).unwrap_or_default()
            }
        }
    }

    /// What its button says. A setting's button says how it is set.
    pub fn label(&self, command: Command) -> String {
        let (lang, timing) = (self.lang, self.settings.timing);
        match command {
            TOGGLE_STEP | NEXT_MODE => lang.mode_name(timing.mode).into(),
            NEXT_MACHINE => lang.machine(lang.machine_name(timing.machine)),
            NEXT_RATE => lang.logic_rate(timing.hz),
            Command::Pause if self.settings.pause != Pause::Running => lang.do_resume().into(),
            Command::Open(view) => view.name(lang).into(),
            _ => command.control().map_or("", |control| (control.name)(lang)).into(),
        }
    }

    /// "Press T", or "Tap “Fixed step”".
    pub fn press(&self, command: Command) -> String {
        match (self.hand, command) {
            (Hand::Touch, SPACE) => self.lang.tap_the_field().into(),
            (Hand::Touch, Command::NextView) => self.lang.tap(View::Race.name(self.lang)),
            (Hand::Touch, _) => self.lang.tap(self.label(command).replace('\n', " ")),
            (Hand::Keys | Hand::GuestKeys, _) => self.lang.press(self.key(command)),
        }
    }

    pub fn mode(&self) -> Mode {
        self.settings.timing.mode
    }
}
