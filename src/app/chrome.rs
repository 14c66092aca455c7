//! What surrounds every screen: the views' tabs above, and one sentence and the buttons below or beside.

use macroquad::math::Rect;

use super::{App, help};
use crate::paint::canvas::Canvas;
use crate::tuning::SLOW_MOTION_FACTOR;
use crate::ui::area::Area;
use crate::ui::buttons::{Button, FINGER};
use crate::ui::controls::{Command, LANGUAGE, SPACE, View};
use crate::ui::hints::Hand;
use crate::ui::page::{Page, is_narrow};
use crate::ui::pointer::Target;
use crate::ui::settings::Pause;
use crate::ui::theme::*;

/// A window wider than this, for its height, has its buttons in a column at the side.
const WIDE: f32 = 1.55;
const SIDE_WIDTH: f32 = 196.0;

/// Draws the whole picture, and returns what can be clicked in it.
pub fn draw(canvas: &mut Canvas, app: &App) -> Vec<Target> {
    let window = Rect::new(0.0, 0.0, canvas.size.x, canvas.size.y);
    let is_small = is_narrow(window) || window.h < 500.0;
    let mut page = Page {
        canvas,
        lang: app.settings.language,
        hints: app.hints(),
        pointer: &app.pointer,
        targets: Vec::new(),
        header: Rect::default(),
        stage: window.inset(2.0, 0.0),
        row: if is_small || app.hand == Hand::Touch { FINGER } else { 40.0 },
        extras: [LANGUAGE, Command::Lesson].into_iter().filter(|&command| app.offers(command)).collect(),
    };
    header(&mut page, app);
    if app.shows_help {
        help::draw(&mut page, app);
    } else {
        buttons(&mut page, app, window.w > WIDE * window.h && app.figure.is_none());
        sentence(&mut page, app);
        app.screen().draw(&mut page);
    }
    page.targets
}

fn header(page: &mut Page, app: &App) {
    let mut row = page.stage.cut_top(FINGER);
    if !page.hints.is_figure {
        let tab = |view| Button {
            is_on: view == app.view && !app.shows_help,
            ..page.button_for(Command::Open(view))
        };
        let mut tabs = Vec::from(View::ALL.map(tab));
        let help = page.button_for(Command::Help);
        tabs.push(Button {
            is_on: app.shows_help,
            label: if help.key.is_empty() { help.label.clone() } else { "?".into() },
            ..help
        });
        let key = page.hints.key(Command::NextView);
        let needed = tabs.iter().map(|tab| page.width_of(tab)).sum::<f32>() + page.key_width(&key);
        let mut place = if is_narrow(row) {
            std::mem::replace(&mut row, page.stage.cut_top(if app.shows_help { 0.0 } else { FINGER }))
        } else {
            row.cut_right(needed)
        };
        if needed <= place.w + 1.0 {
            page.key_beside(&key, &mut place);
        }
        page.button_row(&tabs, place.inset(0.0, (FINGER - page.row) / 2.0));
    }
    page.header = row.inset(6.0, 0.0);
}

fn buttons(page: &mut Page, app: &App, is_at_the_side: bool) {
    let commands = app.figure.clone().unwrap_or_else(|| app.screen().buttons(&page.hints));
    let button = |command| {
        let usual = page.button_for(command);
        Button { label: app.action_name(command).map_or(usual.label, String::from), ..usual }
    };
    let buttons: Vec<Button> =
        commands.into_iter().filter(|&command| app.offers(command)).map(button).collect();
    let width = if is_at_the_side { SIDE_WIDTH } else { page.stage.w };
    let rows = page.rows(&buttons, width);
    let height = rows.len() as f32 * page.row;
    let mut bar = if is_at_the_side { page.stage.cut_right(width) } else { page.stage.cut_bottom(height) };
    for row in rows {
        // The thumb that fires gets whatever room is left.
        let is_trigger =
            is_at_the_side && app.view == View::Play && row.len() == 1 && row[0].command == SPACE;
        page.button_row(row, bar.cut_top(if is_trigger { bar.h } else { page.row }));
    }
}

/// The last change explained, or else the screen's own hint. It has a strip to itself, so it covers nothing.
fn sentence(page: &mut Page, app: &App) {
    let (lang, settings) = (page.lang, app.settings);
    let lines = match page.stage.w {
        ..500.0 => 3.0,
        // A finger's hints are longer: they name a button, and not a key.
        790.0.. if app.hand != Hand::Touch => 1.0,
        _ => 2.0,
    };
    let strip = page.stage.cut_bottom(lines * SMALL.line_height() + if lines == 1.0 { 9.0 } else { 3.0 });
    let is_paused_lab = settings.pause == Pause::Paused && app.view != View::Play;
    let (words, color) = match &app.notice {
        Some((words, _)) => (Some(words.clone()), GOLD),
        None if is_paused_lab => (Some(lang.paused_hint(page.hints.press(Command::Pause))), GOLD),
        None if settings.slow_motion && settings.pause == Pause::Running => {
            (Some(lang.slow_hint(SLOW_MOTION_FACTOR)), GOLD)
        }
        None => (app.screen().hint(&page.hints), INK),
    };
    words.inspect(|words| {
        page.canvas.paragraph(words, strip.inset(4.0, 0.0), BODY.sized(16.0).colored(color).centred())
    });
}
