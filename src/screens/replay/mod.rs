//! The Replay view: one run through the four loops, or the recording itself.

mod draw;
mod original;
#[cfg(test)]
mod tests;

use std::rc::Rc;
use std::time::Duration;

use culebrilla::{Frame, Mode};

use super::{Parameter, Screen, Uses};
use crate::driver::machine::Machine;
use crate::driver::{Driver, Simulation, Timing};
use crate::replay::reenactment::Reenactment;
use crate::replay::script::{Rehearsal, Script};
use crate::replay::{Recording, autoplay};
use crate::ui::controls::*;
use crate::ui::hints::Hints;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::world::board::Direction;
use crate::world::rules::Rules;
use original::Original;

/// Time to compare the endings before the show repeats.
const REST: Duration = Duration::from_secs(6);

/// The demonstration is a run of the autopilot's, long enough for several shots. It has the standard rules,
/// so that it shows what the lesson says under any tweak, and is quick to make.
const DEMO_TIME: Duration = Duration::from_secs(40);
const DEMO_SEED: u64 = 1;

/// Some milliseconds of work. A file may hold a hundred million steps, and the window must go on answering.
const STEPS_PER_FRAME: u32 = 30_000;

/// Each apple costs a look at every cell, so a larger board gets fewer.
fn steps_per_frame(rules: &Rules) -> u32 {
    let cells = |rules: &Rules| rules.columns * rules.rows;
    STEPS_PER_FRAME / cells(rules).div_ceil(cells(&Rules::STANDARD))
}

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

impl Entry {
    fn new(source: Source, recording: Recording) -> Self {
        Self { source, recording, script: None }
    }
}

pub struct Replay {
    settings: Settings,
    runs: Vec<Entry>,
    /// By hand or by a flag. Until then, the first run is shown.
    chosen: Option<Source>,
    show: Show,
    shows_original: bool,
    ended_at: Option<Duration>,
    /// A run from `--replay` that has just been played through, for the app to report on.
    pub checked_file: Option<Rc<Script>>,
}

impl Replay {
    pub fn new(
        settings: Settings,
        file: Option<Recording>,
        chosen: Option<Source>,
        shows_original: bool,
    ) -> Self {
        Self {
            settings,
            runs: Vec::from_iter(file.map(|recording| Entry::new(Source::File, recording))),
            chosen,
            show: Show::Waiting,
            shows_original,
            ended_at: None,
            checked_file: None,
        }
    }

    /// Shows nothing until `load`.
    pub fn wait(&mut self) {
        self.show = Show::Waiting;
    }

    /// Takes the saved runs as they are now. One that has not changed is not played through again.
    pub fn load(&mut self, last: Option<Recording>, record: Option<Recording>) {
        let mut old = std::mem::take(&mut self.runs);
        let mut take = |source| Some(old.remove(old.iter().position(|entry| entry.source == source)?));
        self.runs.extend(take(Source::File));
        for (source, recording) in [(Source::LastRun, last), (Source::RecordRun, record)] {
            let known = take(source).filter(|entry| Some(&entry.recording) == recording.as_ref());
            self.runs.extend(known.or(recording.map(|recording| Entry::new(source, recording))));
        }
        self.runs.push(take(Source::Demo).unwrap_or_else(|| {
            let steady = Timing { hz: 60, ..Timing::new(Mode::Fixed, Machine::Fps(60.0)) };
            Entry::new(Source::Demo, autoplay(Rules::STANDARD, DEMO_SEED, steady, DEMO_TIME).1)
        }));
        self.restart();
    }

    fn index(&self) -> usize {
        self.runs.iter().position(|entry| Some(entry.source) == self.chosen).unwrap_or(0)
    }

    fn source(&self) -> Option<Source> {
        self.runs.get(self.index()).map(|entry| entry.source)
    }

    fn script(&self) -> Option<&Rc<Script>> {
        self.runs.get(self.index())?.script.as_ref()
    }
}

impl Screen for Replay {
    fn settings(&self) -> Settings {
        self.settings
    }

    fn set_settings(&mut self, settings: Settings) {
        let old = std::mem::replace(&mut self.settings, settings);
        if settings.timing != old.timing && self.script().is_some() {
            self.restart();
        }
    }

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

    fn after_steps(&mut self, _real: Frame) {
        let Some(entry) = self.runs.get(self.index()) else { return };
        let instalment = steps_per_frame(&entry.recording.rules);
        let (has_ended, now) = match &mut self.show {
            Show::Waiting => return,
            Show::Checking(rehearsal, share) => {
                if let Some(done) = rehearsal.go_on(instalment) {
                    *share = done;
                } else if let Show::Checking(rehearsal, _) = std::mem::replace(&mut self.show, Show::Waiting)
                {
                    let (script, index) = (Rc::new(rehearsal.finish()), self.index());
                    self.checked_file = (self.runs[index].source == Source::File).then(|| script.clone());
                    self.runs[index].script = Some(script);
                    self.restart();
                }
                return;
            }
            Show::FourLoops(lanes) => {
                (lanes.iter().all(|lane| lane.actor.is_done()), lanes[0].driver.machine_time())
            }
            Show::Original(original) => {
                original.1.steps_allowed = instalment;
                (original.1.is_done(), original.0.machine_time())
            }
        };
        if has_ended && now >= *self.ended_at.get_or_insert(now) + REST {
            self.restart();
        }
    }

    fn restart(&mut self) {
        let Some(entry) = self.runs.get(self.index()) else { return };
        let timing = self.settings.timing;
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

    fn act(&mut self, action: Action) {
        match action {
            Action::SpaceDown => self.shows_original = !self.shows_original,
            Action::Choose(index) => self.shows_original = index == 1,
            Action::Steer(Direction::Right) => {
                self.chosen = self.runs.iter().cycle().nth(self.index() + 1).map(|entry| entry.source);
            }
            Action::Steer(_) | Action::SpaceUp | Action::DismissTips | Action::Autopilot => return,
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

    fn label(&self, command: Command, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        Some(match (command, &self.show) {
            (SPACE | Command::Act(Action::Choose(_)), _) if self.shows_original => lang.four_loops().into(),
            (SPACE | Command::Act(Action::Choose(_)), _) => lang.the_recording().into(),
            (NEXT_RUN, _) if self.runs.len() > 1 => lang.do_next_run().into(),
            // Until L is pressed, the loops follow the recording's own rate.
            (NEXT_RATE, Show::FourLoops(lanes)) => lang.logic_rate(lanes.last()?.driver.timing().hz),
            _ => return None,
        })
    }

    fn parameters(&self) -> Vec<Parameter> {
        let run = self.chosen.and_then(|source| match source {
            Source::File => None,
            Source::LastRun => Some(("run", "last".into())),
            Source::RecordRun => Some(("run", "record".into())),
            Source::Demo => Some(("demo", "1".into())),
        });
        run.into_iter().chain(self.shows_original.then(|| ("recording", "1".into()))).collect()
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
