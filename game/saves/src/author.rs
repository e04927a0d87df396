//! Which game wrote a file. That is read first, as a newer one may write what this one cannot parse.

use semver::Version;
use serde::Deserialize;
use waydown_rules::record::VERSION;

use crate::Cause;

/// The part of a save's summary, or of a replay's segment, that every version has.
#[derive(Deserialize)]
pub struct Author {
    pub game: String,
}

impl Author {
    pub fn refuse_if_newer(self) -> Result<(), Cause> {
        if Version::parse(&self.game).ok() > Version::parse(VERSION).ok() {
            return Err(Cause::Newer(self.game));
        }
        Ok(())
    }
}
