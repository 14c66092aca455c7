//! All that touches the outside: macroquad, files, the real clock and the command line.

mod app;
mod cli;
mod command;
mod input;
mod log;
pub mod platform;
mod saves;
mod view;
mod window;

#[cfg(test)]
mod tests;
