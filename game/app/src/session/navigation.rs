//! Passing each action to whatever is in front, and going from screen to screen.

use waydown_scene::screens::{Dialog, Page, Reply};
use waydown_scene::{Action, Millis};

use super::{Screen, Session};
use crate::kept::Setting;

impl Session {
    pub(super) fn act(&mut self, action: Action, now: Millis) {
        self.play.halt();
        if action == Action::FullScreen {
            return self.settings.adjust(Setting::FullScreen, 1);
        } else if self.question.is_some() {
            return self.act_in_menu(action, now);
        } else if let Some(page) = &mut self.page {
            let game = self.viewer.as_ref().map_or(&self.play.game, |it| it.shown().0);
            let reply = page.act(action, game);
            self.page.take_if(|_| !matches!(reply, Reply::Stay));
            if let (Reply::Play(action), Screen::Playing) = (reply, self.screen) {
                self.act(action, now);
            }
            return;
        }
        let is_live = matches!(self.screen, Screen::Playing | Screen::Paused | Screen::Ending);
        match (action, self.screen) {
            (Action::Restart, _) if is_live && self.play.is_outdated => self.restart(now),
            (Action::Help, _) | (Action::Bag, Screen::Playing) => {
                self.page = Page::opened_by(action)
            }
            (Action::Log | Action::Map, screen) if is_live || screen == Screen::Replay => {
                self.page = Page::opened_by(action)
            }
            (Action::Bestiary, Screen::Bestiary) => self.go_back(),
            (Action::Bestiary, _) => self.open(Screen::Bestiary),
            (Action::Zoom(way), _) => self.settings.adjust(Setting::Zoom, way),
            (Action::Back, Screen::Playing) if !self.play.has_cursor() => self.open(Screen::Paused),
            (Action::Back, Screen::Replay) => self.go_to_title(now),
            (_, Screen::Playing) => {
                self.play.act(action, now);
                self.note_sightings();
            }
            (_, Screen::Replay) => self.viewer.iter_mut().for_each(|it| it.act(action, now)),
            _ => self.act_in_menu(action, now),
        }
    }

    /// Whether no page or question lies over the screen.
    pub(super) fn is_bare(&self) -> bool {
        self.page.is_none() && self.question.is_none()
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.chosen, self.trail) = (screen, 0, Vec::new());
    }

    /// Shows a screen from which Back returns to this one.
    pub(super) fn open(&mut self, screen: Screen) {
        self.trail.push((self.screen, self.chosen));
        (self.screen, self.chosen) = (screen, 0);
    }

    pub(super) fn go_back(&mut self) {
        (self.screen, self.chosen) = self.trail.pop().unwrap_or((self.screen, self.chosen));
    }

    pub(super) fn ask(&mut self, question: Dialog) {
        self.dismiss();
        (self.question, self.chosen_before_question, self.chosen) =
            (Some(question), self.chosen, 0);
    }

    pub(super) fn dismiss(&mut self) {
        if self.question.take().is_some() {
            (self.chosen, self.awaited_key) = (self.chosen_before_question, None);
        }
    }

    pub(super) fn complain(&mut self, heading: &str, cause: impl ToString) {
        self.ask(Dialog::new(heading, [cause.to_string()], [("OK", Action::Back)]));
    }
}
