//! The running program around the screens: which one is open, the help, the header and the log.

mod after_steps;
mod chrome;
mod commands;
mod help;
mod input;
mod log;
mod start;
#[cfg(test)]
mod tests;
mod web_page;
mod window;

use std::time::Duration;

use culebrilla::Mode;

use crate::cli::flags::Options;
use crate::driver::machine::Machine;
use crate::paint::canvas::Canvas;
use crate::platform::{self, SYSTEM, Store, System};
use crate::replay::Recording;
use crate::saves::Saves;
use crate::screens::Screen;
use crate::screens::loop_view::LoopView;
use crate::screens::play::Play;
use crate::screens::race::Race;
use crate::screens::race::scenes::SCENES;
use crate::screens::replay::Replay;
use crate::tuning::NOTICE_MS;
use crate::ui::controls::{NEXT_MACHINE, View};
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
    pub wants_to_quit: bool,
    options: Options,
    view: View,
    // Only the open screen moves. The others wait.
    play: Play,
    race: Race,
    loop_view: LoopView,
    replay: Replay,
    saves: Saves,
    log: Log,
    /// Where a warning goes: for a player, the terminal or the browser's console.
    warn: fn(&str),
    keyboard: Keyboard,
    pointer: Pointer,
    hand: Hand,
    lang: Language,
    is_muted: bool,
    shows_help: bool,
    /// It is a field, so that tests can try each one.
    system: System,
    /// As the window last told of it, and what it is to be asked for after this frame.
    is_fullscreen: bool,
    wanted_fullscreen: Option<bool>,
    /// The real time since the focus came, or `None` without it.
    focused_for: Option<Duration>,
    /// Whether the last picture was taller than wide.
    was_upright: Option<bool>,
    notice: Option<Notice>,
    sounds: Vec<Effect>,
}

/// A sentence on what has just happened.
struct Notice {
    words: String,
    time_left: Duration,
    /// The screen's prompt when it appeared.
    covers: Option<String>,
}

impl Notice {
    fn new(words: String, covers: Option<String>) -> Self {
        Self { words, time_left: millis(NOTICE_MS), covers }
    }
}

impl App {
    pub fn new(
        options: Options,
        rules: Rules,
        store: Store,
        log: Log,
        given_run: Option<Recording>,
        warn: fn(&str),
    ) -> Self {
        let (saves, preferences) = Saves::open(store, &rules, warn);
        let locales = preferences.language.map_or_else(platform::locales, |chosen| vec![chosen]);
        let view = options.first_view();
        let settings_of =
            |screen| if screen == view { options.settings() } else { Settings::of_mode(Mode::default()) };
        let seed = options.seed.unwrap_or_else(platform::random_seed);
        let scene = options.scene.unwrap_or(SCENES[0]);
        let race =
            if view == View::Race { Race::new(scene, options.settings()) } else { Race::on_its_fault(scene) };
        let wants_tour = !preferences.is_tour_done;
        let replay_hz = if view == View::Replay { options.hz } else { None };
        let mut app = Self {
            wants_to_quit: false,
            view,
            play: Play::new(rules, seed, settings_of(View::Play), wants_tour, options.autopilot),
            race,
            loop_view: LoopView::new(settings_of(View::Loop), options.panel),
            replay: Replay::new(
                settings_of(View::Replay),
                replay_hz,
                given_run,
                options.first_run(),
                options.recording,
            ),
            saves,
            log,
            warn,
            keyboard: Keyboard::new(SYSTEM),
            pointer: Pointer::default(),
            hand: if platform::prefers_touch() { Hand::Touch } else { keys() },
            lang: options.lang.unwrap_or(Language::first_of(&locales)),
            is_muted: options.mute || preferences.is_muted,
            shows_help: options.keys && options.figure.is_empty(),
            system: SYSTEM,
            is_fullscreen: false,
            wanted_fullscreen: None,
            // Inside another page, the keys are that page's until the game is clicked.
            focused_for: if platform::is_guest() { None } else { Some(Duration::MAX) },
            was_upright: None,
            notice: None,
            sounds: Vec::new(),
            options,
        };
        app.screen_mut().enter();
        app.tell_of_idle_flags();
        app
    }

    /// These are no mistakes, as a link that has them must still open. But nobody should wait for their effect.
    fn tell_of_idle_flags(&mut self) {
        let uses = self.screen().uses();
        if self.options.cure && !uses.cure {
            self.show_notice(self.lang.cure_needs_a_scene().into());
        } else if self.options.fps != Machine::Real && !self.shows_a_machine() {
            self.show_notice(self.lang.idle_flag("fps"));
        } else if self.options.mode != Mode::default() && !uses.mode {
            self.show_notice(self.lang.idle_flag("mode"));
        }
    }

    /// The Replay view keeps its machine in sight while it shows the recording, ready for the four loops.
    fn shows_a_machine(&self) -> bool {
        self.screen().uses().machine || self.screen().buttons(&self.hints()).contains(&NEXT_MACHINE)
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
        self.screen_of_mut(self.view)
    }

    fn screen_of_mut(&mut self, view: View) -> &mut dyn Screen {
        match view {
            View::Play => &mut self.play,
            View::Race => &mut self.race,
            View::Loop => &mut self.loop_view,
            View::Replay => &mut self.replay,
        }
    }

    fn has_focus(&self) -> bool {
        self.focused_for.is_some()
    }

    fn is_paused(&self) -> bool {
        self.screen().settings().pause != Pause::Running || self.shows_help
    }

    fn is_a_snake_moving(&self) -> bool {
        self.screen().is_mid_run() && !self.is_paused()
    }

    /// How fast time should pass: 1 is normal.
    pub fn speed(&self) -> f64 {
        if self.shows_help || self.wants_to_quit { 0.0 } else { self.screen().settings().speed() }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        // Nobody can steer while they turn their phone.
        let is_upright = canvas.size.y > canvas.size.x;
        if self.was_upright.replace(is_upright) == Some(!is_upright) && self.hand == Hand::Touch {
            self.screen_mut().interrupt();
        }
        let drawn = chrome::draw(canvas, self);
        if let Some(transcript) = &drawn.transcript {
            self.tell_page(transcript);
        }
        self.pointer.see(drawn.targets, canvas.scale);
    }

    /// Whether this is a figure in a lesson, with only the controls that its text is about.
    fn is_figure(&self) -> bool {
        !self.options.figure.is_empty()
    }

    fn hints(&self) -> Hints {
        Hints {
            lang: self.lang,
            hand: self.hand,
            settings: self.screen().settings(),
            has_focus: self.has_focus(),
            has_one_loop: self.screen().uses().mode,
            is_muted: self.is_muted,
            is_figure: self.is_figure(),
        }
    }

    fn prompt(&self) -> Option<String> {
        self.screen().prompt(&self.hints())
    }

    /// A warning that stays until it is dismissed. A page gets both languages, so that it can follow a change.
    fn alert(&self, sentence: impl Fn(Language) -> String) {
        if platform::IS_BROWSER {
            platform::tell_page(&["alert", &sentence(Language::English), &sentence(Language::Spanish)]);
        } else {
            (self.warn)(&sentence(self.lang));
        }
    }
}

fn keys() -> Hand {
    if platform::is_guest() { Hand::GuestKeys } else { Hand::Keys }
}
