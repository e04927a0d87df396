//! Playing inside the editor, with the game's own rules, screens and input.

mod devices;
mod replay;
mod screens;
mod state;
mod workings;

use egui::{Button, CentralPanel, Key, Label, Panel, RichText, Sense, Ui};
use waydown_content::{Command, Worded};
use waydown_gamepad::Gamepads;

use waydown_scene::input::{DeviceEvent, PadEvent};
use waydown_scene::interface::Interface;
use waydown_scene::screens::inspect::Inspect;
use waydown_scene::{Input, LiveRun, Millis, Viewport};
use waydown_sound::Speaker;

use super::panel::{PanelContext, Request};
use super::{animation, paint, theme};

use replay::Replay;
use screens::PlaytestContext;
use state::StatePanel;

const VOLUME: u8 = 70;
/// Between frames while things only idle, as in the game.
const IDLE_FRAME: Millis = 150.0;

pub struct Playtest {
    interface: Interface<PlaytestContext>,
    /// That of the packs in play.
    generation: u64,
    speaker: Speaker,
    pads: Gamepads,
    state: StatePanel,
    /// `None` until there is something to show, or the designer has chosen.
    shows_workings: Option<bool>,
    /// While there is one, it plays, and not the designer.
    replay: Option<Replay>,
}

/// Zooms in a step in a small panel, so that tiles stay as large as in the game's window.
fn viewport_of(area: egui::Rect) -> Viewport {
    let viewport = Viewport::new(area.width(), area.height());
    Viewport { zoom_steps: i32::from(viewport.zoom() < 3.0), ..viewport }
}

impl Playtest {
    /// With commands, it begins as a replay of those.
    pub fn new(
        run: LiveRun,
        generation: u64,
        commands: Vec<Command>,
        window: egui::Context,
    ) -> Self {
        let run = run.with_history();
        Self {
            replay: Replay::new(&run.game, commands),
            interface: screens::interface(run),
            generation,
            speaker: Speaker::default(),
            pads: Gamepads::listen(move || window.request_repaint()),
            state: StatePanel::default(),
            shows_workings: None,
        }
    }

    pub fn show(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let (now, context) = (panel.now, &mut self.interface.context);
        if self.replay.is_none()
            && panel.checked.is_playable
            && self.generation != panel.checked.generation
        {
            self.generation = panel.checked.generation;
            let reloaded = context.run.reload(panel.checked.registry.clone(), now);
            context.state.show_failure(reloaded);
        }
        if self.replay.is_none() {
            self.take_keys(ui, panel);
        }
        while let Some(event) = self.pads.next_event() {
            let is_meant =
                panel.has_keys && self.replay.is_none() && ui.input(|input| input.focused);
            self.interface
                .handle(DeviceEvent::Pad(if is_meant { event } else { PadEvent::Lost }), now);
        }
        Panel::top("playtest").show(ui, |ui| ui.horizontal(|ui| self.toolbar(ui, panel)));
        if self.state.is_open {
            let game = &self.interface.context.run.game;
            Panel::right("state").default_size(260.0).show(ui, |ui| self.state.show(ui, game));
        }
        let run = &self.interface.context.run;
        if *self.shows_workings.as_ref().unwrap_or(&!run.workings.is_empty()) {
            Panel::right("workings").default_size(230.0).show(ui, |ui| workings::show(ui, run));
        }
        CentralPanel::no_frame().show(ui, |ui| self.canvas(ui, panel));
        for sound in self.interface.context.run.scene.take_sounds(now) {
            self.speaker.play(sound, VOLUME);
        }
        if self.interface.context.state.wants_to_stop {
            panel.requests.push(Request::StopPlaying);
        }
        if self.interface.is_lively(now, IDLE_FRAME) {
            ui.ctx().request_repaint();
        } else {
            animation::repaint_in(ui.ctx(), IDLE_FRAME);
        }
    }

    fn take_keys(&mut self, ui: &Ui, panel: &PanelContext) {
        let mut has_news = false;
        devices::send_keys(&ui.input(|input| input.events.clone()), panel.has_keys, |event| {
            has_news |= self.interface.handle(event, panel.now);
        });
        if has_news {
            // Otherwise the arrows or Tab would move egui's focus onto a button, and Enter would press it.
            ui.memory_mut(|memory| {
                memory.move_focus(egui::FocusDirection::None);
                memory.stop_text_input();
            });
        }
    }

    fn toolbar(&mut self, ui: &mut Ui, panel: &PanelContext) {
        if ui.button("Stop (Esc)").clicked() {
            self.interface.navigate(panel.now, screens::stop);
        }
        match &mut self.replay {
            Some(replay) => {
                let is_taken_over = replay.show(ui, panel, &mut self.interface);
                self.replay.take_if(|_| is_taken_over);
            }
            None => self.play_buttons(ui, panel),
        }
        self.panel_buttons(ui, panel);
    }

    fn play_buttons(&mut self, ui: &mut Ui, panel: &PanelContext) {
        if ui.button("Restart (R)").clicked() {
            self.interface.navigate(panel.now, screens::restart);
        }
        let can_step_back = self.interface.context.run.can_step_back();
        let button = ui.add_enabled(can_step_back, Button::new("Step back (Backspace)"));
        let is_pressed = panel.has_keys && ui.input(|input| input.key_pressed(Key::Backspace));
        if can_step_back && (button.clicked() || is_pressed) {
            self.interface.navigate(panel.now, screens::step_back);
        }
    }

    fn panel_buttons(&mut self, ui: &mut Ui, panel: &PanelContext) {
        ui.toggle_value(&mut self.state.is_open, "State").on_hover_text(
            "The variables and the behaviours' state of whatever you inspect or point at.",
        );
        let mut is_shown =
            self.shows_workings.unwrap_or(!self.interface.context.run.workings.is_empty());
        if ui
            .toggle_value(&mut is_shown, "Triggers")
            .on_hover_text("Signals, variables and triggers, as they happen.")
            .changed()
        {
            self.shows_workings = Some(is_shown);
        }
        let context = &self.interface.context;
        let world = context.run.game.world();
        ui.label(format!("Turn {}, {}", world.turn, world.outcome.word()));
        let error =
            panel.checked.problems.iter().find(|it| it.is_error() && !panel.checked.is_playable);
        let notice =
            RichText::new(error.map_or(&context.state.failure, |it| &it.cause)).color(theme::RED);
        ui.add(Label::new(notice).truncate());
    }

    fn canvas(&mut self, ui: &mut Ui, panel: &mut PanelContext) {
        let (response, painter) = ui.allocate_painter(ui.available_size(), Sense::CLICK);
        let offset = response.rect.min.round().to_vec2();
        self.interface.context.viewport = viewport_of(response.rect);
        for event in devices::mouse_events(&response, offset) {
            // In a replay, a click would be a move.
            if self.replay.is_none() || matches!(event, DeviceEvent::PointerAt(_)) {
                self.interface.handle(event, panel.now);
            }
        }
        if self.replay.is_none() {
            self.interface.update(panel.now);
        }
        let picture = self.interface.picture(panel.now);
        let inspected = self.interface.focus().filter(|_| self.interface.is_open::<Inspect>());
        let pointed =
            match response.hover_pos().and_then(|at| picture.input_at((at - offset).into())) {
                Some(Input::Tile(at)) => Some(at),
                _ => None,
            };
        self.state.follow(&self.interface.context.run.game, inspected, pointed);
        painter.rect_filled(response.rect, 0.0, paint::colour(picture.background));
        panel.textures.shapes(&painter, picture.shapes(), offset);
        self.interface.frame_shown(panel.now);
    }
}
