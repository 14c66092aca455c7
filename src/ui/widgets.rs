//! Small pieces that several views share.

use culebrilla::Mode;
use macroquad::math::{Rect, Vec2, vec2};

use super::controls::{Command, key_cap};
use super::settings::Change;
use super::theme::*;
use crate::paint::canvas::{Canvas, WIDTH};
use crate::paint::lettering::Style;
use crate::ui::text::Language;

const TAB_GAP: f32 = 14.0;

/// Text on a dark plate, readable over anything, and kept on screen.
pub fn pill(canvas: &mut Canvas, text: &str, centre: Vec2, style: Style) {
    let size = vec2(canvas.text_width(text, style) + 18.0, style.size + 7.0);
    let left = (centre.x - size.x / 2.0).min(WIDTH - size.x).max(0.0);
    canvas.panel(Rect::new(left, centre.y - size.y / 2.0, size.x, size.y), 8.0, VEIL);
    canvas.text(text, vec2(left + size.x / 2.0, centre.y), style.centred());
}

/// A mode's key and name, in its colour. Returns the width.
pub fn mode_label(canvas: &mut Canvas, say: Language, mode: Mode, at: Vec2) -> f32 {
    let (digit, color) = (key_cap(Command::Change(Change::Mode(mode)), say), mode_color(mode));
    canvas.panel(Rect::new(at.x, at.y - 10.0, 20.0, 20.0), 5.0, color);
    canvas.text(&digit, at + vec2(10.0, 0.0), BODY.colored(BACKGROUND).centred());
    let name = say.mode_name(mode);
    27.0 + canvas.text(name, at + vec2(27.0, 0.0), BODY.colored(color))
}

/// The keys of these commands, right-aligned on `at.x`, and what they do.
pub fn key_list(canvas: &mut Canvas, rows: &[(String, &str)], at: Vec2, row_height: f32) {
    for (index, (key, action)) in rows.iter().enumerate() {
        let y = at.y + index as f32 * row_height;
        let width = (canvas.text_width(key, BODY) + 14.0).max(28.0);
        canvas.panel(Rect::new(at.x - width, y - 12.0, width, 24.0), 6.0, FLOOR);
        canvas.text(key, vec2(at.x - width / 2.0, y), BODY.colored(GOLD).centred());
        canvas.text(action, vec2(at.x + 12.0, y), BODY);
    }
}

/// The key that cycles some choices, and the choices, from `at.x` on. The chosen one is boxed.
pub fn tabs(canvas: &mut Canvas, key: &str, names: &[&str], chosen: usize, at: Vec2) {
    let mut x = at.x + TAB_GAP + canvas.text(key, at, SMALL.colored(GOLD));
    for (index, name) in names.iter().enumerate() {
        let width = canvas.text_width(name, SMALL);
        if index == chosen {
            canvas.panel(Rect::new(x - 6.0, at.y - 11.0, width + 12.0, 22.0), 6.0, INK);
        }
        canvas.text(name, vec2(x, at.y), if index == chosen { SMALL.colored(BACKGROUND) } else { SMALL });
        x += width + TAB_GAP;
    }
}

pub fn tabs_width(canvas: &Canvas, key: &str, names: &[&str]) -> f32 {
    names
        .iter()
        .fold(canvas.text_width(key, SMALL), |sum, name| sum + TAB_GAP + canvas.text_width(name, SMALL))
}

pub const TRACK_PX: f64 = 800.0;
pub const TRACK_LEFT: f32 = 52.0;
pub const TRACK_WIDTH: f32 = 720.0;

pub fn track_x(px: f64) -> f32 {
    TRACK_LEFT + (px.min(TRACK_PX) / TRACK_PX) as f32 * TRACK_WIDTH
}
