//! Buttons and tabs. Drawing one is what makes it clickable, so whatever looks like a control is one.

use super::controls::*;
use super::drawing::*;
use super::pointer::Target;
use super::settings::Change;

/// The least that a finger can hit, in points.
pub const FINGER: f32 = 44.0;
const PADDING: f32 = 8.0;

pub struct Button {
    pub command: Command,
    pub key: String,
    pub label: String,
    pub color: Color,
    pub look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Plain,
    /// The open tab, or the chosen side of a switch.
    Lit,
    /// It does nothing just now. It keeps its place, so that the others do not slide.
    Idle,
}

impl Look {
    pub fn lit_if(is_lit: bool) -> Self {
        if is_lit { Self::Lit } else { Self::Plain }
    }
}

impl Page<'_> {
    /// The usual button for a command.
    pub fn button_for(&self, command: Command) -> Button {
        let (color, look) = match command {
            NEXT_MODE => (mode_color(self.hints.mode()), Look::Plain),
            Command::Change(change @ Change::Mode(mode)) if self.hints.is_chosen(change) => {
                (mode_color(mode), Look::Lit)
            }
            Command::Change(change) => (SOFT, Look::lit_if(self.hints.is_chosen(change))),
            _ => (SOFT, Look::Plain),
        };
        Button { command, key: self.hints.key(command), label: self.hints.label(command), color, look }
    }

    /// A label that changes gets a set width, and two lines if it needs them, so that no button ever moves.
    pub fn width_of(&self, button: &Button) -> f32 {
        let label = match button.command {
            TOGGLE_STEP => 192.0,
            CURE => 136.0,
            SMOOTHING => 140.0,
            NEXT_MODE => 96.0,
            NEXT_MACHINE => 118.0,
            NEXT_RATE | PAUSE | DISMISS_TIPS | NEXT_RUN => 58.0,
            Command::StepFrame | Command::Restart => 72.0,
            _ => self.canvas.text_width(&button.label, SMALL),
        };
        (self.key_width(&button.key) + label + 2.0 * PADDING + 1.0).max(FINGER)
    }

    /// Every single letter gets the same, so that one button can take another's place.
    pub fn key_width(&self, key: &str) -> f32 {
        match key.chars().count() {
            0 => 0.0,
            1 => 18.0,
            _ => self.canvas.text_width(key, SMALL) + 8.0,
        }
    }

    pub fn button(&mut self, button: &Button, area: Rect) {
        if button.label.is_empty() {
            return;
        }
        let is_pressed = self.pointer.is_pressing(area);
        let is_under = self.pointer.is_over(area);
        let (fill, key_ink, ink) = match button.look {
            Look::Idle => (BACKGROUND, BAR, BAR),
            Look::Plain | Look::Lit if is_pressed => (BAR, GOLD, INK),
            Look::Lit if is_under => (SOFT, BACKGROUND, BACKGROUND),
            Look::Lit => (if button.color == SOFT { INK } else { button.color }, BACKGROUND, BACKGROUND),
            Look::Plain => (if is_under { FLOOR } else { KEY }, GOLD, button.color),
        };
        self.canvas.panel(area.inset(2.0, 2.0), 7.0, fill);
        let mut inside = area.inset(PADDING, 2.0);
        let mut style = SMALL.colored(ink).centred();
        if !button.key.is_empty() {
            let key = inside.cut_left(self.key_width(&button.key));
            self.key_cap(&button.key, vec2(key.x, key.center().y), SMALL.colored(key_ink));
            style = SMALL.colored(ink);
        }
        self.canvas.paragraph(&button.label, inside, style);
        if button.look != Look::Idle {
            self.drawn.targets.push(Target::button(area, button.command));
        }
    }

    /// Both sides on one plate, with the chosen one lit. A side only chooses itself, so a double click is safe.
    fn switch(&mut self, button: &Button, sides: [(Change, &str); 2], mut area: Rect) {
        if button.look != Look::Idle {
            self.canvas.panel(area.inset(2.0, 2.0), 7.0, KEY);
        }
        if !button.key.is_empty() {
            let place = area.cut_left(self.key_width(&button.key) + 3.0);
            self.key_cap(&button.key, vec2(place.x + PADDING, place.center().y), SMALL.colored(GOLD));
        }
        let first_share = if button.command == CURE { 0.48 } else { 0.54 };
        let places = [area.cut_left(area.w * first_share), area];
        for ((change, label), place) in sides.into_iter().zip(places) {
            let usual = self.button_for(Command::Change(change));
            let look = if button.look == Look::Idle { Look::Idle } else { usual.look };
            self.button(&Button { key: String::new(), label: label.into(), look, ..usual }, place);
        }
    }

    /// Puts buttons in as few rows as fit in `width`.
    pub fn rows<'b>(&self, buttons: &'b [Button], width: f32) -> Vec<&'b [Button]> {
        let mut used = buttons.first().map_or(0.0, |first| self.width_of(first));
        let fits_beside = |_: &Button, next: &Button| {
            let needed = self.width_of(next);
            let fits = used + needed <= width;
            used = if fits { used + needed } else { needed };
            fits
        };
        buttons.chunk_by(fits_beside).collect()
    }

    /// Shares the area out between the buttons, each by its need.
    pub fn button_row(&mut self, buttons: &[Button], mut area: Rect) {
        let stretch = area.w / buttons.iter().map(|button| self.width_of(button)).sum::<f32>();
        for button in buttons {
            let place = area.cut_left(self.width_of(button) * stretch);
            match self.hints.sides(button.command) {
                Some(sides) => self.switch(button, sides, place),
                None => self.button(button, place),
            }
        }
    }

    /// The screen's own tabs, across the top of the stage. Space goes round them.
    pub fn tabs(&mut self, names: &[&str], chosen: usize) {
        if self.hints.is_figure {
            return;
        }
        let tab = |index: usize, label: &str| Button {
            command: Command::Act(Action::Choose(index % names.len())),
            key: String::new(),
            label: label.into(),
            color: SOFT,
            look: Look::lit_if(index == chosen),
        };
        let tabs: Vec<Button> = names.iter().enumerate().map(|(index, name)| tab(index, name)).collect();
        let mut area = self.stage.cut_top(self.row);
        let key = self.hints.key(SPACE);
        self.key_beside(&key, &mut area);
        if self.rows(&tabs, area.w).len() > 1 {
            let shown = format!("{} ({}/{})", names[chosen], chosen + 1, names.len());
            self.button(&tab(chosen + names.len() - 1, "◀"), area.cut_left(1.5 * FINGER));
            self.button(&tab(chosen + 1, "▶"), area.cut_right(1.5 * FINGER));
            return self.button(&tab(chosen, &shown), area);
        }
        let needed: f32 = tabs.iter().map(|tab| self.width_of(tab)).sum();
        self.button_row(&tabs, Rect { w: area.w.min(needed * 2.0), ..area });
    }

    /// The one key that goes round a row of tabs, at the left of it.
    pub fn key_beside(&mut self, key: &str, row: &mut Rect) {
        if !key.is_empty() {
            let place = row.cut_left(self.key_width(key));
            self.key_cap(key, place.center(), SMALL.colored(GOLD).centred());
        }
    }

    /// Inside another page, a key does nothing until the game is clicked. Until then only its place is kept.
    fn key_cap(&mut self, key: &str, at: Vec2, style: Style) {
        if self.hints.has_keys() {
            self.canvas.text(key, at, style);
        }
    }
}
