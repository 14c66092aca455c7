//! What is kept between games. No frame waits for it, and a failure costs one warning, never the game.

pub mod data_folder;
pub mod lines;
pub mod preferences;
pub mod records;
pub mod replay_file;

use std::sync::mpsc::{Receiver, channel};

use crate::platform::{Store, Worker};
use crate::replay::Recording;
use crate::world::rules::Rules;
use data_folder::DataFolder;
use preferences::Preferences;
use records::Record;

/// A run as it stands. One that is paused and resumed is saved more than once.
pub struct SavedRun {
    /// `None` if the run does not count.
    pub score: Option<Record>,
    pub recording: Recording,
}

/// The records, and what the last run to be saved did to them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub best: Record,
    /// That run's seed and steps, so that its news is never shown for another.
    pub run: (u64, u64),
    pub is_longest: bool,
    pub lasted_longest: bool,
    /// Whether the records are on the disk.
    pub is_saved: bool,
}

pub enum News {
    Standing(Standing),
    /// The last run and the record run: `None` if there is none, and `Err` if it cannot be opened.
    Runs(Box<[Option<Result<Recording, String>>; 2]>),
    /// Sent once for each cause, however many saves fail.
    NotSaved,
}

/// The frame's side of saving: it hands work to the `DataFolder`, and hears the results later.
pub struct Saves {
    data_folder: Worker<DataFolder>,
    news: Receiver<News>,
}

impl Saves {
    /// This reads two small files at once, before there is a window to keep waiting.
    pub fn open(store: Store, rules: &Rules) -> (Self, Preferences) {
        let (sender, news) = channel();
        let mut data_folder = DataFolder::new(store, rules, sender);
        let preferences = data_folder.open();
        (Self { data_folder: Worker::new(data_folder), news }, preferences)
    }

    pub fn keep(&mut self, run: SavedRun) {
        self.data_folder.run(|data_folder| data_folder.keep(run));
    }

    pub fn remember(&mut self, change: impl FnOnce(&mut Preferences) + Send + 'static) {
        self.data_folder.run(|data_folder| data_folder.remember(change));
    }

    pub fn ask_for_runs(&mut self) {
        self.data_folder.run(DataFolder::send_runs);
    }

    pub fn news(&self) -> Vec<News> {
        self.news.try_iter().collect()
    }

    /// Waits until everything is written, with one more try at anything that failed.
    pub fn finish(&mut self) {
        self.data_folder.run(DataFolder::retry);
        self.data_folder.wait();
    }
}
