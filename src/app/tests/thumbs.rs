//! A phone, and thumbs that do not wait for the right moment.

use std::time::Duration;

use macroquad::math::{Rect, Vec2, vec2};
use macroquad::miniquad::TouchPhase::{self, Ended, Moved, Started};

use super::{Player, canvas, folder};
use crate::platform::Event;
use crate::screens::play::run::Phase;
use crate::tuning::RESTART_LOCKOUT_MS;
use crate::ui::controls::*;
use crate::ui::hints::Hand;
use crate::ui::settings::Pause;
use crate::world::board::Direction;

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
    player.finger(Started, 1, vec2(100.0, 400.0)).finger(Moved, 1, vec2(100.0, 360.0));
    player.finger(Started, 2, FIELD).finger(Ended, 2, FIELD);
    for y in [320.0, 280.0, 240.0] {
        assert_eq!(player.next_heading(), Direction::Right);
        assert_eq!(player.finger(Moved, 1, vec2(100.0, y)).send(&[]).next_heading(), Direction::Up);
        player.app.screen_mut().restart();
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

#[test]
fn a_flick_counts_once_the_other_thumb_is_on_resume_however_the_events_fall_into_frames() {
    let mut canvas = canvas();
    for resume in [PAUSE, SPACE] {
        let up = FIELD - vec2(0.0, 40.0);
        let flick = [touch(Started, 1, FIELD), touch(Moved, 1, up), touch(Ended, 1, up)];
        let at = Player::on_a_phone(&folder())
            .send(&[SPACE])
            .send(&[PAUSE])
            .area_of(resume, PHONE)
            .unwrap()
            .center();
        let press = [touch(Started, 2, at), touch(Ended, 2, at)];
        for events in interleavings(&flick, &press) {
            let place_of =
                |wanted| events.iter().position(|event| format!("{event:?}") == format!("{wanted:?}"));
            let is_meant = place_of(flick[1]) > place_of(press[0]);
            for events_in_a_frame in 1..=5 {
                let folder = folder();
                let mut player = Player::on_a_phone(&folder);
                player.send(&[SPACE]).send(&[PAUSE]).draw(&mut canvas, PHONE);
                for frame in events.chunks(events_in_a_frame) {
                    player.frame(Duration::from_millis(20), frame).draw(&mut canvas, PHONE);
                }
                player.send(&[]).send(&[]).send(&[]);
                let expected = if is_meant { Direction::Up } else { Direction::Right };
                assert_eq!(
                    (player.settings().pause, player.next_heading()),
                    (Pause::Running, expected),
                    "{events:?}"
                );
            }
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
