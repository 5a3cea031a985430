//! The end of a game: the score counting up, its stars, how it compares, the name, and what next.

mod page;

use crate::{
    engine::{Cue, Millis},
    game::ExtraPage,
    player::{
        Player, Rival,
        driver::Driver,
        finish::{self, Finished},
        today::Dailies,
    },
    screens::{components::streak, screen::GUARD},
    ui::{
        Input, Key,
        widgets::{Buttons, Hint, NameEntry, STAR_GAP},
    },
};

const COUNT_UP: Millis = 600;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    NextDaily,
    Again,
    Page(ExtraPage),
    Share,
    Replay,
    Leave,
    /// The name has been accepted, and nothing else.
    Signed,
}

pub struct Results {
    shown_at: Millis,
    /// Whether the game has only just ended, so that its score and stars arrive one by one.
    is_fresh: bool,
    /// Until when keys are ignored, so that late typing cannot dismiss the result.
    guarded_until: Option<Millis>,
    /// The sounds that are still to come, the next one last.
    cues: Vec<(Millis, Cue)>,
    /// How it went against a rival, and whether well.
    verdict: Option<(String, bool)>,
    /// After a daily, what has become of the streak.
    streak: Option<String>,
    /// How many dailies are done, and what the next star takes.
    notes: Vec<String>,
    name: Option<NameEntry>,
    is_guest: bool,
    extra_page: Option<ExtraPage>,
    buttons: Buttons<Choice>,
}

/// A first score is a best too, but it is only cheered as one if it earned a star.
fn is_new_best(finished: &Finished) -> bool {
    finished.is_best() && (finished.to_beat.is_some() || finished.merit.stars > 0)
}

/// The sound of each star, of a best and of a medal, each with its time, the last one first.
fn cues(finished: &Finished, shown_at: Millis) -> Vec<(Millis, Cue)> {
    let mut cues: Vec<Cue> = (1..=finished.merit.stars).map(Cue::Star).collect();
    cues.extend(is_new_best(finished).then_some(Cue::Best));
    cues.extend(finished.medals.first().map(|_| Cue::Medal));
    let timed = |(turn, cue)| (shown_at + COUNT_UP + turn as Millis * STAR_GAP, cue);
    cues.into_iter().enumerate().map(timed).rev().collect()
}

fn name_entry(player: &Player) -> NameEntry {
    NameEntry::new(&player.name(), player.name_length())
}

impl Results {
    pub fn new(
        driver: &Driver,
        finished: &Finished,
        rival: Option<&Rival>,
        dailies: Option<&Dailies>,
        is_fresh: bool,
        player: &Player,
    ) -> Self {
        let play = &driver.play;
        let score = finished.score();
        let shown_at = player.now;
        let lead = dailies
            .map(|dailies| if dailies.next().is_some() { "Next daily" } else { "Share the day" });
        let extra_page = play.extra_page();
        let choices = [
            lead.map(|label| (label, Choice::NextDaily)),
            Some(("Play again", Choice::Again)),
            extra_page.map(|page| (page.label, Choice::Page(page))),
            Some(("Share", Choice::Share)),
            Some(("Replay", Choice::Replay)),
            Some((if play.lingers() { "Board" } else { "Leave" }, Choice::Leave)),
        ];
        // A lost daily has no next go, and its streak's line already says what a star is for.
        let is_lost_daily = dailies.is_some() && score == 0;
        let next_par = play.pars().get(usize::from(finished.merit.stars)).copied();
        let notes = [
            dailies.map(|dailies| format!("{}/{} dailies", dailies.done(), dailies.puzzles.len())),
            next_par
                .filter(|par| *par > 1 && !is_lost_daily)
                .map(|par| format!("Next star at {par}")),
        ];
        let is_asked = is_fresh
            && !player.is_guest()
            && (play.asks_name() || player.store.profile().name.is_empty());
        Self {
            shown_at,
            is_fresh,
            guarded_until: is_fresh.then_some(shown_at + GUARD),
            cues: if is_fresh { cues(finished, shown_at) } else { Vec::new() },
            verdict: rival.map(|rival| (rival.verdict(score), score > rival.score)),
            streak: dailies.map(streak::of_day),
            notes: notes.into_iter().flatten().collect(),
            name: is_asked.then(|| name_entry(player)),
            is_guest: player.is_guest(),
            extra_page,
            buttons: Buttons::new(choices.into_iter().flatten()),
        }
    }

    /// After a warm-up, the daily is next and no name is asked.
    pub fn lead_to_daily(&mut self) {
        self.name = None;
        self.extra_page = None;
        self.buttons =
            Buttons::new([("On to the daily", Choice::Leave), ("Play again", Choice::Again)]);
    }

    pub fn is_naming(&self) -> bool {
        self.name.is_some()
    }

    /// No key is shown until it works.
    pub fn hints(&self) -> Vec<Hint> {
        if self.guarded_until.is_some() {
            return Vec::new();
        }
        if self.is_naming() {
            return vec![Hint::keys("A-Z", "type your name"), Hint::key(Key::Enter, "accept")];
        }
        let mut hints = vec![Hint::key(Key::Enter, "go")];
        hints.extend(self.extra_page.map(|page| Hint::key(page.key, page.label.to_lowercase())));
        hints.extend([Hint::key(Key::Char('r'), "again"), Hint::key(Key::Char('s'), "share")]);
        hints.extend((!self.is_guest).then(|| Hint::key(Key::Char('n'), "name")));
        hints
    }

    pub fn tick(&mut self, player: &mut Player) {
        self.guarded_until.take_if(|until| *until <= player.now);
        if let Some((_, cue)) = self.cues.pop_if(|(at, _)| *at <= player.now) {
            player.sound(cue);
        }
    }

    /// Only Enter changes a name.
    pub fn input(
        &mut self,
        input: &Input,
        finished: &mut Finished,
        player: &mut Player,
    ) -> Option<Choice> {
        if self.guarded_until.is_some() {
            return None;
        }
        let choice = match (input, &mut self.name) {
            (Input::Key(Key::Esc), _) => Choice::Leave,
            (Input::Target(_), _) => self.buttons.input(input)?,
            (Input::Key(Key::Enter), Some(name)) => {
                let name = if name.text().is_empty() { player.name() } else { name.text().into() };
                let signed = finish::sign(&mut finished.record, &name, player);
                player.or_tell(signed);
                Choice::Signed
            }
            (Input::Key(Key::Tab), Some(_)) => Choice::Signed,
            // The last presses of a game played on the digits are not a name.
            (Input::Key(Key::Char('0'..='9')), Some(name)) if name.is_untouched() => return None,
            (_, Some(name)) => {
                name.input(input);
                return None;
            }
            (Input::Key(Key::Char('n')), None) if !self.is_guest => {
                self.name = Some(name_entry(player));
                return None;
            }
            (Input::Key(Key::Char('r')), None) => Choice::Again,
            (Input::Key(Key::Char('s')), None) => Choice::Share,
            (&Input::Key(key), None)
                if let Some(page) = self.extra_page
                    && page.key == key =>
            {
                Choice::Page(page)
            }
            (_, None) => self.buttons.input(input)?,
        };
        self.name = None;
        Some(choice)
    }
}
