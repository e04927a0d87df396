//! Why a measurement gave no result.

use waydown_content::Id;
use waydown_rules::StartError;

use crate::TYPICAL_GAMES;

#[derive(Debug, thiserror::Error)]
pub enum LabError {
    #[error("it was cancelled")]
    Cancelled,
    #[error(transparent)]
    Start(#[from] StartError),
    #[error("the careful bot did not reach depth {0} in {TYPICAL_GAMES} games")]
    NotReached(u32),
    #[error("`{0}` is not a monster with a body, so it cannot fight")]
    CannotFight(Id),
    #[error("`{0}` is the hero of this fight, so it cannot be tuned against her")]
    IsHero(Id),
    #[error("`{monster}` has no number `{name}`; it has {known}")]
    NoSuchNumber { monster: Id, name: String, known: String },
    #[error("no number may move")]
    NothingMoves,
}
