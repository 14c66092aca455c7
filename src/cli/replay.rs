//! `culebrilla autoplay` and `culebrilla replay`

use std::io::Write;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use super::Failure;
use super::flags::{AutoplayOptions, ReplayOptions};
use crate::driver::Timing;
use crate::driver::machine::Machine;
use crate::platform;
use crate::replay::departure::Script;
use crate::replay::playback::{self, Mismatch};
use crate::replay::reenactment::Reenactment;
use crate::replay::{self, Recording};
use crate::saves::replay_file;
use crate::ui::text::Language;
use crate::world::rules::Rules;

pub fn autoplay(options: &AutoplayOptions, out: &mut impl Write) -> Result<(), Failure> {
    let (timing, time) = (Timing::new(options.mode, options.fps), Duration::from_secs_f64(options.seconds));
    let (world, recording) = replay::autoplay(Rules::TUNED, options.seed, timing, time);
    if let Some(path) = &options.save {
        let saved = platform::replace_file(path, &recording.to_string());
        saved.map_err(|error| format!("--save {}: {error}", path.display()))?;
    }
    Ok(writeln!(out, "{}", playback::summary(&world))?)
}

pub fn replay(options: &ReplayOptions, out: &mut impl Write) -> Result<(), Failure> {
    let (text, recording) = open(&options.file)?;
    if options.mode.is_some() || options.fps.is_some() {
        let timing = Timing::new(
            options.mode.unwrap_or(Mode::Interpolated),
            options.fps.unwrap_or(Machine::Fps(60.0)),
        );
        let actor = Reenactment::run(Rc::new(Script::new(recording)), timing);
        if let Some(departure) = actor.watcher.departure {
            platform::report("departure", &Language::English.departure(departure));
        }
        return Ok(writeln!(out, "{}", playback::summary(&actor.arena.world))?);
    }

    let (world, mismatch) = playback::play(&recording, |_| {});
    writeln!(out, "{}", playback::summary(&world))?;
    let Some(Mismatch { step, segment }) = mismatch else {
        return Ok(());
    };
    let line = segment.and_then(|index| replay_file::line_of_segment(&text, index));
    let place = line.map_or("where it ends".into(), |line| format!("line {line}"));
    Err(Failure::Differs(format!(
        "{}: the run differs from its checksums at step {step} ({place})",
        options.file.display()
    )))
}

pub fn open(path: &Path) -> Result<(String, Recording), String> {
    let text = platform::read_text(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let recording = replay_file::parse(&text).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok((text, recording))
}
