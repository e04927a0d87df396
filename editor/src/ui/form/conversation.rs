//! A conversation as an outline, and trying it on the spot.

use egui::{Frame, Label, RichText, TextEdit, Ui};
use waydown_content::{Keyed, Question, Reply, Shape, Trigger, Verb};

use super::clauses::Clauses;
use super::lists::move_or_remove;
use super::state::Form;
use crate::document::{Step, Yaml};
use crate::model::lists::{pushed, with_item};
use crate::model::sentences;
use crate::ui::theme;
use crate::ui::widgets::icon_button;

const SPEECH_WIDTH: f32 = 620.0;

impl Form<'_, '_> {
    pub(super) fn question(&mut self, ui: &mut Ui, question: &Yaml) -> Option<Yaml> {
        let mut text = question.get(Question::TEXT).text().unwrap_or_default().to_owned();
        let head = ui.horizontal_wrapped(|ui| {
            let label = ui.weak("Says").id;
            let width = (ui.available_size_before_wrap().x - 40.0).clamp(100.0, SPEECH_WIDTH);
            let field = TextEdit::multiline(&mut text).desired_rows(1).desired_width(width);
            let typed = ui.add(field).labelled_by(label).changed();
            let name = Question::keys().iter().filter(|it| it.name == Question::NAME).collect();
            let named = self.details(ui, name, question);
            typed.then(|| question.clone().with(Question::TEXT, Yaml::Scalar(text))).or(named)
        });
        let options = question.get(Question::OPTIONS);
        let edited = self.inside(ui, Step::Key(Question::OPTIONS.into()), |form, ui| {
            let mut edited = None;
            for index in 0..options.items().len() {
                edited = form
                    .inside(ui, Step::Index(index), |form, ui| form.reply(ui, options, index))
                    .or(edited);
            }
            let new = || pushed(options, Yaml::Null.with(Reply::LABEL, Yaml::scalar("")));
            icon_button(ui, "+ answer", "Add an answer").clicked().then(new).or(edited)
        });
        edited.map(|it| question.clone().with(Question::OPTIONS, it)).or(head.inner)
    }

    /// Gives the whole list.
    fn reply(&mut self, ui: &mut Ui, options: &Yaml, index: usize) -> Option<Yaml> {
        let (reply, mut edited) = (&options.items()[index], None);
        let (own, details): (Vec<_>, _) = Reply::keys()
            .iter()
            .filter(|it| it.name != Reply::DO)
            .partition(|it| it.name == Reply::LABEL);
        let row = ui.horizontal_wrapped(|ui| {
            let label =
                ui.label(RichText::new(format!("Answer {}", index + 1)).color(theme::CYAN)).id;
            edited = self.inline(ui, (own[0], label), reply);
            edited = self.details(ui, details, reply).or(edited.take());
            move_or_remove(ui, options, index)
        });
        ui.indent("reply", |ui| {
            if !reply.get(Reply::IF).is_null() {
                edited = self
                    .clauses_under(ui, (Reply::IF, Clauses::Conditions), reply)
                    .or(edited.take());
            }
            edited =
                self.clauses_under(ui, (Reply::DO, Clauses::Instructions), reply).or(edited.take());
        });
        row.inner.or(edited.map(|it| with_item(options, index, it)))
    }

    /// Walks through a trigger's questions. Every answer is open, and says what it would need.
    pub(super) fn try_conversation(&mut self, ui: &mut Ui, trigger: &Yaml) {
        let (memory, all) = (ui.id().with("answers"), questions_in(trigger.get(Trigger::DO)));
        let Some(&first) = all.first() else { return };
        let mut answers: Option<Vec<usize>> = ui.data(|data| data.get_temp(memory)).flatten();
        if ui.add(egui::Button::new("Try this conversation").selected(answers.is_some())).clicked()
        {
            answers = answers.is_none().then(Vec::new);
        }
        if let Some(answers) = &mut answers {
            Frame::canvas(ui.style())
                .inner_margin(8.0)
                .show(ui, |ui| play(ui, (first, &all), answers));
        }
        ui.data_mut(|data| data.insert_temp(memory, answers));
    }
}

/// With those of each `do` in its place.
fn ungrouped(instructions: &Yaml) -> Vec<&Yaml> {
    let opened = |it| match Yaml::get(it, Verb::DO) {
        Yaml::Null => vec![it],
        group => ungrouped(group),
    };
    instructions.items().iter().flat_map(opened).collect()
}

pub fn questions_in(instructions: &Yaml) -> Vec<&Yaml> {
    let asked =
        ungrouped(instructions).into_iter().map(|it| it.get(Verb::ASK)).filter(|it| !it.is_null());
    let with_later = |question| {
        let options = Yaml::get(question, Question::OPTIONS).items().iter();
        [question].into_iter().chain(options.flat_map(|it| questions_in(it.get(Reply::DO))))
    };
    asked.flat_map(with_later).collect()
}

fn play(ui: &mut Ui, (first, all): (&Yaml, &[&Yaml]), answers: &mut Vec<usize>) {
    let line = |ui: &mut Ui, text: RichText| _ = ui.add(Label::new(text).wrap());
    let text_of = |map: &Yaml, key| map.get(key).text().unwrap_or_default().to_owned();
    let (mut open, mut given) = (Some(first), 0);
    while let Some(question) = open {
        line(ui, RichText::new(format!("“{}”", text_of(question, Question::TEXT))));
        let options = question.get(Question::OPTIONS).items();
        let Some(reply) = answers.get(given).and_then(|&it| options.get(it)) else {
            answers.truncate(given);
            for (index, reply) in options.iter().enumerate() {
                ui.horizontal_wrapped(|ui| {
                    answers.extend(
                        ui.button(format!("{}. {}", index + 1, text_of(reply, Reply::LABEL)))
                            .clicked()
                            .then_some(index),
                    );
                    let needs = [
                        ("if", sentences::conditions(reply.get(Reply::IF))),
                        ("for", sentences::of_value(&Shape::Flag, reply.get(Reply::PRICE))),
                    ];
                    for (word, it) in needs.iter().filter(|it| !it.1.is_empty()) {
                        ui.weak(format!("{word} {it}"));
                    }
                });
            }
            break;
        };
        line(ui, RichText::new(format!("→ {}", text_of(reply, Reply::LABEL))).color(theme::CYAN));
        let next = |it: &Yaml| match it.get(Verb::ASK_AGAIN) {
            Yaml::Null => all.iter().find(|own| std::ptr::eq(**own, it.get(Verb::ASK))),
            name => all.iter().find(|it| it.get(Question::NAME) == name),
        };
        let instructions = ungrouped(reply.get(Reply::DO));
        let done: Vec<Yaml> =
            instructions.iter().filter(|it| next(it).is_none()).map(|&it| it.clone()).collect();
        if !done.is_empty() {
            line(ui, RichText::new(sentences::instructions(&Yaml::List(done))).weak().italics());
        }
        (open, given) = (instructions.into_iter().find_map(next).copied(), given + 1);
    }
    if !answers.is_empty() && ui.small_button("Start again").clicked() {
        answers.clear();
    }
}
