//! The crawl's lines for blows and damage.

use waydown_plugin::{Blow, Class, ThingId};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::event::DamageCause;
use crate::{Tone, World};

/// `is_turned` if an interception stopped the blow's damage, or sent it elsewhere.
pub fn blow(
    world: &World,
    blow: &Blow,
    (hit, surprise): (bool, bool),
    damage: i32,
    is_turned: bool,
) -> (Tone, String) {
    let (attacker, defender) = (world.name_of(blow.attacker), world.name_of(blow.defender));
    let verb = match (blow.riposte, surprise) {
        (true, _) => "counters",
        (_, true) => "surprises",
        _ => verb(world, blow.attacker).unwrap_or("hits"),
    };
    let kind =
        if blow.kind == "physical" { String::new() } else { format!(" {} damage", blow.kind) };
    match damage {
        _ if blow.cancelled => (Tone::Plain, format!("{defender} blocks {attacker}.")),
        _ if !hit && blow.riposte => (Tone::Plain, format!("{attacker} counters, but misses.")),
        _ if !hit => (Tone::Plain, format!("{defender} evades {attacker}.")),
        _ if is_turned => {
            (Tone::Plain, format!("{attacker} strikes at {defender}, but is turned aside."))
        }
        0 => (Tone::Plain, format!("{attacker} {verb} {defender}, to no effect.")),
        _ => (
            Tone::of_harm(blow.defender),
            format!("{attacker} {verb} {defender} for {damage}{kind}."),
        ),
    }
}

pub fn damage(
    world: &World,
    target: ThingId,
    amount: i32,
    kind: &str,
    cause: DamageCause,
) -> String {
    let class = |id| world.things.get(&id).map(|it| it.class);
    let is_object = |id| class(id) == Some(Class::Object);
    let is_monster = |id| class(id).is_some_and(|it| it != Class::Object);
    let victim = world.name_of(target);
    let takes = || format!("{victim} takes {} damage", format!("{amount} {kind}").trim_end());
    match cause {
        DamageCause::Blow => String::new(),
        DamageCause::Effect(object)
            if is_object(object)
                && let Some(verb) = verb(world, object) =>
        {
            format!("{} {verb} {victim} for {amount}.", world.name_of(object))
        }
        DamageCause::Effect(monster) if monster != target && is_monster(monster) => {
            format!("{} from {}.", takes(), world.name_of(monster))
        }
        _ => format!("{}.", takes()),
    }
}

/// Chosen by a hash and not by the dice, so that adding a verb changes no game.
fn verb(world: &World, id: ThingId) -> Option<&str> {
    let verbs = &world.things.get(&id)?.kind().verbs;
    let choice =
        xxh3_64_with_seed(&id.0.to_le_bytes(), world.turn.into()).checked_rem(verbs.len() as u64)?;
    Some(&verbs[choice as usize])
}
