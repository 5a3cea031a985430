//! One game played alone, from its rules being read out to its result.

use super::{
    card,
    rules::SpokenRules,
    today,
    typed::{Answer, Refusal, Typed, one},
};
use crate::{
    engine::{Millis, Options, Setup, clean_name},
    game::Game,
    player::{
        Player, Rival,
        driver::Driver,
        finish::{self, Finished},
        launch::{self, Launch},
    },
};

const IN_PLAY: &str = "You can also type look, help, pause, give up, menu or quit.";
const AFTER: &str = "Type again, share, name and your name, today, menu or quit.";
const NOT_STARTED: &str =
    "The clock waits for you. Type start, or press Enter, when you are ready.";
const PAUSED: &str = "Paused. Type resume, or press Enter, to go on.";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    Running,
    /// A game without a time limit is read out at once, and its clock runs from the first line.
    AwaitingLine,
    /// The game is hidden, and the player has been given this prompt.
    Stopped(&'static str),
}

pub struct SoloGame {
    driver: Driver,
    rules: SpokenRules,
    pace: Pace,
    rival: Option<Rival>,
    finished: Option<Finished>,
}

/// A game with a save of these options carries on from it.
fn launch(
    game: &'static Game,
    options: &Options,
    rival: Option<&Rival>,
    player: &mut Player,
) -> Result<Launch, Refusal> {
    if let Some(record) = rival.and_then(|rival| rival.same_deal(game, player)) {
        return Ok(launch::race_ghost(game, record, player)?);
    }
    let setup = player.setup(game, options)?;
    if setup.daily.is_none()
        && let Some(saved) = player.store.find_save(game.id, Some(&setup.options))
    {
        return Ok(launch::resume(game, saved, player)?);
    }
    Ok(launch::begin(game, setup, player)?)
}

impl SoloGame {
    /// Also returns its opening lines.
    pub fn begin(
        game: &'static Game,
        options: &Options,
        rival: Option<Rival>,
        player: &mut Player,
    ) -> Result<(Self, Vec<String>), Refusal> {
        let (mut driver, played) = match launch(game, options, rival.as_ref(), player)? {
            Launch::Ready(driver) => (*driver, None),
            Launch::Played(driver, record) => (*driver, Some(*record)),
            Launch::Busy(_) => return Err("That game is already open in another window.".into()),
        };
        let rules = SpokenRules::of(game, driver.play.record())?;
        let has_begun = driver.play.clock() > 0 || !driver.play.record().actions.is_empty();
        let state = match &played {
            Some(_) => ", already played",
            None if has_begun => ", resumed",
            None => "",
        };
        // Whatever the game says as it skips ahead to the player's turn, `look` says too.
        driver.step(player, |play, cx| drop(play.speak(cx)));
        let setup = driver.setup();
        let ranking = if setup.ranked { "" } else { ", unranked" };
        let mut lines =
            vec![format!("{}, {}{ranking}{state}.", game.title, game.label(&setup.board))];
        if let Some(Rival { score, name, .. }) = &rival {
            lines.push(format!("To beat: {score}, by {name}."));
        }
        if played.is_none() {
            let unheard = rules.if_unheard(player);
            let commands = unheard.first().map(|_| IN_PLAY.into());
            lines.extend(unheard.into_iter().chain(commands));
        }
        player.announce(game.title);
        player.broadcast(driver.feed.clone());
        let finished = played.map(|record| Finished::of(record, driver.play.as_ref(), player));
        let pace = match &finished {
            _ if driver.play.outcome().is_some() => Pace::Running,
            None if rules.is_timed => Pace::Stopped(NOT_STARTED),
            _ => Pace::AwaitingLine,
        };
        let solo = Self { driver, rules, pace, rival, finished };
        lines.extend(solo.look());
        Ok((solo, lines))
    }

    pub fn is_over(&self) -> bool {
        self.finished.is_some()
    }

    pub fn holds(&self, wanted: &Setup) -> bool {
        !self.is_over() && self.driver.setup().is_same_game(wanted)
    }

    /// What `again` plays.
    pub fn again(&self) -> (&'static Game, Options) {
        (self.driver.game, self.driver.play.again())
    }

    pub fn wake_in(&self) -> Option<Millis> {
        self.driver.until_deadline().filter(|_| self.pace == Pace::Running)
    }

