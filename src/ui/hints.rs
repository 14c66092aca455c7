//! How a control is named, for the hand in use.

use culebrilla::Mode;

use super::controls::*;
use super::settings::{Change, Pause, Settings};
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
    /// The open screen's.
    pub settings: Settings,
    pub has_focus: bool,
    /// Whether the screen runs just the loop in `settings`. Some run all four.
    pub has_one_loop: bool,
    pub is_muted: bool,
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
            Hand::Keys | Hand::GuestKeys if command == DISMISS_TIPS => self.key(TIPS),
            Hand::Keys | Hand::GuestKeys => {
                keys.iter().find(is_usable).map(|key| key.cap(self.lang)).unwrap_or_default()
            }
        }
    }

    /// What its button says. A setting's button says how it is set.
    pub fn label(&self, command: Command) -> String {
        let lang = self.lang;
        let settings = self.settings;
        let timing = settings.timing;
        let name = command.control().map_or("", |control| (control.name)(lang));
        match command {
            NEXT_MODE => lang.mode_name(timing.mode).into(),
            NEXT_MACHINE if timing.machine.is_smoothable() && !timing.smooth => {
                lang.raw_machine(lang.machine_name(timing.machine))
            }
            NEXT_MACHINE => lang.machine(lang.machine_name(timing.machine)),
            // This loop has no rate. It only takes the length of its step from one.
            NEXT_RATE if self.is_naive() => lang.naive_step(timing.hz),
            NEXT_RATE => lang.logic_rate(timing.hz),
            PAUSE if settings.pause != Pause::Running => lang.do_resume().into(),
            SMOOTHING => lang.on_or_off(name, timing.smooth),
            CURE => lang.on_or_off(name, settings.is_cured),
            SLOW_MOTION => lang.on_or_off(name, settings.slow_motion),
            Command::Mute => lang.on_or_off(name, !self.is_muted),
            Command::Open(view) => view.name(lang).into(),
            _ => name.into(),
        }
    }

    /// The two sides of a switch, each with the change that chooses it.
    pub fn sides(&self, command: Command) -> Option<[(Change, &'static str); 2]> {
        let lang = self.lang;
        let mode = self.mode();
        Some(match command {
            TOGGLE_STEP => {
                let other = self.settings.other_step();
                let fixed_first = if mode.is_fixed() { [mode, other] } else { [other, mode] };
                fixed_first.map(|mode| (Change::Mode(mode), lang.mode_name(mode)))
            }
            CURE => [(Change::Cure(false), lang.first_attempt()), (Change::Cure(true), lang.do_cure())],
            SMOOTHING => {
                [(Change::Smoothing(true), lang.smooth_side()), (Change::Smoothing(false), lang.raw_side())]
            }
            _ => return None,
        })
    }

    /// Pause and Restart. In a pause, the button for one frame takes the place of the second.
    pub fn pause_buttons(&self) -> [Command; 2] {
        [PAUSE, if self.settings.pause == Pause::Running { Command::Restart } else { Command::StepFrame }]
    }

    /// Whether the settings are already as this would set them.
    pub fn is_chosen(&self, change: Change) -> bool {
        self.settings.changed(change) == self.settings
    }

    /// "Press T", or "Tap “Fixed step”": of a switch, the side that is not lit.
    pub fn press(&self, command: Command) -> String {
        let lang = self.lang;
        if self.has_keys() {
            return lang.press(self.key(command));
        }
        let verb = if self.hand == Hand::Touch { lang.tap() } else { lang.click() };
        let unlit = self.sides(command).into_iter().flatten().find(|side| !self.is_chosen(side.0));
        match (command, unlit) {
            (_, Some((_, label))) => lang.on_button(verb, label),
            (SPACE, _) => lang.on_the_field(verb),
            (Command::NextView, _) => lang.on_button(verb, View::Race.name(lang)),
            (_, None) => lang.on_button(verb, self.label(command).replace('\n', " ")),
        }
    }

    /// "Press T for a fixed step". A button's name says that already.
    pub fn press_for_the_other_step(&self) -> String {
        let press = self.press(TOGGLE_STEP);
        if !self.has_keys() {
            press
        } else if self.mode().is_fixed() {
            self.lang.for_variable(press)
        } else {
            self.lang.for_fixed(press)
        }
    }

    /// From one of the two loops before it. The button goes through the loops in order.
    pub fn press_for_the_fixed_loop(&self) -> String {
        if self.has_keys() {
            self.press(mode(Mode::Fixed))
        } else if self.mode() == Mode::Naive {
            self.lang.twice(self.press(NEXT_MODE))
        } else {
            self.press(NEXT_MODE)
        }
    }

    /// Whether a key that is pressed now would reach the game.
    pub fn has_keys(&self) -> bool {
        match self.hand {
            Hand::Keys => true,
            Hand::GuestKeys => self.has_focus,
            Hand::Touch => false,
        }
    }

    pub fn is_naive(&self) -> bool {
        self.has_one_loop && self.mode() == Mode::Naive
    }

    pub fn mode(&self) -> Mode {
        self.settings.timing.mode
    }
}
