//! The running program: it obeys commands and lets time pass. It draws nothing.

use std::time::Duration;

use culebrilla::{Frame, FrameClock};

use super::cli::Options;
use super::log::Log;
use super::platform::{self, Store};
use super::saves::Saves;
use crate::game::game_loop::{Report, Tick, Timing};
use crate::game::machine::guarded_clock;
use crate::game::meter::Meter;
use crate::game::play::{Phase, Play};
use crate::game::records::rules_key;
use crate::game::rules::{Rules, millis};
use crate::game::settings::{Change, Settings};
use crate::game::text::{Language, Text, fill};
use crate::game::world::Press;
use crate::game::world::board::Direction;
use crate::tuning::{HITCH_MS, LOGIC_HZ, NOTICE_MS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Steer(Direction),
    SpaceDown,
    SpaceUp,
    Restart,
    Change(Change),
    Hitch,
    Pause,
    StepFrame,
    Help,
    Fullscreen,
    Escape,
    Focus(bool),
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
    pub saves: Saves,
    pub pause: Pause,
    pub shows_help: bool,
    pub is_fullscreen: bool,
    pub wants_to_quit: bool,
    pub screen_rate: Meter,
    has_focus: bool,
    /// The sentence on the last change, and when it goes away.
    notice: (String, Duration),
    now: Duration,
    clock: FrameClock,
    log: Log,
}

impl App {
    pub fn new(options: &Options, rules: Rules, store: Store, log: Log) -> Self {
        let timing = Timing { hz: options.hz, ..Timing::new(options.mode, options.fps) };
        let language = options.lang.unwrap_or_else(|| Language::of_locale(&platform::locale()));
        Self {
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
        }
    }

    pub fn text(&self) -> &'static Text {
        self.settings.language.text()
    }

    pub fn notice(&self) -> Option<&str> {
        let (sentence, until) = &self.notice;
        (self.now < *until).then_some(sentence)
    }

    pub fn is_paused(&self) -> bool {
        self.pause != Pause::Running || self.shows_help || !self.has_focus
    }

    /// One real frame, which began at `now`.
    pub fn frame(&mut self, now: Duration, commands: &[Command]) {
        let since_last_frame = now.saturating_sub(self.now);
        self.now = now;
        self.screen_rate.count(1, since_last_frame);
        for &command in commands {
            self.obey(command);
        }
        if self.is_paused() {
            // A new clock afterwards, so that none of the pause counts as play.
            self.clock = guarded_clock();
            let frame = Frame::exact(since_last_frame);
            self.log.write(now, &self.play, Report { frame, ..Report::default() }, true);
        } else {
            self.run_clock();
        }
        self.save_finished_runs();
        self.play.events.clear();
        self.log.flush();
    }

    /// Saves what would otherwise be lost.
    pub fn close(&mut self) {
        self.play.finish();
        self.save_finished_runs();
    }

    fn run_clock(&mut self) {
        let frame = self.clock.tick(self.now);
        if !frame.measured.is_zero() {
            self.advance(if self.settings.slow_motion { Tick::SlowMotion(frame) } else { Tick::Real(frame) });
        }
    }

    fn advance(&mut self, tick: Tick) {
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
            Command::Steer(direction) => self.play.press(Press::Turn(direction)),
            Command::SpaceDown => self.space(),
            Command::SpaceUp => self.play.press(Press::Release),
            Command::Restart => {
                self.play.start();
                (self.pause, self.shows_help) = (Pause::Running, false);
            }
            Command::Change(change) => {
                let sentence = self.settings.change(change);
                self.say(sentence);
                self.play.game_loop.set_timing(self.settings.timing);
            }
            Command::Hitch => {
                self.play.game_loop.inject(millis(HITCH_MS));
                self.say(fill(self.text().means_hitch, &[&HITCH_MS]));
            }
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
            Command::Fullscreen => self.is_fullscreen = !self.is_fullscreen,
            Command::Escape if self.shows_help => self.shows_help = false,
            Command::Escape => self.wants_to_quit = true,
            Command::Focus(has_focus) => {
                self.has_focus = has_focus;
                if !has_focus {
                    self.hold_the_run();
                }
            }
        }
    }

    fn space(&mut self) {
        if self.shows_help {
            self.shows_help = false;
        } else if self.play.can_start() {
            self.play.start();
            self.pause = Pause::Running;
        } else if self.pause == Pause::Paused {
            self.pause = Pause::Running;
        } else {
            self.play.press(Press::Hold);
        }
    }

    /// After an interruption, a run goes on only when the player says so.
    fn hold_the_run(&mut self) {
        if self.play.run.phase == Phase::Playing && self.pause == Pause::Running {
            self.pause = Pause::Paused;
        }
    }

    fn save_finished_runs(&mut self) {
        let had_failed = self.saves.has_failed;
        for run in self.play.finished.drain(..) {
            self.saves.keep(&run);
        }
        if self.saves.has_failed && !had_failed {
            self.say(self.text().not_saved.into());
        }
    }

    fn say(&mut self, sentence: String) {
        self.notice = (sentence, self.now + millis(NOTICE_MS));
    }
}
