//! The values that the game can run with. The build checks `tuning.rs` against them.

use super::rules::Rules;
use crate::tuning::*;

pub const MAX_RUN: std::time::Duration = std::time::Duration::from_secs(24 * 3600);
pub const MAX_HZ: u32 = 1000;
pub const MAX_MACHINE_FPS: u32 = 10_000;
pub const MAX_SPEED_PX_PER_S: u32 = 10_000;

/// Returns a sentence, which begins with the constant's name, unless the value is in the range.
macro_rules! require {
    ($name:literal, $value:expr, $least:literal..=$most:literal) => {
        require!(matches!($value, $least..=$most), concat!($name, " must be from ", $least, " to ", $most))
    };
    ($holds:expr, $sentence:expr) => {
        let holds = $holds;
        if !holds {
            return Err($sentence);
        }
    };
}

#[rustfmt::skip]
pub const fn check_rules(rules: &Rules) -> Result<(), &'static str> {
    require!("COLUMNS", rules.columns, 12..=128);
    require!("ROWS", rules.rows, 5..=128);
    require!("CELL_PX", rules.cell_px, 4..=200);
    require!("MIN_LENGTH", rules.min_length, 2..=10_000);
    require!("START_SPEED_CELLS_PER_S", rules.start_speed_cells_per_s, 0.5..=60.0);
    require!("SPEED_GAIN_CELLS_PER_S", rules.speed_gain_cells_per_s, 0.0..=60.0);
    require!("TOP_SPEED_CELLS_PER_S", rules.top_speed_cells_per_s, 0.5..=60.0);
    require!("CRASH_GRACE_PERCENT", rules.crash_grace_percent, 0..=100);
    require!("APPLE_BALLS", rules.apple_balls, 1..=100);
    require!("BERRY_BALLS", rules.berry_balls, 0..=100);
    require!("BERRY_LIFE_MS", rules.berry_life_ms, 100..=60_000);
    require!("STONES_PER_APPLE", rules.stones_per_apple, 0..=10);
    require!("STONE_WARNING_MS", rules.stone_warning_ms, 0..=10_000);
    require!("STONE_CLEARANCE_CELLS", rules.stone_clearance_cells, 1..=10);
    require!("BULLET_SPEED_PX_PER_S", rules.bullet_speed_px_per_s, 10..=10_000);
    require!("FIRE_COOLDOWN_MS", rules.fire_cooldown_ms, 0..=60_000);
    require!(
        rules.start_length >= rules.min_length,
        "START_LENGTH must be at least MIN_LENGTH: raise the first or lower the second"
    );
    require!(
        rules.start_length <= (rules.columns - 2) * (rules.rows - 4),
        "START_LENGTH does not fit on the board: lower it, or raise COLUMNS or ROWS"
    );
    require!(
        rules.top_speed_cells_per_s >= rules.start_speed_cells_per_s,
        "TOP_SPEED_CELLS_PER_S must be at least START_SPEED_CELLS_PER_S: raise the first or lower the second"
    );
    Ok(())
}

const fn all_within(values: &[u32], least: u32, most: u32) -> bool {
    match values {
        [] => true,
        [first, rest @ ..] => *first >= least && *first <= most && all_within(rest, least, most),
    }
}

#[rustfmt::skip]
const fn check_tuning() -> Result<(), &'static str> {
    require!("LOGIC_HZ", LOGIC_HZ, 1..=1000);
    require!("MAX_FRAME_MS", MAX_FRAME_MS, 20..=1000);
    require!("NOISE_MS", NOISE_MS, 0..=8);
    require!("HITCH_MS", HITCH_MS, 1..=10_000);
    require!("STALL_MS", STALL_MS, 1..=10_000);
    require!("SLOW_MOTION_FACTOR", SLOW_MOTION_FACTOR, 2..=100);
    require!("MAX_FPS", MAX_FPS, 1..=10_000);
    require!("RACE_SPEED_PX_PER_S", RACE_SPEED_PX_PER_S, 1..=10_000);
    require!("LAB_SPEED_PX_PER_S", LAB_SPEED_PX_PER_S, 1..=10_000);
    require!("SHOT_DISTANCE_PX", SHOT_DISTANCE_PX, 200..=750);
    require!(all_within(&RACE_MACHINES_FPS, 1, MAX_MACHINE_FPS), "RACE_MACHINES_FPS must hold rates from 1 to 10000");
    require!("RESTART_LOCKOUT_MS", RESTART_LOCKOUT_MS, 0..=10_000);
    require!("NOTICE_MS", NOTICE_MS, 100..=60_000);
    require!(all_within(OTHER_LOGIC_HZ, 1, MAX_HZ), "OTHER_LOGIC_HZ must hold rates from 1 to 1000");
    require!(all_within(MACHINES_FPS, 1, MAX_MACHINE_FPS), "MACHINES_FPS must hold rates from 1 to 10000");
    require!(
        !UNEVEN_FRAMES_MS.is_empty() && all_within(UNEVEN_FRAMES_MS, 1, 1000),
        "UNEVEN_FRAMES_MS must hold at least one frame, each from 1 to 1000"
    );
    check_rules(&Rules::TUNED)
}

const _: () = if let Err(what_to_change_in_tuning_rs) = check_tuning() {
    panic!("{}", what_to_change_in_tuning_rs);
};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn impossible_rules_name_the_constant_and_instructive_ones_pass() {
        let check = |change: fn(&mut Rules)| {
            let mut rules = Rules::STANDARD;
            change(&mut rules);
            check_rules(&rules)
        };
        assert_eq!(check(|r| r.cell_px = 0), Err("CELL_PX must be from 4 to 200"));
        assert!(check(|r| r.start_length = 2).unwrap_err().starts_with("START_LENGTH"));
        assert!(check(|r| r.start_length = 600).unwrap_err().contains("does not fit"));
        assert!(check(|r| r.top_speed_cells_per_s = f64::NAN).is_err());
        assert_eq!(check(|r| r.bullet_speed_px_per_s = 3000), Ok(()));
    }
}
