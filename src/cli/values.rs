//! Reads the value of a flag. Every bad one is refused with what would have been right.

use std::fmt;

use culebrilla::Mode;

use crate::driver::machine::Machine;
use crate::driver::mode_name;
use crate::limits::{MAX_HZ, MAX_MACHINE_FPS, MAX_RUN, MAX_SPEED_PX_PER_S};
use crate::screens::loop_view::Panel;
use crate::screens::race::scenes::{SCENES, Scene};
use crate::screens::replay::Source;
use crate::ui::controls::{CURE, Command, NEXT_MACHINE, NEXT_MODE, NEXT_RATE, SMOOTHING, TOGGLE_STEP, View};
use crate::ui::text::Language;

pub const VIEWS: [(&str, View); 4] =
    [("play", View::Play), ("race", View::Race), ("loop", View::Loop), ("replay", View::Replay)];

pub const FIGURE_CONTROLS: [(&str, Command); 8] = [
    ("step", TOGGLE_STEP),
    ("loop", NEXT_MODE),
    ("machine", NEXT_MACHINE),
    ("rate", NEXT_RATE),
    ("smoothing", SMOOTHING),
    ("cure", CURE),
    ("hitch", Command::Hitch),
    ("frame", Command::StepFrame),
];

/// What a value should have been. A terminal gets it in English, and a page in its own language.
#[derive(Debug)]
pub enum Expected {
    OneOf(String),
    Whole(u64, u64),
    Number(f64, f64),
    Machine(&'static str),
}

impl Expected {
    pub fn remedy(&self, lang: Language) -> String {
        match self {
            Self::OneOf(names) => lang.use_one_of(names),
            Self::Whole(least, most) => lang.use_whole(least, most),
            Self::Number(least, most) => lang.use_number(least, most),
            Self::Machine(names) => lang.or_one_of(lang.use_number(1, MAX_MACHINE_FPS), names),
        }
    }
}

impl fmt::Display for Expected {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.remedy(Language::English))
    }
}

impl std::error::Error for Expected {}

#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub name: &'static str,
    pub per_second: i128,
}

pub fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, Expected> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    found.map(|&(_, choice)| choice).ok_or_else(|| Expected::OneOf(names.join(", ")))
}

fn whole(text: &str, least: u64, most: u64) -> Result<u64, Expected> {
    within(text, least..=most).ok_or(Expected::Whole(least, most))
}

fn decimal(text: &str, least: f64, most: f64) -> Result<f64, Expected> {
    within(text, least..=most).ok_or(Expected::Number(least, most))
}

fn within<T: std::str::FromStr + PartialOrd>(text: &str, range: std::ops::RangeInclusive<T>) -> Option<T> {
    text.trim().parse().ok().filter(|number| range.contains(number))
}

pub fn mode(text: &str) -> Result<Mode, Expected> {
    one_of(text, &Mode::ALL.map(|mode| (mode_name(mode), mode)))
}

pub fn simulated_machine(text: &str) -> Result<Machine, Expected> {
    one_of(text, &[("uneven", Machine::Uneven), ("noisy", Machine::Noisy)])
        .or_else(|_| decimal(text, 1.0, MAX_MACHINE_FPS.into()).map(Machine::Fps))
        .map_err(|_| Expected::Machine("uneven, noisy"))
}

pub fn machine(text: &str) -> Result<Machine, Expected> {
    one_of(text, &[("real", Machine::Real)])
        .or_else(|_| simulated_machine(text))
        .map_err(|_| Expected::Machine("real, uneven, noisy"))
}

pub fn view(text: &str) -> Result<View, Expected> {
    one_of(text, &VIEWS)
}

pub fn scene(text: &str) -> Result<&'static Scene, Expected> {
    one_of(text, &SCENES.iter().map(|&scene| (scene.name, scene)).collect::<Vec<_>>())
}

pub fn panel(text: &str) -> Result<Panel, Expected> {
    one_of(text, &Panel::ALL.map(|panel| (panel.name(), panel)))
}

pub fn saved_run(text: &str) -> Result<Source, Expected> {
    one_of(text, &[("last", Source::LastRun), ("record", Source::RecordRun)])
}

/// For the help, so that a new scene appears there by itself.
pub fn scene_help(purpose: &str) -> String {
    format!("{purpose}: {}", SCENES.iter().map(|scene| scene.name).collect::<Vec<_>>().join(", "))
}

pub fn figure_control(text: &str) -> Result<Command, Expected> {
    one_of(text, &FIGURE_CONTROLS)
}

pub fn unit(text: &str) -> Result<Unit, Expected> {
    let units = [("s", 1), ("ms", 1000), ("us", 1_000_000), ("ns", 1_000_000_000)];
    one_of(text, &units.map(|(name, per_second)| (name, Unit { name, per_second })))
}

pub fn speed(text: &str) -> Result<f64, Expected> {
    decimal(text, 0.001, MAX_SPEED_PX_PER_S.into())
}

pub fn seconds(text: &str) -> Result<f64, Expected> {
    decimal(text, 0.001, MAX_RUN.as_secs_f64())
}

pub fn hz(text: &str) -> Result<u32, Expected> {
    whole(text, 1, MAX_HZ.into()).map(|hz| hz as u32)
}

pub fn max_fps(text: &str) -> Result<u32, Expected> {
    whole(text, 1, MAX_MACHINE_FPS.into()).map(|fps| fps as u32)
}

pub fn seed(text: &str) -> Result<u64, Expected> {
    whole(text, 0, u64::MAX)
}

/// A region, as in `es-MX`, makes no difference.
pub fn language(text: &str) -> Result<Language, Expected> {
    one_of(text.split(['-', '_']).next().unwrap_or(text), &Language::ALL.map(|lang| (lang.code(), lang)))
}
