//! What a newcomer is told, and that it is true.

use std::time::Duration;

use super::{Player, folder};
use crate::platform::Store;
use crate::saves::replay_file::parse;
use crate::screens::play::run::Phase;
use crate::screens::play::tour::Prompt;
use crate::tuning::MEDAL_LENGTHS;
use crate::ui::controls::{Action, Command, DISMISS_TIPS, NEXT_MACHINE, SPACE, TOGGLE_STEP, steer};
use crate::ui::settings::Change;
use crate::world::board::Direction;
use crate::world::rules::Rules;

const FIRE: [Command; 2] = [SPACE, Command::Act(Action::SpaceUp)];

impl Player {
    /// A new run, with one shot at the first stone after so many frames.
    fn shoot_after(&mut self, frames: u32) -> &mut Self {
        (0..frames).fold(self.send(&[Command::Restart]), |player, _| player.send(&[])).send(&FIRE).wait(1)
    }

    fn shoot_until(&mut self, prompt: Prompt) -> &mut Self {
        assert!(
            (0..40).any(|frames| self.shoot_after(frames).app.play.prompt() == Some(prompt)),
            "never came to {prompt:?}"
        );
        self
    }
}

#[test]
fn the_prompts_lead_to_the_surprise_and_then_stay_ended() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --hz 60 --cure");
    assert_eq!(player.wait(9).app.play.prompt(), Some(Prompt::Shoot));
    assert!(player.shoot_until(Prompt::GoSlow).reads().contains("Press F until"));
    assert!(player.send(&[NEXT_MACHINE]).reads().contains("Press T for a variable step"));
    player.send(&[TOGGLE_STEP]).shoot_until(Prompt::GoFixed);
    assert!(player.send(&[TOGGLE_STEP]).shoot_until(Prompt::Why).reads().contains("Press Tab to see why"));
    assert!(player.send(&[Command::NextView]).settle().reads().contains("Does the shot hit"));
    assert!(player.reads().contains("First attempt") && player.reads().contains("Variable step"));
    assert_eq!([player.app.play.prompt(), Player::new(folder.path(), "").app.play.prompt()], [None; 2]);
}

#[test]
fn dismissed_prompts_stay_dismissed() {
    let folder = folder();
    Player::new(folder.path(), "").send(&[DISMISS_TIPS]).settle();
    assert_eq!(Player::new(folder.path(), "").app.play.prompt(), None);
}

#[test]
fn t_says_that_the_two_are_alike_only_on_a_fast_machine() {
    let folder = folder();
    let says_so = |flags| {
        Player::new(folder.path(), &format!("--lang en --hz 60 {flags}"))
            .wait(1)
            .send(&[TOGGLE_STEP])
            .reads()
            .contains("nearly alike. Press F")
    };
    assert_eq!(["", "--fps 144", "--fps 20"].map(says_so), [true, true, false]);
}

#[test]
fn a_bullet_leaves_a_dot_where_each_step_put_it() {
    let folder = folder();
    for (mode, gap_px) in [("fixed", 16.0), ("variable", 38.0)] {
        let mut player = Player::new(folder.path(), &format!("--hz 60 --fps 25 --mode {mode}"));
        (0..10).fold(player.send(&[SPACE]).send(&FIRE), |player, _| player.send(&[]));
        let dots: Vec<f64> =
            player.app.play.run.animated.trail(1.0).map(|(bullet, _)| bullet.current_px()).collect();
        assert!(
            dots.len() > 3 && dots.windows(2).all(|pair| (pair[1] - pair[0]).round() == gap_px),
            "{dots:?}"
        );
    }
}

#[test]
fn a_skip_that_led_to_the_crash_stays_on_the_card() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --fps 25 --mode variable");
    assert!(player.reads().contains("will not count: no fixed step"));
    assert!((0..20).any(|frames| !player.shoot_after(frames).app.play.run.skips.is_empty()));
    assert!(player.wait(60).reads().contains("Your shot skipped it: step 38.4 px > stone 25 px"));
}

#[test]
fn the_card_shows_what_is_scored_and_which_record_fell() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    player.send(&[SPACE, steer(Direction::Up)]).wait(3).settle();
    assert!(
        player.app.play.run.phase == Phase::Over && !player.reads().contains('★'),
        "no star without an apple"
    );

    // Eats, turns, fires down to three balls, and hits the border.
    player.send(&[Command::Restart]).wait(1).send(&[steer(Direction::Up), SPACE]).wait(1);
    assert!(player.reads().contains("No ball to fire"));
    let card = player.wait(2).settle().reads();
    assert!(
        player.app.play.world().snake.length() == 3
            && card.contains("Greatest length 6")
            && card.contains("New records: length and time"),
        "{card}"
    );
    assert!(card.contains(&format!("{} short of bronze", MEDAL_LENGTHS[0] - 6)));

    player.send(&[Command::Restart]).wait(2).send(&[steer(Direction::Down)]).wait(3);
    assert!(player.settle().reads().contains("New record: time"), "{}", player.reads());
    assert!(!player.crash().reads().contains('★'));
}

#[test]
fn a_stall_in_slow_motion_is_told_at_its_real_length() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    player
        .send(&[SPACE, Command::Change(Change::SlowMotion)])
        .wait(1)
        .frame(Duration::from_millis(1010), &[]);
    assert!(player.reads().contains("A stall of 1010 ms: the guard dropped 990 ms"));
}

#[test]
fn the_replay_view_gives_no_tick_to_an_edited_file_and_no_blame_for_a_variable_step() {
    let reads = |file: &str| {
        let folder = folder();
        let mut player = Player::new(folder.path(), "--lang en --view replay --fps 33");
        let (options, store) = (player.app.options.clone(), Store::new(Some(folder.path().into())));
        player.app =
            super::App::new(options, Rules::STANDARD, store, super::Log::default(), parse(file).ok());
        player.settle().wait(4).reads()
    };
    let fixture = include_str!("../../../tests/fixtures/autopilot-v1.replay");
    assert!(reads(fixture).contains('✓'));
    let edited = reads(&fixture.replacen(" fire", "", 1));
    assert!(edited.contains("fails its checksums") && !edited.contains('✓'), "{edited}");
    let variable = reads("culebrilla replay 1\n1 132ms\n1 130ms up\n60 50ms\nend");
    assert!(
        variable.contains("Recorded at a variable step")
            && variable.contains("At ")
            && !variable.contains('✕'),
        "{variable}"
    );
}
