//! The path and the two values that a report gives, for every shape that `derive(Debug)` prints.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::{self, Debug};
use std::time::Duration;

use culebrilla::assert_same_on_every_machine;
use macroquad::math::{IVec3, Vec2, vec2};
use proptest::prelude::*;

use crate::complaint;

/// The complaint about a game that is `slow` on the 15 FPS machine from its first beat on, and `usual` elsewhere.
fn complaint_about<Game: Clone + Debug>(usual: &Game, slow: &Game) -> String {
    complaint(|| {
        assert_same_on_every_machine(
            || usual.clone(),
            |game, frame, _| {
                if frame.elapsed > Duration::from_millis(65) {
                    *game = slow.clone();
                }
            },
        )
    })
}

#[track_caller]
fn assert_names<Game: Clone + Debug>(usual: Game, slow: Game, [path, usual_value, slow_value]: [&str; 3]) {
    let expected = format!(
        "After 0.25 s, which is step 15 at 60 Hz, 60 FPS differs from 15 FPS.\n  \
         `{path}`  60 FPS: {usual_value}  |  15 FPS: {slow_value}\nUsual"
    );
    let said = complaint_about(&usual, &slow);
    assert!(said.contains(&expected), "{said}\nand not\n{expected}");
}

#[test]
fn the_shapes_that_games_have_are_named_as_their_code_spells_them() {
    #[derive(Clone, Debug, Default)]
    struct Game {
        crates: BTreeMap<(i32, i32), u32>,
        rocks: Vec<Vec2>,
        shots: Vec<(f32, f32)>,
        _cell: IVec3,
    }
    let usual =
        Game { crates: [((1, 2), 5), ((3, 4), 6)].into(), rocks: vec![Vec2::ZERO; 5], ..Game::default() };
    let changed = |change: fn(&mut Game), expected| {
        let mut slow = usual.clone();
        change(&mut slow);
        assert_names(usual.clone(), slow, expected);
    };
    changed(|game| _ = game.crates.insert((3, 4), 7), ["game.crates[(3, 4)]", "6", "7"]);
    changed(|game| _ = game.crates.insert((2, 0), 7), ["game.crates[(2, 0)]", "(no such item)", "7"]);
    changed(|game| game.rocks[3].y = 7.0, ["game.rocks[3].y", "0.0", "7.0"]);
    changed(|game| game.rocks.push(vec2(1.0, 2.0)), ["game.rocks[5]", "(no such item)", "Vec2(1.0, 2.0)"]);
    changed(|game| game.shots.push((1.0, 2.0)), ["game.shots[0]", "(no such item)", "(1.0, 2.0)"]);
    changed(|game| game._cell.z = 1, ["game._cell.z", "0", "1"]);
}

#[test]
fn five_fields_are_listed_each_kind_first_and_a_floats_last_digits_last() {
    #[derive(Clone, Debug)]
    struct Game {
        _time_s: f64,
        _x: f32,
        _blocks: Vec<Vec2>,
        _score: f32,
        _wave: u32,
    }
    let listed = |blocks: usize| {
        let usual = Game { _time_s: 0.3, _x: 15.0, _blocks: vec![Vec2::ZERO; blocks], _score: 1e6, _wave: 1 };
        let slow = Game {
            _time_s: 0.1 + 0.2,
            _x: 15.000002,
            _blocks: vec![Vec2::Y; blocks],
            _score: 1e6 + 1.0,
            _wave: 2,
        };
        let said = complaint_about(&usual, &slow);
        let lines = said.lines().filter(|line| line.starts_with("  `") || line.starts_with("  and"));
        lines
            .map(|line| line.split("  ").nth(1).unwrap().replace("`game._", "").replace('`', ""))
            .collect::<Vec<_>>()
    };
    assert_eq!(listed(1), ["blocks[0].y", "score", "wave", "time_s", "x"]);
    assert_eq!(listed(100), ["blocks[0].y", "score", "wave", "blocks[1].y", "blocks[2].y", "and 99 more"]);
}

#[test]
fn of_a_long_text_only_the_part_that_differs_is_shown() {
    let said = complaint_about(&"é".repeat(9000), &format!("{0}!{0}", "é".repeat(4500)));
    assert!(said.contains("éé!éé") && said.len() < 1400, "{said}");
}

