//! Finds the first thing that a re-enactment does differently from the recording.

use std::time::Duration;

use super::script::{Lists, Mark, Script};
use crate::world::board::Cell;
use crate::world::{Event, Outcome, World};

/// A shot may leave this much early or late and still be the same shot: a slow frame delays it.
const SAME_SHOT: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    TurnLate,
    TurnEarly,
    Skipped {
        step_px: f64,
    },
    ShotNotFired,
    OtherShot,
    OtherMeal,
    OtherPath,
    /// Nothing else differed, and yet the length, the outcome or the board did at the end.
    OtherEnding,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Departure {
    pub time: Duration,
    pub cell: Cell,
    pub cause: Cause,
}

pub struct Watcher {
    pub departure: Option<Departure>,
    seen: Lists<usize>,
    shots_fired: usize,
    /// The last cell entered, and the next one straight on from it.
    head: Cell,
    ahead: Cell,
}

impl Watcher {
    pub fn new(world: &World) -> Self {
        let head = world.snake.head();
        let ahead = head.toward(world.snake.heading, 1);
        Self { departure: None, seen: Lists::default(), shots_fired: 0, head, ahead }
    }

    /// Compares the step of `dt` that `world` has just taken.
    pub fn watch(&mut self, world: &World, dt: Duration, script: &Script) {
        let began = world.time - dt;
        for &event in &world.events {
            let fault = self.compare(event, began, script);
            self.note(world.time, fault);
        }
        let overdue = script.fired.get(self.shots_fired).filter(|&&due| due + SAME_SHOT < began);
        self.note(overdue.copied().unwrap_or_default(), overdue.map(|_| (self.head, Cause::ShotNotFired)));
    }

    /// The last word: with no departure after this, the length, the outcome and the board are the recording's.
    pub fn watch_ending(&mut self, world: &World, script: &Script) {
        if let Some(&due) = script.fired.get(self.shots_fired) {
            self.note(due, Some((self.head, Cause::ShotNotFired)));
        }
        let last = &script.last_world;
        let is_same = (world.snake.length(), world.best_length, world.outcome)
            == (last.snake.length(), last.best_length, last.outcome)
            && world.board.cells().all(|cell| world.board.get(cell) == last.board.get(cell));
        self.note(world.time, (!is_same).then_some((self.head, Cause::OtherEnding)));
    }

    fn note(&mut self, time: Duration, fault: Option<(Cell, Cause)>) {
        self.departure = self.departure.or(fault.map(|(cell, cause)| Departure { time, cell, cause }));
    }

    fn compare(&mut self, event: Event, began: Duration, script: &Script) -> Option<(Cell, Cause)> {
        let (head, ahead, marks, seen) = (self.head, self.ahead, &script.marks, &mut self.seen);
        let went = |cell| match marks.moves.get(seen.moves) {
            Some(&Mark::Entered(wanted)) if cell == ahead && wanted != cell => Cause::TurnLate,
            Some(&Mark::Entered(wanted)) if wanted == ahead && wanted != cell => Cause::TurnEarly,
            _ => Cause::OtherPath,
        };
        let (fault, mark, expected, count) = match event {
            Event::Moved(cell) => {
                (self.head, self.ahead) = (cell, Cell { x: 2 * cell.x - head.x, y: 2 * cell.y - head.y });
                ((head, went(cell)), Mark::Entered(cell), &marks.moves, &mut seen.moves)
            }
            Event::Ended(Outcome::Wall(cell) | Outcome::Stone(cell) | Outcome::Body(cell)) => {
                ((head, went(cell)), Mark::Ended, &marks.moves, &mut seen.moves)
            }
            Event::Ended(Outcome::Won) => {
                ((head, Cause::OtherPath), Mark::Ended, &marks.moves, &mut seen.moves)
            }
            Event::Hit(cell) => ((cell, Cause::OtherShot), Mark::Hit(cell), &marks.shots, &mut seen.shots),
            Event::Missed(_) => ((head, Cause::OtherShot), Mark::Missed, &marks.shots, &mut seen.shots),
            Event::Skipped { stone, bullet } => {
                let cause = Cause::Skipped { step_px: bullet.step_px() };
                ((stone, cause), Mark::Skipped(stone), &marks.shots, &mut seen.shots)
            }
            Event::Ate { cell, .. } => {
                ((cell, Cause::OtherMeal), Mark::Ate(cell), &marks.meals, &mut seen.meals)
            }
            Event::Fired => {
                self.shots_fired += 1;
                let is_expected =
                    script.fired.get(self.shots_fired - 1).is_some_and(|&due| due <= began + SAME_SHOT);
                return (!is_expected).then_some((head, Cause::OtherShot));
            }
            Event::StoneLanded(_) => return None,
        };
        *count += 1;
        // A recording that was cut off says nothing about what came next.
        let differs =
            expected.get(*count - 1).map_or(script.last_world.outcome.is_some(), |&wanted| wanted != mark);
        differs.then_some(fault)
    }
}
