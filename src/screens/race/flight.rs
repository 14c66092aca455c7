//! The game's own bullet on an open track: the racer of the first two scenes.

use std::time::Duration;

use super::lane::{Entry, Lane, Racer};
use super::verdict::{Outcome, Verdict};
use crate::driver::{Report, Simulation};
use crate::tuning::HITCH_MS;
use crate::ui::drawing::*;
use crate::ui::field::draw_bullet;
use crate::ui::widgets::{TRACK_PX, Track, dots};
use crate::world::board::{Cell, Direction};
use crate::world::bullet::Bullet;
use crate::world::rules::millis;

pub const COLUMNS: &[&str] = &["frames", "steps", "real_s", "position_px"];

/// Landings closer than this could not be told apart.
const LANDING_GAP_PX: f64 = 1.0;

/// A hitch is only 12 px of the track, so its steps are drawn again underneath, this many points wide.
const HITCH_WIDTH: f32 = 150.0;

pub struct Flight {
    pub bullet: Bullet,
    pub finish_px: f64,
    speed_px_per_s: f64,
    landings_px: Vec<f64>,
    hitch: Option<Hitch>,
}

#[derive(Clone, Copy)]
struct Hitch {
    is_stall: bool,
    end_px: f64,
    steps: u64,
    step_px: f64,
}

impl Flight {
    pub fn new(speed_px_per_s: f64) -> Self {
        let bullet = Bullet::new(Cell::default(), Direction::Right, 0, speed_px_per_s);
        Self { bullet, finish_px: TRACK_PX, speed_px_per_s, landings_px: Vec::new(), hitch: None }
    }

    /// Where the steps have put the bullet.
    pub fn landings_px(&self) -> impl Iterator<Item = f64> {
        self.landings_px.iter().copied()
    }
}

impl Simulation for Flight {
    fn step(&mut self, dt: Duration) {
        self.bullet.fly(dt);
        let at_px = self.bullet.current_px();
        if at_px <= TRACK_PX && self.landings_px.last().is_none_or(|last| at_px - last >= LANDING_GAP_PX) {
            self.landings_px.push(at_px);
        }
    }

    fn end_frame(&mut self, report: &Report) {
        if report.is_injected && report.steps > 0 {
            self.hitch = Some(Hitch {
                is_stall: !report.frame.dropped.is_zero(),
                end_px: self.bullet.current_px(),
                steps: report.steps,
                step_px: self.bullet.step_px(),
            });
        }
    }
}

impl Racer for Flight {
    fn is_over(&self) -> bool {
        self.bullet.current_px() >= self.finish_px
    }

    fn figures(&self, entry: &Entry) -> Vec<String> {
        let real_s = format!("{:.3}", entry.time.as_secs_f64());
        let position_px = format!("{:.3}", self.bullet.current_px());
        vec![entry.frames.to_string(), entry.steps.to_string(), real_s, position_px]
    }

    fn verdict(&self, entry: &Entry, lang: Language) -> Verdict {
        if entry.is_over {
            return Verdict::new(Outcome::Measured, lang.finished(lang.decimal(entry.time.as_secs_f64(), 2)));
        }
        if let Some(hitch) = self.hitch {
            let kind = if hitch.is_stall { lang.do_stall() } else { lang.do_hitch() };
            let words = lang.magnified(kind, lang.steps(hitch.steps), lang.number(hitch.step_px));
            return Verdict::new(Outcome::Measured, words);
        }
        let words = lang.flying(lang.steps(entry.steps), lang.number(self.bullet.step_px()));
        Verdict::new(Outcome::Running, words)
    }

    fn draw(&self, canvas: &mut Canvas, lane: &Lane, mut area: Rect) {
        let below = area.cut_bottom(area.h / 5.0);
        let track = Track::lay(canvas, area, TRACK_PX);
        for square in 0..8 {
            let corner = track.at(TRACK_PX) + Vec2::new((square % 2) as f32, (square / 2 - 2) as f32) * 5.0;
            let color = if (square + square / 2) % 2 == 0 { INK } else { FLOOR };
            canvas.backdrop(Rect::new(corner.x, corner.y, 5.0, 5.0), color);
        }
        dots(canvas, self.landings_px().map(|px| track.at(px).x), track.y, lane.color());
        if let Some(Hitch { end_px, steps, step_px, .. }) = self.hitch {
            // A naive step stays as short as ever, so all lanes share one scale: that of a whole hitch.
            let hitch_px = self.speed_px_per_s * millis(HITCH_MS).as_secs_f64();
            let width = HITCH_WIDTH * (steps as f64 * step_px / hitch_px).min(1.25) as f32;
            let y = below.y;
            let end = track.at(end_px);
            let left = (end.x - width / 2.0).min(area.right() - width - 4.0).max(area.x + 4.0);
            canvas.line(end, Vec2::new(end.x, y), 1.0, INK);
            canvas.line(Vec2::new(left, y), Vec2::new(left + width, y), 2.0, INK);
            dots(canvas, (0..=steps).map(|step| left + width * step as f32 / steps as f32), y, lane.color());
        }
        track.mark(canvas, lane.driver.machine_time().as_secs_f64() * self.speed_px_per_s);
        draw_bullet(canvas, track.at(self.bullet.drawn_px(lane.blend())), track.size, Vec2::X);
    }
}
