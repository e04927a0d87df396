//! How a monster finds its foes.

use serde::{Deserialize, Serialize};

use crate::codec::{Flag, Number};
use crate::keys::Record;
use crate::limits::{NUMBER, SIGHT};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Record)]
#[record(defaults)]
pub struct Senses {
    /// Steps within which it can notice a foe, and keep it in sight.
    #[key(Number(1, SIGHT), default = SIGHT)]
    pub sight: i32,
    /// How far noise carries for it, in percent. 0 is deaf.
    #[key(Number(0, 100), default = 100)]
    pub hearing: i32,
    /// How many in a hundred are asleep when a generated level begins.
    #[key(Number(0, 100))]
    pub sleeps: i32,
    /// Actions for which it searches, once it is where it lost its foe.
    #[key(Number(0, NUMBER), default = 8)]
    pub memory: i32,
    /// Whether it goes after what it has lost or heard. Otherwise its strategy goes on as usual.
    #[key(Flag, default = true)]
    pub searches: bool,
    /// Once it is awake, it knows where every foe is.
    #[key(Flag)]
    pub through_walls: bool,
}

impl Default for Senses {
    /// Those of a monster whose file has none.
    fn default() -> Self {
        Self { through_walls: true, ..Self::with_defaults() }
    }
}
