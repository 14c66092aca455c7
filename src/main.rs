//! Culebrilla: a snake game about time steps. `docs/architecture.md` is the map.

// A browser has no subcommands and no log, so some of the game goes unused there.
#![cfg_attr(target_arch = "wasm32", allow(dead_code))]

mod game;
mod shell;
mod tuning;

fn main() -> std::process::ExitCode {
    shell::platform::main()
}
