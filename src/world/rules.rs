//! The numbers that decide a run, as one value: records are kept by it and replays carry it.

use std::time::Duration;

use crate::tuning;

/// A value that the game cannot run with, put into words for both places where it can be written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleError {
    /// The rules at fault, as files spell them, the likeliest first.
    pub rules: &'static [&'static str],
    pub in_a_file: &'static str,
    pub in_tuning_rs: &'static str,
}

pub enum SetError {
    NoSuchRule,
    NotANumber,
}

/// Declares each rule once: its name in files, its standard value, its constant and its range.
macro_rules! rules {
    ($($field:ident: $kind:ty = $standard:literal, $constant:ident, $least:literal..=$most:literal;)*) => {
        /// Each field is explained at its constant in `tuning.rs`.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Rules {
            $(pub $field: $kind,)*
        }

        impl Rules {
            /// The rules of this build.
            pub const TUNED: Self = Self { $($field: tuning::$constant,)* };

            /// What saved files mean when they name no rule, and what tests use. Never change it.
            pub const STANDARD: Self = Self { $($field: $standard,)* };

            /// Each rule's name, its constant's name and its range.
            #[cfg(test)]
            pub const RANGES: &[(&str, &str, f64, f64)] =
                &[$((stringify!($field), stringify!($constant), $least as f64, $most as f64),)*];

            /// Sets a rule from a file's words. `check` judges the value.
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), SetError> {
                match name {
                    $(stringify!($field) => self.$field = value.parse().map_err(|_| SetError::NotANumber)?,)*
                    _ => return Err(SetError::NoSuchRule),
                }
                Ok(())
            }

            /// Every rule's name and value, as files spell them.
            pub fn entries(&self) -> Vec<(&'static str, String)> {
                vec![$((stringify!($field), self.$field.to_string()),)*]
            }

            const fn check_ranges(&self) -> Result<(), RuleError> {
                $(if !matches!(self.$field, $least..=$most) {
                    return Err(RuleError {
                        rules: &[stringify!($field)],
                        in_a_file: concat!(stringify!($field), " must be from ", $least, " to ", $most),
                        in_tuning_rs: concat!(stringify!($constant), " must be from ", $least, " to ", $most),
                    });
                })*
                Ok(())
            }
        }
    };
}

rules! {
    columns: u32 = 32, COLUMNS, 12..=128;
    rows: u32 = 22, ROWS, 5..=128;
    cell_px: u32 = 25, STONE_WIDTH_PX, 4..=200;
    start_length: u32 = 5, START_LENGTH, 1..=15624;
    min_length: u32 = 3, MIN_LENGTH, 2..=10000;
    start_speed_cells_per_s: f64 = 7.5, START_SPEED_CELLS_PER_S, 0.5..=60.0;
    speed_gain_cells_per_s: f64 = 0.125, SPEED_GAIN_CELLS_PER_S, 0.0..=60.0;
    top_speed_cells_per_s: f64 = 12.0, TOP_SPEED_CELLS_PER_S, 0.5..=60.0;
    crash_grace_percent: u32 = 40, CRASH_GRACE_PERCENT, 0..=100;
    apple_balls: u32 = 1, APPLE_BALLS, 1..=100;
    berry_balls: u32 = 2, BERRY_BALLS, 0..=100;
    berry_life_ms: u32 = 5000, BERRY_LIFE_MS, 100..=60000;
    stones_per_apple: u32 = 1, STONES_PER_APPLE, 0..=10;
    stone_warning_ms: u32 = 1000, STONE_WARNING_MS, 0..=10000;
    stone_clearance_cells: u32 = 2, STONE_CLEARANCE_CELLS, 1..=10;
    bullet_speed_px_per_s: u32 = 960, BULLET_SPEED_PX_PER_S, 1..=10000;
    fire_cooldown_ms: u32 = 200, FIRE_COOLDOWN_MS, 0..=60000;
}

impl Rules {
    pub const fn check(&self) -> Result<(), RuleError> {
        if let Err(error) = self.check_ranges() {
            Err(error)
        } else if self.start_length < self.min_length {
            Err(RuleError {
                rules: &["start_length", "min_length"],
                in_a_file: "start_length must be at least min_length: raise the first or lower the second",
                in_tuning_rs: "START_LENGTH must be at least MIN_LENGTH: raise the first or lower the second",
            })
        } else if self.start_length > (self.columns - 2) * (self.rows - 4) {
            Err(RuleError {
                rules: &["start_length", "columns", "rows"],
                in_a_file: "start_length does not fit on the board: lower it, or raise columns or rows",
                in_tuning_rs: "START_LENGTH does not fit on the board: lower it, or raise COLUMNS or ROWS",
            })
        } else {
            Ok(())
        }
    }
}

const _: () = if let Err(error) = Rules::TUNED.check() {
    panic!("{}", error.in_tuning_rs);
};

pub const fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms as u64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn impossible_rules_name_the_constant_and_instructive_ones_pass() {
        let check = |change: fn(&mut Rules)| {
            let mut rules = Rules::STANDARD;
            change(&mut rules);
            rules.check().map_err(|error| error.in_tuning_rs)
        };
        assert_eq!(check(|r| r.rows = 0), Err("ROWS must be from 5 to 128"));
        assert!(check(|r| r.start_length = 2).unwrap_err().starts_with("START_LENGTH"));
        assert!(check(|r| r.start_length = 600).unwrap_err().contains("does not fit"));
        assert!(check(|r| r.top_speed_cells_per_s = f64::NAN).is_err());
        assert_eq!(check(|r| r.bullet_speed_px_per_s = 3000), Ok(()));
        assert_eq!(check(|r| r.bullet_speed_px_per_s = 1), Ok(()));
        assert_eq!(check(|r| r.start_speed_cells_per_s = 20.0), Ok(()));
    }
}
