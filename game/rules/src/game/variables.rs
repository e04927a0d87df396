//! Changing variables, and the quests that some of them are.

use waydown_content::{Variable, check_variable_name, with_values};
use waydown_plugin::ThingId;
use waydown_plugin::limits::{VARIABLE, VARIABLES};

use super::Game;
use super::action::Refusal;
use crate::{Happening, Tone};

/// A variable with goals, as far as she has got.
pub struct Quest<'a> {
    pub variable: &'a Variable,
    pub done: Vec<String>,
    pub open: Option<String>,
}

impl Game {
    /// Without a `holder`, it is one of the run's.
    pub(super) fn change_variable(
        &mut self,
        holder: Option<ThingId>,
        name: &str,
        change: impl FnOnce(i32) -> i32,
    ) -> Result<(), Refusal> {
        check_variable_name(name)?;
        let variables = match holder {
            Some(id) => &mut self.existing_mut(id)?.variables,
            None => &mut self.world.variables,
        };
        if variables.0.len() >= VARIABLES && !variables.0.contains_key(name) {
            return Err(
                format!("a thing, or the run, may have at most {VARIABLES} variables").into()
            );
        }
        let old = variables.get(name);
        let value = change(old).clamp(-VARIABLE, VARIABLE);
        variables.0.insert(name.to_owned(), value);
        if value != old {
            let happening = Happening::Variable {
                target: holder,
                name: name.to_owned(),
                value,
                change: value - old,
            };
            self.narrator.emit(happening, holder.is_none_or(|id| self.world.in_view(id)));
            if holder.is_none_or(|it| it == ThingId::HERO) {
                self.announce_goal(name, old, value);
            }
        }
        Ok(())
    }

    fn announce_goal(&mut self, name: &str, old: i32, value: i32) {
        let Some(quest) = self.catalog().variables.get(name) else { return };
        let last = quest.goals.len() as i32;
        let line = match value {
            _ if last == 0 || value < 1 || old.min(value) > last => return,
            _ if value > last => format!("{} is done.", quest.name),
            _ => format!("{}: {}", quest.name, self.quoting(&quest.goals[value as usize - 1])),
        };
        self.narrator.emit_line(Happening::Say { actor: ThingId::HERO }, true, Tone::Story, line);
    }

    /// The quests that have begun, those that are done last.
    pub fn quests(&self) -> Vec<Quest<'_>> {
        let declared = self.catalog().variables.values().filter(|it| !it.goals.is_empty());
        let begun = declared.filter_map(|variable| {
            let reached = usize::try_from(self.world.purse(&variable.id).1 - 1).ok()?;
            let mut goals = variable.goals.iter().map(|it| self.quoting(it));
            Some(Quest {
                variable,
                done: goals.by_ref().take(reached).collect(),
                open: goals.next(),
            })
        });
        let mut quests: Vec<Quest> = begun.collect();
        quests.sort_by_key(|it| it.open.is_none());
        quests
    }

    fn quoting(&self, text: &str) -> String {
        with_values(text, |name| self.catalog().holders.get(name).map(|_| self.world.purse(name).1))
    }
}
