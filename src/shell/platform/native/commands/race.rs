//! `culebrilla race`

use std::io::Write;
use std::time::Duration;

use culebrilla::Mode;

use super::Failure;
use crate::game::game_loop::{Timing, mode_name};
use crate::game::lab::race::{Course, Lane, TRACK_PX, five_machines};
use crate::game::machine::Machine;
use crate::shell::cli::RaceOptions;
use crate::shell::platform::warn;
use crate::tuning::{LOGIC_HZ, MAX_FRAME_MS};

/// A few seconds of work in a release build.
const MAX_FRAMES_AND_STEPS: f64 = 50e6;

const HEADER: [&str; 6] = ["mode", "fps", "frames", "steps", "real_s", "position_px"];

pub fn run(options: &RaceOptions, out: &mut impl Write) -> Result<(), Failure> {
    let machines = if options.fps.is_empty() { five_machines() } else { options.fps.clone() };
    let timings: Vec<Timing> = options
        .mode
        .iter()
        .flat_map(|&mode| machines.iter().map(move |&machine| Timing::new(mode, machine)))
        .collect();
    let work: f64 = timings.iter().map(|&timing| work(timing, options)).sum();
    if work > MAX_FRAMES_AND_STEPS {
        return Err(Failure::BadInput(format!(
            "this race needs about {work:.0} frames and steps, and the limit is {MAX_FRAMES_AND_STEPS}: \
             use a higher --speed, fewer --seconds or a lower --fps"
        )));
    }

    let time = options.seconds.map(Duration::from_secs_f64);
    let lanes: Vec<Lane> =
        timings.iter().map(|&timing| Lane::run(timing, Course::open(options.speed), time)).collect();
    if lanes.iter().any(|lane| !lane.dropped.is_zero()) {
        warn(&format!("frames over {MAX_FRAME_MS} ms are stalls, so the guard dropped part of their time"));
    }
    let rows: Vec<[String; 6]> =
        [HEADER.map(String::from)].into_iter().chain(lanes.iter().map(row)).collect();
    for row in &rows {
        let aligned = |column: usize| {
            let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
            if column == 0 { format!("{:width$}", row[0]) } else { format!("  {:>width$}", row[column]) }
        };
        writeln!(
            out,
            "{}",
            if options.csv { row.join(",") } else { (0..HEADER.len()).map(aligned).collect() }
        )?;
    }
    Ok(())
}

/// Roughly how many frames and steps a lane will take.
fn work(timing: Timing, options: &RaceOptions) -> f64 {
    let (hz, fps) = (f64::from(LOGIC_HZ), if let Machine::Fps(fps) = timing.machine { fps } else { 60.0 });
    let game_s = TRACK_PX / options.speed;
    let real_s = if timing.mode == Mode::Naive { game_s * hz / fps } else { game_s };
    options.seconds.unwrap_or(real_s) * fps.max(hz)
}

fn row(lane: &Lane) -> [String; 6] {
    let timing = lane.game_loop.timing();
    [
        mode_name(timing.mode).into(),
        timing.machine.to_string(),
        lane.frames.to_string(),
        lane.flight.steps.to_string(),
        format!("{:.3}", lane.time.as_secs_f64()),
        format!("{:.3}", lane.flight.bullet.current_px()),
    ]
}
