//! One instance behind the C ABI.

use std::ffi::c_void;
use std::ptr;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering};

use waydown_plugin::abi::{WdBehaviour, WdHost, WdText};
use waydown_plugin::interface::{Answer, Hook, HookCode, with_host};
use waydown_plugin::{Arguments, ThingId};

use super::replies::replying;
use super::witness::Visit;
use crate::{Call, Declared, HookSet, SavedState};

/// A behaviour's functions. They stay valid for ever, as no library is unloaded.
pub struct Functions {
    table: WdBehaviour,
    library: Option<&'static str>,
    /// What every instance saves, if the behaviour is stateless.
    constant_state: OnceLock<SavedState>,
    /// The hooks that no instance does anything on, in any game. It saves calls, and changes no result.
    unheard: AtomicU64,
}

// SAFETY: the table never changes, and the ABI lets any thread call its functions.
unsafe impl Send for Functions {}
// SAFETY: as above.
unsafe impl Sync for Functions {}

impl Functions {
    /// They are never freed, like the code that they point at.
    pub fn leak(table: WdBehaviour, library: Option<&'static str>) -> &'static Self {
        // A table this short is from the first release, which knew no hook past this one.
        let is_unknown = |hook: &HookCode| {
            table.size <= std::mem::offset_of!(WdBehaviour, is_stateless)
                && *hook as u32 > HookCode::Decide as u32
        };
        let unheard =
            HookCode::ALL.iter().copied().filter(is_unknown).collect::<HookSet>().0.into();
        Box::leak(Box::new(Self { table, library, constant_state: OnceLock::new(), unheard }))
    }

    fn unheard(&self) -> HookSet {
        HookSet(self.unheard.load(Ordering::Relaxed))
    }
}

pub struct Instance {
    functions: &'static Functions,
    state: *mut c_void,
    /// What a copy is made from. A stateless instance needs none.
    arguments: Option<Box<Arguments>>,
}

// SAFETY: the ABI lets an instance move between threads. It is not `Sync`, so calls stay apart.
unsafe impl Send for Instance {}

impl Instance {
    pub fn new(functions: &'static Functions, arguments: Arguments) -> Result<Self, String> {
        let mut state = ptr::null_mut();
        if let Some(create) = functions.table.create {
            let _visit = Visit::begin(functions.library);
            arguments.lend(|lent| {
                // SAFETY: each pointer is valid until the call returns.
                replying(|reply| unsafe { create(lent, &raw mut state, reply) })
            })?;
        }
        let arguments = (functions.table.is_stateless != 1).then(|| Box::new(arguments));
        Ok(Self { functions, state, arguments })
    }

    /// Native code can change its own state in any call, so one that has any is copied and the copy asked.
    pub fn forecast(&self, call: Call) -> Result<Option<Answer>, String> {
        if self.functions.unheard().contains(call.hook.code()) {
            return Ok(None);
        }
        let Some(arguments) = &self.arguments else {
            return self.call(call, &mut Declared::default());
        };
        let mut copy = Self::new(self.functions, Arguments::clone(arguments))?;
        copy.restore(&self.save()?)?;
        copy.call(call, &mut Declared::default())
    }

    #[inline]
    pub fn call(&self, call: Call, declared: &mut Declared) -> Result<Option<Answer>, String> {
        let Call { hook, me, dungeon } = call;
        match dungeon {
            Some(dungeon) => with_host(dungeon, |host| self.ask(hook, me, host, declared)),
            None => self.ask(hook, me, ptr::null(), declared),
        }
    }

    pub fn save(&self) -> Result<SavedState, String> {
        let Functions { table, library, constant_state, .. } = self.functions;
        if let Some(state) = constant_state.get() {
            return Ok(state.clone());
        }
        let _visit = Visit::begin(*library);
        // SAFETY: `state` came from this behaviour's `create`, and `reply` is valid for the call.
        let saved = table.save.map(|save| replying(|reply| unsafe { save(self.state, reply) }));
        let bytes = saved.transpose()?.flatten().map(|it| it.bytes).unwrap_or_default();
        let state = SavedState { version: table.state_version, bytes: bytes.into() };
        Ok(if table.is_stateless == 1 {
            constant_state.get_or_init(|| state).clone()
        } else {
            state
        })
    }

    pub fn restore(&mut self, saved: &SavedState) -> Result<(), String> {
        let Some(restore) = self.functions.table.restore else { return Ok(()) };
        let bytes = WdText::new(&saved.bytes);
        let _visit = Visit::begin(self.functions.library);
        // SAFETY: as in `save`, and the bytes outlive the call.
        replying(|reply| unsafe { restore(self.state, saved.version, bytes, reply) }).map(drop)
    }

    #[inline]
    fn ask(
        &self,
        hook: &Hook,
        me: Option<ThingId>,
        host: *const WdHost,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String> {
        let function = self.functions.table.call.ok_or("it has no `call`")?;
        let _visit = Visit::begin(self.functions.library);
        hook.lend(me, |message| {
            let commission = message.commission();
            let (call, answer) = message.tables();
            declared.offer(answer);
            let replies = replying(|reply| {
                reply.commission = commission;
                // SAFETY: as in `save`, and each table outlives the call.
                unsafe { function(self.state, call, host, answer, reply) }
            })?;
            declared.take(answer, hook.code());
            if answer.unheard_by_all == 1 {
                self.functions.unheard.fetch_or(1 << hook.code() as u32, Ordering::Relaxed);
            }
            declared.unheard.0 |= self.functions.unheard().0;
            Ok(message.typed_answer(replies))
        })
    }
}

impl Drop for Instance {
    fn drop(&mut self) {
        if let Some(destroy) = self.functions.table.destroy {
            let _visit = Visit::begin(self.functions.library);
            // SAFETY: `state` came from this behaviour's `create`, and is never used again.
            unsafe { destroy(self.state) }
        }
    }
}
