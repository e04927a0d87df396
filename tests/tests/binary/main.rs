//! The real binary and real dynamic libraries.

mod authors;
mod commands;
mod controls;
mod desktop;
mod faults;
mod frozen;
mod generators;
mod installed;
mod kit;
mod languages;
mod libraries;
mod limits;
mod manual;
mod modules;
mod neighbours;
mod releases;
mod saves;
mod sets;
mod trust;
mod tune;
mod window;
mod wine;
mod years;
