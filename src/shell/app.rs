//! The running program: it obeys commands and lets time pass. It draws nothing.

use std::time::Duration;

use culebrilla::{Frame, FrameClock};

use super::cli::Options;
use super::command::Command;
use super::log::Log;
use super::platform::{self, Store};
use super::saves::Saves;
use crate::game::game_loop::{Report, Tick, Timing};
use crate::game::lab::Lab;
use crate::game::lab::race::{Heat, Race};
use crate::game::lab::theatre::{Source, Theatre};
use crate::game::lab::workbench::Workbench;
use crate::game::machine::guarded_clock;
use crate::game::meter::Meter;
use crate::game::play::{Phase, Play};
use crate::game::records::rules_key;
use crate::game::replay::Recording;
use crate::game::rules::{Rules, millis};
use crate::game::settings::{Change, Settings, after, before};
use crate::game::sound::Effect;
use crate::game::text::{Language, Text, fill};
use crate::game::world::Press;
use crate::game::world::board::Direction;
use crate::tuning::{HITCH_MS, LOGIC_HZ, MAX_FRAME_MS, NOTICE_MS, STALL_MS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Play,
    Race,
    Loop,
    Replay,
}

impl View {
    pub const ALL: [Self; 4] = [Self::Play, Self::Race, Self::Loop, Self::Replay];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Running,
    Paused,
    /// Paused, and N has been pressed: Space now fires instead of resuming.
    Stepping,
}

pub struct App {
    pub settings: Settings,
    pub play: Play,
    /// The view that is open instead of the game, which waits.
    pub lab: Option<Lab>,
    pub saves: Saves,
    pub pause: Pause,
    pub shows_help: bool,
    pub is_fullscreen: bool,
    pub wants_to_quit: bool,
    pub screen_rate: Meter,
    pub has_focus: bool,
    first_heat: Heat,
    /// From `--replay`.
    given_run: Option<Recording>,
    /// The sentence on the last change, and when it goes away.
    notice: (String, Duration),
    now: Duration,
    clock: FrameClock,
    log: Log,
}

impl App {
    pub fn new(
        options: &Options,
        rules: Rules,
        store: Store,
        log: Log,
        given_run: Option<Recording>,
    ) -> Self {
        let timing =
            Timing { hz: options.hz, smooth: !options.raw, ..Timing::new(options.mode, options.fps) };
        let language = options.lang.unwrap_or_else(|| Language::of_locale(&platform::locale()));
        let mut app = Self {
            lab: None,
            first_heat: options.scene,
            given_run,
            settings: Settings::new(timing, language),
            play: Play::new(rules, options.seed.unwrap_or_else(platform::random_seed), timing),
            saves: Saves::open(store, rules_key(&rules, LOGIC_HZ)),
            pause: Pause::Running,
            shows_help: false,
            is_fullscreen: false,
            wants_to_quit: false,
            screen_rate: Meter::default(),
            has_focus: true,
            notice: Default::default(),
            now: Duration::ZERO,
            clock: guarded_clock(),
            log,
        };
        app.play.set_autopilot(options.autopilot);
        app.open(options.view.unwrap_or(if app.given_run.is_some() { View::Replay } else { View::Play }));
        app
    }

