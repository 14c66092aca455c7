//! What follows a frame's steps: the screens' requests, the log, and what the saves have to tell.

use culebrilla::Frame;

use super::{App, Notice};
use crate::platform::{self, IS_BROWSER};
use crate::replay::playback;
use crate::replay::script::Script;
use crate::saves::News;
use crate::saves::preferences::Choice;
use crate::screens::messages::{Announcement, Request};
use crate::ui::controls::View;
use crate::ui::text::whole_ms;

impl App {
    pub fn after_steps(&mut self, real: Frame) {
        self.pointer.wait(real.measured);
        self.focused_for = self.focused_for.map(|time| time.saturating_add(real.measured));
        self.screen_mut().after_steps(real);
        self.age_notice(real);
        // A screen that has just been left may have a last request. Play comes first, so its run is saved
        // before Replay asks for the saved runs.
        for view in View::ALL {
            for request in self.screen_of_mut(view).take_requests() {
                self.grant(request);
            }
        }
        self.write_log(real);
        if self.wants_to_quit {
            self.saves.finish();
        }
        for news in self.saves.news() {
            self.hear(news);
        }
    }

    /// A new prompt says more than the notice of whatever led to it.
    fn age_notice(&mut self, real: Frame) {
        let Some(mut notice) = self.notice.take() else { return };
        notice.time_left = notice.time_left.saturating_sub(real.measured);
        if !notice.time_left.is_zero() && notice.covers == self.prompt() {
            self.notice = Some(notice);
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Sound(_) if self.is_muted => {}
            Request::Sound(effect) => self.sounds.push(effect),
            Request::Notice(sentence) => self.show_notice(sentence(self.lang).into()),
            Request::TellStall(stall) => {
                let words = self.lang.means_dropped(whole_ms(stall.measured), whole_ms(stall.dropped));
                self.show_minor_notice(words);
            }
            Request::Save(run) => self.saves.keep(*run),
            Request::StartTour => self.saves.remember(Choice::TourDone(false)),
            Request::EndTour { was_finished } => {
                self.saves.remember(Choice::TourDone(true));
                if was_finished {
                    self.announce(Announcement::TourFinished);
                }
            }
            Request::ReadSavedRuns => self.saves.ask_for_runs(),
            Request::TellChecked(script) => self.tell_checked(&script),
        }
    }

    fn hear(&mut self, news: News) {
        match news {
            News::Standing(standing) => self.announce(Announcement::Standing(standing)),
            News::Runs(runs) => self.announce(Announcement::SavedRuns(runs)),
            News::Unreadable { file } => self.show_notice(self.lang.unreadable(file)),
            // A lesson's figure has nothing to save.
            News::NotSaved if self.is_figure() => {}
            News::NotSaved if IS_BROWSER => self.alert(|lang| lang.not_saved_in_browser().into()),
            News::NotSaved => self.show_notice(self.lang.not_saved().into()),
        }
    }

    fn announce(&mut self, announcement: Announcement) {
        for view in View::ALL {
            self.screen_of_mut(view).hear(&announcement);
        }
    }

    fn tell_checked(&self, script: &Script) {
        if IS_BROWSER {
            platform::report("result", &playback::summary(&script.last_world));
        }
        if let Some(mismatch) = script.mismatch {
            self.alert(|lang| lang.edited(mismatch.step));
        }
    }

    /// The log is of the game, whichever screen is open. So this is the one place that asks a screen by name.
    fn write_log(&mut self, real: Frame) {
        let frames = self.play.take_frames();
        let is_waiting = real.speed() == 0.0 || self.view != View::Play;
        let idle = is_waiting.then(|| self.play.idle_moment(real.measured));
        self.log.write(real, &frames, idle);
    }

    pub(super) fn show_notice(&mut self, words: String) {
        self.notice = Some(Notice::new(words, self.prompt()));
    }

    /// One that gives way to a prompt.
    pub(super) fn show_minor_notice(&mut self, words: String) {
        if self.prompt().is_none() {
            self.show_notice(words);
        }
    }
}
