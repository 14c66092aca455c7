//! Sizing the window, which miniquad leaves to us and does differently on each system.

use macroquad::math::Vec2;
use macroquad::miniquad::window;

use crate::platform::{SYSTEM, System};

/// The share of the screen that leaves room for a title bar and a task bar.
const USABLE: f32 = 0.9;

/// X11 and Windows take a window's size in pixels, so on a dense display it opens tiny. macOS takes points.
pub fn size_window(points: Vec2) {
    if SYSTEM == System::Windows {
        // It forces the input method open, which swallows letters.
        window::set_ime_enabled(false);
    }
    if SYSTEM == System::MacOs || window::dpi_scale() <= 1.0 {
        return;
    }
    let (wanted_px, screen_px) = (points * window::dpi_scale(), screen_px());
    let size_px = wanted_px
        * screen_px.map_or(1.0, |screen_px| (screen_px * USABLE / wanted_px).min_element().min(1.0));
    window::set_window_size(size_px.x.round() as u32, size_px.y.round() as u32);
    // X11's window manager keeps it on the screen. Windows would let it grow over the edge.
    if let Some(spare_px) =
        screen_px.filter(|_| SYSTEM == System::Windows).map(|screen_px| screen_px - size_px)
    {
        window::set_window_position((spare_px.x / 2.0) as u32, (spare_px.y / 4.0) as u32);
    }
}

/// Where the window is and how large, in pixels. Only Windows needs to be asked for the first.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Placement {
    corner: (u32, u32),
    size: (f32, f32),
}

impl Placement {
    pub fn now() -> Self {
        #[cfg(windows)]
        let corner = window::get_window_position();
        #[cfg(not(windows))]
        let corner = (0, 0);
        Self { corner, size: window::screen_size() }
    }

    /// After full screen, Windows keeps the full size.
    pub fn restore(self) {
        if SYSTEM == System::Windows {
            window::set_window_size(self.size.0 as u32, self.size.1 as u32);
            window::set_window_position(self.corner.0, self.corner.1);
        }
    }
}

#[cfg(target_os = "linux")]
fn screen_px() -> Option<Vec2> {
    use x11rb::connection::Connection;
    let (display, index) = x11rb::connect(None).ok()?;
    let screen = display.setup().roots.get(index)?;
    Some(Vec2::new(screen.width_in_pixels.into(), screen.height_in_pixels.into()))
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn screen_px() -> Option<Vec2> {
    #[link(name = "user32")]
    unsafe extern "system" {
        /// It takes and returns a plain number: 0 asks for the main screen's width, and 1 for its height.
        safe fn GetSystemMetrics(index: i32) -> i32;
    }
    Some(Vec2::new(GetSystemMetrics(0) as f32, GetSystemMetrics(1) as f32))
        .filter(|size| size.min_element() > 0.0)
}

#[cfg(not(any(target_os = "linux", windows)))]
fn screen_px() -> Option<Vec2> {
    None
}