    pub fn text(&self) -> &'static Text {
        self.settings.language.text()
    }

    pub fn notice(&self) -> Option<&str> {
        let (sentence, until) = &self.notice;
        (self.now < *until).then_some(sentence)
    }

    pub fn view(&self) -> View {
        match self.lab {
            None => View::Play,
            Some(Lab::Race(_)) => View::Race,
            Some(Lab::Loop(_)) => View::Loop,
            Some(Lab::Replay(_)) => View::Replay,
        }
    }

    /// Whether a person is steering. Otherwise the show goes on while they use another window.
    fn needs_player(&self) -> bool {
        self.lab.is_none() && !self.play.is_on_autopilot
    }

    pub fn is_paused(&self) -> bool {
        self.pause != Pause::Running || self.shows_help || (!self.has_focus && self.needs_player())
    }

    /// One real frame, which began at `now`. Returns the sounds to play.
    pub fn frame(&mut self, now: Duration, commands: &[Command]) -> Vec<Effect> {
        let since_last_frame = now.saturating_sub(self.now);
        self.now = now;
        self.screen_rate.count(1, since_last_frame);
        for &command in commands {
            self.obey(command);
        }
        if self.is_paused() || self.wants_to_quit {
            // A new clock afterwards, so that none of the pause counts as play.
            self.clock = guarded_clock();
        } else {
            self.run_clock();
        }
        if self.is_paused() || self.lab.is_some() {
            let frame = Frame::exact(since_last_frame);
            self.log.write(now, &self.play, Report { frame, ..Report::default() }, true);
        }
        self.save_finished_runs();
        self.log.flush();
        self.play.events.drain(..).filter_map(Effect::of).filter(|_| !self.settings.muted).collect()
    }

    fn run_clock(&mut self) {
        self.clock.set_smoothing(self.settings.timing.smooth);
        let frame = self.clock.tick(self.now);
        if !frame.measured.is_zero() {
            self.advance(if self.settings.slow_motion { Tick::SlowMotion(frame) } else { Tick::Real(frame) });
        }
    }

    fn advance(&mut self, tick: Tick) {
        if let Some(lab) = &mut self.lab {
            return lab.advance(tick);
        }
        let mut stall = None;
        let paused = self.is_paused();
        self.play.advance(tick, |play, report| {
            self.log.write(self.now, play, report, paused);
            stall = stall.or(Some(report.frame).filter(|frame| !frame.dropped.is_zero()));
        });
        if let Some(Frame { measured, dropped, .. }) = stall.filter(|_| self.play.run.phase == Phase::Playing)
        {
            self.say(fill(self.text().means_dropped, &[&measured.as_millis(), &dropped.as_millis()]));
        }
    }

    fn obey(&mut self, command: Command) {
        match command {
            Command::Steer(direction) => match &mut self.lab {
                None => self.play.press(Press::Turn(direction)),
                Some(Lab::Replay(theatre)) if direction == Direction::Right => theatre.next_run(),
                Some(_) => {}
            },
            Command::Autopilot => self.toggle_autopilot(),
            Command::SpaceDown => self.space(),
            Command::SpaceUp => self.play.press(Press::Release),
            Command::Restart => match &mut self.lab {
                Some(lab) => lab.restart(self.settings.timing),
                None => self.start_run(),
            },
            Command::NextView => self.open(after(&View::ALL, self.view())),
            Command::PreviousView => self.open(before(&View::ALL, self.view())),
            Command::Change(change) => self.change(change),
            Command::Hitch => self.inject(HITCH_MS),
            Command::Stall => self.inject(STALL_MS),
            // Nothing may move behind the help.
            Command::Pause | Command::StepFrame if self.shows_help => {}
            Command::Pause if self.pause == Pause::Running => self.pause = Pause::Paused,
            Command::Pause => self.pause = Pause::Running,
            Command::StepFrame if self.pause == Pause::Running => {}
            Command::StepFrame => {
                self.pause = Pause::Stepping;
                self.advance(Tick::OneFrame);
            }
            Command::Help => {
                self.shows_help = !self.shows_help;
                self.hold_the_run();
            }
            Command::Fullscreen => self.is_fullscreen ^= platform::OWNS_WINDOW,
            Command::Escape if self.shows_help => self.shows_help = false,
            Command::Escape if !platform::OWNS_WINDOW => {}
            Command::Escape | Command::Close => {
                self.play.finish();
                self.wants_to_quit = true;
            }
            Command::Focus(has_focus) => {
                self.has_focus = has_focus;
                if !has_focus {
                    self.hold_the_run();
                }
            }
        }
    }

    fn open(&mut self, view: View) {
        let timing = self.settings.timing;
        self.lab = match view {
            View::Play => None,
            View::Race => Some(Lab::Race(Race::new(self.first_heat, timing))),
            View::Loop => Some(Lab::Loop(Box::new(Workbench::new(timing)))),
            View::Replay => {
                let given = self.given_run.clone().map(|run| (Source::File, run));
                Some(Lab::Replay(Theatre::new(given.into_iter().chain(self.saves.runs()).collect(), timing)))
            }
        };
        (self.pause, self.shows_help, self.notice) = (Pause::Running, false, Default::default());
        self.hold_the_run();
    }

    /// From the lab, B goes to the game and shows the autopilot.
    fn toggle_autopilot(&mut self) {
        let is_on = self.lab.is_some() || !self.play.is_on_autopilot;
        self.play.set_autopilot(is_on);
        if is_on {
            self.open(View::Play);
        }
        self.say(if is_on { self.text().means_autopilot } else { self.text().means_player }.into());
    }

    fn change(&mut self, change: Change) {
        let timing_before = self.settings.timing;
        let sentence = self.settings.change(change);
        let (text, timing) = (self.text(), self.settings.timing);
        let has_own_machines = matches!(&self.lab, Some(Lab::Race(race)) if race.heat != Heat::Modes);
        self.say(if has_own_machines && timing.machine != timing_before.machine {
            fill(text.means_machine_elsewhere, &[&text.machine_name(timing.machine)])
        } else if change == Change::Mute && !platform::HAS_SOUND {
            text.no_sound.into()
        } else {
            sentence
        });
        self.play.game_loop.set_timing(timing);
        if let Some(lab) = self.lab.as_mut().filter(|_| timing != timing_before) {
            lab.set_timing(timing);
        }
    }

    fn inject(&mut self, frame_ms: u32) {
        match &mut self.lab {
            Some(lab) => lab.inject(millis(frame_ms)),
            None => self.play.game_loop.inject(millis(frame_ms)),
        }
        let template =
            if frame_ms > MAX_FRAME_MS { self.text().means_stall } else { self.text().means_hitch };
        self.say(fill(template, &[&frame_ms, &MAX_FRAME_MS]));
    }

    fn start_run(&mut self) {
        self.play.start();
        (self.pause, self.shows_help) = (Pause::Running, false);
    }

    fn space(&mut self) {
        if self.shows_help {
            self.shows_help = false;
        } else if let Some(lab) = &mut self.lab {
            lab.next_scene(self.settings.timing);
        } else if self.play.can_start() {
            self.start_run();
        } else if self.pause == Pause::Paused {
            self.pause = Pause::Running;
        } else {
            self.play.press(Press::Hold);
        }
    }

    /// After an interruption, a run goes on only when the player says so.
    fn hold_the_run(&mut self) {
        if self.needs_player() && self.play.run.phase == Phase::Playing && self.pause == Pause::Running {
            self.pause = Pause::Paused;
        }
    }

    fn save_finished_runs(&mut self) {
        let had_failed = self.saves.has_failed;
        for run in self.play.finished.drain(..) {
            self.saves.keep(run);
        }
        if self.saves.has_failed && !had_failed {
            self.say(self.text().not_saved.into());
        }
    }

    fn say(&mut self, sentence: String) {
        self.notice = (sentence, self.now + millis(NOTICE_MS));
    }
}
