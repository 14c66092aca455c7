//! What nearly every file that draws needs, so that each can import it in one line.

pub use macroquad::color::{Color, WHITE};
pub use macroquad::math::{Rect, Vec2, vec2};

pub use super::area::Area;
pub use super::page::{Page, is_narrow};
pub use super::text::Language;
pub use super::theme::*;
pub use crate::paint::canvas::Canvas;
pub use crate::paint::lettering::{LEAST_SIZE, Style};
pub use crate::paint::sprites::Sprite;
