//! The race's scenes. To add one, write its file and its sentences, and list it here.
//!
//! What every scene needs is imported once, below, and each file takes it with `use super::*`.

pub mod follow;
pub mod jump;
pub mod machines;
pub mod modes;
pub mod presses;
pub mod shot;
pub mod spiral;

use std::time::Duration;

use culebrilla::Mode;

use super::lane::{Entry, Lane, Racer};
use super::verdict::{Outcome, Verdict};
use crate::driver::machine::Machine;
use crate::driver::{Report, Simulation, Timing};
use crate::tuning::RACE_MACHINES_FPS;
use crate::ui::drawing::*;
use crate::ui::listing;

pub const SCENES: &[&Scene] = &[
    &machines::SCENE,
    &modes::SCENE,
    &shot::SCENE,
    &jump::SCENE,
    &follow::SCENE,
    &presses::SCENE,
    &spiral::SCENE,
];

/// All that the view, the flags and `culebrilla race` need to know of a scene.
#[derive(Debug)]
pub struct Scene {
    /// As `--scene` spells it.
    pub name: &'static str,
    pub tab: fn(Language) -> &'static str,
    pub question: fn(Language) -> &'static str,
    pub about: fn(Language) -> String,
    pub lanes: Lanes,
    /// Whether its lanes stand side by side, because what matters is height.
    pub is_upright: bool,
    /// The loop in which its fault shows. A scene chosen by hand opens with it.
    pub faulty_mode: Mode,
    pub cure: Option<Listing>,
    /// The names of `Racer::figures`.
    pub columns: &'static [&'static str],
    /// The speed of a plain bullet, in the scenes where `--speed` and `--seconds` apply.
    pub flight_px_per_s: Option<u32>,
}

/// What differs from one lane to the next, and how a lane is made.
#[derive(Debug)]
pub enum Lanes {
    Machines(fn(Setup) -> Lane),
    Modes(fn(Setup) -> Lane),
    Own(fn(Setup) -> Vec<Lane>),
}

/// A scene with a cure has two versions of its code. This gives the lines of one, `first` or `cure`, under a loop.
pub type Listing = fn(&str, Mode) -> Vec<&'static str>;

#[derive(Clone, Copy)]
pub struct Setup {
    pub timing: Timing,
    pub is_cured: bool,
}

impl Scene {
    pub fn lanes_for(&self, setup: Setup, machines: &[Machine]) -> Vec<Lane> {
        let with = |timing| Setup { timing, ..setup };
        let timing = setup.timing;
        match self.lanes {
            Lanes::Machines(lane) => {
                machines.iter().map(|&machine| lane(with(Timing { machine, ..timing }))).collect()
            }
            Lanes::Modes(lane) => Mode::ALL.map(|mode| lane(with(Timing { mode, ..timing }))).into(),
            Lanes::Own(lanes) => lanes(setup),
        }
    }

    /// Whether this timing shows what the cure is for.
    pub fn goes_wrong_at(&self, timing: Timing) -> bool {
        let first_attempt = Setup { timing, is_cured: false };
        self.cure.is_some()
            && self.lanes_for(first_attempt, &five_machines()).into_iter().any(Lane::will_go_wrong)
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
