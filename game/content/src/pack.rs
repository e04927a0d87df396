//! One loaded pack: its manifest, its files and its images.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::{Campaign, Cover, FileType, Manifest, PackFiles, Place, PngFile, Problem, Written};

/// A pack that has loaded.
#[derive(Clone)]
pub struct Pack {
    pub manifest: Manifest,
    pub files: PackFiles,
    pub campaign: Option<Campaign>,
    /// Where its bare ids are looked up: itself, what it requires, and base.
    pub scope: Vec<String>,
    /// The images that it uses, by their paths.
    pub images: BTreeMap<String, Arc<PngFile>>,
    pub written: Written,
}

impl Pack {
    /// The folder of its translations.
    pub const LANGUAGES: &str = "languages";

    /// The images with damage that only decoding them finds.
    pub fn broken_images(&self) -> Vec<Problem> {
        let problem = |(path, image): (&String, &Arc<PngFile>)| {
            let (cause, place) =
                (image.verify().err()?, Place::start_of(self.files.label_of(path)));
            Some(place.error(format!("cannot use this image: {cause}")))
        };
        let cover = Cover::read(&self.files).and_then(Result::err).map(|cause| {
            let place = Place::start_of(self.files.label_of(Cover::PATH));
            place.warning(format!("this cover is not shown: {cause}"))
        });
        self.images.iter().filter_map(problem).chain(cover).collect()
    }

    /// The path of each of its files of one type, with the stem of its name.
    pub fn paths(&self, file_type: FileType) -> impl Iterator<Item = (String, String)> + use<> {
        let names = self.files.list(file_type.folder()).unwrap_or_default();
        names.into_iter().filter_map(move |name| {
            let path = PackFiles::join(file_type.folder(), &name).ok()?;
            let stem = FileType::of(&path)?.1.to_owned();
            Some((path, stem))
        })
    }

    /// Whether a place is in one of its files. An id cannot tell, as a file may replace another pack's.
    pub fn holds(&self, place: &Place) -> bool {
        Path::new(&*place.file).starts_with(self.files.label())
    }
}
