//! Changing variables.

use waydown_content::check_variable_name;
use waydown_plugin::ThingId;
use waydown_plugin::limits::{VARIABLE, VARIABLES};

use super::Game;
use super::action::Refusal;
use crate::Happening;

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
        }
        Ok(())
    }
}
