//! Plain play: the same rules, saves, dailies and rooms as lines of text, for screen readers and
//! braille displays. A line goes in, and a few come out.

pub mod card;
mod game;
mod lobby;
mod menu;
mod naming;
mod room;
mod rules;
mod scores;
mod settings;
#[cfg(test)]
mod tests;
mod today;
mod typed;

use jiff::civil::Date;

use self::{
    game::SoloGame,
    room::PlainRoom,
    rules::SpokenRules,
    typed::{Answer, Refusal, Typed, one},
};
use crate::{
    audio::Sound,
    engine::{Cue, Millis, Options},
    game::Game,
    games,
    multiplayer::{Mail, NameOffer, PLAIN_PLAY},
    player::{
        Destination, Effect, Player, Rival,
        room::{Entrance, plan},
        today::Dailies,
    },
};

const NEEDS_SCREEN: &str = "That needs a screen. Plain play has the menu, Today, rooms and the games of words, numbers and memory.";
const TO_A_GUEST: &str =
    "You are a guest, as no SSH key was used, so nothing is kept. Run ssh-keygen to make one.";
const BEFORE_RACE: &str = "Type start when you are ready to race, or menu.";

/// Where the player is, which decides what a line means.
enum Location {
    Menu,
    Today(Dailies),
    Game(Box<SoloGame>),
    /// The rules have been read out, and this room would start its race without asking.
    BeforeRace(Entrance),
    Room(Box<PlainRoom>),
}

pub struct Plain {
    player: Player,
    location: Location,
    said: Vec<String>,
    /// The watchers whom the player has been told of.
    watchers: Vec<String>,
    /// It is kept until the first line, and for as long as the chosen name is refused.
    name_offer: Option<NameOffer>,
    has_quit: bool,
}

impl Plain {
    /// `start` must have passed [`Destination::check`].
    pub fn new(player: Player, start: Destination) -> Result<Self, Refusal> {
        let mut plain = Self {
            player,
            location: Location::Menu,
            said: Vec::new(),
            watchers: Vec::new(),
            name_offer: None,
            has_quit: false,
        };
        plain.said = plain.open(start)?;
        plain.said.extend(plain.player.is_guest().then(|| TO_A_GUEST.into()));
        plain.name_offer = plain.player.name_offer();
        plain.said.extend(plain.name_offer.iter().flat_map(naming::question));
        Ok(plain)
    }

    fn open(&mut self, start: Destination) -> Answer {
        let dropped = self.player.room_to_rejoin();
        match start {
            Destination::Room(code) => self.enter(Entrance::Join(code)),
            Destination::NewRoom(game) => self.create_room(game),
            Destination::Challenge(name, game) => {
                self.race(game, Entrance::Challenge(name, plan::only(game)))
            }
            Destination::NewCup | Destination::Watch(_) | Destination::Replay(_) => {
                Err(NEEDS_SCREEN.into())
            }
            _ if let Some(code) = dropped => self.enter(Entrance::Join(code)),
            Destination::Menu => Ok(self.open_menu()),
            Destination::Today(date) => Ok(self.open_today(date)),
            Destination::Game(game, given, contest) => {
                let rival = contest
                    .map(|contest| contest.rival(game, &given, &mut self.player))
                    .transpose()?;
                self.play(game, &self.player.settings.options(game, &given), rival)
            }
        }
    }

    /// Saves the game or leaves the room, and goes to the menu without a word.
    fn leave(&mut self) {
        match std::mem::replace(&mut self.location, Location::Menu) {
            Location::Game(game) => game.close(&mut self.player),
            Location::Room(room) => room.leave(),
            _ => {}
        }
        self.player.announce(PLAIN_PLAY);
    }

    fn open_menu(&mut self) -> Vec<String> {
        self.leave();
        menu::games(self.player.is_hosted())
    }

    fn open_today(&mut self, date: Option<Date>) -> Vec<String> {
        self.leave();
        let dailies = today::load(date, &mut self.player);
        let lines = today::list(&dailies, self.player.weekly_score());
        self.location = Location::Today(dailies);
        lines
    }

    fn play(&mut self, game: &'static Game, options: &Options, rival: Option<Rival>) -> Answer {
        if !game.has_words() {
            let refusal = format!("{} needs a screen, because it is played by aiming.", game.title);
            return Err(refusal.into());
        }
        self.leave();
        let (solo, lines) = SoloGame::begin(game, options, rival, &mut self.player)?;
        self.location = Location::Game(Box::new(solo));
        Ok(lines)
    }

