//! Cuts real time into a machine's frames. It never sleeps: a frame ends when its time has passed.

use std::time::Duration;

use culebrilla::{Frame, FrameClock};

use super::machine::Machine;
use super::rules::millis;
use crate::tuning::MAX_FRAME_MS;

/// The frame that N steps through when no simulated machine decides.
pub const SIXTIETH: Duration = Duration::from_nanos(16_666_667);

/// A clock with the game's stall guard.
pub fn guarded_clock() -> FrameClock {
    let mut clock = FrameClock::new();
    clock.set_max_frame(millis(MAX_FRAME_MS));
    clock
}

/// What a machine's clock reads. Its origin is a second early, so that noise can be taken off.
fn timestamp(machine: Machine, frame_index: u64, now: Duration) -> Duration {
    Duration::from_secs(1) + now - machine.noise(frame_index)
}

/// Real frames go in, and the machine's frames come out: none, one or many for each.
#[derive(Clone, Debug)]
pub struct FrameSource {
    machine: Machine,
    frames_made: u64,
    /// The machine's own time, and its own guard: a simulated frame can stall too.
    now: Duration,
    clock: FrameClock,
    /// Real time that no frame has covered yet, and real stalls that none has reported.
    unspent: Duration,
    unreported_drop: Duration,
    real_frame: Option<Frame>,
    hitch: Option<Duration>,
}

impl FrameSource {
    pub fn new(machine: Machine) -> Self {
        let mut clock = guarded_clock();
        clock.tick(timestamp(machine, 0, Duration::ZERO));
        Self {
            machine,
            frames_made: 0,
            now: Duration::ZERO,
            clock,
            unspent: Duration::ZERO,
            unreported_drop: Duration::ZERO,
            real_frame: None,
            hitch: None,
        }
    }

    pub fn set_machine(&mut self, machine: Machine) {
        if machine != self.machine {
            *self = Self { unspent: self.unspent, hitch: self.hitch, ..Self::new(machine) };
        }
    }

    /// Makes the next frame last this long.
    pub fn inject(&mut self, hitch: Duration) {
        self.hitch = Some(hitch);
    }

    pub fn is_in_hitch(&self) -> bool {
        self.hitch.is_some()
    }

    /// All the time that this machine has been fed.
    pub fn time(&self) -> Duration {
        self.now + self.unspent
    }

    /// How long ago the last frame's timestamp was read.
    pub fn age(&self) -> Duration {
        self.unspent + self.machine.noise(self.frames_made)
    }

    /// Lets a real frame's time pass. The real machine also ends a frame, if `ends_frame`.
    pub fn feed(&mut self, real: Frame, ends_frame: bool) {
        self.unspent += real.measured.saturating_sub(real.dropped);
        self.unreported_drop += real.dropped;
        self.real_frame = ends_frame.then_some(real);
    }

    /// Lets just enough time pass to end one frame, and returns it.
    pub fn feed_one_frame(&mut self) -> Duration {
        let length = self.planned_length().unwrap_or(SIXTIETH);
        self.unspent = self.unspent.min(length);
        let missing = length - self.unspent;
        self.feed(Frame::exact(missing), true);
        missing
    }

    fn planned_length(&self) -> Option<Duration> {
        self.hitch.or_else(|| self.machine.frame_length(self.frames_made))
    }

    /// The machine's next frame, if it has ended.
    pub fn next_frame(&mut self, smooth: bool) -> Option<Frame> {
        let real = self.real_frame.take();
        if let Some(length) = self.planned_length() {
            return (self.unspent >= length).then(|| self.end_frame(length, smooth));
        }
        // The real machine's frame is the real clock's, unless it also has to cover time that a
        // hitch or another machine left over.
        let real = real?;
        let frame = self.end_frame(self.unspent, smooth);
        Some(if frame.measured == real.measured { real } else { frame })
    }

    fn end_frame(&mut self, length: Duration, smooth: bool) -> Frame {
        let is_hitch = self.hitch.take().is_some();
        self.frames_made += u64::from(!is_hitch);
        self.unspent -= length;
        self.now += length;
        self.clock.set_smoothing(smooth && self.machine == Machine::Noisy && !is_hitch);
        let mut frame = self.clock.tick(timestamp(self.machine, self.frames_made, self.now));
        frame.measured += self.unreported_drop;
        frame.dropped += std::mem::take(&mut self.unreported_drop);
        frame
    }
}
