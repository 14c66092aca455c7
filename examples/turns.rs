//! Presses in the order that they were made, as a snake's turns need. Run it with `cargo run --example turns`.

use std::time::Duration;

use culebrilla::{FrameClock, Mode, Presses, Stepper};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::prelude::*;

struct Keys(Presses<KeyCode>);

impl miniquad::EventHandler for Keys {
    fn update(&mut self) {}
    fn draw(&mut self) {}
    fn key_down_event(&mut self, key: KeyCode, _: miniquad::KeyMods, is_repeat: bool) {
        if !is_repeat {
            self.0.push(key);
        }
    }
}

#[macroquad::main("Turns")]
async fn main() {
    let mut clock = FrameClock::new();
    let mut stepper = Stepper::new(Mode::Fixed);
    let mut keys = Keys(Presses::default());
    let subscriber = register_input_subscriber();
    loop {
        repeat_all_miniquad_input(&mut keys, subscriber);
        let mut turns = Vec::new();
        let frame = clock.tick(Duration::from_secs_f64(miniquad::date::now()));
        stepper.advance(frame, |_| turns.extend(keys.0.take()));
        for turn in turns {
            info!("{:?}", turn);
        }
        draw_text("Press arrows quickly, and read the terminal.", 20.0, 40.0, 32.0, WHITE);
        std::thread::sleep(Duration::from_millis(200)); // So that several fall in one frame.
        next_frame().await;
    }
}
