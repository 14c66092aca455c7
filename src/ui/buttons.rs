//! Buttons and tabs. Drawing one is what makes it clickable, so whatever looks like a control is one.

use macroquad::color::Color;
use macroquad::math::{Rect, vec2};

use super::area::Area;
use super::controls::{
    Action, CURE, Command, NEXT_MACHINE, NEXT_MODE, NEXT_RATE, SMOOTHING, SPACE, TOGGLE_STEP,
};
use super::page::Page;
use super::pointer::Target;
use super::theme::*;

/// The least that a finger can hit, in points.
pub const FINGER: f32 = 44.0;
const PADDING: f32 = 9.0;

pub struct Button {
    pub command: Command,
    pub key: String,
    pub label: String,
    pub color: Color,
    /// Lit: the open tab, or a switch that is on.
    pub is_on: bool,
}

impl Page<'_> {
    /// The usual button for a command.
    pub fn button_for(&self, command: Command) -> Button {
        let settings = &self.hints.settings;
        Button {
            command,
            key: self.hints.key(command),
            label: self.hints.label(command),
            color: if matches!(command, TOGGLE_STEP | NEXT_MODE) {
                mode_color(settings.timing.mode)
            } else {
                SOFT
            },
            is_on: (command == CURE && settings.is_cured) || (command == SMOOTHING && settings.timing.smooth),
        }
    }

    /// A label that changes gets a set width, and two lines if it needs them, so that no button ever moves.
    pub fn width_of(&self, button: &Button) -> f32 {
        let label = match button.command {
            TOGGLE_STEP | NEXT_MODE => 150.0,
            NEXT_MACHINE => 96.0,
            NEXT_RATE | Command::Pause => 58.0,
            SPACE => 68.0,
            Command::StepFrame | Command::Restart => 74.0,
            _ => self.canvas.text_width(&button.label, SMALL),
        };
        (self.key_width(&button.key) + label + 2.0 * PADDING + 1.0).max(FINGER)
    }

    pub fn key_width(&self, key: &str) -> f32 {
        if key.is_empty() { 0.0 } else { self.canvas.text_width(key, SMALL) + 8.0 }
    }

    pub fn button(&mut self, button: &Button, area: Rect) {
        let fill = match (self.pointer.is_pressing(area), button.is_on, self.pointer.is_over(area)) {
            (true, _, _) => BAR,
            (false, true, is_over) => {
                if is_over {
                    SOFT
                } else {
                    INK
                }
            }
            (false, false, true) => FLOOR,
            (false, false, false) => KEY,
        };
        self.canvas.panel(area.inset(2.0, 2.0), 7.0, fill);
        let ink = |color| if button.is_on && fill != BAR { BACKGROUND } else { color };
        let mut inside = area.inset(PADDING, 2.0);
        if !button.key.is_empty() {
            let key = inside.cut_left(self.key_width(&button.key));
            self.canvas.text(&button.key, vec2(key.x, key.center().y), SMALL.colored(ink(GOLD)));
        }
        let style = SMALL.colored(ink(button.color));
        self.canvas.paragraph(
            &button.label,
            inside,
            if button.key.is_empty() { style.centred() } else { style },
        );
        self.targets.push(Target { area, command: button.command });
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
            self.button(button, area.cut_left(self.width_of(button) * stretch));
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
            is_on: index == chosen,
        };
        let mut tabs: Vec<Button> = names.iter().enumerate().map(|(index, name)| tab(index, name)).collect();
        let (mut area, key) = (self.stage.cut_top(self.row), self.hints.key(SPACE));
        self.key_beside(&key, &mut area);
        if self.rows(&tabs, area.w).len() > 1 {
            let shown = format!("{} ({}/{})", names[chosen], chosen + 1, names.len());
            tabs = vec![tab(chosen + names.len() - 1, "◀"), tab(chosen, &shown), tab(chosen + 1, "▶")];
        }
        let needed: f32 = tabs.iter().map(|tab| self.width_of(tab)).sum();
        self.button_row(&tabs, Rect { w: area.w.min(needed * 2.0), ..area });
    }

    /// The one key that goes round a row of tabs, at the left of it.
    pub fn key_beside(&mut self, key: &str, row: &mut Rect) {
        if !key.is_empty() {
            let place = row.cut_left(self.key_width(key));
            self.canvas.text(key, place.center(), SMALL.colored(GOLD).centred());
        }
    }
}
