//! The Problems panel warns of what `check` does.

use waydown_editor::document::Yaml;
use waydown_tests::Sandbox;

use crate::designer::Designer;
use crate::{check, open};

#[test]
fn a_word_that_does_nothing_is_listed_until_an_unsaved_edit_mends_it() {
    let sandbox = Sandbox::default();
    sandbox.pack("it", "").write("it/monsters/elk.yaml", "immune: [poisen]");
    Designer::new(&sandbox, Some(open(&sandbox))).wait_for("did you mean `poison`?");

    let mut document = open(&sandbox);
    document.set("monsters/elk.yaml", &Yaml::parse("immune: [poison]")).unwrap();
    assert_eq!(check(&sandbox, &document).problems, []);
}
