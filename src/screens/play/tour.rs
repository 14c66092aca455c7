//! The first minute: one prompt at a time, each waiting until the player has seen what it is about.

use culebrilla::Mode;

use crate::driver::machine::Machine;
use crate::ui::controls::{Command, NEXT_MACHINE, NEXT_RATE};
use crate::ui::hints::{Hand, Hints};
use crate::ui::settings::Settings;
use crate::world::Event;
use crate::world::rules::Rules;

/// A step this many stones long skips one shot in five. A shorter one would try anybody's patience.
const SKIPPING_STONES: f64 = 1.25;

/// After this many shots and crashes with no progress, the prompts give up: a tweak may have put them out of reach.
const PATIENCE_TRIES: u32 = 40;

pub const ASK_FOR_A_SHOT: [Prompt; 4] = [Prompt::Shoot, Prompt::Watch, Prompt::Lucky, Prompt::Again];

pub struct Tour {
    /// Not under a tuning in which no machine skips a stone, or in which a fixed step does too.
    pub is_possible: bool,
    pub was_offered: bool,
    stage: Stage,
    tries: u32,
}

/// What the player has yet to see.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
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
    LeaveNaive,
    GoVariable,
    Watch,
    Lucky,
    GoFixed,
    GoUsualRate,
    Again,
    Why,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    CutShort,
}

impl Tour {
    pub fn new(is_wanted: bool, settings: &Settings, rules: &Rules) -> Self {
        let mut machines = settings.choices.machines_fps.iter().map(|&fps| Machine::Fps(fps.into()));
        let is_possible = machines.any(|machine| can_skip(machine, settings, rules))
            && always_hits(settings.choices.usual_hz, rules);
        let mut tour = Self { is_possible, was_offered: false, stage: Stage::Done, tries: 0 };
        if is_wanted && is_possible {
            tour.start();
        }
        tour
    }

    /// From the first prompt, however far they had come.
    pub fn start(&mut self) {
        self.was_offered = true;
        self.stage = Stage::AHit;
        self.tries = 0;
    }

    /// Moves on if this is what the prompt was waiting for.
    pub fn see(&mut self, event: Event, settings: &Settings, rules: &Rules) -> Option<Ending> {
        let is_variable = settings.timing.mode == Mode::Variable;
        self.stage = match (self.prompt(settings, rules)?, event) {
            (Prompt::Why, _) => return None,
            (Prompt::Shoot, Event::Hit(_)) => Stage::ASkip { was_lucky: false },
            (Prompt::Watch, Event::Hit(_)) => Stage::ASkip { was_lucky: true },
            (Prompt::Shoot | Prompt::Watch | Prompt::Lucky, Event::Skipped { .. }) if is_variable => {
                Stage::AFixedHit
            }
            (Prompt::Again, Event::Hit(_)) => Stage::Why,
            (prompt, Event::Fired | Event::Ended(_)) if ASK_FOR_A_SHOT.contains(&prompt) => {
                self.tries += 1;
                return (self.tries >= PATIENCE_TRIES).then(|| self.cut_short());
            }
            _ => return None,
        };
        self.tries = 0;
        (self.stage == Stage::Why).then_some(Ending::Finished)
    }

    pub fn cut_short(&mut self) -> Ending {
        self.stage = Stage::Done;
        Ending::CutShort
    }

    /// It speaks of the timing, the next run and the race. So it goes when the timing changes, or either of those begins.
    pub fn drop_last_prompt(&mut self) {
        if self.stage == Stage::Why {
            self.stage = Stage::Done;
        }
    }

    pub fn prompt(&self, settings: &Settings, rules: &Rules) -> Option<Prompt> {
        let timing = settings.timing;
        let is_slow = can_skip(timing.machine, settings, rules);
        Some(match self.stage {
            Stage::AHit => Prompt::Shoot,
            Stage::ASkip { .. } | Stage::AFixedHit if !is_slow => Prompt::GoSlow,
            Stage::ASkip { .. } if timing.mode == Mode::Naive => Prompt::LeaveNaive,
            Stage::ASkip { .. } if timing.mode.is_fixed() => Prompt::GoVariable,
            Stage::ASkip { was_lucky: false } => Prompt::Watch,
            Stage::ASkip { was_lucky: true } => Prompt::Lucky,
            Stage::AFixedHit if !timing.mode.is_fixed() => Prompt::GoFixed,
            Stage::AFixedHit if !always_hits(timing.hz, rules) => Prompt::GoUsualRate,
            Stage::AFixedHit => Prompt::Again,
            Stage::Why => Prompt::Why,
            Stage::Done => return None,
        })
    }
}

/// Whether a variable step on this machine often carries a bullet over a stone.
fn can_skip(machine: Machine, settings: &Settings, rules: &Rules) -> bool {
    let Machine::Fps(fps) = machine else { return false };
    let step_s = (1.0 / fps).min(settings.timing.max_frame.as_secs_f64());
    f64::from(rules.bullet_speed_px_per_s) * step_s >= SKIPPING_STONES * f64::from(rules.cell_px)
}

fn always_hits(hz: u32, rules: &Rules) -> bool {
    rules.bullet_speed_px_per_s <= rules.cell_px * hz
}

impl Prompt {
    pub fn sentence(self, hints: &Hints) -> String {
        let lang = hints.lang;
        match self {
            Self::Shoot if hints.hand == Hand::Touch => lang.tour_shoot_touch().into(),
            Self::Shoot => lang.tour_shoot_keys().into(),
            Self::GoSlow => lang.tour_slow(hints.press(NEXT_MACHINE)),
            Self::LeaveNaive => format!("{}.", hints.press_for_the_other_step()),
            Self::GoVariable => lang.tour_variable(hints.press_for_the_other_step()),
            Self::Watch => lang.tour_watch().into(),
            Self::Lucky => lang.tour_lucky().into(),
            Self::GoFixed => lang.tour_fixed(hints.press_for_the_other_step()),
            Self::GoUsualRate => lang.tour_rate(hints.press(NEXT_RATE), hints.settings.choices.usual_hz),
            Self::Again => lang.tour_again().into(),
            Self::Why => lang.tour_why(hints.press(Command::NextView)),
        }
    }
}
