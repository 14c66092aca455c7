//! A phone, and thumbs that do not wait for the right moment.

use std::time::Duration;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::TouchPhase::{self, Ended, Moved, Started};
use macroquad::miniquad::{KeyCode, KeyMods};

use super::{Player, canvas, folder};
use crate::platform::Event;
use crate::screens::play::run::Phase;
use crate::tuning::RESTART_LOCKOUT_MS;
use crate::ui::controls::*;
use crate::ui::hints::Hand;
use crate::ui::settings::Pause;
use crate::world::board::Direction;
use crate::world::rules::Rules;

const PHONE: Vec2 = vec2(390.0, 720.0);
const FIELD: Vec2 = vec2(100.0, 300.0);

fn touch(phase: TouchPhase, id: u64, at: Vec2) -> Event {
    Event::Touch { phase, id, at }
}

impl Player {
    fn on_a_phone(folder: &tempfile::TempDir) -> Self {
        let mut player = Self::newcomer(folder.path(), "--lang en");
        player.app.hand = Hand::Touch;
        player.draw(&mut canvas(), PHONE);
        player
    }

    fn finger(&mut self, phase: TouchPhase, id: u64, at: Vec2) -> &mut Self {
        self.event(touch(phase, id, at)).draw(&mut canvas(), PHONE);
        self
    }

    fn area_of(&mut self, command: Command, size: Vec2) -> Option<Rect> {
        self.app.was_upright = None;
        self.draw(&mut canvas(), size);
        let mut targets = self.app.pointer.targets.iter();
        targets.find(|target| target.is_button && target.command == command).map(|target| target.area)
    }

    fn phase(&self) -> Phase {
        self.app.play.run().phase()
    }

    fn next_heading(&self) -> Direction {
        self.app.play.world().snake.next_heading()
    }
}

#[test]
fn a_thumb_that_stays_down_steers_the_same_way_in_run_after_run() {
    let folder = folder();
    let mut player = Player::on_a_phone(&folder);
    // It rests on the title screen, and has already slid upwards there.
    player.finger(Started, 1, vec2(100.0, 400.0)).finger(Moved, 1, vec2(100.0, 360.0)).wait(1);
    player.finger(Started, 2, FIELD).finger(Ended, 2, FIELD);
    for y in [320.0, 280.0, 240.0] {
        assert_eq!(player.next_heading(), Direction::Right);
        assert_eq!(player.finger(Moved, 1, vec2(100.0, y)).send(&[]).next_heading(), Direction::Up);
        player.app.screen_mut().restart();
    }
}

#[test]
fn held_fire_goes_on_until_the_last_input_is_let_go() {
    let folder = folder();
    let pad = Player::on_a_phone(&folder).send(&[SPACE]).area_of(SPACE, PHONE).unwrap().center();
    let space = Event::KeyDown { code: KeyCode::Space, mods: KeyMods::default(), repeat: false };
    let key = [space, Event::KeyUp(KeyCode::Space)];
    let thumb = [touch(Started, 1, pad), touch(Ended, 1, pad)];
    let other_thumb = [touch(Started, 2, pad), touch(Ended, 2, pad)];
    let tap = [touch(Started, 3, FIELD), touch(Ended, 3, FIELD)];
    let click = [Event::MouseDown(FIELD), Event::MouseUp(FIELD)];
    let pairs = [(key, click), (key, tap), (key, thumb), (thumb, key), (thumb, click), (thumb, other_thumb)];
    for ([down, up], [other_down, other_up]) in pairs {
        for order in [[down, other_down, other_up], [other_down, down, other_up]] {
            let rules = Rules { start_length: 30, start_speed_cells_per_s: 1.0, ..Rules::STANDARD };
            let mut player = Player::with_rules(folder.path(), "--hz 60", rules);
            player.app.hand = Hand::Touch;
            player.send(&[SPACE]).draw(&mut canvas(), PHONE);
            let mut fires_after = |events: &[Event]| {
                let length =
                    player.frame(Duration::from_millis(20), events).send(&[]).app.play.world().snake.length();
                player.wait(1).app.play.world().snake.length() < length
            };
            assert_eq!([fires_after(&order), fires_after(&[up])], [true, false], "{order:?}");
        }
    }
}

