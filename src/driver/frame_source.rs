//! Cuts time into a machine's frames. It never sleeps: a frame ends when its time has passed.

use std::time::Duration;

use culebrilla::{Frame, FrameClock};

use super::machine::Machine;
use super::{Time, Timing};

/// How much time the N key lets pass on your own machine, whose frames have no set length.
pub const SIXTIETH: Duration = Duration::from_nanos(16_666_667);

pub struct MachineFrame {
    pub frame: Frame,
    /// How much machine time it took.
    pub lasted: Duration,
    pub is_injected: bool,
}

/// Real frames go in, and the machine's frames come out: none, one or many for each.
#[derive(Clone, Debug)]
pub struct FrameSource {
    timing: Timing,
    /// The real machine's frame, on its way straight through.
    real_frame: Option<Frame>,
    /// A simulated machine reads a clock of its own, as a real one would, so its frames can stall too.
    clock: FrameClock,
    frames_made: u64,
    /// The machine time at which the current frame began, and how long it has lasted so far.
    frame_start: Duration,
    frame_age: Duration,
    /// The current frame's length, where a hitch or a change of machine has overruled the plan.
    forced_length: Option<Duration>,
    is_injected: bool,
}

impl FrameSource {
    pub fn new(timing: Timing) -> Self {
        let mut source = Self {
            timing,
            real_frame: None,
            clock: FrameClock::new(),
            frames_made: 0,
            frame_start: Duration::ZERO,
            frame_age: Duration::ZERO,
            forced_length: None,
            is_injected: false,
        };
        source.restart_clock();
        source
    }

    /// Lets time pass. Then call `next_frame` until it has no more.
    pub fn feed(&mut self, time: Time, scripted: Option<Duration>) {
        let real = match time {
            Time::Real(real) => real,
            Time::OneFrame => {
                Frame::exact(self.planned_length(scripted).unwrap_or(SIXTIETH).saturating_sub(self.frame_age))
            }
        };
        if self.timing.machine == Machine::Real && self.forced_length.is_none() {
            self.real_frame = (real.speed() > 0.0).then_some(real);
        } else {
            self.frame_age += real.elapsed;
        }
    }

    /// The machine's next frame if it has ended.
    pub fn next_frame(&mut self, scripted: Option<Duration>) -> Option<MachineFrame> {
        if let Some(real) = self.real_frame.take() {
            self.frame_start += real.elapsed;
            return Some(MachineFrame { frame: real, lasted: real.elapsed, is_injected: false });
        }
        let length = self.planned_length(scripted).filter(|&length| length <= self.frame_age)?;
        let is_forced = self.forced_length.take().is_some();
        self.frames_made += u64::from(!is_forced);
        self.frame_start += length;
        self.frame_age -= length;
        if self.timing.machine == Machine::Real {
            // The rest of the real frame in which a hitch ended.
            self.end_frame_now();
        }
        self.clock.set_smoothing(self.timing.smooth && self.timing.machine == Machine::Noisy && !is_forced);
        let frame = self.clock.tick(self.timestamp());
        let is_injected = std::mem::take(&mut self.is_injected);
        Some(MachineFrame { frame, lasted: frame.measured, is_injected })
    }

    fn planned_length(&self, scripted: Option<Duration>) -> Option<Duration> {
        self.forced_length.or(scripted).or_else(|| self.timing.machine.frame_length(self.frames_made))
    }

    pub fn timing(&self) -> Timing {
        self.timing
    }

    pub fn set_timing(&mut self, timing: Timing) {
        if std::mem::replace(&mut self.timing, timing).machine != timing.machine {
            self.restart_clock();
            self.end_frame_now();
        }
    }

    /// Makes the current frame last this long, or as long as it already has.
    pub fn inject(&mut self, hitch: Duration) {
        if self.timing.machine == Machine::Real {
            self.restart_clock();
        }
        self.forced_length = Some(hitch.max(self.frame_age));
        self.is_injected = true;
    }

    /// Whether the current frame is a hitch.
    pub fn is_injected(&self) -> bool {
        self.is_injected
    }

    /// Ends a hitch now, if one is under way.
    pub fn cut_hitch_short(&mut self) {
        if std::mem::take(&mut self.is_injected) {
            self.forced_length = None;
            self.end_frame_now();
        }
    }

    /// Time that has passed stays in one frame. Cut into shorter ones, it would slip past the stall guard.
    fn end_frame_now(&mut self) {
        self.forced_length = self.forced_length.or(Some(self.frame_age)).filter(|length| !length.is_zero());
    }

    fn restart_clock(&mut self) {
        self.clock = FrameClock::new();
        self.frames_made = 0;
        self.clock.set_max_frame(self.timing.max_frame);
        self.clock.tick(self.timestamp());
    }

    /// What the machine's clock reads. It starts at one second, because a `Duration` less its noise cannot be negative.
    fn timestamp(&self) -> Duration {
        Duration::from_secs(1) + self.frame_start - self.timing.machine.noise(self.frames_made)
    }

    pub fn machine_time(&self) -> Duration {
        self.frame_start + self.frame_age
    }

    /// How long the current frame has lasted so far.
    pub fn frame_age(&self) -> Duration {
        self.frame_age
    }
}
