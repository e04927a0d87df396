use waydown_plugin::{Area, Behaviour, DungeonObject, World};

/// Speaks once, when the hero enters its area.
#[derive(Behaviour)]
pub struct Announcer {
    /// What it says.
    #[param(default = "You are not alone here.")]
    text: String,
    /// Where the hero must be, if not on or beside it.
    #[param]
    area: Option<Area>,
    spoken: bool,
}

impl DungeonObject for Announcer {
    fn spawned(&mut self, world: &mut World) {
        self.turn_passed(world);
    }

    fn turn_passed(&mut self, world: &mut World) {
        let at = world.me().at;
        let area = self.area.unwrap_or(Area::new(at.offset(-1, -1), at.offset(1, 1)));
        if !self.spoken && area.contains(world.hero().at) {
            self.spoken = true;
            world.announce(&self.text);
        }
    }
}
