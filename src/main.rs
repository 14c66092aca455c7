//! Culebrilla: a snake game about time steps. `docs/architecture.md` is the map.

mod game;
mod shell;
mod tuning;

fn main() -> std::process::ExitCode {
    shell::platform::main()
}
