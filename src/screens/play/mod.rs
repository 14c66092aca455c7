//! The game as it is played: waiting, a run, its end, and the next one.

mod draw;
pub mod run;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use super::Screen;
use crate::driver::{Driver, Simulation, is_fixed};
use crate::saves::records::Record;
use crate::saves::{SavedRun, Standing};
use crate::tuning::{LOGIC_HZ, RESTART_LOCKOUT_MS};
use crate::ui::controls::Action;
use crate::ui::page::Page;
use crate::ui::settings::Settings;
use crate::world::autopilot::Autopilot;
use crate::world::rules::{Rules, millis};
use crate::world::{Press, World};
use run::{Phase, Run, Unranked};

/// Time to see how the autopilot crashed before it starts again.
const AUTOPILOT_REST: Duration = Duration::from_secs(2);

/// One run after another, on a driver that outlives them.
pub struct Play {
    pub driver: Driver,
    pub run: Run,
    /// The records, as the app last heard of them.
    pub standing: Standing,
    /// Runs for the app to save, and how many steps of the current one it already has.
    pub to_save: Vec<SavedRun>,
    steps_saved: u64,
}

impl Screen for Play {
    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        vec![(&mut self.driver, &mut self.run)]
    }

    fn after_steps(&mut self, settings: &Settings) {
        if self.run.phase == Phase::Over {
            self.save();
            if self.is_on_autopilot() && self.run.over_for >= AUTOPILOT_REST {
                self.restart(settings);
            }
        }
    }

    /// Starts a run at once, abandoning any that is under way.
    fn restart(&mut self, settings: &Settings) {
        self.save();
        if self.run.phase != Phase::Ready {
            let next = Run::new(self.world().rules, self.run.recording.seed.wrapping_add(1), settings.timing);
            let old = std::mem::replace(&mut self.run, next);
            (self.run.frames, self.steps_saved) = (old.frames, 0);
            self.run.pilot = old.pilot.map(|_| Autopilot::default());
        }
        self.run.phase = Phase::Playing;
        (self.driver.game_time, self.driver.real_time) = Default::default();
        self.follow(settings);
    }

    /// The run goes on, so that you can feel the change.
    fn follow(&mut self, settings: &Settings) {
        let timing = settings.timing;
        self.driver.set_timing(timing);
        self.run.timing = timing;
        let handicaps = [
            (!is_fixed(timing.mode), Unranked::NotFixed),
            (timing.hz != LOGIC_HZ, Unranked::OtherRate),
            (settings.slow_motion, Unranked::SlowMotion),
            (settings.is_stepping(), Unranked::FrameStepping),
        ];
        self.run.handicap = handicaps.into_iter().find_map(|(applies, why)| applies.then_some(why));
    }

    fn act(&mut self, action: Action, settings: &Settings) {
        match action {
            Action::Steer(direction) => self.run.press(Press::Turn(direction)),
            Action::SpaceDown if self.can_start() => self.restart(settings),
            Action::SpaceDown => self.run.press(Press::Hold),
            Action::SpaceUp => self.run.press(Press::Release),
        }
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}

impl Play {
    pub fn new(rules: Rules, seed: u64, settings: &Settings) -> Self {
        let mut play = Self {
            driver: Driver::new(settings.timing),
            run: Run::new(rules, seed, settings.timing),
            standing: Standing::default(),
            to_save: Vec::new(),
            steps_saved: 0,
        };
        play.follow(settings);
        play
    }

    pub fn world(&self) -> &World {
        &self.run.arena.world
    }

    pub fn can_start(&self) -> bool {
        match self.run.phase {
            Phase::Ready => true,
            Phase::Playing => false,
            Phase::Over => self.run.over_for >= millis(RESTART_LOCKOUT_MS),
        }
    }

    pub fn is_on_autopilot(&self) -> bool {
        self.run.pilot.is_some()
    }

    /// Whether a person is in the middle of a run, which must then wait for them after an interruption.
    pub fn needs_player(&self) -> bool {
        self.run.phase == Phase::Playing && !self.is_on_autopilot()
    }

    pub fn set_autopilot(&mut self, is_on: bool, settings: &Settings) {
        // What the player did up to here is theirs, as if they had restarted.
        self.save();
        self.run.press(Press::Release);
        self.run.pilot = is_on.then(Autopilot::default);
        if is_on && self.run.phase != Phase::Playing {
            self.restart(settings);
        }
    }

    /// Hands in the run as it stands, unless the app has it already.
    pub fn save(&mut self) {
        let steps = self.world().steps;
        if self.run.is_the_players() && std::mem::replace(&mut self.steps_saved, steps) != steps {
            let score = self.run.unranked.is_none().then(|| Record::of(self.world()));
            self.to_save.push(SavedRun { score, recording: self.run.recording.clone() });
        }
    }
}
