//! What a newcomer is told, and that it is true.

use std::time::Duration;

use culebrilla::Mode;
use macroquad::miniquad::KeyCode;

use super::{Player, folder, key};
use crate::driver::machine::Machine;
use crate::saves::replay_file::parse;
use crate::screens::play::run::Phase;
use crate::screens::play::tour::Prompt;
use crate::tuning::MEDAL_LENGTHS;
use crate::ui::controls::*;
use crate::ui::field::effects::last_skip;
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
            (0..40).any(|frames| self.shoot_after(frames).app.play.tip() == Some(prompt)),
            "never came to {prompt:?}"
        );
        self
    }
}

#[test]
fn the_prompts_lead_to_the_surprise_and_then_stay_ended() {
    let folder = folder();
    let mut player = Player::newcomer(folder.path(), "--lang en --hz 60 --cure");
    let usual = player.settings().timing;
    assert_eq!(player.wait(9).app.play.tip(), Some(Prompt::Shoot));
    assert!(player.shoot_until(Prompt::GoSlow).reads().contains("Press F until"));
    assert!(player.send(&[NEXT_MACHINE]).reads().contains("Press T for a variable step"));
    player.send(&[TOGGLE_STEP]).shoot_until(Prompt::GoFixed);
    assert!(player.send(&[TOGGLE_STEP]).shoot_until(Prompt::Why).reads().contains("Press Tab to see why"));
    assert!(player.settings().timing == usual && player.reads().contains("back on your machine"));
    let text = player.reads();
    assert!(text.contains("the next run counts") && !text.contains("no fixed step"), "{text}");
    assert!(player.send(&[Command::NextView]).settle().reads().contains("Does the shot hit"));
    assert!(player.reads().contains("First attempt") && player.reads().contains("Variable step"));
    assert_eq!([player.app.play.tip(), Player::new(folder.path(), "").app.play.tip()], [None; 2]);
}

#[test]
fn the_last_prompt_goes_when_the_run_that_it_speaks_of_starts() {
    let folder = folder();
    let mut player = Player::newcomer(folder.path(), "--lang en --hz 60");
    player.shoot_until(Prompt::GoSlow).send(&[NEXT_MACHINE, TOGGLE_STEP]).shoot_until(Prompt::GoFixed);
    player.send(&[TOGGLE_STEP]).shoot_until(Prompt::Why);
    assert!(player.wait(20).reads().contains("the next run counts"));
    assert!(!player.send(&[SPACE]).reads().contains("the next run counts"));
}

#[test]
fn x_and_its_row_in_the_help_bring_the_prompts_back_for_later_games_too() {
    let folder = folder();
    let is_done_on_disk =
        || std::fs::read_to_string(folder.path().join("settings.txt")).unwrap().contains("tour done");
    let mut player = Player::newcomer(folder.path(), "--lang en --hz 60");
    let x = key(KeyCode::X, Some('x'));
    player.shoot_until(Prompt::GoSlow).frame(Duration::ZERO, &x).settle();
    assert!(player.app.play.tip().is_none() && is_done_on_disk() && !player.reads().contains("ips"));
    player.frame(Duration::ZERO, &x).settle();
    assert!(
        player.app.play.tip() == Some(Prompt::Shoot)
            && !is_done_on_disk()
            && player.reads().contains("X No tips")
    );

    assert!(player.send(&[DISMISS_TIPS]).send(&[Command::Help]).reads().contains("Tips: off"));
    let row = player.button(TIPS);
    assert_eq!(player.click(row).app.play.tip(), Some(Prompt::Shoot));
}

#[test]
fn the_prompts_end_with_every_setting_that_would_stop_a_run_counting_put_back() {
    for change in [SLOW_MOTION, NEXT_RATE, TOGGLE_STEP, mode(Mode::Naive)] {
        let folder = folder();
        let mut player = Player::newcomer(folder.path(), "--lang en --hz 60");
        assert!(player.send(&[change]).app.play.run().handicap().is_some());
        assert_eq!(player.send(&[DISMISS_TIPS]).app.play.run().handicap(), None, "{change:?}");
    }
}

