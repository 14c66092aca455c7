//! The values that the program can run with. The build checks `tuning.rs` against them.
//!
//! The constants that are rules of the game have their ranges in `world/rules.rs`.

use crate::tuning::*;

pub const MAX_RUN: std::time::Duration = std::time::Duration::from_secs(24 * 3600);
pub const MAX_HZ: u32 = 1000;
pub const MAX_MACHINE_FPS: u32 = 10_000;
pub const MAX_SPEED_PX_PER_S: u32 = 10_000;

/// Stops the build unless each value of each constant is within its range.
macro_rules! ranges {
    ($($constant:ident in $values:expr, $least:literal..=$most:literal;)*) => {
        $(const _: () = assert!(
            all_within($values, $least, $most),
            concat!(stringify!($constant), " must be from ", $least, " to ", $most)
        );)*
        #[cfg(test)]
        const RANGES: &[(&str, f64, f64)] = &[$((stringify!($constant), $least as f64, $most as f64),)*];
    };
}

const fn all_within(values: &[u32], least: u32, most: u32) -> bool {
    match values {
        [] => true,
        [first, rest @ ..] => *first >= least && *first <= most && all_within(rest, least, most),
    }
}

ranges! {
    LOGIC_HZ in &[LOGIC_HZ], 1..=1000;
    OTHER_LOGIC_HZ in OTHER_LOGIC_HZ, 1..=1000;
    MACHINES_FPS in MACHINES_FPS, 1..=10000;
    UNEVEN_FRAMES_MS in UNEVEN_FRAMES_MS, 1..=1000;
    NOISE_MS in &[NOISE_MS], 0..=8;
    MAX_FRAME_MS in &[MAX_FRAME_MS], 20..=1000;
    HITCH_MS in &[HITCH_MS], 1..=10000;
    STALL_MS in &[STALL_MS], 1..=10000;
    SLOW_MOTION_FACTOR in &[SLOW_MOTION_FACTOR], 2..=100;
    MAX_FPS in &[MAX_FPS], 1..=10000;
    RACE_MACHINES_FPS in &RACE_MACHINES_FPS, 1..=10000;
    RACE_SPEED_PX_PER_S in &[RACE_SPEED_PX_PER_S], 1..=10000;
    LAB_SPEED_PX_PER_S in &[LAB_SPEED_PX_PER_S], 1..=10000;
    SHOT_DISTANCE_PX in &[SHOT_DISTANCE_PX], 200..=750;
    MEDAL_LENGTHS in &MEDAL_LENGTHS, 1..=16000;
    RESTART_LOCKOUT_MS in &[RESTART_LOCKOUT_MS], 0..=10000;
    NOTICE_MS in &[NOTICE_MS], 100..=60000;
}

const _: () = assert!(!UNEVEN_FRAMES_MS.is_empty(), "UNEVEN_FRAMES_MS must hold at least one frame");
const _: () = assert!(
    MEDAL_LENGTHS[0] < MEDAL_LENGTHS[1] && MEDAL_LENGTHS[1] < MEDAL_LENGTHS[2],
    "MEDAL_LENGTHS must rise from bronze to gold"
);

#[cfg(test)]
mod tests {
    use crate::world::rules::Rules;

    #[test]
    fn each_constants_comment_gives_the_range_that_the_build_checks() {
        let rules = Rules::RANGES.iter().map(|&(_, constant, least, most)| (constant, least, most));
        let ranges: Vec<_> = rules.chain(super::RANGES.iter().copied()).collect();
        let pieces: Vec<&str> = include_str!("tuning.rs").split("pub const ").collect();
        assert_eq!(pieces.len(), ranges.len() + 1);
        for (constant, least, most) in ranges {
            let comment =
                pieces.windows(2).find(|pair| pair[1].starts_with(&format!("{constant}:"))).unwrap()[0];
            assert!(comment.contains(&format!("rom {least} to {most}")), "{constant}");
        }
    }
}
