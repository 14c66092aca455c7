//! The running program: its state, and how time passes for it. It draws nothing.

mod obey;

use std::time::Duration;

use culebrilla::{Frame, FrameClock};

use super::cli::Options;
use super::command::Command;
use super::log::Log;
use super::platform::{self, Store};
use super::saves::Saves;
use crate::game::frame_source::guarded_clock;
use crate::game::game_loop::{Report, Tick, Timing};
use crate::game::lab::Lab;
use crate::game::lab::race::Scene;
use crate::game::meter::Meter;
use crate::game::play::{Phase, Play};
use crate::game::records::rules_key;
use crate::game::replay::Recording;
use crate::game::rules::{Rules, millis};
use crate::game::settings::Settings;
use crate::game::sound::Effect;
use crate::game::text::{Language, Text, fill};
use crate::tuning::{LOGIC_HZ, NOTICE_MS};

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
    first_scene: Scene,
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
            first_scene: options.scene,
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
