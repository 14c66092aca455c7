//! `culebrilla pace`: the library's clock and loop, on timestamps from a file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{FrameClock, Mode, Stepper};

use super::Failure;
use super::flags::PaceOptions;
use super::timestamps::Timestamps;

pub fn run(options: &PaceOptions, out: &mut impl Write) -> Result<(), Failure> {
    let (name, input): (String, Box<dyn Read>) = match &options.file {
        Some(path) if path.as_os_str() != "-" => {
            let name = path.display().to_string();
            let file = File::open(path).map_err(|error| format!("{name}: {error}"))?;
            (name, Box::new(file))
        }
        _ => ("standard input".into(), Box::new(io::stdin())),
    };
    let mut clock = FrameClock::new();
    clock.set_smoothing(!options.raw);
    clock.set_max_frame(Duration::from_secs_f64(options.max_frame));
    let mut stepper = Stepper::new(options.mode);
    stepper.set_rate(NonZeroU32::new(options.hz).unwrap_or(NonZeroU32::MIN));

    let mut timestamps = Timestamps::new(crate::platform::decoded(input));
    let (mut total_steps, mut total_time) = (0, Duration::ZERO);
    while let Some(now) = timestamps.next().map_err(|error| format!("{name}: {error}"))? {
        let steps = stepper.advance(clock.tick(now), |dt| total_time += dt);
        total_steps += i128::from(steps);
        let shown_ns = if options.mode == Mode::Variable {
            total_time.as_nanos() as i128
        } else {
            // (steps - 1 + blend) / hz, in integers so that a year keeps its nine decimals.
            let billionths = (total_steps - 1) * 1_000_000_000 + (stepper.blend() * 1e9).round() as i128;
            (billionths.max(0) + i128::from(options.hz / 2)) / i128::from(options.hz)
        };
        writeln!(out, "{steps} {}.{:09}", shown_ns / 1_000_000_000, shown_ns % 1_000_000_000)?;
        if timestamps.may_wait() {
            out.flush()?;
        }
    }
    Ok(())
}
