//! The subcommands, which run the same simulation with no window.

mod pace;
mod race;
mod timestamps;

use std::io::{self, BufWriter, Write};

use crate::shell::cli::Subcommand;

pub enum Failure {
    BadInput(String),
    Output(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

impl From<String> for Failure {
    fn from(cause: String) -> Self {
        Self::BadInput(cause)
    }
}

pub fn run(subcommand: &Subcommand) -> Result<(), Failure> {
    let mut out = BufWriter::new(io::stdout().lock());
    match subcommand {
        Subcommand::Race(options) => race::run(options, &mut out),
        Subcommand::Pace(options) => pace::run(options, &mut out),
    }?;
    Ok(out.flush()?)
}
