//! Full screen on Linux, where the window manager owns it. Nothing is remembered here: it is asked.
//!
//! miniquad leaves full screen by mapping the window again, and most desktops then maximise it. So this speaks
//! to the window manager itself, in the standard way.

use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, GetPropertyReply, Window,
};
use x11rb::rust_connection::RustConnection;

use super::WINDOW_CLASS;

/// With no line to the window manager, there is no full screen.
pub struct Fullscreen(Option<Manager>);

impl Fullscreen {
    pub fn new() -> Self {
        Self(None)
    }

    pub fn is_on(&mut self) -> bool {
        self.manager().is_some_and(Manager::is_fullscreen)
    }

    pub fn set(&mut self, is_on: bool) {
        if let Some(manager) = self.manager() {
            manager.ask_for_fullscreen(is_on);
        }
    }

    /// It connects at the first need, so that the first frame does not wait.
    fn manager(&mut self) -> Option<&Manager> {
        if self.0.is_none() {
            self.0 = Manager::connect();
        }
        self.0.as_ref()
    }
}

struct Manager {
    display: RustConnection,
    root: Window,
    our_window: Window,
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
        let windows = numbers_in(&display, root, atom("_NET_CLIENT_LIST")?)?;
        // Over ssh, two copies look like one process. Then ours is most likely the one with the focus.
        let focused = display.get_input_focus().ok()?.reply().ok()?.focus;
        let our_window = [focused].into_iter().chain(windows).find(|&window| is_ours(&display, window))?;
        Some(Self { display, root, our_window, state, fullscreen })
    }

    fn is_fullscreen(&self) -> bool {
        numbers_in(&self.display, self.our_window, self.state).unwrap_or_default().contains(&self.fullscreen)
    }

    fn ask_for_fullscreen(&self, is_on: bool) -> Option<()> {
        let request = [is_on.into(), self.fullscreen, 0, 1, 0];
        let message = ClientMessageEvent::new(32, self.our_window, self.state, request);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.display.send_event(false, self.root, mask, message).ok()?.check().ok()
    }
}

/// miniquad does not tell us its window. The class rules out other programs, and the process another copy of this one.
fn is_ours(display: &RustConnection, window: Window) -> bool {
    let class = property(display, window, AtomEnum::WM_CLASS.into());
    class.is_some_and(|class| class.value.starts_with(WINDOW_CLASS.as_bytes()))
        && process_of(display, window) == process_of(display, display.setup().resource_id_base)
}

/// By the server's numbers, which in a container or over ssh are not the ones that we know.
fn process_of(display: &RustConnection, resource: u32) -> Option<u32> {
    let question = ClientIdSpec { client: resource, mask: ClientIdMask::LOCAL_CLIENT_PID };
    let answer = display.res_query_client_ids(&[question]).ok()?.reply().ok()?;
    answer.ids.first()?.value.first().copied()
}

fn numbers_in(display: &RustConnection, window: Window, name: Atom) -> Option<Vec<u32>> {
    Some(property(display, window, name)?.value32()?.collect())
}

fn property(display: &RustConnection, window: Window, name: Atom) -> Option<GetPropertyReply> {
    display.get_property(false, window, name, AtomEnum::ANY, 0, u32::MAX).ok()?.reply().ok()
}
