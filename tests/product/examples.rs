//! The examples, played in a window. Build them first: `cargo build --examples`.

use std::path::Path;

use crate::desktop::{Desktop, eventually};

fn playing(example: &str) -> Desktop {
    playing_on(Desktop::new(), example)
}

fn playing_on(mut desktop: Desktop, example: &str) -> Desktop {
    let program = Path::new(env!("CARGO_BIN_EXE_culebrilla")).with_file_name("examples").join(example);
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
    assert!(include_str!("../../examples/before.rs").lines().count() < 90);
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

#[test]
#[ignore = "needs Xvfb"]
fn on_a_dense_display_every_example_shows_its_whole_world() {
    let is_gold = |[red, green, blue]: [u8; 3]| red > 240 && green > 190 && blue < 30;
    let is_green = |[red, green, _]: [u8; 3]| green > 200 && red < 30;
    let is_grey = |pixel: [u8; 3]| pixel.iter().all(|level| (190..210).contains(level));
    for (example, area, is_wanted) in [
        ("bala", [0, 410, 800, 445], is_grey as fn([u8; 3]) -> bool),
        ("platformer", [60, 400, 120, 440], is_gold),
        ("before", [0, 535, 800, 575], is_green),
        ("after", [0, 535, 800, 575], is_green),
    ] {
        let desktop = Desktop::new();
        desktop.set_dpi(192);
        // Before the game opens, or with no vsync `before` would be over at once.
        desktop.tool("xdotool keydown s").unwrap();
        playing_on(desktop, example).sees(example, area, is_wanted);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn in_a_window_of_any_shape_the_picture_keeps_its_own_and_what_is_outside_the_world_is_covered() {
    for example in ["before", "after"] {
        let desktop = Desktop::new();
        desktop.tool("xdotool keydown s").unwrap();
        let desktop = playing_on(desktop, example);
        // There are three rows of eight blocks, each 50 by 30.
        for (height, scale) in [(300, 0.5), (750, 1.0)] {
            desktop.tool(&format!("xdotool windowsize WINDOW 800 {height}")).unwrap();
            desktop.has_size(&format!("800x{height}"));
            eventually("blocks of their own shape", || {
                desktop.keys("Return"); // On a slow machine the game may be over by now.
                let picture = desktop.picture();
                let has_a_block = |area| picture.count(area, |[red, _, blue]| blue > 240 && red < 120) > 0;
                let columns = (0..800).filter(|&x| has_a_block([x, 0, x + 1, height])).count() as f32;
                let rows = (0..height).filter(|&y| has_a_block([0, y, 800, y + 1])).count() as f32;
                ((columns - 400.0 * scale).abs() < 9.0 && (rows - 90.0 * scale).abs() < 4.0).then_some(())
            });
            // The sky is drawn over the whole window.
            let picture = desktop.picture();
            let has_sky = |area| picture.count(area, |pixel| pixel == [16, 20, 32]) > 0;
            let columns = (0..800).filter(|&x| has_sky([x, 0, x + 1, height])).count() as f32;
            let rows = (0..height).filter(|&y| has_sky([0, y, 800, y + 1])).count() as f32;
            assert_eq!([columns, rows], [800.0 * scale, 600.0 * scale], "{example}");
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn at_any_window_size_clicks_land_and_a_button_answers_once_and_particles_take_none_of_the_games_numbers() {
    let mut desktop = playing("clicks");
    let mut expected = String::new();
    let mut dice = fastrand::Rng::with_seed(1);
    for (width, height, target_x) in [(800, 600, 600), (1000, 450, 650), (400, 700, 300)] {
        desktop.tool(&format!("xdotool windowsize WINDOW {width} {height}")).unwrap();
        desktop.has_size(&format!("{width}x{height}"));
        let mut click = |x: u32, y: u32, said: &str| {
            desktop
                .tool(&format!(
                    "xdotool mousemove --window WINDOW {x} {y} sleep 0.2 mousedown 1 sleep 0.2 mouseup 1"
                ))
                .unwrap();
            expected += said;
            eventually(said, || (desktop.stderr() == expected).then_some(()));
        };
        click(target_x, height / 2, &format!("hit for {}\n", dice.u32(1..100)));
        click(width / 2, height * 3 / 4, "miss\n");
        click(30, 108, "restart\n");
        dice = fastrand::Rng::with_seed(dice.u64(..));
    }
    assert_eq!(desktop.close(), expected);
}

#[test]
#[ignore = "needs Xvfb"]
fn presses_within_one_frame_keep_their_order() {
    let mut desktop = playing("turns");
    let keys = "Left Down Down Left Up Right Right Up Left";
    desktop.tool(&format!("xdotool key {keys}")).unwrap();
    eventually("the turns", || desktop.stderr().lines().eq(keys.split(' ')).then_some(()));
    desktop.close();
}
