//! A host's lobby: who is on, and the ways to find a rival.

use super::{game_tabs, race::RaceScreen};
use crate::{
    app::{
        Player,
        screen::{Chrome, Nav, Screen, Typing},
    },
    engine::NAME_LENGTH,
    games,
    hall::Visit,
    ui::{
        self, Frame, Input, Key, Rect,
        font::Title,
        text,
        widgets::{Buttons, Hint, NameEntry, button, card},
    },
};

#[derive(Clone, Copy)]
enum Choice {
    QuickMatch,
    OpenRoom,
    JoinRoom,
    Rename,
    Rejoin,
}

enum Stage {
    Choosing,
    /// With the room's code, unless it is a quick match.
    Waiting(Option<String>),
    Code(NameEntry),
    Name(NameEntry),
}

pub struct Lobby {
    game: usize,
    stage: Stage,
    choices: Buttons<Choice>,
}

fn choices(can_rejoin: bool) -> Buttons<Choice> {
    let usual = [
        ("Quick match", Choice::QuickMatch),
        ("Create a room", Choice::OpenRoom),
        ("Join a room", Choice::JoinRoom),
        ("Change name", Choice::Rename),
    ];
    Buttons::new(
        can_rejoin.then_some(("Rejoin your race", Choice::Rejoin)).into_iter().chain(usual),
    )
}

impl Lobby {
    pub fn new(game: usize) -> Self {
        Self { game, stage: Stage::Choosing, choices: choices(false) }
    }

    fn choose(&mut self, choice: Choice, visit: &Visit) {
        let (game, now) = (games::ALL[self.game].id, visit.hall.now());
        self.stage = match choice {
            Choice::QuickMatch => {
                visit.hall.floor().quick_match(visit.ticket, game, now);
                Stage::Waiting(None)
            }
            Choice::OpenRoom => {
                Stage::Waiting(Some(visit.hall.floor().open_room(visit.ticket, game)))
            }
            Choice::JoinRoom => Stage::Code(NameEntry::new("", 4)),
            Choice::Rename => Stage::Name(NameEntry::new(&visit.name(), NAME_LENGTH)),
            Choice::Rejoin => {
                visit.hall.floor().rejoin(visit.ticket, now);
                Stage::Choosing
            }
        };
    }

    /// Fails with words for the player.
    fn act(&mut self, input: &Input, visit: &Visit) -> Result<(), String> {
        match (&mut self.stage, input) {
            (_, Input::Key(Key::Esc)) => {
                visit.hall.floor().set_in_lobby(visit.ticket, true);
                self.stage = Stage::Choosing;
            }
            (Stage::Choosing, _) if let Some(game) = game_tabs::pick(input, self.game) => {
                self.game = game;
            }
            (Stage::Choosing, _) => {
                self.choices.input(input).into_iter().for_each(|choice| self.choose(choice, visit));
            }
            (Stage::Code(code), Input::Key(Key::Enter)) => {
                if !visit.hall.floor().join_room(visit.ticket, code.text(), visit.hall.now()) {
                    return Err(format!(
                        "Nobody else has a room with the code {}.",
                        code.text().to_uppercase()
                    ));
                }
            }
            (Stage::Name(name), Input::Key(Key::Enter)) if !name.text().is_empty() => {
                visit.rename(name.text())?;
                self.stage = Stage::Choosing;
            }
            (Stage::Code(entry) | Stage::Name(entry), _) => entry.input(input),
            (Stage::Waiting(_), _) => {}
        }
        Ok(())
    }

    fn draw_stage(&self, frame: &mut Frame, area: Rect) {
        let (theme, game) = (frame.theme, games::ALL[self.game]);
        let art = ui::rows(area, 1, area.height - 12);
        let below = ui::rows(area, art.height + 2, 10);
        match &self.stage {
            Stage::Waiting(Some(code)) => {
                Title { words: code, colors: &theme.hues(), entrance: None }.draw(frame, art);
            }
            _ => frame.within(art, |frame| {
                (game.icon)(frame, ui::centered(art, art.height * 3, art.height), None);
            }),
        }
        let (action, key) = match &self.stage {
            Stage::Choosing => return self.choices.draw_column(frame, ui::centered(below, 24, 10)),
            Stage::Waiting(code) => {
                let advice = code
                    .as_ref()
                    .map_or("The next to ask for this game races you".into(), |code| {
                        format!("Room code {code}: tell a friend")
                    });
                frame.center(ui::row(below, 1), "Waiting for a rival", theme.accent.bold());
                frame.center(ui::row(below, 3), &advice, theme.text);
                ("Cancel", Key::Esc)
            }
            Stage::Code(code) => {
                code.draw(frame, ui::row(below, 2), "Room code");
                ("Join", Key::Enter)
            }
            Stage::Name(name) => {
                name.draw(frame, ui::row(below, 2), "Your name");
                ("Accept", Key::Enter)
            }
        };
        button(frame, ui::centered(ui::rows(below, 5, 2), 14, 2), action, Some(theme.yellow), key);
    }
}

