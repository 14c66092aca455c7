//! The views beside the game. Each runs the game's own loop and bullet: nothing is animated.

pub mod race;
#[cfg(test)]
mod tests;
pub mod theatre;
pub mod workbench;

use super::game_loop::{GameLoop, Tick, Timing};
use race::Race;
use theatre::{Show, Theatre};
use workbench::Workbench;

pub enum Lab {
    Race(Race),
    Loop(Box<Workbench>),
    Replay(Theatre),
}

impl Lab {
    pub fn advance(&mut self, tick: Tick) {
        match self {
            Self::Race(race) => race.advance(tick),
            Self::Loop(workbench) => workbench.advance(tick),
            Self::Replay(theatre) => theatre.advance(tick),
        }
    }

    pub fn restart(&mut self, timing: Timing) {
        match self {
            Self::Race(race) => *race = Race::new(race.heat, timing),
            Self::Loop(workbench) => **workbench = Workbench::new(timing),
            Self::Replay(theatre) => theatre.restart(timing),
        }
    }

    /// A comparison starts again, so that its lanes stay comparable.
    pub fn set_timing(&mut self, timing: Timing) {
        match self {
            Self::Loop(workbench) if workbench.game_loop.timing().machine == timing.machine => {
                workbench.game_loop.set_timing(timing);
            }
            _ => self.restart(timing),
        }
    }

    /// What Space does.
    pub fn next_scene(&mut self, timing: Timing) {
        match self {
            Self::Race(race) => *race = Race::new(race.heat.next(), timing),
            Self::Loop(_) => self.restart(timing),
            Self::Replay(theatre) => theatre.switch_show(),
        }
    }

    pub fn loops(&self) -> Vec<&GameLoop> {
        match self {
            Self::Race(race) => race.lanes.iter().map(|lane| &lane.game_loop).collect(),
            Self::Loop(workbench) => vec![&workbench.game_loop],
            Self::Replay(theatre) => match &theatre.show {
                Show::FourLoops(lanes) => lanes.iter().map(|lane| &lane.game_loop).collect(),
                Show::Original(original) => vec![&original.game_loop],
            },
        }
    }

    /// Makes the next frame of every loop last this long.
    pub fn inject(&mut self, hitch: std::time::Duration) {
        match self {
            Self::Race(race) => race.lanes.iter_mut().for_each(|lane| lane.game_loop.inject(hitch)),
            Self::Loop(workbench) => workbench.game_loop.inject(hitch),
            Self::Replay(theatre) => match &mut theatre.show {
                Show::FourLoops(lanes) => lanes.iter_mut().for_each(|lane| lane.game_loop.inject(hitch)),
                Show::Original(original) => original.game_loop.inject(hitch),
            },
        }
    }
}
