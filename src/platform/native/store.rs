//! The data folder: named text files, replaced atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;

use super::files::{read_text, remove_drafts, replace_file};
use crate::platform::StoreError;

/// Another game holds the lock for one write. If it hangs, this one must not.
const LOCK_PATIENCE: Duration = Duration::from_secs(3);
const LOCK_RETRY: Duration = Duration::from_millis(10);

pub struct Store {
    folder: Option<PathBuf>,
    /// After one wait in vain there are no more, until the lock has been found free.
    has_given_up: bool,
}

impl Store {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self { folder: chosen.or_else(|| Some(usual()?.data_dir().join("culebrilla"))), has_given_up: false }
    }

    /// Where a file is, for messages.
    pub fn place(&self, name: &str) -> String {
        self.folder.clone().unwrap_or_default().join(name).display().to_string()
    }

    /// `None` if there is no such file yet.
    pub fn read(&self, name: &str) -> Result<Option<String>, StoreError> {
        self.with_path(name, |path| match read_text(path) {
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
            result => result.map(Some),
        })
    }

    /// Hold the lock while calling this.
    pub fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        self.with_path(name, |path| replace_file(path, text))
    }

    /// Keeps other games out of the folder until it is dropped.
    pub fn lock(&mut self) -> Result<impl Sized + use<>, StoreError> {
        let deadline = Instant::now() + self.patience();
        let lock = self.with_path(".lock", |path| {
            let folder = path.parent().unwrap_or(path);
            fs::create_dir_all(folder)?;
            let file = File::create(path)?;
            loop {
                match file.try_lock() {
                    Ok(()) => break remove_drafts(folder),
                    // On a file system with no locks, saving unlocked beats not saving.
                    Err(TryLockError::Error(_)) => break,
                    Err(TryLockError::WouldBlock) if Instant::now() < deadline => {
                        std::thread::sleep(LOCK_RETRY)
                    }
                    Err(TryLockError::WouldBlock) => {
                        let cause =
                            format!("waited {LOCK_PATIENCE:?} for another program to let go of this lock");
                        return Err(io::Error::other(cause));
                    }
                }
            }
            Ok(file)
        });
        self.has_given_up = lock.is_err();
        lock
    }

    fn patience(&self) -> Duration {
        if self.has_given_up { Duration::ZERO } else { LOCK_PATIENCE }
    }

    fn with_path<T>(&self, name: &str, act: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, StoreError> {
        let Some(folder) = &self.folder else {
            return Err(self.error(name, "there is no home folder: use --data-dir"));
        };
        act(&folder.join(name)).map_err(|error| self.error(name, error))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lock_that_is_never_freed_is_waited_for_once() {
        let folder = tempfile::tempdir().unwrap();
        let mut store = Store::new(Some(folder.path().into()));
        let others_lock = Store::new(Some(folder.path().into())).lock().ok().unwrap();
        assert!(store.lock().err().unwrap().cause.contains("waited 3s"));
        assert_eq!(store.patience(), Duration::ZERO);
        assert!(store.lock().is_err());
        drop(others_lock);
        assert!(store.lock().is_ok());
        assert_eq!(store.patience(), LOCK_PATIENCE);
    }
}
