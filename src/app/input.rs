//! From the window's events to commands, and who has the focus.

use std::time::Duration;

use macroquad::miniquad::TouchPhase;

use super::{App, keys};
use crate::platform::Event;
use crate::ui::controls::{AUTOPILOT, Action, Command, SPACE, steer};
use crate::ui::hints::Hand;
use crate::ui::settings::Pause;

/// A desktop tells of the focus first, and of the click that brought it a moment later.
const FOCUSING_CLICK: Duration = Duration::from_millis(300);

impl App {
    pub fn read_input(&mut self, events: &[Event]) {
        for &event in events {
            // macOS says that the focus is gone when the window moves, and never that it is back. Input proves it.
            match event {
                Event::KeyDown { .. } | Event::MouseDown(_) => self.take_input_from(keys()),
                Event::Touch { phase: TouchPhase::Started, .. } => self.take_input_from(Hand::Touch),
                _ => {}
            }
            if self.only_brings_the_focus(event) {
                continue;
            }
            let steers = self.screen().uses().steering && !self.shows_help;
            let mut commands = [self.keyboard.read(event), self.pointer.read(event, steers)].concat();
            // The key, the pad and the field are all one Space, which comes up when the last of them is let go.
            if self.keyboard.holds_space() || self.pointer.holds_the_trigger() {
                commands.retain(|&command| command != Command::Act(Action::SpaceUp));
            }
            self.obey(commands);
            match event {
                Event::Focus(true) => self.gain_focus(),
                Event::Focus(false) => {
                    self.focused_for = None;
                    self.screen_mut().interrupt();
                }
                Event::Fullscreen(is_on) => self.is_fullscreen = is_on,
                Event::Close => self.quit(),
                _ => {}
            }
        }
        let last_press = self.keyboard.finish();
        self.obey(last_press);
    }

    /// Swipes are taken after the commands, so that one which was made as a run went on is not lost.
    fn obey(&mut self, commands: impl IntoIterator<Item = Command>) {
        for command in commands {
            self.run_command(command);
        }
        let screen = self.screen();
        if screen.needs_player() && screen.settings().pause != Pause::Paused && !self.shows_help {
            for direction in self.pointer.take_turns() {
                self.run_command(steer(direction));
            }
        }
    }

    /// Whoever clicks their way back has no hand on the keys yet, so that click sets no snake moving.
    fn only_brings_the_focus(&self, event: Event) -> bool {
        let Event::MouseDown(at) = event else { return false };
        let is_just_back = self.focused_for.is_some_and(|time| time < FOCUSING_CLICK);
        let screen = self.screen();
        if !is_just_back || !screen.uses().steering {
            false
        } else if screen.is_mid_run() {
            self.is_paused()
        } else {
            matches!(self.pointer.command_at(at), Some(SPACE | AUTOPILOT | Command::Restart))
        }
    }

    fn take_input_from(&mut self, hand: Hand) {
        self.hand = hand;
        self.gain_focus();
    }

    fn gain_focus(&mut self) {
        self.focused_for.get_or_insert(Duration::ZERO);
    }
}
