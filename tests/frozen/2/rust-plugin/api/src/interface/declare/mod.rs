//! The macros that turn each table into code.

pub(super) mod effects;
pub(super) mod events;
pub(super) mod hooks;
pub(super) mod queries;
pub(super) mod roles;
