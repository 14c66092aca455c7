//! Every timer that is left in the frame is seen, and no right loop is blamed.

use std::num::NonZeroU32;
use std::time::Duration;

use culebrilla::{
    Frame, Mode, Playtester, Stepper, assert_same_on_every_machine, assert_same_on_every_machine_for,
};

use crate::right_loops::{Habit, Played, RightLoop, right_loops, step};
use crate::{complaint, verdict};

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
        assert!(said.contains("A timer or a rule was left in the frame"), "{case}, {place:?}: {said}");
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

#[test]
fn every_right_loop_passes_at_the_cost_that_the_docs_give() {
    for right_loop in right_loops() {
        let (game, times_over) =
            verdict(|| right_loop.check(300)).unwrap_or_else(|said| panic!("{right_loop:?}: {said}"));
        assert!(f64::from(game.0) * right_loop.step_s > 100.0, "{right_loop:?}");
        assert!(times_over < if right_loop.is_f32 { 12.5 } else { 4.2 }, "{right_loop:?}: {times_over}");
    }
}

#[test]
fn a_loop_in_floats_passes_however_its_step_was_rounded() {
    for hz in [24.0, 30.0, 59.94, 60.0, 120.0, 144.0, 240.0] {
        for decimals in 3..=8 {
            let scale = 10_f64.powi(decimals);
            for step_s in [(scale / hz).floor() / scale, (scale / hz).ceil() / scale] {
                for (is_f32, first_store_steps) in [(false, 0.0), (false, 0.5), (true, 0.0), (true, 0.5)] {
                    let (game, _) =
                        RightLoop { is_f32, step_s, first_store_steps, habit: Habit::None }.check(300);
                    assert!((f64::from(game.0) - 300.0 / step_s).abs() < 2.0, "{step_s}");
                }
            }
        }
    }
}

/// On a whole number of steps, `/` may round up to it while `%` leaves nearly a step. That step is then run twice.
#[test]
fn a_loop_that_divides_and_keeps_the_remainder_passes_though_presses_restart_it() {
    let short_plays = (4..=250).flat_map(|hz| [(hz, 2), (hz, 30)]);
    for (hz, length_s) in short_plays.chain([30, 45, 60, 75, 120].map(|hz| (hz, 300))) {
        for first_store_steps in [0.0, 0.5, 1.0] {
            let step_s = 1.0 / f64::from(hz);
            let mut stored_s = step_s * first_store_steps;
            let run_frame = move |steps: &mut u32, frame: Frame, tester: &Playtester| {
                if tester.presses("enter", 0.2) {
                    stored_s = step_s * first_store_steps;
                }
                stored_s += frame.elapsed.as_secs_f64().min(1.0 / 15.0);
                *steps += (stored_s / step_s) as u32;
                stored_s %= step_s;
            };
            let length = Duration::from_secs(length_s);
            let said = verdict(|| assert_same_on_every_machine_for(length, u32::default, run_frame)).err();
            assert_eq!(said, None, "{hz} Hz for {length_s} s, from {first_store_steps}");
        }
    }
}

/// People's tests assert what came back.
#[test]
fn the_pasted_loop_gets_the_released_game_back() {
    for is_f32 in [false, true] {
        let pasted = RightLoop { is_f32, step_s: 1.0 / 60.0, first_store_steps: 0.5, habit: Habit::None };
        assert_eq!(pasted.check(300).0, (18000, 16152324295065829587));
    }
}

/// That is the game in which each step gets the input of the quarter of a second in which it falls due.
#[test]
fn a_stepper_gets_the_released_game_back_at_every_rate_though_presses_restart_it() {
    let short_plays = (1..=250).flat_map(|hz| [(hz, 1, 0.0), (hz, 20, 0.0), (hz, 20, 0.05)]);
    for (hz, length_s, restart_chance) in short_plays.chain([(60, 1000, 0.02), (249, 1000, 0.0)]) {
        let mut fresh = Stepper::new(Mode::Fixed);
        fresh.set_rate(NonZeroU32::new(hz).unwrap());
        let mut stepper = fresh.clone();
        let mut on_time = fresh.clone();
        let length = Duration::from_secs(length_s);
        let new_games = <(Played, Played, u32)>::default;
        let (game, expected, _) =
            assert_same_on_every_machine_for(length, new_games, move |games, frame, tester| {
                let is_held = tester.holds("key", 0.5);
                if tester.presses("restart", restart_chance) {
                    stepper = fresh.clone();
                    on_time = fresh.clone();
                }
                stepper.advance(frame, |_| step(&mut games.0, is_held));
                if tester.begins_beat() {
                    on_time
                        .advance(Frame::exact(Duration::from_millis(250)), |_| step(&mut games.1, is_held));
                }
                games.2 = tester.beat();
            });
        assert_eq!(game, expected, "{hz} Hz for {length_s} s");
    }
}

/// A loop that counts at most `cap_s` of a frame, and does `on_press` to its store in the step that takes a press.
fn check_capped(step_s: f64, first_store_steps: f64, cap_s: f64, on_press: fn(f64) -> f64) -> Played {
    let mut stored_s = step_s * first_store_steps;
    let mut is_pressed = false;
    assert_same_on_every_machine(Played::default, move |game, frame, tester| {
        is_pressed |= tester.presses("enter", 0.05);
        stored_s += frame.elapsed.as_secs_f64().min(cap_s);
        while stored_s >= step_s {
            step(game, is_pressed);
            stored_s -= step_s;
            if std::mem::take(&mut is_pressed) {
                stored_s = on_press(stored_s);
            }
        }
    })
}

#[test]
fn a_cap_of_a_fifteenth_of_a_second_passes_and_time_that_is_dropped_is_named() {
    for step_s in [1.0 / 60.0, 1.0 / 120.0, 0.0167, 0.016] {
        for first_store_steps in [0.0, 0.5] {
            assert!(check_capped(step_s, first_store_steps, 1.0 / 15.0, |stored_s| stored_s).0 > 17_000);
            for cap_s in [0.02, 0.05, 0.06, 0.065] {
                let said = complaint(|| check_capped(step_s, first_store_steps, cap_s, |stored_s| stored_s));
                assert!(
                    said.contains("its cap or its budget cannot catch up on a frame of 1/15 s"),
                    "{said}"
                );
            }
            let said = complaint(|| check_capped(step_s, first_store_steps, 0.25, |_| 0.0));
            assert!(said.contains("a step sets the store back"), "{said}");
        }
    }
}

#[test]
fn a_fault_is_still_seen_after_rounding_has_been_ruled_out() {
    let check = |faulty_beat: u32| {
        let plays = &std::cell::Cell::new(0);
        let new_game = || {
            plays.set(plays.get() + 1);
            Played::default()
        };
        let mut stored_s = 0.0_f32;
        let length = Duration::from_secs(1500);
        let result = verdict(|| {
            assert_same_on_every_machine_for(length, new_game, move |game, frame, tester| {
                stored_s += frame.elapsed.as_secs_f32();
                while stored_s >= 0.007 {
                    step(game, false);
                    stored_s -= 0.007;
                }
                game.1 += u64::from(tester.beat() == faulty_beat);
            })
        });
        (result.is_ok(), plays.get() > 20)
    };
    assert_eq!([u32::MAX, 5990].map(check), [(true, true), (false, true)]);
}
