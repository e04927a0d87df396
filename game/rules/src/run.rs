//! The state of a run that behaviours cannot see.

use std::collections::{BTreeSet, VecDeque};

use waydown_content::Id;
use waydown_plugin::{Pos, ThingId};

use crate::dice::Dice;
use crate::{Prompt, Setup, Story};

#[derive(Clone)]
pub(crate) struct Run {
    pub campaign: String,
    /// Whether the campaign's next level follows this one. A room or level played alone ends at its exit.
    pub goes_on: bool,
    /// The levels that follow a scenario's layout.
    pub below: VecDeque<Id>,
    /// Whether the hero goes down when this command ends.
    pub descending: bool,
    /// Whether an update took away her level and all before it, so that the first comes next.
    pub is_above_campaign: bool,
    pub dice: Dice,
    pub next_id: u32,
    pub guide: Option<ThingId>,
    /// Spawns are refused past this many things.
    pub most_things: usize,
    /// What last hurt the hero: a thing's name, or else a kind of damage.
    pub last_harm: String,
    /// The first is open, and the others wait behind it.
    pub prompts: VecDeque<Prompt>,
    /// What goes to the next level with the hero, however far from her it is.
    pub brought: BTreeSet<ThingId>,
    /// The friend that has kept her from changing places since she last moved.
    pub greeted: Option<ThingId>,
    /// The step with which she set out over terrain that only a status or her gear lets her cross.
    pub crossing: Option<[Pos; 2]>,
    /// The branch, from 0, that is taken at a fork by whatever names none.
    pub branch: usize,
    /// The branch that has been or will be taken at each fork.
    pub branches: Vec<usize>,
    pub story: Story,
    pub setup: Setup,
}

impl Run {
    pub fn new(campaign: &str, seed: u64) -> Self {
        Self {
            campaign: campaign.to_owned(),
            goes_on: false,
            below: VecDeque::new(),
            descending: false,
            is_above_campaign: false,
            dice: Dice::new(seed, 0),
            next_id: 0,
            guide: None,
            most_things: 0,
            last_harm: String::new(),
            prompts: VecDeque::new(),
            brought: BTreeSet::new(),
            greeted: None,
            crossing: None,
            branch: 0,
            branches: Vec::new(),
            story: Story::default(),
            setup: Setup::default(),
        }
    }

    pub fn new_id(&mut self) -> ThingId {
        self.next_id += 1;
        ThingId(self.next_id - 1)
    }
}
