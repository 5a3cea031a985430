//! Players: who plays at this computer, with a way to switch, add, rename and remove them.

mod page;

use super::screen::{Chrome, Nav, Screen, Typing};
use crate::{
    multiplayer::{Community, Family, NAME_COLUMNS, PlayerId},
    player::{Player, today::DayStatus},
    ui::{
        Fit, Input, Key, Painter, Rect,
        widgets::{Buttons, Hint, NameEntry, cycle},
    },
};

const ADD: Key = Key::Char('a');
const RENAME: Key = Key::Char('n');
const REMOVE: Key = Key::Char('r');

struct Member {
    id: PlayerId,
    name: String,
    is_playing: bool,
    status: DayStatus,
}

/// A click on a card, by its place.
#[derive(Clone, Copy)]
struct CardAt(usize);

enum Step {
    Choosing,
    /// A name for the selected card: a new player's, or a member's new one.
    Naming(NameEntry),
    /// Whether to remove the selected member.
    Confirming(Buttons<bool>),
}

pub struct Players {
    members: Vec<Member>,
    /// A place among the members, or the one after them for a new player.
    selected: usize,
    step: Step,
}

impl Players {
    /// It opens on the next player, since that is whom one comes here for.
    pub fn new(player: &mut Player) -> Self {
        let mut screen = Self { members: Vec::new(), selected: 0, step: Step::Choosing };
        screen.load(player);
        let playing = screen.members.iter().position(|member| member.is_playing).unwrap_or(0);
        screen.selected = (playing + 1) % screen.members.len().max(2);
        screen
    }

    fn load(&mut self, player: &mut Player) {
        let day = player.day();
        let Some(household) = &mut player.household else { return };
        household.family.reload();
        let family = &household.family;
        let member = |(id, name): (PlayerId, String)| Member {
            status: DayStatus::of(&family.folder(&id), day).unwrap_or_default(),
            is_playing: id == family.current,
            id,
            name,
        };
        self.members = family.members().into_iter().map(member).collect();
        self.step = Step::Choosing;
    }

    fn chosen(&self) -> Option<&Member> {
        self.members.get(self.selected)
    }

    fn can_remove(&self) -> bool {
        self.chosen().is_some_and(|member| member.id != Family::first())
    }

    fn ask_name(&mut self) -> Nav {
        let suggestion = self.chosen().map_or("", |member| &member.name);
        // The field takes one character too many, so that a long name is refused and not cut.
        self.step = Step::Naming(NameEntry::new(suggestion, NAME_COLUMNS + 1));
        Nav::Stay
    }

    /// Plays as the member at `index`, or asks for a new player's name.
    fn open(&mut self, index: usize, player: &mut Player) -> Nav {
        self.selected = index;
        let Some(member) = self.chosen() else { return self.ask_name() };
        let switched = player.switch_to(&member.id);
        player.or_tell(switched).map_or(Nav::Stay, |()| Nav::Back)
    }

    fn choose(&mut self, input: &Input, player: &mut Player) -> Nav {
        let cards = self.members.len() + 1;
        match *input {
            Input::Key(Key::Esc) => return Nav::Back,
            Input::Key(Key::Enter | Key::Char(' ')) => return self.open(self.selected, player),
            Input::Key(ADD) => return self.open(self.members.len(), player),
            Input::Key(RENAME) if self.chosen().is_some() => return self.ask_name(),
            Input::Key(REMOVE) if self.can_remove() => {
                self.step = Step::Confirming(Buttons::new([("Keep", false), ("Remove", true)]));
            }
            _ if let Some(index) = cycle::by_key_or_wheel(self.selected, cards, input) => {
                self.selected = index;
            }
            // The first tap on a member selects them, so that they can be renamed or removed by taps.
            _ if let Some(CardAt(index)) = input.target() => {
                if index == self.selected || index == self.members.len() {
                    return self.open(index, player);
                }
                self.selected = index;
            }
            _ => {}
        }
        Nav::Stay
    }

    /// Renames the selected member, or adds a player and hands the computer to them.
    fn accept(&mut self, name: &str, player: &mut Player) -> anyhow::Result<Nav> {
        let Some(household) = &mut player.household else { return Ok(Nav::Back) };
        let Some(id) = self.chosen().map(|member| member.id.clone()) else {
            let added = household.add(name)?;
            player.switch_to(&added)?;
            return Ok(Nav::Back);
        };
        household.family.rename(&id, name)?;
        self.load(player);
        self.selected = self.members.iter().position(|member| member.id == id).unwrap_or(0);
        Ok(Nav::Stay)
    }

    fn remove(&mut self, player: &mut Player) -> anyhow::Result<()> {
        let Some(member) = self.chosen() else { return Ok(()) };
        if member.is_playing {
            player.switch_to(&Family::first())?;
        }
        if let Some(household) = &mut player.household {
            household.family.remove(&member.id)?;
        }
        self.selected -= 1;
        Ok(())
    }
}

impl Screen for Players {
    fn chrome(&self, _: Fit) -> Chrome {
        let choose = Hint::keys("←→", "choose");
        let hints = match self.step {
            Step::Choosing if self.chosen().is_none() => vec![choose, Hint::key(Key::Enter, "add")],
            Step::Choosing => {
                let mut hints =
                    vec![choose, Hint::key(Key::Enter, "play"), Hint::key(RENAME, "rename")];
                hints.extend(self.can_remove().then(|| Hint::key(REMOVE, "remove")));
                hints.push(Hint::key(ADD, "add"));
                hints
            }
            Step::Naming(_) => {
                let hints = vec![Hint::keys("A-Z", "type a name"), Hint::key(Key::Enter, "accept")];
                return Chrome { typing: Typing::Text, ..Chrome::menu("Players", hints) };
            }
            Step::Confirming(_) => vec![choose, Hint::key(Key::Enter, "go")],
        };
        Chrome::menu("Players", hints)
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        match (&mut self.step, input) {
            (Step::Choosing, _) => return self.choose(input, player),
            (_, Input::Key(Key::Esc)) => self.step = Step::Choosing,
            (Step::Naming(entry), Input::Key(Key::Enter)) => {
                let name = entry.text().to_owned();
                match (self.accept(&name, player), &mut self.step) {
                    (Ok(nav), _) => return nav,
                    (Err(why), Step::Naming(entry)) => entry.refusal = why.to_string(),
                    (Err(_), _) => {}
                }
            }
            (Step::Naming(entry), _) => entry.input(input),
            (Step::Confirming(buttons), _) => match buttons.input(input) {
                Some(true) => {
                    let removed = self.remove(player);
                    player.or_tell(removed);
                    self.load(player);
                }
                Some(false) => self.step = Step::Choosing,
                None => {}
            },
        }
        Nav::Stay
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect) {
        match &self.step {
            Step::Choosing => self.draw_choice(painter, area),
            Step::Naming(entry) => self.draw_naming(painter, area, entry),
            Step::Confirming(buttons) => self.draw_question(painter, area, buttons),
        }
    }
}
