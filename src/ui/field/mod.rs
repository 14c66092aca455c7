//! Draws a world at any size, at a blend between its last two steps.

pub mod effects;
pub mod layout;
mod snake;

use crate::paint::stills::Motif;
use crate::ui::drawing::*;
use crate::world::World;
use crate::world::animated::AnimatedWorld;
use crate::world::board::Tile;
use layout::{Layout, unit};

pub fn draw(canvas: &mut Canvas, animated: &AnimatedWorld, blend: f64, layout: Layout) {
    let world = &animated.world;
    // A finished world takes no more steps, so there is nothing to blend.
    let world_blend = if world.outcome.is_some() { 1.0 } else { blend };
    floor_and_walls(canvas, world, layout);
    tiles(canvas, world, layout, animated.drawn_s(blend));
    effects::trail(canvas, animated, blend, layout);
    snake::draw(canvas, animated, world_blend, layout);
    for bullet in &world.bullets {
        let at = layout.along(bullet, bullet.drawn_px(world_blend));
        draw_bullet(canvas, at, layout.cell * 1.2, unit(bullet.direction));
    }
    effects::draw(canvas, animated, blend, layout);
}

/// The sprite's ball, not the middle of its picture, is where the bullet is.
pub fn draw_bullet(canvas: &mut Canvas, at: Vec2, size: f32, facing: Vec2) {
    canvas.turned_sprite(Sprite::Bullet, at - facing * size * 0.16, size, facing, WHITE);
}

fn floor_and_walls(canvas: &mut Canvas, world: &World, layout: Layout) {
    let walls = world.board.walls().into_iter().map(|cell| layout.square(cell)).collect();
    canvas.still(Motif::Tiles { area: layout.area, side: layout.cell, walls }, |canvas| {
        canvas.backdrop(layout.area, FLOOR);
        for cell in world.board.cells() {
            if world.board.get(cell) == Tile::Wall {
                canvas.tile(Sprite::Wall, layout.square(cell));
            } else if layout.is_detailed() && (cell.x + cell.y) % 2 == 1 {
                canvas.backdrop(layout.square(cell), FLOOR_SQUARE);
            }
        }
    });
}

fn tiles(canvas: &mut Canvas, world: &World, layout: Layout, drawn_s: f64) {
    let pulse = |per_s: f64| (drawn_s * per_s * std::f64::consts::TAU).sin() as f32;
    for cell in world.board.things() {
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
