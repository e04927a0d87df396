//! The real binary and real dynamic libraries.

mod commands;
mod controls;
mod libraries;
mod window;
