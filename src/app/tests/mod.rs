//! The app, the saves and the views, with real files and no window.

mod saving;

use std::path::Path;
use std::time::Duration;

use clap::Parser;
use culebrilla::{FrameClock, Mode};
use macroquad::math::{Rect, vec2};
use macroquad::miniquad::{KeyCode, KeyMods};
use proptest::prelude::*;

use super::App;
use super::log::Log;
use crate::cli::flags::Options;
use crate::driver::{Time, real_clock};
use crate::paint::canvas::{Canvas, HEIGHT, WIDTH};
use crate::paint::sprites::Sprites;
use crate::platform::{Event, SYSTEM, Store, System};
use crate::screens::play::run::Phase;
use crate::ui::controls::{Command, SPACE};
use crate::ui::settings::{Change, Pause};
use crate::ui::text::PAIRS;
use crate::world::rules::Rules;

/// Plays an app as `main.rs` does, with frames that come every 20 ms.
pub struct Player {
    pub app: App,
    clock: FrameClock,
    now: Duration,
}

impl Player {
    pub fn new(folder: &Path, flags: &str) -> Self {
        Self::with_rules(folder, flags, Rules::STANDARD)
    }

    pub fn with_rules(folder: &Path, flags: &str, rules: Rules) -> Self {
        let options = Options::parse_from(
            format!("culebrilla {} {flags}", if flags.contains("--seed") { "" } else { "--seed 1" })
                .split_whitespace(),
        );
        let app = App::new(&options, rules, Store::new(Some(folder.into())), Log::default(), None);
        let mut player = Self { app, clock: real_clock(), now: Duration::ZERO };
        player.frame(Duration::ZERO, &[]);
        player
    }

    pub fn frame(&mut self, length: Duration, events: &[Event]) -> &mut Self {
        self.now += length;
        self.app.read_input(events);
        self.clock.set_speed(self.app.speed());
        let frame = self.clock.tick(self.now);
        for (driver, simulation) in self.app.screen_mut().simulations() {
            driver.run(Time::Real(frame), simulation);
        }
        self.app.after_steps(frame);
        self
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        self.frame(Duration::from_millis(20), &[event])
    }

    pub fn send(&mut self, commands: &[Command]) -> &mut Self {
        commands.iter().for_each(|&command| self.app.obey(command));
        self.frame(Duration::from_millis(20), &[])
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 50).fold(self, |player, _| player.send(&[]))
    }

    /// Eats the first apple and hits the first stone: length 6.
    pub fn crash(&mut self) -> &mut Self {
        self.send(&[Command::Restart]).wait(5).settle()
    }

    /// Lets the saves catch up, and the app hear of it.
    pub fn settle(&mut self) -> &mut Self {
        self.app.saves.finish();
        self.send(&[])
    }

    pub fn steps(&self) -> u64 {
        self.app.play.world().steps
    }
}

/// The events of one key going down and up, in this platform's order.
pub fn key(code: KeyCode, character: Option<char>) -> Vec<Event> {
    let down = Event::KeyDown { code, mods: KeyMods::default(), repeat: false };
    let mut events = Vec::from_iter(character.map(Event::Character));
    events.insert(if SYSTEM == System::X11 { events.len() } else { 0 }, down);
    [events, vec![Event::KeyUp(code)]].concat()
}

pub fn folder() -> tempfile::TempDir {
    tempfile::tempdir().unwrap()
}

#[test]
fn losing_focus_pauses_a_run_until_the_player_resumes_it() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--hz 50");
    let steps = player.send(&[SPACE]).wait(1).steps();
    player.event(Event::Focus(false)).wait(1).event(Event::Focus(true)).wait(1);
    assert_eq!((player.steps(), player.app.settings.pause), (steps, Pause::Paused));
    assert_eq!(player.send(&[SPACE]).send(&[]).steps(), steps + 1);
    assert!(player.app.play.world().bullets.is_empty());
}

#[test]
fn leaving_the_game_pauses_it() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[SPACE]).wait(1).steps();
    player.send(&[Command::NextView]).wait(1).send(&[Command::PreviousView]).wait(1);
    assert_eq!((player.steps(), player.app.settings.pause), (steps, Pause::Paused));
}

