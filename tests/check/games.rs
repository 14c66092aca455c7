//! Three unlike games pass when they are right, and each fault that is planted in one is named.

use std::cell::Cell;
use std::collections::BTreeMap;
use std::num::NonZeroU32;

use culebrilla::{Blended, Mode, Presses, Stepper, assert_same_on_every_machine};
use macroquad::math::{Vec2, vec2};
use macroquad::rand;

use crate::{complaint, step_named};

// ---- A shooter on the library: a mouse, held keys, random numbers, a death and a restart ----

#[derive(Clone, Copy, Debug, PartialEq)]
enum Fault {
    None,
    VariableStep,
    FrameClock,
    UnqueuedClick,
    QueueEmptiedEachFrame,
    MovementForEveryStep,
    TightBudget,
    CameraInTheState,
    RandomNumberEachFrame,
    // These show only after the first death.
    UnqueuedRestart,
    GameOverTimerCountsFrames,
    RestartReadsARealClock,
}

#[derive(Debug, Default)]
struct Shooter {
    time_s: f64,
    turret: Turret,
    rocks: Vec<Vec2>,
    camera_x: f32,
    score: u32,
    /// `Some` once the player has died.
    steps_over: Option<u32>,
    random: u64,
}

#[derive(Debug, Default)]
struct Turret {
    x: f32,
    aim: f32,
    shots: u32,
}

/// The first rock lands 40 s into a game, so nothing about dying shows in a short check.
const LIFE_STEPS: f32 = 2400.0;

impl Shooter {
    fn update(&mut self, clicks: &[f32], moved: f32, is_right_held: bool) {
        self.turret.x += if is_right_held { 1.0 } else { -1.0 };
        self.turret.aim += moved;
        for &x in clicks {
            self.turret.shots += 1;
            let before = self.rocks.len();
            self.rocks.retain(|rock| (rock.x - x).abs() > 8.0);
            self.score += (before - self.rocks.len()) as u32;
        }
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        if self.random >> 58 == 0 {
            self.rocks.push(vec2((self.random >> 32) as f32 % 800.0, 0.0));
        }
        for rock in &mut self.rocks {
            rock.y += 1.0;
        }
        if self.rocks.iter().any(|rock| rock.y > LIFE_STEPS) {
            self.steps_over = Some(0);
        }
    }
}

fn check_shooter(fault: Fault, deaths: &Cell<u32>) -> Shooter {
    let mut stepper = Stepper::new(if fault == Fault::VariableStep { Mode::Variable } else { Mode::Fixed });
    stepper.set_budget(NonZeroU32::new(if fault == Fault::TightBudget { 2 } else { 5 }));
    let mut clicks = Presses::default();
    let mut movements = Presses::default();
    let mut restarts = Presses::default();
    // Like a real clock, it never gives the same reading twice.
    let clock = &Cell::new(0);
    assert_same_on_every_machine(Shooter::default, move |game, frame, tester| {
        let click = tester.presses("click", 0.6).then(|| tester.number("x", 0.0..800.0));
        let moved = if tester.begins_beat() { tester.number("dx", -9.0..9.0) } else { 0.0 };
        let wants_restart = tester.presses("enter", 0.2);
        if let Some(x) = click {
            clicks.push(x);
        }
        if wants_restart {
            restarts.push(());
        }
        movements.push(moved);
        match fault {
            Fault::FrameClock => game.time_s += frame.elapsed.as_secs_f64(),
            Fault::CameraInTheState => game.camera_x += (game.turret.x - game.camera_x) * 0.1,
            Fault::RandomNumberEachFrame => game.random = game.random.rotate_left(1),
            Fault::GameOverTimerCountsFrames => game.steps_over = game.steps_over.map(|steps| steps + 1),
            _ => {}
        }
        stepper.advance(frame, |dt| {
            let mut clicks = clicks.take();
            let mut movement = movements.take().iter().sum();
            let mut restart = !restarts.take().is_empty();
            match fault {
                Fault::UnqueuedClick => clicks = Vec::from_iter(click),
                Fault::MovementForEveryStep => movement = moved,
                Fault::UnqueuedRestart => restart = wants_restart,
                _ => {}
            }
            if fault != Fault::FrameClock {
                game.time_s += dt.as_secs_f64();
            }
            match &mut game.steps_over {
                None => game.update(&clicks, movement, tester.holds("right", 0.5)),
                Some(steps) if restart && *steps > 30 => {
                    deaths.set(deaths.get() + 1);
                    *game = Shooter::default();
                    if fault == Fault::RestartReadsARealClock {
                        game.random = clock.replace(clock.get() + 1) + 1;
                    }
                }
                Some(steps) => *steps += 1,
            }
        });
        if fault == Fault::QueueEmptiedEachFrame {
            clicks.take();
        }
    })
}

#[test]
fn a_right_game_with_random_numbers_and_restarts_passes_and_comes_back() {
    let deaths = Cell::new(0);
    let game = check_shooter(Fault::None, &deaths);
    assert!(game.score > 0 && game.time_s < 60.0 && deaths.get() >= 4 * 5, "{game:?}");
}

