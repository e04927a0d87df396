//! Why a level cannot be finished.

use std::fmt;

use waydown_content::Id;
use waydown_plugin::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unsolvable {
    pub cause: Cause,
    /// Whether some rolls of its choices would leave a way.
    pub is_left_to_chance: bool,
    /// False where a hero who has grown, or knows a trick, might yet get through.
    pub is_proven: bool,
    /// The placed things that bar the likeliest way, the first that she meets first.
    pub obstacles: Vec<(Pos, Id)>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("it has no way down; draw one as `>`")]
    NoExit,
    #[error("the way down cannot be reached from the start")]
    WalledOff,
    /// By something that is solid from the start.
    #[error("the way down cannot be reached from the start: the hero never gets past {0}")]
    Barred(String),
    /// By a trap, what a trap leaves, or a monster.
    #[error("the way down cannot be reached from the start: the hero never gets past {0}")]
    Endangered(String),
    #[error(
        "the way down cannot be reached alive: the safest way costs at least {damage} health, \
         from {first} on, and the hero can bear {}", .endurance - 1
    )]
    Exhausting { damage: i64, endurance: i64, first: String },
    #[error("the way down cannot be reached once keys are spent on {}", .0[..(.0.len().min(4))].join(", "))]
    KeysWasted(Vec<String>),
    #[error("there are too many ways to spend its keys to show that each leaves a way down")]
    TooManyLocks,
}

impl From<Cause> for Unsolvable {
    fn from(cause: Cause) -> Self {
        Self { cause, is_left_to_chance: false, is_proven: true, obstacles: Vec::new() }
    }
}

impl fmt::Display for Unsolvable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let luck = if self.is_left_to_chance { "if its `one_of` choices roll badly, " } else { "" };
        write!(f, "{luck}{}", self.cause)
    }
}
