//! What a screen is given to draw with.

use super::settings::Settings;
use super::text::Language;
use crate::paint::canvas::Canvas;

pub struct Page<'a> {
    pub canvas: &'a mut Canvas,
    pub say: Language,
    pub settings: &'a Settings,
}
