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
        let early_character = self.early_character;
        self.early_character = if is_x11 { character } else { None };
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

    pub fn holds_space(&self) -> bool {
        self.held.contains(&KeyCode::Space)
    }

    /// The last press, if no character came for it.
    pub fn finish(&mut self) -> Option<Command> {
        self.resolve(None)
    }

    /// The command of the press that is waiting, now that its character is known.
    fn resolve(&mut self, character: Option<char>) -> Option<Command> {
        let stroke = self.waiting.take()?;
        let character = character.and_then(|character| character.to_lowercase().next());
        let command = self.command_for(stroke, character)?;
        // Holding N goes through frames. Every other key acts once.
        if stroke.is_repeat && command != Command::StepFrame { None } else { Some(command) }
    }

    /// A key does what its name says, or else its letter, or else the letter in its place on a US keyboard.
    fn command_for(&mut self, stroke: Stroke, character: Option<char>) -> Option<Command> {
        let Stroke { code, shift, .. } = stroke;
        let position = self.position(code, character, shift);
        let named = if code == KeyCode::Tab && shift { Key::ShiftTab } else { Key::Named(code) };
        if let Some(command) = named.command() {
            return Some(command);
        }
        // Steering is a shape under the hand. On Colemak its keys type W, A, R and S, and must not restart.
        let is_in_wasds_place = position.is_some_and(|key| "wasd".contains(key));
        if is_in_wasds_place && self.system != System::X11 && !shift {
            return typed(position, shift);
        }
        // These two lie between the keypad's arrows, where a slip must not change the loop.
        if matches!(code, KeyCode::Kp1 | KeyCode::Kp3) {
            return None;
        }
        typed(character, shift).or(typed(position, shift))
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

/// With Shift, a key that has no command of its own for that does what it does without.
fn typed(character: Option<char>, shift: bool) -> Option<Command> {
    let character = character?;
    if shift && let Some(command) = Key::Shifted(character).command() {
        return Some(command);
    }
    Key::Typed(character).command()
}

#[cfg(test)]
mod tests {
    use culebrilla::Mode;
    use macroquad::miniquad::KeyMods;

    use super::*;
    use crate::ui::controls::{PAUSE, TOGGLE_STEP, controls, steer};
    use crate::ui::settings::Change;
    use crate::world::board::Direction::{Down, Left, Right, Up};

    const X11: &[System] = &[System::X11];
    const BY_POSITION: &[System] = &[System::Windows, System::MacOs, System::Browser];
    const ALL: &[System] = &[System::X11, System::Windows, System::MacOs, System::Browser];
    const SHIFT: KeyMods = KeyMods { shift: true, ctrl: false, alt: false, logo: false };
    const PLAIN: KeyMods = KeyMods { shift: false, ..SHIFT };

    /// Presses a key that types these characters: none or one.
    fn press(
        keyboard: &mut Keyboard,
        code: KeyCode,
        typed: &str,
        mods: KeyMods,
        repeat: bool,
    ) -> Vec<Command> {
        let mut events: Vec<Event> = typed.chars().map(Event::Character).collect();
        events.insert(
            if keyboard.system == System::X11 { events.len() } else { 0 },
            Event::KeyDown { code, mods, repeat },
        );
        let commands: Vec<Command> = events.into_iter().flat_map(|event| keyboard.read(event)).collect();
        commands.into_iter().chain(keyboard.finish()).collect()
    }

    #[test]
    #[rustfmt::skip]
    fn one_key_does_one_thing_on_any_platform_and_layout() {
        use KeyCode as Code;
        let mode = |mode| Some(Command::Change(Change::Mode(mode)));
        for (systems, layout, code, typed, mods, expected) in [
            (ALL, "US", Code::T, "t", PLAIN, Some(TOGGLE_STEP)),
            (ALL, "US, Caps Lock", Code::H, "H", PLAIN, Some(Command::Hitch)),
            (ALL, "US", Code::H, "H", SHIFT, Some(Command::Stall)),
            (ALL, "US", Code::W, "W", SHIFT, Some(steer(Up))),
            (ALL, "US", Code::Apostrophe, "'", PLAIN, None),
            (ALL, "US", Code::Key7, "&", SHIFT, None),
            (ALL, "US", Code::S, "s", KeyMods { logo: true, ..PLAIN }, None),
            (ALL, "US", Code::Left, "", KeyMods { alt: true, ..PLAIN }, None),
            (ALL, "US", Code::Left, "", SHIFT, Some(steer(Left))),
            (&[System::MacOs], "US", Code::Up, "\u{f700}", PLAIN, Some(steer(Up))),
            (ALL, "keypad", Code::Kp6, "", PLAIN, Some(steer(Right))),
            (ALL, "keypad, Num Lock", Code::Kp2, "2", PLAIN, Some(steer(Down))),
            (ALL, "keypad, Num Lock", Code::Kp1, "1", PLAIN, None),
            (ALL, "US and Russian", Code::T, "е", PLAIN, Some(TOGGLE_STEP)),
            (ALL, "US and Russian", Code::P, "з", PLAIN, Some(PAUSE)),
            (ALL, "US and Russian", Code::W, "ц", PLAIN, Some(steer(Up))),
            (X11, "Russian alone", Code::Unknown, "Р", SHIFT, Some(Command::Stall)),
            (ALL, "US and Greek", Code::N, "ν", PLAIN, Some(Command::StepFrame)),
            (BY_POSITION, "an input method", Code::T, "", PLAIN, Some(TOGGLE_STEP)),
            (BY_POSITION, "Colemak", Code::S, "r", PLAIN, Some(steer(Down))),
            (BY_POSITION, "Colemak", Code::D, "s", PLAIN, Some(steer(Right))),
            (BY_POSITION, "Colemak", Code::S, "R", SHIFT, Some(Command::Restart)),
            (BY_POSITION, "Colemak", Code::F, "t", PLAIN, Some(TOGGLE_STEP)),
            (X11, "Colemak", Code::S, "s", PLAIN, Some(steer(Down))),
            (BY_POSITION, "Dvorak", Code::S, "o", PLAIN, Some(steer(Down))),
            (BY_POSITION, "Dvorak", Code::R, "p", PLAIN, Some(PAUSE)),
            (BY_POSITION, "French", Code::W, "z", PLAIN, Some(steer(Up))),
            (BY_POSITION, "French", Code::Key4, "'", PLAIN, mode(Mode::Interpolated)),
            (X11, "French", Code::Q, "q", PLAIN, Some(steer(Left))),
            (X11, "French", Code::Unknown, "é", PLAIN, mode(Mode::Variable)),
            (X11, "French", Code::Apostrophe, "4", SHIFT, mode(Mode::Interpolated)),
        ] {
            for &system in systems {
                let commands = press(&mut Keyboard::new(system), code, typed, mods, false);
                assert_eq!(commands, Vec::from_iter(expected), "{system:?}, {layout}: {code:?} '{typed}'");
            }
        }
    }

    #[test]
    fn on_x11_the_apostrophe_is_4_once_the_keyboard_has_shown_that_it_is_french() {
        let mut keyboard = Keyboard::new(System::X11);
        press(&mut keyboard, KeyCode::Unknown, "&", PLAIN, false);
        assert_eq!(
            press(&mut keyboard, KeyCode::Apostrophe, "'", PLAIN, false),
            [Command::Change(Change::Mode(Mode::Interpolated))]
        );
    }

    #[test]
    fn only_n_repeats_and_a_press_after_a_focus_loss_is_fresh() {
        for &system in ALL {
            let mut keyboard = Keyboard::new(system);
            let mut count = |code, typed, repeat| press(&mut keyboard, code, typed, PLAIN, repeat).len();
            assert_eq!([count(KeyCode::T, "t", false), count(KeyCode::T, "t", true)], [1, 0]);
            assert_eq!([count(KeyCode::N, "n", false), count(KeyCode::N, "n", true)], [1, 1]);
            keyboard.read(Event::Focus(false));
            assert_eq!(press(&mut keyboard, KeyCode::T, "t", PLAIN, true), [TOGGLE_STEP]);
        }
    }

    #[test]
    fn no_key_is_in_the_table_twice() {
        for control in controls() {
            control.keys.iter().for_each(|key| assert_eq!(key.command(), Some(control.command)));
        }
    }
}
