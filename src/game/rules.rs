//! The numbers that decide a run, as one value: records are kept by it and replays carry it.

use std::time::Duration;

use super::lines::quoted;
use crate::tuning;

/// Each field is the constant of the same name in `tuning.rs`, which says what it does.
macro_rules! rules {
    ($($field:ident: $kind:ty = $standard:expr, $constant:ident;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Rules {
            $(pub $field: $kind,)*
        }

        impl Rules {
            /// The rules of this build.
            pub const TUNED: Self = Self { $($field: tuning::$constant,)* };

            /// What saved files mean when they name no rule, and what tests use. Never change it.
            pub const STANDARD: Self = Self { $($field: $standard,)* };

            /// Sets a rule from a file's words. `check_rules` judges the value.
            pub fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
                let unfit = || format!("{name} cannot be {}", quoted(value));
                match name {
                    $(stringify!($field) => self.$field = value.replace(',', ".").parse().map_err(|_| unfit())?,)*
                    _ => return Err(format!("{} is no rule, and no count of steps", quoted(name))),
                }
                Ok(())
            }

            /// Every rule's name and value, as files spell them.
            pub fn entries(&self) -> Vec<(&'static str, String)> {
                vec![$((stringify!($field), self.$field.to_string()),)*]
            }
        }
    };
}

rules! {
    columns: u32 = 32, COLUMNS;
    rows: u32 = 22, ROWS;
    cell_px: u32 = 25, CELL_PX;
    start_length: u32 = 5, START_LENGTH;
    min_length: u32 = 3, MIN_LENGTH;
    start_speed_cells_per_s: f64 = 7.5, START_SPEED_CELLS_PER_S;
    speed_gain_cells_per_s: f64 = 0.125, SPEED_GAIN_CELLS_PER_S;
    top_speed_cells_per_s: f64 = 12.0, TOP_SPEED_CELLS_PER_S;
    crash_grace_percent: u32 = 40, CRASH_GRACE_PERCENT;
    apple_balls: u32 = 1, APPLE_BALLS;
    berry_balls: u32 = 2, BERRY_BALLS;
    berry_life_ms: u32 = 5000, BERRY_LIFE_MS;
    stones_per_apple: u32 = 1, STONES_PER_APPLE;
    stone_warning_ms: u32 = 1000, STONE_WARNING_MS;
    stone_clearance_cells: u32 = 2, STONE_CLEARANCE_CELLS;
    bullet_speed_px_per_s: u32 = 960, BULLET_SPEED_PX_PER_S;
    fire_cooldown_ms: u32 = 200, FIRE_COOLDOWN_MS;
}

pub const fn millis(ms: u32) -> Duration {
    Duration::from_millis(ms as u64)
}
