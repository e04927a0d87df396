//! A trigger's conditions and instructions, one to a line.

use egui::{CollapsingHeader, Label, RichText, Sense, Ui};
use waydown_content::{
    Category, Condition, Details, Instruction, Key, Keyed, Question, Shape, Test, Trigger, Verb,
    Vocabulary,
};

use super::lists::move_or_remove;
use super::state::Form;
use super::undeclared::undeclared;
use super::values;
use crate::document::{Step, Yaml};
use crate::model::lists::{pushed, with_item};
use crate::model::sentences::{is_detail, words};
use crate::ui::theme;
use crate::ui::widgets::menu;

const LINE_WIDTH: f32 = 620.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Clauses {
    Conditions,
    Instructions,
}

impl Clauses {
    fn keys(self) -> &'static [Key] {
        if self == Self::Conditions { Condition::keys() } else { Instruction::keys() }
    }
}

/// What a key holds when it has just been chosen from a menu.
pub fn fresh(key: &Key) -> Yaml {
    match &key.shape {
        Shape::Number(0, 100 | 101) => Yaml::scalar(50),
        Shape::Number(least, _) | Shape::Roll(least, _) => Yaml::scalar(least.max(&1)),
        Shape::Flag => Yaml::scalar(true),
        Shape::Words(words) => Yaml::scalar(&words[0]),
        Shape::Direction => Yaml::scalar("north"),
        Shape::Colour => Yaml::scalar("#ffffff"),
        Shape::Position => Yaml::pair(1, 1),
        Shape::Area => Yaml::List(vec![Yaml::pair(1, 1), Yaml::pair(2, 2)]),
        Shape::List(_) => Yaml::List(Vec::new()),
        shape if *shape == Shape::map_of::<Question>() => {
            Yaml::Null.with(Question::TEXT, Yaml::scalar(""))
        }
        Shape::Map(_) | Shape::Table(_) => Yaml::Map(Vec::new()),
        _ => Yaml::scalar(""),
    }
}

impl Form<'_, '_> {
    /// The clauses under one key of a map. Gives the whole map.
    pub(super) fn clauses_under(
        &mut self,
        ui: &mut Ui,
        (key, sort): (&str, Clauses),
        map: &Yaml,
    ) -> Option<Yaml> {
        let edited = self.inside(ui, Step::Key(key.to_owned()), |form, ui| {
            let row = ui.horizontal_top(|ui| {
                ui.horizontal(|ui| ui.label(RichText::new(key).color(theme::GOLD)));
                ui.vertical(|ui| form.clauses(ui, (key, sort), map.get(key))).inner
            });
            row.inner
        });
        edited.map(|it| map.clone().with(key, it))
    }

    fn clauses(&mut self, ui: &mut Ui, (name, sort): (&str, Clauses), list: &Yaml) -> Option<Yaml> {
        let mut edited = None;
        for index in 0..list.items().len() {
            edited = self
                .inside(ui, Step::Index(index), |form, ui| form.clause(ui, sort, list, index))
                .or(edited);
        }
        let alters = [Verb::CANCEL, Verb::REFLECT, Verb::CHANGE_AMOUNT, Verb::SCALE_AMOUNT];
        let heads = if sort == Clauses::Conditions { Test::keys() } else { Verb::keys() };
        let mut offered: Vec<&Key> =
            heads.iter().filter(|it| self.intercepts || !alters.contains(&&*it.name)).collect();
        offered.sort_by_key(|it| !alters.contains(&&*it.name));
        let added = menu(
            ui,
            ("+", &format!("Add to {name}")),
            offered.into_iter().map(|it| (words(&it.name), &*it.help, it)),
        );
        added.map(|key| pushed(list, Yaml::Null.with(&key.name, fresh(key)))).or(edited)
    }

    /// Gives the whole list.
    fn clause(&mut self, ui: &mut Ui, sort: Clauses, list: &Yaml, index: usize) -> Option<Yaml> {
        let (clause, keys) = (&list.items()[index], sort.keys());
        let known =
            clause.entries().iter().filter_map(|(name, _)| keys.iter().find(|it| it.name == *name));
        let heads: Vec<&Key> = known.filter(|it| !is_detail(&it.name)).collect();
        let mut edited = None;
        let row = ui.horizontal_wrapped(|ui| {
            for head in &heads {
                let label = ui.label(words(&head.name)).on_hover_text(&head.help).id;
                edited = self.inline(ui, (head, label), clause).or(edited.take());
            }
            let taken: Vec<&str> =
                heads.iter().flat_map(|it| Details::taken_by(it)).chain([Details::IF]).collect();
            let details = keys.iter().filter(|it| {
                is_detail(&it.name)
                    && (taken.contains(&&*it.name) || !clause.get(&it.name).is_null())
            });
            edited = self.details(ui, details.collect(), clause).or(edited.take());
            move_or_remove(ui, list, index)
        });
        for head in heads {
            let below = self.inside(ui, Step::Key(head.name.clone()), |form, ui| {
                form.below(ui, head, clause.get(&head.name))
            });
            edited = below
                .map(|it| clause.clone().with(&head.name, it.or(&fresh(head)).clone()))
                .or(edited);
        }
        if !clause.get(Details::IF).is_null() {
            let conditions = ui.indent("if", |ui| {
                self.clauses_under(ui, (Details::IF, Clauses::Conditions), clause)
            });
            edited = conditions.inner.or(edited);
        }
        edited = undeclared(ui, keys, &[], clause).or(edited);
        row.inner.or(edited.map(|it| with_item(list, index, it)))
    }

