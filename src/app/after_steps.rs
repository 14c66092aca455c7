//! What follows a frame's steps: sounds, notices, the log, saving, and the page's address.

use culebrilla::Frame;

use super::App;
use crate::cli::link::{self, State};
use crate::platform::{self, IS_BROWSER};
use crate::replay::playback;
use crate::saves::News;
use crate::screens::play::run::Phase;
use crate::screens::play::tour::Tour;
use crate::screens::replay::Source;
use crate::ui::controls::View;
use crate::ui::settings::Pause;
use crate::ui::sound::Effect;

impl App {
    pub fn after_steps(&mut self, frame: Frame) {
        self.notice =
            self.notice.take().and_then(|(words, left)| Some((words, left.checked_sub(frame.measured)?)));
        let settings = self.settings;
        self.screen_mut().after_steps(&settings);
        self.follow_the_tour();
        let effects = self.play.run.events.drain(..).filter_map(Effect::of);
        self.sounds.extend(effects.filter(|_| !settings.muted));
        self.report_frames(frame);
        self.save();
        self.hear_news();
        if IS_BROWSER && std::mem::take(&mut self.is_address_stale) {
            self.show_address();
        }
    }

    fn follow_the_tour(&mut self) {
        let (tour, prompt) = (self.play.tour, self.play.prompt());
        let (old_tour, old_prompt) = std::mem::replace(&mut self.tour_seen, (tour, prompt));
        // A new prompt says more than the notice of the key that led to it.
        if self.view == View::Play && prompt != old_prompt && prompt.is_some() && old_prompt.is_some() {
            self.notice = None;
        }
        let has_ended = |tour| matches!(tour, Tour::Why | Tour::Done);
        if has_ended(tour) && !has_ended(old_tour) {
            self.saves.remember(|preferences| preferences.is_tour_done = true);
        }
    }

    fn report_frames(&mut self, frame: Frame) {
        let moments = std::mem::take(&mut self.play.run.frames);
        let mut frames = [frame].into_iter().chain(moments.iter().map(|moment| moment.report.frame));
        let stall = frames.find(|frame| !frame.dropped.is_zero());
        if let Some(stall) =
            stall.filter(|_| self.view == View::Play && self.play.run.phase == Phase::Playing)
        {
            // Rounded up, so that 250.4 ms does not read as within the limit of 250.
            self.show_notice(
                self.settings
                    .language
                    .means_dropped(stall.measured.as_micros().div_ceil(1000), stall.dropped.as_millis()),
            );
        }
        let is_waiting = frame.speed() == 0.0 || self.view != View::Play;
        let idle = is_waiting.then(|| self.play.run.moment(self.play.driver.idle_report(frame.measured)));
        self.log.write(frame, &moments, idle);
    }

    fn save(&mut self) {
        // A phone or `kill -9` gives no warning, so a run that waits for its player is saved at once.
        if self.view != View::Play
            || self.shows_help
            || self.settings.pause == Pause::Paused
            || !self.has_focus
        {
            self.play.save();
        }
        self.hand_runs_to_saves();
        if self.wants_to_quit {
            self.saves.finish();
        }
    }

    pub(super) fn hand_runs_to_saves(&mut self) {
        self.play.to_save.drain(..).for_each(|run| self.saves.keep(run));
    }

    fn hear_news(&mut self) {
        let lang = self.settings.language;
        for news in self.saves.news() {
            match news {
                News::Standing(standing) => self.play.standing = standing,
                // A lesson's figure has nothing to save.
                News::NotSaved if self.figure.is_some() => {}
                News::NotSaved if IS_BROWSER => platform::alert(lang.not_saved_in_browser()),
                News::NotSaved => self.show_notice(lang.not_saved().into()),
                News::Runs(runs) => {
                    let [last, record] =
                        runs.map(|run| run?.map_err(|file| self.show_notice(lang.unreadable(file))).ok());
                    self.replay.load(last, record, &self.settings);
                }
            }
        }
        if let Some(script) = self.replay.checked_file.take() {
            if IS_BROWSER {
                platform::report("result", &playback::summary(&script.last_world));
            }
            script.mismatch.inspect(|mismatch| platform::alert(&lang.edited(mismatch.step)));
        }
    }

    fn show_address(&self) {
        let state = State {
            view: self.view,
            scene: self.race.scene,
            settings: &self.settings,
            is_on_autopilot: self.play.is_on_autopilot(),
            shows_demo: self.replay.source() == Some(Source::Demo),
            language: self.options.lang,
        };
        let parameters = self.figure.is_none().then(|| link::parameters(&state, &self.options));
        platform::show_state(self.settings.language.code(), parameters.as_deref());
    }
}
