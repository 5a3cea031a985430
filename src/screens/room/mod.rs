//! A room, from every side: waiting in it, racing in it, and watching it.

mod gathering;
mod order;
mod plan;
mod racing;
mod seats;
mod waiting;
mod words;

use super::components::followed::Followed;
use std::{cell::OnceCell, sync::Arc};

use self::{plan::PlanForm, racing::Racing};
use super::components::game_view;
use crate::{
    engine::{Cue, Millis, Placing, Seed},
    game::{Game, Lesson},
    games,
    multiplayer::{Feed, PlayerId, Presence, Race, Room, RoomKind, RoomView, Visit},
    player::Player,
    screens::screen::{Chrome, GUARD, Help, Nav, Route, Screen, Typing},
    ui::{Input, Painter, Rect},
};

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

/// What the player came for.
enum Purpose {
    /// And whether the room has been told that their terminal is silent.
    Play { is_silent: bool },
    /// The player with this name.
    Watch(String),
}

/// The rules of one game in one mode.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Page {
    game: &'static str,
    /// Its place among the game's modes.
    mode: usize,
}

/// What is shown in place of the seats.
enum Aside {
    Rules(Page, Lesson),
    Options(PlanForm),
    /// The end of the player's own last game.
    OwnGame,
}

pub struct RoomScreen {
    room: Arc<Room>,
    view: Arc<RoomView>,
    /// The live order as that view has it. Finding the spelling that fits is slow.
    ticker: OnceCell<String>,
    /// The host's clock when the view was taken.
    now: Millis,
    me: PlayerId,
    presence: Presence,
    purpose: Purpose,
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
    /// Looked up a moment after the result, when the rivals' games have been stored too.
    rank: Option<Placing>,
    /// The first page of the next game's rules that the player has not read.
    unread: Option<Page>,
    aside: Option<Aside>,
    /// The last key was an Esc that would have left a cup.
    is_warned: bool,
}

fn visit(player: &Player) -> Result<&Visit, String> {
    player.visit.as_ref().ok_or_else(|| "Rooms need a host.".into())
}

/// Whether the player has read the rules by which the game with this id is usually raced.
fn knows(id: &str, player: &Player) -> bool {
    games::find(id)
        .is_some_and(|game| player.has_seen(&game.topic(game.mode(&game.race_options()))))
}

impl RoomScreen {
    fn new(room: Arc<Room>, visit: &Visit) -> Self {
        let now = visit.host.now();
        let view = room.view(now);
        Self {
            presence: visit.presence(&view),
            view,
            ticker: OnceCell::new(),
            now,
            me: visit.player.clone(),
            purpose: Purpose::Play { is_silent: false },
            invitation: format!("{} room {}", visit.host.around.command, room.code),
            room,
            seed: None,
            racing: None,
            favourite: None,
            followed: Followed::default(),
            result_at: None,
            rank: None,
            unread: None,
            aside: None,
            is_warned: false,
        }
    }

