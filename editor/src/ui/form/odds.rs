//! The form of a `one_of`: each option's weight, its odds and its things.

use egui::{Button, Ui};
use waydown_content::{Category, Key, Keyed, OneOf, OptionKeys, Shape};

use super::state::Form;
use super::values;
use crate::document::{Step, Yaml};
use crate::model::choice;
use crate::ui::widgets::icon_button;

fn declared(name: &str) -> &'static Key {
    OptionKeys::keys().iter().find(|key| key.name == name).expect("an option declares this key")
}

impl Form<'_, '_> {
    /// Gives null once the last option is removed.
    pub fn one_of(&mut self, ui: &mut Ui, entry: &Yaml) -> Option<Yaml> {
        let options = entry.get(OneOf::ONE_OF).items();
        let total: f64 = options.iter().map(|it| f64::from(choice::weight(it))).sum();
        let mut edited = None;
        self.inside(ui, Step::Key(OneOf::ONE_OF.into()), |form, ui| {
            for (index, option) in options.iter().enumerate() {
                let edit = form.inside(ui, Step::Index(index), |form, ui| {
                    form.option(ui, option, (index + 1, total))
                });
                if let Some(option) = edit {
                    let kept = Some(option).filter(|it| !it.is_null());
                    edited.insert(options.to_vec()).splice(index..=index, kept);
                }
            }
        });
        let added = ui.horizontal(|ui| {
            let label = ui.label("New option").id;
            let thing = self.choose_id(
                ui,
                &Shape::Reference(Category::Thing),
                ("", "Choose…"),
                Some(label),
            );
            thing.or(ui.button("Nothing").clicked().then(|| choice::option(&[], 1)))
        });
        let options = added.inner.map(|it| [options, &[it]].concat()).or(edited)?;
        Some(if options.is_empty() {
            Yaml::Null
        } else {
            entry.clone().with(OneOf::ONE_OF, Yaml::List(options))
        })
    }

    /// `total` is the weight of all the options. Gives null if this one is removed.
    fn option(
        &mut self,
        ui: &mut Ui,
        option: &Yaml,
        (number, total): (usize, f64),
    ) -> Option<Yaml> {
        let (weight, things) =
            (choice::weight(option), Yaml::List(choice::things(option).to_vec()));
        // Options start folded, so that their odds can be compared.
        let fold = ui.id().with("is open");
        let mut is_open = ui.data(|data| data.get_temp(fold)).unwrap_or(false);
        let head = ui.horizontal(|ui| {
            let label = ui.label("Weight").id;
            let reweighed = values::edit(
                ui,
                &declared(OptionKeys::WEIGHT).shape,
                (&Yaml::scalar(weight), &Yaml::Null),
                ("Weight", Some(label)),
            );
            ui.weak(format!("{:.0}%", f64::from(weight) * 100.0 / total.max(1.0)));
            let name = Button::new(choice::describe_option(option)).selected(is_open);
            is_open ^= ui.add(name).on_hover_text("Change what it places").clicked();
            let removes = icon_button(ui, "×", &format!("Remove option {number}")).clicked();
            let reweighed = || Some(choice::option(things.items(), reweighed?.number()?));
            removes.then_some(Yaml::Null).or_else(reweighed)
        });
        ui.data_mut(|data| data.insert_temp(fold, is_open));
        // The path must follow the file, so that a route drawn on the map lands in the right place.
        let step = if choice::is_bare(option) {
            Step::Index(0)
        } else {
            Step::Key(OptionKeys::THING.into())
        };
        let shape = &declared(OptionKeys::THING).shape;
        let list = |form: &mut Self, ui: &mut Ui| {
            let edited = form.inside(ui, step, |form, ui| form.body(ui, shape, &things));
            form.head(ui, shape, (&things, &Yaml::Null), ("things", None)).or(edited)
        };
        let edited = is_open.then(|| ui.indent("things", |ui| list(self, ui)).inner).flatten();
        head.inner.or(edited.map(|it| choice::option(it.items(), weight)))
    }
}
