//! What needs a window, kept out of the update: the pointer, a button, a texture's size and particles.
//! Run it with `cargo run --example clicks`, and resize the window.

use std::time::Duration;

use culebrilla::{Frame, FrameClock, Mode, Presses, Stepper};
use macroquad::prelude::*;
use macroquad::ui::root_ui;
use macroquad_particles::{Emitter, EmitterConfig};

const TARGET: Vec2 = vec2(600.0, 300.0);

#[derive(Clone, Copy)]
enum Press {
    Click(Vec2),
    Restart,
}

/// What the update leaves for `main` to do. A game's sounds and saves would be here.
#[derive(Clone, Debug)]
enum Output {
    Hit { points: u32 },
    Miss,
    Restart,
}

#[derive(Debug)]
struct Game {
    /// Numbers, and not the texture, so that a test needs no window.
    hitbox: Rect,
    score: u32,
    /// The particles use up macroquad's random numbers, and more of them on a faster machine.
    dice: fastrand::Rng,
}

fn new_game(size: Vec2, seed: u64) -> Game {
    let hitbox = Rect::new(TARGET.x - size.x / 2.0, TARGET.y - size.y / 2.0, size.x, size.y);
    Game { hitbox, score: 0, dice: fastrand::Rng::with_seed(seed) }
}

fn update(game: &mut Game, presses: &[Press], outputs: &mut Vec<Output>) {
    for press in presses {
        match *press {
            Press::Click(place) if game.hitbox.contains(place) => {
                let points = game.dice.u32(1..100);
                game.score += points;
                outputs.push(Output::Hit { points });
            }
            Press::Click(_) => outputs.push(Output::Miss),
            Press::Restart => {
                *game = new_game(game.hitbox.size(), game.dice.u64(..));
                outputs.push(Output::Restart);
            }
        }
    }
}

#[derive(Clone)]
struct GameLoop {
    stepper: Stepper,
    presses: Presses<Press>,
    outputs: Vec<Output>,
}

impl GameLoop {
    fn new() -> Self {
        Self { stepper: Stepper::new(Mode::Fixed), presses: Presses::default(), outputs: Vec::new() }
    }

    fn run_frame(&mut self, game: &mut Game, frame: Frame) {
        self.stepper.advance(frame, |_| update(game, &self.presses.take(), &mut self.outputs));
    }
}

#[macroquad::main("Clicks")]
async fn main() {
    let texture = Texture2D::from_file_with_format(include_bytes!("../assets/bala.png"), None);
    let mut sparks =
        Emitter::new(EmitterConfig { size: 3.0, initial_direction_spread: 6.3, ..Default::default() });
    // Seed it from the clock, and every visit is another game.
    let mut game = new_game(texture.size(), 1);
    let mut game_loop = GameLoop::new();
    let mut clock = FrameClock::new();
    loop {
        // The world is 800 by 600, and keeps its shape in any window.
        let window = vec2(screen_width(), screen_height());
        let zoom = 2.0 * (window.x / 800.0).min(window.y / 600.0) / window;
        let camera = Camera2D { target: vec2(400.0, 300.0), zoom, ..Default::default() };
        set_camera(&camera);

        // This both draws and reads input, so it stays in the frame. What it means waits for a step.
        if root_ui().button(vec2(20.0, 100.0), "Restart") {
            game_loop.presses.push(Press::Restart);
        } else if is_mouse_button_pressed(MouseButton::Left) {
            // The pointer is in the window's pixels, and the game is in the camera's.
            let pointer = camera.screen_to_world(mouse_position().into());
            game_loop.presses.push(Press::Click(pointer));
        }
        game_loop.run_frame(&mut game, clock.tick(Duration::from_secs_f64(miniquad::date::now())));
        for output in game_loop.outputs.drain(..) {
            match output {
                Output::Hit { points } => info!("hit for {}", points),
                Output::Miss => info!("miss"),
                Output::Restart => info!("restart"),
            }
        }

        sparks.draw(TARGET);
        draw_texture(&texture, game.hitbox.x, game.hitbox.y, WHITE);
        draw_text(format!("Click the bullet. Score: {}", game.score), 20.0, 40.0, 32.0, WHITE);
        next_frame().await;
    }
}

#[test]
fn every_machine_plays_the_same_game() {
    let mut game_loop = GameLoop::new();
    let game = culebrilla::assert_same_on_every_machine(
        || new_game(vec2(64.0, 64.0), 1),
        move |game, frame, tester| {
            if tester.presses("click", 0.5) {
                game_loop.presses.push(Press::Click(vec2(tester.number("x", 500.0..700.0), TARGET.y)));
            }
            if tester.begins_beat() && tester.beat() == 40 {
                game_loop.presses.push(Press::Restart);
            }
            game_loop.run_frame(game, frame);
        },
    );
    assert!(game.score > 0);
}
