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
use super::schedule::{FAST, Machine, SLOW, Schedule, USUAL};
use crate::Frame;

/// The two functions that the caller gave.
pub struct Subject<NewGame, RunFrame> {
    pub new_game: NewGame,
    pub run_frame: RunFrame,
}

pub struct Agreement<Game> {
    pub game: Game,
    pub has_changed: bool,
}

/// The first beat on which the second machine of a pair differed from the first.
struct Departure {
    time: Duration,
    expected_hash: u64,
    found: String,
    /// The first machine's new game. If a `static` outlives a game, playing again cannot bring this back.
    opening: String,
}

impl<Game, NewGame, RunFrame> Subject<NewGame, RunFrame>
where
    Game: Debug,
    NewGame: FnMut() -> Game,
    RunFrame: FnMut(&mut Game, Frame, &Playtester) + Clone,
{
    pub fn compare(&mut self, pair: [Machine; 2], schedule: &Schedule) -> Result<Agreement<Game>, Failure> {
        let mut departure = match self.play_on_both(pair, schedule) {
            Ok(agreement) => return Ok(agreement),
            Err(departure) => departure,
        };
        let mut delayed = schedule.clone();
        loop {
            delayed = self.rule_out_a_fault(departure, pair, &delayed)?;
            departure = match self.play_on_both(pair, &delayed) {
                // The game that the caller gets back does not depend on the delays that were tried.
                Ok(agreement) => {
                    let game = self.play_to_the_end(USUAL, schedule);
                    return Ok(Agreement { game, ..agreement });
                }
                Err(departure) => departure,
            };
        }
    }

    /// A fault is still there when the beats come a little later. A difference that goes away was only rounding:
    /// a step fell due just on a beat. This then gives the schedule that avoids it.
    fn rule_out_a_fault(
        &mut self,
        departure: Departure,
        pair: [Machine; 2],
        schedule: &Schedule,
    ) -> Result<Schedule, Failure> {
        let time = departure.time;
        self.see_it_again(departure, pair, &schedule.until(time))?;
        for delayed in schedule.with_other_delays(time) {
            if self.play_on_both(pair, &delayed.until(time)).is_ok() {
                return Ok(delayed);
            }
        }
        Err(self.on_every_machine(time, &schedule.until(time)))
    }

    fn play_on_both(
        &mut self,
        pair: [Machine; 2],
        schedule: &Schedule,
    ) -> Result<Agreement<Game>, Departure> {
        let mut hashes = Vec::new();
        let mut opening = None;
        let game = self.play(pair[0], schedule, |_, game| {
            let dump = format!("{game:?}");
            hashes.push(hash(&dump));
            opening.get_or_insert(dump);
            ControlFlow::Continue(())
        });

        let mut departure = None;
        let mut looks = 0;
        self.play(pair[1], schedule, |time, game| {
            let found = format!("{game:?}");
            let expected_hash = hashes[looks];
            looks += 1;
            if hash(&found) == expected_hash {
                return ControlFlow::Continue(());
            }
            departure =
                Some(Departure { time, expected_hash, found, opening: opening.take().unwrap_or_default() });
            ControlFlow::Break(())
        });
        match departure {
            Some(departure) => Err(departure),
            None => Ok(Agreement { game, has_changed: hashes.iter().any(|hash| *hash != hashes[0]) }),
        }
    }

    /// If a machine does not even agree with itself, the frames are not to blame.
    fn see_it_again(
        &mut self,
        departure: Departure,
        pair: [Machine; 2],
        schedule: &Schedule,
    ) -> Result<(), Failure> {
        let Departure { time, expected_hash, found, opening } = departure;
        if time.is_zero() {
            return Err(Failure::on_one_machine(time, &opening, &found));
        }
        let second = self.last_dump(pair[1], schedule);
        if second != found {
            return Err(Failure::on_one_machine(time, &found, &second));
        }
        let first = self.last_dump(pair[0], schedule);
        if hash(&first) != expected_hash {
            return Err(Failure::on_one_machine(time, &first, &self.last_dump(pair[0], schedule)));
        }
        Ok(())
    }

    /// A fault is easier to find when you know which machines have it. Most games were tuned on the usual one.
    fn on_every_machine(&mut self, time: Duration, schedule: &Schedule) -> Failure {
        let usual = self.last_dump(USUAL, schedule);
        let others =
            [SLOW, FAST, Machine::Uneven].map(|machine| (machine, self.last_dump(machine, schedule)));
        Failure::between_machines(time, &usual, &others)
    }

    fn last_dump(&mut self, machine: Machine, schedule: &Schedule) -> String {
        format!("{:?}", self.play_to_the_end(machine, schedule))
    }

    fn play_to_the_end(&mut self, machine: Machine, schedule: &Schedule) -> Game {
        self.play(machine, schedule, |_, _| ControlFlow::Continue(()))
    }

    /// Plays a new game. `look` gets the time and the game at the start and after each beat.
    fn play(
        &mut self,
        machine: Machine,
        schedule: &Schedule,
        mut look: impl FnMut(Duration, &Game) -> ControlFlow<()>,
    ) -> Game {
        let mut game = (self.new_game)();
        let mut run_frame = self.run_frame.clone();
        if look(Duration::ZERO, &game).is_break() {
            return game;
        }
        run_frame(&mut game, Frame::exact(schedule.first_frame()), &Playtester::on(0).later_in_the_beat());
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
