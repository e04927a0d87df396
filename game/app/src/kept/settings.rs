//! The player's settings, and their file.

use std::collections::BTreeMap;

use serde_json::{Map, Value};
use waydown_host::Home;
use waydown_scene::input::{Control, Keys};
use waydown_scene::{Millis, Motion, Viewport};

use super::file::KeptFile;

const FILE: &str = "settings.json";
/// Changes are written after this delay, so that a spin of the wheel is written only once.
const WRITE_DELAY: Millis = 400.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Zoom,
    InterfaceScale,
    FullScreen,
    Volume,
    MusicVolume,
    AnimationSpeed,
    ReducedMotion,
    Outlines,
}

impl Setting {
    pub const ALL: [Self; 8] = [
        Self::Zoom,
        Self::InterfaceScale,
        Self::FullScreen,
        Self::Volume,
        Self::MusicVolume,
        Self::AnimationSpeed,
        Self::ReducedMotion,
        Self::Outlines,
    ];

    pub fn is_switch(self) -> bool {
        matches!(self, Self::FullScreen | Self::ReducedMotion | Self::Outlines)
    }

    fn key(self) -> &'static str {
        match self {
            Self::Zoom => "zoom",
            Self::InterfaceScale => "interface_scale",
            Self::FullScreen => "full_screen",
            Self::Volume => "volume",
            Self::MusicVolume => "music_volume",
            Self::Outlines => "outlines",
            Self::AnimationSpeed => "animation_speed",
            Self::ReducedMotion => "reduced_motion",
        }
    }

    fn usual(self) -> i32 {
        match self {
            Self::Zoom | Self::FullScreen | Self::ReducedMotion | Self::Outlines => 0,
            Self::InterfaceScale | Self::AnimationSpeed => 100,
            Self::Volume => 70,
            Self::MusicVolume => 50,
        }
    }

    /// What the screen offers, rising. The file may hold anything between the first and the last.
    fn steps(self) -> Vec<i32> {
        match self {
            Self::Zoom => Viewport::ZOOM_STEPS.collect(),
            Self::InterfaceScale => Viewport::INTERFACE_PERCENTS.into(),
            Self::FullScreen | Self::ReducedMotion | Self::Outlines => vec![0, 1],
            Self::Volume | Self::MusicVolume => (0..=100).step_by(10).collect(),
            Self::AnimationSpeed => vec![50, 75, 100, 150, 200, 300],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// In the order of [`Setting::ALL`].
    values: [i32; Setting::ALL.len()],
    pub keys: Keys,
    /// A tag such as `de`, or empty for English.
    pub language: String,
}

impl Settings {
    pub fn get(&self, setting: Setting) -> i32 {
        self.values[setting as usize]
    }

    pub fn is_on(&self, setting: Setting) -> bool {
        self.get(setting) != 0
    }

    /// One step up or down, if there is one. A switch flips either way.
    pub fn adjust(&mut self, setting: Setting, way: i32) {
        let (value, mut steps) = (&mut self.values[setting as usize], setting.steps().into_iter());
        let next = match way {
            _ if setting.is_switch() => Some(1 - *value),
            1.. => steps.find(|it| it > value),
            _ => steps.rfind(|it| it < value),
        };
        *value = next.unwrap_or(*value);
    }

    pub fn motion(&self) -> Motion {
        Motion {
            percent: self.get(Setting::AnimationSpeed),
            is_reduced: self.is_on(Setting::ReducedMotion),
        }
    }

    fn read(file: &mut KeptFile) -> Self {
        let values = Setting::ALL.map(|setting| {
            let (key, steps) = (setting.key(), setting.steps());
            let (least, most) = (steps[0], steps[steps.len() - 1]);
            let value = if setting.is_switch() {
                file.get::<bool>(key).map(i32::from)
            } else {
                file.get(key)
            };
            if value.is_some_and(|it| !(least..=most).contains(&it)) {
                file.flag_damage(&format!("`{key}` must be from {least} to {most}"));
                return setting.usual();
            }
            value.unwrap_or(setting.usual())
        });
        let mut keys = Keys::default();
        if let Err(cause) = keys.restore(&file.get("keys").unwrap_or_default()) {
            file.flag_damage(&cause);
        }
        if let Err(cause) = keys.pad.restore(&file.get("buttons").unwrap_or_default()) {
            file.flag_damage(&cause);
        }
        let labels: BTreeMap<String, String> = file.get("key_labels").unwrap_or_default();
        for (key, label) in &labels {
            keys.learn(key, label);
        }
        Self { values, keys, language: file.get("language").unwrap_or_default() }
    }

    fn write(&self, fields: &mut Map<String, Value>) {
        for setting in Setting::ALL {
            let value = if setting.is_switch() {
                self.is_on(setting).into()
            } else {
                self.get(setting).into()
            };
            fields.insert(setting.key().into(), value);
        }
        let mut keys = fields.get("keys").and_then(Value::as_object).cloned().unwrap_or_default();
        for (index, control) in Control::ALL.iter().enumerate() {
            // Only changes are written, so that a later game can give a standard key a new job.
            match self.keys.bound_to(index) {
                bound if bound == Keys::standard().bound_to(index) => keys.remove(control.id),
                bound => keys.insert(control.id.into(), bound.into()),
            };
        }
        fields.insert("language".into(), self.language.clone().into());
        fields.insert("keys".into(), keys.into());
        fields.insert("buttons".into(), self.keys.pad.changes().collect());
        fields.insert("key_labels".into(), self.keys.learnt().clone().into_iter().collect());
    }
}

pub struct SettingsFile {
    file: KeptFile,
    stored: Settings,
    due: Option<Millis>,
}

impl SettingsFile {
    pub fn open(home: &Home) -> (Self, Settings) {
        let mut file = KeptFile::open(home, FILE);
        let settings = Settings::read(&mut file);
        (Self { file, stored: settings.clone(), due: None }, settings)
    }

    pub fn notice(&self) -> Option<String> {
        self.file.notice()
    }

    /// Writes a little after a change.
    pub fn keep_up(&mut self, settings: &Settings, now: Millis) {
        if self.is_outdated(settings) && now >= *self.due.get_or_insert(now + WRITE_DELAY) {
            self.flush(settings);
        }
    }

    /// Writes any change at once.
    pub fn flush(&mut self, settings: &Settings) {
        if self.is_outdated(settings) {
            settings.write(&mut self.file.fields);
            self.file.store();
            (self.stored, self.due) = (settings.clone(), None);
        }
    }

    fn is_outdated(&mut self, settings: &Settings) -> bool {
        // Which device the hints name is not stored, so a change of it must not cause a write.
        self.stored.keys.hints_at_pad = settings.keys.hints_at_pad;
        *settings != self.stored
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use waydown_scene::{Input, PlayerMove};

    use super::*;

    /// Opens a file, turns the volume up and saves. Gives the first notice, and the folder.
    fn changed(text: &str) -> (String, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join(FILE), text).unwrap();
        let (mut file, mut settings) = SettingsFile::open(&folder.path().to_owned().into());
        let notice = file.notice().unwrap_or_default();
        settings.adjust(Setting::Volume, 1);
        file.flush(&settings);
        (notice, folder)
    }

    #[test]
    fn changes_come_back_and_unknown_keys_survive() {
        let (notice, folder) =
            changed(r#"{"volume": 35, "hat": [1], "keys": {"dance": ["KeyK"], "rest": ["KeyQ"]}}"#);
        let (file, settings) = SettingsFile::open(&folder.path().to_owned().into());
        assert_eq!((&*notice, settings.get(Setting::Volume)), ("", 40));
        assert_eq!(settings.keys.hint(Input::Move(PlayerMove::Rest)), "Q");
        assert!(file.file.fields["hat"][0] == 1 && file.file.fields["keys"]["dance"][0] == "KeyK");
    }

    #[test]
    fn a_damaged_file_is_named_with_its_cause_and_kept() {
        for (text, cause) in [
            ("{\"volume\": ", "line 1"),
            ("[]", "expected a map"),
            (r#"{"zoom": "far"}"#, "`zoom`"),
            (r#"{"interface_scale": 900}"#, "from 80 to 125"),
            (r#"{"keys": {"back": ["KeyQ"]}}"#, "`Escape`"),
        ] {
            let (notice, folder) = changed(text);
            assert!(notice.contains(FILE) && notice.contains(cause), "{notice}");
            assert_eq!(
                fs::read_to_string(folder.path().join("settings.json.damaged-1")).unwrap(),
                text
            );
            let (file, settings) = SettingsFile::open(&folder.path().to_owned().into());
            assert_eq!((file.notice(), settings.get(Setting::Volume)), (None, 80));
        }
    }

    #[test]
    fn a_newer_file_is_never_written() {
        let text = r#"{"format": 2, "volume": {"music": 3}}"#;
        let (notice, folder) = changed(text);
        assert!(notice.contains(FILE) && notice.contains("newer"), "{notice}");
        assert_eq!(fs::read_to_string(folder.path().join(FILE)).unwrap(), text);
    }
}
