//! One set of controls, for keys, a mouse and a finger.

use std::time::Duration;

use culebrilla::Mode;
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{KeyCode, TouchPhase};

use super::{Player, canvas, folder, key};
use crate::platform::{Event, System};
use crate::screens::play::run::Phase;
use crate::ui::controls::*;
use crate::ui::hints::Hand;
use crate::ui::settings::Pause;
use crate::ui::text::Language;
use crate::world::board::Direction;
use crate::world::rules::Rules;

const PHONE: Vec2 = vec2(390.0, 844.0);

fn touch(phase: TouchPhase, id: u64, at: Vec2) -> Event {
    Event::Touch { phase, id, at }
}

impl Player {
    fn place_of(&mut self, command: Command) -> Option<Vec2> {
        self.draw(&mut canvas(), PHONE);
        self.app
            .pointer
            .targets
            .iter()
            .rfind(|target| target.command == command && target.is_button)
            .map(|target| target.area.center())
    }

    fn tap(&mut self, at: Vec2) -> &mut Self {
        self.event(touch(TouchPhase::Started, 1, at)).event(touch(TouchPhase::Ended, 1, at))
    }
}

#[test]
fn every_action_is_within_two_taps() {
    let mut reached = Vec::new();
    for view in ["play", "race --scene jump", "loop", "replay"] {
        let folder = folder();
        let mut player = Player::newcomer(folder.path(), &format!("--view {view}"));
        let help = player.place_of(Command::Help).unwrap();
        player.tap(help).draw(&mut canvas(), PHONE);
        reached.extend(player.app.pointer.targets.iter().map(|target| target.command));
    }
    // A finger swipes to steer, and taps a view by its name.
    let has_gesture = |command| {
        matches!(
            command,
            Command::Act(Action::Steer(_)) | Command::NextView | Command::PreviousView | Command::Escape
        )
    };
    let is_system =
        |command| command == Command::Lesson || (command == Command::Fullscreen && cfg!(target_os = "macos"));
    for command in controls().map(|control| control.command).chain(View::ALL.map(Command::Open)) {
        assert!(reached.contains(&command) || has_gesture(command) || is_system(command), "{command:?}");
    }
}

#[test]
fn a_row_of_the_help_does_what_it_says_and_nothing_moves_behind_the_help() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let steps = player.send(&[SPACE]).wait(1).steps();
    let row = player.send(&[Command::Help]).wait(1).place_of(TOGGLE_STEP).unwrap();
    player.event(Event::MouseDown(row)).event(Event::MouseUp(row)).wait(1);
    assert_eq!(
        (player.settings().timing.mode, player.app.shows_help, player.steps()),
        (Mode::Variable, false, steps)
    );
}

#[test]
fn a_click_or_a_tap_on_the_field_or_on_its_card_is_space() {
    let folder = folder();
    let (field, card) = (vec2(100.0, 120.0), vec2(195.0, 500.0));
    let mut player = Player::new(folder.path(), "");
    player.draw(&mut canvas(), PHONE);
    player.event(Event::MouseDown(card)).event(Event::MouseUp(field));
    assert_eq!(player.app.play.run().phase(), Phase::Ready, "a drag is no click");
    player.tap(card).event(Event::MouseDown(field)).event(Event::MouseUp(field)).wait(1);
    assert_eq!((player.app.play.run().phase(), player.app.play.world().best_length), (Phase::Playing, 5));
}

#[test]
fn hints_name_keys_for_a_keyboard_and_buttons_for_a_finger() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    assert!(player.reads().contains("Press Space to start"));
    let text = player.tap(vec2(1.0, 1.0)).reads();
    assert!(
        text.contains("Tap the field to start") && !text.contains("Space") && !text.contains("F1"),
        "{text}"
    );
    player.app.hand = Hand::GuestKeys;
    assert!(!player.reads().contains("Tab"));
}

#[test]
fn escape_steps_back_one_level_at_a_time() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    player.send(&[SPACE]).send(&[Command::NextView, Command::Help]).event(Event::Fullscreen(true));
    player.app.system = System::X11;
    let escape = |player: &mut Player| {
        let app = &player.send(&[Command::Escape]).app;
        (app.shows_help, app.is_fullscreen, app.view, app.wants_to_quit)
    };
    assert_eq!(escape(&mut player), (false, true, View::Race, false));
    assert_eq!(escape(&mut player), (false, false, View::Race, false));
    assert_eq!(escape(&mut player), (false, false, View::Play, false));
    assert_eq!(escape(player.send(&[PAUSE])), (false, false, View::Play, false));
    assert_eq!(player.settings().pause, Pause::Paused);
    assert_eq!(escape(&mut player), (false, false, View::Play, true));
}

