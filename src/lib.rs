//! A game loop that handles time exactly, with no dependency.
//!
//! This one is for macroquad, and is right on a desktop and in a browser. To move a game that exists on
//! to it, follow "Your own game" in `docs/lesson.md`, or compare `examples/before.rs` with
//! `examples/after.rs`. `examples/platformer.rs` is a whole game that uses all of it.
//!
//! ```no_run
//! use std::time::Duration;
//! use culebrilla::{Blended, FrameClock, Mode, Presses, Stepper};
//! use macroquad::prelude::*;
//!
//! #[macroquad::main("Hop")]
//! async fn main() {
//!     let mut clock = FrameClock::new();
//!     let mut stepper = Stepper::new(Mode::Interpolated);
//!     let mut presses = Presses::default();
//!     let mut position = Blended::new(vec2(0.0, 300.0));
//!     loop {
//!         if is_key_pressed(KeyCode::Space) {
//!             presses.push(vec2(0.0, -20.0)); // It waits here for the next step.
//!         }
//!         clock.set_speed(if is_key_down(KeyCode::P) { 0.0 } else { 1.0 });
//!         // Not `Instant::now()`, which panics in a browser.
//!         let frame = clock.tick(Duration::from_secs_f64(miniquad::date::now()));
//!         stepper.advance(frame, |dt| {
//!             let hop: Vec2 = presses.take().iter().sum();
//!             position.step_to(position.current + vec2(60.0, 0.0) * dt.as_secs_f32() + hop);
//!             if position.current.x > 800.0 {
//!                 position.jump_to(vec2(0.0, 300.0)); // A respawn, with no streak.
//!             }
//!         });
//!         // The world is 800 by 600, and keeps its shape in any window.
//!         let window = vec2(screen_width(), screen_height());
//!         let zoom = 2.0 * (window.x / 800.0).min(window.y / 600.0) / window;
//!         set_camera(&Camera2D { target: vec2(400.0, 300.0), zoom, ..Default::default() });
//!         let drawn = position.at(stepper.blend() as f32);
//!         draw_circle(drawn.x, drawn.y, 10.0, GOLD);
//!         next_frame().await;
//!     }
//! }
//! ```
//!
//! [`FrameClock`] turns one timestamp a frame into a [`Frame`]: the time to simulate, without the
//! timestamps' noise and without stalls. [`Stepper`] spends that time in calls to your update, by one
//! of the four loops in [`Mode`]. Those four are final: no release will add a fifth.
//! [`assert_same_on_every_machine`] is the test that your game is cured.
//!
//! # The traps
//!
//! | What you see | Why | The cure |
//! |---|---|---|
//! | Presses are lost at 144 FPS, and doubled at 30 | A frame can run no step, or several | [`Presses`] |
//! | It looks right, but fires on other steps on another machine | A timer reads the frame's clock, such as `get_time()` | Count steps, or add up `dt` |
//! | Things flicker, or vanish at 144 FPS | They are drawn inside the update, and a frame can run no step | Split update from draw, first of all |
//! | `break` does not compile, and after `return` more steps run | The update is a closure, called once a step | A flag that each step checks |
//! | Every constant seems to need rewriting in px/s | It does not: a fixed step is always as long | Keep `x += 5.0`, and [`Stepper::set_rate`] to the rate that it was tuned on |
//! | A test panics about `THREAD_ID` | The state holds a sound or a texture, or the update plays one, draws, or asks for a key or a clock | Keep assets out of the state. The update lists its sounds, and the frame plays them |
//! | A test overwrites your best score | The update writes the file | It lists its saves too |
//! | Each machine gets other random numbers | `draw` takes some, for a shake or for particles | Keep a generator in the state, for the logic alone |
//! | Clicks land beside what was clicked | The step reads the pointer, which has moved on | Queue each click with its place |
//! | Clicks miss once the window is resized | The pointer is in the window's pixels, and the game is in a camera's | `camera.screen_to_world` |
//! | The mouse turns faster on a slow machine | Every step is handed the frame's movement | Queue it, and let the next step take the sum |
//! | A pause never ends | Its key waits for a step, and a pause runs none | Read that key in the frame |
//! | Restart works only now and then | The last screen still asks `is_key_pressed` | Queue that key too |
//! | The player shakes under a smooth camera | The camera moves every frame, and the player every step | Move the camera in the step, and blend both or neither. Or draw and follow the interpolated player |
//! | A value is NaN from the start | At a variable step the first `dt` is 0, and `moved / dt` stays NaN | Guard the division |
//! | Motion judders | Frames fall between steps | [`Blended::at`] |
//! | It is drawn far behind, or shakes at rest | `current` changed, or rested, and `previous` was not set | [`Blended::begin_step`] in every step, even after the game is over |
//! | Things leap about when one is removed | The whole game is in one `Blended`, and its lists no longer pair up | Each thing keeps its own [`Blended`] |
//! | An angle spins the long way, or a quaternion shrinks | They were blended in a straight line | [`Blended::at_with`] |
//! | A respawn streaks across the screen | The jump is blended too | [`Blended::jump_to`] |
//! | The game leaps after a pause | The pause counts as a long frame | [`FrameClock::set_speed`] to 0 |
//! | No step ever runs | `set_speed(0.0)` and then `set_speed(1.0)` come before every tick, and a frame that was partly paused is paused | Set the speed once a frame |
//! | Frames grow until the game freezes | Slow steps owe more steps: the spiral of death | [`Stepper::set_budget`] |
//! | A whole core is busy | There is no vsync | [`FrameCap`] |
//! | It panics in a browser | `Instant` and `thread::sleep` do not exist there | Your engine's clock, and no cap |
//!
//! Nothing here reads a clock or sleeps, so it all runs the same in a test and in a browser. In a frame
//! only [`Presses`] allocates, apart from any value that you give to [`Blended`]. Depend on the package with
//! `default-features = false` to leave the game out.

#![forbid(unsafe_code)]
#![deny(missing_docs)]

mod timing {
    mod accumulator;
    pub mod blended;
    pub mod cap;
    pub mod check;
    pub mod clock;
    pub mod loops;
    pub mod presses;
    mod smoother;
}

pub use timing::blended::Blended;
pub use timing::cap::FrameCap;
pub use timing::check::playtester::Playtester;
pub use timing::check::{assert_same_on_every_machine, assert_same_on_every_machine_for};
pub use timing::clock::{Frame, FrameClock};
pub use timing::loops::{Mode, Stepper};
pub use timing::presses::Presses;
