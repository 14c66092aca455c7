//! Full screen on Linux, where the window manager owns it. Nothing is remembered here: it is asked.
//!
//! miniquad leaves full screen by mapping the window again, and most desktops then maximise it. So this speaks
//! to the window manager itself, in the standard way.

use std::cell::LazyCell;

use x11rb::connection::Connection;
use x11rb::protocol::res::{ClientIdMask, ClientIdSpec, ConnectionExt as _};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, GetPropertyReply, Window,
};
use x11rb::rust_connection::RustConnection;

use super::WINDOW_CLASS;

pub struct Fullscreen {
    /// It connects once, at the first need, so that the first frame does not wait. With no line, there is no full screen.
    manager: LazyCell<Option<Manager>>,
    /// It is looked for until it is found, as a window manager may start after we do.
    our_window: Option<Window>,
}

impl Fullscreen {
    pub fn new() -> Self {
        Self { manager: LazyCell::new(Manager::connect), our_window: None }
    }

    pub fn is_on(&mut self) -> bool {
        self.manager_and_window().is_some_and(|(manager, window)| manager.is_fullscreen(window))
    }

    pub fn set(&mut self, is_on: bool) {
        if let Some((manager, window)) = self.manager_and_window() {
            manager.ask_for_fullscreen(window, is_on);
        }
    }

    fn manager_and_window(&mut self) -> Option<(&Manager, Window)> {
        let manager = self.manager.as_ref()?;
        if self.our_window.is_none() {
            self.our_window = manager.find_our_window();
        }
        Some((manager, self.our_window?))
    }
}

struct Manager {
    display: RustConnection,
    root: Window,
    client_list: Atom,
    state: Atom,
    fullscreen: Atom,
}

impl Manager {
    fn connect() -> Option<Self> {
        let (display, screen) = x11rb::connect(None).ok()?;
        let atom = |name: &str| Some(display.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom);
        let client_list = atom("_NET_CLIENT_LIST")?;
        let state = atom("_NET_WM_STATE")?;
        let fullscreen = atom("_NET_WM_STATE_FULLSCREEN")?;
        let root = display.setup().roots.get(screen)?.root;
        Some(Self { display, root, client_list, state, fullscreen })
    }

    fn find_our_window(&self) -> Option<Window> {
        // Over ssh, two copies look like one process. Then ours is most likely the one with the focus.
        let focused = self.display.get_input_focus().ok()?.reply().ok()?.focus;
        // Weston keeps no such list.
        let listed = numbers_in(&self.display, self.root, self.client_list);
        [focused].into_iter().chain(listed).find(|&window| is_ours(&self.display, window))
    }

    fn is_fullscreen(&self, window: Window) -> bool {
        numbers_in(&self.display, window, self.state).contains(&self.fullscreen)
    }

    fn ask_for_fullscreen(&self, window: Window, is_on: bool) -> Option<()> {
        let request = [is_on.into(), self.fullscreen, 0, 1, 0];
        let message = ClientMessageEvent::new(32, window, self.state, request);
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

fn numbers_in(display: &RustConnection, window: Window, name: Atom) -> Vec<u32> {
    let Some(property) = property(display, window, name) else { return Vec::new() };
    property.value32().into_iter().flatten().collect()
}

fn property(display: &RustConnection, window: Window, name: Atom) -> Option<GetPropertyReply> {
    display.get_property(false, window, name, AtomEnum::ANY, 0, u32::MAX).ok()?.reply().ok()
}
