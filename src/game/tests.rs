//! The game under its loops: the faults that other games shipped, each with its right outcome.

use std::time::Duration;

use culebrilla::{Frame, Mode};
use proptest::prelude::*;

use super::arena::Arena;
use super::game_loop::{GameLoop, MODES, Report, Tick, Timing};
use super::machine::Machine;
use super::play::{Phase, Play, Unranked};
use super::rules::{Rules, millis};
use super::world::tests::{any_press, seeded, world};
use super::world::{Event, Press, World};
use crate::tuning::{LOGIC_HZ, MAX_FRAME_MS, RESTART_LOCKOUT_MS, SLOW_MOTION_FACTOR};

pub fn at_60_hz(mode: Mode, fps: f64) -> Timing {
    Timing { mode, hz: 60, machine: Machine::Fps(fps), smooth: true }
}

/// Some tests need frames this long to pass the guard, which `tuning.rs` can lower.
pub fn guard_allows(frame_ms: u32) -> bool {
    MAX_FRAME_MS >= frame_ms
}

fn started(timing: Timing) -> Play {
    let mut play = Play::new(Rules::STANDARD, 1, timing);
    play.start();
    play
}

fn advance(play: &mut Play, tick: Tick) -> Vec<Report> {
    let mut reports = Vec::new();
    play.advance(tick, |_, report| reports.push(report));
    reports
}

fn frames(play: &mut Play, count: usize) -> Vec<u64> {
    (0..count).map(|_| advance(play, Tick::OneFrame)[0].steps).collect()
}

fn real(ms: u32) -> Tick {
    Tick::Real(Frame::exact(millis(ms)))
}

fn shots(play: &Play) -> usize {
    play.events.iter().filter(|&&event| event == Event::Fired).count()
}

fn head_x(play: &Play) -> f32 {
    play.world().snake.ball_at(0, play.game_loop.stepper().blend()).0
}

#[test]
fn a_press_in_a_frame_with_no_step_is_not_lost() {
    let mut play = started(at_60_hz(Mode::Fixed, 144.0));
    play.press(Press::Fire);
    assert_eq!((frames(&mut play, 2), shots(&play)), (vec![0, 0], 0));
    assert_eq!((frames(&mut play, 1), shots(&play)), (vec![1], 1));
}

#[test]
fn a_press_in_a_frame_with_three_steps_is_not_doubled() {
    let mut play = started(at_60_hz(Mode::Fixed, 20.0));
    play.run.arena.world.rules.fire_cooldown_ms = 0;
    play.press(Press::Fire);
    assert_eq!((frames(&mut play, 1), shots(&play)), (vec![3], 1));
}

#[test]
fn the_rate_of_fire_does_not_depend_on_the_machine() {
    for fps in [30, 60, 144] {
        let rules = Rules { columns: 128, start_length: 100, bullet_speed_px_per_s: 3000, ..Rules::STANDARD };
        let mut play = Play::new(rules, 1, at_60_hz(Mode::Fixed, fps as f64));
        play.start();
        play.press(Press::Hold);
        frames(&mut play, 10 * fps);
        assert_eq!(shots(&play), 50);
    }
}

#[test]
fn at_15_fps_the_fixed_step_hits_and_the_variable_step_skips_and_says_so() {
    let shoot = |mode| {
        let mut play = started(at_60_hz(mode, 15.0));
        play.run.arena = Arena::new(world("dcba@.....S.........."));
        // The stone's near side is 137.5 px from the head's centre. Draw the head 2.5 px back.
        play.run.arena.world.snake.glide -= super::world::snake::ONE_CELL / 10;
        play.press(Press::Fire);
        frames(&mut play, 3);
        play.events.into_iter().find(|event| matches!(event, Event::Hit(_) | Event::Skipped { .. }))
    };
    assert!(matches!(shoot(Mode::Fixed), Some(Event::Hit(_))));
    assert!(
        matches!(shoot(Mode::Variable), Some(Event::Skipped { bullet, .. }) if bullet.step_px().round() == 64.0)
    );
}

#[test]
fn at_20_fps_about_half_of_variable_shots_skip_and_no_fixed_one_does() {
    let skips = |mode| {
        let skipped = |gap: &usize| {
            let mut play = started(at_60_hz(mode, 20.0));
            play.run.arena = Arena::new(world(&format!("dcba@{}S....", ".".repeat(*gap))));
            play.press(Press::Fire);
            frames(&mut play, 30);
            play.events.iter().any(|event| matches!(event, Event::Skipped { .. }))
        };
        (2..50).filter(skipped).count()
    };
    assert_eq!((skips(Mode::Fixed), skips(Mode::Variable)), (0, 23));
}

#[test]
fn a_restart_is_not_smoothed_into_a_streak() {
    let mut play = started(at_60_hz(Mode::Interpolated, 120.0));
    let start_x = head_x(&play);
    frames(&mut play, 101);
    play.start();
    assert_eq!(play.world().snake.ball_at(0, 0.5).0, start_x);
}

#[test]
fn no_switch_resets_the_run_or_moves_it_back_or_more_than_a_step_ahead() {
    for (from, to) in MODES.into_iter().flat_map(|from| MODES.map(|to| (from, to))) {
        let mut play = started(at_60_hz(from, 144.0));
        frames(&mut play, 52);
        let mut x = head_x(&play);
        play.game_loop.set_timing(at_60_hz(to, 144.0));
        for _ in 0..10 {
            let moved = head_x(&play) - std::mem::replace(&mut x, head_x(&play));
            assert!((0.0..=0.13).contains(&moved), "{from:?} to {to:?} moved {moved} cells");
            frames(&mut play, 1);
        }
    }
}

