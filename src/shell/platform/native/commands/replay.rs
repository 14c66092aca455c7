//! `culebrilla autoplay` and `culebrilla replay`

use std::io::Write;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use super::super::{complain, store};
use super::Failure;
use crate::game::game_loop::Timing;
use crate::game::machine::Machine;
use crate::game::replay::departure::Script;
use crate::game::replay::playback::{self, Mismatch};
use crate::game::replay::reenactment::Reenactment;
use crate::game::replay::{self, Recording, format};
use crate::game::rules::Rules;
use crate::game::text::Language;
use crate::shell::cli::{AutoplayOptions, ReplayOptions};

pub fn autoplay(options: &AutoplayOptions, out: &mut impl Write) -> Result<(), Failure> {
    let (timing, time) = (Timing::new(options.mode, options.fps), Duration::from_secs_f64(options.seconds));
    let (world, recording) = replay::autoplay(Rules::TUNED, options.seed, timing, time);
    if let Some(path) = &options.save {
        // Renaming over a link or a device, such as /dev/stdout, would replace it.
        let is_special = path.symlink_metadata().is_ok_and(|found| !found.is_file());
        let text = recording.to_string();
        let saved =
            if is_special { std::fs::write(path, text) } else { store::write_atomically(path, &text) };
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
            complain("departure", &departure.sentence(Language::English.text()));
        }
        return Ok(writeln!(out, "{}", playback::summary(&actor.arena.world))?);
    }

    let (world, mismatch) = playback::play(&recording, |_| {});
    writeln!(out, "{}", playback::summary(&world))?;
    let Some(Mismatch { step, segment }) = mismatch else {
        return Ok(());
    };
    let line = segment.and_then(|index| format::line_of_segment(&text, index));
    let place = line.map_or("where it ends".into(), |line| format!("line {line}"));
    Err(Failure::Differs(format!(
        "{}: the run differs from its checksums at step {step} ({place})",
        options.file.display()
    )))
}

pub fn open(path: &Path) -> Result<(String, Recording), String> {
    let text = store::read_text(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let recording = format::parse(&text).map_err(|error| format!("{}: {error}", path.display()))?;
    Ok((text, recording))
}
