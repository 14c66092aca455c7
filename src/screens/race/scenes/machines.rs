//! One bullet on five machines. Only the naive loop lets the machine set its speed.

use culebrilla::Mode;

use super::{Lanes, Scene};
use crate::screens::race::flight::{self, Flight};
use crate::screens::race::lane::Lane;
use crate::tuning::RACE_SPEED_PX_PER_S;
use crate::ui::text::Language;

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
