//! From the mouse and fingers to commands. Each makes a stroke of its own: a tap on a target, or a swipe.

use std::collections::HashMap;
use std::time::Duration;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::TouchPhase;

use super::controls::{Action, Command, SPACE, steer};
use super::field::layout::unit;
use crate::platform::Event;
use crate::world::board::Direction;

/// More than a finger slips in a tap, in the canvas's points.
const SWIPE_POINTS: f32 = 22.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// The mouse counts as one more finger. On a touch laptop, that is how a finger arrives.
const MOUSE: u64 = u64::MAX;
const SPACE_UP: Command = Command::Act(Action::SpaceUp);

/// A place that answers to a click or a tap. Drawing a control is what makes one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub area: Rect,
    pub command: Command,
    pub is_button: bool,
}

impl Target {
    pub fn button(area: Rect, command: Command) -> Self {
        Self { area, command, is_button: true }
    }

    /// A tap on the field is Space. A swipe across it is not.
    pub fn field(area: Rect) -> Self {
        Self { area, command: SPACE, is_button: false }
    }
}

#[derive(Default)]
pub struct Pointer {
    /// These three describe the last picture. `scale` is its pixels to a point.
    pub targets: Vec<Target>,
    pub scale: f32,
    pub steers: bool,
    mouse: Option<Vec2>,
    strokes: HashMap<u64, Stroke>,
    /// The last button clicked, where, and how long ago.
    last_click: Option<(Target, Vec2, Duration)>,
}

struct Stroke {
    /// What it landed on, until it turns out to be a swipe.
    target: Option<Target>,
    /// Where it landed or last steered, so that one stroke can make several turns.
    anchor: Vec2,
    steered: Option<Direction>,
}

impl Stroke {
    /// A button for Space is the key itself: down when touched, and up when let go.
    fn is_on_the_trigger(&self) -> bool {
        self.target.is_some_and(|target| target.is_button && target.command == SPACE)
    }
}

impl Pointer {
    pub fn read(&mut self, event: Event) -> Vec<Command> {
        let (phase, id, at_px) = match event {
            Event::MouseDown(at) => (TouchPhase::Started, MOUSE, at),
            Event::MouseMove(at) => (TouchPhase::Moved, MOUSE, at),
            Event::MouseUp(at) => (TouchPhase::Ended, MOUSE, at),
            Event::MouseLost => return self.lift(MOUSE, None),
            Event::Touch { phase, id, at } => (phase, id, at),
            Event::Focus(false) => {
                self.mouse = None;
                let ids: Vec<u64> = self.strokes.keys().copied().collect();
                return ids.into_iter().flat_map(|id| self.lift(id, None)).collect();
            }
            _ => return Vec::new(),
        };
        let at = at_px / self.scale;
        self.mouse = (id == MOUSE).then_some(at);
        match phase {
            // If it is down already, its release was never reported.
            TouchPhase::Started => [self.lift(id, None), self.land(id, at)].concat(),
            TouchPhase::Moved => self.slide(id, at),
            TouchPhase::Ended => [self.slide(id, at), self.lift(id, Some(at))].concat(),
            TouchPhase::Cancelled => self.lift(id, None),
        }
    }

    pub fn wait(&mut self, time: Duration) {
        if let Some((_, _, age)) = &mut self.last_click {
            *age += time;
        }
    }

    fn land(&mut self, id: u64, at: Vec2) -> Vec<Command> {
        let mut target = self.targets.iter().rfind(|target| target.area.contains(at)).copied();
        // A click can take its button away. The rest of a double click must not reach what was under it.
        if let Some((last, last_at, age)) = self.last_click
            && age < DOUBLE_CLICK
            && at.distance(last_at) < SWIPE_POINTS
            && target.is_some_and(|target| target.area != last.area && target.command != last.command)
        {
            target = None;
        }
        let stroke = Stroke { target, anchor: at, steered: None };
        let commands = if stroke.is_on_the_trigger() { vec![SPACE] } else { Vec::new() };
        self.strokes.insert(id, stroke);
        commands
    }

    fn slide(&mut self, id: u64, at: Vec2) -> Vec<Command> {
        let Some(stroke) = self.strokes.get_mut(&id) else { return Vec::new() };
        let Some(direction) = swipe(at - stroke.anchor) else { return Vec::new() };
        let is_on_its_button =
            stroke.target.is_some_and(|target| target.is_button && target.area.contains(at));
        if stroke.is_on_the_trigger() || (is_on_its_button && !self.steers) {
            return Vec::new();
        }
        let is_a_new_turn = stroke.steered != Some(direction);
        *stroke = Stroke { target: None, anchor: at, steered: Some(direction) };
        if is_a_new_turn && self.steers { vec![steer(direction)] } else { Vec::new() }
    }

    /// Ends a stroke. With no place, it was cancelled, and is no tap.
    fn lift(&mut self, id: u64, at: Option<Vec2>) -> Vec<Command> {
        let Some(stroke) = self.strokes.remove(&id) else { return Vec::new() };
        let is_trigger_held = self.strokes.values().any(Stroke::is_on_the_trigger);
        let release = if is_trigger_held { Vec::new() } else { vec![SPACE_UP] };
        let tap = stroke.target.zip(at);
        if let Some((target, at)) = tap.filter(|(target, _)| target.is_button) {
            self.last_click = Some((target, at, Duration::ZERO));
        }
        match tap {
            _ if stroke.is_on_the_trigger() => release,
            Some((target, _)) if !target.is_button => [vec![SPACE], release].concat(),
            Some((target, _)) => vec![target.command],
            None => Vec::new(),
        }
    }

    pub fn is_over(&self, area: Rect) -> bool {
        self.mouse.is_some_and(|at| area.contains(at))
    }

    pub fn is_pressing(&self, area: Rect) -> bool {
        self.strokes.values().any(|stroke| stroke.target.is_some_and(|target| target.area == area))
    }
}

fn swipe(stroke: Vec2) -> Option<Direction> {
    let reach = |direction: &Direction| stroke.dot(unit(*direction));
    let best = Direction::ALL.into_iter().max_by(|a, b| reach(a).total_cmp(&reach(b)))?;
    (reach(&best) > SWIPE_POINTS).then_some(best)
}
