//! The Race view.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};

use super::effects::skip_sentence;
use super::field::draw_bullet;
use super::paint::canvas::{Canvas, WIDTH};
use super::paint::lettering::Style;
use super::paint::sprites::Sprite;
use super::theme::*;
use super::widgets::{mode_label, tabs};
use crate::game::lab::race::{Lane, Race, Scene, TRACK_PX};
use crate::game::text::{Text, fill};

const LANES: Rect = Rect { x: 8.0, y: 146.0, w: WIDTH - 16.0, h: 430.0 };
const TRACK_LEFT: f32 = 52.0;
const TRACK_WIDTH: f32 = 720.0;

/// At 60 px/s the steps land a pixel apart: too close to see without a magnifier.
const MAGNIFICATION: f64 = 10.0;

pub fn track_x(px: f64) -> f32 {
    TRACK_LEFT + (px.min(TRACK_PX) / TRACK_PX) as f32 * TRACK_WIDTH
}

pub fn draw(canvas: &mut Canvas, text: &Text, race: &Race) {
    let names = [text.scene_machines, text.scene_modes, text.scene_shot];
    tabs(canvas, text.space_key, &names, race.scene as usize, vec2(8.0, 66.0));
    let speed = text.number(race.course.speed_px_per_s);
    let caption =
        fill([text.about_machines, text.about_modes, text.about_shot][race.scene as usize], &[&speed]);
    let style = Style::new(16.0, INK);
    for (row, line) in canvas.wrap(&caption, LANES.w, style).iter().enumerate() {
        canvas.text(line, vec2(LANES.x, 92.0 + row as f32 * style.line_height()), style);
    }

    let true_x = track_x(race.time().as_secs_f64() * race.course.speed_px_per_s);
    if race.scene != Scene::Shot {
        let label = fill(text.true_time, &[&text.decimal(race.time().as_secs_f64(), 1)]);
        let is_on_the_left = true_x < WIDTH / 2.0;
        let (offset, style) = if is_on_the_left { (12.0, SMALL) } else { (-12.0, SMALL.right()) };
        canvas.text("▼", vec2(true_x, 135.0), SMALL.colored(INK).centred());
        canvas.text(&label, vec2(true_x + offset, 135.0), style.colored(INK));
    }
    let height = LANES.h / race.lanes.len() as f32;
    for (index, lane) in race.lanes.iter().enumerate() {
        let card = Rect { y: LANES.y + index as f32 * height, h: height - 5.0, ..LANES };
        let color = MODE_COLORS[lane.game_loop.timing().mode as usize];
        let track_y = card.y + card.h * if race.scene == Scene::Machines { 0.53 } else { 0.64 };
        canvas.backdrop(card, PANEL);
        figures(canvas, text, race, lane, card);
        track(canvas, race, lane, track_y, color);
        if race.scene == Scene::Machines {
            magnifier(canvas, lane, track_y, card.bottom() - 11.0, color);
        }
        if race.scene != Scene::Shot {
            canvas.line(vec2(true_x, track_y - 16.0), vec2(true_x, track_y + 16.0), 2.0, INK);
        }
    }
}

fn figures(canvas: &mut Canvas, text: &Text, race: &Race, lane: &Lane, card: Rect) {
    let (flight, timing, y) = (&lane.flight, lane.game_loop.timing(), card.y + 16.0);
    let columns = if race.scene == Scene::Modes {
        mode_label(canvas, text, timing.mode, vec2(card.x + 8.0, y));
        [420.0, 560.0]
    } else {
        canvas.text(&text.machine_name(timing.machine), vec2(card.x + 8.0, y), HEADING);
        [290.0, 420.0]
    };
    let step = fill(text.px_per_step, &[&text.number(flight.bullet.step_px())]);
    canvas.text(&step, vec2(columns[0], y), BODY.right());
    canvas.text(&fill(text.steps, &[&flight.steps]), vec2(columns[1], y), BODY.right());

    let (result, color) = match (flight.skipped, race.course.stone) {
        (Some(bullet), Some((_, cell_px))) => (skip_sentence(text, &bullet, cell_px), RED),
        _ if flight.has_hit => (text.shot_hit.into(), GREEN),
        _ if flight.is_over() => (fill(text.finished, &[&text.decimal(lane.time.as_secs_f64(), 2)]), GOLD),
        _ => return,
    };
    canvas.text(&result, vec2(card.right() - 8.0, y), BODY.colored(color).right());
}

