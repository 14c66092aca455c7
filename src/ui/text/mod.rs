//! The two languages, and how numbers and names are put into them.

mod sentences;

use std::time::Duration;

use culebrilla::Mode;

use crate::driver::machine::Machine;
use crate::replay::departure::{Cause, Departure};
use crate::saves::records::Record;

#[cfg(test)]
pub use sentences::PAIRS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Spanish,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Spanish];

    /// The first that we have, of locales such as `ca`, `es-MX` and `en_GB.UTF-8`.
    pub fn first_of(locales: &[String]) -> Self {
        for locale in locales {
            match locale.to_lowercase().split(['-', '_', '.']).next() {
                Some("es") => return Self::Spanish,
                // `LC_ALL=C` is how Unix asks for English, whatever else is set.
                Some("en" | "c" | "posix") => return Self::English,
                _ => {}
            }
        }
        Self::English
    }

    pub fn decimal(self, value: f64, places: usize) -> String {
        let text = format!("{value:.places$}");
        // What rounds to zero has no sign.
        let is_zero = text.parse() == Ok(0.0);
        text.trim_start_matches(|sign| sign == '-' && is_zero).replace('.', self.decimal_mark())
    }

    pub fn signed_ms(self, nanoseconds: i64) -> String {
        self.decimal(nanoseconds as f64 / 1e6, 1)
    }

    pub fn ms(self, time: Duration) -> String {
        self.decimal(time.as_secs_f64() * 1000.0, 1)
    }

    /// Rounded as a record is, so that a run reads the same before and after the records file keeps it.
    pub fn seconds(self, time: Duration) -> String {
        let tenths = Record { length: 0, time }.tenths();
        format!("{}{}{}", tenths / 10, self.decimal_mark(), tenths % 10)
    }

    /// With at most two decimals, and no trailing zero.
    pub fn number(self, value: f64) -> String {
        ((value * 100.0).round() / 100.0).to_string().replace('.', self.decimal_mark())
    }

    /// The same, with at most one.
    pub fn tenths(self, value: f64) -> String {
        self.number((value * 10.0).round() / 10.0)
    }

    pub fn steps(self, count: u64) -> String {
        if count == 1 { self.single_step().into() } else { self.several_steps(count) }
    }

    pub fn on_or_off(self, name: &str, is_on: bool) -> String {
        if is_on { self.is_on(name) } else { self.is_off(name) }
    }

    pub fn machine_name(self, machine: Machine) -> String {
        match machine {
            Machine::Real => self.machine_real().into(),
            Machine::Fps(fps) => format!("{} FPS", self.number(fps)),
            Machine::Uneven => self.machine_uneven().into(),
            Machine::Noisy => self.machine_noisy().into(),
            Machine::Scripted => self.machine_scripted().into(),
        }
    }

    pub fn mode_name(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Naive => self.naive(),
            Mode::Variable => self.variable(),
            Mode::Fixed => self.fixed(),
            Mode::Interpolated => self.interpolated(),
        }
    }

    pub fn departure(self, departure: Departure) -> String {
        let cause = match departure.cause {
            Cause::TurnLate => self.turn_late().into(),
            Cause::TurnEarly => self.turn_early().into(),
            Cause::Skipped { step_px } => self.bullet_skipped(step_px.round()),
            Cause::ShotNotFired => self.shot_not_fired().into(),
            Cause::OtherEnding => self.other_ending().into(),
            Cause::OtherShot => self.other_shot().into(),
            Cause::OtherMeal => self.other_meal().into(),
            Cause::OtherPath => self.other_path().into(),
        };
        self.departed(self.seconds(departure.time), cause)
    }
}

/// Rounded up, so that 250.4 ms does not read as within a limit of 250, nor its excess as nothing.
pub fn whole_ms(time: Duration) -> u128 {
    time.as_nanos().div_ceil(1_000_000)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_reads_the_same_before_and_after_it_is_stored() {
        let times = [Duration::from_nanos(16_666_667) * 351, Duration::from_millis(5850)];
        assert_eq!(times.map(|time| Language::English.seconds(time)), ["5.9", "5.9"]);
    }

    #[test]
    fn the_first_locale_that_we_have_gives_the_language_and_its_decimal_mark() {
        let number = |locales: &str| {
            Language::first_of(&Vec::from_iter(locales.split(' ').map(String::from))).number(7.5)
        };
        assert_eq!(["es_MX.UTF-8", "ES", "ca-ES es", "eu gl es-ES en"].map(number), ["7,5"; 4]);
        assert_eq!(["", "et-EE", "ca-ES", "ca en-GB es", "C.UTF-8 es", "POSIX es"].map(number), ["7.5"; 6]);
    }
}
