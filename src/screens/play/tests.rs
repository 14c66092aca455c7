//! The game under its loops: the faults that other games shipped, each with its right outcome.

use std::time::Duration;

use culebrilla::{Frame, Mode};

use super::Play;
use super::run::{Phase, Run, Unranked};
use super::tour::Prompt;
use crate::driver::machine::Machine;
use crate::driver::tests::{at_60_hz, real};
use crate::driver::{Time, Timing};
use crate::replay::Recording;
use crate::saves::{SavedRun, Standing};
use crate::screens::Screen;
use crate::screens::messages::Request;
use crate::tuning::{LOGIC_HZ, RESTART_LOCKOUT_MS};
use crate::ui::settings::{Pause, Settings};
use crate::ui::sound::Effect;
use crate::world::rules::Rules;
use crate::world::tests::world;
use crate::world::{Event, Press, World};

/// What the tests of other rooms may see.
impl Play {
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn world(&self) -> &World {
        self.run.world()
    }

    pub fn world_mut(&mut self) -> &mut World {
        self.run.world_mut()
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    pub fn tip(&self) -> Option<Prompt> {
        self.tour_prompt()
    }

    pub fn press(&mut self, press: Press) {
        self.run.press(press);
    }

    pub fn recording(mut self) -> Recording {
        self.save();
        self.runs_to_save().pop().unwrap().recording
    }

    fn runs_to_save(&mut self) -> Vec<SavedRun> {
        let run = |request| if let Request::Save(run) = request { Some(*run) } else { None };
        self.take_requests().into_iter().filter_map(run).collect()
    }
}

pub fn started_with(rules: Rules, seed: u64, timing: Timing) -> Play {
    let mut play = Play::new(rules, seed, Settings::new(timing), false, false);
    play.restart();
    play
}

fn started(timing: Timing) -> Play {
    started_with(Rules::STANDARD, 1, timing)
}

/// Runs so many of the machine's frames, and returns the steps of each.
pub fn frames(play: &mut Play, count: usize) -> Vec<u64> {
    (0..count).for_each(|_| play.driver.run(Time::OneFrame, &mut play.run));
    play.after_steps(Frame::exact(Duration::ZERO));
    play.take_frames().into_iter().map(|moment| moment.report.steps).collect()
}

fn shots(play: &Play) -> usize {
    let is_shot = |request: &&Request| matches!(request, Request::Sound(sound) if Some(*sound) == Effect::of(Event::Fired));
    play.requests.iter().filter(is_shot).count()
}

/// What became of one shot from this picture.
fn shoot(play: &mut Play, picture: World) -> Option<Event> {
    *play.run.world_mut() = picture;
    play.run.press(Press::Fire);
    (0..30).for_each(|_| play.driver.run(Time::OneFrame, &mut play.run));
    play.run.take_news().0.into_iter().find(|event| matches!(event, Event::Hit(_) | Event::Skipped { .. }))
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
    play.run.world_mut().rules.fire_cooldown_ms = 0;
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
    let shot = |mode| {
        let mut picture = world("dcba@.....S..........");
        // The stone's near side is 137.5 px from the head's centre. Draw the head 2.5 px back.
        picture.snake.glide -= crate::world::snake::ONE_CELL / 10;
        shoot(&mut started(at_60_hz(mode, 15.0)), picture)
    };
    assert!(matches!(shot(Mode::Fixed), Some(Event::Hit(_))));
    assert!(
        matches!(shot(Mode::Variable), Some(Event::Skipped { bullet, .. }) if bullet.step_px().round() == 64.0)
    );
}

#[test]
fn at_20_fps_about_half_of_variable_shots_skip_and_no_fixed_one_does() {
    let skips = |mode| {
        let skipped = |gap: &usize| {
            let picture = world(&format!("dcba@{}S....", ".".repeat(*gap)));
            matches!(shoot(&mut started(at_60_hz(mode, 20.0)), picture), Some(Event::Skipped { .. }))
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
    play.restart();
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
        play.set_settings(Settings::new(at_60_hz(to, 144.0)));
        for _ in 0..10 {
            let moved = head_x(&play) - std::mem::replace(&mut x, head_x(&play));
            assert!((0.0..=0.13).contains(&moved), "{from:?} to {to:?} moved {moved} cells");
            frames(&mut play, 1);
        }
    }
}

#[test]
fn only_a_run_played_wholly_at_the_normal_fixed_step_counts() {
    let normal = Settings::new(Timing::new(Mode::Fixed, Machine::Real));
    let reason_after = |change: fn(&mut Settings)| {
        let (mut play, mut changed) = (started(normal.timing), normal);
        change(&mut changed);
        play.set_settings(changed);
        while play.world().steps == 0 {
            play.driver.run(real(20), &mut play.run);
        }
        play.set_settings(normal);
        play.driver.run(real(20), &mut play.run);
        play.save();
        assert_eq!(play.runs_to_save()[0].score.is_some(), play.run.unranked().is_none());
        play.run.unranked()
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
    while play.run.phase() == Phase::Playing {
        frames(&mut play, 1);
    }
    let mut waited_ms = 0;
    while !play.can_start() {
        // Real time, however slowly the game's is passing.
        play.after_steps(Frame::exact(Duration::from_millis(1)));
        waited_ms += 1;
    }
    assert_eq!(waited_ms, RESTART_LOCKOUT_MS);
}

#[test]
fn the_queue_of_presses_is_bounded_and_always_has_room_for_a_release() {
    let mut play = started(at_60_hz(Mode::Fixed, 60.0));
    for press in [Press::Hold, Press::Hold, Press::Fire].repeat(50) {
        play.run.press(press);
    }
    assert_eq!(play.run.waiting_presses(), [Press::Hold, Press::Fire].repeat(16));
    play.run.press(Press::Release);
    assert_eq!(play.run.waiting_presses()[32..], [Press::Release]);
}

#[test]
fn the_shot_that_spends_the_last_ball_is_told_for_a_second() {
    let rules = Rules { columns: 128, fire_cooldown_ms: 0, ..Rules::STANDARD };
    let mut play = started_with(rules, 1, at_60_hz(Mode::Fixed, 60.0));
    for is_the_last in [false, true] {
        play.run.press(Press::Fire);
        frames(&mut play, 1);
        assert_eq!(play.run.has_just_fired_dry(), is_the_last);
    }
    frames(&mut play, 59);
    assert!(play.run.has_just_fired_dry());
    frames(&mut play, 1);
    assert!(!play.run.has_just_fired_dry());
}

#[test]
fn a_crash_into_a_stone_that_was_skipped_is_blamed_on_that_shot() {
    for (fires, step_px) in [(true, Some(64.0)), (false, None)] {
        let mut play = started(at_60_hz(Mode::Variable, 15.0));
        *play.run.world_mut() = world("dcba@.....S..........");
        play.run.world_mut().snake.glide -= crate::world::snake::ONE_CELL / 10;
        if fires {
            play.run.press(Press::Fire);
        }
        frames(&mut play, 30);
        assert_eq!(play.run.phase(), Phase::Over);
        assert_eq!(play.run.fatal_skip().map(|bullet| bullet.step_px().round()), step_px);
    }
}