    fn create_room(&mut self, game: &'static Game) -> Answer {
        lobby::check_race(game)?;
        self.enter(Entrance::Create(plan::only(game)))
    }

    /// Enters a room that starts by itself, but not before the player has heard the rules.
    fn race(&mut self, game: &'static Game, entrance: Entrance) -> Answer {
        lobby::check_race(game)?;
        let rules = SpokenRules::of_race(game, &game.race_options(), &self.player)?;
        let mut lines = rules.if_unheard(&mut self.player);
        if lines.is_empty() {
            return self.enter(entrance);
        }
        self.leave();
        self.location = Location::BeforeRace(entrance);
        lines.push(BEFORE_RACE.into());
        Ok(lines)
    }

    fn enter(&mut self, entrance: Entrance) -> Answer {
        if let (Location::Room(room), Entrance::Join(code)) = (&self.location, &entrance)
            && room.has_code(code)
        {
            return one("You are in that room.");
        }
        // The player stays where they are if the room cannot be entered.
        let (room, lines) = PlainRoom::enter(entrance, &mut self.player)?;
        self.leave();
        self.player.announce("Room");
        self.location = Location::Room(Box::new(room));
        Ok(lines)
    }

    /// Lets time pass. `now` never goes back.
    pub fn tick(&mut self, now: Millis) {
        self.player.now = now;
        self.read_mail();
        let watchers = self.player.watchers();
        self.said.extend(lobby::watching_news(&self.watchers, &watchers));
        self.watchers = watchers;
        match &mut self.location {
            Location::Game(game) => self.said.extend(game.tick(&mut self.player)),
            Location::Room(room) => match room.tick(&mut self.player) {
                Ok(lines) => self.said.extend(lines),
                Err(departure) => {
                    self.said.extend(room::parting_words(&departure));
                    self.leave();
                }
            },
            _ => {}
        }
    }

    fn read_mail(&mut self) {
        for mail in self.player.take_mail() {
            match mail {
                Mail::Release(wanted) => {
                    if matches!(&self.location, Location::Game(game) if game.holds(&wanted)) {
                        self.leave();
                        self.said.push("Your game has moved to your other window.".into());
                    }
                }
                Mail::Challenged(challenge) => {
                    self.said.push(lobby::challenge_news(&challenge));
                    self.player.challenge = Some(challenge);
                }
                Mail::Declined(name) => self.said.push(format!("{name} has declined.")),
            }
        }
    }

    /// How soon something happens without the player.
    pub fn wake_in(&self) -> Option<Millis> {
        match &self.location {
            Location::Game(game) => game.wake_in(),
            Location::Room(room) => room.wake_in(),
            _ => None,
        }
    }

    pub fn line(&mut self, typed: &str) {
        if let Some(offer) = self.name_offer.take()
            && let Some(name) = naming::chosen(&offer, typed)
        {
            match self.player.accept_name(name) {
                Ok(()) => self.say(format!("You are {}.", self.player.name())),
                Err(why) => {
                    self.say(format!("{why} Type name and another."));
                    self.name_offer = Some(offer);
                }
            }
            return;
        }
        match self.answer(&Typed::new(typed)) {
            Ok(lines) => self.said.extend(lines),
            Err(refusal) => self.said.push(refusal.to_string()),
        }
        self.tick(self.player.now);
    }

    /// While a game is on, few lines are commands, because any word may be a move.
    fn answer(&mut self, typed: &Typed) -> Answer {
        let is_racing = matches!(&self.location, Location::Room(room) if room.is_racing());
        let is_playing =
            is_racing || matches!(&self.location, Location::Game(game) if !game.is_over());
        match typed.line.as_str() {
            "quit" | "q" => {
                self.has_quit = true;
                Ok(Vec::new())
            }
            "menu" if is_racing => one("The race is still on. Type give up first."),
            "menu" => Ok(self.open_menu()),
            "leave" if !is_playing => Ok(self.open_menu()),
            "accept" | "decline" if self.player.challenge.is_some() && !is_racing => {
                self.answer_challenge(typed.line == "accept")
            }
            _ if let Some(answer) = settings::change(typed, &mut self.player) => answer,
            _ if !is_playing && let Some(answer) = self.page(typed) => answer,
            _ => self.answer_here(typed),
        }
    }

