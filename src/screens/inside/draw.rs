//! The Loop view: one bullet, and the machinery behind it.

use std::time::Duration;

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::{FRAMES_KEPT, Inside, code};
use crate::driver::is_fixed;
use crate::paint::canvas::Canvas;
use crate::paint::sprites::Sprite;
use crate::ui::field::draw_bullet;
use crate::ui::theme::*;
use crate::ui::widgets::{TRACK_PX, track_x};

use crate::ui::text::Language;

const POSITIONS: Rect = Rect { x: 8.0, y: 92.0, w: 390.0, h: 134.0 };
const ACCUMULATOR: Rect = Rect { x: 402.0, ..POSITIONS };
const TIMELINE: Rect = Rect { x: 8.0, y: 230.0, w: 784.0, h: 140.0 };
const LISTING: Rect = Rect { y: 374.0, h: 198.0, ..TIMELINE };

pub fn draw(canvas: &mut Canvas, say: Language, inside: &Inside) {
    for card in [POSITIONS, ACCUMULATOR, TIMELINE, LISTING] {
        canvas.backdrop(card, PANEL);
    }
    let (bullet, blend) = (inside.subject.bullet_px, inside.driver.stepper().blend());
    canvas.backdrop(Rect::new(track_x(0.0), 62.0, track_x(TRACK_PX) - track_x(0.0), 16.0), TRACK);
    let on_track = |px: f64| vec2(track_x(px % TRACK_PX), 70.0);
    outlines(canvas, [bullet.previous, bullet.current, bullet.at(blend)].map(on_track), 30.0);

    positions(canvas, say, inside);
    accumulator(canvas, say, inside);
    timeline(canvas, say, inside);
    code::draw(canvas, say, inside, LISTING);
}

fn outlines(canvas: &mut Canvas, [previous, current, drawn]: [Vec2; 3], size: f32) {
    canvas.sprite(Sprite::Ring, previous, size, SOFT);
    canvas.sprite(Sprite::Ring, current, size, BLUE);
    draw_bullet(canvas, drawn, size * 1.15, Vec2::X);
}

/// The last step, magnified to a constant width.
fn positions(canvas: &mut Canvas, say: Language, inside: &Inside) {
    let (bullet, stepper) = (inside.subject.bullet_px, inside.driver.stepper());
    let (blend, y) = (stepper.blend(), POSITIONS.y + 66.0);
    let x = |steps: f64| POSITIONS.x + 64.0 + 140.0 * steps as f32;
    let is_fixed = is_fixed(inside.driver.timing().mode);
    let waiting = if is_fixed { stepper.pending().div_duration_f64(stepper.step()).min(1.1) } else { 0.0 };
    let px = |px: f64| format!("{} px", say.decimal(px, 1));

    canvas.backdrop(Rect::new(x(0.0), y - 1.0, x(2.1) - x(0.0), 2.0), FLOOR);
    for (steps, name, at_px, color) in
        [(0.0, say.previous(), bullet.previous, SOFT), (1.0, say.current(), bullet.current, BLUE)]
    {
        canvas.text(name, vec2(x(steps), y - 50.0), SMALL.colored(color).centred());
        canvas.text(&px(at_px), vec2(x(steps), y - 32.0), SMALL.colored(color).centred());
    }
    outlines(canvas, [0.0, 1.0, blend].map(|steps| vec2(x(steps), y)), 38.0);
    let drawn = say.drawn_at(px(bullet.at(blend)), say.decimal(blend, 2));
    canvas.text(&drawn, vec2(POSITIONS.x + 10.0, y + 38.0), SMALL.colored(GOLD));

    if is_fixed {
        let (from, to) = (vec2(x(blend), y + 24.0), vec2(x(1.0 + waiting), y + 24.0));
        canvas.line(from, to, 3.0, INK);
        canvas.line(to, to - vec2(0.0, 40.0), 2.0, INK);
        canvas.text(say.now(), vec2(POSITIONS.right() - 10.0, y - 50.0), SMALL.colored(INK).right());
        let delay = say.ms(stepper.step().mul_f64(1.0 + waiting - blend));
        let words = if blend == 1.0 { say.delay(delay) } else { say.delay_one_step(delay) };
        canvas.text(&words, vec2(POSITIONS.x + 10.0, y + 56.0), SMALL.colored(INK));
    }
}