#[test]
fn a_run_that_stopped_counting_says_which_record_fell_and_at_what_figure() {
    let both = "★ New records: length 6 · time 1.2 s. The rest did not count: no fixed step";
    let cases = [
        ("length 0 seconds 0", both),
        ("length 9 seconds 1", "★ New record: time 1.2 s. The rest"),
        ("length 5 seconds 9", "★ New record: length 6. The rest"),
    ];
    for (before, expected) in cases {
        let folder = folder();
        let key = crate::saves::records::rules_key(&Rules::STANDARD, crate::tuning::LOGIC_HZ);
        std::fs::write(
            folder.path().join("records.txt"),
            format!("culebrilla records 1\n{before} rules {key}\n"),
        )
        .unwrap();
        let mut player = Player::new(folder.path(), "--lang en");
        player.send(&[SPACE]);
        while player.app.play.world().time < Duration::from_millis(1190) {
            player.send(&[]);
        }
        let card = player.send(&[TOGGLE_STEP]).wait(3).settle().reads();
        assert!(card.contains("time 2.3 s") && card.contains(expected), "{card}");
    }
}

#[test]
fn while_any_view_is_stepped_its_hint_names_n() {
    for view in View::ALL {
        let folder = folder();
        let mut player = Player::new(folder.path(), "--lang en");
        player.send(&[DISMISS_TIPS, Command::Open(view)]).settle().send(&[Command::StepFrame]);
        assert!(player.reads().contains("Press N for"), "{view:?}");
    }
}

#[test]
fn dismissed_prompts_stay_dismissed() {
    let folder = folder();
    Player::new(folder.path(), "").send(&[DISMISS_TIPS]).settle();
    assert_eq!(Player::new(folder.path(), "").app.play.tip(), None);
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
            player.app.play.run().animated().trail(1.0).map(|(bullet, _)| bullet.current_px()).collect();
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
    assert!((0..20).any(|frames| last_skip(player.shoot_after(frames).app.play.run().animated()).is_some()));
    assert!(player.wait(60).reads().contains("Your shot skipped it: step 38.4 px > stone 25 px"));
}

#[test]
fn the_card_shows_what_is_scored_and_which_record_fell() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    player.send(&[SPACE, steer(Direction::Up)]).wait(3).settle();
    assert!(
        player.app.play.run().phase() == Phase::Over && !player.reads().contains('★'),
        "no star without an apple"
    );

    // Eats, turns, fires down to three balls, and hits the border.
    player.send(&[Command::Restart]).wait(1).send(&[steer(Direction::Up), SPACE]).wait(1);
    assert!(player.reads().contains("No ball to fire"));
    let card = player.wait(2).send(&[Command::Act(Action::SpaceUp)]).settle().reads();
    assert!(
        player.app.play.world().snake.length() == 3
            && card.contains("Greatest length 6")
            && card.contains("New records: length 6 · time"),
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
    player.send(&[DISMISS_TIPS, SPACE, SLOW_MOTION]).wait(1).frame(Duration::from_millis(1010), &[]);
    assert!(player.reads().contains("A stall of 1010 ms: the guard dropped 990 ms"));
}

#[test]
fn the_replay_view_gives_no_tick_to_an_edited_file_and_no_blame_for_a_variable_step() {
    let reads = |file: &str| {
        let folder = folder();
        let options = Player::new(folder.path(), "--lang en --view replay --fps 33").app.options.clone();
        let mut player = Player::with_run(folder.path(), options, Rules::STANDARD, parse(file).ok());
        player.settle().settle().wait(4).reads()
    };
    let fixture = include_str!("../../../tests/fixtures/autopilot-v1.replay");
    assert!(reads(fixture).contains('✓'));
    let edited = reads(&fixture.replacen(" fire", "", 1));
    assert!(edited.contains("fails its checksums") && !edited.contains('✓'), "{edited}");
    assert!(
        reads("culebrilla replay 1\n30 1/60\n1 130ms up\n60 1/60\nend")
            .contains("Recorded at a variable step")
    );
    let variable = reads("culebrilla replay 1\n1 132ms\n1 130ms up\n60 50ms\nend");
    assert!(
        variable.contains("Recorded at a variable step")
            && variable.contains("At ")
            && !variable.contains('✕'),
        "{variable}"
    );
}

