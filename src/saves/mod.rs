//! What is kept between games. A failure here costs one warning, never the game.

pub mod lines;
pub mod records;
pub mod replay_file;

use crate::platform::{self, Store};
use crate::replay::Recording;
use crate::tuning::LOGIC_HZ;
use crate::world::checksum::Checksum;
use crate::world::rules::Rules;
use records::{Record, Records, STANDARD_KEY, rules_key};

const RECORDS_FILE: &str = "records.txt";
const LAST_RUN_FILE: &str = "last.replay";

pub struct SavedRun {
    /// `None` if the run does not count.
    pub score: Option<Record>,
    pub recording: Recording,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Standing {
    pub best: Record,
    /// Whether the last run to finish beat a record.
    pub is_new_record: bool,
}

pub struct Saves {
    store: Store,
    rules_key: String,
    /// Kept here too, so that the Replay view has it even if it could not be saved.
    last_run: Option<Recording>,
    pub standing: Standing,
    pub has_failed: bool,
}

impl Saves {
    pub fn open(store: Store, rules: &Rules) -> Self {
        let mut saves = Self {
            store,
            rules_key: rules_key(rules, LOGIC_HZ),
            last_run: None,
            standing: Standing::default(),
            has_failed: false,
        };
        match saves.read_records() {
            Ok(records) => saves.standing.best = records.get(&saves.rules_key),
            Err(cause) => saves.warn_once(&cause),
        }
        saves
    }

    pub fn keep(&mut self, run: SavedRun) {
        let best_before = self.standing.best;
        self.standing.best = self.standing.best.max(run.score.unwrap_or_default());
        self.standing.is_new_record = self.standing.best != best_before;
        let written = self.store.lock().and_then(|_lock| {
            let text = run.recording.to_string();
            let record = run.score.map_or(Ok(()), |score| self.write_record(score, &text));
            record.and(self.write_run(LAST_RUN_FILE, &text))
        });
        if let Err(cause) = written {
            self.warn_once(&cause);
        }
        self.last_run = Some(run.recording);
    }

    /// The last run and the record run, where they exist and open.
    pub fn runs(&self) -> (Option<Recording>, Option<Recording>) {
        let read = |name: &str| {
            let parsed = replay_file::parse(&self.store.read(name).ok()??);
            parsed.map_err(|error| platform::warn(&format!("{}: {error}", self.store.place(name)))).ok()
        };
        let last = self.last_run.clone().or_else(|| read(LAST_RUN_FILE));
        (last, read(&self.record_run_file()))
    }

    /// Reads the records again, so that a second open game's are merged and not lost.
    fn write_record(&mut self, score: Record, run_text: &str) -> Result<(), String> {
        let mut records = self.read_records()?;
        let stored = records.get(&self.rules_key);
        self.standing.best = self.standing.best.max(stored);
        if self.standing.best != stored {
            records.add(&self.rules_key, self.standing.best);
            self.store.write(RECORDS_FILE, &records.to_string())?;
        }
        if score.length > stored.length { self.write_run(&self.record_run_file(), run_text) } else { Ok(()) }
    }

    fn write_run(&self, name: &str, text: &str) -> Result<(), String> {
        if self.store.read(name)?.is_some_and(|old| replay_file::is_newer(&old)) {
            return Err(format!("{} is from a newer game, and is left as it is", self.store.place(name)));
        }
        self.store.write(name, text)
    }

    fn record_run_file(&self) -> String {
        if self.rules_key == STANDARD_KEY {
            return "record.replay".into();
        }
        let mut name = Checksum::default();
        self.rules_key.bytes().for_each(|byte| name.mix(byte.into()));
        format!("record-{:08x}.replay", name.0 as u32)
    }

    fn read_records(&self) -> Result<Records, String> {
        let Some(text) = self.store.read(RECORDS_FILE)? else {
            return Ok(Records::default());
        };
        Records::parse(&text).map_err(|error| {
            let place = self.store.place(RECORDS_FILE);
            format!("{place}: {error}. The file is left as it is: mend it or move it away")
        })
    }

    fn warn_once(&mut self, cause: &str) {
        if !std::mem::replace(&mut self.has_failed, true) {
            platform::warn(&format!("records or runs are not being saved: {cause}"));
        }
    }
}
