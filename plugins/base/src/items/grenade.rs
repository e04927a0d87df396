use waydown_plugin::{
    Behaviour, DungeonObject, Pos, Role, Roll, SpriteRef, StatusRef, ThingId, ThingRef, View, World,
};

use crate::harm::{blast_area, strew, strike_area};

/// Is thrown, and affects everything near where it lands: the thrower too.
#[derive(Behaviour)]
pub struct Grenade {
    /// Damage to each thing in the blast.
    #[param(default = [6, 12], min = 0, max = 1000)]
    damage: Roll,
    /// The kind of that damage.
    #[param(default = "blast")]
    kind: String,
    /// What each creature in the blast gets.
    #[param]
    status: Option<StatusRef>,
    /// The object or terrain that it leaves on each tile.
    #[param]
    leaves: Option<ThingRef>,
    /// How far it can be thrown.
    #[param(default = 6, min = 1, max = 8)]
    range: i32,
    /// How far the blast reaches.
    #[param(default = 2, min = 0, max = 5)]
    radius: i32,
    /// Steps that its noise carries from where it lands.
    #[param(default = 16, min = 0, max = 64)]
    noise: i32,
    /// What flies.
    #[param(default = "grenade")]
    missile: SpriteRef,
    /// What fills each tile of the blast.
    #[param(default = "blast")]
    blast: SpriteRef,
}

impl DungeonObject for Grenade {
    fn roles(&self) -> Vec<Role> {
        let hinders = self.status.is_some() || self.leaves.is_some();
        [Role::Aimed(self.range), Role::Damages(self.damage.mean()), Role::Consumed]
            .into_iter()
            .chain(hinders.then_some(Role::Hinders))
            .chain((self.damage.high > 0).then(|| Role::Deals(self.kind.clone())))
            .chain(self.status.clone().map(Role::Afflicts))
            .chain(self.leaves.clone().map(Role::Leaves))
            .chain([Role::FullyDeclared])
            .collect()
    }

    fn target_area(&self, view: &View, _: ThingId, target: Pos) -> Vec<Pos> {
        blast_area(view, target, self.radius)
    }

    fn used(&mut self, world: &mut World, user: ThingId, target: Pos) -> bool {
        world.bolt(target, &self.missile, 0, "");
        let area = self.target_area(world, user, target);
        strike_area(world, &area, &self.blast, self.damage, &self.kind);
        for &at in &area {
            if let Some((victim, status)) = world.creature_at(at).zip(self.status.as_ref()) {
                world.afflict(victim.id, status, None);
            }
        }
        self.leaves.iter().for_each(|thing| strew(world, &area, thing));
        world.noise(target, self.noise);
        true
    }
}
