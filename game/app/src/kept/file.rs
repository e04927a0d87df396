//! A versioned JSON file in the home folder. Unknown keys are kept, and a damaged file is copied.

use std::path::PathBuf;
use std::{fs, io};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use waydown_host::Home;

const FORMAT: u64 = 1;
const LARGEST: u64 = 1 << 20;

#[derive(PartialEq)]
enum State {
    Intact,
    /// It is copied aside before it is replaced.
    Damaged,
    /// It is newer than this game, or could not be read, and so is never replaced.
    Untouchable,
}

pub struct KeptFile {
    home: Home,
    name: &'static str,
    /// Every key in the file, whether this game knows it or not.
    pub fields: Map<String, Value>,
    state: State,
    /// What was wrong with it when it was read.
    flaw: Option<String>,
    /// Why the last write failed.
    failure: Option<String>,
}

impl KeptFile {
    pub fn open(home: &Home, name: &'static str) -> Self {
        let mut file = Self {
            home: home.clone(),
            name,
            fields: Map::new(),
            state: State::Intact,
            flaw: None,
            failure: None,
        };
        match file
            .bytes()
            .map(|it| serde_json::from_slice(it.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&it)))
        {
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => file.leave_alone(&format!("it cannot be read: {cause}")),
            Ok(Err(cause)) => file.flag_damage(&cause.to_string()),
            Ok(Ok(fields)) => file.fields = fields,
        }
        if let Some(format) = file.get::<u64>("format").filter(|&it| it > FORMAT) {
            file.leave_alone(&format!("its format {format} is newer than this game's {FORMAT}"));
        }
        file
    }

    /// A value of the wrong type counts as damage.
    pub fn get<T: DeserializeOwned>(&mut self, key: &str) -> Option<T> {
        let value = T::deserialize(self.fields.get(key)?);
        value.map_err(|cause| self.flag_damage(&format!("`{key}`: {cause}"))).ok()
    }

    pub fn flag_damage(&mut self, cause: &str) {
        if self.state == State::Intact {
            self.state = State::Damaged;
            let path = self.path();
            self.flaw = Some(format!(
                "{} was damaged: {cause}. It is copied before it is ever replaced.",
                path.display()
            ));
        }
    }

    pub fn store(&mut self) {
        if self.state != State::Untouchable {
            let path = self.path();
            self.failure = self
                .write()
                .err()
                .map(|cause| format!("{} cannot be written: {cause}.", path.display()));
        }
    }

    /// What is wrong, for the player.
    pub fn notice(&self) -> Option<String> {
        self.failure.as_ref().or(self.flaw.as_ref()).cloned()
    }

    fn write(&mut self) -> io::Result<()> {
        if self.state == State::Damaged {
            let mut names = (1..).map(|number| format!("{}.damaged-{number}", self.name));
            let aside =
                names.find(|it| !self.path().with_file_name(it).exists()).unwrap_or_default();
            match self.bytes() {
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
                bytes => self.home.write(&aside, &bytes?)?,
            }
            self.state = State::Intact;
        }
        self.fields.insert("format".into(), FORMAT.into());
        self.home.write(self.name, &serde_json::to_vec_pretty(&self.fields)?)?;
        Ok(())
    }

    fn leave_alone(&mut self, cause: &str) {
        self.state = State::Untouchable;
        self.flaw = Some(format!(
            "{} is left as it is, since {cause}. Changes last until you quit.",
            self.path().display()
        ));
    }

    fn bytes(&self) -> io::Result<Vec<u8>> {
        let path = self.home.path(self.name).ok_or(io::ErrorKind::NotFound)?;
        let metadata = path.metadata()?;
        if !metadata.is_file() || metadata.len() > LARGEST {
            return Err(io::Error::other("it is not a file of at most 1 MiB"));
        }
        fs::read(path)
    }

    fn path(&self) -> PathBuf {
        self.home.path(self.name).unwrap_or_else(|| self.name.into())
    }
}
