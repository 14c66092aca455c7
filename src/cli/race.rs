//! `culebrilla race`

use std::io::Write;
use std::time::Duration;

use culebrilla::Mode;

use super::Failure;
use super::flags::RaceOptions;
use crate::driver::machine::Machine;
use crate::driver::{Timing, mode_name};
use crate::platform::warn;
use crate::screens::race::{
    flight::{Course, Flight},
    lane::Lane,
    scenes::five_machines,
};
use crate::tuning::{LOGIC_HZ, MAX_FRAME_MS};
use crate::ui::widgets::TRACK_PX;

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
    let lanes: Vec<Lane> = timings
        .iter()
        .map(|&timing| {
            Lane::new(
                timing,
                Flight::new(Course {
                    finish_px: if time.is_some() { f64::INFINITY } else { TRACK_PX },
                    ..Course::open(options.speed)
                }),
            )
            .run(time)
        })
        .collect();
    if lanes.iter().any(|lane| lane.entry.has_stalled) {
        warn(&format!("frames over {MAX_FRAME_MS} ms are stalls, so the guard dropped part of their time"));
    }
    let rows: Vec<Vec<String>> =
        [HEADER.map(String::from).into()].into_iter().chain(lanes.iter().map(row)).collect();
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

fn row(lane: &Lane) -> Vec<String> {
    let timing = lane.driver.timing();
    [vec![mode_name(timing.mode).into(), timing.machine.to_string()], lane.figures()].concat()
}
