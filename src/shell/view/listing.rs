//! The active loop's code, cut from the real source at build time, with its live values.

use culebrilla::Mode;
use macroquad::math::{Rect, vec2};

use super::paint::canvas::Canvas;
use super::paint::lettering::Style;
use super::theme::*;
use crate::game::game_loop::{Timing, mode_name};
use crate::game::lab::loop_lab::LoopLab;
use crate::game::text::{Text, fill};

const SOURCE: &str = include_str!("../../timing/loops.rs");
const CODE: Style = Style::new(15.0, INK).mono();

/// The interpolated loop calls the fixed one, so it shows both.
fn code(mode: Mode) -> Vec<&'static str> {
    let called = (mode == Mode::Interpolated).then_some(Mode::Fixed);
    let function = |mode| {
        let start = format!("    fn {}(", mode_name(mode));
        let lines = SOURCE.lines().skip_while(move |line| !line.starts_with(&start));
        lines.map_while(|line| line.strip_prefix("    "))
    };
    called.into_iter().chain([mode]).flat_map(function).collect()
}

/// The value to show beside a line of code, if it has one.
fn live_value(line: &str, text: &Text, loop_lab: &LoopLab) -> Option<String> {
    let (report, stepper) = (loop_lab.last_frame(), loop_lab.game_loop.stepper());
    let (carried, elapsed) = (report.carried, report.frame.elapsed);
    let moved = |dt| format!("{} ms → {} px", text.ms(dt), text.decimal(loop_lab.bullet.step_px(), 1));
    Some(match line.trim() {
        "self.accumulator.add(elapsed);" => {
            format!("{} + {} = {} ms", text.ms(carried), text.ms(elapsed), text.ms(carried + elapsed))
        }
        "while self.accumulator.take_step() {" => fill(text.times, &[&report.steps, &text.ms(report.left)]),
        "update(self.step);" if report.steps == 0 => text.not_run.into(),
        "update(self.step);" => moved(stepper.step()),
        "update(elapsed);" => moved(elapsed),
        "self.accumulator.share_of_step()" => {
            let drawn_px = loop_lab.bullet.drawn_px(stepper.blend());
            fill(text.blend, &[&text.decimal(stepper.blend(), 2), &text.decimal(drawn_px, 1)])
        }
        _ => return None,
    })
}

pub fn draw(canvas: &mut Canvas, text: &Text, loop_lab: &LoopLab, area: Rect) {
    let Timing { mode, .. } = loop_lab.game_loop.timing();
    for (row, line) in code(mode).into_iter().enumerate() {
        let y = area.y + 12.0 + 17.4 * row as f32;
        let value = live_value(line, text, loop_lab);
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
    use crate::game::game_loop::MODES;
    use crate::game::machine::Machine;
    use crate::game::text::Language;

    #[test]
    fn every_loop_is_found_whole_and_has_its_live_values() {
        let found = MODES.map(|mode| {
            let loop_lab = LoopLab::new(Timing::new(mode, Machine::Real));
            let values = code(mode)
                .into_iter()
                .filter_map(|line| live_value(line, Language::English.text(), &loop_lab));
            (code(mode).len(), values.count())
        });
        assert_eq!(found, [(4, 1), (4, 1), (7, 3), (11, 4)]);
    }
}
