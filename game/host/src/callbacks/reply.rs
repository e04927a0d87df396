//! Collecting answers of any length.

use std::ffi::c_void;
use std::ptr;

use waydown_plugin::abi::{Table, WdReply, WdRole, WdText};
use waydown_plugin::{Pos, Role};

#[derive(Default)]
pub struct Replies {
    pub failure: Option<String>,
    pub bytes: Vec<u8>,
    pub roles: Vec<Role>,
    pub tiles: Vec<Pos>,
}

/// # Safety
/// See the parent module's note.
unsafe fn replies<'call>(context: *mut c_void) -> &'call mut Replies {
    // SAFETY: the caller's promise.
    unsafe { (*context.cast::<Option<Box<Replies>>>()).get_or_insert_default() }
}

/// Most calls give no reply, and then nothing is allocated.
pub fn with_reply<R>(
    replies: &mut Option<Box<Replies>>,
    call: impl FnOnce(*const WdReply) -> R,
) -> R {
    let context = ptr::from_mut(replies).cast();
    call(&WdReply {
        context,
        fail: Some(fail),
        bytes: Some(bytes),
        role: Some(role),
        tile: Some(tile),
        ..WdReply::empty()
    })
}

unsafe extern "C" fn fail(context: *mut c_void, cause: WdText) {
    // SAFETY: see the parent module's note.
    unsafe {
        replies(context).failure = cause.bytes().map(|it| String::from_utf8_lossy(it).into_owned())
    }
}

unsafe extern "C" fn bytes(context: *mut c_void, bytes: WdText) {
    // SAFETY: see the parent module's note.
    unsafe { replies(context).bytes.extend(bytes.bytes().unwrap_or_default()) }
}

unsafe extern "C" fn role(context: *mut c_void, role: *const WdRole) {
    // SAFETY: see the parent module's note.
    unsafe {
        let role = WdRole::read(role)
            .and_then(|raw| Role::from_code(raw.code, raw.amount, raw.text.text()?));
        replies(context).roles.extend(role);
    }
}

unsafe extern "C" fn tile(context: *mut c_void, at: Pos) {
    // SAFETY: see the parent module's note.
    unsafe { replies(context).tiles.push(at) }
}
