//! A record survives however the player leaves, and is announced only when it is one.

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::{Player, folder};
use crate::platform::Event;
use crate::replay::Recording;
use crate::replay::playback::play;
use crate::saves::data_folder::record_run_file;
use crate::saves::records::{Record, rules_key};
use crate::saves::replay_file::parse;
use crate::saves::{SavedRun, Standing};
use crate::screens::play::run::Phase;
use crate::tuning::LOGIC_HZ;
use crate::ui::controls::*;
use crate::world::board::Direction;
use crate::world::rules::Rules;

const LENGTH_33: &str = include_str!("../../../tests/fixtures/autopilot-v1.replay");

/// `tuning.rs` can change the logic rate, which is part of a record's name.
fn key() -> String {
    rules_key(&Rules::STANDARD, LOGIC_HZ)
}

fn record_run() -> &'static str {
    record_run_file(&key()).leak()
}

#[test]
fn record_runs_keep_their_released_names() {
    assert_eq!(
        ["standard", "start_length=20 start_speed_cells_per_s=1"].map(record_run_file),
        ["record.replay", "record-6dc1e9f3.replay"]
    );
}

fn record(folder: &Path, rules: Rules) -> u32 {
    Player::with_rules(folder, "", rules).app.play.standing().best.length
}

/// The steps and the greatest length of a saved run.
fn saved(folder: &Path, name: &str) -> (u64, u32) {
    let (world, mismatch) = play(&parse(&fs::read_to_string(folder.join(name)).unwrap()).unwrap());
    assert_eq!(mismatch, None);
    (world.steps, world.best_length)
}

fn has_warned(player: &Player) -> bool {
    player.app.notice.as_ref().is_some_and(|notice| notice.words == player.app.lang.not_saved())
}

#[test]
fn a_record_is_kept_for_its_own_rules_and_only_if_the_run_counts() {
    let folder = folder();
    Player::new(folder.path(), "--mode variable").crash();
    assert_eq!(record(folder.path(), Rules::STANDARD), 0);
    Player::new(folder.path(), "").crash();
    assert_eq!(record(folder.path(), Rules::STANDARD), 6);
    assert_eq!(record(folder.path(), Rules { berry_balls: 9, ..Rules::STANDARD }), 0);
}

#[test]
fn a_run_is_saved_at_every_interruption_and_still_wins_its_record_afterwards() {
    let interruptions: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player.send(&[PAUSE]),
        |player| player.send(&[Command::Help]),
        |player| player.send(&[Command::NextView]),
        |player| player.event(Event::Focus(false)),
    ];
    for interrupt in interruptions {
        let folder = folder();
        let mut player = Player::new(folder.path(), "");
        let steps = interrupt(player.send(&[SPACE]).wait(1)).settle().steps();
        assert_eq!(
            (saved(folder.path(), "last.replay"), record(folder.path(), Rules::STANDARD)),
            ((steps, 6), 6)
        );

        player.app.open(View::Play);
        let standing = player.event(Event::Focus(true)).send(&[SPACE]).wait(4).settle().app.play.standing();
        assert!(standing.is_longest && standing.lasted_longest);
        assert_eq!(saved(folder.path(), record_run()), (player.steps(), 6));
    }
}

#[test]
fn the_last_run_and_the_record_run_are_saved_but_never_an_autopilots() {
    let folder = folder();
    let steps = || ["last.replay", record_run()].map(|name| saved(folder.path(), name).0);
    let record_steps = Player::new(folder.path(), "").crash().steps();
    let mut handed_over = Player::new(folder.path(), "--seed 2");
    let own_steps = handed_over.send(&[SPACE]).wait(1).steps();
    handed_over.send(&[AUTOPILOT]).wait(20).send(&[AUTOPILOT]).event(Event::Close);
    assert!(handed_over.app.play.world().best_length > 10);
    assert_eq!((steps(), record(folder.path(), Rules::STANDARD)), ([own_steps, record_steps], 6));
}

#[test]
fn a_better_run_is_never_destroyed_even_with_the_records_gone_or_emptied() {
    for records in [None, Some(""), Some("\u{feff}\r\n")] {
        let folder = folder();
        fs::write(folder.path().join(record_run()), LENGTH_33).unwrap();
        records.inspect(|text| fs::write(folder.path().join("records.txt"), text).unwrap());
        assert!(!has_warned(Player::new(folder.path(), "").crash()));
        assert_eq!((saved(folder.path(), record_run()).1, record(folder.path(), Rules::STANDARD)), (33, 6));
    }
}

