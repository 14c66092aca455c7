//! Three things that need a window, kept out of the update: the pointer, a button and a texture's size.
//! Run it with `cargo run --example clicks`, and resize the window.

use std::time::Duration;

use culebrilla::{Frame, FrameClock, Mode, Presses, Stepper};
use macroquad::prelude::*;
use macroquad::ui::root_ui;

const TARGET: Vec2 = vec2(600.0, 300.0);

#[derive(Clone, Copy)]
enum Press {
    Click(Vec2),
    Restart,
}

#[derive(Debug)]
struct Game {
    /// Numbers, and not the texture, so that a test needs no window.
    hitbox: Rect,
    hits: u32,
}

fn new_game(size: Vec2) -> Game {
    Game { hitbox: Rect::new(TARGET.x - size.x / 2.0, TARGET.y - size.y / 2.0, size.x, size.y), hits: 0 }
}

fn update(game: &mut Game, presses: &[Press]) {
    for press in presses {
        match *press {
            Press::Click(place) if game.hitbox.contains(place) => {
                game.hits += 1;
                info!("hit");
            }
            Press::Click(_) => info!("miss"),
            Press::Restart => {
                *game = new_game(game.hitbox.size());
                info!("restart");
            }
        }
    }
}

fn run_frame(game: &mut Game, stepper: &mut Stepper, presses: &mut Presses<Press>, frame: Frame) {
    stepper.advance(frame, |_| update(game, &presses.take()));
}

#[macroquad::main("Clicks")]
async fn main() {
    let texture = Texture2D::from_file_with_format(include_bytes!("../assets/bala.png"), None);
    let mut game = new_game(texture.size());
    let mut clock = FrameClock::new();
    let mut stepper = Stepper::new(Mode::Fixed);
    let mut presses = Presses::default();
    // The world is 800 by 600, however large the window is and however dense the display.
    let camera = Camera2D::from_display_rect(Rect::new(0.0, 600.0, 800.0, -600.0));
    set_camera(&camera);
    loop {
        // This both draws and reads input, so it stays in the frame. What it means waits for a step.
        if root_ui().button(vec2(20.0, 100.0), "Restart") {
            presses.push(Press::Restart);
        } else if is_mouse_button_pressed(MouseButton::Left) {
            // The pointer is in the window's pixels, and the game is in the camera's.
            let pointer = camera.screen_to_world(mouse_position().into());
            presses.push(Press::Click(pointer));
        }
        let frame = clock.tick(Duration::from_secs_f64(miniquad::date::now()));
        run_frame(&mut game, &mut stepper, &mut presses, frame);

        draw_texture(&texture, game.hitbox.x, game.hitbox.y, WHITE);
        draw_text(format!("Click the bullet. Hits: {}", game.hits), 20.0, 40.0, 32.0, WHITE);
        next_frame().await;
    }
}

#[test]
fn every_machine_plays_the_same_game() {
    let mut stepper = Stepper::new(Mode::Fixed);
    let mut presses = Presses::default();
    let game = culebrilla::assert_same_on_every_machine(
        || new_game(vec2(64.0, 64.0)),
        move |game, frame, tester| {
            if tester.presses("click", 0.5) {
                presses.push(Press::Click(vec2(tester.number("x", 500.0..700.0), TARGET.y)));
            }
            if tester.begins_beat() && tester.beat() == 40 {
                presses.push(Press::Restart);
            }
            run_frame(game, &mut stepper, &mut presses, frame);
        },
    );
    assert!(game.hits > 0);
}
