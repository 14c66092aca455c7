//! Sparks and marks. Each is a function of an event and its age, so it keeps no state, and it
//! pauses, slows and stutters with the loop like everything else.

use std::f32::consts::TAU;

use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

use super::layout::Layout;
use crate::paint::canvas::Canvas;
use crate::paint::sprites::Sprite;
use crate::ui::text::Language;
use crate::ui::theme::*;
use crate::ui::widgets::pill;
use crate::world::arena::Arena;
use crate::world::board::Tile;
use crate::world::bullet::{Bullet, to_px};
use crate::world::{Event, Outcome};

const BURST_S: f32 = 0.45;

pub fn draw(canvas: &mut Canvas, arena: &Arena, blend: f64, layout: Layout) {
    let head = layout.centre(arena.world.snake.head());
    for (event, age_s) in arena.recent(blend) {
        let mut burst =
            |at, reach: f32, color| burst(canvas, at, reach * layout.cell, age_s / BURST_S, color);
        match event {
            Event::Ate { cell, food: Tile::Apple } => burst(layout.centre(cell), 1.4, RED),
            Event::Ate { cell, .. } => burst(layout.centre(cell), 1.8, PURPLE),
            Event::Hit(cell) => {
                burst(layout.centre(cell), 2.2, SOFT);
                burst(layout.centre(cell), 1.3, GOLD);
            }
            Event::Missed(bullet) => burst(layout.along(&bullet, bullet.current_px()), 0.9, GOLD),
            Event::StoneLanded(cell) => burst(layout.centre(cell), 1.0, SOFT),
            Event::Ended(_) => burst(head, 3.0, GREEN),
            Event::Skipped { bullet, .. } => samples(canvas, &bullet, layout),
            Event::Moved(_) | Event::Fired => {}
        }
    }
    if let Some(Outcome::Wall(cell) | Outcome::Stone(cell) | Outcome::Body(cell)) = arena.world.outcome {
        let at = layout.centre(cell);
        canvas.sprite(Sprite::Ring, at, layout.cell * 1.6, RED);
        for arm in [vec2(0.3, 0.3), vec2(0.3, -0.3)].map(|arm| arm * layout.cell) {
            canvas.line(at - arm, at + arm, layout.cell * 0.3, BACKGROUND);
            canvas.line(at - arm * 0.9, at + arm * 0.9, layout.cell * 0.16, INK);
        }
    }
}

/// Says why the last bullet to skip a stone did so. Unexplained, it would look like a bug.
pub fn explain_skip(canvas: &mut Canvas, say: Language, arena: &Arena, layout: Layout) {
    for (event, _) in arena.recent(1.0).rev() {
        if let Event::Skipped { stone, bullet } = event {
            let sentence = skip_sentence(say, &bullet, arena.world.rules.cell_px);
            let at = layout.centre(stone);
            let toward_middle = if at.y < layout.area.center().y { 34.0 } else { -34.0 };
            return pill(canvas, &sentence, at + vec2(0.0, toward_middle), BODY.colored(GOLD));
        }
    }
}

pub fn skip_sentence(say: Language, bullet: &Bullet, cell_px: u32) -> String {
    say.skipped(say.number((bullet.step_px() * 10.0).round() / 10.0), cell_px)
}

/// The only places where the bullet ever was.
fn samples(canvas: &mut Canvas, bullet: &Bullet, layout: Layout) {
    let points = bullet.samples.map(|sample| layout.along(bullet, to_px(sample)));
    canvas.line(points[0], points[1], layout.cell * 0.08, GOLD);
    for point in points {
        canvas.sprite(Sprite::Disc, point, layout.cell * 0.52, BACKGROUND);
        canvas.sprite(Sprite::Disc, point, layout.cell * 0.38, GOLD);
    }
}

fn burst(canvas: &mut Canvas, at: Vec2, reach: f32, progress: f32, color: Color) {
    if progress >= 1.0 {
        return;
    }
    let (left, spread) = (1.0 - progress, 1.0 - (1.0 - progress).powi(3));

    for spark in 0..10 {
        // The golden angle scatters them evenly, with no random generator.
        let direction = Vec2::from_angle(spark as f32 * TAU * 0.382 + at.x + reach);
        let distance = reach * spread * (0.55 + 0.05 * spark as f32);
        canvas.sprite(Sprite::Disc, at + direction * distance, reach * 0.24 * left, color);
    }
}
