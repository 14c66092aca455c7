//! Draws a world at any size, at a blend between its last two steps.

use macroquad::color::Color;
use macroquad::color::WHITE;
use macroquad::math::{Rect, Vec2, vec2};

use super::effects;
use super::paint::canvas::Canvas;
use super::paint::sprites::Sprite;
use super::theme::*;
use crate::game::scene::Scene;
use crate::game::world::board::{Cell, Direction, Tile};
use crate::game::world::bullet::Bullet;
use crate::game::world::{Event, Outcome, World};

/// How fast a swallowed apple's bulge runs down the body.
const BULGE_BALLS_PER_S: f32 = 22.0;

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

    fn point(&self, (x, y): (f32, f32)) -> Vec2 {
        vec2(self.area.x + (x + 0.5) * self.cell, self.area.y + (y + 0.5) * self.cell)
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

fn unit(direction: Direction) -> Vec2 {
    let (x, y) = direction.offset();
    vec2(x as f32, y as f32)
}

pub fn draw(canvas: &mut Canvas, scene: &Scene, blend: f64, layout: Layout) {
    let world = &scene.world;
    // A finished world takes no more steps, so there is nothing to blend.
    let world_blend = if world.outcome.is_some() { 1.0 } else { blend };
    tiles(canvas, world, layout, scene.drawn_s(blend));
    snake(canvas, scene, blend, world_blend, layout);
    for bullet in &world.bullets {
        let at = layout.along(bullet, bullet.drawn_px(world_blend));
        draw_bullet(canvas, at, layout.cell * 1.2, unit(bullet.direction));
    }
    effects::draw(canvas, scene, blend, layout);
}

/// The sprite's ball, not the middle of its picture, is where the bullet is.
pub fn draw_bullet(canvas: &mut Canvas, at: Vec2, size: f32, facing: Vec2) {
    canvas.turned_sprite(Sprite::Bullet, at - facing * size * 0.16, size, facing, WHITE);
}

fn tiles(canvas: &mut Canvas, world: &World, layout: Layout, drawn_s: f64) {
    let pulse = |per_s: f64| (drawn_s * per_s * std::f64::consts::TAU).sin() as f32;
    for cell in world.board.cells() {
        match world.board.get(cell) {
            Tile::Wall => canvas.tile(Sprite::Wall, layout.square(cell)),
            _ => canvas
                .backdrop(layout.square(cell), if (cell.x + cell.y) % 2 == 0 { FLOOR } else { FLOOR_SQUARE }),
        }
    }
    for cell in world.board.cells() {
        let mut put =
            |sprite, size: f32, tint| canvas.sprite(sprite, layout.centre(cell), layout.cell * size, tint);
        match world.board.get(cell) {
            Tile::Floor | Tile::Wall => {}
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

fn snake(canvas: &mut Canvas, scene: &Scene, blend: f64, world_blend: f64, layout: Layout) {
    let (world, snake) = (&scene.world, &scene.world.snake);
    let ball_at = |index: usize| layout.point(snake.ball_at(index, world_blend));
    let meals = scene.recent(blend).filter(|(event, _)| matches!(event, Event::Ate { .. }));
    let bulges: Vec<f32> = meals.map(|(_, age_s)| age_s * BULGE_BALLS_PER_S).collect();
    let swell = |index: usize| {
        let nearness = bulges.iter().map(|bulge| 1.0 - (bulge - index as f32).abs() / 1.6);
        1.0 + 0.28 * nearness.fold(0.0, f32::max)
    };
    let is_dead = world.outcome.is_some_and(|outcome| outcome != Outcome::Won);
    let length = snake.length() as usize;

    for index in (1..length).rev() {
        let taper = 1.0 - 0.045 * (3 - (length - 1 - index).min(3)) as f32;
        let light = if index % 2 == 0 { 1.0 } else { 0.86 } * if is_dead { 0.75 } else { 1.0 };
        let size = layout.cell * 1.14 * taper * swell(index);
        canvas.sprite(Sprite::Ball, ball_at(index), size, Color::new(light, light, light, 1.0));
        // The next ball to be fired glows like the bullet that it will be.
        if index == length - 1 && snake.length() > world.rules.min_length {
            canvas.sprite(Sprite::Disc, ball_at(index), size * 0.45, GOLD);
        }
    }
    let gliding = (ball_at(0) - ball_at(1)).try_normalize().filter(|_| !is_dead);
    let facing = gliding.unwrap_or(unit(snake.next_heading()));
    let head = if is_dead { Sprite::DeadHead } else { Sprite::Head };
    canvas.turned_sprite(head, ball_at(0), layout.cell * 1.3 * swell(0), facing, WHITE);
}
