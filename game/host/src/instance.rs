//! One behaviour of one thing.

use std::ffi::c_void;
use std::ptr;
use std::sync::Arc;

use waydown_content::{Category, Frame, Reference};
use waydown_plugin::abi::{self, WdAnswer, WdHost, WdReply, WdText};
use waydown_plugin::{Presence, ThingId};

use crate::callbacks::{self, Replies};
use crate::{Answer, Code, Dungeon, Hook, SavedState};

/// Each error is the cause that the plugin gave.
pub struct Instance {
    code: Arc<Code>,
    state: *mut c_void,
    presence: Presence,
    charges: Option<i32>,
    /// These two hold until it says that it does nothing on that hook.
    hears_turns: bool,
    hears_moves: bool,
}

// SAFETY: the ABI lets an instance move between threads, and `&mut self` keeps calls apart.
unsafe impl Send for Instance {}

/// Runs one of a plugin's functions with somewhere to reply.
#[inline]
fn replying(function: impl FnOnce(*const WdReply) -> u32) -> Result<Option<Box<Replies>>, String> {
    let mut replies = None;
    match callbacks::with_reply(&mut replies, function) {
        abi::WD_OK => Ok(replies),
        _ => Err(replies
            .and_then(|it| it.failure)
            .unwrap_or_else(|| "it failed without saying why".to_owned())),
    }
}

impl Instance {
    pub fn new(
        code: &Arc<Code>,
        reference: &Reference,
        frame: Option<Frame>,
    ) -> Result<Self, String> {
        let mut state = ptr::null_mut();
        if let Some(create) = code.functions.0.create {
            code.spec.arguments(reference, frame).lend(|arguments| {
                // SAFETY: each pointer is valid until the call returns.
                replying(|reply| unsafe { create(arguments, &raw mut state, reply) })
            })?;
        }
        Ok(Self {
            code: code.clone(),
            state,
            presence: Presence::NONE,
            charges: None,
            hears_turns: true,
            hears_moves: true,
        })
    }

    pub fn code(&self) -> &Arc<Code> {
        &self.code
    }

    /// As of its last answer.
    pub fn presence(&self) -> Presence {
        self.presence
    }

    /// As of its last answer.
    pub fn charges(&self) -> Option<i32> {
        self.charges
    }

    /// Whether a call could do anything. Only the two commonest hooks are worth skipping.
    pub fn hears(&self, hook: Hook) -> bool {
        match hook {
            Hook::TurnPassed => self.hears_turns,
            Hook::Moved { .. } => self.hears_moves,
            _ => true,
        }
    }

    pub fn describe(&mut self) -> Result<Answer, String> {
        self.ask(ThingId(abi::WD_NOBODY), Hook::Describe, ptr::null())
    }

    pub fn call<'world>(
        &mut self,
        me: ThingId,
        hook: Hook,
        dungeon: &mut impl Dungeon<'world>,
    ) -> Result<Answer, String> {
        callbacks::with_host(dungeon, |host| self.ask(me, hook, host))
    }

    pub fn save(&mut self) -> Result<SavedState, String> {
        let functions = &self.code.functions.0;
        // SAFETY: `state` came from this behaviour's `create`, and `reply` is valid for the call.
        let saved = functions
            .save
            .map(|save| replying(|reply| unsafe { save(self.state, reply) }))
            .transpose()?;
        Ok(SavedState {
            version: functions.state_version,
            bytes: saved.flatten().map(|it| it.bytes).unwrap_or_default(),
        })
    }

    pub fn restore(&mut self, saved: &SavedState) -> Result<(), String> {
        let Some(restore) = self.code.functions.0.restore else { return Ok(()) };
        // SAFETY: as in `save`, and the bytes outlive the call.
        replying(|reply| unsafe {
            restore(self.state, saved.version, WdText::new(&saved.bytes), reply)
        })
        .map(drop)
    }

    fn ask(&mut self, me: ThingId, hook: Hook, host: *const WdHost) -> Result<Answer, String> {
        let function = self.code.functions.0.call.ok_or("it has no `call`")?;
        let (call, defaults) = hook.encode(me);
        let mut raw = WdAnswer {
            z_level: if self.code.spec.category == Category::ObjectBehaviour { 5 } else { 9 },
            blocks: self.presence.blocks.code(),
            harms: self.presence.harms.code(),
            opaque: self.presence.opaque.into(),
            charges: self.charges.unwrap_or(-1),
            ..defaults
        };
        // SAFETY: as in `save`, and each table outlives the call.
        let replies = replying(|reply| unsafe {
            function(self.state, &raw const call, host, &raw mut raw, reply)
        })?;
        let answer = Answer { raw, replies };
        match hook {
            Hook::TurnPassed => self.hears_turns = raw.unheard != 1,
            Hook::Moved { .. } => self.hears_moves = raw.unheard != 1,
            _ => {}
        }
        self.presence = answer.presence();
        self.charges = (raw.charges >= 0).then_some(raw.charges);
        Ok(answer)
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        if let Some(destroy) = self.code.functions.0.destroy {
            // SAFETY: `state` came from this behaviour's `create`, and is never used again.
            unsafe { destroy(self.state) }
        }
    }
}
