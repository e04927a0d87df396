//! Asking the player, and hearing her answer.

use waydown_content::{Category, Outcome};
use waydown_plugin::{Class, Pos, PromptOption, ThingId};
use waydown_runtime::{Answer, Hook};

use super::Game;
use super::action::Refusal;
use super::commands::Cost;
use crate::behaviours::{Batch, Instance, in_full};
use crate::narration::shortened;
use crate::{Happening, Prompt};

/// That may be waiting at once.
pub(crate) const MOST_PROMPTS: usize = 16;

impl Game {
    /// The question that waits for her answer.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.run.prompts.front()
    }

    /// Why an option cannot be chosen just now, if it cannot.
    pub fn why_shut(&self, option: &PromptOption) -> Option<String> {
        let lacks = |(name, price): &&(String, i32)| self.world.purse(name).1 < *price;
        if !option.shut.is_empty() {
            Some(option.shut.clone())
        } else if option.thing.is_some_and(|id| self.world.thing(id).is_none()) {
            Some("It is gone.".into())
        } else {
            let (name, _) = option.price.as_ref().filter(lacks)?;
            let shown = self.catalog().variables.get(name).map_or(name, |it| &it.name);
            Some(format!("Not enough {}.", shown.to_lowercase()))
        }
    }

    pub(super) fn ask_player(
        &mut self,
        batch: &Batch,
        (text, topic): (String, String),
        mut options: Vec<PromptOption>,
    ) -> Result<(), Refusal> {
        let (asker, behaviour) = (batch.actor, batch.behaviour.spec.id.clone());
        self.world.thing(asker).filter(|it| it.class != Class::Corpse).ok_or(Refusal::GONE)?;
        for option in &mut options {
            self.complete_option(option, behaviour.pack())?;
        }
        let prompt =
            Prompt { asker, text: shortened(&text), options, used_on: None, behaviour, topic };
        // A behaviour that asks on each turn would otherwise pile up the same question.
        let is_same = |it: &Prompt| {
            (it.asker, &it.behaviour, &it.topic) == (asker, &prompt.behaviour, &prompt.topic)
        };
        self.run.prompts.retain(|it| !is_same(it) || it.text != prompt.text);
        if self.run.prompts.len() >= MOST_PROMPTS {
            return Err(format!("at most {MOST_PROMPTS} prompts may be waiting").into());
        }
        self.run.prompts.push_back(prompt);
        self.narrator.emit(Happening::Prompt { actor: asker }, true);
        Ok(())
    }

    fn complete_option(&self, option: &mut PromptOption, pack: &str) -> Result<(), Refusal> {
        let thing = option
            .thing
            .map(|id| self.world.things.get(&id).ok_or(format!("there is no thing {id}")));
        let label = match (thing.transpose()?, option.at) {
            (_, Some(at)) if !self.world.tiles.contains(at) => {
                return Err("an option's tile must be on the map".into());
            }
            _ if !option.label.is_empty() => shortened(&option.label),
            (Some(thing), _) => thing.name().to_owned(),
            (_, Some(at)) => at.to_string(),
            _ => return Err("an option needs a label, a thing or a tile".into()),
        };
        option.label = label;
        if !option.sprite.is_empty() {
            option.sprite =
                self.catalog().resolve(Category::Sprite, &option.sprite, pack)?.to_string();
        }
        option.roles = option.roles.drain(..).map(|it| in_full(it, &self.registry, pack)).collect();
        Ok(())
    }

    /// Applies the effects of an item that is being used, and that asks something first.
    pub(super) fn apply_pending_use(&mut self, batches: Vec<Batch>, item: ThingId, at: Pos) {
        self.apply(batches);
        for prompt in self.run.prompts.iter_mut().filter(|it| it.asker == item) {
            prompt.used_on = Some(at);
        }
    }

    /// A bad choice leaves the prompt open. `find` gives the index of the option.
    pub(super) fn choose(
        &mut self,
        find: impl Fn(&Prompt) -> Option<usize>,
    ) -> Result<Cost, Refusal> {
        let prompt = self.prompt().ok_or_else(|| Refusal::explained("Nothing is being asked."))?;
        let index = find(prompt).filter(|&it| it < prompt.options.len());
        let index = index.ok_or_else(|| Refusal::explained("That is not one of the options."))?;
        if let Some(reason) = self.why_shut(&prompt.options[index]) {
            return Err(Refusal::Explained(reason));
        }
        let prompt = self.run.prompts.pop_front().ok_or(Refusal::GONE)?;
        let (asker, option) = (prompt.asker, &prompt.options[index]);
        self.narrator.emit(Happening::Answer { actor: asker, option: Some(index + 1) }, true);
        if let Some((name, price)) = option.price.as_ref().filter(|(_, price)| *price > 0) {
            self.change_variable(self.world.purse(name).0, name, |it| it - price)?;
        }
        let place = option.at.or(option.thing.and_then(|id| self.world.place_of(id)));
        let at = place.unwrap_or(self.world.hero_at());
        let hook =
            Hook::Chosen { topic: &prompt.topic, index: index as i32, thing: option.thing, at };
        let mut takes_turn = false;
        let batches =
            self.tell_asker(&prompt, &hook, |it| takes_turn |= it == Answer::Chosen(true));
        match prompt.used_on {
            Some(at) if batches.iter().any(Batch::asks) => {
                self.apply_pending_use(batches, asker, at);
                return Ok(Cost::Nothing);
            }
            Some(at) if takes_turn => {
                self.complete_use(ThingId::HERO, asker, option.at.unwrap_or(at), batches)
            }
            _ => self.apply(batches),
        }
        Ok(if takes_turn { Cost::Turn } else { Cost::Nothing })
    }

    /// Closes the first `count` prompts unanswered.
    pub(super) fn dismiss(&mut self, count: usize) {
        let count = count.min(self.run.prompts.len());
        for prompt in self.run.prompts.drain(..count).collect::<Vec<_>>() {
            self.narrator.emit(Happening::Answer { actor: prompt.asker, option: None }, true);
            let batches = self.tell_asker(&prompt, &Hook::Dismissed { topic: &prompt.topic }, drop);
            self.apply(batches);
        }
    }

    /// Closes those that nothing is left to hear the answer to.
    pub(super) fn close_stale_prompts(&mut self) {
        let is_playing = self.world.outcome == Outcome::Playing;
        self.run.prompts.retain(|prompt| {
            let is_held = |bearer| prompt.used_on.is_none() || bearer == Some(ThingId::HERO);
            is_playing
                && self.world.thing(prompt.asker).is_some_and(|it| is_held(it.bearer))
                && self.behaviours.has_working(prompt.asker, &prompt.behaviour)
        });
    }

    fn tell_asker(&mut self, prompt: &Prompt, hook: &Hook, take: impl FnMut(Answer)) -> Vec<Batch> {
        let is_asker = |it: &Instance| it.behaviour.spec.id == prompt.behaviour;
        self.consult(prompt.asker, hook, is_asker, take)
    }
}
