//! Collecting answers of any length.
//!
//! Each function trusts the plugin to pass the context that came with it, during the call that it
//! came in, and to pass pointers that are null or valid.

use std::ffi::c_void;
use std::ptr;

use waydown_plugin::abi::{self, Table, WdReply, WdRole, WdRoom, WdText};
use waydown_plugin::interface::{DugRoom, Replies};
use waydown_plugin::{Pos, Role};

/// # Safety
/// See the module's note.
unsafe fn replies<'call>(context: *mut c_void) -> &'call mut Replies {
    // SAFETY: the caller's promise.
    unsafe { (*context.cast::<Option<Box<Replies>>>()).get_or_insert_default() }
}

/// Runs one of a plugin's functions with somewhere to reply. Most give no reply, and then nothing is
/// allocated.
#[inline]
pub fn replying(
    function: impl FnOnce(&mut WdReply) -> u32,
) -> Result<Option<Box<Replies>>, String> {
    let mut replies: Option<Box<Replies>> = None;
    let result = function(&mut WdReply {
        context: ptr::from_mut(&mut replies).cast(),
        fail: Some(fail),
        bytes: Some(bytes),
        role: Some(role),
        tile: Some(tile),
        room: Some(room),
        ..WdReply::empty()
    });
    if result == abi::WD_OK {
        return Ok(replies);
    }
    Err(replies.and_then(|it| it.failure).unwrap_or_else(|| crate::NO_CAUSE.to_owned()))
}

unsafe extern "C" fn fail(context: *mut c_void, cause: WdText) {
    // SAFETY: see the module's note.
    unsafe {
        replies(context).failure = cause.bytes().map(|it| String::from_utf8_lossy(it).into_owned())
    }
}

unsafe extern "C" fn bytes(context: *mut c_void, bytes: WdText) {
    // SAFETY: see the module's note.
    unsafe { replies(context).bytes.extend(bytes.bytes().unwrap_or_default()) }
}

unsafe extern "C" fn role(context: *mut c_void, role: *const WdRole) {
    // SAFETY: see the module's note.
    unsafe {
        let role = WdRole::read(role).and_then(|raw| Role::from_abi(&raw));
        replies(context).roles.extend(role);
    }
}

unsafe extern "C" fn tile(context: *mut c_void, at: Pos) {
    // SAFETY: see the module's note.
    unsafe { replies(context).tiles.push(at) }
}

unsafe extern "C" fn room(context: *mut c_void, room: *const WdRoom) {
    // SAFETY: see the module's note.
    unsafe { replies(context).rooms.extend(WdRoom::read(room).map(DugRoom::from)) }
}
