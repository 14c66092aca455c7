//! The Replay view: one run through the four loops, or the recording itself.

mod draw;
mod original;
mod runs;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use culebrilla::{Frame, Mode};

use super::messages::{Announcement, Request};
use super::{Parameter, Screen, Uses};
use crate::driver::{Driver, Simulation, Timing};
use crate::replay::Recording;
use crate::replay::reenactment::Reenactment;
use crate::replay::script::{Rehearsal, Script};
use crate::saves::SavedRuns;
use crate::ui::controls::*;
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::ui::text::Language;
use crate::world::board::Direction;
use crate::world::rules::Rules;
use original::Original;
use runs::Runs;
pub use runs::Source;

/// Time to compare the endings before the show repeats.
const REST: Duration = Duration::from_secs(6);

/// Some milliseconds of work. A file may hold a hundred million steps, and the window must go on answering.
const STEPS_PER_FRAME: u32 = 30_000;

/// Each apple costs a look at every cell, so a larger board gets fewer.
fn steps_per_frame(rules: &Rules) -> u32 {
    let cells = |rules: &Rules| rules.columns * rules.rows;
    STEPS_PER_FRAME / cells(rules).div_ceil(cells(&Rules::STANDARD))
}

enum Show {
    /// For the saved runs to be read.
    Waiting,
    Checking {
        rehearsal: Box<Rehearsal>,
        share_done: f64,
    },
    FourLoops(Vec<Reenactment>),
    Original {
        driver: Box<Driver>,
        original: Box<Original>,
    },
}

pub struct Replay {
    settings: Settings,
    /// By L or by a flag. Until then, the loops follow the recording's own rate.
    chosen_hz: Option<u32>,
    runs: Runs,
    show: Show,
    shows_original: bool,
    ended_at: Option<Duration>,
    requests: Vec<Request>,
}

impl Replay {
    pub fn new(
        settings: Settings,
        chosen_hz: Option<u32>,
        file: Option<Recording>,
        chosen: Option<Source>,
        shows_original: bool,
    ) -> Self {
        Self {
            settings,
            chosen_hz,
            runs: Runs::new(file, chosen),
            show: Show::Waiting,
            shows_original,
            ended_at: None,
            requests: Vec::new(),
        }
    }

    fn load(&mut self, saved: &SavedRuns) {
        // Whoever comes here from a new run wants to see that one.
        if self.runs.is_behind(saved) {
            self.choose(Source::LastRun);
        }
        self.runs.load(saved);
        match self.runs.missing() {
            Some(Source::LastRun) => self.requests.push(Request::Notice(Language::no_last_run)),
            Some(Source::RecordRun) => self.requests.push(Request::Notice(Language::no_record_run)),
            // The page has already said why a file cannot be opened.
            Some(Source::File | Source::Demo) | None => {}
        }
        self.restart();
    }

    /// Another run opens at its own rate.
    fn choose(&mut self, source: Source) {
        self.runs.chosen = Some(source);
        self.chosen_hz = None;
    }

    /// The run has been played through once, so its show can begin.
    fn finish_checking(&mut self) {
        let Show::Checking { rehearsal, .. } = std::mem::replace(&mut self.show, Show::Waiting) else {
            return;
        };
        let script = Rc::new(rehearsal.finish());
        let Some(entry) = self.runs.shown_mut() else { return };
        if entry.source == Source::File {
            self.requests.push(Request::TellChecked(script.clone()));
        }
        entry.script = Some(script);
        self.restart();
    }

    /// Call it in each frame after the show's end, with the machine's time. After a rest, the show repeats.
    fn rest(&mut self, now: Duration) {
        let ended_at = *self.ended_at.get_or_insert(now);
        if now >= ended_at + REST {
            self.restart();
        }
    }

    fn source(&self) -> Option<Source> {
        self.runs.shown().map(|entry| entry.source)
    }

    fn script(&self) -> Option<&Rc<Script>> {
        self.runs.shown()?.script.as_ref()
    }
}

impl Screen for Replay {
    /// The rate is the one that the loops are running at, whether it was chosen or is the recording's.
    fn settings(&self) -> Settings {
        let mut settings = self.settings;
        settings.timing.hz = match &self.show {
            Show::FourLoops(lanes) => lanes[lanes.len() - 1].driver.timing().hz,
            Show::Waiting | Show::Checking { .. } | Show::Original { .. } => {
                self.chosen_hz.unwrap_or(settings.choices.usual_hz)
            }
        };
        settings
    }

    fn set_settings(&mut self, settings: Settings) {
        let old = self.settings().timing;
        if settings.timing.hz != old.hz {
            self.chosen_hz = Some(settings.timing.hz);
        }
        self.settings = settings;
        if settings.timing != old && self.script().is_some() {
            self.restart();
        }
    }

