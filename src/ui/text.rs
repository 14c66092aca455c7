//! Everything that the window says, in English and Spanish. A missing translation fails the build.

use std::fmt::Display;
use std::time::Duration;

use culebrilla::Mode;

use crate::driver::machine::Machine;
use crate::replay::departure::{Cause, Departure};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Spanish,
}

impl Language {
    /// From a locale such as `es-MX` or `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        let code = locale.split(['-', '_', '.']).next().unwrap_or_default();
        if code.eq_ignore_ascii_case("es") { Self::Spanish } else { Self::English }
    }

    pub fn decimal(self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', self.decimal_mark())
    }

    pub fn ms(self, time: Duration) -> String {
        self.decimal(time.as_secs_f64() * 1000.0, 1)
    }

    /// With at most two decimals, and no trailing zero.
    pub fn number(self, value: f64) -> String {
        ((value * 100.0).round() / 100.0).to_string().replace('.', self.decimal_mark())
    }

    pub fn machine_name(self, machine: Machine) -> String {
        match machine {
            Machine::Real => self.machine_real().into(),
            Machine::Fps(fps) => format!("{} FPS", self.number(fps)),
            Machine::Uneven => self.machine_uneven().into(),
            Machine::Noisy => self.machine_noisy().into(),
            Machine::Scripted => self.the_recording().into(),
        }
    }

    pub fn mode_name(self, mode: Mode) -> &'static str {
        match mode {
            Mode::Naive => self.naive(),
            Mode::Variable => self.variable(),
            Mode::Fixed => self.fixed(),
            Mode::Interpolated => self.interpolated(),
        }
    }

    pub fn departure(self, departure: Departure) -> String {
        let cause = match departure.cause {
            Cause::TurnLate => self.turn_late().into(),
            Cause::TurnEarly => self.turn_early().into(),
            Cause::Skipped { step_px } => self.bullet_skipped(step_px.round()),
            Cause::ShotNotFired => self.shot_not_fired().into(),
            Cause::OtherEnding => self.other_ending().into(),
            Cause::OtherShot => self.other_shot().into(),
            Cause::OtherMeal => self.other_meal().into(),
            Cause::OtherPath => self.other_path().into(),
        };
        self.departed(self.decimal(departure.time.as_secs_f64(), 1), cause)
    }
}

/// Makes a method of each sentence. One with gaps takes their values, so a wrong number fails the build.
macro_rules! sentences {
    ($($name:ident $(($($value:ident),+))?: $english:literal, $spanish:literal;)*) => {
        impl Language {
            $(sentences!(@method $name $(($($value),+))?, $english, $spanish);)*
        }
        #[cfg(test)]
        pub const PAIRS: &[(&str, &str)] = &[$(($english, $spanish),)*];
    };
    (@method $name:ident, $english:literal, $spanish:literal) => {
        pub fn $name(self) -> &'static str {
            match self {
                Self::English => $english,
                Self::Spanish => $spanish,
            }
        }
    };
    (@method $name:ident($($value:ident),+), $english:literal, $spanish:literal) => {
        pub fn $name(self, $($value: impl Display),+) -> String {
            match self {
                Self::English => format!($english, $($value),+),
                Self::Spanish => format!($spanish, $($value),+),
            }
        }
    };
}

