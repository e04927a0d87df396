//! One behaviour of one thing.

use std::sync::Arc;

use smallvec::SmallVec;
use waydown_content::Id;
use waydown_runtime::{Declared, Handle, HookCode, LoadedBehaviour, Runtimes};

use crate::Thing;
use crate::snapshot::{InstanceState, SavedInstance};

/// Why a thing has an instance.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Attachment {
    /// Its kind lists the behaviour.
    Kind,
    /// The indices of the parameters that lead to this strategy from the monster's own.
    Strategy(Vec<usize>),
    /// This status lists the behaviour.
    Status(Id),
}

impl Attachment {
    /// Whether the rules send it a hook. There is no `_`, so that a new hook must be placed here.
    pub(super) fn is_sent(&self, hook: HookCode) -> bool {
        use HookCode::*;
        let is_strategy = matches!(self, Self::Strategy(_));
        match hook {
            Describe | Spawned | Heard | Arrived | Leaving | Chosen | Dismissed => true,
            Ended => matches!(self, Self::Status(_)),
            Decide => is_strategy,
            Generate => false,
            TurnPassed | Contact | Entered | Signal | Hurt | Hit | Moved | Died | BeforeBlow
            | Used | TargetArea | Equipped | BearerHit | BearerHurt | BeforeDamage
            | BeforeHealing | BeforeStatus | BeforeDeath | BeforeAction | BeforeDecision
            | Missed | Taken | Dropped | Recharged => !is_strategy,
        }
    }

    pub(super) fn nesting(&self) -> Option<usize> {
        if let Self::Strategy(path) = self { Some(path.len()) } else { None }
    }
}

/// Those of one thing, which seldom has more than one.
pub(super) type Instances = SmallVec<[Instance; 1]>;

pub(crate) struct Instance {
    pub behaviour: Arc<LoadedBehaviour>,
    pub attachment: Attachment,
    pub handle: Handle,
    pub declared: Declared,
}

impl Instance {
    #[inline]
    pub fn hears(&self, hook: HookCode) -> bool {
        !self.declared.unheard.contains(hook)
    }

    #[inline]
    pub fn is_suppressed_on(&self, thing: &Thing) -> bool {
        thing.is_suppressed() && self.attachment == Attachment::Kind
    }

    pub fn is_of_status(&self, status: &Id) -> bool {
        matches!(&self.attachment, Attachment::Status(own) if own == status)
    }

    pub fn save(&self, runtimes: &Runtimes) -> SavedInstance {
        let saved = runtimes.started(&self.behaviour).save(self.handle);
        SavedInstance {
            behaviour: self.behaviour.spec.id.clone(),
            nesting: self.attachment.nesting(),
            state: saved.map_or_else(InstanceState::Lost, InstanceState::Saved),
        }
    }
}

/// What a thing's instances declare together.
pub(super) fn declared_by(instances: &[Instance]) -> Declared {
    let add = |sum: Declared, it: &Instance| Declared {
        presence: sum.presence | it.declared.presence,
        charges: sum.charges.or(it.declared.charges),
        hearing: sum.hearing.max(it.declared.hearing),
        aura: sum.aura.max(it.declared.aura),
        ..sum
    };
    instances.iter().fold(Declared::default(), add)
}
