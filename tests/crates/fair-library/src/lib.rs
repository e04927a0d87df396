//! A plugin that puts prompts, abilities and hidden things on screen, as a dynamic library.

mod fair;

waydown_plugin::export_plugin!(fair::plugin());
