//! Which file is written when. This is the side of saving that may wait for the disk.

use std::fmt::Display;
use std::sync::mpsc::Sender;

use super::preferences::{Choice, Preferences};
use super::records::{Record, Records, STANDARD_KEY, rules_key};
use super::standing::{Merit, Standing};
use super::{News, SavedRun, SavedRuns, replay_file};
use crate::platform::{Store, StoreError};
use crate::replay::{Recording, playback};
use crate::tuning::LOGIC_HZ;
use crate::world::checksum::Checksum;
use crate::world::rules::Rules;

const RECORDS_FILE: &str = "records.txt";
const LAST_RUN_FILE: &str = "last.replay";
const SETTINGS_FILE: &str = "settings.txt";

pub struct DataFolder {
    store: Store,
    rules_key: String,
    news: Sender<News>,
    warn: fn(&str),
    standing: Standing,
    /// The Replay view has this even if it could not be saved.
    last_run: Option<Recording>,
    /// The best run that this game has seen or read. A lesser one need not even open the record run's file.
    best_run: Merit,
    unsaved: Unsaved,
    /// Each cause of failure is told once, whichever files it strikes: a full disk is one cause, and not four.
    causes_told: Vec<String>,
}

/// What is not on the disk yet. A failed write leaves it here, for the next try.
#[derive(Default)]
struct Unsaved {
    best_run: Option<Recording>,
    record: Option<Record>,
    has_last_run: bool,
    choices: Vec<Choice>,
}

impl DataFolder {
    pub fn new(store: Store, rules: &Rules, news: Sender<News>, warn: fn(&str)) -> Self {
        Self {
            store,
            rules_key: rules_key(rules, LOGIC_HZ),
            news,
            warn,
            standing: Standing::default(),
            last_run: None,
            best_run: Merit::default(),
            unsaved: Unsaved::default(),
            causes_told: Vec::new(),
        }
    }

    pub fn open(&mut self) -> Preferences {
        match self.read_records() {
            Ok(records) => self.standing.best = records.get(&self.rules_key),
            Err(error) => self.tell_not_saved(error),
        }
        self.tell(News::Standing(self.standing));
        self.read_preferences().unwrap_or_else(|error| {
            self.tell_not_saved(error);
            Preferences::default()
        })
    }

    pub fn keep(&mut self, run: SavedRun) {
        let lock = self.store.lock();
        let stored = self.read_records().unwrap_or_default().get(&self.rules_key);
        self.standing = self.standing.after(&run, stored);
        if let Some(score) = run.score {
            self.unsaved.record = Some(self.unsaved.record.unwrap_or_default().max(score));
            let merit = merit_of(&run.recording, score.length);
            if merit.beats(self.best_run) {
                self.best_run = merit;
                self.unsaved.best_run = Some(run.recording.clone());
            }
        }
        self.last_run = Some(run.recording);
        self.unsaved.has_last_run = true;
        self.write_unsaved(lock);
    }

    pub fn remember(&mut self, choice: Choice) {
        self.unsaved.choices.push(choice);
        self.retry();
    }

    pub fn retry(&mut self) {
        let Unsaved { best_run, record, has_last_run, choices } = &self.unsaved;
        if best_run.is_some() || record.is_some() || *has_last_run || !choices.is_empty() {
            let lock = self.store.lock();
            self.write_unsaved(lock);
        }
    }

    /// The run goes before its record, so that dying in between leaves no record without its replay.
    /// One file's failure does not stop the others.
    fn write_unsaved(&mut self, lock: Result<impl Sized, StoreError>) {
        let results = match lock {
            Ok(_held) => {
                vec![
                    self.write_best_run(),
                    self.write_record(),
                    self.write_last_run(),
                    self.write_preferences(),
                ]
            }
            Err(error) => vec![Err(error)],
        };
        for error in results.into_iter().filter_map(Result::err) {
            self.tell_not_saved(error);
        }
        self.standing.is_saved = self.unsaved.record.is_none();
        self.tell(News::Standing(self.standing));
    }

    fn write_best_run(&mut self) -> Result<(), StoreError> {
        let Some(recording) = &self.unsaved.best_run else { return Ok(()) };
        let name = record_run_file(&self.rules_key);
        let kept = self.read_merit(&name)?;
        if self.best_run.beats(kept) {
            self.store.write(&name, &recording.to_string())?;
        } else {
            self.best_run = kept;
        }
        self.unsaved.best_run = None;
        Ok(())
    }

