//! Beside a playtest: the variables and the behaviours' state of what is inspected.

use egui::{CollapsingHeader, Label, RichText, ScrollArea, Ui};
use waydown_plugin::{Pos, ThingId};
use waydown_rules::{Game, Thing, Variables};

use crate::ui::theme;
use crate::ui::widgets::bold;

/// Letters of one behaviour's state that are shown.
const LONGEST_STATE: usize = 4000;

#[derive(Default)]
pub struct StatePanel {
    pub is_open: bool,
    /// It follows these from turn to turn, wherever they go. With none, it shows the hero.
    subjects: Vec<ThingId>,
    /// The tile that was last pointed at.
    pointed: Option<Pos>,
    was_inspecting: bool,
}

impl StatePanel {
    /// Bringing out the inspecting cursor opens the panel. That or else the pointer picks the subjects.
    pub fn follow(&mut self, game: &Game, inspected: Option<Pos>, pointed: Option<Pos>) {
        self.is_open |= inspected.is_some() && !self.was_inspecting;
        self.was_inspecting = inspected.is_some();
        let Some(at) = inspected.or(pointed) else { return };
        if self.pointed.replace(at) != Some(at) || self.was_inspecting {
            let there: Vec<ThingId> = game.world().things_at(at).rev().map(|it| it.id).collect();
            if !there.is_empty() {
                self.subjects = there;
            }
        }
    }

    pub fn show(&self, ui: &mut Ui, game: &Game) {
        let world = game.world();
        let mut things: Vec<&Thing> =
            self.subjects.iter().filter_map(|&id| world.thing(id)).collect();
        if things.is_empty() {
            things.push(world.hero());
        }
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.add_space(6.0);
            ui.weak("Inspect a thing, or point at it.");
            for thing in things {
                show_thing(ui, game, thing, true);
            }
            ui.separator();
            ui.label(bold("The run"));
            if world.variables.all().is_empty() {
                ui.weak("It has no variables.");
            }
            show_variables(ui, &world.variables);
        });
    }
}

fn show_thing(ui: &mut Ui, game: &Game, thing: &Thing, starts_open: bool) {
    let name: String = thing.kind().name.chars().take(30).collect();
    let title = bold(format!("{name}, thing {}", thing.id.0));
    CollapsingHeader::new(title).id_salt((thing.id, starts_open)).default_open(starts_open).show(
        ui,
        |ui| {
            let hidden = if thing.is_hidden { ", hidden" } else { "" };
            ui.add(Label::new(RichText::new(format!("{}{hidden}", thing.kind().id)).weak()).wrap());
            show_variables(ui, &thing.variables);
            for (behaviour, state) in game.behaviour_states(thing.id) {
                ui.add(Label::new(RichText::new(behaviour.as_str()).color(theme::GOLD)).wrap());
                let end =
                    state.char_indices().nth(LONGEST_STATE).map_or(state.len(), |(index, _)| index);
                let shown =
                    format!("{}{}", &state[..end], if end < state.len() { "…" } else { "" });
                ui.add(Label::new(RichText::new(shown).monospace()).wrap());
            }
            let carried = thing.bag.abilities().iter().copied().chain(thing.bag.items());
            for item in carried.filter_map(|id| game.world().thing(id)) {
                show_thing(ui, game, item, false);
            }
        },
    );
}

fn show_variables(ui: &mut Ui, variables: &Variables) {
    for (name, value) in variables.all() {
        ui.add(Label::new(format!("{name} = {value}")).wrap());
    }
}
