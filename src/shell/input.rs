//! From key and touch events, in the order that they happened, to commands.

use std::collections::{HashMap, HashSet};

use macroquad::input::{KeyCode, clear_input_queue, is_quit_requested, utils};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyMods, TouchPhase, window};

use super::command::Command;
use super::platform;
use super::view::unit;
use crate::game::game_loop::MODES;
use crate::game::settings::Change;
use crate::game::world::board::Direction;

/// More than a finger slips in a tap, in the screen's own points.
const SWIPE_POINTS: f32 = 22.0;

#[derive(Default)]
pub struct Input {
    commands: Vec<Command>,
    /// Our own list: after a focus loss, X11 reports a fresh press as a repeat.
    held: HashSet<KeyCode>,
    /// A key press and its character arrive as two events, in an order that the platform decides.
    last_key: Option<KeyPress>,
    last_character: Option<char>,
    fingers: HashMap<u64, Finger>,
}

struct Finger {
    /// Where it landed or last steered, so that one stroke can make several turns.
    anchor: Vec2,
    steered: Option<Direction>,
}

#[derive(Clone, Copy)]
struct KeyPress {
    repeat: bool,
    shift: bool,
}

impl Input {
    pub fn poll(&mut self, subscriber: usize) -> Vec<Command> {
        utils::repeat_all_miniquad_input(self, subscriber);
        // macroquad keeps every character typed until someone asks for it.
        clear_input_queue();
        self.commands.extend(platform::page_commands());
        self.commands.extend(is_quit_requested().then_some(Command::Close));
        std::mem::take(&mut self.commands)
    }

    fn type_character(&mut self, character: Option<char>, key: Option<KeyPress>) {
        let Some((character, key)) = character.zip(key) else {
            return;
        };
        let command = command_for_character(character, key.shift);
        self.commands.extend(command.filter(|&command| !key.repeat || command == Command::StepFrame));
    }
}

impl EventHandler for Input {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, _repeat: bool) {
        // Alt+Tab and the like belong to the system.
        let is_ours = !(mods.ctrl || mods.alt || mods.logo);
        self.last_key = is_ours.then(|| KeyPress { repeat: !self.held.insert(code), shift: mods.shift });
        if let Some(KeyPress { repeat: false, .. }) = self.last_key {
            self.commands.extend(command_for_key(code, mods.shift));
        }
        let character = self.last_character.take();
        self.type_character(character, self.last_key);
    }

    fn char_event(&mut self, character: char, _mods: KeyMods, _repeat: bool) {
        if platform::CHARACTER_COMES_BEFORE_KEY {
            self.last_character = Some(character);
        } else {
            self.type_character(Some(character), self.last_key);
        }
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        if self.held.remove(&code) && code == KeyCode::Space {
            self.commands.push(Command::SpaceUp);
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let at = vec2(x, y) / window::dpi_scale();
        let finger = self.fingers.entry(id).or_insert(Finger { anchor: at, steered: None });
        if let Some(direction) = swipe(at - finger.anchor) {
            finger.anchor = at;
            if finger.steered.replace(direction) != Some(direction) {
                self.commands.push(Command::Steer(direction));
            }
        }
        if phase == TouchPhase::Ended && finger.steered.is_none() {
            self.commands.extend([Command::SpaceDown, Command::SpaceUp]);
        }
        if matches!(phase, TouchPhase::Ended | TouchPhase::Cancelled) {
            self.fingers.remove(&id);
        }
    }

    /// miniquad's name for losing focus.
    fn window_minimized_event(&mut self) {
        self.held.clear();
        self.commands.extend([Command::SpaceUp, Command::Focus(false)]);
    }

    fn window_restored_event(&mut self) {
        self.commands.push(Command::Focus(true));
    }
}

fn swipe(stroke: Vec2) -> Option<Direction> {
    let reach = |direction: &Direction| stroke.dot(unit(*direction));
    Direction::ALL
        .into_iter()
        .max_by(|a, b| reach(a).total_cmp(&reach(b)))
        .filter(|best| reach(best) > SWIPE_POINTS)
}

fn command_for_key(code: KeyCode, shift: bool) -> Option<Command> {
    Some(match code {
        // A French keyboard has Z and Q where others have W and A.
        KeyCode::Up | KeyCode::W | KeyCode::Z => Command::Steer(Direction::Up),
        KeyCode::Left | KeyCode::A | KeyCode::Q => Command::Steer(Direction::Left),
        KeyCode::Down | KeyCode::S => Command::Steer(Direction::Down),
        KeyCode::Right | KeyCode::D => Command::Steer(Direction::Right),
        KeyCode::Space => Command::SpaceDown,
        KeyCode::Tab if shift => Command::PreviousView,
        KeyCode::Tab => Command::NextView,
        KeyCode::F1 => Command::Help,
        KeyCode::F11 => Command::Fullscreen,
        KeyCode::Escape => Command::Escape,
        _ => return None,
    })
}

/// Letters and digits go by character, which is right on every layout; key codes are not.
fn command_for_character(character: char, shift: bool) -> Option<Command> {
    // A French keyboard gives these on its keys 1 to 4, and the digits only with Shift.
    let french_digit = "&é\"'".chars().position(|unshifted| unshifted == character && !shift);
    if let Some(index) = "1234".find(character).or(french_digit) {
        return Some(Command::Change(Change::Mode(MODES[index])));
    }
    Some(match character.to_ascii_lowercase() {
        't' => Command::Change(Change::ToggleStep),
        'f' if shift => Command::Change(Change::PreviousMachine),
        'f' => Command::Change(Change::NextMachine),
        'l' => Command::Change(Change::NextRate),
        'c' => Command::Change(Change::Smoothing),
        'o' => Command::Change(Change::SlowMotion),
        'm' => Command::Change(Change::Mute),
        'i' => Command::Change(Change::Language),
        'h' if shift => Command::Stall,
        'h' => Command::Hitch,
        'p' => Command::Pause,
        'n' => Command::StepFrame,
        'b' => Command::Autopilot,
        'r' => Command::Restart,
        _ => return None,
    })
}
