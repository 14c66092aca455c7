//! What each command does, and where it does nothing.

use culebrilla::{Frame, Mode};

use super::App;
use crate::driver::Time;
use crate::driver::frame_source::SIXTIETH;
use crate::driver::machine::Machine;
use crate::platform::{self, IS_BROWSER, SYSTEM, System};
use crate::screens::Screen;
use crate::screens::play::tour::Tour;
use crate::screens::race::Race;
use crate::screens::race::scenes::shot;
use crate::tuning::{HITCH_MS, MAX_FRAME_MS, STALL_MS};
use crate::ui::controls::{Action, Command, NEXT_MACHINE, NEXT_MODE, View};
use crate::ui::settings::{Change, Pause, after, before};
use crate::world::rules::millis;

/// From here up, a variable step is about as short as a fixed one.
const FAST_FPS: f64 = 45.0;

impl App {
    pub(super) fn run_command(&mut self, command: Command) {
        if !self.offers(command) {
            let key = self.hints().key(command);
            if !matches!(command, Command::Act(_))
                && !key.is_empty()
                && self.figure.is_none()
                && command != Command::Lesson
            {
                self.show_notice(self.settings.language.means_nothing(key));
            }
            return;
        }
        match command {
            Command::Act(action) => self.act(action),
            Command::Change(change) => self.change(change),
            Command::Restart => self.restart(),
            Command::Autopilot => self.toggle_autopilot(),
            Command::Open(view) => self.open(view),
            Command::NextView => self.open(after(&View::ALL, self.view)),
            Command::PreviousView => self.open(before(&View::ALL, self.view)),
            Command::Hitch => self.inject(HITCH_MS),
            Command::Stall => self.inject(STALL_MS),
            Command::Pause if self.settings.pause == Pause::Running => self.set_pause(Pause::Paused),
            Command::Pause => self.set_pause(Pause::Running),
            Command::StepFrame => self.step_one_frame(),
            Command::Help => {
                self.shows_help = !self.shows_help;
                self.hold_the_run();
            }
            Command::Lesson => platform::open_page(self.settings.language.lesson_page()),
            Command::Fullscreen => self.is_fullscreen = !self.is_fullscreen,
            Command::Escape => self.step_back(),
        }
        // The help makes way for what was asked for, so that nothing moves behind it.
        self.shows_help &= matches!(command, Command::Help | Command::Act(Action::SpaceUp));
        self.is_address_stale = true;
    }

    /// Whether a command does anything now. No other is drawn, or listed in the help.
    pub(super) fn offers(&self, command: Command) -> bool {
        let (uses, timing) = (self.screen().uses(), self.settings.timing);
        // A figure's button for the loop stands for the four digits.
        let shown_as = if let Command::Change(Change::Mode(_)) = command { NEXT_MODE } else { command };
        let needs_no_button = matches!(command, Command::Escape | Command::Fullscreen)
            || (self.view == View::Play && matches!(command, Command::Act(_)));
        if self.figure.as_ref().is_some_and(|controls| !controls.contains(&shown_as)) && !needs_no_button {
            return false;
        }
        match command {
            Command::Act(Action::SpaceUp) => true,
            Command::Act(_) => self.action_name(command).is_some(),
            Command::Change(change) => match change {
                Change::ToggleStep | Change::NextMode | Change::Mode(_) => uses.mode,
                Change::NextMachine | Change::PreviousMachine => uses.machine,
                Change::NextRate => uses.rate && !(uses.mode && timing.mode == Mode::Variable),
                Change::Smoothing => uses.machine && timing.machine.is_smoothable(),
                Change::Cure => uses.cure,
                Change::Mute => self.view == View::Play,
                Change::SlowMotion | Change::Language => true,
            },
            Command::Hitch | Command::Stall => uses.hitches,
            // A browser has its own full screen, and macOS has the green button.
            Command::Fullscreen => matches!(SYSTEM, System::X11 | System::Windows),
            Command::Lesson => IS_BROWSER,
            Command::Restart | Command::Autopilot | Command::Pause | Command::StepFrame => true,
            Command::Open(_)
            | Command::NextView
            | Command::PreviousView
            | Command::Help
            | Command::Escape => true,
        }
    }

