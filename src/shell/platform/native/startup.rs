//! miniquad panics when it cannot open a window. This turns that panic into advice.

use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);

const LIBRARIES: &str =
    "On Debian or Ubuntu: sudo apt install libx11-6 libxi6 libxkbcommon0 libgl1 libgl1-mesa-dri";

pub fn explain_failures() {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if WINDOW_IS_OPEN.load(Ordering::Relaxed) {
            return usual_hook(panic);
        }
        let payload = panic.payload();
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        super::complain("error", &advice(message.unwrap_or_default()));
        std::process::exit(1);
    }));
}

pub fn window_opened() {
    WINDOW_IS_OPEN.store(true, Ordering::Relaxed);
}

fn advice(panic_message: &str) -> String {
    let library = panic_message.split(['"', ' ', ':']).find(|word| word.contains(".so"));
    if panic_message.contains("XOpenDisplay") {
        "no display to open a window on. Run this from a desktop, or set DISPLAY (Wayland needs XWayland)"
            .into()
    } else if let Some(library) = library {
        format!("the system library {library} is missing. {LIBRARIES}")
    } else if cfg!(target_os = "linux") {
        format!("OpenGL could not start: install your graphics driver. {LIBRARIES}")
    } else {
        format!("the window could not open ({panic_message}): update your graphics driver")
    }
}
