//! The game of `before.rs`, the same on every machine. Run it with `cargo run --example after`, and hold S.
//!
//! The numbered comments are the steps of "Your own game" in `docs/lesson.md`.

use std::time::Duration;

use culebrilla::{Frame, FrameClock, Mode, Presses, Stepper};
use macroquad::prelude::*;

#[derive(Debug)]
struct Game {
    ship: Vec2,
    speed: f32,
    shots: Vec<Vec2>,
    blocks: Vec<Vec2>,
    last_shot_s: f64,
    score: u32,
    is_over: bool,
    time_s: f64,
}

fn new_game() -> Game {
    Game {
        ship: vec2(400.0, 560.0),
        speed: 5.0,
        shots: Vec::new(),
        blocks: (0..24).map(|n| vec2(120.0 + (n % 8) as f32 * 80.0, 120.0 + (n / 8) as f32 * 50.0)).collect(),
        last_shot_s: 0.0,
        score: 0,
        is_over: false,
        time_s: 0.0,
    }
}

// 1. The update touches nothing outside the state. Its constants are as they were.
fn update(game: &mut Game, presses: &[KeyCode]) {
    if game.is_over {
        if presses.contains(&KeyCode::Enter) {
            *game = new_game();
        }
        return;
    }
    if presses.contains(&KeyCode::Space) || !(20.0..780.0).contains(&(game.ship.x + game.speed)) {
        game.speed = -game.speed;
    }
    game.ship.x += game.speed;

    // Just under 30 steps. Exactly 0.5 would leave it to rounding.
    if game.time_s - game.last_shot_s > 0.49 {
        game.shots.push(game.ship);
        game.last_shot_s = game.time_s;
    }
    for shot in &mut game.shots {
        shot.y -= 8.0;
    }
    for block in &mut game.blocks {
        block.y += 0.2;
    }
    game.shots.retain(|shot| {
        let hit = game.blocks.iter().position(|block| block.distance(*shot) < 25.0);
        if let Some(index) = hit {
            game.blocks.remove(index);
            game.score += 1;
        }
        hit.is_none() && shot.y > 0.0
    });
    game.is_over = game.blocks.is_empty() || game.blocks.iter().any(|block| block.y > 540.0);
}

fn draw(game: &Game) {
    clear_background(color_u8!(16, 20, 32, 255));
    if game.is_over {
        draw_text("Game over. Enter plays again.", 200.0, 300.0, 32.0, WHITE);
        return;
    }
    draw_poly(game.ship.x, game.ship.y, 3, 20.0, -90.0, GREEN);
    for shot in &game.shots {
        draw_circle(shot.x, shot.y, 5.0, GOLD);
    }
    for block in &game.blocks {
        draw_rectangle(block.x - 25.0, block.y - 15.0, 50.0, 30.0, SKYBLUE);
    }
}

/// What the loop keeps from one frame to the next. It is no part of the game's state.
#[derive(Clone)]
struct GameLoop {
    stepper: Stepper,
    presses: Presses<KeyCode>,
}

impl GameLoop {
    fn new() -> Self {
        Self { stepper: Stepper::new(Mode::Fixed), presses: Presses::default() }
    }

    /// `main` and the check both call this, so the check runs the very lines that a player does.
    fn run_frame(&mut self, game: &mut Game, frame: Frame, is_pressed: impl Fn(KeyCode) -> bool) {
        for key in [KeyCode::Space, KeyCode::Enter] {
            if is_pressed(key) {
                self.presses.push(key); // 4. It waits here for the next step.
            }
        }
        // 2. A frame runs no step, one or several, each of 1/60 s.
        self.stepper.advance(frame, |dt| {
            game.time_s += dt.as_secs_f64(); // 3. Timers read this clock.
            update(game, &self.presses.take());
        });
    }
}

#[macroquad::main("After")]
async fn main() {
    let mut game = new_game();
    let mut game_loop = GameLoop::new();
    let mut clock = FrameClock::new();
    loop {
        let frame = clock.tick(Duration::from_secs_f64(miniquad::date::now()));
        game_loop.run_frame(&mut game, frame, is_key_pressed);
        // The world is 800 by 600, and keeps its shape in any window.
        let window = vec2(screen_width(), screen_height());
        let zoom = 2.0 * (window.x / 800.0).min(window.y / 600.0) / window;
        let camera = Camera2D { target: vec2(400.0, 300.0), zoom, ..Default::default() };
        set_camera(&camera);
        draw(&game);
        // A wide black border covers whatever waits outside the world.
        draw_rectangle_lines(-4000.0, -4000.0, 8800.0, 8600.0, 8000.0, BLACK);

        draw_text("Space turns the ship. Hold S for a slow machine.", 20.0, 40.0, 32.0, WHITE);
        draw_text(format!("Score: {}", game.score), 20.0, 75.0, 32.0, LIGHTGRAY);
        if is_key_down(KeyCode::S) {
            std::thread::sleep(Duration::from_millis(50));
        }
        next_frame().await;
    }
}

// 5. The check. It proves only what was played, so the test also counts that.
#[test]
fn every_machine_plays_the_same_game() {
    let mut game_loop = GameLoop::new();
    let best = &std::cell::Cell::new(0);
    let restarts = &std::cell::Cell::new(0);
    culebrilla::assert_same_on_every_machine(new_game, move |game, frame, tester| {
        let was_over = game.is_over;
        game_loop.run_frame(game, frame, |key| tester.presses(key, 0.1));
        best.set(best.get().max(game.score));
        restarts.set(restarts.get() + u32::from(was_over && !game.is_over));
    });
    assert!(best.get() > 0 && restarts.get() > 0, "it must score, end and start again");
}
