//! The app, the saves and the views, with real files and no window.

use std::fs;
use std::path::Path;
use std::time::Duration;

use clap::Parser;
use macroquad::math::{Rect, vec2};

use super::app::{App, Pause};
use super::cli::Options;
use super::command::Command;
use super::log::Log;
use super::platform::Store;
use super::view::{self, Canvas, Sprites};
use crate::game::play::Phase;
use crate::game::rules::Rules;
use crate::game::settings::Change;
use crate::game::text::PAIRS;

/// Plays an app whose frames come every 20 ms.
struct Player {
    app: App,
    now: Duration,
}

impl Player {
    fn new(folder: &Path, flags: &str) -> Self {
        Self::with_rules(folder, flags, Rules::STANDARD)
    }

    fn with_rules(folder: &Path, flags: &str, rules: Rules) -> Self {
        let options = Options::parse_from(format!("culebrilla --seed 1 {flags}").split_whitespace());
        let app = App::new(&options, rules, Store::new(Some(folder.into())), Log::default(), None);
        Self { app, now: Duration::ZERO }
    }

    fn send(&mut self, commands: &[Command]) -> &mut Self {
        self.now += Duration::from_millis(20);
        self.app.frame(self.now, commands);
        self
    }

    fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 50).fold(self, |player, _| player.send(&[]))
    }

    /// Eats the first apple and hits the first stone: length 6.
    fn crash(&mut self) -> &mut Self {
        self.send(&[Command::Restart]).wait(5)
    }

    fn steps(&self) -> u64 {
        self.app.play.world().steps
    }
}

fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

#[test]
fn losing_focus_pauses_a_run_until_the_player_resumes_it() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--hz 50");
    let steps = player.send(&[Command::SpaceDown]).wait(1).steps();
    player.send(&[Command::Focus(false)]).wait(1).send(&[Command::Focus(true)]).wait(1);
    assert_eq!((player.steps(), player.app.pause), (steps, Pause::Paused));
    assert_eq!(player.send(&[Command::SpaceDown]).send(&[]).steps(), steps + 1);
    assert!(player.app.play.world().bullets.is_empty());
}

#[test]
fn leaving_the_game_pauses_it() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[Command::SpaceDown]).wait(1).steps();
    player.send(&[Command::NextView]).wait(1).send(&[Command::PreviousView]).wait(1);
    assert_eq!((player.steps(), player.app.pause), (steps, Pause::Paused));
}

#[test]
fn nothing_moves_behind_the_help() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[Command::SpaceDown]).wait(1).steps();
    player.send(&[Command::Help]).send(&[Command::StepFrame; 9]).send(&[Command::Pause, Command::Escape]);
    assert_eq!(player.wait(1).steps(), steps);
}

#[test]
fn handing_over_to_the_autopilot_keeps_what_the_player_did() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[Command::SpaceDown]).wait(1).steps();
    player.send(&[Command::Autopilot]).wait(10).send(&[Command::Close]);
    assert_eq!((player.app.saves.runs()[0].1.steps, player.app.saves.best.length), (steps, 6));
}

#[test]
fn escape_closes_the_help_and_then_quits() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    player.send(&[Command::Help, Command::Escape]);
    assert!(!player.app.shows_help && !player.app.wants_to_quit);
    assert!(player.send(&[Command::Escape]).app.wants_to_quit);
}

#[test]
fn a_record_is_kept_for_its_own_rules_and_only_if_the_run_counts() {
    let folder = folder();
    let best = |rules| Player::with_rules(folder.path(), "", rules).app.saves.best.length;
    Player::new(folder.path(), "--mode variable").crash();
    assert_eq!(best(Rules::STANDARD), 0);
    Player::new(folder.path(), "").crash();
    assert_eq!(best(Rules::STANDARD), 6);
    assert_eq!(best(Rules { berry_balls: 9, ..Rules::STANDARD }), 0);
}

#[test]
fn the_last_run_and_the_record_run_are_saved_but_never_an_autopilots() {
    let folder = folder();
    let steps = || {
        Player::new(folder.path(), "").app.saves.runs().into_iter().map(|run| run.1.steps).collect::<Vec<_>>()
    };
    let record_steps = Player::new(folder.path(), "").crash().steps();
    let mut closed = Player::new(folder.path(), "");
    closed.send(&[Command::SpaceDown]).wait(1).send(&[Command::Close]);
    assert_eq!(steps(), [closed.steps(), record_steps]);

    let mut piloted = Player::new(folder.path(), "--autopilot --hz 60");
    piloted.send(&[Command::Focus(false)]).wait(20).send(&[Command::Autopilot, Command::Close]);
    assert!(piloted.app.play.world().best_length > 10);
    assert_eq!((steps(), piloted.app.saves.best.length), (vec![closed.steps(), record_steps], 6));
}