#[test]
fn fire_that_is_held_over_a_crash_and_a_restart_goes_on_firing() {
    let folder = folder();
    let mut player = Player::on_a_phone(&folder);
    let pad = player.send(&[SPACE]).area_of(SPACE, PHONE).unwrap().center();
    let length_after_a_restart = |player: &mut Player| {
        player.wait(9).draw(&mut canvas(), PHONE);
        player.finger(Started, 2, FIELD).finger(Ended, 2, FIELD).app.play.world().snake.length()
    };
    assert_eq!(length_after_a_restart(player.finger(Started, 1, pad)), 4);
    assert_eq!(length_after_a_restart(player.finger(Ended, 1, pad)), 5);
}

#[test]
fn lifting_a_thumb_that_was_only_resting_is_no_tap() {
    let folder = folder();
    let mut player = Player::on_a_phone(&folder);
    player.finger(Started, 1, FIELD).wait(1).finger(Started, 2, FIELD).finger(Ended, 2, FIELD);
    assert!(player.finger(Ended, 1, FIELD).send(&[]).app.play.world().bullets.is_empty());

    player.finger(Started, 1, FIELD).wait(15).draw(&mut canvas(), PHONE);
    assert_eq!(player.finger(Ended, 1, FIELD).phase(), Phase::Over);
}

#[test]
fn a_button_that_has_gone_from_under_a_thumb_is_not_pressed() {
    let folder = folder();
    for starts_meanwhile in [false, true] {
        let mut player = Player::on_a_phone(&folder);
        let spanish = player.area_of(Command::Language, PHONE).unwrap().center();
        let start = player.area_of(SPACE, PHONE).unwrap().center();
        player.finger(Started, 1, spanish);
        if starts_meanwhile {
            player.finger(Started, 2, start).finger(Ended, 2, start);
        }
        assert_eq!(player.finger(Ended, 1, spanish).app.lang.code() == "en", starts_meanwhile);
    }
}

#[test]
fn a_button_that_moves_because_a_finger_has_landed_on_it_is_still_pressed() {
    let folder = folder();
    let tablet = vec2(1024.0, 600.0);
    let mut player = Player::new(folder.path(), "");
    let pause = player.send(&[SPACE]).area_of(PAUSE, tablet).unwrap().center();
    player.event(touch(Started, 1, pause)).draw(&mut canvas(), tablet);
    assert_eq!(player.event(touch(Ended, 1, pause)).settings().pause, Pause::Paused);
}

#[test]
fn a_thumb_that_was_down_before_a_pause_does_not_end_it() {
    let folder = folder();
    let mut player = Player::on_a_phone(&folder);
    let pause = player.send(&[SPACE]).area_of(PAUSE, PHONE).unwrap().center();
    player.finger(Started, 1, FIELD).finger(Started, 2, pause).finger(Ended, 2, pause);
    assert_eq!(player.finger(Ended, 1, FIELD).settings().pause, Pause::Paused);
}

#[test]
fn fire_is_a_big_pad_from_the_first_visit_and_no_button_is_a_near_miss_away() {
    let sizes = [PHONE, vec2(360.0, 640.0), vec2(844.0, 390.0), vec2(780.0, 380.0), vec2(800.0, 600.0)];
    for size in sizes {
        let folder = folder();
        let mut player = Player::on_a_phone(&folder);
        let pad = player.send(&[SPACE]).area_of(SPACE, size).unwrap();
        assert!(pad.w >= 170.0 && pad.h >= 90.0, "{size}: {pad:?}");
        let near = Rect::new(pad.x - 16.0, pad.y - 16.0, pad.w + 32.0, pad.h + 32.0);
        let mut others = player.app.pointer.targets.iter().filter(|target| target.command != SPACE);
        assert!(!others.any(|target| target.area.overlaps(&near)), "{size}");
    }
}

