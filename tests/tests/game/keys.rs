//! Writing what was read, by the same declarations.

use waydown_content::yaml::Yaml;
use waydown_content::{Catalog, FileType, Id, PackFiles, Schema, SheetKeys, Writer, limits};
use waydown_tests::{base_loader, base_registry};

/// JSON is YAML too.
fn json(value: &Yaml) -> serde_json::Value {
    match value {
        Yaml::Null => serde_json::Value::Null,
        Yaml::Scalar(text) => text.clone().into(),
        Yaml::List(items) => items.iter().map(json).collect(),
        Yaml::Map(entries) => entries.iter().map(|(key, it)| (key.clone(), json(it))).collect(),
    }
}

fn written(catalog: &Catalog, file_type: FileType, id: &Id) -> Yaml {
    Writer::new(Schema { catalog, pack: "base" }).file(file_type, id).unwrap()
}

#[test]
fn every_file_of_base_reads_back_the_same_from_what_is_written_for_it() {
    let base = &base_registry().catalog;
    let originals = &base.pack("base").unwrap().files;
    let manifest = b"{format: 1, id: copy, name: Copy, version: 1}".to_vec();
    let (mut files, mut copied) = (vec![("pack.yaml".to_owned(), manifest)], Vec::new());
    for file_type in FileType::in_folders() {
        for name in originals.list(file_type.folder()).unwrap() {
            let path = format!("{}/{name}", file_type.folder());
            let bytes = originals.read(&path, limits::BINARY_BYTES).unwrap();
            let Some((_, stem)) = FileType::of(&path) else {
                files.push((path, bytes));
                continue;
            };
            let image = Yaml::parse(str::from_utf8(&bytes).unwrap()).get(SheetKeys::IMAGE).clone();
            let (own, copy) = (Id::new("base", stem), Id::new("copy", &format!("my-{stem}")));
            let file = written(base, file_type, &own).with(SheetKeys::IMAGE, image);
            files.push((file_type.path(copy.name()), json(&file).to_string().into_bytes()));
            copied.push((file_type, own, copy));
        }
    }
    let loaded = base_loader().files(PackFiles::memory("copy", files)).load();
    assert_eq!(loaded.reports.iter().flat_map(|it| it.problems.clone()).collect::<Vec<_>>(), []);
    let catalog = &loaded.registry.catalog;
    for (file_type, own, copy) in &copied {
        assert_eq!(written(catalog, *file_type, copy), written(catalog, *file_type, own), "{own}");
        if *file_type == FileType::Room {
            let drawn =
                |id: &Id| (&catalog.rooms[id].layout.tiles, &catalog.rooms[id].layout.things);
            assert!(drawn(own) == drawn(copy), "{own}");
        }
    }
    assert!(FileType::in_folders().all(|wanted| copied.iter().any(|it| it.0 == wanted)));
}
