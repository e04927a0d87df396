//! What each menu offers, and what choosing it does.

use waydown_scene::screens::{Bestiary, Dialog, List, Menu, Screens, TITLE_ROWS, menu};
use waydown_scene::{Action, Millis};

use super::{Screen, Session};
use crate::cli::StartArgs;

impl Session {
    pub(super) fn draw_menu(&self, screens: &mut Screens, now: Millis) {
        match (self.screen, self.list()) {
            (Screen::Title, _) => screens.title(&self.title_menu(), self.chosen),
            (Screen::Bestiary, _) => {
                screens.bestiary(&self.bestiary(), self.chosen, self.settings.motion().ambient(now))
            }
            (_, Some(list)) => screens.list(&list, self.chosen),
            _ => self.dialog().iter().for_each(|it| screens.dialog(it, self.chosen)),
        }
    }

    pub(super) fn act_in_menu(&mut self, action: Action, now: Millis) {
        let choices = self.choices();
        let (chosen, last) = (self.chosen as i32, choices.len().saturating_sub(1) as i32);
        match action {
            Action::Move(direction) => {
                let (across, down) = direction.delta();
                let next = match self.question.is_none().then_some(self.screen) {
                    Some(Screen::Title) if across != 0 => {
                        (chosen + across * TITLE_ROWS as i32).min(last)
                    }
                    Some(Screen::Bestiary) => {
                        (chosen + across + down * Bestiary::COLUMNS as i32).min(last)
                    }
                    Some(Screen::Settings) if across != 0 => {
                        return self.adjust(self.chosen, across);
                    }
                    _ => (chosen + down).rem_euclid(last + 1),
                };
                self.chosen = usize::try_from(next).unwrap_or(self.chosen);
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
                self.dismiss();
                self.opened = None;
            }
            _ => {
                self.dismiss();
                self.carry_out(action, now);
            }
        }
    }

    fn carry_out(&mut self, action: Action, now: Millis) {
        match (action, self.screen) {
            (Action::Back, Screen::Ending) | (Action::Title, _) => self.go_to_title(now),
            (Action::Back, _) => self.go_back(),
            (Action::NewGame, Screen::Title) if self.campaigns().len() > 1 => {
                self.open(Screen::Campaigns)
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
            (Action::Learn, _) => self.begin_lesson(now),
            (Action::Settings, _) => self.open(Screen::Settings),
            (Action::Choose(row), Screen::Settings) => self.choose_setting(row),
            (Action::Adjust(row, way), _) => self.adjust(row, way),
            (Action::Choose(row), Screen::Keys) => self.choose_key_row(row),
            (Action::ResetKeys, _) => self.reset_keys(),
            (Action::Choose(row), Screen::Bestiary) => self.chosen = row,
            (Action::Packs, _) => self.open(Screen::Packs),
            (Action::Choose(row), Screen::Packs) => self.switch_pack(row),
            (Action::TurnOffSuspects, _) => self.turn_off_suspects(now),
            (Action::Runs, _) => {
                self.list_runs();
                self.open(Screen::Runs)
            }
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
            (_, Screen::Bestiary) => {
                (0..self.bestiary().entries.len()).map(Action::Choose).collect()
            }
            _ if let Some(list) = self.list() => (0..list.rows.len()).map(Action::Choose).collect(),
            _ => self.dialog().map(|it| actions(&it.menu)).unwrap_or_default(),
        }
    }

    fn list(&self) -> Option<List> {
        Some(match self.screen {
            Screen::Packs => self.pack_list(),
            Screen::Runs => self.run_list(),
            Screen::Settings => self.settings_list(),
            Screen::Keys => self.key_list(),
            _ => return None,
        })
    }

    fn bestiary(&self) -> Bestiary<'_> {
        Bestiary::new(&self.loaded.registry.catalog, &self.sightings.seen)
    }

    fn title_menu(&self) -> Menu {
        let choices = [
            self.unfinished_run().map(|action| ("Continue", action)),
            Some(("New game", Action::NewGame)),
            self.lesson().map(|_| ("Learn to play", Action::Learn)),
            self.runs.first().map(|_| ("Runs", Action::Runs)),
            Some(("Bestiary", Action::Bestiary)),
            Some(("Packs", Action::Packs)),
            Some(("Settings", Action::Settings)),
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
            Screen::Paused => Dialog::pause(game, self.autosave.is_some(), self.play.is_outdated),
            Screen::Ending if self.is_lesson => Dialog::lesson_over(game, scene),
            Screen::Ending => {
                let mut ending = Dialog { table: self.past_runs(), ..Dialog::ending(game, scene) };
                ending
                    .menu
                    .extend(menu(self.play.is_outdated.then_some(("Restart", Action::Restart))));
                ending
            }
            _ => return None,
        })
    }
}
