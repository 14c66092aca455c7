//! The `--log` file: one CSV row for each frame of the game's loop.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::time::Duration;

use culebrilla::Frame;

use crate::driver::machine::Machine;
use crate::driver::{Time, mode_name};
use crate::platform;
use crate::screens::play::run::{Moment, Phase};

const HEADER: &str = "real_s,frame_ms,mode,steps,game_s,state,length,elapsed_ms,dropped_ms,blend,machine,hz";

#[derive(Default)]
pub struct Log {
    file: Option<BufWriter<File>>,
    now: Duration,
    /// The last row's timestamp.
    stamp: Duration,
    /// A real stall, which goes on the row of the simulated frame that it fell in.
    stalled: Duration,
}

impl Log {
    pub fn create(path: &Path) -> io::Result<Self> {
        let mut file = BufWriter::new(File::create(path)?);
        writeln!(file, "{HEADER}")?;
        Ok(Self { file: Some(file), ..Self::default() })
    }

    /// Writes the machine's frames that ended in a real one, and then `idle` if the game was waiting.
    pub fn write(&mut self, real: Frame, moments: &[Moment], idle: Option<Moment>) {
        let Some(mut file) = self.file.take() else { return };
        self.now += real.measured;
        self.stalled += real.dropped;
        let mut rows = String::new();
        for moment in moments {
            let mut stalled = std::mem::take(&mut self.stalled);
            if moment.report.timing.machine == Machine::Real {
                (self.stamp, stalled) = (self.now, Duration::ZERO);
            } else {
                self.stamp = self.now.min(self.stamp + moment.report.real_length(Time::Real(real)) + stalled);
            }
            rows += &self.row(moment, stalled, idle.is_some());
        }
        if let Some(moment) = idle {
            (self.stamp, self.stalled) = (self.now, Duration::ZERO);
            rows += &self.row(&moment, Duration::ZERO, true);
        }
        match file.write_all(rows.as_bytes()).and_then(|()| file.flush()) {
            Ok(()) => self.file = Some(file),
            Err(error) => platform::warn(&format!("the --log file is incomplete: {error}")),
        }
    }

    fn row(&self, moment: &Moment, stalled: Duration, is_paused: bool) -> String {
        let (report, frame) = (moment.report, moment.report.frame);
        let ms = |time: Duration| time.as_secs_f64() * 1000.0;
        let state = match moment.phase {
            _ if is_paused => "paused",
            Phase::Ready => "ready",
            Phase::Playing => "playing",
            Phase::Over => "over",
        };
        format!(
            "{:.9},{:.6},{},{},{:.6},{state},{},{:.6},{:.6},{:.4},{},{}\n",
            self.stamp.as_secs_f64(),
            ms(frame.measured + stalled) * frame.speed(),
            mode_name(report.timing.mode),
            report.steps,
            moment.game_time.as_secs_f64(),
            moment.length,
            ms(frame.elapsed),
            ms(frame.dropped + stalled) * frame.speed(),
            report.blend,
            report.timing.machine,
            report.timing.hz,
        )
    }
}