#[test]
fn the_autopilot_restarts_by_itself() {
    let folder = folder();
    let mut player = Player::with_rules(folder.path(), "--autopilot --hz 1", Rules::STANDARD);
    let phases: Vec<Phase> = (0..60).map(|_| player.wait(1).app.play.run.phase).collect();
    assert!(phases.windows(2).any(|pair| pair == [Phase::Over, Phase::Playing]));
}

#[test]
fn games_open_at_once_lose_nothing() {
    let folder = folder();
    let rules = |start_length| Rules { start_length, ..Rules::STANDARD };
    let (path, all_open) = (folder.path(), &std::sync::Barrier::new(8));
    std::thread::scope(|scope| {
        for length in 5..13 {
            scope.spawn(move || {
                let mut player = Player::with_rules(path, "", rules(length));
                all_open.wait();
                player.crash();
            });
        }
    });
    for length in 5..13 {
        assert_eq!(Player::with_rules(folder.path(), "", rules(length)).app.saves.best.length, length + 1);
    }
}

#[test]
fn a_damaged_or_newer_records_file_is_left_alone() {
    for text in ["culebrilla records 2\nwho knows\n", "culebrilla records 1\nlength 42 sec", "\0\0"] {
        let folder = folder();
        let path = folder.path().join("records.txt");
        fs::write(&path, text).unwrap();
        let mut player = Player::new(folder.path(), "");
        assert!(player.crash().app.saves.has_failed);
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_failed_save_keeps_the_record_and_play_goes_on() {
    let folder = folder();
    let (path, text) =
        (folder.path().join("records.txt"), "culebrilla records 1\nlength 42 seconds 1 rules standard\n");
    fs::write(&path, text).unwrap();
    // A folder in the draft's place makes the write fail, even for root.
    fs::create_dir(folder.path().join("records.txt.draft")).unwrap();
    let mut player = Player::new(folder.path(), "");
    assert!(player.crash().app.saves.has_failed);
    assert_eq!(fs::read_to_string(&path).unwrap(), text);
    assert_eq!(player.send(&[Command::Restart]).app.play.run.phase, Phase::Playing);
}

#[test]
fn the_font_has_every_character_that_the_window_shows() {
    let canvas = Canvas::new(Sprites::load(|_| None));
    for character in PAIRS.iter().flat_map(|(english, spanish)| english.chars().chain(spanish.chars())) {
        assert!(character == '\n' || canvas.has_glyph(character), "{character}");
    }
}

#[track_caller]
fn assert_legible(canvas: &mut Canvas, app: &App) {
    canvas.begin(vec2(view::WIDTH, view::HEIGHT));
    view::draw(canvas, app);
    let screen = Rect::new(0.0, 0.0, view::WIDTH + 0.1, view::HEIGHT);
    for (index, (label, area)) in canvas.labels.iter().enumerate() {
        assert!(screen.combine_with(*area) == screen, "'{label}' is clipped");
        assert!(area.h >= 14.0, "'{label}' is too small");
        for (other, other_area) in &canvas.labels[..index] {
            let shared = area.intersect(*other_area).unwrap_or_default();
            assert!(shared.w < 0.5 || shared.h < 0.5, "'{label}' overlaps '{other}'");
        }
    }
}

#[test]
fn no_text_is_clipped_overlapping_or_small_in_either_language() {
    use Change::{NextMachine, NextRate, PreviousMachine, SlowMotion, ToggleStep};
    let changes = [
        Change::Mute,
        SlowMotion,
        SlowMotion,
        Change::Smoothing,
        PreviousMachine,
        Change::Smoothing,
        PreviousMachine,
        NextMachine,
        NextMachine,
        NextMachine,
        ToggleStep,
        ToggleStep,
        NextRate,
        NextRate,
        Change::Mode(culebrilla::Mode::Naive),
    ];
    let others =
        [Command::Hitch, Command::Stall, Command::Pause, Command::Help, Command::Escape, Command::Pause];
    let folder = folder();
    let mut canvas = Canvas::new(Sprites::load(|_| None));
    let views = [
        "play",
        "race --scene machines",
        "race --scene modes",
        "race --scene shot",
        "loop",
        "replay",
        "play --autopilot",
    ];
    for (language, view) in ["en", "es"].into_iter().flat_map(|language| views.map(|view| (language, view))) {
        let mut player = Player::new(folder.path(), &format!("--lang {language} --view {view}"));
        assert_legible(&mut canvas, &player.app);
        assert_legible(&mut canvas, &player.send(&[Command::Restart]).wait(14).app);
        for command in changes.map(Command::Change).into_iter().chain(others) {
            assert_legible(&mut canvas, &player.send(&[command]).wait(1).app);
        }
    }
}
