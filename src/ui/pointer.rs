//! From the mouse and fingers to commands. Each makes a stroke of its own: a tap on a target, or a swipe.

use std::collections::BTreeMap;
use std::time::Duration;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::TouchPhase;

use super::controls::{Action, Command, SPACE};
use super::field::layout::unit;
use crate::platform::Event;
use crate::world::board::Direction;

/// More than a finger slips in a tap, in the canvas's points.
const SWIPE_POINTS: f32 = 22.0;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// A thumb that stays on the field for longer is resting there, ready to steer. A button can be held for any time.
const LONGEST_TAP: Duration = Duration::from_millis(500);

/// Two thumbs never move quite together. A turn made this long before the tap that makes a run go on is meant for it.
const EARLIEST_TURN: Duration = Duration::from_millis(400);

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
    /// These two describe the last picture. `scale` is its pixels to a point.
    pub targets: Vec<Target>,
    scale: f32,
    mouse: Option<Vec2>,
    strokes: BTreeMap<u64, Stroke>,
    /// The swipes that no run has taken yet, oldest first.
    turns: Vec<Turn>,
    last_click: Option<Click>,
}

struct Turn {
    direction: Direction,
    /// It does not grow while a tap is under way.
    age: Duration,
}

/// The last click on a button.
#[derive(Clone, Copy)]
struct Click {
    target: Target,
    at: Vec2,
    age: Duration,
}

struct Stroke {
    /// What it landed on, until it turns out to be a swipe.
    target: Option<Target>,
    /// Where it landed or last steered, so that one stroke can make several turns.
    anchor: Vec2,
    /// Counted from the end of the frame in which it landed, as that frame may have begun long before.
    age: Option<Duration>,
}

impl Stroke {
    /// A button for Space is the key itself: down when touched, and up when let go.
    fn is_on_the_trigger(&self) -> bool {
        self.target.is_some_and(|target| target.is_button && target.command == SPACE)
    }

    /// What lifting it now would tap.
    fn would_tap(&self) -> Option<Target> {
        let target = self.target?;
        let is_resting = !target.is_button && self.age.is_some_and(|age| age >= LONGEST_TAP);
        if is_resting || self.is_on_the_trigger() { None } else { Some(target) }
    }
}

impl Pointer {
    /// Takes note of a new picture.
    pub fn see(&mut self, targets: Vec<Target>, scale: f32) {
        // A button that is no longer drawn cannot be pressed. The trigger was pressed already, and must still be let go.
        for stroke in self.strokes.values_mut().filter(|stroke| !stroke.is_on_the_trigger()) {
            let is_drawn = |command| targets.iter().any(|drawn| drawn.command == command);
            stroke.target.take_if(|held| held.is_button && !is_drawn(held.command));
        }
        self.targets = targets;
        self.scale = scale;
    }

    /// What a click here would do.
    pub fn command_at(&self, at_px: Vec2) -> Option<Command> {
        Some(self.target_at(at_px / self.scale)?.command)
    }

    fn target_at(&self, at: Vec2) -> Option<Target> {
        self.targets.iter().rfind(|target| target.area.contains(at)).copied()
    }

