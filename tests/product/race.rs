use std::process::{Command, Stdio};

use crate::{assert_refused, binary, run};

fn positions(flags: &str) -> Vec<String> {
    let out = run(&format!("race --csv {flags}"), "").out;
    assert_eq!(out.lines().next(), Some("mode,fps,frames,steps,real_s,position_px"));
    out.lines().skip(1).map(|row| row.rsplit(',').next().unwrap().into()).collect()
}

#[test]
fn the_lessons_commands_give_the_lessons_numbers() {
    assert_eq!(positions("--mode variable --speed 1 --fps 50,1000 --seconds 10"), ["10.000", "10.000"]);
    let naive = positions("--mode naive --speed 60 --fps 50,100,1000 --seconds 1");
    let px: Vec<f64> = naive.iter().map(|px| px.parse().unwrap()).collect();
    assert_eq!([px[1] / px[0], px[2] / px[0]].map(f64::round), [2.0, 20.0]);
}

#[test]
fn the_default_is_an_aligned_table_of_four_modes_on_five_machines() {
    let table = run("race", "").out;
    assert_eq!(table.lines().count(), 21);
    assert!(table.lines().all(|row| row.len() == table.find('\n').unwrap()), "{table}");
}

#[test]
fn absurd_values_are_refused_with_the_limit() {
    assert_refused("race --speed 0", "", &["--speed", "0.001 to 10000"]);
    assert_refused("race --seconds 1e9", "", &["--seconds", "86400"]);
    assert_refused("race --fps 20,real", "", &["--fps", "uneven"]);
    assert_refused("race --speed 0.001", "", &["limit is 50000000"]);
}

#[test]
fn a_closed_pipe_is_no_panic() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Command::new(binary()).arg("race").stdout(writer).stderr(Stdio::piped()).output().unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("panic"));
}

#[test]
fn each_scene_prints_its_own_columns() {
    for (scene, header, rows) in [
        ("shot", "mode,fps,hits", 2),
        ("jump", "mode,fps,peak_px", 2),
        ("follow", "mode,fps,gap_percent", 2),
        ("presses", "mode,fps,seen_percent", 2),
        ("spiral", "mode,step_cost_ms,frame_ms,speed_percent", 4),
    ] {
        let out = run(&format!("race --scene {scene} --cure --mode variable --fps 50,100 --csv"), "").out;
        assert_eq!((out.lines().next(), out.lines().count()), (Some(header), 1 + rows));
    }
    let peak = |flags| run(&format!("race --scene JUMP --mode variable --fps 50 --csv {flags}"), "").out;
    assert!(peak("").ends_with("variable,50,144.0\n") && peak("--cure").ends_with("variable,50,150.0\n"));
    assert_refused("race --cure", "", &["--cure", "--scene"]);
    assert_refused("race --scene jump --seconds 1", "", &["--seconds", "jump"]);
}
