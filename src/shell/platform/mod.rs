//! What differs between platforms. Every `cfg` on a target is in this folder.

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod speaker;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::*;
pub use speaker::{HAS_SOUND, Speaker};
#[cfg(target_arch = "wasm32")]
pub use web::*;

/// X11 sends a key's character and then the key; the others, the key first.
pub const CHARACTER_COMES_BEFORE_KEY: bool = cfg!(target_os = "linux");

/// In a browser, quitting and full screen are the browser's business.
pub const OWNS_WINDOW: bool = cfg!(not(target_arch = "wasm32"));
