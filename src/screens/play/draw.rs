//! The game: the field, and the cards before and after a run.

use super::run::{Phase, Run, Unranked};
use super::{Play, header, pad};
use crate::saves::Standing;
use crate::saves::records::Record;
use crate::ui::controls::SPACE;
use crate::ui::drawing::*;
use crate::ui::field::layout::Layout;
use crate::ui::field::{self, effects};
use crate::ui::hints::Hand;
use crate::ui::pointer::Target;
use crate::ui::settings::Pause;
use crate::ui::widgets::{self, pill};
use crate::world::Outcome;
use crate::world::board::Tile;

/// On a tall window, cards go under the field if they can have this much room there.
const CARD_HEIGHT: f32 = 124.0;

type Line = (String, Style);

pub fn draw(page: &mut Page, play: &Play) {
    header::draw(page, play);
    if page.hints.hand == Hand::Touch {
        pad::draw(page, play);
    }
    let lang = page.lang;
    let run = &play.run;
    let world = run.world();
    let mut below = page.stage;
    let height = Layout::fit(world, below, page.canvas.scale).area.h;
    let is_tall = below.h - height >= CARD_HEIGHT;
    let layout = Layout::fit(world, if is_tall { below.cut_top(height) } else { below }, page.canvas.scale);
    field::draw(page.canvas, run.animated(), play.driver.stepper().blend(), layout);
    // The cards say "tap the field", and they may lie under it.
    page.drawn.targets.push(Target::field(page.stage));
    let is_paused = play.settings.pause == Pause::Paused;

    // Otherwise they go in the other half of the field from the head, or from a skip that is being explained.
    let skip = if run.phase() == Phase::Playing { effects::last_skip(run.animated()) } else { None };
    let watched = layout.centre(skip.map_or(world.snake.head(), |(stone, _)| stone));
    let middle = layout.area.center().y;
    let clear = 1.4 * layout.cell;
    let mut room = Rect { y: layout.area.y, h: layout.area.h / 2.0 - clear, ..page.stage.inset(8.0, 0.0) };
    if is_tall {
        room = below.inset(4.0, 4.0);
    } else if watched.y < middle && run.phase() != Phase::Ready {
        room.y = middle + clear;
    }
    let warning = warning(lang, play);
    match run.phase() {
        Phase::Ready => {
            opening_tips(page, play, layout);
            let lines = title(page, play);
            card(page, &lines, room);
            let extras: Vec<_> = page.extras.iter().map(|&command| page.button_for(command)).collect();
            let width: f32 = extras.iter().map(|button| page.width_of(button) + 12.0).sum();
            let row = layout.area.inset(0.0, 1.5 * layout.cell).cut_bottom(page.row);
            page.button_row(&extras, row.inset((row.w - width) / 2.0, 0.0));
        }
        Phase::Playing if is_paused => {
            effects::explain_skip(page.canvas, lang, run.animated(), layout);
            let mut lines = vec![(lang.paused().into(), TITLE)];
            lines.extend(warning.map(|words| (words, BODY.colored(SOFT))));
            lines.push((lang.to_go_on(press_space(page)), BODY.colored(GOLD)));
            card(page, &lines, room);
        }
        Phase::Playing => {
            if let Some(words) = warning {
                let y = if is_tall { below.y + 14.0 } else { layout.area.y + 10.0 };
                pill(page.canvas, &words, vec2(layout.area.center().x, y), layout.area, SMALL);
            }
            if skip.is_some() {
                effects::explain_skip(page.canvas, lang, run.animated(), layout);
            } else if run.has_just_fired_dry() {
                effects::label(page.canvas, lang.no_ball(), watched, layout, SMALL.colored(INK));
            } else {
                opening_tips(page, play, layout);
            }
        }
        Phase::Over => {
            let lines = result(page, play);
            card(page, &lines, room);
        }
    }
}

/// "Press Space". The click that brings the focus back sets no snake moving.
fn press_space(page: &Page) -> String {
    let hints = page.hints;
    if hints.hand != Hand::Touch && !hints.has_focus {
        page.lang.click_first(hints.key(SPACE))
    } else {
        hints.press(SPACE)
    }
}

/// Why this run does not count. Once the cause has been put right, naming it would contradict the buttons.
fn warning(lang: Language, play: &Play) -> Option<String> {
    let cause = if play.run.is_on_autopilot() { Some(Unranked::Autopilot) } else { play.run.handicap() };
    match cause {
        Some(why) => Some(lang.unranked(reason(why, lang))),
        None => play.run.unranked().map(|_| lang.next_run_counts().into()),
    }
}

fn card(page: &mut Page, lines: &[Line], room: Rect) {
    widgets::card(page.canvas, lines, room);
    for (words, _) in lines {
        page.announce(words);
    }
}

/// Labels the first apple and the first stone, until the player has got the idea.
fn opening_tips(page: &mut Page, play: &Play, layout: Layout) {
    let world = play.run.world();
    let head = world.snake.head();
    if world.time.as_secs() >= 3 {
        return;
    }
    for cell in world.board.things().into_iter().filter(|cell| cell.y == head.y && cell.x > head.x) {
        let tip = match (world.board.get(cell), world.apples_eaten) {
            (Tile::Apple, 0) => page.lang.eat_me(),
            (Tile::Stone, 0 | 1) => page.lang.shoot_me(),
            _ => continue,
        };
        effects::label(page.canvas, tip, layout.centre(cell), layout, SMALL.colored(INK));
    }
}

