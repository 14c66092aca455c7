//! What is on the screen is what runs.

use culebrilla::Mode;
use macroquad::math::{Vec2, vec2};
use proptest::prelude::*;

use super::{Player, canvas, folder};
use crate::platform::Event;
use crate::screens::Screen;
use crate::screens::race::scenes::SCENES;
use crate::ui::controls::*;
use crate::ui::hints::Hand;
use crate::ui::settings::{Change, Pause};

pub fn any_commands() -> impl Strategy<Value = Vec<Command>> {
    let keys = controls().map(|control| control.command).filter(|&command| command != Command::Escape);
    let tabs = (0..SCENES.len()).map(|index| Command::Act(Action::Choose(index)));
    let commands: Vec<Command> = keys.chain(tabs).chain(View::ALL.map(Command::Open)).collect();
    prop::collection::vec(prop::sample::select(commands), 0..25)
}

impl Player {
    fn assert_that_all_agree(&mut self) {
        let (hints, uses) = (self.app.hints(), self.app.screen().uses());
        let (set, has_a_rate) = (hints.settings.timing, self.app.has_a_rate());
        let follows_a_recording = self.app.view == View::Replay && self.app.screen().chosen_hz().is_none();
        for (driver, _) in self.app.screen_mut().simulations() {
            let runs = driver.timing();
            // A recording may change its rate, and the naive loop gets there sooner or later than the others.
            let has_a_rate = has_a_rate && (runs.mode.is_fixed() || !follows_a_recording);
            assert!(!uses.mode || runs.mode == set.mode);
            assert!(!uses.machine || runs.machine == set.machine);
            assert!(!has_a_rate || runs.step_hz().is_none_or(|hz| hz == set.hz), "{runs:?} {set:?}");
        }
        let notice = self.app.notice.as_ref().map(|notice| notice.words.clone()).unwrap_or_default();
        let buttons = [NEXT_RATE, NEXT_MACHINE].map(|command| self.app.label(command, &hints));
        for text in buttons.iter().chain([&notice]) {
            let words: Vec<&str> = text.split([' ', '\n', ':']).collect();
            for pair in words.windows(2) {
                match pair {
                    [hz, "Hz"] if text.starts_with('L') => assert_eq!(*hz, set.hz.to_string(), "{text}"),
                    [fps, "FPS"] => assert_eq!(*fps, set.machine.to_string(), "{text}"),
                    _ => {}
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, ..crate::world::tests::seeded() })]

    #[test]
    fn nothing_done_on_one_screen_changes_another(commands in any_commands()) {
        let folder = folder();
        let mut player = Player::new(folder.path(), "");
        let all = |app: &super::App| {
            let screens: [&dyn Screen; 4] = [&app.play, &app.race, &app.loop_view, &app.replay];
            screens.map(|screen| (screen.settings(), screen.parameters()))
        };
        for command in commands {
            let open = player.app.view;
            let mut before = all(&player.app);
            let mut after = all(&player.send(&[command]).settle().app);
            if player.app.view == View::Replay {
                // Opening it brings up the newest run, at that run's rate. Nothing else of it may change.
                for (settings, parameters) in [&mut before[3], &mut after[3]] {
                    settings.timing.hz = 0;
                    parameters.retain(|(name, _)| !["run", "demo"].contains(name));
                }
            }
            for (index, view) in View::ALL.into_iter().enumerate() {
                prop_assert!(view == open || before[index] == after[index], "{command:?} in {open:?}");
            }
        }
    }

    #[test]
    fn after_any_control_the_notice_the_buttons_and_the_running_loops_agree(
        view in prop::sample::select(&View::ALL[..]),
        commands in any_commands(),
    ) {
        let folder = folder();
        // So that the Replay view has a run at a rate of its own.
        Player::new(folder.path(), "--hz 31").crash();
        let mut player = Player::new(folder.path(), "--lang en");
        for command in [Command::Open(view), NEXT_RATE].into_iter().chain(commands).chain([NEXT_RATE; 3]) {
            player.send(&[command]).settle().settle().assert_that_all_agree();
        }
    }
}

#[test]
fn no_side_of_a_switch_changes_its_label_when_it_is_pressed() {
    for flags in ["", "--scene shot", "--scene jump --mode variable", "--scene jump --figure step,cure"] {
        for first_mode in Mode::ALL {
            let folder = folder();
            let mut player = Player::new(folder.path(), flags);
            player.send(&[mode(first_mode)]);
            for side in [0, 1, 0] {
                let (change, label) = player.app.hints().sides(TOGGLE_STEP).unwrap()[side];
                let hints = player.send(&[Command::Change(change)]).app.hints();
                assert!(
                    hints.sides(TOGGLE_STEP).unwrap()[side].1 == label && hints.is_chosen(change),
                    "{flags}"
                );
            }
        }
    }
    let folder = folder();
    let mut player = Player::new(folder.path(), "--scene shot --mode variable");
    assert_eq!(player.app.hints().sides(TOGGLE_STEP).unwrap()[0].0, Change::Mode(Mode::Fixed));
    assert_eq!(player.send(&[TOGGLE_STEP]).settings().timing.mode, Mode::Fixed);
}

#[test]
fn inside_another_page_no_key_is_shown_until_it_would_work() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en --scene jump --figure step,cure");
    player.app.hand = Hand::GuestKeys;
    let mut look = |has_focus| {
        let text = player.event(Event::Focus(has_focus)).reads();
        let keys = text.split(' ').filter(|word| ["T", "K", "P", "R"].contains(word)).count();
        (keys, player.app.pointer.targets.clone())
    };
    let ((without, buttons), (with, same_buttons)) = (look(false), look(true));
    assert_eq!((without, with, buttons), (0, 4, same_buttons));
}

