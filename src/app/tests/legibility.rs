//! Every screen, in both languages and for both hands, on a phone, a laptop and a projector.

use culebrilla::Mode;
use macroquad::math::{Rect, Vec2, vec2};

use super::{Player, canvas, folder};
use crate::paint::canvas::Canvas;
use crate::screens::play::tour::Prompt;
use crate::screens::race::scenes::SCENES;
use crate::ui::controls::*;
use crate::ui::hints::Hand;
use crate::ui::settings::Change;
use crate::ui::text::PAIRS;
use crate::world::board::Direction;

const PHONES: [Vec2; 4] = [vec2(390.0, 844.0), vec2(844.0, 390.0), vec2(360.0, 640.0), vec2(780.0, 380.0)];
const DESKTOPS: [Vec2; 3] = [vec2(800.0, 600.0), vec2(800.0, 480.0), vec2(1920.0, 1080.0)];

#[test]
fn the_font_has_every_character_that_the_window_shows() {
    let canvas = canvas();
    for character in PAIRS.iter().flat_map(|(english, spanish)| english.chars().chain(spanish.chars())) {
        assert!(character == '\n' || canvas.has_glyph(character), "{character}");
    }
}

#[test]
fn no_value_follows_an_a_that_might_have_to_be_an_an() {
    for (english, _) in PAIRS {
        assert!(!format!(" {english}").to_lowercase().contains(" a {}"), "{english}");
    }
}

#[test]
fn the_longest_prompts_fit_their_one_line() {
    let folder = folder();
    for flags in ["--lang en", "--lang es"] {
        let hints = Player::new(folder.path(), flags).app.hints();
        let prompts = [Prompt::Why, Prompt::GoVariable, Prompt::GoFixed, Prompt::GoUsualRate];
        for sentence in prompts.map(|prompt| prompt.sentence(&hints)) {
            assert!(canvas().text_width(&sentence, crate::ui::theme::SMALL) <= 782.0, "{sentence}");
        }
    }
}

fn overlaps(one: Rect, other: Rect) -> bool {
    one.intersect(other).is_some_and(|shared| shared.w > 0.5 && shared.h > 0.5)
}

fn faults(canvas: &mut Canvas, player: &mut Player, size: Vec2) -> Vec<String> {
    player.draw(canvas, size);
    let mut faults = Vec::new();
    let is_inside = |inner: Rect, outer: Rect| {
        let outer = Rect::new(outer.x - 0.5, outer.y - 0.5, outer.w + 1.0, outer.h + 1.0);
        outer.contains(inner.point()) && outer.contains(inner.point() + inner.size())
    };
    let window = Rect::new(0.0, 0.0, size.x / canvas.scale, size.y / canvas.scale);
    let targets = player.app.pointer.targets.iter();
    let buttons: Vec<Rect> = targets.filter(|target| target.is_button).map(|target| target.area).collect();
    for (index, (label, area)) in canvas.labels.iter().enumerate() {
        if !is_inside(*area, window) || area.h * canvas.scale < 14.0 {
            faults.push(format!("'{label}' is clipped or small"));
        }
        if !label.chars().all(|character| canvas.has_glyph(character)) {
            faults.push(format!("'{label}' has a character that build.rs leaves out"));
        }
        if label.starts_with('·') {
            faults.push(format!("'{label}' begins with a separator"));
        }
        if buttons.iter().any(|&button| overlaps(*area, button) && !is_inside(*area, button)) {
            faults.push(format!("'{label}' crosses the edge of a button"));
        }
        let earlier = canvas.labels[..index].iter().filter(|other| overlaps(*area, other.1));
        faults.extend(earlier.map(|(other, _)| format!("'{label}' overlaps '{other}'")));
    }
    let least = if player.app.shows_help {
        // Its rows shrink to make room for a new key. This still holds two lines of text.
        38.0
    } else if PHONES.contains(&size) || player.app.hand == Hand::Touch {
        44.0
    } else {
        40.0
    };
    for (index, &button) in buttons.iter().enumerate() {
        let is_covered = buttons[..index].iter().any(|&other| overlaps(button, other));
        if !is_inside(button, window)
            || button.size().min_element() * canvas.scale < least - 0.01
            || is_covered
        {
            faults.push(format!("the button at {button:?} is clipped, small or covered"));
        }
    }
    faults
}

