//! The desktop: a terminal, files and threads.

mod files;
mod startup;
mod store;
mod worker;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

pub use files::{read_asset, read_text, replace_file};
pub use startup::{before_window, has_audio_failed, is_told_to_stop, window_opened};
pub use std::thread::sleep;
pub use store::Store;
pub use worker::Worker;

pub fn ask_page(_service_and_arguments: &[&str]) -> Option<String> {
    None
}

/// The pixels to a point, and how much of that is a browser's zoom.
pub fn density_and_zoom() -> (f32, f32) {
    (macroquad::miniquad::window::dpi_scale(), 1.0)
}

pub fn warn(message: &str) {
    report("warning", message);
}

/// Unlike `eprintln!`, this does not panic when nobody is listening.
pub fn report(kind: &str, message: &str) {
    let _ = writeln!(io::stderr(), "{kind}: {message}");
}

/// Monotonic. macroquad's `get_time` follows the wall clock, which can be set back.
pub fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

/// The user's languages, the favourite first.
pub fn locales() -> Vec<String> {
    sys_locale::get_locales().collect()
}

/// Small, so that a person can type it again.
pub fn random_seed() -> u64 {
    RandomState::new().hash_one(0) % 1_000_000_000
}
