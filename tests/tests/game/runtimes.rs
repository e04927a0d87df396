//! A way to run behaviours that has no C table, behind the same interface as a library.

use std::sync::{Arc, Mutex};

use waydown_content::{BehaviourSpec, Category, Id, Manifest, PackFiles};
use waydown_plugin::{Arguments, ThingId, limits};
use waydown_rules::{Begin, Start};
use waydown_runtime::{
    Answer, Call, Declared, Effect, Handle, Hook, HookCode, Program, Runtime, SavedState,
};
use waydown_tests::{Played, Stage, base_registry};

/// One monster behaviour, which queues the same effects on its first turn and then hears no more turns.
#[derive(Clone)]
struct Scripted {
    specs: Vec<BehaviourSpec>,
    effects: Vec<Effect>,
    /// Everything that any of its runtimes was asked to do.
    log: Arc<Mutex<Vec<String>>>,
    made: usize,
}

impl Scripted {
    fn count(&self, entry: &str) -> usize {
        self.log.lock().unwrap().iter().filter(|it| *it == entry).count()
    }
}

impl Program for Scripted {
    fn behaviours(&self) -> &[BehaviourSpec] {
        &self.specs
    }

    fn start(&self) -> Box<dyn Runtime> {
        Box::new(self.clone())
    }
}

impl Runtime for Scripted {
    fn create(&mut self, _: usize, _: Arguments) -> Result<Handle, String> {
        self.log.lock().unwrap().push("create".into());
        self.made += 1;
        Ok(Handle(self.made))
    }

    fn destroy(&mut self, _: Handle) {
        self.log.lock().unwrap().push("destroy".into());
    }

    fn call(
        &mut self,
        it: Handle,
        call: Call,
        declared: &mut Declared,
    ) -> Result<Option<Answer>, String> {
        self.log.lock().unwrap().push(format!("{:?}", call.hook.code()));
        let (Hook::TurnPassed, Some(_)) = (call.hook, &call.dungeon) else {
            return self.forecast(it, call);
        };
        let dungeon = call.dungeon.unwrap();
        for effect in &self.effects {
            dungeon.queue(Ok(effect.clone()));
        }
        declared.unheard.insert(HookCode::TurnPassed);
        Ok(None)
    }

    fn forecast(&self, _: Handle, call: Call) -> Result<Option<Answer>, String> {
        let Hook::BeforeBlow { blow } = call.hook else { return Ok(None) };
        let mut blow = blow.clone().into_owned();
        blow.damage = i32::MAX;
        Ok(Some(Answer::BeforeBlow(blow)))
    }

    fn save(&self, _: Handle) -> Result<SavedState, String> {
        Ok(SavedState { version: 1, bytes: [].into() })
    }

    fn restore(&mut self, _: Handle, _: &SavedState) -> Result<(), String> {
        Ok(())
    }
}

/// A row in which `p` is a harmless monster with that behaviour.
fn staged(row: &str, effects: Vec<Effect>) -> (Played, Scripted) {
    let (id, category) = (Id::new("", "act"), Category::MonsterBehaviour);
    let specs = vec![BehaviourSpec { id, category, help: String::new(), params: Vec::new() }];
    let scripted = Scripted { specs, effects, log: Arc::default(), made: 0 };
    let files = [
        ("pack.yaml", "{format: 1, id: test, name: Test, version: 1}".to_owned()),
        ("monsters/puppet.yaml", "{behaviours: act, health: 5, strength: 0}".to_owned()),
        ("rooms/stage.yaml", Stage::layout(&[row], "p: puppet")),
    ];
    let files =
        PackFiles::memory("test", files.map(|(path, text)| (path.to_owned(), text.into_bytes())));
    let manifest = Manifest::read(&files).0.unwrap();
    let program: Arc<dyn Program> = Arc::new(scripted.clone());
    let (registry, problems) = base_registry().with_pack(&manifest, &files, Some(&program), 0);
    assert_eq!(problems, []);
    let start = Start { begin: Begin::Room("stage".into()), ..Start::default() };
    (Played::start(Arc::new(registry), &start), scripted)
}

#[test]
fn its_effects_apply_and_meet_the_same_limits() {
    let damage = |amount| Effect::Damage { target: ThingId::HERO, amount, kind: "doom".into() };
    let shout = Effect::Say { line: "a".repeat(limits::TEXT_BYTES + 1), everywhere: true };
    let (mut played, _) = staged("@.p", vec![damage(3), damage(-1), damage(i32::MAX), shout]);
    let health = played.world().hero().health;
    played.play("wait");
    assert_eq!(played.world().hero().health, health - 3);
    let causes: Vec<_> =
        played.game.warnings().iter().map(|it| it.split_once(": ").unwrap().1).collect();
    assert_eq!(
        causes,
        [
            "the number -1 is outside 0 to 1000000",
            "the number 2147483647 is outside 0 to 1000000",
            "its text is longer than 1048576 bytes"
        ]
    );
}

#[test]
fn its_answers_are_bounded_in_a_forecast_and_in_play() {
    let (mut played, _) = staged("@p", Vec::new());
    let odds = played.game.odds(ThingId::HERO, played.the("puppet").id).unwrap();
    assert_eq!(odds.least_damage, limits::NUMBER);
    played.play("e*20");
    assert!(played.said("dies") && played.said(" for 1000"));
}

#[test]
fn a_hook_that_is_unheard_is_not_sent_again_and_the_removed_are_freed() {
    let (mut played, scripted) = staged("@.pp", vec![Effect::Remove { target: ThingId(2) }]);
    let live = || scripted.count("create") - scripted.count("destroy");
    assert_eq!(live(), 2);
    played.play("wait*5");
    assert_eq!((scripted.count("TurnPassed"), live()), (1, 1));
}
