//! A world and what lately happened in it: all that the view needs to draw a field.

use std::collections::VecDeque;
use std::time::Duration;

use culebrilla::Blended;

use super::{Event, World};

/// The life of the longest effect: the explanation of a skipped stone.
pub const EVENT_LIFE: Duration = Duration::from_secs(4);

#[derive(Clone, Debug)]
pub struct Arena {
    pub world: World,
    recent: VecDeque<(Event, Duration)>,
    /// Unlike the world's time, this runs before the start and after the end.
    now: Duration,
    last_step: Duration,
}

impl Arena {
    pub fn new(world: World) -> Self {
        Self { world, recent: VecDeque::new(), now: Duration::ZERO, last_step: Duration::ZERO }
    }

    /// Call it after each step of the world.
    pub fn note_step(&mut self, dt: Duration) {
        self.wait(dt);
        let notable = self.world.events.iter().filter(|event| !matches!(event, Event::Moved(_)));
        self.recent.extend(notable.map(|&event| (event, self.now)));
    }

    /// A step that moves the effects and leaves the world alone.
    pub fn wait(&mut self, dt: Duration) {
        self.now += dt;
        self.last_step = dt;
        while self.recent.front().is_some_and(|&(_, at)| at + EVENT_LIFE < self.now) {
            self.recent.pop_front();
        }
    }

    /// The moment to draw, in seconds.
    pub fn drawn_s(&self, blend: f64) -> f64 {
        Blended { previous: (self.now - self.last_step).as_secs_f64(), current: self.now.as_secs_f64() }
            .at(blend)
    }

    /// Recent events, oldest first, each with its age in seconds.
    pub fn recent(&self, blend: f64) -> impl DoubleEndedIterator<Item = (Event, f32)> {
        let drawn_s = self.drawn_s(blend);
        (self.recent.iter()).map(move |&(event, at)| (event, (drawn_s - at.as_secs_f64()).max(0.0) as f32))
    }
}
