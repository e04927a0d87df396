//! Answering prompts, by the roles that each option declares.

use std::collections::{BTreeMap, BTreeSet};

use waydown_content::{Carry, Command};
use waydown_plugin::{Pos, PromptOption, Role, ThingId, Whom};
use waydown_rules::{Game, Glimpse, Prompt, SLOTS, Thing};

use super::kit::gain;

/// To one asker on one turn, so that questions which lead round in a circle end.
const MOST_ANSWERS: u32 = 12;
/// Steps toward one who offers a choice, after which the bot gives up on it.
const LONGEST_APPROACH: u32 = 30;
const SHOPPING_RANGE: i32 = 5;

#[derive(Default)]
pub struct Talker {
    /// The turn on which it last answered, and how often it has on that turn.
    answered: (u32, u32),
    /// Answers that it gave only because it was stuck, so that it tries another each time.
    guesses: usize,
    approaches: BTreeMap<ThingId, u32>,
    met: BTreeSet<ThingId>,
}

impl Talker {
    /// Without an answer, its next command closes the prompt.
    pub fn answer(&mut self, game: &Game, is_stuck: bool) -> Option<Command> {
        let (prompt, turn) = (game.prompt()?, game.world().turn);
        self.met.insert(prompt.asker);
        self.answered = (turn, if self.answered.0 == turn { self.answered.1 + 1 } else { 1 });
        let open = (1..).zip(&prompt.options).filter(|(_, it)| game.why_shut(it).is_none());
        let open: Vec<_> = open.map(|(number, it)| (number, worth(game, prompt, it))).collect();
        let &(best, gain) = open.iter().min_by_key(|(_, gain)| -gain)?;
        let number = match gain {
            _ if self.answered.1 > MOST_ANSWERS => return None,
            1.. => best,
            // It began to use that item for what the item itself declares.
            0 if prompt.used_on.is_some() => best,
            _ if is_stuck => {
                self.guesses += 1;
                open[self.guesses % open.len()].0
            }
            _ => return None,
        };
        Some(Command::Choose(number))
    }

    /// Walks into each friend in sight and each solid thing near that declares a choice, once, and again now and then if it is stuck.
    pub fn approach(&mut self, game: &Game, is_stuck: bool) -> Option<Command> {
        let world = game.world();
        if is_stuck && world.turn.is_multiple_of(2 * LONGEST_APPROACH) {
            (self.met, self.approaches) = Default::default();
        }
        let offers = |it: &&Thing| {
            it.profile.has(&Role::Choice)
                && !it.side.fights(world.hero().side)
                && !self.met.contains(&it.id)
        };
        let friend = world
            .monsters_in_sight()
            .into_iter()
            .find(offers)
            .and_then(|it| Some((world.place_of(it.id)?, it.id)));
        let is_stall = |(at, it): &(Pos, &Glimpse)| {
            it.profile.has(&Role::Choice)
                && !it.is_corpse
                && it.presence.blocks.overlaps(Whom::HERO)
                && !self.met.contains(&it.id)
                && at.distance(world.hero_at()) <= SHOPPING_RANGE
        };
        let stalls = world.memory.all_glimpses().filter(is_stall).map(|(at, it)| (at, it.id));
        let (at, id) = friend.or_else(|| stalls.min_by_key(|it| it.0.distance(world.hero_at())))?;
        let steps = self.approaches.entry(id).or_default();
        *steps += 1;
        if *steps >= LONGEST_APPROACH || at.distance(world.hero_at()) == 1 {
            self.met.insert(id);
        }
        game.explorer().step_toward(at).map(Command::Step)
    }
}

/// Roughly in points of health.
fn worth(game: &Game, prompt: &Prompt, option: &PromptOption) -> i64 {
    let (world, hero) = (game.world(), game.world().hero());
    let thing = option.thing.and_then(|id| world.thing(id));
    let is_for_sale = thing.is_some_and(|it| it.kind().is_item() && it.bearer != Some(hero.id));
    let takes_slot = thing.is_some_and(|it| it.kind().carry != Some(Carry::Pouch));
    if is_for_sale && takes_slot && (1..=SLOTS).all(|slot| !hero.bag.slot(slot).is_empty()) {
        return -1;
    }
    if let Some(gear) =
        thing.filter(|it| is_for_sale && it.kind().equip.is_some() && option.price.is_some())
    {
        return 5 * i64::from(gain(game, gear));
    }
    let of_role = |role: &Role| match *role {
        Role::Heals(amount) if is_for_sale => amount.into(),
        Role::Heals(amount) => amount.min(hero.max_health - hero.health).into(),
        Role::Cures(ref status) => {
            5 * i64::from(hero.statuses.iter().any(|it| it.status.as_str() == status.as_ref()))
        }
        Role::Arms(amount) | Role::Guards(amount) => 5 * i64::from(amount),
        Role::Toughens(amount) => 2 * i64::from(amount),
        Role::Damages(amount) => amount.into(),
        Role::Hurts(amount) if amount >= hero.health => -i64::from(i32::MAX),
        Role::Hurts(amount) => (-amount).into(),
        Role::Boon
        | Role::Bolsters
        | Role::Hinders
        | Role::Escapes
        | Role::Opens
        | Role::Holds(_) => 5,
        Role::Afflicts(_) => -5,
        _ => 0,
    };
    // Of her own things, the one that she wears is the best to work on.
    let is_worn = prompt.used_on.is_some() && thing.is_some_and(|it| it.equipped);
    option.roles.iter().map(of_role).sum::<i64>() + i64::from(is_worn)
}
