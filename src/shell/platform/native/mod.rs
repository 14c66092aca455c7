//! The desktop: a command line, files and threads.

mod commands;
mod startup;
mod store;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;

pub use startup::has_audio_failed;
pub use startup::window_opened;
pub use std::thread::sleep;
pub use store::Store;

use crate::game::rules::Rules;
use crate::shell::app::App;
use crate::shell::cli::Options;
use crate::shell::command::Command;
use crate::shell::log::Log;
use crate::shell::window;
use commands::Failure;

const MAX_ASSET_BYTES: u64 = 16 << 20;

pub fn main() -> ExitCode {
    let options = Options::parse();
    let result = match &options.subcommand {
        Some(subcommand) => commands::run(subcommand),
        None => play(&options).map_err(Failure::BadInput),
    };
    let (code, cause) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (1, format!("cannot write the output: {error}")),
        Err(Failure::Differs(cause)) => (1, cause),
        Err(Failure::BadInput(cause)) => (2, cause),
    };
    complain("error", &cause);
    ExitCode::from(code)
}

fn play(options: &Options) -> Result<(), String> {
    let given_run = options.replay.as_deref().map(commands::replay::open).transpose()?.map(|(_, run)| run);
    let log = match &options.log {
        Some(path) => Log::create(path).map_err(|error| format!("--log {}: {error}", path.display()))?,
        None => Log::default(),
    };
    let app = App::new(options, Rules::TUNED, Store::new(options.data_dir.clone()), log, given_run);
    startup::explain_failures();
    window::open(app, options.max_fps);
    Ok(())
}

pub fn page_commands() -> Vec<Command> {
    Vec::new()
}

pub fn warn(message: &str) {
    complain("warning", message);
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
fn complain(kind: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Monotonic. macroquad's `get_time` follows the wall clock, which can be set back.
pub struct Stopwatch(Instant);

impl Stopwatch {
    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn now(&self) -> Duration {
        self.0.elapsed()
    }
}

pub fn locale() -> String {
    sys_locale::get_locale().unwrap_or_default()
}

/// Small, so that a person can type it again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}

/// A file from `assets/`, beside the binary or else in the working folder, with its path.
pub fn read_asset(name: &str) -> Option<(String, io::Result<Vec<u8>>)> {
    let beside_binary = std::env::current_exe().ok().and_then(|exe| exe.parent().map(Path::to_owned));
    let folders = beside_binary.into_iter().chain([PathBuf::new()]);
    let path = folders.map(|folder| folder.join("assets").join(name)).find(|path| path.exists())?;
    Some((path.display().to_string(), store::read_at_most(&path, MAX_ASSET_BYTES)))
}
