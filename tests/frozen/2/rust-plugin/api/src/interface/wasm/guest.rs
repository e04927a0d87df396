//! The module's end: it turns a request into a call of a behaviour's C function, and gives that
//! function tables whose own functions are imports.

use std::ffi::c_void;
use std::panic::PanicHookInfo;
use std::ptr;
use std::sync::atomic::{AtomicPtr, Ordering};

use super::request::{Operation, WdRequest};
use crate::Pos;
use crate::abi::{
    self, Table, WdBehaviour, WdEffect, WdHost, WdPlugin, WdReply, WdRole, WdRoom, WdText, WdThing,
};

/// Calls an import with two addresses, either of which may be null if it has no use for it.
macro_rules! import {
    ($name:ident($arguments:expr, $result:expr)) => {{
        #[link(wasm_import_module = "waydown")]
        unsafe extern "C" {
            #[link_name = concat!("wd_", stringify!($name))]
            fn import(arguments: *const std::ffi::c_void, result: *mut std::ffi::c_void);
        }
        let (arguments, result): (*const _, *mut _) = ($arguments, $result);
        import(arguments.cast(), result.cast())
    }};
}
pub(crate) use import;

const NO_RESULT: *mut c_void = ptr::null_mut();

static BEHAVIOURS: AtomicPtr<WdBehaviour> = AtomicPtr::new(ptr::null_mut());

/// What `export_plugin!` exports.
///
/// # Safety
/// The host keeps the rules in [`crate::abi`], and its first request is to start.
#[inline]
pub unsafe fn serve(request: *mut c_void, plugin: extern "C" fn() -> *const WdPlugin) -> u32 {
    // SAFETY: the caller's promise. Every host that loads modules sends all of these fields.
    unsafe {
        let request = &mut *request.cast::<WdRequest>();
        let operation = Operation::from_code(request.operation);
        if operation == Some(Operation::Start) {
            std::panic::set_hook(Box::new(report_panic));
            let plugin = plugin();
            BEHAVIOURS.store((*plugin).behaviours.ptr.cast_mut().cast(), Ordering::Relaxed);
            request.instance = plugin as u32;
            return abi::WD_OK;
        }
        let behaviour = &*BEHAVIOURS.load(Ordering::Relaxed).add(request.behaviour as usize);
        operation.and_then(|it| perform(it, behaviour, request)).unwrap_or(abi::WD_FAILED)
    }
}

#[inline]
unsafe fn perform(operation: Operation, it: &WdBehaviour, request: &mut WdRequest) -> Option<u32> {
    // With no `..`, so that a function which is added to the table must be added here.
    let reply = &WdReply {
        size: size_of::<WdReply>(),
        context: ptr::null_mut(),
        fail: Some(fail),
        bytes: Some(bytes),
        role: Some(role),
        tile: Some(tile),
        room: Some(room),
        commission: request.commission as _,
    };
    let (instance, address) = (request.instance as *mut c_void, ptr::from_mut(request) as usize);
    // SAFETY: as for `serve`.
    Some(unsafe {
        match operation {
            Operation::Start => return None,
            Operation::Create => {
                it.create?(request.arguments, (&raw mut request.instance).cast(), reply)
            }
            Operation::Destroy => {
                it.destroy?(instance);
                abi::WD_OK
            }
            Operation::Save => it.save?(instance, reply),
            Operation::Restore => it.restore?(instance, request.version, request.state, reply),
            Operation::Call => {
                // A query calls its import directly, so that a module imports only what it uses.
                let host = WdHost {
                    turn: request.turn,
                    depth: request.depth,
                    effect: Some(effect),
                    log: Some(log),
                    ..WdHost::empty()
                };
                let after = |bytes: u32| address + bytes as usize;
                it.call?(
                    instance,
                    after(request.call) as _,
                    &host,
                    after(request.answer) as _,
                    reply,
                )
            }
        }
    })
}

/// A panic in a module cannot be caught, so it says why before it traps.
fn report_panic(panic: &PanicHookInfo) {
    let message = panic.payload_as_str().unwrap_or("no message");
    let place = panic.location().map(|it| format!(" (at {it})")).unwrap_or_default();
    // SAFETY: the text outlives the call.
    unsafe { fail(NO_RESULT, WdText::new(&format!("it panicked: {message}{place}"))) }
}

/// As `WdHost::thing`, which a view calls too often to go through the table.
#[inline]
pub(crate) unsafe fn thing(id: u32, thing: *mut WdThing) -> u32 {
    // SAFETY: here and below, the caller passes pointers that are valid for the call.
    unsafe {
        import!(thing(&raw const id, thing));
        ((*thing).size != 0).into()
    }
}

unsafe extern "C" fn effect(_: *mut c_void, effect: *const WdEffect) -> u32 {
    let mut id = abi::WD_NOBODY;
    // SAFETY: as above.
    unsafe { import!(effect(effect, &raw mut id)) };
    id
}

macro_rules! without_result {
    ($($function:ident($argument:ident: $ty:ty) => $name:ident($address:expr);)+) => {$(
        unsafe extern "C" fn $function(_: *mut c_void, $argument: $ty) {
            // SAFETY: as above.
            unsafe { import!($name($address, NO_RESULT)) }
        }
    )+};
}

without_result! {
    log(line: WdText) => log(&raw const line);
    fail(cause: WdText) => reply_fail(&raw const cause);
    bytes(bytes: WdText) => reply_bytes(&raw const bytes);
    role(role: *const WdRole) => reply_role(role);
    tile(at: Pos) => reply_tile(&raw const at);
    room(room: *const WdRoom) => reply_room(room);
}
