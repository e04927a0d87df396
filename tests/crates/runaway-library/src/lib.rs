//! A plugin that only a sandbox can stop, for building as a module.

mod runaway;

waydown_plugin::export_plugin!(runaway::plugin());
