//! Drawing whichever screen is up.

use waydown_saves::Autosave;
use waydown_scene::screens::Screens;
use waydown_scene::{Millis, Picture, Viewport};

use super::viewer::Viewer;
use super::{Screen, Session};

/// How long the notices from start-up stay up in play. On the title screen they always do.
const NOTICE_TIME: Millis = 12_000.0;

impl Session {
    pub fn picture(&mut self, now: Millis) -> Picture {
        let (viewport, keys, is_bare) = (self.viewport(), &self.settings.keys, self.is_bare());
        let (game, scene) =
            self.viewer.as_ref().map_or((&self.play.game, &self.play.scene), Viewer::shown);
        let mut picture = match (self.screen, &self.viewer) {
            (Screen::Replay, Some(viewer)) if is_bare => {
                viewer.picture(viewport, self.pointer, keys, now)
            }
            (Screen::Playing, _) if is_bare => self.play.picture(viewport, self.pointer, keys, now),
            (Screen::Title, _) => scene.backdrop(game, Viewport { zoom_steps: 0, ..viewport }, now),
            _ => scene.backdrop(game, viewport, now),
        };
        let mut screens = Screens::over(&mut picture, viewport, self.pointer, keys);
        match (&self.question, &mut self.page) {
            (Some(question), _) => screens.dialog(question, self.chosen),
            (None, Some(page)) => screens.page(page, game, scene, now),
            (None, None) => {
                screens.notices(&self.notices(now));
                self.draw_menu(&mut screens, now);
                if self.play.is_outdated
                    && self.screen == Screen::Playing
                    && !self.play.has_cursor()
                {
                    screens.restart_offer();
                }
            }
        }
        picture
    }

    fn notices(&self, now: Millis) -> Vec<String> {
        let trouble = self.autosave.as_ref().and_then(Autosave::trouble);
        let unsaved = trouble.map(|cause| {
            format!("This run is not being saved just now, but its last save is safe. {cause}")
        });
        let from_start = || {
            let files =
                self.settings_file.notice().into_iter().chain(self.sightings.notice.clone());
            files.chain(crate::packs::notices(&self.loaded)).collect()
        };
        let others = match self.screen {
            Screen::Replay => self.viewer.iter().flat_map(Viewer::notices).collect(),
            Screen::Title => from_start(),
            Screen::Playing if now < NOTICE_TIME && self.reload_notices.is_empty() => from_start(),
            Screen::Playing => self.reload_notices.clone(),
            _ => return Vec::new(),
        };
        unsaved.into_iter().chain(others).collect()
    }
}
