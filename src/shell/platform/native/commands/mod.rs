//! The subcommands, which run the same simulation with no window.

mod pace;
mod race;
pub mod replay;
mod timestamps;

use std::io::{self, BufWriter, Write};

use crate::shell::cli::Subcommand;

pub enum Failure {
    BadInput(String),
    /// A replay does not match its checksums.
    Differs(String),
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
        Subcommand::Autoplay(options) => replay::autoplay(options, &mut out),
        Subcommand::Replay(options) => replay::replay(options, &mut out),
    }?;
    Ok(out.flush()?)
}
