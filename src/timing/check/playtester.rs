//! Input for the check: random, and yet the same on every machine.

use std::fmt::Debug;
use std::ops::Range;

/// Plays your game in [`assert_same_on_every_machine`](crate::assert_same_on_every_machine), by seeded random numbers.
///
/// It makes up its mind on each *beat*, up to four times a second. Every question has a name, which can be
/// anything with `Debug`: `"jump"`, `KeyCode::Space`, `("x", finger)`. The answer depends on that name and on the
/// beat alone, so you can ask in any order, and as often as you like. It is the same in every run.
///
/// | For | Write |
/// |---|---|
/// | A key that is pressed | `tester.presses(KeyCode::Space, 0.2)` |
/// | A key that is held | `tester.holds(KeyCode::Left, 0.5)` |
/// | A click | `tester.presses("click", 0.3)`, at `tester.number("x", 0.0..800.0)` |
/// | The mouse's movement | `if tester.begins_beat() { tester.number("dx", -50.0..50.0) } else { 0.0 }` |
/// | A script: Enter after 10 s | `tester.begins_beat() && tester.beat() == 40` |
/// | A press that needs skill | `tester.begins_beat() && game.bird_y > game.gap_y` |
///
/// Look at the game only when a beat begins, as the last row does. In between, each machine is at another step.
#[derive(Clone, Copy, Debug)]
pub struct Playtester {
    beat: u32,
    begins_beat: bool,
}

impl Playtester {
    pub(super) fn on(beat: u32) -> Self {
        Self { beat, begins_beat: true }
    }

    pub(super) fn later_in_the_beat(self) -> Self {
        Self { begins_beat: false, ..self }
    }

    /// Whether this was pressed in this frame, as with `is_key_pressed`. On each beat it is, with a `chance`
    /// from 0 to 1, and only the beat's first frame sees it.
    pub fn presses(&self, name: impl Debug, chance: f32) -> bool {
        self.begins_beat && self.holds(name, chance)
    }

    /// Whether this is held down, as with `is_key_down`. On each beat it is, with a `chance` from 0 to 1, and
    /// it stays so until the next.
    pub fn holds(&self, name: impl Debug, chance: f32) -> bool {
        self.number(name, 0.0..1.0) < chance
    }

    /// A number in this range, such as the pointer's place. It stays the same until the next beat.
    pub fn number(&self, name: impl Debug, range: Range<f32>) -> f32 {
        let name_seed = format!("{name:?}").bytes().fold(0, |seed, byte| scrambled(seed ^ u64::from(byte)));
        let random = scrambled(name_seed ^ scrambled(self.beat.into()));
        // An f32 holds 24 bits exactly, so the share never rounds up to 1.
        let share = (random >> 40) as f32 / (1 << 24) as f32;
        range.start + (range.end - range.start) * share
    }

    /// The beats that have passed. In the game that you get back, these are quarters of a second: 0 to 1199 in
    /// five minutes. The check's other long play has longer beats, so a script comes later there.
    pub fn beat(&self) -> u32 {
        self.beat
    }

    /// Whether this frame is the first of its beat: the only one in which to press, click or move the mouse.
    pub fn begins_beat(&self) -> bool {
        self.begins_beat
    }
}

/// SplitMix64's mixing function. People's tests assert what these numbers led to, so it can never change.
fn scrambled(seed: u64) -> u64 {
    let mut bits = seed.wrapping_add(0x9e37_79b9_7f4a_7c15);
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
