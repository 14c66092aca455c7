//! What is on screen in every view: the bar of timing figures, the last change, and the help.

use macroquad::math::{Rect, vec2};

use super::paint::canvas::{Canvas, HEIGHT, WIDTH};
use super::paint::lettering::Style;
use super::theme::*;
use super::widgets::{key_list, mode_label, pill, tabs, tabs_width};
use crate::game::game_loop::GameLoop;
use crate::game::lab::Lab;
use crate::game::lab::replay_lab::{ReplayLab, Show};
use crate::game::text::{Text, fill};
use crate::shell::app::{App, Pause};
use crate::tuning::SLOW_MOTION_FACTOR;

pub const BAR_HEIGHT: f32 = 50.0;
pub const TITLE_Y: f32 = 14.0;
pub const FOOT_Y: f32 = HEIGHT - 12.5;

pub fn draw(canvas: &mut Canvas, app: &App) {
    let loops = app.lab.as_ref().map_or(vec![&app.play.game_loop], Lab::loops);
    title(canvas, app, &loops);
    figures(canvas, app, &loops);
    let text = app.text();
    if let Some(sentence) = app.notice() {
        notice(canvas, sentence);
    } else if app.is_paused() && !app.shows_help {
        let is_stepping_the_game = app.pause == Pause::Stepping && app.lab.is_none();
        pill(
            canvas,
            if is_stepping_the_game { text.stepping } else { text.paused },
            vec2(WIDTH / 2.0, FOOT_Y),
            BODY.colored(GOLD),
        );
    } else if !app.shows_help {
        let hints = [text.play_hints, text.lab_hints, text.lab_hints, text.replay_hints][app.view() as usize];
        pill(canvas, hints, vec2(WIDTH / 2.0, FOOT_Y), SMALL);
    }
}

/// The bar's first row: the loop, anything unusual about time, and the views.
fn title(canvas: &mut Canvas, app: &App, loops: &[&GameLoop]) {
    let (text, at) = (app.text(), vec2(8.0, TITLE_Y));
    let mut x = 18.0;
    if matches!(&app.lab, Some(Lab::Replay(ReplayLab { show: Show::Original(_), .. }))) {
        x += canvas.text(text.the_recording, at, BODY);
    } else {
        x += mode_label(canvas, text, app.settings.timing.mode, at);
        // A re-enactment follows its recording's rate.
        x += 10.0 + canvas.text(&format!("{} Hz", loops[0].timing().hz), vec2(x, TITLE_Y), SMALL);
    }
    let tags = [
        (app.pause != Pause::Running, text.paused_title.into()),
        (loops[0].is_in_hitch(), text.long_frame.into()),
        (app.settings.slow_motion, fill(text.slow_motion, &[&SLOW_MOTION_FACTOR])),
    ];
    if let Some((_, tag)) = tags.iter().find(|(applies, _)| *applies) {
        canvas.text(tag, vec2(x, TITLE_Y), SMALL.colored(GOLD));
    }
    if app.lab.is_some() {
        let names = [text.view_play, text.view_race, text.view_loop, text.view_replay];
        let x = WIDTH - 14.0 - tabs_width(canvas, "Tab", &names);
        tabs(canvas, "Tab", &names, app.view() as usize, vec2(x, TITLE_Y));
    }
}

/// The bar's second row. A view with several loops shows the range of each figure.
fn figures(canvas: &mut Canvas, app: &App, loops: &[&GameLoop]) {
    let (text, timing) = (app.text(), app.settings.timing);
    let range = |figure: fn(&GameLoop) -> f64, places| {
        let values = loops.iter().map(|game_loop| figure(game_loop));
        let ends = [values.clone().fold(f64::MAX, f64::min), values.fold(0.0, f64::max)];
        let [least, most] = ends.map(|end| text.decimal(end, places));
        // Lanes that differ by less than a slow frame agree, and the figure should not flicker.
        if ends[1] - ends[0] < 0.15 || least == most { most } else { format!("{least}–{most}") }
    };
    let is_one_machine = loops.iter().all(|game_loop| game_loop.timing().machine == timing.machine);
    let machine = if is_one_machine {
        fill(text.bar_machine, &[&text.machine_name(timing.machine)])
    } else {
        fill(text.machine_several, &[&loops.len()])
    };
    let figures = [
        (8.0, machine),
        (206.0, fill(text.bar_display, &[&app.screen_rate.per_s.round()])),
        (366.0, fill(text.bar_steps, &[&range(|game_loop| game_loop.step_rate.per_s, 0)])),
    ];
    for (x, figure) in figures {
        canvas.text(&figure, vec2(x, 38.0), SMALL);
    }
    let game_s = range(|game_loop| game_loop.game_time.as_secs_f64(), 1);
    let real_s = range(|game_loop| game_loop.real_time.as_secs_f64(), 1);
    canvas.text(&fill(text.bar_clocks, &[&game_s, &real_s]), vec2(WIDTH - 8.0, 38.0), SMALL.right());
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
    key_list(canvas, text.help_game, vec2(122.0, 156.0), 36.0);
    key_list(canvas, text.help_time, vec2(526.0, 156.0), 36.0);
}
