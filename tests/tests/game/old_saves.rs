//! `saves-1.zip` holds one game of the careful bot, which f053c86 saved 120 moves into each depth.

use std::fs::File;
use std::io::Read;

use waydown_content::Outcome;
use waydown_lab::{Bot, Style};
use waydown_saves::Save;
use waydown_tests::{base_loaded, fixture};
use zip::ZipArchive;

const MOST_MOVES: usize = 20_000;

#[test]
fn a_version_1_save_on_each_depth_plays_to_an_ending() {
    let mut saves = ZipArchive::new(File::open(fixture("saves-1.zip")).unwrap()).unwrap();
    for depth in 1..=9 {
        let mut bytes = Vec::new();
        saves.by_name(&format!("depth-{depth}.save")).unwrap().read_to_end(&mut bytes).unwrap();
        let resumed = Save::decode(&bytes).unwrap().resume(&base_loaded()).unwrap();
        let (mut game, mut bot) = (resumed.game, Bot::new(Style::Careful));
        assert!(resumed.is_migrated && game.world().depth == depth);

        for _ in 0..MOST_MOVES {
            if game.world().outcome == Outcome::Playing {
                game.play(bot.choose(&game));
            }
        }
        assert_ne!(game.world().outcome, Outcome::Playing, "from depth {depth}");
        assert_eq!(game.warnings(), [""; 0], "from depth {depth}");
    }
}
