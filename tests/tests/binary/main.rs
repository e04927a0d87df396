//! The real binary and real dynamic libraries.

mod commands;
mod libraries;
mod window;
