//! A hint leads where it says.

use culebrilla::Mode;
use macroquad::math::vec2;

use super::{Player, canvas, folder};
use crate::driver::mode_name;
use crate::screens::race::scenes::{SCENES, Scene};
use crate::ui::controls::*;
use crate::ui::hints::Hand;

fn scenes_with_a_cure() -> impl Iterator<Item = &'static Scene> {
    SCENES.iter().copied().filter(|scene| scene.cure.is_some())
}

fn hint(player: &Player) -> String {
    player.app.screen().hint(&player.app.hints()).unwrap()
}

/// Besides any in the hint, which may explain the mark.
fn sees_a_cross(player: &mut Player) -> bool {
    let in_the_hint = hint(player).matches('✕').count();
    (0..20).any(|_| player.wait(1).reads().matches('✕').count() > in_the_hint)
}

#[test]
fn in_every_loop_the_cure_is_offered_if_a_lane_fails_and_only_then() {
    let folder = folder();
    let mut offers = 0;
    for Scene { name: scene, .. } in scenes_with_a_cure() {
        for mode in [Mode::Naive, Mode::Variable, Mode::Fixed].map(mode_name) {
            for hz in [5, 10, 20, 30, 50, 60, 240] {
                let flags = format!("--lang en --scene {scene} --mode {mode} --hz {hz}");
                let mut player = Player::new(folder.path(), &flags);
                let is_offered = player.reads().contains("Press K");
                assert_eq!(is_offered, sees_a_cross(&mut player), "{flags}");
                offers += u32::from(is_offered);
            }
        }
    }
    assert!(offers > 0);
}

#[test]
fn the_offer_of_the_cure_outlasts_a_restart_and_follows_the_timing() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --scene spiral --mode fixed --hz 60");
    let is_offered = |player: &Player| hint(player).contains("Press K");
    assert!(is_offered(player.send(&[Command::Restart, CURE, CURE])));
    assert!(!is_offered(player.send(&[TOGGLE_STEP, Command::Restart])));
}

#[test]
fn where_no_lane_fails_the_hints_lead_to_one_that_does() {
    let folder = folder();
    let ways = [
        ("Press T", TOGGLE_STEP),
        ("Press 2", mode(Mode::Variable)),
        ("Press L", NEXT_RATE),
        ("Tap “Fixed step”", TOGGLE_STEP),
        ("Tap “Variable step”", TOGGLE_STEP),
        ("Hz”", NEXT_RATE),
    ];
    for Scene { name: scene, faulty_mode, .. } in scenes_with_a_cure() {
        // Another tuning may have no fault to lead to.
        let faulty_mode = mode_name(*faulty_mode);
        if !sees_a_cross(&mut Player::new(folder.path(), &format!("--scene {scene} --mode {faulty_mode}"))) {
            continue;
        }
        for hand in [Hand::Keys, Hand::Touch] {
            for mode in Mode::ALL.map(mode_name) {
                let flags = format!("--lang en --scene {scene} --mode {mode} --hz 30");
                let mut player = Player::new(folder.path(), &flags);
                player.app.hand = hand;
                for _ in 0..3 + player.settings().choices.other_hz.len() {
                    let text = hint(&player);
                    if let Some((_, command)) = ways.iter().find(|(words, _)| text.contains(words)) {
                        player.send(&[*command]);
                    }
                }
                assert!(hint(&player).contains("for the right code"), "{flags}, {hand:?}");
            }
        }
    }
}

#[test]
fn the_way_to_a_loop_that_stores_time_ends_at_one() {
    let folder = folder();
    for (first_mode, hand, words, commands) in [
        ("naive", Hand::Keys, "Press 3 for", &[mode(Mode::Fixed)][..]),
        ("variable", Hand::Keys, "Press 3 for", &[mode(Mode::Fixed)]),
        ("naive", Hand::Touch, "Tap “No time control” twice for", &[NEXT_MODE, NEXT_MODE]),
        ("variable", Hand::Touch, "Tap “Variable step” for", &[NEXT_MODE]),
    ] {
        let mut player = Player::new(folder.path(), &format!("--lang en --view loop --mode {first_mode}"));
        player.app.hand = hand;
        let text = player.reads();
        assert!(text.contains(words), "{text}");
        assert!(player.send(commands).settings().timing.mode.is_fixed());
    }
}

#[test]
fn on_the_smallest_phone_each_verdict_keeps_its_mark() {
    let folder = folder();
    let marks = |player: &mut Player, size| {
        let mut canvas = canvas();
        player.draw(&mut canvas, size);
        let letters = canvas.labels.iter().flat_map(|label| label.0.chars());
        letters.filter(|letter| ['✓', '●', '✕'].contains(letter)).collect::<String>()
    };
    for Scene { name: scene, .. } in scenes_with_a_cure() {
        for flags in ["--mode variable", "--mode naive", "--hz 20", "--hz 50", "--hz 1000", "--cure"] {
            for lang in ["en", "es"] {
                let mut player =
                    Player::new(folder.path(), &format!("--lang {lang} --scene {scene} {flags}"));
                player.app.hand = Hand::Touch;
                for _ in 0..4 {
                    let all = marks(player.wait(2), vec2(800.0, 600.0));
                    assert_eq!(marks(&mut player, vec2(360.0, 640.0)), all, "{scene} {flags}");
                }
            }
        }
    }
}
