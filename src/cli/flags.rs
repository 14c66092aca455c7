//! The command line. Every bad value is refused here, with its range.

use std::path::PathBuf;

use clap::{Args, Parser};
use culebrilla::Mode;

use crate::driver::machine::Machine;
use crate::driver::{MODES, Timing, mode_name};
use crate::limits::{MAX_HZ, MAX_MACHINE_FPS, MAX_RUN, MAX_SPEED_PX_PER_S};
use crate::screens::race::scenes::{SCENES, Scene};
use crate::tuning::{LOGIC_HZ, MAX_FPS, MAX_FRAME_MS, RACE_SPEED_PX_PER_S};
use crate::ui::controls::View;
use crate::ui::text::Language;

/// A snake game that shows how a game loop handles time. In the window, F1 lists the keys.
#[derive(Debug, Parser)]
#[command(version, allow_negative_numbers = true, args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// The view to open [default: play]
    #[arg(long, value_name = "play|race|loop|replay", value_parser = view)]
    pub view: Option<View>,
    /// Open this run in the Replay view
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Open the built-in demonstration in the Replay view, whatever runs are saved
    #[arg(long)]
    pub demo: bool,
    /// Let the autopilot play
    #[arg(long)]
    pub autopilot: bool,
    /// The scene that the race opens with
    #[arg(long, value_name = "machines|modes|shot", default_value = "machines", value_parser = scene)]
    pub scene: &'static Scene,
    /// The loop: naive, variable, fixed or interpolated
    #[arg(long, default_value = "interpolated", value_parser = mode)]
    pub mode: Mode,
    /// The machine to simulate: real, uneven, noisy, or its frames per second
    #[arg(long, value_name = "real|uneven|noisy|N", default_value = "real", value_parser = machine)]
    pub fps: Machine,
    /// Logic steps per second
    #[arg(long, value_name = "N", default_value_t = LOGIC_HZ, value_parser = hz)]
    pub hz: u32,
    /// Do not smooth frame times
    #[arg(long)]
    pub raw: bool,
    /// The seed of the first run; each later run adds 1 [default: random]
    #[arg(long, value_name = "N", value_parser = seed)]
    pub seed: Option<u64>,
    /// The language of the window [default: the system's]
    #[arg(long, value_name = "en|es", value_parser = language)]
    pub lang: Option<Language>,
    /// Where records and runs are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The cap on real frames per second
    #[arg(long, value_name = "N", default_value_t = MAX_FPS, value_parser = max_fps)]
    pub max_fps: u32,
    /// Write a CSV with one row for each frame of the game's loop
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

impl Options {
    pub fn timing(&self) -> Timing {
        Timing { hz: self.hz, smooth: !self.raw, ..Timing::new(self.mode, self.fps) }
    }
}

