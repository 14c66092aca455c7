//! The Replay view.

use super::{Replay, Show, Source};
use crate::replay::reenactment::Reenactment;
use crate::replay::script::Script;
use crate::ui::drawing::*;
use crate::ui::field::layout::Layout;
use crate::ui::field::{self, effects};
use crate::ui::pointer::Target;

pub fn draw(page: &mut Page, replay: &Replay) {
    let lang = page.lang;
    let run = replay.source().map_or("", |source| match source {
        Source::File => lang.run_from_file(),
        Source::LastRun => lang.last_run(),
        Source::RecordRun => lang.record_run(),
        Source::Demo => lang.demo_run(),
    });
    page.tabs(&[lang.four_loops(), lang.the_recording()], usize::from(replay.shows_original));
    match (&replay.show, replay.script()) {
        (Show::Waiting, _) | (Show::FourLoops(_), None) => {
            page.canvas.paragraph(lang.waiting_for_saves(), page.stage, BODY.colored(SOFT).centred());
        }
        (Show::Checking { share_done, .. }, _) => {
            page.heading(run);
            page.canvas.paragraph(
                &lang.checking((100.0 * share_done).floor()),
                page.stage,
                HEADING.centred(),
            );
        }
        (Show::Original { driver, original }, _) => {
            page.heading(run);
            let layout = Layout::fit(&original.animated.world, page.stage, page.canvas.scale);
            field::draw(page.canvas, &original.animated, original.blend(driver), layout);
            effects::explain_skip(page.canvas, lang, &original.animated, layout);
            page.drawn.targets.push(Target::field(layout.area));
        }
        (Show::FourLoops(lanes), Some(script)) => {
            page.heading(&lang.same_keys(run));
            // On a tall window the four stay together, so that they can be compared.
            let stage = page.stage.inset(0.0, (page.stage.h - page.stage.w * 1.3).max(0.0) / 2.0);
            for (index, lane) in lanes.iter().enumerate() {
                let plate = stage.cell(2, 2, index).inset(2.0, 2.0);
                page.canvas.backdrop(plate, PANEL);
                draw_lane(page, lane, script, plate.inset(2.0, 2.0));
            }
        }
    }
}

fn draw_lane(page: &mut Page, lane: &Reenactment, script: &Script, mut room: Rect) {
    let lang = page.lang;
    let actor = &lane.actor;
    let world = &actor.animated.world;
    let mode = lane.driver.timing().mode;
    // The verdict goes right under its loop's name, so that it cannot seem to belong to another board.
    let (caption, verdict) = if room.w > 1.9 * room.h {
        let mut words = room.cut_right(room.w * 0.47).inset(4.0, 0.0);
        (words.cut_top(words.h * 0.4), words)
    } else {
        let lines = if room.w < 330.0 { 2.0 } else { 1.0 };
        (room.cut_top(18.0 * lines + 3.0), room.cut_top(18.0 * (2.0 * lines - 1.0) + 3.0))
    };
    let layout = Layout::fit(world, room, page.canvas.scale);
    let blend = if actor.is_done() { 1.0 } else { lane.driver.stepper().blend() };
    field::draw(page.canvas, &actor.animated, blend, layout);
    page.drawn.targets.push(Target::field(layout.area));
    let name = format!("{}, {}\u{a0}s", lang.mode_name(mode), lang.seconds(world.time));
    page.canvas.paragraph(&name, caption, BODY.colored(mode_color(mode)).centred());

    let length = world.snake.length();
    let (words, color) = match actor.watcher.departure {
        // A class may be voting on it.
        _ if world.steps == 0 => (String::new(), SOFT),
        // Neither a tick nor blame: what is compared with is not the run that was played.
        _ if script.mismatch.is_some() => (lang.unchecked(length), SOFT),
        // No loop is at fault for not repeating a variable step.
        Some(departure) if script.has_variable_steps => (lang.departure(departure), SOFT),
        Some(departure) => {
            page.canvas.sprite(Sprite::Ring, layout.centre(departure.cell), layout.cell * 3.2, RED);
            (format!("✕ {}", lang.departure(departure)), RED)
        }
        // A tick would suggest that such a run can be repeated.
        None if script.has_variable_steps && actor.is_done() => (lang.ended_alike(length), SOFT),
        None if script.has_variable_steps => (lang.no_difference_yet(length), SOFT),
        None => (lang.same_so_far(length), GREEN),
    };
    page.tell_verdict(lang.mode_name(mode), &words, actor.is_done() || actor.watcher.departure.is_some());
    page.canvas.paragraph(&words, verdict, BODY.sized(16.0).colored(color).centred());
}
