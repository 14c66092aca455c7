//! Everything that the window says, in English and Spanish. A missing translation fails the build.

use std::fmt::Display;
use std::time::Duration;

use super::machine::Machine;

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

    pub fn text(self) -> &'static Text {
        match self {
            Self::English => &ENGLISH,
            Self::Spanish => &SPANISH,
        }
    }
}

/// Puts the values into a template's `{}` gaps, in order.
pub fn fill(template: &str, values: &[&dyn Display]) -> String {
    let mut values = values.iter();
    let mut pieces = template.split("{}");
    let start = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(start, |filled, piece| {
        filled + &values.next().map(ToString::to_string).unwrap_or_default() + piece
    })
}

impl Text {
    pub fn decimal(&self, value: f64, places: usize) -> String {
        format!("{value:.places$}").replace('.', self.decimal_mark)
    }

    pub fn ms(&self, time: Duration) -> String {
        self.decimal(time.as_secs_f64() * 1000.0, 1)
    }

    /// With at most two decimals, and no trailing zero.
    pub fn number(&self, value: f64) -> String {
        ((value * 100.0).round() / 100.0).to_string().replace('.', self.decimal_mark)
    }

    pub fn machine_name(&self, machine: Machine) -> String {
        match machine {
            Machine::Real => self.machine_real.into(),
            Machine::Fps(fps) => format!("{} FPS", self.number(fps)),
            Machine::Uneven => self.machine_uneven.into(),
            Machine::Noisy => self.machine_noisy.into(),
        }
    }
}

