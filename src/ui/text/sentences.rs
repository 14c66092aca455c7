//! Everything that the window says, in English and Spanish. A missing translation fails the build.
//!
//! A newline is where a label breaks if it must. A value named `press` is "Press T" or
//! "Tap “Cure”", whichever fits the hand in use.

use std::fmt::Display;

use super::Language;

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
    code: "en", "es";
    decimal_mark: ".", ",";

    // Loops, machines and views
    naive: "No time control", "Sin control de tiempo";
    variable: "Variable step", "Paso variable";
    fixed: "Fixed step", "Paso fijo";
    interpolated: "Fixed step + interpolation", "Paso fijo + interpolación";
    machine_real: "yours", "la tuya";
    machine_uneven: "uneven", "irregular";
    machine_noisy: "noisy", "ruidosa";
    machine_scripted: "scripted", "programada";
    machine(name): "Machine:\n{}", "Máquina:\n{}";
    raw_machine(name): "Machine: {}\nnot smoothed", "Máquina: {}\nsin suavizar";
    logic_rate(hz): "Logic:\n{} Hz", "Lógica:\n{} Hz";
    no_rate: "Logic:\n—", "Lógica:\n—";
    naive_step(hz): "Step:\n1/{} s", "Paso:\n1/{} s";
    smooth_side: "Smoothed", "Suavizado";
    raw_side: "Raw", "Sin suavizar";
    is_on(name): "{}:\non", "{}:\nsí";
    is_off(name): "{}:\noff", "{}:\nno";
    single_step: "1 step", "1 paso";
    several_steps(count): "{} steps", "{} pasos";
    view_play: "Play", "Jugar";
    view_race: "Race", "Carrera";
    view_loop: "Loop", "Bucle";
    view_replay: "Replay", "Repetición";

    // The controls
    shift_key: "Shift", "Mayús";
    space_key: "Space", "Espacio";
    press(key): "Press {}", "Pulsa {}";
    tap: "Tap", "Toca";
    click: "Click", "Haz clic en";
    on_button(verb, button): "{} “{}”", "{} «{}»";
    twice(press): "{} twice", "{} dos veces";
    on_the_field(verb): "{} the field", "{} el campo";
    for_variable(press): "{} for a variable step", "{} para usar un paso variable";
    for_fixed(press): "{} for a fixed step", "{} para usar un paso fijo";
    do_steer: "Steer", "Girar";
    do_start: "Start", "Empezar";
    do_play_again: "Play again", "Otra vez";
    do_fire: "Fire", "Disparar";
    do_restart: "Restart", "Reiniciar";
    do_autopilot: "Autopilot", "Piloto auto.";
    do_next_view: "Next view", "Vista siguiente";
    do_previous_view: "Previous view", "Vista anterior";
    do_sound: "Sound", "Sonido";
    do_language: "Español", "English";
    do_fullscreen: "Full screen", "Pantalla completa";
    do_lesson: "The lesson", "La lección";
    lesson_page: "lesson.html", "leccion.html";
    do_help: "Help", "Ayuda";
    do_escape: "Back", "Atrás";
    do_tips: "Tips", "Guía";
    do_dismiss: "No tips", "Sin guía";
    do_toggle_step: "Fixed or variable", "Fijo o variable";
    do_previous_machine: "Previous machine", "Máquina anterior";
    do_rate: "Logic rate", "Frecuencia de lógica";
    do_smoothing: "Smoothing", "Suavizado";
    do_cure: "Cure", "Remedio";
    do_hitch: "Hitch", "Tirón";
    do_stall: "Stall", "Bloqueo";
    do_pause: "Pause", "Pausa";
    do_resume: "Resume", "Seguir";
    do_step_frame: "One frame", "Un fotograma";
    do_slow_motion: "Slow motion", "Cámara lenta";
    do_next_scene: "Next scene", "Escena siguiente";
    do_next_panel: "Next panel", "Panel siguiente";
    do_next_run: "Next run", "Otra partida";
    group_screen: "This screen", "Esta pantalla";
    group_loop: "Loop", "Bucle";
    group_machine: "Machine", "Máquina";
    group_window: "Window", "Ventana";
    help_steer(keys): "Arrows, WASD or a drag: steer. {}", "Flechas, WASD o arrastrar: girar. {}";
    help_keys(next_view): "{}: next view. Esc: back.", "{}: otra vista. Esc: atrás.";
    help_mac(keys): "{} Green button: full screen.", "{} Botón verde: pantalla completa.";
    help_touch_play: "Swipe to steer. The big button starts and fires, and so does a tap on the field.",
        "Desliza el dedo para girar. El botón grande empieza y dispara, igual que un toque en el campo.";
    help_touch_lab: "Tap any of these to use it.", "Toca cualquiera de estos botones para usarlo.";
    paused: "Paused", "En pausa";
    paused_hint(press): "Paused. {} to go on.", "En pausa. {} para continuar.";
    while_paused(hint): "Paused. {}", "En pausa. {}";
    while_slow(hint): "Slow motion. {}", "Cámara lenta. {}";
    next_frame_hint(press): "Paused. {} for the next frame.", "En pausa. {} para ver el siguiente fotograma.";
    slow_hint(factor): "Slow motion: {} times slower.", "Cámara lenta: {} veces más despacio.";

    // One sentence for each change
    means_naive: "One step a frame, however long it took: a faster machine plays a faster game.",
        "Un paso por fotograma, dure lo que dure: a máquina más rápida, juego más rápido.";
    means_variable: "Each step is as long as its frame, so every machine takes different steps.",
        "Cada paso dura lo que su fotograma, así que cada máquina da pasos distintos.";
    means_fixed: "Equal steps, the same on every machine: the frame decides only how many.",
        "Pasos iguales, los mismos en cualquier máquina: el fotograma solo decide cuántos.";
    means_interpolated: "Equal steps, the same on every machine. What moves is drawn between the last two.",
        "Pasos iguales en cualquier máquina. Lo que se mueve se dibuja entre los dos últimos.";
    means_alike(press): "On a machine this fast, fixed and variable are nearly alike. {} until it is slow.",
        "En una máquina tan rápida, fijo y variable casi no se distinguen. {} hasta que sea lenta.";
    means_real: "Your own machine: one frame for each picture on this screen.",
        "Tu propia máquina: un fotograma por cada imagen de esta pantalla.";
    means_fps(fps, ms): "A machine of {} FPS: it reads input and draws once every {} ms.",
        "Una máquina de {} FPS: lee los controles y dibuja una vez cada {} ms.";
    means_uneven(least_ms, most_ms): "An uneven machine: its frames last from {} to {} ms.",
        "Una máquina irregular: sus fotogramas duran entre {} y {} ms.";
    means_noisy(ms): "A steady 60 Hz display whose clock is read up to {} ms early or late.",
        "Una pantalla estable de 60 Hz cuyo reloj se lee hasta {} ms antes o después.";
    means_smooth: "Smoothing on: the clock loses its noise, and no time.",
        "Con suavizado: el reloj pierde el ruido, pero no tiempo.";
    means_raw: "Smoothing off: each frame's time is taken as the clock reads it, noise and all.",
        "Sin suavizado: el tiempo de cada fotograma se toma tal cual del reloj, con su ruido.";
    means_rate(hz, ms): "Logic at {} Hz: a fixed step is {} ms of game time.", "Lógica a {} Hz: un paso fijo son {} ms de juego.";
    means_naive_step(ms): "Each frame now moves the game on by {} ms, however long it took.",
        "Ahora cada fotograma hace avanzar el juego {} ms, dure lo que dure.";
    next_frame_lasts(ms): "Paused. The next frame will last {} ms.", "En pausa. El próximo fotograma durará {} ms.";
    means_hitch(ms): "One frame lasts {} ms: one long step if variable, or as many equal steps as fit if fixed.",
        "Un fotograma dura {} ms: un paso largo si es variable; si es fijo, los pasos que quepan.";
    means_stall(ms, limit_ms): "One frame lasts {} ms. Over {} ms it is a stall, and the guard drops part of it.",
        "Un fotograma dura {} ms. Más de {} ms es un bloqueo, y una parte se descarta.";
    means_dropped(ms, dropped_ms): "A stall of {} ms: the guard dropped {} ms, so that nothing happens unseen.",
        "Un bloqueo de {} ms: se descartan {} ms para que nada ocurra sin que lo veas.";
    means_full_speed: "Slow motion is off.", "Cámara lenta desactivada.";
    means_autopilot: "The autopilot plays, so your hands are free to change the timing.",
        "Juega el piloto automático: tienes las manos libres para cambiar el paso y la máquina.";
    means_player: "The snake is yours again.", "La culebra vuelve a ser tuya.";
    means_muted: "Sound off.", "Sonido desactivado.";
    means_sound: "Sound on.", "Sonido activado.";
    means_nothing(key): "{} does nothing on this screen as it is now.", "Ahora mismo, {} no hace nada en esta pantalla.";
    cure_needs_a_scene: "“cure” needs a scene that has one, such as jump. It does nothing here.",
        "«cure» necesita una escena que tenga remedio, como jump. Aquí no hace nada.";
    idle_flag(name): "“{}” makes no difference on this screen.", "«{}» no influye en esta pantalla.";
    no_sound(state): "{} This build is silent either way. For sound: cargo run --features sound",
        "{} Esta compilación es muda. Para oírla: cargo run --features sound";
    not_saved: "Not everything is being saved: the terminal says why.", "No se está guardando todo: la terminal explica por qué.";
    not_saved_in_browser: "Records are not being saved: this site's storage is blocked, full or damaged. Allow it or clear it in the browser's settings.",
        "Los récords no se guardan: el almacenamiento de este sitio está bloqueado, lleno o dañado. Permítelo o bórralo en los ajustes del navegador.";
    unreadable(file): "{} cannot be opened: the console says why.", "No se puede abrir {}: la consola explica por qué.";

    // Mistakes in a link
    link_mistake(parameter, remedy): "The link's {} was ignored: {}.", "Se ha ignorado {} en el enlace: {}.";
    use_one_of(names): "use one of: {}", "usa uno de estos valores: {}";
    use_whole(least, most): "use a whole number from {} to {}", "usa un número entero entre {} y {}";
    use_number(least, most): "use a number from {} to {}", "usa un número entre {} y {}";
    or_one_of(first, names): "{}, or one of: {}", "{}, o uno de estos valores: {}";
    needs_value: "it needs a value", "le falta el valor";
    no_files: "a browser has no files", "un navegador no tiene archivos";
    bad_replay(cause): "The link's replay cannot be opened. {}", "No se puede abrir la repetición del enlace. {}";

    // The game
    tagline: "Your tail is your ammunition", "Tu cola es tu munición";
    score(length): "Score {}", "Puntos {}";
    frame_rate(rate): "{} frames/s", "{} fotogramas/s";
    step_rate(rate): "{} steps/s", "{} pasos/s";
    one_frame_rate: "1 frame/s", "1 fotograma/s";
    one_step_rate: "1 step/s", "1 paso/s";
    records(length, seconds): "Records: length {} · time {} s", "Récords: longitud {} · tiempo {} s";
    score_rule: "Your score is your greatest length", "Tus puntos son tu longitud máxima";
    to_start(press): "{} to start", "{} para empezar";
    to_restart(press): "{} to play again", "{} para volver a jugar";
    to_go_on(press): "{} to go on", "{} para continuar";
    click_first(key): "Click here, then press {}", "Haz clic aquí y pulsa {}";
    stop_pressing: "Stop pressing for a moment", "Deja de pulsar un momento";
    eat_me: "Eat", "Come";
    shoot_me: "Shoot", "Dispara";
    no_ball: "No ball to fire: eat!", "Sin munición: ¡come!";
    hit_wall: "You hit the border", "Chocaste con el borde";
    hit_stone: "You hit a stone", "Chocaste con una piedra";
    hit_body: "You bit your own body", "Mordiste tu propio cuerpo";
    won: "The board is full: you win!", "Tablero lleno: ¡has ganado!";
    result(length, seconds): "Greatest length {} · time {} s", "Longitud máxima {} · tiempo {} s";
    record_length(length): "★ New record: length {}", "★ Nuevo récord: longitud {}";
    record_time(seconds): "★ New record: time {} s", "★ Nuevo récord: tiempo {} s";
    record_both(length, seconds): "★ New records: length {} · time {} s", "★ Nuevos récords: longitud {} · tiempo {} s";
    record_until(record, why): "{}.\nThe rest did not count: {}", "{}.\nEl resto no contó: {}";
    record_not_saved: "Your best yet, but it could not be saved", "Tu mejor marca, pero no se ha podido guardar";
    bronze: "bronze", "bronce";
    silver: "silver", "plata";
    gold: "gold", "oro";
    medal_at(medal, length): "{} at {}", "{} con {}";
    medal_won(medal): "Medal: {}", "Medalla de {}";
    short_of(balls, medal): "{} short of {}", "a {} de la medalla de {}";
    skipped(step_px, stone_px): "Skipped: step {} px > stone {} px", "Se la saltó: paso {} px > piedra {} px";
    skipped_this(step_px, stone_px): "Your shot skipped it: step {} px > stone {} px",
        "Tu disparo se la saltó: paso {} px > piedra {} px";
    unranked(why): "Does not count for a record: {}", "No cuenta para el récord: {}";
    counted_until(length, why): "Counted up to length {}. Then: {}", "Contó hasta la longitud {}. Después: {}";
    next_run_counts: "This run does not count. The next one will", "Esta partida no cuenta; la próxima, sí";
    will_not_count(why): "The next run will not count: {}", "La próxima partida no contará: {}";
    unranked_autopilot: "autopilot", "piloto automático";
    unranked_mode: "no fixed step", "sin paso fijo";
    unranked_rate: "another logic rate", "otra frecuencia";
    unranked_slow: "slow motion", "cámara lenta";
    unranked_stepping: "frame stepping", "avance manual";
    waiting_presses(presses): "Waiting for the next step: {}", "Esperan al paso siguiente: {}";
    stepping_hint(press): "Paused. Turns and shots wait for the next step. {} for one more frame.",
        "En pausa. Los giros y los disparos esperan al paso siguiente. {} para avanzar.";

    // The first minute
    tour_shoot_keys: "The arrows steer. Eat the apple, then press Space to shoot a stone.",
        "Gira con las flechas. Cómete la manzana y pulsa Espacio para disparar a una piedra.";
    tour_shoot_touch: "Swipe to steer. Eat the apple, then tap “Fire” to shoot a stone.",
        "Desliza el dedo para girar. Cómete la manzana y toca «Disparar» frente a una piedra.";
    tour_slow(press): "Would your shots hit on any machine? {} until you have a slow one.",
        "¿Acertarías en cualquier máquina? {} hasta tener una lenta.";
    tour_variable(press): "This machine is slow. {}, and shoot a stone.",
        "Esta máquina es lenta. {} y dispara a una piedra.";
    tour_watch: "Each step is now as long as its frame. Shoot a stone, and watch the dots.",
        "Ahora cada paso dura lo que su fotograma. Dispara a una piedra y fíjate en los puntos.";
    tour_lucky: "Here a hit is luck. Shoot another stone, and watch the dots.",
        "Aquí se acierta por suerte. Dispara a otra piedra y fíjate en los puntos.";
    tour_fixed(press): "The bullet skipped the stone! {}, and shoot again.",
        "¡La bala se saltó la piedra! {} y dispara otra vez.";
    tour_rate(press, hz): "These fixed steps are long enough to skip too. {} until it says {} Hz.",
        "Estos pasos fijos son tan largos que también se la saltan. {} hasta llegar a {} Hz.";
    tour_again: "Each step is short again, however long the frame. Shoot a stone.",
        "Cada paso vuelve a ser corto, dure lo que dure el fotograma. Dispara a una piedra.";
    tour_why(press): "A hit, as anywhere. You are back on your machine, and the next run counts. {} to see why.",
        "¡Acierto! Vuelves a tu máquina, con paso fijo, y la próxima partida cuenta. {} para ver por qué.";
    tour_cut_short: "No more tips. You are back on your own machine, at a fixed step, and the next run counts.",
        "Fin de la guía. Vuelves a tu propia máquina, con paso fijo, y la próxima partida cuenta.";

    // The Race view
    first_attempt: "First attempt", "Primer intento";
    cured: "With the cure", "Con el remedio";
    try_cure(press): "{} for the right code.", "{} para corregirlo.";
    scene_machines: "Machines", "Máquinas";
    ask_machines: "Is the speed the same everywhere?", "¿Va igual de rápido en todas?";
    about_machines: "The white line is where the bullet should be.", "La línea blanca marca dónde debería estar la bala.";
    try_loop(press): "{} to change the loop.", "{} para cambiar de bucle.";
    scene_modes: "Loops", "Bucles";
    ask_modes: "Which loop moves smoothly?", "¿Qué bucle se mueve con fluidez?";
    about_modes: "Four loops on one machine. Watch the last two.", "Cuatro bucles en una máquina. Mira los dos últimos.";
    try_rate(press): "{} for another logic rate.", "{} para otra frecuencia.";
    flying(steps, px): "{},\n{} px a step", "{},\n{} px/paso";
    magnified(kind, steps, px): "{}, magnified:\n{} of {} px", "{}, ampliado:\n{} de {} px";
    finished(seconds): "Finished in\n{} s", "Llegó en {} s";
    scene_shot: "Shot", "Disparo";
    ask_shot: "Does the shot hit the stone?", "¿Acierta el disparo a la piedra?";
    about_shot: "Each dot is a step. In between, the bullet is nowhere.", "Cada punto es un paso. Entre dos, la bala no existe.";
    shot_hit: "✓ Hit", "✓ Acierto";
    shot_skipped(step_px): "✕ Skipped:\n{} px a step", "✕ Se la saltó:\n{} px por paso";
    scene_jump: "Jump", "Salto";
    ask_jump: "Does the jump reach the ledge?", "¿Llega el salto a la cornisa?";
    about_jump(exact_px, ledge_px): "It should peak at the line, {} px. The ledge is at {}.",
        "Debería subir hasta la línea, {} px. La cornisa está a {}.";
    jump_lands(peak_px): "✓ Lands\n{} px", "✓ Llega\n{} px";
    jump_misses(peak_px): "✕ Only\n{} px", "✕ Solo\n{} px";
    scene_follow: "Follow", "Cámara";
    ask_follow: "How far behind is the camera?", "¿Cuánto se retrasa la cámara?";
    about_follow: "After 0.2 s of game, it should be at the white line.", "Tras 0,2 s de juego debería estar en la línea blanca.";
    follow_right(percent): "✓ {}% to go", "✓ Falta el {} %";
    follow_slow(percent): "✕ Sluggish:\n{}% to go", "✕ Lenta:\nfalta el {} %";
    follow_fast(percent): "✕ Abrupt:\n{}% to go", "✕ Brusca:\nfalta el {} %";
    scene_presses: "Presses", "Teclas";
    ask_presses: "Is every press seen once?", "¿Se ve cada pulsación una vez?";
    about_presses: "A dot for each step that saw a press; ✕ if none did.", "Un punto por paso que ve la pulsación; ✕ si se pierde.";
    presses_counted(made, seen, mark): "Made: {},\nseen: {} {}", "Hechas: {},\nvistas: {} {}";
    presses_lost_and_repeated(lost, repeated): "Lost: {},\nrepeated: {} ✕", "Perdidas: {},\nrepetidas: {} ✕";
    scene_spiral: "Spiral", "Espiral";
    ask_spiral: "What if a step is slow to compute?", "¿Y si calcular un paso tarda mucho?";
    about_spiral: "Each bar is a frame. A longer one owes more fixed steps.", "Cada barra es un fotograma. Si dura más, debe más pasos fijos.";
    step_cost(ms): "{} ms\na step", "{} ms\npor paso";
    spiral_longest(ms): "Tallest bar:\n{} ms", "Barra más alta:\n{} ms";
    spiral_settled(mark, percent, ms): "{} {}% speed:\n{} ms frames", "{} Al {} %:\n{} ms/fotograma";
    spiral_growing(ms): "✕ Growing:\n{} ms frames", "✕ Creciendo:\n{} ms/fotograma";
    spiral_frozen: "✕ Frozen:\nframes over 1 s", "✕ Congelado:\nmás de 1 s";

    // The Loop view
    ask_loop: "What does one frame do?", "¿Qué hace un fotograma?";
    panel_overview: "Overview", "Resumen";
    panel_code: "Code", "Código";
    panel_frames: "Frames", "Fotogramas";
    about_accumulator(press): "Each frame pours time in, and each step takes a fixed amount out. {} to go frame by frame.",
        "Cada fotograma añade tiempo, y cada paso gasta una cantidad fija. {} para ir de uno en uno.";
    about_no_accumulator(press): "This loop runs one step in every frame. {} for a loop that stores time.",
        "Este bucle da un paso en cada fotograma. {} para ver uno que guarda tiempo.";
    about_frames: "Each bar is a frame, as tall as it was long. Under it are the steps that it ran.",
        "Cada barra es un fotograma, más alta cuanto más duró. Debajo están los pasos que dio.";
    previous: "previous", "anterior";
    current: "current", "actual";
    drawn_at(px, blend): "Drawn at {} px: blend {}", "Dibujada en {} px: mezcla {}";
    drawn_at_current(px): "Drawn at the current step: {} px", "Dibujada en el paso actual: {} px";
    no_step_yet: "No step yet, so nothing to blend", "Aún no hay pasos que mezclar";
    no_frame_yet: "No frame yet", "Aún no hay fotogramas";
    accumulator: "Accumulator", "Acumulador";
    no_accumulator: "This loop has none: every frame is one step.", "Aquí no hay: cada fotograma es un paso.";
    one_step(ms): "one step ≈ {} ms", "un paso ≈ {} ms";
    carried(ms): "In: {} ms carried", "Entra: resto de {} ms";
    added(ms): "+ {} ms frame", "+ fotograma de {} ms";
    paid(steps): "Out: {} × one step", "Sale: {} × un paso";
    kept(ms): "+ {} ms kept", "+ resto de {} ms";
    owed(ms): "- {} ms owed", "- deuda de {} ms";
    ran_early: "a step ran early", "un paso se adelantó";
    held_back: "a step was held back", "un paso se aplazó";
    measured: "█ measured", "█ medido";
    smoothed: "▬ smoothed", "▬ suavizado";
    steps_row: "steps", "pasos";
    last_hitch(ms, steps): "Hitch of {} ms: {}", "Tirón de {} ms: {}";
    last_stall(ms, steps, dropped_ms): "Stall of {} ms: {}, {} ms dropped", "Bloqueo de {} ms: {}, se descartan {} ms";
    frame_held(seconds): "Running: one frame is shown every {} s", "En marcha: se ve un fotograma cada {} s";
    last_frame: "Paused: each frame stays until the next", "En pausa: cada fotograma espera al siguiente";
    times(count): "true × {}", "verdadero × {}";
    never_true: "false", "falso";
    times_early(times): "{}, early", "{}, adelantado";
    times_held_back(times): "{}, one held back", "{}, uno aplazado";
    no_budget: "0 ms: no budget is set", "0 ms: no hay presupuesto";
    leaving(ms): "leaves {} ms", "quedan {} ms";
    not_run: "not in this frame", "no en este fotograma";

    // The Replay view
    four_loops: "Four loops", "Cuatro bucles";
    the_recording: "The recording", "La grabación";
    run_from_file: "The file's run", "La partida del archivo";
    last_run: "Your last run", "Tu última partida";
    record_run: "Your record run", "Tu partida récord";
    demo_run: "The demonstration", "La demostración";
    same_keys(run): "{}: same keys, same game?", "{}: ¿se repite igual?";
    about_replay(press): "Four loops get the same keys at the same game times. {} for another machine.",
        "Los cuatro reciben las mismas teclas en el mismo instante del juego. {} para otra máquina.";
    about_original(length, step): "Exactly as it was recorded: length {}, step {}.", "Tal como se grabó: longitud {}, paso {}.";
    no_last_run: "There is no last run to show, so this is another.", "No hay una última partida que mostrar, así que ves otra.";
    no_record_run: "There is no record run to show, so this is another.", "No hay una partida récord que mostrar, así que ves otra.";
    waiting_for_saves: "Waiting for the saved runs…", "Esperando a las partidas guardadas…";
    checking(percent): "Checking the run: {}%", "Comprobando la partida: {} %";
    recorded_variable: "Recorded at a variable step, so any loop that takes other steps may depart from it.",
        "Se grabó con paso variable, así que cualquier bucle que dé otros pasos puede desviarse.";
    edited(step): "This file fails its checksums at step {}: it was edited or damaged, and is not the run as played.",
        "El archivo no supera la verificación en el paso {}: está editado o dañado, y no es lo que se jugó.";
    same_so_far(length): "✓ As recorded,\nlength {}", "✓ Como se grabó,\nlongitud {}";
    no_difference_yet(length): "Alike so far,\nlength {}", "Igual por ahora,\nlongitud {}";
    ended_alike(length): "Ended alike,\nlength {}", "Acabó igual,\nlongitud {}";
    unchecked(length): "Checksums fail,\nlength {}", "Sin verificar,\nlongitud {}";
    departed(seconds, cause): "At {} s: {}", "A los {} s: {}";
    turn_late: "a turn came a cell late", "giró una casilla tarde";
    turn_early: "a turn came too early", "giró antes de tiempo";
    bullet_skipped(step_px): "a step of {} px skipped a stone", "un paso de {} px se saltó la piedra";
    shot_not_fired: "a shot was not fired", "un disparo no llegó a salir";
    other_shot: "a shot ended differently", "un disparo acabó distinto";
    other_meal: "it ate something else", "comió algo distinto";
    other_path: "the snake went elsewhere", "tomó otro camino";
    other_ending: "it ended differently", "acabó de otra forma";
}
