//! The `extern "C"` functions behind a Rust behaviour. Panics stop here: the host cannot catch them.
//!
//! Each function trusts the host to keep the rules in [`crate::abi`]: pointers are valid for the
//! call, and `instance` came from `create` for the same type and is in no other call.

use std::cmp::Ordering;
use std::ffi::c_void;
use std::panic::{self, AssertUnwindSafe};

use crate::abi::{self, Plain, Table, WdAnswer, WdArray, WdCall, WdHost, WdReply, WdText};
use crate::interface::{Message, Reply, hooks};
use crate::{
    Arguments, Behaviour, DungeonObject, Generator, Monster, State, Strategy, View, World,
};

/// One trait's way of answering. It is apart from `T` because a type may implement several.
pub(crate) trait Hooks<T> {
    /// Returns whether the trait has a method for the hook.
    ///
    /// # Safety
    /// The message's pointers are valid for the call.
    unsafe fn answer(
        it: &mut T,
        world: &mut World,
        message: &mut Message,
        reply: &Reply,
    ) -> Result<bool, String>;
}

pub(crate) struct AsObject;
pub(crate) struct AsMonster;
pub(crate) struct AsStrategy;
pub(crate) struct AsGenerator;

impl<T: DungeonObject> Hooks<T> for AsObject {
    unsafe fn answer(
        it: &mut T,
        world: &mut World,
        message: &mut Message,
        reply: &Reply,
    ) -> Result<bool, String> {
        // SAFETY: the caller's promise.
        let has_method = unsafe { hooks::as_object(it, world, message, reply) }?;
        let (presence, answer) = (it.presence(), &mut message.answer);
        answer.blocks = presence.blocks.code();
        answer.harms = presence.harms.code();
        answer.opaque = presence.opaque.into();
        answer.charges = it.charges().unwrap_or(-1);
        (answer.hearing, answer.aura) = (it.hearing().unwrap_or(-1), it.aura().unwrap_or(-1));
        Ok(has_method)
    }
}

impl<T: Monster> Hooks<T> for AsMonster {
    unsafe fn answer(
        it: &mut T,
        world: &mut World,
        message: &mut Message,
        reply: &Reply,
    ) -> Result<bool, String> {
        // SAFETY: the caller's promise.
        let has_method = unsafe { hooks::as_monster(it, world, message, reply) }?;
        let answer = &mut message.answer;
        (answer.hearing, answer.aura) = (it.hearing().unwrap_or(-1), it.aura().unwrap_or(-1));
        Ok(has_method)
    }
}

impl<T: Strategy> Hooks<T> for AsStrategy {
    unsafe fn answer(
        it: &mut T,
        world: &mut World,
        message: &mut Message,
        reply: &Reply,
    ) -> Result<bool, String> {
        // SAFETY: the caller's promise.
        let has_method = unsafe { hooks::as_strategy(it, world, message, reply) }?;
        message.answer.hearing = it.hearing().unwrap_or(-1);
        Ok(has_method)
    }
}

impl<T: Generator> Hooks<T> for AsGenerator {
    unsafe fn answer(
        it: &mut T,
        world: &mut World,
        message: &mut Message,
        reply: &Reply,
    ) -> Result<bool, String> {
        message.commission = reply.commission();
        // SAFETY: the caller's promise, and the reply's pointers are valid for the call too.
        unsafe { hooks::as_generator(it, world, message, reply) }
    }
}

/// Runs `work`, and turns an error or a panic into `WD_FAILED` with its cause.
unsafe fn guarded(reply: *const WdReply, work: impl FnOnce(&Reply) -> Result<(), String>) -> u32 {
    // SAFETY: the host's pointer is valid for the call.
    let reply = unsafe { Reply::new(WdReply::read(reply).unwrap_or_else(WdReply::zeroed)) };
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
    reply.fail(&cause);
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
            let mut call = WdCall::read(call).ok_or("the call is null")?;
            // A missing field reads as 0, which is the hero's id.
            if call.size <= std::mem::offset_of!(WdCall, item) {
                call.item = abi::WD_NOBODY;
            }
            // The table is large, so it is copied only if the host's is shorter than ours.
            let padded;
            let host = if !host.is_null() && host.cast::<usize>().read() >= size_of::<WdHost>() {
                &*host
            } else {
                padded = WdHost::read(host).unwrap_or_else(WdHost::zeroed);
                &padded
            };
            let mut world = World(View::new::<T>(host, &call));
            let mut message =
                Message::new(call, WdAnswer::read(answer).ok_or("the answer is null")?);
            let has_method =
                H::answer(&mut *instance.cast::<T>(), &mut world, &mut message, reply)?;
            message.answer.unheard = (!has_method || world.is_unheard()).into();
            message.answer.unheard_by_all = message.answer.unheard;
            message.answer.write(answer);
            Ok(())
        })
    }
}
