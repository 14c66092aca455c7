//! Plays a recording exactly as it was recorded, and checks it against its checksums.

use std::time::Duration;

use super::{Recording, short_check};
use crate::world::{Outcome, Press, World};

/// A place in a recording.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cursor {
    segment: usize,
    steps_done: u32,
}

pub struct Step<'a> {
    pub dt: Duration,
    pub presses: &'a [Press],
    check: Option<u32>,
}

impl Cursor {
    pub fn peek(mut self, recording: &Recording) -> Option<Step<'_>> {
        self.next(recording)
    }

    pub fn next<'a>(&mut self, recording: &'a Recording) -> Option<Step<'a>> {
        let segment = recording.segments.get(self.segment)?;
        let is_first = self.steps_done == 0;
        self.steps_done += 1;
        if self.steps_done == segment.count {
            *self = Self { segment: self.segment + 1, steps_done: 0 };
        }
        Some(Step {
            dt: segment.length.dt(),
            presses: if is_first { &segment.presses } else { &[] },
            check: segment.check.filter(|_| is_first),
        })
    }
}

/// The first checksum that does not match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mismatch {
    /// Counted from 1.
    pub step: u64,
    /// `None` for the checksum at the end.
    pub segment: Option<usize>,
}

/// Calls `watch` after each step, and returns the final world.
pub fn play(recording: &Recording, mut watch: impl FnMut(&World)) -> (World, Option<Mismatch>) {
    let (mut world, mut cursor, mut mismatch) =
        (World::new(recording.rules, recording.seed), Cursor::default(), None);
    while world.outcome.is_none() {
        let segment = Some(cursor.segment);
        let Some(step) = cursor.next(recording) else { break };
        world.step(step.dt, step.presses);
        watch(&world);
        if step.check.is_some_and(|check| check != short_check(world.checksum)) {
            mismatch = mismatch.or(Some(Mismatch { step: world.steps, segment }));
        }
    }
    // Steps may follow the end of a run typed by hand, but not of one that has checksums.
    let unplayed = &recording.segments[cursor.segment + usize::from(cursor.steps_done > 0)..];
    let ended_early = unplayed.iter().any(|segment| segment.check.is_some());
    let differs = |checksum| checksum != world.checksum || world.steps != recording.steps;
    if ended_early || recording.checksum.is_some_and(differs) {
        mismatch = mismatch.or(Some(Mismatch { step: world.steps, segment: None }));
    }
    (world, mismatch)
}

/// The line that `autoplay` and `replay` print.
pub fn summary(world: &World) -> String {
    let outcome = match world.outcome {
        Some(Outcome::Wall(_)) => "wall",
        Some(Outcome::Stone(_)) => "stone",
        Some(Outcome::Body(_)) => "body",
        Some(Outcome::Won) => "won",
        None => "alive",
    };
    format!(
        "steps={} game_s={:.3} length={} best_length={} outcome={outcome} checksum={:016x}",
        world.steps,
        world.time.as_secs_f64(),
        world.snake.length(),
        world.best_length,
        world.checksum.0
    )
}
