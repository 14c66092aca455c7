//! The runs that the Replay view can show, and which of them it is showing.

use std::rc::Rc;
use std::time::Duration;

use culebrilla::Mode;

use crate::driver::Timing;
use crate::driver::machine::Machine;
use crate::replay::script::Script;
use crate::replay::{Recording, autoplay};
use crate::saves::SavedRuns;
use crate::world::rules::Rules;

/// The demonstration is a run of the autopilot's, long enough for several shots. It has the standard rules,
/// so that it shows what the lesson says under any tweak, and is quick to make.
const DEMO_TIME: Duration = Duration::from_secs(40);
const DEMO_SEED: u64 = 1;

/// In the order that → goes through them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Source {
    File,
    LastRun,
    RecordRun,
    Demo,
}

pub struct Entry {
    pub source: Source,
    pub recording: Recording,
    /// Once the run has been played through.
    pub script: Option<Rc<Script>>,
}

pub struct Runs {
    entries: Vec<Entry>,
    /// By hand or by a flag. Until then, or while that run is missing, the first one is shown.
    pub chosen: Option<Source>,
}

impl Runs {
    pub fn new(file: Option<Recording>, chosen: Option<Source>) -> Self {
        let file = file.map(|recording| Entry { source: Source::File, recording, script: None });
        Self { entries: Vec::from_iter(file), chosen }
    }

    /// Takes the saved runs as they are now. The file's run and the demonstration never change.
    pub fn load(&mut self, saved: &SavedRuns) {
        self.set(Source::LastRun, saved.last.as_ref());
        self.set(Source::RecordRun, saved.record.as_ref());
        if !self.is_loaded() {
            let steady = Timing { hz: 60, ..Timing::new(Mode::Fixed, Machine::Fps(60.0)) };
            let (_, demo) = autoplay(Rules::STANDARD, DEMO_SEED, steady, DEMO_TIME);
            self.set(Source::Demo, Some(&demo));
        }
    }

    fn is_loaded(&self) -> bool {
        self.has(Source::Demo)
    }

    /// Whether a run has been played since the last `load`.
    pub fn is_behind(&self, saved: &SavedRuns) -> bool {
        self.is_loaded() && saved.last.is_some() && self.recording_of(Source::LastRun) != saved.last.as_ref()
    }

    /// A run that has not changed keeps its script, so that it is not played through again.
    fn set(&mut self, source: Source, recording: Option<&Recording>) {
        if self.recording_of(source) == recording {
            return;
        }
        self.entries.retain(|entry| entry.source != source);
        if let Some(recording) = recording {
            self.entries.push(Entry { source, recording: recording.clone(), script: None });
            self.entries.sort_by_key(|entry| entry.source);
        }
    }

    fn recording_of(&self, source: Source) -> Option<&Recording> {
        self.entries.iter().find(|entry| entry.source == source).map(|entry| &entry.recording)
    }

    fn has(&self, source: Source) -> bool {
        self.recording_of(source).is_some()
    }

    /// The chosen run, if another is shown in its place.
    pub fn missing(&self) -> Option<Source> {
        self.chosen.filter(|&source| !self.has(source))
    }

    /// The run that an address names. A run that only stands in for the chosen one is no choice. If none was
    /// chosen, it is the one that is shown, since a reader with other saved runs would get another.
    pub fn named(&self) -> Option<Source> {
        if self.chosen.is_some() || !self.is_loaded() {
            return self.chosen;
        }
        self.shown().map(|entry| entry.source)
    }

    fn index(&self) -> usize {
        self.entries.iter().position(|entry| Some(entry.source) == self.chosen).unwrap_or(0)
    }

    pub fn shown(&self) -> Option<&Entry> {
        self.entries.get(self.index())
    }

    pub fn shown_mut(&mut self) -> Option<&mut Entry> {
        let index = self.index();
        self.entries.get_mut(index)
    }

    /// The one after the run that is shown, going round, unless there is no other.
    pub fn next(&self) -> Option<Source> {
        let count = self.entries.len();
        (count > 1).then(|| self.entries[(self.index() + 1) % count].source)
    }
}
