//! What a game of any type has to say once it is over.

use super::{Play, Playing};
use crate::{
    engine::{GameOptions, Impossible, InputUsed, Merit, Options, Record, Rules, Start, stars_for},
    game::{Card, ExtraPage, Headline, View},
    ui::{Painter, Rect},
};

/// The part of [`Play`] that boards, the results screen and share texts use.
pub trait Review {
    fn pars(&self) -> [u32; 3];
    fn merit(&self) -> Merit;
    /// The score that counts against other players, which a pause cannot raise.
    fn shared_score(&self) -> u32;
    fn audit(&self) -> Result<(), Impossible>;

    fn compare_with(&mut self, earlier: &mut dyn Iterator<Item = Record>);
    fn draw_details(&self, painter: &mut Painter, area: Rect);
    fn extra_page(&self) -> Option<ExtraPage>;
    fn asks_name(&self) -> bool;
    fn summary(&self) -> Headline;
    fn again(&self) -> Options;
    fn card(&self) -> Card;
    fn share(&self, ascii: bool) -> Option<String>;
}

impl<V: View> Review for Playing<V> {
    fn pars(&self) -> [u32; 3] {
        self.run.rules().pars()
    }

    fn merit(&self) -> Merit {
        let rules = self.run.rules();
        Merit {
            stars: stars_for(self.progress().score, rules.pars()),
            earns_streak: rules.earns_streak(),
            feats: V::FEATS.iter().map(|feat| (feat.medal, (feat.figure)(rules))).collect(),
        }
    }

    fn shared_score(&self) -> u32 {
        let despite = self.run.pauses().iter().map(|&pause| self.run.rules().score_despite(pause));
        despite.fold(self.progress().score, u32::min)
    }

    fn audit(&self) -> Result<(), Impossible> {
        self.run.rules().audit(&Start::of(&self.record().setup)?)
    }

    fn compare_with(&mut self, earlier: &mut dyn Iterator<Item = Record>) {
        self.view.compare_with(earlier);
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect) {
        painter.within(area, |painter| self.view.draw_details(painter, area, self.run.rules()));
    }

    fn extra_page(&self) -> Option<ExtraPage> {
        V::EXTRA_PAGE
    }

    fn asks_name(&self) -> bool {
        V::asks_name(self.run.rules())
    }

    fn summary(&self) -> Headline {
        self.view.summary(self.run.rules())
    }

    fn again(&self) -> Options {
        let played = &self.record().setup.options;
        let read = <V::Rules as Rules>::Options::read(played).ok();
        let next = read.and_then(|read| read.again());
        next.map_or_else(|| played.clone(), |next| self.view.again(next).write())
    }

    fn card(&self) -> Card {
        let mut card = V::CARD(self.run.rules());
        if let Some(input) = InputUsed::of(self.record()) {
            card.boast = format!("{}, {}", card.boast, input.in_words());
        }
        card
    }

    fn share(&self, ascii: bool) -> Option<String> {
        V::share(self.run.rules(), &self.run.record().setup, ascii)
    }
}
