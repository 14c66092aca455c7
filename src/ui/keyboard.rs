//! From key events to commands: at most one command for each press, on any layout.
//!
//! A key has a character, which follows the layout, and a code. On Windows, macOS and the web the code
//! is the key's position on a US keyboard. On X11 it is what the key types in the first layout installed.

use std::collections::HashSet;

use macroquad::miniquad::KeyCode;

use super::controls::{Action, Command, Key};
use crate::platform::{Event, System};

/// X11 gives no positions, so the two layouts that would lose most are placed by their characters:
/// the Russian letters, and the French digit row, which types digits only with Shift.
const X11_CHARACTERS: &str = "йцукенгшщзфывапролдячсмить&é\"'";
const X11_POSITIONS: &str = "qwertyuiopasdfghjklzxcvbnm1234";

pub struct Keyboard {
    system: System,
    /// Our own list: after a focus loss, X11 reports a fresh press as a repeat.
    held: HashSet<KeyCode>,
    /// A press and its character are two events. X11 sends the character first, and the others last.
    early_character: Option<char>,
    waiting: Option<Stroke>,
    /// On X11 the French 4 and the US apostrophe are the same events. Keys 1 to 3 tell them apart.
    is_french: bool,
}

#[derive(Clone, Copy)]
struct Stroke {
    code: KeyCode,
    shift: bool,
    is_repeat: bool,
}

impl Keyboard {
    pub fn new(system: System) -> Self {
        Self { system, held: HashSet::new(), early_character: None, waiting: None, is_french: false }
    }

    /// Call `finish` after a frame's last event.
    pub fn read(&mut self, event: Event) -> Vec<Command> {
        let is_x11 = self.system == System::X11;
        let character = if let Event::Character(character) = event { Some(character) } else { None };
        let mut commands = Vec::from_iter(self.resolve(character));
        let early_character = std::mem::replace(&mut self.early_character, character.filter(|_| is_x11));
        match event {
            // Alt+Tab and the like belong to the system.
            Event::KeyDown { mods, .. } if mods.ctrl || mods.alt || mods.logo => {}
            Event::KeyDown { code, mods, repeat } => {
                let is_repeat = !self.held.insert(code) && repeat;
                self.waiting = Some(Stroke { code, shift: mods.shift, is_repeat });
                if is_x11 {
                    commands.extend(self.resolve(early_character));
                }
            }
            Event::KeyUp(code) => {
                let was_space = self.held.remove(&code) && code == KeyCode::Space;
                commands.extend(was_space.then_some(Command::Act(Action::SpaceUp)));
            }
            Event::Focus(false) => {
                self.held.clear();
                commands.push(Command::Act(Action::SpaceUp));
            }
            _ => {}
        }
        commands
    }

    /// The last press, if no character came for it.
    pub fn finish(&mut self) -> Option<Command> {
        self.resolve(None)
    }

    fn resolve(&mut self, character: Option<char>) -> Option<Command> {
        let Stroke { code, shift, is_repeat } = self.waiting.take()?;
        let typed = |character: char| {
            let shifted = Key::Shifted(character).command().filter(|_| shift);
            shifted.or(Key::Typed(character).command())
        };
        let character = character.and_then(|character| character.to_lowercase().next());
        let position = self.position(code, character, shift);
        let named = if code == KeyCode::Tab && shift { Key::ShiftTab } else { Key::Named(code) };
        // Steering is a shape under the hand. On Colemak its keys type W, A, R and S, and must not restart.
        let steers = position.filter(|&key| "wasd".contains(key) && self.system != System::X11 && !shift);
        let is_keypad = matches!(code, KeyCode::Kp1 | KeyCode::Kp3);
        let mut choices = [steers, character.filter(|_| !is_keypad), position].into_iter().flatten();
        let command = named.command().or_else(|| choices.find_map(typed));
        command.filter(|&command| !is_repeat || command == Command::StepFrame)
    }

    /// What the key would type on a US keyboard, if that is a letter or a digit.
    fn position(&mut self, code: KeyCode, character: Option<char>, shift: bool) -> Option<char> {
        // miniquad numbers these keys by their ASCII codes.
        let by_code =
            char::from_u32(code as u32).filter(|key| key.is_ascii_uppercase() || key.is_ascii_digit());
        if by_code.is_some() || self.system != System::X11 {
            return by_code.map(|key| key.to_ascii_lowercase());
        }
        let (_, position) =
            X11_CHARACTERS.chars().zip(X11_POSITIONS.chars()).find(|pair| Some(pair.0) == character)?;
        self.is_french |= ('1'..='3').contains(&position) && !shift;
        Some(position).filter(|position| !position.is_ascii_digit() || (self.is_french && !shift))
    }
}
