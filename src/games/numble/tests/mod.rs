use super::GAME;

#[test]
fn the_daily_is_the_default() {
    assert_eq!(crate::games::kit::testing::setup(&GAME, &[]).mode, "4-digit daily");
}