sentences! {
    decimal_mark: ".", ",";

    // The bar
    naive: "No time control", "Sin control de tiempo";
    variable: "Variable step", "Paso variable";
    fixed: "Fixed step", "Paso fijo";
    interpolated: "Fixed step + interpolation", "Paso fijo + interpolación";
    machine_real: "real", "real";
    machine_uneven: "uneven", "irregular";
    machine_noisy: "noisy 60 Hz", "60 Hz ruidosa";
    bar_machine(a): "Machine: {}", "Máquina: {}";
    bar_display(a): "Screen: {} FPS", "Pantalla: {} FPS";
    bar_steps(a): "{} steps/s", "{} pasos/s";
    bar_clocks(a, b): "Game {} s / real {} s", "Juego {} s / real {} s";
    length(a): "Length {}", "Longitud {}";
    best(a): "Best {}", "Récord {}";
    paused_title: "Paused", "En pausa";
    paused: "Paused · P resumes · N steps one frame", "En pausa · P continúa · N avanza un fotograma";
    stepping: "N steps one frame · Space fires on the next step · P resumes",
        "N avanza un fotograma · Espacio dispara en el paso siguiente · P continúa";
    long_frame: "Long frame…", "Tirón…";
    slow_motion(a): "Slow motion ÷{}", "Cámara lenta ÷{}";
    play_hints: "T fixed/variable · F machine · H hitch · Tab lab · F1 all keys",
        "T fijo/variable · F máquina · H tirón · Tab laboratorio · F1 teclas";
    lab_hints: "1-4 loop · F machine · L logic rate · H hitch · P pause · O slow motion · F1 all keys",
        "1-4 bucle · F máquina · L frecuencia · H tirón · P pausa · O cámara lenta · F1 teclas";
    view_play: "Play", "Jugar";
    view_race: "Race", "Carrera";
    view_loop: "Loop", "Bucle";
    view_replay: "Replay", "Repetición";
    machine_several(a): "{} machines", "{} máquinas";

    // One sentence for each change
    means_naive: "One step a frame, however long it took: a faster machine plays a faster game.",
        "Un paso por fotograma, dure lo que dure: a máquina más rápida, juego más rápido.";
    means_variable: "Each step is as long as its frame: the speed is right, but long steps can skip stones.",
        "Cada paso dura lo que su fotograma: buena velocidad, pero la bala puede saltarse piedras.";
    means_fixed: "Equal steps, as many as fit in the frame: the same game on every machine.",
        "Pasos iguales, tantos como quepan en el fotograma: el mismo juego en cualquier máquina.";
    means_interpolated: "Equal steps, drawn between the last two: the same game everywhere, and smooth.",
        "Pasos iguales, dibujados entre los dos últimos: siempre el mismo juego, y fluido.";
    means_real: "Your real machine: one frame for each picture on this screen.",
        "Tu máquina real: un fotograma por cada imagen de esta pantalla.";
    means_fps(a, b): "A machine of {} FPS: it draws and reads the keys once every {} ms.",
        "Una máquina de {} FPS: dibuja y lee el teclado una vez cada {} ms.";
    means_uneven(a, b): "An uneven machine: its frames last from {} to {} ms.",
        "Una máquina irregular: sus fotogramas duran entre {} y {} ms.";
    means_machine_elsewhere(a): "Machine for the other scenes and views: {}. Here, each lane keeps its own.",
        "Máquina para las demás escenas y vistas: {}. Aquí, cada calle tiene la suya.";
    means_noisy(a): "A steady 60 Hz display whose clock is read up to {} ms early or late. Try C.",
        "Una pantalla estable de 60 Hz cuyo reloj se lee hasta {} ms antes o después. Prueba con C.";
    means_smooth: "Smoothing on: the real and the noisy machine lose their clock's noise, and no time.",
        "Con suavizado: la máquina real y la ruidosa pierden el ruido del reloj, pero no tiempo.";
    means_raw: "Smoothing off: the clock's noise goes straight into the loop, and onto the screen.",
        "Sin suavizado: el ruido del reloj entra tal cual en el bucle, y llega a la pantalla.";
    means_rate(a, b): "Logic at {} Hz: every step is {} ms of game time, unless the step is variable.",
        "Lógica a {} Hz: cada paso son {} ms de juego, salvo con paso variable.";
    means_hitch(a): "One frame lasts {} ms: one long step if variable, many equal steps if fixed.",
        "Un fotograma dura {} ms: un paso largo si es variable, muchos pasos iguales si es fijo.";
    means_stall(a, b): "One frame lasts {} ms. Over {} ms it is a stall, and the guard drops part of it.",
        "Un fotograma dura {} ms. Más de {} ms es un parón, y una parte se descarta.";
    means_dropped(a, b): "A stall of {} ms: the guard dropped {} ms, so that nothing happens unseen.",
        "Un parón de {} ms: se descartan {} ms para que nada ocurra sin que lo veas.";
    means_slow(a): "Slow motion: time passes {} times slower for the loop.",
        "Cámara lenta: para el bucle, el tiempo pasa {} veces más despacio.";
    means_full_speed: "Time passes at its normal speed again.", "El tiempo vuelve a pasar a su ritmo normal.";
    means_autopilot: "The autopilot plays with the same keys as you, so your hands are free for T and F.",
        "El piloto automático usa las mismas teclas que tú: tienes las manos libres para T y F.";
    means_player: "The snake is yours again.", "La culebra vuelve a ser tuya.";
    means_muted: "Sound off.", "Sonido desactivado.";
    means_sound: "Sound on.", "Sonido activado.";
    no_sound: "This build has no sound. For sound: cargo run --features sound",
        "Esta compilación no tiene sonido. Para tenerlo: cargo run --features sound";
    means_language: "English. Pulsa I para español.", "Español. Press I for English.";
    not_saved: "Records are not being saved: the console says why.",
        "Los récords no se están guardando: la consola explica por qué.";

    // The game
    tagline: "Your tail is your ammunition", "Tu cola es tu munición";
    records(a, b): "Records: length {} · time {} s", "Récords: longitud {} · tiempo {} s";
    no_records: "No records yet", "Aún no hay récords";
    press_to_start: "Press Space to start", "Pulsa Espacio para empezar";
    press_to_restart: "Space or R to play again", "Espacio o R para volver a jugar";
    eat_me: "Eat", "Come";
    shoot_me: "Shoot: Space", "Dispara: Espacio";
    hit_wall: "You hit the border", "Chocaste con el borde";
    hit_stone: "You hit a stone", "Chocaste con una piedra";
    hit_body: "You bit your own body", "Mordiste tu propio cuerpo";
    won: "The board is full: you win!", "Tablero lleno: ¡has ganado!";
    result(a, b): "Length {} · time {} s", "Longitud {} · tiempo {} s";
    new_record: "★ New record ★", "★ Nuevo récord ★";
    skipped(a, b): "Skipped: step {} px > stone {} px", "Se la saltó: paso {} px > piedra {} px";
    unranked(a): "No record for this run: {}", "Esta partida no cuenta para el récord: {}";
    autopilot_is_on: "Autopilot: no record is set · B gives you the snake",
        "Piloto automático: no cuenta para el récord · B te da el mando";
    unranked_autopilot: "the autopilot played", "jugó el piloto automático";
    unranked_mode: "the step was not fixed", "el paso no era fijo";
    unranked_rate: "another logic rate", "otra frecuencia de lógica";
    unranked_slow: "slow motion", "cámara lenta";
    unranked_stepping: "frame stepping", "avance por fotogramas";

    // The Race view
    space_key: "Space", "Espacio";
    scene_machines: "Machines", "Máquinas";
    scene_modes: "Modes", "Modos";
    scene_shot: "The shot", "El disparo";
    about_machines(a): "Five machines, {} px/s. Press 1 and each sets its own speed; press 2, 3 or 4 and they line up. \
                     Each dot is a step, magnified in the lower strip: press H to see a hitch.",
        "Cinco máquinas, {} px/s. Pulsa 1 y cada una va a su ritmo; pulsa 2, 3 o 4 y se alinean. \
         Cada punto es un paso, ampliado en la franja inferior: pulsa H para ver un tirón.";
    about_modes(a): "Four loops on one machine, at {} px/s. Press L until the logic runs at 10 Hz: the fixed bullet \
                  jumps, and the interpolated one glides a step behind.",
        "Cuatro bucles en una máquina, a {} px/s. Pulsa L hasta poner la lógica a 10 Hz: la bala de paso \
         fijo salta, y la interpolada se desliza un paso por detrás.";
    about_shot(a): "The game's {} px/s shot on five machines. A variable step (2) hits on some and skips on others. \
                 A fixed step (3) skips too at 10 Hz (L), and testing the whole path would cure that in any \
                 mode: what the fixed step buys is the same result everywhere.",
        "El disparo del juego, a {} px/s, en cinco máquinas. El paso variable (2) acierta en unas y en otras \
         no. El fijo (3) también falla a 10 Hz (L), y comprobar todo el trayecto lo arreglaría en cualquier \
         modo: lo que da el paso fijo es el mismo resultado en todas.";
    true_time(a): "true time {} s", "tiempo real {} s";
    px_per_step(a): "{} px/step", "{} px/paso";
    steps(a): "{} steps", "{} pasos";
    finished(a): "Finished in {} s", "Llegó en {} s";
    shot_hit: "✓ Hit", "✓ Acierto";

    // The Loop view
    previous: "previous", "anterior";
    current: "current", "actual";
    now: "│ true time", "│ tiempo real";
    drawn_at(a, b): "Drawn at {}, blend {}", "Dibujada en {}, mezcla {}";
    delay(a): "{} ms behind true time", "{} ms por detrás del tiempo real";
    delay_one_step(a): "Always one step behind: {} ms", "Siempre un paso por detrás: {} ms";
    accumulator: "Accumulator", "Acumulador";
    no_accumulator: "This loop has none: every frame is one step.", "Aquí no hay: cada fotograma es un paso.";
    one_step(a): "one step = {} ms", "un paso = {} ms";
    carried(a): "In: {} ms carried", "Entra: resto de {} ms";
    added(a): "+ {} ms frame", "+ fotograma de {} ms";
    paid(a): "Steps paid: {}", "Pasos pagados: {}";
    kept(a): "+ {} ms kept", "+ resto de {} ms";
    frames_title: "Frames", "Fotogramas";
    measured: "█ raw", "█ medido";
    smoothed: "▬ smoothed (C)", "▬ suavizado (C)";
    not_smoothed: "▬ not smoothed", "▬ sin suavizar";
    steps_row: "steps", "pasos";
    last_stall(a, b): "✕ Stall of {} ms: {} ms dropped", "✕ Parón de {} ms: {} ms descartados";
    times(a, b): "× {}, leaving {} ms", "× {}, y quedan {} ms";
    not_run: "not in this frame", "no en este fotograma";
    blend(a, b): "blend {}: draw at {} px", "mezcla {}: se dibuja en {} px";

    // The Replay view
    four_loops: "Four loops", "Cuatro bucles";
    the_recording: "The recording", "La grabación";
    run_from_file: "The file's run", "Partida del archivo";
    last_run: "Your last run", "Tu última partida";
    record_run: "Your record run", "Tu partida récord";
    autopilot_run: "An autopilot's run", "Piloto automático";
    same_keys(a): "{}: same seed, same keys", "{}: misma semilla, mismas teclas";
    same_keys_or_other(a): "{}: same seed, same keys · → other run", "{}: mismas teclas · → otra partida";
    as_recorded(a, b, c): "{}, as recorded · length {} · step {} · Space: four loops",
        "{}, tal como se grabó · longitud {} · paso {} · Espacio: cuatro bucles";
    replay_hints: "F machine (try 20 FPS) · H hitch · P pause · N one frame · O slow motion · F1 all keys",
        "F máquina (prueba 20 FPS) · H tirón · P pausa · N un fotograma · O cámara lenta · F1 teclas";
    same_so_far(a): "✓ As recorded · length {}", "✓ Como en la grabación · longitud {}";
    departed(a, b): "At {} s: {}", "A los {} s: {}";
    turn_late: "a turn came a cell late", "giró una casilla tarde";
    turn_early: "a turn came too early", "giró antes de tiempo";
    bullet_skipped(a): "a {} px step skipped a stone", "un paso de {} px se saltó la piedra";
    other_shot: "a shot ended differently", "un disparo acabó distinto";
    shot_not_fired: "a shot was not fired", "un disparo no llegó a salir";
    other_ending: "it ended differently", "acabó de otra forma";
    recorded_variable: "Recorded at a variable step, so no loop takes those steps again. Only a fixed-step run repeats.",
        "Se grabó con paso variable: ningún bucle repite esos pasos. Solo se repite lo grabado con paso fijo.";
    unreadable(file): "{} cannot be opened: the console says why.", "No se puede abrir {}: la consola explica por qué.";
    edited(step): "This file fails its checksums at step {}: it was edited or damaged, and is not the run as played.",
        "Este archivo no cuadra con sus sumas de control en el paso {}: está editado o dañado.";
    other_meal: "it ate something else", "comió algo distinto";
    other_path: "the snake went elsewhere", "tomó otro camino";

    // The controls
    help_title: "Keys", "Teclas";
    shift_key: "Shift", "Mayús";
    steer: "Steer (or WASD)", "Girar (o WASD)";
    do_space: "Start, fire; next scene", "Empezar, disparar; otra escena";
    do_restart: "Restart", "Reiniciar";
    do_autopilot: "Autopilot", "Piloto automático";
    do_next_view: "Next view", "Vista siguiente";
    do_sound: "Sound", "Sonido";
    do_language: "English / español", "Español / English";
    do_fullscreen: "Full screen", "Pantalla completa";
    do_help: "This help", "Esta ayuda";
    do_escape: "Close this, or quit", "Cerrar esto, o salir";
    do_toggle_step: "Fixed or variable step", "Paso fijo o variable";
    do_loop: "Choose the loop", "Elegir el bucle";
    do_next_machine: "Next machine", "Máquina siguiente";
    do_previous_machine: "Previous machine", "Máquina anterior";
    do_rate: "Logic rate", "Frecuencia de la lógica";
    do_smoothing: "Clock smoothing", "Suavizado del reloj";
    do_hitch: "One long frame", "Un fotograma largo";
    do_stall: "A stall", "Un parón";
    do_pause: "Pause", "Pausa";
    do_step_frame: "One frame, while paused", "Un fotograma, en pausa";
    do_slow_motion: "Slow motion", "Cámara lenta";
    tip_fire: "Fire your last ball", "Disparar tu última bola";
    tip_machine: "Simulate another machine", "Simular otra máquina";
    tip_lab: "The lab: see the loops", "Ir al laboratorio";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_spanish_locale_gives_spanish_and_its_decimal_comma() {
        assert_eq!(Language::of_locale("es_MX.UTF-8").number(7.5), "7,5");
        assert_eq!(Language::of_locale("et-EE").number(7.5), "7.5");
    }
}