#[test]
fn nothing_moves_behind_the_help() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[SPACE]).wait(1).steps();
    player.send(&[Command::Help]).send(&[Command::StepFrame; 9]).send(&[Command::Pause, Command::Escape]);
    assert_eq!(player.wait(1).steps(), steps);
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
fn the_autopilot_restarts_by_itself() {
    let folder = folder();
    let mut player = Player::with_rules(folder.path(), "--autopilot --hz 1", Rules::STANDARD);
    let phases: Vec<Phase> = (0..60).map(|_| player.wait(1).app.play.run.phase).collect();
    assert!(phases.windows(2).any(|pair| pair == [Phase::Over, Phase::Playing]));
}

#[test]
fn t_on_the_keyboard_switches_the_step_and_the_run_goes_on() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--hz 10");
    let frame = Duration::from_millis(20);
    assert_eq!(player.frame(frame, &key(KeyCode::Space, Some(' '))).wait(1).steps(), 10);
    assert_eq!(player.frame(frame, &key(KeyCode::T, Some('t'))).send(&[]).steps(), 12);
    assert_eq!(player.app.play.driver.timing().mode, Mode::Variable);
}

#[test]
fn a_coarse_timer_does_not_slow_the_game() {
    let folder = folder();
    for flags in ["", "--fps 50", "--mode variable"] {
        let mut player = Player::new(folder.path(), &format!("--autopilot {flags}"));
        player.clock.set_max_frame(Duration::from_millis(250));
        // A 60 Hz display, whose timestamps are floored to 100 ms.
        (1..=360).for_each(|frame| {
            _ = player.frame(Duration::from_millis(if frame % 6 == 0 { 100 } else { 0 }), &[])
        });
        assert!((5.9..6.1).contains(&player.app.play.world().time.as_secs_f64()), "{flags}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 40, ..crate::world::tests::seeded() })]

    /// Every machine here ends a frame each half second, so the keys can arrive at the same game times.
    #[test]
    fn the_same_keys_give_the_same_game_at_any_frame_rate(
        keys in prop::collection::vec(prop::sample::select(&[KeyCode::Up, KeyCode::Left, KeyCode::Down, KeyCode::Right, KeyCode::Space][..]), 1..12),
        half_fps in 3..200_u32,
    ) {
        let play = |mode: &str, half_fps: u32| {
            let folder = folder();
            let rules = Rules { start_speed_cells_per_s: 1.0, start_length: 20, ..Rules::STANDARD };
            let mut player = Player::with_rules(folder.path(), &format!("--hz 60 --mode {mode}"), rules);
            player.clock.set_smoothing(false);
            player.clock.set_max_frame(Duration::from_secs(1));
            player.app.obey(SPACE);
            let half = Duration::from_millis(500);
            for (code, frame) in keys.iter().flat_map(|&code| (0..half_fps).map(move |frame| (code, frame))) {
                let events = if frame == 0 && player.app.play.needs_player() { key(code, None) } else { Vec::new() };
                player.frame(half * (frame + 1) / half_fps - half * frame / half_fps, &events);
            }
            (player.steps(), player.app.play.world().checksum)
        };
        prop_assert_eq!(play("interpolated", half_fps), play("fixed", 30));
    }
}

#[test]
fn the_font_has_every_character_that_the_window_shows() {
    let canvas = Canvas::new(Sprites::load(|_| None, |_| {}));
    for character in PAIRS.iter().flat_map(|(english, spanish)| english.chars().chain(spanish.chars())) {
        assert!(character == '\n' || canvas.has_glyph(character), "{character}");
    }
}

#[track_caller]
fn assert_legible(canvas: &mut Canvas, app: &mut App) {
    canvas.begin(vec2(WIDTH, HEIGHT));
    app.draw(canvas);
    let screen = Rect::new(0.0, 0.0, WIDTH + 0.1, HEIGHT);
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
    let mut canvas = Canvas::new(Sprites::load(|_| None, |_| {}));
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
        assert_legible(&mut canvas, &mut player.app);
        assert_legible(&mut canvas, &mut player.send(&[Command::Restart]).wait(14).app);
        for command in changes.map(Command::Change).into_iter().chain(others) {
            assert_legible(&mut canvas, &mut player.send(&[command]).wait(1).app);
        }
    }
}
