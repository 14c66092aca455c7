//! The machines, the tester, the length of a play, and games that differ on one machine.

use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::time::Duration;

use culebrilla::{Playtester, assert_same_on_every_machine, assert_same_on_every_machine_for};

use crate::complaint;

/// The frames of each play of a right game.
fn plays(length: Duration) -> Vec<Vec<(Duration, Playtester)>> {
    let plays = &RefCell::new(Vec::new());
    let new_game = || {
        plays.borrow_mut().push(Vec::new());
        0
    };
    assert_same_on_every_machine_for(length, new_game, |game, frame, tester| {
        *game = tester.beat() + 1;
        plays.borrow_mut().last_mut().unwrap().push((frame.elapsed, *tester));
    });
    plays.take()
}

#[test]
fn it_plays_what_its_docs_say() {
    let plays = plays(Duration::from_secs(300));
    let seconds =
        |play: &Vec<(Duration, Playtester)>| play.iter().map(|frame| frame.0).sum::<Duration>().as_secs();
    assert_eq!(plays.iter().map(seconds).collect::<Vec<_>>(), [6, 6, 6, 6, 6, 6, 300, 300, 300, 300]);
    // Each has one very short frame first.
    assert_eq!([4, 5].map(|index| (plays[index].len() - 1) / 6), [60, 144]);
    let longest = plays.iter().flatten().map(|frame| frame.0).max().unwrap();
    assert_eq!(longest.as_micros(), 1_000_000 / 15);
    assert_eq!(plays[9].last().unwrap().1.beat(), 1199);
}

#[test]
fn the_tester_is_as_likely_as_asked_and_gives_the_released_numbers() {
    let play = plays(Duration::from_secs(300)).pop().unwrap();
    let presses = play.iter().filter(|frame| frame.1.presses("space", 0.25)).count();
    assert!((270..330).contains(&presses), "{presses}");
    // People's tests assert what these led to.
    let first = play[1].1;
    assert_eq!([first.number("x", 0.0..800.0), first.number("y", -1.0..1.0)], [10.188389, 0.23756135]);
}

#[test]
fn it_plays_for_as_long_as_it_is_asked_to_and_refuses_a_length_that_it_cannot_play() {
    for (length_ms, beats) in [(1, 1), (250, 1), (251, 2), (2000, 8), (1_000_000, 4000)] {
        let play = plays(Duration::from_millis(length_ms)).pop().unwrap();
        assert_eq!(play.last().unwrap().1.beat() + 1, beats);
    }
    for length in [Duration::ZERO, Duration::from_secs(24 * 3600 + 1), Duration::MAX] {
        assert!(complaint(|| plays(length)).contains("at most 24 hours"));
    }
}

#[test]
fn a_hash_set_is_named_as_the_cause() {
    let new_game = || (0..50).collect::<HashSet<u32>>();
    let said = complaint(|| assert_same_on_every_machine(new_game, |_, _, _| {}));
    assert!(said.contains("Before the first step") && said.contains("Use a BTreeMap"), "{said}");
}

#[test]
fn what_outlives_a_game_is_blamed_though_only_one_play_is_unlike_the_rest() {
    // A best score, which a new game starts with.
    let best = &Cell::new(0);
    let said = complaint(|| {
        assert_same_on_every_machine(
            || (best.get(), 0),
            |game, _, tester| {
                game.1 = tester.beat();
                best.set(best.get().max(game.1));
            },
        )
    });
    assert!(said.contains("not even the same twice") && said.contains("`game.0`"), "{said}");

    // A gift, which only one of the games that get that far is given.
    for lucky_game in 1..=4 {
        let arrivals = &Cell::new(0);
        let said = complaint(|| {
            assert_same_on_every_machine(bool::default, |game, _, tester| {
                if tester.begins_beat() && tester.beat() == 100 {
                    arrivals.set(arrivals.get() + 1);
                    *game = arrivals.get() == lucky_game;
                }
            })
        });
        assert!(said.contains("not even the same twice") && said.contains("outlives a game"), "{said}");
    }
}
