//! The browser: query parameters for flags, `localStorage` for files.

mod page;

use std::error::Error;
use std::io;
use std::process::ExitCode;
use std::time::Duration;

use clap::Parser;

use crate::game::lines::quoted;
use crate::game::replay::{Recording, format, playback};
use crate::game::rules::Rules;
use crate::game::settings::Change;
use crate::shell::app::App;
use crate::shell::cli::Options;
use crate::shell::command::Command;
use crate::shell::log::Log;
use crate::shell::window;

pub fn main() -> ExitCode {
    std::panic::set_hook(Box::new(|panic| warn(&panic.to_string())));
    let options = options();
    let given_run = options.replay.as_ref().and_then(|_| given_run());
    window::open(App::new(&options, Rules::TUNED, Store, Log::default(), given_run), options.max_fps);
    ExitCode::SUCCESS
}

/// A bad parameter is named on the page, and the rest of the link still works.
fn options() -> Options {
    let query = page::call(&["query"]).unwrap_or_default();
    let mut arguments = vec!["culebrilla".to_owned()];
    for (name, value) in query.split('\0').filter_map(|pair| pair.split_once('=')) {
        let flag = match (name, value) {
            ("raw" | "autopilot", "0" | "false") => continue,
            ("raw" | "autopilot", "" | "1" | "true") => format!("--{name}"),
            _ => format!("--{name}={value}"),
        };
        let cause = match Options::try_parse_from(arguments.iter().chain([&flag])) {
            Ok(options) if options.log.is_some() || options.data_dir.is_some() => {
                "a browser has no files".into()
            }
            Ok(_) => {
                arguments.push(flag);
                continue;
            }
            Err(error) => error.source().map_or_else(|| error.kind().to_string(), ToString::to_string),
        };
        warn(&format!("{}: {cause}", quoted(&format!("{name}={value}"))));
    }
    Options::parse_from(arguments)
}

/// The page has fetched the file, or has said why not.
fn given_run() -> Option<Recording> {
    let text = page::call(&["replay"])?;
    let recording = format::parse(&text).map_err(|error| warn(&format!("replay: {error}"))).ok()?;
    page::call(&["inform", &playback::summary(&playback::play(&recording, |_| {}).0)]);
    Some(recording)
}

pub fn page_commands() -> Vec<Command> {
    let command = |name| match name {
        "view" => Some(Command::NextView),
        "mode" => Some(Command::Change(Change::NextMode)),
        "machine" => Some(Command::Change(Change::NextMachine)),
        "rate" => Some(Command::Change(Change::NextRate)),
        "pause" => Some(Command::Pause),
        "close" => Some(Command::Close),
        _ => None,
    };
    page::call(&["commands"]).unwrap_or_default().split(' ').filter_map(command).collect()
}

pub fn warn(message: &str) {
    page::call(&["warn", message]);
}

pub struct Stopwatch(f64);

impl Stopwatch {
    pub fn start() -> Self {
        Self(page::now_ms())
    }

    pub fn now(&self) -> Duration {
        Duration::from_secs_f64((page::now_ms() - self.0).max(0.0) / 1000.0)
    }
}

/// A page cannot sleep, so it lets the display's refreshes pass instead.
pub fn sleep(time: Duration) {
    page::wait_ms(time.as_secs_f64() * 1000.0);
}

pub fn locale() -> String {
    page::call(&["language"]).unwrap_or_default()
}

pub fn random_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1000.0) as u64 % 1_000_000_000
}

pub fn read_asset(_name: &str) -> Option<(String, io::Result<Vec<u8>>)> {
    None
}

pub fn window_opened() {}

pub fn has_audio_failed() -> bool {
    false
}

pub struct Store;

impl Store {
    pub fn place(&self, name: &str) -> String {
        format!("localStorage culebrilla/{name}")
    }

    /// Storage that is refused reads as empty, and says so when written.
    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        Ok(page::call(&["load", name]))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        page::call(&["save", name, text])
            .map_or(Ok(()), |refusal| Err(format!("{}: {refusal}", self.place(name))))
    }

    /// Only the tab in front plays, and each write is atomic, so there is nothing to lock.
    pub fn lock(&self) -> Result<impl Sized + use<>, String> {
        Ok(())
    }
}
