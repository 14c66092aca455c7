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

/// Each beat comes this late, to keep it clear of the moment when a step falls due. Otherwise a loop
/// that counts in floats would leave it to rounding whether that step ran before the beat or after it.
/// The game that the caller gets back depends on it, so it can never change.
const USUAL_DELAY: Duration = Duration::from_micros(100);

/// No delay suits every loop: 30 steps of 0.01667 s are exactly two beats and the usual delay. The others are
/// no round numbers, and all are shorter than a slice.
const DELAYS: [Duration; 3] = [USUAL_DELAY, Duration::from_nanos(503_717), Duration::from_nanos(907_433)];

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
#[derive(Clone)]
pub struct Schedule {
    rhythm: Rhythm,
    length: Duration,
    /// Each slice from which another delay holds, with that delay. Usually there is none.
    delays: Vec<(u32, Duration)>,
}

pub struct Beat {
    pub number: u32,
    slices: Range<u32>,
}

impl Beat {
    /// Without its delay.
    pub fn end(&self) -> Duration {
        time_at(self.slices.end)
    }
}

impl Schedule {
    pub fn new(rhythm: Rhythm, length: Duration) -> Self {
        Self { rhythm, length, delays: Vec::new() }
    }

    pub fn until(&self, time: Duration) -> Self {
        Self { length: self.length.min(time), ..self.clone() }
    }

    /// As many whole beats as cover its length.
    pub fn beats(&self) -> impl Iterator<Item = Beat> {
        let beat = |number, start| Beat { number, slices: start..self.rhythm.end_of_beat(number, start) };
        let all =
            iter::successors(Some(beat(0, 0)), move |last| Some(beat(last.number + 1, last.slices.end)));
        all.take_while(|beat| time_at(beat.slices.start) < self.length)
    }

    /// The length of the frame that comes before the first beat.
    pub fn first_frame(&self) -> Duration {
        self.delay_at(0)
    }

    /// The lengths of the frames that a machine makes of a beat.
    pub fn frames(&self, beat: &Beat, machine: Machine) -> Vec<Duration> {
        let Range { start, end } = beat.slices;
        let mut frames = Vec::new();
        let mut now = time_at(start) + self.delay_at(start);
        for slice in start + 1..=end {
            if slice == end || machine.ends_a_frame(slice - start, end - start) {
                let frame_end = time_at(slice) + self.delay_at(slice);
                frames.push(frame_end - now);
                now = frame_end;
            }
        }
        frames
    }

    /// This schedule with each other delay, from the start of the beat that ends at this time.
    pub fn with_other_delays(&self, time: Duration) -> Vec<Self> {
        let start = self.until(time).beats().last().map_or(0, |beat| beat.slices.start);
        let mut others = Vec::new();
        for delay in DELAYS {
            if delay != self.delay_at(start) {
                let mut other = self.clone();
                other.delays.push((start, delay));
                others.push(other);
            }
        }
        others
    }

    fn delay_at(&self, slice: u32) -> Duration {
        let latest = self.delays.iter().rfind(|(from, _)| *from <= slice);
        latest.map_or(USUAL_DELAY, |(_, delay)| *delay)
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
