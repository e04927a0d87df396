//! A hero, a dummy and weapons whose numbers need no dice, for the tests of the plugin API.

use waydown_plugin::Plugin;
use waydown_testkit::Test;

/// Her blow with the `blade` does 4, and the `bolt` does 6. The `dummy` never acts.
pub fn practice(plugin: Plugin) -> Test {
    Test::new(plugin)
        .file("monsters/pupil.yaml", "{name: Pupil, health: 20, strength: 0, speed: 0, side: hero}")
        .file("monsters/dummy.yaml", "{name: Dummy, health: 20, strength: 0, speed: 0, pace: 0}")
        .file(
            "objects/blade.yaml",
            "{equip: weapon, behaviours: {id: gear, damage: 4, advantage: 9}}",
        )
        .file("objects/bolt.yaml", "{carry: slot, behaviours: {id: spell, damage: 6, charges: 9}}")
        .file("objects/ring.yaml", "{name: Ring, equip: finger}")
        .file("objects/rock.yaml", "{name: Rock}")
        .hero("pupil")
}

/// A kind with these behaviours, which are written as YAML.
pub fn with(kind: &str, behaviours: &str) -> String {
    format!("{{id: {kind}, with: {{behaviours: [{behaviours}]}}}}")
}