/// Any shape, printed by the same helpers that `derive(Debug)` calls.
#[derive(Clone)]
enum Value {
    Number(i8),
    Text(String),
    Letter(char),
    Unit(&'static str),
    Struct(&'static str, Vec<Value>),
    /// With no name, it is a plain tuple.
    Tuple(&'static str, Vec<Value>),
    List(Vec<Value>),
    /// Keys are kept as they print. Those of one map have one type, so no two print alike, as an empty map and
    /// an empty set would.
    Map(BTreeMap<Verbatim, Value>),
    Set(BTreeSet<Verbatim>),
}

const FIELDS: [&str; 4] = ["x", "_hidden", "año", "Upper"];

impl Debug for Value {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::Letter(letter) => letter.fmt(out),
            Self::Unit(name) => out.write_str(name),
            Self::Struct(name, values) => {
                let mut out = out.debug_struct(name);
                for (field, value) in FIELDS.iter().zip(values) {
                    out.field(field, value);
                }
                out.finish()
            }
            Self::Tuple(name, values) => {
                let mut out = out.debug_tuple(name);
                for value in values {
                    out.field(value);
                }
                out.finish()
            }
            Self::List(values) => values.fmt(out),
            Self::Map(map) => map.fmt(out),
            Self::Set(set) => set.fmt(out),
        }
    }
}

fn any_value() -> impl Strategy<Value = Value> {
    let awkward = || prop::sample::select("a ,:()[]{}\"'\\\né".chars().collect::<Vec<_>>());
    let plain = prop_oneof![
        any::<i8>().prop_map(Value::Number),
        prop::collection::vec(awkward(), 0..4).prop_map(|letters| Value::Text(String::from_iter(letters))),
        awkward().prop_map(Value::Letter),
        Just(Value::Unit("None")),
    ];
    plain.prop_recursive(4, 30, 4, |inner| {
        let some = prop::collection::vec(inner.clone(), 1..=4);
        let key = inner.clone().prop_map(|value| Verbatim(format!("{value:?}")));
        prop_oneof![
            some.clone().prop_map(|values| Value::Struct("Ship", values)),
            some.clone().prop_map(|values| Value::Tuple("Some", values)),
            some.prop_map(|values| Value::Tuple("", values)),
            prop::collection::vec(inner.clone(), 0..4).prop_map(Value::List),
            prop::collection::btree_map(key.clone(), inner, 0..3).prop_map(Value::Map),
            prop::collection::btree_set(key, 0..3).prop_map(Value::Set),
        ]
    })
}

/// Changes one part, found by these choices. Returns the labels on the way to it, and its old value, if it had one.
fn change(value: &mut Value, choices: &[usize], new: Value) -> (Vec<String>, Option<Value>) {
    let Some((&choice, later_choices)) = choices.split_first() else {
        return (Vec::new(), Some(std::mem::replace(value, new)));
    };
    let (label, part) = match value {
        Value::Struct(_, values) => {
            let index = choice % values.len();
            (format!(".{}", FIELDS[index]), &mut values[index])
        }
        Value::Tuple(_, values) => {
            let index = choice % values.len();
            (format!(".{index}"), &mut values[index])
        }
        Value::List(values) if choice < values.len() => (format!("[{choice}]"), &mut values[choice]),
        Value::List(values) => {
            values.push(new);
            return (vec![format!("[{}]", values.len() - 1)], None);
        }
        Value::Map(map) if choice < map.len() => {
            let (key, value) = map.iter_mut().nth(choice).unwrap();
            (format!("[{key:?}]"), value)
        }
        Value::Map(map) => {
            map.insert(Verbatim("Key".into()), new);
            return (vec!["[Key]".into()], None);
        }
        Value::Set(set) => {
            set.insert(Verbatim(format!("{new:?}")));
            return (vec![format!("[{new:?}]")], None);
        }
        Value::Number(_) | Value::Text(_) | Value::Letter(_) | Value::Unit(_) => {
            return change(value, &[], new);
        }
    };
    let (mut labels, old) = change(part, later_choices, new);
    labels.insert(0, label);
    (labels, old)
}

/// Prints whatever it holds, as a `Debug` that was written by hand may.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Verbatim(String);

impl Debug for Verbatim {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.0)
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1500,
        rng_seed: prop::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn the_path_leads_to_the_one_part_that_was_changed(usual in any_value(), choices in prop::collection::vec(0..4_usize, 0..6)) {
        let mut slow = usual.clone();
        let (labels, old) = change(&mut slow, &choices, Value::Unit("Changed"));
        let old = old.map_or("(no such item)".into(), |old| format!("{old:?}"));
        // Anything longer is cut short.
        prop_assume!(labels.iter().chain([&old]).all(|text| text.chars().count() <= 80));
        let path = format!("game{}", labels.concat());
        assert_names(usual.clone(), slow.clone(), [&path, &old, "Changed"]);
        assert_names(slow, usual, [&path, "Changed", &old]);
    }

    #[test]
    fn any_text_at_all_gets_a_report(start in "[A(\\[{]{0,3}", one in "[a ,:(){}\\[\\]\"'\\\\é]{0,12}", other in "[a ,:(){}\\[\\]\"'\\\\é]{0,12}") {
        prop_assume!(one != other);
        let said = complaint_about(&Verbatim(format!("{start}{one}")), &Verbatim(format!("{start}{other}")));
        prop_assert!(said.contains("\n  `game"), "{said}");
    }
}
