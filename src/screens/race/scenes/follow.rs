//! A camera that closes a tenth of the gap in each step. There is no speed here to multiply by dt.

use culebrilla::Blended;

use super::*;
use crate::ui::widgets::{Track, dots};

/// The camera starts at 0, so the gap is also a percentage.
const TARGET: f64 = 100.0;
const WATCHED_FOR: Duration = Duration::from_millis(200);

/// What its author saw at 60 FPS: twelve steps, each of which keeps 0.9 of the gap.
const INTENDED_GAP: f64 = 28.243;

pub const SCENE: Scene = Scene {
    name: "follow",
    tab: Language::scene_follow,
    question: Language::ask_follow,
    about: |lang| lang.about_follow().into(),
    lanes: Lanes::Machines(|setup| {
        Lane::new(setup.timing, Follow { is_cured: setup.is_cured, ..Follow::default() })
    }),
    is_upright: false,
    faulty_mode: Mode::Variable,
    cure: Some(|name, _| listing::cut(include_str!("follow.rs"), name)),
    columns: &["gap_percent"],
    flight_px_per_s: None,
};

#[derive(Default)]
struct Follow {
    is_cured: bool,
    camera: Blended<f64>,
    time: Duration,
    landings: Vec<f64>,
}

impl Simulation for Follow {
    fn step(&mut self, dt: Duration) {
        // The last step is cut short, so that every lane is measured at the same moment.
        let dt = dt.min(WATCHED_FOR - self.time);
        self.time += dt;
        let dt = dt.as_secs_f64();
        let mut x = self.camera.current;
        if self.is_cured {
            // Two steps of half the length now keep exactly what one whole step does.
            // listing: cure
            let kept = 0.9_f64.powf(60.0 * dt);
            x += (TARGET - x) * (1.0 - kept);
            // listing: end
        } else {
            // listing: first
            let share = 0.1;
            x += (TARGET - x) * share;
            // listing: end
        }
        self.camera.step_to(x);
        self.landings.push(x);
    }
}

impl Racer for Follow {
    fn is_over(&self) -> bool {
        self.time == WATCHED_FOR
    }

    fn figures(&self, _entry: &Entry) -> Vec<String> {
        vec![format!("{:.1}", TARGET - self.camera.current)]
    }

    fn verdict(&self, _entry: &Entry, lang: Language) -> Verdict {
        let gap = TARGET - self.camera.current;
        let percent = lang.decimal(gap, 1);
        match gap - INTENDED_GAP {
            _ if !self.is_over() => Verdict::new(Outcome::Running, ""),
            0.05.. => Verdict::new(Outcome::Wrong, lang.follow_slow(percent)),
            ..-0.05 => Verdict::new(Outcome::Wrong, lang.follow_fast(percent)),
            _ => Verdict::new(Outcome::Right, lang.follow_right(percent)),
        }
    }

    fn draw(&self, canvas: &mut Canvas, lane: &Lane, area: Rect) {
        let track = Track::lay(canvas, area, TARGET);
        dots(canvas, self.landings.iter().map(|&x| track.at(x).x), track.y, lane.color());
        track.mark(canvas, TARGET - INTENDED_GAP);
        canvas.sprite(Sprite::Head, track.at(TARGET), track.size * 0.7, WHITE);
        // The camera is a viewfinder.
        let centre = track.at(self.camera.at(lane.blend()));
        let half = track.size * 0.45;
        let corners = [(-1.2, -1.0), (1.2, -1.0), (1.2, 1.0), (-1.2, 1.0)]
            .map(|corner| centre + Vec2::from(corner) * half);
        for side in 0..4 {
            canvas.line(corners[side], corners[(side + 1) % 4], 3.0, lane.color());
        }
    }
}
