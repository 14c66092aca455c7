//! Everything before the first frame: the flags or the link, and then a subcommand or the window.

use std::process::ExitCode;

use clap::Parser;

use super::log::Log;
use super::{App, Window};
use crate::cli::flags::Options;
use crate::cli::link::Link;
use crate::cli::{self, Failure};
use crate::platform::{self, IS_BROWSER, Store};
use crate::replay::Recording;
use crate::tuning::MAX_FPS;
use crate::world::rules::Rules;

pub fn start(game_loop: impl AsyncFnOnce(App, Window) + 'static) -> ExitCode {
    let app = if IS_BROWSER {
        from_link()
    } else {
        let options = Options::parse();
        if let Some(subcommand) = &options.subcommand {
            return cli::exit_code(cli::run(subcommand));
        }
        match from_flags(options) {
            Ok(app) => app,
            Err(cause) => return cli::exit_code(Err(Failure::BadInput(cause))),
        }
    };
    // A browser paces its own frames.
    let max_fps = app.options.max_fps.or((!IS_BROWSER).then_some(MAX_FPS));
    Window::open(max_fps, async |window| game_loop(app, window).await);
    ExitCode::SUCCESS
}

fn from_flags(options: Options) -> Result<App, String> {
    let given_run = given_run(&options)?;
    let log = match &options.log {
        Some(path) => Log::create(path).map_err(|error| format!("--log {}: {error}", path.display()))?,
        None => Log::default(),
    };
    let store = Store::new(options.data_dir.clone());
    Ok(App::new(options, Rules::TUNED, store, log, given_run, platform::warn))
}

/// A page has nowhere to exit to, so it says what is wrong and goes on with the rest.
fn from_link() -> App {
    let link = Link::read(&platform::link_parameters());
    let given_run = given_run(&link.options);
    let run = given_run.clone().unwrap_or_default();
    let app = App::new(link.options, Rules::TUNED, Store::new(None), Log::default(), run, platform::warn);
    for name in &link.unknown {
        platform::warn(&format!("the link's parameter '{name}' is not one of ours"));
    }
    for mistake in &link.mistakes {
        app.alert(|lang| mistake.sentence(lang));
    }
    if let Err(cause) = given_run {
        app.alert(|lang| lang.bad_replay(&cause));
    }
    app
}

fn given_run(options: &Options) -> Result<Option<Recording>, String> {
    Ok(options.replay.as_deref().map(cli::replay::open).transpose()?.map(|(_, recording)| recording))
}