/// Two bars of the same length: what came in during the last frame, and where it went.
fn accumulator(canvas: &mut Canvas, say: Language, inside: &Inside) {
    let (left, top) = (ACCUMULATOR.x + 10.0, ACCUMULATOR.y);
    canvas.text(say.accumulator(), vec2(left, top + 16.0), BODY);
    if !is_fixed(inside.driver.timing().mode) {
        canvas.text(say.no_accumulator(), vec2(left, top + 66.0), SMALL);
        return;
    }
    let (report, step) = (inside.last_frame(), inside.driver.stepper().step());
    canvas.text(&say.one_step(say.ms(step)), vec2(ACCUMULATOR.right() - 10.0, top + 16.0), SMALL.right());
    let most_steps = inside.subject.history.iter().map(|report| report.steps).max().unwrap_or(0);
    let slots = (most_steps + 1).max(2);
    let slot_width = (ACCUMULATOR.w - 20.0) / slots as f32;
    let paid = step * report.steps as u32;
    let rows = [
        (top + 52.0, [(report.carried, BLUE), (report.frame.elapsed, GOLD)]),
        (top + 80.0, [(paid, GREEN), (report.left, BLUE)]),
    ];
    for (y, parts) in rows {
        canvas.backdrop(Rect::new(left, y, ACCUMULATOR.w - 20.0, 24.0), TRACK);
        let mut x = left;
        for (time, color) in parts {
            let width = (time.div_duration_f32(step) * slot_width).min(ACCUMULATOR.right() - 10.0 - x);
            canvas.backdrop(Rect::new(x, y, (width - 1.0).max(0.0), 24.0), color);
            x += width;
        }
    }
    for slot in (1..slots).filter(|_| slot_width > 6.0) {
        canvas.backdrop(Rect::new(left + slot as f32 * slot_width - 1.0, top + 78.0, 3.0, 28.0), PANEL);
    }
    let mut legend = |y: f32, parts: [(String, Color); 2]| {
        parts
            .iter()
            .fold(left, |x, (words, color)| x + 6.0 + canvas.text(words, vec2(x, y), SMALL.colored(*color)))
    };
    let carried = say.carried(say.ms(report.carried));
    legend(top + 40.0, [(carried, BLUE), (say.added(say.ms(report.frame.elapsed)), GOLD)]);
    let spent = say.paid(report.steps);
    legend(top + 118.0, [(spent, GREEN), (say.kept(say.ms(report.left)), BLUE)]);
}

/// A column a frame, newest on the right: its length as a bar, and its steps underneath.
fn timeline(canvas: &mut Canvas, say: Language, inside: &Inside) {
    let plot = Rect::new(TIMELINE.x + 76.0, TIMELINE.y + 30.0, TIMELINE.w - 86.0, 84.0);
    let (title_y, steps_y) = (TIMELINE.y + 16.0, plot.bottom() + 13.0);
    let is_smoothed = inside.last_frame().frame.smoothed;
    let used = if is_smoothed { say.smoothed() } else { say.not_smoothed() };
    let legend = [(say.frames_title(), BODY), (say.measured(), SMALL), (used, SMALL.colored(GOLD))];
    legend
        .iter()
        .fold(TIMELINE.x + 10.0, |x, &(words, style)| x + 16.0 + canvas.text(words, vec2(x, title_y), style));
    canvas.text(say.steps_row(), vec2(TIMELINE.x + 10.0, steps_y), SMALL.colored(GREEN));
    if let Some(stall) = inside.subject.last_stall {
        let words = say.last_stall(stall.measured.as_millis(), stall.dropped.as_millis());
        canvas.text(&words, vec2(plot.right(), title_y), SMALL.colored(RED).right());
    }

    let step = inside.driver.stepper().step();
    let kept = inside
        .subject
        .history
        .iter()
        .map(|report| report.frame.measured.saturating_sub(report.frame.dropped));
    let tallest = kept.max().unwrap_or_default().max(step);
    // Whole half steps, so that the scale does not breathe with every frame.
    let full = step.mul_f32(((tallest.div_duration_f32(step) * 2.0 + 0.1).ceil() / 2.0).max(1.5));
    let y = |time: Duration| plot.bottom() - plot.h * time.div_duration_f32(full).min(1.0);
    let width = plot.w / FRAMES_KEPT as f32;
    for (age, report) in inside.subject.history.iter().rev().enumerate() {
        let (x, frame) = (plot.right() - (age + 1) as f32 * width, report.frame);
        let color = if frame.dropped.is_zero() { BAR } else { RED };
        canvas.backdrop(
            Rect::new(x + 1.0, y(frame.measured), width - 3.0, plot.bottom() - y(frame.measured)),
            color,
        );
        canvas.rect(Rect::new(x, y(frame.elapsed) - 1.5, width - 1.0, 3.0), GOLD);
        let middle = x + width / 2.0 - 0.5;
        if !frame.dropped.is_zero() {
            canvas.text("✕", vec2(middle, plot.y + 10.0), SMALL.colored(BACKGROUND).centred());
        }
        let steps = if report.steps < 100 { report.steps.to_string() } else { "+".into() };
        let style = SMALL.colored(if report.steps == 0 { SOFT } else { GREEN });
        canvas.text(&steps, vec2(middle, steps_y), style.centred());
    }
    canvas.rect(Rect::new(plot.x, y(step), plot.w, 1.0), SOFT);
    canvas.text(
        &format!("{} ms", say.ms(step)),
        vec2(plot.x - 4.0, y(step).min(plot.bottom() - 4.0)),
        SMALL.right(),
    );
}
