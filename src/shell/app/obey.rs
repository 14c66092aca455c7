//! What each command does.

use super::{App, Pause, View};
use crate::game::game_loop::Tick;
use crate::game::lab::Lab;
use crate::game::lab::loop_lab::LoopLab;
use crate::game::lab::race::{Race, Scene};
use crate::game::lab::replay_lab::{ReplayLab, Source};
use crate::game::play::Phase;
use crate::game::rules::millis;
use crate::game::settings::{Change, after, before};
use crate::game::text::fill;
use crate::game::world::Press;
use crate::game::world::board::Direction;
use crate::shell::command::Command;
use crate::shell::platform;
use crate::tuning::{HITCH_MS, MAX_FRAME_MS, STALL_MS};

impl App {
    pub(super) fn obey(&mut self, command: Command) {
        match command {
            Command::Steer(direction) => match &mut self.lab {
                None => self.play.press(Press::Turn(direction)),
                Some(Lab::Replay(replay_lab)) if direction == Direction::Right => replay_lab.next_run(),
                Some(_) => {}
            },
            Command::Autopilot => self.toggle_autopilot(),
            Command::SpaceDown => self.space(),
            Command::SpaceUp => self.play.press(Press::Release),
            Command::Restart => match &mut self.lab {
                Some(lab) => lab.restart(self.settings.timing),
                None => self.start_run(),
            },
            Command::NextView => self.open(after(&View::ALL, self.view())),
            Command::PreviousView => self.open(before(&View::ALL, self.view())),
            Command::Change(change) => self.change(change),
            Command::Hitch => self.inject(HITCH_MS),
            Command::Stall => self.inject(STALL_MS),
            // Nothing may move behind the help.
            Command::Pause | Command::StepFrame if self.shows_help => {}
            Command::Pause if self.pause == Pause::Running => self.pause = Pause::Paused,
            Command::Pause => self.pause = Pause::Running,
            Command::StepFrame if self.pause == Pause::Running => {}
            Command::StepFrame => {
                self.pause = Pause::Stepping;
                self.advance(Tick::OneFrame);
            }
            Command::Help => {
                self.shows_help = !self.shows_help;
                self.hold_the_run();
            }
            Command::Fullscreen => self.is_fullscreen ^= platform::OWNS_WINDOW,
            Command::Escape if self.shows_help => self.shows_help = false,
            Command::Escape if !platform::OWNS_WINDOW => {}
            Command::Escape | Command::Close => {
                self.play.finish();
                self.wants_to_quit = true;
            }
            Command::Focus(has_focus) => {
                self.has_focus = has_focus;
                if !has_focus {
                    self.hold_the_run();
                }
            }
        }
    }

    pub(super) fn open(&mut self, view: View) {
        let timing = self.settings.timing;
        self.lab = match view {
            View::Play => None,
            View::Race => Some(Lab::Race(Race::new(self.first_scene, timing))),
            View::Loop => Some(Lab::Loop(Box::new(LoopLab::new(timing)))),
            View::Replay => {
                let given = self.given_run.clone().map(|run| (Source::File, run));
                Some(Lab::Replay(ReplayLab::new(
                    given.into_iter().chain(self.saves.runs()).collect(),
                    timing,
                )))
            }
        };
        (self.pause, self.shows_help, self.notice) = (Pause::Running, false, Default::default());
        self.hold_the_run();
    }

    /// From the lab, B goes to the game and shows the autopilot.
    fn toggle_autopilot(&mut self) {
        let is_on = self.lab.is_some() || !self.play.is_on_autopilot;
        self.play.set_autopilot(is_on);
        if is_on {
            self.open(View::Play);
        }
        self.say(if is_on { self.text().means_autopilot } else { self.text().means_player }.into());
    }

    fn change(&mut self, change: Change) {
        let timing_before = self.settings.timing;
        let sentence = self.settings.change(change);
        let (text, timing) = (self.text(), self.settings.timing);
        let has_own_machines = matches!(&self.lab, Some(Lab::Race(race)) if race.scene != Scene::Modes);
        self.say(if has_own_machines && timing.machine != timing_before.machine {
            fill(text.means_machine_elsewhere, &[&text.machine_name(timing.machine)])
        } else if change == Change::Mute && !platform::HAS_SOUND {
            text.no_sound.into()
        } else {
            sentence
        });
        self.play.game_loop.set_timing(timing);
        if let Some(lab) = self.lab.as_mut().filter(|_| timing != timing_before) {
            lab.set_timing(timing);
        }
    }

    fn inject(&mut self, frame_ms: u32) {
        match &mut self.lab {
            Some(lab) => lab.inject(millis(frame_ms)),
            None => self.play.game_loop.inject(millis(frame_ms)),
        }
        let template =
            if frame_ms > MAX_FRAME_MS { self.text().means_stall } else { self.text().means_hitch };
        self.say(fill(template, &[&frame_ms, &MAX_FRAME_MS]));
    }

    fn start_run(&mut self) {
        self.play.start();
        (self.pause, self.shows_help) = (Pause::Running, false);
    }

    fn space(&mut self) {
        if self.shows_help {
            self.shows_help = false;
        } else if let Some(lab) = &mut self.lab {
            lab.next_scene(self.settings.timing);
        } else if self.play.can_start() {
            self.start_run();
        } else if self.pause == Pause::Paused {
            self.pause = Pause::Running;
        } else {
            self.play.press(Press::Hold);
        }
    }

    /// After an interruption, a run goes on only when the player says so.
    fn hold_the_run(&mut self) {
        if self.needs_player() && self.play.run.phase == Phase::Playing && self.pause == Pause::Running {
            self.pause = Pause::Paused;
        }
    }
}