    /// The file itself says how good its run is. `records.txt` may have been reset or moved away.
    fn read_merit(&self, name: &str) -> Result<Merit, StoreError> {
        let text = self.read_unless_newer(name)?.unwrap_or_default();
        if text.trim().is_empty() {
            return Ok(Merit::default());
        }
        if let Ok(recording) = replay_file::parse(&text)
            && let (world, None) = playback::play(&recording)
        {
            return Ok(merit_of(&recording, world.best_length));
        }
        // Nobody can tell how good a damaged run was, so it is set aside.
        self.store.write(&format!("damaged-{:08x}.replay", hash(&text)), &text)?;
        Ok(Merit::default())
    }

    fn write_record(&mut self) -> Result<(), StoreError> {
        let Some(record) = self.unsaved.record else { return Ok(()) };
        let mut records = self.read_records()?;
        let stored = records.get(&self.rules_key);
        if stored.max(record) != stored {
            records.add(&self.rules_key, record);
            self.store.write(RECORDS_FILE, &records.to_string())?;
        }
        self.unsaved.record = None;
        Ok(())
    }

    fn write_last_run(&mut self) -> Result<(), StoreError> {
        if self.unsaved.has_last_run
            && let Some(recording) = &self.last_run
        {
            self.read_unless_newer(LAST_RUN_FILE)?;
            self.store.write(LAST_RUN_FILE, &recording.to_string())?;
            self.unsaved.has_last_run = false;
        }
        Ok(())
    }

    fn write_preferences(&mut self) -> Result<(), StoreError> {
        if self.unsaved.choices.is_empty() {
            return Ok(());
        }
        let mut preferences = self.read_preferences()?;
        for &choice in &self.unsaved.choices {
            preferences.take(choice);
        }
        self.store.write(SETTINGS_FILE, &preferences.to_string())?;
        self.unsaved.choices.clear();
        Ok(())
    }

    pub fn send_runs(&mut self) {
        let last = self.last_run.clone().or_else(|| self.run_or_complain(LAST_RUN_FILE));
        let record = self.run_or_complain(&record_run_file(&self.rules_key));
        self.tell(News::Runs(Box::new(SavedRuns { last, record })));
    }

    fn run_or_complain(&self, name: &str) -> Option<Recording> {
        self.read_run(name).unwrap_or_else(|error| {
            (self.warn)(&error.to_string());
            self.tell(News::Unreadable { file: name.into() });
            None
        })
    }

    fn read_run(&self, name: &str) -> Result<Option<Recording>, StoreError> {
        let Some(text) = self.store.read(name)? else { return Ok(None) };
        replay_file::parse(&text).map(Some).map_err(|error| self.store.error(name, error))
    }

    fn read_unless_newer(&self, name: &str) -> Result<Option<String>, StoreError> {
        match self.store.read(name)? {
            Some(text) if replay_file::is_newer(&text) => {
                Err(self.store.error(name, "it is from a newer game, and is left as it is"))
            }
            text => Ok(text),
        }
    }

    fn read_records(&self) -> Result<Records, StoreError> {
        let text = self.store.read(RECORDS_FILE)?.unwrap_or_default();
        Records::parse(&text).map_err(|error| self.damaged(RECORDS_FILE, error))
    }

    fn read_preferences(&self) -> Result<Preferences, StoreError> {
        let text = self.store.read(SETTINGS_FILE)?.unwrap_or_default();
        Preferences::parse(&text).map_err(|error| self.damaged(SETTINGS_FILE, error))
    }

    fn damaged(&self, name: &str, error: impl Display) -> StoreError {
        self.store.error(name, format!("{error}. The file is left as it is: mend it or move it away"))
    }

    fn tell_not_saved(&mut self, error: StoreError) {
        if !self.causes_told.contains(&error.cause) {
            (self.warn)(&format!("not everything is being saved: {error}"));
            self.tell(News::NotSaved);
            self.causes_told.push(error.cause);
        }
    }

    /// Nobody is listening only once the game has quit.
    fn tell(&self, news: News) {
        let _ = self.news.send(news);
    }
}

fn merit_of(recording: &Recording, length: u32) -> Merit {
    Merit { length, seed: recording.seed, steps: recording.steps }
}

pub fn record_run_file(rules_key: &str) -> String {
    if rules_key == STANDARD_KEY {
        "record.replay".into()
    } else {
        format!("record-{:08x}.replay", hash(rules_key))
    }
}

/// Released file names hold this, so it cannot change.
fn hash(text: &str) -> u32 {
    let mut hash = Checksum::default();
    for byte in text.bytes() {
        hash.mix(byte.into());
    }
    hash.0 as u32
}
