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

#[cfg(test)]
mod tests {
    use macroquad::math::vec2;
    use proptest::prelude::*;

    use super::*;

    const FIELD: Rect = Rect { x: -9000.0, y: -9000.0, w: 18_000.0, h: 18_000.0 };
    const TRIGGER: Rect = Rect { x: 0.0, y: 500.0, w: 100.0, h: 50.0 };

    #[derive(Clone, Copy, Debug)]
    enum Move {
        Land { is_on_the_trigger: bool },
        Swipe(Direction),
        Slip,
        Lift,
        Cancel,
        LoseFocus,
    }

    /// What the test knows of a finger that is down.
    #[derive(Clone, Copy)]
    struct Finger {
        at: Vec2,
        is_on_the_trigger: bool,
        last_swipe: Option<Direction>,
    }

    fn any_move() -> impl Strategy<Value = Move> {
        prop_oneof![
            4 => any::<bool>().prop_map(|is_on_the_trigger| Move::Land { is_on_the_trigger }),
            4 => prop::sample::select(&Direction::ALL[..]).prop_map(Move::Swipe),
            4 => Just(Move::Lift),
            2 => prop::sample::select(&[Move::Slip, Move::Cancel, Move::LoseFocus][..]),
        ]
    }

    /// Finger 0 is the mouse.
    fn event(id: u64, phase: TouchPhase, at: Vec2) -> Event {
        match (id, phase) {
            (0, TouchPhase::Started) => Event::MouseDown(at),
            (0, TouchPhase::Moved) => Event::MouseMove(at),
            (0, TouchPhase::Ended) => Event::MouseUp(at),
            (0, TouchPhase::Cancelled) => Event::MouseLost,
            _ => Event::Touch { phase, id, at },
        }
    }

    proptest! {
        #![proptest_config(crate::world::tests::seeded())]

        #[test]
        fn every_stroke_steers_every_tap_fires_and_nothing_stays_held(
            moves in prop::collection::vec((0..3_u64, any_move()), 0..60),
        ) {
            let targets = vec![Target::field(FIELD), Target::button(TRIGGER, SPACE)];
            let mut pointer = Pointer { targets, scale: 1.0, steers: true, ..Pointer::default() };
            let (mut fingers, mut is_held) = (HashMap::<u64, Finger>::new(), false);
            for (id, what) in moves.into_iter().chain([0, 1, 2].map(|id| (id, Move::Lift))) {
                let at = fingers.get(&id).map_or(Vec2::ZERO, |finger| finger.at);
                let (happened, expected) = match what {
                    Move::Land { is_on_the_trigger } => {
                        let at = if is_on_the_trigger { TRIGGER.center() } else { vec2(300.0, 200.0) };
                        fingers.insert(id, Finger { at, is_on_the_trigger, last_swipe: None });
                        (event(id, TouchPhase::Started, at), is_on_the_trigger.then_some(SPACE))
                    }
                    Move::Swipe(way) => {
                        let at = at + unit(way) * 40.0;
                        let turns = fingers.get_mut(&id).is_some_and(|finger| {
                            finger.at = at;
                            finger.last_swipe.replace(way) != Some(way) && !finger.is_on_the_trigger
                        });
                        (event(id, TouchPhase::Moved, at), turns.then_some(steer(way)))
                    }
                    Move::Slip => (event(id, TouchPhase::Moved, at + 9.0), None),
                    Move::Lift => {
                        let is_tap = |finger: Finger| finger.last_swipe.is_none() && !finger.is_on_the_trigger;
                        (event(id, TouchPhase::Ended, at), fingers.remove(&id).is_some_and(is_tap).then_some(SPACE))
                    }
                    Move::Cancel => {
                        fingers.remove(&id);
                        (event(id, TouchPhase::Cancelled, at), None)
                    }
                    Move::LoseFocus => {
                        fingers.clear();
                        (Event::Focus(false), None)
                    }
                };
                let mut commands = pointer.read(happened);
                let last_of_space = commands.iter().rfind(|command| [SPACE, SPACE_UP].contains(command));
                is_held = last_of_space.map_or(is_held, |&command| command == SPACE);
                prop_assert_eq!(is_held, fingers.values().any(|finger| finger.is_on_the_trigger));
                commands.retain(|&command| command != SPACE_UP);
                prop_assert_eq!(commands, Vec::from_iter(expected));
            }
        }
    }
}
