//! Plain play: the same rules, saves and dailies as lines of text, for screen readers and braille
//! displays. A line goes in, and a few come out.

mod game;
mod menu;
#[cfg(test)]
mod tests;

use self::game::{Next, Session};
use crate::{
    audio::Sound,
    engine::{Cue, Millis, Options},
    game::Game,
    multiplayer::{Challenge, Mail, Visit},
    player::{
        Contest, Destination, Effect, Player, Rival, launch, settings::PLAIN, share, today::Dailies,
    },
};

pub struct Plain {
    player: Player,
    /// The dailies that were last listed, whose numbers open them.
    dailies: Option<Dailies>,
    session: Option<Session>,
    said: Vec<String>,
    has_quit: bool,
}

impl Plain {
    /// Fails with words for the player.
    pub fn new(mut player: Player, start: Destination) -> Result<Self, String> {
        let start = start.check(&mut player)?;
        let mut plain =
            Self { player, dailies: None, session: None, said: Vec::new(), has_quit: false };
        match start {
            Destination::Menu => plain.said = menu::games(),
            Destination::Today(date) => plain.list_dailies(date),
            Destination::Game(game, given, contest) => {
                let rival = contest.map(|contest: Contest| contest.rival(game, &given, &mut plain.player)).transpose()?;
                plain.session = Some(plain.begin(game, &plain.player.settings.options(game, &given), rival)?);
            }
            _ => return Err("That needs a screen. Plain play has the menu, Today and the games of words, numbers and memory.".into()),
        }
        if plain.player.is_guest() {
            plain.said.push("You are a guest, as no SSH key was used, so nothing is kept. Run ssh-keygen to make one.".into());
        }
        Ok(plain)
    }

    fn begin(
        &mut self,
        game: &'static Game,
        options: &Options,
        rival: Option<Rival>,
    ) -> Result<Session, String> {
        if !game.has_words() {
            return Err(format!("{} needs a screen, because it is played by aiming.", game.title));
        }
        let player = &mut self.player;
        let launched =
            if let Some(record) = rival.as_ref().and_then(|rival| rival.same_deal(game, player)) {
                launch::race_ghost(game, record, player)
            } else {
                let setup = player.setup(game, options)?;
                match setup
                    .daily
                    .is_none()
                    .then(|| player.store.find_save(game.id, Some(&setup.options)))
                    .flatten()
                {
                    Some(saved) => launch::resume(game, saved, player),
                    None => launch::begin(game, setup, player),
                }
            };
        Session::new(launched?, rival, player, &mut self.said)
    }

    fn play(&mut self, game: &'static Game, options: &Options) {
        self.leave_game();
        match self.begin(game, options, None) {
            Ok(session) => self.session = Some(session),
            Err(why) => self.said.push(why),
        }
    }

    fn leave_game(&mut self) {
        self.session.take().into_iter().for_each(|session| session.close(&mut self.player));
    }

    fn list_dailies(&mut self, date: Option<jiff::civil::Date>) {
        self.leave_game();
        let player = &mut self.player;
        player.store.refresh();
        let dailies = Dailies::load(
            date.unwrap_or(player.calendar.today()),
            player.day(),
            &mut player.store,
            &player.settings,
        );
        self.said.extend(menu::dailies(&dailies));
        self.dailies = Some(dailies);
    }

    /// Lets time pass. `now` never goes back.
    pub fn tick(&mut self, now: Millis) {
        self.player.now = now;
        for mail in self.player.visit.as_ref().map(Visit::take_mail).unwrap_or_default() {
            match mail {
                Mail::Release(wanted)
                    if self.session.as_ref().is_some_and(|own| own.holds(&wanted)) =>
                {
                    self.leave_game();
                    self.said.push("Your game has moved to your other window.".into());
                }
                Mail::Challenged(Challenge { from, .. }) => self.said.push(format!(
                    "{from} challenges you. Races need the full screen: answer there, in the Lobby."
                )),
                Mail::Release(_) | Mail::Declined(_) => {}
            }
        }
        self.session.iter_mut().for_each(|session| session.tick(&mut self.player, &mut self.said));
    }

    /// How soon something happens without the player.
    pub fn wake_in(&self) -> Option<Millis> {
        self.session.as_ref()?.wake_in()
    }

    pub fn line(&mut self, typed: &str) {
        let line = typed.trim().to_lowercase();
        match (line.as_str(), &mut self.session) {
            ("quit" | "q", _) => self.has_quit = true,
            (_, Some(session)) if line != "menu" => {
                match session.line(&line, typed.trim(), &mut self.player, &mut self.said) {
                    Next::Stay => {}
                    Next::Play(game, options) => self.play(game, &options),
                    Next::Elsewhere => self.choose(&line),
                }
            }
            _ => self.choose(&line),
        }
    }

    /// A line in the menu or in Today.
    fn choose(&mut self, line: &str) {
        let daily = self.dailies.as_ref().filter(|_| self.session.is_none());
        match (line, daily) {
            ("today", _) => self.list_dailies(None),
            ("look" | "", Some(dailies)) => self.list_dailies(Some(dailies.date)),
            ("menu" | "look" | "", _) => {
                self.leave_game();
                self.dailies = None;
                self.said.extend(menu::games());
            }
            ("help" | "?", _) => self.said.extend(menu::help(daily.is_some())),
            ("plain on", _) => self.set_default(true),
            ("plain off", _) => self.set_default(false),
            ("scores", _) => self.said.extend(menu::scores(&mut self.player)),
            ("share", Some(dailies)) => self.said.push(share::dailies(
                dailies,
                &self.player.store,
                self.player.program(),
                true,
            )),
            _ => match menu::read(line, daily, &self.player.settings) {
                Ok((game, options)) => self.play(game, &options),
                Err(why) => self.said.push(why),
            },
        }
    }

    /// The Settings screen cannot be heard, and a host's visitor has no config to edit.
    fn set_default(&mut self, is_plain: bool) {
        self.player.settings.change(PLAIN, is_plain);
        let way = if is_plain { "in plain play" } else { "on the full screen" };
        self.said.push(format!("From now on, Blockcade starts {way}."));
    }

    pub fn say(&mut self, line: String) {
        self.said.push(line);
    }

    /// What there is to print, with any notice first.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.player.catch_up();
        [self.player.notices.take(), std::mem::take(&mut self.said)].concat()
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        let cue = |effect| if let Effect::Cue(cue) = effect { Some(cue) } else { None };
        std::mem::take(&mut self.player.effects).into_iter().filter_map(cue).collect()
    }

    /// Effects only: music would talk over the reader.
    pub fn sound(&self) -> Sound {
        Sound { music: false, ..self.player.settings.sound.clone() }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Saves everything. Returns what could not be saved.
    pub fn close(&mut self) -> Vec<String> {
        self.leave_game();
        self.player.close()
    }
}
