//! Playing inside the editor, with the real rules and the real scene.

use egui::{Button, CentralPanel, Event, Key, Panel, Sense, Ui};
use waydown_plugin::Direction;
use waydown_rules::{Start, StartError};
use waydown_scene::input::Keys;
use waydown_scene::screens::{Page, Reply, Screens};
use waydown_scene::{Action, Millis, Play, Viewport};

use super::requests::Request;
use super::workspace::Desk;
use super::{paint, theme};
use crate::model::checker::Checked;

pub struct Playtest {
    play: Play,
    generation: u64,
    page: Option<Page>,
    notice: String,
    speaker: waydown_sound::Speaker,
}

const VOLUME: u8 = 70;

fn action_of(key: Key, shift: bool) -> Option<Action> {
    let slot = key.name().parse().ok().filter(|slot| (1..=waydown_rules::SLOTS).contains(slot));
    Some(match key {
        Key::ArrowUp | Key::W => Action::Move(Direction::North),
        Key::ArrowRight | Key::D => Action::Move(Direction::East),
        Key::ArrowDown | Key::S => Action::Move(Direction::South),
        Key::ArrowLeft | Key::A => Action::Move(Direction::West),
        Key::Space => Action::Wait,
        Key::X => Action::Explore,
        Key::G => Action::Guide,
        Key::Z => Action::Rest,
        Key::V => Action::Inspect,
        Key::I => Action::Bag,
        Key::M => Action::Map,
        Key::H => Action::Help,
        Key::L => Action::Log,
        Key::R => Action::Restart,
        Key::Tab => Action::NextTarget,
        Key::Enter => Action::Confirm,
        Key::Escape => Action::Back,
        _ if shift => Action::Drop(slot?),
        _ => Action::Use(slot?),
    })
}

/// The panel is smaller than the game's window, but the dungeon should not be.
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
            notice: String::new(),
            speaker: Default::default(),
        })
    }

    pub fn show(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let now = desk.now;
        if desk.checked.is_playable
            && std::mem::replace(&mut self.generation, desk.checked.generation) != self.generation
        {
            let reloaded = self.play.reload(desk.checked.registry.clone(), now);
            self.note(reloaded);
        }
        let key = |event: &Event| match *event {
            Event::Key { key, physical_key, pressed: true, modifiers, .. }
                if !modifiers.command =>
            {
                action_of(physical_key.unwrap_or(key), modifiers.shift)
            }
            _ => None,
        };
        let mut actions: Vec<Action> = ui
            .input(|input| input.events.iter().filter(|_| desk.has_keys).filter_map(key).collect());
        if !actions.is_empty() {
            // Or the arrows would walk the focus through the buttons, and Space press one.
            ui.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        }
        Panel::top("playtest")
            .show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, desk, &mut actions)));
        CentralPanel::no_frame().show(ui, |ui| self.screen(ui, desk, &mut actions));
        actions.into_iter().for_each(|action| self.act(action, desk));
        self.play.update(now);
        self.play.scene.take_sounds(now).into_iter().for_each(|it| self.speaker.play(it, VOLUME));
        ui.ctx().request_repaint();
    }

    fn toolbar(&mut self, ui: &mut Ui, desk: &Desk, actions: &mut Vec<Action>) {
        actions.extend(ui.button("Stop (Esc)").clicked().then_some(Action::Title));
        actions.extend(ui.button("Restart (R)").clicked().then_some(Action::Restart));
        let is_pressed = desk.has_keys && ui.input(|input| input.key_pressed(Key::Backspace));
        if (ui
            .add_enabled(self.play.can_step_back(), Button::new("Step back (Backspace)"))
            .clicked()
            || is_pressed)
            && self.play.can_step_back()
        {
            let stepped = self.play.step_back(desk.now);
            self.note(stepped);
        }
        let world = self.play.game.world();
        ui.label(format!("Turn {}, {}", world.turn, format!("{:?}", world.outcome).to_lowercase()));
        let kept =
            desk.checked.problems.iter().find(|it| it.is_error() && !desk.checked.is_playable);
        ui.colored_label(theme::RED, kept.map_or(&self.notice, |it| &it.cause));
    }

    fn screen(&mut self, ui: &mut Ui, desk: &mut Desk, actions: &mut Vec<Action>) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK);
        let (offset, viewport) = (response.rect.min.round().to_vec2(), viewport_of(response.rect));
        let pointer = response.hover_pos().map(|at| (at - offset).into());
        let mut picture = self.play.picture(
            viewport,
            pointer.filter(|_| self.page.is_none()),
            Keys::standard(),
            desk.now,
        );
        self.play.mark_shown(desk.now);
        let mut screens = Screens::over(&mut picture, viewport, pointer, Keys::standard());
        if let Some(page) = &mut self.page {
            screens.page(page, &self.play.game, &self.play.scene, desk.now);
        }
        if self.play.is_outdated {
            screens.restart_offer();
        }
        painter.rect_filled(response.rect, 0.0, paint::colour(picture.background));
        desk.textures.shapes(&painter, picture.shapes(), offset);

        let Some(pointer) = pointer else { return };
        let tile = self.play.camera(viewport, desk.now).tile_under(pointer);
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

    fn act(&mut self, action: Action, desk: &mut Desk) {
        self.play.halt();
        match (action, &mut self.page) {
            (Action::Restart, _) => {
                let restarted = self.play.restarted(desk.now).map(|play| self.play = play);
                self.note(restarted);
            }
            (Action::Title, _) => desk.requests.push(Request::StopPlaying),
            (_, Some(page)) => match page.act(action, &self.play.game) {
                Reply::Stay => {}
                Reply::Close => self.page = None,
                Reply::Play(action) => {
                    self.page = None;
                    self.play.act(action, desk.now);
                }
            },
            (Action::Back, _) if !self.play.has_cursor() => {
                desk.requests.push(Request::StopPlaying)
            }
            _ => {
                self.page = Page::opened_by(action);
                self.play.act(action, desk.now);
            }
        }
    }

    fn note(&mut self, result: Result<(), StartError>) {
        self.notice = result.err().map(|it| it.to_string()).unwrap_or_default();
    }
}
