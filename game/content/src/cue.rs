//! Everything that a sound can be for.

use crate::Category;

macro_rules! cues {
    ($($cue:ident: $name:literal, $subject:expr;)*) => {
        /// A sound's file is `CUE.wav`, or `ID.CUE.wav` for one subject alone.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue {
            $($cue,)*
        }

        impl Cue {
            pub const ALL: &[Self] = &[$(Self::$cue,)*];

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$cue => $name,)*
                }
            }

            /// What may have a sound of its own for this cue.
            pub fn subject(self) -> Option<Category> {
                match self {
                    $(Self::$cue => $subject,)*
                }
            }
        }
    };
}

cues! {
    Step: "step", Some(Category::Thing);
    Teleport: "teleport", Some(Category::Thing);
    Attack: "attack", Some(Category::Thing);
    Miss: "miss", Some(Category::Thing);
    Hurt: "hurt", Some(Category::Thing);
    Heal: "heal", Some(Category::Thing);
    Stat: "stat", Some(Category::Thing);
    Status: "status", Some(Category::Status);
    Death: "death", Some(Category::Thing);
    Spawn: "spawn", Some(Category::Thing);
    Operate: "operate", Some(Category::Thing);
    Take: "take", Some(Category::Thing);
    Drop: "drop", Some(Category::Thing);
    Equip: "equip", Some(Category::Thing);
    Use: "use", Some(Category::Thing);
    Bolt: "bolt", Some(Category::Sprite);
    Show: "show", Some(Category::Sprite);
    Reveal: "reveal", Some(Category::Thing);
    Terrain: "terrain", Some(Category::Terrain);
    Fall: "fall", Some(Category::Terrain);
    Notice: "notice", Some(Category::Thing);
    Arrive: "arrive", None;
    Won: "won", None;
    Lost: "lost", None;
    Music: "music", Some(Category::Tileset);
    Battle: "battle", Some(Category::Thing);
}

impl Cue {
    /// Whether it plays in a loop.
    pub fn is_music(self) -> bool {
        matches!(self, Self::Music | Self::Battle)
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| it.name() == name)
    }
}
