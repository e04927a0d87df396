//! A question that waits for the player.

use waydown_content::Id;
use waydown_plugin::{Pos, PromptOption, ThingId};

use crate::snapshot::{SavedOption, SavedPrompt};

/// Its options' sprites and roles have their ids in full, and each has a label.
#[derive(Clone, Debug, PartialEq)]
pub struct Prompt {
    pub asker: ThingId,
    pub text: String,
    pub options: Vec<PromptOption>,
    /// Where the asker is being used, if it is an item that asked on being used.
    pub used_on: Option<Pos>,
    pub(crate) behaviour: Id,
    pub(crate) topic: String,
}

impl Prompt {
    /// Whether she picks a tile on the map, and not a line in a list.
    pub fn is_of_tiles(&self) -> bool {
        !self.options.is_empty() && self.options.iter().all(|it| it.at.is_some())
    }
}

impl From<Prompt> for SavedPrompt {
    fn from(Prompt { asker, text, options, used_on, behaviour, topic }: Prompt) -> Self {
        let saved = |option| {
            let PromptOption { label, description, sprite, shut, price, thing, at, roles, .. } =
                option;
            SavedOption { label, description, sprite, shut, price, thing, at, roles }
        };
        Self {
            asker,
            text,
            options: options.into_iter().map(saved).collect(),
            used_on,
            behaviour,
            topic,
        }
    }
}

impl From<SavedPrompt> for Prompt {
    fn from(SavedPrompt { asker, text, options, used_on, behaviour, topic }: SavedPrompt) -> Self {
        let restored =
            |SavedOption { label, description, sprite, shut, price, thing, at, roles }| {
                let mut option =
                    PromptOption::new(label).description(description).sprite(sprite).shut(shut);
                (option.price, option.thing, option.at, option.roles) = (price, thing, at, roles);
                option
            };
        Self {
            asker,
            text,
            options: options.into_iter().map(restored).collect(),
            used_on,
            behaviour,
            topic,
        }
    }
}
