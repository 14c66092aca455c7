//! The window: where events and real time come from, and where the picture and the sounds go.

use std::time::Duration;

use culebrilla::FrameCap;
use macroquad::conf::Conf;
use macroquad::miniquad::{self, FilterMode};
use macroquad::window::next_frame;

use super::App;
use crate::paint::canvas::{Canvas, USUAL_SIZE};
use crate::paint::display::Display;
use crate::paint::sprites::Sprites;
use crate::platform::{self, Event, Events, Fullscreen, Placement, SYSTEM, Speaker, System};
use crate::ui::sound::{Effect, SAMPLES_PER_S};

/// Nothing moves in a pause, so frames are needed only to answer keys.
const PAUSED_FPS: u32 = 12;

/// For a demonstration that goes on behind another window. It may be minimised: miniquad cannot tell.
const UNFOCUSED_FPS: u32 = 15;

/// A window that moved this recently is probably still being dragged.
const DRAG_MEMORY: Duration = Duration::from_millis(500);

pub struct Window {
    events: Events,
    canvas: Canvas,
    display: Display,
    speaker: Speaker<Effect>,
    cap: FrameCap,
    max_fps: Option<u32>,
    fullscreen: Fullscreen,
    placement: Placement,
    moved_at: Duration,
}

impl Window {
    pub fn open(max_fps: Option<u32>, game_loop: impl AsyncFnOnce(Self) + 'static) {
        let sprites = Sprites::load(platform::read_asset, platform::warn);
        let miniquad_conf = miniquad::conf::Conf {
            window_title: "Culebrilla".into(),
            window_width: USUAL_SIZE.x as i32,
            window_height: USUAL_SIZE.y as i32,
            high_dpi: true,
            icon: sprites.icon(),
            platform: miniquad::conf::Platform {
                linux_wm_class: platform::WINDOW_CLASS,
                ..Default::default()
            },
            ..Default::default()
        };
        // Everything is drawn at the size that it was made, and filtering is slow in software.
        let conf = Conf { miniquad_conf, default_filter_mode: FilterMode::Nearest, ..Default::default() };
        platform::before_window();
        macroquad::Window::from_config(conf, async move {
            platform::window_opened();
            platform::size_window(USUAL_SIZE);
            let window = Self {
                events: Events::new(),
                canvas: Canvas::new(sprites),
                display: Display::new(),
                speaker: Speaker::new(SAMPLES_PER_S),
                cap: FrameCap::default(),
                max_fps,
                fullscreen: Fullscreen::new(),
                placement: Placement::now(),
                moved_at: Duration::ZERO,
            };
            game_loop(window).await;
        });
    }

    pub fn events(&mut self) -> Vec<Event> {
        let mut events = self.events.take();
        // The desktop can change full screen unannounced. So it is asked, whenever a command may depend on that.
        if events.iter().any(|event| matches!(event, Event::KeyDown { .. } | Event::MouseUp(_))) {
            events.insert(0, Event::Fullscreen(self.fullscreen.is_on()));
        }
        events
    }

    pub fn now(&self) -> Duration {
        platform::now()
    }

    pub fn blank_canvas(&mut self) -> &mut Canvas {
        let (density, zoom) = platform::density_and_zoom();
        self.canvas.begin(Display::size_px(), density, zoom);
        &mut self.canvas
    }

    /// Shows the picture, plays the sounds, and waits until the next frame may begin.
    pub async fn show(&mut self, app: &mut App) {
        self.display.show(&mut self.canvas);
        for effect in app.sounds.drain(..) {
            self.speaker.play(effect, Effect::samples);
        }
        if let Some(is_on) = app.wanted_fullscreen.take() {
            self.fullscreen.set(is_on);
        }
        let now = self.now();
        let placement = Placement::now();
        if std::mem::replace(&mut self.placement, placement) != placement {
            self.moved_at = now;
        }
        // Windows runs frames inside a drag, so sleeping in them would make the drag stutter.
        let is_dragged = now < self.moved_at + DRAG_MEMORY;
        let idle_fps = if is_dragged { None } else { idle_fps(SYSTEM, app.is_paused(), app.has_focus()) };
        platform::sleep(self.cap.wait(now, idle_fps.into_iter().chain(self.max_fps).min().unwrap_or(0)));
        next_frame().await;
    }
}

fn idle_fps(system: System, is_paused: bool, has_focus: bool) -> Option<u32> {
    match system {
        _ if is_paused => Some(PAUSED_FPS),
        System::X11 | System::Windows if !has_focus => Some(UNFOCUSED_FPS),
        // macOS reports a window that has only moved as out of focus, and a page's figures never have the focus.
        System::X11 | System::Windows | System::MacOs | System::Browser => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_was_moved_on_macos_keeps_its_frame_rate() {
        let unfocused = [System::MacOs, System::X11].map(|system| idle_fps(system, false, false));
        assert_eq!(unfocused, [None, Some(UNFOCUSED_FPS)]);
    }
}
