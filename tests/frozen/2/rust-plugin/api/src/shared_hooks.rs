//! The methods that several traits have.

/// For objects and monsters.
macro_rules! interceptions {
    () => {
        /// The distance within which it is also asked about others, by each `before_` hook that takes a
        /// [`World`]. Asked again after every call.
        fn aura(&self) -> Option<i32> {
            None
        }

        /// It, or its bearer, is about to take or to do damage. Compare `harm.target` with
        /// [`acts_for`](View::acts_for) to tell which. The odds on screen ask a copy of it too.
        fn before_damage(&mut self, world: &mut World, harm: &mut Harm) {
            world.leave_unheard::<Self>(HookCode::BeforeDamage);
        }

        /// It, or its bearer, is about to be healed or to heal.
        fn before_healing(&mut self, world: &mut World, healing: &mut Healing) {
            world.leave_unheard::<Self>(HookCode::BeforeHealing);
        }

        /// It, or its bearer, is about to get or to give a status.
        fn before_status(&mut self, world: &mut World, dose: &mut Dose) {
            world.leave_unheard::<Self>(HookCode::BeforeStatus);
        }

        /// It, or its bearer, is about to die. No loot has dropped yet, and the game has not ended.
        fn before_death(&mut self, world: &mut World, death: &mut Death) {
            world.leave_unheard::<Self>(HookCode::BeforeDeath);
        }

        /// It, or its bearer, is about to act or be moved. An item is also asked when it is what is
        /// used, put on, taken or dropped.
        fn before_action(&mut self, world: &mut World, attempt: &mut Attempt) {
            world.leave_unheard::<Self>(HookCode::BeforeAction);
        }

        /// A blow by it or at it, or by or at its bearer, did no damage.
        fn missed(&mut self, world: &mut World, miss: Miss) {
            world.leave_unheard::<Self>(HookCode::Missed);
        }
    };
}
pub(crate) use interceptions;

/// For every behaviour that belongs to a thing.
macro_rules! listening {
    () => {
        /// The distance within which it hears of events, through walls too. 0 is its own tile, or its
        /// bearer's. Asked again after every call.
        fn hearing(&self) -> Option<i32> {
            None
        }

        /// Something has happened within its [`hearing`](Self::hearing), and that action is over.
        fn heard(&mut self, world: &mut World, event: Event) {
            world.leave_unheard::<Self>(HookCode::Heard);
        }

        /// The hero has arrived on this level, and everything on it has spawned.
        fn arrived(&mut self, world: &mut World) {
            world.leave_unheard::<Self>(HookCode::Arrived);
        }

        /// The hero is leaving this level. [`World::bring_along`] still works.
        fn leaving(&mut self, world: &mut World) {
            world.leave_unheard::<Self>(HookCode::Leaving);
        }

        /// The player has answered its [prompt](World::ask). Return whether that takes her turn.
        fn chosen(&mut self, world: &mut World, choice: Choice) -> bool {
            false
        }

        /// The player has left its prompt with this topic unanswered.
        fn dismissed(&mut self, world: &mut World, topic: &str) {}
    };
}
pub(crate) use listening;
