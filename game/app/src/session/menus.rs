//! What each menu offers, and what choosing it does.

use waydown_scene::screens::{Dialog, Menu, Screens, menu};
use waydown_scene::{Action, Millis};

use super::{Screen, Session};
use crate::cli::StartArgs;

impl Session {
    pub(super) fn draw_menu(&self, screens: &mut Screens) {
        match self.screen {
            Screen::Title => screens.title(&self.title_menu(), self.chosen),
            Screen::Packs => screens.list(&self.pack_list(), self.chosen),
            Screen::Runs => screens.list(&self.run_list(), self.chosen),
            _ => self.dialog().iter().for_each(|it| screens.dialog(it, self.chosen)),
        }
    }

    pub(super) fn act_in_menu(&mut self, action: Action, now: Millis) {
        let choices = self.choices();
        let (chosen, last) = (self.chosen as i32, choices.len().saturating_sub(1) as i32);
        match action {
            Action::Move(direction) => {
                self.chosen = (chosen + direction.delta().1).rem_euclid(last + 1) as usize
            }
            Action::Scroll(rows) => self.chosen = (chosen - rows).clamp(0, last) as usize,
            Action::Confirm => {
                choices.get(chosen.min(last) as usize).into_iter().for_each(|&it| self.act(it, now))
            }
            // A question takes only its own answers.
            _ if self.question.is_some()
                && action != Action::Back
                && !choices.contains(&action) => {}
            Action::Back if self.question.is_some() => {
                (self.question, self.opened, self.chosen) = (None, None, 0)
            }
            _ => {
                self.question = None;
                self.carry_out(action, now);
            }
        }
    }

    fn carry_out(&mut self, action: Action, now: Millis) {
        match (action, self.screen) {
            (Action::Back, Screen::Paused) => self.show(Screen::Playing),
            (Action::Back, Screen::Ending) | (Action::Title, _) => self.go_to_title(now),
            (Action::Back, _) => self.show(Screen::Title),
            (Action::NewGame, Screen::Title) if self.campaigns().len() > 1 => {
                self.show(Screen::Campaigns)
            }
            (Action::Campaign(index), _) => {
                self.start = StartArgs::default();
                self.start.campaign =
                    self.loaded.registry.catalog.packs.get(index).map(|it| it.manifest.id.clone());
                self.carry_out(Action::NewGame, now);
            }
            (Action::NewGame, _) => {
                if let Err(cause) = self.new_game(now) {
                    self.complain("The game cannot start", cause);
                }
            }
            (Action::Packs, _) => self.show(Screen::Packs),
            (Action::Choose(row), Screen::Packs) => self.switch_pack(row),
            (Action::TurnOffSuspects, _) => self.turn_off_suspects(now),
            (Action::Runs, _) => self.list_runs(),
            (Action::Choose(row), Screen::Runs) => self.ask_about_run(row),
            (Action::Run(row, deed), _) => self.do_to_run(row, deed, now),
            (Action::PlayOn, _) => self.play_on(now),
            (Action::Quit, _) => self.wants_to_quit = true,
            _ => {}
        }
    }

    fn choices(&self) -> Vec<Action> {
        let actions = |menu: &Menu| menu.iter().map(|(_, action)| *action).collect();
        match (&self.question, self.screen) {
            (Some(question), _) => actions(&question.menu),
            (_, Screen::Title) => actions(&self.title_menu()),
            (_, Screen::Packs) => (0..self.loaded.reports.len()).map(Action::Choose).collect(),
            (_, Screen::Runs) => (0..self.runs.len()).map(Action::Choose).collect(),
            _ => self.dialog().map(|it| actions(&it.menu)).unwrap_or_default(),
        }
    }

    fn title_menu(&self) -> Menu {
        let choices = [
            self.unfinished_run().map(|action| ("Continue", action)),
            Some(("New game", Action::NewGame)),
            self.runs.first().map(|_| ("Runs", Action::Runs)),
            Some(("Packs", Action::Packs)),
            Some(("How to play", Action::Help)),
            Some(("Quit", Action::Quit)),
        ];
        menu(choices.into_iter().flatten())
    }

    fn campaigns(&self) -> Menu {
        let packs = self
            .loaded
            .registry
            .catalog
            .packs
            .iter()
            .enumerate()
            .filter(|(_, pack)| pack.campaign.is_some());
        menu(packs.map(|(index, pack)| (pack.manifest.name.as_str(), Action::Campaign(index))))
    }

    fn dialog(&self) -> Option<Dialog> {
        let (game, scene) = (&self.play.game, &self.play.scene);
        Some(match self.screen {
            Screen::Campaigns => Dialog::new(
                "New game",
                ["Choose a campaign."],
                self.campaigns().into_iter().chain(menu([("Back", Action::Back)])),
            ),
            Screen::Paused => Dialog::pause(game, self.autosave.is_some()),
            Screen::Ending => Dialog::ending(game, scene),
            _ => return None,
        })
    }
}
