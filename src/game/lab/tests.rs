//! The lesson's eight claims, with its own numbers, and what the lab shows of them.

use std::time::Duration;

use culebrilla::{Frame, Mode, Stepper};

use super::loop_lab::LoopLab;
use super::race::{Course, Lane, Race, Scene, TRACK_PX};
use crate::game::game_loop::{Tick, Timing};
use crate::game::machine::Machine;
use crate::game::rules::millis;
use crate::game::tests::{at_60_hz, guard_allows};
use crate::game::world::board::Cell;
use crate::tuning::UNEVEN_FRAMES_MS;

const SECOND: Duration = Duration::from_secs(1);

fn thousandths(px: f64) -> f64 {
    (px * 1000.0).round() / 1000.0
}

/// For each frame, the steps that it ran and the pixels that it moved the drawn bullet.
fn frames(mode: Mode, speed_px_per_s: f64, lengths: &[Duration]) -> Vec<(u64, f64)> {
    let (mut stepper, mut bullet) = (Stepper::new(mode), Course::open(speed_px_per_s).bullet());
    let frame = |&length| {
        let before_px = bullet.drawn_px(stepper.blend());
        let steps = stepper.advance(Frame::exact(length), |dt| bullet.fly(dt));
        (steps, thousandths(bullet.drawn_px(stepper.blend()) - before_px))
    };
    lengths.iter().map(frame).collect()
}

fn px_after(timing: Timing, speed_px_per_s: f64, time: Duration) -> f64 {
    thousandths(Lane::run(timing, Course::open(speed_px_per_s), Some(time)).flight.bullet.current_px())
}

#[test]
fn claim_1_the_naive_loop_runs_at_the_machines_speed() {
    let px = [20.0, 50.0, 100.0, 1000.0].map(|fps| px_after(at_60_hz(Mode::Naive, fps), 60.0, SECOND));
    assert_eq!(px, [20.0, 50.0, 100.0, 1000.0]);
}

#[test]
fn claim_2_scaled_by_elapsed_time_every_machine_agrees() {
    assert_eq!(
        frames(Mode::Variable, 1.0, &[SECOND, SECOND * 10, SECOND / 10]),
        [(1, 1.0), (1, 10.0), (1, 0.1)]
    );
    assert_eq!(
        [50.0, 100.0, 1000.0].map(|fps| px_after(at_60_hz(Mode::Variable, fps), 1.0, SECOND)),
        [1.0; 3]
    );
}

#[test]
fn claim_3_positions_need_fractions_of_a_pixel() {
    let lane = Lane::run(at_60_hz(Mode::Variable, 1000.0), Course::open(1.0), Some(SECOND));
    assert_eq!((lane.flight.bullet.step_px(), lane.flight.bullet.current_px()), (0.001, 1.0));
}

#[test]
fn claim_4_a_fixed_step_runs_60_30_1_or_no_updates() {
    let steps = [SECOND, SECOND / 2, SECOND / 60, SECOND / 61]
        .map(|length| frames(Mode::Fixed, 60.0, &[length])[0].0);
    assert_eq!(steps, [60, 30, 1, 0]);
}

#[test]
fn claim_5_left_over_time_carries_into_the_next_frame() {
    let mut loop_lab = LoopLab::new(at_60_hz(Mode::Fixed, 144.0));
    (0..5).for_each(|_| loop_lab.advance(Tick::OneFrame));
    assert_eq!(loop_lab.history.iter().map(|report| report.steps).collect::<Vec<_>>(), [0, 0, 1, 0, 1]);
    assert_eq!((loop_lab.history[2].left.as_micros(), loop_lab.history[3].carried.as_micros()), (4166, 4166));
}

