//! What keeps the hero from a tile, or from what a monster carries.

use std::collections::BTreeSet;

use waydown_plugin::Role;

use super::hero::{Capability, Wound};
use super::means::{Means, signals};
use super::pieces::Piece;

#[derive(Clone, Copy)]
pub enum Nature {
    Solid,
    /// A step onto it kills her.
    Deadly(Wound),
    /// A foe that her blows never bring down.
    Unhurt,
}

#[derive(Clone)]
pub struct Barrier {
    /// The number of its piece.
    pub piece: usize,
    pub nature: Nature,
    /// Whether it is there however the choices roll.
    pub is_certain: bool,
    pub opens_freely: bool,
    pub keys: Vec<String>,
    /// Any one of these gets her past.
    pub means: Vec<Means>,
    /// She needs all of these besides. If there are no `means`, they are enough.
    pub needs: Vec<Means>,
    /// It is shut while any of these signals is on.
    pub bars: Vec<String>,
    /// Any one of these takes it away.
    pub removers: Vec<Means>,
    /// What touching it gives her, even if it stays shut.
    pub gives: Vec<Means>,
}

impl Barrier {
    /// Those that a piece is. With no `capability`, only what is solid counts.
    pub fn of(
        number: usize,
        piece: &Piece,
        capability: Option<&Capability>,
    ) -> impl Iterator<Item = Self> + use<> {
        let named = |is_meant: fn(&Role) -> bool| {
            let roles =
                piece.profile.roles.iter().filter(move |it| is_meant(it) && !piece.is_secret());
            roles.filter_map(Role::signal).map(str::to_owned)
        };
        let bars: Vec<String> = named(|it| matches!(it, Role::BarredBySignal(_))).collect();
        let new = |nature, means| Self {
            piece: number,
            nature,
            is_certain: piece.is_certain,
            opens_freely: false,
            keys: Vec::new(),
            means,
            needs: named(|it| matches!(it, Role::NeedsSignal(_))).map(Means::Signal).collect(),
            bars: bars.clone(),
            removers: Vec::new(),
            gives: Vec::new(),
        };
        // A gate that stands open until a signal comes.
        let may_shut = !bars.is_empty() && !piece.profile.has(&Role::Underfoot);
        let solid = match piece.blocks() {
            true => Some(new(Nature::Solid, Vec::new()).with_locks_of(piece)),
            false => {
                may_shut.then(|| Self { opens_freely: true, ..new(Nature::Solid, Vec::new()) })
            }
        };
        let danger = capability.and_then(|capability| match capability.wound(piece) {
            wound if capability.is_fatal(wound) => {
                Some(new(Nature::Deadly(wound), capability.protections(piece)))
            }
            _ => capability.is_defied_by(&piece.profile).then(|| new(Nature::Unhurt, Vec::new())),
        });
        solid.into_iter().chain(danger)
    }

    fn with_locks_of(mut self, piece: &Piece) -> Self {
        if piece.is_secret() {
            return self;
        }

        for means in signals(&piece.profile).filter(|_| !piece.is_left()) {
            // She can pull a lever back.
            if let Means::Signal(name) = &means {
                self.gives.push(Means::SignalOff(name.clone()));
            }
            self.gives.push(means);
        }
        for role in &piece.profile.roles {
            match role {
                Role::Opens => self.opens_freely = true,
                Role::OpenedBy(key) => self.keys.push(key.as_ref().to_owned()),
                Role::OpenedBySignal(it) => self.means.push(Means::Signal(it.as_ref().to_owned())),
                _ => {}
            }
        }
        self
    }

    pub fn yields_to(&self, means: &BTreeSet<&Means>) -> bool {
        let has = |it: &Means| means.contains(it);
        let has_one =
            self.means.iter().any(has) || (self.means.is_empty() && !self.needs.is_empty());
        (has_one && self.needs.iter().all(has) && self.contrary_signal().is_none())
            || self.removers.iter().any(has)
    }

    /// One that it needs to be both on and off.
    pub fn contrary_signal(&self) -> Option<&String> {
        self.bars.iter().find(|&it| self.needs.contains(&Means::Signal(it.clone())))
    }

    /// All that has a part in getting her past.
    pub fn wants(&self) -> impl Iterator<Item = &Means> {
        self.means.iter().chain(&self.needs).chain(&self.removers)
    }
}
