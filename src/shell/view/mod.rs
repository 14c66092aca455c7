//! Draws the app. Views only read: nothing here changes the game.

mod effects;
mod field;
mod hud;
mod paint;
mod play;
mod theme;
mod widgets;

pub use paint::canvas::{Canvas, HEIGHT, WIDTH};
pub use paint::screen::Screen;
pub use paint::sprites::Sprites;

use super::app::App;

pub fn draw(canvas: &mut Canvas, app: &App) {
    if app.shows_help {
        hud::help(canvas, app.text());
    } else {
        play::draw(canvas, app);
    }
    hud::draw(canvas, app);
}
