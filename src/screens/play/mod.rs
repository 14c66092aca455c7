//! The game as it is played: waiting, a run, its end, and the next one.

mod draw;
mod header;
mod pad;
pub mod run;
#[cfg(test)]
pub mod tests;
pub mod tour;

use std::time::Duration;

use culebrilla::{Frame, Mode};

use super::messages::{Announcement, Request};
use super::{Parameter, Screen, Uses};
use crate::driver::machine::Machine;
use crate::driver::{Driver, Simulation};
use crate::saves::Standing;
use crate::tuning::RESTART_LOCKOUT_MS;
use crate::ui::controls::*;
use crate::ui::hints::{Hand, Hints};
use crate::ui::page::Page;
use crate::ui::settings::{Change, Pause, Settings};
use crate::ui::sound::Effect;
use crate::ui::text::Language;
use crate::world::Press;
use crate::world::rules::{Rules, millis};
use run::{Moment, Phase, Run};
use tour::{ASK_FOR_A_SHOT, Ending, Tour};

/// Time to see how the autopilot crashed before it starts again.
const AUTOPILOT_REST: Duration = Duration::from_secs(2);

/// From here up, a variable step is about as short as a fixed one.
const FAST_FPS: f64 = 45.0;

/// A tap that starts or resumes a run must not spend a ball. Whoever holds on for this long means to fire.
const HOLD_TO_FIRE: Duration = Duration::from_millis(300);

/// Space, or the pad. While it is down it fires, through any pause and into the next run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Trigger {
    Up,
    /// It made the run go on, and fires only if it stays down.
    Starting,
    Firing,
}

/// One run after another, on a driver that outlives them.
pub struct Play {
    settings: Settings,
    driver: Driver,
    run: Run,
    tour: Tour,
    /// The records, as the saves last told of them.
    standing: Standing,
    /// The real time since the crash, or since Space was last pressed after it.
    quiet_for: Duration,
    /// Whether Space has been pressed too soon after the crash, so that the card must say what it is waiting for.
    was_hurried: bool,
    trigger: Trigger,
    requests: Vec<Request>,
    /// The machine's frames, until the log takes them.
    frames: Vec<Moment>,
}

impl Screen for Play {
    fn settings(&self) -> Settings {
        self.settings
    }

    fn set_settings(&mut self, settings: Settings) {
        if settings.timing != self.settings.timing || settings.slow_motion != self.settings.slow_motion {
            self.tour.drop_last_prompt();
        }
        self.apply(settings);
    }

    fn simulations(&mut self) -> Vec<(&mut Driver, &mut dyn Simulation)> {
        vec![(&mut self.driver, &mut self.run)]
    }

    fn after_steps(&mut self, real: Frame) {
        let (events, frames) = self.run.take_news();
        for event in events {
            self.requests.extend(Effect::of(event).map(Request::Sound));
            if !self.run.is_on_autopilot()
                && let Some(ending) = self.tour.see(event, &self.settings, &self.run.world().rules)
            {
                self.end_tour(ending);
            }
        }
        if self.run.phase() == Phase::Playing {
            let mut all = frames.iter().map(|moment| moment.report.frame).chain([real]);
            let stall = all.find(|frame| !frame.dropped.is_zero());
            self.requests.extend(stall.map(Request::TellStall));
        }
        self.frames.extend(frames);
        if self.run.phase() == Phase::Over {
            self.quiet_for += real.measured;
            self.save();
        }
        if self.run.is_on_autopilot() && self.run.has_been_over_for(AUTOPILOT_REST) {
            self.restart();
        }
    }

    /// Starts a run at once, abandoning any that is under way.
    fn restart(&mut self) {
        self.save();
        self.tour.drop_last_prompt();
        self.driver.cut_hitch_short();
        self.run.start();
        self.fire_if_held();
        self.quiet_for = Duration::ZERO;
        self.was_hurried = false;
        self.set_pause(Pause::Running);
    }

    /// A finger can slip, so it cannot throw a run away while that is running.
    fn offers_restart(&self, hints: &Hints) -> bool {
        hints.hand != Hand::Touch || self.settings.pause != Pause::Running || self.run.phase() == Phase::Over
    }

    fn act(&mut self, action: Action) {
        match action {
            // A turn that nobody can see must not be waiting when the game goes on.
            Action::Steer(_) if self.settings.pause == Pause::Paused => {}
            Action::Steer(direction) => self.run.press(Press::Turn(direction)),
            Action::SpaceDown => self.press_space(),
            Action::SpaceUp => {
                self.trigger = Trigger::Up;
                self.run.press(Press::Release);
            }
            Action::Autopilot => self.toggle_autopilot(),
            Action::ToggleTips if self.tour_prompt().is_none() => {
                self.tour.start();
                self.requests.push(Request::StartTour);
            }
            Action::ToggleTips | Action::DismissTips => {
                let ending = self.tour.cut_short();
                self.end_tour(ending);
            }
            Action::Choose(_) => {}
        }
    }