#[test]
fn a_scene_chosen_by_hand_opens_on_its_fault_whatever_was_set_before() {
    for (index, scene) in SCENES.iter().enumerate() {
        let folder = folder();
        let mut player = Player::new(folder.path(), "--lang en --scene shot --hz 7 --cure --fps 33");
        let settings = player.send(&[Command::Act(Action::Choose(index))]).settings();
        assert_eq!((settings.timing.hz, settings.is_cured), (crate::tuning::LOGIC_HZ, false));
        let mut figures = crate::screens::race::tests::results(&player.app.race);
        figures.dedup();
        assert!(figures.len() > 1, "the lanes of {} agree", scene.name);
    }
}

#[test]
fn every_setting_that_decides_a_result_is_in_sight() {
    for view in ["play", "loop", "replay", "race", "race --scene modes", "race --scene jump"] {
        for figure in ["", "--figure frame"] {
            let folder = folder();
            let flags = format!("--lang en --view {view} {figure} --hz 7 --fps 33 --mode fixed");
            let mut player = Player::new(folder.path(), &flags);
            let (text, uses) = (player.reads().replace('\u{a0}', " "), player.app.screen().uses());
            for (matters, value) in [(uses.rate, "7 Hz"), (uses.machine, "33 FPS"), (uses.mode, "Fixed step")]
            {
                assert!(!matters || text.contains(value), "{flags}: {text}");
            }
        }
    }
}

#[test]
fn no_button_slides_when_a_setting_changes() {
    let previous_machine = Command::Change(Change::PreviousMachine);
    let script = [TOGGLE_STEP, CURE, NEXT_RATE, previous_machine, SMOOTHING, PAUSE, NEXT_MODE, DISMISS_TIPS];
    for view in ["play", "race", "race --scene jump", "loop --panel frames", "replay"] {
        for (size, hand) in [(vec2(800.0, 600.0), Hand::Keys), (vec2(390.0, 844.0), Hand::Touch)] {
            let (folder, mut canvas) = (folder(), canvas());
            let mut player = Player::new(folder.path(), &format!("--view {view}"));
            player.settle().settle().app.hand = hand;
            let mut seen = Vec::new();
            for command in script.into_iter().chain(script) {
                player.draw(&mut canvas, size);
                for target in player.app.pointer.targets.iter().filter(|target| target.is_button) {
                    let overlaps = |other: &&macroquad::math::Rect| {
                        other.intersect(target.area).is_some_and(|shared| shared.size().min_element() > 0.5)
                    };
                    assert!(
                        seen.iter().filter(overlaps).all(|&other| other == target.area),
                        "{view}: {target:?}"
                    );
                    seen.push(target.area);
                }
                player.send(&[command]);
            }
        }
    }
}

impl Player {
    pub fn click(&mut self, at: Vec2) -> &mut Self {
        self.event(Event::MouseDown(at)).event(Event::MouseUp(at)).reads();
        self
    }

    pub fn button(&mut self, command: Command) -> Vec2 {
        self.reads();
        self.app.pointer.targets.iter().find(|target| target.command == command).unwrap().area.center()
    }
}

#[test]
fn a_double_click_on_no_tips_or_in_the_help_reaches_nothing_else() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--hz 60");
    if player.app.offers(DISMISS_TIPS) {
        let at = player.send(&[SPACE]).wait(1).button(DISMISS_TIPS);
        assert!(player.click(at).click(at).steps() > 60 && player.app.play.tip().is_none());
    }
    let at = player.send(&[Command::Restart]).send(&[Command::Help]).button(NEXT_RATE);
    assert_eq!(player.click(at).click(at).settings().pause, Pause::Paused);
}

#[test]
fn in_a_run_the_helps_row_says_resume_if_that_is_what_it_does() {
    let folder = folder();
    let mut player = Player::new(folder.path(), "--lang en");
    let text = player.send(&[SPACE]).send(&[Command::Help]).reads();
    assert!(
        text.contains("Resume") && !text.contains("Pause") && text.contains("Slow motion: off"),
        "{text}"
    );
}

#[test]
fn slow_motion_hides_no_screens_hint() {
    let scenes = SCENES.iter().map(|scene| format!("--scene {}", scene.name));
    for flags in scenes.chain(["--view loop".into(), "--demo".into()]) {
        let folder = folder();
        let mut player = Player::new(folder.path(), &format!("--lang en --slow {flags}"));
        let text = player.settle().settle().settle().reads();
        let hint = player.app.screen().hint(&player.app.hints()).unwrap();
        assert!(text.contains(&format!("Slow motion. {hint}")), "{text}");
    }
}

#[test]
fn a_figure_that_waits_gives_no_instruction_of_its_own() {
    for flags in ["--scene shot --figure step", "--view loop --figure frame", "--demo --figure machine"] {
        let folder = folder();
        let text = Player::new(folder.path(), &format!("--lang en --paused {flags}")).settle().reads();
        assert!(text.contains("Paused.") && !text.contains("Press "), "{text}");
    }
}

#[test]
fn a_hitch_is_explained_only_where_it_is_seen() {
    for (flags, runs) in [("--figure step,hitch", true), ("", false)] {
        let folder = folder();
        let mut player = Player::new(folder.path(), &format!("--lang en --paused --view race {flags}"));
        let text = player.send(&[Command::Hitch]).reads();
        assert_eq!(player.settings().pause == Pause::Running, runs);
        assert_eq!(
            [text.contains("One frame lasts"), text.contains("The next frame will last")],
            [runs, !runs]
        );
    }
}
