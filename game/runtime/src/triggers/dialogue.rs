//! Putting a trigger's questions, and following her answers.

use serde::{Deserialize, Serialize};
use waydown_content::{Question, Reply, Verb};
use waydown_plugin::{PromptOption, ThingId};

use super::declaring::roles_of_option;
use super::firing::Firing;
use super::occasion::Occasion;
use crate::Effect;

/// A prompt's topic, so that an open conversation needs no state of its own. These names are stored in saves.
#[derive(Serialize, Deserialize)]
struct Topic {
    question: usize,
    /// The numbers of the options that are shown.
    shown: Vec<usize>,
    occasion: Occasion,
}

impl Firing<'_, '_> {
    pub fn ask(&mut self, is_meant: impl Fn(&Question) -> bool) {
        if let Some(number) = self.trigger.questions().into_iter().position(is_meant) {
            self.ask_numbered(number);
        }
    }

    pub fn ask_numbered(&mut self, number: usize) {
        let Some(&question) = self.trigger.questions().get(number) else { return };
        let (mut shown, mut options) = (Vec::new(), Vec::new());
        for (index, reply) in question.options.iter().enumerate() {
            if let Some(option) = self.option(reply) {
                shown.push(index);
                options.push(option);
            }
        }
        self.asked = Some(number).filter(|_| !options.is_empty());
        let text = self.line(&question.text);
        let topic = Topic { question: number, shown, occasion: self.occasion.clone() };
        let topic = serde_json::to_string(&topic).expect("a topic has no map");
        self.queue(Effect::Ask { text, topic, options });
    }

    /// `None` if it is not shown.
    fn option(&mut self, reply: &Reply) -> Option<PromptOption> {
        let mut option = PromptOption::new(self.line(&reply.label));
        if !self.all_hold(&reply.conditions) {
            option.shut = self.line(reply.shut.as_ref().filter(|it| !it.is_empty())?);
        }
        option.description = self.line(&reply.description);
        option.price = reply.price.first_key_value().map(|(name, price)| (name.clone(), *price));
        option.roles = roles_of_option(&reply.instructions, self.setting);
        let gift = reply.instructions.iter().find_map(|it| match &it.head {
            Verb::Give(item) => self.dungeon.kind(&item.to_text()).pop(),
            _ => None,
        });
        if let Some(gift) = gift {
            option.sprite = gift.sprite;
            if reply.description.is_empty() {
                option.description =
                    format!("{}. {}", gift.name, gift.description).trim_end().to_owned();
            }
        }
        option.sprite = reply.sprite.as_ref().map_or(option.sprite, ToString::to_string);
        Some(option)
    }

    /// An option that an update has since taken away does nothing.
    pub fn follow_answer(&mut self, topic: &str, index: i32) {
        let Ok(Topic { question, shown, occasion }) = serde_json::from_str(topic) else { return };
        let question = self.trigger.questions().get(question).copied();
        let shown = usize::try_from(index).ok().and_then(|it| shown.get(it));
        if let Some(reply) = question.zip(shown).and_then(|(it, &index)| it.options.get(index)) {
            // Where nobody else set it off, she has by answering.
            let hers = Some(ThingId::HERO).filter(|_| !self.trigger.when.has_other());
            self.begin(Occasion { other: occasion.other.or(hers), ..occasion });
            self.carry_out(&reply.instructions);
        }
    }
}
