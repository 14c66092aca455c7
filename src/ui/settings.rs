//! What the timing keys change, and the sentence that explains each change.

use culebrilla::Mode;

use super::text::Language;
use crate::driver::machine::Machine;
use crate::driver::{Timing, is_fixed};
use crate::tuning::{LOGIC_HZ, MACHINES_FPS, NOISE_MS, OTHER_LOGIC_HZ, SLOW_MOTION_FACTOR, UNEVEN_FRAMES_MS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    ToggleStep,
    Mode(Mode),
    NextMachine,
    PreviousMachine,
    NextRate,
    Smoothing,
    SlowMotion,
    Language,
    Mute,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Running,
    Paused,
    /// Paused, and N has been pressed: Space now fires instead of resuming.
    Stepping,
}

#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub pause: Pause,
    pub timing: Timing,
    pub language: Language,
    pub slow_motion: bool,
    pub muted: bool,
    last_fixed_mode: Mode,
}

impl Settings {
    pub fn new(timing: Timing, language: Language) -> Self {
        Self {
            pause: Pause::Running,
            timing,
            language,
            slow_motion: false,
            muted: false,
            last_fixed_mode: Mode::Interpolated,
        }
    }

    pub fn is_stepping(&self) -> bool {
        self.pause == Pause::Stepping
    }

    /// Makes a change, and says what it means.
    pub fn change(&mut self, change: Change) -> String {
        let say = self.language;
        match change {
            Change::ToggleStep if is_fixed(self.timing.mode) => self.change(Change::Mode(Mode::Variable)),
            Change::ToggleStep => self.change(Change::Mode(self.last_fixed_mode)),
            Change::Mode(mode) => {
                if is_fixed(self.timing.mode) {
                    self.last_fixed_mode = self.timing.mode;
                }
                self.timing.mode = mode;
                match mode {
                    Mode::Naive => say.means_naive(),
                    Mode::Variable => say.means_variable(),
                    Mode::Fixed => say.means_fixed(),
                    Mode::Interpolated => say.means_interpolated(),
                }
                .into()
            }
            Change::NextMachine | Change::PreviousMachine => {
                let beside = if change == Change::NextMachine { after } else { before };
                self.timing.machine = beside(&machines_around(self.timing.machine), self.timing.machine);
                explain_machine(self.timing.machine, say)
            }
            Change::NextRate => {
                self.timing.hz = after(&[&[LOGIC_HZ], OTHER_LOGIC_HZ].concat(), self.timing.hz);
                let step_ms = say.decimal(1000.0 / f64::from(self.timing.hz), 1);
                say.means_rate(self.timing.hz, step_ms)
            }
            Change::Smoothing => {
                self.timing.smooth = !self.timing.smooth;
                if self.timing.smooth { say.means_smooth() } else { say.means_raw() }.into()
            }
            Change::SlowMotion => {
                self.slow_motion = !self.slow_motion;
                if self.slow_motion {
                    say.means_slow(SLOW_MOTION_FACTOR)
                } else {
                    say.means_full_speed().into()
                }
            }
            Change::Mute => {
                self.muted = !self.muted;
                if self.muted { say.means_muted() } else { say.means_sound() }.into()
            }
            Change::Language => {
                self.language = after(&[Language::English, Language::Spanish], self.language);
                self.language.means_language().into()
            }
        }
    }
}

/// The next choice, going round. An unlisted one is followed by the first.
pub fn after<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    let next = choices.iter().rposition(|&choice| choice == current).map_or(0, |index| index + 1);
    choices[next % choices.len()]
}

pub fn before<T: Copy + PartialEq>(choices: &[T], current: T) -> T {
    after(&choices.iter().rev().copied().collect::<Vec<T>>(), current)
}

/// The machines in F's order, with one from `--fps` in its place among them.
fn machines_around(current: Machine) -> Vec<Machine> {
    let mut rates: Vec<f64> = MACHINES_FPS.iter().map(|&fps| fps.into()).collect();
    if let Machine::Fps(fps) = current {
        rates.push(fps);
    }
    rates.sort_by(f64::total_cmp);
    let steady = rates.into_iter().map(Machine::Fps);
    [Machine::Real].into_iter().chain(steady).chain([Machine::Uneven, Machine::Noisy]).collect()
}

fn explain_machine(machine: Machine, say: Language) -> String {
    match machine {
        Machine::Real | Machine::Scripted => say.means_real().into(),
        Machine::Noisy => say.means_noisy(NOISE_MS),
        Machine::Fps(fps) => say.means_fps(say.number(fps), say.decimal(1000.0 / fps, 1)),
        Machine::Uneven => {
            let frames_ms = UNEVEN_FRAMES_MS.iter();
            say.means_uneven(frames_ms.clone().min().unwrap_or(&0), frames_ms.max().unwrap_or(&0))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after_changes(mode: Mode, changes: &[Change]) -> Timing {
        let mut settings = Settings::new(Timing::new(mode, Machine::Real), Language::English);
        for &change in changes {
            settings.change(change);
        }
        settings.timing
    }

    #[test]
    fn t_returns_to_the_fixed_mode_last_used() {
        use Change::ToggleStep as T;
        assert_eq!(after_changes(Mode::Fixed, &[T]).mode, Mode::Variable);
        assert_eq!(after_changes(Mode::Fixed, &[T, T]).mode, Mode::Fixed);
        assert_eq!(after_changes(Mode::Fixed, &[Change::Mode(Mode::Naive), T]).mode, Mode::Fixed);
        assert_eq!(after_changes(Mode::Variable, &[T]).mode, Mode::Interpolated);
    }

    #[test]
    fn shift_f_undoes_f() {
        use Change::{NextMachine, PreviousMachine};
        assert_ne!(after_changes(Mode::Fixed, &[NextMachine]).machine, Machine::Real);
        assert_eq!(after_changes(Mode::Fixed, &[NextMachine, PreviousMachine]).machine, Machine::Real);
    }
}
