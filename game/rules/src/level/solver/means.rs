//! What gets the hero past a barrier without being used up.

use waydown_plugin::{Role, Side, Whom};

use super::pieces::left_by;
use crate::{Profile, Profiles};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Means {
    Signal(String),
    /// Something that turns this signal off.
    SignalOff(String),
    /// Something that does this kind of damage.
    Weapon(String),
    /// An item that does not say what it does.
    AnyWeapon,
    /// A trap with this kind of damage, onto which she can lure whatever moves.
    Trap(String),
    /// Equipment that keeps this kind of damage off her.
    Immunity(String),
    /// Something that ends this status.
    Cure(String),
    /// A variable that a trigger sets to this, or adds this to.
    Variable(String, i32),
    /// The deed that takes a barrier away.
    Deed(usize),
}

pub fn signals(profile: &Profile) -> impl Iterator<Item = Means> {
    profile.roles.iter().filter_map(|role| match role {
        Role::Sends(signal) if !profile.has(&Role::Briefly) => {
            Some(Means::Signal(signal.as_ref().to_owned()))
        }
        _ => None,
    })
}

/// What a thing offers her against monsters and traps.
pub fn aids(profile: &Profile, profiles: &mut Profiles) -> Vec<Means> {
    let (kind, registry) = (&profile.kind, profiles.registry);
    if kind.is_monster {
        let is_ally = kind.side == Side::Hero;
        return Vec::from_iter(is_ally.then(|| Means::Weapon(kind.damage_kind.clone())));
    }
    let left: Vec<_> = left_by(profile, registry).filter_map(|it| profiles.of(&it)).collect();
    let is_trap = !kind.is_item() && profile.presence.harms != Whom::NOBODY;
    let damage = if is_trap { Means::Trap } else { Means::Weapon };
    let mut aids = Vec::new();
    for role in left.iter().flat_map(|it| &it.roles).chain(&profile.roles) {
        match role {
            Role::Deals(kind) => aids.push(damage(kind.clone())),
            Role::Afflicts(status) => {
                let status = registry.catalog.statuses.get::<str>(status.as_ref());
                aids.extend(
                    status.filter(|it| it.damage.high > 0).map(|it| damage(it.kind.clone())),
                );
            }
            Role::Cures(status) => aids.push(Means::Cure(status.as_ref().to_owned())),
            _ => {}
        }
    }
    if kind.equip.is_some() {
        aids.extend(kind.immune.iter().cloned().map(Means::Immunity));
    }
    aids.extend(is_undeclared_item(profile).then_some(Means::AnyWeapon));
    aids
}

pub fn is_undeclared_item(profile: &Profile) -> bool {
    let declared = profile.roles.iter().filter(|it| **it == Role::FullyDeclared);
    profile.kind.is_item()
        && declared.count() < profile.kind.behaviours.len() + profile.kind.all_triggers().count()
}
