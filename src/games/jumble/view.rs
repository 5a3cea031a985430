//! The playing screen: the heap on paper above, the board in the dark below.

use std::cell::OnceCell;

use super::{
    action::Action,
    areas::Areas,
    buttons, caption,
    controls::{Controls, Notice},
    extras, feats,
    glossary::{self, Glossary, WordLine},
    heap_view::{self, HeapView},
    letter_line, plain, recap, review,
    rules::{Event, Phase, Quest},
    scenery,
    score_effect::{self, ScoreEffect},
    stage::{PlayedWord, Stage},
    time_bar::{self, TimeBar},
};
use crate::{
    engine::{Cue, Millis, Music, Setup, countdown},
    game::{Card, Context, Feat, Headline, Scene, Status, View, Words},
    ui::{self, Input, Painter, Rect},
};

/// Under rules that pay for length, a word this long adds a layer to the music.
const LONG_WORD: usize = 6;

#[derive(Default)]
pub struct JumbleView {
    heap: HeapView,
    controls: Controls,
    glossary: Glossary,
    effect: Option<(ScoreEffect, Millis)>,
    time_bar: TimeBar,
    /// Finding the price searches the word list, so it is kept until the heap or the hint changes.
    hint_price: OnceCell<Option<u32>>,
    /// The best words missed, which are searched for once the level has ended.
    missed: OnceCell<Vec<(String, u32)>>,
    /// When the results were first drawn, by the arcade's clock.
    results_at: OnceCell<Millis>,
}

impl JumbleView {
    fn at_level(quest: &Quest, dealt_at: Option<Millis>) -> Self {
        Self { heap: HeapView::new(quest.stage(), dealt_at), ..Self::default() }
    }

    fn start_effect(&mut self, effect: ScoreEffect, now: Millis) {
        self.effect = Some((effect, now));
        self.hint_price = OnceCell::new();
        self.glossary.close();
    }

    /// Shows the meaning of the last word, or of one that was clicked, over an empty board.
    fn draw_meaning(&self, painter: &mut Painter, areas: &Areas, stage: &Stage) {
        let free_at = self.effect.as_ref().map_or(0, |(_, at)| at + score_effect::DURATION);
        painter.wake_at(free_at);
        let word = self.glossary.chosen().or(stage.words().last());
        if let Some(word) =
            word.filter(|_| painter.now >= free_at && self.controls.is_board_empty(stage))
        {
            let colors = [painter.theme.paper, scenery::dim_text(painter.theme)];
            glossary::define(painter, areas.meaning, word, &stage.language, colors);
        }
    }

    /// This level's words so far, on the board's edge.
    fn draw_words(&mut self, painter: &mut Painter, edge: Rect, stage: &Stage) {
        let list = WordLine::of(stage.words(), " · ", &stage.language)
            .last_that_fit(edge.width.saturating_sub(2));
        let place = ui::centered(edge, list.width(), 1);
        if !stage.played.is_empty() {
            painter.center(edge, &" ".repeat(usize::from(place.width) + 2), painter.theme.paper);
        }
        self.glossary.start_picture();
        self.glossary.draw(painter, place, 0, &list, painter.theme.paper);
    }
}

/// In a heap with gold, each block of a word sounds a note higher than the last.
fn taking_sound(block: usize, stage: &Stage) -> Cue {
    match stage.heap.gold {
        None => Cue::Place,
        Some(gold) if gold == block => Cue::Star(1),
        Some(_) => Cue::Hit { step: stage.board.len().saturating_sub(1) as u8, pan: 0 },
    }
}

fn scoring_sound(played: &PlayedWord) -> Cue {
    match played.pay.multiplier {
        _ if played.pay.gold => Cue::Gold,
        ..3 => Cue::Word,
        multiplier => Cue::Combo(multiplier.min(6) as u8 - 1),
    }
}

impl View for JumbleView {
    type Rules = Quest;

    const FINALE: Millis = 1600;
    const SECRET: bool = true;
    const FEATS: &[Feat<Quest>] = feats::FEATS;
    const CARD: fn(&Quest) -> Card = feats::card;
    const WORDS: Option<Words<Quest>> = Some(plain::WORDS);

    fn new(quest: &Quest, _: &Setup, now: Millis) -> Self {
        Self::at_level(quest, (now == 0).then_some(now))
    }

    fn input(&mut self, input: &Input, quest: &Quest, cx: &mut Context) -> Option<Action> {
        if self.glossary.input(input, quest.phase != Phase::Playing) {
            return None;
        }
        self.controls.input(input, quest, &self.heap.slots, cx.now).unwrap_or_else(|notice| {
            self.controls.notice = Some((notice, cx.now));
            cx.sound(Cue::Miss);
            None
        })
    }

