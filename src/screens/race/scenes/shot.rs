use super::{Lanes, Scene};
use crate::screens::race::flight::{Course, Flight};
use crate::screens::race::lane::Lane;
use crate::tuning::*;
use crate::ui::text::Language;
use crate::world::board::Cell;

pub const SCENE: Scene = Scene {
    name: "shot",
    tab: Language::scene_shot,
    about: |say| say.about_shot(BULLET_SPEED_PX_PER_S),
    lanes: Lanes::Machines,
    lane: |timing| {
        Lane::new(
            timing,
            Flight::new(Course {
                stone: Some((Cell { x: (SHOT_DISTANCE_PX / CELL_PX) as i32, y: 0 }, CELL_PX)),
                ..Course::open(BULLET_SPEED_PX_PER_S.into())
            }),
        )
    },
    true_px_per_s: None,
};
