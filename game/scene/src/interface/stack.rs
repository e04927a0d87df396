//! The screens that are open, and making the changes that they ask for.

use std::any::{Any, TypeId};

use super::context::Context;
use super::handling::Handling;
use super::screen::{Change, Navigator, Screen};
use crate::widgets::Pen;
use crate::{Millis, Picture, Point, Viewport};

/// Makes the screen that a program begins on.
pub type FirstScreen<C> = fn() -> Box<dyn Screen<C>>;

pub struct Stack<C> {
    /// From the back to the front. It is never empty.
    screens: Vec<Box<dyn Screen<C>>>,
    first: FirstScreen<C>,
}

fn type_of<C: Context>(screen: &dyn Screen<C>) -> TypeId {
    (screen as &dyn Any).type_id()
}

impl<C: Context> Stack<C> {
    pub fn new(first: FirstScreen<C>) -> Self {
        Self { screens: vec![first()], first }
    }

    pub fn front(&self) -> &dyn Screen<C> {
        &*self.screens[self.front_place()]
    }

    pub fn has<S: Screen<C>>(&self) -> bool {
        self.screens.iter().any(|it| type_of(&**it) == TypeId::of::<S>())
    }

    /// How each screen is handled, from the back to the front.
    pub fn handlings(&self) -> impl DoubleEndedIterator<Item = Handling> {
        self.screens.iter().map(|it| it.handling())
    }

    /// Lets the screen in front act, and then makes its changes.
    pub fn call_front<T>(
        &mut self,
        context: &mut C,
        now: Millis,
        act: impl FnOnce(&mut dyn Screen<C>, &mut Navigator<C>) -> T,
    ) -> T {
        self.call(self.front_place(), context, now, act)
    }

    pub fn picture(&mut self, context: &C, pointer: Option<Point>, now: Millis) -> Picture {
        let ((game, scene), viewport) = (context.shown(), context.viewport());
        let under_modals = self.handlings().rfind(|it| !it.is_modal);
        let zoom_steps =
            if under_modals.is_some_and(|it| it.ignores_zoom) { 0 } else { viewport.zoom_steps };
        let zoomed = Viewport { zoom_steps, ..viewport };
        let camera = scene.camera(game, zoomed, self.front().focus(), now);
        let (mut picture, front) =
            (scene.backdrop(game, camera, context.language(), now), self.front_place());
        let pen =
            &mut Pen::new(&mut picture, viewport, pointer, (context.keys(), context.language()));
        self.screens[front].draw(pen, context, now);
        picture
    }

    fn front_place(&self) -> usize {
        self.screens.len() - 1
    }

    fn call<T>(
        &mut self,
        place: usize,
        context: &mut C,
        now: Millis,
        act: impl FnOnce(&mut dyn Screen<C>, &mut Navigator<C>) -> T,
    ) -> T {
        let mut nav = Navigator { context, now, changes: Vec::new() };
        let result = act(&mut *self.screens[place], &mut nav);
        for change in nav.changes {
            self.make(change, place, context, now);
        }
        result
    }

    /// `place` is that of the screen that asked for the change.
    fn make(&mut self, change: Change<C>, place: usize, context: &mut C, now: Millis) {
        match change {
            Change::Toggle(screen) if type_of(&*screen) == type_of(self.front()) => {
                self.screens.truncate(self.front_place().max(1))
            }
            Change::Open(screen) | Change::Toggle(screen) => self.screens.push(screen),
            Change::Close => self.screens.truncate(place.max(1)),
            Change::ShowOnly(screen) => self.screens = vec![screen],
            Change::GoHome => self.screens = vec![(self.first)()],
            Change::Pass(input) => {
                if (1..=self.screens.len()).contains(&place) {
                    self.call(place - 1, context, now, |screen, nav| screen.take(input, nav));
                }
            }
        }
    }
}
