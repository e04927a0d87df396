//! All that there is to tell of one pack: who made it, what it needs, and what it changes.

use waydown_content::{Catalog, Collision, Id, Manifest, Requirement};
use waydown_plugin::Direction::{East, West};
use waydown_scene::interface::{Handling, Screen};
use waydown_scene::widgets::{PAGE, Pen};
use waydown_scene::{Description, Input, Millis, Rect, palette};

use crate::context::{App, Nav};

pub struct PackDetails {
    told: Description,
    page: usize,
}

fn name_of<'a>(catalog: &'a Catalog, pack: &'a str) -> &'a str {
    catalog.pack(pack).map_or(pack, |it| &it.manifest.name)
}

/// A monster's or an object's name, or else its id.
fn thing_name(catalog: &Catalog, id: &Id) -> String {
    catalog.kinds.get(id).map_or_else(|| format!("`{id}`"), |it| it.name.clone())
}

/// A sentence for each change of its that collides with another pack's.
pub fn collisions<'a>(catalog: &'a Catalog, pack: &'a str) -> impl Iterator<Item = String> {
    catalog.collisions(pack).into_iter().map(move |Collision { thing, winner, loser, keys }| {
        let keys =
            if keys.is_empty() { String::new() } else { format!(" (`{}`)", keys.join("`, `")) };
        let thing = thing_name(catalog, thing) + &keys;
        match winner == pack {
            true => format!("Its change to {thing} wins over that of {}.", name_of(catalog, loser)),
            false => {
                format!("Its change to {thing} loses to that of {}.", name_of(catalog, winner))
            }
        }
    })
}

impl PackDetails {
    pub fn new(manifest: &Manifest, catalog: &Catalog) -> Self {
        let Manifest { id, name, version, description, author, license, homepage, credits, .. } =
            manifest;
        let listed = |packs: &[Requirement]| {
            let range = |it: &Requirement| {
                if it.versions.comparators.is_empty() {
                    String::new()
                } else {
                    format!(" {}", it.versions)
                }
            };
            let name = |it: &Requirement| {
                if catalog.pack(&it.pack).is_some() {
                    name_of(catalog, &it.pack).to_owned()
                } else {
                    format!("`{}`", it.pack)
                }
            };
            packs.iter().map(|it| name(it) + &range(it)).collect::<Vec<_>>().join(", ")
        };
        let [requires, optional, conflicts] =
            [&manifest.requires, &manifest.optional, &manifest.conflicts].map(|it| listed(it));
        let changes =
            catalog.changed_by(id).map(|it| thing_name(catalog, it)).collect::<Vec<_>>().join(", ");
        let facts = [
            (author, format!("Made by {author}")),
            (license, format!("Licence: {license}")),
            (homepage, format!("Home page: {homepage}")),
            (credits, format!("Credits: {credits}")),
            (&requires, format!("It requires {requires}.")),
            (&optional, format!("It also works with {optional}.")),
            (&conflicts, format!("It cannot be played with {conflicts}.")),
            (&changes, format!("It changes {changes}.")),
        ];
        let told =
            Description::titled(&format!("{name} {version}")).with(description, palette::WHITE);
        let told = facts
            .into_iter()
            .filter(|it| !it.0.is_empty())
            .fold(told, |told, it| told.with(it.1, palette::MIST));
        Self {
            told: collisions(catalog, id).fold(told, |told, it| told.with(it, palette::GOLD)),
            page: 0,
        }
    }
}

impl Screen<App> for PackDetails {
    fn handling(&self) -> Handling {
        Handling::LIST
    }

    fn take(&mut self, input: Input, nav: &mut Nav) {
        match input {
            Input::Back | Input::Confirm => nav.close(),
            Input::Direction(way @ (East | West)) => {
                self.page = self.page.saturating_add_signed(way.delta().0 as isize)
            }
            _ => {}
        }
    }

    fn draw(&mut self, pen: &mut Pen, _: &App, _: Millis) {
        let (page, foot) = (pen.page("About this pack", PAGE), pen.px(34.0));
        let pages = pen.pages(&self.told, 17.0, (page.w, page.h - foot));
        self.page = self.page.min(pages.len() - 1);
        pen.write(&pages[self.page], (page.x, page.y));
        let turn = |way| Input::Direction(if way < 0 { West } else { East });
        pen.page_turner(
            Rect { y: page.bottom() - foot, h: foot, ..page },
            (self.page, pages.len()),
            turn,
        );
    }
}
