//! The Race view: a question, a lane for each answer, and the code that they run.

use super::Race;
use super::lane::Lane;
use super::scenes::{Lanes, Listing, SCENES};
use super::verdict::{Outcome, Verdict};
use crate::ui::drawing::*;

pub fn draw(page: &mut Page, race: &Race) {
    let lang = page.lang;
    let scene = race.scene;
    page.heading((scene.question)(lang));
    let names: Vec<&str> = SCENES.iter().map(|scene| (scene.tab)(lang)).collect();
    page.tabs(&names, SCENES.iter().position(|&other| other == scene).unwrap_or(0));
    if let Some(cure) = scene.cure {
        code(page, cure);
    }
    let count = race.lanes.len();
    for (index, lane) in race.lanes.iter().enumerate() {
        let (columns, rows) = if scene.is_upright { (count, 1) } else { (1, count) };
        draw_lane(page, race, lane, page.stage.cell(columns, rows, index).inset(2.0, 2.0));
    }
}

/// On a phone held upright, a name goes above what it names. On its side, there is no height to spare.
fn has_names_above(stage: Rect) -> bool {
    is_narrow(stage) && stage.h > stage.w / 2.0
}

fn draw_lane(page: &mut Page, race: &Race, lane: &Lane, mut area: Rect) {
    let lang = page.lang;
    let timing = lane.driver.timing();
    let racer = &lane.entry.racer;
    let (name, color) = match race.scene.lanes {
        Lanes::Modes(_) => (lang.mode_name(timing.mode).into(), lane.color()),
        Lanes::Machines(_) | Lanes::Own(_) => {
            (racer.name(lang).unwrap_or_else(|| lang.machine_name(timing.machine)), INK)
        }
    };
    let has_begun = lane.entry.frames > 0;
    let verdict = if has_begun { lane.verdict(lang) } else { Verdict::new(Outcome::Running, "") };
    page.tell_verdict(&name, &verdict.words, lane.entry.is_over);
    let name_style = HEADING.sized(20.0).colored(color);
    let verdict_style = BODY.sized(16.0).colored(verdict.color());
    page.canvas.backdrop(area, PANEL);
    if race.scene.is_upright {
        let above = area.cut_top(if area.w < 76.0 { 36.0 } else { 25.0 });
        let below = area.cut_bottom(if area.w < 130.0 { 38.0 } else { 26.0 });
        page.canvas.paragraph(&name, above, name_style.centred());
        page.canvas.paragraph(&verdict.words, below, verdict_style.centred());
        area = area.inset(4.0, 0.0);
    } else if has_names_above(page.stage) {
        area = area.inset(6.0, 2.0);
        let has_two_lines = area.h > 80.0;
        let mut line = area.cut_top(if has_two_lines { 35.0 } else { 18.0 });
        let name_width = page.canvas.text_width(&name, SMALL) + 2.0;
        page.canvas.paragraph(&name, line.cut_left(name_width), SMALL.colored(color));
        let fits = has_two_lines || page.canvas.wrap(&verdict.words, line.w - 6.0, SMALL).len() == 1;
        let shown = if fits { &verdict.words } else { verdict.short() };
        page.canvas.paragraph(shown, line, SMALL.colored(verdict.color()).right());
    } else {
        area = area.inset(8.0, 1.0);
        page.canvas.paragraph(&name, area.cut_left(112.0), name_style);
        page.canvas.paragraph(
            &verdict.words,
            area.cut_right((area.w * 0.26).max(150.0)),
            verdict_style.right(),
        );
        area = area.inset(4.0, 2.0);
    }
    racer.draw(page.canvas, lane, area);
}

/// It is as tall for the first attempt as for the cure, so that the lanes stay where they are.
fn code(page: &mut Page, listing: Listing) {
    let [first, cured] = ["first", "cure"].map(|version| listing(version, page.hints.mode()));
    let is_narrow = has_names_above(page.stage);
    let style = if is_narrow || page.stage.h < 340.0 { CODE.sized(LEAST_SIZE) } else { CODE };
    let rows = first.len().max(cured.len()) + usize::from(is_narrow);
    let mut area = page.stage.cut_bottom(rows as f32 * style.line_height() + 12.0).inset(2.0, 2.0);
    page.canvas.backdrop(area, PANEL);
    area = area.inset(4.0, 4.0);
    let (title, color, lines) = if page.hints.settings.is_cured {
        (page.lang.cured(), GREEN, cured)
    } else {
        (page.lang.first_attempt(), SOFT, first)
    };
    let place =
        if is_narrow { area.cut_top(style.line_height()) } else { area.cut_left(140.0).inset(4.0, 0.0) };
    page.canvas.paragraph(title, place, BODY.colored(color));
    let top = area.center().y - (lines.len() - 1) as f32 * style.line_height() / 2.0;
    for (row, line) in lines.iter().enumerate() {
        page.canvas.text(line, vec2(area.x, top + row as f32 * style.line_height()), style);
    }
}
