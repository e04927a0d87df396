//! Roles, and lists of signals.

use waydown_plugin::*;

use crate::tell;

fn new_roles() -> Vec<Role> {
    vec![
        Role::Hurts(3),
        Role::Deals("raw".into()),
        Role::Afflicts("ledger:inked".into()),
        Role::Lapses,
        Role::Underfoot,
        Role::Leaves("ledger:folio".into()),
        Role::Spreads(2),
        Role::Toughens(4),
        Role::FullyDeclared,
        Role::Shuts,
        Role::NeedsSignal("left".into()),
        Role::BarredBySignal("alarm".into()),
        Role::MaySend("right".into()),
        Role::Briefly,
    ]
}

/// What the host gives back for a placard, and for a sentry.
pub fn compare(view: &View, id: ThingId) -> Vec<String> {
    let roles = view.roles(id);
    let kept = new_roles().iter().filter(|it| roles.contains(it)).count();
    vec![format!("{kept} new roles, guards {}", roles.contains(&Role::Guards(2)))]
}

/// Declares every new role.
#[derive(Behaviour)]
pub struct Placard;

impl DungeonObject for Placard {
    fn roles(&self) -> Vec<Role> {
        new_roles()
    }
}

/// Is told of its signals, and can be shut.
#[derive(Behaviour)]
pub struct Hatch {
    /// Those that open it.
    #[param]
    needs: Vec<Signal>,
    /// Those that bar it.
    #[param]
    barred_by: Vec<Signal>,
}

impl DungeonObject for Hatch {
    fn roles(&self) -> Vec<Role> {
        let needs = self.needs.iter().cloned().map(Role::NeedsSignal);
        let bars = self.barred_by.iter().cloned().map(Role::BarredBySignal);
        needs.chain(bars).chain([Role::Shuts]).collect()
    }

    fn signalled(&mut self, world: &mut World, _: &Signal, _: bool) {
        let [needs, bars] = [&self.needs, &self.barred_by]
            .map(|all| all.iter().map(|it| world.is_on(it)).collect::<Vec<_>>());
        tell(world, format!("needs {needs:?}, barred by {bars:?}"));
    }

    fn used(&mut self, world: &mut World, _: ThingId, _: Pos) -> bool {
        tell(world, "shut");
        true
    }
}

/// A monster with roles.
#[derive(Behaviour)]
pub struct Sentry;

impl Monster for Sentry {
    fn roles(&self) -> Vec<Role> {
        vec![Role::Obeys("alarm".into()), Role::Guards(2)]
    }

    fn signalled(&mut self, world: &mut World, signal: &Signal, on: bool) {
        tell(world, format!("{} is {on}", signal.as_ref()));
    }
}