fn draw_present(frame: &mut Frame, area: Rect, visit: &Visit) {
    let theme = frame.theme;
    card(frame, area, theme.surface);
    let inner = ui::inset(area, 2, 1);
    let (count, present) = visit.hall.floor().present(usize::from(inner.height) - 3);
    frame.left(
        inner,
        &format!("{} on", text::counted(count, "player", "players")),
        theme.accent.bold(),
    );
    for (index, visitor) in present.iter().enumerate() {
        let (doing, color) = match visitor.seeking.and_then(games::find) {
            Some(game) => (format!("Race me: {}", game.title), theme.good),
            None => (visitor.doing.replace("Blockcade", "Menu"), theme.muted),
        };
        let name = text::pad(&visitor.name, 8);
        frame.spans(
            ui::row(inner, index as u16 + 2),
            0,
            &[(&name, theme.text.bold()), (&doing, color.into())],
        );
    }
    if count > present.len() {
        frame.left(
            ui::row(inner, inner.height - 1),
            &format!("and {} more", count - present.len()),
            theme.muted,
        );
    }
}

impl Screen for Lobby {
    fn chrome(&self, player: &Player) -> Chrome {
        let mut chrome = match self.stage {
            Stage::Choosing => Chrome::menu(
                "Lobby",
                vec![
                    Hint::keys("←→", "game"),
                    Hint::keys("↑↓", "choose"),
                    Hint::key(Key::Enter, "go"),
                ],
            ),
            Stage::Waiting(_) => Chrome { escape: Some("cancel"), ..Chrome::menu("Lobby", vec![]) },
            Stage::Code(_) | Stage::Name(_) => Chrome {
                typing: Typing::Text,
                escape: Some("cancel"),
                ..Chrome::menu("Lobby", vec![Hint::key(Key::Enter, "accept")])
            },
        };
        chrome.status.figures = vec![format!("You are {}", player.name())];
        Chrome {
            help: Some(games::ALL[self.game]).filter(|_| matches!(self.stage, Stage::Choosing)),
            ..chrome
        }
    }

    fn enter(&mut self, player: &mut Player) {
        let Some(visit) = &player.visit else { return };
        let mut floor = visit.hall.floor();
        floor.set_in_lobby(visit.ticket, true);
        self.choices = choices(floor.open_seat(visit.ticket, visit.hall.now()).is_some());
        self.stage = Stage::Choosing;
    }

    fn leave(&mut self, player: &mut Player) {
        player.visit.iter().for_each(|visit| visit.hall.floor().set_in_lobby(visit.ticket, false));
    }

    fn tick(&mut self, player: &mut Player) -> Nav {
        RaceScreen::current(player).map_or(Nav::Stay, Nav::open)
    }

    fn input(&mut self, input: &Input, player: &mut Player) -> Nav {
        if matches!(self.stage, Stage::Choosing) && *input == Key::Esc.into() {
            return Nav::BACK;
        }
        if let Some(Err(why)) = player.visit.as_ref().map(|visit| self.act(input, visit)) {
            player.notify(why);
        }
        Nav::Stay
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, player: &Player) {
        let area = ui::centered(area, 110, 30);
        game_tabs::draw(frame, ui::row(area, 1), self.game);
        let below = ui::rows(area, 2, area.height - 2);
        self.draw_stage(frame, ui::column(below, 0, 2));
        if let Some(visit) = &player.visit {
            draw_present(frame, ui::inset(ui::column(below, 1, 2), 1, 1), visit);
        }
    }

    /// A race may begin, or be waiting, while the window is too small.
    fn is_live(&self) -> bool {
        true
    }
}
