//! The race: the same bullet in several lanes, each with a loop and a machine of its own.

use std::time::Duration;

use culebrilla::Frame;

use crate::game::frame_source::SIXTIETH;
use crate::game::game_loop::{GameLoop, MODES, Tick, Timing};
use crate::game::machine::Machine;
use crate::game::settings::after;
use crate::game::world::board::{Cell, Direction};
use crate::game::world::bullet::Bullet;
use crate::tuning::*;

pub const TRACK_PX: f64 = 800.0;

/// The shot's stone, counted in whole cells from the muzzle.
pub const STONE: Cell = Cell { x: (SHOT_DISTANCE_PX / CELL_PX) as i32, y: 0 };

/// Time to read the results before the race repeats.
const REST: Duration = Duration::from_secs(4);

/// Landings closer than this could not be told apart, even magnified.
const LANDING_GAP_PX: f64 = 0.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Machines,
    Modes,
    Shot,
}

impl Scene {
    pub const ALL: [Self; 3] = [Self::Machines, Self::Modes, Self::Shot];

    pub fn next(self) -> Self {
        after(&Self::ALL, self)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub speed_px_per_s: f64,
    pub finish_px: f64,
    /// A stone, and the side of its cell.
    pub stone: Option<(Cell, u32)>,
}

impl Course {
    pub fn open(speed_px_per_s: f64) -> Self {
        Self { speed_px_per_s, finish_px: TRACK_PX, stone: None }
    }

    pub fn bullet(&self) -> Bullet {
        Bullet::new(Cell::default(), Direction::Right, 0, self.speed_px_per_s)
    }
}

pub fn five_machines() -> Vec<Machine> {
    RACE_MACHINES_FPS.map(|fps| Machine::Fps(fps.into())).into_iter().chain([Machine::Uneven]).collect()
}

pub struct Lane {
    pub game_loop: GameLoop,
    pub flight: Flight,
    /// These three stop at the finish.
    pub frames: u64,
    pub time: Duration,
    pub dropped: Duration,
}

pub struct Flight {
    course: Course,
    pub bullet: Bullet,
    pub steps: u64,
    pub landings_px: Vec<f64>,
    /// The bullet as it was just after it skipped the stone.
    pub skipped: Option<Bullet>,
    pub has_hit: bool,
}

impl Flight {
    pub fn is_over(&self) -> bool {
        self.has_hit || self.bullet.current_px() >= self.course.finish_px
    }

    fn step(&mut self, dt: Duration) {
        if self.is_over() {
            return;
        }
        self.bullet.fly(dt);
        self.steps += 1;
        let at_px = self.bullet.current_px();
        if at_px <= TRACK_PX && self.landings_px.last().is_none_or(|last| at_px - last >= LANDING_GAP_PX) {
            self.landings_px.push(at_px);
        }
        if let Some((stone, cell_px)) = self.course.stone {
            let strike = self.bullet.strike(cell_px, |cell| cell == stone);
            self.has_hit = strike.hit.is_some();
            self.skipped = self.skipped.or(strike.skipped.map(|_| self.bullet));
        }
    }
}

impl Lane {
    pub fn new(timing: Timing, course: Course) -> Self {
        let bullet = course.bullet();
        Self {
            game_loop: GameLoop::new(timing),
            flight: Flight {
                course,
                bullet,
                steps: 0,
                landings_px: Vec::new(),
                skipped: None,
                has_hit: false,
            },
            frames: 0,
            time: Duration::ZERO,
            dropped: Duration::ZERO,
        }
    }

    pub fn advance(&mut self, tick: Tick) {
        self.game_loop.feed(tick);
        let mut was_flying = !self.flight.is_over();
        while let Some(report) = self.game_loop.run_frame(|dt| self.flight.step(dt)) {
            if was_flying {
                self.frames += 1;
                self.time += report.frame.measured;
                self.dropped += report.frame.dropped;
            }
            was_flying = !self.flight.is_over();
        }
    }

    /// Runs for so long, or else to the finish, as fast as it can be computed.
    pub fn run(timing: Timing, course: Course, time: Option<Duration>) -> Self {
        let finish_px = if time.is_some() { f64::INFINITY } else { course.finish_px };
        let mut lane = Self::new(timing, Course { finish_px, ..course });
        match time {
            Some(time) => lane.advance(Tick::Real(Frame::exact(time))),
            None => {
                while !lane.flight.is_over() {
                    lane.advance(Tick::OneFrame);
                }
            }
        }
        lane
    }

    pub fn drawn_px(&self) -> f64 {
        let blend = if self.flight.is_over() { 1.0 } else { self.game_loop.stepper().blend() };
        self.flight.bullet.drawn_px(blend)
    }
}

pub struct Race {
    pub scene: Scene,
    pub course: Course,
    pub lanes: Vec<Lane>,
    timing: Timing,
}

impl Race {
    pub fn new(scene: Scene, timing: Timing) -> Self {
        let course = match scene {
            Scene::Machines => Course::open(RACE_SPEED_PX_PER_S.into()),
            Scene::Modes => Course::open(LAB_SPEED_PX_PER_S.into()),
            Scene::Shot => {
                Course { stone: Some((STONE, CELL_PX)), ..Course::open(BULLET_SPEED_PX_PER_S.into()) }
            }
        };
        let timings: Vec<Timing> = match scene {
            Scene::Modes => MODES.map(|mode| Timing { mode, ..timing }).into(),
            _ => five_machines().into_iter().map(|machine| Timing { machine, ..timing }).collect(),
        };
        let lanes = timings.into_iter().map(|timing| Lane::new(timing, course)).collect();
        Self { scene, course, lanes, timing }
    }

    pub fn advance(&mut self, tick: Tick) {
        // Different machines have no frame in common, so N lets the same time pass for all.
        let tick = match tick {
            Tick::OneFrame if self.scene != Scene::Modes => Tick::Real(Frame::exact(SIXTIETH)),
            tick => tick,
        };
        self.lanes.iter_mut().for_each(|lane| lane.advance(tick));
        if self.lanes.iter().all(|lane| lane.flight.is_over() && self.time() >= lane.time + REST) {
            *self = Self::new(self.scene, self.timing);
        }
    }

    /// True time since the start.
    pub fn time(&self) -> Duration {
        self.lanes[0].game_loop.machine_time()
    }
}