    /// A new room for these games in turn.
    pub fn open(kind: RoomKind, games: &[&'static Game], player: &Player) -> Result<Self, String> {
        let (visit, knows) = (visit(player)?, knows(games[0].id, player));
        Ok(Self::new(visit.open_room(kind, plan::usual(games), knows)?, visit))
    }

    pub fn join(code: &str, player: &Player) -> Result<Self, String> {
        let visit = visit(player)?;
        Ok(Self::new(visit.join_room(code, true, |game| knows(game, player))?, visit))
    }

    /// To watch the player called `name`, who has a seat there.
    pub fn watch(code: &str, name: &str, player: &Player) -> Result<Self, String> {
        let visit = visit(player)?;
        let screen = Self::new(visit.join_room(code, false, |_| true)?, visit);
        Ok(Self { purpose: Purpose::Watch(name.into()), favourite: Some(name.into()), ..screen })
    }

    pub fn challenge(name: &str, games: &[&'static Game], player: &Player) -> Result<Self, String> {
        let (visit, knows) = (visit(player)?, knows(games[0].id, player));
        Ok(Self::new(visit.challenge(name, plan::usual(games), knows)?, visit))
    }

    /// The game of the race that is on, or else of the next.
    fn game(&self) -> &'static Game {
        games::find(self.view.plan.0[self.view.round].0).unwrap_or(games::ALL[0])
    }

    fn is_seated(&self) -> bool {
        self.presence == Presence::Seated
    }

    fn came_to_play(&self) -> bool {
        matches!(self.purpose, Purpose::Play { .. })
    }

    fn is_result_fresh(&self, player: &Player) -> bool {
        self.result_at.is_some_and(|at| player.now < at + GUARD)
    }

    fn phase(&self) -> Phase {
        match self.view.running_race() {
            Some(race) if self.now < race.starts_at => Phase::Countdown,
            _ if self.racing.as_ref().is_some_and(Racing::is_showing) => Phase::Racing,
            Some(_) => Phase::Following,
            None => Phase::Gathering,
        }
    }

    fn take_view(&mut self) {
        let before = std::mem::replace(&mut self.view, self.room.view(self.now));
        let counts_down =
            self.view.race.as_ref().is_some_and(Race::has_finisher) || self.dropped().is_some();
        if counts_down || !Arc::ptr_eq(&before, &self.view) {
            self.ticker.take();
        }
    }

    /// Takes a fresh view of the room. Returns where to go, if there is no more reason to be here.
    fn look(&mut self, player: &mut Player) -> Option<Nav> {
        let Some(visit) = &player.visit else { return Some(Nav::Back) };
        if let Purpose::Play { is_silent } = &mut self.purpose
            && std::mem::replace(is_silent, player.link.is_silent) != *is_silent
        {
            visit.set_silent(&self.room, *is_silent);
        }
        self.now = visit.host.now();
        self.take_view();
        self.presence = visit.presence(&self.view);
        let has_left = |name: &String| self.view.seats.iter().all(|seat| seat.name != *name);
        let lost = match &self.purpose {
            Purpose::Watch(name) if has_left(name) && !self.view.is_racing() => Some(name),
            _ if self.presence == Presence::Replaced || self.view.is_declined => None,
            _ => return None,
        };
        visit.leave_room();
        if self.presence == Presence::Replaced {
            player.notify("The race has moved to your other window.".into());
        }
        Some(lost.map_or(Nav::Back, |name| Nav::Replace(Route::Watch(name.clone()))))
    }

    /// Starts, runs and reports the player's own game.
    fn race(&mut self, player: &mut Player) {
        let seed = self.view.race.as_ref().map(|race| race.seed);
        if std::mem::replace(&mut self.seed, seed) != seed {
            (self.racing, self.rank) = (None, None);
            self.aside.take_if(|aside| !matches!(aside, Aside::Rules(..)));
        }
        if let Some(race) = self.view.running_race().filter(|race| self.now >= race.starts_at)
            && self.racing.is_none()
            && self.is_seated()
            && let Some(racing) = Racing::start(race, self.now, player)
        {
            self.racing = Some(racing);
            self.close_aside(player);
            player.sound(Cue::Go);
        }
        let may_go_on = self.view.is_racing() && self.is_seated();
        self.racing.iter_mut().for_each(|racing| racing.advance(may_go_on, player));
        self.report(player);
    }

    fn report(&mut self, player: &mut Player) {
        if let Some(racing) = &mut self.racing {
            racing.report(&self.room, player);
            self.take_view();
        }
        self.racing.iter_mut().for_each(|racing| racing.store(!self.view.is_racing(), player));
    }

    /// The racers whose games may be shown to this player. A secret stays one until the end.
    fn watchable(&self) -> Vec<(&str, &Arc<Feed>)> {
        let is_shown = self.phase() == Phase::Following && !self.game().has_secret();
        let race = self.view.race.iter().filter(|race| is_shown && race.racer(&self.me).is_none());
        let racers = race.flat_map(|race| &race.racers);
        let willing = racers.filter(|racer| self.view.can_watch(&racer.player));
        willing.filter_map(|racer| Some((racer.name.as_str(), racer.feed.as_ref()?))).collect()
    }

    /// Follows the racer `step` places on from the favourite.
    fn follow(&mut self, step: isize, player: &mut Player) {
        let chosen = self.watched(step).map(|(name, feed)| (name.to_owned(), feed.clone()));
        self.followed.show(chosen.as_ref().map(|(_, feed)| feed), player);
        if step != 0 && chosen.is_some() {
            self.favourite = chosen.map(|(name, _)| name);
        }
    }

    fn watched(&self, step: isize) -> Option<(&str, &Arc<Feed>)> {
        let watchable = self.watchable();
        let current =
            watchable.iter().position(|(name, _)| Some(*name) == self.favourite.as_deref());
        let index =
            (current.unwrap_or(0) as isize + step).checked_rem_euclid(watchable.len() as isize);
        index.map(|index| watchable[index as usize])
    }

    fn waiting_chrome(&self) -> Chrome {
        let title = if self.view.kind == RoomKind::Open { "Room" } else { "Race" };
        // The first letters of a word typed early must not be shortcuts.
        let typing = if self.phase() == Phase::Countdown { Typing::Letters } else { Typing::Menu };
        let escape = Some(if self.aside.is_some() { "close" } else { "leave" });
        let chrome =
            Chrome { typing, help: Help::Own, escape, ..Chrome::menu(title, self.hints()) };
        let mut chrome = match self.watched(0) {
            Some((name, _)) => chrome.subtitled(format!("{name} (Tab: next)")),
            None if self.view.is_cup() => chrome.subtitled("Cup"),
            None => chrome.subtitled(self.game().title),
        };
        let watching = self.view.watching();
        chrome.status.figures.extend((watching > 0).then(|| format!("{watching} watching")));
        self.followed.dress(chrome)
    }
}

impl Screen for RoomScreen {
    fn chrome(&self) -> Chrome {
        match &self.racing {
            Some(racing) if self.phase() == Phase::Racing => {
                let chrome = game_view::chrome(&racing.driver, "give up");
                self.with_order(Chrome { help: Help::Nothing, ..chrome })
            }
            _ if self.followed.is_showing() && self.aside.is_none() => {
                self.with_order(self.waiting_chrome())
            }
            _ => self.waiting_chrome(),
        }
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        let (before, count) = (self.phase(), self.seconds_to_start());
        if let Some(nav) = self.look(player) {
            return nav;
        }
        self.race(player);
        self.follow(0, player);
        match self.phase() {
            Phase::Gathering if before != Phase::Gathering => self.result_at = Some(player.now),
            Phase::Gathering if self.rank.is_none() && !self.is_result_fresh(player) => {
                self.rank = self.racing.as_ref().and_then(|racing| racing.rank(player));
            }
            Phase::Countdown if count != self.seconds_to_start() => player.sound(Cue::Tick),
            _ => {}
        }
        self.offer_rules(player);
        Nav::Stay
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        if self.phase() != Phase::Racing {
            return self.waiting_input(input, player);
        }
        self.racing.iter_mut().for_each(|racing| racing.input(input, player));
        self.report(player);
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        let phase = self.phase();
        self.result_at.inspect(|at| painter.wake_at(at + GUARD));
        let counts = [self.view.deadline(), self.view.running_race().map(|race| race.starts_at)];
        for until in counts.into_iter().flatten().filter(|until| *until > self.now) {
            painter.follow_countdown(until - self.now);
        }
        if let Some(Aside::Rules(..)) = self.aside {
            return self.draw_rules(painter, area);
        }
        let heading =
            matches!(self.aside, Some(Aside::Options(_))).then(|| self.heading(area.width));
        match (&mut self.racing, &mut self.aside) {
            (Some(racing), _) if phase == Phase::Racing => racing.draw(painter, area),
            (_, Some(Aside::Options(form))) => {
                form.draw(painter, area, &heading.unwrap_or_default())
            }
            _ if self.followed.draw(painter, area) => {}
            _ => self.draw_room(painter, area),
        }
    }

    /// A race may begin, or be waiting, while the window is too small.
    fn is_live(&self) -> bool {
        true
    }
}
