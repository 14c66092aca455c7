//! The Replay view: one run through the four loops, or the recording itself.

mod draw;
mod original;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use super::{Screen, Uses};
use crate::driver::machine::Machine;
use crate::driver::{Driver, Simulation, Timing};
use crate::replay::reenactment::Reenactment;
use crate::replay::script::{Rehearsal, Script};
use crate::replay::{Recording, autoplay};
use crate::ui::controls::{Action, Command, NEXT_MACHINE, SPACE, steer};
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::ui::text::Language;
use crate::world::board::Direction;
use crate::world::rules::Rules;
use original::Original;

/// Time to compare the endings before the show repeats.
const REST: Duration = Duration::from_secs(6);

/// The demonstration is a run of the autopilot's, long enough for several shots.
const DEMO_TIME: Duration = Duration::from_secs(40);
const DEMO_SEED: u64 = 1;

/// Some milliseconds of work. A file may hold a hundred million steps, and the window must go on answering.
const STEPS_PER_FRAME: u32 = 30_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    File,
    LastRun,
    RecordRun,
    Demo,
}

enum Show {
    /// For the saved runs to be read.
    Waiting,
    /// With the share that is done.
    Checking(Box<Rehearsal>, f64),
    FourLoops(Vec<Reenactment>),
    Original(Box<(Driver, Original)>),
}

struct Entry {
    source: Source,
    recording: Recording,
    /// Once the run has been played through.
    script: Option<Rc<Script>>,
}

pub struct Replay {
    runs: Vec<Entry>,
    /// Stays chosen when you leave the view and come back.
    chosen: Option<Source>,
    show: Show,
    shows_original: bool,
    ended_at: Option<Duration>,
    /// A run from `--replay` that has just been played through, for the app to report on.
    pub checked_file: Option<Rc<Script>>,
}

impl Replay {
    pub fn new(file: Option<Recording>, wants_demo: bool) -> Self {
        Self {
            runs: Vec::from_iter(file.map(|recording| Entry {
                source: Source::File,
                recording,
                script: None,
            })),
            chosen: wants_demo.then_some(Source::Demo),
            show: Show::Waiting,
            shows_original: false,
            ended_at: None,
            checked_file: None,
        }
    }

    /// Shows nothing until `load`.
    pub fn wait(&mut self) {
        self.show = Show::Waiting;
    }

    /// Takes the saved runs as they are now. One that has not changed is not played through again.
    pub fn load(&mut self, last: Option<Recording>, record: Option<Recording>, settings: &Settings) {
        let mut old = std::mem::take(&mut self.runs);
        let mut take = |source| Some(old.remove(old.iter().position(|entry| entry.source == source)?));
        self.runs.extend(take(Source::File));
        for (source, recording) in [(Source::LastRun, last), (Source::RecordRun, record)] {
            let known = take(source).filter(|entry| Some(&entry.recording) == recording.as_ref());
            self.runs.extend(known.or(recording.map(|recording| Entry { source, recording, script: None })));
        }
        self.runs.push(take(Source::Demo).unwrap_or_else(|| {
            let steady = Timing::new(Mode::Fixed, Machine::Fps(60.0));
            Entry {
                source: Source::Demo,
                recording: autoplay(Rules::TUNED, DEMO_SEED, steady, DEMO_TIME).1,
                script: None,
            }
        }));
        self.restart(settings);
    }

    fn index(&self) -> usize {
        self.runs.iter().position(|entry| Some(entry.source) == self.chosen).unwrap_or(0)
    }

    pub fn source(&self) -> Option<Source> {
        self.runs.get(self.index()).map(|entry| entry.source)
    }

    fn script(&self) -> Option<&Rc<Script>> {
        self.runs.get(self.index())?.script.as_ref()
    }
}

