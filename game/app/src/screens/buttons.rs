//! Choosing what each of a gamepad's buttons does.

use waydown_scene::input::{Button, Control};
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::screens::question::Question;
use waydown_scene::widgets::{List, Pen, Row, Selection};
use waydown_scene::{Input, Millis};

use crate::context::{App, Nav};

#[derive(Default)]
pub struct ButtonList {
    selection: Selection,
}

impl Screen<App> for ButtonList {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        match self.selection.take(input, Button::all().count() + 1).map(|it| Button::all().nth(it))
        {
            Some(Some(button)) => nav.open(job_question(button)),
            Some(None) => nav.open(reset_question()),
            None if input == Input::Back => nav.close(),
            None => {}
        }
    }

    fn point_at(&mut self, input: Input) {
        self.selection.point_at(input);
    }

    fn draw(&mut self, pen: &mut Pen, app: &App, _: Millis) {
        let rows = Button::all().map(|button| {
            let job = app.settings.keys.pad.control(button).title.to_owned();
            Row::setting(button.label(), job, "Choose it, and then what it should do.")
        });
        let reset = Row::setting(
            "Reset all buttons…",
            String::new(),
            "Goes back to the buttons that the game came with.",
        );
        let footer = "Buttons are named as on an Xbox pad. L and R are the sticks.".into();
        List { heading: "Gamepad", rows: rows.chain([reset]).collect(), footer }
            .draw(pen, self.selection);
    }
}

fn job_question(button: Button) -> Question<App> {
    let question = Question::new(button.label(), ["What should it do?"]);
    Control::ALL.iter().fold(question, |question, control| {
        question.answer(control.title, move |nav| {
            if let Err(cause) = nav.context.settings.keys.pad.rebind(button, control) {
                nav.open(Question::complaint("Nothing has changed", cause));
            }
        })
    })
}

fn reset_question() -> Question<App> {
    Question::new("Reset all buttons?", ["Every change to them is undone."])
        .way_out("Keep mine")
        .answer("Reset them", |nav: &mut Nav| nav.context.settings.keys.pad = Default::default())
}
