//! The real binary and real dynamic libraries.

mod commands;
mod controls;
mod desktop;
mod faults;
mod frozen;
mod kit;
mod libraries;
mod limits;
mod saves;
mod window;
