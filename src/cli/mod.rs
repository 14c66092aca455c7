//! The flags, and the subcommands, which run the same simulations with no window.

pub mod flags;
pub mod link;
mod pace;
mod progress;
mod race;
pub mod replay;
pub mod values;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use crate::platform;
use flags::Subcommand;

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

/// Says what went wrong, if anything did.
pub fn exit_code(result: Result<(), Failure>) -> ExitCode {
    let (code, cause) = match result {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has seen enough, as with `| head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => (1, format!("cannot write the output: {error}")),
        Err(Failure::Differs(cause)) => (1, cause),
        Err(Failure::BadInput(cause)) => (2, cause),
    };
    platform::report("error", &cause);
    ExitCode::from(code)
}
