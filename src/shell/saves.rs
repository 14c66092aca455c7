//! What is kept between games. A failure here costs one warning, never the game.

use super::platform::{self, Store};
use crate::game::play::FinishedRun;
use crate::game::records::{Record, Records};

const RECORDS_FILE: &str = "records.txt";

pub struct Saves {
    store: Store,
    rules_key: String,
    pub best: Record,
    /// Whether the last run to finish beat a record.
    pub is_new_record: bool,
    pub has_failed: bool,
}

impl Saves {
    pub fn open(store: Store, rules_key: String) -> Self {
        let mut saves =
            Self { store, rules_key, best: Record::default(), is_new_record: false, has_failed: false };
        match saves.read_records() {
            Ok(records) => saves.best = records.get(&saves.rules_key),
            Err(cause) => saves.warn_once(&cause),
        }
        saves
    }

    pub fn keep(&mut self, run: &FinishedRun) {
        let best_before = self.best;
        self.best = self.best.max(run.score.unwrap_or_default());
        self.is_new_record = self.best != best_before;
        if let Err(cause) = self.write(run) {
            self.warn_once(&cause);
        }
    }

    /// Reads again under a lock, so that a second open game's records are merged and not lost.
    fn write(&mut self, run: &FinishedRun) -> Result<(), String> {
        if run.score.is_none() {
            return Ok(());
        }
        let _lock = self.store.lock()?;
        let mut records = self.read_records()?;
        let stored = records.get(&self.rules_key);
        self.best = self.best.max(stored);
        if self.best != stored {
            records.add(&self.rules_key, self.best);
            self.store.write(RECORDS_FILE, &records.to_string())?;
        }
        Ok(())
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
            platform::warn(&format!("records are not being saved: {cause}"));
        }
    }
}
