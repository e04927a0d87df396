//! Behaviours that any monster can list.

mod knockback;
mod venom;

use waydown_plugin::Plugin;

pub fn add_to(plugin: Plugin) -> Plugin {
    plugin.monster::<knockback::Knockback>().monster::<venom::Venom>()
}
