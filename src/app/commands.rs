//! What each command does, and where it does nothing.

use culebrilla::{Frame, Mode};

use super::{App, Notice};
use crate::driver::Time;
use crate::driver::frame_source::SIXTIETH;
use crate::driver::machine::Machine;
use crate::platform::{self, System};
use crate::saves::preferences::Choice;
use crate::screens::Parameter;
use crate::tuning::{HITCH_MS, MAX_FRAME_MS, STALL_MS};
use crate::ui::controls::*;
use crate::ui::hints::Hints;
use crate::ui::settings::{Change, Pause, Settings, after, before};
use crate::ui::text::Language;
use crate::world::rules::millis;

/// All that a notice may be about.
#[derive(PartialEq)]
struct Situation {
    view: View,
    lang: Language,
    settings: Settings,
    /// The scene, the panel or the run.
    parameters: Vec<Parameter>,
    is_hitch_waiting: bool,
}

impl App {
    pub(super) fn run_command(&mut self, command: Command) {
        if !self.offers(command) {
            let key = self.hints().key(command);
            let is_stray = matches!(command, Command::Act(Action::Steer(_)) | Command::Lesson);
            if !is_stray && !key.is_empty() && !self.is_figure() {
                self.show_notice(self.lang.means_nothing(key));
            }
            return;
        }
        // A notice goes when what it describes has changed, unless a new one has taken its place.
        let before = self.situation();
        let notice = self.notice.take();
        self.carry_out(command);
        if self.notice.is_none() && self.situation() == before {
            self.notice = notice;
        }
    }

    fn situation(&mut self) -> Situation {
        let simulations = self.screen_mut().simulations();
        Situation {
            is_hitch_waiting: simulations.iter().any(|(driver, _)| driver.source().is_injected()),
            view: self.view,
            lang: self.lang,
            settings: self.screen().settings(),
            parameters: self.screen().parameters(),
        }
    }

    fn carry_out(&mut self, command: Command) {
        match command {
            Command::Change(change) => self.change(change),
            // It may have gone down on another screen.
            Command::Act(Action::SpaceUp) => {
                for view in View::ALL {
                    self.screen_of_mut(view).act(Action::SpaceUp);
                }
            }
            Command::Act(action) => self.screen_mut().act(action),
            Command::Restart => self.screen_mut().restart(),
            Command::Open(view) => self.open(view),
            Command::NextView => self.open(after(&View::ALL, self.view)),
            Command::PreviousView => self.open(before(&View::ALL, self.view)),
            Command::Hitch => self.inject(HITCH_MS),
            Command::Stall => self.inject(STALL_MS),
            Command::StepFrame => self.step_one_frame(),
            Command::Mute => self.toggle_sound(),
            Command::Language => self.switch_language(),
            Command::Help => {
                self.shows_help = !self.shows_help;
                self.screen_mut().interrupt();
            }
            Command::Lesson => platform::tell_page(&["open", self.lang.lesson_page()]),
            Command::Fullscreen => self.set_fullscreen(!self.is_fullscreen),
            Command::Escape => self.step_back(),
        }
        // The help makes way for what was asked for, so that nothing moves behind it.
        if !matches!(command, Command::Help | Command::Act(Action::SpaceUp)) {
            self.shows_help = false;
        }
    }

    /// This is where T arrives. It changes the open screen's settings, and no other's.
    fn change(&mut self, change: Change) {
        let settings = self.screen().settings().changed(change);
        let meaning = self.screen().explain(change, &Hints { settings, ..self.hints() });
        self.notice = meaning.map(|words| Notice::new(words, self.prompt()));
        self.screen_mut().set_settings(settings);
    }

    /// Whether a command does anything now. No other can be clicked, or is listed in the help.
    pub(super) fn offers(&self, command: Command) -> bool {
        if self.is_figure() && !self.figure_has(command) {
            return false;
        }
        let uses = self.screen().uses();
        let timing = self.screen().settings().timing;
        match command {
            Command::Act(Action::SpaceUp) => true,
            Command::Act(action) => self.screen().name_of(action, &self.hints()).is_some(),
            Command::Change(change) => match change {
                Change::ToggleStep | Change::NextMode | Change::Mode(_) => uses.mode,
                Change::NextMachine | Change::PreviousMachine => uses.machine,
                Change::NextRate => self.has_a_rate() && !self.hints().is_chosen(change),
                Change::ToggleSmoothing | Change::Smoothing(_) => {
                    uses.machine && timing.machine.is_smoothable()
                }
                Change::ToggleCure | Change::Cure(_) => uses.cure,
                Change::SlowMotion | Change::TogglePause => true,
            },
            Command::Hitch | Command::Stall => uses.hitches,
            // A browser has its own full screen, and macOS has the green button.
            Command::Fullscreen => matches!(self.system, System::X11 | System::Windows),
            // It leaves the page, and G lies between F and T.
            Command::Lesson => self.system == System::Browser && !self.is_a_snake_moving(),
            Command::Restart => self.screen().offers_restart(&self.hints()),
            Command::StepFrame | Command::Mute | Command::Language => true,
            Command::Open(_) | Command::NextView | Command::PreviousView => true,
            Command::Help | Command::Escape => true,
        }
    }

