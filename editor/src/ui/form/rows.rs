//! A row for each key, and the lists and maps below it.

use egui::{Align, CollapsingHeader, Label, Layout, RichText, ScrollArea, Ui, vec2};
use waydown_content::{
    Category, Id, Key, Kind, Leg, Manifest, PlacementKeys, Reference, Shape, Trigger,
};

use super::state::Form;
use super::undeclared::undeclared;
use super::values;
use crate::document::{Step, Yaml};
use crate::model::capitalised;
use crate::model::lists::pushed;
use crate::model::requirements::requirements;
use crate::model::sentences::words;
use crate::ui::panel::Subject;
use crate::ui::theme;
use crate::ui::widgets::icon_button;

pub(super) const LABEL_WIDTH: f32 = 96.0;
const INHERITED_OPACITY: f32 = 0.55;

impl<'a> Form<'a, '_> {
    pub fn file(mut self, ui: &mut Ui, subject: Subject<'a>) -> Option<Yaml> {
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.file_keys(ui, subject)).inner
    }

    pub fn file_keys(&mut self, ui: &mut Ui, subject: Subject<'a>) -> Option<Yaml> {
        self.wanted = subject.jump.map_or(&[], |it| &it.keys);
        let known = subject.file_type.keys();
        ui.add_enabled_ui(self.panel.is_editable(), |ui| {
            let edited = self.record(ui, known, subject.value);
            edited.or(undeclared(ui, known, &[], subject.value))
        })
        .inner
    }

    /// A row for each key, but for those that have a panel of their own.
    pub fn record<'p>(
        &mut self,
        ui: &mut Ui,
        keys: impl IntoIterator<Item = &'p Key>,
        map: &Yaml,
    ) -> Option<Yaml> {
        // A file has no triggers but its own to add to, and a placed thing is given its own by adding.
        let unusual = if self.path.is_empty() { Kind::EXTRA_TRIGGERS } else { Kind::TRIGGERS };
        let mut keys = Vec::from_iter(keys);
        // Triggers go beside the behaviours, as they do the same job.
        let beside =
            keys.iter().position(|it| it.name == Kind::BEHAVIOURS).map_or(keys.len(), |it| it + 1);
        keys[beside..]
            .sort_by_key(|it| ![Kind::TRIGGERS, Kind::EXTRA_TRIGGERS].contains(&&*it.name));
        let edits: Vec<_> = keys
            .into_iter()
            .filter(|key| !key.hidden && (key.name != unusual || !map.get(unusual).is_null()))
            .filter_map(|key| {
                Some((
                    &key.name,
                    self.inside(ui, Step::Key(key.name.clone()), |form, ui| {
                        form.row(ui, key, map.get(&key.name))
                    })?,
                ))
            })
            .collect();
        edits.into_iter().next().map(|(name, value)| map.clone().with(name, value))
    }

    /// A reference's parameters. Those that nothing declares are shown, and kept.
    pub fn params(&mut self, ui: &mut Ui, category: Category, reference: &Yaml) -> Option<Yaml> {
        let keys = self.panel.schema().params(category, reference);
        self.record(ui, &keys, reference).or(undeclared(
            ui,
            &keys,
            &[Reference::ID, Reference::TERRAIN, PlacementKeys::AT],
            reference,
        ))
    }

    pub(super) fn row(&mut self, ui: &mut Ui, key: &Key, value: &Yaml) -> Option<Yaml> {
        let name = if matches!(key.shape, Shape::Overrides(_)) { "overrides" } else { &key.name };
        let title = capitalised(&words(name));
        let is_wanted = !self.path.is_empty()
            && self.path.len() <= self.wanted.len()
            && self
                .path
                .iter()
                .zip(self.wanted)
                .all(|(step, name)| *step == Step::Key(name.clone()));
        let glow = ui.id().with("glow");
        if is_wanted {
            ui.data_mut(|data| data.insert_temp(glow, self.panel.now + 3000.0));
            ui.scroll_to_cursor(Some(Align::Center));
        }
        let is_glowing =
            ui.data(|data| data.get_temp::<f64>(glow)).is_some_and(|until| self.panel.now < until);
        let variant = self.panel.variant.filter(|_| self.path.len() == 1);
        let source = variant.and_then(|it| it.source(&key.name));
        let text = RichText::new(&title).color(if value.is_null() || source.is_some() {
            theme::STONE.lerp_to_gamma(theme::WHITE, 0.4)
        } else {
            theme::WHITE
        });
        let text =
            if is_glowing { text.background_color(theme::GOLD).color(theme::NIGHT) } else { text };
        if matches!(key.shape, Shape::Map(_) | Shape::Overrides(_)) {
            let header = CollapsingHeader::new(text)
                .id_salt(&key.name)
                .default_open(!value.is_null())
                .open(is_wanted.then_some(true));
            let shown = header.show(ui, |ui| {
                if let Some(source) = source {
                    mark_inherited(ui, source);
                }
                self.body(ui, &key.shape, value)
            });
            shown.header_response.on_hover_text(&key.help);
            return shown.body_returned.flatten();
        }
        let head = ui.horizontal(|ui| {
            let label = ui.allocate_ui_with_layout(
                vec2(LABEL_WIDTH, 18.0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.set_min_width(LABEL_WIDTH);
                    ui.add(Label::new(text).truncate())
                },
            );
            let label = if key.help.is_empty() {
                label.inner
            } else {
                label.inner.on_hover_text(&key.help)
            };
            if self.path == [Step::Key(Manifest::ID.into())] {
                self.pack_id(ui, value);
                return None;
            }
            let opacity = ui.opacity();
            if source.is_some() {
                ui.multiply_opacity(INHERITED_OPACITY);
            }
            let edited = self.head(ui, &key.shape, (value, &key.default), (&title, Some(label.id)));
            ui.set_opacity(opacity);
            let edited = edited.or(offer_empty_list(ui, key, value, &title));
            let inherited = variant.map_or(&Yaml::Null, |it| it.inherited(&key.name));
            let reset = match source {
                Some(source) => {
                    ui.weak(format!("from {source}"));
                    icon_button(ui, "×", &format!("Do without {title}"))
                        .clicked()
                        .then_some(Yaml::Null)
                }
                None => (value != inherited
                    && icon_button(ui, "↺", &format!("Reset {title}")).clicked())
                .then(|| inherited.clone()),
            };
            reset.or(edited)
        });
        let opacity = ui.opacity();
        ui.multiply_opacity(if source.is_some() { INHERITED_OPACITY } else { 1.0 });
        let body = self.indented_body(ui, &key.shape, value);
        ui.set_opacity(opacity);
        head.inner.or(body)
    }

    pub(super) fn indented_body(
        &mut self,
        ui: &mut Ui,
        shape: &Shape,
        value: &Yaml,
    ) -> Option<Yaml> {
        let has_body = match shape {
            Shape::Reference(category) => {
                !value.is_null()
                    && (value.text().is_none()
                        || !self.panel.schema().params(*category, value).is_empty())
            }
            Shape::List(_) | Shape::Table(_) | Shape::Requirements => !value.items().is_empty(),
            Shape::Leg => value.text().is_none(),
            other => matches!(other, Shape::Map(_)),
        };
        has_body.then(|| ui.indent("body", |ui| self.body(ui, shape, value)).inner).flatten()
    }

    /// The part of a value that goes on its label's line.
    pub(super) fn head(
        &mut self,
        ui: &mut Ui,
        shape: &Shape,
        (value, default): (&Yaml, &Yaml),
        (title, label): (&str, Option<egui::Id>),
    ) -> Option<Yaml> {
        match shape {
            // A new choice drops the old one's parameters, which would only be errors.
            Shape::Id(_) | Shape::Reference(_) => {
                self.choose_id(ui, shape, (value.or(default).placed_id(), "Choose…"), label)
            }
            Shape::List(item) if **item == Shape::Text && self.is_under(Kind::TAGS) => {
                self.add_tag(ui, value, label)
            }
            Shape::Table(_) if self.is_under(Kind::VARIABLES) => {
                self.add_variable(ui, value, label)
            }
            Shape::List(item) if is_trigger(item) => self.add_trigger(ui, value, title),
            Shape::Leg if value.text().is_none() => {
                ui.label("The way forks");
                None
            }
            Shape::Leg => {
                self.choose_id(ui, &Shape::Id(Category::Level), (value.id(), "Choose…"), label)
            }
            Shape::List(item) => {
                let added = match &**item {
                    Shape::Leg => {
                        let level =
                            self.choose_id(ui, &Shape::Id(Category::Level), ("", "Add…"), label);
                        let fork = || {
                            Yaml::Null.with(Leg::FORK, Yaml::List(vec![Yaml::List(Vec::new()); 2]))
                        };
                        level.or(ui.small_button("Add a fork").clicked().then(fork))
                    }
                    Shape::Id(_) | Shape::Reference(_) => {
                        self.choose_id(ui, item, ("", "Add…"), label)
                    }
                    other => icon_button(ui, "+", &format!("Add to {title}"))
                        .clicked()
                        .then(|| values::fresh(other)),
                };
                if *value == Yaml::List(Vec::new()) {
                    ui.weak("none");
                }
                added.map(|it| pushed(value, it))
            }
            Shape::Requirements => self.add_requirement(ui, value, label),
            Shape::Position | Shape::Route | Shape::Area => self.place(ui, shape, value, title),
            Shape::Signal => self.signal(ui, (value, default), label),
            other => values::edit(ui, other, (value, default), (title, label)),
        }
    }

    /// The part that goes on the lines below.
    pub(super) fn body(&mut self, ui: &mut Ui, shape: &Shape, value: &Yaml) -> Option<Yaml> {
        let or_nothing = |map: Yaml| if map.entries().is_empty() { Yaml::Null } else { map };
        match shape {
            Shape::Map(map) => self.record(ui, map.keys(), value).map(as_map).map(or_nothing),
            Shape::List(item) if is_trigger(item) => self.triggers(ui, value),
            Shape::Leg => {
                let fork = self.inside(ui, Step::Key(Leg::FORK.into()), |form, ui| {
                    form.branches(ui, value.get(Leg::FORK))
                });
                fork.map(|it| value.clone().with(Leg::FORK, it))
            }
            Shape::Overrides(id) => {
                self.overridden =
                    self.panel.schema().catalog.kinds.get(id).map(|it| it.file_type());
                self.record(ui, &self.panel.schema().overrides(id), value).map(or_nothing)
            }
            Shape::Reference(category) => self.params(ui, *category, value),
            Shape::Table(item) if self.is_under(Kind::VARIABLES) => {
                self.variables(ui, item, value).map(or_nothing)
            }
            Shape::Table(item) => self.table(ui, item, value).map(or_nothing),
            Shape::Requirements => {
                self.table(ui, &Shape::Text, &requirements(value)).map(or_nothing)
            }
            Shape::List(item) => self.list(ui, item, value),
            _ => None,
        }
    }

    /// A row for each entry of a map whose keys are the author's own.
    fn table(&mut self, ui: &mut Ui, item: &Shape, table: &Yaml) -> Option<Yaml> {
        let key = |(name, _): &(String, Yaml)| Key::new(name, item.clone(), "");
        self.record(ui, &table.entries().iter().map(key).collect::<Vec<_>>(), table)
    }
}

/// A map with only an `id` left shrinks to that id, which is right for a reference alone.
fn as_map(value: Yaml) -> Yaml {
    match value {
        Yaml::Scalar(_) => Yaml::Map(vec![(Reference::ID.to_owned(), value)]),
        map => map,
    }
}

/// A button for an empty list, where that means something other than leaving the list out.
fn offer_empty_list(ui: &mut Ui, key: &Key, value: &Yaml, title: &str) -> Option<Yaml> {
    let differs = key.empty_differs || !key.default.items().is_empty();
    let is_offered = matches!(key.shape, Shape::List(_)) && value.is_null() && differs;
    (is_offered && icon_button(ui, "None", &format!("No {title}")).clicked())
        .then(|| Yaml::List(Vec::new()))
}

/// Says where what follows comes from, and greys it.
fn mark_inherited(ui: &mut Ui, source: &Id) {
    ui.weak(format!("from {source}"));
    ui.multiply_opacity(INHERITED_OPACITY);
}

fn is_trigger(shape: &Shape) -> bool {
    *shape == Shape::map_of::<Trigger>()
}
