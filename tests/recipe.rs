//! The cures in the lesson's recipe that need no window and that `examples/after.rs` has no need of.

use std::cell::Cell;
use std::num::NonZeroU32;
use std::panic::catch_unwind;
use std::time::Duration;

use culebrilla::{
    Blended, Frame, FrameClock, Mode, Presses, Stepper, assert_same_on_every_machine,
    assert_same_on_every_machine_for,
};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::KeyCode;

const MACHINES_FPS: [u32; 3] = [20, 60, 144];

/// One second's frames, each with the time at which it ends.
fn second_at(fps: u32) -> impl Iterator<Item = (Frame, Duration)> {
    let end = move |frame| Duration::from_secs(1) * frame / fps;
    (1..=fps).map(move |frame| (Frame::exact(end(frame) - end(frame - 1)), end(frame)))
}

#[test]
fn a_save_that_the_update_lists_reaches_main_once() {
    #[derive(Default)]
    struct Game {
        score: u32,
    }
    enum Output {
        Save(u32),
    }
    fn update(game: &mut Game, outputs: &mut Vec<Output>) {
        game.score += 1;
        if game.score.is_multiple_of(30) {
            outputs.push(Output::Save(game.score));
        }
    }
    for fps in MACHINES_FPS {
        let mut game = Game::default();
        let mut stepper = Stepper::new(Mode::Fixed);
        let mut outputs = Vec::new();
        let mut saved = Vec::new();
        for (frame, _) in second_at(fps) {
            stepper.advance(frame, |_| update(&mut game, &mut outputs));
            for output in outputs.drain(..) {
                let Output::Save(score) = output;
                saved.push(score);
            }
        }
        assert_eq!(saved, [30, 60]);
    }
}

#[test]
fn a_click_that_is_queued_with_its_place_lands_there_in_a_fast_sweep() {
    for fps in MACHINES_FPS {
        let mut stepper = Stepper::new(Mode::Fixed);
        let mut clicks = Presses::default();
        let mut made: Vec<Vec2> = Vec::new();
        let mut landed = Vec::new();
        for (frame, now) in second_at(fps) {
            let pointer = vec2(900.0 * now.as_secs_f32(), 0.0);
            clicks.push(pointer);
            made.push(pointer);
            stepper.advance(frame, |_| landed.extend(clicks.take()));
        }
        assert_eq!(landed, made);
    }
}

#[test]
fn the_mouse_moves_600_px_on_every_machine_if_a_step_takes_the_sum() {
    let totals_px = MACHINES_FPS.map(|fps| {
        let mut stepper = Stepper::new(Mode::Fixed);
        let mut moves = Presses::default();
        let mut total = Vec2::ZERO;
        for (frame, _) in second_at(fps) {
            let delta = vec2(600.0 * frame.elapsed.as_secs_f32(), 0.0);
            moves.push(delta);
            stepper.advance(frame, |_| total += moves.take().iter().sum::<Vec2>());
        }
        total.x.round()
    });
    assert_eq!(totals_px, [600.0; 3]);
}

#[test]
fn a_pause_key_that_the_frame_reads_also_ends_the_pause() {
    for fps in MACHINES_FPS {
        let mut clock = FrameClock::new();
        let mut stepper = Stepper::new(Mode::Fixed);
        let mut is_paused = false;
        let mut steps_in_each_second = [0; 3];
        for (second, steps) in (0..).zip(&mut steps_in_each_second) {
            for (index, (_, now)) in second_at(fps).enumerate() {
                let is_p_pressed = index == 0 && second > 0;
                is_paused ^= is_p_pressed;
                clock.set_speed(if is_paused { 0.0 } else { 1.0 });
                *steps += stepper.advance(clock.tick(Duration::from_secs(second) + now), |_| {});
            }
        }
        assert!(matches!(steps_in_each_second, [56..=60, 0, 56..=60]), "{fps}: {steps_in_each_second:?}");
    }
}

#[test]
fn a_queued_restart_key_restarts_every_time() {
    #[derive(Debug, Default)]
    struct Game {
        rounds: u32,
        is_over: bool,
    }
    let new_game = Game::default;
    let restarts = &Cell::new(0);
    let mut stepper = Stepper::new(Mode::Fixed);
    let mut queue = Presses::default();
    let new_play = || {
        restarts.set(0);
        new_game()
    };
    assert_same_on_every_machine(new_play, move |game, frame, tester| {
        if tester.begins_beat() && game.is_over {
            queue.push(KeyCode::Enter);
        }
        stepper.advance(frame, |_| {
            let presses = queue.take();
            if game.is_over && presses.contains(&KeyCode::Enter) {
                *game = new_game();
                restarts.set(restarts.get() + 1);
            }
            game.rounds += 1;
            game.is_over = game.rounds >= 60;
        });
    });
    assert_eq!(restarts.get(), 299);
}

