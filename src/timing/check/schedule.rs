//! When the check's beats fall, and where each machine ends its frames between them.

use std::iter;
use std::ops::Range;
use std::time::Duration;

use super::playtester::Playtester;

/// Time is counted in slices of 1/720 s, as a frame at 15, 60 or 144 FPS is a whole number of them.
const SLICES_PER_S: u32 = 720;
const SIXTIETH: u32 = SLICES_PER_S / 60;
const QUARTER: u32 = SLICES_PER_S / 4;

/// An off beat is this long, or a quarter of a second longer. It takes fifteen of them, which is
/// over five seconds, to add up to a whole number of quarters.
const OFF_BEAT: u32 = 23 * SIXTIETH;

/// Every play begins with one short frame, the same on all machines, as many loops skip their first.
pub const FIRST_FRAME: Duration = Duration::from_nanos(103_717);

/// This is shared out among the beats of a play, so that each is a little too long. Otherwise a step could fall
/// due just on a beat, and a loop that counts in floats would leave it to rounding whether it ran before or after.
/// One delay at the start would not do: a loop loses that when a restart empties its store.
///
/// With the first frame it stays under 1 ms. So at a whole rate of up to 250 Hz no step moves to another beat,
/// and the caller gets the same game back in every release.
const STRETCH: Duration = Duration::from_nanos(811_723);

/// Far more than rounding can add up to, and far less than a step.
const LATE_END: Duration = Duration::from_nanos(403_717);

/// Every machine ends a frame on each beat. So input that changes only on a beat reaches the same step
/// on all of them, and on a beat all have run the same number of steps, at any logic rate.
#[derive(Clone, Copy)]
pub enum Rhythm {
    /// Four beats a second.
    Quarters,
    /// A timer that was left in the frame is on time whenever it falls due on a beat, and one of half a
    /// second always does so on the quarters. These beats are of uneven length, and avoid round times.
    OffBeats,
}

impl Rhythm {
    fn end_of_beat(self, number: u32, start: u32) -> u32 {
        match self {
            Self::Quarters => start + QUARTER,
            Self::OffBeats => {
                let is_long = Playtester::on(number).holds("a long beat", 0.25);
                let end = start + OFF_BEAT + if is_long { QUARTER } else { 0 };
                let is_round = end.is_multiple_of(2 * QUARTER);
                if is_round { end + QUARTER } else { end }
            }
        }
    }
}

/// The beats that all the machines in a comparison share.
#[derive(Clone, Copy)]
pub struct Schedule {
    rhythm: Rhythm,
    length: Duration,
    stretch_per_beat: Duration,
    ends_late: bool,
    /// Up to this time, every machine makes the frames of `leader`. Usually that is no time at all.
    shared_until: Duration,
    leader: Machine,
}

pub struct Beat {
    pub number: u32,
    slices: Range<u32>,
}

impl Beat {
    /// Without the stretch.
    pub fn end(&self) -> Duration {
        time_at(self.slices.end)
    }
}

impl Schedule {
    pub fn new(rhythm: Rhythm, length: Duration) -> Self {
        let most_beats = length.as_nanos().div_ceil(time_at(QUARTER).as_nanos()) as u32;
        Self {
            rhythm,
            length,
            stretch_per_beat: STRETCH / most_beats,
            ends_late: false,
            shared_until: Duration::ZERO,
            leader: SLOW,
        }
    }

    pub fn until(self, time: Duration) -> Self {
        Self { length: self.length.min(time), ..self }
    }

    /// The same, but for a last frame that is a moment longer.
    pub fn ending_late(self) -> Self {
        Self { ends_late: true, ..self }
    }

    pub fn sharing_frames(self, leader: Machine, shared_until: Duration) -> Self {
        Self { leader, shared_until, ..self }
    }

    /// Whether all machines have made the same frames up to this time.
    pub fn is_shared_at(self, time: Duration) -> bool {
        time <= self.shared_until
    }

    /// As many whole beats as cover its length.
    pub fn beats(self) -> impl Iterator<Item = Beat> {
        let beat =
            move |number, start| Beat { number, slices: start..self.rhythm.end_of_beat(number, start) };
        let all =
            iter::successors(Some(beat(0, 0)), move |last| Some(beat(last.number + 1, last.slices.end)));
        all.take_while(move |beat| time_at(beat.slices.start) < self.length)
    }

    /// The lengths of the frames that a machine makes of a beat.
    pub fn frames(self, beat: &Beat, machine: Machine) -> Vec<Duration> {
        let machine = if self.is_shared_at(beat.end()) { self.leader } else { machine };
        let Range { start, end } = beat.slices;
        let mut frames = Vec::new();
        let mut now = time_at(start);
        for slice in start + 1..end {
            if machine.ends_a_frame(slice - start, end - start) {
                // A little early, or a store that was emptied on the beat would now hold a whole number of steps.
                // There `/` and `%` can disagree, and a loop that uses them would run a step twice.
                let frame_end = time_at(slice) - self.stretch_per_beat / 2;
                frames.push(frame_end - now);
                now = frame_end;
            }
        }
        // A beat's last frame is a short one. It takes all the extra time, so that none is over 1/15 s.
        let mut last_frame = beat.end() - now + self.stretch_per_beat;
        if self.ends_late && beat.end() >= self.length {
            last_frame += LATE_END;
        }
        frames.push(last_frame);
        frames
    }
}

fn time_at(slice: u32) -> Duration {
    Duration::from_secs(1) * slice / SLICES_PER_S
}

#[derive(Clone, Copy)]
pub enum Machine {
    Steady {
        fps: u32,
    },
    /// Bursts of quick frames, with a hitch between each burst and the next. It is the opposite of [`SLOW`]:
    /// its hitches cover the very moments at which that one ends a frame. So whatever is done once a frame
    /// comes after other steps on the two, unless it comes on a beat.
    Uneven,
}

pub const SLOW: Machine = Machine::Steady { fps: 15 };
pub const USUAL: Machine = Machine::Steady { fps: 60 };
pub const FAST: Machine = Machine::Steady { fps: 144 };

impl Machine {
    pub fn name(self) -> String {
        match self {
            Self::Steady { fps } => format!("{fps} FPS"),
            Self::Uneven => "uneven frames".into(),
        }
    }

    /// Whether it does so this many slices into a beat.
    fn ends_a_frame(self, slices: u32, slices_in_beat: u32) -> bool {
        match self {
            Self::Steady { fps } => slices.is_multiple_of(SLICES_PER_S / fps),
            Self::Uneven => {
                let is_near_a_beat = slices < SIXTIETH || slices_in_beat - slices < SIXTIETH;
                // A slow frame is four sixtieths, and this is the third of them.
                let is_amid_a_slow_frame = slices / SIXTIETH % 4 == 2;
                (is_near_a_beat || is_amid_a_slow_frame) && slices % 2 == 1
            }
        }
    }
}
