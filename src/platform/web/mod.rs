//! The browser: query parameters for flags, `localStorage` for files.

mod page;

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::StoreError;
pub use page::call as ask_page;

/// The only file is the one that the link names, which the page has fetched.
pub fn read_text(_path: &Path) -> io::Result<String> {
    match page::call_for_bytes(&["replay"]) {
        Some(bytes) => super::text_of(&bytes),
        None => Err(io::Error::other(page::call(&["replay_failure"]).unwrap_or_default())),
    }
}

pub fn replace_file(_path: &Path, _text: &str) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn is_told_to_stop() -> bool {
    page::call(&["is_closing"]).is_some()
}

pub fn report(_kind: &str, message: &str) {
    page::call(&["inform", message]);
}

/// In the console only.
pub fn warn(message: &str) {
    page::call(&["warn", message]);
}

pub fn now() -> Duration {
    Duration::from_secs_f64(page::now_ms() / 1000.0)
}

/// A page cannot sleep, so it lets the display's refreshes pass instead.
pub fn sleep(time: Duration) {
    page::wait_ms(time.as_secs_f64() * 1000.0);
}

/// The user's languages, the favourite first.
pub fn locales() -> Vec<String> {
    page::call(&["languages"]).unwrap_or_default().split(',').map(String::from).collect()
}

pub fn random_seed() -> u64 {
    (macroquad::miniquad::date::now() * 1000.0) as u64 % 1_000_000_000
}

pub fn read_asset(_name: &str) -> Option<(String, io::Result<Vec<u8>>)> {
    None
}

pub fn before_window() {}

/// miniquad reads the first only once, and it changes with the zoom and with the monitor.
pub fn density_and_zoom() -> (f32, f32) {
    (page::density(), page::zoom())
}

/// Not earlier: miniquad replaces the panic hook as it starts.
pub fn window_opened() {
    std::panic::set_hook(Box::new(|panic| _ = page::call(&["panic", &panic.to_string()])));
}

pub fn has_audio_failed() -> bool {
    false
}

pub struct Store;

impl Store {
    pub fn new(_folder: Option<PathBuf>) -> Self {
        Self
    }

    pub fn place(&self, name: &str) -> String {
        format!("localStorage culebrilla/{name}")
    }

    /// Storage that is refused reads as empty, and says so when written.
    pub fn read(&self, name: &str) -> Result<Option<String>, StoreError> {
        Ok(page::call(&["load", name]))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<(), StoreError> {
        match page::call(&["save", name, text]) {
            Some(refusal) => Err(self.error(name, refusal)),
            None => Ok(()),
        }
    }

    /// Only the tab in front plays, and each write is atomic, so there is nothing to lock.
    pub fn lock(&mut self) -> Result<impl Sized + use<>, StoreError> {
        Ok(())
    }
}

/// A page has no threads, and its storage needs no waiting, so each job runs at once.
pub struct Worker<State>(State);

impl<State> Worker<State> {
    pub fn new(state: State) -> Self {
        Self(state)
    }

    pub fn run(&mut self, job: impl FnOnce(&mut State)) {
        job(&mut self.0);
    }

    pub fn wait(&mut self) {}
}