#[test]
fn a_slow_machine_shows_fewer_pictures() {
    let mut play = started(at_60_hz(Mode::Interpolated, 20.0));
    let pictures: Vec<usize> = (0..10).map(|_| advance(&mut play, real(10)).len()).collect();
    assert_eq!(pictures, [0, 0, 0, 0, 1, 0, 0, 0, 0, 1]);
}

#[test]
fn a_hitch_is_one_frame_of_exactly_its_length_on_any_machine() {
    for machine in [Machine::Real, Machine::Fps(144.0), Machine::Uneven, Machine::Noisy] {
        let mut play = started(Timing { mode: Mode::Fixed, hz: 60, machine, smooth: true });
        play.game_loop.inject(millis(200));
        let reports: Vec<Report> = (0..30).flat_map(|_| advance(&mut play, real(7))).collect();
        assert_eq!(reports[0].frame.measured, millis(200));
        assert_eq!(reports[0].steps, if guard_allows(200) { 12 } else { 1 });
    }
}

#[test]
fn smoothing_gives_the_noisy_machine_one_step_a_frame() {
    let uneven_frames = |smooth| {
        let mut play = started(Timing { mode: Mode::Interpolated, hz: 60, machine: Machine::Noisy, smooth });
        frames(&mut play, 3600)[600..].iter().filter(|&&steps| steps != 1).count()
    };
    assert!(uneven_frames(true) <= 1);
    assert_eq!(uneven_frames(false) > 300, crate::tuning::NOISE_MS > 0);
}

#[test]
fn slow_motion_slows_every_loop_alike() {
    for mode in MODES {
        let mut play = started(Timing { mode, hz: 50, machine: Machine::Real, smooth: true });
        let frame = Frame::exact(millis(20));
        (0..=50 * SLOW_MOTION_FACTOR).for_each(|_| play.advance(Tick::SlowMotion(frame), |_, _| {}));
        assert!((1.0..1.02).contains(&play.world().time.as_secs_f64()), "{mode:?}");
    }
}

#[test]
fn only_a_run_played_wholly_at_the_normal_fixed_step_counts() {
    let normal = Timing::new(Mode::Fixed, Machine::Real);
    let reason_after = |timing, tick| {
        let mut play = started(normal);
        play.game_loop.set_timing(timing);
        while play.world().steps == 0 {
            advance(&mut play, tick);
        }
        play.game_loop.set_timing(normal);
        advance(&mut play, real(20));
        play.finish();
        assert_eq!(play.finished[0].score.is_some(), play.run.unranked.is_none());
        play.run.unranked
    };
    assert_eq!(reason_after(Timing::new(Mode::Interpolated, Machine::Uneven), real(20)), None);
    assert_eq!(reason_after(Timing { mode: Mode::Variable, ..normal }, real(20)), Some(Unranked::NotFixed));
    assert_eq!(reason_after(Timing { hz: LOGIC_HZ + 1, ..normal }, real(20)), Some(Unranked::OtherRate));
    assert_eq!(reason_after(normal, Tick::SlowMotion(Frame::exact(millis(20)))), Some(Unranked::SlowMotion));
    assert_eq!(reason_after(normal, Tick::OneFrame), Some(Unranked::FrameStepping));
}

#[test]
fn space_is_locked_out_just_after_a_crash() {
    let mut play = started(at_60_hz(Mode::Fixed, 1000.0));
    while play.run.phase == Phase::Playing {
        frames(&mut play, 1);
    }
    let mut waited_ms = 0;
    while !play.can_start() {
        frames(&mut play, 1);
        waited_ms += 1;
    }
    assert_eq!(waited_ms, RESTART_LOCKOUT_MS);
}

pub fn any_machine() -> impl Strategy<Value = Machine> {
    prop_oneof![Just(Machine::Real), Just(Machine::Uneven), (1.0..2000.0).prop_map(Machine::Fps)]
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_fixed_step_gives_the_same_world_on_every_machine(
        seed: u64,
        machine in any_machine(),
        presses in prop::collection::vec(prop::option::weighted(0.1, any_press()), 400),
    ) {
        let play_out = |mode, machine| {
            let mut game_loop = GameLoop::new(Timing { mode, hz: 60, machine, smooth: true });
            let (mut world, mut script) = (World::new(Rules::STANDARD, seed), presses.iter());
            while script.len() > 0 {
                game_loop.feed(Tick::OneFrame);
                game_loop.run_frame(|dt| {
                    if let Some(press) = script.next() {
                        world.step(dt, press.as_slice());
                    }
                });
            }
            format!("{world:?}")
        };
        prop_assert_eq!(play_out(Mode::Interpolated, machine), play_out(Mode::Fixed, Machine::Fps(60.0)));
    }

    #[test]
    fn time_is_conserved_across_switches_and_hitches(
        script in prop::collection::vec((1..4_usize, any_machine(), prop::option::weighted(0.1, 1..600_u32), 1..=20_u32), 1..200),
    ) {
        let mut game_loop = GameLoop::new(at_60_hz(Mode::Fixed, 60.0));
        let (mut framed, mut dropped) = (Duration::ZERO, Duration::ZERO);
        for (mode, machine, hitch_ms, real_ms) in script {
            game_loop.set_timing(Timing { mode: MODES[mode], hz: 50, machine, smooth: true });
            hitch_ms.into_iter().for_each(|ms| game_loop.inject(millis(ms)));
            game_loop.feed(real(real_ms));
            while let Some(report) = game_loop.run_frame(|_| {}) {
                framed += report.frame.measured;
                dropped += report.frame.dropped;
                prop_assert_eq!(framed + report.age, game_loop.real_time);
                prop_assert_eq!(game_loop.game_time + report.left + dropped, framed);
            }
        }
    }
}