    /// Swipes wait for `take_turns`. On a screen that `steers`, even one that stays within a button is a swipe.
    pub fn read(&mut self, event: Event, steers: bool) -> Vec<Command> {
        let (phase, id, at_px) = match event {
            Event::MouseDown(at) => (TouchPhase::Started, MOUSE, at),
            Event::MouseMove(at) => (TouchPhase::Moved, MOUSE, at),
            Event::MouseUp(at) => (TouchPhase::Ended, MOUSE, at),
            Event::MouseLost => return self.lift(MOUSE, None),
            Event::Touch { phase, id, at } => (phase, id, at),
            Event::Focus(false) => {
                self.mouse = None;
                self.turns.clear();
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
            TouchPhase::Moved => {
                self.slide(id, at, steers);
                Vec::new()
            }
            TouchPhase::Ended => {
                self.slide(id, at, steers);
                self.lift(id, Some(at))
            }
            TouchPhase::Cancelled => self.lift(id, None),
        }
    }

    /// Call it whenever a run can be steered.
    pub fn take_turns(&mut self) -> Vec<Direction> {
        self.turns.drain(..).map(|turn| turn.direction).collect()
    }

    pub fn wait(&mut self, time: Duration) {
        if self.strokes.values().all(|stroke| stroke.would_tap().is_none()) {
            for turn in &mut self.turns {
                turn.age += time;
            }
            self.turns.retain(|turn| turn.age <= EARLIEST_TURN);
        }
        if let Some(click) = &mut self.last_click {
            click.age += time;
        }
        for stroke in self.strokes.values_mut() {
            stroke.age = Some(stroke.age.map_or(Duration::ZERO, |age| age + time));
        }
    }

    fn land(&mut self, id: u64, at: Vec2) -> Vec<Command> {
        let mut target = self.target_at(at);
        // A click can take its button away. The rest of a double click must not reach what was under it.
        if let Some(last) = self.last_click
            && last.age < DOUBLE_CLICK
            && at.distance(last.at) < SWIPE_POINTS
            && target.is_some_and(|target| {
                target.area != last.target.area && target.command != last.target.command
            })
        {
            target = None;
        }
        let stroke = Stroke { target, anchor: at, age: None };
        let commands = if stroke.is_on_the_trigger() { vec![SPACE] } else { Vec::new() };
        self.strokes.insert(id, stroke);
        commands
    }

    fn slide(&mut self, id: u64, at: Vec2, steers: bool) {
        let Some(stroke) = self.strokes.get_mut(&id) else { return };
        let Some(direction) = swipe(at - stroke.anchor) else { return };
        let is_on_its_button =
            stroke.target.is_some_and(|target| target.is_button && target.area.contains(at));
        if stroke.is_on_the_trigger() || (is_on_its_button && !steers) {
            return;
        }
        stroke.target = None;
        stroke.anchor = at;
        // A long swipe says the same thing several times. The snake ignores a turn to the way that it is going.
        self.turns.push(Turn { direction, age: Duration::ZERO });
    }

    /// Ends a stroke. With no place, it was cancelled, and is no tap.
    fn lift(&mut self, id: u64, at: Option<Vec2>) -> Vec<Command> {
        let Some(stroke) = self.strokes.remove(&id) else { return Vec::new() };
        if let Some((target, at)) = stroke.target.zip(at)
            && target.is_button
        {
            self.last_click = Some(Click { target, at, age: Duration::ZERO });
            // A thumb that was on the field meanwhile is resting. Lifting it must not undo what the button did.
            if target.command != SPACE {
                for other in self.strokes.values_mut() {
                    other.target.take_if(|target| !target.is_button);
                }
            }
        }
        match stroke.would_tap() {
            _ if stroke.is_on_the_trigger() => vec![SPACE_UP],
            Some(target) if at.is_some() && target.is_button => vec![target.command],
            Some(_) if at.is_some() => vec![SPACE, SPACE_UP],
            Some(_) | None => Vec::new(),
        }
    }

    pub fn holds_the_trigger(&self) -> bool {
        self.strokes.values().any(Stroke::is_on_the_trigger)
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
    use crate::ui::controls::steer;

    impl Pointer {
        /// As in a run that can be steered, if the screen is one that `steers`.
        fn commands(&mut self, event: Event, steers: bool) -> Vec<Command> {
            let mut commands = self.read(event, steers);
            if steers {
                commands.extend(self.take_turns().into_iter().map(steer));
            }
            commands
        }
    }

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
        has_swiped: bool,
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

    const BUTTON: Rect = Rect { x: 200.0, y: 0.0, w: 100.0, h: 50.0 };

    fn over_a_button() -> Pointer {
        let mut pointer = Pointer::default();
        pointer.see(vec![Target::field(FIELD), Target::button(BUTTON, Command::Help)], 1.0);
        pointer
    }

    fn drag(pointer: &mut Pointer, from: Vec2, to: Vec2, steers: bool) -> Vec<Command> {
        [Event::MouseDown(from), Event::MouseUp(to)]
            .into_iter()
            .flat_map(|event| pointer.commands(event, steers))
            .collect()
    }

    #[test]
    fn a_slide_within_a_button_is_a_click_unless_it_can_steer() {
        let (from, to) = (vec2(210.0, 20.0), vec2(290.0, 20.0));
        assert_eq!(drag(&mut over_a_button(), from, to, false), [Command::Help]);
        assert_eq!(drag(&mut over_a_button(), from, to, true), [steer(Direction::Right)]);
        assert_eq!(drag(&mut over_a_button(), from, vec2(210.0, 200.0), false), []);
    }

    #[test]
    fn only_the_button_under_the_mouse_looks_hovered_or_pressed() {
        let mut pointer = over_a_button();
        let looks = |pointer: &Pointer| {
            [BUTTON, TRIGGER].map(|area| (pointer.is_over(area), pointer.is_pressing(area)))
        };
        pointer.read(Event::MouseMove(BUTTON.center()), false);
        assert_eq!(looks(&pointer), [(true, false), (false, false)]);
        pointer.read(Event::MouseDown(BUTTON.center()), false);
        assert_eq!(looks(&pointer), [(true, true), (false, false)]);
        pointer.read(Event::MouseLost, false);
        pointer.read(event(1, TouchPhase::Moved, BUTTON.center()), false);
        assert_eq!(looks(&pointer), [(false, false); 2], "a finger does not hover");
    }

    #[test]
    fn a_second_click_is_dropped_only_if_it_is_quick_near_and_on_something_new() {
        let here = BUTTON.center();
        for (wait_ms, at, is_button_gone, is_heard) in [
            (100, here, true, false),
            (500, here, true, true),
            (100, here + 40.0, true, true),
            (100, here, false, true),
        ] {
            let mut pointer = over_a_button();
            drag(&mut pointer, here, here, false);
            pointer.wait(Duration::from_millis(wait_ms));
            // A button that stays may mean something else now, as Pause becomes Resume.
            let stays = Target::button(BUTTON, Command::Mute);
            pointer.see(vec![if is_button_gone { Target::field(FIELD) } else { stays }], 1.0);
            assert_eq!(!drag(&mut pointer, at, at, false).is_empty(), is_heard, "{wait_ms} ms, {at}");
        }
    }

    proptest! {
        #![proptest_config(crate::world::tests::seeded())]

        #[test]
        fn every_stroke_steers_every_tap_fires_and_nothing_stays_held(
            moves in prop::collection::vec((0..3_u64, any_move()), 0..60),
        ) {
            let targets = vec![Target::field(FIELD), Target::button(TRIGGER, SPACE)];
            let mut pointer = Pointer { targets, scale: 1.0, ..Pointer::default() };
            let (mut fingers, mut is_held) = (BTreeMap::<u64, Finger>::new(), false);
            for (id, what) in moves.into_iter().chain([0, 1, 2].map(|id| (id, Move::Lift))) {
                let at = fingers.get(&id).map_or(Vec2::ZERO, |finger| finger.at);
                let (happened, expected) = match what {
                    Move::Land { is_on_the_trigger } => {
                        let at = if is_on_the_trigger { TRIGGER.center() } else { vec2(300.0, 200.0) };
                        fingers.insert(id, Finger { at, is_on_the_trigger, has_swiped: false });
                        (event(id, TouchPhase::Started, at), is_on_the_trigger.then_some(SPACE))
                    }
                    Move::Swipe(way) => {
                        let at = at + unit(way) * 40.0;
                        let turns = fingers.get_mut(&id).is_some_and(|finger| {
                            finger.at = at;
                            finger.has_swiped = true;
                            !finger.is_on_the_trigger
                        });
                        (event(id, TouchPhase::Moved, at), turns.then_some(steer(way)))
                    }
                    Move::Slip => (event(id, TouchPhase::Moved, at + 9.0), None),
                    Move::Lift => {
                        let is_tap = |finger: Finger| !finger.has_swiped && !finger.is_on_the_trigger;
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
                let mut commands = pointer.commands(happened, true);
                let last_of_space = commands.iter().rfind(|command| [SPACE, SPACE_UP].contains(command));
                is_held = last_of_space.map_or(is_held, |&command| command == SPACE || pointer.holds_the_trigger());
                prop_assert_eq!(is_held, fingers.values().any(|finger| finger.is_on_the_trigger));
                commands.retain(|&command| command != SPACE_UP);
                prop_assert_eq!(commands, Vec::from_iter(expected));
            }
        }
    }
}