#[test]
fn f11_and_escape_go_by_what_the_desktop_last_said() {
    let folder = folder();
    for (is_on, command, wanted) in [
        (true, Command::Fullscreen, false),
        (false, Command::Fullscreen, true),
        (true, Command::Escape, false),
    ] {
        for was_on in [false, true] {
            let mut player = Player::new(folder.path(), "");
            player.app.system = System::X11;
            player.app.is_fullscreen = was_on;
            let app = &player.event(Event::Fullscreen(is_on)).send(&[command]).app;
            assert_eq!((app.wanted_fullscreen, app.wants_to_quit), (Some(wanted), false));
        }
    }
}

#[test]
fn on_macos_escape_asks_to_leave_full_screen_and_never_quits() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    player.app.system = System::MacOs;
    let app = &player.send(&[Command::Escape]).app;
    assert_eq!((app.wanted_fullscreen, app.wants_to_quit), (Some(false), false));
}

#[test]
fn going_round_the_views_keeps_the_scene() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--view race");
    assert_eq!(
        player.send(&[SPACE, SPACE]).send(&[Command::NextView; 4]).app.address()[1],
        ("scene", "shot".into())
    );
}

#[test]
fn a_control_that_would_do_nothing_is_not_offered_and_its_key_says_so() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--view race --lang en");
    let timing = player.settings().timing;
    assert!(player.send(&[NEXT_MACHINE]).reads().contains("F does nothing"));
    assert_eq!(player.send(&[Command::Help]).settings().timing, timing);
    assert_eq!([NEXT_MACHINE, CURE].map(|command| player.place_of(command)), [None; 2]);
}

#[test]
fn arrows_in_a_pause_are_ignored_and_wait_in_sight_only_while_stepping() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    let turns = [steer(Direction::Up), steer(Direction::Left)];
    player.send(&[SPACE]).send(&[PAUSE]).send(&turns).send(&[PAUSE]).wait(1);
    assert_eq!(player.app.play.world().snake.heading, Direction::Right);
    assert!(
        player.send(&[Command::StepFrame]).send(&turns).reads().contains("Waiting for the next step: ↑ ←")
    );
}

#[test]
fn a_key_proves_that_we_have_the_focus() {
    for (code, character) in [(KeyCode::P, 'p'), (KeyCode::Space, ' ')] {
        let folder = folder();
        let mut player = Player::new(folder.path(), "");
        // As macOS reports a window that is moved: no focus, and never any again.
        let steps = player.send(&[SPACE]).event(Event::Focus(false)).wait(1).steps();
        player.frame(Duration::ZERO, &key(code, Some(character))).wait(1);
        assert!(player.steps() > steps && player.app.has_focus());
    }
}

#[test]
fn a_chosen_language_is_remembered_and_a_flag_is_not() {
    let folder = folder();
    let language = |flags| Player::new(folder.path(), flags).settle().app.lang;
    let mut player = Player::new(folder.path(), "--lang en");
    let offer = player.place_of(Command::Language).unwrap();
    player.tap(offer).settle();
    assert_eq!(
        [language(""), language("--lang en"), language("")],
        [Language::Spanish, Language::English, Language::Spanish]
    );
}

#[test]
fn m_is_remembered_and_its_flag_is_not() {
    let folder = folder();
    let is_muted = |flags| Player::new(folder.path(), flags).send(&[Command::Language]).app.is_muted;
    assert_eq!([is_muted("--mute"), is_muted("")], [true, false]);
    assert!(Player::new(folder.path(), "--lang en").send(&[Command::Mute]).reads().contains("Sound off."));
    assert_eq!([is_muted(""), is_muted("--mute"), is_muted("")], [true; 3]);
    Player::new(folder.path(), "--mute").send(&[Command::Mute]);
    assert!(!is_muted(""));
}

