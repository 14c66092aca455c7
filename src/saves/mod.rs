//! What is kept between games. No frame waits for it, and a failure costs one warning, never the game.

pub mod data_folder;
pub mod lines;
pub mod preferences;
pub mod records;
pub mod replay_file;
mod standing;

use std::sync::mpsc::{Receiver, channel};

use crate::platform::{Store, Worker};
use crate::replay::Recording;
use crate::world::rules::Rules;
use data_folder::DataFolder;
use preferences::{Choice, Preferences};
use records::Record;
pub use standing::Standing;

/// A run as it stands. One that is paused and resumed is saved more than once.
pub struct SavedRun {
    /// `None` if the run does not count.
    pub score: Option<Record>,
    pub recording: Recording,
}

/// Each is `None` if there is no such run, or if it cannot be opened.
#[derive(Default)]
pub struct SavedRuns {
    pub last: Option<Recording>,
    pub record: Option<Recording>,
}

pub enum News {
    Standing(Standing),
    Runs(Box<SavedRuns>),
    /// A saved run that cannot be opened. The console has been told why.
    Unreadable {
        file: String,
    },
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
    pub fn open(store: Store, rules: &Rules, warn: fn(&str)) -> (Self, Preferences) {
        let (sender, news) = channel();
        let mut data_folder = DataFolder::new(store, rules, sender, warn);
        let preferences = data_folder.open();
        (Self { data_folder: Worker::new(data_folder), news }, preferences)
    }

    pub fn keep(&mut self, run: SavedRun) {
        self.data_folder.run(|data_folder| data_folder.keep(run));
    }

    pub fn remember(&mut self, choice: Choice) {
        self.data_folder.run(move |data_folder| data_folder.remember(choice));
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

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    impl super::Saves {
        /// Keeps the disk busy until the result is dropped, and then for `lag` more.
        pub fn hold_up(&mut self, lag: std::time::Duration) -> Sender<()> {
            let (hold, release) = channel();
            self.data_folder.run(move |_| {
                let _ = release.recv();
                std::thread::sleep(lag);
            });
            hold
        }
    }
}
