use super::{Lanes, Scene};
use crate::screens::race::flight::{Course, Flight};
use crate::screens::race::lane::Lane;
use crate::tuning::*;
use crate::ui::text::Language;

pub const SCENE: Scene = Scene {
    name: "machines",
    tab: Language::scene_machines,
    about: |say| say.about_machines(RACE_SPEED_PX_PER_S),
    lanes: Lanes::Machines,
    lane: |timing| {
        Lane::new(
            timing,
            Flight::new(Course { is_magnified: true, ..Course::open(RACE_SPEED_PX_PER_S.into()) }),
        )
    },
    true_px_per_s: Some(RACE_SPEED_PX_PER_S),
};
