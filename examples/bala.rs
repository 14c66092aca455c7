//! The whole idea of a time step, in one file. Run it with `cargo run --example bala`.
//!
//! To make it your own: `cargo new`, `cargo add macroquad`, then copy this file to `src/main.rs` and
//! `assets/bala.png` to the same place in your project.

use macroquad::prelude::*;

const SPEED_PX_PER_S: f64 = 240.0;
const STEP_S: f64 = 1.0 / 60.0;

/// All of the game's logic: the bullet moves for `dt` seconds, and leaves a mark where it lands.
fn update(x: &mut f64, marks: &mut Vec<f64>, dt: f64) {
    *x += SPEED_PX_PER_S * dt;
    if *x >= 800.0 {
        *x -= 800.0;
        marks.clear();
    }
    marks.push(*x);
}

#[macroquad::main("Bala")]
async fn main() {
    let Ok(bala) = load_texture("assets/bala.png").await else {
        return eprintln!("Cannot read assets/bala.png. Run this from the folder that holds assets/.");
    };
    let mut x = 0.0;
    let mut marks = Vec::new();
    let mut is_fixed = true;
    let mut is_slow = false;
    // Time that the bullet has not flown yet. From half a step, rounding never adds or drops one.
    let mut accumulator_s = STEP_S / 2.0;
    // Each pass of this loop is a frame.
    loop {
        // 1. Input.
        if is_key_pressed(KeyCode::T) {
            is_fixed = !is_fixed;
        }
        if is_key_pressed(KeyCode::S) {
            is_slow = !is_slow;
        }

        // 2. Time: how long did the last frame take? After a freeze, do not try to catch it all up.
        let frame_s = f64::from(get_frame_time()).clamp(0.0, 0.25);

        // 3. Update. Each call is a step.
        if is_fixed {
            // As many equal steps as fit. What is left over waits for the next frame.
            accumulator_s += frame_s;
            while accumulator_s >= STEP_S {
                update(&mut x, &mut marks, STEP_S);
                accumulator_s -= STEP_S;
            }
        } else {
            // One step, as long as the frame was.
            update(&mut x, &mut marks, frame_s);
        }

        // 4. Draw. The world is 800 by 600, and keeps its shape in any window.
        let window = vec2(screen_width(), screen_height());
        let zoom = 2.0 * (window.x / 800.0).min(window.y / 600.0) / window;
        set_camera(&Camera2D { target: vec2(400.0, 300.0), zoom, ..Default::default() });
        for &mark in &marks {
            draw_rectangle(mark as f32, 285.0, 2.0, 30.0, SKYBLUE);
        }
        let size = DrawTextureParams { dest_size: Some(vec2(64.0, 64.0)), ..Default::default() };
        draw_texture_ex(&bala, x as f32 - 42.0, 268.0, WHITE, size);
        let step = if is_fixed { "fixed, 60 a second" } else { "variable, one a frame" };
        let machine = if is_slow { "slow" } else { "fast" };
        draw_text(format!("[T] Step: {step}"), 20.0, 50.0, 32.0, WHITE);
        draw_text(format!("[S] Machine: {machine}"), 20.0, 90.0, 32.0, WHITE);
        draw_text("Each mark is a step. Press S, then T: the speed holds,", 20.0, 400.0, 32.0, LIGHTGRAY);
        draw_text("but only fixed steps land alike on every machine.", 20.0, 435.0, 32.0, LIGHTGRAY);

        if is_slow {
            std::thread::sleep(std::time::Duration::from_millis(100)); // A machine of 10 FPS.
        }
        next_frame().await;
    }
}
