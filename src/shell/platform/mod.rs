//! What differs between platforms. Every `cfg` on a target is in this folder.

mod native;
pub use native::*;

/// X11 sends a key's character and then the key; the others, the key first.
pub const CHARACTER_COMES_BEFORE_KEY: bool = cfg!(target_os = "linux");
