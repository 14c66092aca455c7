//! Which file is written when. This is the side of saving that may wait for the disk.

use std::sync::mpsc::Sender;

use super::preferences::Preferences;
use super::records::{Record, Records, STANDARD_KEY, rules_key};
use super::{News, SavedRun, Standing, replay_file};
use crate::platform::{self, Store};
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
    standing: Standing,
    /// The Replay view has this even if it could not be saved.
    last_run: Option<Recording>,
    /// What is not on the disk yet. A failed write leaves it here, for the next try.
    is_last_run_unsaved: bool,
    unsaved_record: Option<Record>,
    unsaved_best_run: Option<(u32, Recording)>,
    unsaved_preferences: Option<Preferences>,
    /// The record run's length when it was last read, which spares playing it again for a shorter run.
    kept_length: u32,
    /// Each cause of failure is told once.
    causes_told: Vec<String>,
}

impl DataFolder {
    pub fn new(store: Store, rules: &Rules, news: Sender<News>) -> Self {
        Self {
            store,
            rules_key: rules_key(rules, LOGIC_HZ),
            news,
            standing: Standing::default(),
            last_run: None,
            is_last_run_unsaved: false,
            unsaved_record: None,
            unsaved_best_run: None,
            unsaved_preferences: None,
            kept_length: 0,
            causes_told: Vec::new(),
        }
    }

    pub fn open(&mut self) -> Preferences {
        let records = self.read_records();
        self.standing.best = self.or_warn(records).get(&self.rules_key);
        self.tell(News::Standing(self.standing));
        let preferences = self.read_preferences();
        self.or_warn(preferences)
    }

    pub fn keep(&mut self, SavedRun { score, recording }: SavedRun) {
        let lock = self.store.lock();
        // Another open game may have set a record since this one last looked.
        let stored = self.read_records().unwrap_or_default().get(&self.rules_key);
        let (best, scored) = (self.standing.best.max(stored), score.unwrap_or_default());
        // A run that was saved in a pause must not then lose to its own record.
        let earlier = if self.standing.run.0 == recording.seed { self.standing } else { Standing::default() };
        self.standing = Standing {
            best: best.max(scored),
            run: (recording.seed, recording.steps),
            is_longest: scored.length > best.length || (scored.length == best.length && earlier.is_longest),
            // A time that reads the same on the screen is no new record.
            lasted_longest: scored.tenths() > best.tenths()
                || (scored.time > best.time && earlier.lasted_longest),
            is_saved: false,
        };

        if score.is_none() {
            // What it won before it stopped counting still stands.
            self.standing.is_longest = earlier.is_longest;
            self.standing.lasted_longest = earlier.lasted_longest;
        } else {
            self.unsaved_record = Some(self.unsaved_record.unwrap_or_default().max(scored));
            let to_beat = self.unsaved_best_run.as_ref().map_or(self.kept_length, |run| run.0);
            if scored.length > to_beat || (scored.length == to_beat && earlier.is_longest) {
                self.unsaved_best_run = Some((scored.length, recording.clone()));
            }
        }
        self.last_run = Some(recording);
        self.is_last_run_unsaved = true;
        self.write_unsaved(lock);
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(self.unsaved_preferences.get_or_insert_default());
        self.retry();
    }

    pub fn retry(&mut self) {
        let has_unsaved_runs = self.is_last_run_unsaved || self.unsaved_best_run.is_some();
        if has_unsaved_runs || self.unsaved_record.is_some() || self.unsaved_preferences.is_some() {
            let lock = self.store.lock();
            self.write_unsaved(lock);
        }
    }

    /// The run goes before its record, so that dying in between leaves no record without its replay.
    /// One file's failure does not stop the others.
    fn write_unsaved(&mut self, lock: Result<impl Sized, String>) {
        if let Some(_lock) = self.or_warn(lock.map(Some)) {
            for write in
                [Self::write_best_run, Self::write_record, Self::write_last_run, Self::write_preferences]
            {
                let result = write(self);
                self.or_warn(result);
            }
        }
        self.standing.is_saved = self.unsaved_record.is_none();
        self.tell(News::Standing(self.standing));
    }

