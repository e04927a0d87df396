//! Prompts, abilities, variables and hidden things on screen, by each device.

mod abilities;
mod exploring;
mod gear;
mod hiding;
mod prompts;
mod story;
mod truth;
mod variables;

use std::sync::Arc;

use waydown_plugin::Pos;
use waydown_rules::{Begin, Game, Start};
use waydown_runtime::Registry;
use waydown_scene::input::{Button, DeviceEvent, KeyPress, PadEvent};
use waydown_scene::interface::{Interface, SingleRun};
use waydown_scene::screens::dungeon::DungeonScreen;
use waydown_scene::screens::help::Help;
use waydown_scene::screens::question::Question;
use waydown_scene::{Input, Layer, LiveRun, Millis, Picture, Shape, SpriteShape, TextShape};
use waydown_tests::{Stage, fair};

const DUNGEON: DungeonScreen<SingleRun> = DungeonScreen {
    on_back: |nav| nav.open(Question::complaint("Paused", "")),
    on_restart: |_| {},
    on_end: |nav| nav.open(Question::complaint("Ended", "")),
};

struct Player {
    interface: Interface<SingleRun>,
    now: Millis,
}

/// `hero` is the inside of a flow map, and so is `legend`.
fn registry(rows: &[&str], legend: &str, hero: &str) -> Arc<Registry> {
    let manifest = "{format: 1, id: test, name: Test, version: 1.0.0, requires: [fair],
        campaign: {levels: stage, hero: tester}}";
    let (registry, problems) = Stage::empty()
        .plugin("fair", fair::plugin())
        .file("pack.yaml", manifest)
        .file("levels/stage.yaml", Stage::layout(rows, legend))
        .file(
            "monsters/tester.yaml",
            format!("{{name: Tess, sprite: princess, health: 30, {hero}}}"),
        )
        .load();
    assert!(problems.iter().all(|it| !it.is_error()), "{problems:?}");
    registry
}

impl Player {
    fn new(rows: &[&str], legend: &str, hero: &str) -> Self {
        let start = Start {
            campaign: Some("test".into()),
            seed: 1,
            begin: Begin::Depth(1),
            ..Start::default()
        };
        Self::of(LiveRun::new(registry(rows, legend, hero), &start, 0.0).unwrap().with_history())
    }

    fn of(run: LiveRun) -> Self {
        let interface = Interface::new(
            SingleRun::new(run),
            || Box::new(DUNGEON),
            |input, _, nav| (input == Input::Help).then(|| nav.open(Help::default())).is_some(),
        );
        let mut player = Self { interface, now: 10_000.0 };
        player.watch(600.0);
        player
    }

    fn game(&self) -> &Game {
        &self.interface.context.run.game
    }

    fn at(&self) -> (i32, i32) {
        (self.game().world().hero_at().x, self.game().world().hero_at().y)
    }

    fn turn(&self) -> u32 {
        self.game().world().turn
    }

    fn watch(&mut self, time: Millis) {
        for _ in 0..(time / 10.0) as u32 {
            self.interface.update(self.now);
            self.interface.frame_shown(self.now);
            self.now += 10.0;
        }
    }

    fn handle(&mut self, event: DeviceEvent) {
        self.interface.handle(event, self.now);
    }

    /// With no frame after it.
    fn tap(&mut self, key: &str) {
        self.handle(DeviceEvent::KeyDown(KeyPress::of(key)));
        self.handle(DeviceEvent::KeyUp(key));
    }

    /// With time to see what each does.
    fn keys(&mut self, keys: &str) {
        for key in keys.split(' ') {
            self.tap(key);
            self.watch(1200.0);
        }
    }

    fn pad(&mut self, buttons: &[Button]) {
        for &button in buttons {
            self.handle(DeviceEvent::Pad(PadEvent::Down(button)));
            self.handle(DeviceEvent::Pad(PadEvent::Up(button)));
            self.watch(1200.0);
        }
    }

    fn picture(&mut self) -> Picture {
        self.interface.picture(self.now)
    }

    fn texts(&mut self, layers: &[Layer]) -> Vec<TextShape> {
        let picture = self.picture();
        let text =
            |shape: &Shape| if let Shape::Text(it) = shape { Some(it.clone()) } else { None };
        layers.iter().flat_map(|&it| picture.layer(it)).filter_map(text).collect()
    }

    /// All the text on a layer, with spaces between.
    fn read(&mut self, layer: Layer) -> String {
        let texts = self.texts(&[layer]).into_iter().map(|it| it.text);
        texts.filter(|it| !it.is_empty()).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn assert_reads(&mut self, layer: Layer, words: &str) {
        let all = self.read(layer);
        assert!(all.contains(words), "no `{words}` in `{all}`");
    }

    fn sprites(&mut self, layer: Layer) -> Vec<SpriteShape> {
        let sprite =
            |shape: &Shape| if let Shape::Sprite(it) = shape { Some(it.clone()) } else { None };
        self.picture().layer(layer).iter().filter_map(sprite).collect()
    }

    /// The bare ids of the sprites on a layer.
    fn pictures(&mut self, layer: Layer) -> Vec<String> {
        let (shapes, all) = (self.sprites(layer), &self.game().catalog().sprites);
        let id = |shape: &SpriteShape| {
            all.values().find(|it| Arc::ptr_eq(&it.sheet.image, &shape.image))
        };
        shapes.iter().filter_map(id).map(|it| it.id.name().to_owned()).collect()
    }

    fn place_of(&mut self, text: &str) -> (f32, f32) {
        let texts = self.texts(&[Layer::Sheets, Layer::TinyMap, Layer::Buttons, Layer::Overlay]);
        texts
            .iter()
            .rfind(|it| it.text == text)
            .unwrap_or_else(|| panic!("no `{text}`"))
            .area()
            .centre()
    }

    fn point_at(&mut self, text: &str) {
        let place = self.place_of(text);
        self.handle(DeviceEvent::PointerAt(Some(place)));
    }

    fn click(&mut self, text: &str) {
        let place = self.place_of(text);
        self.handle(DeviceEvent::Click(place));
        self.watch(1200.0);
    }

    fn point_at_tile(&mut self, x: i32, y: i32) {
        let place = self.picture().camera.tile(Pos::new(x, y)).centre();
        self.handle(DeviceEvent::PointerAt(Some(place)));
    }

    fn click_tile(&mut self, x: i32, y: i32) {
        let place = self.picture().camera.tile(Pos::new(x, y)).centre();
        self.handle(DeviceEvent::Click(place));
        self.watch(5000.0);
    }
}