#[test]
fn claim_6_a_longer_frame_is_a_bigger_move_or_more_updates() {
    assert_eq!(frames(Mode::Variable, 60.0, &[millis(50), millis(200)]), [(1, 3.0), (1, 12.0)]);
    assert_eq!(frames(Mode::Fixed, 60.0, &[millis(50), millis(200)]), [(3, 3.0), (12, 12.0)]);
}

#[test]
fn claim_7_both_cope_with_uneven_frames() {
    for mode in [Mode::Variable, Mode::Fixed] {
        let moves = frames(mode, 60.0, &[5, 240, 17, 90, 148, 1, 249, 250].map(millis));
        assert_eq!(thousandths(moves.iter().map(|frame| frame.1).sum()), 60.0);
    }
}

#[test]
fn claim_8_fixed_logic_and_interpolated_drawing_combine() {
    let [fixed, smooth] =
        [Mode::Fixed, Mode::Interpolated].map(|mode| frames(mode, 60.0, &[millis(10); 100]));
    assert!(fixed.iter().zip(&smooth).all(|(fixed, smooth)| fixed.0 == smooth.0));
    assert!(fixed.iter().all(|frame| frame.1 == 0.0 || frame.1 == 1.0));
    assert!(smooth[2..].iter().all(|frame| frame.1 == 0.6));
}

#[test]
fn the_naive_race_takes_40_16_8_and_0_8_seconds() {
    let finish_ms = |fps| Lane::run(at_60_hz(Mode::Naive, fps), Course::open(60.0), None).time.as_millis();
    assert_eq!([20.0, 50.0, 100.0, 1000.0].map(finish_ms), [40_000, 16_000, 8000, 800]);
}

#[test]
fn the_uneven_machine_keeps_time() {
    let longest_ms = *UNEVEN_FRAMES_MS.iter().max().unwrap();
    let timing = Timing { mode: Mode::Variable, hz: 60, machine: Machine::Uneven, smooth: true };
    let lane = Lane::run(timing, Course::open(60.0), Some(SECOND * 10));
    assert_eq!(lane.dropped.is_zero(), guard_allows(longest_ms));
    assert_eq!(
        thousandths(lane.flight.bullet.current_px()),
        thousandths((lane.time - lane.dropped).as_secs_f64() * 60.0)
    );
}

#[test]
fn the_shot_depends_on_the_machine_only_with_a_variable_step() {
    let course = Course { stone: Some((Cell { x: 20, y: 0 }, 25)), ..Course::open(960.0) };
    let hits = |mode, hz| {
        [20.0, 50.0, 100.0, 1000.0].map(|fps| {
            let flight = Lane::run(Timing { hz, ..at_60_hz(mode, fps) }, course, None).flight;
            assert_ne!(flight.has_hit, flight.skipped.is_some());
            flight.has_hit
        })
    };
    assert_eq!(hits(Mode::Variable, 60), [!guard_allows(50), true, true, true]);
    assert_eq!(hits(Mode::Fixed, 60), [true; 4]);
    assert_eq!(hits(Mode::Fixed, 10), [false; 4]);
}

#[test]
fn the_race_repeats_with_no_streak() {
    let mut race = Race::new(Scene::Modes, at_60_hz(Mode::Fixed, 120.0));
    race.advance(Tick::OneFrame);
    while !race.time().is_zero() {
        race.advance(Tick::OneFrame);
    }
    assert!(race.lanes.iter().all(|lane| lane.flight.bullet.drawn_px(0.5) == 0.0));
}

#[test]
fn the_looping_bullet_is_never_drawn_between_the_ends() {
    let mut loop_lab = LoopLab::new(at_60_hz(Mode::Interpolated, 60.0));
    loop_lab.advance(Tick::OneFrame);
    let step_px = loop_lab.bullet.step_px();
    for _ in 0..(3.0 * TRACK_PX / step_px) as u32 {
        loop_lab.advance(Tick::OneFrame);
        assert!(loop_lab.bullet.step_px() == step_px && loop_lab.bullet.previous_px() < TRACK_PX);
    }
}
