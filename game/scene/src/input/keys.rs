//! Which keys do what, and what they are called on this keyboard.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::buttons::Buttons;
use super::control::Control;
use super::labels;
use super::meaning::Input;
use super::pad::Button;
use crate::PlayerMove;

const MOST_KEYS: usize = 4;
/// It always cancels, so that no choice of keys can shut the player out of the menus.
const ESCAPE: &str = "Escape";

/// No key has two controls, and only a control that has a button may be without a key.
#[derive(Clone, Debug, PartialEq)]
pub struct Keys {
    /// In the order of [`Control::ALL`]. Hints show the first of each.
    bound: Vec<Vec<String>>,
    /// The labels that differ from a US keyboard's, by position.
    labels: BTreeMap<String, String>,
    pub pad: Buttons,
    /// Whether hints name the gamepad's buttons instead.
    pub hints_at_pad: bool,
}

/// What came of giving a key to a control. Controls are places in [`Control::ALL`].
#[derive(Debug, PartialEq, Eq)]
pub enum Rebinding {
    Added,
    /// The control had it already, and had others.
    Removed,
    Unchanged,
    TakenFrom(usize),
    /// It was the other's only key, so the other has one of this control's in return.
    SwappedWith(usize),
}

impl Default for Keys {
    fn default() -> Self {
        let keys = |it: &Control| it.standard.iter().map(|&key| key.to_owned()).collect();
        let bound = Control::ALL.iter().map(keys).collect();
        Self { bound, labels: BTreeMap::new(), pad: Buttons::default(), hints_at_pad: false }
    }
}

