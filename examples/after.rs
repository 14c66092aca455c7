//! The game of `before.rs`, the same on every machine. Run it with `cargo run --example after`, and hold S.
//!
//! The numbered comments are the steps of "Your own game" in `docs/lesson.md`.

use std::time::Duration;

use culebrilla::{Frame, FrameClock, Mode, Presses, Stepper};
use macroquad::prelude::*;

#[derive(Debug, PartialEq)]
struct Game {
    ship: Vec2,
    speed: f32,
    shots: Vec<Vec2>,
    blocks: Vec<Vec2>,
    last_shot_s: f64,
    time_s: f64,
    steps: u32,
    is_over: bool,
}

fn new_game() -> Game {
    Game {
        ship: vec2(400.0, 560.0),
        speed: 5.0,
        shots: Vec::new(),
        blocks: (0..24).map(|n| vec2(120.0 + (n % 8) as f32 * 80.0, 90.0 + (n / 8) as f32 * 50.0)).collect(),
        last_shot_s: 0.0,
        time_s: 0.0,
        steps: 0,
        is_over: false,
    }
}

// 1. The update draws nothing, and reads no key and no clock. Its constants are as they were.
fn update(game: &mut Game, presses: &[KeyCode]) {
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
        hit.map(|index| game.blocks.remove(index)).is_none() && shot.y > 0.0
    });
    game.is_over = game.blocks.iter().all(|block| block.y > 540.0);
}

fn draw(game: &Game) {
    draw_poly(game.ship.x, game.ship.y, 3, 20.0, -90.0, GREEN);
    for shot in &game.shots {
        draw_circle(shot.x, shot.y, 5.0, GOLD);
    }
    for block in &game.blocks {
        draw_rectangle(block.x - 25.0, block.y - 15.0, 50.0, 30.0, SKYBLUE);
    }
}

// 2. A frame runs no step, one or several, each of 1/60 s. Only the check needs a last step.
fn run_frame(
    game: &mut Game,
    stepper: &mut Stepper,
    presses: &mut Presses<KeyCode>,
    frame: Frame,
    last: u32,
) {
    stepper.advance(frame, |dt| {
        if !game.is_over && game.steps < last {
            game.steps += 1;
            game.time_s += dt.as_secs_f64(); // 3. Timers read this clock.
            update(game, &presses.take());
        }
    });
}

#[macroquad::main("After")]
async fn main() {
    let mut game = new_game();
    let mut clock = FrameClock::new();
    let mut stepper = Stepper::new(Mode::Fixed);
    let mut presses = Presses::default();
    // The world is 800 by 600, however large the window is and however dense the display.
    set_camera(&Camera2D::from_display_rect(Rect::new(0.0, 600.0, 800.0, -600.0)));
    loop {
        if is_key_pressed(KeyCode::Space) {
            presses.push(KeyCode::Space); // 4. It waits here for the next step.
        }
        let frame = clock.tick(Duration::from_secs_f64(miniquad::date::now()));
        run_frame(&mut game, &mut stepper, &mut presses, frame, u32::MAX);
        if game.is_over {
            break;
        }
        draw(&game);

        draw_text("Space turns the ship. Hold S for a slow machine.", 20.0, 40.0, 32.0, WHITE);
        if is_key_down(KeyCode::S) {
            std::thread::sleep(Duration::from_millis(50));
        }
        next_frame().await;
    }
    println!("Blocks left: {}", game.blocks.len());
}

// 5. The check. Every machine here ends a frame on each whole second, so all can press on the same step.
#[test]
fn the_same_presses_leave_the_same_game_at_any_frame_rate() {
    let after_step_600 = |frames_us: &[u64]| {
        let (mut game, mut stepper, mut presses) =
            (new_game(), Stepper::new(Mode::Fixed), Presses::default());
        for _second in 0..11 {
            presses.push(KeyCode::Space);
            for &length_us in frames_us {
                let frame = Frame::exact(Duration::from_micros(length_us));
                run_frame(&mut game, &mut stepper, &mut presses, frame, 600);
            }
        }
        game
    };
    let at_20_fps = after_step_600(&[50_000; 20]);
    assert!(at_20_fps.steps == 600 && at_20_fps.blocks.len() < 24, "the game must really be played");
    assert_eq!(at_20_fps, after_step_600(&[6945; 144]));
    assert_eq!(at_20_fps, after_step_600(&[70_000, 5000, 25_000].repeat(10)));
}
