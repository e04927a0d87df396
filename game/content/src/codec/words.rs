//! One word out of several.

use waydown_plugin::Direction;

use crate::keys::Codec;
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Shape, Worded, Writer};

/// A variant of an enum.
pub struct Words;

impl<T: Worded> Codec<T> for Words {
    fn shape(&self) -> Shape {
        Shape::words_of::<T>()
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<T> {
        reader.word(node, T::WORDS.iter().copied())
    }

    fn write(&self, _: Writer, value: &T) -> Yaml {
        Yaml::scalar(value.word())
    }
}

/// One of these, kept as text.
pub struct OneWordOf<'a, S>(pub &'a [S]);

impl<S: AsRef<str>> Codec<String> for OneWordOf<'_, S> {
    fn shape(&self) -> Shape {
        Shape::Words(self.0.iter().map(|word| word.as_ref().to_owned()).collect())
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        reader.word(node, self.0.iter().map(|it| (it.as_ref(), it.as_ref()))).map(str::to_owned)
    }

    fn write(&self, _: Writer, word: &String) -> Yaml {
        Yaml::scalar(word)
    }
}

/// A flag that has words of its own: first the one for false.
pub struct Either(pub &'static str, pub &'static str);

impl Codec<bool> for Either {
    fn shape(&self) -> Shape {
        Shape::Words(vec![self.0.to_owned(), self.1.to_owned()])
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<bool> {
        reader.word(node, [(self.1, true), (self.0, false)].into_iter())
    }

    fn write(&self, _: Writer, &flag: &bool) -> Yaml {
        Yaml::scalar(if flag { self.1 } else { self.0 })
    }
}

/// A direction, which turns with the room that it is written in.
pub struct Compass;

impl Compass {
    /// Each direction's word, and then its initial.
    pub fn words() -> impl Iterator<Item = (&'static str, Direction)> + Clone {
        let initials = Direction::WORDS.iter().map(|&(word, it)| (&word[..1], it));
        Direction::WORDS.iter().copied().chain(initials)
    }
}

impl Codec<Direction> for Compass {
    fn shape(&self) -> Shape {
        Shape::Direction
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<Direction> {
        reader.word(node, Self::words())
    }

    fn write(&self, writer: Writer, &direction: &Direction) -> Yaml {
        Yaml::scalar(writer.turned(direction).word())
    }
}
