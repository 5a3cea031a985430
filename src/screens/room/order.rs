//! The live order of a race, in the few columns that a game leaves for it.

use std::borrow::Cow;

use super::{RoomScreen, words::fitting};
use crate::{
    engine::{Millis, countdown},
    multiplayer::{NAME_COLUMNS, Place, Race, fit_name},
    screens::screen::Chrome,
    ui::widgets::Hint,
};

/// How much is said of each racer.
#[derive(Clone, Copy)]
enum Detail {
    Notes,
    /// With names cut to so many columns.
    Scores(usize),
    Names,
}

impl RoomScreen {
    pub(super) fn seconds_to_start(&self) -> Millis {
        let race = self.view.race.as_ref();
        race.map_or(0, |race| race.starts_at.saturating_sub(self.now).div_ceil(1000))
    }

    /// Shown once someone has finished.
    pub(super) fn time_left(&self, race: &Race) -> Option<String> {
        (race.has_finisher() && !race.is_over)
            .then(|| format!("{} left", countdown(race.closes_at().saturating_sub(self.now))))
    }

    pub(super) fn dropped(&self) -> Option<String> {
        let (seat, until) = self.view.seats.iter().find_map(|own| Some((own, own.away_until?)))?;
        let left = countdown(until.saturating_sub(self.now));
        Some(format!("{} dropped, and has {left} to come back", seat.name))
    }

    /// Puts the race in the footer of a game's screen.
    pub(super) fn with_order(&self, mut chrome: Chrome) -> Chrome {
        let Some(race) = &self.view.race else { return chrome };
        match self.rival_banner(race).filter(|_| self.dropped().is_none()) {
            Some(banner) => chrome.status.hints.insert(0, banner),
            None => {
                chrome.ticker = Some(self.ticker.get_or_init(|| self.spell_ticker(race)).clone());
            }
        }
        chrome
    }

    /// In a race of two: how the other stands.
    fn rival_banner(&self, race: &Race) -> Option<Hint> {
        let rival = match &*race.racers {
            [own, rival] | [rival, own] if own.player == self.me => rival,
            _ => return None,
        };
        let note = match self.time_left(race) {
            _ if rival.gone => "has left".into(),
            Some(left) if rival.finished.is_some() => format!("finished, {left}"),
            _ => rival.progress.note.clone(),
        };
        Some(Hint::banner(&format!("vs {}: {}", rival.name, rival.progress.score), &note))
    }

    /// Everyone in order, in as much detail as the narrowest window takes.
    fn spell_ticker(&self, race: &Race) -> String {
        use Detail::{Names, Notes, Scores};
        let places = race.places();
        let line = |detail: Detail, news: Option<String>| {
            let racers = places.iter().map(|place| self.entry(*place, detail));
            let parts: Vec<_> = racers.chain(self.time_left(race)).chain(news).collect();
            parts.join(if matches!(detail, Notes | Scores(5..)) { "  " } else { " " })
        };
        let details = [Notes, Scores(NAME_COLUMNS), Scores(6), Scores(4), Scores(3), Names];
        let news = self.dropped();
        let with_news =
            details[..4].iter().filter_map(|detail| Some(line(*detail, Some(news.clone()?))));
        fitting(with_news.chain(details.map(|detail| line(detail, None))), 79)
    }

    fn entry(&self, Place { place, racer }: Place, detail: Detail) -> String {
        let name = |most| match &racer.name {
            _ if racer.player == self.me => Cow::from("YOU"),
            short if short.len() <= most => short.into(),
            long => fit_name(long, most).into(),
        };
        let is_out = racer.gone || (racer.finished.is_some() && racer.progress.score == 0);
        let score = if is_out { "out".into() } else { racer.progress.score.to_string() };
        match detail {
            Detail::Notes if !is_out && !racer.progress.note.is_empty() => {
                format!("{place}.{} {score} ({})", name(NAME_COLUMNS), racer.progress.note)
            }
            Detail::Notes => format!("{place}.{} {score}", name(NAME_COLUMNS)),
            Detail::Scores(columns) => format!("{place}.{} {score}", name(columns)),
            Detail::Names => format!("{place}.{}", name(4)),
        }
    }
}
