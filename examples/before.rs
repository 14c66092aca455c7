//! A game as people first write one. Run it with `cargo run --example before`, and hold S.
//!
//! `after.rs` is the same game, cured. "Your own game" in `docs/lesson.md` goes from one to the other.

use std::time::Duration;

use macroquad::prelude::*;

struct Game {
    ship: Vec2,
    speed: f32,
    shots: Vec<Vec2>,
    blocks: Vec<Vec2>,
    last_shot_s: f64,
    score: u32,
    is_over: bool,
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
    }
}

#[macroquad::main("Before")]
async fn main() {
    let mut game = new_game();
    loop {
        // The world is 800 by 600, and keeps its shape in any window.
        let window = vec2(screen_width(), screen_height());
        let zoom = 2.0 * (window.x / 800.0).min(window.y / 600.0) / window;
        let camera = Camera2D { target: vec2(400.0, 300.0), zoom, ..Default::default() };
        set_camera(&camera);
        clear_background(color_u8!(16, 20, 32, 255));

        if game.is_over {
            if is_key_pressed(KeyCode::Enter) {
                game = new_game();
            }
            draw_text("Game over. Enter plays again.", 200.0, 300.0, 32.0, WHITE);
        } else {
            if is_key_pressed(KeyCode::Space) || !(20.0..780.0).contains(&(game.ship.x + game.speed)) {
                game.speed = -game.speed;
            }
            game.ship.x += game.speed;
            draw_poly(game.ship.x, game.ship.y, 3, 20.0, -90.0, GREEN);

            if get_time() - game.last_shot_s > 0.49 {
                game.shots.push(game.ship);
                game.last_shot_s = get_time();
            }
            for shot in &mut game.shots {
                shot.y -= 8.0;
                draw_circle(shot.x, shot.y, 5.0, GOLD);
            }
            for block in &mut game.blocks {
                block.y += 0.2;
                draw_rectangle(block.x - 25.0, block.y - 15.0, 50.0, 30.0, SKYBLUE);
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