    /// The file itself says how good its run is. `records.txt` may have been reset or moved away.
    fn write_best_run(&mut self) -> Result<(), String> {
        let Some((length, recording)) = &self.unsaved_best_run else { return Ok(()) };
        let (name, mut kept_length) = (record_run_file(&self.rules_key), 0);
        let mut is_continued = false;
        if let Some(text) = self.read_unless_newer(&name)?.filter(|text| !text.trim().is_empty()) {
            match replay_file::parse(&text).map(|kept| (playback::play(&kept), kept)) {
                Ok(((world, None), kept)) => {
                    kept_length = world.best_length;
                    // A run that was saved in a pause is as long as before, and now has its ending.
                    is_continued =
                        (*length, recording.seed) == (kept_length, kept.seed) && recording.steps > kept.steps;
                }
                // Nobody can tell how good a damaged run was, so it is set aside.
                Ok((_, _)) | Err(_) => {
                    self.store.write(&format!("damaged-{:08x}.replay", hash(&text)), &text)?
                }
            }
        }
        if *length > kept_length || is_continued {
            self.store.write(&name, &recording.to_string())?;
        }
        (self.kept_length, self.unsaved_best_run) = (kept_length.max(*length), None);
        Ok(())
    }

    fn write_record(&mut self) -> Result<(), String> {
        let Some(record) = self.unsaved_record else { return Ok(()) };
        let mut records = self.read_records()?;
        let stored = records.get(&self.rules_key);
        if stored.max(record) != stored {
            records.add(&self.rules_key, record);
            self.store.write(RECORDS_FILE, &records.to_string())?;
        }
        self.unsaved_record = None;
        Ok(())
    }

    fn write_last_run(&mut self) -> Result<(), String> {
        let Some(recording) = self.last_run.as_ref().filter(|_| self.is_last_run_unsaved) else {
            return Ok(());
        };
        self.read_unless_newer(LAST_RUN_FILE)?;
        self.store.write(LAST_RUN_FILE, &recording.to_string())?;
        self.is_last_run_unsaved = false;
        Ok(())
    }

    /// Another open game may have chosen what this one has not.
    fn write_preferences(&mut self) -> Result<(), String> {
        let Some(chosen) = self.unsaved_preferences.clone() else { return Ok(()) };
        let stored = self.read_preferences()?;
        let preferences = Preferences {
            language: chosen.language.or(stored.language),
            is_tour_done: chosen.is_tour_done || stored.is_tour_done,
        };
        self.store.write(SETTINGS_FILE, &preferences.to_string())?;
        self.unsaved_preferences = None;
        Ok(())
    }

    pub fn send_runs(&mut self) {
        let read = |name: &str| {
            let parse = |text: String| {
                replay_file::parse(&text).map_err(|error| format!("{}: {error}", self.store.place(name)))
            };
            let run = self.store.read(name).transpose()?.and_then(parse);
            Some(run.inspect_err(|cause| platform::warn(cause)).map_err(|_| name.to_owned()))
        };
        let last = self.last_run.clone().map(Ok).or_else(|| read(LAST_RUN_FILE));
        self.tell(News::Runs(Box::new([last, read(&record_run_file(&self.rules_key))])));
    }

    fn read_unless_newer(&self, name: &str) -> Result<Option<String>, String> {
        match self.store.read(name)? {
            Some(text) if replay_file::is_newer(&text) => {
                Err(format!("{} is from a newer game, and is left as it is", self.store.place(name)))
            }
            text => Ok(text),
        }
    }

    fn read_records(&self) -> Result<Records, String> {
        Records::parse(&self.store.read(RECORDS_FILE)?.unwrap_or_default())
            .map_err(|error| self.damaged(RECORDS_FILE, error))
    }

    fn read_preferences(&self) -> Result<Preferences, String> {
        Preferences::parse(&self.store.read(SETTINGS_FILE)?.unwrap_or_default())
            .map_err(|error| self.damaged(SETTINGS_FILE, error))
    }

    fn damaged(&self, name: &str, error: impl std::fmt::Display) -> String {
        format!("{}: {error}. The file is left as it is: mend it or move it away", self.store.place(name))
    }

    fn or_warn<T: Default>(&mut self, result: Result<T, String>) -> T {
        result.unwrap_or_else(|cause| {
            // Without the file's name, so that a full disk is one cause and not four.
            let kind = cause.split_once(": ").map_or(&cause[..], |(_place, kind)| kind).to_owned();
            if !self.causes_told.contains(&kind) {
                self.causes_told.push(kind);
                platform::warn(&format!("not everything is being saved: {cause}"));
                self.tell(News::NotSaved);
            }
            T::default()
        })
    }

    /// Nobody is listening only once the game has quit.
    fn tell(&self, news: News) {
        let _ = self.news.send(news);
    }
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
    text.bytes().for_each(|byte| hash.mix(byte.into()));
    hash.0 as u32
}