#[derive(Clone, Copy, PartialEq)]
enum Camera {
    EveryFrame,
    InTheStep,
    AfterTheInterpolatedPlayer,
    InTheStepWithOnlyThePlayerBlended,
    InTheStepWithBothBlended,
}

/// The frames of a second at 144 FPS in which a player who runs to the right goes left on the screen.
fn frames_backwards(camera: Camera) -> usize {
    let mut stepper = Stepper::new(Mode::Interpolated);
    let mut player = Blended::new(0.0_f32);
    let mut stepped_x = Blended::new(0.0_f32);
    let mut framed_x = 0.0;
    let mut on_screen = Vec::new();
    for (frame, _) in second_at(144).chain(second_at(144)) {
        stepper.advance(frame, |_| {
            player.step_to(player.current + 5.0);
            stepped_x.step_to(stepped_x.current + (player.current - stepped_x.current) * 0.1);
        });
        let blended = player.at(stepper.blend() as f32);
        let mut follow = |target: f32| {
            framed_x += (target - framed_x) * (1.0 - 0.9_f32.powf(60.0 * frame.elapsed.as_secs_f32()));
            framed_x
        };
        on_screen.push(match camera {
            Camera::EveryFrame => player.current - follow(player.current),
            Camera::InTheStep => player.current - stepped_x.current,
            Camera::AfterTheInterpolatedPlayer => blended - follow(blended),
            Camera::InTheStepWithOnlyThePlayerBlended => blended - stepped_x.current,
            Camera::InTheStepWithBothBlended => blended - stepped_x.at(stepper.blend() as f32),
        });
    }
    on_screen[143..].windows(2).filter(|pair| pair[1] < pair[0] - 0.01).count()
}

#[test]
fn a_camera_shakes_the_player_unless_both_move_at_the_same_moments() {
    let cameras = [Camera::EveryFrame, Camera::InTheStep, Camera::AfterTheInterpolatedPlayer];
    assert_eq!(cameras.map(frames_backwards), [84, 0, 0]);
    let cameras = [Camera::InTheStepWithOnlyThePlayerBlended, Camera::InTheStepWithBothBlended];
    assert_eq!(cameras.map(frames_backwards), [60, 0]);
}

#[test]
fn a_rate_or_a_speed_fails_the_check_only_if_it_changes_in_mid_game() {
    for is_the_rate in [true, false] {
        let complaint = |meals_after: fn(u32) -> u32| {
            let mut stepper = Stepper::new(Mode::Fixed);
            let run_frame = move |steps: &mut u32, mut frame: Frame, _: &_| {
                let meals = meals_after(*steps);
                if is_the_rate {
                    stepper.set_rate(NonZeroU32::new(10 + meals).unwrap());
                } else if meals % 2 == 1 {
                    frame = Frame::exact(frame.elapsed / 4);
                }
                stepper.advance(frame, |_| *steps += 1);
            };
            catch_unwind(move || assert_same_on_every_machine(u32::default, run_frame)).err()
        };
        assert!(complaint(|_| 5).is_none());
        let said = complaint(|steps| (steps / 25).min(20)).unwrap();
        // Every such report lists it, among the usual causes.
        assert!(said.downcast::<String>().unwrap().contains("changes its rate or its speed"));
    }
}

/// Of 100 taps of 60 ms at 144 FPS, those that some step sees.
fn taps_seen(hz: u32, is_queued: bool) -> u32 {
    let mut stepper = Stepper::new(Mode::Fixed);
    stepper.set_rate(NonZeroU32::new(hz).unwrap());
    let mut queue = Presses::default();
    let mut seen = 0;
    for tap in 0..100 {
        let down = Duration::from_millis(tap * 7)..Duration::from_millis(tap * 7 + 60);
        let mut was_down = false;
        let mut is_seen = false;
        for (frame, now) in second_at(144) {
            let is_down = down.contains(&now);
            if is_queued && is_down && !was_down {
                queue.push(KeyCode::Right);
            }
            was_down = is_down;
            stepper.advance(frame, |_| {
                let presses = queue.take();
                is_seen |= is_down || presses.contains(&KeyCode::Right);
            });
        }
        seen += u32::from(is_seen);
    }
    seen
}

