//! Several packs at once: whose things turn up where, and what a bare id means.

use std::collections::BTreeSet;

use waydown_content::PackFiles;
use waydown_host::Loaded;
use waydown_rules::level::Planner;
use waydown_tests::base_loader;

/// An id, the rest of a manifest, and files.
type Pack<'a> = (&'a str, &'a str, &'a [(&'a str, &'a str)]);

fn load(packs: &[Pack]) -> Loaded {
    let mut loader = base_loader();
    for (id, more, files) in packs {
        let manifest = format!("format: 1\nid: {id}\nname: It\nversion: 1\n{more}");
        let own = [("pack.yaml", manifest.as_str())];
        let files = own.iter().chain(*files).map(|(path, text)| (*path, text.as_bytes()));
        loader = loader.files(PackFiles::memory(id, files));
    }
    loader.load()
}

fn problems(loaded: &Loaded) -> Vec<String> {
    loaded.reports.iter().flat_map(|it| &it.problems).map(ToString::to_string).collect()
}

#[test]
fn each_pack_turns_up_in_the_campaigns_that_it_joins() {
    let loaded = load(&[
        ("reef", "campaign: {levels: cellars, packs: [reef]}", &[]),
        ("tower", "campaign: {levels: cellars}", &[]),
        ("sequel", "requires: [tower, shy]\ncampaign: {levels: cellars}", &[]),
        ("eels", "requires: [reef]", &[]),
        ("elvers", "requires: [eels]", &[]),
        ("loose", "", &[]),
        ("looser", "requires: [loose, waydown]", &[]),
        ("basic", "requires: [base]", &[]),
        ("guest", "joins: [reef, absent]\ncampaign: {levels: cellars}", &[]),
        ("shy", "joins: []", &[]),
    ]);
    assert_eq!(problems(&loaded), [""; 0]);
    let catalog = &loaded.registry.catalog;
    let packs = |id| Vec::from_iter(catalog.packs_in(catalog.campaign_for(id).unwrap())).join(" ");
    assert_eq!(packs("base"), "base basic loose looser");
    assert_eq!(packs("reef"), "eels elvers guest reef");
    assert_eq!(packs("tower"), "base loose looser tower");
    assert_eq!(packs("sequel"), "base loose looser sequel tower");
    assert_eq!(packs("guest"), "base guest loose looser");
}

#[test]
fn a_conversion_and_its_add_on_fill_their_own_levels_and_not_bases() {
    let common = [("monsters/it.yaml", "{depths: 1, weight: 100000}")];
    let loaded = load(&[
        ("reef", "campaign: {levels: cellars, packs: [reef]}", &common),
        ("eels", "requires: [reef]", &common),
    ]);
    let (registry, catalog) = (&loaded.registry, &loaded.registry.catalog);
    let found = |campaign| {
        let mut planner = Planner::new(registry, catalog.campaign_for(campaign).unwrap());
        let plan = planner.level(&catalog.levels["base:cellars"], 1, 1).unwrap();
        let ids = plan.things.iter().map(|(_, it)| &it.id).filter(|id| id.name() == "it");
        Vec::from_iter(ids.map(ToString::to_string).collect::<BTreeSet<_>>())
    };
    assert_eq!(found("reef"), ["eels:it", "reef:it"]);
    assert_eq!(found("base"), [""; 0]);
}

#[test]
fn a_bare_id_that_two_other_packs_have_gets_a_warning_that_names_both() {
    let library = [
        ("objects/sword.yaml", "carry: slot"),
        ("objects/axe.yaml", "carry: slot"),
        ("objects/heart.yaml", "replaces: base:heart"),
        ("statuses/poison.yaml", "damage: 1"),
    ];
    let own = [
        ("objects/axe.yaml", "carry: slot"),
        ("objects/blade.yaml", "replaces: sword"),
        ("monsters/it.yaml", "drops: [axe, heart, base:sword, key]\nstatuses: poison"),
    ];
    let loaded = load(&[("lib", "", &library), ("mod", "requires: [lib]", &own)]);
    let advice = "and is taken as the first; write the one that you mean in full";
    assert_eq!(
        problems(&loaded),
        [
            format!(
                "mod/monsters/it.yaml:2:11: warning: `poison` could mean `lib:poison` or `base:poison`, {advice}"
            ),
            format!(
                "mod/objects/blade.yaml:1:11: warning: `sword` could mean `lib:sword` or `base:sword`, {advice}"
            ),
        ]
    );
}

#[test]
fn a_conflict_names_the_pack_that_wins_in_the_end() {
    let rat = [("monsters/it.yaml", "replaces: base:rat")];
    let conflict = |last: &[(&str, &str)]| {
        let packs = [("c", ""), ("b", ""), ("d", "")].into_iter().chain(last.iter().copied());
        problems(&load(&packs.map(|(id, more)| (id, more, &rat[..])).collect::<Vec<_>>()))
    };
    let warning = |losers: &str, winner: &str| {
        [format!(
            "{winner}/monsters/it.yaml:1:11: warning: `base:rat` is also replaced by {losers}; `{winner}:it` wins, as its pack loads last"
        )]
    };
    assert_eq!(conflict(&[]), warning("`b:it` and `c:it`", "d"));
    assert_eq!(conflict(&[("a", "requires: [b, d]")]), warning("`c:it`", "a"));
    assert_eq!(conflict(&[("a", "requires: [b, c, d]")]), [""; 0]);
    assert_eq!(conflict(&[("e", "requires: [b, c]"), ("a", "requires: [d, e]")]), [""; 0]);
}
