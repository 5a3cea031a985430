//! Echo: type the digit that is shown, three times. It exists only in tests, and is the
//! shortest example of a game.

mod tests;

pub use self::tests::ALL;
use crate::{
    engine::{
        GameOptions, Impossible, Kind, Millis, Music, OptionError, OptionSpec, Options, Outcome,
        Progress, Random, Rules, SeedOnly, Setup, Start,
    },
    game::{Context, Game, Lesson, Mode, Opening, Scene, Status, View, flags},
    ui::{Input, Key, Painter, Rect},
};

pub static GAME: Game = Game {
    id: "echo",
    title: "Echo",
    tagline: "Type the digit that is shown",
    example: "--rounds 5",
    color: |theme| theme.purple,
    icon: |painter, area, _| painter.center(area, "1 2 3", painter.theme.text),
    modes: &[Mode::classic::<EchoView>(|| {
        Lesson::new(&[("Type", "Type each digit")], "", |_, _, _| {})
    })],
    opening: Opening::Direct,
    solver: None,
};

const ROUNDS: OptionSpec = OptionSpec::new("rounds", Kind::Range(1, 9), "Digits to type").or("3");

struct EchoOptions {
    rounds: usize,
    is_daily: bool,
}

impl GameOptions for EchoOptions {
    const SPECS: &[OptionSpec] = &[ROUNDS];

    fn read(text: &Options) -> Result<Self, OptionError> {
        Ok(Self { rounds: ROUNDS.read(text)?, is_daily: flags::wants_daily(text) })
    }

    fn write(&self) -> Options {
        Options::default().with(ROUNDS.name, self.rounds.to_string())
    }

    fn board(&self) -> String {
        if self.is_daily { "daily".into() } else { format!("{} rounds", self.rounds) }
    }

    fn daily(&self) -> Option<u64> {
        self.is_daily.then_some(99 << 32)
    }

    fn race() -> Self {
        Self { rounds: 3, is_daily: false }
    }
}

struct Echo {
    /// The next one last.
    digits: Vec<u32>,
    score: u32,
    ended_at: Option<Millis>,
}

impl Rules for Echo {
    const VERSION: u32 = 1;
    type Options = EchoOptions;
    type Deal = SeedOnly;
    type Action = u32;
    type Event = ();

    fn deal(_: &Start<EchoOptions>) -> SeedOnly {
        SeedOnly {}
    }

    fn new(start: &Start<EchoOptions>, _: SeedOnly) -> Result<Self, Impossible> {
        let mut random = Random::new(start.seed, 0);
        let digits = (0..start.options.rounds).map(|_| random.below(10) as u32).collect();
        Ok(Self { digits, score: 0, ended_at: None })
    }

    fn act(&mut self, digit: &u32, now: Millis, _: &mut Vec<()>) -> bool {
        self.score += u32::from(self.digits.pop() == Some(*digit));
        self.ended_at = self.digits.is_empty().then_some(now);
        true
    }

    fn deadline(&self) -> Option<Millis> {
        None
    }

    fn expire(&mut self, _: Millis, _: &mut Vec<()>) {}

    fn give_up(&mut self, now: Millis, _: &mut Vec<()>) {
        self.ended_at = Some(now);
    }

    fn outcome(&self) -> Option<Outcome> {
        let score = self.score;
        self.ended_at.map(|millis| Outcome { score, won: score > 0, millis, tries: None })
    }

    fn pars(&self) -> [u32; 3] {
        [1, 2, 3]
    }

    fn progress(&self) -> Progress {
        Progress { score: self.score, note: format!("{} to go", self.digits.len()) }
    }
}

struct EchoView;

impl View for EchoView {
    type Rules = Echo;

    fn new(_: &Echo, _: &Setup, _: Millis) -> Self {
        Self
    }

    fn input(&mut self, input: &Input, _: &Echo, _: &mut Context) -> Option<u32> {
        if let Input::Key(Key::Char(typed)) = input { typed.to_digit(10) } else { None }
    }

    fn event(&mut self, (): (), _: &Echo, _: &mut Context) {}

    fn draw(&mut self, painter: &mut Painter, area: Rect, rules: &Echo, _: &Scene) {
        if let Some(digit) = rules.digits.last() {
            painter.center(area, &format!("Echo {digit}!"), painter.theme.text);
        }
    }

    fn status(&self, rules: &Echo, _: Millis) -> Status {
        let figures = vec![format!("Score {}", rules.score)];
        Status { figures, takes_digits: true, ..Status::default() }
    }

    fn music(&self, _: &Echo, _: Millis) -> Music {
        Music::default()
    }

    fn draw_details(&self, _: &mut Painter, _: Rect, _: &Echo) {}
}
