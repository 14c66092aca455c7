//! The pure game: no window, no file and no clock. Time arrives as an argument.

pub mod arena;
pub mod autopilot;
pub mod frame_source;
pub mod game_loop;
pub mod lab;
pub mod limits;
pub mod lines;
pub mod machine;
pub mod meter;
pub mod play;
pub mod records;
pub mod replay;
pub mod rules;
pub mod settings;
pub mod sound;
pub mod text;
pub mod world;

#[cfg(test)]
mod tests;
