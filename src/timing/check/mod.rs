//! The check that a game is the same on every machine: it plays the game on several, and compares them.

mod comparison;
mod difference;
mod dump;
pub mod playtester;
mod report;
mod schedule;

use std::fmt::Debug;
use std::time::Duration;

use super::clock::Frame;
use comparison::Subject;
use playtester::Playtester;
use report::Failure;
use schedule::{FAST, Machine, Rhythm, SLOW, Schedule, USUAL};

/// Long enough for most games to score, end and start again.
const USUAL_LENGTH: Duration = Duration::from_secs(5 * 60);
const LONGEST_LENGTH: Duration = Duration::from_secs(24 * 60 * 60);

/// Machines play one after another, as a game may use a global generator. So that the usual fault need not
/// wait for the first machine's whole play, they all play this much beforehand.
const FIRST_SECONDS: Duration = Duration::from_secs(6);

/// The two that are most unlike.
const OPPOSITES: [Machine; 2] = [SLOW, Machine::Uneven];

/// Plays your game for five minutes of game time on unlike machines, and panics if they play different games.
///
/// `new_game` makes the state to compare. `run_frame` does what your real loop does once a frame: it
/// takes input, here from a [`Playtester`], and spends the [`Frame`]'s time in steps. You get the game back as
/// it ended, to assert that it was really played.
///
/// ```
/// use culebrilla::{Mode, Presses, Stepper, assert_same_on_every_machine};
///
/// #[derive(Debug, Default)]
/// struct Game { x: f32, jumps: usize }
///
/// let mut stepper = Stepper::new(Mode::Fixed);
/// let mut presses = Presses::default();
/// let game = assert_same_on_every_machine(Game::default, move |game, frame, tester| {
///     if tester.presses("jump", 0.2) {
///         presses.push("jump");
///     }
///     stepper.advance(frame, |_dt| {
///         game.jumps += presses.take().len();
///         game.x += if tester.holds("right", 0.5) { 5.0 } else { 0.0 };
///     });
/// });
/// assert!(game.jumps > 100 && game.x > 0.0);
/// ```
///
/// # What it plays
///
/// Input changes only on a *beat*, where every machine ends a frame, and that is where they are compared. The first 6 s
/// are played at 15, 60 and 144 FPS and on uneven frames, so most faults are told at once. The two that are most unlike,
/// 15 FPS and uneven frames, then play the five minutes twice: with four beats a second, which is the game that you get
/// back, and with fewer beats of uneven length, so that no timer can hide by falling due on one.
/// [`assert_same_on_every_machine_for`] plays for another length, and shows how to reach more of a game.
///
/// # What goes where
///
/// - **The state** is whatever steps change. Machines are compared by what `Debug` prints of it on every beat, so
///   keep what never changes, such as a map, out of it: lend that to the closure.
/// - **A restart** may replace the state whole, as with `*game = new_game()`. What comes back is then the last of
///   several games. To know that something happened in any of them, lend the closure a `Cell`, as in
///   `let deaths = &Cell::new(0);`. Every play adds to it, so assert a least count, and not an exact one.
/// - **The loop's own things** go in the closure: the stepper or your store of time, the queue of presses,
///   the sounds and saves that the update lists. Write `move`, and derive `Clone` for them, as each play gets a fresh copy.
/// - **Any fixed-step loop will do,** at any logic rate. One of your own adds `frame.elapsed.as_secs_f64()` to its
///   store. An `f32` passes too, but its rounding makes the check play more often.
/// - **The loop must drop no time,** or a slow machine does play another game. So a cap or a budget must catch up on
///   a frame of 1/15 s. A press may start the steps, pause them or set the store, as long as the loop acts on it
///   before it adds that frame's time.
/// - **Random numbers** come from a generator in the state, which the picture cannot use up. A global one passes too,
///   if it is seeded as in `|| { rand::srand(1); new_game() }`, and tests that share it run with `--test-threads=1`.
/// - **A `HashMap` or a `HashSet`** in the state fails the check, as it prints in another order each time. An update
///   that goes through one really does differ from run to run. Use a `BTreeMap` or a `BTreeSet`.
///
#[doc = include_str!("cures.md")]
///
/// # What it cannot see
///
/// - **Another screen, or assets that load later.** The machines differ only in their frames. Give the world a
///   size of its own, scale only the picture, and start once all has loaded.
/// - **Your `draw` and your `main`,** which it never runs: a `draw` that takes the logic's random numbers, or a
///   `main` that reads input wrongly before it calls `run_frame`. Any part of `draw` that needs no window can be
///   called in the closure, and is then seen.
/// - **A real clock** that is kept outside the state, such as a cooldown on an `Instant`. Five minutes pass in a
///   few milliseconds, so it may never fall due on any machine. Search your update for clocks.
/// - **A part of the game that the input never reaches,** such as a late boss. A game that stays in its menu passes, if a timer counts there.
/// - **Input between beats:** a click that takes the pointer's place late, or a tap that falls between two steps.
/// - **A difference that is gone by the next beat,** such as a shield that ends a step late while nothing hits it.
/// - **Machines under 15 FPS.** Only there is a timer in the frame late, if the logic runs at 15 Hz or less.
/// - What `Debug` leaves out, and floats that differ on another platform.
///
/// # Panics
///
/// If the machines differ, with the step, the machines and up to five fields. Also if the state never changes.
/// A panic about `THREAD_ID` is macroquad's: the game asked it for a clock, a key or a size, drew, or loaded
/// or played a sound or a texture, and a test has no window.
#[track_caller]
pub fn assert_same_on_every_machine<Game: Debug>(
    new_game: impl FnMut() -> Game,
    run_frame: impl FnMut(&mut Game, Frame, &Playtester) + Clone,
) -> Game {
    assert_same_on_every_machine_for(USUAL_LENGTH, new_game, run_frame)
}

