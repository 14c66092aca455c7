//! Right loops in floats, as people write them. The tests and `benches/check.rs` both play them all.

use std::cell::Cell;
use std::time::Duration;

use culebrilla::assert_same_on_every_machine_for;

/// What a loop does to its store of time, besides adding to it and spending it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Habit {
    None,
    SkipsItsFirstFrame,
    RunsNoStepsOnItsTitle,
    /// By a press, it sets the store to this many steps.
    Restarts(f64),
    PausesAndKeepsIt,
    PausesAndEmptiesIt,
    EmptiesItWhileAKeyIsHeld,
}

const HABITS: [Habit; 9] = [
    Habit::None,
    Habit::SkipsItsFirstFrame,
    Habit::RunsNoStepsOnItsTitle,
    Habit::Restarts(0.0),
    Habit::Restarts(0.5),
    Habit::Restarts(1.0),
    Habit::PausesAndKeepsIt,
    Habit::PausesAndEmptiesIt,
    Habit::EmptiesItWhileAKeyIsHeld,
];

const RATES_HZ: [f64; 9] = [20.0, 24.0, 30.0, 50.0, 59.94, 60.0, 120.0, 144.0, 240.0];
const DECIMAL_STEPS_S: [f64; 11] =
    [0.0333, 0.0209, 0.017, 0.0167, 0.01667, 0.0166667, 0.0166, 0.016, 0.008334, 0.00833, 0.007];

#[derive(Clone, Copy, Debug)]
pub struct RightLoop {
    pub is_f32: bool,
    pub step_s: f64,
    pub first_store_steps: f64,
    pub habit: Habit,
}

pub fn right_loops() -> Vec<RightLoop> {
    let mut loops = Vec::new();
    for step_s in RATES_HZ.map(f64::recip).into_iter().chain(DECIMAL_STEPS_S) {
        for is_f32 in [false, true] {
            for first_store_steps in [0.0, 0.5] {
                loops.extend(HABITS.map(|habit| RightLoop { is_f32, step_s, first_store_steps, habit }));
            }
        }
    }
    loops
}

/// Its steps, and a number that depends on which of them had the key held.
pub type Played = (u32, u64);

pub fn step(game: &mut Played, is_held: bool) {
    game.0 += 1;
    game.1 = game.1.wrapping_mul(31).wrapping_add(is_held.into());
}

impl RightLoop {
    /// An `f64` is exact enough that a sum which is rounded afterwards is the one that an `f32` gives.
    fn rounded(self, seconds: f64) -> f64 {
        if self.is_f32 { f64::from(seconds as f32) } else { seconds }
    }

    /// Gives the game, and how many times over the check played its length.
    pub fn check(self, length_s: u64) -> (Played, f64) {
        let played = &Cell::new(Duration::ZERO);
        let step_s = self.rounded(self.step_s);
        let mut stored_s = step_s * self.first_store_steps;
        let mut is_running = !matches!(self.habit, Habit::SkipsItsFirstFrame | Habit::RunsNoStepsOnItsTitle);
        let mut is_held = false;
        let length = Duration::from_secs(length_s);
        let game = assert_same_on_every_machine_for(length, Played::default, move |game, frame, tester| {
            played.set(played.get() + frame.elapsed);
            if tester.begins_beat() {
                is_held = tester.holds("key", 0.5);
            }
            let is_pressed = tester.presses("enter", 0.05);
            match self.habit {
                Habit::SkipsItsFirstFrame if !is_running => {
                    is_running = true;
                    return;
                }
                Habit::RunsNoStepsOnItsTitle if is_pressed => is_running = true,
                Habit::Restarts(steps) if is_pressed => stored_s = step_s * steps,
                Habit::PausesAndKeepsIt if is_pressed => is_running = !is_running,
                Habit::PausesAndEmptiesIt if is_pressed => {
                    is_running = !is_running;
                    stored_s = 0.0;
                }
                Habit::EmptiesItWhileAKeyIsHeld if is_held => {
                    stored_s = 0.0;
                    return;
                }
                _ => {}
            }
            if is_running {
                stored_s = self.rounded(stored_s + self.rounded(frame.elapsed.as_secs_f64()));
                while stored_s >= step_s {
                    step(game, is_held);
                    stored_s = self.rounded(stored_s - step_s);
                }
            }
        });
        (game, played.get().div_duration_f64(length))
    }
}
