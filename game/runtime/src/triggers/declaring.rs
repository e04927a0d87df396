//! What a trigger declares, so that the rules, paths and bots need not run it.

use waydown_content::{Instruction, Movers, Trigger, Verb, When, Who, nested_in};
use waydown_plugin::{Presence, Role, Whom};

use super::Setting;
use super::instance::Instance;
use crate::{Declared, HookCode};

impl Instance {
    /// As of before it has seen the level.
    pub fn declared(&self) -> Declared {
        let (trigger, heard) = (&self.trigger, self.hooks());
        let is_heard = |hook: &HookCode| {
            heard.contains(hook) || matches!(hook, HookCode::Describe | HookCode::Chosen)
        };
        let range = trigger.range.map(|it| it as u16);
        let aura = range.or(self.setting.is_overseer().then_some(u16::MAX));
        let hearing = if trigger.when == When::Noticed { 0 } else { u16::MAX };
        Declared {
            presence: self.presence(),
            hearing: heard.contains(&HookCode::Heard).then_some(hearing),
            aura: aura.filter(|_| trigger.when.is_interception()),
            unheard: HookCode::ALL.iter().copied().filter(|it| !is_heard(it)).collect(),
            charges: None,
        }
    }

    /// Whether it is set off by a step onto its own tile.
    pub fn is_underfoot(&self) -> bool {
        let Trigger { when, area, range, .. } = &*self.trigger;
        *when == When::Entered
            && area.is_none()
            && range.is_none()
            && self.setting.is_plain_object()
    }

    fn hooks(&self) -> &'static [HookCode] {
        use HookCode as Hook;
        match self.trigger.when {
            When::Entered if self.is_underfoot() => &[Hook::Entered],
            When::Entered | When::Exited => &[Hook::Heard, Hook::Arrived, Hook::Spawned],
            When::Cleared => &[Hook::TurnPassed, Hook::Arrived, Hook::Heard],
            // Only a kind's roles make a thing a listener.
            When::SignalOn | When::SignalOff if self.setting.kind.is_none() => &[Hook::Heard],
            When::SignalOn | When::SignalOff => &[Hook::Signal],
            When::Changed | When::Noticed | When::Heard => &[Hook::Heard],
            When::Touched => &[Hook::Contact],
            When::Hurt => &[Hook::Hurt, Hook::BearerHurt],
            When::Hit => &[Hook::Hit, Hook::BearerHit],
            When::Missed | When::Dodged => &[Hook::Missed],
            When::Died => &[Hook::Died],
            When::Turn => &[Hook::TurnPassed],
            When::Spawned => &[Hook::Spawned],
            When::Arrived => &[Hook::Arrived],
            When::Leaving => &[Hook::Leaving],
            When::Moved => &[Hook::Moved],
            When::Used => &[Hook::Used, Hook::TargetArea],
            When::Equipped | When::Unequipped => &[Hook::Equipped],
            When::Taken => &[Hook::Taken],
            When::Dropped => &[Hook::Dropped],
            When::Recharged => &[Hook::Recharged],
            When::Ended => &[Hook::Ended],
            When::BeforeHurt | When::BeforeHit => &[Hook::BeforeDamage],
            When::BeforeBlow => &[Hook::BeforeBlow],
            When::BeforeHealing => &[Hook::BeforeHealing],
            When::BeforeStatus => &[Hook::BeforeStatus],
            When::BeforeDeath => &[Hook::BeforeDeath],
            When::BeforeAction => &[Hook::BeforeAction],
            When::BeforeDecision => &[Hook::BeforeDecision],
        }
    }

    /// One that hurts whoever steps on it is a trap, until it is spent.
    pub fn presence(&self) -> Presence {
        let harms = |it: &Instruction| matches!(it.head, Verb::Damage(_) | Verb::Kill(_));
        if !self.is_underfoot()
            || self.is_spent()
            || !nested_in(&self.trigger.instructions).into_iter().any(harms)
        {
            return Presence::NONE;
        }
        Presence::NONE.harming(match self.trigger.by.unwrap_or(Movers::Hero) {
            Movers::Hero => Whom::HERO,
            Movers::Monster => Whom::WALKERS | Whom::FLIERS,
            Movers::Anyone => Whom::EVERYONE,
        })
    }

    fn is_worn(&self) -> bool {
        self.setting.kind.as_ref().is_some_and(|it| it.equip.is_some())
    }

    pub fn roles(&self) -> Vec<Role> {
        let (trigger, frame) = (&self.trigger, self.setting.frame);
        let sent =
            trigger.sent_signals().map(|it| Role::MaySend(it.in_level(frame).as_str().into()));
        let heard = trigger.signal.iter().map(|it| Role::Obeys(it.in_level(frame).as_str().into()));
        let mut roles: Vec<Role> = sent.chain(heard).collect();
        match trigger.when {
            When::Touched if !self.setting.is_plain_object() => roles.push(Role::Choice),
            When::Hit | When::BeforeHit | When::BeforeBlow if self.is_worn() => {
                roles.push(Role::Arms(1))
            }
            When::Hurt | When::Dodged | When::BeforeHurt | When::BeforeDeath if self.is_worn() => {
                roles.push(Role::Guards(1))
            }
            When::Used => {
                roles.extend(trigger.range.map(Role::Aimed));
                let is_aimed = trigger.range.is_some();
                roles.extend(trigger.instructions.iter().flat_map(|it| roles_of_use(it, is_aimed)));
                // The rules use up what has that role, whichever trigger fired.
                roles.retain(|it| {
                    *it != Role::Consumed || (trigger.conditions.is_empty() && !trigger.once)
                });
            }
            _ => {}
        }
        roles
    }
}

