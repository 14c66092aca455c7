//! Culebrilla: a snake game about time steps. This file is its game loop.
//!
//! Each pass of the loop is a *frame*. Each update of the world is a *step*. To follow a frame down to
//! the bullet, read `Driver::run` in `driver/mod.rs`, the four loops in `timing/loops.rs` (our library,
//! imported as `culebrilla`), `Run::step` in `screens/play/run.rs`, and `World::step` in `world/mod.rs`.
//!
//! For the idea alone, read `examples/bala.rs` first. `docs/architecture.md` maps the rest.

mod app;
mod cli;
mod driver;
mod limits;
mod paint;
mod platform;
mod replay;
mod saves;
mod screens;
mod tuning;
mod ui;
mod world;

use std::time::Duration;

use app::{App, Window};
use culebrilla::FrameClock;
use driver::Time;
use platform::Event;

fn main() -> std::process::ExitCode {
    app::start(game_loop)
}

async fn game_loop(mut app: App, mut window: Window) {
    let mut clock = driver::real_clock();
    while !app.wants_to_quit {
        input_time_and_update(&mut app, &mut clock, &window.events(), window.now());

        // 4. Draw, once, however many steps ran. Then wait for the display.
        app.draw(window.blank_canvas());
        window.show(&mut app).await;
    }
}

/// The part of a frame that needs no window, so that the tests run these very lines.
fn input_time_and_update(app: &mut App, clock: &mut FrameClock, events: &[Event], now: Duration) {
    // 1. Input. A turn or a shot does nothing yet: it waits for the next step.
    app.read_input(events);

    // 2. Time: how much has passed since the last frame? In a pause the speed is 0, so none.
    clock.set_speed(app.speed());
    clock.set_smoothing(app.screen().settings().timing.smooth);
    let frame = clock.tick(now);

    // 3. Update: spend that time in steps. The game is one simulation; a race has one for each lane.
    for (driver, simulation) in app.screen_mut().simulations() {
        driver.run(Time::Real(frame), simulation);
    }
    app.after_steps(frame);
}
