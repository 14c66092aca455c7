//! The running program around the screens: which one is open, pause, help, the header and the log.

mod hud;
mod log;
mod obey;
mod start;
#[cfg(test)]
mod tests;
mod window;

use std::time::Duration;

use culebrilla::Frame;

use crate::cli::flags::Options;
use crate::driver::meter::Meter;
use crate::paint::canvas::Canvas;
use crate::platform::{self, Event, IS_BROWSER, SYSTEM, Store};
use crate::replay::{Recording, playback};
use crate::saves::{News, Saves};
use crate::screens::Screen;
use crate::screens::inside::Inside;
use crate::screens::play::Play;
use crate::screens::play::run::Phase;
use crate::screens::race::Race;
use crate::screens::replay::Replay;
use crate::tuning::{NOTICE_MS, SLOW_MOTION_FACTOR};
use crate::ui::controls::View;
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
    view: View,
    // Only the open screen moves. The others wait.
    play: Play,
    race: Race,
    inside: Inside,
    replay: Replay,
    saves: Saves,
    log: Log,
    keyboard: Keyboard,
    pointer: Pointer,
    shows_help: bool,
    is_fullscreen: bool,
    has_focus: bool,
    screen_rate: Meter,
    /// The sentence on the last change, and how much longer it stays.
    notice: Option<(String, Duration)>,
    sounds: Vec<Effect>,
}

impl App {
    pub fn new(
        options: &Options,
        rules: Rules,
        store: Store,
        log: Log,
        given_run: Option<Recording>,
    ) -> Self {
        let (saves, preferences) = Saves::open(store, &rules);
        let language = options
            .lang
            .unwrap_or_else(|| Language::of_locale(&preferences.language.unwrap_or_else(platform::locale)));
        let settings = Settings::new(options.timing(), language);
        let view = options.view.unwrap_or(if given_run.is_some() || options.demo {
            View::Replay
        } else {
            View::Play
        });
        let mut app = Self {
            wants_to_quit: false,
            view,
            play: Play::new(rules, options.seed.unwrap_or_else(platform::random_seed), &settings),
            race: Race::new(options.scene, &settings),
            inside: Inside::new(&settings),
            replay: Replay::new(given_run, options.demo),
            settings,
            saves,
            log,
            keyboard: Keyboard::new(SYSTEM),
            pointer: Pointer::default(),
            shows_help: false,
            is_fullscreen: false,
            has_focus: true,
            screen_rate: Meter::default(),
            notice: None,
            sounds: Vec::new(),
        };
        app.play.set_autopilot(options.autopilot, &app.settings);
        app.open(view);
        app
    }

    pub fn screen(&self) -> &dyn Screen {
        match self.view {
            View::Play => &self.play,
            View::Race => &self.race,
            View::Loop => &self.inside,
            View::Replay => &self.replay,
        }
    }

    pub fn screen_mut(&mut self) -> &mut dyn Screen {
        match self.view {
            View::Play => &mut self.play,
            View::Race => &mut self.race,
            View::Loop => &mut self.inside,
            View::Replay => &mut self.replay,
        }
    }

    pub fn read_input(&mut self, events: &[Event]) {
        for &event in events {
            for command in [self.keyboard.read(event), self.pointer.read(event)].concat() {
                self.obey(command);
            }
            self.notice_event(event);
        }
        if let Some(command) = self.keyboard.finish() {
            self.obey(command);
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

    /// Deals with what the frame's steps left behind: sounds, rows for the log, runs to save.
    pub fn after_steps(&mut self, frame: Frame) {
        self.screen_rate.count(1, frame.measured);
        self.notice =
            self.notice.take().and_then(|(words, left)| Some((words, left.checked_sub(frame.measured)?)));
        let effects = self.play.run.events.drain(..).filter_map(Effect::of);
        self.sounds.extend(effects.filter(|_| !self.settings.muted));

        let moments = std::mem::take(&mut self.play.run.frames);
        let frames = [frame].into_iter().chain(moments.iter().map(|moment| moment.report.frame));
        let stall = frames.into_iter().find(|frame| !frame.dropped.is_zero());
        if let Some(stall) =
            stall.filter(|_| self.view == View::Play && self.play.run.phase == Phase::Playing)
        {
            self.say(
                self.settings.language.means_dropped(stall.measured.as_millis(), stall.dropped.as_millis()),
            );
        }
        let is_waiting = frame.speed() == 0.0 || self.view != View::Play;
        let idle = is_waiting.then(|| self.play.run.moment(self.play.driver.idle_report(frame.measured)));
        self.log.write(frame, &moments, idle);

        let settings = self.settings;
        self.screen_mut().after_steps(&settings);
        self.save_and_hear_news();
    }

    fn save_and_hear_news(&mut self) {
        // A phone or `kill -9` gives no warning, so a run that waits for its player is saved at once.
        if self.view != View::Play
            || self.shows_help
            || self.settings.pause == Pause::Paused
            || !self.has_focus
        {
            self.play.save();
        }
        self.play.to_save.drain(..).for_each(|run| self.saves.keep(run));
        if self.wants_to_quit {
            self.saves.finish();
        }
        let say = self.settings.language;
        for news in self.saves.news() {
            match news {
                News::Standing(standing) => self.play.standing = standing,
                News::NotSaved => self.say(say.not_saved().into()),
                News::Runs(runs) => {
                    let [last, record] =
                        runs.map(|run| run?.map_err(|file| self.say(say.unreadable(file))).ok());
                    self.replay.load(last, record, &self.settings);
                }
            }
        }
        if let Some(script) = self.replay.checked_file.take() {
            if IS_BROWSER {
                platform::report("result", &playback::summary(&script.last_world));
            }
            script.mismatch.inspect(|mismatch| platform::warn(&say.edited(mismatch.step)));
        }
    }

    pub fn draw(&mut self, canvas: &mut Canvas) {
        hud::draw(canvas, self);
    }

    fn say(&mut self, sentence: String) {
        self.notice = Some((sentence, millis(NOTICE_MS)));
    }
}
