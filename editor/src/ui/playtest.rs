//! Playing inside the editor, with the real rules and the real scene.

use egui::{Button, CentralPanel, Event, Key, Label, Panel, RichText, Sense, Ui};
use waydown_content::Worded;
use waydown_plugin::Direction;
use waydown_rules::{Start, StartError};
use waydown_scene::input::Keys;
use waydown_scene::screens::{Dialog, Page, Reply, Screens, menu};
use waydown_scene::{Action, Millis, Play, Viewport};

use super::panel::{PanelContext, Request};
use super::{paint, theme};
use crate::model::checker::Checked;

pub struct Playtest {
    play: Play,
    generation: u64,
    page: Option<Page>,
    /// The place of the cursor in the ending's choices.
    chosen: usize,
    notice: String,
    speaker: waydown_sound::Speaker,
}

const VOLUME: u8 = 70;
/// Between frames while things only idle, as in the game.
const IDLE_FRAME: Millis = 150.0;
const ENDING_CHOICES: [(&str, Action); 3] =
    [("Restart", Action::Restart), ("Read the log", Action::Log), ("Stop", Action::Title)];

/// Converts egui's name for a key to the W3C code that the game's bindings use.
fn action_of(key: Key, shift: bool) -> Option<Action> {
    let code = match key.name() {
        arrow @ ("Up" | "Down" | "Left" | "Right") => format!("Arrow{arrow}"),
        digit if digit.parse::<u8>().is_ok() => format!("Digit{digit}"),
        letter if letter.len() == 1 => format!("Key{letter}"),
        name => name.to_owned(),
    };
    Keys::standard().action(&code, shift)
}

/// Zooms in a step in a small panel, so that tiles stay as large as in the game's window.
fn viewport_of(area: egui::Rect) -> Viewport {
    let viewport = Viewport::new(area.width(), area.height());
    Viewport { zoom_steps: i32::from(viewport.zoom() < 3.0), ..viewport }
}

