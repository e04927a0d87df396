//! A terrain's form, beside a patch of it on which the game's own rules play its reactions.

use egui::{CentralPanel, Panel, ScrollArea, Sense, Ui, vec2};
use waydown_content::{Category, Command, FileType, Id, Reference, Terrain};
use waydown_plugin::Pos;
use waydown_rules::{Game, StagedFight};
use waydown_scene::{Description, Millis, Scene, Viewport};

use super::art_buttons;
use super::form::Form;
use super::panel::{PanelContext, Subject};
use super::{animation, paint};
use crate::document::Yaml;

const SIZE: egui::Vec2 = vec2(320.0, 256.0);
const MIDDLE: Pos = Pos::new(7, 4);
/// The damage strikes the patch's nearest tile.
const STRUCK: Pos = Pos::new(5, 4);
const TURN: Millis = 450.0;
/// After these it begins again.
const TURNS: u32 = 16;
const FRAME: Millis = 80.0;

#[derive(Clone, Default, PartialEq)]
enum Trial {
    #[default]
    Alone,
    Damage(String),
    /// In the middle of a terrain that reacts to it.
    Amid(Id),
}

#[derive(Default)]
pub struct TerrainView {
    trial: Trial,
    stage: Option<Stage>,
}

struct Stage {
    /// Of the check that it was made from.
    generation: u64,
    game: Game,
    scene: Scene,
    turns: u32,
    due: Millis,
}

impl TerrainView {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &mut PanelContext,
        subject: Subject,
    ) -> Option<Yaml> {
        let schema = panel.schema();
        let id = schema.resolve(Category::Terrain, Id::new(panel.pack, subject.id).as_str());
        Panel::right("trial").exact_size(SIZE.x + 20.0).resizable(false).show(ui, |ui| {
            ui.add_space(8.0);
            match id.and_then(|it| schema.catalog.terrains.get(&it)) {
                Some(terrain) => {
                    _ = ScrollArea::vertical().show(ui, |ui| {
                        art_buttons::show(
                            ui,
                            panel,
                            subject.path,
                            (FileType::Sprite, terrain.sprite.as_ref()),
                        );
                        self.side(ui, panel, terrain)
                    })
                }
                None => _ = ui.weak("There is no preview while the terrain has errors."),
            }
        });
        CentralPanel::default().show(ui, |ui| Form::new(panel).file(ui, subject)).inner
    }

    fn side(&mut self, ui: &mut Ui, panel: &mut PanelContext, terrain: &Terrain) {
        self.stage.take_if(|it| it.generation != panel.checked.generation || it.turns > TURNS);
        if self.stage.is_none() {
            self.stage = Stage::new(panel, terrain, &self.trial);
        }
        if let Some(stage) = &mut self.stage {
            stage.play(&self.trial, panel.now);
            stage.paint(ui, panel);
        }
        let catalog = panel.schema().catalog;
        let kinds = terrain.reacts.iter().flat_map(|it| &it.to);
        let others = catalog.terrains.values().filter(|it| it.reaction(&terrain.kind).is_some());
        let trials =
            [("Alone".to_owned(), Trial::Alone)]
                .into_iter()
                .chain(kinds.map(|it| (format!("With {it}"), Trial::Damage(it.clone()))))
                .chain(others.map(|it| {
                    (format!("On {}", it.name.to_lowercase()), Trial::Amid(it.id.clone()))
                }));
        ui.horizontal_wrapped(|ui| {
            for (label, trial) in trials {
                if ui.selectable_value(&mut self.trial, trial, label).clicked() {
                    self.stage = None;
                }
            }
        });
        ui.add_space(8.0);
        ui.weak("What the player is told:");
        for (text, ink) in Description::terrain(catalog, terrain, None).paragraphs {
            ui.colored_label(paint::colour(ink), text);
        }
    }
}

impl Stage {
    fn new(panel: &PanelContext, terrain: &Terrain, trial: &Trial) -> Option<Self> {
        let patch = |id: &Id, range| {
            let tiles = MIDDLE.within(range).filter(|at| (at.y - MIDDLE.y).abs() < 3);
            tiles.map(|at| (at, Reference::terrain(id.clone()))).collect::<Vec<_>>()
        };
        let things = match trial {
            Trial::Amid(other) => [patch(other, 2), patch(&terrain.id, 0)].concat(),
            _ => patch(&terrain.id, 2),
        };
        let campaign = panel.start().campaign;
        let fight = StagedFight { campaign, things, ..StagedFight::default() };
        Some(Self {
            generation: panel.checked.generation,
            game: Game::staged_fight(panel.checked.registry.clone(), &fight).ok()?,
            scene: Scene::default(),
            turns: 0,
            due: panel.now + 2.0 * TURN,
        })
    }

    fn play(&mut self, trial: &Trial, now: Millis) {
        if now < self.due {
            return;
        }
        let events = match trial {
            Trial::Damage(kind) if self.turns == 0 => self.game.try_damage(STRUCK, kind),
            _ => self.game.play(Command::Wait),
        };
        self.scene.play(&events, &self.game, now);
        (self.turns, self.due) = (self.turns + 1, now + TURN);
    }

    fn paint(&self, ui: &mut Ui, panel: &mut PanelContext) {
        let (response, painter) = ui.allocate_painter(SIZE, Sense::hover());
        let viewport = Viewport { zoom_steps: 2, ..Viewport::new(SIZE.x, SIZE.y) };
        let camera = self.scene.camera(&self.game, viewport, Some(MIDDLE), panel.now);
        let picture =
            self.scene.backdrop(&self.game, camera, waydown_scene::Language::english(), panel.now);
        painter.rect_filled(response.rect, 0.0, paint::colour(picture.background));
        panel.textures.shapes(&painter, picture.shapes(), response.rect.min.round().to_vec2());
        animation::repaint_in(ui.ctx(), FRAME);
    }
}
