//! A page's query parameters, read as the window's flags, and written again from its state.

use std::error::Error;

use clap::{CommandFactory, Parser};

use super::flags::Options;
use super::values::{self, Expected, VIEWS};
use crate::driver::mode_name;
use crate::saves::lines::quoted;
use crate::screens::race::scenes::Scene;
use crate::ui::controls::View;
use crate::ui::settings::Settings;
use crate::ui::text::Language;

/// What a link asks for. The rest of it works, whatever is wrong with one parameter.
pub struct Link {
    pub options: Options,
    /// Those of ours with a bad value, each with its name and value.
    mistakes: Vec<(String, Mistake)>,
    /// Mail and social sites add their own, which are nobody's mistake.
    pub unknown: Vec<String>,
}

enum Mistake {
    Value(clap::Error),
    Switch(Expected),
    File,
}

impl Link {
    pub fn read(parameters: &[(String, String)]) -> Self {
        let (flags, mut arguments) = (Options::command(), vec!["culebrilla".to_owned()]);
        let (mut mistakes, mut unknown) = (Vec::new(), Vec::new());
        for (name, value) in parameters {
            // A link that was copied out of HTML has `&amp;` for `&`.
            let name = name.trim().to_lowercase().trim_start_matches("amp;").to_owned();
            let Some(flag) = flags.get_arguments().find(|flag| flag.get_long() == Some(&name)) else {
                unknown.push(name);
                continue;
            };
            let switches = [("1", true), ("true", true), ("0", false), ("false", false)];
            let argument = match name.as_str() {
                "log" | "data-dir" => Err(Mistake::File),
                _ if flag.get_action().takes_values() => Ok(Some(format!("--{name}={value}"))),
                _ if value.is_empty() => Ok(Some(format!("--{name}"))),
                _ => values::one_of(value, &switches)
                    .map(|is_on| is_on.then(|| format!("--{name}")))
                    .map_err(Mistake::Switch),
            };
            let check = |argument: Option<String>| {
                Options::try_parse_from(arguments[..1].iter().chain(&argument))
                    .map(|_| argument)
                    .map_err(Mistake::Value)
            };
            match argument.and_then(check) {
                Ok(argument) => {
                    // The last of a repeated parameter wins.
                    arguments.retain(|earlier| earlier.split('=').next() != Some(&format!("--{name}")));
                    arguments.extend(argument);
                }
                Err(mistake) => mistakes.push((format!("{name}={value}"), mistake)),
            }
        }
        Self { options: Options::parse_from(arguments), mistakes, unknown }
    }

    pub fn mistakes(&self, lang: Language) -> impl Iterator<Item = String> {
        self.mistakes.iter().map(move |(parameter, mistake)| {
            let remedy = match mistake {
                Mistake::File => lang.no_files().into(),
                Mistake::Switch(expected) => expected.remedy(lang),
                Mistake::Value(error) => {
                    let expected = error.source().and_then(|cause| cause.downcast_ref::<Expected>());
                    expected.map_or(lang.needs_value().into(), |expected| expected.remedy(lang))
                }
            };
            lang.link_mistake(quoted(parameter), remedy)
        })
    }
}

/// What a link can say of the running program.
pub struct State<'a> {
    pub view: View,
    pub scene: &'static Scene,
    pub settings: &'a Settings,
    pub is_on_autopilot: bool,
    pub shows_demo: bool,
    /// Left out until somebody has chosen one, so that each reader gets their own.
    pub language: Option<Language>,
}

/// The parameters that would open this state. Those that the program cannot change are kept as given.
pub fn parameters(state: &State, given: &Options) -> Vec<(&'static str, String)> {
    let (timing, usual) = (state.settings.timing, Options::parse_from(["culebrilla"]));
    let view = VIEWS.iter().find(|(_, view)| *view == state.view).map(|(name, _)| name.to_string());
    let switch = |is_on: bool| is_on.then(|| "1".into());
    let all = [
        ("view", view.filter(|_| state.view != View::Play || given.replay.is_some())),
        ("scene", (state.view == View::Race && state.scene != usual.scene).then(|| state.scene.name.into())),
        ("mode", (timing.mode != usual.mode).then(|| mode_name(timing.mode).into())),
        ("fps", (timing.machine != usual.fps).then(|| timing.machine.to_string())),
        ("hz", (timing.hz != usual.hz).then(|| timing.hz.to_string())),
        ("raw", switch(!timing.smooth)),
        ("cure", switch(state.settings.is_cured)),
        ("demo", switch(state.view == View::Replay && state.shows_demo)),
        ("autopilot", switch(state.is_on_autopilot)),
        ("lang", state.language.map(|lang| lang.code().into())),
        ("seed", given.seed.map(|seed| seed.to_string())),
        ("max-fps", given.max_fps.map(|fps| fps.to_string())),
        ("replay", given.replay.as_ref().map(|path| path.display().to_string())),
    ];
    all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Link {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Link::read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
    }

    #[test]
    fn a_link_survives_its_trip_and_is_written_back_clean() {
        let link = read(
            "VIEW=Race&amp;scene=JUMP&amp;amp;Raw=TRUE&fps=20&fps=24&utm_source=x&help&cure&autopilot=0&lang=es-MX&replay=A.replay",
        );
        assert_eq!(
            (link.mistakes.len(), &link.unknown[..]),
            (0, &["utm_source".to_owned(), "help".into()][..])
        );
        let options = link.options;
        let mut settings = Settings::new(options.timing(), Language::English);
        settings.is_cured = options.cure;
        let (view, scene, is_on_autopilot) = (options.view.unwrap(), options.scene, options.autopilot);
        let state = State {
            view,
            scene,
            settings: &settings,
            is_on_autopilot,
            shows_demo: false,
            language: options.lang,
        };
        let written: Vec<String> =
            parameters(&state, &options).iter().map(|(name, value)| format!("{name}={value}")).collect();
        assert_eq!(written.join("&"), "view=race&scene=jump&fps=24&raw=1&cure=1&lang=es&replay=A.replay");
    }

    #[test]
    fn a_mistake_is_named_in_either_language_and_the_rest_works() {
        let link = read("hz=0&raw=maybe&log=x&replay=&seed=4");
        assert_eq!(link.options.seed, Some(4));
        assert_eq!(link.mistakes(Language::English).count(), 4);
        assert_eq!(
            link.mistakes(Language::Spanish).next().unwrap(),
            "Se ha ignorado 'hz=0' en el enlace: usa un número entero entre 1 y 1000."
        );
    }
}
