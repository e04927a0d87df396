//! Making instances, asking them what they are for, and freeing them.

use std::sync::Arc;

use waydown_content::{Category, Id, Kind, Reference, RoomFrame, Status, Trigger, Value};
use waydown_plugin::{Role, StatusRef, ThingRef, default_z};
use waydown_runtime::triggers::Setting;
use waydown_runtime::{
    Answer, Call, Declared, Description, Hook, HookCode, LoadedBehaviour, Registry, Runtimes,
};

use super::faults::Faults;
use super::instance::{Attachment, Instance, Instances, declared_by};
use crate::Profile;

/// Strategies inside strategies. A default that names its own strategy would never end.
const DEEPEST_STRATEGY: usize = 8;
const MOST_INSTANCES: usize = 256;

/// A behaviour that fails here is left out, and switched off.
#[derive(Default)]
pub(super) struct Factory {
    pub runtimes: Runtimes,
    pub faults: Faults,
}

impl Factory {
    pub fn for_kind(
        &mut self,
        registry: &Registry,
        kind: &Arc<Kind>,
        frame: Option<RoomFrame>,
    ) -> Instances {
        let mut instances = Instances::new();
        for (category, used) in kind.conduct() {
            let attachment = match category {
                Category::Strategy => Attachment::Strategy(Vec::new()),
                _ => Attachment::Kind,
            };
            self.add(&mut instances, registry, (category, used), attachment, frame);
        }
        if kind.all_triggers().next().is_some() {
            let setting = Setting {
                kind: Some(kind.clone()),
                frame,
                holders: registry.catalog.holders.clone(),
            };
            self.add_triggers(
                &mut instances,
                (&kind.id, kind.all_triggers()),
                &setting,
                Attachment::Kind,
            );
        }
        instances
    }

    pub fn add_status(&mut self, instances: &mut Instances, registry: &Registry, status: &Status) {
        for used in &status.behaviours {
            let attachment = Attachment::Status(status.id.clone());
            self.add(instances, registry, (Category::MonsterBehaviour, used), attachment, None);
        }
        let setting =
            Setting { kind: None, frame: None, holders: registry.catalog.holders.clone() };
        let attachment = Attachment::Status(status.id.clone());
        self.add_triggers(instances, (&status.id, status.triggers.iter()), &setting, attachment);
    }

    fn add_triggers<'t>(
        &mut self,
        instances: &mut Instances,
        (owner, triggers): (&Id, impl Iterator<Item = &'t Arc<Trigger>>),
        setting: &Setting,
        attachment: Attachment,
    ) {
        for (label, trigger) in Trigger::labels(triggers) {
            let (handle, declared) = self.runtimes.triggers.add(trigger.clone(), setting.clone());
            let behaviour = LoadedBehaviour::trigger(owner, &label);
            instances.push(Instance {
                behaviour,
                attachment: attachment.clone(),
                handle,
                declared,
            });
        }
    }

    /// What new instances of `kind` declare.
    pub fn profile(
        &mut self,
        instances: &mut [Instance],
        registry: &Registry,
        reference: &Reference,
        kind: Arc<Kind>,
    ) -> Profile {
        let (mut z, mut roles) = (kind.z, Vec::new());
        for instance in instances.iter_mut().filter(|it| it.attachment == Attachment::Kind) {
            if let Some(own) = self.describe(instance, &kind) {
                let pack = instance.behaviour.spec.id.pack();
                z.get_or_insert(own.z_level);
                roles.extend(own.roles.into_iter().map(|role| in_full(role, registry, pack)));
            }
        }
        Profile {
            reference: Arc::new(reference.clone()),
            z: z.unwrap_or(usual_z(&kind)),
            presence: declared_by(instances).presence,
            kind,
            roles,
        }
    }

    /// This also brings what the instance declares up to date.
    pub fn describe(&mut self, instance: &mut Instance, kind: &Kind) -> Option<Description> {
        let hook = &Hook::Describe { default_z: usual_z(kind) };
        let call = Call { hook, me: None, dungeon: None };
        let runtime = self.runtimes.of(&instance.behaviour);
        match runtime.call(instance.handle, call, &mut instance.declared) {
            Ok(Some(Answer::Describe(description))) => return Some(description),
            Ok(_) => {}
            Err(cause) => self.faults.switch_off(&instance.behaviour, &cause),
        }
        None
    }

    pub fn destroy(&mut self, instances: impl IntoIterator<Item = Instance>) {
        for instance in instances {
            self.runtimes.of(&instance.behaviour).destroy(instance.handle);
        }
    }

    /// Adds one instance, and those of any strategies that are its parameters.
    fn add(
        &mut self,
        instances: &mut Instances,
        registry: &Registry,
        (category, used): (Category, &Reference),
        attachment: Attachment,
        frame: Option<RoomFrame>,
    ) {
        let Some(behaviour) = registry.behaviour(category, &used.id) else { return };
        if attachment.nesting() > Some(DEEPEST_STRATEGY) || instances.len() >= MOST_INSTANCES {
            return self.faults.switch_off(behaviour, "strategies are nested too deeply");
        }
        let arguments = behaviour.spec.arguments(used, frame);
        let handle = match self.runtimes.of(behaviour).create(behaviour.index, arguments) {
            Ok(handle) => handle,
            Err(cause) => return self.faults.switch_off(behaviour, &cause),
        };
        let unheard = HookCode::ALL.iter().copied().filter(|&it| !attachment.is_sent(it)).collect();
        instances.push(Instance {
            behaviour: behaviour.clone(),
            attachment: attachment.clone(),
            handle,
            declared: Declared { unheard, ..Declared::default() },
        });
        let Attachment::Strategy(path) = attachment else { return };
        for (index, param) in behaviour.spec.params.iter().enumerate() {
            if let Some(Value::Strategy(inner)) = param.value_in(used) {
                let nested = Attachment::Strategy([&path[..], &[index]].concat());
                self.add(instances, registry, (category, inner), nested, frame);
            }
        }
    }
}

pub(super) fn usual_z(kind: &Kind) -> i32 {
    if kind.is_monster { default_z::MONSTER } else { default_z::OBJECT }
}

/// Spells out the ids in a role, so that its readers need not know whose it was. A key becomes its kind.
pub(crate) fn in_full(role: Role, registry: &Registry, pack: &str) -> Role {
    let read = |text: &str| registry.catalog.reference(text, pack).ok();
    let thing = |it: &ThingRef| read(it.as_ref()).map(|it| it.to_text().as_str().into());
    let status = |it: &StatusRef| {
        registry.catalog.find(Category::Status, it.as_ref(), pack).map(|it| it.as_str().into())
    };
    let full = match &role {
        Role::OpenedBy(key) => read(key.as_ref()).map(|it| Role::OpenedBy(it.id.as_str().into())),
        Role::Holds(it) => thing(it).map(Role::Holds),
        Role::Leaves(it) => thing(it).map(Role::Leaves),
        Role::Cures(it) => status(it).map(Role::Cures),
        Role::Afflicts(it) => status(it).map(Role::Afflicts),
        _ => None,
    };
    full.unwrap_or(role)
}
