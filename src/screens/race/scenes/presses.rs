//! Keys are read once a frame, and a fixed loop can run no step in that frame, or three.

use culebrilla::Presses;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::*;

const PRESSES: usize = 1000;

/// Irregular, because regular presses would fall at the same point of a step every time.
const LEAST_GAP_US: u32 = 100_000;
const GAP_SPREAD_US: u32 = 500_000;

/// The points across that each press is drawn in.
const SLOT: f32 = 24.0;

pub const SCENE: Scene = Scene {
    name: "presses",
    tab: Language::scene_presses,
    question: Language::ask_presses,
    about: |lang| lang.about_presses().into(),
    lanes: Lanes::Machines(|setup| Lane::new(setup.timing, Counter::new(setup.is_cured))),
    is_upright: false,
    faulty_mode: Mode::Fixed,
    cure: Some(|name, _| listing::cut(include_str!("presses.rs"), name)),
    columns: &["seen_percent"],
    flight_px_per_s: None,
};

struct Counter {
    is_cured: bool,
    /// Every lane's finger has the same seed.
    finger: Pcg32,
    now: Duration,
    next_press: Duration,
    pressed_in_this_frame: bool,
    presses: Presses<usize>,
    /// For each press so far, the number of steps that saw it.
    seen: Vec<u32>,
    /// The presses made before the last step. A later one may yet be seen.
    judged: usize,
}

impl Counter {
    fn new(is_cured: bool) -> Self {
        Self {
            is_cured,
            finger: Pcg32::new(1, 0),
            now: Duration::ZERO,
            next_press: Duration::from_micros(LEAST_GAP_US.into()),
            pressed_in_this_frame: false,
            presses: Presses::default(),
            seen: Vec::new(),
            judged: 0,
        }
    }
}

impl Simulation for Counter {
    /// Reads the keys, for the steps of the next frame.
    fn end_frame(&mut self, report: &Report) {
        self.now += report.lasted;
        self.pressed_in_this_frame = false;
        while self.next_press <= self.now && self.seen.len() < PRESSES {
            let press = self.seen.len();
            if self.is_cured {
                // listing: cure
                self.presses.push(press);
                // listing: end
            }
            self.pressed_in_this_frame = true;
            self.seen.push(0);
            self.next_press +=
                Duration::from_micros((LEAST_GAP_US + self.finger.next_u32() % GAP_SPREAD_US).into());
        }
    }

    fn step(&mut self, _dt: Duration) {
        let last = self.seen.len().saturating_sub(1);
        if self.is_cured {
            // listing: cure
            for press in self.presses.take() {
                self.seen[press] += 1;
            }
            // listing: end
        } else {
            // listing: first
            if self.pressed_in_this_frame {
                self.seen[last] += 1;
            }
            // listing: end
        }
        self.judged = self.seen.len();
    }
}

impl Racer for Counter {
    /// Only once the frame of the last press has run all of its steps.
    fn is_over(&self) -> bool {
        self.judged == PRESSES && !self.pressed_in_this_frame
    }

    fn figures(&self, _entry: &Entry) -> Vec<String> {
        vec![format!("{:.1}", 100.0 * f64::from(self.seen.iter().sum::<u32>()) / PRESSES as f64)]
    }

    fn verdict(&self, _entry: &Entry, lang: Language) -> Verdict {
        let judged = &self.seen[..self.judged];
        let made = judged.len();
        let seen = judged.iter().sum::<u32>() as usize;
        let lost = judged.iter().filter(|&&times| times == 0).count();
        if seen != made {
            Verdict::new(Outcome::Wrong, lang.presses_counted(made, seen, "✕"))
        } else if lost > 0 {
            // On uneven frames, the repeats can make up for the losses, and the totals would look right.
            let repeated = judged.iter().filter(|&&times| times > 1).count();
            Verdict::new(Outcome::Wrong, lang.presses_lost_and_repeated(lost, repeated))
        } else {
            Verdict::new(Outcome::Right, lang.presses_counted(made, seen, "✓"))
        }
    }

    /// The latest presses. They scroll several at a time, so that they are mostly still.
    fn draw(&self, canvas: &mut Canvas, _lane: &Lane, area: Rect) {
        let slots = (area.w / SLOT) as usize;
        let page =
            &self.seen[self.judged.saturating_sub(slots).next_multiple_of(4).min(self.judged)..self.judged];
        for (slot, &times) in page.iter().enumerate() {
            let centre = vec2(area.x + (slot as f32 + 0.5) * SLOT, area.center().y);
            if times == 0 {
                for arm in [vec2(6.0, 6.0), vec2(6.0, -6.0)] {
                    canvas.line(centre - arm, centre + arm, 3.0, RED);
                }
            }
            let size = (area.h / times.max(3) as f32).min(16.0);
            for dot in 0..times {
                let above = (dot as f32 - (times - 1) as f32 / 2.0) * size;
                let color = if times == 1 { GREEN } else { RED };
                canvas.sprite(Sprite::Disc, centre + vec2(0.0, above), size - 1.0, color);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn where_the_totals_agree_it_counts_the_crosses_and_the_stacks_of_dots() {
        let counter = Counter { seen: vec![0, 1, 3, 0], judged: 4, ..Counter::new(false) };
        let lane = Lane::new(Timing::new(Mode::Fixed, Machine::Uneven), counter);
        assert_eq!(lane.verdict(Language::English).words, "Lost: 2,\nrepeated: 1 ✕");
    }
}
