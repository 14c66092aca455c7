//! The race's scenes. To add one, write its file and its sentences, and list it here.

mod machines;
mod modes;
mod shot;

use super::lane::Lane;
use crate::driver::machine::Machine;
use crate::driver::{MODES, Timing};
use crate::tuning::RACE_MACHINES_FPS;
use crate::ui::text::Language;

pub const SCENES: &[&Scene] = &[&machines::SCENE, &modes::SCENE, &shot::SCENE];

#[derive(Debug)]
pub struct Scene {
    /// As `--scene` spells it.
    pub name: &'static str,
    pub tab: fn(Language) -> &'static str,
    pub about: fn(Language) -> String,
    pub lanes: Lanes,
    pub lane: fn(Timing) -> Lane,
    /// The speed of the mark that shows true time, if the scene has one.
    pub true_px_per_s: Option<u32>,
}

/// What differs from one lane to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lanes {
    Machines,
    Modes,
}

impl Scene {
    pub fn lanes_for(&self, timing: Timing) -> Vec<Lane> {
        match self.lanes {
            Lanes::Machines => {
                five_machines().into_iter().map(|machine| (self.lane)(Timing { machine, ..timing })).collect()
            }
            Lanes::Modes => MODES.map(|mode| (self.lane)(Timing { mode, ..timing })).into(),
        }
    }
}

impl PartialEq for Scene {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

pub fn five_machines() -> Vec<Machine> {
    RACE_MACHINES_FPS.map(|fps| Machine::Fps(fps.into())).into_iter().chain([Machine::Uneven]).collect()
}