    fn look(&self) -> Vec<String> {
        if let Pace::Stopped(prompt) = self.pace {
            return vec![prompt.into()];
        }
        let mut lines = self.driver.play.look();
        if let Some(finished) = &self.finished {
            lines.extend(self.result(finished));
            lines.push(AFTER.into());
        }
        lines
    }

    fn result(&self, finished: &Finished) -> Vec<String> {
        let stars = card::stars(finished.merit.stars);
        let rank = match finished.placing {
            Some(placing) => format!("Rank {} of {}", placing.rank, placing.of),
            None if finished.score() == 0 && finished.record.setup.ranked => {
                "No score, so no rank".into()
            }
            None => "Unranked".into(),
        };
        let best = if finished.is_best() { " New best!" } else { "" };
        let mut lines = vec![format!("{stars}. {rank}.{best}")];
        lines.extend(self.rival.iter().map(|rival| rival.verdict(finished.score()) + "."));
        for medal in &finished.medals {
            lines.push(format!("New medal: {}. {}.", medal.name, medal.task));
        }
        lines
    }

    pub fn tick(&mut self, player: &mut Player) -> Vec<String> {
        let mut lines = Vec::new();
        if self.pace == Pace::Running {
            lines = self.driver.advance(player).said;
        }
        self.driver.after_frame(player);
        if !self.is_over() && self.driver.play.outcome().is_some() {
            self.pace = Pace::Running;
            self.finished = finish::finish(&mut self.driver, player);
            lines.extend(self.look());
            let date = self.driver.setup().day_of_daily();
            lines.extend(date.map(|date| today::progress(&today::load(Some(date), player))));
        }
        lines
    }

    pub fn line(&mut self, typed: &Typed, player: &mut Player) -> Answer {
        if self.is_over() {
            return self.line_after(typed, player);
        }
        if self.pace == Pace::AwaitingLine {
            self.pace = Pace::Running;
        }
        match (typed.line.as_str(), self.pace) {
            ("pause", _) => {
                self.pause(player);
                Ok(self.look())
            }
            ("help" | "?", pace) => {
                if pace == Pace::Running {
                    self.pause(player);
                }
                Ok([self.rules.lines.clone(), vec![IN_PLAY.into()], self.look()].concat())
            }
            ("give up", _) => Ok(self.driver.give_up(player).said),
            ("look", _) if self.rules.is_timed => Ok(self.look()),
            ("look" | "", _)
            | ("start" | "resume" | "ready" | "go" | "continue", Pace::Stopped(_)) => {
                self.pace = Pace::Running;
                Ok(self.look())
            }
            (line, _) => Ok(self.play(line, player)),
        }
    }

    fn pause(&mut self, player: &mut Player) {
        self.driver.stop(player);
        self.pace = Pace::Stopped(PAUSED);
    }

    /// A move starts a stopped clock. The answer to any other line could give a timed game away
    /// while its clock is stopped, so that is withheld.
    fn play(&mut self, line: &str, player: &mut Player) -> Vec<String> {
        let moves = self.driver.play.record().actions.len();
        let said = self.driver.step(player, |play, cx| play.read(line, cx)).said;
        if self.driver.play.record().actions.len() > moves || !self.rules.is_timed {
            self.pace = Pace::Running;
        }
        if self.pace == Pace::Running { said } else { self.look() }
    }

    fn line_after(&mut self, typed: &Typed, player: &mut Player) -> Answer {
        match (typed.first(), &mut self.finished) {
            ("look" | "", _) => Ok(self.look()),
            ("help" | "?", _) => one(AFTER),
            ("share", Some(finished)) => card::game(&finished.record, &player.sharer()),
            ("name", Some(finished)) => sign(finished, &typed.name, player),
            _ => Ok([self.play(&typed.line, player), vec![AFTER.into()]].concat()),
        }
    }

    pub fn close(mut self, player: &mut Player) {
        self.driver.stop(player);
        self.driver.close(player);
        player.broadcast(None);
    }
}

fn sign(finished: &mut Finished, name: &str, player: &mut Player) -> Answer {
    let name = clean_name(name, player.name_length());
    if name.is_empty() {
        return one("Type name and then your name, on one line.");
    }
    finish::sign(&mut finished.record, &name, player)?;
    one(format!("Saved as {name}."))
}