    /// The open screen's name for a command, or else its usual one.
    pub(super) fn label(&self, command: Command, hints: &Hints) -> String {
        match command {
            // An action with no name leaves its place empty.
            Command::Act(action) => self.screen().name_of(action, hints).unwrap_or_default(),
            Command::Restart if !self.offers(command) => String::new(),
            NEXT_RATE if !self.has_a_rate() => hints.lang.no_rate().into(),
            _ => hints.label(command),
        }
    }

    /// A variable step has no logic rate.
    pub(super) fn has_a_rate(&self) -> bool {
        let uses = self.screen().uses();
        uses.rate && !(uses.mode && self.hints().mode() == Mode::Variable)
    }

    fn figure_has(&self, command: Command) -> bool {
        let has = |control| self.options.figure.contains(&control);
        match command {
            PAUSE | Command::Restart | Command::Escape | Command::Fullscreen => true,
            Command::Act(_) => self.screen().uses().steering && command != AUTOPILOT,
            Command::Change(Change::Mode(mode)) => {
                let sides = self.hints().sides(TOGGLE_STEP).into_iter().flatten();
                has(NEXT_MODE)
                    || (has(TOGGLE_STEP) && sides.map(|side| side.0).any(|side| side == Change::Mode(mode)))
            }
            Command::Change(Change::Cure(_)) => has(CURE),
            Command::Change(Change::Smoothing(_)) => has(SMOOTHING),
            _ => has(command),
        }
    }

    /// Esc goes back one level at a time.
    fn step_back(&mut self) {
        // macOS does not say whether the green button has filled the screen. Asking to leave does no harm.
        if self.system == System::MacOs && !self.shows_help {
            self.set_fullscreen(false);
        }
        if self.shows_help {
            self.shows_help = false;
        } else if self.is_fullscreen {
            self.set_fullscreen(false);
        } else if self.view != View::Play && !self.is_figure() {
            self.open(View::Play);
        } else if self.is_a_snake_moving() {
            self.change(Change::TogglePause);
        } else if self.escape_quits() {
            self.quit();
        }
    }

    /// A page cannot quit. On macOS, Esc may have been meant only for full screen.
    pub(super) fn escape_quits(&self) -> bool {
        matches!(self.system, System::X11 | System::Windows)
    }

    fn set_fullscreen(&mut self, is_on: bool) {
        self.is_fullscreen = is_on;
        self.wanted_fullscreen = Some(is_on);
    }

    pub(super) fn quit(&mut self) {
        self.screen_mut().leave();
        self.wants_to_quit = true;
    }

    pub(super) fn open(&mut self, view: View) {
        self.screen_mut().leave();
        self.view = view;
        self.screen_mut().enter();
    }

    fn step_one_frame(&mut self) {
        let mut settings = self.screen().settings();
        settings.pause = Pause::Stepping;
        self.screen_mut().set_settings(settings);
        let simulations = self.screen_mut().simulations();
        // Different machines have no frame in common, so the same time passes for all.
        let machines: Vec<Machine> = simulations.iter().map(|(driver, _)| driver.timing().machine).collect();
        let is_one_machine =
            machines.windows(2).all(|pair| pair[0] == pair[1] && pair[0] != Machine::Scripted);
        let time = if is_one_machine { Time::OneFrame } else { Time::Real(Frame::exact(SIXTIETH)) };
        for (driver, simulation) in simulations {
            driver.run(time, simulation);
        }
    }

    fn inject(&mut self, frame_ms: u32) {
        for (driver, _) in self.screen_mut().simulations() {
            driver.inject(millis(frame_ms));
        }
        // In a lesson, the reader has been asked to try one and see.
        if self.is_figure() && self.screen().settings().pause == Pause::Paused {
            self.change(Change::TogglePause);
        }
        if self.screen().settings().pause != Pause::Running {
            self.show_notice(self.lang.next_frame_lasts(frame_ms));
        } else if frame_ms > MAX_FRAME_MS {
            self.show_minor_notice(self.lang.means_stall(frame_ms, MAX_FRAME_MS));
        } else {
            self.show_minor_notice(self.lang.means_hitch(frame_ms));
        }
    }

    fn toggle_sound(&mut self) {
        self.is_muted = !self.is_muted;
        self.options.mute = self.is_muted;
        self.saves.remember(Choice::Muted(self.is_muted));
        // A silent build says the state too, as the next build, which may have sound, will remember it.
        let state = if self.is_muted { self.lang.means_muted() } else { self.lang.means_sound() };
        self.show_notice(if platform::HAS_SOUND { state.into() } else { self.lang.no_sound(state) });
    }

    fn switch_language(&mut self) {
        let lang = after(&Language::ALL, self.lang);
        self.lang = lang;
        self.options.lang = Some(lang);
        self.saves.remember(Choice::Language(lang.code()));
    }
}
