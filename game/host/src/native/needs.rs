//! The other libraries that one needs, and where beside itself it would have them looked for.

use object::read::elf::{Dyn, ElfFile, FileHeader};
use object::read::macho::{LoadCommandVariant, MachOFile64};
use object::{File, Object, elf};

/// Each path is from the library's own folder.
#[derive(Default)]
pub struct Needs {
    /// Files that are looked for in each of the folders.
    pub names: Vec<String>,
    pub folders: Vec<String>,
    /// Files whose place is given.
    pub paths: Vec<String>,
}

impl Needs {
    pub fn of(bytes: &[u8]) -> Self {
        let needs = match File::parse(bytes) {
            Ok(File::Elf32(file)) => of_elf(&file),
            Ok(File::Elf64(file)) => of_elf(&file),
            Ok(File::MachO64(file)) => of_mach_o(&file),
            Ok(file) => of_windows(&file),
            Err(_) => None,
        };
        needs.unwrap_or_default()
    }
}

/// What follows the word for the library's own folder.
fn beside(path: &str) -> Option<String> {
    let rest =
        ["$ORIGIN", "${ORIGIN}", "@loader_path"].iter().find_map(|it| path.strip_prefix(it))?;
    (rest.is_empty() || rest.starts_with('/')).then(|| rest.to_owned())
}

fn of_elf<Elf: FileHeader>(file: &ElfFile<Elf>) -> Option<Needs> {
    let (endian, data, sections) = (file.endian(), file.data(), file.elf_section_table());
    let (entries, link) = sections.dynamic(endian, data).ok()??;
    let strings = sections.strings(endian, data, link).ok()?;
    let mut needs = Needs::default();
    for entry in entries.iter().filter(|it| it.is_string(endian)) {
        let text = String::from_utf8_lossy(entry.string(endian, strings).ok()?);
        match entry.tag32(endian)? {
            elf::DT_NEEDED if text.contains('/') => needs.paths.extend(beside(&text)),
            elf::DT_NEEDED => needs.names.push(text.into()),
            elf::DT_RPATH | elf::DT_RUNPATH => {
                needs.folders.extend(text.split(':').filter_map(beside))
            }
            _ => {}
        }
    }
    Some(needs)
}

fn of_mach_o(file: &MachOFile64) -> Option<Needs> {
    let (mut needs, mut commands) = (Needs::default(), file.macho_load_commands().ok()?);
    while let Some(command) = commands.next().ok()? {
        let text = |at| command.string(file.endian(), at).ok().map(String::from_utf8_lossy);
        match command.variant().ok()? {
            LoadCommandVariant::Dylib(it) => {
                let path = text(it.dylib.name)?;
                needs.names.extend(path.strip_prefix("@rpath/").map(str::to_owned));
                needs.paths.extend(beside(&path));
            }
            LoadCommandVariant::Rpath(it) => needs.folders.extend(beside(&text(it.path)?)),
            _ => {}
        }
    }
    Some(needs)
}

fn of_windows(file: &File) -> Option<Needs> {
    let imports = file.imports().ok()?;
    let mut paths: Vec<String> =
        imports.iter().map(|it| String::from_utf8_lossy(it.library()).into()).collect();
    paths.dedup();
    Some(Needs { paths, ..Needs::default() })
}