    fn chosen_hz(&self) -> Option<u32> {
        self.chosen_hz
    }

    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        match &mut self.show {
            Show::Waiting | Show::Checking { .. } => Vec::new(),
            Show::FourLoops(lanes) => lanes
                .iter_mut()
                .map(|lane| (&mut lane.driver, &mut lane.actor as &mut dyn Simulation))
                .collect(),
            Show::Original { driver, original } => vec![(&mut **driver, &mut **original)],
        }
    }

    fn after_steps(&mut self, _real: Frame) {
        let Some(entry) = self.runs.shown() else { return };
        let instalment = steps_per_frame(&entry.recording.rules);
        match &mut self.show {
            Show::Waiting => {}
            Show::Checking { rehearsal, share_done } => match rehearsal.go_on(instalment) {
                Some(share) => *share_done = share,
                None => self.finish_checking(),
            },
            Show::FourLoops(lanes) => {
                if lanes.iter().all(|lane| lane.actor.is_done()) {
                    let now = lanes[0].driver.machine_time();
                    self.rest(now);
                }
            }
            Show::Original { driver, original } => {
                original.steps_allowed = instalment;
                if original.is_done() {
                    let now = driver.machine_time();
                    self.rest(now);
                }
            }
        }
    }

    /// The saved runs may have changed, so nothing is shown until they have been read again.
    fn enter(&mut self) {
        self.show = Show::Waiting;
        self.requests.push(Request::ReadSavedRuns);
    }

    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn hear(&mut self, announcement: &Announcement) {
        if let Announcement::SavedRuns(saved) = announcement {
            self.load(saved);
        }
    }

    fn restart(&mut self) {
        let Some(entry) = self.runs.shown() else { return };
        let timing = Timing { hz: self.settings.choices.usual_hz, ..self.settings.timing };
        self.ended_at = None;
        self.show = match &entry.script {
            None => Show::Checking {
                rehearsal: Box::new(Rehearsal::new(entry.recording.clone())),
                share_done: 0.0,
            },
            Some(script) if self.shows_original => {
                let (driver, original) = Original::with_driver(script.clone(), timing);
                Show::Original { driver: Box::new(driver), original: Box::new(original) }
            }
            Some(script) => {
                let lane = |mode| Reenactment::new(script.clone(), Timing { mode, ..timing }, self.chosen_hz);
                Show::FourLoops(Mode::ALL.map(lane).into())
            }
        };
    }

    fn act(&mut self, action: Action) {
        match action {
            Action::SpaceDown => self.shows_original = !self.shows_original,
            Action::Choose(index) => self.shows_original = index == 1,
            Action::Steer(Direction::Right) => {
                if let Some(next) = self.runs.next() {
                    self.choose(next);
                }
            }
            Action::Steer(_)
            | Action::SpaceUp
            | Action::ToggleTips
            | Action::DismissTips
            | Action::Autopilot => return,
        }
        self.restart();
    }

    /// The recording itself has its own steps, whatever the timing.
    fn uses(&self) -> Uses {
        let applies = !self.shows_original;
        Uses { mode: false, rate: applies, machine: applies, hitches: applies, ..Uses::CHOSEN }
    }

    fn buttons(&self, hints: &Hints) -> Vec<Command> {
        [&[NEXT_MACHINE, NEXT_RATE][..], &hints.pause_buttons(), &[NEXT_RUN]].concat()
    }

    fn name_of(&self, action: Action, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        Some(match action {
            Action::SpaceDown | Action::Choose(_) if self.shows_original => lang.four_loops().into(),
            Action::SpaceDown | Action::Choose(_) => lang.the_recording().into(),
            Action::Steer(Direction::Right) if self.runs.next().is_some() => lang.do_next_run().into(),
            Action::Steer(_)
            | Action::SpaceUp
            | Action::ToggleTips
            | Action::DismissTips
            | Action::Autopilot => return None,
        })
    }

    fn parameters(&self) -> Vec<Parameter> {
        let run = self.runs.named().and_then(|source| match source {
            Source::File => None,
            Source::LastRun => Some(("run", "last".into())),
            Source::RecordRun => Some(("run", "record".into())),
            Source::Demo => Some(("demo", "1".into())),
        });
        run.into_iter().chain(self.shows_original.then(|| ("recording", "1".into()))).collect()
    }

    fn needs_the_file(&self) -> bool {
        self.runs.named() == Some(Source::File)
    }

    fn hint(&self, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        let script = self.script()?;
        Some(match (&self.show, script.mismatch) {
            (_, Some(mismatch)) => lang.edited(mismatch.step),
            (Show::Original { original, .. }, None) => {
                lang.about_original(original.animated.world.snake.length(), original.animated.world.steps)
            }
            (_, None) if script.has_variable_steps => lang.recorded_variable().into(),
            (_, None) if hints.is_figure => return None,
            (_, None) => lang.about_replay(hints.press(NEXT_MACHINE)),
        })
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}
