//! Watching a bot's last moves in the playtest.

use egui::{Button, Key, Modifiers, Ui};
use waydown_content::Command;
use waydown_rules::{Game, Snapshot};
use waydown_scene::interface::Interface;
use waydown_scene::{LiveRun, Millis};

use super::screens::{self, PlaytestContext};
use crate::ui::animation::repaint_in;
use crate::ui::panel::PanelContext;
use crate::ui::widgets::pressed;

/// Between two commands.
const PACE: Millis = 450.0;

pub struct Replay {
    beginning: Snapshot,
    commands: Vec<Command>,
    played: usize,
    is_paused: bool,
    /// When the last command was played, or the first frame shown.
    last: Option<Millis>,
}

impl Replay {
    pub fn new(game: &Game, commands: Vec<Command>) -> Option<Self> {
        (!commands.is_empty()).then(|| Self {
            beginning: game.snapshot(),
            commands,
            played: 0,
            is_paused: false,
            last: None,
        })
    }

    /// Its buttons. Returns whether the designer has taken over.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        panel: &PanelContext,
        interface: &mut Interface<PlaytestContext>,
    ) -> bool {
        let (now, played) = (panel.now, self.played);
        let has_more = played < self.commands.len();
        if panel.has_keys && pressed(ui, Modifiers::NONE, Key::Escape) {
            interface.navigate(now, screens::stop);
        }
        let mut button = |label: &str, key, is_enabled: bool| {
            let is_keyed = panel.has_keys && pressed(ui, Modifiers::NONE, key);
            ui.add_enabled(is_enabled, Button::new(label)).clicked() || (is_keyed && is_enabled)
        };
        self.is_paused ^= button(
            if self.is_paused { "Play (Space)" } else { "Pause (Space)" },
            Key::Space,
            has_more,
        );
        let goes_back = button("Back (←)", Key::ArrowLeft, played > 0);
        let steps = button("On (→)", Key::ArrowRight, has_more);
        let restarts = button("Again (R)", Key::R, played > 0);
        let takes_over = button("Take over (Enter)", Key::Enter, has_more);

        self.is_paused = (self.is_paused || steps || goes_back) && !restarts;
        if goes_back || restarts {
            self.go_to(if restarts { 0 } else { played - 1 }, &mut interface.context, now);
        }
        let is_due = !self.is_paused && now - *self.last.get_or_insert(now) >= PACE;
        if let Some(&command) = self.commands.get(self.played).filter(|_| steps || is_due) {
            interface.context.run.repeat(command, now);
            (self.played, self.last) = (self.played + 1, Some(now));
        }
        if has_more && !self.is_paused {
            repaint_in(ui.ctx(), PACE);
        }
        ui.label(format!("Move {} of {}", self.played, self.commands.len()));
        takes_over
    }

    fn go_to(&mut self, played: usize, context: &mut PlaytestContext, now: Millis) {
        let restored = Game::restore(context.run.game.registry().clone(), self.beginning.clone());
        let done = restored.map(|mut game| {
            for &command in &self.commands[..played] {
                game.play(command);
            }
            context.run = LiveRun::resumed(game, &[], now).with_history();
            (self.played, self.last) = (played, Some(now));
        });
        context.state.show_failure(done);
    }
}
