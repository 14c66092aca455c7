//! The first minute: one prompt at a time, each waiting until the player has seen what it is about.

use culebrilla::Mode;

use crate::driver::Timing;
use crate::driver::machine::Machine;
use crate::ui::controls::{Command, NEXT_MACHINE, TOGGLE_STEP};
use crate::ui::hints::{Hand, Hints};
use crate::world::Event;
use crate::world::rules::Rules;

/// What the player has yet to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tour {
    AHit,
    ASkip { was_lucky: bool },
    AFixedHit,
    Why,
    Done,
}

/// What to do about it. This follows the timing, so it stays true whatever else the player presses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prompt {
    Shoot,
    GoSlow,
    GoVariable,
    Watch,
    Lucky,
    GoFixed,
    Again,
    Why,
}

impl Tour {
    pub fn see(&mut self, event: Event, timing: Timing, rules: &Rules) {
        *self = match (self.prompt(timing, rules), event) {
            (Some(Prompt::Shoot), Event::Hit(_)) => Self::ASkip { was_lucky: false },
            (Some(Prompt::Watch), Event::Hit(_)) => Self::ASkip { was_lucky: true },
            (Some(Prompt::Shoot | Prompt::Watch | Prompt::Lucky), Event::Skipped { .. })
                if timing.mode == Mode::Variable =>
            {
                Self::AFixedHit
            }
            (Some(Prompt::Again), Event::Hit(_)) => Self::Why,
            _ => *self,
        };
    }

    pub fn prompt(self, timing: Timing, rules: &Rules) -> Option<Prompt> {
        let step_px = |fps: f64| f64::from(rules.bullet_speed_px_per_s) / fps;
        let can_skip = matches!(timing.machine, Machine::Fps(fps) if step_px(fps) > f64::from(rules.cell_px));
        Some(match self {
            Self::AHit => Prompt::Shoot,
            Self::ASkip { .. } | Self::AFixedHit if !can_skip => Prompt::GoSlow,
            Self::ASkip { .. } if timing.mode != Mode::Variable => Prompt::GoVariable,
            Self::ASkip { was_lucky } => {
                if was_lucky {
                    Prompt::Lucky
                } else {
                    Prompt::Watch
                }
            }
            Self::AFixedHit => {
                if timing.mode.is_fixed() {
                    Prompt::Again
                } else {
                    Prompt::GoFixed
                }
            }
            Self::Why => Prompt::Why,
            Self::Done => return None,
        })
    }
}

impl Prompt {
    pub fn sentence(self, hints: &Hints) -> String {
        let lang = hints.lang;
        match self {
            Self::Shoot => {
                if hints.hand == Hand::Touch { lang.tour_shoot_touch() } else { lang.tour_shoot_keys() }
                    .into()
            }
            Self::GoSlow => lang.tour_slow(hints.press(NEXT_MACHINE)),
            Self::GoVariable => lang.tour_variable(hints.press(TOGGLE_STEP)),
            Self::Watch => lang.tour_watch().into(),
            Self::Lucky => lang.tour_lucky().into(),
            Self::GoFixed => lang.tour_fixed(hints.press(TOGGLE_STEP)),
            Self::Again => lang.tour_again().into(),
            Self::Why => lang.tour_why(hints.press(Command::NextView)),
        }
    }
}
