//! Where and how often something turns up by chance.

use waydown_plugin::Roll;

use crate::codec::{Number, Rolled};
use crate::keys::{Group, Record};
use crate::limits::NUMBER;
use crate::read::{Fields, Reader};

/// The depths at which a monster, object or room turns up, and how often.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rarity {
    pub depths: Roll,
    pub weight: i32,
}

impl Rarity {
    pub fn weight_at(self, depth: u32) -> i32 {
        if (self.depths.low..=self.depths.high).contains(&(depth as i32)) { self.weight } else { 0 }
    }
}

#[derive(Record)]
#[record(defaults)]
pub struct RarityKeys {
    /// Where it turns up by chance. Without this, only where it is placed.
    #[key(Rolled(1, NUMBER))]
    depths: Option<Roll>,
    /// How often, against the others at that depth.
    #[key(Number(0, NUMBER), default = 10)]
    weight: i32,
}

impl Group for RarityKeys {
    type Model = Option<Rarity>;

    fn into_model(self, _: &mut Reader, _: &Fields) -> Option<Self::Model> {
        Some(self.depths.map(|depths| Rarity { depths, weight: self.weight }))
    }

    fn from_model(rarity: &Self::Model) -> Self {
        rarity.map_or_else(Self::with_defaults, |it| Self {
            depths: Some(it.depths),
            weight: it.weight,
        })
    }
}
