//! Everything before the first frame: the flags, and then a subcommand or the window.

use std::process::ExitCode;

use clap::Parser;

use super::log::Log;
use super::{App, Window};
use crate::cli::flags::Options;
use crate::cli::{self, Failure};
use crate::platform::{self, IS_BROWSER, Store};
use crate::replay::Recording;
use crate::world::rules::Rules;

pub fn start(game_loop: impl AsyncFnOnce(App, Window) + 'static) -> ExitCode {
    let options = if IS_BROWSER {
        cli::link::options(&platform::link_parameters(), platform::warn)
    } else {
        Options::parse()
    };
    cli::exit_code(match &options.subcommand {
        Some(subcommand) if !IS_BROWSER => cli::run(subcommand),
        _ => app(&options)
            .map(|app| Window::open(options.max_fps, async |window| game_loop(app, window).await))
            .map_err(Failure::BadInput),
    })
}

fn app(options: &Options) -> Result<App, String> {
    let given_run = given_run(options)?;
    let log = match &options.log {
        Some(path) => Log::create(path).map_err(|error| format!("--log {}: {error}", path.display()))?,
        None => Log::default(),
    };
    Ok(App::new(options, Rules::TUNED, Store::new(options.data_dir.clone()), log, given_run))
}

fn given_run(options: &Options) -> Result<Option<Recording>, String> {
    let Some(path) = &options.replay else { return Ok(None) };
    match cli::replay::open(path) {
        Ok((_, recording)) => Ok(Some(recording)),
        // The rest of a link still works.
        Err(cause) if IS_BROWSER => {
            platform::warn(&cause);
            Ok(None)
        }
        Err(cause) => Err(cause),
    }
}
