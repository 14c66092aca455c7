//! The game as it is played: waiting, a run, its end, and the next one.

mod draw;
mod header;
pub mod run;
#[cfg(test)]
pub mod tests;
pub mod tour;

use std::time::Duration;

use super::{Screen, Uses};
use crate::driver::{Driver, Simulation};
use crate::saves::records::Record;
use crate::saves::{SavedRun, Standing};
use crate::tuning::{LOGIC_HZ, RESTART_LOCKOUT_MS};
use crate::ui::controls::{Action, Command, DISMISS_TIPS, NEXT_MACHINE, SPACE, TOGGLE_STEP, steer};
use crate::ui::hints::{Hand, Hints};
use crate::ui::page::Page;
use crate::ui::settings::{Pause, Settings};
use crate::ui::text::Language;
use crate::world::autopilot::Autopilot;
use crate::world::rules::{Rules, millis};
use crate::world::{Press, World};
use run::{Phase, Run, Unranked};
use tour::{Prompt, Tour};

/// Time to see how the autopilot crashed before it starts again.
const AUTOPILOT_REST: Duration = Duration::from_secs(2);

/// One run after another, on a driver that outlives them.
pub struct Play {
    pub driver: Driver,
    pub run: Run,
    pub tour: Tour,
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
        for &event in self.run.events.iter().filter(|_| self.run.pilot.is_none()) {
            self.tour.see(event, settings.timing, &self.run.animated.world.rules);
        }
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
        self.follow(settings);
    }

    /// The run goes on, so that you can feel the change.
    fn follow(&mut self, settings: &Settings) {
        let timing = settings.timing;
        self.driver.set_timing(timing);
        self.run.timing = timing;
        let handicaps = [
            (!timing.mode.is_fixed(), Unranked::NotFixed),
            (timing.hz != LOGIC_HZ, Unranked::OtherRate),
            (settings.slow_motion, Unranked::SlowMotion),
            (settings.pause == Pause::Stepping, Unranked::FrameStepping),
        ];
        self.run.handicap = handicaps.into_iter().find_map(|(applies, why)| applies.then_some(why));
    }

    fn act(&mut self, action: Action, settings: &Settings) {
        match action {
            Action::Steer(direction) => self.run.press(Press::Turn(direction)),
            Action::SpaceDown if self.can_start() => self.restart(settings),
            Action::SpaceDown => self.run.press(Press::Hold),
            Action::SpaceUp => self.run.press(Press::Release),
            Action::DismissTips => self.tour = Tour::Done,
            Action::Choose(_) => {}
        }
    }

    fn uses(&self) -> Uses {
        Uses::CHOSEN
    }

    fn buttons(&self, hints: &Hints) -> Vec<Command> {
        let last = if hints.settings.pause == Pause::Running { Command::Restart } else { Command::StepFrame };
        let mut buttons = vec![TOGGLE_STEP, NEXT_MACHINE, Command::Pause, last, DISMISS_TIPS];
        buttons.extend((hints.hand == Hand::Touch).then_some(SPACE));
        buttons
    }

    fn action_name(&self, action: Action, lang: Language) -> Option<&'static str> {
        match action {
            Action::Steer(_) => Some(lang.do_steer()),
            Action::SpaceDown => {
                Some(if self.run.phase == Phase::Playing { lang.do_fire() } else { lang.do_start() })
            }
            Action::DismissTips => self.prompt().map(|_| lang.do_dismiss()),
            Action::SpaceUp | Action::Choose(_) => None,
        }
    }

    fn hint(&self, hints: &Hints) -> Option<String> {
        let (lang, world) = (hints.lang, self.world());
        let name = |press: &Press| match *press {
            Press::Turn(direction) => steer(direction).control().map(|control| control.keys[0].cap(lang)),
            Press::Fire | Press::Hold => Some(lang.do_fire().into()),
            Press::Release => None,
        };
        let waiting: Vec<String> = self.run.presses.waiting().iter().filter_map(name).take(6).collect();
        match hints.settings.pause {
            Pause::Stepping if !waiting.is_empty() => Some(lang.waiting_presses(waiting.join(" "))),
            Pause::Stepping => Some(lang.stepping_hint(hints.press(Command::StepFrame))),
            Pause::Paused => Some(lang.paused_hint(hints.press(Command::Pause))),
            Pause::Running if self.needs_player() && world.snake.length() <= world.rules.min_length => {
                Some(lang.no_ball().into())
            }
            Pause::Running => self.prompt().map(|prompt| prompt.sentence(hints)),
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
            tour: Tour::Done,
            standing: Standing::default(),
            to_save: Vec::new(),
            steps_saved: 0,
        };
        play.follow(settings);
        play
    }

    pub fn world(&self) -> &World {
        &self.run.animated.world
    }

    pub fn can_start(&self) -> bool {
        match self.run.phase {
            Phase::Ready => true,
            Phase::Playing => false,
            Phase::Over => self.run.over_for >= millis(RESTART_LOCKOUT_MS),
        }
    }

    pub fn prompt(&self) -> Option<Prompt> {
        self.tour.prompt(self.run.timing, &self.world().rules).filter(|_| !self.is_on_autopilot())
    }

    /// Whether this run has set the record for length, and for time. One that never grew earns neither.
    pub fn records_broken(&self) -> (bool, bool) {
        let (world, standing) = (self.world(), self.standing);
        let counts = standing.run == (self.run.recording.seed, world.steps)
            && world.best_length > world.rules.start_length;
        (counts && standing.is_longest, counts && standing.lasted_longest)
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
