//! What a web page is told of each picture: its words, and its address, which `cli/link.rs` reads back.

use culebrilla::Mode;

use super::App;
use crate::cli::values::{FIGURE_CONTROLS, VIEWS};
use crate::driver::machine::Machine;
use crate::driver::mode_name;
use crate::platform;
use crate::screens::Parameter;
use crate::ui::controls::{NEXT_MODE, TOGGLE_STEP, View, controls};
use crate::ui::hints::Hints;
use crate::ui::page::Transcript;
use crate::ui::settings::Pause;

impl App {
    pub(super) fn tell_page(&self, transcript: &Transcript) {
        let address = self.address();
        let pairs = address.iter().flat_map(|(name, value)| [*name, value.as_str()]);
        platform::tell_page(&["set_address"].into_iter().chain(pairs).collect::<Vec<_>>());
        platform::tell_page(&["set_language", self.lang.code()]);
        let on_or_off = |is_on| if is_on { "on" } else { "off" };
        platform::tell_page(&["set_steering", on_or_off(self.screen().uses().steering)]);
        platform::tell_page(&["set_stepping", on_or_off(self.screen().settings().pause == Pause::Stepping)]);
        let lists = [&transcript.announced, &transcript.described, &self.keys_in_words()];
        // A newline in a label only says where it may break.
        let [announced, described, keys] = lists.map(|lines| lines.join("\t").replace('\n', " "));
        platform::tell_page(&["set_transcript", &announced, &described, &keys]);
    }

    /// Each key that does something now, as its row in the help reads.
    fn keys_in_words(&self) -> Vec<String> {
        let hints = Hints { hand: super::keys(), ..self.hints() };
        let row = |command| {
            let value =
                if command == TOGGLE_STEP { format!(" ({})", hints.label(NEXT_MODE)) } else { String::new() };
            format!("{}: {}{value}", hints.key(command), self.label(command, &hints))
        };
        let commands = controls().map(|control| control.command);
        commands.filter(|&command| self.offers(command) && !hints.key(command).is_empty()).map(row).collect()
    }

    /// The parameters that would open what is on the screen. Those that nothing can change are kept as given.
    pub(super) fn address(&self) -> Vec<Parameter> {
        let screen = self.screen();
        let given = &self.options;
        let settings = screen.settings();
        let timing = settings.timing;
        let switch = |is_on: bool| is_on.then(|| "1".to_owned());
        let needs_view = self.view != View::Play;
        let file = if screen.needs_the_file() { given.replay.as_ref() } else { None };
        // Copying an address takes the focus, which pauses a run. Its reader should not get that pause.
        let is_paused = settings.pause != Pause::Running && !screen.needs_player();
        // A link may have brought a setting that this screen has no use for. Its next reader need not be told of it.
        let has_mode = timing.mode != Mode::default() && screen.uses().mode;
        let has_machine = timing.machine != Machine::Real && self.shows_a_machine();
        let figure: Vec<&str> =
            given.figure.iter().map(|&control| name_in(&FIGURE_CONTROLS, control)).collect();
        let rest = [
            ("mode", has_mode.then(|| mode_name(timing.mode).into())),
            ("fps", has_machine.then(|| timing.machine.to_string())),
            ("hz", screen.chosen_hz().map(|hz| hz.to_string())),
            ("raw", switch(!timing.smooth)),
            ("cure", switch(settings.is_cured && screen.uses().cure)),
            ("slow", switch(settings.slow_motion)),
            ("paused", switch(is_paused)),
            // As with the language, what an earlier visit chose is not passed on to a link's reader.
            ("mute", switch(given.mute)),
            ("keys", switch(self.shows_help)),
            ("figure", (!figure.is_empty()).then(|| figure.join(","))),
            // It is left out until somebody has chosen one, so that each reader gets their own.
            ("lang", given.lang.map(|lang| lang.code().into())),
            ("seed", given.seed.map(|seed| seed.to_string())),
            ("max-fps", given.max_fps.map(|fps| fps.to_string())),
            ("replay", file.map(|path| path.display().to_string())),
        ];
        let mut parameters = Vec::from_iter(needs_view.then(|| ("view", name_in(&VIEWS, self.view).into())));
        parameters.extend(screen.parameters());
        parameters.extend(rest.into_iter().filter_map(|(name, value)| Some((name, value?))));
        parameters
    }
}

fn name_in<T: PartialEq>(table: &[(&'static str, T)], wanted: T) -> &'static str {
    table.iter().find(|(_, value)| *value == wanted).map_or("", |(name, _)| name)
}
