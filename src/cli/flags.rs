//! The command line's flags. A page's link sets the same ones.

use std::path::PathBuf;

use clap::{Args, Parser};
use culebrilla::Mode;

use super::values::*;
use crate::driver::Timing;
use crate::driver::machine::Machine;
use crate::screens::loop_view::Panel;
use crate::screens::race::scenes::Scene;
use crate::screens::replay::Source;
use crate::tuning::{LOGIC_HZ, MAX_FPS, MAX_FRAME_MS, RACE_SPEED_PX_PER_S};
use crate::ui::controls::{Command, View};
use crate::ui::settings::{Pause, Settings};
use crate::ui::text::Language;

/// A snake game that shows how a game loop handles time. In the window, F1 lists the keys.
#[derive(Clone, Debug, Parser)]
#[command(version, allow_negative_numbers = true, args_conflicts_with_subcommands = true)]
pub struct Options {
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
    /// The view to open. The timing flags apply to it alone [default: play, or the one that another flag is for]
    #[arg(long, value_name = "play|race|loop|replay", value_parser = view)]
    pub view: Option<View>,
    /// Open this run in the Replay view
    #[arg(long, value_name = "FILE")]
    pub replay: Option<PathBuf>,
    /// Open the built-in demonstration in the Replay view, whatever runs are saved
    #[arg(long)]
    pub demo: bool,
    /// Open this saved run in the Replay view
    #[arg(long, value_name = "last|record", value_parser = saved_run)]
    pub run: Option<Source>,
    /// Show the recording itself in the Replay view, and not the four loops
    #[arg(long)]
    pub recording: bool,
    /// Let the autopilot play
    #[arg(long)]
    pub autopilot: bool,
    #[arg(long, value_parser = scene, help = scene_help("The scene that the race opens with"))]
    pub scene: Option<&'static Scene>,
    /// The panel that the Loop view opens with
    #[arg(long, value_name = "overview|code|frames", value_parser = panel)]
    pub panel: Option<Panel>,
    /// Run the right code in the race's scenes, and not the first attempt
    #[arg(long)]
    pub cure: bool,
    /// Show the view alone, with only these controls: step, loop, machine, rate, smoothing, cure, hitch, frame
    #[arg(long, value_name = "CONTROL,...", value_delimiter = ',', value_parser = figure_control)]
    pub figure: Vec<Command>,
    /// The loop: naive, variable, fixed or interpolated
    #[arg(long, default_value = "interpolated", value_parser = mode)]
    pub mode: Mode,
    /// The machine to simulate: real, uneven, noisy, or its frames per second
    #[arg(long, value_name = "real|uneven|noisy|N", default_value = "real", value_parser = machine)]
    pub fps: Machine,
    #[arg(long, value_name = "N", value_parser = hz)]
    #[arg(help = format!("Logic steps per second [default: {LOGIC_HZ}, or in the Replay view the run's own]"))]
    pub hz: Option<u32>,
    /// Do not smooth frame times
    #[arg(long)]
    pub raw: bool,
    /// Begin in slow motion
    #[arg(long)]
    pub slow: bool,
    /// Begin paused
    #[arg(long)]
    pub paused: bool,
    /// Begin with the sound off, this time only
    #[arg(long)]
    pub mute: bool,
    /// Begin with the list of keys open
    #[arg(long)]
    pub keys: bool,
    /// The seed of the first run; each later run adds 1 [default: random]
    #[arg(long, value_name = "N", value_parser = seed)]
    pub seed: Option<u64>,
    /// The language of the window [default: the last one chosen, or the system's]
    #[arg(long, value_name = "en|es", value_parser = language)]
    pub lang: Option<Language>,
    /// Where records and runs are kept [default: the platform's data folder]
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = max_fps, help = format!("The cap on real frames per second [default: {MAX_FPS}]"))]
    pub max_fps: Option<u32>,
    /// Write a CSV with one row for each frame of the game's loop
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
}

impl Options {
    pub fn first_view(&self) -> View {
        if let Some(view) = self.view {
            view
        } else if self.replay.is_some() || self.demo || self.run.is_some() || self.recording {
            View::Replay
        } else if self.scene.is_some() {
            View::Race
        } else if self.panel.is_some() {
            View::Loop
        } else {
            View::Play
        }
    }

    /// The run that the Replay view is asked for, whether or not it can be opened.
    pub fn first_run(&self) -> Option<Source> {
        if self.demo {
            Some(Source::Demo)
        } else if self.run.is_none() && self.replay.is_some() {
            Some(Source::File)
        } else {
            self.run
        }
    }

    /// Those of the first view.
    pub fn settings(&self) -> Settings {
        let hz = self.hz.unwrap_or(LOGIC_HZ);
        let mut settings =
            Settings::new(Timing { hz, smooth: !self.raw, ..Timing::new(self.mode, self.fps) });
        settings.is_cured = self.cure;
        settings.slow_motion = self.slow;
        settings.pause = if self.paused { Pause::Paused } else { Pause::Running };
        let is_about_the_step = self.first_view() == View::Race || !self.figure.is_empty();
        if is_about_the_step { settings.with_a_plain_fixed_step() } else { settings }
    }
}

#[derive(Clone, Debug, clap::Subcommand)]
pub enum Subcommand {
    /// Run a scene of the race through the loops on simulated machines, with no window
    Race(RaceOptions),
    /// Run the frame clock on timestamps, and print STEPS SHOWN_SECONDS for each
    Pace(PaceOptions),
    /// Let the autopilot play one run, with no window
    Autoplay(AutoplayOptions),
    /// Play a saved run and verify it, or re-enact it with --mode or --fps
    Replay(ReplayOptions),
}

#[derive(Clone, Debug, Args)]
#[command(allow_negative_numbers = true)]
pub struct RaceOptions {
    #[arg(long, default_value = "machines", value_parser = scene, help = scene_help("The scene"))]
    pub scene: &'static Scene,
    /// Run the right code, and not the first attempt
    #[arg(long)]
    pub cure: bool,
    /// The loops
    #[arg(long, value_name = "M,...", value_delimiter = ',', value_parser = mode)]
    #[arg(default_value = "naive,variable,fixed,interpolated")]
    pub mode: Vec<Mode>,
    /// The machines: uneven, noisy, or frames per second [default: the Race view's five]
    #[arg(long, value_name = "N,...", value_delimiter = ',', value_parser = simulated_machine)]
    pub fps: Vec<Machine>,
    #[arg(long, value_name = "PX_PER_S", value_parser = speed, help = format!("The bullet's speed [default: {RACE_SPEED_PX_PER_S}]"))]
    pub speed: Option<f64>,
    /// Run for this long [default: until 800 px]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<f64>,
    /// Print CSV instead of a table
    #[arg(long)]
    pub csv: bool,
}

#[derive(Clone, Debug, Args)]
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

#[derive(Clone, Debug, Args)]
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

#[derive(Clone, Debug, Args)]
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
