//! A wand of polymorph: finding kinds by tag and depth, and transforming.

use waydown_plugin::{Behaviour, DungeonObject, Pos, Role, SpriteRef, Thing, ThingId, View, World};

/// The bolt's kind. Whoever is immune to it keeps their shape.
const KIND: &str = "polymorph";

/// Shoots a bolt that turns the first creature in its way into another, for good.
#[derive(Behaviour)]
pub struct Polymorph {
    /// The tag of the kinds that it makes. They are of this depth, or the nearest above that has any.
    #[param(default = "beast")]
    into: String,
    /// Creatures with this tag keep their shape.
    #[param(default = "boss")]
    spares: String,
    /// How far it reaches.
    #[param(default = 6, min = 1, max = 8)]
    range: i32,
    /// How many times it can be used.
    #[param(default = 3, min = 1, max = 99)]
    charges: i32,
    /// What flies.
    #[param(default = "polymorph-bolt")]
    bolt: SpriteRef,
    spent: i32,
}

impl Polymorph {
    fn new_kind(&self, world: &World, victim: &Thing) -> Option<String> {
        if world.has_tag(victim.id, &self.spares) || world.is_immune(victim.id, KIND) {
            return None;
        }
        (1..=world.depth()).rev().find_map(|depth| {
            let mut kinds = world.kinds(&self.into, Some(depth));
            kinds.retain(|it| it.id != victim.kind);
            world.pick(&kinds).map(|it| it.id.clone())
        })
    }
}

/// The first creature between this wand and `target`. As for any bolt, a disguise is passed over.
fn victim<'call>(view: &View<'call>, target: Pos) -> Option<Thing<'call>> {
    // A line may clip a tile that is hidden behind a corner, and no bolt can be aimed there.
    let from = view.me().at;
    let mut in_the_way = from
        .line_to(target)
        .filter(|&at| view.sees(from, at))
        .filter_map(|at| view.creature_at(at));
    in_the_way.find(|it| !it.disguised || it.at == target)
}

impl DungeonObject for Polymorph {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Hinders, Role::FullyDeclared]
    }

    fn charges(&self) -> Option<i32> {
        Some(self.charges - self.spent)
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        let seen = victim(view, target).filter(|it| view.hero_sees(it.id));
        view.me().at.line_to(seen.map_or(target, |it| it.at)).collect()
    }

    fn used(&mut self, world: &mut World, _: ThingId, target: Pos) -> bool {
        let me = world.me();
        if target == me.at {
            return false;
        }
        let victim = victim(world, target);
        world.bolt(victim.map_or(target, |it| it.at), &self.bolt, 0, KIND);
        if let Some(victim) = victim {
            match self.new_kind(world, &victim) {
                // It keeps its bag, its loot and its share of health. This lapses if the bolt is turned.
                Some(kind) => world.transform(victim.id, kind),
                None => world.say(format!("{} keeps its shape.", victim.name)),
            }
        }
        self.spent += 1;
        if self.spent >= self.charges {
            world.say(format!("The {} crumbles.", me.name));
            world.remove(me.id);
        }
        true
    }
}
