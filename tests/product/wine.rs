//! The Windows build, under Wine. `.ci/check-windows` builds it, and sets `CULEBRILLA_EXE`.

use std::fs;
use std::process::Command;

use crate::desktop::{Desktop, eventually};

fn exe() -> String {
    std::env::var("CULEBRILLA_EXE").expect("run this through .ci/check-windows")
}

fn launch(desktop: &mut Desktop) {
    let mut command = desktop.command("wine");
    command.arg(exe());
    desktop.launch_with(command, "--lang en --max-fps 30");
}

#[test]
#[ignore = "needs Wine"]
fn it_plays_by_keys_keeps_a_record_and_leaves_full_screen_at_its_old_size() {
    let mut desktop = Desktop::new();
    launch(&mut desktop);
    desktop.keys("space");
    assert_eq!(desktop.row("the crash", |row| row.state == "over").length, 6);
    desktop.keys("t r Up");
    assert_eq!(
        desktop
            .row("another crash", |row| row.mode == "variable" && row.state == "over" && row.game_s < 2.2)
            .length,
        5
    );
    for (key, size) in [("F11", "1280x800"), ("Escape", "800x600")] {
        desktop.keys(key);
        desktop.has_size(size);
    }
    desktop.close();
    let records = fs::read_to_string(desktop.path("data/records.txt")).unwrap();
    assert_eq!(records, "culebrilla records 1\nlength 6 seconds 2.300 rules standard\n");

    // A line of the title card differs only if the record was read.
    let title_ink = |desktop: &mut Desktop| {
        launch(desktop);
        let ink = || {
            Some(desktop.picture().count([200, 180, 600, 206], |[red, ..]| red > 150))
                .filter(|&ink| ink > 100)
        };
        let ink = eventually("the title", ink);
        desktop.close();
        ink
    };
    let with_record = title_ink(&mut desktop);
    fs::remove_file(desktop.path("data/records.txt")).unwrap();
    assert_ne!(with_record, title_ink(&mut desktop));
}

#[test]
#[ignore = "needs Wine"]
fn it_gives_the_fixtures_checksums() {
    for (name, line) in
        include_str!("../fixtures/replay-results.txt").lines().map(|row| row.split_once(' ').unwrap())
    {
        let output = Command::new("wine")
            .args([&exe(), "replay", &format!("tests/fixtures/{name}")])
            .env_remove("DISPLAY")
            .output()
            .unwrap();
        assert_eq!((output.status.code(), String::from_utf8_lossy(&output.stdout).trim()), (Some(0), line));
    }
}
