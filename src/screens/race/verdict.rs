//! What a lane says of itself.

use crate::ui::drawing::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// There is nothing to judge yet.
    Running,
    /// A result that is neither right nor wrong, such as a time.
    Measured,
    Right,
    /// The game goes on, but not at its proper speed.
    OffSpeed,
    Wrong,
}

/// In a few words, how it is going or how it went.
pub struct Verdict {
    pub outcome: Outcome,
    pub words: String,
}

impl Verdict {
    pub fn new(outcome: Outcome, words: impl Into<String>) -> Self {
        Self { outcome, words: words.into() }
    }

    pub fn color(&self) -> Color {
        match self.outcome {
            Outcome::Running => SOFT,
            Outcome::Measured => INK,
            Outcome::Right => GREEN,
            Outcome::OffSpeed => GOLD,
            Outcome::Wrong => RED,
        }
    }

    /// Beside a long name there is room for only one line. A judgement comes first, and a measure last.
    pub fn short(&self) -> &str {
        let line = match self.outcome {
            Outcome::Right | Outcome::OffSpeed | Outcome::Wrong => self.words.lines().next(),
            Outcome::Running | Outcome::Measured => self.words.lines().last(),
        };
        line.unwrap_or_default().trim_end_matches(':')
    }
}
