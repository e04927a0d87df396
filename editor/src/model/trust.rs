//! Not asking an author again about the library that she is working on.

use std::path::{Path, PathBuf};

use waydown_host::{Home, Untrusted};

/// While a pack is open and its library may run, a new file in that library's place is her rebuild.
#[derive(Default)]
pub struct Rebuilds {
    agreed: Option<PathBuf>,
}

impl Rebuilds {
    /// Takes the open pack's library as each check finds it. Returns whether it has just agreed to a
    /// rebuild, so that the check must be made again.
    pub fn follow(&mut self, home: &Home, library: Option<&Path>, untrusted: &[Untrusted]) -> bool {
        let Some(library) = library else { return false };
        match untrusted.iter().find(|it| it.library == library) {
            Some(rebuilt) => self.agreed.as_deref() == Some(library) && rebuilt.agree(home).is_ok(),
            None => {
                self.agreed = Some(library.to_owned());
                false
            }
        }
    }
}