fn roles_of_use(instruction: &Instruction, is_aimed: bool) -> Vec<Role> {
    let is_for_others = is_aimed || instruction.details.who.is_some_and(Who::is_group);
    match &instruction.head {
        Verb::Remove(Who::Me) if instruction.details.conditions.is_empty() => vec![Role::Consumed],
        Verb::Do(group) => {
            let roles = group.iter().flat_map(|it| roles_of_use(it, is_aimed));
            roles
                .filter(|it| *it != Role::Consumed || instruction.details.conditions.is_empty())
                .collect()
        }
        Verb::Heal(amount) => vec![Role::Heals(amount.mean())],
        Verb::Cure(status) => vec![Role::Cures(status.as_str().into())],
        Verb::Damage(amount) | Verb::Shoot(amount) if is_for_others => {
            vec![Role::Damages(amount.mean())]
        }
        Verb::Afflict(status) => {
            let purpose = if is_for_others { Role::Hinders } else { Role::Bolsters };
            vec![purpose, Role::Afflicts(status.as_str().into())]
        }
        _ => Vec::new(),
    }
}

/// What choosing an option does for the hero, at once or through the questions that follow.
pub fn roles_of_option(instructions: &[Instruction], setting: &Setting) -> Vec<Role> {
    let is_hers = |who: Option<Who>| match who {
        Some(Who::Me) => setting.kind.as_ref().is_some_and(|it| !it.is_monster),
        other => matches!(other, Some(Who::Hero | Who::Other)),
    };
    let own = instructions.iter().filter_map(|it| match &it.head {
        Verb::Heal(amount) if is_hers(it.details.who) => Some(Role::Heals(amount.mean())),
        Verb::Cure(status) if is_hers(it.details.who) => Some(Role::Cures(status.as_str().into())),
        Verb::Damage(amount) if is_hers(it.details.who) => Some(Role::Hurts(amount.high)),
        _ => None,
    });
    let is_gain = |it: &&Instruction| match &it.head {
        Verb::ChangeStats(stats) => is_hers(it.details.who) && stats.iter().all(|it| it.1 >= 0),
        Verb::Give(_) | Verb::HandOver(_) | Verb::Set(_) | Verb::Add(_) => true,
        head => matches!(head, Verb::SignalOn(_) | Verb::SignalFlip(_) | Verb::Descend(true)),
    };
    let gain = nested_in(instructions).iter().any(is_gain).then_some(Role::Boon);
    own.take(waydown_plugin::limits::OPTION_ROLES - 1).chain(gain).collect()
}
