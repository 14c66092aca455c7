//! One thing straight after another, with no reset between: the screen stays true.

use std::time::Duration;

use macroquad::math::vec2;

use super::{Player, canvas, folder};
use crate::screens::race::scenes::SCENES;
use crate::ui::controls::*;
use crate::ui::settings::Pause;
use crate::ui::theme::{BAR, GOLD, RED};

#[test]
fn escape_pauses_the_autopilots_run_before_it_quits() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    player.send(&[SPACE, AUTOPILOT]).send(&[Command::Escape]);
    assert_eq!((player.settings().pause, player.app.wants_to_quit), (Pause::Paused, false));
    player.send(&[Command::Escape]);
    assert_eq!(player.app.wants_to_quit, player.app.escape_quits());
}

#[test]
fn a_paused_run_says_so_once_and_that_it_will_stop_counting() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    let text = player.send(&[DISMISS_TIPS, SPACE]).send(&[PAUSE]).reads();
    assert!(text.matches("to go on").count() == 1 && !text.contains("Does not count"), "{text}");
    assert!(player.send(&[TOGGLE_STEP]).reads().contains("Does not count for a record: no fixed step"));
}

#[test]
fn a_record_that_fell_before_the_run_stopped_counting_is_on_the_card() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    let play = |player: &mut Player| {
        player.send(&[Command::Restart]).wait(1).send(&[TOGGLE_STEP]).wait(4).settle();
        let card = player.reads();
        player.send(&[TOGGLE_STEP]);
        card
    };
    let first = play(&mut player);
    assert!(first.contains("★ New records: length 6 · time 1.0 s. The rest did not count"), "{first}");
    let second = play(&mut player);
    assert!(!second.contains('★') && second.contains("Counted up to length 6"), "{second}");
}

#[test]
fn a_stall_that_was_asked_for_in_a_pause_does_not_freeze_the_next_run() {
    let folder = folder();
    for flags in ["--hz 60", "--hz 60 --fps 50"] {
        let mut player = Player::new(folder.path(), flags);
        player.send(&[SPACE]).send(&[PAUSE]).send(&[Command::Stall]).send(&[Command::Restart]);
        assert!(player.send(&[]).send(&[]).steps() > 0, "{flags}");
    }
}

#[test]
fn a_stalls_bar_is_as_tall_as_it_was_long() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--panel frames");
    let mut canvas = canvas();
    player.wait(1).frame(Duration::from_millis(1500), &[]).draw(&mut canvas, vec2(800.0, 600.0));
    let height_px = |color: [u8; 4]| {
        let bar = canvas.quads().find(|quad| quad[0].color == color).unwrap();
        bar[2].position.y - bar[0].position.y
    };
    // The frames before it lasted 20 ms, and a bar is a whole number of pixels.
    assert!((height_px(RED.into()) / 75.0 - height_px(BAR.into())).abs() <= 1.0);
}

#[test]
fn a_stall_that_has_left_a_narrow_panel_no_longer_flattens_its_bars() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--panel frames --hz 60");
    let mut canvas = canvas();
    player.wait(1).frame(Duration::from_millis(1500), &[]);
    for _ in 0..20 {
        player.send(&[Command::StepFrame]);
    }
    player.draw(&mut canvas, vec2(360.0, 640.0));
    let color: [u8; 4] = BAR.into();
    let bar = canvas.quads().find(|quad| quad[0].color == color).unwrap();
    assert!(bar[2].position.y - bar[0].position.y > 20.0);
}

#[test]
fn the_spiral_shows_the_line_of_the_loop_that_runs_and_leads_back_to_its_fault() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --scene spiral --mode fixed --cure");
    assert!(player.reads().contains("over_budget"));
    let text = player.send(&[TOGGLE_STEP]).wait(20).reads();
    assert!(text.contains("update(elapsed)") && !text.contains("over_budget"), "{text}");
    assert!(text.contains("Press T for a fixed step"), "{text}");
}

#[test]
fn a_replay_that_has_ended_does_not_say_so_far() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --mode variable");
    player.crash().send(&[Command::Open(View::Replay)]).settle().settle();
    assert!(player.wait(1).reads().contains("Alike so far"));
    let text = player.wait(4).reads();
    // Under a tweaked logic rate, the loop with no time control may still be running.
    assert!(text.contains("Ended alike") && text.matches("so far").count() <= 1, "{text}");
}

#[test]
fn a_variable_run_on_its_own_machine_is_repeated_and_the_hint_does_not_deny_it() {
    let folder = folder();
    Player::new(folder.path(), "--lang en --mode variable --fps 20").crash();
    let mut player = Player::new(folder.path(), "--lang en --view replay --fps 20");
    let text = player.settle().settle().wait(4).reads();
    assert!(text.contains("Ended alike") && text.contains("takes other steps may depart"), "{text}");
}

#[test]
fn a_picture_that_reuses_the_last_ones_quads_is_the_one_that_a_fresh_canvas_gets() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "");
    let mut used = canvas();
    let places = |canvas: &crate::paint::canvas::Canvas| -> Vec<_> {
        canvas.quads().flatten().map(|corner| (corner.position, corner.color)).collect()
    };
    let views = [SPACE, TOGGLE_STEP, PAUSE, Command::Language, Command::Help, Command::NextView, SPACE];
    for command in views.repeat(4) {
        player.send(&[command]).draw(&mut used, vec2(800.0, 600.0));
        let mut fresh = canvas();
        player.draw(&mut fresh, vec2(800.0, 600.0));
        assert!(places(&used) == places(&fresh), "{command:?}");
    }
}