#[test]
fn a_finger_is_offered_restart_only_in_the_pause_and_on_the_end_card() {
    let folder = folder();
    let mut player = Player::on_a_phone(&folder);
    let is_offered = |player: &mut Player| player.area_of(Command::Restart, PHONE).is_some();
    assert!(!is_offered(&mut player));
    assert!(!is_offered(player.send(&[SPACE])));
    assert!(is_offered(player.send(&[PAUSE])));
    assert!(is_offered(player.send(&[PAUSE]).wait(5)));
    assert_eq!(
        (player.send(&[Command::Restart]).phase(), player.settings().pause),
        (Phase::Playing, Pause::Running)
    );
}

#[test]
fn firing_through_a_crash_leaves_the_end_card_up_until_the_thumb_has_rested() {
    // A tweak can make the lockout shorter than any two taps.
    let taps = if RESTART_LOCKOUT_MS >= 100 { 200 } else { 0 };
    for is_on_the_pad in [true, false] {
        let folder = folder();
        let mut player = Player::on_a_phone(&folder);
        let pad = player.send(&[SPACE, steer(Direction::Up)]).area_of(SPACE, PHONE).unwrap();
        let at = if is_on_the_pad { pad.center() } else { FIELD };
        for _ in 0..taps {
            player.finger(Started, 1, at).finger(Ended, 1, at);
        }
        assert_eq!(player.app.play.run().seed(), 1);
        assert_eq!(player.reads().contains("Stop pressing for a moment"), taps > 0);
        player.app.was_upright = None;
        assert!(player.wait(4 + RESTART_LOCKOUT_MS.div_ceil(1000)).reads().contains("Play again"));
        let mut canvas = canvas();
        player.app.was_upright = None;
        player.draw(&mut canvas, PHONE);
        let gold: [u8; 4] = crate::ui::theme::GOLD.into();
        let is_lit = |quad: &[macroquad::models::Vertex]| {
            quad[0].color == gold && pad.contains(quad[0].position.truncate())
        };
        assert!(canvas.quads().any(is_lit), "the pad still looks idle");
        player.finger(Started, 1, at).finger(Ended, 1, at).send(&[]);
        assert_eq!((player.phase(), player.app.play.world().snake.length()), (Phase::Playing, 5));
    }
}

/// Every way to shuffle two thumbs' events together.
fn interleavings(one: &[Event], other: &[Event]) -> Vec<Vec<Event>> {
    if one.is_empty() || other.is_empty() {
        return vec![[one, other].concat()];
    }
    let after =
        |first: Event, rest: Vec<Vec<Event>>| rest.into_iter().map(move |rest| [vec![first], rest].concat());
    after(one[0], interleavings(&one[1..], other))
        .chain(after(other[0], interleavings(one, &other[1..])))
        .collect()
}

