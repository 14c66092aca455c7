//! Full screen on Linux, where the window manager owns it. Nothing is remembered here: it is asked.
//!
//! miniquad leaves full screen by mapping the window again, and most desktops then maximise it. So this speaks
//! to the window manager itself, in the standard way.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Window};
use x11rb::rust_connection::RustConnection;

/// More states than a window can have.
const MOST_STATES: u32 = 64;

/// With no line to the window manager, there is no full screen.
pub struct Fullscreen(Option<Manager>);

impl Fullscreen {
    pub fn new() -> Self {
        Self(Manager::connect())
    }

    pub fn is_on(&self) -> bool {
        self.0.as_ref().and_then(Manager::is_fullscreen) == Some(true)
    }

    pub fn set(&mut self, is_on: bool) {
        if let Some(manager) = &self.0 {
            manager.ask_for_fullscreen(is_on);
        }
    }
}

struct Manager {
    display: RustConnection,
    root: Window,
    state: Atom,
    fullscreen: Atom,
}

impl Manager {
    fn connect() -> Option<Self> {
        let (display, screen) = x11rb::connect(None).ok()?;
        let atom = |name: &str| Some(display.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
        let state = atom("_NET_WM_STATE")?;
        let fullscreen = atom("_NET_WM_STATE_FULLSCREEN")?;
        let root = display.setup().roots.get(screen)?.root;
        Some(Self { display, root, state, fullscreen })
    }

    /// miniquad does not tell us its window, but that is the one that has just got our key or our click.
    fn our_window(&self) -> Option<Window> {
        Some(self.display.get_input_focus().ok()?.reply().ok()?.focus)
    }

    fn is_fullscreen(&self) -> Option<bool> {
        let window = self.our_window()?;
        let request = self.display.get_property(false, window, self.state, AtomEnum::ATOM, 0, MOST_STATES);
        let states = request.ok()?.reply().ok()?;
        Some(states.value32()?.any(|state| state == self.fullscreen))
    }

    fn ask_for_fullscreen(&self, is_on: bool) -> Option<()> {
        let request = [is_on.into(), self.fullscreen, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.our_window()?, self.state, request);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.display.send_event(false, self.root, mask, message).ok()?.check().ok()
    }
}
