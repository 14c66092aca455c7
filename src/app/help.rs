//! The help: every control that does something on this screen, in groups, each as a button with its value.

use super::{App, chrome};
use crate::platform::System;
use crate::ui::controls::{Action, Command, GROUPS, Group};
use crate::ui::drawing::*;
use crate::ui::hints::Hand;

const HEADING_HEIGHT: f32 = 22.0;
const TALLEST_ROW: f32 = 58.0;

pub fn draw(page: &mut Page, app: &App) {
    let lang = page.lang;
    let steers = app.screen().uses().steering;
    let keys = lang.help_keys(page.hints.key(Command::NextView));
    let keys = if steers { lang.help_steer(keys) } else { keys };
    let note = match app.hand {
        Hand::Touch if steers => lang.help_touch_play().into(),
        Hand::Touch => lang.help_touch_lab().into(),
        Hand::Keys | Hand::GuestKeys if app.system == System::MacOs => lang.help_mac(keys),
        Hand::Keys | Hand::GuestKeys => keys,
    };
    let place = if is_narrow(page.stage) { page.stage.cut_bottom(52.0).inset(4.0, 0.0) } else { page.header };
    page.canvas.paragraph(&note, place, BODY.sized(16.0));

    // On a narrow window the last two groups go under the first two.
    let [screen, game_loop, machine, window] = &GROUPS;
    let columns = if is_narrow(page.stage) {
        vec![vec![screen, window], vec![game_loop, machine]]
    } else {
        vec![vec![screen], vec![game_loop], vec![machine], vec![window]]
    };
    // The fullest column decides how tall the rows are, so that none falls off the window.
    let mut row_height = if is_narrow(page.stage) { page.row } else { TALLEST_ROW };
    for groups in &columns {
        let rows: usize = groups.iter().map(|group| listed(group, app).len()).sum();
        let room = page.stage.h - groups.len() as f32 * HEADING_HEIGHT;
        row_height = row_height.min(room / rows as f32);
    }
    for (index, groups) in columns.iter().enumerate() {
        let mut column = page.stage.cell(columns.len(), 1, index);
        for group in groups {
            let commands = listed(group, app);
            if !commands.is_empty() {
                let heading = column.cut_top(HEADING_HEIGHT).inset(10.0, 0.0);
                page.canvas.paragraph((group.name)(lang), heading, BODY.sized(16.0));
            }
            for command in commands {
                page.button(&chrome::button_for(page, app, command), column.cut_top(row_height));
            }
        }
    }
}

fn listed(group: &Group, app: &App) -> Vec<Command> {
    let is_listed = |command: &Command| match command {
        // The note explains these, and the header has the rest.
        Command::Act(Action::Steer(_)) if app.screen().uses().steering => false,
        Command::Help | Command::NextView | Command::PreviousView | Command::Escape => false,
        _ => app.offers(*command),
    };
    let mut commands: Vec<Command> =
        group.controls.iter().map(|control| control.command).filter(is_listed).collect();
    // A finger is shown no keys, so two controls can read the same. The later one then stands for both.
    let hints = app.hints();
    let row = |command: Command| (hints.key(command), app.label(command, &hints));
    let all = commands.clone();
    commands.retain(|&command| all.iter().rfind(|&&other| row(other) == row(command)) == Some(&command));
    commands
}
