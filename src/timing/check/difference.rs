//! Finds the innermost parts in which two dumps differ, and the paths to them.

use std::collections::{BTreeMap, BTreeSet};

use super::dump::Group;

/// More than this of a value or a key would be a dump.
const MAX_SHOWN_CHARS: usize = 80;

/// An `f32` has about seven digits, and rounding soon reaches the last two.
const ROUNDING_SHARE: f64 = 1e-5;

/// One part of the game, as each of two dumps has it. A list or a map may lack it in one.
pub struct Difference<'a> {
    /// As the game's code would spell it: `game.blocks[3].y`.
    pub path: String,
    /// The path without its indexes and keys, which is the same for every block: `game.blocks.y`.
    field: String,
    one: Option<&'a str>,
    other: Option<&'a str>,
}

impl<'a> Difference<'a> {
    /// The most telling come first. A hundred blocks that all fell too far are one clue, so each field has a turn
    /// before any has a second. Floats that differ only in their last digits are seldom the cause, and come last.
    pub fn all_between(one: &'a str, other: &'a str) -> Vec<Self> {
        let whole = Self { path: "game".into(), field: "game".into(), one: Some(one), other: Some(other) };
        let mut to_look_into = if one == other { Vec::new() } else { vec![whole] };
        let mut fields_seen = BTreeSet::new();
        let mut firsts = Vec::new();
        let mut repeats = Vec::new();
        let mut roundings = Vec::new();
        while let Some(difference) = to_look_into.pop() {
            let parts = difference.unequal_parts();
            if !parts.is_empty() {
                to_look_into.extend(parts.into_iter().rev());
            } else if difference.is_in_the_last_digits() {
                roundings.push(difference);
            } else if fields_seen.insert(difference.field.clone()) {
                firsts.push(difference);
            } else {
                repeats.push(difference);
            }
        }
        firsts.into_iter().chain(repeats).chain(roundings).collect()
    }

    pub fn shown_values(&self) -> [String; 2] {
        let one = self.one.unwrap_or("(no such item)");
        let other = self.other.unwrap_or("(no such item)");
        [shown(one, other), shown(other, one)]
    }

    /// There is none in two plain values, in two variants of an enum, or in two sets that differ only in their order.
    fn unequal_parts(&self) -> Vec<Self> {
        let (Some(one), Some(other)) = (self.one.and_then(Group::read), self.other.and_then(Group::read))
        else {
            return Vec::new();
        };
        if one.opening != other.opening {
            return Vec::new();
        }
        let mut in_one = values_by_label(&one);
        let mut in_other = values_by_label(&other);
        let mut unequal = Vec::new();
        for part in one.parts.iter().chain(&other.parts) {
            // Most labels are in both groups. Taking the values out leaves nothing to compare the second time.
            let one = in_one.remove(part.label.as_str());
            let other = in_other.remove(part.label.as_str());
            if one != other {
                let path = self.path.clone() + &shown(&part.label, "");
                let field = self.field.clone() + if part.label.starts_with('[') { "" } else { &part.label };
                unequal.push(Self { path, field, one, other });
            }
        }
        unequal
    }

    fn is_in_the_last_digits(&self) -> bool {
        let number = |text: Option<&str>| text?.parse::<f64>().ok();
        let (Some(one), Some(other)) = (number(self.one), number(self.other)) else {
            return false;
        };
        let are_whole = one.fract() == 0.0 && other.fract() == 0.0;
        !are_whole && (one - other).abs() < ROUNDING_SHARE * one.abs().max(1.0)
    }
}

fn values_by_label<'group, 'dump>(group: &'group Group<'dump>) -> BTreeMap<&'group str, &'dump str> {
    group.parts.iter().map(|part| (part.label.as_str(), part.value)).collect()
}

/// The text as a reader needs it. Of a long one, that is the part where it leaves the other.
fn shown(text: &str, other: &str) -> String {
    let length = text.chars().count();
    if length <= MAX_SHOWN_CHARS {
        return text.into();
    }
    let alike = text.chars().zip(other.chars()).take_while(|(one, other)| one == other).count();
    let skipped = alike.saturating_sub(MAX_SHOWN_CHARS / 2);
    let part: String = text.chars().skip(skipped).take(MAX_SHOWN_CHARS).collect();
    let before = if skipped > 0 { "..." } else { "" };
    let after = if skipped + MAX_SHOWN_CHARS < length { "..." } else { "" };
    format!("{before}{part}{after}")
}
