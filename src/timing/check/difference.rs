//! Finds the innermost part in which two dumps first differ, and the path to it.

use std::collections::BTreeMap;

use super::dump::Group;

/// More than this of a value or a key would be a dump.
const MAX_SHOWN_CHARS: usize = 80;

const MISSING: &str = "(no such item)";

pub struct Difference {
    /// As the game's code would spell it: `game.blocks[3].y`.
    pub path: String,
    pub one: String,
    pub other: String,
}

impl Difference {
    pub fn between<'a>(mut one: &'a str, mut other: &'a str) -> Option<Self> {
        if one == other {
            return None;
        }
        let mut path = String::from("game");
        while let Some(part) = first_unequal_part(one, other) {
            path += &shown(&part.label, "");
            one = part.one;
            other = part.other;
        }
        Some(Self { path, one: shown(one, other), other: shown(other, one) })
    }
}

struct UnequalPart<'a> {
    label: String,
    one: &'a str,
    other: &'a str,
}

/// There is none in two plain values, in two variants of an enum, or in two sets that differ only in their order.
fn first_unequal_part<'a>(one: &'a str, other: &'a str) -> Option<UnequalPart<'a>> {
    let one = Group::read(one)?;
    let other = Group::read(other)?;
    if one.opening != other.opening {
        return None;
    }
    let one_by_label: BTreeMap<&String, &str> =
        one.parts.iter().map(|part| (&part.label, part.value)).collect();
    let other_by_label: BTreeMap<&String, &str> =
        other.parts.iter().map(|part| (&part.label, part.value)).collect();
    for part in one.parts.iter().chain(&other.parts) {
        let one = one_by_label.get(&part.label).unwrap_or(&MISSING);
        let other = other_by_label.get(&part.label).unwrap_or(&MISSING);
        if one != other {
            return Some(UnequalPart { label: part.label.clone(), one, other });
        }
    }
    None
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
