//! A recording, and what happened in it: what a re-enactment is compared with.

use std::time::Duration;

use super::playback::{Mismatch, Playback};
use super::{Recording, Segment, StepLength};
use crate::world::board::Cell;
use crate::world::{Event, World};

/// An event, less the details that depend on the length of the step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Entered(Cell),
    Ended,
    Hit(Cell),
    Skipped(Cell),
    Missed,
    Ate(Cell),
}

/// The step's length decides whether a hit comes just before or just after a move, and that is no
/// departure. So moves, shots and meals are compared in three separate lists.
#[derive(Default)]
pub struct Lists<T> {
    pub moves: T,
    pub shots: T,
    pub meals: T,
}

pub struct Script {
    pub recording: Recording,
    pub last_world: World,
    pub mismatch: Option<Mismatch>,
    /// Whether any of it was played at a variable step. Only the same frames give those steps again.
    pub has_variable_steps: bool,
    pub marks: Lists<Vec<Mark>>,
    /// The game time at which each shot left.
    pub fired: Vec<Duration>,
}

/// A script being written. A file can hold a hundred million steps, so this works in instalments.
pub struct Rehearsal {
    recording: Recording,
    playback: Playback,
    marks: Lists<Vec<Mark>>,
    fired: Vec<Duration>,
}

impl Rehearsal {
    pub fn new(recording: Recording) -> Self {
        Self { playback: Playback::new(&recording), recording, marks: Lists::default(), fired: Vec::new() }
    }

    /// Plays at most so many more steps. Returns the share that is done, or `None` once all is.
    pub fn go_on(&mut self, steps: u32) -> Option<f64> {
        for _ in 0..steps {
            let began = self.playback.world.time;
            self.playback.step(&self.recording)?;
            for &event in &self.playback.world.events {
                match event {
                    Event::Moved(cell) => self.marks.moves.push(Mark::Entered(cell)),
                    Event::Ended(_) => self.marks.moves.push(Mark::Ended),
                    Event::Hit(cell) => self.marks.shots.push(Mark::Hit(cell)),
                    Event::Skipped { stone, .. } => self.marks.shots.push(Mark::Skipped(stone)),
                    Event::Missed(_) => self.marks.shots.push(Mark::Missed),
                    Event::Ate { cell, .. } => self.marks.meals.push(Mark::Ate(cell)),
                    Event::Fired => self.fired.push(began),
                    Event::StoneLanded(_) => {}
                }
            }
        }
        Some(self.playback.world.steps as f64 / self.recording.steps as f64)
    }

    /// Plays whatever is left.
    pub fn finish(mut self) -> Script {
        while self.go_on(u32::MAX).is_some() {}
        let Self { recording, playback, marks, fired } = self;
        let (last_world, mismatch) = playback.finish(&recording);
        let is_variable = |segment: &Segment| matches!(segment.length, StepLength::Measured { .. });
        let has_variable_steps = recording.segments.iter().any(is_variable);
        Script { recording, last_world, mismatch, has_variable_steps, marks, fired }
    }
}
