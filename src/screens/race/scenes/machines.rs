//! One bullet on five machines. Only the naive loop lets the machine set its speed.

use super::*;
use crate::screens::race::flight::{self, Flight};
use crate::tuning::RACE_SPEED_PX_PER_S;

pub const SCENE: Scene = Scene {
    name: "machines",
    tab: Language::scene_machines,
    question: Language::ask_machines,
    about: |lang| lang.about_machines().into(),
    lanes: Lanes::Machines(|setup| Lane::new(setup.timing, Flight::new(RACE_SPEED_PX_PER_S.into()))),
    is_upright: false,
    faulty_mode: Mode::Naive,
    cure: None,
    columns: flight::COLUMNS,
    flight_px_per_s: Some(RACE_SPEED_PX_PER_S),
};
