use waydown_plugin::{
    Behaviour, Class, DungeonObject, Pos, Role, Roll, SpriteRef, ThingId, Tile, View, World,
};

/// Is thrown, and hurts everything near where it lands: the thrower too.
#[derive(Behaviour)]
pub struct Grenade {
    /// Damage to each thing in the blast.
    #[param(default = [6, 12], min = 1, max = 1000)]
    damage: Roll,
    /// How far it can be thrown.
    #[param(default = 6, min = 1, max = 8)]
    range: i32,
    /// How far the blast reaches.
    #[param(default = 2, min = 0, max = 5)]
    radius: i32,
    /// What flies.
    #[param(default = "grenade")]
    missile: SpriteRef,
    /// What fills each tile of the blast.
    #[param(default = "blast")]
    blast: SpriteRef,
}

impl DungeonObject for Grenade {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Aimed(self.range), Role::Damages(self.damage.mean()), Role::Consumed]
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        target
            .within(self.radius)
            .filter(|&at| view.tile(at) == Tile::Floor && view.sees(target, at))
            .collect()
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        world.bolt(target, &self.missile, 0, "");
        let area = self.target_area(world, user, target);
        for &at in &area {
            world.show(at, &self.blast);
        }
        for at in area {
            for victim in world.things_at(at) {
                if victim.is_creature() || (victim.class == Class::Object && !victim.is_item) {
                    world.damage(victim.id, world.throw(self.damage), "blast");
                }
            }
        }
        true
    }
}
