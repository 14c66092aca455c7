//! The `--log` file: one CSV row for each frame of the game's loop.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use super::platform;
use crate::game::game_loop::{Report, mode_name};
use crate::game::play::{Phase, Play};

const HEADER: &str = "real_s,frame_ms,mode,steps,game_s,state,length,elapsed_ms,dropped_ms,blend,machine,hz";

#[derive(Default)]
pub struct Log {
    file: Option<BufWriter<File>>,
    latest: Duration,
}

impl Log {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "{HEADER}")?;
        Ok(Self { file: Some(file), ..Self::default() })
    }

    pub fn write(&mut self, now: Duration, play: &Play, report: Report, paused: bool) {
        let Some(file) = &mut self.file else {
            return;
        };
        self.latest = self.latest.max(now.saturating_sub(report.age));
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        let timing = play.game_loop.timing();
        let state = match play.run.phase {
            _ if paused => "paused",
            Phase::Ready => "ready",
            Phase::Playing => "playing",
            Phase::Over => "over",
        };
        let written = writeln!(
            file,
            "{:.9},{:.6},{},{},{:.6},{state},{},{:.6},{:.6},{:.4},{},{}",
            self.latest.as_secs_f64(),
            ms(report.frame.measured),
            mode_name(timing.mode),
            report.steps,
            play.world().time.as_secs_f64(),
            play.world().snake.length(),
            ms(report.frame.elapsed),
            ms(report.frame.dropped),
            play.game_loop.stepper().blend(),
            timing.machine,
            timing.hz,
        );
        self.stop_unless(written);
    }

    pub fn flush(&mut self) {
        let flushed = self.file.as_mut().map_or(Ok(()), Write::flush);
        self.stop_unless(flushed);
    }

    fn stop_unless(&mut self, result: io::Result<()>) {
        if let Err(error) = result {
            platform::warn(&format!("the --log file is incomplete: {error}"));
            self.file = None;
        }
    }
}