    /// The commands that work wherever no game is on.
    fn page(&mut self, typed: &Typed) -> Option<Answer> {
        let player = &mut self.player;
        let rest = typed.rest();
        Some(match typed.first() {
            "today" => today::read_date(rest, player).map(|date| self.open_today(date)),
            "yesterday" => Ok(self.open_today(self.player.calendar.today().yesterday().ok())),
            "calendar" => today::calendar(rest, player),
            "scores" => Ok(scores::bests(player)),
            "medals" => scores::medals(rest, player),
            "leaders" => scores::leaders(rest, player),
            "settings" | "set" | "sound" | "volume" | "music" => Ok(settings::list(player)),
            "lobby" | "who" => lobby::list(player),
            "room" | "join" => match menu::find(rest) {
                Some(game) => self.create_room(game),
                None if rest.is_empty() => Err(lobby::COMMANDS.into()),
                None => self.enter(Entrance::Join(rest.into())),
            },
            "quick" | "race" => match menu::find(rest) {
                Some(game) => self.race(game, Entrance::QuickMatch(plan::only(game))),
                None => Err(lobby::COMMANDS.into()),
            },
            "challenge" => match lobby::read_challenge(typed) {
                Some((name, game)) => self.race(game, Entrance::Challenge(name, plan::only(game))),
                None => Err(lobby::COMMANDS.into()),
            },
            _ => return None,
        })
    }

    fn answer_here(&mut self, typed: &Typed) -> Answer {
        let player = &mut self.player;
        let is_hosted = player.is_hosted();
        match (&mut self.location, typed.line.as_str()) {
            (Location::Game(solo), "again" | "r") if solo.is_over() => {
                let (game, options) = solo.again();
                self.play(game, &options, None)
            }
            (Location::Game(solo), _) => solo.line(typed, player),
            (Location::Room(room), _) => room.line(typed, player),
            (Location::BeforeRace(entrance), "start" | "ready" | "") => {
                let entrance = entrance.clone();
                self.enter(entrance)
            }
            (Location::BeforeRace(_), _) => one(BEFORE_RACE),
            (Location::Today(dailies), "look" | "") => {
                let date = dailies.date;
                Ok(self.open_today(Some(date)))
            }
            (Location::Today(_), "help" | "?") => Ok(menu::help(today::CHOICES, is_hosted)),
            (Location::Today(dailies), "share") => {
                Ok(card::day(dailies, &player.store, player.program()))
            }
            (Location::Today(_), "weekly") => {
                let (game, options) = games::weekly();
                self.play(game, &options, None)
            }
            (Location::Today(dailies), line) => {
                let (game, options) = today::choose(line, dailies)?;
                self.play(game, &options, None)
            }
            (Location::Menu, "look" | "") => Ok(self.open_menu()),
            (Location::Menu, "help" | "?") => Ok(menu::help(menu::CHOICES, is_hosted)),
            (Location::Menu, _) if is_hosted && typed.first() == "name" => {
                player.accept_name(&typed.name)?;
                one(format!("You are {}.", player.name()))
            }
            (Location::Menu, line) => {
                let (game, given) = menu::choose(line)?;
                let options = player.settings.options(game, &given);
                self.play(game, &options, None)
            }
        }
    }

    fn answer_challenge(&mut self, accepts: bool) -> Answer {
        let Some(challenge) = self.player.challenge.clone() else { return Ok(Vec::new()) };
        if accepts && let Some(game) = lobby::game_of(&challenge) {
            self.player.challenge = None;
            return self.race(game, Entrance::Join(challenge.code));
        }
        self.player.decline_challenge();
        one(format!("You have declined. To ask in turn, type challenge {} numble.", challenge.from))
    }

    pub fn say(&mut self, line: String) {
        self.said.push(line);
    }

    /// What there is to print, with any notice first.
    pub fn take_lines(&mut self) -> Vec<String> {
        self.player.after_frame();
        [self.player.notices.take(), std::mem::take(&mut self.said)].concat()
    }

    pub fn take_cues(&mut self) -> Vec<Cue> {
        let cue = |effect| if let Effect::Cue(cue) = effect { Some(cue) } else { None };
        std::mem::take(&mut self.player.effects).into_iter().filter_map(cue).collect()
    }

    /// Only effects are played, because music would talk over the reader.
    pub fn sound(&self) -> Sound {
        Sound { music: false, ..self.player.settings.sound.clone() }
    }

    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Saves everything, and returns what could not be saved. A seat in a room is kept for a
    /// while, as for any player who drops.
    pub fn close(&mut self) -> Vec<String> {
        if !matches!(self.location, Location::Room(_)) {
            self.leave();
        }
        self.player.close()
    }
}
