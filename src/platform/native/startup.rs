//! How the program can be stopped from outside: by a signal, or by a window or a sound that fails.
//!
//! macroquad panics when it cannot open a window or an audio device. This turns that into advice.

use std::panic;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

static WINDOW_IS_OPEN: AtomicBool = AtomicBool::new(false);
static TOLD_TO_STOP_AT: OnceLock<Instant> = OnceLock::new();
static AUDIO_FAILED: AtomicBool = AtomicBool::new(false);

/// A terminal that closes sends its signal twice at once. That is still one request, and the run is saved.
const ECHO: Duration = Duration::from_millis(100);

/// The exit code that shells give to Ctrl+C.
const INTERRUPTED: i32 = 130;

const LIBRARIES: &str =
    "On Debian or Ubuntu: sudo apt install libx11-6 libxi6 libxkbcommon0 libgl1 libgl1-mesa-dri";

pub fn before_window() {
    // Ctrl+C, `kill` and a closed terminal end the game as closing its window does. A second one will not wait.
    let stop = || {
        let first = *TOLD_TO_STOP_AT.get_or_init(Instant::now);
        if first.elapsed() > ECHO {
            std::process::exit(INTERRUPTED);
        }
    };
    if let Err(error) = ctrlc::set_handler(stop) {
        super::warn(&format!("Ctrl+C will not save the run: {error}"));
    }
    #[cfg(all(target_os = "linux", feature = "sound"))]
    silence_alsa();
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let is_audio = panic.location().is_some_and(|place| place.file().contains("quad-snd"));
        if is_audio && std::thread::current().name() != Some("main") {
            AUDIO_FAILED.store(true, Ordering::Relaxed);
            return super::warn("no sound: there is no audio device");
        }
        if WINDOW_IS_OPEN.load(Ordering::Relaxed) {
            return usual_hook(panic);
        }
        let payload = panic.payload();
        let owned = payload.downcast_ref::<String>().map(String::as_str);
        let message = owned.or(payload.downcast_ref::<&str>().copied());
        super::report("error", &advice(message.unwrap_or_default(), is_audio));
        std::process::exit(1);
    }));
}

/// With no device, ALSA prints a dozen lines of its own, and no safe crate can link beside macroquad's.
#[cfg(all(target_os = "linux", feature = "sound"))]
#[allow(unsafe_code)]
fn silence_alsa() {
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    extern "C" fn ignore() {}
    // SAFETY: no audio thread exists yet, and a C function may ignore the arguments that it is given.
    unsafe { snd_lib_error_set_handler(ignore) };
}

pub fn window_opened() {
    WINDOW_IS_OPEN.store(true, Ordering::Relaxed);
}

pub fn is_told_to_stop() -> bool {
    TOLD_TO_STOP_AT.get().is_some()
}

pub fn has_audio_failed() -> bool {
    AUDIO_FAILED.load(Ordering::Relaxed)
}

fn advice(panic_message: &str, is_audio: bool) -> String {
    let library = panic_message.split(['"', ' ', ':']).find(|word| word.contains(".so"));
    if is_audio {
        // On macOS this happens on the main thread, where the game cannot go on without it.
        "audio could not start: connect or enable an output device, and run this again".into()
    } else if panic_message.contains("XOpenDisplay") {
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

#[cfg(test)]
mod tests {
    #[test]
    fn a_failure_of_audio_is_not_blamed_on_graphics() {
        let [audio, other] = [true, false].map(|is_audio| super::advice("assertion failed", is_audio));
        assert!(audio.contains("audio") && !audio.contains("graphics") && other.contains("graphics"));
    }
}
