//! Tunnelling: a step longer than the stone can carry the bullet from one side of it to the other.

use std::ops::Range;

use super::*;
use crate::screens::race::flight::Flight;
use crate::tuning::{BULLET_SPEED_PX_PER_S, SHOT_DISTANCE_PX, STONE_WIDTH_PX};
use crate::ui::field::draw_bullet;
use crate::ui::widgets::{DOT, Track, dots};
use crate::world::bullet::Bullet;

pub const SCENE: Scene = Scene {
    name: "shot",
    tab: Language::scene_shot,
    question: Language::ask_shot,
    about: |lang| lang.about_shot().into(),
    lanes: Lanes::Machines(|setup| lane(setup, BULLET_SPEED_PX_PER_S, SHOT_DISTANCE_PX, STONE_WIDTH_PX)),
    is_upright: false,
    faulty_mode: Mode::Variable,
    cure: Some(|name, _| listing::cut(include_str!("shot.rs"), name)),
    columns: &["hits"],
    flight_px_per_s: None,
};

struct Shot {
    flight: Flight,
    stone: Range<f64>,
    is_cured: bool,
    hit: bool,
    /// The bullet as it was just after it skipped the stone.
    skipped: Option<Bullet>,
}

/// As in the game, the stone fills a cell, and distances are from the middle of the first cell.
pub fn lane(setup: Setup, speed_px_per_s: u32, distance_px: u32, width_px: u32) -> Lane {
    let centre = f64::from(distance_px / width_px * width_px);
    let half = f64::from(width_px) / 2.0;
    let mut flight = Flight::new(speed_px_per_s.into());
    flight.finish_px = centre + half + 110.0;
    let stone = centre - half..centre + half;
    Lane::new(setup.timing, Shot { flight, stone, is_cured: setup.is_cured, hit: false, skipped: None })
}

impl Simulation for Shot {
    fn step(&mut self, dt: Duration) {
        self.flight.step(dt);
        let bullet = self.flight.bullet;
        let stone = &self.stone;
        if self.is_cured {
            // listing: cure
            let from = bullet.previous_px();
            let to = bullet.current_px();
            let reached = to >= stone.start;
            self.hit = reached && from < stone.end;
            // listing: end
        } else {
            // listing: first
            let now = bullet.current_px();
            self.hit = stone.contains(&now);
            // listing: end
        }
        if self.skipped.is_none() && !self.hit && bullet.current_px() >= stone.end {
            self.skipped = Some(bullet);
        }
    }
}

impl Racer for Shot {
    fn is_over(&self) -> bool {
        self.hit || self.flight.is_over()
    }

    fn figures(&self, _entry: &Entry) -> Vec<String> {
        vec![u8::from(self.hit).to_string()]
    }

    fn verdict(&self, entry: &Entry, lang: Language) -> Verdict {
        match self.skipped {
            Some(bullet) => Verdict::new(Outcome::Wrong, lang.shot_skipped(lang.tenths(bullet.step_px()))),
            None if self.hit => Verdict::new(Outcome::Right, lang.shot_hit()),
            None => self.flight.verdict(entry, lang),
        }
    }

    fn draw(&self, canvas: &mut Canvas, lane: &Lane, area: Rect) {
        let track = Track::lay(canvas, area, self.flight.finish_px);
        let (near, far) = (track.at(self.stone.start), track.at(self.stone.end));
        let centre = near.midpoint(far);
        let width = (far.x - near.x).min(area.h);
        canvas.backdrop(Rect { x: near.x, w: far.x - near.x, ..area }, BAR);
        canvas.sprite(Sprite::Stone, centre, width, WHITE);
        let landings = self.flight.landings_px().filter(|&px| px <= self.flight.finish_px);
        dots(canvas, landings.map(|px| clear_of(track.at(px).x, near.x..far.x)), track.y, lane.color());
        if self.hit {
            canvas.sprite(Sprite::Ring, centre, track.size, GREEN);
        } else {
            draw_bullet(canvas, track.at(self.flight.bullet.drawn_px(lane.blend())), track.size, Vec2::X);
        }
    }
}

/// A step is a point, and its dot is not. One that missed the stone by a hair must not be drawn touching it.
fn clear_of(x: f32, stone: Range<f32>) -> f32 {
    if x < stone.start {
        x.min(stone.start - DOT / 2.0 - 1.0)
    } else if x >= stone.end {
        x.max(stone.end + DOT / 2.0 + 1.0)
    } else {
        x
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_dot_touches_the_stone_only_if_its_step_is_inside() {
        let touches = |x| (487.5 - DOT / 2.0..512.5 + DOT / 2.0).contains(&clear_of(x, 487.5..512.5));
        assert_eq!([487.0, 487.5, 512.0, 513.3].map(touches), [false, true, true, false]);
    }
}
