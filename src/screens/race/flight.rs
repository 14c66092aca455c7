//! A bullet on a track.

use super::lane::*;
use crate::driver::Simulation;
use crate::paint::{canvas::Canvas, sprites::Sprite};
use crate::ui::{
    field::{draw_bullet, effects::skip_sentence},
    page::Page,
    text::Language,
    theme::*,
    widgets::*,
};
use crate::world::{
    board::{Cell, Direction},
    bullet::Bullet,
};
use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, Vec2, vec2};
use std::time::Duration;

const LANDING_GAP_PX: f64 = 0.2;
const MAGNIFICATION: f64 = 10.0;

#[derive(Clone, Copy, Debug)]
pub struct Course {
    pub speed_px_per_s: f64,
    pub finish_px: f64,
    /// A stone, and the side of its cell.
    pub stone: Option<(Cell, u32)>,
    pub is_magnified: bool,
}

impl Course {
    pub fn open(speed_px_per_s: f64) -> Self {
        Self { speed_px_per_s, finish_px: TRACK_PX, stone: None, is_magnified: false }
    }

    pub fn bullet(&self) -> Bullet {
        Bullet::new(Cell::default(), Direction::Right, 0, self.speed_px_per_s)
    }
}

pub struct Flight {
    course: Course,
    pub bullet: Bullet,
    pub landings_px: Vec<f64>,
    /// The bullet as it was just after it skipped the stone.
    pub skipped: Option<Bullet>,
    pub has_hit: bool,
}

impl Flight {
    pub fn new(course: Course) -> Self {
        Self { course, bullet: course.bullet(), landings_px: Vec::new(), skipped: None, has_hit: false }
    }
}

impl Racer for Flight {
    fn is_over(&self) -> bool {
        self.has_hit || self.bullet.current_px() >= self.course.finish_px
    }

    fn figures(&self, entry: &Entry) -> Vec<String> {
        let (real_s, position_px) = (entry.time.as_secs_f64(), self.bullet.current_px());
        vec![
            entry.frames.to_string(),
            entry.steps.to_string(),
            format!("{real_s:.3}"),
            format!("{position_px:.3}"),
        ]
    }

    fn draw(&self, page: &mut Page, lane: &Lane, card: Rect) {
        let color = mode_color(lane.driver.timing().mode);
        let track_y = card.y + card.h * if self.course.is_magnified { 0.53 } else { 0.64 };
        figures(page.canvas, page.say, self, lane, card);
        track(page.canvas, self, lane, track_y, color);
        if self.course.is_magnified {
            magnifier(page.canvas, self, track_y, card.bottom() - 11.0, color);
        }
        if self.course.stone.is_none() {
            let true_x = track_x(lane.driver.machine_time().as_secs_f64() * self.course.speed_px_per_s);
            page.canvas.line(vec2(true_x, track_y - 16.0), vec2(true_x, track_y + 16.0), 2.0, INK);
        }
    }
}

impl Simulation for Flight {
    fn step(&mut self, dt: Duration) {
        self.bullet.fly(dt);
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

fn figures(canvas: &mut Canvas, say: Language, flight: &Flight, lane: &Lane, card: Rect) {
    let y = card.y + 16.0;
    let columns = if card.h > 100.0 { [420.0, 560.0] } else { [290.0, 420.0] };
    let step = say.px_per_step(say.number(flight.bullet.step_px()));
    canvas.text(&step, vec2(columns[0], y), BODY.right());
    canvas.text(&say.steps(lane.entry.steps), vec2(columns[1], y), BODY.right());

    let (result, color) = match (flight.skipped, flight.course.stone) {
        (Some(bullet), Some((_, cell_px))) => (skip_sentence(say, &bullet, cell_px), RED),
        _ if flight.has_hit => (say.shot_hit().into(), GREEN),
        _ if flight.is_over() => (say.finished(say.decimal(lane.entry.time.as_secs_f64(), 2)), GOLD),
        _ => return,
    };
    canvas.text(&result, vec2(card.right() - 8.0, y), BODY.colored(color).right());
}

fn track(canvas: &mut Canvas, flight: &Flight, lane: &Lane, y: f32, color: Color) {
    canvas.backdrop(Rect::new(TRACK_LEFT, y - 8.0, TRACK_WIDTH, 16.0), TRACK);
    for square in 0..8 {
        let corner =
            vec2(track_x(TRACK_PX) + (square % 2) as f32 * 6.0, y - 12.0 + (square / 2) as f32 * 6.0);
        let color = if (square + square / 2) % 2 == 0 { INK } else { FLOOR };
        canvas.backdrop(Rect::new(corner.x, corner.y, 6.0, 6.0), color);
    }
    if let Some((stone, cell_px)) = flight.course.stone {
        let centre = vec2(track_x(f64::from(stone.x) * f64::from(cell_px)), y);
        let size = (track_x(cell_px.into()) - TRACK_LEFT).min(50.0);
        canvas.sprite(if flight.has_hit { Sprite::Berry } else { Sprite::Stone }, centre, size * 1.1, WHITE);
    }
    dots(canvas, flight.landings_px.iter().map(|&px| track_x(px)), y, color);
    if !flight.has_hit {
        draw_bullet(canvas, vec2(track_x(flight.bullet.drawn_px(lane.blend())), y), 40.0, Vec2::X);
    }
}

/// The last stretch flown, swept across the strip as on an oscilloscope: dots stay where they land.
fn magnifier(canvas: &mut Canvas, flight: &Flight, track_y: f32, y: f32, color: Color) {
    let page_px = TRACK_PX / MAGNIFICATION;
    let end_px = flight.bullet.current_px().min(TRACK_PX);
    let start_px = (end_px - 0.96 * page_px).max(0.0);
    let (left, right) = (track_x(start_px), track_x(end_px));
    canvas.backdrop(Rect::new(left, track_y - 8.0, right - left, y - track_y + 8.0), FLOOR);
    canvas.backdrop(Rect::new(TRACK_LEFT, y - 8.0, TRACK_WIDTH, 16.0), FLOOR);
    canvas.text(&format!("×{MAGNIFICATION}"), vec2(TRACK_LEFT - 5.0, y), SMALL.right());
    let x = |px: f64| track_x(px % page_px * MAGNIFICATION);
    let landings = &flight.landings_px;
    let recent = &landings[landings.partition_point(|&px| px < start_px)..];
    for page in recent.chunk_by(|&earlier, &later| x(earlier) < x(later)) {
        dots(canvas, page.iter().map(|&px| x(px)), y, color);
    }
    if !flight.is_over() {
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
