//! The big pad that a thumb fires with. It keeps away from the buttons, so that a near miss costs nothing.

use super::Play;
use super::run::Phase;
use crate::screens::Screen;
use crate::ui::buttons::{Button, Look};
use crate::ui::controls::{Action, SPACE};
use crate::ui::drawing::*;
use crate::ui::pointer::Target;

const HEIGHT: f32 = 96.0;
const GAP_UNDER_BUTTONS: f32 = 20.0;

/// Takes its room from under the side buttons if there are any, and otherwise from the bottom of the stage.
pub fn draw(page: &mut Page, play: &Play) {
    let area = if let Some(mut room) = page.under_side_buttons {
        room.cut_top(GAP_UNDER_BUTTONS);
        room
    } else {
        let mut row = page.stage.cut_bottom(HEIGHT);
        let pad = row.cut_right(row.w / 2.0);
        // The other half is for the thumb that steers.
        page.drawn.targets.push(Target::field(row));
        pad
    };
    let label = play.name_of(Action::SpaceDown, &page.hints).unwrap_or_default();
    let is_locked_out = play.run.phase() == Phase::Over && !play.can_start();
    let look = if is_locked_out { Look::Idle } else { Look::Plain };
    page.button(&Button { label, look, color: GOLD, ..page.button_for(SPACE) }, area);
    if is_locked_out {
        // It looks idle, but the game must hear it: a thumb that is still firing keeps the card up.
        page.drawn.targets.push(Target::button(area, SPACE));
    }
}
