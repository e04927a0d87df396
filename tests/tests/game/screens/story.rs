//! Speakers, and quests in the journal.

use waydown_scene::Layer::Overlay;

use super::*;

#[test]
fn a_speaker_has_a_portrait_and_her_quest_is_in_the_journal() {
    let manifest =
        "{format: 1, id: test, name: Test, version: 1.0.0, campaign: {levels: stage}, variables:
        [{id: bell, name: The Bell, goals: [Find the bell., 'Ring it {rings} times.']}]}";
    let nun = "{name: Nun, sprite: wraith, side: neutral, triggers: {when: touched, do: {ask: {
        text: 'Step {bell} of {many}?', options: [{label: Onward, do: [{add: {bell: 1}}, {set: {rings: 3}}]}]}}}}";
    let registry = Stage::empty()
        .file("pack.yaml", manifest)
        .file("levels/stage.yaml", Stage::layout(&[">@n"], "n: nun"))
        .file("monsters/nun.yaml", nun)
        .registry();
    let start = Start { campaign: Some("test".into()), ..Start::default() };
    let mut player = Player::of(LiveRun::new(registry, &start, 0.0).unwrap());
    player.keys("ArrowRight");
    player.assert_reads(Overlay, "Step 0 of {many}?");
    assert!(player.pictures(Overlay).contains(&"wraith".to_owned()));
    for goals in ["Find the bell.", "Ring it 3 times.", "The Bell: done"] {
        player.keys("Enter KeyJ");
        player.assert_reads(Overlay, goals);
        player.keys("Escape ArrowRight");
    }
}
