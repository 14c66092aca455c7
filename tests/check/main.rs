//! `assert_same_on_every_machine`, used as a reader's own tests use it.

mod cost;
mod games;
mod machines;
mod paths;
mod right_loops;
mod sweeps;

use std::panic::{AssertUnwindSafe, catch_unwind};

/// What the check says of a game, if it fails it.
fn verdict<Game>(check: impl FnOnce() -> Game) -> Result<Game, String> {
    catch_unwind(AssertUnwindSafe(check)).map_err(|panic| *panic.downcast::<String>().unwrap())
}

#[track_caller]
fn complaint<Game>(check: impl FnOnce() -> Game) -> String {
    verdict(check).err().expect("the check passed")
}

fn step_named(complaint: &str) -> u32 {
    complaint.split("which is step ").nth(1).unwrap().split(' ').next().unwrap().parse().unwrap()
}
