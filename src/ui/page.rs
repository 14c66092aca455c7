//! What a screen is given to draw with.

use macroquad::math::Rect;

use super::hints::Hints;
use super::pointer::{Pointer, Target};
use super::text::Language;
use crate::paint::canvas::Canvas;

/// Below this many points across, things that would stand side by side are stacked.
const NARROW: f32 = 600.0;

pub struct Page<'a> {
    pub canvas: &'a mut Canvas,
    pub say: Language,
    pub hints: Hints,
    pub pointer: &'a Pointer,
    /// What can be clicked in this picture.
    pub targets: Vec<Target>,
    /// The screen's part of the header, and all the room under it.
    pub header: Rect,
    pub stage: Rect,
    /// The height of a row of buttons: more for a finger.
    pub row: f32,
    /// In a lesson's figure, the text around it chooses the scene, and the screen offers no tabs.
    pub is_figure: bool,
}

pub fn is_narrow(area: Rect) -> bool {
    area.w < NARROW
}