#[test]
fn a_tap_of_a_held_key_is_lost_only_under_30_hz_and_only_if_it_is_not_queued() {
    assert!(taps_seen(10, false) < 70);
    for hz in 5..=120 {
        assert_eq!(taps_seen(hz, hz < 30), 100, "{hz} Hz");
    }
}

#[test]
fn a_later_level_and_other_input_reach_a_fault_that_the_usual_play_does_not() {
    #[derive(Debug, Default)]
    struct Game {
        level: u32,
        jumps: usize,
        boss_x: u32,
    }
    let start_level = |level| Game { level, ..Game::default() };
    let check = |level: u32| {
        let mut stepper = Stepper::new(Mode::Fixed);
        let mut presses = Presses::default();
        let key = KeyCode::Space;
        assert_same_on_every_machine_for(
            Duration::from_secs(60),
            || start_level(level),
            move |game, frame, tester| {
                if tester.presses((key, level), 0.1) {
                    presses.push(key);
                }
                stepper.advance(frame, |_| game.jumps += presses.take().len());
                game.boss_x += u32::from(game.level == 3);
            },
        )
    };
    assert_ne!(check(1).jumps, check(2).jumps);
    assert!(catch_unwind(|| check(3)).is_err());
}

/// Step 6, on a game whose shots and blocks are born and removed, and that ends and starts again.
mod interpolated {
    use super::*;

    struct Game {
        steps: u32,
        shots: Vec<Blended<Vec2>>,
        blocks: Vec<Blended<Vec2>>,
        is_over: bool,
    }

    /// Each block and each shot has a column of its own, so a picture shows which one it is.
    fn new_game() -> Game {
        let blocks = (0..8).map(|column| Blended::new(vec2(100.0 * column as f32, 100.0))).collect();
        Game { steps: 0, shots: Vec::new(), blocks, is_over: false }
    }

    fn update(game: &mut Game) {
        for thing in game.shots.iter_mut().chain(&mut game.blocks) {
            thing.begin_step();
        }
        game.steps += 1;
        if game.is_over {
            if game.steps == 240 {
                *game = new_game();
            }
            return;
        }
        if game.steps % 20 == 1 {
            let ship = vec2(5.0 * (game.steps - 1) as f32, 560.0);
            game.shots.push(Blended::new(ship));
        }
        for shot in &mut game.shots {
            shot.current.y -= 8.0;
        }
        for block in &mut game.blocks {
            block.current.y += 0.2;
        }
        game.shots.retain(|shot| {
            let hit = game.blocks.iter().position(|block| block.current.distance(shot.current) < 25.0);
            hit.map(|index| game.blocks.remove(index)).is_none()
        });
        game.is_over = game.blocks.len() == 3;
    }

    #[test]
    fn each_thing_is_drawn_between_its_own_two_places_and_rests_at_the_end() {
        for fps in [20, 60, 75, 144, 240] {
            let mut game = new_game();
            let mut stepper = Stepper::new(Mode::Interpolated);
            let mut frames_after_the_end = 0;
            for (frame, _) in (0..9).flat_map(|_| second_at(fps)) {
                stepper.advance(frame, |_| update(&mut game));
                // The picture is a step behind, and nothing moves after step 132, in which the game ends.
                let moves = (game.steps as f32 - 1.0 + stepper.blend() as f32).clamp(0.0, 132.0);
                for block in &game.blocks {
                    let drawn = block.at(stepper.blend() as f32);
                    assert!(
                        drawn.distance(vec2(block.current.x, 100.0 + 0.2 * moves)) < 0.01,
                        "{fps}: {drawn}"
                    );
                }
                for shot in &game.shots {
                    let drawn = shot.at(stepper.blend() as f32);
                    let born_after_steps = shot.current.x / 5.0;
                    let expected = vec2(shot.current.x, 560.0 - 8.0 * (moves - born_after_steps));
                    assert!(drawn.distance(expected) < 0.01, "{fps}: {drawn}");
                }
                frames_after_the_end += u32::from(game.is_over && !game.shots.is_empty());
            }
            assert!(frames_after_the_end > 3 * fps && game.steps == 60);
        }
    }
}
