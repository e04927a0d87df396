//! Choosing which keys do what.

use std::cell::RefCell;
use std::rc::Rc;

use waydown_rules::Tone;
use waydown_scene::input::{Control, KeyPress, Keys, Rebinding};
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis, PlayerMove};

use crate::context::{App, Nav};

/// What the last change did. The questions over the list write it, and the list shows it.
type News = Rc<RefCell<String>>;

#[derive(Default)]
pub struct KeyList {
    selection: Selection,
    news: News,
}

impl Screen<App> for KeyList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        let news = self.news.clone();
        match self.selection.take(input, Control::ALL.len() + 1) {
            Some(row) if row == Control::ALL.len() => nav.open(reset_question(news)),
            Some(control) => nav.open(AwaitKey::new(control, &nav.context.settings.keys, news)),
            None if input == Input::Back => nav.close(),
            None => {}
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let rows = Control::ALL.iter().map(|control| {
            let details = match control.input {
                Input::Move(PlayerMove::Use(_)) => {
                    "Choose it, and press a key. With Shift, that key drops the item."
                }
                _ => "Choose it, and press a key.",
            };
            let mut row = Row::setting(control.title, labels(&app.settings.keys, control), details);
            row.details.push((self.news.borrow().clone(), Tone::Story));
            row
        });
        let details = "Goes back to the keys that the game came with.";
        let rows = rows.chain([Row::setting("Reset all keys…", String::new(), details)]).collect();
        let footer = "A key is a place on the keyboard, whatever the layout.";
        List { heading: "Keys", rows, footer: footer.into() }.draw(pen, self.selection);
    }
}

fn labels(keys: &Keys, control: &Control) -> String {
    let labels = keys.labels_for(control.input);
    if labels.is_empty() { "No key".to_owned() } else { labels.join("   ") }
}

fn reset_question(news: News) -> Question<App> {
    let reset = move |nav: &mut Nav| {
        nav.context.settings.keys.reset();
        news.replace("The keys are as the game came with them.".into());
    };
    Question::new("Reset all keys?", ["Every change to them is undone."])
        .way_out("Keep mine")
        .answer("Reset them", reset)
}

/// A question that any key answers.
struct AwaitKey {
    question: Question<App>,
    /// A place in [`Control::ALL`].
    control: usize,
    news: News,
}

impl AwaitKey {
    fn new(control: usize, keys: &Keys, news: News) -> Self {
        let told = [
            "Press a key to add it, or one that it has to take that away.".to_owned(),
            format!("It has: {}", labels(keys, &Control::ALL[control])),
        ];
        let question = Question::new(Control::ALL[control].title, told).way_out("Cancel");
        Self { question, control, news }
    }
}

impl Screen<App> for AwaitKey {
    fn handling(&self) -> Handling {
        self.question.handling()
    }

    fn take_key(&mut self, press: KeyPress, nav: &mut Nav) -> bool {
        // The key that opened the question may still be down.
        if !press.is_repeat {
            self.news.replace(rebind(&mut nav.context.settings.keys, self.control, press.key));
            nav.close();
        }
        true
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        self.question.take(input, nav);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, now: Millis) {
        self.question.draw(pen, app, now);
    }
}

/// Returns what came of it, for the player.
fn rebind(keys: &mut Keys, control: usize, key: &str) -> String {
    let (label, title) = (keys.label(key), Control::ALL[control].title);
    match keys.rebind(control, key) {
        Rebinding::Added => format!("{label} is now “{title}”."),
        Rebinding::Removed => format!("{label} is no longer “{title}”."),
        Rebinding::Unchanged => "Nothing has changed. Each control keeps at least one key.".into(),
        Rebinding::TakenFrom(other) | Rebinding::SwappedWith(other) => {
            let other = &Control::ALL[other];
            let left = keys.labels_for(other.input).join("  ");
            format!("{label} is now “{title}”. It was “{}”, which now has: {left}", other.title)
        }
    }
}