/// Declares `Text`, `ENGLISH` and `SPANISH` from one list, which keeps each pair side by side.
macro_rules! texts {
    ($($name:ident: $english:literal, $spanish:literal;)*) => {
        pub struct Text {
            $(pub $name: &'static str,)*
        }
        const ENGLISH: Text = Text { $($name: $english,)* };
        const SPANISH: Text = Text { $($name: $spanish,)* };
        #[cfg(test)]
        pub const PAIRS: &[(&str, &str)] = &[$(($english, $spanish),)*];
    };
}

texts! {
    decimal_mark: ".", ",";

    // The bar
    naive: "No time control", "Sin control de tiempo";
    variable: "Variable step", "Paso variable";
    fixed: "Fixed step", "Paso fijo";
    interpolated: "Fixed step + interpolation", "Paso fijo + interpolación";
    machine_real: "real", "real";
    machine_uneven: "uneven", "irregular";
    machine_noisy: "noisy 60 Hz", "60 Hz ruidosa";
    bar_machine: "Machine: {}", "Máquina: {}";
    bar_display: "Screen: {} FPS", "Pantalla: {} FPS";
    bar_steps: "{} steps/s", "{} pasos/s";
    bar_clocks: "Game {} s / real {} s", "Juego {} s / real {} s";
    length: "Length {}", "Longitud {}";
    best: "Best {}", "Récord {}";
    paused_title: "Paused", "En pausa";
    paused: "Paused · P resumes · N steps one frame", "En pausa · P continúa · N avanza un fotograma";
    stepping: "N steps one frame · Space fires on the next step · P resumes",
        "N avanza un fotograma · Espacio dispara en el paso siguiente · P continúa";
    long_frame: "Long frame…", "Tirón…";
    slow_motion: "Slow motion ÷{}", "Cámara lenta ÷{}";
    play_hints: "T fixed/variable · F machine · H hitch · Tab lab · F1 all keys",
        "T fijo/variable · F máquina · H tirón · Tab laboratorio · F1 teclas";
    lab_hints: "1-4 loop · F machine · L logic rate · H hitch · P pause · O slow motion · F1 all keys",
        "1-4 bucle · F máquina · L frecuencia · H tirón · P pausa · O cámara lenta · F1 teclas";
    view_play: "Play", "Jugar";
    view_race: "Race", "Carrera";
    view_loop: "Loop", "Bucle";
    view_replay: "Replay", "Repetición";
    machine_several: "{} machines", "{} máquinas";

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
    means_fps: "A machine of {} FPS: it draws and reads the keys once every {} ms.",
        "Una máquina de {} FPS: dibuja y lee el teclado una vez cada {} ms.";
    means_uneven: "An uneven machine: its frames last from {} to {} ms.",
        "Una máquina irregular: sus fotogramas duran entre {} y {} ms.";
    means_machine_elsewhere: "Machine for the other scenes and views: {}. Here, each lane keeps its own.",
        "Máquina para las demás escenas y vistas: {}. Aquí, cada calle tiene la suya.";
    means_noisy: "A steady 60 Hz display whose clock is read up to {} ms early or late. Try C.",
        "Una pantalla estable de 60 Hz cuyo reloj se lee hasta {} ms antes o después. Prueba con C.";
    means_smooth: "Smoothing on: the real and the noisy machine lose their clock's noise, and no time.",
        "Con suavizado: la máquina real y la ruidosa pierden el ruido del reloj, pero no tiempo.";
    means_raw: "Smoothing off: the clock's noise goes straight into the loop, and onto the screen.",
        "Sin suavizado: el ruido del reloj entra tal cual en el bucle, y llega a la pantalla.";
    means_rate: "Logic at {} Hz: every step is {} ms of game time, unless the step is variable.",
        "Lógica a {} Hz: cada paso son {} ms de juego, salvo con paso variable.";
    means_hitch: "One frame lasts {} ms: one long step if variable, many equal steps if fixed.",
        "Un fotograma dura {} ms: un paso largo si es variable, muchos pasos iguales si es fijo.";
    means_stall: "One frame lasts {} ms. Over {} ms it is a stall, and the guard drops part of it.",
        "Un fotograma dura {} ms. Más de {} ms es un parón, y una parte se descarta.";
    means_dropped: "A stall of {} ms: the guard dropped {} ms, so that nothing happens unseen.",
        "Un parón de {} ms: se descartan {} ms para que nada ocurra sin que lo veas.";
    means_slow: "Slow motion: time passes {} times slower for the loop.",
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
    records: "Records: length {} · time {} s", "Récords: longitud {} · tiempo {} s";
    no_records: "No records yet", "Aún no hay récords";
    press_to_start: "Press Space to start", "Pulsa Espacio para empezar";
    press_to_restart: "Space or R to play again", "Espacio o R para volver a jugar";
    eat_me: "Eat", "Come";
    shoot_me: "Shoot: Space", "Dispara: Espacio";
    hit_wall: "You hit the border", "Chocaste con el borde";
    hit_stone: "You hit a stone", "Chocaste con una piedra";
    hit_body: "You bit your own body", "Mordiste tu propio cuerpo";
    won: "The board is full: you win!", "Tablero lleno: ¡has ganado!";
    result: "Length {} · time {} s", "Longitud {} · tiempo {} s";
    new_record: "★ New record ★", "★ Nuevo récord ★";
    skipped: "Skipped: step {} px > stone {} px", "Se la saltó: paso {} px > piedra {} px";
    unranked: "No record for this run: {}", "Esta partida no cuenta para el récord: {}";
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
    about_machines: "Five machines, {} px/s. Press 1 and each sets its own speed; press 2, 3 or 4 and they line up. \
                     Each dot is a step, magnified in the lower strip: press H to see a hitch.",
        "Cinco máquinas, {} px/s. Pulsa 1 y cada una va a su ritmo; pulsa 2, 3 o 4 y se alinean. \
         Cada punto es un paso, ampliado en la franja inferior: pulsa H para ver un tirón.";
    about_modes: "Four loops on one machine, at {} px/s. Press L until the logic runs at 10 Hz: the fixed bullet \
                  jumps, and the interpolated one glides a step behind.",
        "Cuatro bucles en una máquina, a {} px/s. Pulsa L hasta poner la lógica a 10 Hz: la bala de paso \
         fijo salta, y la interpolada se desliza un paso por detrás.";
    about_shot: "The game's {} px/s shot on five machines. A variable step (2) hits on some and skips on others. \
                 A fixed step (3) skips too at 10 Hz (L), and testing the whole path would cure that in any \
                 mode: what the fixed step buys is the same result everywhere.",
        "El disparo del juego, a {} px/s, en cinco máquinas. El paso variable (2) acierta en unas y en otras \
         no. El fijo (3) también falla a 10 Hz (L), y comprobar todo el trayecto lo arreglaría en cualquier \
         modo: lo que da el paso fijo es el mismo resultado en todas.";
    true_time: "true time {} s", "tiempo real {} s";
    px_per_step: "{} px/step", "{} px/paso";
    steps: "{} steps", "{} pasos";
    finished: "Finished in {} s", "Llegó en {} s";
    shot_hit: "✓ Hit", "✓ Acierto";

    // The Loop view
    previous: "previous", "anterior";
    current: "current", "actual";
    now: "│ true time", "│ tiempo real";
    drawn_at: "Drawn at {}, blend {}", "Dibujada en {}, mezcla {}";
    delay: "{} ms behind true time", "{} ms por detrás del tiempo real";
    delay_one_step: "Always one step behind: {} ms", "Siempre un paso por detrás: {} ms";
    accumulator: "Accumulator", "Acumulador";
    no_accumulator: "This loop has none: every frame is one step.", "Aquí no hay: cada fotograma es un paso.";
    one_step: "one step = {} ms", "un paso = {} ms";
    carried: "In: {} ms carried", "Entra: resto de {} ms";
    added: "+ {} ms frame", "+ fotograma de {} ms";
    paid: "Steps paid: {}", "Pasos pagados: {}";
    kept: "+ {} ms kept", "+ resto de {} ms";
    frames_title: "Frames", "Fotogramas";
    measured: "█ raw", "█ medido";
    smoothed: "▬ smoothed (C)", "▬ suavizado (C)";
    not_smoothed: "▬ not smoothed", "▬ sin suavizar";
    steps_row: "steps", "pasos";
    last_stall: "✕ Stall of {} ms: {} ms dropped", "✕ Parón de {} ms: {} ms descartados";
    times: "× {}, leaving {} ms", "× {}, y quedan {} ms";
    not_run: "not in this frame", "no en este fotograma";
    blend: "blend {}: draw at {} px", "mezcla {}: se dibuja en {} px";

    // The Replay view
    four_loops: "Four loops", "Cuatro bucles";
    the_recording: "The recording", "La grabación";
    run_from_file: "The file's run", "Partida del archivo";
    last_run: "Your last run", "Tu última partida";
    record_run: "Your record run", "Tu partida récord";
    autopilot_run: "An autopilot's run", "Piloto automático";
    same_keys: "{}: same seed, same keys", "{}: misma semilla, mismas teclas";
    same_keys_or_other: "{}: same seed, same keys · → other run", "{}: mismas teclas · → otra partida";
    as_recorded: "{}, as recorded · length {} · step {} · Space: four loops",
        "{}, tal como se grabó · longitud {} · paso {} · Espacio: cuatro bucles";
    replay_hints: "F machine (try 20 FPS) · H hitch · P pause · N one frame · O slow motion · F1 all keys",
        "F máquina (prueba 20 FPS) · H tirón · P pausa · N un fotograma · O cámara lenta · F1 teclas";
    same_so_far: "✓ As recorded · length {}", "✓ Como en la grabación · longitud {}";
    departed: "At {} s: {}", "A los {} s: {}";
    turn_late: "a turn came a cell late", "giró una casilla tarde";
    turn_early: "a turn came too early", "giró antes de tiempo";
    bullet_skipped: "a {} px step skipped a stone", "un paso de {} px se saltó la piedra";
    other_shot: "a shot ended differently", "un disparo acabó distinto";
    other_meal: "it ate something else", "comió algo distinto";
    other_path: "the snake went elsewhere", "tomó otro camino";

    // The keys: one a line, with | between the key and what it does
    main_keys: "←↑↓→|Steer (or WASD)\nSpace|Fire your last ball\nT|Fixed or variable step\nF|Simulate another machine\nTab|The lab: see the loops",
        "←↑↓→|Girar (o WASD)\nEspacio|Disparar tu última bola\nT|Paso fijo o variable\nF|Simular otra máquina\nTab|Ir al laboratorio";
    help_title: "Keys", "Teclas";
    help_game: "←↑↓→|Steer (or WASD)\nSpace|Start, fire; next scene\nR|Restart\nB|Autopilot\nTab|Next view\nM|Sound\nI|English / español\nF11|Full screen\n\
                F1|This help\nEsc|Close this, or quit",
        "←↑↓→|Girar (o WASD)\nEspacio|Empezar, disparar; otra escena\nR|Reiniciar\nB|Piloto automático\nTab|Vista siguiente\nM|Sonido\nI|Español / English\nF11|Pantalla completa\n\
         F1|Esta ayuda\nEsc|Cerrar esto, o salir";
    help_time: "T|Fixed or variable step\n1 2 3 4|Choose the loop\nF|Next machine\nShift+F|Previous machine\n\
                L|Logic rate\nC|Clock smoothing\nH|One long frame\nShift+H|A stall\nP|Pause\nN|One frame, while paused\nO|Slow motion",
        "T|Paso fijo o variable\n1 2 3 4|Elegir el bucle\nF|Máquina siguiente\nMayús+F|Máquina anterior\n\
         L|Frecuencia de la lógica\nC|Suavizado del reloj\nH|Un fotograma largo\nMayús+H|Un parón\nP|Pausa\nN|Un fotograma, en pausa\nO|Cámara lenta";
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn translations_have_the_same_gaps_and_rows() {
        for (english, spanish) in PAIRS {
            for mark in ["{}", "|", "\n"] {
                assert_eq!(english.matches(mark).count(), spanish.matches(mark).count(), "{english}");
            }
        }
    }

    #[test]
    fn any_spanish_locale_gives_spanish_and_its_decimal_comma() {
        assert_eq!(Language::of_locale("es_MX.UTF-8").text().number(7.5), "7,5");
        assert_eq!(Language::of_locale("et-EE").text().number(7.5), "7.5");
    }
}
