//! Plays one game on two machines, and finds out why they differ.
//!
//! A *dump* is the state as `{:?}` prints it. A play keeps only a hash of each, so a large state costs little
//! memory. The dumps that a report needs are made by playing again.

use std::fmt::Debug;
use std::hash::{DefaultHasher, Hasher};
use std::ops::ControlFlow;
use std::time::Duration;

use super::playtester::Playtester;
use super::report::Failure;
use super::schedule::{FAST, FIRST_FRAME, Machine, SLOW, Schedule, USUAL};
use crate::Frame;

/// The two functions that the caller gave.
pub struct Subject<NewGame, RunFrame> {
    pub new_game: NewGame,
    pub run_frame: RunFrame,
}

/// The first machine's play, which the second must match.
pub struct Reference<Game> {
    pub game: Game,
    /// One for the new game, and one for each beat.
    hashes: Vec<u64>,
    /// The new game's dump. If a `static` outlives a game, playing again cannot bring this back.
    opening: String,
}

impl<Game> Reference<Game> {
    pub fn has_changed(&self) -> bool {
        self.hashes.iter().any(|hash| *hash != self.hashes[0])
    }
}

/// The first beat on which a play differed from the reference.
struct Departure {
    time: Duration,
    expected_hash: u64,
    found: String,
}

impl<Game, NewGame, RunFrame> Subject<NewGame, RunFrame>
where
    Game: Debug,
    NewGame: FnMut() -> Game,
    RunFrame: FnMut(&mut Game, Frame, &Playtester) + Clone,
{
    pub fn compare(
        &mut self,
        pair: [Machine; 2],
        mut schedule: Schedule,
    ) -> Result<Reference<Game>, Failure> {
        let [first, second] = pair;
        let reference = self.play_as_reference(first, schedule);
        while let Some(departure) = self.find_departure(second, schedule, &reference) {
            if departure.time.is_zero() {
                return Err(Failure::on_one_machine(departure.time, &reference.opening, &departure.found));
            }
            self.rule_out_a_fault(&departure, pair, schedule.until(departure.time))?;
            // It was only rounding. Copying the first machine up to here gets the second past it, with
            // the very same store of time, and the rest of the game can be compared.
            schedule = schedule.sharing_frames(first, departure.time);
        }
        Ok(reference)
    }

    fn play_as_reference(&mut self, machine: Machine, schedule: Schedule) -> Reference<Game> {
        let mut hashes = Vec::new();
        let mut opening = String::new();
        let game = self.play(machine, schedule, |time, game| {
            let dump = format!("{game:?}");
            hashes.push(hash(&dump));
            if time.is_zero() {
                opening = dump;
            }
            ControlFlow::Continue(())
        });
        Reference { game, hashes, opening }
    }

    fn find_departure(
        &mut self,
        machine: Machine,
        schedule: Schedule,
        reference: &Reference<Game>,
    ) -> Option<Departure> {
        let mut departure = None;
        let mut looks = 0;
        self.play(machine, schedule, |time, game| {
            let found = format!("{game:?}");
            let expected_hash = reference.hashes[looks];
            looks += 1;
            if hash(&found) == expected_hash {
                return ControlFlow::Continue(());
            }
            departure = Some(Departure { time, expected_hash, found });
            ControlFlow::Break(())
        });
        departure
    }

    /// In an `f32`, each machine's store of time slowly drifts from the other's. Now and then a step falls due so
    /// near a beat that only one of them has run it. A moment later both have, whereas a fault is still there.
    fn rule_out_a_fault(
        &mut self,
        departure: &Departure,
        [first, second]: [Machine; 2],
        schedule: Schedule,
    ) -> Result<(), Failure> {
        let Departure { time, expected_hash, found } = departure;
        // If a machine does not even agree with itself, the frames are not to blame.
        let second_again = self.last_dump(second, schedule);
        if second_again != *found || schedule.is_shared_at(*time) {
            return Err(Failure::on_one_machine(*time, found, &second_again));
        }
        if self.last_dump(first, schedule.ending_late()) == self.last_dump(second, schedule.ending_late()) {
            return Ok(());
        }
        let first_again = self.last_dump(first, schedule);
        if hash(&first_again) != *expected_hash {
            return Err(Failure::on_one_machine(*time, &first_again, &self.last_dump(first, schedule)));
        }
        Err(self.on_every_machine(*time, schedule))
    }

    /// A fault is easier to find when you know which machines have it. Most games were tuned on the usual one.
    fn on_every_machine(&mut self, time: Duration, schedule: Schedule) -> Failure {
        let usual = self.last_dump(USUAL, schedule);
        let others =
            [SLOW, FAST, Machine::Uneven].map(|machine| (machine, self.last_dump(machine, schedule)));
        Failure::between_machines(time, &usual, &others)
    }

    fn last_dump(&mut self, machine: Machine, schedule: Schedule) -> String {
        let game = self.play(machine, schedule, |_, _| ControlFlow::Continue(()));
        format!("{game:?}")
    }

    /// Plays a new game. `look` gets the time and the game at the start and after each beat.
    fn play(
        &mut self,
        machine: Machine,
        schedule: Schedule,
        mut look: impl FnMut(Duration, &Game) -> ControlFlow<()>,
    ) -> Game {
        let mut game = (self.new_game)();
        let mut run_frame = self.run_frame.clone();
        if look(Duration::ZERO, &game).is_break() {
            return game;
        }
        run_frame(&mut game, Frame::exact(FIRST_FRAME), &Playtester::on(0).later_in_the_beat());
        for beat in schedule.beats() {
            let mut tester = Playtester::on(beat.number);
            for length in schedule.frames(&beat, machine) {
                run_frame(&mut game, Frame::exact(length), &tester);
                tester = tester.later_in_the_beat();
            }
            if look(beat.end(), &game).is_break() {
                break;
            }
        }
        game
    }
}

fn hash(dump: &str) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(dump.as_bytes());
    hasher.finish()
}
