//! Keeps the three layers honest.

use std::fs;
use std::path::Path;

#[track_caller]
fn assert_never_mentions(path: impl AsRef<Path>, words: &[&str]) {
    let path = path.as_ref();
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| assert_never_mentions(entry.unwrap().path(), words));
    }
    let source = fs::read_to_string(path).unwrap();
    for line in source.lines().filter(|line| !line.trim_start().starts_with("//")) {
        assert!(!words.iter().any(|word| line.contains(word)), "{}: {line}", path.display());
    }
}

#[test]
fn imports_point_down() {
    let outside = [
        "macroquad",
        "shell::",
        "std::fs",
        "std::io",
        "std::env",
        "Instant",
        "SystemTime",
        "println!",
        "cfg(target",
    ];
    assert_never_mentions("src/timing", &outside);
    assert_never_mentions("src/timing", &["game::", "tuning::", "Box<", "String"]);
    assert_never_mentions("src/game", &outside);
    assert_never_mentions("src/game/world", &["Mode", "tuning::", "HashMap", "Stepper", "Frame"]);
}
