//! The few words of a lesson's page that are not in its Markdown.

pub struct Words {
    /// The name of its Markdown file and of its page.
    pub page: &'static str,
    pub language: &'static str,
    pub locale: &'static str,
    pub language_name: &'static str,
    pub description: &'static str,
    pub play: &'static str,
    pub contents: &'static str,
    pub open_in_lab: &'static str,
    pub download: &'static str,
    pub licences: &'static str,
}

pub const ENGLISH: Words = Words {
    page: "lesson",
    language: "en",
    locale: "en_GB",
    language_name: "English",
    description: "Fixed and variable time steps, interpolation, tunnelling, lost presses and the spiral of death, \
                  with figures that run and a recipe for your own game.",
    play: "Play the game",
    contents: "Contents",
    open_in_lab: "Open this in the lab",
    download: "Download the source",
    licences: "Licences",
};

pub const SPANISH: Words = Words {
    page: "leccion",
    language: "es",
    locale: "es_ES",
    language_name: "Español",
    description: "Paso fijo y variable, interpolación, efecto túnel, pulsaciones perdidas y la espiral de la muerte, \
                  con figuras que funcionan y una receta para tu propio juego.",
    play: "Ir al juego",
    contents: "Índice",
    open_in_lab: "Abrir en el laboratorio",
    download: "Descargar el código",
    licences: "Licencias",
};