impl Screen for Replay {
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        match &mut self.show {
            Show::Waiting | Show::Checking(..) => Vec::new(),
            Show::FourLoops(lanes) => lanes
                .iter_mut()
                .map(|lane| (&mut lane.driver, &mut lane.actor as &mut dyn Simulation))
                .collect(),
            Show::Original(original) => vec![(&mut original.0, &mut original.1)],
        }
    }

    fn after_steps(&mut self, settings: &Settings) {
        let (has_ended, now) = match &mut self.show {
            Show::Waiting => return,
            Show::Checking(rehearsal, share) => {
                if let Some(done) = rehearsal.go_on(STEPS_PER_FRAME) {
                    *share = done;
                } else if let Show::Checking(rehearsal, _) = std::mem::replace(&mut self.show, Show::Waiting)
                {
                    let (script, index) = (Rc::new(rehearsal.finish()), self.index());
                    self.checked_file = (self.runs[index].source == Source::File).then(|| script.clone());
                    self.runs[index].script = Some(script);
                    self.restart(settings);
                }
                return;
            }
            Show::FourLoops(lanes) => {
                (lanes.iter().all(|lane| lane.actor.is_done()), lanes[0].driver.machine_time())
            }
            Show::Original(original) => {
                original.1.steps_allowed = STEPS_PER_FRAME;
                (original.1.is_done(), original.0.machine_time())
            }
        };
        if has_ended && now >= *self.ended_at.get_or_insert(now) + REST {
            self.restart(settings);
        }
    }

    fn restart(&mut self, settings: &Settings) {
        let Some(entry) = self.runs.get(self.index()) else { return };
        let timing = settings.timing;
        self.ended_at = None;
        self.show = match &entry.script {
            None => Show::Checking(Box::new(Rehearsal::new(entry.recording.clone())), 0.0),
            Some(script) if self.shows_original => {
                Show::Original(Box::new(Original::with_driver(script.clone(), timing)))
            }
            Some(script) => Show::FourLoops(
                Mode::ALL.map(|mode| Reenactment::new(script.clone(), Timing { mode, ..timing })).into(),
            ),
        };
    }

    fn follow(&mut self, settings: &Settings) {
        if self.script().is_some() {
            self.restart(settings);
        }
    }

    fn act(&mut self, action: Action, settings: &Settings) {
        match action {
            Action::SpaceDown => self.shows_original = !self.shows_original,
            Action::Steer(Direction::Right) => {
                self.chosen = self.runs.iter().cycle().nth(self.index() + 1).map(|entry| entry.source);
            }
            Action::Steer(_) | Action::SpaceUp | Action::Choose(_) | Action::DismissTips => return,
        }
        self.restart(settings);
    }

    /// The recording itself has its own steps, whatever the timing.
    fn uses(&self) -> Uses {
        let is_re_enacted = !self.shows_original;
        Uses { mode: false, rate: is_re_enacted, machine: is_re_enacted, hitches: is_re_enacted, cure: false }
    }

    fn buttons(&self, _hints: &Hints) -> Vec<Command> {
        vec![
            NEXT_MACHINE,
            steer(Direction::Right),
            SPACE,
            Command::Pause,
            Command::StepFrame,
            Command::Restart,
        ]
    }

    fn action_name(&self, action: Action, lang: Language) -> Option<&'static str> {
        match action {
            Action::SpaceDown => {
                Some(if self.shows_original { lang.four_loops() } else { lang.the_recording() })
            }
            Action::Steer(Direction::Right) if self.runs.len() > 1 => Some(lang.do_next_run()),
            Action::Steer(_) | Action::SpaceUp | Action::Choose(_) | Action::DismissTips => None,
        }
    }

    fn hint(&self, hints: &Hints) -> Option<String> {
        let (lang, script) = (hints.lang, self.script()?);
        Some(match (&self.show, script.mismatch) {
            (_, Some(mismatch)) => lang.edited(mismatch.step),
            (Show::Original(original), None) => {
                lang.about_original(original.1.animated.world.snake.length(), original.1.animated.world.steps)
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
