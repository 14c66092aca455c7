//! Everything that a player can ask for, and the one table that gives each its keys and its name.
//!
//! To add a key: add a `Command`, give it a row here and a name in `text/sentences.rs`, and let the compiler
//! lead you to `app/commands.rs`.

use culebrilla::Mode;
use macroquad::miniquad::KeyCode;

use super::settings::Change;
use super::text::Language;
use crate::world::board::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Race,
    Loop,
    Replay,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Play, Self::Race, Self::Loop, Self::Replay];

    pub fn name(self, lang: Language) -> &'static str {
        match self {
            Self::Play => lang.view_play(),
            Self::Race => lang.view_race(),
            Self::Loop => lang.view_loop(),
            Self::Replay => lang.view_replay(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Change(Change),
    Restart,
    Open(View),
    NextView,
    PreviousView,
    Hitch,
    Stall,
    StepFrame,
    Mute,
    Language,
    Help,
    Lesson,
    Fullscreen,
    Escape,
}

/// A command whose meaning is up to the open screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Steer(Direction),
    SpaceDown,
    SpaceUp,
    /// One of the screen's own tabs.
    Choose(usize),
    ToggleTips,
    /// Their button on the screen, which goes when they do.
    DismissTips,
    Autopilot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types this character, in lower case.
    Typed(char),
    /// The same, with Shift.
    Shifted(char),
    /// A key that types nothing.
    Named(KeyCode),
    ShiftTab,
}

pub struct Control {
    pub command: Command,
    /// The screen shows the first.
    pub keys: &'static [Key],
    pub name: fn(Language) -> &'static str,
}

const fn control(command: Command, keys: &'static [Key], name: fn(Language) -> &'static str) -> Control {
    Control { command, keys, name }
}

pub const fn steer(direction: Direction) -> Command {
    Command::Act(Action::Steer(direction))
}

pub const fn mode(mode: Mode) -> Command {
    Command::Change(Change::Mode(mode))
}

pub const SPACE: Command = Command::Act(Action::SpaceDown);
pub const TOGGLE_STEP: Command = Command::Change(Change::ToggleStep);
pub const NEXT_MODE: Command = Command::Change(Change::NextMode);
pub const NEXT_RATE: Command = Command::Change(Change::NextRate);
pub const SMOOTHING: Command = Command::Change(Change::ToggleSmoothing);
pub const CURE: Command = Command::Change(Change::ToggleCure);
pub const PAUSE: Command = Command::Change(Change::TogglePause);
pub const SLOW_MOTION: Command = Command::Change(Change::SlowMotion);
pub const AUTOPILOT: Command = Command::Act(Action::Autopilot);
pub const TIPS: Command = Command::Act(Action::ToggleTips);
pub const DISMISS_TIPS: Command = Command::Act(Action::DismissTips);
pub const NEXT_RUN: Command = steer(Direction::Right);
pub const NEXT_MACHINE: Command = Command::Change(Change::NextMachine);

pub struct Group {
    pub name: fn(Language) -> &'static str,
    pub controls: &'static [Control],
}

/// In the help's groups, and in its order.
#[rustfmt::skip]
pub const GROUPS: [Group; 4] = {
    use Key::{Named, ShiftTab, Shifted, Typed};
    use KeyCode as Code;
    [
        Group { name: Language::group_screen, controls: &[
            // A French keyboard has Z and Q where others have W and A.
            control(steer(Direction::Up), &[Named(Code::Up), Named(Code::Kp8), Typed('w'), Typed('z')], Language::do_steer),
            control(steer(Direction::Left), &[Named(Code::Left), Named(Code::Kp4), Typed('a'), Typed('q')], Language::do_steer),
            control(steer(Direction::Down), &[Named(Code::Down), Named(Code::Kp2), Typed('s')], Language::do_steer),
            control(steer(Direction::Right), &[Named(Code::Right), Named(Code::Kp6), Typed('d')], Language::do_steer),
            control(SPACE, &[Named(Code::Space)], Language::do_fire),
            control(Command::Restart, &[Typed('r')], Language::do_restart),
            control(PAUSE, &[Typed('p')], Language::do_pause),
            control(Command::StepFrame, &[Typed('n')], Language::do_step_frame),
            control(SLOW_MOTION, &[Typed('o')], Language::do_slow_motion),
            control(AUTOPILOT, &[Typed('b')], Language::do_autopilot),
            control(TIPS, &[Typed('x')], Language::do_tips),
        ] },
        Group { name: Language::group_loop, controls: &[
            control(TOGGLE_STEP, &[Typed('t')], Language::do_toggle_step),
            control(mode(Mode::Naive), &[Typed('1')], Language::naive),
            control(mode(Mode::Variable), &[Typed('2')], Language::variable),
            control(mode(Mode::Fixed), &[Typed('3')], Language::fixed),
            control(mode(Mode::Interpolated), &[Typed('4')], Language::interpolated),
            control(NEXT_RATE, &[Typed('l')], Language::do_rate),
            control(CURE, &[Typed('k')], Language::do_cure),
        ] },
        Group { name: Language::group_machine, controls: &[
            control(NEXT_MACHINE, &[Typed('f')], Language::group_machine),
            control(Command::Change(Change::PreviousMachine), &[Shifted('f')], Language::do_previous_machine),
            control(SMOOTHING, &[Typed('c')], Language::do_smoothing),
            control(Command::Hitch, &[Typed('h')], Language::do_hitch),
            control(Command::Stall, &[Shifted('h')], Language::do_stall),
        ] },
        Group { name: Language::group_window, controls: &[
            control(Command::Mute, &[Typed('m')], Language::do_sound),
            control(Command::Language, &[Typed('i')], Language::do_language),
            control(Command::Fullscreen, &[Named(Code::F11)], Language::do_fullscreen),
            control(Command::Lesson, &[Typed('g')], Language::do_lesson),
            control(Command::NextView, &[Named(Code::Tab), Typed('v')], Language::do_next_view),
            control(Command::PreviousView, &[ShiftTab], Language::do_previous_view),
            control(Command::Help, &[Named(Code::F1)], Language::do_help),
            control(Command::Escape, &[Named(Code::Escape)], Language::do_escape),
        ] },
    ]
};

pub fn controls() -> impl Iterator<Item = &'static Control> {
    GROUPS.iter().flat_map(|group| group.controls)
}

impl Command {
    pub fn control(self) -> Option<&'static Control> {
        controls().find(|control| control.command == self)
    }
}

impl Key {
    pub fn command(self) -> Option<Command> {
        controls().find(|control| control.keys.contains(&self)).map(|control| control.command)
    }

    pub fn is_tab(self) -> bool {
        matches!(self, Self::Named(KeyCode::Tab) | Self::ShiftTab)
    }

    /// As it is printed on the key.
    pub fn cap(self, lang: Language) -> String {
        match self {
            Self::Typed(character) => character.to_uppercase().collect(),
            Self::Shifted(character) => format!("{}+{}", lang.shift_key(), character.to_uppercase()),
            Self::ShiftTab => format!("{}+Tab", lang.shift_key()),
            Self::Named(KeyCode::Space) => lang.space_key().into(),
            Self::Named(KeyCode::Escape) => "Esc".into(),
            Self::Named(KeyCode::Up) => "↑".into(),
            Self::Named(KeyCode::Down) => "↓".into(),
            Self::Named(KeyCode::Left) => "←".into(),
            Self::Named(KeyCode::Right) => "→".into(),
            Self::Named(code) => format!("{code:?}"),
        }
    }
}
