//! The window's events as plain values, in the order that they happened.
//!
//! macroquad's `is_key_pressed` reads a set, which would lose the order of two turns in one frame.

use macroquad::input::{self, utils};
use macroquad::math::{Vec2, vec2};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase};

/// Positions are in the window's own pixels.
#[derive(Clone, Copy, Debug)]
pub enum Event {
    KeyDown {
        code: KeyCode,
        mods: KeyMods,
        repeat: bool,
    },
    Character(char),
    KeyUp(KeyCode),
    MouseMove(Vec2),
    MouseDown(Vec2),
    MouseUp(Vec2),
    /// The button came up somewhere unknown, such as outside the window.
    MouseLost,
    Touch {
        phase: TouchPhase,
        id: u64,
        at: Vec2,
    },
    Focus(bool),
    /// Whether the window is in full screen. It need not have changed.
    Fullscreen(bool),
    /// The window or the page is closing, or the program has been told to stop.
    Close,
}

pub struct Events {
    subscriber: usize,
    queue: Vec<Event>,
    was_mouse_up: bool,
}

impl Events {
    /// Call it once the window is open.
    pub fn new() -> Self {
        input::prevent_quit();
        input::simulate_mouse_with_touch(false);
        Self { subscriber: utils::register_input_subscriber(), queue: Vec::new(), was_mouse_up: false }
    }

    pub fn take(&mut self) -> Vec<Event> {
        utils::repeat_all_miniquad_input(self, self.subscriber);
        // macroquad keeps every character typed until someone asks for it.
        input::clear_input_queue();
        // Only after a whole frame, so that an ordinary release has had time to arrive.
        let is_mouse_up = super::desktop::is_mouse_known_to_be_up();
        if std::mem::replace(&mut self.was_mouse_up, is_mouse_up) && is_mouse_up {
            self.queue.push(Event::MouseLost);
        }
        self.queue.extend((input::is_quit_requested() || super::is_told_to_stop()).then_some(Event::Close));
        std::mem::take(&mut self.queue)
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) {
        self.queue.push(Event::KeyDown { code, mods, repeat });
    }

    fn char_event(&mut self, character: char, _mods: KeyMods, _repeat: bool) {
        self.queue.push(Event::Character(character));
    }

    fn key_up_event(&mut self, code: KeyCode, _mods: KeyMods) {
        self.queue.push(Event::KeyUp(code));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.queue.push(Event::MouseMove(vec2(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.queue.extend((button == MouseButton::Left).then_some(Event::MouseDown(vec2(x, y))));
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        match button {
            MouseButton::Left => self.queue.push(Event::MouseUp(vec2(x, y))),
            // This is how X11 tells of a pointer that has come back from outside the window.
            MouseButton::Unknown => self.queue.push(Event::MouseLost),
            MouseButton::Middle | MouseButton::Right => {}
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        self.queue.push(Event::Touch { phase, id, at: vec2(x, y) });
    }

    /// miniquad's name for losing focus.
    fn window_minimized_event(&mut self) {
        self.queue.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.queue.push(Event::Focus(true));
    }
}
