//! Finds the first thing that a re-enactment does differently from the recording.

use std::time::Duration;

use super::{Recording, playback};
use crate::world::board::Cell;
use crate::world::{Event, Outcome, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Mark {
    Entered(Cell),
    Ended,
    Hit(Cell),
    Skipped(Cell),
    Missed,
    Ate(Cell),
}

/// The step's length decides whether a hit comes just before or just after a move, and that is no
/// departure. So moves, shots and meals are compared in three separate lists.
const MOVES: usize = 0;
const SHOTS: usize = 1;
const MEALS: usize = 2;

fn mark(event: Event) -> Option<(usize, Mark)> {
    Some(match event {
        Event::Moved(cell) => (MOVES, Mark::Entered(cell)),
        Event::Ended(_) => (MOVES, Mark::Ended),
        Event::Hit(cell) => (SHOTS, Mark::Hit(cell)),
        Event::Skipped { stone, .. } => (SHOTS, Mark::Skipped(stone)),
        Event::Missed(_) => (SHOTS, Mark::Missed),
        Event::Ate { cell, .. } => (MEALS, Mark::Ate(cell)),
        Event::Fired | Event::StoneLanded(_) => return None,
    })
}

/// A recording, and what happened in it.
pub struct Script {
    pub recording: Recording,
    /// The recording's last world.
    pub last_world: World,
    marks: [Vec<Mark>; 3],
}

impl Script {
    pub fn new(recording: Recording) -> Self {
        let mut marks: [Vec<Mark>; 3] = Default::default();
        let (last_world, _) = playback::play(&recording, |world| {
            world
                .events
                .iter()
                .filter_map(|&event| mark(event))
                .for_each(|(list, mark)| marks[list].push(mark));
        });
        Self { recording, last_world, marks }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    TurnLate,
    TurnEarly,
    Skipped { step_px: f64 },
    OtherShot,
    OtherMeal,
    OtherPath,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub time: Duration,
    pub cell: Cell,
    pub cause: Cause,
}

pub struct Watcher {
    pub departure: Option<Departure>,
    seen: [usize; 3],
    /// The last cell entered, and the next one straight on from it.
    head: Cell,
    ahead: Cell,
}

impl Watcher {
    pub fn new(world: &World) -> Self {
        let head = world.snake.head();
        Self { departure: None, seen: [0; 3], head, ahead: head.toward(world.snake.heading, 1) }
    }

    /// Compares the step that `world` has just taken.
    pub fn watch(&mut self, world: &World, script: &Script) {
        for &event in &world.events {
            let Some((list, mark)) = mark(event).filter(|_| self.departure.is_none()) else { continue };
            let expected = script.marks[list].get(self.seen[list]).copied();
            self.seen[list] += 1;
            // A recording that was cut off says nothing about what came next.
            let is_past_the_cut = expected.is_none() && script.last_world.outcome.is_none();
            if expected != Some(mark) && !is_past_the_cut {
                let (cell, cause) = self.diagnose(event, expected, world);
                self.departure = Some(Departure { time: world.time, cell, cause });
            }
            if let Event::Moved(cell) = event {
                self.ahead = Cell { x: 2 * cell.x - self.head.x, y: 2 * cell.y - self.head.y };
                self.head = cell;
            }
        }
    }

    fn diagnose(&self, event: Event, expected: Option<Mark>, world: &World) -> (Cell, Cause) {
        let went = |cell| match expected {
            Some(Mark::Entered(wanted)) if cell == self.ahead && wanted != cell => Cause::TurnLate,
            Some(Mark::Entered(wanted)) if wanted == self.ahead && wanted != cell => Cause::TurnEarly,
            _ => Cause::OtherPath,
        };
        match event {
            Event::Moved(cell)
            | Event::Ended(Outcome::Wall(cell) | Outcome::Stone(cell) | Outcome::Body(cell)) => {
                (self.head, went(cell))
            }
            Event::Skipped { stone, bullet } => (stone, Cause::Skipped { step_px: bullet.step_px() }),
            Event::Hit(cell) => (cell, Cause::OtherShot),
            Event::Missed(_) => (world.snake.head(), Cause::OtherShot),
            Event::Ate { cell, .. } => (cell, Cause::OtherMeal),
            _ => (self.head, Cause::OtherPath),
        }
    }
}