fn reason(why: Unranked, lang: Language) -> &'static str {
    match why {
        Unranked::NotFixed => lang.unranked_mode(),
        Unranked::OtherRate => lang.unranked_rate(),
        Unranked::SlowMotion => lang.unranked_slow(),
        Unranked::FrameStepping => lang.unranked_stepping(),
        Unranked::Autopilot => lang.unranked_autopilot(),
    }
}

/// Why the next run would not count. Starting one ends frame stepping.
fn next_runs_handicap(play: &Play) -> Option<Unranked> {
    play.run.handicap().filter(|&why| why != Unranked::FrameStepping)
}

/// The records to beat, or why the next run could not beat them.
fn stakes(lang: Language, play: &Play) -> Line {
    let Record { length, time } = play.standing.best;
    match next_runs_handicap(play) {
        Some(why) => (lang.will_not_count(reason(why, lang)), BODY.colored(RED)),
        None if length == 0 => (lang.score_rule().into(), BODY.colored(SOFT)),
        None => (lang.records(length, lang.seconds(time)), BODY.colored(SOFT)),
    }
}

fn title(page: &Page, play: &Play) -> Vec<Line> {
    vec![
        ("Culebrilla".into(), Style::new(48.0, GREEN)),
        (page.lang.tagline().into(), HEADING.sized(20.0)),
        stakes(page.lang, play),
        (page.lang.to_start(press_space(page)), HEADING.colored(GOLD)),
    ]
}

fn result(page: &Page, play: &Play) -> Vec<Line> {
    let lang = page.lang;
    let run = &play.run;
    let world = run.world();
    let (cause, color) = match world.outcome {
        Some(Outcome::Wall(_)) => (lang.hit_wall(), RED),
        Some(Outcome::Stone(_)) => (lang.hit_stone(), RED),
        Some(Outcome::Body(_)) => (lang.hit_body(), RED),
        Some(Outcome::Won) | None => (lang.won(), GREEN),
    };
    let mut lines = vec![(cause.into(), TITLE.sized(26.0).colored(color))];
    if let Some(bullet) = run.fatal_skip() {
        let words = lang.skipped_this(lang.tenths(bullet.step_px()), world.rules.cell_px);
        lines.push((words, BODY.colored(GOLD)));
    }
    let score = Record::of(world);
    lines.push((lang.result(score.length, lang.seconds(score.time)), HEADING.sized(20.0)));

    if run.is_the_players() {
        let (won, next) = header::medals(score.length, lang);
        let color = won.as_ref().or(next.as_ref()).map_or(SOFT, |medal| medal.color);
        let parts = [
            won.map(|won| lang.medal_won(won.name)),
            next.map(|next| lang.short_of(next.length - score.length, next.name)),
        ];
        lines.push((parts.into_iter().flatten().collect::<Vec<_>>().join(" · "), BODY.colored(color)));
    }
    lines.push(outcome_for_the_records(lang, play));
    // The line keeps its place while Space is locked out, so that the card does not jump.
    let again = if play.can_start() {
        lang.to_restart(press_space(page))
    } else if play.was_hurried {
        lang.stop_pressing().into()
    } else {
        String::new()
    };
    lines.push((again, HEADING.sized(20.0).colored(GOLD)));
    lines
}

fn outcome_for_the_records(lang: Language, play: &Play) -> Line {
    let run = &play.run;
    let standing = play.standing;
    // A snake that never grew earns no star.
    let has_grown = run.counted().length > run.world().rules.start_length;
    let is_this_runs = standing.seed == run.seed() && standing.steps == run.world().steps;
    if is_this_runs && has_grown && (standing.is_longest || standing.lasted_longest) {
        return new_record(lang, standing, run);
    }
    match run.unranked() {
        Some(why) if has_grown => {
            (lang.counted_until(run.counted().length, reason(why, lang)), BODY.colored(SOFT))
        }
        // Once the cause has been put right, naming it would contradict the buttons.
        Some(why) if run.is_on_autopilot() || run.handicap() == Some(why) => {
            (lang.unranked(reason(why, lang)), BODY.colored(SOFT))
        }
        Some(_) if next_runs_handicap(play).is_none() => (lang.next_run_counts().into(), BODY.colored(SOFT)),
        Some(_) | None => stakes(lang, play),
    }
}

/// It gives the figures, as those above it on the card are of the whole run, which may not all have counted.
fn new_record(lang: Language, standing: Standing, run: &Run) -> Line {
    if !standing.is_saved {
        return (lang.record_not_saved().into(), BODY.colored(RED));
    }
    let Record { length, time } = run.counted();
    let record = if standing.is_longest && standing.lasted_longest {
        lang.record_both(length, lang.seconds(time))
    } else if standing.is_longest {
        lang.record_length(length)
    } else {
        lang.record_time(lang.seconds(time))
    };
    let words = match run.unranked() {
        Some(why) => lang.record_until(record, reason(why, lang)),
        None => record,
    };
    (words, BODY.colored(GREEN))
}
