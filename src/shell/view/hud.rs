//! What is on screen in every view: the bar of timing figures, the last change, and the help.

use macroquad::math::{Rect, vec2};

use super::paint::canvas::{Canvas, HEIGHT, WIDTH};
use super::paint::lettering::Style;
use super::theme::*;
use super::widgets::{key_list, mode_label, pill};
use crate::game::text::{Text, fill};
use crate::shell::app::App;
use crate::tuning::SLOW_MOTION_FACTOR;

pub const BAR_HEIGHT: f32 = 50.0;
pub const TITLE_Y: f32 = 14.0;
pub const FOOT_Y: f32 = HEIGHT - 12.5;

pub fn draw(canvas: &mut Canvas, app: &App) {
    bar(canvas, app);
    let text = app.text();
    if let Some(sentence) = app.notice() {
        notice(canvas, sentence);
    } else if app.is_paused() && !app.shows_help {
        pill(canvas, text.paused, vec2(WIDTH / 2.0, FOOT_Y), BODY.colored(GOLD));
    } else if !app.shows_help {
        pill(canvas, text.play_hints, vec2(WIDTH / 2.0, FOOT_Y), SMALL);
    }
}

fn bar(canvas: &mut Canvas, app: &App) {
    let (text, timing, game_loop) = (app.text(), app.settings.timing, &app.play.game_loop);
    let mut x = 8.0 + mode_label(canvas, text, timing.mode, vec2(8.0, TITLE_Y));
    let mut tag =
        |label: &str, color| x += 12.0 + canvas.text(label, vec2(x + 12.0, TITLE_Y), SMALL.colored(color));
    tag(&format!("{} Hz", timing.hz), SOFT);
    if app.settings.slow_motion {
        tag(&fill(text.slow_motion, &[&SLOW_MOTION_FACTOR]), GOLD);
    }

    let seconds = |time: std::time::Duration| text.decimal(time.as_secs_f64(), 1);
    let figures = [
        (8.0, fill(text.bar_machine, &[&text.machine_name(timing.machine)])),
        (200.0, fill(text.bar_display, &[&app.screen_rate.per_s.round()])),
        (366.0, fill(text.bar_steps, &[&game_loop.step_rate.per_s.round()])),
    ];
    for (x, figure) in figures {
        canvas.text(&figure, vec2(x, 38.0), SMALL);
    }
    let clocks = fill(text.bar_clocks, &[&seconds(game_loop.game_time), &seconds(game_loop.real_time)]);
    canvas.text(&clocks, vec2(WIDTH - 8.0, 38.0), SMALL.right());
}

fn notice(canvas: &mut Canvas, sentence: &str) {
    let style = Style::new(16.0, BACKGROUND).centred();
    let lines = canvas.wrap(sentence, WIDTH - 12.0, style);
    let height = 5.0 + style.line_height() * lines.len() as f32;
    canvas.rect(Rect::new(0.0, HEIGHT - height, WIDTH, height), INK);
    for (from_bottom, line) in lines.iter().rev().enumerate() {
        canvas.text(line, vec2(WIDTH / 2.0, FOOT_Y - style.line_height() * from_bottom as f32), style);
    }
}

pub fn help(canvas: &mut Canvas, text: &Text) {
    canvas.panel(Rect::new(20.0, 66.0, WIDTH - 40.0, 494.0), 14.0, PANEL);
    canvas.text(text.help_title, vec2(WIDTH / 2.0, 102.0), TITLE.centred());
    key_list(canvas, text.help_game, vec2(140.0, 156.0), 36.0);
    key_list(canvas, text.help_time, vec2(510.0, 156.0), 36.0);
}
