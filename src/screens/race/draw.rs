//! The Race view.

use super::Race;
use super::scenes::{Lanes, SCENES};
use crate::paint::{canvas::WIDTH, lettering::Style};
use crate::ui::{page::Page, theme::*, widgets::*};
use macroquad::math::{Rect, vec2};

const LANES: Rect = Rect { x: 8.0, y: 146.0, w: WIDTH - 16.0, h: 430.0 };

pub fn draw(page: &mut Page, race: &Race) {
    let (canvas, say) = (&mut *page.canvas, page.say);
    let names: Vec<&str> = SCENES.iter().map(|scene| (scene.tab)(say)).collect();
    let chosen = SCENES.iter().position(|&scene| scene == race.scene).unwrap_or(0);
    tabs(canvas, say.space_key(), &names, chosen, vec2(8.0, 66.0));
    let style = Style::new(16.0, INK);
    for (row, line) in canvas.wrap(&(race.scene.about)(say), LANES.w, style).iter().enumerate() {
        canvas.text(line, vec2(LANES.x, 92.0 + row as f32 * style.line_height()), style);
    }
    if let Some(speed) = race.scene.true_px_per_s {
        let true_x = track_x(race.time().as_secs_f64() * f64::from(speed));
        let label = say.true_time(say.decimal(race.time().as_secs_f64(), 1));
        let (offset, style) = if true_x < WIDTH / 2.0 { (12.0, SMALL) } else { (-12.0, SMALL.right()) };
        canvas.text("▼", vec2(true_x, 135.0), SMALL.colored(INK).centred());
        canvas.text(&label, vec2(true_x + offset, 135.0), style.colored(INK));
    }
    let height = LANES.h / race.lanes.len() as f32;
    for (index, lane) in race.lanes.iter().enumerate() {
        let card = Rect { y: LANES.y + index as f32 * height, h: height - 5.0, ..LANES };
        let (timing, at) = (lane.driver.timing(), vec2(card.x + 8.0, card.y + 16.0));
        page.canvas.backdrop(card, PANEL);
        match race.scene.lanes {
            Lanes::Machines => page.canvas.text(&say.machine_name(timing.machine), at, HEADING),
            Lanes::Modes => mode_label(page.canvas, say, timing.mode, at),
        };
        lane.entry.racer.draw(page, lane, card);
    }
}
