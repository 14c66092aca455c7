//! The game: the field, and the cards before and after a run.

use macroquad::math::{Rect, vec2};

use super::Play;
use super::run::{Phase, Unranked};
use crate::paint::{
    canvas::{Canvas, WIDTH},
    lettering::Style,
};
use crate::saves::records::Record;
use crate::ui::{
    controls::*,
    field::{full_field, layout::Layout},
    page::Page,
    settings::Pause,
    text::Language,
    theme::*,
    widgets::*,
};
use crate::world::{Outcome, arena::Arena, board::Tile};

const TITLE_Y: f32 = 14.0;
const BAR_HEIGHT: f32 = 50.0;
const MIDDLE: f32 = WIDTH / 2.0;

pub fn draw(page: &mut Page, play: &Play) {
    let canvas = &mut *page.canvas;
    let (say, run, world) = (page.say, &play.run, play.world());
    let layout = full_field(canvas, say, &run.arena, play.driver.stepper().blend());

    let best = say.best(play.standing.best.length);
    let best_width = canvas.text(&best, vec2(WIDTH - 8.0, TITLE_Y), SMALL.right());
    let length = say.length(world.snake.length());
    canvas.text(&length, vec2(WIDTH - 22.0 - best_width, TITLE_Y), HEADING.right());

    let status_at = vec2(MIDDLE, BAR_HEIGHT + 12.5);
    if play.is_on_autopilot() {
        pill(canvas, say.autopilot_is_on(), status_at, SMALL);
    } else if let Some(reason) = run.unranked {
        let reason = match reason {
            Unranked::NotFixed => say.unranked_mode(),
            Unranked::OtherRate => say.unranked_rate(),
            Unranked::SlowMotion => say.unranked_slow(),
            Unranked::FrameStepping => say.unranked_stepping(),
            Unranked::Autopilot => say.unranked_autopilot(),
        };
        pill(canvas, &say.unranked(reason), status_at, SMALL);
    }
    match run.phase {
        Phase::Ready => {
            opening_tips(canvas, say, &run.arena, layout);
            waiting_cards(canvas, say, play.standing.best);
        }
        Phase::Playing if page.settings.pause == Pause::Paused => {
            canvas.panel(Rect::new(MIDDLE - 130.0, 95.0, 260.0, 56.0), 14.0, VEIL);
            canvas.text(say.paused_title(), vec2(MIDDLE, 123.0), TITLE.centred());
        }
        Phase::Playing => opening_tips(canvas, say, &run.arena, layout),
        Phase::Over => result_card(canvas, say, play, layout),
    }
}

/// Labels the first apple and the first stone, until the player has got the idea.
fn opening_tips(canvas: &mut Canvas, say: Language, arena: &Arena, layout: Layout) {
    let world = &arena.world;
    let head = world.snake.head();
    if world.time.as_secs() >= 3 {
        return;
    }
    for cell in world.board.cells().filter(|cell| cell.y == head.y && cell.x > head.x) {
        let tip = match world.board.get(cell) {
            Tile::Apple if world.apples_eaten == 0 => say.eat_me(),
            Tile::Stone if world.apples_eaten <= 1 => say.shoot_me(),
            _ => continue,
        };
        pill(canvas, tip, layout.centre(cell) + vec2(0.0, 30.0), SMALL.colored(INK));
    }
}

fn records_line(say: Language, best: Record) -> String {
    if best.length == 0 {
        return say.no_records().into();
    }
    say.records(best.length, say.decimal(best.time.as_secs_f64(), 1))
}

fn waiting_cards(canvas: &mut Canvas, say: Language, best: Record) {
    canvas.panel(Rect::new(170.0, 100.0, 460.0, 200.0), 16.0, VEIL);
    canvas.text("Culebrilla", vec2(MIDDLE, 146.0), Style::new(60.0, GREEN).centred());
    canvas.text(say.tagline(), vec2(MIDDLE, 196.0), HEADING.centred());
    canvas.text(&records_line(say, best), vec2(MIDDLE, 230.0), BODY.colored(SOFT).centred());
    canvas.text(say.press_to_start(), vec2(MIDDLE, 270.0), HEADING.colored(GOLD).centred());

    canvas.panel(Rect::new(215.0, 394.0, 370.0, 168.0), 16.0, VEIL);
    key_list(
        canvas,
        &[
            ("←↑↓→".into(), say.steer()),
            (key_cap(SPACE, say), say.tip_fire()),
            (key_cap(TOGGLE_STEP, say), say.do_toggle_step()),
            (key_cap(NEXT_MACHINE, say), say.tip_machine()),
            (key_cap(Command::NextView, say), say.tip_lab()),
        ],
        vec2(316.0, 418.0),
        30.0,
    );
}

fn result_card(canvas: &mut Canvas, say: Language, play: &Play, layout: Layout) {
    let world = play.world();
    let (cause, color) = match world.outcome {
        Some(Outcome::Wall(_)) => (say.hit_wall(), RED),
        Some(Outcome::Stone(_)) => (say.hit_stone(), RED),
        Some(Outcome::Body(_)) => (say.hit_body(), RED),
        Some(Outcome::Won) => (say.won(), GREEN),
        None => return,
    };
    // In the half of the field where the crash is not.
    let top = if layout.centre(world.snake.head()).y < layout.area.center().y { 375.0 } else { 100.0 };
    canvas.panel(Rect::new(170.0, top, 460.0, 170.0), 16.0, VEIL);
    let mut line =
        |words: &str, y: f32, style: Style| canvas.text(words, vec2(MIDDLE, top + y), style.centred());
    line(cause, 32.0, TITLE.colored(color));
    line(&say.result(world.snake.length(), say.decimal(world.time.as_secs_f64(), 1)), 72.0, HEADING);
    if play.standing.is_longest && play.run.is_the_players() {
        line(say.new_record(), 104.0, BODY.colored(GREEN));
    } else {
        line(&records_line(say, play.standing.best), 104.0, BODY.colored(SOFT));
    }
    if play.can_start() {
        line(say.press_to_restart(), 142.0, HEADING.colored(GOLD));
    }
}
