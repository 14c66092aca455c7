//! What each command does.

use culebrilla::Frame;

use super::App;
use crate::driver::Time;
use crate::driver::frame_source::SIXTIETH;
use crate::platform::{self, Event, IS_BROWSER};
use crate::screens::Screen;
use crate::screens::race::scenes::Lanes;
use crate::tuning::{HITCH_MS, MAX_FRAME_MS, STALL_MS};
use crate::ui::controls::{Action, Command, View};
use crate::ui::settings::{Change, Pause, after, before};
use crate::world::rules::millis;

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Act(action) => self.act(action),
            Command::Change(change) => self.change(change),
            Command::Restart => self.restart(),
            Command::Autopilot => self.toggle_autopilot(),
            Command::NextView => self.open(after(&View::ALL, self.view)),
            Command::PreviousView => self.open(before(&View::ALL, self.view)),
            Command::Hitch => self.inject(HITCH_MS),
            Command::Stall => self.inject(STALL_MS),
            // Nothing may move behind the help.
            Command::Pause | Command::StepFrame if self.shows_help => {}
            Command::Pause if self.settings.pause == Pause::Running => self.set_pause(Pause::Paused),
            Command::Pause => self.set_pause(Pause::Running),
            Command::StepFrame if self.settings.pause == Pause::Running => {}
            Command::StepFrame => self.step_one_frame(),
            Command::Help => {
                self.shows_help = !self.shows_help;
                self.hold_the_run();
            }
            Command::Fullscreen => self.is_fullscreen ^= !IS_BROWSER,
            Command::Escape if self.shows_help => self.shows_help = false,
            Command::Escape if IS_BROWSER => {}
            Command::Escape => self.quit(),
        }
    }

    /// The events that are no command.
    pub(super) fn notice_event(&mut self, event: Event) {
        match event {
            Event::Close => self.quit(),
            Event::Focus(has_focus) => {
                self.has_focus = has_focus;
                if !has_focus {
                    self.hold_the_run();
                }
            }
            _ => {}
        }
    }

    fn quit(&mut self) {
        self.play.save();
        self.wants_to_quit = true;
    }

    pub(super) fn open(&mut self, view: View) {
        (self.view, self.shows_help, self.notice) = (view, false, None);
        self.set_pause(Pause::Running);
        match view {
            View::Play => self.hold_the_run(),
            View::Race => self.race.restart(&self.settings),
            View::Loop => self.inside.restart(&self.settings),
            View::Replay => {
                // The run in hand is the last run too.
                self.play.save();
                self.play.to_save.drain(..).for_each(|run| self.saves.keep(run));
                self.saves.ask_for_runs();
                self.replay.wait();
            }
        }
    }

    fn act(&mut self, action: Action) {
        let is_playing = self.view == View::Play;
        match action {
            // The trigger is let go wherever the key comes up.
            Action::SpaceUp => self.play.act(action, &self.settings),
            Action::SpaceDown if self.shows_help => self.shows_help = false,
            Action::SpaceDown if is_playing && self.play.can_start() => self.restart(),
            Action::SpaceDown if is_playing && self.settings.pause == Pause::Paused => {
                self.set_pause(Pause::Running)
            }
            Action::SpaceDown | Action::Steer(_) => {
                let settings = self.settings;
                self.screen_mut().act(action, &settings);
            }
        }
    }

    /// The lab stays paused, so that you can watch its first frames one by one.
    fn restart(&mut self) {
        if self.view == View::Play {
            self.shows_help = false;
            self.set_pause(Pause::Running);
        }
        let settings = self.settings;
        self.screen_mut().restart(&settings);
    }

    fn step_one_frame(&mut self) {
        self.set_pause(Pause::Stepping);
        let simulations = self.screen_mut().simulations();
        // Different machines have no frame in common, so the same time passes for all.
        let is_one_machine =
            simulations.windows(2).all(|pair| pair[0].0.timing().machine == pair[1].0.timing().machine);
        let time = if is_one_machine { Time::OneFrame } else { Time::Real(Frame::exact(SIXTIETH)) };
        for (driver, simulation) in simulations {
            driver.run(time, simulation);
        }
    }

    /// From the lab, B goes to the game and shows the autopilot.
    fn toggle_autopilot(&mut self) {
        let is_on = self.view != View::Play || !self.play.is_on_autopilot();
        self.play.set_autopilot(is_on, &self.settings);
        if is_on {
            self.open(View::Play);
        }
        let say = self.settings.language;
        self.say(if is_on { say.means_autopilot() } else { say.means_player() }.into());
    }

    fn change(&mut self, change: Change) {
        let timing_before = self.settings.timing;
        let sentence = self.settings.change(change);
        let (settings, say) = (self.settings, self.settings.language);
        let has_own_machines = self.view == View::Race && self.race.scene.lanes == Lanes::Machines;
        self.say(if has_own_machines && settings.timing.machine != timing_before.machine {
            say.means_machine_elsewhere(say.machine_name(settings.timing.machine))
        } else if change == Change::Mute && !platform::HAS_SOUND {
            say.no_sound().into()
        } else {
            sentence
        });
        self.play.follow(&settings);
        if settings.timing != timing_before {
            self.screen_mut().follow(&settings);
        }
    }

    fn inject(&mut self, frame_ms: u32) {
        for (driver, _) in self.screen_mut().simulations() {
            driver.inject(millis(frame_ms));
        }
        let say = self.settings.language;
        self.say(if frame_ms > MAX_FRAME_MS {
            say.means_stall(frame_ms, MAX_FRAME_MS)
        } else {
            say.means_hitch(frame_ms)
        });
    }

    fn set_pause(&mut self, pause: Pause) {
        self.settings.pause = pause;
        self.play.follow(&self.settings);
    }

    /// After an interruption, a run goes on only when the player says so.
    fn hold_the_run(&mut self) {
        if self.view == View::Play && self.play.needs_player() && self.settings.pause == Pause::Running {
            self.set_pause(Pause::Paused);
        }
    }
}