impl Playtest {
    pub fn new(checked: &Checked, start: Start, now: Millis) -> Result<Self, StartError> {
        Ok(Self {
            play: Play::new(checked.registry.clone(), &start, now)?.with_history(),
            generation: checked.generation,
            page: None,
            chosen: 0,
            notice: String::new(),
            speaker: Default::default(),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let now = panel.now;
        if panel.checked.is_playable
            && std::mem::replace(&mut self.generation, panel.checked.generation) != self.generation
        {
            let reloaded = self.play.reload(panel.checked.registry.clone(), now);
            self.show_failure(reloaded);
        }
        let key = |event: &Event| match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. }
                if !modifiers.command =>
            {
                action_of(physical_key.unwrap_or(key), modifiers.shift)
            }
            _ => None,
        };
        let mut actions: Vec<Action> = ui.input(|input| {
            input.events.iter().filter(|_| panel.has_keys).filter_map(key).collect()
        });
        if !actions.is_empty() {
            // Otherwise the arrows would move egui's focus onto a button, and Space would press it.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        Panel::top("playtest")
            .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, panel, &mut actions)));
        CentralPanel::no_frame().show(ui, |ui| self.screen(ui, panel, &mut actions));
        actions.iter().for_each(|&action| self.act(action, panel));
        self.play.update(now);
        self.play.scene.take_sounds(now).into_iter().for_each(|it| self.speaker.play(it, VOLUME));
        let goes_on = self.play.is_busy() && !self.play.is_over(now);
        if goes_on || !actions.is_empty() || self.play.scene.is_lively(now, IDLE_FRAME) {
            ui.ctx().request_repaint();
        } else {
            paint::repaint_in(ui.ctx(), IDLE_FRAME);
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, panel: &PanelContext, actions: &mut Vec<Action>) {
        actions.extend(ui.button("Stop (Esc)").clicked().then_some(Action::Title));
        actions.extend(ui.button("Restart (R)").clicked().then_some(Action::Restart));
        let is_pressed = panel.has_keys && ui.input(|input| input.key_pressed(Key::Backspace));
        if (ui
            .add_enabled(self.play.can_step_back(), Button::new("Step back (Backspace)"))
            .clicked()
            || is_pressed)
            && self.play.can_step_back()
        {
            let stepped = self.play.step_back(panel.now);
            self.show_failure(stepped);
        }
        let world = self.play.game.world();
        ui.label(format!("Turn {}, {}", world.turn, world.outcome.word()));
        let kept =
            panel.checked.problems.iter().find(|it| it.is_error() && !panel.checked.is_playable);
        let notice = RichText::new(kept.map_or(&self.notice, |it| &it.cause)).color(theme::RED);
        ui.add(Label::new(notice).truncate());
    }

    fn screen(&mut self, ui: &mut Ui, panel: &mut PanelContext, actions: &mut Vec<Action>) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK);
        let (offset, viewport) = (response.rect.min.round().to_vec2(), viewport_of(response.rect));
        let pointer = response.hover_pos().map(|at| (at - offset).into());
        let mut picture = self.play.picture(
            viewport,
            pointer.filter(|_| self.page.is_none() && !self.play.is_over(panel.now)),
            Keys::standard(),
            panel.now,
        );
        self.play.mark_shown(panel.now);
        let mut screens = Screens::over(&mut picture, viewport, pointer, Keys::standard());
        if let Some(page) = &mut self.page {
            screens.page(page, &self.play.game, &self.play.scene, panel.now);
        } else if self.play.is_over(panel.now) {
            let ending = Dialog::ending(&self.play.game, &self.play.scene);
            screens.dialog(&Dialog { menu: menu(ENDING_CHOICES), ..ending }, self.chosen);
        } else if self.play.is_outdated {
            screens.restart_offer();
        }
        painter.rect_filled(response.rect, 0.0, paint::colour(picture.background));
        panel.textures.shapes(&painter, picture.shapes(), offset);

        let Some(pointer) = pointer else { return };
        let tile = self.play.camera(viewport, panel.now).tile_under(pointer);
        if ui.input(|input| input.pointer.is_moving()) {
            self.play.aim_at(tile);
        }
        match picture.hotspot_at(pointer).unwrap_or(Some(Action::Tile(tile))) {
            Some(action) if response.clicked() => actions.push(action),
            Some(Action::Use(slot)) if response.secondary_clicked() => {
                actions.push(Action::Drop(slot))
            }
            _ => {}
        }
    }

    fn act(&mut self, action: Action, panel: &mut PanelContext) {
        self.play.halt();
        let is_over = self.play.is_over(panel.now);
        match (action, &mut self.page) {
            (Action::Restart, _) => {
                let restarted = self.play.restarted(panel.now).map(|play| self.play = play);
                (self.page, self.chosen) = (None, 0);
                self.show_failure(restarted);
            }
            (Action::Title, _) => panel.requests.push(Request::StopPlaying),
            (_, Some(page)) => match page.act(action, &self.play.game) {
                Reply::Stay => {}
                Reply::Close => self.page = None,
                Reply::Play(action) => {
                    self.page = None;
                    self.play.act(action, panel.now);
                }
            },
            (Action::Move(way @ (Direction::North | Direction::South)), _) if is_over => {
                let moved = self.chosen.saturating_add_signed(way.delta().1 as isize);
                self.chosen = moved.min(ENDING_CHOICES.len() - 1);
            }
            (Action::Confirm, _) if is_over => self.act(ENDING_CHOICES[self.chosen].1, panel),
            (Action::Back, _) if !self.play.has_cursor() => {
                panel.requests.push(Request::StopPlaying)
            }
            _ => {
                self.page = Page::opened_by(action);
                self.play.act(action, panel.now);
            }
        }
    }

    fn show_failure(&mut self, result: Result<(), StartError>) {
        self.notice = result.err().map(|it| it.to_string()).unwrap_or_default();
    }
}
