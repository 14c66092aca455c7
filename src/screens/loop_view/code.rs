//! The loop's code, cut from the real source, with the values that it had in the last frame.

use super::{Lean, LoopView};
use crate::ui::drawing::*;
use crate::ui::listing;

/// Each line, and its value if it has one.
pub fn annotated(lang: Language, view: &LoopView) -> Vec<(&'static str, Option<String>)> {
    let lines = listing::of_loop(view.driver.timing().mode);
    lines.into_iter().map(|line| (line, value(line.trim(), lang, view))).collect()
}

fn value(line: &str, lang: Language, view: &LoopView) -> Option<String> {
    let report = view.subject.shown.history.back()?;
    let bullet_px = view.subject.shown.bullet_px;
    let elapsed_ns = report.frame.elapsed.as_nanos() as i64;
    let step = view.driver.stepper().step();
    let moved =
        |dt| format!("{} ms → {} px", lang.ms(dt), lang.decimal(bullet_px.current - bullet_px.previous, 1));
    let starts = |start: &str| line.starts_with(start);
    Some(if starts("self.stored +=") {
        // Figures that were rounded may not seem to add up, so they do not claim to.
        let is_exact = report.carried_ns % 100_000 == 0 && elapsed_ns % 100_000 == 0;
        let [carried, elapsed, sum] =
            [report.carried_ns, elapsed_ns, report.carried_ns + elapsed_ns].map(|ns| lang.signed_ms(ns));
        format!("{carried} + {elapsed} {} {sum} ms", if is_exact { "=" } else { "≈" })
    } else if starts("let leeway") {
        format!("{} ms", lang.signed_ms(report.leeway_ns))
    } else if line.contains("over_budget") {
        lang.no_budget().into()
    } else if starts("while") {
        let times = if report.steps == 0 { lang.never_true().into() } else { lang.times(report.steps) };
        match Lean::of(report, step) {
            Some(Lean::Early) => lang.times_early(times),
            Some(Lean::HeldBack) => lang.times_held_back(times),
            None => times,
        }
    } else if starts("update(elapsed)") {
        moved(report.frame.elapsed)
    } else if starts("update(") {
        if report.steps == 0 { lang.not_run().into() } else { moved(step) }
    } else if starts("self.stored -= ONE_STEP") && report.steps > 0 {
        lang.leaving(lang.signed_ms(report.left_ns))
    } else if starts("self.blend") && !view.subject.shown.has_stepped {
        lang.no_step_yet().into()
    } else if starts("self.blend") {
        let share = report.left_ns as f64 / step.as_nanos() as f64;
        format!("{} / {} ≈ {}", lang.signed_ms(report.left_ns), lang.ms(step), lang.decimal(share, 2))
    } else if starts("previous") && view.subject.shown.has_stepped {
        format!("{} px", lang.decimal(bullet_px.at(report.blend), 1))
    } else {
        return None;
    })
}

/// Values go beside their lines, or under them if the panel is narrow.
pub fn draw(canvas: &mut Canvas, lang: Language, view: &LoopView, area: Rect) {
    let lines = annotated(lang, view);
    let is_stacked = area.w < 500.0;
    let style = if area.w < 700.0 || area.h < 200.0 { CODE.sized(LEAST_SIZE) } else { CODE };
    let can_have_value = |line: &str| line != "}" && !line.starts_with("let left");
    let rows_of = |line: &str| if is_stacked && can_have_value(line) { 2.0 } else { 1.0 };
    let rows: f32 = lines.iter().map(|(line, _)| rows_of(line)).sum();
    let row_height = (area.h / rows).min(style.size * 1.6);
    let widest = lines.iter().map(|(line, _)| canvas.text_width(line, style)).fold(0.0, f32::max);
    let beside = if is_stacked { vec2(36.0, row_height) } else { vec2(widest + 12.0, 0.0) };
    let mut at = vec2(area.x, area.y + row_height / 2.0);
    for (line, value) in lines {
        canvas.text(line, at, style);
        if let Some(value) = value {
            canvas.text(&value, at + beside, SMALL.sized(style.size.min(16.0)).colored(GOLD));
        }
        at.y += rows_of(line) * row_height;
    }
}
