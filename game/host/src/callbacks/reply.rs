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

pub fn with_reply<R>(replies: &mut Replies, call: impl FnOnce(*const WdReply) -> R) -> R {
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
        (*context.cast::<Replies>()).failure =
            cause.bytes().map(|it| String::from_utf8_lossy(it).into_owned())
    }
}

unsafe extern "C" fn bytes(context: *mut c_void, bytes: WdText) {
    // SAFETY: see the parent module's note.
    unsafe { (*context.cast::<Replies>()).bytes.extend(bytes.bytes().unwrap_or_default()) }
}

unsafe extern "C" fn role(context: *mut c_void, role: *const WdRole) {
    // SAFETY: see the parent module's note.
    unsafe {
        let role = WdRole::read(role)
            .and_then(|raw| Role::from_code(raw.code, raw.amount, raw.text.text()?));
        (*context.cast::<Replies>()).roles.extend(role);
    }
}

unsafe extern "C" fn tile(context: *mut c_void, at: Pos) {
    // SAFETY: see the parent module's note.
    unsafe { (*context.cast::<Replies>()).tiles.push(at) }
}