/// The same check as [`assert_same_on_every_machine`], for this much game time, rounded up to a quarter of a second.
///
/// Shorten it if even `cargo test --release` is slow, or lengthen it for a game that is slow to unfold. Random keys seldom
/// get far, so several short plays can show more than a long one. Start each at another level, as the game itself
/// would, past its title screen. With the level in the tester's names, each gets other input too:
///
/// ```
/// use std::time::Duration;
/// use culebrilla::{Mode, Stepper, assert_same_on_every_machine_for};
///
/// #[derive(Debug, Default)]
/// struct Game { level: u32, x: u32 }
///
/// for level in 1..=3 {
///     let mut stepper = Stepper::new(Mode::Fixed);
///     let at_level = || Game { level, ..Game::default() };
///     let game = assert_same_on_every_machine_for(Duration::from_secs(30), at_level, move |game, frame, tester| {
///         stepper.advance(frame, |_dt| game.x += if tester.holds(("right", level), 0.5) { game.level } else { 0 });
///     });
///     assert!(game.x > 0);
/// }
/// ```
///
/// # Panics
///
/// As the other does, and if `length` is zero or over 24 hours.
#[track_caller]
pub fn assert_same_on_every_machine_for<Game: Debug>(
    length: Duration,
    new_game: impl FnMut() -> Game,
    run_frame: impl FnMut(&mut Game, Frame, &Playtester) + Clone,
) -> Game {
    let is_allowed = !length.is_zero() && length <= LONGEST_LENGTH;
    assert!(
        is_allowed,
        "The check cannot play for {length:?}. Give it more than no time, and at most 24 hours."
    );
    match check(length, Subject { new_game, run_frame }) {
        Ok(game) => game,
        Err(failure) => panic!("{failure}"),
    }
}

fn check<Game: Debug>(
    length: Duration,
    mut subject: Subject<impl FnMut() -> Game, impl FnMut(&mut Game, Frame, &Playtester) + Clone>,
) -> Result<Game, Failure> {
    let quarters = Schedule::new(Rhythm::Quarters, length);
    let off_beats = Schedule::new(Rhythm::OffBeats, length);

    subject.compare(OPPOSITES, quarters.until(FIRST_SECONDS))?;
    subject.compare(OPPOSITES, off_beats.until(FIRST_SECONDS))?;
    subject.compare([USUAL, FAST], quarters.until(FIRST_SECONDS))?;

    subject.compare(OPPOSITES, off_beats)?;
    // This is last, so that whatever the caller keeps outside the state is left as this game left it.
    let reference = subject.compare(OPPOSITES, quarters)?;
    if !reference.has_changed() {
        return Err(Failure::nothing_happened(length));
    }
    Ok(reference.game)
}