fn assert_legible(views: impl IntoIterator<Item = String>, script: &[Command]) {
    let mut canvases =
        [&PHONES[..], &DESKTOPS].concat().into_iter().map(|size| (size, canvas())).collect::<Vec<_>>();
    let mut found = std::collections::BTreeMap::new();
    for flags in views
        .into_iter()
        .flat_map(|view| ["en", "es"].map(|language| format!("--lang {language} --view {view}")))
    {
        let folder = folder();
        let mut player = Player::new(folder.path(), &flags);
        let mut look = |player: &mut Player| {
            for (size, canvas) in &mut canvases {
                for hand in [Hand::Keys, Hand::Touch] {
                    player.app.hand = hand;
                    // Each size is another device, and not a phone that turns.
                    player.app.was_upright = None;
                    found.extend(
                        faults(canvas, player, *size)
                            .into_iter()
                            .map(|fault| (fault, format!("{flags} {size} {hand:?}"))),
                    );
                }
            }
        };
        look(player.settle());
        look(player.send(&[Command::Restart]).wait(14).settle());
        for &command in script {
            look(player.send(&[command]));
            player.app.notice = None;
            look(player.wait(1));
        }
    }
    assert!(found.is_empty(), "{found:#?}");
}

const PREVIOUS_MACHINE: Command = Command::Change(Change::PreviousMachine);
const NAIVE: Command = Command::Change(Change::Mode(Mode::Naive));
const SLOW: Command = Command::Change(Change::SlowMotion);

#[test]
fn the_game_is_legible() {
    let script = [
        TOGGLE_STEP,
        SMOOTHING,
        NEXT_MACHINE,
        SPACE,
        SPACE,
        PAUSE,
        Command::StepFrame,
        steer(Direction::Up),
        Command::Help,
        Command::Escape,
        PAUSE,
        TOGGLE_STEP,
        NEXT_RATE,
        Command::Stall,
        SLOW,
        SLOW,
        NAIVE,
        CURE,
    ];
    assert_legible(["play".into(), "play --autopilot".into(), "play --hz 30 --fps 1000".into()], &script);
}

#[test]
fn the_fullest_end_card_is_legible() {
    for language in ["en", "es"] {
        // Both records fall, and then a shot at a variable step skips the stone on which the run ends.
        let player = (0..40).find_map(|frames| {
            let folder = folder();
            let mut player = Player::new(folder.path(), &format!("--lang {language} --fps 20"));
            player.send(&[SPACE]).wait(1).send(&[TOGGLE_STEP]);
            (0..frames).for_each(|_| _ = player.send(&[]));
            player.send(&[SPACE, Command::Act(Action::SpaceUp)]).wait(4).settle();
            player.app.play.run().fatal_skip().is_some().then_some((player, folder))
        });
        let (mut player, _folder) = player.unwrap();
        assert!(player.reads().contains('★'));
        for size in [&PHONES[..], &DESKTOPS].concat() {
            player.app.hand = Hand::Touch;
            player.app.was_upright = None;
            assert_eq!(faults(&mut canvas(), &mut player, size), [""; 0], "{size}");
        }
    }
}

#[test]
fn the_race_is_legible() {
    let views = SCENES.iter().flat_map(|scene| {
        ["", "--figure step,cure"].map(|figure| format!("race --scene {} {figure}", scene.name))
    });
    assert_legible(
        views,
        &[SLOW, TOGGLE_STEP, Command::Hitch, CURE, TOGGLE_STEP, SLOW, Command::Help, PAUSE],
    );
}

#[test]
fn the_loop_and_replay_views_are_legible() {
    let script = [
        SLOW,
        SPACE,
        PREVIOUS_MACHINE,
        SPACE,
        SMOOTHING,
        Command::Stall,
        Command::Hitch,
        PREVIOUS_MACHINE,
        NEXT_RATE,
        NEXT_RATE,
        SPACE,
        SPACE,
        NAIVE,
        SLOW,
        Command::Help,
        PAUSE,
        Command::StepFrame,
    ];
    assert_legible(
        ["loop", "replay --fps 20", "loop --fps 144 --figure loop,frame", "replay --fps 20 --figure machine"]
            .map(String::from),
        &script,
    );
}
