//! The data folder: named text files, replaced atomically.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;

use super::files::{read_text, replace_file};

/// Another game holds the lock for one write. If it hangs, this one must not.
const LOCK_TRIES: u32 = 1000;
const LOCK_RETRY: Duration = Duration::from_millis(10);

pub struct Store {
    folder: Option<PathBuf>,
}

impl Store {
    pub fn new(chosen: Option<PathBuf>) -> Self {
        let usual = || etcetera::base_strategy::choose_native_strategy().ok();
        Self { folder: chosen.or_else(|| Some(usual()?.data_dir().join("culebrilla"))) }
    }

    /// Where a file is, for messages.
    pub fn place(&self, name: &str) -> String {
        self.folder.clone().unwrap_or_default().join(name).display().to_string()
    }

    /// `None` if there is no such file yet.
    pub fn read(&self, name: &str) -> Result<Option<String>, String> {
        self.with_path(name, |path| match read_text(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            result => result.map(Some),
        })
    }

    /// Hold the lock while calling this.
    pub fn write(&self, name: &str, text: &str) -> Result<(), String> {
        self.with_path(name, |path| replace_file(path, text))
    }

    /// Keeps other games out of the folder until it is dropped.
    pub fn lock(&self) -> Result<impl Sized + use<>, String> {
        self.with_path(".lock", |path| {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
            let file = File::create(path)?;
            for _ in 0..LOCK_TRIES {
                match file.try_lock() {
                    Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
                    // On a file system with no locks, saving unlocked beats not saving.
                    Ok(()) | Err(TryLockError::Error(_)) => return Ok(file),
                }
            }
            Err(io::Error::other("another game is holding this lock"))
        })
    }

    fn with_path<T>(&self, name: &str, act: impl FnOnce(&Path) -> io::Result<T>) -> Result<T, String> {
        let folder = self.folder.as_ref().ok_or("there is no home folder: use --data-dir")?;
        act(&folder.join(name)).map_err(|error| format!("{}: {error}", self.place(name)))
    }
}