    /// Those of `keys` that a map has, and a menu of the others. Gives the whole map.
    pub(super) fn details(&mut self, ui: &mut Ui, keys: Vec<&Key>, map: &Yaml) -> Option<Yaml> {
        let (absent, present): (Vec<&Key>, _) =
            keys.into_iter().partition(|it| map.get(&it.name).is_null());
        let mut edited = None;
        for key in present.into_iter().filter(|it| it.name != Details::IF) {
            let label =
                ui.add(Label::new(RichText::new(words(&key.name)).weak()).sense(Sense::click()));
            let label = label.on_hover_text(format!("{}\nClick to take it away.", key.help));
            let removed = label.clicked().then(|| map.clone().with(&key.name, Yaml::Null));
            edited = self.inline(ui, (key, label.id), map).or(removed).or(edited);
        }
        let items = absent.iter().map(|it| (words(&it.name), &*it.help, it));
        let added = (!absent.is_empty()).then(|| menu(ui, ("…", "Add a detail"), items)).flatten();
        added.map(|key| map.clone().with(&key.name, fresh(key))).or(edited)
    }

    /// The widget for one key of a map, which goes on its sentence's line. Gives the whole map.
    pub(super) fn inline(
        &mut self,
        ui: &mut Ui,
        (key, label): (&Key, egui::Id),
        map: &Yaml,
    ) -> Option<Yaml> {
        let (value, title) = (map.get(&key.name), words(&key.name));
        if matches!(key.shape, Shape::Map(_) | Shape::List(_)) {
            return None;
        }
        // A scope of its own would keep the line from wrapping.
        self.path.push(Step::Key(key.name.clone()));
        if ui.available_size_before_wrap().x < 130.0 {
            ui.end_row();
        }
        let room = ui.available_size_before_wrap().x;
        let show = |ui: &mut Ui| match &key.shape {
            Shape::Text if key.name == Verb::ASK_AGAIN => {
                let shown = value.text().filter(|it| !it.is_empty()).unwrap_or("Choose…");
                let names = self
                    .questions
                    .iter()
                    .map(|it| (it.clone(), "A question of this trigger", Yaml::scalar(it)));
                let chosen = menu(ui, (shown, &title), names);
                if self.questions.is_empty() {
                    ui.weak("Give a question a name first");
                }
                chosen
            }
            Shape::Text if key.name == Trigger::VARIABLE => {
                self.word_of(ui, Vocabulary::Variable, value, label)
            }
            Shape::Text => values::text(
                ui,
                (value, &Yaml::Null),
                (room - 90.0).clamp(100.0, LINE_WIDTH),
                Some(label),
            ),
            Shape::Signal => self.signal_by_name(ui, value, label),
            Shape::Table(item) => self.named_numbers(ui, item, value, label),
            shape => self.head(ui, shape, (value, &Yaml::Null), (&title, Some(label))),
        };
        let edited = ui.push_id(&key.name, |ui| ui.horizontal(show).inner).inner;
        self.path.pop();
        edited.map(|it| map.clone().with(&key.name, it.or(&fresh(key)).clone()))
    }

    /// What goes on the lines below a clause's own.
    fn below(&mut self, ui: &mut Ui, head: &Key, value: &Yaml) -> Option<Yaml> {
        match &head.shape {
            shape if *shape == Shape::map_of::<Question>() => {
                ui.indent("ask", |ui| self.question(ui, value)).inner
            }
            Shape::List(item) if **item == Shape::map_of::<Instruction>() => {
                ui.indent("do", |ui| self.clauses(ui, (&head.name, Clauses::Instructions), value))
                    .inner
            }
            Shape::List(_) => {
                // Each test of one map is an alternative of its own.
                let split = |it: &(String, Yaml)| Yaml::Map(vec![it.clone()]);
                let is_plain = !value.entries().is_empty()
                    && value.entries().iter().all(|it| !is_detail(&it.0));
                let list = if is_plain {
                    Yaml::List(value.entries().iter().map(split).collect())
                } else {
                    value.clone()
                };
                ui.indent("all", |ui| self.clauses(ui, (&head.name, Clauses::Conditions), &list))
                    .inner
            }
            Shape::Map(_) => ui.indent("map", |ui| self.body(ui, &head.shape, value)).inner,
            Shape::Reference(_)
                if value.text().is_none()
                    || !self.panel.schema().params(Category::Thing, value).is_empty() =>
            {
                let header = CollapsingHeader::new(RichText::new("Its settings").weak().small())
                    .default_open(false);
                header
                    .show(ui, |ui| self.params(ui, Category::Thing, value))
                    .body_returned
                    .flatten()
            }
            _ => None,
        }
    }
}
