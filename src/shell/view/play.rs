//! The game: the field, and the cards before and after a run.

use macroquad::math::{Rect, vec2};

use super::effects;
use super::field::{self, Layout};
use super::hud::{BAR_HEIGHT, TITLE_Y};
use super::paint::canvas::{Canvas, HEIGHT, WIDTH};
use super::paint::lettering::Style;
use super::theme::*;
use super::widgets::{key_list, pill};
use crate::game::arena::Arena;
use crate::game::play::{Phase, Unranked};
use crate::game::records::Record;
use crate::game::text::{Text, fill};
use crate::game::world::Outcome;
use crate::game::world::board::Tile;
use crate::shell::app::{App, Pause};

const MIDDLE: f32 = WIDTH / 2.0;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let (text, run, world) = (app.text(), &app.play.run, app.play.world());
    let layout = full_field(canvas, text, &run.arena, app.play.game_loop.stepper().blend());

    let best = fill(text.best, &[&app.saves.best.length]);
    let best_width = canvas.text(&best, vec2(WIDTH - 8.0, TITLE_Y), SMALL.right());
    let length = fill(text.length, &[&world.snake.length()]);
    canvas.text(&length, vec2(WIDTH - 22.0 - best_width, TITLE_Y), HEADING.right());

    let status_at = vec2(MIDDLE, BAR_HEIGHT + 12.5);
    if app.play.is_on_autopilot {
        pill(canvas, text.autopilot_is_on, status_at, SMALL);
    } else if let Some(reason) = run.unranked {
        let reason = match reason {
            Unranked::NotFixed => text.unranked_mode,
            Unranked::OtherRate => text.unranked_rate,
            Unranked::SlowMotion => text.unranked_slow,
            Unranked::FrameStepping => text.unranked_stepping,
            Unranked::Autopilot => text.unranked_autopilot,
        };
        pill(canvas, &fill(text.unranked, &[&reason]), status_at, SMALL);
    }
    match run.phase {
        Phase::Ready => {
            opening_tips(canvas, text, &run.arena, layout);
            waiting_cards(canvas, text, app.saves.best);
        }
        Phase::Playing if app.pause == Pause::Paused => {
            canvas.panel(Rect::new(MIDDLE - 130.0, 95.0, 260.0, 56.0), 14.0, VEIL);
            canvas.text(text.paused_title, vec2(MIDDLE, 123.0), TITLE.centred());
        }
        Phase::Playing => opening_tips(canvas, text, &run.arena, layout),
        Phase::Over => result_card(canvas, app, layout),
    }
}

/// A field that fills all the room under the bar.
pub fn full_field(canvas: &mut Canvas, text: &Text, arena: &Arena, blend: f64) -> Layout {
    let layout = Layout::fit(&arena.world, Rect::new(0.0, BAR_HEIGHT, WIDTH, HEIGHT - BAR_HEIGHT));
    canvas.main_backdrop(layout.area, FLOOR);
    field::draw(canvas, arena, blend, layout);
    effects::explain_skip(canvas, text, arena, layout);
    layout
}

/// Labels the first apple and the first stone, until the player has got the idea.
fn opening_tips(canvas: &mut Canvas, text: &Text, arena: &Arena, layout: Layout) {
    let world = &arena.world;
    let head = world.snake.head();
    if world.time.as_secs() >= 3 {
        return;
    }
    for cell in world.board.cells().filter(|cell| cell.y == head.y && cell.x > head.x) {
        let tip = match world.board.get(cell) {
            Tile::Apple if world.apples_eaten == 0 => text.eat_me,
            Tile::Stone if world.apples_eaten <= 1 => text.shoot_me,
            _ => continue,
        };
        pill(canvas, tip, layout.centre(cell) + vec2(0.0, 30.0), SMALL.colored(INK));
    }
}

fn records_line(text: &Text, best: Record) -> String {
    if best.length == 0 {
        return text.no_records.into();
    }
    fill(text.records, &[&best.length, &text.decimal(best.time.as_secs_f64(), 1)])
}

fn waiting_cards(canvas: &mut Canvas, text: &Text, best: Record) {
    canvas.panel(Rect::new(170.0, 100.0, 460.0, 200.0), 16.0, VEIL);
    canvas.text("Culebrilla", vec2(MIDDLE, 146.0), Style::new(60.0, GREEN).centred());
    canvas.text(text.tagline, vec2(MIDDLE, 196.0), HEADING.centred());
    canvas.text(&records_line(text, best), vec2(MIDDLE, 230.0), BODY.colored(SOFT).centred());
    canvas.text(text.press_to_start, vec2(MIDDLE, 270.0), HEADING.colored(GOLD).centred());

    canvas.panel(Rect::new(215.0, 394.0, 370.0, 168.0), 16.0, VEIL);
    key_list(canvas, text.main_keys, vec2(316.0, 418.0), 30.0);
}

fn result_card(canvas: &mut Canvas, app: &App, layout: Layout) {
    let (text, world) = (app.text(), app.play.world());
    let (cause, color) = match world.outcome {
        Some(Outcome::Wall(_)) => (text.hit_wall, RED),
        Some(Outcome::Stone(_)) => (text.hit_stone, RED),
        Some(Outcome::Body(_)) => (text.hit_body, RED),
        Some(Outcome::Won) => (text.won, GREEN),
        None => return,
    };
    // In the half of the field where the crash is not.
    let top = if layout.centre(world.snake.head()).y < layout.area.center().y { 375.0 } else { 100.0 };
    canvas.panel(Rect::new(170.0, top, 460.0, 170.0), 16.0, VEIL);
    let mut line =
        |words: &str, y: f32, style: Style| canvas.text(words, vec2(MIDDLE, top + y), style.centred());
    line(cause, 32.0, TITLE.colored(color));
    line(
        &fill(text.result, &[&world.snake.length(), &text.decimal(world.time.as_secs_f64(), 1)]),
        72.0,
        HEADING,
    );
    if app.saves.is_new_record && app.play.run.is_the_players() {
        line(text.new_record, 104.0, BODY.colored(GREEN));
    } else {
        line(&records_line(text, app.saves.best), 104.0, BODY.colored(SOFT));
    }
    if app.play.can_start() {
        line(text.press_to_restart, 142.0, HEADING.colored(GOLD));
    }
}
