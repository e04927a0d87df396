//! Effects, in the order that a scenario gives.

use waydown_plugin::*;

use crate::{queries, roles, tell};

/// Each use takes the next of its steps, on the tile that it is aimed at.
#[derive(Behaviour)]
pub struct Rite {
    /// Between commas. Each is a verb, and then any number and any word.
    #[param(default = "tile")]
    steps: String,
    taken: usize,
}

impl DungeonObject for Rite {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(8)]
    }

    fn used(&mut self, world: &mut World, user: ThingId, at: Pos) -> bool {
        let Some(step) = self.steps.split(',').nth(self.taken) else { return false };
        self.taken += 1;
        let words: Vec<_> = step.split_whitespace().collect();
        let number = words.iter().find_map(|it| it.parse().ok()).unwrap_or(0);
        let (verb, word) = (words[0], words[words.len() - 1]);
        for line in perform(world, user, at, (verb, number, word)) {
            tell(world, line);
        }
        true
    }
}

fn perform(
    world: &mut World,
    user: ThingId,
    at: Pos,
    (verb, number, word): (&str, i32, &str),
) -> Vec<String> {
    let thing = world.creature_at(at).or(world.things_at(at).pop()).unwrap_or(world.me());
    let (it, beside) = (thing.id, at.step(Direction::South));
    // The item that the word names, of those that it has.
    let mut had = world.carried(it).into_iter().chain(world.abilities(it));
    let item = had.find(|it| it.kind.ends_with(word)).unwrap_or(thing);
    match verb {
        "creature" => return queries::of_creature(world, thing),
        "item" => return queries::of_item(world, item),
        "tile" => return queries::of_tile(world, at.offset(number, 0)),
        "kinds" => return queries::of_kinds(world, word),
        "roles" => return roles::compare(world, it),

        "damage" => world.damage(it, number, word),
        "blast" => world.damage_by(Delivery::Area, it, number, word),
        "bolt" => world.bolt(at, "firebolt", number, word),
        "heal" => world.heal(it, number),
        "afflict" => world.afflict(it, word, Some(number)),
        "cure" => world.cure(it, word),
        "kill" => world.kill(it, word),
        "revive" => world.revive(it, number),
        "set-health" => world.set_health(it, number),
        "delay" => world.delay(it, number),
        "intend" => world.intend(at, Roll::new(2, 6), word, number),
        "cancel-intent" => world.cancel_intent(),

        "push" => world.push(it, Direction::East, number),
        "teleport" => world.teleport(it, beside),
        "swap" => world.swap(user, it),
        "bring-along" => world.bring_along(it),
        "descend" => world.descend(),

        "spawn" => _ = world.spawn(Spawn::new(word, at)),
        "remove" => world.remove(it),
        "another" => {
            _ = world.reference(it).map(|kind| world.spawn(Spawn::new(kind, beside)));
        }
        "clone" => {
            let copy = world.clone_thing(it, beside);
            world.rename(copy, word);
        }
        "transform" => world.transform(it, word),
        "adopt" => world.set_owner(it, Some(user)),
        "hatch" => {
            let signals: Vec<Signal> = vec![word.into()];
            world.spawn(Spawn::new("hatch", at).param("needs", signals));
        }
        "signal" => world.signal(&word.into(), number == 1),

        "use" => world.use_item(item.id, world.hero().at),
        "equip" => world.equip(item.id, number == 1),
        "cool" => world.set_cooldown(item.id, number),
        "recharge" => world.recharge(item.id, number),
        "identify" => world.identify(item.id),

        "hide" => world.hide(it),
        "reveal" => world.reveal(it),
        "detect" => world.detect(it, number),
        "map" => world.reveal_tiles(at, number),
        "forget" => world.forget_tiles(at, number),
        "rename" => world.rename(it, word),
        "describe" => world.set_description(it, word),
        "sprite" => world.set_sprite(it, word),

        "lay" => world.set_terrain(at, word),
        "clear" => world.clear_terrain(at, word),
        "scorch" => world.damage_terrain(at, number, word),
        "noise" => world.noise(at, number),
        "lull" => world.set_awareness(it, Awareness::Asleep),
        "alert" => world.alert(it, beside),

        "set" => world.set_variable(it, word, number),
        "add" => world.add_to_variable(it, word, number),
        "set-run" => world.set_run_variable(word, number),
        "add-run" => world.add_to_run_variable(word, number),
        _ => panic!("`{verb}` is no step"),
    }
    Vec::new()
}
