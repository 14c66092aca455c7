//! A page's query parameters, read as the window's flags.

use std::error::Error;

use clap::Parser;

use super::flags::Options;
use crate::saves::lines::quoted;

/// A bad parameter is named, and the rest of the link still works.
pub fn options(parameters: &[(String, String)], warn: impl Fn(&str)) -> Options {
    let mut arguments = vec!["culebrilla".to_owned()];
    for (name, value) in parameters {
        let flag = match (name.as_str(), value.as_str()) {
            ("raw" | "autopilot", "0" | "false") => continue,
            ("raw" | "autopilot", "" | "1" | "true") => format!("--{name}"),
            _ => format!("--{name}={value}"),
        };
        let cause = match Options::try_parse_from(arguments.iter().chain([&flag])) {
            Ok(options) if options.log.is_some() || options.data_dir.is_some() => {
                "a browser has no files".into()
            }
            Ok(_) => {
                arguments.push(flag);
                continue;
            }
            Err(error) => error.source().map_or_else(|| error.kind().to_string(), ToString::to_string),
        };
        warn(&format!("{}: {cause}", quoted(&format!("{name}={value}"))));
    }
    Options::parse_from(arguments)
}
