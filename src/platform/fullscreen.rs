//! Full screen through miniquad, which cannot be asked about it. Linux has `fullscreen_x11.rs` in this file's place.

use macroquad::miniquad::window;

use super::{Placement, SYSTEM, System};

pub struct Fullscreen {
    /// Where the window was before we filled the screen, if we have.
    before: Option<Placement>,
}

impl Fullscreen {
    pub fn new() -> Self {
        Self { before: None }
    }

    pub fn is_on(&self) -> bool {
        self.before.is_some()
    }

    pub fn set(&mut self, is_on: bool) {
        if is_on {
            self.before.get_or_insert_with(Placement::now);
        }
        window::set_fullscreen(is_on);
        // Windows keeps the full size.
        if !is_on
            && let Some(Placement { corner, size }) = self.before.take()
            && SYSTEM == System::Windows
        {
            window::set_window_size(size.0 as u32, size.1 as u32);
            window::set_window_position(corner.0, corner.1);
        }
    }
}
