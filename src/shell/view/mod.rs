//! Draws the app. Views only read: nothing here changes the game.

mod effects;
mod field;
mod hud;
mod listing;
mod loop_lab;
mod paint;
mod play;
mod race;
mod replay_lab;
mod snake;
mod theme;
mod widgets;

pub use field::unit;
pub use paint::canvas::{Canvas, HEIGHT, WIDTH};
pub use paint::screen::Screen;
pub use paint::sprites::Sprites;

use super::app::App;
use crate::game::lab::Lab;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let text = app.text();
    match &app.lab {
        _ if app.shows_help => hud::help(canvas, text),
        None => play::draw(canvas, app),
        Some(Lab::Race(lab)) => race::draw(canvas, text, lab),
        Some(Lab::Loop(lab)) => loop_lab::draw(canvas, text, lab),
        Some(Lab::Replay(lab)) => replay_lab::draw(canvas, text, lab),
    }
    hud::draw(canvas, app);
}