#[test]
fn the_address_has_only_the_mute_of_this_visit() {
    let folder = folder();
    let has_mute = |flags, commands: &[Command]| {
        Player::new(folder.path(), flags).send(commands).app.address().iter().any(|(name, _)| *name == "mute")
    };
    assert!(has_mute("", &[Command::Mute]));
    assert!(!has_mute("", &[]));
    assert!(has_mute("--mute", &[]));
    assert!(!has_mute("--mute", &[Command::Mute]));
}

#[test]
fn two_thumbs_shoot_and_steer_at_once_and_turning_the_phone_pauses() {
    let folder = folder();
    let mut player =
        Player::with_rules(folder.path(), "--hz 60", Rules { start_length: 9, ..Rules::STANDARD });
    player.draw(&mut canvas(), PHONE);
    player.tap(vec2(100.0, 120.0)).draw(&mut canvas(), PHONE);
    let fire = player.place_of(SPACE).unwrap();
    player.event(touch(TouchPhase::Started, 1, fire)).event(touch(TouchPhase::Started, 2, vec2(99.0, 500.0)));
    assert_eq!(player.app.play.world().snake.length(), 8, "Fire shoots when it is touched");
    player.event(touch(TouchPhase::Moved, 2, vec2(99.0, 450.0)));
    (0..10).for_each(|_| _ = player.send(&[]));
    let snake = &player.app.play.world().snake;
    assert_eq!((snake.length(), snake.heading), (7, Direction::Up));
    player.draw(&mut canvas(), vec2(PHONE.y, PHONE.x));
    assert_eq!(player.settings().pause, Pause::Paused);
}

#[test]
fn the_click_that_brings_the_focus_to_a_paused_run_does_nothing_else() {
    let field = vec2(200.0, 400.0);
    // The desktop tells of the focus in the click's frame, or some frames before it, or never.
    for frames_before in [Some(0), Some(1), Some(5), None] {
        for command in [SPACE, PAUSE, mode(Mode::Variable)] {
            let folder = folder();
            let mut player = Player::new(folder.path(), "--lang en");
            player.send(&[SPACE]).event(Event::Focus(false)).wait(2);
            assert!(player.reads().contains("Click here, then press Space"));
            let at = if command == SPACE { field } else { player.button(command) };
            let before = player.settings();
            if let Some(frames) = frames_before {
                player.frame(Duration::from_millis(20 * frames), &[Event::Focus(true)]);
            }
            assert_eq!(player.click(at).settings(), before);
            assert!(player.reads().contains("Press Space to go on"));
            assert_ne!(player.wait(1).click(at).settings(), before);
        }
    }
}

#[test]
fn the_click_that_brings_the_focus_sets_no_snake_moving_wherever_it_lands() {
    let states: [fn(&mut Player) -> &mut Player; 4] = [
        |player| player,
        |player| player.crash().wait(9),
        |player| player.crash().wait(9).send(&[Command::Help]),
        |player| player.send(&[AUTOPILOT, PAUSE]),
    ];
    let folder = folder();
    for state in states {
        let away = || {
            let mut player = Player::new(folder.path(), "--lang en");
            let text = state(&mut player).event(Event::Focus(false)).reads();
            assert!(player.app.shows_help || text.contains("Click here, then press Space to"), "{text}");
            player
        };
        let mut second_clicks_that_start = 0;
        for target in away().app.pointer.targets.clone() {
            let at = target.area.point() + vec2(5.0, target.area.h / 2.0);
            let mut player = away();
            assert!(!player.click(at).app.is_a_snake_moving(), "{:?}", target.command);
            second_clicks_that_start += u32::from(player.wait(1).click(at).app.is_a_snake_moving());
        }
        assert!(second_clicks_that_start > 0);
    }
    // With no run at stake, the other buttons answer at once.
    let mut player = Player::new(folder.path(), "");
    let at = player.event(Event::Focus(false)).button(mode(Mode::Variable));
    assert_eq!(player.click(at).settings().timing.mode, Mode::Variable);
}

#[test]
fn the_lesson_opens_from_anywhere_but_a_run_that_is_moving() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    player.app.system = System::Browser;
    let commands = [SPACE, PAUSE, PAUSE, Command::Help, AUTOPILOT, Command::NextView];
    assert!(player.app.offers(Command::Lesson));
    let is_offered = commands.map(|command| player.send(&[command]).app.offers(Command::Lesson));
    assert_eq!(is_offered, [false, true, false, true, false, true]);
}
