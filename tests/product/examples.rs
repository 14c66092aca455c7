//! The two examples, played in a window. Build them first: `cargo build --examples`.

use std::path::Path;

use crate::desktop::{Desktop, eventually};

fn playing(example: &str) -> Desktop {
    let program = Path::new(env!("CARGO_BIN_EXE_culebrilla")).with_file_name("examples").join(example);
    let mut desktop = Desktop::new();
    let mut command = desktop.command(&program.display().to_string());
    command.current_dir(env!("CARGO_MANIFEST_DIR"));
    desktop.start(command);
    desktop.sees("its first line", [0, 20, 800, 60], |pixel| pixel == [255; 3]);
    desktop
}

#[test]
fn the_examples_stay_short_and_the_first_needs_nothing_of_ours() {
    let [bala, platformer] =
        [include_str!("../../examples/bala.rs"), include_str!("../../examples/platformer.rs")];
    assert!(bala.lines().count() < 80 && platformer.lines().count() < 130);
    assert!(!bala.contains("culebrilla"));
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_slow_machine_t_spreads_the_bullets_marks_out() {
    let mut desktop = playing("bala");
    desktop.sees("bala.png", [0, 270, 800, 330], |[red, green, blue]| red > 235 && green > 140 && blue < 110);
    // Marks are 2 px wide: 4 px apart at a fixed step, and 24 or more at a variable one.
    let marks_in_200_px = |wanted: std::ops::Range<usize>| {
        let picture = desktop.picture();
        let count = |area| picture.count(area, |[red, _, blue]| blue > 240 && red < 120);
        (count([300, 300, 800, 301]) > 0 && wanted.contains(&(count([20, 300, 220, 301]) / 2))).then_some(())
    };
    desktop.keys("s");
    eventually("fixed steps", || marks_in_200_px(49..52));
    desktop.keys("t");
    eventually("variable steps", || marks_in_200_px(1..10));
    desktop.close();
}

#[test]
#[ignore = "needs Xvfb"]
fn the_platformer_counts_40_of_40_jumps_at_144_and_at_30_fps() {
    for keys in ["Left", "f"] {
        let mut desktop = playing("platformer");
        desktop.keys(keys);
        for jump in 1..=40 {
            desktop.keys("space");
            eventually("the jump", || (desktop.stderr().lines().count() >= jump).then_some(()));
        }
        let expected: String = (1..=40).map(|jump| format!("jump {jump} of {jump}\n")).collect();
        assert_eq!(desktop.close(), expected);
    }
}
