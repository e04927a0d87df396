//! Asking the player a question.

use crate::limits::{OPTION_BYTES, OPTION_ROLES};
use crate::{Pos, Role, ThingId};

/// A text with options, for [`World::ask`](crate::World::ask).
///
/// ```
/// use waydown_plugin::*;
///
/// let prompt = Prompt::new("What will it be?")
///     .option(PromptOption::new("A hot meal").price("gold", 5).role(Role::Heals(10)))
///     .option(PromptOption::new("A bed").shut("They are all taken."));
/// ```
#[derive(Clone, Debug)]
pub struct Prompt {
    pub(crate) text: String,
    pub(crate) topic: String,
    pub(crate) options: Vec<PromptOption>,
}

impl Prompt {
    /// A question with no options yet.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), topic: String::new(), options: Vec::new() }
    }

    /// A word that comes back with the answer, for a behaviour that has several questions.
    pub fn topic(self, topic: impl Into<String>) -> Self {
        Self { topic: topic.into(), ..self }
    }

    /// Adds an option, or a plain label.
    pub fn option(mut self, option: impl Into<PromptOption>) -> Self {
        self.options.push(option.into());
        self
    }

    /// Adds an option for each of these things, such as the items that she could enchant.
    pub fn things(self, things: impl IntoIterator<Item = ThingId>) -> Self {
        things.into_iter().fold(self, |all, id| all.option(PromptOption::new("").thing(id)))
    }

    /// Adds an option for each of these tiles. If it has only such, she picks one on the map.
    pub fn tiles(self, tiles: impl IntoIterator<Item = Pos>) -> Self {
        let option = |at| PromptOption { at: Some(at), ..PromptOption::new("") };
        tiles.into_iter().fold(self, |all, at| all.option(option(at)))
    }
}

/// One answer to a [`Prompt`]. An empty text means that there is none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct PromptOption {
    /// Without one, the name of its thing.
    pub label: String,
    /// Shown while she points at it.
    pub description: String,
    /// Its picture. Without one, its thing's.
    pub sprite: String,
    /// Why it cannot be chosen.
    pub shut: String,
    /// A variable of the hero's, and how much of it choosing this takes.
    pub price: Option<(String, i32)>,
    /// The thing that it stands for.
    pub thing: Option<ThingId>,
    /// The tile that it stands for.
    pub at: Option<Pos>,
    /// What choosing it does for her. Bots go by these.
    pub roles: Vec<Role>,
}

impl PromptOption {
    /// An option that is open, and free.
    pub fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), ..Self::default() }
    }

    /// Adds words that are shown while she points at it.
    pub fn description(self, description: impl Into<String>) -> Self {
        Self { description: description.into(), ..self }
    }

    /// Gives it a picture.
    pub fn sprite(self, sprite: impl AsRef<str>) -> Self {
        Self { sprite: sprite.as_ref().to_owned(), ..self }
    }

    /// Shows it, but says why it cannot be chosen.
    pub fn shut(self, reason: impl Into<String>) -> Self {
        Self { shut: reason.into(), ..self }
    }

    /// Choosing it takes `amount` of this variable from the hero. It is shut while she has less.
    pub fn price(self, variable: impl Into<String>, amount: i32) -> Self {
        Self { price: Some((variable.into(), amount)), ..self }
    }

    /// It stands for this thing, whose picture and card it shows.
    pub fn thing(self, id: ThingId) -> Self {
        Self { thing: Some(id), at: None, ..self }
    }

    /// Declares something that choosing it does.
    pub fn role(mut self, role: Role) -> Self {
        self.roles.push(role);
        self
    }

    /// Whether its texts and numbers are within their limits.
    pub(crate) fn check(&self) -> Result<(), String> {
        let (currency, price) = self.price.as_ref().map_or(("", 0), |(name, it)| (name, *it));
        let texts = [&*self.label, &self.description, &self.sprite, &self.shut, currency];
        if texts.iter().any(|it| it.len() > OPTION_BYTES) || self.roles.len() > OPTION_ROLES {
            return Err(Self::too_long());
        }
        if price < 0 { Err(format!("the price {price} is below 0")) } else { Ok(()) }
    }

    pub(crate) fn too_long() -> String {
        format!("an option may have {OPTION_BYTES} bytes in each text, and {OPTION_ROLES} roles")
    }
}

impl<T: Into<String>> From<T> for PromptOption {
    fn from(label: T) -> Self {
        Self::new(label)
    }
}

/// The player's answer to a [`Prompt`]. Its price has been paid.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Choice<'call> {
    /// The prompt's topic.
    pub topic: &'call str,
    /// Which option, from 0.
    pub index: usize,
    /// The thing that the option stands for.
    pub thing: Option<ThingId>,
    /// The tile that it stands for, or else where its thing or the hero is.
    pub at: Pos,
}
