//! A world and what lately happened in it: all that the view needs to draw a field.

use std::collections::VecDeque;
use std::time::Duration;

use culebrilla::Blended;

use super::bullet::Bullet;
use super::{Event, World};

/// The life of the longest effect: the explanation of a skipped stone.
pub const EVENT_LIFE: Duration = Duration::from_secs(4);

/// How long the dot lasts that shows where a step put a bullet.
pub const TRAIL_LIFE: Duration = Duration::from_millis(900);

/// Steps shorter than this leave a dot only now and then: they would merge into a line anyway.
const TRAIL_INTERVAL: Duration = Duration::from_millis(3);

#[derive(Clone, Debug)]
pub struct AnimatedWorld {
    pub world: World,
    recent: VecDeque<(Event, Duration)>,
    /// Each bullet as each of the last steps left it.
    trail: VecDeque<(Bullet, Duration)>,
    /// Unlike the world's time, this runs before the start and after the end.
    now: Duration,
    last_step: Duration,
}

impl AnimatedWorld {
    pub fn new(world: World) -> Self {
        let now = Duration::ZERO;
        Self { world, recent: VecDeque::new(), trail: VecDeque::new(), now, last_step: Duration::ZERO }
    }

    /// Call it after each step of the world.
    pub fn note_step(&mut self, dt: Duration) {
        self.wait(dt);
        let notable = self.world.events.iter().filter(|event| !matches!(event, Event::Moved(_)));
        self.recent.extend(notable.map(|&event| (event, self.now)));
        if self.trail.back().is_none_or(|&(_, at)| at + TRAIL_INTERVAL <= self.now) {
            self.trail.extend(self.world.bullets.iter().map(|&bullet| (bullet, self.now)));
        }
    }

    /// A step that moves the effects and leaves the world alone.
    pub fn wait(&mut self, dt: Duration) {
        self.now += dt;
        self.last_step = dt;
        while self.recent.front().is_some_and(|&(_, at)| at + EVENT_LIFE < self.now) {
            self.recent.pop_front();
        }
        while self.trail.front().is_some_and(|&(_, at)| at + TRAIL_LIFE < self.now) {
            self.trail.pop_front();
        }
    }

    /// The moment to draw, in seconds.
    pub fn drawn_s(&self, blend: f64) -> f64 {
        Blended { previous: (self.now - self.last_step).as_secs_f64(), current: self.now.as_secs_f64() }
            .at(blend)
    }

    /// Where steps have lately put bullets, each with its age in seconds. None is ahead of the picture.
    pub fn trail(&self, blend: f64) -> impl Iterator<Item = (Bullet, f32)> {
        let drawn_s = self.drawn_s(blend);
        let dots = self.trail.iter().map(move |&(bullet, at)| (bullet, (drawn_s - at.as_secs_f64()) as f32));
        dots.filter(|&(_, age_s)| age_s >= 0.0)
    }

    /// Recent events, oldest first, each with its age in seconds.
    pub fn recent(&self, blend: f64) -> impl DoubleEndedIterator<Item = (Event, f32)> {
        let drawn_s = self.drawn_s(blend);
        (self.recent.iter()).map(move |&(event, at)| (event, (drawn_s - at.as_secs_f64()).max(0.0) as f32))
    }
}
