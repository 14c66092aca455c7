//! The running program around the screens: which one is open, pause, help, the header and the log.

mod after_steps;
mod chrome;
mod commands;
mod help;
mod log;
mod start;
#[cfg(test)]
mod tests;
mod window;

use std::time::Duration;

use macroquad::miniquad::TouchPhase;

use crate::cli::flags::Options;
use crate::paint::canvas::Canvas;
use crate::platform::{self, Event, SYSTEM, Store};
use crate::replay::Recording;
use crate::saves::Saves;
use crate::screens::Screen;
use crate::screens::loop_view::LoopView;
use crate::screens::play::Play;
use crate::screens::play::tour::{Prompt, Tour};
use crate::screens::race::Race;
use crate::screens::replay::Replay;
use crate::tuning::{NOTICE_MS, SLOW_MOTION_FACTOR};
use crate::ui::controls::{Command, View};
use crate::ui::hints::{Hand, Hints};
use crate::ui::keyboard::Keyboard;
use crate::ui::pointer::Pointer;
use crate::ui::settings::{Pause, Settings};
use crate::ui::sound::Effect;
use crate::ui::text::Language;
use crate::world::rules::{Rules, millis};
use log::Log;
pub use start::start;
pub use window::Window;

/// All the state that lasts from one frame to the next. It never touches the window, so tests can run it.
pub struct App {
    pub settings: Settings,
    pub wants_to_quit: bool,
    options: Options,
    /// The only controls, if this is a figure in a lesson.
    figure: Option<Vec<Command>>,
    view: View,
    // Only the open screen moves. The others wait.
    play: Play,
    race: Race,
    loop_view: LoopView,
    replay: Replay,
    saves: Saves,
    log: Log,
    keyboard: Keyboard,
    pointer: Pointer,
    hand: Hand,
    shows_help: bool,
    is_fullscreen: bool,
    has_focus: bool,
    /// The sentence on the last change, and how much longer it stays.
    notice: Option<(String, Duration)>,
    sounds: Vec<Effect>,
    /// The tour as the last frame left it.
    tour_seen: (Tour, Option<Prompt>),
    is_address_stale: bool,
}

impl App {
    pub fn new(options: Options, rules: Rules, store: Store, log: Log, given_run: Option<Recording>) -> Self {
        let (saves, preferences) = Saves::open(store, &rules);
        let language = options
            .lang
            .unwrap_or_else(|| Language::of_locale(&preferences.language.unwrap_or_else(platform::locale)));
        let mut settings = Settings::new(options.timing(), language);
        settings.is_cured = options.cure;
        let view = options.view.unwrap_or(if given_run.is_some() || options.demo {
            View::Replay
        } else {
            View::Play
        });
        let figure = [&options.figure[..], &[Command::Pause, Command::Restart]].concat();

        let mut play = Play::new(rules, options.seed.unwrap_or_else(platform::random_seed), &settings);
        play.tour = if preferences.is_tour_done { Tour::Done } else { Tour::AHit };
        play.set_autopilot(options.autopilot, &settings);
        let mut app = Self {
            settings,
            wants_to_quit: false,
            figure: Some(figure).filter(|_| !options.figure.is_empty()),
            view,
            tour_seen: (play.tour, play.prompt()),
            play,
            race: Race::new(options.scene, &settings),
            loop_view: LoopView::new(&settings),
            replay: Replay::new(given_run, options.demo),
            options,
            saves,
            log,
            keyboard: Keyboard::new(SYSTEM),
            pointer: Pointer::default(),
            hand: if platform::prefers_touch() { Hand::Touch } else { keys() },
            shows_help: false,
            is_fullscreen: false,
            has_focus: true,
            notice: None,
            sounds: Vec::new(),
            is_address_stale: true,
        };
        app.open(view);
        app
    }

    pub fn screen(&self) -> &dyn Screen {
        match self.view {
            View::Play => &self.play,
            View::Race => &self.race,
            View::Loop => &self.loop_view,
            View::Replay => &self.replay,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match self.view {
            View::Play => &mut self.play,
            View::Race => &mut self.race,
            View::Loop => &mut self.loop_view,
            View::Replay => &mut self.replay,
        }
    }

    pub fn read_input(&mut self, events: &[Event]) {
        for &event in events {
            // macOS says that the focus is gone when the window moves, and never that it is back. Input proves it.
            match event {
                Event::KeyDown { .. } | Event::MouseDown(_) => (self.hand, self.has_focus) = (keys(), true),
                Event::Touch { phase: TouchPhase::Started, .. } => {
                    (self.hand, self.has_focus) = (Hand::Touch, true)
                }
                _ => {}
            }
            for command in [self.keyboard.read(event), self.pointer.read(event)].concat() {
                self.run_command(command);
            }
            match event {
                Event::Focus(true) => self.has_focus = true,
                Event::Focus(false) => {
                    self.has_focus = false;
                    self.hold_the_run();
                }
                Event::Close => self.quit(),
                _ => {}
            }
        }
        if let Some(command) = self.keyboard.finish() {
            self.run_command(command);
        }
    }

    fn is_paused(&self) -> bool {
        self.settings.pause != Pause::Running || self.shows_help
    }

    /// How fast time should pass: 1 is normal.
    pub fn speed(&self) -> f64 {
        if self.is_paused() || self.wants_to_quit {
            0.0
        } else if self.settings.slow_motion {
            1.0 / f64::from(SLOW_MOTION_FACTOR)
        } else {
            1.0
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        self.pointer.targets = chrome::draw(canvas, self);
        self.pointer.scale = canvas.scale;
    }

    fn hints(&self) -> Hints {
        Hints {
            lang: self.settings.language,
            hand: self.hand,
            settings: self.settings,
            is_figure: self.figure.is_some(),
        }
    }

    fn show_notice(&mut self, sentence: String) {
        self.notice = Some((sentence, millis(NOTICE_MS)));
    }
}

fn keys() -> Hand {
    if platform::is_guest() { Hand::GuestKeys } else { Hand::Keys }
}
