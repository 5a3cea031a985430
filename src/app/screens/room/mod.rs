//! A room, from every side: waiting in it, racing in it, and watching it.

mod gathering;
mod order;
mod plan;

use std::sync::Arc;

use self::plan::PlanForm;
use super::{game_tabs::GameTabs, lesson, stage, watch::Followed};
use crate::{
    app::{
        Player,
        driver::{Clock, Driver},
        keeping, launch,
        screen::{Chrome, GUARD, Help, Nav, Screen, Typing},
    },
    engine::{Cue, Millis, Progress, Seed},
    games::{self, Game, Scene, Source},
    host::{Feed, PlayerId, Race, Reaction, Room, RoomKind, RoomView, Visit},
    ui::{
        self, Frame, Input, Key, Rect,
        widgets::{Buttons, Hint, card},
    },
};

const OPTIONS: Key = Key::Char('o');

/// The player's own game in the current race.
struct Racing {
    driver: Driver,
    scene: Scene,
    /// What the room last heard, and whether it was the end.
    reported: Option<(Progress, bool)>,
    is_stored: bool,
    /// The question that Esc asks, whose `true` gives up. The game goes on behind it.
    asking: Option<Buttons<bool>>,
}

/// What the screen shows.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Before and between races.
    Gathering,
    Countdown,
    Racing,
    /// A race is on that the player has finished, or is not in.
    Following,
}

pub struct RoomScreen {
    room: Arc<Room>,
    view: RoomView,
    /// The host's clock when the view was taken.
    now: Millis,
    me: PlayerId,
    is_seated: bool,
    came_to_play: bool,
    is_silent: bool,
    /// The command that brings a friend here.
    invitation: String,
    /// The seed of the race that `racing` belongs to.
    seed: Option<Seed>,
    racing: Option<Racing>,
    /// Whose game to follow, by name, and that game.
    favourite: Option<String>,
    followed: Followed,
    /// When the latest result first showed, on the arcade's clock.
    result_at: Option<Millis>,
    /// Whether the rules are shown, and whether they are new to the player.
    shows_rules: bool,
    is_new: bool,
    options: Option<PlanForm>,
}

fn visit(player: &Player) -> Result<&Visit, String> {
    player.visit.as_ref().ok_or_else(|| "Rooms need a host.".into())
}

impl RoomScreen {
    fn new(room: Arc<Room>, came_to_play: bool, player: &Player) -> Result<Self, String> {
        let (visit, invitation) =
            (visit(player)?, format!("{} room {}", player.program(), room.code));
        let (now, me) = (visit.host.now(), visit.player.clone());
        let (seed, racing, favourite, followed, result_at, options) = Default::default();
        let view = room.view(now);
        let is_seated = visit.presence(&view).1;
        Ok(Self {
            view,
            room,
            now,
            me,
            is_seated,
            came_to_play,
            is_silent: false,
            invitation,
            seed,
            racing,
            favourite,
            followed,
            result_at,
            shows_rules: false,
            is_new: false,
            options,
        })
    }

