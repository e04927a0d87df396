//! What a kind of damage does to a terrain, a thing or a status, besides hurting.

use serde::{Deserialize, Serialize};
use waydown_plugin::Roll;

use crate::codec::{AnyWord, Filled, Flag, IdOf, Number, Rolled, Text, Thing};
use crate::keys::{Group, Record};
use crate::limits::{LOUDNESS, NUMBER, TERRAIN_REACH};
use crate::read::{Fields, Reader, Wanted};
use crate::{Category, Id, Reference, Vocabulary};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Record)]
pub struct Reaction {
    /// The kinds of damage that set it off.
    #[key(Filled(AnyWord(Vocabulary::Reaction), "kind of damage"), required)]
    pub to: Vec<String>,
    /// How many times in a hundred.
    #[key(Number(1, 100), default = 100)]
    pub chance: i32,
    /// It is destroyed, or ends.
    #[key(Flag)]
    pub gone: bool,
    /// A terrain or a thing that is put on its tile.
    #[key(Thing(Wanted::Anything))]
    pub leaves: Option<Reference>,
    /// Damage of that kind to it, to its bearer, or to whoever is in it.
    #[key(Rolled(0, NUMBER))]
    pub damage: Option<Roll>,
    /// A sprite that plays once on its tile.
    #[key(IdOf(Category::Sprite))]
    pub show: Option<Id>,
    /// Steps that its noise carries.
    #[key(Number(0, LOUDNESS))]
    pub noise: i32,
    /// A line for the crawl.
    #[key(Text, blank)]
    pub say: String,
    /// Another of its own sort.
    #[given(None)]
    pub becomes: Option<Id>,
    #[given(0)]
    pub conducts: i32,
}

impl Reaction {
    /// The first of `all` that this kind of damage sets off.
    #[inline]
    pub fn among<'a>(all: &'a [Self], kind: &str) -> Option<&'a Self> {
        all.iter().find(|it| it.to.iter().any(|it| it == kind))
    }

    /// Whether what reacts is no longer there afterwards.
    pub fn ends_it(&self) -> bool {
        self.gone || self.becomes.is_some()
    }
}

impl Group for Reaction {
    type Model = Self;

    fn into_model(self, _: &mut Reader, _: &Fields) -> Option<Self> {
        Some(self)
    }

    fn from_model(model: &Self) -> Self {
        model.clone()
    }
}

/// Declares the keys of a reaction, with those that only one sort of file has.
macro_rules! reaction_keys {
    ($name:ident { $($(#[$meta:meta])+ $field:ident: [$($ty:tt)+],)+ }) => {
        #[derive(Record)]
        pub struct $name {
            #[keys(Reaction)]
            shared: Reaction,
            $($(#[$meta])+ $field: $($ty)+,)+
        }

        impl Group for $name {
            type Model = Reaction;

            fn into_model(self, reader: &mut Reader, fields: &Fields) -> Option<Reaction> {
                if self.shared.gone && self.becomes.is_some() {
                    let cause = "a reaction has `gone` or `becomes`, but not both";
                    return reader.refuse(fields.place_of(Reaction::GONE), cause);
                }
                Some(Reaction { $($field: self.$field,)+ ..self.shared })
            }

            fn from_model(model: &Reaction) -> Self {
                let shared = model.clone();
                let Reaction { $($field,)+ .. } = model.clone();
                Self { shared, $($field),+ }
            }
        }
    };
}

reaction_keys!(TerrainReaction {
    /// The terrain that takes its place, unless it covers another.
    #[key(IdOf(Category::Terrain))]
    becomes: [Option<Id>],
    /// Tiles that the damage runs on at once, through terrain that conducts it too. It hurts whoever
    /// is there by `damage`, or else by as much as it began with.
    #[key(Number(0, TERRAIN_REACH))]
    conducts: [i32],
});

reaction_keys!(ThingReaction {
    /// The monster or object that it turns into.
    #[key(IdOf(Category::Thing))]
    becomes: [Option<Id>],
});

reaction_keys!(StatusReaction {
    /// The status that takes its place.
    #[key(IdOf(Category::Status))]
    becomes: [Option<Id>],
});
