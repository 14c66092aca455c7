//! What surrounds every screen: the views' tabs above, and one sentence and the buttons below or beside.

use super::{App, help};
use crate::platform::IS_BROWSER;
use crate::tuning::SLOW_MOTION_FACTOR;
use crate::ui::buttons::{Button, FINGER, Look};
use crate::ui::controls::*;
use crate::ui::drawing::*;
use crate::ui::hints::Hand;
use crate::ui::page::{Drawn, Transcript};
use crate::ui::settings::Pause;

/// A window wider than this, for its height, has its buttons in a column at the side.
const WIDE: f32 = 1.55;
const SIDE_WIDTH: f32 = 230.0;
const EXTRAS: [Command; 2] = [Command::Language, Command::Lesson];

pub fn draw(canvas: &mut Canvas, app: &App) -> Drawn {
    let window = Rect::new(0.0, 0.0, canvas.size.x, canvas.size.y);
    let is_small = is_narrow(window) || window.h < 500.0;
    let mut page = Page {
        canvas,
        lang: app.lang,
        hints: app.hints(),
        pointer: &app.pointer,
        drawn: Drawn { transcript: IS_BROWSER.then(Transcript::default), ..Drawn::default() },
        header: Rect::default(),
        stage: window.inset(2.0, 0.0),
        under_side_buttons: None,
        row: if is_small || app.hand == Hand::Touch { FINGER } else { 40.0 },
        extras: EXTRAS.into_iter().filter(|&command| app.offers(command)).collect(),
    };
    header(&mut page, app);
    if app.shows_help {
        help::draw(&mut page, app);
    } else {
        buttons(&mut page, app, window.w > WIDE * window.h && !app.is_figure());
        sentence(&mut page, app);
        app.screen().draw(&mut page);
    }
    page.drawn
}

fn header(page: &mut Page, app: &App) {
    let mut row = page.stage.cut_top(FINGER);
    if page.hints.is_figure {
        let place = if is_narrow(row) { page.stage.cut_top(34.0) } else { row.cut_right(row.w * 0.38) };
        settings_without_a_button(page, app, place.inset(6.0, 0.0));
    } else {
        let tab = |view| Button {
            look: Look::lit_if(view == app.view && !app.shows_help),
            ..page.button_for(Command::Open(view))
        };
        let mut tabs = Vec::from(View::ALL.map(tab));
        let help = page.button_for(Command::Help);
        tabs.push(Button {
            look: Look::lit_if(app.shows_help),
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

/// A figure has few buttons, but every setting that decides its result is still in sight.
fn settings_without_a_button(page: &mut Page, app: &App, area: Rect) {
    let uses = app.screen().uses();
    let has_button = |control| app.options.figure.contains(&control);
    let settings = [
        (NEXT_MODE, uses.mode && !has_button(TOGGLE_STEP)),
        (NEXT_MACHINE, uses.machine),
        (NEXT_RATE, app.has_a_rate()),
    ];
    let unseen = settings.into_iter().filter(|&(control, matters)| matters && !has_button(control));
    let values: Vec<String> =
        unseen.map(|(control, _)| app.label(control, &page.hints).replace(['\n', ' '], "\u{a0}")).collect();
    let style = if is_narrow(page.stage) { SMALL } else { SMALL.right() };
    page.canvas.paragraph(&values.join(" · "), area, style);
}

/// A command's button, as it is on the open screen.
pub fn button_for(page: &Page, app: &App, command: Command) -> Button {
    let mut button = Button { label: app.label(command, &page.hints), ..page.button_for(command) };
    if !app.offers(command) {
        button.look = Look::Idle;
    }
    button
}

fn buttons(page: &mut Page, app: &App, is_at_the_side: bool) {
    let commands = if app.is_figure() {
        [&app.options.figure[..], &[PAUSE, Command::Restart]].concat()
    } else {
        app.screen().buttons(&page.hints)
    };
    let buttons: Vec<Button> = commands.into_iter().map(|command| button_for(page, app, command)).collect();
    let width = if is_at_the_side { SIDE_WIDTH } else { page.stage.w };
    let rows = page.rows(&buttons, width);
    let height = rows.len() as f32 * page.row;
    let mut bar = if is_at_the_side { page.stage.cut_right(width) } else { page.stage.cut_bottom(height) };
    for row in rows {
        page.button_row(row, bar.cut_top(page.row));
    }
    page.under_side_buttons = is_at_the_side.then_some(bar);
}

/// The last change explained, or else the screen's own hint. It has a strip to itself, so it covers nothing.
fn sentence(page: &mut Page, app: &App) {
    let lang = page.lang;
    let settings = page.hints.settings;
    let hint = app.screen().hint(&page.hints).unwrap_or_default();
    let is_hint_slowed = settings.slow_motion && !hint.is_empty();
    let lines = match page.stage.w {
        ..500.0 => 3.0,
        _ if is_hint_slowed => 2.0,
        // Hints that name a button are longer than those that name a key. A figure has no such hints.
        790.0.. if app.hand == Hand::Keys || (app.hand == Hand::GuestKeys && app.is_figure()) => 1.0,
        _ => 2.0,
    };
    let strip = page.stage.cut_bottom(lines * SMALL.line_height() + if lines == 1.0 { 9.0 } else { 3.0 });
    let is_pause_untold = settings.pause != Pause::Running && !app.screen().is_mid_run();
    let (words, color) = match (&app.notice, app.prompt()) {
        (Some(notice), _) => (notice.words.clone(), GOLD),
        (None, Some(prompt)) => (prompt, INK),
        _ if settings.pause == Pause::Stepping => {
            (lang.next_frame_hint(page.hints.press(Command::StepFrame)), GOLD)
        }
        // A figure that waits has the lesson's big button on it, and one instruction is enough.
        _ if is_pause_untold && app.is_figure() => (lang.while_paused(hint).trim_end().into(), INK),
        _ if is_pause_untold => (lang.paused_hint(page.hints.press(PAUSE)), GOLD),
        _ if is_hint_slowed => (lang.while_slow(hint), INK),
        _ if settings.slow_motion => (lang.slow_hint(SLOW_MOTION_FACTOR), GOLD),
        (None, None) => (hint, INK),
    };
    page.canvas.paragraph(&words, strip.inset(4.0, 0.0), BODY.sized(16.0).colored(color).centred());
    page.announce(&words);
}
