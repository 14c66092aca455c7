//! The rules of the game. `World::step` is all that changes a world: it does not know which loop
//! calls it, and the same seed, steps and presses give the same world on every platform.

pub mod animated;
pub mod autopilot;
pub mod board;
pub mod bullet;
pub mod checksum;
mod placement;
pub mod rules;
pub mod snake;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use rand_pcg::Pcg32;

use board::{Board, Cell, Direction, Tile};
use bullet::{Bullet, ONE_PX};
use checksum::Checksum;
use rules::{Rules, millis};
use snake::{ONE_CELL, Snake};

/// Bounds the work of a step under any rules. The standard ones never have more than five.
const MAX_BULLETS: usize = 8;

/// All that a player can do. Presses are values, not calls, so that they can wait for a step and be recorded.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Turn(Direction),
    /// One shot.
    Fire,
    /// A shot now, and another after each cooldown until `Release`.
    Hold,
    Release,
}

/// How a run ended, and on which cell, so that the screen can mark it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Wall(Cell),
    Stone(Cell),
    Body(Cell),
    Won,
}

/// Something that happened in a step. The world makes no sound and draws no spark: it only reports these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Moved(Cell),
    Ate { cell: Cell, food: Tile },
    Fired,
    Hit(Cell),
    Skipped { stone: Cell, bullet: Bullet },
    Missed(Bullet),
    StoneLanded(Cell),
    Ended(Outcome),
}

/// When a warning may become a stone, or a berry vanishes.
#[derive(Clone, Copy, Debug)]
pub struct Timer {
    pub cell: Cell,
    pub due: Duration,
}

/// The whole state of a run. It holds no clock: time only arrives through `step`, which is why the
/// same steps give the same game on a fast machine, on a slow one and in a replay.
#[derive(Clone, Debug)]
pub struct World {
    pub rules: Rules,
    pub board: Board,
    pub snake: Snake,
    pub bullets: Vec<Bullet>,
    pub timers: Vec<Timer>,
    pub time: Duration,
    pub steps: u64,
    pub apples_eaten: u32,
    pub best_length: u32,
    pub outcome: Option<Outcome>,
    /// What happened in the last step.
    pub events: Vec<Event>,
    pub checksum: Checksum,
    next_shot: Duration,
    trigger_held: bool,
    random: Pcg32,
}

impl World {
    pub fn new(rules: Rules, seed: u64) -> Self {
        let (board, snake) = placement::opening(&rules);
        Self {
            rules,
            board,
            best_length: snake.length(),
            snake,
            bullets: Vec::new(),
            timers: Vec::new(),
            time: Duration::ZERO,
            steps: 0,
            apples_eaten: 0,
            outcome: None,
            events: Vec::new(),
            checksum: Checksum::of_seed(seed),
            next_shot: Duration::ZERO,
            trigger_held: false,
            random: Pcg32::new(seed, 0),
        }
    }

    /// One update: apply the presses, then move everything by `dt`.
    pub fn step(&mut self, dt: Duration, presses: &[Press]) {
        self.events.clear();
        if self.outcome.is_some() {
            return;
        }
        self.apply_presses(presses);
        self.time += dt;
        self.steps += 1;
        self.fly_bullets(dt);
        self.move_snake(dt);
        self.run_timers();
        self.add_to_checksum(presses);
    }

    fn apply_presses(&mut self, presses: &[Press]) {
        for &press in presses {
            match press {
                Press::Turn(direction) => self.snake.queue_turn(direction),
                Press::Fire => self.fire(),
                Press::Hold => {
                    self.trigger_held = true;
                    self.fire();
                }
                Press::Release => self.trigger_held = false,
            }
        }
        if self.trigger_held {
            self.fire();
        }
    }

    pub fn can_fire(&self) -> bool {
        self.time >= self.next_shot
            && self.snake.length() > self.rules.min_length
            && self.bullets.len() < MAX_BULLETS
    }

