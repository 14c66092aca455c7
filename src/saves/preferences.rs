//! The settings file, version 1: the few choices that outlive a game.

use std::fmt;

use super::lines::{self, LineError};

const VERSION: u32 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    /// A code such as `es`, once the player has chosen.
    pub language: Option<String>,
    pub is_muted: bool,
    /// Whether the first minute's prompts are over.
    pub is_tour_done: bool,
}

/// One thing that the player chose. It is made on the file as it is then, since another open game may have made others.
#[derive(Clone, Copy)]
pub enum Choice {
    Language(&'static str),
    Muted(bool),
    TourDone(bool),
}

impl Preferences {
    pub fn take(&mut self, choice: Choice) {
        match choice {
            Choice::Language(code) => self.language = Some(code.into()),
            Choice::Muted(is_muted) => self.is_muted = is_muted,
            Choice::TourDone(is_done) => self.is_tour_done = is_done,
        }
    }

    pub fn parse(text: &str) -> Result<Self, LineError> {
        let mut preferences = Self::default();
        if lines::is_blank(text) {
            return Ok(preferences);
        }
        for (line, text) in lines::after_header(text, "settings", VERSION)? {
            match text.to_lowercase().split_whitespace().collect::<Vec<_>>()[..] {
                ["language", code @ ("en" | "es")] => preferences.language = Some(code.into()),
                ["sound", state @ ("on" | "off")] => preferences.is_muted = state == "off",
                ["tour", "done"] => preferences.is_tour_done = true,
                _ => {
                    let found = lines::quoted(text);
                    let known = "'language en', 'language es', 'sound on', 'sound off' or 'tour done'";
                    let cause = format!("expected {known}, found {found}");
                    return Err(LineError { line, cause });
                }
            }
        }
        Ok(preferences)
    }
}

impl fmt::Display for Preferences {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "culebrilla settings {VERSION}")?;
        if let Some(code) = &self.language {
            writeln!(out, "language {code}")?;
        }
        if self.is_muted {
            writeln!(out, "sound off")?;
        }
        if self.is_tour_done {
            writeln!(out, "tour done")?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_version_1_fixture_opens_whole_however_it_is_saved() {
        let fixture = include_str!("../../tests/fixtures/settings-v1.txt");
        let expected = Preferences { language: Some("es".into()), is_muted: false, is_tour_done: true };
        let messy = format!("\u{feff}{}", fixture.to_uppercase().replace('\n', " # note\r\n\r\n"));
        for text in [fixture, &messy, &expected.to_string()] {
            assert_eq!(Preferences::parse(text).as_ref(), Ok(&expected));
        }
        assert_eq!(Preferences::parse("culebrilla settings 1\n\nlanguage fr").unwrap_err().line, 3);
    }

    #[test]
    fn the_sound_can_be_set_by_hand() {
        let is_muted =
            |line| Preferences::parse(&format!("culebrilla settings 1\r\n{line}")).map(|read| read.is_muted);
        assert_eq!(["Sound  OFF", "sound on"].map(is_muted), [Ok(true), Ok(false)]);
        assert!(is_muted("sound low").unwrap_err().cause.contains("'sound off'"));
    }
}
