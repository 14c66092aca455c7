//! An address opens what its sender saw, whoever opens it.

use std::path::Path;

use clap::Parser;
use culebrilla::Mode;
use proptest::prelude::*;

use super::settings::any_commands;
use super::{Player, folder};
use crate::cli::flags::Options;
use crate::cli::link::Link;
use crate::saves::replay_file::parse;
use crate::screens::Parameter;
use crate::ui::controls::*;
use crate::ui::settings::Pause;
use crate::world::rules::Rules;

impl Player {
    /// Without a frame's time passing, so that no notice runs out.
    fn wait_for_the_runs(&mut self) -> &mut Self {
        for _ in 0..5 {
            self.wait_for_the_disk();
            self.frame(Default::default(), &[]);
        }
        self
    }

    /// The loop that T leads to, where there is a switch. A click on the side that is not lit must do the same.
    fn where_t_goes(&mut self) -> Option<Mode> {
        if !self.app.offers(TOGGLE_STEP) {
            return None;
        }
        let before = self.settings();
        let hints = self.app.hints();
        let unlit = hints.sides(TOGGLE_STEP)?.into_iter().find(|side| !hints.is_chosen(side.0))?;
        let [by_key, by_click] = [TOGGLE_STEP, Command::Change(unlit.0)].map(|command| {
            self.app.run_command(command);
            let after = self.settings();
            self.app.screen_mut().set_settings(before);
            after
        });
        assert!(by_key == by_click && by_key != before, "{before:?}");
        Some(by_key.timing.mode)
    }

    /// What is on the screen once the moment is taken away: the time that has passed, and a notice.
    fn reads_afresh(&mut self) -> String {
        let mut settings = self.settings();
        if settings.pause == Pause::Stepping {
            settings.pause = Pause::Paused;
            self.app.screen_mut().set_settings(settings);
        }
        self.app.screen_mut().restart();
        self.app.notice = None;
        // That button is there for whoever has runs of their own.
        self.reads().replace("→ Next run ", "").replace("→ Otra partida ", "")
    }
}

/// A page gets the file that its link names, unless the download fails.
fn opening(options: Options, folder: &Path, is_file_there: bool) -> Player {
    let file = parse(include_str!("../../../tests/fixtures/typed-v1.replay")).unwrap();
    let given_run = (options.replay.is_some() && is_file_there).then_some(file);
    let mut player = Player::with_run(folder, options, Rules::STANDARD, given_run);
    player.wait_for_the_runs();
    player
}

fn of_flags(flags: &str) -> Options {
    Options::parse_from(format!("culebrilla {flags}").split_whitespace())
}

fn of_address(address: &[Parameter]) -> Options {
    let link =
        Link::read(&Vec::from_iter(address.iter().map(|(name, value)| ((*name).into(), value.clone()))));
    assert!(link.mistakes.is_empty() && link.unknown.is_empty());
    link.options
}

/// With a last run and a record run, which are the same whoever played them.
fn data_folder(has_runs: bool) -> tempfile::TempDir {
    let folder = folder();
    if has_runs {
        Player::new(folder.path(), "").crash();
    }
    folder
}

