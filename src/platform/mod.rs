//! What the system or the browser provides. It knows nothing of the game, and holds every `cfg` on a target.

mod desktop;
mod events;
#[cfg_attr(target_os = "linux", path = "fullscreen_x11.rs")]
mod fullscreen;
#[cfg(not(target_arch = "wasm32"))]
mod native;
mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;

use std::fmt::{self, Display};
use std::io::{self, Read};

pub use desktop::{Placement, size_window};
pub use events::{Event, Events};
pub use fullscreen::Fullscreen;
#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use speaker::{HAS_SOUND, Speaker};
#[cfg(target_arch = "wasm32")]
pub use web::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    X11,
    Windows,
    MacOs,
    Browser,
}

pub const SYSTEM: System = if cfg!(target_arch = "wasm32") {
    System::Browser
} else if cfg!(windows) {
    System::Windows
} else if cfg!(target_os = "macos") {
    System::MacOs
} else {
    System::X11
};

#[cfg(all(windows, target_arch = "aarch64"))]
compile_error!(
    "miniquad's window ignores all input on Windows for ARM. Build for x86-64, which Windows runs there too: \
     rustup target add x86_64-pc-windows-msvc, then cargo run --target x86_64-pc-windows-msvc"
);

pub const IS_BROWSER: bool = matches!(SYSTEM, System::Browser);

/// Linux's desktops know the window by this, and show it in their task bars.
pub const WINDOW_CLASS: &str = "Culebrilla";

/// Why one of the `Store`'s files could not be read or written.
#[derive(Debug)]
pub struct StoreError {
    pub place: String,
    pub cause: String,
}

impl Display for StoreError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}: {}", self.place, self.cause)
    }
}

impl Store {
    pub fn error(&self, name: &str, cause: impl Display) -> StoreError {
        StoreError { place: self.place(name), cause: cause.to_string() }
    }
}

/// Calls one of the services in `web/page.js`. A desktop has no page, so there nothing answers.
pub fn tell_page(service_and_arguments: &[&str]) {
    ask_page(service_and_arguments);
}

pub fn link_parameters() -> Vec<(String, String)> {
    let query = ask_page(&["query"]).unwrap_or_default();
    let pairs = query.split('\0').filter_map(|pair| pair.split_once('='));
    pairs.map(|(name, value)| (name.into(), value.into())).collect()
}

/// Whether this page is inside another.
pub fn is_guest() -> bool {
    ask_page(&["is_guest"]).is_some()
}

pub fn prefers_touch() -> bool {
    ask_page(&["prefers_touch"]).is_some()
}

/// Turns the UTF-16 that Notepad and PowerShell can write into UTF-8, and drops a byte-order mark.
pub fn decoded(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytes::new(bytes)
}

fn text_of(bytes: &[u8]) -> io::Result<String> {
    let mut utf8 = Vec::new();
    decoded(bytes).read_to_end(&mut utf8)?;
    Ok(String::from_utf8_lossy(&utf8).into_owned())
}
