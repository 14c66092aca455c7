//! What follows a frame's steps: the game's sounds, notices, log and saves, and what the saves have to tell.

use culebrilla::Frame;

use super::{App, Notice};
use crate::platform::{self, IS_BROWSER};
use crate::replay::playback;
use crate::saves::News;
use crate::screens::play::Output;
use crate::screens::play::tour::Ending;
use crate::screens::race::Race;
use crate::screens::race::scenes::shot;
use crate::ui::controls::View;
use crate::ui::text::whole_ms;

impl App {
    pub fn after_steps(&mut self, real: Frame) {
        self.pointer.wait(real.measured);
        self.screen_mut().after_steps(real);
        self.age_notice(real);
        let output = self.play.take_output(real);
        self.pass_on(output, real);
        // Only now, so that the run in hand is the last run too.
        if std::mem::take(&mut self.wants_saved_runs) {
            self.saves.ask_for_runs();
        }
        if self.wants_to_quit {
            self.saves.finish();
        }
        self.hear_news();
    }

    /// A new prompt says more than the notice of whatever led to it.
    fn age_notice(&mut self, real: Frame) {
        let prompt = self.prompt();
        if let Some(notice) = &mut self.notice {
            notice.time_left = notice.time_left.saturating_sub(real.measured);
        }
        self.notice.take_if(|notice| notice.time_left.is_zero() || notice.covers != prompt);
    }

    fn pass_on(&mut self, output: Output, real: Frame) {
        if !self.is_muted {
            self.sounds.extend(output.sounds);
        }
        if let Some(sentence) = output.notice {
            self.show_notice(sentence(self.lang).into());
        }
        if let Some(stall) = output.stall {
            let words = self.lang.means_dropped(whole_ms(stall.measured), whole_ms(stall.dropped));
            self.show_minor_notice(words);
        }
        for run in output.runs_to_save {
            self.saves.keep(run);
        }
        if let Some(ending) = output.tour_ending {
            self.saves.remember(|preferences| preferences.is_tour_done = true);
            if ending == Ending::Finished {
                // The last prompt sends the player to see why: their own shot, skipping on the slow machines.
                self.race = Race::on_its_fault(&shot::SCENE);
            }
        }
        let is_waiting = real.speed() == 0.0 || self.view != View::Play;
        self.log.write(real, &output.frames, if is_waiting { output.now } else { None });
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

    fn hear_news(&mut self) {
        let lang = self.lang;
        for news in self.saves.news() {
            match news {
                News::Standing(standing) => self.play.set_standing(standing),
                // A lesson's figure has nothing to save.
                News::NotSaved if self.is_figure() => {}
                News::NotSaved if IS_BROWSER => self.alert(|lang| lang.not_saved_in_browser().into()),
                News::NotSaved => self.show_notice(lang.not_saved().into()),
                News::Runs(runs) => {
                    let [last, record] =
                        runs.map(|run| run?.map_err(|file| self.show_notice(lang.unreadable(file))).ok());
                    self.replay.load(last, record);
                }
            }
        }
        if let Some(script) = self.replay.checked_file.take() {
            if IS_BROWSER {
                platform::report("result", &playback::summary(&script.last_world));
            }
            if let Some(mismatch) = script.mismatch {
                self.alert(|lang| lang.edited(mismatch.step));
            }
        }
    }
}