fn track(canvas: &mut Canvas, race: &Race, lane: &Lane, y: f32, color: Color) {
    canvas.backdrop(Rect::new(TRACK_LEFT, y - 8.0, TRACK_WIDTH, 16.0), TRACK);
    for square in 0..8 {
        let corner =
            vec2(track_x(TRACK_PX) + (square % 2) as f32 * 6.0, y - 12.0 + (square / 2) as f32 * 6.0);
        let color = if (square + square / 2) % 2 == 0 { INK } else { FLOOR };
        canvas.backdrop(Rect::new(corner.x, corner.y, 6.0, 6.0), color);
    }
    if let Some((stone, cell_px)) = race.course.stone {
        let centre = vec2(track_x(f64::from(stone.x) * f64::from(cell_px)), y);
        let size = (track_x(cell_px.into()) - TRACK_LEFT).min(50.0);
        canvas.sprite(
            if lane.flight.has_hit { Sprite::Berry } else { Sprite::Stone },
            centre,
            size * 1.1,
            WHITE,
        );
    }
    dots(canvas, lane.flight.landings_px.iter().map(|&px| track_x(px)), y, color);
    if !lane.flight.has_hit {
        draw_bullet(canvas, vec2(track_x(lane.drawn_px()), y), 40.0, Vec2::X);
    }
}

/// The last stretch flown, swept across the strip as on an oscilloscope: dots stay where they land.
fn magnifier(canvas: &mut Canvas, lane: &Lane, track_y: f32, y: f32, color: Color) {
    let page_px = TRACK_PX / MAGNIFICATION;
    let end_px = lane.flight.bullet.current_px().min(TRACK_PX);
    let start_px = (end_px - 0.96 * page_px).max(0.0);
    let (left, right) = (track_x(start_px), track_x(end_px));
    canvas.backdrop(Rect::new(left, track_y - 8.0, right - left, y - track_y + 8.0), FLOOR);
    canvas.backdrop(Rect::new(TRACK_LEFT, y - 8.0, TRACK_WIDTH, 16.0), FLOOR);
    canvas.text(&format!("×{MAGNIFICATION}"), vec2(TRACK_LEFT - 5.0, y), SMALL.right());
    let x = |px: f64| track_x(px % page_px * MAGNIFICATION);
    let landings = &lane.flight.landings_px;
    let recent = &landings[landings.partition_point(|&px| px < start_px)..];
    for page in recent.chunk_by(|&earlier, &later| x(earlier) < x(later)) {
        dots(canvas, page.iter().map(|&px| x(px)), y, color);
    }
    if !lane.flight.is_over() {
        draw_bullet(canvas, vec2(x(end_px), y), 22.0, Vec2::X);
    }
}

/// A dot for each landing. Those too close to tell apart merge into a band.
fn dots(canvas: &mut Canvas, xs: impl Iterator<Item = f32>, y: f32, color: Color) {
    let xs: Vec<f32> = xs.collect();
    let mut previous_x = 0.0;
    for run in xs.chunk_by(|left, right| right - left < 3.0) {
        let (first, last) = (run[0], run[run.len() - 1]);
        if run.len() == 1 {
            canvas.sprite(Sprite::Disc, vec2(first, y), (first - previous_x - 1.0).clamp(3.0, 7.0), color);
        } else {
            canvas.rect(Rect::new(first - 1.0, y - 3.0, last - first + 2.0, 6.0), color);
        }
        previous_x = last;
    }
}