/// Some of these bring a setting that their screen has no use for.
const FIRST_FLAGS: [&str; 17] = [
    "",
    "--mode fixed",
    "--scene shot",
    "--replay a.replay",
    "--replay a.replay --fps 20 --recording",
    "--replay a.replay --view race",
    "--autopilot --cure",
    "--view race --fps 33",
    "--scene modes --mode naive --cure",
    "--scene jump --mode variable",
    "--scene shot --figure step,cure",
    "--view loop --fps noisy --raw",
    "--view replay",
    "--view replay --fps 20",
    "--recording --fps 20 --mode fixed",
    "--run record --hz 7",
    "--demo --figure machine",
];

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, ..crate::world::tests::seeded() })]

    #[test]
    fn after_any_controls_the_address_opens_the_same_screen_with_no_message(
        flags in prop::sample::select(&FIRST_FLAGS[..]),
        sender_has_runs: bool,
        sender_got_the_file: bool,
        commands in any_commands(),
        // After many controls, most senders would have left the screen that their flags were for.
        most_commands in prop::sample::select(&[0, 2, 5, 25][..]),
    ) {
        let senders_folder = data_folder(sender_has_runs);
        let mut sender = opening(of_flags(&format!("--lang en {flags}")), senders_folder.path(), sender_got_the_file);
        for command in commands.into_iter().take(most_commands) {
            sender.settle().send(&[command]);
        }
        let address = sender.wait_for_the_runs().app.address();
        let names_a_saved_run = address.iter().any(|(name, _)| *name == "run");
        let names_a_file = address.iter().any(|(name, _)| *name == "replay");
        prop_assert!(!names_a_file || sender.app.view == View::Replay);
        let senders_text = sender.reads_afresh();
        let senders_step = sender.where_t_goes();

        for reader_has_runs in [false, true] {
            let readers_folder = data_folder(reader_has_runs);
            let failed = opening(of_address(&address), readers_folder.path(), false).app.address();
            let mut reader = opening(of_address(&address), readers_folder.path(), true);
            prop_assert_eq!([&failed, &reader.app.address()], [&address; 2]);
            let message = reader.app.notice.as_ref().map(|notice| notice.words.clone());
            if names_a_saved_run && !reader_has_runs {
                prop_assert!(message.is_some(), "{:?}", address);
                continue;
            }
            prop_assert_eq!(message, None, "{:?}", address);
            let readers_text = reader.reads_afresh();
            let title = |text: &str| ["last run", "última", "record run", "récord"].map(|words| text.contains(words));
            if sender.app.view == View::Play {
                // The rest of Play is the moment, and the reader's own records and prompts.
                prop_assert_eq!(reader.settings().timing, sender.settings().timing);
            } else if names_a_saved_run {
                // It is the reader's own, which may have another rate.
                prop_assert!(!sender_has_runs || title(&readers_text) == title(&senders_text));
            } else if !names_a_file || sender_got_the_file {
                prop_assert_eq!(&readers_text, &senders_text, "{:?}", address);
            }
            prop_assert_eq!(reader.where_t_goes(), senders_step);
        }
    }
}

#[test]
fn t_goes_where_its_switch_says_after_any_two_loops_on_any_screen() {
    for flags in ["", "--scene shot", "--view race", "--view loop", "--view loop --figure step,loop"] {
        let folder = folder();
        let mut player = Player::new(folder.path(), flags);
        let mut fixed_loops = Vec::new();
        for first in Mode::ALL {
            for second in Mode::ALL {
                let other = player.send(&[mode(first), mode(second)]).where_t_goes().unwrap();
                assert_ne!(other.is_fixed(), second.is_fixed());
                fixed_loops.extend(other.is_fixed().then_some(other));
            }
        }
        fixed_loops.dedup();
        assert_eq!(fixed_loops.len(), 1, "{flags}");
    }
}

#[test]
fn the_address_names_the_run_that_was_asked_for_or_else_is_shown_and_a_scene_needs_no_view() {
    let address = |has_runs, flags, commands: &[Command]| {
        let folder = data_folder(has_runs);
        let mut player = opening(of_flags(flags), folder.path(), false);
        let address = player.send(commands).wait_for_the_runs().app.address();
        Vec::from_iter(address.iter().map(|(name, value)| format!("{name}={value}"))).join("&")
    };
    assert_eq!(address(false, "--view replay --fps 20", &[]), "view=replay&demo=1&fps=20&seed=1");
    assert_eq!(address(true, "--view replay", &[]), "view=replay&run=last&seed=1");
    assert_eq!(address(false, "--run record", &[]), "view=replay&run=record&seed=1");
    assert_eq!(address(true, "--replay a", &[]), "view=replay&seed=1&replay=a");
    assert_eq!(address(true, "--replay a", &[NEXT_RUN]), "view=replay&run=record&seed=1");
    assert_eq!(address(true, "--replay a", &[Command::Escape]), "seed=1");
    assert_eq!(address(false, "--scene jump", &[]), address(false, "--view race --scene jump", &[]));
}
