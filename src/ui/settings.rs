//! What the timing keys change, and the sentence that explains each change.

use culebrilla::Mode;

use super::text::Language;
use crate::driver::Timing;
use crate::driver::machine::Machine;
use crate::tuning::{LOGIC_HZ, MACHINES_FPS, NOISE_MS, OTHER_LOGIC_HZ, SLOW_MOTION_FACTOR, UNEVEN_FRAMES_MS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    ToggleStep,
    Mode(Mode),
    NextMode,
    NextMachine,
    PreviousMachine,
    NextRate,
    Smoothing,
    Cure,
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

/// What the player has chosen, which holds on every screen.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub timing: Timing,
    pub pause: Pause,
    pub language: Language,
    pub slow_motion: bool,
    pub muted: bool,
    /// Whether the race's scenes run the right code, or the code that people first write.
    pub is_cured: bool,
    last_fixed_mode: Mode,
    /// From `--fps`. F keeps a place for it.
    first_machine: Machine,
}

impl Settings {
    pub fn new(timing: Timing, language: Language) -> Self {
        Self {
            timing,
            pause: Pause::Running,
            language,
            slow_motion: false,
            muted: false,
            is_cured: false,
            last_fixed_mode: Mode::Interpolated,
            first_machine: timing.machine,
        }
    }

    pub fn change(&mut self, change: Change) {
        let timing = &mut self.timing;
        if timing.mode.is_fixed() {
            self.last_fixed_mode = timing.mode;
        }
        match change {
            Change::ToggleStep => {
                timing.mode = if timing.mode.is_fixed() { Mode::Variable } else { self.last_fixed_mode }
            }
            Change::NextMode => timing.mode = after(&Mode::ALL, timing.mode),
            Change::Mode(mode) => timing.mode = mode,
            Change::NextMachine => {
                timing.machine = after(&machines_around(self.first_machine), timing.machine)
            }
            Change::PreviousMachine => {
                timing.machine = before(&machines_around(self.first_machine), timing.machine)
            }
            Change::NextRate => timing.hz = after(&[&[LOGIC_HZ], OTHER_LOGIC_HZ].concat(), timing.hz),
            Change::Smoothing => timing.smooth = !timing.smooth,
            Change::Cure => self.is_cured = !self.is_cured,
            Change::SlowMotion => self.slow_motion = !self.slow_motion,
            Change::Mute => self.muted = !self.muted,
            Change::Language => self.language = after(&[Language::English, Language::Spanish], self.language),
        }
    }

    /// What a change has meant, unless the screen itself shows that.
    pub fn explain(&self, change: Change) -> Option<String> {
        let (lang, timing) = (self.language, self.timing);
        Some(match change {
            Change::ToggleStep | Change::NextMode | Change::Mode(_) => match timing.mode {
                Mode::Naive => lang.means_naive().into(),
                Mode::Variable => lang.means_variable().into(),
                Mode::Fixed => lang.means_fixed().into(),
                Mode::Interpolated => lang.means_interpolated().into(),
            },
            Change::NextMachine | Change::PreviousMachine => explain_machine(timing.machine, lang),
            Change::NextRate => lang.means_rate(timing.hz, lang.decimal(1000.0 / f64::from(timing.hz), 1)),
            Change::Smoothing => if timing.smooth { lang.means_smooth() } else { lang.means_raw() }.into(),
            Change::SlowMotion if self.slow_motion => lang.slow_hint(SLOW_MOTION_FACTOR),
            Change::SlowMotion => lang.means_full_speed().into(),
            Change::Mute => if self.muted { lang.means_muted() } else { lang.means_sound() }.into(),
            Change::Cure | Change::Language => return None,
        })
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
fn machines_around(given: Machine) -> Vec<Machine> {
    let mut rates: Vec<f64> = MACHINES_FPS.iter().map(|&fps| fps.into()).collect();
    if let Machine::Fps(fps) = given {
        rates.push(fps);
    }
    rates.sort_by(f64::total_cmp);
    rates.dedup();
    let steady = rates.into_iter().map(Machine::Fps);
    [Machine::Real].into_iter().chain(steady).chain([Machine::Uneven, Machine::Noisy]).collect()
}

fn explain_machine(machine: Machine, lang: Language) -> String {
    match machine {
        Machine::Real | Machine::Scripted => lang.means_real().into(),
        Machine::Noisy => lang.means_noisy(NOISE_MS),
        Machine::Fps(fps) => lang.means_fps(lang.number(fps), lang.decimal(1000.0 / fps, 1)),
        Machine::Uneven => {
            let frames_ms = UNEVEN_FRAMES_MS.iter();
            lang.means_uneven(frames_ms.clone().min().unwrap_or(&0), frames_ms.max().unwrap_or(&0))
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
    fn f_and_shift_f_come_back_to_a_machine_from_the_command_line() {
        let given = Timing::new(Mode::Fixed, Machine::Fps(24.5));
        let mut settings = Settings::new(given, Language::English);
        [Change::NextMachine, Change::PreviousMachine].into_iter().for_each(|change| settings.change(change));
        assert_eq!(settings.timing, given);
        (0..MACHINES_FPS.len() + 4).for_each(|_| settings.change(Change::NextMachine));
        assert_eq!(settings.timing, given);
    }

    #[test]
    fn shift_f_undoes_f() {
        use Change::{NextMachine, PreviousMachine};
        assert_ne!(after_changes(Mode::Fixed, &[NextMachine]).machine, Machine::Real);
        assert_eq!(after_changes(Mode::Fixed, &[NextMachine, PreviousMachine]).machine, Machine::Real);
    }
}
