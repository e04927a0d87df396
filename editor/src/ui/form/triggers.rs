//! Triggers, each as a sentence that is built from menus.

use egui::{Frame, RichText, Ui};
use waydown_content::{FileType, Keyed, Question, Reference, Trigger, When, Worded};

use super::clauses::{Clauses, fresh};
use super::conversation::questions_in;
use super::state::Form;
use crate::document::{Step, Yaml};
use crate::model::lists::{pushed, with_item};
use crate::model::sentences::words;
use crate::ui::theme;
use crate::ui::widgets::{icon_button, menu};

impl Form<'_, '_> {
    /// The type of file whose triggers these are. Under `with`, that is the thing's.
    fn owner(&self) -> FileType {
        let is_overridden = self.path.contains(&Step::Key(Reference::WITH.into()));
        self.overridden.filter(|_| is_overridden).unwrap_or(self.panel.file_type)
    }

    fn choose_when(&self, ui: &mut Ui, (face, name): (&str, &str)) -> Option<When> {
        let suited = When::WORDS.iter().filter(|it| it.1.suits(self.owner()));
        menu(ui, (face, name), suited.map(|&(word, when)| (words(word), when.help(), when)))
    }

    /// Gives the list with one more.
    pub(super) fn add_trigger(&mut self, ui: &mut Ui, list: &Yaml, title: &str) -> Option<Yaml> {
        let when = self.choose_when(ui, ("Add a trigger…", &format!("Add to {title}")))?;
        Some(pushed(list, with_when(Yaml::Null, when)))
    }

    pub(super) fn triggers(&mut self, ui: &mut Ui, list: &Yaml) -> Option<Yaml> {
        let mut edited = None;
        for (index, trigger) in list.items().iter().enumerate() {
            let show = |form: &mut Self, ui: &mut Ui| {
                Frame::group(ui.style()).show(ui, |ui| form.trigger(ui, trigger)).inner
            };
            edited = self
                .inside(ui, Step::Index(index), show)
                .map(|it| with_item(list, index, it))
                .or(edited);
        }
        edited
    }

    /// Gives null if it is removed.
    fn trigger(&mut self, ui: &mut Ui, trigger: &Yaml) -> Option<Yaml> {
        let written = trigger.get(Trigger::WHEN).text().unwrap_or_default();
        let when = When::WORDS.iter().find(|it| it.0 == written).map(|it| it.1);
        self.intercepts = when.is_some_and(When::is_interception);
        let asked = [Trigger::DO, Trigger::OTHERWISE]
            .into_iter()
            .flat_map(|it| questions_in(trigger.get(it)));
        self.questions =
            asked.filter_map(|it| it.get(Question::NAME).text()).map(str::to_owned).collect();
        let head = ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new("When").color(theme::GOLD));
            let face = words(written);
            let mut edited = self
                .choose_when(ui, (&face, &format!("When {face}")))
                .map(|it| with_when(trigger.clone(), it));
            let is_taken =
                |name: &str| when.is_some_and(|it| it.takes(name)) || name == Trigger::NAME;
            let details = Trigger::keys().iter().filter(|it| {
                is_taken(&it.name)
                    || (Trigger::DETAILS.contains(&&*it.name) && !trigger.get(&it.name).is_null())
            });
            edited = self.details(ui, details.collect(), trigger).or(edited);
            let mut once = trigger.get(Trigger::ONCE).flag();
            if ui.checkbox(&mut once, "once").changed() {
                edited = Some(
                    trigger
                        .clone()
                        .with(Trigger::ONCE, if once { Yaml::scalar(true) } else { Yaml::Null }),
                );
            }
            icon_button(ui, "×", "Remove this trigger").clicked().then_some(Yaml::Null).or(edited)
        });
        let mut edited = head.inner;
        let has_otherwise = !trigger.get(Trigger::IF).or(trigger.get(Trigger::OTHERWISE)).is_null();
        let parts = [
            (Trigger::IF, Clauses::Conditions),
            (Trigger::DO, Clauses::Instructions),
            (Trigger::OTHERWISE, Clauses::Instructions),
        ];
        for (key, sort) in parts.into_iter().take(if has_otherwise { 3 } else { 2 }) {
            edited = self.clauses_under(ui, (key, sort), trigger).or(edited);
        }
        self.try_conversation(ui, trigger);
        edited
    }
}

/// With the keys that a `when` needs, and none that it does not take.
fn with_when(mut trigger: Yaml, when: When) -> Yaml {
    trigger = trigger.with(Trigger::WHEN, Yaml::scalar(when.word()));
    for key in Trigger::keys().iter().filter(|it| Trigger::DETAILS.contains(&&*it.name)) {
        if !when.takes(&key.name) {
            trigger = trigger.with(&key.name, Yaml::Null);
        } else if when.needs(&key.name) && trigger.get(&key.name).is_null() {
            trigger = trigger.with(&key.name, fresh(key));
        }
    }
    trigger
}
