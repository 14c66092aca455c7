//! The app, the saves and the views, with real files and no window.

mod controls;
mod first_minute;
mod flashes;
mod hints;
mod legibility;
mod links;
mod notices;
mod replays;
mod saving;
mod settings;
mod stills;
mod thumbs;
mod tweaks;
mod untidy;

use std::path::Path;
use std::sync::mpsc::Sender;
use std::time::Duration;

use clap::Parser;
use culebrilla::{FrameClock, Mode};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, KeyMods};
use proptest::prelude::*;

use super::App;
use super::log::Log;
use crate::cli::flags::Options;
use crate::driver::real_clock;
use crate::paint::canvas::Canvas;
use crate::paint::sprites::{Sprite, Sprites};
use crate::platform::{Event, SYSTEM, Store, System};
use crate::replay::Recording;
use crate::screens::play::Play;
use crate::screens::play::run::Phase;
use crate::ui::controls::{Action, Command, SPACE};
use crate::ui::settings::{Choices, Pause, Settings};
use crate::world::rules::Rules;

/// Plays an app as `main.rs` does, with frames that come every 20 ms.
pub struct Player {
    pub app: App,
    clock: FrameClock,
    now: Duration,
    /// A test must not race the saves' thread. So the disk is busy until the test waits for it, or the game quits.
    /// Quit by `Event::Close` or by `send`. After a real Esc key, the frame would wait for the disk for ever.
    busy_disk: Option<Sender<()>>,
}

impl Player {
    pub fn new(folder: &Path, flags: &str) -> Self {
        Self::with_rules(folder, flags, Rules::STANDARD)
    }

    /// One who gets the first minute's prompts, whatever `tuning.rs` says.
    pub fn newcomer(folder: &Path, flags: &str) -> Self {
        let mut player = Self::new(folder, flags);
        let mut settings = player.settings();
        settings.choices = Choices { usual_hz: 60, other_hz: &[30, 10], machines_fps: &[15, 60] };
        settings.timing = crate::driver::tests::timing(settings.timing.mode, settings.timing.machine);
        player.app.play = Play::new(Rules::STANDARD, 1, settings, true, false);
        player
    }

    pub fn with_rules(folder: &Path, flags: &str, rules: Rules) -> Self {
        let options = Options::parse_from(format!("culebrilla {flags}").split_whitespace());
        Self::with_options(folder, options, rules)
    }

    pub fn with_options(folder: &Path, options: Options, rules: Rules) -> Self {
        Self::with_run(folder, options, rules, None)
    }

    pub fn with_run(folder: &Path, mut options: Options, rules: Rules, given_run: Option<Recording>) -> Self {
        options.seed.get_or_insert(1);
        // `cargo test` shows what `eprintln!` prints only if the test fails.
        let warn = |message: &str| eprintln!("warning: {message}");
        let mut app =
            App::new(options, rules, Store::new(Some(folder.into())), Log::default(), given_run, warn);
        let busy_disk = Some(app.saves.hold_up(Duration::ZERO));
        let mut player = Self { app, clock: real_clock(), now: Duration::ZERO, busy_disk };
        player.frame(Duration::ZERO, &[]);
        player
    }

    pub fn frame(&mut self, length: Duration, events: &[Event]) -> &mut Self {
        self.now += length;
        if self.app.wants_to_quit || events.iter().any(|event| matches!(event, Event::Close)) {
            self.busy_disk = None;
        }
        crate::input_time_and_update(&mut self.app, &mut self.clock, events, self.now);
        self
    }

    pub fn event(&mut self, event: Event) -> &mut Self {
        self.frame(Duration::from_millis(20), &[event])
    }

    /// Space stays down if it fires. If it starts or resumes a run, it is only tapped.
    pub fn send(&mut self, commands: &[Command]) -> &mut Self {
        for &command in commands {
            let fires = self.app.screen().needs_player() && self.settings().pause != Pause::Paused;
            self.app.run_command(command);
            if command == SPACE && !fires {
                self.app.run_command(Command::Act(Action::SpaceUp));
            }
        }
        self.frame(Duration::from_millis(20), &[])
    }

    pub fn wait(&mut self, seconds: u32) -> &mut Self {
        (0..seconds * 50).fold(self, |player, _| player.send(&[]))
    }

    /// Eats the first apple and hits the first stone: length 6.
    pub fn crash(&mut self) -> &mut Self {
        self.send(&[Command::Restart]).wait(5).settle()
    }

    fn wait_for_the_disk(&mut self) {
        self.busy_disk = None;
        self.app.saves.finish();
        self.busy_disk = Some(self.app.saves.hold_up(Duration::ZERO));
    }

    /// Lets the saves catch up, and the app hear of it.
    pub fn settle(&mut self) -> &mut Self {
        self.wait_for_the_disk();
        self.send(&[])
    }

    /// Draws in a window of this size.
    pub fn draw(&mut self, canvas: &mut Canvas, size: Vec2) {
        canvas.begin(size, 1.0, 1.0);
        self.app.draw(canvas);
    }

