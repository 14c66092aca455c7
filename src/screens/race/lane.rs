//! One lane of a race: a driver, what it drives, and the tally up to the finish.

use std::time::Duration;

use culebrilla::Frame;

use super::verdict::{Outcome, Verdict};
use crate::driver::{Driver, Report, Simulation, Time, Timing};
use crate::ui::drawing::*;

/// Long enough for the spiral to end. The presses would go on for minutes.
const LOOK_AHEAD: Duration = Duration::from_secs(8);

/// What a scene puts in each lane.
pub trait Racer: Simulation {
    fn is_over(&self) -> bool;

    /// This lane's part of a row of `culebrilla race`.
    fn figures(&self, entry: &Entry) -> Vec<String>;

    fn verdict(&self, entry: &Entry, lang: Language) -> Verdict;

    fn draw(&self, canvas: &mut Canvas, lane: &Lane, area: Rect);

    /// The lane's name, if it is not that of its machine or its loop.
    fn name(&self, _lang: Language) -> Option<String> {
        None
    }
}

pub struct Lane {
    pub driver: Driver,
    pub entry: Entry,
}

/// A racer, and its tally. Only the lane's own machine adds to it, and only up to the finish.
pub struct Entry {
    pub racer: Box<dyn Racer>,
    pub is_over: bool,
    pub frames: u64,
    pub steps: u64,
    pub time: Duration,
    pub has_stalled: bool,
}

impl Simulation for Entry {
    fn step(&mut self, dt: Duration) {
        if !self.racer.is_over() {
            self.steps += 1;
            self.racer.step(dt);
        }
    }

    fn end_frame(&mut self, report: &Report) {
        if !self.is_over {
            self.frames += 1;
            self.time += report.lasted;
            self.has_stalled |= !report.frame.dropped.is_zero();
            self.racer.end_frame(report);
            self.is_over = self.racer.is_over();
        }
    }

    fn next_frame_length(&self) -> Option<Duration> {
        if self.is_over { None } else { self.racer.next_frame_length() }
    }
}

impl Lane {
    pub fn new(timing: Timing, racer: impl Racer + 'static) -> Self {
        let racer = Box::new(racer);
        let entry =
            Entry { racer, is_over: false, frames: 0, steps: 0, time: Duration::ZERO, has_stalled: false };
        Self { driver: Driver::new(timing), entry }
    }

    /// Runs for so long, or else to the finish, as fast as it can be computed.
    pub fn run(mut self, time: Option<Duration>) -> Self {
        match time {
            Some(time) => self.driver.run(Time::Real(Frame::exact(time)), &mut self.entry),
            None => {
                while !self.entry.is_over {
                    self.driver.run(Time::OneFrame, &mut self.entry);
                }
            }
        }
        self
    }

    pub fn figures(&self) -> Vec<String> {
        self.entry.racer.figures(&self.entry)
    }

    pub fn verdict(&self, lang: Language) -> Verdict {
        self.entry.racer.verdict(&self.entry, lang)
    }

    /// Runs ahead, unseen, to the finish or until a viewer would have seen enough.
    pub fn will_go_wrong(mut self) -> bool {
        while !self.entry.is_over && self.entry.time < LOOK_AHEAD {
            self.driver.run(Time::OneFrame, &mut self.entry);
        }
        self.verdict(Language::English).outcome == Outcome::Wrong
    }

    pub fn color(&self) -> Color {
        mode_color(self.driver.timing().mode)
    }

    /// A racer that has finished takes no more steps, so there is nothing to blend.
    pub fn blend(&self) -> f64 {
        if self.entry.is_over { 1.0 } else { self.driver.stepper().blend() }
    }
}
