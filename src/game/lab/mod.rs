//! The views beside the game. Each runs the game's own loop and bullet: nothing is animated.

pub mod loop_lab;
pub mod race;
pub mod replay_lab;
#[cfg(test)]
mod tests;

use super::game_loop::{GameLoop, Tick, Timing};
use loop_lab::LoopLab;
use race::Race;
use replay_lab::{ReplayLab, Show};

pub enum Lab {
    Race(Race),
    Loop(Box<LoopLab>),
    Replay(ReplayLab),
}

impl Lab {
    pub fn advance(&mut self, tick: Tick) {
        match self {
            Self::Race(race) => race.advance(tick),
            Self::Loop(loop_lab) => loop_lab.advance(tick),
            Self::Replay(replay_lab) => replay_lab.advance(tick),
        }
    }

    pub fn restart(&mut self, timing: Timing) {
        match self {
            Self::Race(race) => *race = Race::new(race.scene, timing),
            Self::Loop(loop_lab) => **loop_lab = LoopLab::new(timing),
            Self::Replay(replay_lab) => replay_lab.restart(timing),
        }
    }

    /// A comparison starts again, so that its lanes stay comparable.
    pub fn set_timing(&mut self, timing: Timing) {
        match self {
            Self::Loop(loop_lab) if loop_lab.game_loop.timing().machine == timing.machine => {
                loop_lab.game_loop.set_timing(timing);
            }
            _ => self.restart(timing),
        }
    }

    /// What Space does.
    pub fn next_scene(&mut self, timing: Timing) {
        match self {
            Self::Race(race) => *race = Race::new(race.scene.next(), timing),
            Self::Loop(_) => self.restart(timing),
            Self::Replay(replay_lab) => replay_lab.switch_show(),
        }
    }

    pub fn loops(&self) -> Vec<&GameLoop> {
        match self {
            Self::Race(race) => race.lanes.iter().map(|lane| &lane.game_loop).collect(),
            Self::Loop(loop_lab) => vec![&loop_lab.game_loop],
            Self::Replay(replay_lab) => match &replay_lab.show {
                Show::FourLoops(lanes) => lanes.iter().map(|lane| &lane.game_loop).collect(),
                Show::Original(original) => vec![&original.game_loop],
            },
        }
    }

    /// Makes the next frame of every loop last this long.
    pub fn inject(&mut self, hitch: std::time::Duration) {
        match self {
            Self::Race(race) => race.lanes.iter_mut().for_each(|lane| lane.game_loop.inject(hitch)),
            Self::Loop(loop_lab) => loop_lab.game_loop.inject(hitch),
            Self::Replay(replay_lab) => match &mut replay_lab.show {
                Show::FourLoops(lanes) => lanes.iter_mut().for_each(|lane| lane.game_loop.inject(hitch)),
                Show::Original(original) => original.game_loop.inject(hitch),
            },
        }
    }
}