impl Keys {
    pub fn standard() -> &'static Self {
        static STANDARD: LazyLock<Keys> = LazyLock::new(Keys::default);
        &STANDARD
    }

    /// With Shift, an item's key drops it.
    pub fn input(&self, key: &str, shift: bool) -> Option<Input> {
        Some(match Control::ALL[self.owner(key).or_else(|| self.owner_of_label(key))?].input {
            Input::Move(PlayerMove::Use(slot)) if shift => Input::Move(PlayerMove::Drop(slot)),
            input => input,
        })
    }

    pub fn bound_to(&self, control: usize) -> &[String] {
        self.bound.get(control).map_or(&[], Vec::as_slice)
    }

    /// The label of every key for an input.
    pub fn labels_for(&self, input: Input) -> Vec<String> {
        let keys = Control::index_of(input).map_or(&[][..], |it| self.bound_to(it));
        keys.iter().map(|key| self.label(key)).collect()
    }

    /// The key or button to show beside an input. It is empty if the device has none.
    pub fn hint(&self, input: Input) -> String {
        if self.hints_at_pad {
            return self.pad.sending(input).map_or("", Button::label).to_owned();
        }
        self.labels_for(input).into_iter().next().unwrap_or_default()
    }

    pub fn label(&self, key: &str) -> String {
        self.labels.get(key).cloned().unwrap_or_else(|| labels::usual(key))
    }

    /// Takes a key's label from what it types.
    pub fn learn(&mut self, key: &str, typed: &str) {
        let mut letters = typed.chars();
        let (Some(letter), None) = (letters.next(), letters.next()) else { return };
        if letter.is_control() || letter.is_whitespace() || !labels::varies_with_layout(key) {
            return;
        }
        // The capital of ß is two letters, which no key shows.
        let capital = Some(letter.to_uppercase()).filter(|it| it.len() == 1);
        let label = capital.map_or(letter.to_string(), |it| it.to_string());
        if label == labels::usual(key) {
            self.labels.remove(key);
        } else {
            self.labels.insert(key.to_owned(), label);
        }
    }

    pub fn learnt(&self) -> &BTreeMap<String, String> {
        &self.labels
    }

    /// Gives a control a key, or takes away one that it has.
    pub fn rebind(&mut self, control: usize, key: &str) -> Rebinding {
        if key == ESCAPE || control >= self.bound.len() {
            return Rebinding::Unchanged;
        }
        let outcome = match self.owner(key) {
            None => Rebinding::Added,
            Some(owner) if self.bound[owner].len() > 1 => {
                self.bound[owner].retain(|it| it != key);
                if owner == control {
                    return Rebinding::Removed;
                }
                Rebinding::TakenFrom(owner)
            }
            Some(owner) => {
                let spare = self.bound[control].iter().position(|it| it != ESCAPE);
                let Some(spare) = spare.filter(|_| owner != control) else {
                    return Rebinding::Unchanged;
                };
                self.bound[owner] = vec![self.bound[control].remove(spare)];
                Rebinding::SwappedWith(owner)
            }
        };
        let keys = &mut self.bound[control];
        keys.insert(0, key.to_owned());
        if let Some(oldest) = keys.iter().rposition(|it| it != ESCAPE && keys.len() > MOST_KEYS) {
            keys.remove(oldest);
        }
        outcome
    }

    /// The labels stay, as the keyboard is the same.
    pub fn reset(&mut self) {
        self.bound.clone_from(&Self::standard().bound);
    }

    /// Takes the keys that `stored` has for each control's id. The rest keep those of their
    /// standard keys that are free. If that cannot be, nothing changes.
    pub fn restore(&mut self, stored: &BTreeMap<String, Vec<String>>) -> Result<(), String> {
        let chosen = || Control::ALL.iter().filter_map(|it| stored.get(it.id)).flatten();
        if let Some(key) = chosen().find(|key| chosen().filter(|it| it == key).count() > 1) {
            return Err(format!("the key `{key}` is bound twice"));
        }
        let mut bound = Vec::new();
        for control in Control::ALL {
            let free = control.standard.iter().filter(|key| !chosen().any(|it| it == *key));
            let keys = stored.get(control.id).cloned();
            let keys = keys.unwrap_or_else(|| free.map(|&key| key.to_owned()).collect());
            let (id, least) = (control.id, control.least_keys());
            if !(least..=MOST_KEYS).contains(&keys.len()) {
                return Err(format!("`{id}` must have from {least} to {MOST_KEYS} keys"));
            } else if keys.iter().any(|it| it == ESCAPE) != (control.input == Input::Back) {
                return Err(format!("`{ESCAPE}` must be bound to `back`"));
            }
            bound.push(keys);
        }
        self.bound = bound;
        Ok(())
    }

    /// A free key does the job of a bound one with the same label, since a hint may name it.
    fn owner_of_label(&self, key: &str) -> Option<usize> {
        let label = self.labels.get(key)?;
        self.bound.iter().position(|keys| keys.iter().any(|it| self.label(it) == *label))
    }

    fn owner(&self, key: &str) -> Option<usize> {
        self.bound.iter().position(|keys| keys.iter().any(|it| it == key))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of(input: Input) -> usize {
        Control::index_of(input).unwrap()
    }

    #[test]
    fn a_key_in_use_is_taken_or_swapped_and_no_control_is_left_without_one() {
        let (mut keys, rest) = (Keys::default(), of(Input::Move(PlayerMove::Rest)));
        assert_eq!(
            keys.rebind(rest, "KeyX"),
            Rebinding::SwappedWith(of(Input::Move(PlayerMove::Explore)))
        );
        assert_eq!(
            [keys.hint(Input::Move(PlayerMove::Rest)), keys.hint(Input::Move(PlayerMove::Explore))],
            ["X", "Z"]
        );
        assert_eq!(
            keys.rebind(rest, "Space"),
            Rebinding::TakenFrom(of(Input::Move(PlayerMove::Wait)))
        );
        assert_eq!(keys.input("Space", false), Some(Input::Move(PlayerMove::Rest)));
        assert_eq!(keys.rebind(rest, "KeyX"), Rebinding::Removed);
        assert_eq!(keys.rebind(rest, "Space"), Rebinding::Unchanged);
        assert_eq!(keys.rebind(rest, "Escape"), Rebinding::Unchanged);
        assert_eq!(keys.rebind(of(Input::Back), "KeyG"), Rebinding::Unchanged);
        keys.reset();
        assert_eq!(&keys, Keys::standard());
    }

    #[test]
    fn a_position_keeps_its_action_and_takes_the_layouts_label() {
        let mut keys = Keys::default();
        [("KeyZ", "w"), ("Digit1", "&"), ("Minus", "ß")]
            .iter()
            .for_each(|it| keys.learn(it.0, it.1));
        let hints =
            [Input::Move(PlayerMove::Rest), Input::Move(PlayerMove::Use(1)), Input::Zoom(-1)]
                .map(|it| keys.hint(it));
        assert_eq!(hints, ["W", "1", "ß"]);
        assert_eq!(keys.input("KeyZ", false), Some(Input::Move(PlayerMove::Rest)));
        assert_eq!(keys.input("Digit1", true), Some(Input::Move(PlayerMove::Drop(1))));
    }

    #[test]
    fn the_key_that_a_hint_names_works_before_the_layout_is_known() {
        let mut keys = Keys::default();
        keys.learn("Semicolon", "m");
        assert_eq!(
            (&*keys.hint(Input::Map), keys.input("Semicolon", false)),
            ("M", Some(Input::Map))
        );
        keys.learn("KeyM", ",");
        assert_eq!((&*keys.hint(Input::Map), keys.input("Semicolon", false)), (",", None));
    }

    #[test]
    fn an_ability_yields_its_key_to_a_stored_one_and_can_be_given_another() {
        let (mut keys, ability) = (Keys::default(), Input::Move(PlayerMove::Ability(1)));
        keys.restore(&BTreeMap::from([("rest".to_owned(), vec!["KeyQ".to_owned()])])).unwrap();
        assert_eq!([keys.hint(Input::Move(PlayerMove::Rest)), keys.hint(ability)], ["Q", ""]);
        assert_eq!(keys.rebind(of(ability), "KeyK"), Rebinding::Added);
        assert_eq!(keys.input("KeyK", false), Some(ability));
    }

    #[test]
    fn stored_keys_that_clash_change_nothing() {
        let mut keys = Keys::default();
        let stored = |key: &str| BTreeMap::from([("rest".to_owned(), vec![key.to_owned()])]);
        assert!(keys.restore(&stored("KeyX")).unwrap_err().contains("`explore`"));
        assert_eq!(&keys, Keys::standard());
        keys.restore(&stored("Space")).unwrap();
        assert_eq!(
            [keys.hint(Input::Move(PlayerMove::Rest)), keys.hint(Input::Move(PlayerMove::Wait))],
            ["Space", "."]
        );
    }
}
