//! The Replay view.

use macroquad::math::{Rect, vec2};

use super::field::{self, Layout};
use super::hud::BAR_HEIGHT;
use super::paint::canvas::{Canvas, WIDTH};
use super::paint::sprites::Sprite;
use super::play::full_field;
use super::theme::*;
use super::widgets::{mode_label, pill, tabs};
use crate::game::lab::replay_lab::{ReplayLab, Show};
use crate::game::replay::reenactment::Reenactment;
use crate::game::text::{Text, fill};

const STAGE: Rect = Rect { x: 4.0, y: 80.0, w: WIDTH - 8.0, h: 496.0 };
const CAPTION_HEIGHT: f32 = 22.0;
const VERDICT_HEIGHT: f32 = 28.0;

pub fn draw(canvas: &mut Canvas, text: &Text, replay_lab: &ReplayLab) {
    let sources = [text.run_from_file, text.last_run, text.record_run, text.autopilot_run];
    let source = sources[replay_lab.runs[0].0 as usize];
    match &replay_lab.show {
        Show::Original(original) => {
            full_field(canvas, text, &original.arena, original.blend);
            let world = &original.arena.world;
            let caption = fill(text.as_recorded, &[&source, &world.snake.length(), &world.steps]);
            pill(canvas, &caption, vec2(WIDTH / 2.0, BAR_HEIGHT + 12.5), SMALL.colored(INK));
        }
        Show::FourLoops(lanes) => {
            tabs(canvas, text.space_key, &[text.four_loops, text.the_recording], 0, vec2(8.0, 64.0));
            let template = if replay_lab.runs.len() > 1 { text.same_keys_or_other } else { text.same_keys };
            canvas.text(&fill(template, &[&source]), vec2(WIDTH - 8.0, 64.0), SMALL.colored(INK).right());
            let size = STAGE.size() / 2.0;
            for (index, lane) in lanes.iter().enumerate() {
                let corner = STAGE.point() + size * vec2((index % 2) as f32, (index / 2) as f32);
                draw_lane(canvas, text, lane, Rect::new(corner.x, corner.y, size.x, size.y));
            }
        }
    }
}

fn draw_lane(canvas: &mut Canvas, text: &Text, lane: &Reenactment, room: Rect) {
    let (arena, actor) = (&lane.actor.arena, &lane.actor);
    let layout = Layout::fit(
        &arena.world,
        Rect { y: room.y + CAPTION_HEIGHT, h: room.h - CAPTION_HEIGHT - VERDICT_HEIGHT, ..room },
    );
    let blend = if actor.is_done() { 1.0 } else { lane.game_loop.stepper().blend() };
    canvas.backdrop(layout.area, FLOOR);
    field::draw(canvas, arena, blend, layout);

    let y = room.y + CAPTION_HEIGHT / 2.0 - 1.0;
    mode_label(canvas, text, lane.game_loop.timing().mode, vec2(room.x + 40.0, y));
    let time = format!("{} s", text.decimal(arena.world.time.as_secs_f64(), 1));
    canvas.text(&time, vec2(room.right() - 40.0, y), BODY.right());

    let (verdict, color) = match actor.watcher.departure {
        Some(departure) => {
            for size in [26.0, 32.0] {
                canvas.sprite(Sprite::Ring, layout.centre(departure.cell), size, RED);
            }
            (departure.sentence(text), RED)
        }
        None => (fill(text.same_so_far, &[&arena.world.snake.length()]), GREEN),
    };
    canvas.text(&verdict, vec2(room.center().x, layout.area.bottom() + 10.0), SMALL.colored(color).centred());
}