#[derive(Debug, clap::Subcommand)]
pub enum Subcommand {
    /// Race a bullet through the loops on simulated machines, with no window
    Race(RaceOptions),
    /// Run the frame clock on timestamps, and print STEPS SHOWN_SECONDS for each
    Pace(PaceOptions),
    /// Let the autopilot play one run, with no window
    Autoplay(AutoplayOptions),
    /// Play a saved run and verify it, or re-enact it with --mode or --fps
    Replay(ReplayOptions),
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct RaceOptions {
    /// The loops
    #[arg(long, value_name = "M,...", value_delimiter = ',', value_parser = mode)]
    #[arg(default_value = "naive,variable,fixed,interpolated")]
    pub mode: Vec<Mode>,
    /// The machines: uneven, noisy, or frames per second [default: the Race view's five]
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = simulated_machine)]
    pub fps: Vec<Machine>,
    /// The bullet's speed
    #[arg(long, value_name = "PX_PER_S", default_value_t = RACE_SPEED_PX_PER_S.into(), value_parser = speed)]
    pub speed: f64,
    /// Run for this long [default: until 800 px]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// Print CSV instead of a table
    #[arg(long)]
    pub csv: bool,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct PaceOptions {
    /// One timestamp a line, a log of this game, or any CSV with --column [default: standard input]
    pub file: Option<PathBuf>,
    /// Read this column of a CSV file
    #[arg(long, value_name = "NAME")]
    pub column: Option<String>,
    /// The unit of the numbers
    #[arg(long, value_name = "s|ms|us|ns", default_value = "s", value_parser = unit)]
    pub unit: Unit,
    /// The numbers are the lengths of frames, not their timestamps
    #[arg(long)]
    pub durations: bool,
    /// The loop: naive, variable, fixed or interpolated
    #[arg(long, value_name = "M", default_value = "interpolated", value_parser = mode)]
    pub mode: Mode,
    /// Logic steps per second
    #[arg(long, value_name = "N", default_value_t = LOGIC_HZ, value_parser = hz)]
    pub hz: u32,
    /// Do not smooth frame times
    #[arg(long)]
    pub raw: bool,
    /// The longest frame that is not a stall
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    #[arg(default_value_t = f64::from(MAX_FRAME_MS) / 1000.0)]
    pub max_frame: f64,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct AutoplayOptions {
    /// The run's seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = seed)]
    pub seed: u64,
    /// Stop after this much game time
    #[arg(long, value_name = "S", default_value_t = 3600.0, value_parser = seconds)]
    pub seconds: f64,
    /// The loop: naive, variable, fixed or interpolated
    #[arg(long, value_name = "M", default_value = "interpolated", value_parser = mode)]
    pub mode: Mode,
    /// The machine: uneven, noisy, or its frames per second
    #[arg(long, value_name = "N|uneven", default_value = "60", value_parser = simulated_machine)]
    pub fps: Machine,
    /// Save the run as a replay
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct ReplayOptions {
    /// The replay
    pub file: PathBuf,
    /// Re-enact its key presses through this loop [default with --fps: interpolated]
    #[arg(long, value_name = "M", value_parser = mode)]
    pub mode: Option<Mode>,
    /// Re-enact its key presses on this machine [default with --mode: 60]
    #[arg(long, value_name = "N|uneven", value_parser = simulated_machine)]
    pub fps: Option<Machine>,
}

#[derive(Clone, Copy, Debug)]
pub struct Unit {
    pub name: &'static str,
    pub per_second: i128,
}

fn unit(text: &str) -> Result<Unit, String> {
    let units = [("s", 1), ("ms", 1000), ("us", 1_000_000), ("ns", 1_000_000_000)];
    one_of(text, &units.map(|(name, per_second)| (name, Unit { name, per_second })))
}

fn one_of<T: Copy>(text: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
    found.map(|&(_, choice)| choice).ok_or_else(|| format!("use one of: {}", names.join(", ")))
}

fn whole(text: &str, least: u64, most: u64) -> Result<u64, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("use a whole number from {least} to {most}"))
}

fn decimal(text: &str, least: f64, most: f64) -> Result<f64, String> {
    let number = text.trim().parse().ok().filter(|number| (least..=most).contains(number));
    number.ok_or_else(|| format!("use a number from {least} to {most}"))
}

fn mode(text: &str) -> Result<Mode, String> {
    one_of(text, &MODES.map(|mode| (mode_name(mode), mode)))
}

fn simulated_machine(text: &str) -> Result<Machine, String> {
    one_of(text, &[("uneven", Machine::Uneven), ("noisy", Machine::Noisy)])
        .or_else(|_| decimal(text, 1.0, MAX_MACHINE_FPS.into()).map(Machine::Fps))
        .map_err(|range| format!("{range}, or uneven, or noisy"))
}

fn machine(text: &str) -> Result<Machine, String> {
    one_of(text, &[("real", Machine::Real)])
        .or_else(|_| simulated_machine(text))
        .map_err(|choices| format!("{choices}, or real"))
}

fn view(text: &str) -> Result<View, String> {
    one_of(
        text,
        &[("play", View::Play), ("race", View::Race), ("loop", View::Loop), ("replay", View::Replay)],
    )
}

fn scene(text: &str) -> Result<&'static Scene, String> {
    one_of(text, &SCENES.iter().map(|&scene| (scene.name, scene)).collect::<Vec<_>>())
}

fn speed(text: &str) -> Result<f64, String> {
    decimal(text, 0.001, MAX_SPEED_PX_PER_S.into())
}

fn seconds(text: &str) -> Result<f64, String> {
    decimal(text, 0.001, MAX_RUN.as_secs_f64())
}

fn hz(text: &str) -> Result<u32, String> {
    whole(text, 1, MAX_HZ.into()).map(|hz| hz as u32)
}

fn max_fps(text: &str) -> Result<u32, String> {
    whole(text, 1, MAX_MACHINE_FPS.into()).map(|fps| fps as u32)
}

fn seed(text: &str) -> Result<u64, String> {
    whole(text, 0, u64::MAX)
}

fn language(text: &str) -> Result<Language, String> {
    one_of(text, &[("en", Language::English), ("es", Language::Spanish)])
}
