//! `waydown list`.

use std::io::{self, Write};

use serde_json::{Map, Value, json};
use waydown_content::{BehaviourSpec, Catalog, Category, Id, Kind, ParamSpec, Terrain, printable};
use waydown_plugin::ParamKind;

pub fn run(out: &mut impl Write, catalog: &Catalog, as_json: bool) -> io::Result<()> {
    let sections = sections(catalog);
    if as_json {
        let all: Map<String, Value> = sections
            .into_iter()
            .map(|(title, entries)| (title.to_owned(), entries.into()))
            .collect();
        return super::json::print_json(out, serde_json::to_string_pretty(&all));
    }
    for (title, entries) in sections {
        writeln!(out, "{title}:")?;
        for entry in entries {
            let text = |key: &str| printable(entry[key].as_str().unwrap_or_default());
            writeln!(
                out,
                "{}",
                format!(
                    "  {:<28} {}{} {}",
                    text("id"),
                    text("name"),
                    text("help"),
                    text("version")
                )
                .trim_end()
            )?;
        }
    }
    Ok(())
}

fn sections(catalog: &Catalog) -> Vec<(&'static str, Vec<Value>)> {
    let named = |id: &Id, name: &str| json!({"id": id, "name": name});
    let kinds = |monsters| {
        catalog.kinds.values().filter(|it| it.is_monster == monsters).map(|it| kind(it)).collect()
    };
    let behaviours = |category| {
        catalog
            .behaviours
            .values()
            .filter(|it| it.category == category)
            .map(|it| behaviour(it))
            .collect()
    };
    let packs = catalog.packs.iter().map(|pack| {
        let manifest = &pack.manifest;
        json!({"id": manifest.id, "name": manifest.name, "version": manifest.version.to_string(), "campaign": pack.campaign.is_some()})
    });
    let campaigns = catalog.packs.iter().filter_map(|it| it.campaign.as_ref());
    let heroes = campaigns.flat_map(|campaign| {
        let kinds = campaign.all_heroes().filter_map(|it| catalog.kind(it));
        kinds.map(|it| json!({"id": it.id, "name": it.name, "campaign": campaign.pack}))
    });
    vec![
        ("packs", packs.collect()),
        ("heroes", heroes.collect()),
        ("monsters", kinds(true)),
        ("objects", kinds(false)),
        ("terrains", catalog.terrains.values().map(|it| terrain(catalog, it)).collect()),
        ("statuses", catalog.statuses.values().map(|it| named(&it.id, &it.name)).collect()),
        ("rooms", catalog.rooms.values().map(|it| named(&it.id, &it.name)).collect()),
        ("levels", catalog.levels.values().map(|it| named(&it.id, &it.name)).collect()),
        ("generators", behaviours(Category::Generator)),
        ("strategies", behaviours(Category::Strategy)),
        ("monster_behaviours", behaviours(Category::MonsterBehaviour)),
        ("object_behaviours", behaviours(Category::ObjectBehaviour)),
    ]
}

fn kind(kind: &Kind) -> Value {
    let mut entry =
        json!({"id": kind.id, "name": kind.name, "tags": kind.all_tags().collect::<Vec<_>>()});
    if !kind.is_monster {
        entry["carried"] = (kind.is_item() && !kind.is_ability()).into();
    }
    entry
}

fn terrain(catalog: &Catalog, terrain: &Terrain) -> Value {
    let Terrain { id, name, layer, .. } = terrain;
    json!({"id": id, "name": name, "layer": layer, "was": catalog.old_ids(Category::Terrain, id)})
}

fn behaviour(spec: &BehaviourSpec) -> Value {
    json!({"id": spec.id, "help": spec.help, "params": spec.params.iter().map(param).collect::<Vec<_>>()})
}

fn param(spec: &ParamSpec) -> Value {
    json!({
        "name": spec.name,
        "type": spec.kind,
        "help": spec.help,
        "required": spec.required && spec.default.is_none(),
        "default": spec.default.as_ref().map(|_| &spec.default_yaml),
        "range": matches!(spec.kind, ParamKind::Number | ParamKind::Roll).then_some([spec.min, spec.max]),
        "choices": spec.choices,
    })
}
