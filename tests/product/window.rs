//! Real keys into the real binary. Run with `cargo test --test product -- --ignored`.

use std::fs;

use crate::desktop::{Desktop, Row, eventually};

/// The floor between the snake and the first stone.
const AHEAD: [usize; 4] = [215, 285, 570, 312];

fn is_flame([red, green, blue]: [u8; 3]) -> bool {
    red > 235 && (140..200).contains(&green) && blue < 60
}

/// Starts a run and pauses it at once. Each N then runs one frame.
fn start_paused(desktop: &Desktop) {
    desktop.keys("--delay 0 space p n");
    desktop.row("the run", |row| row.state == "paused" && row.game_s > 0.0);
}

fn fire_paused(desktop: &Desktop) {
    start_paused(desktop);
    desktop.keys("space n n");
    desktop.row("a ball spent", |row| row.length == 4);
}

#[test]
#[ignore = "needs Xvfb"]
fn the_binary_alone_draws_the_bullet() {
    let mut desktop = Desktop::playing("--fps 20");
    desktop.sees("the snake", [90, 285, 215, 312], |[red, green, _]| green > 170 && red < 130);
    assert_eq!(desktop.picture().count(AHEAD, is_flame), 0);
    fire_paused(&desktop);
    desktop.sees("bala.png", AHEAD, is_flame);
    assert_eq!(desktop.close(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_window_speaks_the_first_of_the_systems_languages_that_it_has() {
    let mut desktop = Desktop::new();
    let mut picture_in = |languages: &str| {
        let mut command = desktop.command(&crate::binary());
        command.env("LANGUAGE", languages);
        desktop.launch_with(command, "--scene shot --paused");
        desktop.sees("a bullet", [0, 0, 800, 600], is_flame);
        let picture = desktop.picture();
        desktop.close();
        picture
    };
    let spanish = picture_in("es");
    assert!(picture_in("ca:es:en") == spanish && picture_in("ca:en:es") != spanish);
}

#[test]
#[ignore = "needs Xvfb"]
fn an_edited_sprite_shows_and_a_corrupt_one_costs_one_warning() {
    let mut desktop = Desktop::new();
    fs::create_dir(desktop.path("assets")).unwrap();
    desktop.tool("convert -size 300x120 xc:magenta assets/bala.png").unwrap();
    fs::write(desktop.path("assets/apple.png"), &include_bytes!("../../assets/apple.png")[..200]).unwrap();
    desktop.launch("--fps 20");
    desktop.sees("the built-in apple", AHEAD, |[red, green, _]| red > 200 && green < 90);
    fire_paused(&desktop);
    desktop.sees("the edited bullet", AHEAD, |pixel| pixel == [255, 0, 255]);
    let warnings = desktop.close();
    assert!(warnings.lines().count() == 1 && warnings.contains("apple.png"), "{warnings}");
}

#[test]
#[ignore = "needs Xvfb"]
fn t_changes_the_loop_and_keeps_the_run() {
    let mut desktop = Desktop::playing("--fps 20 --mode fixed");
    desktop.keys("space");
    for mode in ["fixed", "variable", "interpolated"] {
        desktop.row(mode, |row| row.mode == mode && row.game_s > 0.0);
        desktop.keys("t");
    }
    desktop.close();
    let rows = desktop.rows();
    assert_eq!(
        crate::run("pace", fs::read(desktop.path("log.csv")).unwrap()).out.lines().count(),
        rows.len()
    );
    assert!(rows.windows(2).all(|pair| pair[1].game_s >= pair[0].game_s && pair[1].real_s > pair[0].real_s));
    for row in rows.iter().filter(|row| row.frame_ms == 50.0) {
        assert_eq!(row.steps, if row.mode == "variable" { 1 } else { 3 }, "{row:?}");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn the_timing_keys_work_on_us_spanish_and_french_keyboards() {
    for layout in ["us", "es", "fr"] {
        let mut desktop = Desktop::new();
        // The first synthetic key resets the layout, so it comes first.
        desktop.keys("Shift_L");
        desktop.tool(&format!("setxkbmap {layout}")).unwrap();
        desktop.launch("");
        for (key_position, mode) in
            [("10", "naive"), ("11", "variable"), ("13", "interpolated"), ("12", "fixed")]
        {
            desktop.keys(key_position);
            desktop.row(mode, |row| row.mode == mode);
        }
        desktop.keys("f f f shift+f");
        desktop.row("20 FPS", |row| row.frame_ms == 50.0 && row.steps == 3);
        desktop.keys("h");
        eventually("the hitch", || {
            desktop.rows().into_iter().find(|row| row.frame_ms == 200.0 && row.steps == 12)
        });
        desktop.keys("l l");
        desktop.row("10 Hz", |row| row.steps == 0 && row.state == "ready");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_run_ends_sets_a_record_and_restarts() {
    let mut desktop = Desktop::playing("");
    desktop.keys("space");
    assert_eq!(desktop.row("the crash", |row| row.state == "over").length, 6);
    desktop.keys("r Up");
    assert_eq!(desktop.row("another crash", |row| row.state == "over" && row.game_s < 2.2).length, 5);
    desktop.close();
    let records = fs::read_to_string(desktop.path("data/records.txt")).unwrap();
    assert_eq!(records, "culebrilla records 1\nlength 6 seconds 2.300 rules standard\n");
}

#[test]
#[ignore = "needs Xvfb"]
fn an_unwritable_folder_costs_one_warning() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path("data"), "a file, not a folder").unwrap();
    desktop.launch("");
    desktop.keys("space");
    desktop.row("the crash", |row| row.state == "over");
    desktop.keys("r");
    desktop.row("another run", |row| row.state == "playing");
    assert_eq!(desktop.close().lines().count(), 1);
}

#[test]
#[ignore = "needs Xvfb"]
fn minimising_pauses_and_the_frame_rate_is_capped() {
    let desktop = Desktop::playing("--max-fps 25");
    desktop.keys("o space");
    desktop.row("a while", |row| row.state == "playing" && row.real_s > 1.5);
    desktop.tool("xdotool windowminimize WINDOW").unwrap();
    let Row { real_s, .. } = desktop.row("the pause", |row| row.state == "paused");
    assert!(desktop.rows().iter().filter(|row| row.real_s <= real_s).count() as f64 <= real_s * 25.0 + 1.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn escape_leaves_full_screen_at_the_old_size_with_the_run_alive() {
    for window_manager in ["openbox", "xfwm4"] {
        let mut desktop = Desktop::managed_by(window_manager);
        desktop.launch("");
        desktop.keys("o space p");
        for (key, size) in [("F11", "1280x800"), ("Escape", "800x600")].repeat(2) {
            desktop.keys(key);
            desktop.has_size(size);
        }
        // The desktop's own menu can do it too, and the next key must work at its first press.
        for (change, size, key, size_afterwards) in [
            ("add", "1280x800", "Escape", "800x600"),
            ("add", "1280x800", "F11", "800x600"),
            ("remove", "800x600", "F11", "1280x800"),
            ("remove", "800x600", "F11", "1280x800"),
        ] {
            desktop.tool(&format!("wmctrl -ir WINDOW -b {change},fullscreen")).unwrap();
            desktop.has_size(size);
            desktop.keys(key);
            desktop.has_size(size_afterwards);
        }
        desktop.keys("p");
        desktop.row("the run", |row| row.state == "playing");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_and_escape_reach_our_window_though_another_copy_has_the_focus_by_then() {
    for window_manager in ["openbox", "xfwm4"] {
        let mut desktop = Desktop::managed_by(window_manager);
        let other = desktop.open_another_copy();
        desktop.launch("");
        for (key, size) in [("F11", "1280x800"), ("Escape", "800x600")] {
            desktop.send_signal("STOP");
            desktop.keys(key);
            desktop.tool(&format!("xdotool windowactivate --sync {other}")).unwrap();
            desktop.send_signal("CONT");
            let has_size = |window: &str, size| {
                let geometry = desktop.tool(&format!("xdotool getwindowgeometry {window}")).unwrap();
                String::from_utf8(geometry).unwrap().contains(size)
            };
            eventually(size, || has_size("WINDOW", size).then_some(()));
            assert!(has_size(&other, "800x600"));
            desktop.tool("xdotool windowactivate --sync WINDOW").unwrap();
        }
        desktop.keys("space");
        desktop.row("a run", |row| row.state == "playing");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn full_screen_works_under_a_manager_that_lists_no_windows_as_weston_does() {
    let desktop = Desktop::playing("");
    desktop.tool("xprop -root -remove _NET_CLIENT_LIST").unwrap();
    for (key, size) in [("F11", "1280x800"), ("Escape", "800x600")] {
        desktop.keys(key);
        desktop.has_size(size);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_window_manager_all_keys_share_one_connection_and_full_screen_works_once_there_is_one() {
    let mut desktop = Desktop::playing("--mode fixed");
    desktop.stop_manager();
    // Keys now go to the window under the pointer, and no window has the focus.
    desktop.tool("xdotool mousemove --window WINDOW 400 300").unwrap();
    let at_first = desktop.sockets().len();
    let sockets = [("1", "naive"), ("2", "variable")].map(|(key, mode)| {
        desktop.keys(key);
        desktop.row(mode, |row| row.mode == mode);
        desktop.sockets()
    });
    assert_eq!((sockets[0].len(), &sockets[0]), (at_first + 1, &sockets[1]));

    desktop.start_manager("openbox");
    eventually("the focus", || desktop.tool("xdotool windowactivate --sync WINDOW"));
    desktop.keys("F11");
    desktop.has_size("1280x800");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_desktop_knows_the_window_by_our_name() {
    let windows = Desktop::playing("").tool("wmctrl -lx").unwrap();
    assert!(String::from_utf8(windows).unwrap().contains("Culebrilla.Culebrilla"));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_that_comes_back_from_another_window_leaves_the_run_paused() {
    for window_manager in ["openbox", "xfwm4"] {
        let mut desktop = Desktop::managed_by(window_manager);
        desktop.launch("--mode fixed");
        desktop.keys("o space");
        desktop.row("the run", |row| row.game_s > 0.0);
        desktop.open_another_window();
        let Row { game_s, .. } = desktop.row("the pause", |row| row.state == "paused");
        desktop.tool("xdotool mousemove --window WINDOW 60 120 click 1").unwrap();
        // Once a key has arrived, the click has too.
        let row = eventually("the focus", || {
            desktop.keys("4");
            desktop.rows().pop().filter(|row| row.mode == "interpolated")
        });
        assert_eq!((row.state.as_str(), row.game_s), ("paused", game_s));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn on_a_dense_display_the_window_opens_at_800_by_600_points_or_as_large_as_fits() {
    for (dpi, size) in [(108, "900x675"), (192, "960x720")] {
        let mut desktop = Desktop::new();
        desktop.set_dpi(dpi);
        desktop.launch("");
        desktop.has_size(size);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_click_works_a_button_and_on_the_field_it_is_space() {
    let desktop = Desktop::playing("");
    desktop.tool("xdotool mousemove --window WINDOW 180 580 click 1").unwrap();
    desktop.row("the variable step", |row| row.mode == "variable" && row.state == "ready");
    desktop.tool("xdotool mousemove --window WINDOW 200 400 click 1").unwrap();
    desktop.row("the run", |row| row.game_s > 0.0);
}

#[test]
#[ignore = "needs Xvfb"]
fn letters_work_with_russian_active() {
    for layout in ["us,ru -option grp:caps_toggle", "ru"] {
        let mut desktop = Desktop::new();
        desktop.keys("Shift_L");
        desktop.tool(&format!("setxkbmap {layout}")).unwrap();
        desktop.launch("");
        // By position: Caps Lock, T, Space, W, P.
        desktop.keys("66 28 65 25");
        desktop.row("a turn into the border", |row| {
            row.mode == "variable" && row.state == "over" && row.length == 5
        });
        desktop.keys("33");
        desktop.row("the pause", |row| row.state == "paused");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_library_is_named_with_its_remedy() {
    let desktop = Desktop::new();
    for (library, named) in
        [("libXi.so", "libXi"), ("libxkbcommon.so", "libxkbcommon"), ("libGL.so", "OpenGL")]
    {
        let folder = tempfile::tempdir().unwrap();
        for name in [library, "libEGL.so"] {
            for suffix in ["", ".0", ".0.0.0", ".1", ".6"] {
                fs::write(folder.path().join(format!("{name}{suffix}")), "").unwrap();
            }
        }
        let output =
            desktop.command(&crate::binary()).env("LD_LIBRARY_PATH", folder.path()).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(1) && message.contains(named) && message.contains("apt install"),
            "{message}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn every_view_and_scene_draws_its_bullets() {
    let mut desktop = Desktop::playing("");
    desktop.keys("Tab");
    desktop.row("the game to pause", |row| row.state == "paused");
    let (green, red) = (|pixel| pixel == [0x8f, 0xe5, 0x62], |pixel| pixel == [0xff, 0x7f, 0x70]);
    let (lanes, verdicts) = ([130, 90, 620, 420], [640, 90, 796, 420]);
    desktop.sees("the machines' bullets", lanes, is_flame);
    desktop.keys("space");
    desktop.sees("the naive loop's lane", [4, 90, 125, 190], red);
    desktop.keys("space");
    desktop.sees("the shot's hits", verdicts, green);
    desktop.keys("space");
    desktop.sees("the jump's ledges", lanes, |pixel| pixel == [0x8a, 0x55, 0x28]);
    desktop.keys("space");
    desktop.sees("the sluggish camera", verdicts, red);
    desktop.keys("space k");
    desktop.sees("the presses seen once", lanes, green);
    desktop.keys("space");
    desktop.sees("the frames that grow", [130, 360, 620, 450], red);
    desktop.keys("Tab f");
    desktop.sees("the loop's paid steps", [20, 215, 400, 255], green);
    desktop.keys("space space shift+h");
    desktop.sees("the dropped stall", [10, 105, 400, 140], red);
    desktop.keys("Tab f f");
    desktop.sees("the variable loop going astray", [400, 70, 800, 290], red);
    desktop.keys("space");
    desktop.sees("the recording's full-size border", [60, 140, 110, 500], |[red, _, blue]| {
        red > 120 && blue < 70
    });
    assert_eq!(desktop.close(), "");
}

#[test]
#[ignore = "needs Xvfb"]
fn two_turns_in_one_frame_keep_their_order() {
    for turns in ["Up Left", "Down Left"] {
        let mut desktop = Desktop::playing("--max-fps 5");
        desktop.keys(&format!("--delay 0 space {turns}"));
        desktop.row("the turns", |row| row.game_s > 0.5);
        desktop.close();
        let run = fs::read_to_string(desktop.path("data/last.replay")).unwrap();
        let keys: Vec<&str> =
            run.split_whitespace().filter(|word| ["up", "down", "left"].contains(word)).collect();
        assert_eq!(keys.join(" "), turns.to_lowercase());
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_run_closed_midway_across_mode_switches_replays_exactly() {
    let mut desktop = Desktop::playing("");
    desktop.keys("o space t");
    desktop.row("a variable step", |row| row.mode == "variable" && row.game_s > 0.1);
    desktop.keys("space Up t p");
    let Row { game_s, .. } = desktop.row("the pause", |row| row.state == "paused");
    desktop.close();
    let replayed = crate::run_in(desktop.folder.path(), "replay data/last.replay", "");
    let shown: f64 = replayed.out.split(['=', ' ']).nth(3).unwrap().parse().unwrap();
    assert!(replayed.code == Some(0) && (shown - game_s).abs() < 0.001, "{}", replayed.out);
}

#[test]
#[cfg(feature = "sound")]
#[ignore = "needs Xvfb"]
fn a_shot_reaches_the_audio_device_unless_muted() {
    for (keys, is_audible) in [("m m", true), ("m", false)] {
        let mut desktop = Desktop::new();
        // This device is unpaced, so only what is not silence is kept.
        let device =
            r#"pcm.!default { type file; slave.pcm null; file "|tr -d '\\000' >sound.raw"; format raw }"#;
        fs::write(desktop.path(".asoundrc"), device).unwrap();
        desktop.launch("--fps 20");
        desktop.keys(keys);
        fire_paused(&desktop);
        let path = desktop.path("sound.raw");
        let heard_bytes = || fs::metadata(&path).map_or(0, |file| file.len());
        eventually("the samples", || (!is_audible || heard_bytes() > 10_000).then_some(()));
        assert_eq!((desktop.close().as_str(), heard_bytes() > 0), ("", is_audible));
    }
}

#[test]
#[cfg(feature = "sound")]
#[ignore = "needs Xvfb"]
fn with_no_audio_device_the_game_plays_after_one_warning() {
    let mut desktop = Desktop::new();
    fs::write(desktop.path(".asoundrc"), "pcm.!default { type hw; card 30 }").unwrap();
    desktop.launch("--fps 20");
    fire_paused(&desktop);
    let warnings = desktop.close();
    assert!(warnings.lines().count() == 1 && warnings.contains("no sound"), "{warnings}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_signal_saves_the_run_as_closing_does() {
    for signal in ["INT", "TERM", "HUP"] {
        let mut desktop = Desktop::playing("");
        desktop.keys("space");
        desktop.row("the apple", |row| row.length == 6);
        assert_eq!(desktop.signal(signal), "");
        assert!(
            fs::read_to_string(desktop.path("data/records.txt")).unwrap().contains("length 6"),
            "{signal}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn quitting_waits_once_for_a_held_lock_and_a_second_signal_does_not_wait() {
    for is_impatient in [false, true] {
        let mut desktop = Desktop::playing("");
        fs::create_dir_all(desktop.path("data")).unwrap();
        let lock = fs::File::create(desktop.path("data/.lock")).unwrap();
        lock.lock().unwrap();
        desktop.keys("o space");
        desktop.row("the run", |row| row.game_s > 0.0);
        if is_impatient {
            assert_eq!(eventually("the exit", || desktop.send_signal("INT")), 130);
        } else {
            desktop.keys("i p p p p r r");
            assert_eq!(desktop.signal("INT").matches("waited 3s").count(), 1);
        }
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_drag_steers_and_neither_a_release_outside_nor_a_second_button_leaves_anything_held() {
    let mut desktop = Desktop::playing("");
    desktop.keys("o r");
    desktop.row("the run", |row| row.game_s > 0.0);
    let to = |place: &str| format!("mousemove --window WINDOW -- {place} sleep 0.2");
    let (start, below, right, outside) = (to("300 200"), to("300 300"), to("500 200"), to("-60 300"));
    for moves in [
        // The window manager holds a click back for a moment. Without the sleeps, its release would arrive after the move.
        format!("{start} mousedown 1 sleep 0.2 mousedown 3 sleep 0.2 mouseup 1 mouseup 3 sleep 0.3 {below}"),
        format!("{below} mousedown 1 sleep 0.2 {start} {outside} mouseup 1 {start} {right} {below}"),
    ] {
        desktop.tool(&format!("xdotool {moves}")).unwrap();
    }
    desktop.close();
    let run = fs::read_to_string(desktop.path("data/last.replay")).unwrap();
    let words = ["hold", "release", "up", "down", "right"];
    let keys: Vec<&str> = run.split_whitespace().filter(|word| words.contains(word)).collect();
    assert_eq!(keys, ["hold", "release", "up"]);
}
