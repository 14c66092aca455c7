//! What the timing keys change.

use culebrilla::Mode;

use crate::driver::Timing;
use crate::driver::machine::Machine;
use crate::tuning::{LOGIC_HZ, MACHINES_FPS, OTHER_LOGIC_HZ, SLOW_MOTION_FACTOR};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    ToggleStep,
    Mode(Mode),
    NextMode,
    NextMachine,
    PreviousMachine,
    NextRate,
    ToggleSmoothing,
    Smoothing(bool),
    ToggleCure,
    Cure(bool),
    SlowMotion,
    TogglePause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pause {
    Running,
    Paused,
    /// Paused, and N has been pressed: Space now fires instead of resuming.
    Stepping,
}

/// How time passes on one screen. Each screen has its own, so nothing done on one changes another.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub timing: Timing,
    pub pause: Pause,
    pub slow_motion: bool,
    /// Whether a race runs the right code, or the code that people first write.
    pub is_cured: bool,
    /// The fixed loop that T and its switch lead to. It never changes, so a link shows the switch as its sender saw it.
    pub fixed_mode: Mode,
    pub choices: Choices,
    /// From `--fps`. F keeps a place for it.
    first_machine: Machine,
}

/// What L and F go round. It is a value, so that tests can try any tuning.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choices {
    pub usual_hz: u32,
    pub other_hz: &'static [u32],
    pub machines_fps: &'static [u32],
}

impl Settings {
    pub fn new(timing: Timing) -> Self {
        Self {
            timing,
            pause: Pause::Running,
            slow_motion: false,
            is_cured: false,
            fixed_mode: Mode::Interpolated,
            choices: Choices { usual_hz: LOGIC_HZ, other_hz: OTHER_LOGIC_HZ, machines_fps: MACHINES_FPS },
            first_machine: timing.machine,
        }
    }

    /// This loop on your own machine, at the usual rate.
    pub fn of_mode(mode: Mode) -> Self {
        Self::new(Timing::new(mode, Machine::Real))
    }

    /// For a screen that is about the step alone, and whose reader may not have met interpolation yet.
    pub fn with_a_plain_fixed_step(mut self) -> Self {
        self.fixed_mode = Mode::Fixed;
        self
    }

    /// The side of the step's switch that is not lit, which is where T goes.
    pub fn other_step(&self) -> Mode {
        if self.timing.mode.is_fixed() { Mode::Variable } else { self.fixed_mode }
    }

    pub fn changed(mut self, change: Change) -> Self {
        let old = self.timing;
        match change {
            Change::ToggleStep => self.timing.mode = self.other_step(),
            Change::NextMode => self.timing.mode = after(&Mode::ALL, old.mode),
            Change::Mode(mode) => self.timing.mode = mode,
            Change::NextMachine => self.timing.machine = after(&self.machines(), old.machine),
            Change::PreviousMachine => self.timing.machine = before(&self.machines(), old.machine),
            Change::NextRate => self.timing.hz = after(&self.rates(), old.hz),
            Change::ToggleSmoothing => self.timing.smooth = !old.smooth,
            Change::Smoothing(is_on) => self.timing.smooth = is_on,
            Change::ToggleCure => self.is_cured = !self.is_cured,
            Change::Cure(is_on) => self.is_cured = is_on,
            Change::SlowMotion => self.slow_motion = !self.slow_motion,
            Change::TogglePause if self.pause == Pause::Running => self.pause = Pause::Paused,
            Change::TogglePause => self.pause = Pause::Running,
        }
        self
    }

    /// How fast time should pass: 1 is normal.
    pub fn speed(&self) -> f64 {
        match (self.pause, self.slow_motion) {
            (Pause::Paused | Pause::Stepping, _) => 0.0,
            (Pause::Running, true) => 1.0 / f64::from(SLOW_MOTION_FACTOR),
            (Pause::Running, false) => 1.0,
        }
    }

    /// The rates in L's order, each once.
    fn rates(&self) -> Vec<u32> {
        let mut rates = vec![self.choices.usual_hz];
        for &hz in self.choices.other_hz {
            if !rates.contains(&hz) {
                rates.push(hz);
            }
        }
        rates
    }

    /// The machines in F's order, with one from `--fps` in its place among them.
    fn machines(&self) -> Vec<Machine> {
        let mut rates: Vec<f64> = self.choices.machines_fps.iter().map(|&fps| fps.into()).collect();
        if let Machine::Fps(fps) = self.first_machine {
            rates.push(fps);
        }
        rates.sort_by(f64::total_cmp);
        rates.dedup();
        let steady = rates.into_iter().map(Machine::Fps);
        [Machine::Real].into_iter().chain(steady).chain([Machine::Uneven, Machine::Noisy]).collect()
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

#[cfg(test)]
mod tests {
    use super::*;

    fn after_changes(mode: Mode, changes: &[Change]) -> Timing {
        changes.iter().fold(Settings::of_mode(mode), |settings, &change| settings.changed(change)).timing
    }

    #[test]
    fn f_and_shift_f_come_back_to_a_machine_from_the_command_line() {
        let given = Timing::new(Mode::Fixed, Machine::Fps(24.5));
        let next = |settings: Settings, _| settings.changed(Change::NextMachine);
        assert_eq!(next(Settings::new(given), 0).changed(Change::PreviousMachine).timing, given);
        assert_eq!((0..MACHINES_FPS.len() + 4).fold(Settings::new(given), next).timing, given);
    }

    #[test]
    fn shift_f_undoes_f() {
        use Change::{NextMachine, PreviousMachine};
        assert_ne!(after_changes(Mode::Fixed, &[NextMachine]).machine, Machine::Real);
        assert_eq!(after_changes(Mode::Fixed, &[NextMachine, PreviousMachine]).machine, Machine::Real);
    }
}
