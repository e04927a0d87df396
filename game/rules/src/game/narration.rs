//! Events, and the words for them.

use waydown_plugin::{Blow, Class, ThingId};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::Game;
use super::health::Cause;
use crate::{Event, Happening, Tone};

impl Game {
    pub(super) fn tell(&mut self, what: Happening, seen: bool, tone: Tone, text: String) {
        self.events.push(Event { turn: 0, what, text, tone, seen });
    }

    /// An event with no line in the crawl.
    pub(super) fn note(&mut self, what: Happening, seen: bool) {
        self.tell(what, seen, Tone::Plain, String::new());
    }

    pub(super) fn name(&self, id: ThingId) -> &str {
        self.world.things.get(&id).map_or("Something", |thing| thing.name())
    }

    pub(super) fn in_view(&self, id: ThingId) -> bool {
        self.world.place_of(id).is_some_and(|at| self.world.is_visible(at))
    }

    pub(super) fn tone_of_harm(&self, victim: ThingId) -> Tone {
        if victim == ThingId::HERO { Tone::Bad } else { Tone::Plain }
    }

    pub(super) fn tone_of_help(&self, helped: ThingId) -> Tone {
        if helped == ThingId::HERO { Tone::Good } else { Tone::Plain }
    }

    pub(super) fn narrate_blow(&self, blow: &Blow, hit: bool, damage: i32) -> (Tone, String) {
        let (attacker, defender) = (self.name(blow.attacker), self.name(blow.defender));
        let verb =
            if blow.riposte { "counters" } else { self.verb(blow.attacker).unwrap_or("hits") };
        let kind =
            if blow.kind == "physical" { String::new() } else { format!(" {} damage", blow.kind) };
        match damage {
            _ if blow.cancelled => (Tone::Plain, format!("{defender} blocks {attacker}.")),
            _ if !hit && blow.riposte => (Tone::Plain, format!("{attacker} counters, but misses.")),
            _ if !hit => (Tone::Plain, format!("{defender} evades {attacker}.")),
            0 => (Tone::Plain, format!("{attacker} {verb} {defender}, to no effect.")),
            _ => (
                self.tone_of_harm(blow.defender),
                format!("{attacker} {verb} {defender} for {damage}{kind}."),
            ),
        }
    }

    pub(super) fn narrate_damage(
        &self,
        target: ThingId,
        amount: i32,
        kind: &str,
        cause: Cause,
    ) -> String {
        let class = |id| self.world.things.get(&id).map(|it| it.class);
        let is_object = |id| class(id) == Some(Class::Object);
        let is_monster = |id| class(id).is_some_and(|it| it != Class::Object);
        let takes = || {
            format!("{} takes {} damage", self.name(target), format!("{amount} {kind}").trim_end())
        };
        match cause {
            Cause::Blow(_) => String::new(),
            Cause::Effect(object)
                if is_object(object)
                    && let Some(verb) = self.verb(object) =>
            {
                format!("{} {verb} {} for {amount}.", self.name(object), self.name(target))
            }
            Cause::Effect(monster) if monster != target && is_monster(monster) => {
                format!("{} from {}.", takes(), self.name(monster))
            }
            _ => format!("{}.", takes()),
        }
    }

    /// Chosen by a hash and not by the dice, so that adding a verb changes no game.
    fn verb(&self, id: ThingId) -> Option<&str> {
        let verbs = &self.world.things.get(&id)?.kind().verbs;
        let choice = xxh3_64_with_seed(&id.0.to_le_bytes(), self.world.turn.into())
            .checked_rem(verbs.len() as u64)?;
        Some(&verbs[choice as usize])
    }
}
