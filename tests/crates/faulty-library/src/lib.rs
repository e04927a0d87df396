//! A plugin that does what it should not, as a dynamic library.

mod faulty;

waydown_plugin::export_plugin!(faulty::plugin());
