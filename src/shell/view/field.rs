//! Draws a world at any size, at a blend between its last two steps.

use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::paint::canvas::Canvas;
use super::paint::sprites::Sprite;
use super::theme::*;
use super::{effects, snake};
use crate::game::arena::Arena;
use crate::game::world::World;
use crate::game::world::board::{Cell, Direction, Tile};
use crate::game::world::bullet::Bullet;

/// On smaller cells, detail is hardly seen, and a software renderer still pays for it.
const SMALLEST_DETAILED_CELL: f32 = 15.0;

/// Where a world's cells are on the canvas.
#[derive(Clone, Copy)]
pub struct Layout {
    pub area: Rect,
    pub cell: f32,
    cell_px: f32,
}

impl Layout {
    /// The largest that fits, centred.
    pub fn fit(world: &World, room: Rect) -> Self {
        let cells = vec2(world.board.columns as f32, world.board.rows as f32);
        let cell = (room.size() / cells).min_element();
        let (size, corner) = (cells * cell, room.center() - cells * cell / 2.0);
        Self {
            area: Rect::new(corner.x, corner.y, size.x, size.y),
            cell,
            cell_px: world.rules.cell_px as f32,
        }
    }

    pub fn point(&self, (x, y): (f32, f32)) -> Vec2 {
        vec2(self.area.x + (x + 0.5) * self.cell, self.area.y + (y + 0.5) * self.cell)
    }

    pub fn is_detailed(&self) -> bool {
        self.cell >= SMALLEST_DETAILED_CELL
    }

    pub fn centre(&self, cell: Cell) -> Vec2 {
        self.point((cell.x as f32, cell.y as f32))
    }

    fn square(&self, cell: Cell) -> Rect {
        let (x, y) = (self.area.x + cell.x as f32 * self.cell, self.area.y + cell.y as f32 * self.cell);
        Rect::new(x, y, self.cell, self.cell)
    }

    /// A point on a bullet's line, kept on the field.
    pub fn along(&self, bullet: &Bullet, distance_px: f64) -> Vec2 {
        let offset = unit(bullet.direction) * distance_px as f32 * self.cell / self.cell_px;
        let margin = Vec2::splat(self.cell / 2.0);
        let corner = self.area.point();
        (self.centre(bullet.origin) + offset).clamp(corner + margin, corner + self.area.size() - margin)
    }
}

pub fn unit(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x as f32, y as f32)
}

/// All but the floor's plain colour, which the caller lays first.
pub fn draw(canvas: &mut Canvas, arena: &Arena, blend: f64, layout: Layout) {
    let world = &arena.world;
    // A finished world takes no more steps, so there is nothing to blend.
    let world_blend = if world.outcome.is_some() { 1.0 } else { blend };
    tiles(canvas, world, layout, arena.drawn_s(blend));
    snake::draw(canvas, arena, world_blend, layout);
    for bullet in &world.bullets {
        let at = layout.along(bullet, bullet.drawn_px(world_blend));
        draw_bullet(canvas, at, layout.cell * 1.2, unit(bullet.direction));
    }
    effects::draw(canvas, arena, blend, layout);
}

/// The sprite's ball, not the middle of its picture, is where the bullet is.
pub fn draw_bullet(canvas: &mut Canvas, at: Vec2, size: f32, facing: Vec2) {
    canvas.turned_sprite(Sprite::Bullet, at - facing * size * 0.16, size, facing, WHITE);
}

fn tiles(canvas: &mut Canvas, world: &World, layout: Layout, drawn_s: f64) {
    let pulse = |per_s: f64| (drawn_s * per_s * std::f64::consts::TAU).sin() as f32;
    for cell in world.board.cells() {
        if layout.is_detailed() && (cell.x + cell.y) % 2 == 1 && !world.snake.covers(cell) {
            canvas.backdrop(layout.square(cell), FLOOR_SQUARE);
        }
        let mut put =
            |sprite, size: f32, tint| canvas.sprite(sprite, layout.centre(cell), layout.cell * size, tint);
        match world.board.get(cell) {
            Tile::Floor => {}
            Tile::Wall => canvas.tile(Sprite::Wall, layout.square(cell)),
            Tile::Apple => put(Sprite::Apple, 1.06 + 0.06 * pulse(1.2), WHITE),
            Tile::Stone => put(Sprite::Stone, 1.04, WHITE),
            Tile::Warning => {
                put(Sprite::Stone, 0.7, WHITE.with_alpha(0.45));
                put(Sprite::Ring, 1.15 + 0.12 * pulse(3.0), GOLD);
            }
            Tile::Berry => {
                // A ring closes in on the berry as its time runs out.
                let due = world.timers.iter().find(|timer| timer.cell == cell).map(|timer| timer.due);
                let left_s = due.unwrap_or_default().saturating_sub(world.time).as_secs_f32();
                let left = left_s * 1000.0 / world.rules.berry_life_ms as f32;
                put(Sprite::Ring, 0.8 + 1.1 * left, PURPLE.with_alpha(0.5));
                put(Sprite::Berry, left_s.min(0.6) + 0.45, WHITE);
            }
        }
    }
}