#[test]
fn a_damaged_record_run_is_reported_and_then_set_aside() {
    let (folder, damaged) = (folder(), &LENGTH_33[..900]);
    fs::write(folder.path().join(record_run()), damaged).unwrap();
    fs::create_dir(folder.path().join("last.replay")).unwrap();
    let mut player = Player::new(folder.path(), "--lang en --view replay");
    assert!(
        player
            .settle()
            .app
            .notice
            .as_ref()
            .unwrap()
            .words
            .starts_with(&format!("{} cannot be opened", record_run()))
    );
    Player::new(folder.path(), "").crash();
    let mut files =
        fs::read_dir(folder.path()).unwrap().flat_map(|file| fs::read_to_string(file.unwrap().path()));
    assert!(files.any(|text| text == damaged) && saved(folder.path(), record_run()).1 == 6);

    fs::remove_file(folder.path().join(record_run())).unwrap();
    let mut player = Player::new(folder.path(), "--lang en --view replay");
    assert!(player.settle().app.notice.as_ref().unwrap().words.starts_with("last.replay cannot be opened"));
}

#[test]
fn a_write_that_fails_is_tried_again_and_play_goes_on() {
    for name in [record_run(), "records.txt", "last.replay"] {
        let folder = folder();
        let mut player = Player::new(folder.path(), "");
        // A folder in the file's place makes the write fail, even for root.
        fs::create_dir(folder.path().join(name)).unwrap();
        assert!(has_warned(player.crash()) && player.app.play.standing().is_longest);
        assert_eq!(player.send(&[Command::Restart, PAUSE]).app.play.run().phase(), Phase::Playing);
        fs::remove_dir(folder.path().join(name)).unwrap();
        player.event(Event::Close);
        let lengths = [saved(folder.path(), record_run()).1, saved(folder.path(), "last.replay").1];
        assert_eq!((lengths, record(folder.path(), Rules::STANDARD)), ([6, 6], 6), "{name}");
    }
}

#[test]
fn a_record_that_lost_its_replay_gets_the_next_best_run() {
    let folder = folder();
    fs::write(
        folder.path().join("records.txt"),
        format!("culebrilla records 1\nlength 42 seconds 9 rules {}", key()),
    )
    .unwrap();
    Player::new(folder.path(), "").crash();
    assert_eq!((saved(folder.path(), record_run()).1, record(folder.path(), Rules::STANDARD)), (6, 42));
}

