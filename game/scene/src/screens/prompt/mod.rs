//! A behaviour's question, which is answered from a list or on the map.

mod list;
mod offer;
mod speech;
mod tiles;
mod view;

use waydown_content::Command;
use waydown_plugin::Pos;
use waydown_rules::{Game, Prompt};

use super::cursor;
use crate::input::KeyPress;
use crate::interface::{Context, Handling, Navigator, Screen};
use crate::run::REACTION_TIME;
use crate::widgets::Pen;
use crate::{Input, Layer, Millis, PlayerMove, Scene, exchange};
use view::View;

/// It closes itself once nothing is being asked.
#[derive(Default)]
pub struct PromptScreen {
    /// The question that `view` is of.
    prompt: Option<Prompt>,
    view: View,
    /// When it was first on screen, or last answered. An answer sooner after that was not meant for it.
    shown: Option<Millis>,
    is_listening: bool,
    /// Whether it came straight back when she left it, so that Back opens the menu.
    insists: bool,
}

impl PromptScreen {
    pub fn new(game: &Game) -> Self {
        let mut screen = Self::default();
        screen.follow(game);
        screen
    }

    /// Catches up with the game, whose prompt may have changed by an answer or a reload.
    fn follow(&mut self, game: &Game) {
        let Some(prompt) = game.prompt().filter(|&it| Some(it) != self.prompt.as_ref()) else {
            return;
        };
        self.view = match &self.prompt {
            Some(old) if is_same_menu(old, prompt) => self.view.with_pages_reset(),
            _ => View::of(game, prompt),
        };
        *self = Self { prompt: Some(prompt.clone()), view: self.view, ..Self::default() };
    }

    fn reply(&mut self, reply: PlayerMove, nav: &mut Navigator<impl Context>) {
        let (run, now) = (nav.context.run_mut(), nav.now);
        if self.shown.is_none_or(|it| now < it + REACTION_TIME) {
            return;
        }
        run.act(reply, now);
        if !run.is_prompt_due(now) {
            return nav.close();
        }
        self.insists |= reply == PlayerMove::Dismiss;
        (self.shown, self.is_listening) = (None, false);
        self.follow(&run.game);
    }

    fn choose(&mut self, index: usize, nav: &mut Navigator<impl Context>) {
        let run = nav.context.run_mut();
        let Some(option) = run.game.prompt().and_then(|it| it.options.get(index)) else { return };
        self.view.select(index);
        match run.game.why_shut(option) {
            Some(reason) => run.scene.remark(&reason, &run.game, nav.now),
            None => self.reply(PlayerMove::Choose(index + 1), nav),
        }
    }

    fn is_of_tiles(&self) -> bool {
        self.prompt.as_ref().is_some_and(Prompt::is_of_tiles)
    }
}

/// Whether the cursor should stay where it is, as in a shop that has just made a sale.
fn is_same_menu(old: &Prompt, new: &Prompt) -> bool {
    let [old_first, new_first] = [old, new].map(|it| it.options.first().map(|it| &it.label));
    old.asker == new.asker && !new.is_of_tiles() && (old.text == new.text || old_first == new_first)
}

impl<C: Context> Screen<C> for PromptScreen {
    fn handling(&self) -> Handling {
        let wheel = if self.is_of_tiles() { cursor::HANDLING.wheel } else { Handling::LIST.wheel };
        Handling { follows_pointer: true, wheel, ..cursor::HANDLING }
    }

    fn take(&mut self, input: Input, nav: &mut Navigator<C>) {
        let game = &nav.context.run().game;
        self.follow(game);
        let Some(prompt) = game.prompt() else { return nav.close() };
        match input {
            Input::Back if self.insists => nav.pass(input),
            Input::Back => self.reply(PlayerMove::Dismiss, nav),
            Input::Confirm if prompt.options.is_empty() => self.reply(PlayerMove::Dismiss, nav),
            Input::Confirm => self.choose(self.view.selection.index(prompt.options.len()), nav),
            Input::Choose(index) => self.choose(index, nav),
            Input::Tile(at) if prompt.is_of_tiles() => {
                if let Some(index) = exchange::answer(prompt, Command::ChooseTile(at)) {
                    self.choose(index, nav);
                }
            }
            Input::Bag | Input::Log | Input::Journal | Input::Map | Input::Restart => {
                nav.pass(input)
            }
            _ if prompt.is_of_tiles() => tiles::take(&mut self.view, input, game, prompt),
            _ => list::take(&mut self.view, input, prompt),
        }
    }

    /// The row of digits picks, whatever became of the items' keys, unless one now works the menu.
    fn take_key(&mut self, press: KeyPress, nav: &mut Navigator<C>) -> bool {
        let bound = nav.context.keys().input(press.key, false);
        let is_free = !matches!(bound, Some(Input::Direction(_) | Input::Confirm | Input::Back));
        let Some(index) = list::index_of_key(press.key).filter(|_| is_free && !self.is_of_tiles())
        else {
            return false;
        };
        if !press.is_repeat {
            self.take(Input::Choose(index), nav);
        }
        true
    }

    fn point_at(&mut self, input: Input) {
        let index = match (input, &self.prompt) {
            (Input::Choose(index), _) => Some(index),
            (Input::Tile(at), Some(prompt)) => exchange::answer(prompt, Command::ChooseTile(at)),
            _ => None,
        };
        if let Some(index) = index {
            self.view.select(index);
        }
    }

    fn update(&mut self, nav: &mut Navigator<C>) {
        let game = &nav.context.run().game;
        if game.prompt().is_none() {
            return nav.close();
        }
        self.follow(game);
        self.is_listening = nav.now >= *self.shown.get_or_insert(nav.now) + REACTION_TIME;
    }

    fn is_busy(&self, _: &C) -> bool {
        !self.is_listening
    }

    fn focus(&self) -> Option<Pos> {
        self.view.focus
    }

    fn draw(&mut self, pen: &mut Pen, context: &C, now: Millis) {
        let way_out = if self.insists { "Menu" } else { "Leave" };
        let floor = pen.viewport.height;
        draw(pen, context.shown(), &mut self.view, (Some(way_out), floor), now);
        pen.notices(&context.notices(now));
    }
}

/// The HUD and the open prompt, above `floor`, with the cursor on what the `next` command picks.
pub fn draw_watched(
    pen: &mut Pen,
    shown: (&Game, &Scene),
    next: Option<Command>,
    floor: f32,
    now: Millis,
) {
    let Some(prompt) = shown.0.prompt() else { return };
    let mut view = View::default();
    match next.and_then(|it| exchange::answer(prompt, it)) {
        Some(index) => view.select(index),
        None => view.hides_cursor = true,
    }
    draw(pen, shown, &mut view, (None, floor), now);
    pen.hotspot(pen.viewport.area(), None);
}

/// Without a `way_out`, it is only watched.
fn draw(
    pen: &mut Pen,
    (game, scene): (&Game, &Scene),
    view: &mut View,
    (way_out, floor): (Option<&str>, f32),
    now: Millis,
) {
    let Some(prompt) = game.prompt() else { return };
    let moment = scene.moment(game, pen.picture.camera, now);
    let draw = if prompt.is_of_tiles() { tiles::draw } else { list::draw };
    let top = draw(pen, moment, prompt, view, (way_out, floor));
    if !prompt.is_of_tiles() {
        scene.draw_crawl(pen, game, top - pen.px(8.0), now);
    }
    pen.on(Layer::Overlay);
}
