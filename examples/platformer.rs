//! A small platformer on the library. Run it with `cargo run --example platformer`.
//!
//! The lines that handle time are marked `TIME`. The rest is any platformer.

use std::time::Duration;

use culebrilla::{Blended, FrameCap, FrameClock, Mode, Presses, Stepper};
use macroquad::prelude::*;

const RUN_PX_PER_S: f32 = 260.0;
const JUMP_PX_PER_S: f32 = 620.0;
const GRAVITY_PX_PER_S2: f32 = 1600.0;
const START: Vec2 = vec2(90.0, 440.0);
const PLATFORMS: [Rect; 4] = [
    Rect::new(20.0, 440.0, 220.0, 20.0),
    Rect::new(330.0, 390.0, 130.0, 20.0),
    Rect::new(550.0, 320.0, 220.0, 20.0),
    Rect::new(290.0, 240.0, 150.0, 20.0),
];

struct Jump;

struct Player {
    /// Of the feet. It is drawn between its last two steps.
    position: Blended<Vec2>,
    fall_px_per_s: f32,
    is_standing: bool,
}

impl Player {
    /// One step. `run` is -1, 0 or 1.
    fn update(&mut self, dt: f32, run: f32, wants_to_jump: bool) {
        if wants_to_jump && self.is_standing {
            self.fall_px_per_s = -JUMP_PX_PER_S;
        }
        self.fall_px_per_s += GRAVITY_PX_PER_S2 * dt;
        let from = self.position.current;
        let mut to = from + vec2(run * RUN_PX_PER_S, self.fall_px_per_s) * dt;
        // This tests the step's whole path, so that no fall is fast enough to pass through.
        let is_over = |top: &Rect| (top.x - 12.0..top.right() + 12.0).contains(&to.x);
        let landing = PLATFORMS.iter().find(|top| is_over(top) && from.y <= top.y && to.y >= top.y);
        self.is_standing = landing.is_some();
        if let Some(top) = landing {
            to.y = top.y;
            self.fall_px_per_s = 0.0;
        }
        self.position.step_to(to); // TIME
        if to.y > 700.0 {
            self.position.jump_to(START); // TIME: a respawn, with no streak.
        }
    }
}

/// `std::time::Instant` would panic in a browser.
fn now() -> Duration {
    Duration::from_secs_f64(miniquad::date::now()) // TIME
}

#[macroquad::main("Platformer")]
async fn main() {
    let mut player = Player { position: Blended::new(START), fall_px_per_s: 0.0, is_standing: true };
    let mut clock = FrameClock::new(); // TIME
    let mut stepper = Stepper::new(Mode::Interpolated); // TIME
    let mut presses = Presses::default(); // TIME
    let mut cap = FrameCap::default(); // TIME
    let mut is_paused = false;
    let mut is_slow = false;
    let mut max_fps = 144;
    let mut jumps_pressed = 0;
    let mut jumps_seen = 0;
    // A browser paces its own frames, and cannot sleep.
    let can_sleep = cfg!(not(target_arch = "wasm32"));

    loop {
        is_paused ^= is_key_pressed(KeyCode::P);
        is_slow ^= is_key_pressed(KeyCode::O);
        if is_key_pressed(KeyCode::F) {
            max_fps = if max_fps == 144 { 30 } else { 144 };
        }
        if is_key_pressed(KeyCode::Space) && !is_paused {
            presses.push(Jump); // TIME: it waits for a step, and only one step sees it.
            jumps_pressed += 1;
        }
        let run = f32::from(is_key_down(KeyCode::Right)) - f32::from(is_key_down(KeyCode::Left));

        let speed = if is_slow { 0.25 } else { 1.0 };
        clock.set_speed(if is_paused { 0.0 } else { speed }); // TIME
        // TIME: this runs no step, one or several, each of 1/60 s.
        stepper.advance(clock.tick(now()), |dt| {
            let jumps = presses.take(); // TIME
            player.update(dt.as_secs_f32(), run, !jumps.is_empty());
            for Jump in jumps {
                jumps_seen += 1;
                info!("jump {} of {}", jumps_seen, jumps_pressed);
            }
        });

        // The world is 800 by 600, and keeps its shape in any window.
        let window = vec2(screen_width(), screen_height());
        let zoom = 2.0 * (window.x / 800.0).min(window.y / 600.0) / window;
        set_camera(&Camera2D { target: vec2(400.0, 300.0), zoom, ..Default::default() });
        let feet = player.position.at(stepper.blend() as f32); // TIME
        draw_rectangle(feet.x - 12.0, feet.y - 32.0, 24.0, 32.0, GOLD);
        for platform in PLATFORMS {
            draw_rectangle(platform.x, platform.y, platform.w, platform.h, DARKGREEN);
        }
        let pace = if is_paused { "paused".into() } else { format!("speed x{speed}") };
        let counts = format!("Jumps: {jumps_pressed} pressed, {jumps_seen} seen by a step");
        draw_text(format!("Arrows run, Space jumps, P pauses, O slows: {pace}"), 20.0, 40.0, 32.0, WHITE);
        draw_text(counts, 20.0, 75.0, 32.0, LIGHTGRAY);

        if can_sleep {
            draw_text(format!("F: at most {max_fps} frames a second"), 20.0, 110.0, 32.0, LIGHTGRAY);
            std::thread::sleep(cap.wait(now(), max_fps)); // TIME
        }
        next_frame().await;
    }
}