#[test]
fn frames_go_on_while_another_game_holds_the_lock_and_quitting_waits_for_the_save() {
    let folder = folder();
    let lock = fs::File::create(folder.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    let mut player = Player::new(folder.path(), "");
    assert_eq!(player.send(&[SPACE]).wait(5).app.play.run().phase(), Phase::Over);
    assert!(!folder.path().join("records.txt").exists() && !has_warned(&player));
    drop(lock);
    player.event(Event::Close);
    assert_eq!(record(folder.path(), Rules::STANDARD), 6);
}

#[test]
fn a_record_reaches_the_disk_while_the_game_goes_on() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    player.send(&[SPACE]).wait(5);
    player.busy_disk = None;
    for _ in 0..6000 {
        if record(folder.path(), Rules::STANDARD) == 6 {
            return;
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    panic!("the record was never written");
}

#[test]
fn however_slow_the_disk_is_a_record_is_on_it_before_the_game_quits() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    drop(player.app.saves.hold_up(Duration::from_millis(300)));
    assert!(player.send(&[SPACE]).wait(1).event(Event::Close).app.wants_to_quit);
    assert_eq!(record(folder.path(), Rules::STANDARD), 6);
}

#[test]
fn a_run_worse_than_another_open_games_is_no_record() {
    let folder = folder();
    let (mut first, mut second) = (Player::new(folder.path(), ""), Player::new(folder.path(), "--seed 5"));
    first.crash();
    let standing = second
        .send(&[SPACE])
        .wait(1)
        .send(&[steer(Direction::Up)])
        .send(&[PAUSE])
        .settle()
        .app
        .play
        .standing();
    assert_eq!(
        (standing.is_longest, standing.lasted_longest, standing.best),
        (false, false, first.app.play.standing().best)
    );
}

#[test]
fn games_open_at_once_lose_nothing() {
    let folder = folder();
    let rules = |start_length| Rules { start_length, ..Rules::STANDARD };
    let path = folder.path();
    let all = &std::sync::Barrier::new(8);
    let turn = &std::sync::Mutex::new(());
    std::thread::scope(|scope| {
        for length in 5..13 {
            scope.spawn(move || {
                let mut player = Player::with_rules(path, "", rules(length));
                all.wait();
                player.crash();
                // On a slow disk a game may give up waiting for the others. It tries again as it closes.
                all.wait();
                let _alone = turn.lock();
                drop(player);
            });
        }
    });
    (5..13).for_each(|length| assert_eq!(record(folder.path(), rules(length)), length + 1));
}

#[test]
fn a_damaged_records_file_and_any_newer_file_are_left_alone() {
    for (name, text) in [
        ("records.txt", "culebrilla records 2\nwho knows\n"),
        ("records.txt", "culebrilla records 1\nlength 42 sec"),
        ("records.txt", "\0\0"),
        (record_run(), "culebrilla replay 2\n"),
        ("last.replay", "culebrilla replay 2\n"),
    ] {
        let folder = folder();
        fs::write(folder.path().join(name), text).unwrap();
        let mut player = Player::new(folder.path(), "");
        assert!(has_warned(&player) || has_warned(player.crash()));
        player.crash();
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

#[test]
#[cfg(unix)]
fn a_linked_file_stays_a_link() {
    let folder = folder();
    fs::create_dir(folder.path().join("synced")).unwrap();
    let names = ["records.txt", record_run(), "last.replay"];
    names.iter().for_each(|name| {
        std::os::unix::fs::symlink(format!("synced/{name}"), folder.path().join(name)).unwrap()
    });
    Player::new(folder.path(), "").crash();
    assert!(names.iter().all(
        |name| folder.path().join(name).is_symlink() && folder.path().join("synced").join(name).is_file()
    ));
}

#[test]
fn a_worse_run_with_the_same_seed_does_not_pass_for_the_record_run_going_on() {
    let folder = folder();
    Player::new(folder.path(), "").crash();
    let mut worse = Player::new(folder.path(), "");
    worse
        .send(&[SPACE])
        .send(&[])
        .send(&[])
        .send(&[steer(Direction::Up), steer(Direction::Right)])
        .wait(5)
        .settle();
    assert_eq!((saved(folder.path(), "last.replay").1, saved(folder.path(), record_run()).1), (5, 6));
}

#[test]
fn what_was_earned_before_a_run_stops_counting_is_kept() {
    for change in [TOGGLE_STEP, SLOW_MOTION, Command::StepFrame, AUTOPILOT] {
        let folder = folder();
        Player::new(folder.path(), "").send(&[SPACE]).wait(1).send(&[change]).wait(9).event(Event::Close);
        assert_eq!((record(folder.path(), Rules::STANDARD), saved(folder.path(), record_run()).1), (6, 6));
    }
}

#[test]
fn a_record_for_time_alone_or_for_length_alone_is_written_and_the_other_is_kept() {
    for (old, expected) in [("9 seconds 1.000", "9 seconds 2.3"), ("4 seconds 50.000", "6 seconds 50.000")] {
        let folder = folder();
        let path = folder.path().join("records.txt");
        fs::write(&path, format!("culebrilla records 1\nlength {old} rules {}", key())).unwrap();
        Player::new(folder.path(), "").crash();
        let written = fs::read_to_string(path).unwrap();
        assert!(written.contains(&format!("length {expected}")), "{written}");
    }
}

#[test]
fn a_run_that_set_the_time_record_in_a_pause_keeps_it_if_it_ends_a_moment_later() {
    let run = |ms| SavedRun {
        score: Some(Record { length: 5, time: Duration::from_millis(ms) }),
        recording: Recording::new(Rules::STANDARD, 1),
    };
    let paused = Standing::default().after(&run(2000), Record::default());
    assert!(paused.after(&run(2017), paused.best).lasted_longest);
    // Another open game has lasted longer meanwhile.
    assert!(!paused.after(&run(2017), Record { length: 5, time: Duration::from_secs(9) }).lasted_longest);
}

#[test]
fn the_next_run_does_not_inherit_the_stars_of_a_record_that_it_only_equals() {
    let run = |seed, ms| SavedRun {
        score: Some(Record { length: 5, time: Duration::from_millis(ms) }),
        recording: Recording::new(Rules::STANDARD, seed),
    };
    let first = Standing::default().after(&run(1, 2000), Record::default());
    assert!(first.is_longest && first.lasted_longest);
    let second = first.after(&run(2, 2017), first.best);
    assert!(!second.is_longest && !second.lasted_longest);
}

#[test]
fn a_run_that_only_equals_the_record_run_does_not_replace_it() {
    let folder = folder();
    let steps = Player::new(folder.path(), "").crash().steps();
    let mut equal = Player::new(folder.path(), "--seed 2");
    equal.send(&[SPACE]).wait(2).send(&[steer(Direction::Down)]).wait(3).settle();
    assert!(equal.steps() > steps && equal.app.play.world().best_length == 6);
    assert_eq!(saved(folder.path(), record_run()), (steps, 6));
}

#[test]
fn a_time_that_reads_the_same_is_no_new_record() {
    for (seconds, is_new) in [("2.270", false), ("2.100", true)] {
        let folder = folder();
        let records = format!("culebrilla records 1\nlength 9 seconds {seconds} rules {}", key());
        fs::write(folder.path().join("records.txt"), records).unwrap();
        assert_eq!(Player::new(folder.path(), "").crash().app.play.standing().lasted_longest, is_new);
    }
}

#[test]
fn a_lock_that_is_never_freed_costs_a_warning_and_the_replay_view_says_that_it_waits() {
    let folder = folder();
    let lock = fs::File::create(folder.path().join(".lock")).unwrap();
    lock.lock().unwrap();
    let mut player = Player::new(folder.path(), "--lang en");
    let text = player.send(&[SPACE]).wait(5).send(&[Command::Open(View::Replay)]).reads();
    assert!(text.contains("Waiting for the saved runs"), "{text}");
    assert!(has_warned(player.settle()) && player.send(&[]).reads().contains("Your last run"));
}

#[test]
fn each_cause_is_told_once_and_the_card_claims_no_record_that_was_not_saved() {
    let folder = folder();
    fs::write(folder.path().join("settings.txt"), "culebrilla settings 1\nlanguage fr").unwrap();
    let mut player = Player::new(folder.path(), "--lang en");
    assert!(has_warned(&player));
    player.app.notice = None;
    fs::create_dir(folder.path().join("records.txt")).unwrap();
    let card = player.crash().reads();
    assert!(has_warned(&player) && card.contains("could not be saved") && !card.contains('★'), "{card}");
    player.app.notice = None;
    assert!(!has_warned(player.crash()));
}

#[test]
fn settings_that_could_not_be_written_are_tried_again() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    fs::create_dir(folder.path().join("settings.txt")).unwrap();
    assert!(has_warned(player.send(&[Command::Language]).settle()));
    fs::remove_dir(folder.path().join("settings.txt")).unwrap();
    player.event(Event::Close);
    assert!(fs::read_to_string(folder.path().join("settings.txt")).unwrap().contains("language es"));
}

#[test]
fn choosing_a_language_neither_ends_the_tips_nor_brings_them_back() {
    for tour in ["", "tour done\n"] {
        let folder = folder();
        let path = folder.path().join("settings.txt");
        fs::write(&path, format!("culebrilla settings 1\n{tour}")).unwrap();
        Player::new(folder.path(), "--lang en").send(&[Command::Language]).event(Event::Close);
        assert_eq!(fs::read_to_string(path).unwrap(), format!("culebrilla settings 1\nlanguage es\n{tour}"));
    }
}

#[test]
fn the_next_save_removes_the_draft_of_a_killed_game_and_nothing_else() {
    let folder = folder();
    let paths = [".culebrilla-draft-a1B2c3", ".tmpa1B2c3"].map(|name| folder.path().join(name));
    paths.iter().for_each(|path| fs::write(path, "culebrilla rep").unwrap());
    Player::new(folder.path(), "").crash();
    assert_eq!(paths.map(|path| path.exists()), [false, true]);
}

#[test]
fn each_choice_replaces_what_was_stored_of_it_and_leaves_the_rest() {
    let folder = folder();
    let file = folder.path().join("settings.txt");
    std::fs::write(&file, "culebrilla settings 1\nlanguage es\n").unwrap();
    let mut player = Player::newcomer(folder.path(), "");
    let mut stored_after = |command| {
        player.send(&[command]).settle();
        std::fs::read_to_string(&file).unwrap().replace("culebrilla settings 1\n", "")
    };
    assert_eq!(stored_after(crate::ui::controls::TIPS), "language es\ntour done\n");
    assert_eq!(stored_after(Command::Language), "language en\ntour done\n");
    assert_eq!(stored_after(Command::Mute), "language en\nsound off\ntour done\n");
    assert_eq!(stored_after(crate::ui::controls::TIPS), "language en\nsound off\n");
    assert_eq!(stored_after(Command::Mute), "language en\n");
}