#[test]
fn prompts_that_are_dismissed_midway_lead_back_too() {
    let folder = folder();
    let mut player = Player::newcomer(folder.path(), "--lang en --hz 60");
    player.shoot_until(Prompt::GoSlow).send(&[NEXT_MACHINE, TOGGLE_STEP]).send(&[DISMISS_TIPS]);
    assert_eq!(player.settings().timing, crate::driver::tests::timing(Mode::Interpolated, Machine::Real));
    assert!(player.reads().contains("back on your own machine"));
}

#[test]
fn no_tips_after_a_reload_half_way_leads_back_too() {
    let folder = folder();
    let mut reloaded = Player::newcomer(folder.path(), "--lang en --hz 60 --mode variable --fps 15");
    assert!(reloaded.send(&[DISMISS_TIPS]).reads().contains("the next run counts"));
    assert!(reloaded.crash().app.play.standing().is_longest);
    let mut untouched = Player::newcomer(folder.path(), "--lang en");
    assert!(!untouched.send(&[DISMISS_TIPS]).reads().contains("back on"));
}

#[test]
fn neither_a_pause_nor_a_stall_hides_the_skip_or_the_prompt() {
    let folder = folder();
    let mut player = Player::newcomer(folder.path(), "--lang en --hz 60");
    player.shoot_until(Prompt::GoSlow).send(&[NEXT_MACHINE, TOGGLE_STEP]).shoot_until(Prompt::GoFixed);
    let says_both =
        |text: String| text.contains("Skipped: step") && text.contains("for a fixed step, and shoot");
    assert!(says_both(player.frame(Duration::from_secs(1), &[]).reads()));
    assert!(says_both(player.send(&[PAUSE]).wait(20).reads()));
}

#[test]
fn having_no_ball_displaces_only_a_prompt_to_shoot_and_only_while_the_snake_can_eat() {
    let folder = folder();
    let mut player = Player::newcomer(folder.path(), "--lang en --hz 60");
    let spend_every_ball = |player: &mut Player| {
        player.send(&[Command::Restart]).send(&[steer(Direction::Up), SPACE]).wait(1);
        assert_eq!(player.app.play.world().snake.length(), 3);
        player.app.prompt().unwrap()
    };
    assert!(spend_every_ball(&mut player).contains("No ball"));
    assert!(player.send(&[PAUSE]).app.prompt().unwrap().contains("The arrows steer"));
    assert!(spend_every_ball(player.shoot_until(Prompt::GoSlow)).contains("Press F"));
}

#[test]
fn the_autopilot_wins_no_medal() {
    let folder = folder();
    assert!(Player::new(folder.path(), "--lang en").reads().contains("bronze"));
    assert!(!Player::new(folder.path(), "--lang en --autopilot").wait(1).reads().contains("bronze"));
}

#[test]
fn only_a_long_frame_that_was_asked_for_is_a_hitch_and_a_stall_is_not_told_for_ever() {
    let folder = folder();
    let slow = Player::new(folder.path(), "--lang en --view race --scene modes --fps 5").wait(2).reads();
    assert!(!slow.contains("Hitch,"), "{slow}");
    let mut player = Player::new(folder.path(), "--lang en --panel frames");
    assert!(player.wait(1).frame(Duration::from_secs(30), &[]).reads().contains("Stall of 30000 ms: "));
    assert!(!player.wait(61).reads().contains("Stall of"));
}

#[test]
fn the_spiral_never_runs_faster_than_time() {
    let folder = folder();
    let text = Player::new(folder.path(), "--lang en --scene spiral --hz 10").wait(7).reads();
    let speeds: Vec<u32> = text.split(' ').filter_map(|word| word.strip_suffix('%')?.parse().ok()).collect();
    assert_eq!(speeds, [100; 4], "{text}");
}