    fn needs_player(&self) -> bool {
        self.run.needs_player()
    }

    fn is_mid_run(&self) -> bool {
        self.run.phase() == Phase::Playing
    }

    /// A run goes on only when its player says so. A phone or `kill -9` gives no warning, so it is saved too.
    fn interrupt(&mut self) {
        self.save();
        if self.needs_player() && self.settings.pause == Pause::Running {
            self.set_pause(Pause::Paused);
        }
    }

    fn leave(&mut self) {
        self.interrupt();
        self.tour.drop_last_prompt();
    }

    fn uses(&self) -> Uses {
        Uses { steering: true, ..Uses::CHOSEN }
    }

    fn buttons(&self, hints: &Hints) -> Vec<Command> {
        let mut buttons = vec![TOGGLE_STEP, NEXT_MACHINE, NEXT_RATE];
        if hints.hand == Hand::Touch && self.settings.pause == Pause::Paused {
            buttons.extend([PAUSE, Command::Restart]);
        } else {
            buttons.extend(hints.pause_buttons());
        }
        if self.tour.was_offered {
            buttons.push(DISMISS_TIPS);
        }
        buttons
    }

    fn name_of(&self, action: Action, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        let is_paused = self.settings.pause == Pause::Paused;
        Some(match action {
            Action::SpaceDown if is_paused && !self.can_start() => lang.do_resume().into(),
            Action::SpaceDown if self.run.phase() == Phase::Playing => lang.do_fire().into(),
            Action::SpaceDown if self.run.phase() == Phase::Over => lang.do_play_again().into(),
            Action::SpaceDown => lang.do_start().into(),
            Action::Autopilot => lang.on_or_off(lang.do_autopilot(), self.run.is_on_autopilot()),
            Action::DismissTips if self.tour_prompt().is_some() => lang.do_dismiss().into(),
            Action::ToggleTips if self.tour.is_possible && !self.run.is_on_autopilot() => {
                lang.on_or_off(lang.do_tips(), self.tour_prompt().is_some())
            }
            Action::Steer(_) => lang.do_steer().into(),
            Action::ToggleTips | Action::DismissTips | Action::SpaceUp | Action::Choose(_) => return None,
        })
    }

    fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    fn hear(&mut self, announcement: &Announcement) {
        if let Announcement::Standing(standing) = announcement {
            self.standing = *standing;
        }
    }

    fn explain(&self, change: Change, hints: &Hints) -> Option<String> {
        let timing = hints.settings.timing;
        let is_fast = match timing.machine {
            Machine::Fps(fps) => fps >= FAST_FPS,
            Machine::Real | Machine::Noisy => self.driver.meter.rates.is_none_or(|(fps, _)| fps >= FAST_FPS),
            Machine::Uneven | Machine::Scripted => false,
        };
        // At a low logic rate the two are not alike at all.
        let is_alike = is_fast && f64::from(timing.hz) >= FAST_FPS;
        if is_alike && matches!(change, Change::ToggleStep | Change::Mode(_)) && timing.mode == Mode::Variable
        {
            return Some(hints.lang.means_alike(hints.press(NEXT_MACHINE)));
        }
        hints.explain(change)
    }

    fn prompt(&self, hints: &Hints) -> Option<String> {
        let lang = hints.lang;
        let world = self.run.world();
        let name = |press: &Press| match *press {
            Press::Turn(direction) => steer(direction).control().map(|control| control.keys[0].cap(lang)),
            Press::Fire | Press::Hold => Some(lang.do_fire().into()),
            Press::Release => None,
        };
        let waiting: Vec<String> = self.run.waiting_presses().iter().filter_map(name).take(6).collect();
        let is_stepping = self.settings.pause == Pause::Stepping;
        let must_eat = self.run.needs_player()
            && self.settings.pause != Pause::Paused
            && world.snake.length() <= world.rules.min_length;
        if is_stepping && !waiting.is_empty() {
            Some(lang.waiting_presses(waiting.join(" ")))
        } else if must_eat && self.tour_prompt().is_none_or(|prompt| ASK_FOR_A_SHOT.contains(&prompt)) {
            Some(lang.no_ball().into())
        } else if let Some(prompt) = self.tour_prompt() {
            Some(prompt.sentence(hints))
        } else {
            is_stepping.then(|| lang.stepping_hint(hints.press(Command::StepFrame)))
        }
    }

