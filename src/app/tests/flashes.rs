//! No screen may pass WCAG's limit for flashes (2.3.1), on any machine.
//!
//! A point flashes if its luminance swings by 0.1 or more, back and forth, over three times in a second.
//! At most a quarter of any 341x256 block may. Each quad is painted as a plain box of its tint, so that a
//! letter or a sprite counts for more than it does on a display.

use std::time::Duration;

use macroquad::math::vec2;

use super::{Player, canvas, folder};
use crate::paint::canvas::Canvas;
use crate::screens::race::scenes::SCENES;

/// One sample in every four pixels, each way.
const STRIDE: usize = 4;
const COLUMNS: usize = 800 / STRIDE;
const ROWS: usize = 600 / STRIDE;

fn luminances(canvas: &Canvas) -> Vec<f32> {
    let mut picture = vec![0.0; COLUMNS * ROWS];
    for quad in canvas.quads() {
        let [red, green, blue, alpha] = quad[0].color.map(|level| f32::from(level) / 255.0);
        let luminance = 0.2126 * red.powf(2.2) + 0.7152 * green.powf(2.2) + 0.0722 * blue.powf(2.2);
        let (one, other) = (quad[0].position / STRIDE as f32, quad[2].position / STRIDE as f32);
        let (from, to) = (one.min(other).round(), one.max(other).round());
        for y in from.y as usize..(to.y as usize).min(ROWS) {
            for x in from.x as usize..(to.x as usize).min(COLUMNS) {
                picture[y * COLUMNS + x] += alpha * (luminance - picture[y * COLUMNS + x]);
            }
        }
    }
    picture
}

/// Films one second at 60 FPS.
fn worst_share(player: &mut Player, canvas: &mut Canvas) -> f32 {
    let mut next_picture = || {
        player.frame(Duration::from_nanos(16_666_667), &[]).draw(canvas, vec2(800.0, 600.0));
        luminances(canvas)
    };
    // For each point: its last extreme, which way it went, and how often it has turned.
    let mut points: Vec<_> = next_picture().into_iter().map(|luminance| (luminance, 0.0, 0)).collect();
    for _ in 0..60 {
        for ((extreme, way, turns), luminance) in points.iter_mut().zip(next_picture()) {
            let change = luminance - *extreme;
            if change * *way > 0.0 {
                *extreme = luminance;
            } else if change.abs() >= 0.1 {
                (*extreme, *way, *turns) = (luminance, change.signum(), *turns + 1);
            }
        }
    }
    let (width, height) = (341 / STRIDE, 256 / STRIDE);
    let flashing = |left: usize, top: usize| {
        let rows = points.chunks(COLUMNS).skip(top).take(height);
        rows.flat_map(|row| &row[left..left + width]).filter(|point| point.2 > 6).count()
    };
    let corners =
        (0..=COLUMNS - width).step_by(5).flat_map(|x| (0..=ROWS - height).step_by(5).map(move |y| (x, y)));
    corners.map(|(x, y)| flashing(x, y)).max().unwrap() as f32 / (width * height) as f32
}

#[test]
fn no_screen_flashes_past_the_limit() {
    let mut screens =
        Vec::from_iter(SCENES.iter().map(|scene| format!("--scene {} --mode fixed", scene.name)));
    for fps in ["real", "15", "50", "144", "1000", "uneven", "noisy --raw"] {
        for view in ["--panel overview", "--panel code", "--panel frames", "--autopilot", "--scene modes"] {
            screens.extend(["", "--hz 10"].map(|rate| format!("{view} --fps {fps} {rate}")));
        }
    }
    screens.extend(["--demo --fps 1000", "--demo --fps uneven"].map(String::from));
    let mut canvas = canvas();
    for flags in screens {
        let folder = folder();
        let share = worst_share(Player::new(folder.path(), &flags).settle().wait(1), &mut canvas);
        assert!(share <= 0.25, "{flags}: {share}");
    }
}