    fn event(&mut self, event: Event, quest: &Quest, cx: &mut Context) {
        let (cue, notice) = match event {
            Event::Taken(block) => (taking_sound(block, quest.stage()), None),
            Event::Returned => (Cue::Lift, None),
            Event::Shuffled => {
                self.heap.shuffle(quest.stage());
                (Cue::Flip, None)
            }
            Event::Refused => (Cue::Refuse, Some(Notice::Refused)),
            Event::TooLateToTakeBack => (Cue::Refuse, Some(Notice::TooLateToTakeBack)),
            Event::Scored(played) => {
                let cue = scoring_sound(&played);
                self.start_effect(ScoreEffect::Scored(played), cx.now);
                (cue, Some(Notice::Scored))
            }
            Event::TakenBack(played) => {
                self.controls.editor.strays.clear();
                self.heap.bring_back(&played.blocks);
                self.start_effect(ScoreEffect::Cost(played.pay.total()), cx.now);
                (Cue::Break, Some(Notice::TakenBack))
            }
            Event::Hinted(price) => {
                self.start_effect(ScoreEffect::Cost(price), cx.now);
                (Cue::Hint, None)
            }
            Event::Warning(_) => return,
            Event::Tick => return cx.sound(Cue::Tick),
            Event::LevelStarted => {
                *self = Self::at_level(quest, Some(cx.now));
                (Cue::Turn, None)
            }
            Event::LevelComplete | Event::Lost => {
                self.controls = Controls::default();
                self.glossary = Glossary::default();
                // The arcade has its own sounds for the end of the game.
                if quest.phase == Phase::Between {
                    cx.sound(Cue::Level);
                }
                return;
            }
        };
        cx.sound(cue);
        self.controls.notice = notice.map(|notice| (notice, cx.now));
        self.controls.follow_heap(quest, &self.heap.slots);
    }

    fn draw(&mut self, painter: &mut Painter, area: Rect, quest: &Quest, scene: &Scene) {
        let stage = quest.stage();
        let areas = Areas::new(area, stage);
        scenery::paper(painter, areas.paper);
        scenery::night(painter, areas.night);
        self.time_bar.draw(painter, areas.night, quest);
        areas.board.draw(painter);
        if let Some((effect, at)) = &self.effect {
            let above = Rect { height: areas.board.edge().y - areas.night.y, ..areas.night };
            painter.within(above, |painter| effect.draw(painter, &areas, stage, *at));
        }
        self.heap.draw(painter, &areas, quest, &self.controls);
        // Words come last, so that nothing in flight ever hides one.
        self.draw_words(painter, areas.board.edge(), stage);
        if quest.is_level_complete() {
            let missed = self.missed.get_or_init(|| review::missed_words(stage));
            recap::level(painter, &areas, quest, missed, &mut self.glossary);
        } else {
            let in_heap = stage.unused().into_iter().filter(|&block| stage.is_in_heap(block));
            let listed =
                in_heap.map(|block| (block, heap_view::face(painter, quest, block))).collect();
            letter_line::draw(painter, areas.letters, listed, stage.level.blocks());
            self.draw_meaning(painter, &areas, stage);
        }
        if stage.rule_set.has_extras() {
            let word = || stage.word_to_hint().filter(|_| stage.rule_set.sells_hints);
            let price = || word().map(|word| stage.hint_price(&word));
            extras::draw(painter, areas.extras, quest, *self.hint_price.get_or_init(price));
        }
        caption::draw(painter, areas.caption, quest, &self.controls);
        if !scene.watching {
            buttons::draw(painter, &areas, quest, &self.controls);
        }
    }

    fn draw_ghost(&self, painter: &mut Painter, area: Rect, quest: &Quest, ghost: &Quest) {
        if let Some(theirs) = ghost.stages().get(quest.stages().len() - 1) {
            time_bar::ghost_track(painter, Areas::new(area, quest.stage()).night, theirs);
        }
    }

    fn status(&self, quest: &Quest, now: Millis) -> Status {
        let time = quest
            .time_left(now)
            .map_or("Untimed".into(), |left| format!("Time {}", countdown(left)));
        let level = format!("Level {}", quest.stage().level.number());
        Status {
            subtitle: if quest.is_daily { "Daily".into() } else { level },
            figures: vec![format!("Score {}", quest.score()), time],
            hints: self.controls.hints(quest),
            takes_letters: true,
            ..Status::default()
        }
    }

    fn music(&self, quest: &Quest, now: Millis) -> Music {
        let stage = quest.stage();
        let long_words = stage.played.iter().filter(|played| played.blocks.len() >= LONG_WORD);
        let layers =
            if stage.rule_set.pays_for_length { long_words.count().min(2) as u8 } else { 0 };
        Music { track: stage.level.music(), layers, urgent: quest.is_urgent(now) }
    }

    fn summary(&self, quest: &Quest) -> Headline {
        let (headline, toast) = match quest.phase {
            Phase::Won | Phase::Finished if quest.is_daily => ("Heap done", None),
            Phase::Won => ("Last level complete", Some("The quest is won".into())),
            Phase::Finished => ("Quest over", None),
            _ => ("Game over", None),
        };
        Headline { headline: headline.into(), toast }
    }

    fn draw_details(&self, painter: &mut Painter, area: Rect, quest: &Quest) {
        // The details would give a level away while it is being played.
        if quest.phase == Phase::Playing {
            return;
        }
        let missed = self.missed.get_or_init(|| review::missed_words(quest.stage()));
        let shown_for = painter.now.saturating_sub(*self.results_at.get_or_init(|| painter.now));
        recap::results(painter, area, quest, missed, shown_for);
    }
}
