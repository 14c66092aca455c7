//! Sizing the window and following the mouse, which miniquad leaves to us or does differently on each system.

use macroquad::math::Vec2;
use macroquad::miniquad::window;

use super::{SYSTEM, System};

/// The share of the screen that leaves room for a title bar and a task bar.
const USABLE: f32 = 0.9;

/// X11 and Windows take a window's size in pixels, so on a dense display it opens tiny. macOS takes points, and a page sizes its canvas.
pub fn size_window(points: Vec2) {
    if SYSTEM == System::Windows {
        // It forces the input method open, which swallows letters.
        window::set_ime_enabled(false);
    }
    if matches!(SYSTEM, System::MacOs | System::Browser) || window::dpi_scale() <= 1.0 {
        return;
    }
    let wanted_px = points * window::dpi_scale();
    let screen_px = screen_px();
    let size_px = wanted_px
        * screen_px.map_or(1.0, |screen_px| (screen_px * USABLE / wanted_px).min_element().min(1.0));
    window::set_window_size(size_px.x.round() as u32, size_px.y.round() as u32);
    // X11's window manager keeps it on the screen. Windows would let it grow over the edge.
    if let (System::Windows, Some(screen_px)) = (SYSTEM, screen_px) {
        let spare_px = screen_px - size_px;
        window::set_window_position((spare_px.x / 2.0) as u32, (spare_px.y / 4.0) as u32);
    }
}

/// Where the window is and how large, in pixels. Only Windows needs to be asked for the first.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Placement {
    pub(super) corner: (u32, u32),
    pub(super) size: (f32, f32),
}

impl Placement {
    pub fn now() -> Self {
        #[cfg(windows)]
        let corner = window::get_window_position();
        #[cfg(not(windows))]
        let corner = (0, 0);
        Self { corner, size: window::screen_size() }
    }
}

/// Windows never reports a button that comes up outside the window, so it is asked. It may have swapped the two.
pub fn is_mouse_known_to_be_up() -> bool {
    #[cfg(windows)]
    return [1, 2].into_iter().all(|button| GetAsyncKeyState(button) >= 0);
    #[cfg(not(windows))]
    false
}

#[cfg(windows)]
#[allow(unsafe_code)]
#[link(name = "user32")]
unsafe extern "system" {
    /// 0 asks for the main screen's width, and 1 for its height.
    safe fn GetSystemMetrics(index: i32) -> i32;
    /// Negative while the key is down. 1 and 2 are the mouse's left and right buttons.
    safe fn GetAsyncKeyState(key: i32) -> i16;
}

#[cfg(target_os = "linux")]
fn screen_px() -> Option<Vec2> {
    use x11rb::connection::Connection;
    let (display, index) = x11rb::connect(None).ok()?;
    let screen = display.setup().roots.get(index)?;
    Some(Vec2::new(screen.width_in_pixels.into(), screen.height_in_pixels.into()))
}

#[cfg(windows)]
fn screen_px() -> Option<Vec2> {
    Some(Vec2::new(GetSystemMetrics(0) as f32, GetSystemMetrics(1) as f32))
        .filter(|size| size.min_element() > 0.0)
}

#[cfg(not(any(target_os = "linux", windows)))]
fn screen_px() -> Option<Vec2> {
    None
}
