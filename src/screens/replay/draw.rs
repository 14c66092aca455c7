//! The Replay view.

use macroquad::math::{Rect, vec2};

use super::{Replay, Show, Source};
use crate::paint::{
    canvas::{Canvas, WIDTH},
    sprites::Sprite,
};
use crate::replay::reenactment::Reenactment;
use crate::ui::{
    field::{self, full_field, layout::Layout},
    text::Language,
    theme::*,
    widgets::*,
};

const BAR_HEIGHT: f32 = 50.0;
const STAGE: Rect = Rect { x: 4.0, y: 80.0, w: WIDTH - 8.0, h: 496.0 };
const CAPTION_HEIGHT: f32 = 22.0;
const VERDICT_HEIGHT: f32 = 28.0;

pub fn draw(canvas: &mut Canvas, say: Language, replay: &Replay) {
    let source = match replay.source().unwrap_or(Source::Demo) {
        Source::File => say.run_from_file(),
        Source::LastRun => say.last_run(),
        Source::RecordRun => say.record_run(),
        Source::Demo => say.autopilot_run(),
    };
    match &replay.show {
        Show::Waiting | Show::Checking(..) => {
            replay.script();
        }
        Show::Original(original) => {
            let (driver, original) = &**original;
            full_field(canvas, say, &original.arena, original.blend(driver));
            let world = &original.arena.world;
            let caption = say.as_recorded(source, world.snake.length(), world.steps);
            pill(canvas, &caption, vec2(WIDTH / 2.0, BAR_HEIGHT + 12.5), SMALL.colored(INK));
        }
        Show::FourLoops(lanes) => {
            tabs(canvas, say.space_key(), &[say.four_loops(), say.the_recording()], 0, vec2(8.0, 64.0));
            let template =
                if replay.runs.len() > 1 { say.same_keys_or_other(source) } else { say.same_keys(source) };
            canvas.text(&template, vec2(WIDTH - 8.0, 64.0), SMALL.colored(INK).right());
            let size = STAGE.size() / 2.0;
            for (index, lane) in lanes.iter().enumerate() {
                let corner = STAGE.point() + size * vec2((index % 2) as f32, (index / 2) as f32);
                draw_lane(canvas, say, lane, Rect::new(corner.x, corner.y, size.x, size.y));
            }
        }
    }
}

fn draw_lane(canvas: &mut Canvas, say: Language, lane: &Reenactment, room: Rect) {
    let (arena, actor) = (&lane.actor.arena, &lane.actor);
    let layout = Layout::fit(
        &arena.world,
        Rect { y: room.y + CAPTION_HEIGHT, h: room.h - CAPTION_HEIGHT - VERDICT_HEIGHT, ..room },
    );
    let blend = if actor.is_done() { 1.0 } else { lane.driver.stepper().blend() };
    canvas.backdrop(layout.area, FLOOR);
    field::draw(canvas, arena, blend, layout);

    let y = room.y + CAPTION_HEIGHT / 2.0 - 1.0;
    mode_label(canvas, say, lane.driver.timing().mode, vec2(room.x + 40.0, y));
    let time = format!("{} s", say.decimal(arena.world.time.as_secs_f64(), 1));
    canvas.text(&time, vec2(room.right() - 40.0, y), BODY.right());

    let (verdict, color) = match actor.watcher.departure {
        Some(departure) => {
            for size in [26.0, 32.0] {
                canvas.sprite(Sprite::Ring, layout.centre(departure.cell), size, RED);
            }
            (say.departure(departure), RED)
        }
        None => (say.same_so_far(arena.world.snake.length()), GREEN),
    };
    canvas.text(&verdict, vec2(room.center().x, layout.area.bottom() + 10.0), SMALL.colored(color).centred());
}