/// Each state in which a run waits, with the controls that make it go on. `None` is the field.
type Waiting = (fn(&mut Player), &'static [Option<Command>]);
const WAYS_TO_GO_ON: [Waiting; 4] = [
    (|_| {}, &[None, Some(SPACE)]),
    (
        |player| _ = player.send(&[SPACE]).send(&[PAUSE]),
        &[None, Some(SPACE), Some(PAUSE), Some(Command::Restart)],
    ),
    (
        |player| _ = player.send(&[SPACE]).wait(4 + RESTART_LOCKOUT_MS.div_ceil(1000)),
        &[None, Some(SPACE), Some(Command::Restart)],
    ),
    (|player| _ = player.send(&[SPACE]).send(&[Command::Help]), &[Some(PAUSE), Some(Command::Restart)]),
];

/// Calls `play` with a player who is waiting, and the place to tap, for every way to go on.
fn for_every_way_to_go_on(mut play: impl FnMut(&mut Player, Vec2, Option<Command>)) {
    for (begin_to_wait, controls) in WAYS_TO_GO_ON {
        for &control in controls {
            let folder = folder();
            let mut player = Player::on_a_phone(&folder);
            begin_to_wait(&mut player);
            let button = player.area_of(control.unwrap_or(SPACE), PHONE).unwrap();
            let at = if control.is_some() { button.center() } else { vec2(250.0, 200.0) };
            play(&mut player, at, control);
        }
    }
}

/// It is long enough to leave any button that it begins on.
fn flick_up() -> [Event; 3] {
    let up = FIELD - vec2(0.0, 60.0);
    [touch(Started, 1, FIELD), touch(Moved, 1, up), touch(Ended, 1, up)]
}

#[test]
fn a_flick_is_taken_however_a_run_goes_on_and_however_the_two_thumbs_overlap() {
    let mut canvas = canvas();
    for order in 0..10 {
        for events_in_a_frame in [1, 2, 3, 5] {
            for_every_way_to_go_on(|player, at, control| {
                let tap = [touch(Started, 2, at), touch(Ended, 2, at)];
                let events = interleavings(&flick_up(), &tap).swap_remove(order);
                for frame in events.chunks(events_in_a_frame) {
                    player.frame(Duration::from_millis(60), frame).draw(&mut canvas, PHONE);
                }
                player.send(&[]).send(&[]).send(&[]);
                assert_eq!(
                    (player.phase(), player.settings().pause, player.next_heading()),
                    (Phase::Playing, Pause::Running, Direction::Up),
                    "{control:?}: {events:?}"
                );
            });
        }
    }
}

#[test]
fn a_flick_waits_for_as_long_as_a_button_is_held_and_otherwise_is_soon_forgotten() {
    let frame = Duration::from_millis(20);
    for_every_way_to_go_on(|player, at, control| {
        player.frame(frame, &flick_up()).wait(1).send(&[steer(Direction::Down)]);
        player.finger(Started, 2, at).finger(Ended, 2, at).send(&[]).send(&[]);
        assert_eq!(
            (player.phase(), player.next_heading()),
            (Phase::Playing, Direction::Right),
            "{control:?}"
        );
    });
    for_every_way_to_go_on(|player, at, control| {
        if control.is_some_and(|command| command != SPACE) {
            player.finger(Started, 2, at).frame(frame, &flick_up()).wait(2);
            assert_eq!(player.finger(Ended, 2, at).send(&[]).send(&[]).next_heading(), Direction::Up);
        }
    });
}

#[test]
fn a_tap_that_makes_a_run_go_on_spends_no_ball_and_a_pad_that_stays_down_fires() {
    let has_fired = |player: &Player| player.app.play.world().snake.length() < 5;
    for (frames_down, fires) in [(1, false), (10, false), (20, true)] {
        for_every_way_to_go_on(|player, at, control| {
            player.finger(Started, 2, at);
            (0..frames_down).for_each(|_| _ = player.send(&[]));
            player.finger(Ended, 2, at).send(&[]).send(&[]);
            assert_eq!(has_fired(player), fires && control == Some(SPACE), "{control:?}, {frames_down}");
        });
    }
}

#[test]
fn a_pad_that_is_held_fires_after_any_interruption_and_stops_wherever_it_is_let_go() {
    let interruptions: [&[Command]; 4] = [
        &[PAUSE, PAUSE],
        &[Command::Help, PAUSE],
        &[Command::NextView, Command::PreviousView, PAUSE],
        &[AUTOPILOT, AUTOPILOT],
    ];
    for commands in interruptions {
        for is_let_go in [false, true] {
            let folder = folder();
            let mut player = Player::on_a_phone(&folder);
            let pad = player.send(&[SPACE]).area_of(SPACE, PHONE).unwrap().center();
            player.finger(Started, 1, pad).send(&[]).send(&commands[..1]);
            if is_let_go {
                player.finger(Ended, 1, pad);
            }
            player.send(&commands[1..]);
            (0..15).for_each(|_| _ = player.send(&[]));
            let balls = player.app.play.world().snake.length();
            assert_eq!(balls, if is_let_go { 4 } else { 3 }, "{commands:?}");
        }
    }
}

#[test]
fn no_two_rows_of_a_fingers_help_read_the_same() {
    for (begin_to_wait, _) in WAYS_TO_GO_ON {
        for view in View::ALL {
            let folder = folder();
            let mut player = Player::on_a_phone(&folder);
            begin_to_wait(&mut player);
            player.send(&[Command::Open(view), Command::Help]).draw(&mut canvas(), PHONE);
            let hints = player.app.hints();
            let targets = player.app.pointer.targets.iter();
            let mut rows: Vec<String> =
                targets.map(|target| player.app.label(target.command, &hints)).collect();
            rows.sort();
            assert!(rows.len() > 10 && rows.windows(2).all(|pair| pair[0] != pair[1]), "{rows:?}");
        }
    }
}

#[test]
fn in_play_a_stroke_that_travels_presses_no_button_in_any_phase() {
    let mut canvas = canvas();
    let phases: [fn(&mut Player); 4] = [
        |_| {},
        |player| _ = player.send(&[SPACE]),
        |player| _ = player.send(&[SPACE]).send(&[PAUSE]),
        |player| _ = player.send(&[SPACE]).wait(5),
    ];
    for (phase, is_in_one_frame) in phases.into_iter().flat_map(|phase| [(phase, true), (phase, false)]) {
        let folder = folder();
        let mut player = Player::on_a_phone(&folder);
        phase(&mut player);
        player.draw(&mut canvas, PHONE);
        let state = |player: &Player| {
            (player.app.address(), player.settings(), player.app.play.run().seed(), player.app.play.tip())
        };
        let before = state(&player);
        let targets = player.app.pointer.targets.clone();
        for target in targets.iter().filter(|target| target.is_button && target.command != SPACE) {
            // All of it is within the button.
            let [from, to] = [-15.0, 15.0].map(|x| target.area.center() + vec2(x, 0.0));
            let swipe = [touch(Started, 1, from), touch(Moved, 1, to), touch(Ended, 1, to)];
            for frame in swipe.chunks(if is_in_one_frame { 3 } else { 1 }) {
                player.frame(Duration::from_millis(1), frame).draw(&mut canvas, PHONE);
            }
            assert_eq!(state(&player), before, "{target:?}");
        }
    }
}

#[test]
fn a_thumb_on_the_field_fires_only_if_it_lifts_soon_whatever_the_frame_before_it() {
    for (frames_down, fires) in [(0, true), (5, true), (20, true), (30, false), (75, false)] {
        let folder = folder();
        let mut player = Player::on_a_phone(&folder);
        player.send(&[SPACE]).send(&[SLOW_MOTION]).draw(&mut canvas(), PHONE);
        player.frame(Duration::from_secs(3), &[touch(Started, 1, FIELD)]);
        (0..frames_down).for_each(|_| _ = player.send(&[]));
        player.event(touch(Ended, 1, FIELD));
        (0..10).for_each(|_| _ = player.send(&[]));
        assert_eq!(!player.app.play.world().bullets.is_empty(), fires, "{frames_down}");
    }
}

#[test]
fn the_words_for_a_finger_name_the_pad_and_speak_of_steering_only_in_play() {
    let folder = folder();
    let mut player = Player::on_a_phone(&folder);
    assert!(player.app.prompt().unwrap().contains("“Fire”"));
    for hand in [Hand::Touch, Hand::Keys] {
        player.app.hand = hand;
        for view in View::ALL {
            let help = player.send(&[Command::Open(view), Command::Help]).reads();
            assert_eq!(help.contains("steer"), view == View::Play, "{help}");
            assert_eq!(help.contains("big button"), view == View::Play && hand == Hand::Touch, "{help}");
        }
    }
}

#[test]
fn a_click_finds_its_button_in_a_window_of_any_scale() {
    let folder = folder();
    for scale in [0.5, 2.0] {
        let mut player = Player::new(folder.path(), "");
        let mut canvas = canvas();
        player.draw(&mut canvas, vec2(800.0, 600.0) * scale);
        let (_, label) =
            canvas.labels.iter().find(|label| label.0 == View::Loop.name(player.app.lang)).unwrap();
        let at_px = label.center() * canvas.scale;
        assert_eq!(player.event(Event::MouseDown(at_px)).event(Event::MouseUp(at_px)).app.view, View::Loop);
    }
}
