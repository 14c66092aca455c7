//! Gravity. The speed changes during a step, so "speed times dt" is wrong by more, the longer the step.

use culebrilla::Blended;
use macroquad::math::{DVec2, dvec2};

use super::*;

const TAKE_OFF_PX_PER_S: f64 = 600.0;
/// In pixels per second, per second.
const GRAVITY: f64 = 1200.0;
const LEDGE_PX: f64 = 140.0;
const EXACT_PEAK_PX: f64 = TAKE_OFF_PX_PER_S * TAKE_OFF_PX_PER_S / (2.0 * GRAVITY);

/// The jumper drifts sideways, and is at the ledge's edge this long after taking off.
const AT_THE_EDGE_S: f64 = 0.4;

pub const SCENE: Scene = Scene {
    name: "jump",
    tab: Language::scene_jump,
    question: Language::ask_jump,
    about: |lang| lang.about_jump(EXACT_PEAK_PX, LEDGE_PX),
    lanes: Lanes::Machines(|setup| {
        let jump = Jump { is_cured: setup.is_cured, speed: TAKE_OFF_PX_PER_S, ..Jump::default() };
        Lane::new(setup.timing, jump)
    }),
    is_upright: true,
    faulty_mode: Mode::Variable,
    cure: Some(|name, _| listing::cut(include_str!("jump.rs"), name)),
    columns: &["peak_px"],
    flight_px_per_s: None,
};

#[derive(Default)]
struct Jump {
    is_cured: bool,
    /// Upwards, in pixels and pixels per second.
    height: f64,
    speed: f64,
    /// To the tenth of a pixel that the verdict shows. At 30 Hz it is 140, and rounding must not make that a miss.
    peak_px: f64,
    /// The time and the height at the last two steps, and at all of them.
    place: Blended<DVec2>,
    arc: Vec<DVec2>,
}

impl Simulation for Jump {
    fn step(&mut self, dt: Duration) {
        let dt = dt.as_secs_f64();
        if self.is_cured {
            // The move then uses the mean speed of the step, which under constant gravity is exact.
            // listing: cure
            self.speed -= GRAVITY * dt / 2.0;
            self.height += self.speed * dt;
            self.speed -= GRAVITY * dt / 2.0;
            // listing: end
        } else {
            // listing: first
            self.speed -= GRAVITY * dt;
            self.height += self.speed * dt;
            // listing: end
        }
        self.peak_px = self.peak_px.max((self.height * 10.0).round() / 10.0);
        self.place.step_to(dvec2(self.place.current.x + dt, self.height.max(self.ground_px())));
        // Dots closer than this would only draw over each other.
        if self.arc.last().is_none_or(|last| self.place.current.x - last.x > 0.004) {
            self.arc.push(self.place.current);
        }
    }
}

impl Jump {
    fn ground_px(&self) -> f64 {
        if self.peak_px >= LEDGE_PX { LEDGE_PX } else { 0.0 }
    }
}

impl Racer for Jump {
    fn is_over(&self) -> bool {
        self.speed < 0.0 && self.height <= self.ground_px()
    }

    fn figures(&self, _entry: &Entry) -> Vec<String> {
        vec![format!("{:.1}", self.peak_px)]
    }

    fn verdict(&self, _entry: &Entry, lang: Language) -> Verdict {
        let peak = lang.tenths(self.peak_px);
        match (self.is_over(), self.peak_px >= LEDGE_PX) {
            (false, _) => Verdict::new(Outcome::Running, format!("{peak} px")),
            (true, true) => Verdict::new(Outcome::Right, lang.jump_lands(peak)),
            (true, false) => Verdict::new(Outcome::Wrong, lang.jump_misses(peak)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, lane: &Lane, area: Rect) {
        let size = (area.w / 4.0).min(area.h / 6.0);
        let y = |px: f64| area.bottom() - (area.h - size) * (px / EXACT_PEAK_PX) as f32;
        let (start_x, edge_x) = (area.x + size / 2.0, area.x + area.w * 0.55);
        let ledge = Rect::new(edge_x, y(LEDGE_PX), area.right() - edge_x, area.bottom() - y(LEDGE_PX));
        canvas.backdrop(ledge, EARTH);
        canvas.backdrop(Rect::new(area.x, y(EXACT_PEAK_PX), area.w, 1.0), SOFT);
        let feet = |place: DVec2| {
            let x = start_x + (edge_x - size / 2.0 - start_x) * (place.x / AT_THE_EDGE_S) as f32;
            vec2(x.min(if place.y < LEDGE_PX { edge_x } else { area.right() } - size / 2.0), y(place.y))
        };
        for &place in &self.arc {
            canvas.sprite(Sprite::Disc, feet(place), 5.0, lane.color());
        }
        let head = if self.is_over() && self.peak_px < LEDGE_PX { Sprite::DeadHead } else { Sprite::Head };
        canvas.sprite(head, feet(self.place.at(lane.blend())) - vec2(0.0, size / 2.0), size, WHITE);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arc_has_a_dot_for_each_step_unless_they_would_overlap() {
        let dots_ms = |step_ms| {
            let mut jump = Jump { speed: TAKE_OFF_PX_PER_S, ..Jump::default() };
            (0..4).for_each(|_| jump.step(Duration::from_millis(step_ms)));
            Vec::from_iter(jump.arc.iter().map(|dot| (dot.x * 1000.0).round() as u32))
        };
        assert_eq!(dots_ms(50), [50, 100, 150, 200]);
        assert_eq!(dots_ms(3), [3, 9]);
    }
}
