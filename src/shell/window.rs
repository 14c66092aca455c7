//! Opens the window, and runs one real frame after another.

use culebrilla::FrameCap;
use macroquad::conf::Conf;
use macroquad::input::{prevent_quit, utils::register_input_subscriber};
use macroquad::miniquad;
use macroquad::window::{next_frame, set_fullscreen};

use super::app::App;

use super::input::Input;
use super::platform::{self, Speaker, Stopwatch};
use super::view::{self, Canvas, Screen, Sprites};

/// Nothing moves in a pause, so frames are needed only to answer keys.
const PAUSED_FPS: u32 = 12;

/// For a demonstration that goes on behind another window. It may be minimised: miniquad cannot tell.
const UNFOCUSED_FPS: u32 = 15;

pub fn open(app: App, max_fps: u32) {
    let sprites = Sprites::load(platform::read_asset);
    let miniquad_conf = miniquad::conf::Conf {
        window_title: "Culebrilla".into(),
        window_width: view::WIDTH as i32,
        window_height: view::HEIGHT as i32,
        high_dpi: true,
        icon: sprites.icon(),
        ..Default::default()
    };
    // Everything is drawn at the size that it was made, and filtering is slow in software.
    let conf =
        Conf { miniquad_conf, default_filter_mode: miniquad::FilterMode::Nearest, ..Default::default() };
    macroquad::Window::from_config(conf, run(app, Canvas::new(sprites), max_fps));
}

async fn run(mut app: App, mut canvas: Canvas, max_fps: u32) {
    platform::window_opened();
    prevent_quit();
    let (mut input, subscriber) = (Input::default(), register_input_subscriber());
    let (mut screen, mut speaker, mut cap) = (Screen::new(), Speaker::default(), FrameCap::default());
    let stopwatch = Stopwatch::start();
    while !app.wants_to_quit {
        let was_fullscreen = app.is_fullscreen;
        for effect in app.frame(stopwatch.now(), &input.poll(subscriber)) {
            speaker.play(effect);
        }
        if app.is_fullscreen != was_fullscreen {
            set_fullscreen(app.is_fullscreen);
        }

        canvas.begin(Screen::size_px());
        view::draw(&mut canvas, &app);
        screen.show(&mut canvas);

        let fps = match (app.is_paused(), app.has_focus) {
            (true, _) => max_fps.min(PAUSED_FPS),
            (false, false) => max_fps.min(UNFOCUSED_FPS),
            (false, true) => max_fps,
        };
        platform::sleep(cap.wait(stopwatch.now(), fps));
        next_frame().await;
    }
}
