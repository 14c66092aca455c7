//! Keeps the rooms honest: each imports only from the rows below it. Tests may reach anywhere.

use std::fs;
use std::path::{Path, PathBuf};

/// As in `docs/architecture.md`. Rooms in one row do not know each other.
const ROWS: [&[&str]; 10] = [
    &["app"],
    &["cli"],
    &["screens"],
    &["ui"],
    &["saves"],
    &["replay"],
    &["driver", "world"],
    &["limits"],
    &["paint", "platform"],
    &["tuning", "timing"],
];

const OUTSIDE: &[&str] =
    &["std::fs", "std::io", "std::env", "Instant", "SystemTime", "println!", "platform::"];

/// Each line of code under `src/`, with its file.
fn code(room: &str) -> Vec<(String, String)> {
    let path = Path::new("src").join(room);
    if path.is_dir() {
        let names =
            fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap());
        return names
            .filter(|name| !name.starts_with("tests") && !name.starts_with('.'))
            .filter(|name| name.ends_with(".rs") || path.join(name).is_dir())
            .flat_map(|name| code(&format!("{room}/{name}")))
            .collect();
    }
    let source = fs::read_to_string(path.with_extension("rs")).unwrap();
    let lines = source.lines().take_while(|line| *line != "mod tests {");
    lines.filter(|line| !line.trim_start().starts_with("//")).map(|line| (room.into(), line.into())).collect()
}

#[track_caller]
fn assert_never_mentions(room: &str, words: &[impl AsRef<str>]) {
    for (file, line) in code(room) {
        assert!(!words.iter().any(|word| line.contains(word.as_ref())), "{file}: {line}");
    }
}

#[test]
fn every_room_imports_only_from_the_rows_below() {
    for (row, room) in (0..).zip(ROWS).flat_map(|(row, rooms)| rooms.iter().map(move |room| (row, room))) {
        let others = ROWS[..=row].concat().into_iter().filter(|other| other != room);
        assert_never_mentions(room, &others.map(|other| format!("crate::{other}")).collect::<Vec<_>>());
        // Either would hide where an import goes.
        assert_never_mentions(room, &["crate::{", "super::super"]);
        assert_never_mentions(room, &["cfg!(test", "cfg(not(test"]);
        if *room != "platform" {
            assert_never_mentions(room, &["target_os", "target_arch", "cfg(windows", "cfg(unix", "cfg!("]);
        }
    }
}

#[test]
fn rooms_do_not_know_what_they_must_not() {
    for pure in ["timing", "world", "driver", "replay"] {
        assert_never_mentions(pure, &[OUTSIDE, &["macroquad", "paint::"]].concat());
    }
    assert_never_mentions("screens", OUTSIDE);
    assert_never_mentions("world", &["Mode", "Stepper", "HashMap"]);
    assert_never_mentions("cli", &["macroquad", "paint::"]);
    for lowest in ["paint", "platform", "timing"] {
        assert_never_mentions(lowest, &["tuning::"]);
    }
    let screens = ["play", "race", "loop_view", "replay"];
    for screen in screens {
        let others =
            screens.iter().filter(|other| **other != screen).map(|other| format!("screens::{other}"));
        assert_never_mentions(&format!("screens/{screen}"), &others.collect::<Vec<_>>());
    }
}

#[test]
fn only_the_driver_and_pace_run_a_stepper() {
    let callers = code(".").into_iter().filter(|(_, line)| line.contains(".advance("));
    let mut files: Vec<String> = callers.map(|(file, _)| file).collect();
    files.sort();
    assert_eq!(files, ["./cli/pace/mod.rs", "./driver/mod.rs"]);
}

#[test]
fn every_property_has_a_fixed_seed() {
    let mut paths = vec![PathBuf::from("src"), PathBuf::from("tests")];
    let mut properties = 0;
    while let Some(path) = paths.pop() {
        if path.is_dir() && !path.ends_with("browser") {
            paths.extend(fs::read_dir(&path).unwrap().map(|entry| entry.unwrap().path()));
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            for block in fs::read_to_string(&path).unwrap().split(concat!("proptest", "! {")).skip(1) {
                let (config, _) = block.split_once("#[test]").unwrap();
                assert!(config.contains("seeded()") || config.contains("RngSeed::Fixed"), "{path:?}");
                properties += 1;
            }
        }
    }
    assert!(properties >= 10, "{properties}");
}