#[test]
fn in_slow_motion_smoothed_is_drawn_as_tall_as_measured() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--panel frames --slow");
    let mut canvas = canvas();
    player.wait(2).draw(&mut canvas, vec2(800.0, 600.0));
    let top_px = |color: [u8; 4], is_wanted: fn(f32) -> bool| {
        let is_it = |quad: &&[macroquad::models::Vertex]| {
            quad[0].color == color && is_wanted(quad[2].position.x - quad[0].position.x)
        };
        canvas.quads().find(is_it).unwrap()[0].position.y
    };
    let is_a_column = |width_px| (16.0..22.0).contains(&width_px);
    assert!((top_px(BAR.into(), is_a_column) - top_px(GOLD.into(), is_a_column)).abs() <= 3.0);
}

#[test]
fn a_flag_that_does_nothing_on_its_screen_says_so() {
    let folder = folder();
    let reads = |flags| Player::new(folder.path(), &format!("--lang en {flags}")).reads();
    assert!(
        reads("--cure").contains("needs a scene") && reads("--view race --cure").contains("needs a scene")
    );
    assert!(reads("--scene jump --fps 20").contains("“fps” makes no difference"));
    assert!(reads("--demo --mode fixed").contains("“mode” makes no difference"));
    let text = reads("--scene jump --cure --mode fixed");
    assert!(!text.contains("needs a scene") && !text.contains("no difference"), "{text}");
}

#[test]
fn a_loop_with_no_logic_rate_claims_none() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --view race --mode naive --hz 50");
    assert!(player.reads().contains("1/50 s") && !player.reads().contains("Hz"));
    assert!(!player.send(&[NEXT_RATE]).reads().contains("Hz"));
    assert!(!player.send(&[NEXT_MODE]).reads().contains("Hz"));
    assert!(player.send(&[NEXT_MODE]).reads().contains("Hz"));
}

#[test]
fn inside_another_page_no_key_is_asked_for_until_the_keys_arrive() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --scene jump --paused");
    player.app.hand = crate::ui::hints::Hand::GuestKeys;
    assert!(player.event(crate::platform::Event::Focus(false)).reads().contains("Click “Resume” to go on"));
    assert!(player.event(crate::platform::Event::Focus(true)).reads().contains("Press P to go on"));
}

#[test]
fn a_cause_that_has_been_put_right_is_no_longer_named() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    player.send(&[SPACE, TOGGLE_STEP]).send(&[]).send(&[TOGGLE_STEP]);
    // In the run, and then on the card of a snake that never grew.
    for _ in 0..2 {
        let text = player.reads();
        assert!(text.contains("The next one will") && !text.contains("no fixed step"), "{text}");
        player.send(&[steer(crate::world::board::Direction::Up)]).wait(5);
    }
}

#[test]
fn the_card_blames_only_what_the_run_used() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --mode variable");
    let card = player.send(&[SPACE, steer(crate::world::board::Direction::Up)]).wait(9).reads();
    assert!(card.contains("Does not count for a record: no fixed step"), "{card}");
    let card = player.send(&[TOGGLE_STEP, SLOW_MOTION]).reads();
    assert!(card.contains("The next run will not count: slow") && !card.contains("Does not count"), "{card}");
    let card = player.send(&[SLOW_MOTION, Command::StepFrame]).reads();
    assert!(card.contains("The next one will") && !card.contains("frame stepping"), "{card}");
    assert!(!player.send(&[NEXT_RATE]).reads().contains("Does not count"));
}

#[test]
fn a_notice_goes_when_what_it_describes_has_changed_and_not_before() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --scene shot --mode variable");
    let said = "Equal steps, the same on every machine";
    assert!(player.send(&[TOGGLE_STEP]).send(&[Command::Restart]).reads().contains(said));
    assert!(!player.send(&[Command::Act(Action::Choose(2))]).reads().contains(said));

    for view in ["play", "race", "loop", "replay"] {
        for ending in [Command::StepFrame, Command::Restart, PAUSE] {
            let mut player = Player::new(folder.path(), &format!("--lang en --view {view}"));
            player.settle().settle().send(&[SPACE, SPACE]).settle().send(&[Command::StepFrame]);
            assert!(player.send(&[Command::Hitch]).reads().contains("The next frame will last"), "{view}");
            let text = player.send(&[ending]).reads();
            let simulations = player.app.screen_mut().simulations();
            let is_waiting = simulations.iter().any(|(driver, _)| driver.source().is_injected());
            let is_true = is_waiting && player.settings().pause != Pause::Running;
            assert_eq!(text.contains("The next frame will last"), is_true, "{view}, {ending:?}");
        }
    }
}

#[test]
fn a_verdict_that_is_cut_keeps_its_mark() {
    let folder = folder();
    for language in ["en", "es"] {
        for scene in SCENES.iter().flat_map(|scene| [scene.name.into(), format!("{} --cure", scene.name)]) {
            let mut player =
                Player::new(folder.path(), &format!("--lang {language} --paused --scene {scene}"));
            for (driver, simulation) in player.app.screen_mut().simulations() {
                let time = culebrilla::Frame::exact(Duration::from_secs(9));
                driver.run(crate::driver::Time::Real(time), simulation);
            }
            let marks = [vec2(800.0, 600.0), vec2(360.0, 640.0), vec2(780.0, 380.0)].map(|size| {
                let mut canvas = canvas();
                player.draw(&mut canvas, size);
                canvas.labels.iter().filter(|label| label.0.contains(['✓', '✕', '●'])).count()
            });
            assert_eq!(marks, [marks[0]; 3], "{scene} in {language}");
            assert!(marks[0] >= 4 || !scene.starts_with("spiral"));
        }
    }
}
