//! One game in words, from its rules being read out to its result.

use crate::{
    engine::{Millis, NAME_LENGTH, Options, Setup, clean_name, counted},
    game::Game,
    multiplayer::NAME_COLUMNS,
    player::{
        Player, Rival,
        driver::Driver,
        finish::{self, Finished},
        launch::Launch,
    },
};

const IN_PLAY: &str = "You can also type look, help, give up, menu or quit.";
const AFTER: &str = "Type again, share, name and your name, today, menu or quit.";

pub enum Next {
    Stay,
    Play(&'static Game, Options),
    /// The line is one for the menu.
    Elsewhere,
}

pub struct Session {
    driver: Driver,
    help: Vec<String>,
    rival: Option<Rival>,
    finished: Option<Finished>,
}

fn heading(game: &Game, setup: &Setup, is_played: bool, is_resumed: bool) -> String {
    let state = match () {
        () if is_played => ", already played",
        () if is_resumed => ", resumed",
        () => "",
    };
    let ranking = if setup.ranked { "" } else { ", unranked" };
    format!("{}, {}{ranking}{state}.", game.title, game.label(&setup.mode))
}

/// Returns what to say of it.
fn sign(finished: &mut Finished, name: &str, player: &mut Player) -> String {
    let name = clean_name(name, if player.visit.is_some() { NAME_COLUMNS } else { NAME_LENGTH });
    if name.is_empty() {
        return "Type name and then your name, on one line.".into();
    }
    let signed = finish::sign(&mut finished.record, &name, player);
    signed.map_or_else(|why| why, |()| format!("Saved as {name}."))
}

impl Session {
    pub fn new(
        launch: Launch,
        rival: Option<Rival>,
        player: &mut Player,
        said: &mut Vec<String>,
    ) -> Result<Self, String> {
        let (mut driver, played) = match launch {
            Launch::Ready(driver) => (*driver, None),
            Launch::Played(driver, record) => (*driver, Some(*record)),
            Launch::Busy(_) => return Err("That game is already open in another window.".into()),
        };
        let (game, mut help) = (driver.game, Vec::new());
        let is_resumed = driver.play.clock() > 0 || !driver.play.record().actions.is_empty();
        // What it says of skipping ahead, the first look says too.
        driver.step(player, |play, cx| help = play.speak(cx));
        help.push(IN_PLAY.into());
        let setup = &driver.play.record().setup;
        said.push(heading(game, setup, played.is_some(), is_resumed));
        said.extend(
            rival.iter().map(|rival| format!("To beat: {}, by {}.", rival.score, rival.name)),
        );
        let topic = format!("{} plain", game.topic(game.mode(&setup.options)));
        if played.is_none() && !player.has_seen(&topic) {
            said.extend_from_slice(&help);
            player.note_seen(&topic);
        }
        if let Some(visit) = &player.visit {
            visit.announce(game.title);
            visit.broadcast(driver.feed.clone());
        }
        let finished = played.map(|record| Finished::of(record, driver.play.as_ref(), player));
        let mut session = Self { driver, help, rival, finished };
        said.extend(session.look());
        session.tick(player, said);
        Ok(session)
    }

    pub fn holds(&self, wanted: &Setup) -> bool {
        self.finished.is_none() && self.driver.play.record().setup.is_same_game(wanted)
    }

    pub fn wake_in(&self) -> Option<Millis> {
        Some(self.driver.play.deadline()?.saturating_sub(self.driver.play.clock()))
    }

    fn look(&self) -> Vec<String> {
        let mut lines = self.driver.play.look();
        let Some(finished) = &self.finished else { return lines };
        let rank = finished.placing.map_or("Unranked".into(), |placing| {
            format!("Rank {} of {}", placing.rank, placing.of)
        });
        let best = if finished.is_best() { " New best!" } else { "" };
        lines.push(format!(
            "{}. {rank}.{best}",
            counted(finished.merit.stars.into(), "star", "stars")
        ));
        lines.extend(self.rival.iter().map(|rival| rival.verdict(finished.score()) + "."));
        lines.extend(
            finished
                .medals
                .iter()
                .map(|medal| format!("New medal: {}. {}.", medal.name, medal.task)),
        );
        lines.push(AFTER.into());
        lines
    }

    pub fn tick(&mut self, player: &mut Player, said: &mut Vec<String>) {
        said.extend(self.driver.advance(player).said);
        self.driver.after_frame(player);
        if self.finished.is_none() && self.driver.play.outcome().is_some() {
            self.finished = finish::finish(&mut self.driver, player);
            said.extend(self.look());
        }
    }

    /// `line` is `typed` in lower case.
    pub fn line(
        &mut self,
        line: &str,
        typed: &str,
        player: &mut Player,
        said: &mut Vec<String>,
    ) -> Next {
        match (line, &mut self.finished) {
            ("look" | "", _) => said.extend(self.look()),
            ("help" | "?", None) => said.extend_from_slice(&self.help),
            ("help" | "?", Some(_)) => said.push(AFTER.into()),
            ("give up", None) => said.extend(self.driver.give_up(player).said),
            ("again" | "r", Some(_)) => {
                return Next::Play(self.driver.game, self.driver.play.again());
            }
            ("today" | "scores", Some(_)) => return Next::Elsewhere,
            ("share", Some(finished)) => {
                said.push(player.share(&finished.record, true).unwrap_or_else(|why| why));
            }
            (_, Some(finished)) if line.split(' ').next() == Some("name") => {
                said.push(sign(finished, typed.split_once(' ').unwrap_or_default().1, player));
            }
            (_, finished) => {
                let is_over = finished.is_some();
                said.extend(self.driver.step(player, |play, cx| play.read(line, cx)).said);
                said.extend(is_over.then(|| AFTER.into()));
            }
        }
        self.tick(player, said);
        Next::Stay
    }

    pub fn close(mut self, player: &mut Player) {
        self.driver.stop(player);
        self.driver.close(player);
        player.visit.iter().for_each(|visit| visit.broadcast(None));
    }
}
