//! Four loops on one machine. At a low logic rate the fixed bullet jumps, and the interpolated one glides.

use super::*;
use crate::screens::race::flight::{self, Flight};
use crate::tuning::LAB_SPEED_PX_PER_S;

pub const SCENE: Scene = Scene {
    name: "modes",
    tab: Language::scene_modes,
    question: Language::ask_modes,
    about: |lang| lang.about_modes().into(),
    lanes: Lanes::Modes(|setup| Lane::new(setup.timing, Flight::new(LAB_SPEED_PX_PER_S.into()))),
    is_upright: false,
    faulty_mode: Mode::Interpolated,
    cure: None,
    columns: flight::COLUMNS,
    flight_px_per_s: Some(LAB_SPEED_PX_PER_S),
};
