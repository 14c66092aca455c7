//! The window: where events and real time come from, and where the picture and the sounds go.

use std::time::Duration;

use culebrilla::FrameCap;
use macroquad::conf::Conf;
use macroquad::miniquad;
use macroquad::window::{next_frame, set_fullscreen};

use super::App;
use crate::paint::canvas::{Canvas, HEIGHT, WIDTH};
use crate::paint::display::Display;
use crate::paint::sprites::Sprites;
use crate::platform::{self, Event, Events, Speaker, Stopwatch};
use crate::ui::sound::{Effect, SAMPLES_PER_S};

/// Nothing moves in a pause, so frames are needed only to answer keys.
const PAUSED_FPS: u32 = 12;

/// For a demonstration that goes on behind another window. It may be minimised: miniquad cannot tell.
const UNFOCUSED_FPS: u32 = 15;

pub struct Window {
    events: Events,
    stopwatch: Stopwatch,
    canvas: Canvas,
    display: Display,
    speaker: Speaker<Effect>,
    cap: FrameCap,
    max_fps: u32,
    is_fullscreen: bool,
}

impl Window {
    pub fn open(max_fps: u32, game_loop: impl AsyncFnOnce(Self) + 'static) {
        let sprites = Sprites::load(platform::read_asset, platform::warn);
        let miniquad_conf = miniquad::conf::Conf {
            window_title: "Culebrilla".into(),
            window_width: WIDTH as i32,
            window_height: HEIGHT as i32,
            high_dpi: true,
            icon: sprites.icon(),
            ..Default::default()
        };
        // Everything is drawn at the size that it was made, and filtering is slow in software.
        let conf =
            Conf { miniquad_conf, default_filter_mode: miniquad::FilterMode::Nearest, ..Default::default() };
        platform::before_window();
        macroquad::Window::from_config(conf, async move {
            platform::window_opened();
            let window = Self {
                events: Events::new(),
                canvas: Canvas::new(sprites),
                display: Display::new(),
                speaker: Speaker::new(SAMPLES_PER_S),
                cap: FrameCap::default(),
                max_fps,
                is_fullscreen: false,
                stopwatch: Stopwatch::start(),
            };
            game_loop(window).await;
        });
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.events.take()
    }

    pub fn now(&self) -> Duration {
        self.stopwatch.now()
    }

    pub fn blank_canvas(&mut self) -> &mut Canvas {
        self.canvas.begin(Display::size_px());
        &mut self.canvas
    }

    /// Shows the picture, plays the sounds, and waits until the next frame may begin.
    pub async fn show(&mut self, app: &mut App) {
        self.display.show(&mut self.canvas);
        for effect in app.sounds.drain(..) {
            self.speaker.play(effect, Effect::samples);
        }
        if std::mem::replace(&mut self.is_fullscreen, app.is_fullscreen) != app.is_fullscreen {
            set_fullscreen(app.is_fullscreen);
        }
        let fps = match (app.is_paused(), app.has_focus) {
            (true, _) => self.max_fps.min(PAUSED_FPS),
            (false, false) => self.max_fps.min(UNFOCUSED_FPS),
            (false, true) => self.max_fps,
        };
        platform::sleep(self.cap.wait(self.now(), fps));
        next_frame().await;
    }
}
