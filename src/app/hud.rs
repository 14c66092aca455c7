//! What is on screen in every view: the bar of timing figures, the last change, and the help.

use macroquad::math::{Rect, vec2};

use super::App;
use crate::driver::Driver;
use crate::paint::{
    canvas::{Canvas, HEIGHT, WIDTH},
    lettering::Style,
};
use crate::tuning::SLOW_MOTION_FACTOR;
use crate::ui::{
    controls::*, page::Page, pointer::Target, settings::Pause, text::Language, theme::*, widgets::*,
};

pub const TITLE_Y: f32 = 14.0;
pub const FOOT_Y: f32 = HEIGHT - 12.5;

pub fn draw(canvas: &mut Canvas, app: &mut App) {
    if app.shows_help {
        help(canvas, app.settings.language);
    } else {
        app.screen().draw(&mut Page { canvas, say: app.settings.language, settings: &app.settings });
    }
    (app.pointer.targets, app.pointer.scale) =
        (vec![Target { area: Rect::new(0.0, 0.0, 1e6, 1e6), command: SPACE }], 1.0);
    let loops: Vec<Driver> =
        app.screen_mut().simulations().into_iter().map(|(driver, _)| driver.clone()).collect();
    if loops.is_empty() {
        return;
    }
    title(canvas, app, &loops);
    figures(canvas, app, &loops);
    let say = app.settings.language;
    if let Some(sentence) = app.notice.as_ref().map(|notice| &notice.0) {
        notice(canvas, sentence);
    } else if app.is_paused() && !app.shows_help {
        let is_stepping_the_game = app.settings.pause == Pause::Stepping && app.view == View::Play;
        pill(
            canvas,
            if is_stepping_the_game { say.stepping() } else { say.paused() },
            vec2(WIDTH / 2.0, FOOT_Y),
            BODY.colored(GOLD),
        );
    } else if !app.shows_help {
        let hints =
            [say.play_hints(), say.lab_hints(), say.lab_hints(), say.replay_hints()][app.view as usize];
        pill(canvas, hints, vec2(WIDTH / 2.0, FOOT_Y), SMALL);
    }
}

/// The bar's first row: the loop, anything unusual about time, and the views.
fn title(canvas: &mut Canvas, app: &App, loops: &[Driver]) {
    let (say, at) = (app.settings.language, vec2(8.0, TITLE_Y));
    let mut x = 18.0;
    if app.view == View::Replay && app.replay.shows_original() {
        x += canvas.text(say.the_recording(), at, BODY);
    } else {
        x += mode_label(canvas, say, app.settings.timing.mode, at);
        // A re-enactment follows its recording's rate.
        x += 10.0 + canvas.text(&format!("{} Hz", loops[0].timing().hz), vec2(x, TITLE_Y), SMALL);
    }
    let tags = [
        (app.settings.pause != Pause::Running, say.paused_title().into()),
        (loops[0].source().is_in_hitch(), say.long_frame().into()),
        (app.settings.slow_motion, say.slow_motion(SLOW_MOTION_FACTOR)),
    ];
    if let Some((_, tag)) = tags.iter().find(|(applies, _)| *applies) {
        canvas.text(tag, vec2(x, TITLE_Y), SMALL.colored(GOLD));
    }
    if app.view != View::Play {
        let names = [say.view_play(), say.view_race(), say.view_loop(), say.view_replay()];
        let x = WIDTH - 14.0 - tabs_width(canvas, "Tab", &names);
        tabs(canvas, "Tab", &names, app.view as usize, vec2(x, TITLE_Y));
    }
}

/// The bar's second row. A view with several loops shows the range of each figure.
fn figures(canvas: &mut Canvas, app: &App, loops: &[Driver]) {
    let (say, timing) = (app.settings.language, app.settings.timing);
    let range = |figure: fn(&Driver) -> f64, places| {
        let values = loops.iter().map(|driver| figure(driver));
        let ends = [values.clone().fold(f64::MAX, f64::min), values.fold(0.0, f64::max)];
        let [least, most] = ends.map(|end| say.decimal(end, places));
        // Lanes that differ by less than a slow frame agree, and the figure should not flicker.
        if ends[1] - ends[0] < 0.15 || least == most { most } else { format!("{least}–{most}") }
    };
    let is_one_machine = loops.iter().all(|driver| driver.timing().machine == loops[0].timing().machine);
    let machine = if is_one_machine {
        say.bar_machine(say.machine_name(timing.machine))
    } else {
        say.machine_several(loops.len())
    };
    let figures = [
        (8.0, machine),
        (206.0, say.bar_display(app.screen_rate.per_s.round())),
        (366.0, say.bar_steps(range(|driver| driver.meter.per_s, 0))),
    ];
    for (x, figure) in figures {
        canvas.text(&figure, vec2(x, 38.0), SMALL);
    }
    let game_s = range(|driver| driver.game_time.as_secs_f64(), 1);
    let real_s = range(|driver| driver.real_time.as_secs_f64(), 1);
    canvas.text(&say.bar_clocks(game_s, real_s), vec2(WIDTH - 8.0, 38.0), SMALL.right());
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

pub fn help(canvas: &mut Canvas, say: Language) {
    canvas.panel(Rect::new(20.0, 66.0, WIDTH - 40.0, 494.0), 14.0, PANEL);
    canvas.text(say.help_title(), vec2(WIDTH / 2.0, 102.0), TITLE.centred());
    let groups = CONTROLS.chunk_by(|one, other| (one.name)(say) == (other.name)(say));
    let row = |group: &[Control]| {
        (
            group.iter().map(|control| control.keys[0].cap(say)).collect::<Vec<_>>().join(" "),
            (group[0].name)(say),
        )
    };
    let mut rows: Vec<_> = groups.map(row).collect();
    (rows[0].0, rows[4].0) = ("←↑↓→".into(), "Tab".into());
    key_list(canvas, &rows[..10], vec2(122.0, 156.0), 36.0);
    key_list(canvas, &rows[10..], vec2(526.0, 156.0), 36.0);
}
