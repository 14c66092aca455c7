//! Draws the app. Views only read: nothing here changes the game.

mod effects;
mod field;
mod hud;
mod listing;
mod paint;
mod play;
mod race;
mod snake;
mod theatre;
mod theme;
mod widgets;
mod workbench;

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
        Some(Lab::Loop(lab)) => workbench::draw(canvas, text, lab),
        Some(Lab::Replay(lab)) => theatre::draw(canvas, text, lab),
    }
    hud::draw(canvas, app);
}
