//! The bullet: the one thing in the game that a long step can carry past its target.

use std::time::Duration;

use culebrilla::Blended;

use super::board::{Cell, Direction};

/// Positions are whole billionths of a pixel, so a speed times a step needs no float.
pub const ONE_PX: i64 = 1_000_000_000;

/// Enough to show the rhythm of the steps that led to a skipped stone.
const SAMPLES_KEPT: usize = 6;

pub fn to_px(distance: i64) -> f64 {
    distance as f64 / ONE_PX as f64
}

/// A bullet does not glide. It is in one place after each step and nowhere in between, so a step that
/// is longer than a stone is wide can carry it from one side to the other. That is called tunnelling.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bullet {
    /// Distances are measured from the centre of this cell.
    pub origin: Cell,
    pub direction: Direction,
    speed_millipx_per_s: i64,
    /// The distance after each of the last steps, newest first. So `samples[0]` is where the bullet is now.
    pub samples: [i64; SAMPLES_KEPT],
}

/// What a bullet's last step did to the stones in its way.
pub struct Strike {
    pub skipped: Option<Cell>,
    pub hit: Option<Cell>,
}

impl Bullet {
    pub fn new(origin: Cell, direction: Direction, distance: i64, speed_px_per_s: f64) -> Self {
        let speed_millipx_per_s = (speed_px_per_s * 1000.0).round() as i64;
        Self { origin, direction, speed_millipx_per_s, samples: [distance; SAMPLES_KEPT] }
    }

    pub fn fly(&mut self, dt: Duration) {
        self.samples.copy_within(..SAMPLES_KEPT - 1, 1);
        let distance = self.speed_millipx_per_s * dt.as_nanos() as i64 / 1000;
        self.samples[0] = self.samples[0].saturating_add(distance);
    }

    pub fn current_px(&self) -> f64 {
        to_px(self.samples[0])
    }

    pub fn previous_px(&self) -> f64 {
        to_px(self.samples[1])
    }

    pub fn step_px(&self) -> f64 {
        to_px(self.samples[0] - self.samples[1])
    }

    pub fn drawn_px(&self, blend: f64) -> f64 {
        Blended { previous: self.previous_px(), current: self.current_px() }.at(blend)
    }

    pub fn cell(&self, cell_px: u32) -> Cell {
        self.origin.toward(self.direction, cells_flown(self.samples[0], cell_px))
    }

    /// A bullet hits only the cell that it is in after a step. Hitting the skipped stone too, a
    /// swept test, would cure tunnelling in every mode; it is left out so that you can see it.
    pub fn strike(&self, cell_px: u32, is_stone: impl Fn(Cell) -> bool) -> Strike {
        let jumped = cells_flown(self.samples[1], cell_px) + 1..cells_flown(self.samples[0], cell_px);
        let skipped =
            jumped.map(|cells| self.origin.toward(self.direction, cells)).find(|&cell| is_stone(cell));
        let cell = self.cell(cell_px);
        Strike { skipped, hit: is_stone(cell).then_some(cell) }
    }
}

fn cells_flown(distance: i64, cell_px: u32) -> i32 {
    let cell = i64::from(cell_px) * ONE_PX;
    (distance + cell / 2).div_euclid(cell) as i32
}