    /// A new room for these games in turn.
    pub fn open(kind: RoomKind, games: &[&'static Game], player: &Player) -> Result<Self, String> {
        Self::new(
            visit(player)?.open_room(kind, plan::usual(games), player.has_seen(games[0].id))?,
            true,
            player,
        )
    }

    pub fn join(code: &str, to_play: bool, player: &Player) -> Result<Self, String> {
        Self::new(
            visit(player)?.join_room(code, to_play, |game| player.has_seen(game))?,
            to_play,
            player,
        )
    }

    pub fn challenge(name: &str, game: &'static Game, player: &Player) -> Result<Self, String> {
        Self::new(
            visit(player)?.challenge(name, plan::usual(&[game]), player.has_seen(game.id))?,
            true,
            player,
        )
    }

    pub fn following(self, name: &str) -> Self {
        Self { favourite: Some(name.into()), ..self }
    }

    /// The game of the race that is on or else of the next, and whether by its Arcade rules.
    fn game(&self) -> (&'static Game, bool) {
        let (id, options) = &self.view.plan.0[self.view.round];
        (games::find(id).unwrap_or(games::ALL[0]), options.is_on(games::flags::ARCADE.name))
    }

    fn phase(&self) -> Phase {
        // The finale of a lost game would show its secret while others are still looking for it.
        let is_showing = |racing: &Racing| match racing.driver.play.outcome() {
            Some(outcome) => {
                !racing.driver.is_over()
                    && (outcome.won || !racing.driver.game.mechanics.has_secret)
            }
            None => true,
        };
        match self.view.race.as_ref().filter(|race| !race.is_over) {
            Some(race) if self.now < race.starts_at => Phase::Countdown,
            _ if self.racing.as_ref().is_some_and(is_showing) => Phase::Racing,
            Some(_) => Phase::Following,
            None => Phase::Gathering,
        }
    }

    fn is_chooser(&self) -> bool {
        self.is_seated
            && self.view.kind == RoomKind::Open
            && self.view.chooser() == Some(&self.me)
            && self.view.round == 0
    }

    fn tabs(&self) -> GameTabs {
        let index =
            games::ALL.iter().position(|game| !self.view.is_cup() && game.id == self.game().0.id);
        GameTabs::new(index.unwrap_or(games::ALL.len()), Some("Cup"))
    }

    /// Starts the player's game, or takes it up where a dropped connection left it. It has no
    /// save, so it can never be finished alone.
    fn start(&self, race: &Race, player: &Player) -> Option<Racing> {
        let racer = race
            .racer(&self.me)
            .filter(|racer| self.is_seated && racer.finished.is_none() && !racer.gone)?;
        let game = games::find(race.game)?;
        let record = if let Some(feed) = &racer.feed {
            feed.record()
        } else {
            let mut setup = game.race(&race.options, race.seed).ok()?;
            setup.ranked &= !player.is_guest();
            launch::deal(game, setup, player).ok()?
        };
        let feed = racer.feed.clone().unwrap_or_else(|| Feed::new(&record));
        let mut driver =
            Driver::playing(game, game.open(Source::Saved(record)).ok()?, None, Some(feed));
        driver.seek(self.now - race.starts_at);
        driver.clock = Clock::Signal(race.starts_at);
        Some(Racing {
            driver,
            scene: player.scene(game),
            reported: None,
            is_stored: false,
            asking: None,
        })
    }

    /// Tells the room how the game stands, and stores it once that gives nothing away.
    fn report(&mut self, player: &mut Player) {
        let (Some(racing), Some(visit)) = (&mut self.racing, &player.visit) else { return };
        let (play, game) = (&racing.driver.play, racing.driver.game);
        let state = Some((play.progress(), play.outcome().is_some()));
        if let Some(feed) = racing.driver.feed.as_ref().filter(|_| state != racing.reported) {
            visit.report(&self.room, feed, play.progress(), play.outcome());
            (racing.reported, self.view) = (state, self.room.view(self.now));
        }
        let is_safe = !game.mechanics.has_secret
            || play.outcome().is_some_and(|outcome| outcome.won)
            || !self.view.is_racing();
        if !racing.is_stored
            && is_safe
            && play.outcome().is_some()
            && launch::check_room_on_disk(game, player).is_ok()
        {
            racing.is_stored = keeping::finish(&mut racing.driver, player).is_some();
        }
    }

    /// The racers whose games may be shown to this player.
    fn watchable(&self) -> Vec<(&str, &Arc<Feed>)> {
        let Some(race) =
            self.view.race.as_ref().filter(|race| {
                race.racer(&self.me).is_none() && !self.game().0.mechanics.has_secret
            })
        else {
            return Vec::new();
        };
        let racers = race.racers.iter().filter(|racer| self.view.can_watch(&racer.player));
        racers.filter_map(|racer| Some((racer.name.as_str(), racer.feed.as_ref()?))).collect()
    }

    /// Follows the racer `step` places on from the current one.
    fn follow(&mut self, step: usize, player: &mut Player) {
        let watchable =
            if self.phase() == Phase::Following { self.watchable() } else { Vec::new() };
        let current = watchable
            .iter()
            .position(|(name, _)| Some(*name) == self.favourite.as_deref())
            .unwrap_or(0);
        let chosen = watchable
            .get((current + step) % watchable.len().max(1))
            .map(|&(name, feed)| (name.to_owned(), feed.clone()));
        self.followed.show(chosen.as_ref().map(|(_, feed)| feed), player);
        if step > 0 || self.favourite.is_none() {
            self.favourite = chosen.map(|(name, _)| name);
        }
    }

    fn racing_input(&mut self, input: &Input, player: &mut Player) {
        let Some(racing) = &mut self.racing else { return };
        let escape = *input == Key::Esc.into();
        let gives_up = match &mut racing.asking {
            _ if racing.driver.play.outcome().is_some() => None,
            Some(_) if escape => Some(false),
            Some(question) => question.input(input),
            None if !escape => Some(stage::input(&mut racing.driver, input, player).abandon),
            None => {
                let ask = || Buttons::new([("Carry on", false), ("Give up", true)]);
                racing.asking = (!racing.driver.play.back()).then(ask);
                None
            }
        };
        if let Some(gives_up) = gives_up {
            racing.asking = None;
            if gives_up {
                racing.driver.give_up(player);
            }
        }
        self.report(player);
    }

    fn waiting_input(&mut self, input: &Input, player: &mut Player) -> Nav {
        let (mut tabs, is_gathering) = (self.tabs(), self.phase() == Phase::Gathering);
        let Some(visit) = &player.visit else { return Nav::BACK };
        match *input {
            _ if let Some(form) = &mut self.options => match form.input(input, &self.view.plan) {
                Ok(Some(plan)) => visit.set_plan(&self.room, plan),
                Ok(None) => {}
                Err(plan::Closed) => self.options = None,
            },
            Input::Key(Key::Esc) if self.shows_rules => self.shows_rules = false,
            Input::Key(Key::Esc) => {
                visit.leave_room();
                return Nav::BACK;
            }
            Input::Key(Key::F(1)) => self.shows_rules = !self.shows_rules,
            Input::Key(Key::Enter) if is_gathering => {
                visit.set_ready(
                    &self.room,
                    !self.view.seat(&self.me).is_some_and(|seat| seat.ready),
                );
                self.note_rules_read(player);
            }
            Input::Key(Key::Char(digit @ '1'..='4')) => visit.react(
                &self.room,
                <Reaction as strum::VariantArray>::VARIANTS[digit as usize - '1' as usize],
            ),
            Input::Key(Key::Tab | Key::Right) if !is_gathering => self.follow(1, player),
            Input::Key(OPTIONS) if is_gathering && self.is_chooser() => {
                self.options = Some(PlanForm::new(&self.view.plan))
            }
            _ if is_gathering && self.is_chooser() && tabs.input(input) => {
                visit.set_plan(
                    &self.room,
                    plan::usual(games::ALL.get(tabs.current..=tabs.current).unwrap_or(games::ALL)),
                );
            }
            _ => {}
        }
        Nav::Stay
    }

    fn note_rules_read(&mut self, player: &mut Player) {
        let (game, arcade) = self.game();
        if std::mem::take(&mut self.shows_rules) {
            player.note_seen(game.id);
            player.note_seen(&lesson::topic(game, arcade));
        }
    }
}

impl Screen for RoomScreen {
    fn chrome(&self) -> Chrome {
        let phase = self.phase();
        let mut chrome = match &self.racing {
            Some(racing) if phase == Phase::Racing => {
                Chrome { help: Help::Nothing, ..stage::chrome(&racing.driver, "give up") }
            }
            _ => {
                let title = if self.view.kind == RoomKind::Open { "Room" } else { "Race" };
                let chrome = Chrome {
                    help: Help::Own,
                    escape: Some("leave"),
                    ..Chrome::menu(title, self.hints())
                };
                let typing = if phase == Phase::Countdown { Typing::Letters } else { Typing::Menu };
                let followed = self
                    .favourite
                    .as_deref()
                    .filter(|_| phase == Phase::Following && !self.watchable().is_empty());
                self.followed.dress(
                    Chrome { typing, ..chrome }.subtitled(followed.unwrap_or(self.game().0.title)),
                )
            }
        };
        if let Some(race) =
            self.view.race.as_ref().filter(|_| phase == Phase::Racing || self.followed.is_showing())
        {
            match self.rival_banner(race) {
                Some((headline, detail)) => {
                    chrome.status.hints.insert(0, Hint::banner(&headline, &detail))
                }
                None => chrome.ticker = Some(self.ticker(race)),
            }
        }
        chrome
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let Ok(visit) = visit(player) else { return Nav::BACK };
        if self.came_to_play
            && std::mem::replace(&mut self.is_silent, player.senses.is_silent) != self.is_silent
        {
            visit.set_silent(&self.room, self.is_silent);
        }
        let (before, count, was) = (self.phase(), self.seconds_to_start(), self.game());
        (self.now, self.view) = (visit.host.now(), self.room.view(visit.host.now()));
        let (is_in, is_seated) = visit.presence(&self.view);
        if !is_in {
            visit.leave_room();
            player.notify("The race has moved to your other window.".into());
            return Nav::BACK;
        }
        self.is_seated = is_seated;
        let race = self.view.race.clone();
        if self.seed != race.as_ref().map(|race| race.seed) {
            (self.seed, self.racing) = (race.as_ref().map(|race| race.seed), None);
        }
        if let Some(race) = race
            .as_ref()
            .filter(|race| self.racing.is_none() && !race.is_over && self.now >= race.starts_at)
        {
            self.racing = self.start(race, player);
            if self.racing.is_some() {
                self.note_rules_read(player);
                player.sound(Cue::Go);
            }
        }
        if let Some(racing) = &mut self.racing {
            player.update(&mut racing.scene);
            racing.driver.advance(player);
            if race.is_none_or(|race| race.is_over) || !is_seated {
                racing.driver.give_up(player);
            }
        }
        self.report(player);
        self.follow(0, player);
        let (phase, (game, arcade)) = (self.phase(), self.game());
        if phase == Phase::Gathering && before != phase {
            self.result_at = Some(player.now);
        } else if phase == Phase::Countdown && count != self.seconds_to_start() {
            player.sound(Cue::Tick);
        }
        let is_new = self.came_to_play
            && !(player.has_seen(game.id) && player.has_seen(&lesson::topic(game, arcade)));
        // In a cup the last result comes first, and the next game's rules at the first key.
        if (std::mem::replace(&mut self.is_new, is_new) != is_new || was.0.id != game.id)
            && self.result_at.is_none_or(|_| self.view.race.is_none())
        {
            self.shows_rules = is_new;
        }
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match self.phase() {
            Phase::Racing => self.racing_input(input, player),
            Phase::Gathering if self.result_at.is_some_and(|since| player.now < since + GUARD) => {}
            Phase::Gathering
                if self.is_new
                    && !self.shows_rules
                    && self.options.is_none()
                    && self.view.race.is_some()
                    && *input == Key::Enter.into() =>
            {
                self.shows_rules = true
            }
            _ => return self.waiting_input(input, player),
        }
        Nav::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect) {
        if let Some(deadline) = self.view.deadline() {
            frame.follow_countdown(deadline.saturating_sub(self.now));
        }
        match (self.phase(), &mut self.racing) {
            (Phase::Racing, Some(racing)) => {
                let play = &mut racing.driver.play;
                play.draw(frame, area, &racing.scene, None);
                if play.outcome().is_some() {
                    frame.wake_at(frame.now + play.finale_end().saturating_sub(play.clock()));
                }
                if let Some(question) = &racing.asking {
                    let place = ui::centered(area, 46, 7);
                    frame.cover_clicks();
                    card(frame, place, frame.theme.surface);
                    frame.center(
                        ui::row(place, 2),
                        "A race cannot be paused",
                        frame.theme.accent.bold(),
                    );
                    question.draw_row(frame, ui::rows(place, 4, 2));
                }
                self.draw_dropped(frame, ui::row(area, area.height - 1));
            }
            (Phase::Following, _) if !self.shows_rules && self.followed.draw(frame, area) => {}
            _ => self.draw_room(frame, area),
        }
    }

    /// A race may begin, or be waiting, while the window is too small.
    fn is_live(&self) -> bool {
        true
    }
}
