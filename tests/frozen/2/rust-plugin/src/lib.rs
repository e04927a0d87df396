//! Every hook, effect, query, role, event and type of parameter that version 1 lacks. Each says
//! what it was told, and the scenarios compare that with what they set up.

mod digging;
mod hearing;
mod intercepting;
mod prompts;
mod queries;
mod rite;
mod roles;

use waydown_plugin::*;

/// Ids may be dealt in any order, so lines have names in their place.
fn name(view: &View, id: impl Into<Option<ThingId>>) -> String {
    id.into().and_then(|it| view.thing(it)).map_or("nobody", |it| it.name).to_owned()
}

/// The full stop keeps an expected 1 from matching a 12.
fn tell(world: &mut World, line: impl std::fmt::Display) {
    world.announce(format!("{}: {line}.", world.me().name));
}

export_plugin!(
    Plugin::new()
        .generator::<digging::Comb>()
        .object::<hearing::Ear>()
        .monster::<hearing::Gossip>()
        .strategy::<hearing::Eavesdrop>()
        .object::<intercepting::Amulet>()
        .monster::<intercepting::Guardian>()
        .monster::<intercepting::Trance>()
        .object::<prompts::Desk>()
        .monster::<prompts::Teller>()
        .strategy::<prompts::Beg>()
        .object::<rite::Rite>()
        .object::<roles::Placard>()
        .object::<roles::Hatch>()
        .monster::<roles::Sentry>()
        .files(embed_pack!("pack"))
);
