//! Behaviours that run into each limit of the sandbox, and sound ones that share their module.

use std::hint::black_box;

use waydown_plugin::*;

fn misbehave(by: &str, world: Option<&World>) {
    match (by, world) {
        ("panicking", _) => panic!("oops"),
        ("looping", _) => forever(|| {}),
        ("allocating", _) => forever(|| drop(black_box(vec![1u8; black_box(100)]))),
        ("recursing", _) => _ = descend::<1>(0),
        ("recursing with large frames", _) => _ = descend::<4096>(0),
        ("gorging", _) => forever(|| _ = black_box(Vec::<u8>::with_capacity(1 << 20).leak())),
        ("gulping", _) => drop(black_box(Vec::<u8>::with_capacity(1 << 30))),
        ("leaking", _) => _ = black_box(Vec::<u8>::with_capacity(25 << 20).leak()),
        ("rolling", Some(world)) => forever(|| _ = world.roll(1, 6)),
        ("searching", Some(world)) => forever(|| _ = world.would_strand_hero(world.me().at)),
        _ => {}
    }
}

fn forever(mut work: impl FnMut()) {
    while black_box(true) {
        work();
    }
}

fn descend<const FRAME: usize>(depth: u32) -> u32 {
    let frame = [depth; FRAME];
    if black_box(true) { descend::<FRAME>(depth + 1) ^ black_box(&frame)[0] } else { 0 }
}

/// Misbehaves.
#[derive(Behaviour)]
struct Runaway {
    /// How.
    #[param]
    by: String,
    /// In which method.
    #[param(default = "turn_passed")]
    within: String,
    /// From which turn.
    #[param(default = 3)]
    from: i32,
    turns: i32,
}

impl Runaway {
    fn reach(&self, method: &str, world: Option<&World>) {
        if self.within == method {
            misbehave(&self.by, world);
        }
    }
}

impl DungeonObject for Runaway {
    fn roles(&self) -> Vec<Role> {
        self.reach("roles", None);
        Vec::new()
    }

    fn turn_passed(&mut self, world: &mut World) {
        self.turns += 1;
        if self.turns >= self.from {
            world.roll(1, 6);
            self.reach("turn_passed", Some(world));
        }
    }
}

impl Drop for Runaway {
    fn drop(&mut self) {
        self.reach("drop", None);
    }
}

impl Generator for Runaway {
    fn generate(&mut self, draft: &mut Draft) {
        draft.roll(1, 6);
        misbehave(&self.by, None);
    }
}

/// Remembers a roll from each turn.
#[derive(Behaviour)]
struct Tally {
    rolls: Vec<String>,
}

impl DungeonObject for Tally {
    fn turn_passed(&mut self, world: &mut World) {
        self.rolls.push(format!("{} {}", world.me().name, world.roll(1, 1000)));
        world.say(format!("I have counted {}.", self.rolls.len()));
    }
}

/// Remembers the answer to each query, about everything near.
#[derive(Behaviour)]
struct Inquirer {
    answers: Vec<String>,
}

impl DungeonObject for Inquirer {
    fn turn_passed(&mut self, it: &mut World) {
        let (me, things) = (it.me(), it.things_near(it.me().at, 9));
        let carried = it.carried(ThingId::HERO);
        self.answers = vec![
            format!("{things:?} {carried:?} {:?} {:?}", it.nearest_foe(9), it.exit()),
            format!("{:?}", (it.turn(), it.depth(), it.map(), it.is_intending())),
            format!("{:?} {:?}", it.kinds("monster", None), it.kind("rat")),
        ];
        for &Thing { id, at, .. } in things.iter().chain(&carried) {
            self.answers.extend([
                format!("{:?}", (it.is_kind(id, "rat"), it.status(id, "poison"), it.statuses(id))),
                format!("{:?}", (it.tile(at), it.sees(me.at, at), it.is_safe(me.id, at))),
                format!(
                    "{:?}",
                    (it.step_toward(at), it.step_away(at), it.path_distance(id, me.at))
                ),
                format!("{:?}", (it.would_strand_hero(at), it.is_explored(at), it.is_marked(at))),
                format!("{:?}", (it.variable(id, "gold"), it.tags(id), it.reference(id))),
                format!("{:?}", (it.worn(id, "weapon"), it.slot(id), it.abilities(id))),
                format!("{:?}", (it.cooldown(id), it.charges(id), it.roles(id))),
                format!("{:?}", (it.is_immune(id, "fire"), it.hero_sees(id))),
                format!("{:?}", (it.sight(id), it.own_stat(id, Stat::Strength))),
            ]);
        }
    }
}

/// Its pack is `runaway`.
pub fn plugin() -> Plugin {
    let objects = Plugin::new().object::<Runaway>().object::<Tally>().object::<Inquirer>();
    objects.generator::<Runaway>().files(&[
        ("pack.yaml", b"{format: 1, id: runaway, name: Runaway, version: 1.0.0}"),
        ("objects/imp.yaml", b"behaviours: runaway"),
        ("objects/abacus.yaml", b"{name: Abacus, behaviours: tally}"),
        ("objects/owl.yaml", b"behaviours: inquirer"),
    ])
}
