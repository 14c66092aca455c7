//! The game under its loops: the faults that other games shipped, each with its right outcome.

use culebrilla::Mode;

use super::Play;
use super::run::{Phase, Unranked};
use crate::driver::machine::Machine;
use crate::driver::tests::{at_60_hz, real};
use crate::driver::{Time, Timing};
use crate::screens::Screen;
use crate::tuning::{LOGIC_HZ, RESTART_LOCKOUT_MS};
use crate::ui::settings::{Pause, Settings};
use crate::ui::text::Language;
use crate::world::animated::AnimatedWorld;
use crate::world::rules::Rules;
use crate::world::tests::world;
use crate::world::{Event, Press};

pub fn settings(timing: Timing) -> Settings {
    Settings::new(timing, Language::English)
}

pub fn started_with(rules: Rules, seed: u64, timing: Timing) -> Play {
    let mut play = Play::new(rules, seed, &settings(timing));
    play.restart(&settings(timing));
    play
}

fn started(timing: Timing) -> Play {
    started_with(Rules::STANDARD, 1, timing)
}

/// Runs so many of the machine's frames, and returns the steps of each.
pub fn frames(play: &mut Play, count: usize) -> Vec<u64> {
    (0..count).for_each(|_| play.driver.run(Time::OneFrame, &mut play.run));
    play.run.frames.drain(..).map(|moment| moment.report.steps).collect()
}

fn shots(play: &Play) -> usize {
    play.run.events.iter().filter(|&&event| event == Event::Fired).count()
}

fn head_x(play: &Play) -> f32 {
    play.world().snake.ball_at(0, play.driver.stepper().blend()).0
}

#[test]
fn a_press_in_a_frame_with_no_step_is_not_lost() {
    let mut play = started(at_60_hz(Mode::Fixed, 144.0));
    play.run.press(Press::Fire);
    assert_eq!((frames(&mut play, 2), shots(&play)), (vec![0, 0], 0));
    assert_eq!((frames(&mut play, 1), shots(&play)), (vec![1], 1));
}

#[test]
fn a_press_in_a_frame_with_three_steps_is_not_doubled() {
    let mut play = started(at_60_hz(Mode::Fixed, 20.0));
    play.run.animated.world.rules.fire_cooldown_ms = 0;
    play.run.press(Press::Fire);
    assert_eq!((frames(&mut play, 1), shots(&play)), (vec![3], 1));
}

#[test]
fn the_rate_of_fire_does_not_depend_on_the_machine() {
    for fps in [30, 60, 144] {
        let rules = Rules { columns: 128, start_length: 100, bullet_speed_px_per_s: 3000, ..Rules::STANDARD };
        let mut play = started_with(rules, 1, at_60_hz(Mode::Fixed, fps as f64));
        play.run.press(Press::Hold);
        frames(&mut play, 10 * fps);
        assert_eq!(shots(&play), 50);
    }
}

#[test]
fn at_15_fps_the_fixed_step_hits_and_the_variable_step_skips_and_says_so() {
    let shoot = |mode| {
        let mut play = started(at_60_hz(mode, 15.0));
        play.run.animated = AnimatedWorld::new(world("dcba@.....S.........."));
        // The stone's near side is 137.5 px from the head's centre. Draw the head 2.5 px back.
        play.run.animated.world.snake.glide -= crate::world::snake::ONE_CELL / 10;
        play.run.press(Press::Fire);
        frames(&mut play, 3);
        play.run.events.into_iter().find(|event| matches!(event, Event::Hit(_) | Event::Skipped { .. }))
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
            play.run.animated = AnimatedWorld::new(world(&format!("dcba@{}S....", ".".repeat(*gap))));
            play.run.press(Press::Fire);
            frames(&mut play, 30);
            play.run.events.iter().any(|event| matches!(event, Event::Skipped { .. }))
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
    assert!(head_x(&play) > start_x + 5.0);
    play.restart(&settings(play.driver.timing()));
    // The driver's blend carries on from the old run. A step is an eighth of a cell.
    for _ in 0..4 {
        assert!((start_x..=start_x + 0.25).contains(&head_x(&play)));
        frames(&mut play, 1);
    }
}

#[test]
fn no_switch_resets_the_run_or_moves_it_back_or_more_than_a_step_ahead() {
    for (from, to) in Mode::ALL.into_iter().flat_map(|from| Mode::ALL.map(|to| (from, to))) {
        let mut play = started(at_60_hz(from, 144.0));
        frames(&mut play, 52);
        let mut x = head_x(&play);
        play.follow(&settings(at_60_hz(to, 144.0)));
        for _ in 0..10 {
            let moved = head_x(&play) - std::mem::replace(&mut x, head_x(&play));
            assert!((0.0..=0.13).contains(&moved), "{from:?} to {to:?} moved {moved} cells");
            frames(&mut play, 1);
        }
    }
}

#[test]
fn only_a_run_played_wholly_at_the_normal_fixed_step_counts() {
    let normal = settings(Timing::new(Mode::Fixed, Machine::Real));
    let reason_after = |change: fn(&mut Settings)| {
        let (mut play, mut changed) = (started(normal.timing), normal);
        change(&mut changed);
        play.follow(&changed);
        while play.world().steps == 0 {
            play.driver.run(real(20), &mut play.run);
        }
        play.follow(&normal);
        play.driver.run(real(20), &mut play.run);
        play.save();
        assert_eq!(play.to_save[0].score.is_some(), play.run.unranked.is_none());
        play.run.unranked
    };
    assert_eq!(reason_after(|s| s.timing = Timing::new(Mode::Interpolated, Machine::Uneven)), None);
    assert_eq!(reason_after(|s| s.timing.mode = Mode::Variable), Some(Unranked::NotFixed));
    assert_eq!(reason_after(|s| s.timing.hz = LOGIC_HZ + 1), Some(Unranked::OtherRate));
    assert_eq!(reason_after(|s| s.slow_motion = true), Some(Unranked::SlowMotion));
    assert_eq!(reason_after(|s| s.pause = Pause::Stepping), Some(Unranked::FrameStepping));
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
