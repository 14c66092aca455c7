//! The spiral of death: a step that takes longer to compute than it simulates makes every frame owe more.

use std::collections::BTreeSet;
use std::num::NonZeroU32;

use super::*;

const STEP_COSTS_MS: [u64; 4] = [5, 10, 15, 20];
/// What a frame costs besides its steps.
const DRAW: Duration = Duration::from_millis(4);
/// A lane stops here: the game has frozen.
const FROZEN: Duration = Duration::from_secs(1);
/// Otherwise its figures are the means between these two times.
const SETTLED: Duration = Duration::from_secs(1);
const END: Duration = Duration::from_secs(6);
/// Enough to show the frames that each lane settles on.
const FRAMES_DRAWN: usize = 56;

pub const SCENE: Scene = Scene {
    name: "spiral",
    tab: Language::scene_spiral,
    question: Language::ask_spiral,
    about: |lang| lang.about_spiral().into(),
    lanes: Lanes::Own(lanes),
    is_upright: false,
    faulty_mode: Mode::Fixed,
    cure: Some(code),
    columns: &["step_cost_ms", "frame_ms", "speed_percent"],
    flight_px_per_s: None,
};

/// The budget, the loop's own line, and what a frame then costs. Only a fixed loop drops what is over the budget.
fn code(name: &str, mode: Mode) -> Vec<&'static str> {
    let here = include_str!("spiral.rs");
    let mut loop_lines = listing::of_loop(mode);
    loop_lines.retain(|line| !mode.is_fixed() || line.contains("over_budget"));
    [listing::cut(here, name), loop_lines, listing::cut(here, "cost")].concat()
}

fn lanes(setup: Setup) -> Vec<Lane> {
    // No stall guard: it would hide the spiral by dropping time.
    let mut timing = Timing { machine: Machine::Scripted, max_frame: Duration::MAX, ..setup.timing };
    if setup.is_cured {
        // listing: cure
        timing.budget = NonZeroU32::new(5);
        // listing: end
    } else {
        // listing: first
        timing.budget = None;
        // listing: end
    }
    let load = |ms| Load { cost: Duration::from_millis(ms), frame: DRAW, ..Load::default() };
    STEP_COSTS_MS.map(|ms| Lane::new(timing, load(ms))).into()
}

#[derive(Default)]
struct Load {
    /// What a step takes to compute, and the game time that it simulates.
    cost: Duration,
    dt: Duration,
    /// How long the next frame will take.
    frame: Duration,
    first_frames: Vec<Duration>,
    time: Duration,
    /// The game time that the current frame has simulated.
    simulated: Duration,
    measured: Measured,
}

#[derive(Default)]
struct Measured {
    frames: u32,
    real: Duration,
    game: Duration,
    /// Each length that a frame has had, in ms.
    lengths_ms: BTreeSet<u128>,
}

impl Simulation for Load {
    fn step(&mut self, dt: Duration) {
        self.dt = dt;
        self.simulated += dt;
    }

    fn end_frame(&mut self, report: &Report) {
        let steps = report.steps as u32;
        // listing: cost
        self.frame = DRAW + self.cost * steps;
        // listing: end
        if self.first_frames.len() < FRAMES_DRAWN {
            self.first_frames.push(self.frame);
        }
        self.measure(report);
    }

    fn next_frame_length(&self) -> Option<Duration> {
        Some(self.frame)
    }
}

impl Load {
    fn measure(&mut self, report: &Report) {
        let simulated = std::mem::take(&mut self.simulated);
        let was_settled = self.time >= SETTLED;
        self.time += report.lasted;
        if self.frame > FROZEN || self.time < SETTLED {
            // There is no steady pace to take the mean of, so the figures are this frame's.
            self.measured = Measured { frames: 1, real: self.frame, game: simulated, ..Measured::default() };
            return;
        }
        if !was_settled {
            self.measured = Measured::default();
        }
        // Time that is waiting in the accumulator is not lost, and time that was waiting there is no gain.
        let kept_ns = simulated.as_nanos() as i64 + report.left_ns - report.carried_ns;
        self.measured.frames += 1;
        self.measured.lengths_ms.insert(report.lasted.as_millis());
        self.measured.real += report.lasted;
        self.measured.game += Duration::from_nanos(kept_ns.max(0) as u64);
    }

    fn frame_ms(&self) -> f64 {
        self.measured.real.as_secs_f64() * 1000.0 / f64::from(self.measured.frames.max(1))
    }

    fn speed_percent(&self) -> f64 {
        (100.0 * self.measured.game.div_duration_f64(self.measured.real)).round()
    }
}

impl Racer for Load {
    fn is_over(&self) -> bool {
        self.frame > FROZEN || self.time >= END
    }

    fn name(&self, lang: Language) -> Option<String> {
        Some(lang.step_cost(self.cost.as_millis()))
    }

    fn figures(&self, _entry: &Entry) -> Vec<String> {
        let frame_ms = format!("{:.1}", self.frame_ms());
        vec![self.cost.as_millis().to_string(), frame_ms, self.speed_percent().to_string()]
    }

    fn verdict(&self, _entry: &Entry, lang: Language) -> Verdict {
        if self.frame > FROZEN {
            return Verdict::new(Outcome::Wrong, lang.spiral_frozen());
        }
        if !self.is_over() {
            let longest = self.first_frames.iter().max().unwrap_or(&DRAW);
            return Verdict::new(Outcome::Running, lang.spiral_longest(longest.as_millis()));
        }
        let percent = self.speed_percent();
        let least = self.measured.lengths_ms.first().unwrap_or(&0);
        let most = self.measured.lengths_ms.last().unwrap_or(&0);
        let frames_ms = if least == most { least.to_string() } else { format!("{least}–{most}") };
        if percent != 100.0 {
            Verdict::new(Outcome::OffSpeed, lang.spiral_settled("●", percent, frames_ms))
        } else if self.cost >= self.dt {
            // It keeps time only by ever longer frames, so it will freeze too, though later.
            Verdict::new(Outcome::Wrong, lang.spiral_growing(most))
        } else {
            Verdict::new(Outcome::Right, lang.spiral_settled("✓", percent, frames_ms))
        }
    }

    /// The first frames. Heights go by the square root, or those of 4 ms would not show beside a second.
    fn draw(&self, canvas: &mut Canvas, lane: &Lane, area: Rect) {
        let width = area.w / FRAMES_DRAWN as f32;
        for (index, &frame) in self.first_frames.iter().enumerate() {
            let height = area.h * frame.div_duration_f32(FROZEN).min(1.0).sqrt();
            let color = if frame > FROZEN / 4 { RED } else { lane.color() };
            let bar = Rect::new(area.x + index as f32 * width, area.bottom() - height, width * 0.8, height);
            canvas.backdrop(bar, color);
        }
    }
}