    /// All the text on screen, in one line.
    pub fn reads(&mut self) -> String {
        let mut canvas = canvas();
        self.draw(&mut canvas, vec2(800.0, 600.0));
        canvas.labels.iter().map(|label| label.0.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn settings(&self) -> Settings {
        self.app.screen().settings()
    }

    pub fn steps(&self) -> u64 {
        self.app.play.world().steps
    }
}

/// The saves must be done before the test's folder goes.
impl Drop for Player {
    fn drop(&mut self) {
        self.wait_for_the_disk();
    }
}

pub fn canvas() -> Canvas {
    Canvas::new(Sprites::load(|_| None, |_| {}))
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
    assert_eq!((player.steps(), player.settings().pause), (steps, Pause::Paused));
    assert_eq!(player.send(&[SPACE]).send(&[]).steps(), steps + 1);
    assert!(player.app.play.world().bullets.is_empty());
}

#[test]
fn leaving_the_game_pauses_it() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[SPACE]).wait(1).steps();
    player.send(&[Command::NextView]).wait(1).send(&[Command::PreviousView]).wait(1);
    assert_eq!((player.steps(), player.settings().pause), (steps, Pause::Paused));
}

#[test]
fn the_autopilot_restarts_by_itself() {
    let folder = folder();
    let mut player = Player::with_rules(folder.path(), "--autopilot --hz 1", Rules::STANDARD);
    let phases: Vec<Phase> = (0..60).map(|_| player.wait(1).app.play.run().phase()).collect();
    assert!(phases.windows(2).any(|pair| pair == [Phase::Over, Phase::Playing]));
}

#[test]
fn t_on_the_keyboard_switches_the_step_and_the_run_goes_on() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--hz 10");
    let frame = Duration::from_millis(20);
    assert_eq!(player.frame(frame, &key(KeyCode::Space, Some(' '))).wait(1).steps(), 10);
    assert_eq!(player.frame(frame, &key(KeyCode::T, Some('t'))).send(&[]).steps(), 12);
    assert_eq!(player.settings().timing.mode, Mode::Variable);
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
            let mut player = Player::with_rules(folder.path(), &format!("--hz 60 --raw --mode {mode}"), rules);
            player.clock.set_max_frame(Duration::from_secs(1));
            player.app.run_command(SPACE);
            let half = Duration::from_millis(500);
            for (code, frame) in keys.iter().flat_map(|&code| (0..half_fps).map(move |frame| (code, frame))) {
                let events = if frame == 0 && player.app.screen().needs_player() { key(code, None) } else { Vec::new() };
                player.frame(half * (frame + 1) / half_fps - half * frame / half_fps, &events);
            }
            (player.steps(), player.app.play.world().checksum)
        };
        prop_assert_eq!(play("interpolated", half_fps), play("fixed", 30));
    }
}

#[test]
fn a_race_has_one_bullet_a_lane_and_repeats_with_no_streak() {
    let (folder, mut canvas) = (folder(), canvas());
    let mut player = Player::new(folder.path(), "--view race --scene modes --hz 20");
    let mut interpolated_x = |player: &mut Player| {
        player.draw(&mut canvas, vec2(800.0, 600.0));
        let bullets: Vec<_> = canvas.sprites_drawn.iter().filter(|drawn| drawn.0 == Sprite::Bullet).collect();
        assert_eq!(bullets.len(), 4);
        bullets[3].1.x
    };
    let xs: Vec<f32> = (0..1000).map(|_| interpolated_x(player.send(&[]))).collect();
    let returns: Vec<f32> = xs.windows(2).filter(|pair| pair[1] < pair[0]).map(|pair| pair[1]).collect();
    assert!(!returns.is_empty() && returns.iter().all(|&x| x == xs[0]), "{returns:?}");
}

#[test]
fn the_games_picture_moves_between_steps_only_if_it_is_interpolated() {
    let pictures_in_a_step = |mode| {
        let (folder, mut canvas) = (folder(), canvas());
        let mut player = Player::new(folder.path(), &format!("--hz 10 --mode {mode}"));
        player.send(&[SPACE]).wait(1);
        let mut head_xs = Vec::new();
        for _ in 0..10 {
            player.send(&[]).draw(&mut canvas, vec2(800.0, 600.0));
            head_xs.push(canvas.sprites_drawn.iter().find(|drawn| drawn.0 == Sprite::Head).unwrap().1.x);
        }
        head_xs.windows(2).filter(|pair| pair[1] > pair[0]).count()
    };
    assert_eq!(["fixed", "interpolated"].map(pictures_in_a_step), [2, 9]);
}

#[test]
fn c_reaches_the_real_clock() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--mode variable --autopilot");
    // The share of frames, of 15 ms and 18 ms by turns, whose step was just that long.
    let raw_share = |player: &mut Player| {
        let lengths = [15, 18].map(Duration::from_millis).repeat(100);
        let is_raw = |length: &Duration| {
            let before = player.app.play.world().time;
            player.frame(*length, &[]).app.play.world().time - before == *length
        };
        lengths.into_iter().filter(is_raw).count() as f64 / 200.0
    };
    assert!(raw_share(&mut player) < 0.1);
    assert!(raw_share(player.frame(Duration::ZERO, &key(KeyCode::C, Some('c')))) > 0.9);
}
