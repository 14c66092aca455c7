use super::{Lanes, Scene};
use crate::screens::race::flight::{Course, Flight};
use crate::screens::race::lane::Lane;
use crate::tuning::*;
use crate::ui::text::Language;

pub const SCENE: Scene = Scene {
    name: "modes",
    tab: Language::scene_modes,
    about: |say| say.about_modes(LAB_SPEED_PX_PER_S),
    lanes: Lanes::Modes,
    lane: |timing| Lane::new(timing, Flight::new(Course::open(LAB_SPEED_PX_PER_S.into()))),
    true_px_per_s: Some(LAB_SPEED_PX_PER_S),
};
