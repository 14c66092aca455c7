//! Every timer that is left in the frame is seen, and no right loop is blamed.

use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{Mode, Stepper, assert_same_on_every_machine, assert_same_on_every_machine_for};

use crate::verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Place {
    InTheStep,
    BeforeTheSteps,
    AfterTheSteps,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Start {
    /// It starts with the game, and again whenever it fires.
    Itself,
    /// As a cooldown does, whenever it is not running.
    EachPress,
    /// As a countdown does, by a press on this beat. It fires once in the whole play.
    OnePress(u32),
    /// As a respawn does, by something that happens in this step. It fires once too.
    OneStep(u32),
}

#[derive(Debug, Default)]
struct Game {
    steps: u32,
    time_s: f64,
    started_s: Option<f64>,
    /// The sum of the steps on which the timer fired.
    fired_on: u64,
}

fn check_timer(length_s: u64, hz: u32, period_s: f64, place: Place, start: Start) -> Result<Game, String> {
    let read_timer = move |game: &mut Game, here: Place| {
        let is_due = game.started_s.is_some_and(|started_s| game.time_s - started_s > period_s - 0.001);
        if here == place && is_due {
            game.fired_on += u64::from(game.steps);
            game.started_s = (start == Start::Itself).then_some(game.time_s);
        }
    };
    let new_game = || Game { started_s: (start == Start::Itself).then_some(0.0), ..Game::default() };
    let mut stepper = Stepper::new(Mode::Fixed);
    stepper.set_rate(NonZeroU32::new(hz).unwrap());
    let mut is_pressed = false;
    verdict(|| {
        assert_same_on_every_machine_for(
            Duration::from_secs(length_s),
            new_game,
            move |game, frame, tester| {
                is_pressed |= start == Start::EachPress && tester.presses("fire", 0.3);
                is_pressed |= start == Start::OnePress(tester.beat()) && tester.begins_beat();
                read_timer(game, Place::BeforeTheSteps);
                stepper.advance(frame, |dt| {
                    if std::mem::take(&mut is_pressed) || start == Start::OneStep(game.steps) {
                        game.started_s.get_or_insert(game.time_s);
                    }
                    game.steps += 1;
                    game.time_s += dt.as_secs_f64();
                    read_timer(game, Place::InTheStep);
                });
                read_timer(game, Place::AfterTheSteps);
            },
        )
    })
}

#[track_caller]
fn assert_seen_only_in_the_frame(length_s: u64, hz: u32, period_s: f64, start: Start) {
    let case = format!("{period_s} s at {hz} Hz, started by {start:?}");
    let game = check_timer(length_s, hz, period_s, Place::InTheStep, start).expect(&case);
    assert!(game.fired_on > 0, "{case}");
    for place in [Place::BeforeTheSteps, Place::AfterTheSteps] {
        let said =
            check_timer(length_s, hz, period_s, place, start).expect_err(&format!("{case}, {place:?}"));
        assert!(said.contains("a timer or a rule was left in the frame"), "{case}, {place:?}: {said}");
    }
}

#[test]
fn a_timer_that_repeats_is_seen_at_every_period_and_rate() {
    for hz in [20, 30, 50, 60, 144] {
        for twentieths in 1..=100 {
            for start in [Start::Itself, Start::EachPress] {
                assert_seen_only_in_the_frame(60, hz, f64::from(twentieths) / 20.0, start);
            }
        }
    }
}

#[test]
fn a_timer_that_fires_only_once_is_seen_for_every_number_of_steps_up_to_5_s() {
    for steps in 3..=300 {
        for start in [
            Start::OnePress(0),
            Start::OnePress(7),
            Start::OnePress(20),
            Start::OneStep(0),
            Start::OneStep(407),
        ] {
            assert_seen_only_in_the_frame(16, 60, f64::from(steps) / 60.0, start);
        }
    }
}

#[test]
fn a_long_timer_is_seen_at_every_whole_second_though_it_fires_only_once() {
    for period_s in (6..=120).chain([150, 180, 240, 270]) {
        assert_seen_only_in_the_frame(period_s + 2, 60, period_s as f64, Start::OneStep(0));
    }
}

/// Its steps, and a number that depends on which of them had the key held.
type Played = (u32, u64);

fn step(game: &mut Played, is_held: bool) {
    game.0 += 1;
    game.1 = game.1.wrapping_mul(31).wrapping_add(is_held.into());
}

#[test]
fn the_library_passes_at_every_rate() {
    for hz in 1..=250 {
        let mut stepper = Stepper::new(Mode::Fixed);
        stepper.set_rate(NonZeroU32::new(hz).unwrap());
        // The least that the docs allow.
        stepper.set_budget(NonZeroU32::new(hz.div_ceil(15)));
        let game = assert_same_on_every_machine_for(
            Duration::from_secs(20),
            Played::default,
            move |game, frame, tester| {
                let is_held = tester.holds("key", 0.5);
                stepper.advance(frame, |_| step(game, is_held));
            },
        );
        assert_eq!(game.0, 20 * hz);
    }
}

/// The pasted loop, counting in `f32` or in `f64`.
macro_rules! check_pasted_loop {
    ($float:ty, $step_s:expr, $first_store_steps:expr) => {{
        let step_s = $step_s as $float;
        let mut stored_s = step_s * $first_store_steps as $float;
        let mut is_held = false;
        assert_same_on_every_machine(Played::default, move |game, frame, tester| {
            if tester.begins_beat() {
                is_held = tester.holds("key", 0.5);
            }
            stored_s += frame.elapsed.as_secs_f64() as $float;
            while stored_s >= step_s {
                step(game, is_held);
                stored_s -= step_s;
            }
        })
    }};
}

#[test]
fn a_loop_in_floats_passes_however_its_step_was_rounded() {
    for hz in [24.0, 30.0, 59.94, 60.0, 120.0, 144.0, 240.0] {
        for decimals in 3..=8 {
            let scale = 10_f64.powi(decimals);
            for step_s in [(scale / hz).floor() / scale, (scale / hz).ceil() / scale] {
                for first_store_steps in [0.0, 0.5] {
                    for game in [
                        check_pasted_loop!(f64, step_s, first_store_steps),
                        check_pasted_loop!(f32, step_s, first_store_steps),
                    ] {
                        assert!((f64::from(game.0) - 300.0 / step_s).abs() < 2.0, "{step_s}");
                    }
                }
            }
        }
    }
}

/// People's tests assert what came back. In the last three, a step falls due just on a beat.
#[test]
fn the_game_that_comes_back_is_the_released_one() {
    assert_eq!(check_pasted_loop!(f64, 1.0 / 60.0, 0.5), (18000, 16152324295065829587));
    assert_eq!(check_pasted_loop!(f64, 0.0166667, 0.0), (17999, 16979241729785813022));
    assert_eq!(check_pasted_loop!(f64, 0.0209, 0.0), (14354, 2789507220437451044));
    assert_eq!(check_pasted_loop!(f32, 0.008334, 0.0), (35997, 14669125550890724161));
}
