//! The active loop's code, cut from the real source at build time, with its live values.

use culebrilla::Mode;
use macroquad::math::{Rect, vec2};

use super::Inside;
use crate::driver::{Timing, mode_name};
use crate::paint::canvas::Canvas;
use crate::paint::lettering::Style;
use crate::ui::listing;
use crate::ui::text::Language;
use crate::ui::theme::*;

const SOURCE: &str = include_str!("../../timing/loops.rs");
const CODE: Style = Style::new(15.0, INK).mono();

/// The interpolated loop calls the fixed one, so it shows both.
fn code(mode: Mode) -> Vec<&'static str> {
    let called = (mode == Mode::Interpolated).then_some(Mode::Fixed);
    let function = |mode| listing::cut(SOURCE, mode_name(mode));
    called.into_iter().chain([mode]).flat_map(function).collect()
}

/// The value to show beside a line of code, if it has one.
fn live_value(line: &str, say: Language, inside: &Inside) -> Option<String> {
    let (report, stepper) = (inside.last_frame(), inside.driver.stepper());
    let (carried, elapsed) = (report.carried, report.frame.elapsed);
    let moved = |dt| {
        format!(
            "{} ms → {} px",
            say.ms(dt),
            say.decimal(inside.subject.bullet_px.current - inside.subject.bullet_px.previous, 1)
        )
    };
    Some(match line.trim() {
        "self.accumulator.add(elapsed);" => {
            format!("{} + {} = {} ms", say.ms(carried), say.ms(elapsed), say.ms(carried + elapsed))
        }
        "while self.accumulator.take_step() {" => say.times(report.steps, say.ms(report.left)),
        "update(self.step);" if report.steps == 0 => say.not_run().into(),
        "update(self.step);" => moved(stepper.step()),
        "update(elapsed);" => moved(elapsed),
        "self.accumulator.share_of_step()" => {
            let drawn_px = inside.subject.bullet_px.at(stepper.blend());
            say.blend(say.decimal(stepper.blend(), 2), say.decimal(drawn_px, 1))
        }
        _ => return None,
    })
}

pub fn draw(canvas: &mut Canvas, say: Language, inside: &Inside, area: Rect) {
    let Timing { mode, .. } = inside.driver.timing();
    for (row, line) in code(mode).into_iter().enumerate() {
        let y = area.y + 12.0 + 17.4 * row as f32;
        let value = live_value(line, say, inside);
        canvas.text(line, vec2(area.x + 10.0, y), if value.is_some() { CODE } else { CODE.colored(SOFT) });
        if let Some(value) = value {
            canvas.text(&format!("← {value}"), vec2(area.x + 400.0, y), SMALL.colored(GOLD));
        }
    }
    canvas.text("src/timing/loops.rs", vec2(area.right() - 10.0, area.bottom() - 12.0), SMALL.right());
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::MODES;
    use crate::driver::machine::Machine;
    use crate::ui::text::Language;

    #[test]
    fn every_loop_is_found_whole_and_has_its_live_values() {
        let found = MODES.map(|mode| {
            let inside = Inside::new(&crate::ui::settings::Settings::new(
                Timing::new(mode, Machine::Real),
                Language::English,
            ));
            let values =
                code(mode).into_iter().filter_map(|line| live_value(line, Language::English, &inside));
            (code(mode).len(), values.count())
        });
        assert_eq!(found, [(4, 1), (4, 1), (7, 3), (11, 4)]);
    }
}