    fn fire(&mut self) {
        if !self.can_fire() {
            return;
        }
        // A turn pressed before the shot aims it, from the corner that the head is about to take.
        let direction = self.snake.next_heading();
        let behind_centre =
            if direction == self.snake.heading { (ONE_CELL - self.snake.glide).max(0) } else { 0 };
        let distance = -behind_centre * i64::from(self.rules.cell_px) / (ONE_CELL / ONE_PX);
        let speed_px_per_s = self.rules.bullet_speed_px_per_s.into();
        self.bullets.push(Bullet::new(self.snake.head(), direction, distance, speed_px_per_s));
        self.snake.drop_tail();
        // At least a nanosecond, so that one step never fires twice.
        self.next_shot = self.time + millis(self.rules.fire_cooldown_ms).max(Duration::from_nanos(1));
        self.events.push(Event::Fired);
    }

    fn fly_bullets(&mut self, dt: Duration) {
        let cell_px = self.rules.cell_px;
        self.bullets.retain_mut(|bullet| {
            bullet.fly(dt);
            let strike = bullet.strike(cell_px, |cell| self.board.get(cell) == Tile::Stone);
            if let Some(stone) = strike.skipped {
                self.events.push(Event::Skipped { stone, bullet: *bullet });
            }
            if let Some(cell) = strike.hit {
                let due = self.time + millis(self.rules.berry_life_ms);
                self.board.set(cell, Tile::Berry);
                self.timers.push(Timer { cell, due });
                self.events.push(Event::Hit(cell));
                return false;
            }
            let missed = self.board.get(bullet.cell(cell_px)) == Tile::Wall;
            if missed {
                self.events.push(Event::Missed(*bullet));
            }
            !missed
        });
    }

    /// Rounded to thousandths before any arithmetic, so that no float error reaches the world.
    fn speed_millicells_per_s(&self) -> i64 {
        let milli = |cells_per_s: f64| (cells_per_s * 1000.0 + 0.5) as i64;
        let gained = milli(self.rules.speed_gain_cells_per_s) * i64::from(self.apples_eaten);
        let start = milli(self.rules.start_speed_cells_per_s);
        (start + gained).min(milli(self.rules.top_speed_cells_per_s)).max(start)
    }

    /// Unlike a bullet, the snake visits every cell on its way, however long the step.
    fn move_snake(&mut self, dt: Duration) {
        self.snake.glide_on(self.speed_millicells_per_s() * dt.as_nanos() as i64);
        while self.snake.glide >= ONE_CELL && self.outcome.is_none() {
            let cell = self.snake.head().toward(self.snake.next_heading(), 1);
            if let Some(crash) = self.crash_at(cell) {
                let grace = ONE_CELL / 100 * i64::from(self.rules.crash_grace_percent);
                if self.snake.glide >= ONE_CELL + grace {
                    self.end(crash);
                }
                return;
            }
            self.events.push(Event::Moved(cell));
            let food = self.eat(cell);
            self.snake.enter_next_cell();
            self.best_length = self.best_length.max(self.snake.length());
            if food == Some(Tile::Apple) {
                self.apples_eaten += 1;
                self.restock();
            }
        }
    }

    pub fn crash_at(&self, cell: Cell) -> Option<Outcome> {
        match self.board.get(cell) {
            Tile::Wall => Some(Outcome::Wall(cell)),
            Tile::Stone => Some(Outcome::Stone(cell)),
            Tile::Floor | Tile::Apple | Tile::Berry | Tile::Warning => {
                self.snake.blocks(cell).then_some(Outcome::Body(cell))
            }
        }
    }

    fn eat(&mut self, cell: Cell) -> Option<Tile> {
        let food = self.board.get(cell);
        self.snake.growth += match food {
            Tile::Apple => self.rules.apple_balls,
            Tile::Berry => self.rules.berry_balls,
            Tile::Floor | Tile::Wall | Tile::Warning | Tile::Stone => return None,
        };
        self.put(cell, Tile::Floor);
        self.events.push(Event::Ate { cell, food });
        Some(food)
    }

    /// Replaces whatever was on a cell, and its timer.
    fn put(&mut self, cell: Cell, tile: Tile) {
        self.checksum.mix_cell(cell);
        self.board.set(cell, tile);
        self.timers.retain(|timer| timer.cell != cell);
    }

    fn end(&mut self, outcome: Outcome) {
        self.outcome = Some(outcome);
        self.events.push(Event::Ended(outcome));
    }
}
