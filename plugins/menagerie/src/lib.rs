//! A cookbook of classic roguelike mechanics.

mod mechanics;

use waydown_plugin::{embed_pack, export_plugin};

export_plugin!(mechanics::behaviours().files(embed_pack!("pack")));
