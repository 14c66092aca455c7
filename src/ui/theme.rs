//! Colours and text styles. No colour carries a meaning alone: a word or a shape goes with it.

use culebrilla::Mode;
use macroquad::color::Color;

use crate::paint::lettering::Style;

/// What macroquad clears the window to.
pub const BACKGROUND: Color = Color::from_hex(0x000000);
pub const PANEL: Color = Color::from_hex(0x1d222b);
pub const VEIL: Color = Color::from_hex(0x12151b).with_alpha(0.9);
pub const KEY: Color = Color::from_hex(0x262c37);
pub const TRACK: Color = Color::from_hex(0x30353f);
pub const FLOOR: Color = Color::from_hex(0x474b53);
pub const FLOOR_SQUARE: Color = Color::from_hex(0x4d515a);
pub const BAR: Color = Color::from_hex(0x6c7585);
pub const INK: Color = Color::from_hex(0xf4f6fa);
pub const SOFT: Color = Color::from_hex(0xb9c1cf);
pub const GREEN: Color = Color::from_hex(0x8fe562);
pub const SKIN: Color = Color::from_hex(0x58b83e);
pub const GOLD: Color = Color::from_hex(0xffd24a);
pub const RED: Color = Color::from_hex(0xff7f70);
pub const BLUE: Color = Color::from_hex(0x7cc8ff);
pub const BRONZE: Color = Color::from_hex(0xe0a070);
pub const EARTH: Color = Color::from_hex(0x8a5528);
pub const PURPLE: Color = Color::from_hex(0xd19bff);

pub fn mode_color(mode: Mode) -> Color {
    match mode {
        Mode::Naive => RED,
        Mode::Variable => GOLD,
        Mode::Fixed => BLUE,
        Mode::Interpolated => GREEN,
    }
}

pub const SMALL: Style = Style::new(14.0, SOFT);
pub const CODE: Style = Style::new(18.0, INK).mono();
pub const BODY: Style = Style::new(17.0, INK);
pub const HEADING: Style = Style::new(22.0, INK);
pub const TITLE: Style = Style::new(30.0, INK);