    /// What the open screen calls a command, if its meaning is up to the screen.
    pub(super) fn action_name(&self, command: Command) -> Option<&'static str> {
        let Command::Act(action) = command else { return None };
        let lang = self.settings.language;
        if action == Action::SpaceDown && self.space_resumes() {
            Some(lang.do_resume())
        } else {
            self.screen().action_name(action, lang)
        }
    }

    fn space_resumes(&self) -> bool {
        self.view == View::Play && self.settings.pause == Pause::Paused && !self.play.can_start()
    }

    /// Esc goes back one level at a time.
    fn step_back(&mut self) {
        if self.shows_help {
            self.shows_help = false;
        } else if self.is_fullscreen {
            self.is_fullscreen = false;
        } else if self.view != View::Play && self.figure.is_none() {
            self.open(View::Play);
        } else if self.play.needs_player() && self.settings.pause == Pause::Running {
            self.set_pause(Pause::Paused);
        } else if !IS_BROWSER {
            self.quit();
        }
    }

    pub(super) fn quit(&mut self) {
        self.play.save();
        self.wants_to_quit = true;
    }

    pub(super) fn open(&mut self, view: View) {
        if self.view == View::Play && view == View::Race && self.play.tour == Tour::Why {
            // The answer is the player's own shot, skipping on the slow machines.
            self.play.tour = Tour::Done;
            self.settings.change(Change::Mode(Mode::Variable));
            self.settings.is_cured = false;
            self.race = Race::new(&shot::SCENE, &self.settings);
        }
        (self.view, self.notice) = (view, None);
        self.set_pause(Pause::Running);
        match view {
            View::Play => self.hold_the_run(),
            View::Race => self.race.restart(&self.settings),
            View::Loop => self.loop_view.restart(&self.settings),
            View::Replay => {
                // The run in hand is the last run too.
                self.play.save();
                self.hand_runs_to_saves();
                self.saves.ask_for_runs();
                self.replay.wait();
            }
        }
    }

    fn act(&mut self, action: Action) {
        let (is_playing, settings) = (self.view == View::Play, self.settings);
        match action {
            // The trigger is let go wherever the key comes up.
            Action::SpaceUp => self.play.act(action, &settings),
            Action::SpaceDown if is_playing && self.play.can_start() => self.restart(),
            Action::SpaceDown if self.space_resumes() => self.set_pause(Pause::Running),
            // A turn that nobody can see must not be waiting when the game goes on.
            Action::Steer(_) if is_playing && settings.pause == Pause::Paused => {}
            Action::SpaceDown | Action::Steer(_) | Action::Choose(_) | Action::DismissTips => {
                self.screen_mut().act(action, &settings);
                // What it said may not be true of another scene.
                self.notice = self.notice.take().filter(|_| is_playing);
            }
        }
    }

    /// The lab stays paused, so that you can watch its first frames one by one.
    fn restart(&mut self) {
        if self.view == View::Play {
            self.set_pause(Pause::Running);
        }
        let settings = self.settings;
        self.screen_mut().restart(&settings);
    }

    fn step_one_frame(&mut self) {
        self.set_pause(Pause::Stepping);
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

    /// From the lab, B goes to the game and shows the autopilot.
    fn toggle_autopilot(&mut self) {
        let is_on = self.view != View::Play || !self.play.is_on_autopilot();
        self.play.set_autopilot(is_on, &self.settings);
        if is_on {
            self.open(View::Play);
        }
        let lang = self.settings.language;
        self.show_notice(if is_on { lang.means_autopilot() } else { lang.means_player() }.into());
    }

    fn change(&mut self, change: Change) {
        let (old, measured_fps) = (self.settings, self.play.driver.meter.rates.map(|(frames, _)| frames));
        self.settings.change(change);
        let (settings, lang) = (self.settings, self.settings.language);
        let is_fast = match settings.timing.machine {
            Machine::Fps(fps) => fps >= FAST_FPS,
            Machine::Real | Machine::Noisy => measured_fps.is_none_or(|fps| fps >= FAST_FPS),
            Machine::Uneven | Machine::Scripted => false,
        };
        // At another logic rate the two are not alike at all.
        let is_alike =
            is_fast && f64::from(settings.timing.hz) >= FAST_FPS && settings.timing.mode == Mode::Variable;
        self.notice = None;
        match change {
            Change::ToggleStep if self.view == View::Play && is_alike => {
                self.show_notice(lang.means_alike(self.hints().press(NEXT_MACHINE)))
            }
            Change::Mute if !platform::HAS_SOUND => self.show_notice(lang.no_sound().into()),
            Change::Language => {
                self.options.lang = Some(lang);
                self.saves.remember(move |preferences| preferences.language = Some(lang.code().into()));
            }
            change => settings.explain(change).into_iter().for_each(|sentence| self.show_notice(sentence)),
        }
        self.play.follow(&settings);
        if (settings.timing, settings.is_cured) != (old.timing, old.is_cured) {
            self.screen_mut().follow(&settings);
        }
    }

    fn inject(&mut self, frame_ms: u32) {
        for (driver, _) in self.screen_mut().simulations() {
            driver.inject(millis(frame_ms));
        }
        let lang = self.settings.language;
        self.show_notice(if frame_ms > MAX_FRAME_MS {
            lang.means_stall(frame_ms, MAX_FRAME_MS)
        } else {
            lang.means_hitch(frame_ms)
        });
    }

    fn set_pause(&mut self, pause: Pause) {
        self.settings.pause = pause;
        self.play.follow(&self.settings);
    }

    /// After an interruption, a run goes on only when the player says so.
    pub(super) fn hold_the_run(&mut self) {
        if self.view == View::Play && self.play.needs_player() && self.settings.pause == Pause::Running {
            self.set_pause(Pause::Paused);
        }
    }
}
