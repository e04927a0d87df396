//! The `extern "C"` functions behind a Rust behaviour. Panics stop here: the host cannot catch them.
//!
//! Each function trusts the host to keep the rules in [`crate::abi`]: pointers are valid for the
//! call, and `instance` came from `create` for the same type and is in no other call.

mod hooks;

use std::cmp::Ordering;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};

pub(crate) use hooks::{AsMonster, AsObject, AsStrategy, Hooks};

use crate::abi::{self, Plain, Table, WdAnswer, WdArray, WdCall, WdHost, WdReply, WdText};
use crate::{Arguments, Behaviour, Pos, Role, State, ThingId, View, World};

/// The host's reply table, which is valid for as long as this is borrowed.
pub(crate) struct Reply(WdReply);

macro_rules! send {
    ($reply:expr, $function:ident($argument:expr)) => {
        if let Some(function) = $reply.0.$function {
            // SAFETY: a `Reply` exists only inside `guarded`, during the host's call.
            unsafe { function($reply.0.context, $argument) }
        }
    };
}

impl Reply {
    fn bytes(&self, bytes: &[u8]) {
        send!(self, bytes(WdText::new(bytes)));
    }

    fn role(&self, role: &Role) {
        let table = role.to_abi();
        send!(self, role(&raw const table));
    }

    fn tile(&self, at: Pos) {
        send!(self, tile(at));
    }
}

/// Runs `work`, and turns an error or a panic into `WD_FAILED` with its cause.
unsafe fn guarded(reply: *const WdReply, work: impl FnOnce(&Reply) -> Result<(), String>) -> u32 {
    // SAFETY: the host's pointer is valid for the call.
    let reply = Reply(unsafe { WdReply::read(reply) }.unwrap_or_else(WdReply::zeroed));
    let cause = match panic::catch_unwind(AssertUnwindSafe(|| work(&reply))) {
        Ok(Ok(())) => return abi::WD_OK,
        Ok(Err(cause)) => cause,
        Err(panic) => {
            let message = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or(panic.downcast_ref::<&str>().copied());
            format!("it panicked: {}", message.unwrap_or("no message"))
        }
    };
    send!(reply, fail(WdText::new(&cause)));
    abi::WD_FAILED
}

pub(crate) unsafe extern "C" fn create<T: Behaviour>(
    arguments: WdArray,
    instance: *mut *mut c_void,
    reply: *const WdReply,
) -> u32 {
    // SAFETY: see the module's note.
    unsafe {
        guarded(reply, |_| {
            let arguments = Arguments::from_abi(arguments).ok_or("its arguments are unreadable")?;
            instance.write(Box::into_raw(Box::new(T::new(&arguments)?)).cast());
            Ok(())
        })
    }
}

pub(crate) unsafe extern "C" fn destroy<T: Behaviour>(instance: *mut c_void) {
    // SAFETY: see the module's note; the host never uses the instance again.
    unsafe {
        guarded(std::ptr::null(), |_| {
            drop(Box::from_raw(instance.cast::<T>()));
            Ok(())
        })
    };
}

pub(crate) unsafe extern "C" fn save<T: Behaviour>(
    instance: *mut c_void,
    reply: *const WdReply,
) -> u32 {
    // SAFETY: see the module's note.
    unsafe {
        guarded(reply, |reply| {
            let mut state = State::default();
            (*instance.cast::<T>()).save(&mut state)?;
            reply.bytes(&serde_json::to_vec(&state.0).map_err(|cause| cause.to_string())?);
            Ok(())
        })
    }
}

pub(crate) unsafe extern "C" fn restore<T: Behaviour>(
    instance: *mut c_void,
    version: u32,
    state: WdText,
    reply: *const WdReply,
) -> u32 {
    // SAFETY: see the module's note.
    unsafe {
        guarded(reply, |_| {
            let bytes = state.bytes().unwrap_or_default();
            let mut state =
                State(serde_json::from_slice(bytes).map_err(|cause| cause.to_string())?);
            match version.cmp(&T::STATE_VERSION) {
                Ordering::Less => T::migrate(version, &mut state)?,
                Ordering::Equal => {}
                Ordering::Greater => {
                    return Err(format!("its state is from the newer version {version}"));
                }
            }
            (*instance.cast::<T>()).restore(&state)
        })
    }
}

pub(crate) unsafe extern "C" fn call<T: Behaviour, H: Hooks<T>>(
    instance: *mut c_void,
    call: *const WdCall,
    host: *const WdHost,
    answer: *mut WdAnswer,
    reply: *const WdReply,
) -> u32 {
    // SAFETY: see the module's note. The world and the text do not outlive this call.
    unsafe {
        guarded(reply, |reply| {
            let call = WdCall::read(call).ok_or("the call is null")?;
            let mut world = World(View::new(
                WdHost::read(host).unwrap_or_else(WdHost::zeroed),
                ThingId(call.me),
            ));
            let mut answered = WdAnswer::read(answer).ok_or("the answer is null")?;
            let hook =
                hooks::Hook { call: &call, text: call.text.text().unwrap_or_default(), reply };
            H::answer(&mut *instance.cast::<T>(), &hook, &mut world, &mut answered);
            answered.unheard = (world.unheard_by == Some(std::any::TypeId::of::<T>())).into();
            answered.write(answer);
            Ok(())
        })
    }
}
