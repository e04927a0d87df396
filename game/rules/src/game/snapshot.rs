//! The whole state as data, plugins' included, and its hashes.

use serde::{Deserialize, Serialize};
use waydown_content::Id;
use waydown_host::{Instance, SavedState};
use waydown_plugin::ThingId;
use xxhash_rust::xxh3::{xxh3_64, xxh3_128};

use super::{Game, Run};
use crate::World;
use crate::mind::Seat;

/// Taking one is a copy, and no more: encoding it can be left to another thread.
#[derive(Clone, Serialize, Deserialize)]
pub struct Snapshot {
    pub(super) world: World,
    pub(super) run: Run,
    pub(super) parts: Vec<SavedPart>,
    /// Between commands, only a hook that ran as the level began can have left this set.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(super) descending: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct SavedPart {
    pub thing: ThingId,
    pub seat: Seat,
    pub behaviour: Id,
    pub state: SavedState,
}

impl Snapshot {
    pub fn turn(&self) -> u32 {
        self.world.turn
    }

    pub fn depth(&self) -> u32 {
        self.world.depth
    }
}

impl Game {
    pub fn snapshot(&self) -> Snapshot {
        let mut parts = Vec::with_capacity(self.world.things.len());
        self.each_state(|thing, seat, instance, state| {
            parts.push(SavedPart {
                thing,
                seat: seat.clone(),
                behaviour: instance.code().spec.id.clone(),
                state,
            });
        });
        Snapshot {
            world: self.world.without_index(),
            run: self.run.clone(),
            parts,
            descending: self.descending,
        }
    }

    /// XXH3 of the snapshot, as 32 hexadecimal digits.
    pub fn hash(&self) -> String {
        let json = serde_json::to_vec(&self.snapshot()).expect("the state has only text keys");
        format!("{:032x}", xxh3_128(&json))
    }

    /// A short hash of the dice, every thing and every plugin's state. It leaves out the terrain, so
    /// that taking it on each turn costs about as much as the turn.
    pub fn fingerprint(&self) -> u32 {
        let mut bytes = Vec::new();
        let mut add =
            |numbers: &[i32]| numbers.iter().for_each(|it| bytes.extend(it.to_le_bytes()));
        let (world, mut chance) = (&self.world, self.run.chance.clone());
        add(&[world.turn as i32, world.depth as i32, world.outcome as i32, chance.next_id as i32]);
        add(&[chance.dice.roll(0, i32::MAX)]);
        world.threats.iter().for_each(|(at, turns)| add(&[at.x, at.y, *turns]));
        for it in world.things() {
            let (at, bearer) =
                (world.place_of(it.id).unwrap_or_default(), ThingId::code(it.bearer));
            add(&[
                it.id.0 as i32,
                at.x,
                at.y,
                bearer as i32,
                it.class as i32,
                it.side as i32,
                it.facing as i32,
            ]);
            add(&[
                it.health,
                it.max_health,
                it.strength(),
                it.speed(),
                it.pace(),
                it.equipped.into(),
                it.disguise.is_some().into(),
            ]);
            it.statuses.iter().for_each(|status| add(&[status.turns, status.stacks]));
        }
        self.each_state(|_, _, _, state| bytes.extend(state.bytes));
        xxh3_64(&bytes) as u32
    }

    fn each_state(&self, mut take: impl FnMut(ThingId, &Seat, &Instance, SavedState)) {
        let mut minds = self.minds.borrow_mut();
        for id in self.world.things.keys() {
            for part in minds.get_mut(id).into_iter().flat_map(|mind| &mut mind.parts) {
                match part.instance.save() {
                    Ok(state) => take(*id, &part.seat, &part.instance, state),
                    Err(cause) => {
                        self.failures.borrow_mut().push((part.instance.code().clone(), cause))
                    }
                }
            }
        }
    }
}
