//! What the check costs in time and memory. See "The check" in docs/performance.md. Linux only.

#[path = "../tests/check/right_loops.rs"]
mod right_loops;

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use culebrilla::{Mode, Stepper, assert_same_on_every_machine_for};

/// The bytes of a map that never changes, the enemies, and the seconds to play.
const CASES: [[u64; 3]; 7] = [
    [0, 0, 300],
    [65_536, 0, 300],
    [655_360, 0, 300],
    [65_536, 0, 3000],
    [0, 48, 300],
    [0, 484, 300],
    [0, 484, 30],
];

#[derive(Debug)]
struct Game {
    _map: Vec<u8>,
    enemies: Vec<(f32, f32)>,
    score: u64,
}

fn update(game: &mut Game) {
    game.score += 1;
    for enemy in &mut game.enemies {
        enemy.1 += 0.37;
    }
    for enemy in &game.enemies {
        for other in &game.enemies {
            game.score += u64::from((enemy.0 - other.0).abs() < 0.5);
        }
    }
}

fn measure([map_bytes, enemies, length_s]: [u64; 3]) {
    let new_game = || Game {
        _map: vec![1; map_bytes as usize],
        enemies: (0..enemies).map(|column| (column as f32, 0.0)).collect(),
        score: 0,
    };
    let mut stepper = Stepper::new(Mode::Fixed);
    let start = Instant::now();
    assert_same_on_every_machine_for(Duration::from_secs(length_s), new_game, move |game, frame, _| {
        stepper.advance(frame, |_| update(game));
    });
    let seconds = start.elapsed().as_secs_f64();
    let status = fs::read_to_string("/proc/self/status").expect("this needs Linux");
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or_default().trim();
    println!("map {map_bytes} bytes, {enemies} enemies, {length_s} s played: {seconds:.2} s, {peak}");
}

/// How many times over the check plays a right loop, which is the same on every computer.
fn count_plays(length_s: u64, is_f32: bool) {
    let mut counts = Vec::new();
    for right_loop in right_loops::right_loops() {
        if right_loop.is_f32 == is_f32 {
            counts.push((right_loop.check(length_s).1, right_loop));
        }
    }
    counts.sort_by(|one, other| one.0.total_cmp(&other.0));
    let (median, _) = counts[counts.len() / 2];
    let (most, worst) = counts[counts.len() - 1];
    println!(
        "{} loops, {length_s} s played: median {median:.1} times, at most {most:.1}, for {worst:?}",
        counts.len()
    );
}

/// Each case has a process of its own, as a process remembers only its highest use of memory.
fn main() {
    if let Some(index) = env::args().nth(1).and_then(|word| word.parse::<usize>().ok()) {
        return measure(CASES[index]);
    }
    if env::args().any(|word| word == "plays") {
        for length_s in [300, 3000] {
            count_plays(length_s, false);
            count_plays(length_s, true);
        }
        return;
    }
    for index in 0..CASES.len() {
        let this = env::current_exe().expect("the benchmark can find itself");
        assert!(Command::new(this).arg(index.to_string()).status().is_ok_and(|status| status.success()));
    }
}
