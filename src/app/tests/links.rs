//! An address opens what its sender saw, whoever opens it.

use std::path::Path;

use proptest::prelude::*;

use super::settings::any_commands;
use super::{Player, folder};
use crate::cli::link::Link;
use crate::screens::Parameter;
use crate::ui::controls::*;
use crate::ui::settings::Pause;
use crate::world::rules::Rules;

impl Player {
    /// Without a frame's time passing, so that no notice runs out.
    fn wait_for_the_runs(&mut self) -> &mut Self {
        for _ in 0..5 {
            self.app.saves.finish();
            self.frame(Default::default(), &[]);
        }
        self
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

fn opening(address: &[Parameter], folder: &Path) -> Player {
    let link =
        Link::read(&Vec::from_iter(address.iter().map(|(name, value)| ((*name).into(), value.clone()))));
    assert!(link.mistakes.is_empty() && link.unknown.is_empty());
    let mut reader = Player::with_options(folder, link.options, Rules::STANDARD);
    reader.wait_for_the_runs();
    reader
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
const FIRST_FLAGS: [&str; 12] = [
    "",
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
    #![proptest_config(ProptestConfig { cases: 200, ..crate::world::tests::seeded() })]

    #[test]
    fn after_any_controls_the_address_opens_the_same_screen_with_no_message(
        flags in prop::sample::select(&FIRST_FLAGS[..]),
        sender_has_runs: bool,
        commands in any_commands(),
        // After many controls, most senders would have left the screen that their flags were for.
        most_commands in prop::sample::select(&[0, 2, 5, 25][..]),
    ) {
        let senders_folder = data_folder(sender_has_runs);
        let mut sender = Player::new(senders_folder.path(), &format!("--lang en {flags}"));
        for command in commands.into_iter().take(most_commands) {
            sender.settle().send(&[command]);
        }
        let address = sender.wait_for_the_runs().app.address();
        let names_a_saved_run = address.iter().any(|(name, _)| *name == "run");
        let switch = sender.app.hints().sides(TOGGLE_STEP).filter(|_| sender.app.view == View::Play);
        let senders_text = sender.reads_afresh();

        for reader_has_runs in [false, true] {
            let readers_folder = data_folder(reader_has_runs);
            let mut reader = opening(&address, readers_folder.path());
            let message = reader.app.notice.as_ref().map(|notice| notice.words.clone());
            if names_a_saved_run && !reader_has_runs {
                prop_assert!(message.is_some(), "{:?}", address);
                continue;
            }
            prop_assert_eq!(message, None, "{:?}", address);
            prop_assert_eq!(&reader.app.address(), &address);
            if switch.is_some() {
                // The rest of Play is the moment, and the reader's own records and prompts.
                prop_assert_eq!((reader.settings().timing, reader.app.hints().sides(TOGGLE_STEP)), (sender.settings().timing, switch));
            } else if names_a_saved_run {
                // It is the reader's own, which may have another rate.
                let title = |text: &str| ["last run", "última", "record run", "récord"].map(|words| text.contains(words));
                prop_assert_eq!(title(&reader.reads_afresh()), title(&senders_text));
            } else {
                prop_assert_eq!(&reader.reads_afresh(), &senders_text, "{:?}", address);
            }
        }
    }
}

#[test]
fn the_address_names_the_run_that_is_shown_and_a_scene_needs_no_view() {
    let address = |has_runs, flags| {
        let folder = data_folder(has_runs);
        let address = Player::new(folder.path(), flags).wait_for_the_runs().app.address();
        Vec::from_iter(address.iter().map(|(name, value)| format!("{name}={value}"))).join("&")
    };
    assert_eq!(address(false, "--view replay --fps 20"), "view=replay&demo=1&fps=20&seed=1");
    assert_eq!(address(true, "--view replay"), "view=replay&run=last&seed=1");
    assert_eq!(address(false, "--scene jump"), address(false, "--view race --scene jump"));
}
