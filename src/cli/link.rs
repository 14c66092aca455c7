//! A page's query parameters, read as the window's flags.

use std::collections::BTreeMap;
use std::error::Error;

use clap::{CommandFactory, Parser};

use super::flags::Options;
use super::values::{self, Expected};
use crate::saves::lines::quoted;
use crate::ui::text::Language;

const PROGRAM: &str = "culebrilla";
const SWITCHES: [(&str, bool); 4] = [("1", true), ("true", true), ("0", false), ("false", false)];

/// What a link asks for. The rest of it works, whatever is wrong with one parameter.
pub struct Link {
    pub options: Options,
    pub mistakes: Vec<Mistake>,
    /// Mail and social sites add their own, which are nobody's mistake.
    pub unknown: Vec<String>,
}

/// One of our parameters with a bad value.
pub struct Mistake {
    parameter: String,
    cause: Cause,
}

enum Cause {
    Value(clap::Error),
    Switch(Expected),
    File,
}

impl Link {
    pub fn read(parameters: &[(String, String)]) -> Self {
        let flags = Options::command();
        // By name, so that the last of a repeated parameter wins. A switch that is off has no argument.
        let mut arguments = BTreeMap::new();
        let mut mistakes = Vec::new();
        let mut unknown = Vec::new();
        for (name, value) in parameters {
            // A link that was copied out of HTML has `&amp;` for `&`.
            let name = name.trim().to_lowercase().trim_start_matches("amp;").to_owned();
            let Some(flag) = flags.get_arguments().find(|flag| flag.get_long() == Some(&name)) else {
                unknown.push(name);
                continue;
            };
            match as_argument(&name, value, flag.get_action().takes_values()) {
                Ok(argument) => _ = arguments.insert(name, argument),
                Err(cause) => mistakes.push(Mistake { parameter: format!("{name}={value}"), cause }),
            }
        }
        let mut command_line = vec![PROGRAM.to_owned()];
        command_line.extend(arguments.into_values().flatten());
        Self { options: Options::parse_from(command_line), mistakes, unknown }
    }
}

/// One parameter as the command line would spell it, if the command line would take it.
fn as_argument(name: &str, value: &str, takes_a_value: bool) -> Result<Option<String>, Cause> {
    if name == "log" || name == "data-dir" {
        return Err(Cause::File);
    }
    if takes_a_value {
        let argument = format!("--{name}={value}");
        Options::try_parse_from([PROGRAM, &argument]).map_err(Cause::Value)?;
        return Ok(Some(argument));
    }
    let is_on = value.is_empty() || values::one_of(value, &SWITCHES).map_err(Cause::Switch)?;
    Ok(is_on.then(|| format!("--{name}")))
}

impl Mistake {
    pub fn sentence(&self, lang: Language) -> String {
        let remedy = match &self.cause {
            Cause::File => lang.no_files().into(),
            Cause::Switch(expected) => expected.remedy(lang),
            Cause::Value(error) => {
                let expected = error.source().and_then(|cause| cause.downcast_ref::<Expected>());
                expected.map_or(lang.needs_value().into(), |expected| expected.remedy(lang))
            }
        };
        lang.link_mistake(quoted(&self.parameter), remedy)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(query: &str) -> Link {
        let pairs = query.split('&').map(|pair| pair.split_once('=').unwrap_or((pair, "")));
        Link::read(&pairs.map(|(name, value)| (name.into(), value.into())).collect::<Vec<_>>())
    }

    #[test]
    fn a_link_survives_its_trip() {
        let link = read(
            "VIEW=Race&amp;scene=JUMP&amp;amp;Raw=TRUE&fps=20&fps=24&utm_source=x&help&cure&autopilot=0&lang=es-MX&replay=A.replay",
        );
        assert_eq!(
            (link.mistakes.len(), &link.unknown[..]),
            (0, &["utm_source".to_owned(), "help".into()][..])
        );
        let options = link.options;
        let scene = options.scene.unwrap().name;
        assert_eq!((scene, options.raw, options.cure, options.autopilot), ("jump", true, true, false));
        assert_eq!((options.fps.to_string(), options.lang), ("24".into(), Some(Language::Spanish)));
    }

    #[test]
    fn each_spelling_of_a_switch_means_what_it_says() {
        let spellings = ["raw", "raw=", "raw=1", "raw=true", "raw=0", "raw=false", "raw&raw=False"];
        assert_eq!(
            spellings.map(|query| read(query).options.raw),
            [true, true, true, true, false, false, false]
        );
    }

    #[test]
    fn a_mistake_is_named_in_either_language_and_the_rest_works() {
        let link = read("hz=0&raw=maybe&log=x&replay=&seed=4");
        assert_eq!(link.options.seed, Some(4));
        assert_eq!(link.mistakes.len(), 4);
        assert_eq!(
            link.mistakes[0].sentence(Language::Spanish),
            "Se ha ignorado 'hz=0' en el enlace: usa un número entero entre 1 y 1000."
        );
    }
}
