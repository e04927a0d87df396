//! What happened, for the scene and for scripts.

use serde::Serialize;
use waydown_content::Happening;
use waydown_plugin::ThingId;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Event {
    pub turn: u32,
    #[serde(flatten)]
    pub what: Happening,
    /// Its line in the crawl, if it has one.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub text: String,
    #[serde(skip)]
    pub tone: Tone,
    /// Whether the hero saw or heard it.
    pub seen: bool,
}

/// How a line reads for the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
    Story,
}

impl Tone {
    pub(crate) fn of_harm(victim: ThingId) -> Self {
        if victim == ThingId::HERO { Self::Bad } else { Self::Plain }
    }

    pub(crate) fn of_help(helped: ThingId) -> Self {
        if helped == ThingId::HERO { Self::Good } else { Self::Plain }
    }
}

/// What the crawl says that damage came from.
#[derive(Clone, Copy)]
pub(crate) enum DamageCause {
    /// An attack, which has its own line.
    Blow,
    /// A behaviour of this thing.
    Effect(ThingId),
    Status,
}
