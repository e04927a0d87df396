//! Playing moves, and looking at what came of them.

use serde_json::{Value, json};
use waydown_content::{Category, Moves};
use waydown_lab::{Played, Transcript};
use waydown_plugin::{Class, Pos, ThingId};
use waydown_rules::{Game, Thing};

/// A game in a test. Events and the whole state are JSON, as `waydown script` prints them.
pub struct TestGame {
    played: Played,
    pack: String,
    /// The index of the first event of the last moves.
    first_event: usize,
    trace: Vec<String>,
    allows_warnings: bool,
}

impl TestGame {
    pub(crate) fn new(mut played: Played, pack: String) -> Self {
        let trace = played.game.take_trace();
        Self { played, pack, first_event: 0, trace, allows_warnings: false }
    }

    /// Plays moves such as `e*3 use:1 choose:2`. It panics if a behaviour has done anything wrong.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> &mut Self {
        let moves: Moves = moves.parse().unwrap_or_else(|cause| panic!("{cause}"));
        self.first_event = self.played.events.len();
        self.played.play(&moves);
        self.trace = self.played.game.take_trace();
        let warnings = self.warnings();
        assert!(self.allows_warnings || warnings.is_empty(), "{}", warnings.join("\n"));
        self
    }

    /// Saves the game, and goes on from that save.
    #[track_caller]
    pub fn reload(&mut self) -> &mut Self {
        let hash = self.played.game.hash();
        self.played.reload().unwrap_or_else(|cause| panic!("the save cannot be loaded: {cause}"));
        self.played.game.start_trace();
        assert!(
            hash == self.played.game.hash(),
            "some state does not survive a save: {:?}",
            self.warnings()
        );
        self
    }

    /// From now on, [`play`](Self::play) leaves [`warnings`](Self::warnings) for the test to judge.
    pub fn allow_warnings(&mut self) -> &mut Self {
        self.allows_warnings = true;
        self
    }

    /// What behaviours have done wrong: panics, and effects that were refused.
    pub fn warnings(&self) -> Vec<String> {
        self.played.warnings().cloned().collect()
    }

    /// The events of the last moves that have this `type`, such as `damage`.
    pub fn events(&self, event_type: &str) -> Vec<Value> {
        let events = self.played.events[self.first_event..].iter().map(|it| json!(it));
        events.filter(|it| it["type"] == event_type).collect()
    }

    /// The lines that the last moves added to the crawl.
    pub fn lines(&self) -> Vec<&str> {
        let seen = self.played.events[self.first_event..].iter().filter(|it| it.seen);
        seen.map(|it| it.text.as_str()).filter(|it| !it.is_empty()).collect()
    }

    /// Whether one of those [lines](Self::lines) holds these words.
    pub fn said(&self, words: &str) -> bool {
        self.lines().iter().any(|line| line.contains(words))
    }

    /// Each hook and effect of the last moves, as `script --trace` prints them.
    pub fn trace(&self) -> &[String] {
        &self.trace
    }

    /// The turns played so far.
    pub fn turn(&self) -> u32 {
        self.played.game.world().turn
    }

    /// A variable of the run.
    pub fn variable(&self, name: &str) -> i32 {
        self.played.game.world().variables.get(name)
    }

    /// The labels of the open prompt's options, if there is one.
    pub fn options(&self) -> Option<Vec<&str>> {
        Some(self.played.game.prompt()?.options.iter().map(|it| it.label.as_str()).collect())
    }

    /// Everything that `waydown script` would print.
    pub fn json(&self) -> Value {
        json!(Transcript::new(&self.played.game, &self.played.events, &[]))
    }

    /// The hero, alive or dead.
    pub fn hero(&self) -> TestThing<'_> {
        TestThing { game: &self.played.game, thing: self.played.game.world().hero() }
    }

    /// The things of a kind, carried or dead ones too, oldest first.
    #[track_caller]
    pub fn things(&self, kind: &str) -> Vec<TestThing<'_>> {
        let game = &self.played.game;
        let id = game
            .catalog()
            .resolve(Category::Thing, kind, &self.pack)
            .unwrap_or_else(|cause| panic!("{cause}"));
        game.world()
            .things()
            .filter(|it| it.kind().id == id)
            .map(|thing| TestThing { game, thing })
            .collect()
    }

    /// The only thing of a kind.
    #[track_caller]
    pub fn thing(&self, kind: &str) -> TestThing<'_> {
        match self.things(kind)[..] {
            [thing] => thing,
            ref things => panic!("there are {} of `{kind}`", things.len()),
        }
    }

    /// The game itself, for what the other methods lack. Its interface may change in any release.
    pub fn rules(&self) -> &Game {
        &self.played.game
    }
}

impl Drop for TestGame {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!(
                "{}\n\nThe last moves:\n{}",
                self.played.story().join("\n"),
                self.trace.join("\n")
            );
        }
    }
}

/// A creature, corpse, object or item in a [`TestGame`].
#[derive(Clone, Copy)]
pub struct TestThing<'game> {
    game: &'game Game,
    thing: &'game Thing,
}

impl<'game> TestThing<'game> {
    /// As events name it.
    pub fn id(&self) -> ThingId {
        self.thing.id
    }

    /// Its name on screen.
    pub fn name(&self) -> &'game str {
        &self.thing.kind().name
    }

    /// Where it is, or where its bearer is.
    pub fn at(&self) -> Pos {
        self.game.world().place_of(self.thing.id).unwrap_or_default()
    }

    /// Who carries it.
    pub fn bearer(&self) -> Option<ThingId> {
        self.thing.bearer
    }

    /// Whether it is worn or wielded.
    pub fn is_equipped(&self) -> bool {
        self.thing.equipped
    }

    /// Whether it is a corpse.
    pub fn is_dead(&self) -> bool {
        self.thing.class == Class::Corpse
    }

    /// Whether the hero sees or detects it.
    pub fn is_seen(&self) -> bool {
        self.game.world().shows(self.thing)
    }

    /// Its health now.
    pub fn health(&self) -> i32 {
        self.thing.health
    }

    /// With its statuses.
    pub fn strength(&self) -> i32 {
        self.thing.strength()
    }

    /// Their ids, without their packs.
    pub fn statuses(&self) -> Vec<&'game str> {
        self.thing.statuses.iter().map(|it| it.status.name()).collect()
    }

    /// One of its variables.
    pub fn variable(&self, name: &str) -> i32 {
        self.thing.variables.get(name)
    }

    /// The fields that one of its behaviours saves, by that behaviour's id.
    #[track_caller]
    pub fn state(&self, behaviour: &str) -> Value {
        let states = self.game.behaviour_states(self.thing.id);
        let Some((_, state)) =
            states.iter().find(|(id, _)| [id.as_str(), id.name()].contains(&behaviour))
        else {
            let known: Vec<_> = states.iter().map(|(id, _)| id).collect();
            panic!("{} has no `{behaviour}`, but only {known:?}", self.name());
        };
        serde_json::from_str(state).unwrap_or_else(|_| json!(state))
    }
}
