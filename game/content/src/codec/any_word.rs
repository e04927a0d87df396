//! A word of the author's choosing.

use crate::keys::Codec;
use crate::read::Reader;
use crate::yaml::{Node, Yaml};
use crate::{Shape, Vocabulary, Writer};

/// Text that is noted with its place, so that `check` can tell whether anything else uses it.
pub struct AnyWord(pub Vocabulary);

impl Codec<String> for AnyWord {
    fn shape(&self) -> Shape {
        Shape::Text
    }

    fn read(&self, reader: &mut Reader, node: &Node) -> Option<String> {
        reader.text(node).inspect(|text| reader.note(self.0, text, &node.place))
    }

    fn write(&self, _: Writer, text: &String) -> Yaml {
        Yaml::scalar(text)
    }
}