#[test]
fn each_planted_fault_is_named_with_its_step_its_machines_and_its_field() {
    let all = "60 FPS differs from 15 FPS and 144 FPS and uneven frames";
    for (fault, is_late, machines, field) in [
        (Fault::VariableStep, false, all, "`game.turret.x`"),
        (Fault::FrameClock, false, all, "`game.time_s`"),
        (Fault::UnqueuedClick, false, "60 FPS differs from 15 FPS and 144 FPS", "`game.turret.shots`"),
        (Fault::QueueEmptiedEachFrame, false, "60 FPS differs from 144 FPS", "`game.turret.shots`"),
        (Fault::MovementForEveryStep, false, "60 FPS differs from 15 FPS and 144 FPS", "`game.turret.aim`"),
        (Fault::TightBudget, false, "60 FPS differs from 15 FPS and uneven frames", "`game.time_s`"),
        (Fault::CameraInTheState, false, all, "`game.camera_x`"),
        (Fault::RandomNumberEachFrame, false, "number is drawn once a frame", "`game.r"),
        (Fault::UnqueuedRestart, true, "60 FPS differs from 144 FPS", "`game.time_s`"),
        (Fault::GameOverTimerCountsFrames, true, "60 FPS differs from 15 FPS", "`game.steps_over.0`"),
        (Fault::RestartReadsARealClock, true, "not even the same twice", "`game."),
    ] {
        let said = complaint(|| check_shooter(fault, &Cell::new(0)));
        assert!(said.contains(machines) && said.contains(field), "{fault:?}: {said}");
        assert_eq!(step_named(&said) > LIFE_STEPS as u32, is_late, "{fault:?}: {said}");
        assert!(said.lines().count() <= 16 && said.contains("Usual causes"), "{fault:?}: {said}");
        assert!(said.contains("in `cargo doc"), "{fault:?}: {said}");
    }
}

// ---- A flappy game on the pasted loop, with macroquad's global generator, played with skill ----

#[derive(Debug)]
struct Flappy {
    bird_y: f32,
    speed: f32,
    gap_y: f32,
    steps_to_pipe: u32,
    pipes_passed: u32,
    crashes: u32,
}

fn check_flappy(hz: f64, first_store_steps: f64, is_seeded: bool) -> Flappy {
    let new_game = || {
        if is_seeded {
            rand::srand(1);
        }
        Flappy { bird_y: 300.0, speed: 0.0, gap_y: 300.0, steps_to_pipe: 90, pipes_passed: 0, crashes: 0 }
    };
    let step_s = 1.0 / hz;
    let mut stored_s = first_store_steps * step_s;
    let mut presses = Vec::new();
    assert_same_on_every_machine(new_game, move |game, frame, tester| {
        if tester.begins_beat() && game.bird_y > game.gap_y {
            presses.push("flap");
        }
        stored_s += frame.elapsed.as_secs_f64().min(0.25);
        while stored_s >= step_s {
            game.speed = if presses.is_empty() { game.speed + 0.3 } else { -5.0 };
            game.bird_y += game.speed;
            game.steps_to_pipe -= 1;
            if game.steps_to_pipe == 0 {
                let is_through = (game.bird_y - game.gap_y).abs() < 40.0;
                game.pipes_passed += u32::from(is_through);
                game.crashes += u32::from(!is_through);
                game.gap_y = rand::gen_range(150.0, 450.0);
                game.steps_to_pipe = 90;
            }
            presses.clear();
            stored_s -= step_s;
        }
    })
}

/// One test, because the generator is global.
#[test]
fn the_pasted_loop_passes_at_any_rate_if_its_generator_is_seeded() {
    for hz in [60.0, 10.0, 25.0, 30.0, 50.0, 62.5, 120.0, 144.0] {
        for first_store_steps in [0.0, 0.5] {
            let game = check_flappy(hz, first_store_steps, true);
            assert_eq!(game.pipes_passed + game.crashes, (300.0 * hz) as u32 / 90, "{hz} Hz");
        }
    }
    let game = check_flappy(60.0, 0.5, true);
    assert!(game.pipes_passed > 0 && game.crashes > 0, "{game:?}");
    let said = complaint(|| check_flappy(60.0, 0.5, false));
    assert!(
        said.contains("not seeded") && said.contains("`game.gap_y`") && step_named(&said) == 90,
        "{said}"
    );
}

// ---- A puzzle at 7 Hz, interpolated, played by a script ----

#[derive(Clone, Debug, Default)]
struct Puzzle {
    is_started: bool,
    crates: BTreeMap<(i32, i32), u32>,
}

fn check_puzzle(start_beat: u32) -> Blended<Puzzle> {
    let mut stepper = Stepper::new(Mode::Interpolated);
    stepper.set_rate(NonZeroU32::new(7).unwrap());
    let mut presses = Presses::default();
    assert_same_on_every_machine(Blended::<Puzzle>::default, move |game, frame, tester| {
        if tester.begins_beat() && tester.beat() == start_beat {
            presses.push("enter");
        }
        stepper.advance(frame, |_| {
            let puzzle = game.begin_step();
            puzzle.is_started |= !presses.take().is_empty();
            if puzzle.is_started {
                *puzzle.crates.entry((1, 2)).or_default() += 1;
            }
        });
    })
}

#[test]
fn a_script_reaches_the_step_that_it_names_and_five_minutes_are_played() {
    assert_eq!(check_puzzle(40).current.crates[&(1, 2)], 7 * (300 - 10));
}

#[test]
fn a_game_that_never_starts_fails_with_a_sentence() {
    assert!(complaint(|| check_puzzle(5000)).starts_with("The game's state never changed"));
}