    fn parameters(&self) -> Vec<Parameter> {
        Vec::from_iter(self.run.is_on_autopilot().then(|| ("autopilot", "1".into())))
    }

    fn draw(&self, page: &mut Page) {
        draw::draw(page, self);
    }
}

impl Play {
    pub fn new(rules: Rules, seed: u64, settings: Settings, wants_tour: bool, is_on_autopilot: bool) -> Self {
        let mut run = Run::new(rules, seed);
        run.expect_steps(&settings);
        if is_on_autopilot {
            run.set_autopilot(true);
            run.start();
        }
        Self {
            settings,
            driver: Driver::new(settings.timing),
            run,
            tour: Tour::new(wants_tour, &settings, &rules),
            standing: Standing::default(),
            quiet_for: Duration::ZERO,
            was_hurried: false,
            trigger: Trigger::Up,
            requests: Vec::new(),
            frames: Vec::new(),
        }
    }

    /// For the log: the machine's frames since the last call.
    pub fn take_frames(&mut self) -> Vec<Moment> {
        std::mem::take(&mut self.frames)
    }

    /// For the log: the run as it stands, after a frame of this length in which it waited.
    pub fn idle_moment(&self, length: Duration) -> Moment {
        self.run.moment(self.driver.idle_report(length))
    }

    fn apply(&mut self, settings: Settings) {
        self.settings = settings;
        self.driver.set_timing(settings.timing);
        self.run.expect_steps(&settings);
        // What has been earned is saved now, before any step that would not count.
        let stops_counting = self.run.handicap().is_some() && self.run.unranked().is_none();
        if stops_counting || settings.pause == Pause::Paused {
            self.save();
        }
    }

    fn press_space(&mut self) {
        if self.can_start() {
            self.restart();
        } else if self.settings.pause == Pause::Paused {
            self.set_pause(Pause::Running);
        } else {
            self.fire();
        }
        if self.trigger == Trigger::Up {
            self.trigger = Trigger::Starting;
            self.fire_if_held();
        }
    }

    fn fire(&mut self) {
        self.trigger = Trigger::Firing;
        self.fire_if_held();
        if self.run.phase() == Phase::Over {
            // Someone who is still firing has not seen the crash yet, so the wait begins again.
            self.quiet_for = Duration::ZERO;
            self.was_hurried = true;
        }
    }

    fn fire_if_held(&mut self) {
        match self.trigger {
            Trigger::Up => {}
            Trigger::Starting => self.run.hold_after(HOLD_TO_FIRE),
            Trigger::Firing => self.run.press(Press::Hold),
        }
    }

    fn set_pause(&mut self, pause: Pause) {
        let mut settings = self.settings;
        settings.pause = pause;
        self.apply(settings);
    }

    /// The prompts lead the player to a slow machine and a variable step, so they must lead back too. That holds
    /// at the very first prompt as well: a page that was reloaded half-way is there again, with the later timing.
    fn end_tour(&mut self, ending: Ending) {
        self.requests.push(Request::EndTour { was_finished: ending == Ending::Finished });
        let mut usual = self.settings;
        if !usual.timing.mode.is_fixed() {
            usual.timing.mode = usual.fixed_mode;
        }
        usual.timing.hz = usual.choices.usual_hz;
        usual.timing.machine = Machine::Real;
        usual.slow_motion = false;
        if ending == Ending::CutShort && usual != self.settings {
            self.requests.push(Request::Notice(Language::tour_cut_short));
        }
        self.apply(usual);
    }

    fn tour_prompt(&self) -> Option<tour::Prompt> {
        let prompt = self.tour.prompt(&self.settings, &self.run.world().rules);
        if self.run.is_on_autopilot() { None } else { prompt }
    }

    fn can_start(&self) -> bool {
        match self.run.phase() {
            Phase::Ready => true,
            Phase::Playing => false,
            Phase::Over => self.quiet_for >= millis(RESTART_LOCKOUT_MS),
        }
    }

    fn toggle_autopilot(&mut self) {
        let is_on = !self.run.is_on_autopilot();
        // What the player did up to here is theirs, as if they had restarted.
        self.save();
        self.run.press(Press::Release);
        self.run.set_autopilot(is_on);
        self.fire_if_held();
        if is_on && self.run.phase() != Phase::Playing {
            self.restart();
        } else if is_on {
            self.set_pause(Pause::Running);
        }
        let sentence = if is_on { Language::means_autopilot } else { Language::means_player };
        self.requests.push(Request::Notice(sentence));
    }

    fn save(&mut self) {
        if let Some(run) = self.run.take_unsaved() {
            self.requests.push(Request::Save(Box::new(run)));
        }
    }
}
