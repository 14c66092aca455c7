//! The help: every control that does something on this screen, each as a button.

use super::App;
use crate::platform::{SYSTEM, System};
use crate::ui::area::Area;
use crate::ui::buttons::Button;
use crate::ui::controls::{Action, CONTROLS, Command, Control, View};
use crate::ui::hints::Hand;
use crate::ui::page::{Page, is_narrow};
use crate::ui::theme::*;

pub fn draw(page: &mut Page, app: &App) {
    let lang = page.lang;
    if !is_narrow(page.stage) {
        page.canvas.paragraph(lang.do_help(), page.header, HEADING);
    }
    let note = match (app.hand, SYSTEM) {
        (Hand::Touch, _) => lang.help_touch(),
        (Hand::Keys | Hand::GuestKeys, System::MacOs) => lang.help_mac(),
        (Hand::Keys | Hand::GuestKeys, System::X11 | System::Windows | System::Browser) => lang.help_keys(),
    };
    let strip = page.stage.cut_bottom(38.0).inset(4.0, 0.0);
    page.canvas.paragraph(note, strip, BODY.sized(16.0).centred());

    let is_listed = |control: &&Control| match control.command {
        // The note above explains steering, and the header has the rest.
        Command::Act(Action::Steer(_)) if app.view == View::Play => false,
        Command::Help | Command::PreviousView => false,
        Command::NextView | Command::Escape => app.hand != Hand::Touch,
        command => app.offers(command),
    };
    let button = |control: &Control| Button {
        label: app.action_name(control.command).unwrap_or((control.name)(lang)).into(),
        color: INK,
        is_on: false,
        ..page.button_for(control.command)
    };
    let buttons: Vec<Button> = CONTROLS.iter().filter(is_listed).map(button).collect();
    let fitting = ((page.stage.h / page.row) as usize).max(1);
    let columns = buttons.len().div_ceil(fitting).max(2);
    let rows = buttons.len().div_ceil(columns);
    let grid = page.stage.inset(0.0, (page.stage.h - rows as f32 * page.row * 1.15).max(0.0) / 2.0);
    for (index, button) in buttons.iter().enumerate() {
        // Down each column, and then the next.
        page.button(button, grid.cell(columns, rows, index % rows * columns + index / rows));
    }
}
