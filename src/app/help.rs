//! The help: every control that does something on this screen, in groups, each as a button with its value.

use super::{App, chrome};
use crate::platform::{SYSTEM, System};
use crate::ui::controls::{Action, Command, GROUPS};
use crate::ui::drawing::*;
use crate::ui::hints::Hand;

const HEADING_HEIGHT: f32 = 22.0;

pub fn draw(page: &mut Page, app: &App) {
    let lang = page.lang;
    let keys = lang.help_keys(page.hints.key(Command::NextView));
    let note = match app.hand {
        Hand::Touch => lang.help_touch().into(),
        Hand::Keys | Hand::GuestKeys if SYSTEM == System::MacOs => lang.help_mac(keys),
        Hand::Keys | Hand::GuestKeys => keys,
    };
    let place = if is_narrow(page.stage) { page.stage.cut_bottom(52.0).inset(4.0, 0.0) } else { page.header };
    page.canvas.paragraph(&note, place, BODY.sized(16.0));

    let is_listed = |command: &Command| match command {
        // The note explains these, and the header has the rest.
        Command::Act(Action::Steer(_)) if app.screen().uses().steering => false,
        Command::Help | Command::NextView | Command::PreviousView | Command::Escape => false,
        _ => app.offers(*command),
    };
    // On a narrow window the last two groups go under the first two.
    let (count, order) = if is_narrow(page.stage) { (2, [0, 1, 3, 2]) } else { (4, [0, 1, 2, 3]) };
    let mut columns: Vec<_> = (0..count).map(|column| page.stage.cell(count, 1, column)).collect();
    let row_height =
        if count == 4 { ((page.stage.h - HEADING_HEIGHT) / 7.0).clamp(page.row, 58.0) } else { page.row };
    for (place, group) in order.map(|index| &GROUPS[index]).into_iter().enumerate() {
        let commands: Vec<Command> =
            group.controls.iter().map(|control| control.command).filter(is_listed).collect();
        if commands.is_empty() {
            continue;
        }
        let column = &mut columns[place % count];
        let heading = column.cut_top(HEADING_HEIGHT).inset(10.0, 0.0);
        page.canvas.paragraph((group.name)(lang), heading, BODY.sized(16.0));
        for command in commands {
            page.button(&chrome::button_for(page, app, command), column.cut_top(row_height));
        }
    }
}
