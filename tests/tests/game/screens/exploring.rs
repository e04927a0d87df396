//! Explore in the window, which leaves every gamble to the player.

use waydown_scene::Layer;

use super::Player;

const LEGEND: &str = "c: {id: chest, locked: false, holds: sword}, l: lever, g: gate, k: key, d: door, \
    i: {id: statue, with: {name: Idol, triggers: {when: touched, do: {damage: 5}}}}, \
    z: {id: ogre, with: {awareness: asleep, senses: {sight: 4}}}, \
    t: {id: giant-toad, with: {pace: 0}}, \
    p: {id: bones, with: {triggers: {when: entered, do: {afflict: poison, turns: 20}}}}";

impl Player {
    /// Presses Explore, and gives the crawl once the walk has stopped.
    fn explore(&mut self) -> String {
        self.tap("KeyX");
        while self.interface.context.run.is_busy() && !self.interface.context.run.has_ended() {
            self.watch(50.0);
        }
        self.watch(600.0);
        self.read(Layer::Crawl)
    }

    fn is_untouched(&self) -> bool {
        let world = self.game().world();
        world.hero().health == 30
            && world.signals.is_empty()
            && world.things().all(|it| it.kind().name != "Sword")
    }
}

#[test]
fn it_brings_her_to_each_chest_lever_and_idol_says_why_it_stops_and_then_goes_on() {
    let mut player = Player::new(&["..c..l..i....", "@...........k", "............>"], LEGEND, "");
    for (name, x) in [("Chest:", 3), ("Lever:", 6), ("Idol:", 9)] {
        let crawl = player.explore();
        assert!(crawl.contains(name), "{crawl}");
        assert_eq!((player.at().0 - x).abs() + player.at().1 - 1, 1, "{name}");
    }
    assert!(player.explore().contains("but for what is left to you"));
    assert!(player.is_untouched() && player.game().world().hero().bag.pouch().len() == 1);
    player.explore();
    assert!(player.interface.context.run.has_ended());
}

#[test]
fn it_opens_a_door_but_never_pulls_the_lever_that_the_way_needs_as_the_scripts_move_does() {
    let mut player = Player::new(&["####l###", "@d....g>"], LEGEND, "");
    (0..4).for_each(|_| _ = player.explore());
    assert!(player.is_untouched() && player.at().0 > 2);
    let game = &mut player.interface.context.run.game;
    (0..20).for_each(|_| _ = game.play(waydown_content::Command::Explore));
    assert!(player.interface.context.run.has_ended());
}

#[test]
fn it_keeps_out_of_a_sleepers_notice_and_strikes_no_blow() {
    let mut player = Player::new(&["######z###", "@........>"], LEGEND, "");
    (0..3).for_each(|_| _ = player.explore());
    assert!(player.explore().contains("Ogre is asleep"));
    assert_eq!(player.game().world().chance_of_being_noticed().unwrap_or(0), 0);

    for row in ["@t.>", "@...t>"] {
        let mut player = Player::new(&[row], LEGEND, "");
        player.explore();
        assert!(player.explore().contains("Giant Toad is in the way"), "{row}");
        assert!(player.game().world().things().all(|it| it.health == it.max_health));
    }
}

#[test]
fn being_poisoned_stops_it_but_the_ticks_do_not() {
    let mut player = Player::new(&["@p.............."], LEGEND, "");
    player.explore();
    assert_eq!(player.at().0, 2);
    player.explore();
    assert!(player.at().0 > 6 && player.game().world().hero().health < 25);
}
