//! Records for the tests of code that keeps them and never plays them.

use jiff::Timestamp;

use super::{Finish, GameId, Options, Outcome, Record, Recurrence, Seed, Setup};

pub const GAME: &str = "sample";
pub const BOARD: &str = "easy";

pub fn finished(score: u32) -> Record {
    let outcome = Outcome { score, won: true, millis: 1000, tries: None };
    Record {
        id: GameId::new(Timestamp::UNIX_EPOCH),
        rules: 1,
        clock: 1000,
        actions: vec!["1000 give-up".into()],
        setup: Setup {
            game: GAME.into(),
            board: BOARD.into(),
            ranked: true,
            seed: Seed(u64::MAX),
            daily: None,
            recurrence: Recurrence::Daily,
            practice: false,
            race: false,
            options: Options::default(),
        },
        deal: toml::Table::new(),
        result: Some(Finish { name: "Ann".into(), finished_at: Timestamp::UNIX_EPOCH, outcome }),
    }
}
