//! From the mouse and fingers to commands: a click or a tap on a target, and a swipe anywhere.

use std::collections::HashMap;

use macroquad::math::{Rect, Vec2};
use macroquad::miniquad::TouchPhase;

use super::controls::{Action, Command, SPACE, steer};
use super::field::layout::unit;
use crate::platform::Event;
use crate::world::board::Direction;

/// More than a finger slips in a tap, in the canvas's points.
const SWIPE_POINTS: f32 = 22.0;

/// A place that answers to a click or a tap. Drawing a control is what makes one.
#[derive(Clone, Copy, Debug)]
pub struct Target {
    pub area: Rect,
    pub command: Command,
}

#[derive(Default)]
pub struct Pointer {
    /// Those of the last picture, and its pixels to a point.
    pub targets: Vec<Target>,
    pub scale: f32,
    mouse: Option<Vec2>,
    /// What the mouse went down on.
    clicked: Option<Command>,
    fingers: HashMap<u64, Finger>,
}

struct Finger {
    /// Where it landed or last steered, so that one stroke can make several turns.
    anchor: Vec2,
    steered: Option<Direction>,
    is_pinching: bool,
}

impl Pointer {
    pub fn read(&mut self, event: Event) -> Vec<Command> {
        match event {
            Event::MouseMove(at) => self.mouse = Some(at / self.scale),
            Event::MouseDown(at) => {
                self.mouse = Some(at / self.scale);
                self.clicked = self.command_at(at / self.scale);
                // A shot cannot wait for the button to come up.
                return Vec::from_iter(self.clicked.filter(|&command| command == SPACE));
            }
            Event::MouseUp(at) => match self.clicked.take() {
                Some(SPACE) => return vec![Command::Act(Action::SpaceUp)],
                clicked => {
                    return Vec::from_iter(clicked.filter(|_| clicked == self.command_at(at / self.scale)));
                }
            },
            Event::Touch { phase, id, at } => return self.touch(phase, id, at / self.scale),
            Event::Focus(false) => (self.mouse, self.clicked, self.fingers) = Default::default(),
            _ => {}
        }
        Vec::new()
    }

    fn touch(&mut self, phase: TouchPhase, id: u64, at: Vec2) -> Vec<Command> {
        self.mouse = None;
        if phase == TouchPhase::Started {
            // One thumb may fire while the other steers. Two fingers that land together are a pinch.
            let mut is_pinching = false;
            for other in self.fingers.values_mut().filter(|other| other.steered.is_none()) {
                (other.is_pinching, is_pinching) = (true, true);
            }
            self.fingers.insert(id, Finger { anchor: at, steered: None, is_pinching });
        }
        let Some(mut finger) = self.fingers.remove(&id).filter(|_| phase != TouchPhase::Cancelled) else {
            return Vec::new();
        };
        let mut commands = Vec::new();
        if let Some(direction) = swipe(at - finger.anchor).filter(|_| !finger.is_pinching) {
            finger.anchor = at;
            commands.extend((finger.steered.replace(direction) != Some(direction)).then(|| steer(direction)));
        }
        if phase != TouchPhase::Ended {
            self.fingers.insert(id, finger);
        } else if finger.steered.is_none() && !finger.is_pinching {
            commands.extend(self.command_at(finger.anchor));
            commands.extend((commands == [SPACE]).then_some(Command::Act(Action::SpaceUp)));
        }
        commands
    }

    /// The last drawn is on top.
    fn command_at(&self, at: Vec2) -> Option<Command> {
        self.targets.iter().rfind(|target| target.area.contains(at)).map(|target| target.command)
    }

    pub fn is_over(&self, area: Rect) -> bool {
        self.mouse.is_some_and(|at| area.contains(at))
    }

    pub fn is_pressing(&self, area: Rect) -> bool {
        let is_tapping =
            |finger: &Finger| finger.steered.is_none() && !finger.is_pinching && area.contains(finger.anchor);
        (self.clicked.is_some() && self.is_over(area)) || self.fingers.values().any(is_tapping)
    }
}

fn swipe(stroke: Vec2) -> Option<Direction> {
    let reach = |direction: &Direction| stroke.dot(unit(*direction));
    Direction::ALL
        .into_iter()
        .max_by(|a, b| reach(a).total_cmp(&reach(b)))
        .filter(|best| reach(best) > SWIPE_POINTS)
}
