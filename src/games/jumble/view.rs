//! The playing screen: the heap on paper above, the board in the dark below.

use super::{
    action::Action,
    blocks::{self, Blocks, Marks},
    caption::{self, Notice},
    controls::Controls,
    layout::Layout,
    review::Review,
    rules::{Event, Phase, Quest},
    scenery, words,
};
use crate::{
    engine::{Cue, Millis, Setup, countdown},
    games::kit::{Context, Scene, Status, Summary, View},
    ui::{Frame, Input, Rect},
};

pub struct JumbleView {
    blocks: Blocks,
    controls: Controls,
    notice: Option<(Notice, Millis)>,
    /// The last word that scored, and when.
    scored: Option<(String, Millis)>,
    time_bar: scenery::TimeBar,
    /// Worked out once, when the level ends.
    review: Option<Review>,
}

impl JumbleView {
    fn at_level(quest: &Quest, dealt_at: Option<Millis>) -> Self {
        Self {
            blocks: Blocks::new(quest.round(), dealt_at),
            controls: Controls::default(),
            notice: None,
            scored: None,
            time_bar: scenery::TimeBar::default(),
            review: (quest.phase != Phase::Playing).then(|| Review::new(quest)),
        }
    }
}

impl View for JumbleView {
    type Rules = Quest;

    const FINALE: Millis = 1600;

    fn new(quest: &Quest, _: &Setup, now: Millis) -> Self {
        Self::at_level(quest, (now == 0).then_some(now))
    }

    fn input(&mut self, input: &Input, quest: &Quest, cx: &mut Context) -> Option<Action> {
        let cursor = self.controls.cursor;
        let response = self.controls.input(input, quest, &self.blocks);
        if self.controls.cursor != cursor {
            self.notice = None;
        }
        response.unwrap_or_else(|notice| {
            self.notice = Some((notice, cx.now));
            cx.sound(Cue::Miss);
            None
        })
    }

    fn event(&mut self, event: Event, quest: &Quest, cx: &mut Context) {
        let (cue, notice) = match event {
            Event::Taken => (Cue::Place, None),
            Event::Returned => (Cue::Lift, None),
            Event::Shuffled => (Cue::Flip, None),
            Event::Refused => (Cue::Refuse, Some(Notice::Refused)),
            Event::Scored(word) => {
                self.scored = Some((word, cx.now));
                (Cue::Word, Some(Notice::Scored))
            }
            Event::Tick => return cx.sound(Cue::Tick),
            Event::LevelStarted => {
                *self = Self::at_level(quest, Some(cx.now));
                (Cue::Turn, None)
            }
            Event::LevelComplete | Event::Lost => {
                (self.review, self.notice, self.controls.cursor) =
                    (Some(Review::new(quest)), None, None);
                // The arcade has its own sounds for the end of the game.
                if quest.phase == Phase::Between {
                    cx.sound(Cue::Level);
                }
                return;
            }
        };
        cx.sound(cue);
        self.notice = notice.map(|notice| (notice, cx.now));
        self.blocks.follow_shuffles(quest.round());
        self.controls.settle(quest, &self.blocks);
    }

    fn draw(&mut self, frame: &mut Frame, area: Rect, quest: &Quest, scene: &Scene) {
        let layout = Layout::new(area);
        scenery::paper(frame, layout.paper);
        scenery::night(frame, layout.night);
        self.time_bar.draw(frame, layout.night, quest);
        layout.table.draw(frame);
        if let Some((word, at)) = &self.scored {
            let stage = Rect { height: layout.table.edge().y - layout.night.y, ..layout.night };
            frame.within(stage, |frame| {
                blocks::burst(frame, &layout.table, word, words::points(word), *at);
            });
        }
        let refused_at =
            self.notice.filter(|(notice, _)| *notice == Notice::Refused).map(|(_, at)| at);
        let cursor = self.controls.cursor;
        self.blocks.draw(frame, &layout, quest, Marks { cursor, refused_at });
        // Words come last, so that nothing in flight ever hides one.
        match &self.review {
            Some(review) if quest.is_level_complete() => review.draw_level(frame, &layout, quest),
            _ => caption::letters(frame, layout.letters(), quest.round()),
        }
        caption::found(frame, layout.table.edge(), quest.round());
        let notice = self.notice.map(|(notice, _)| notice);
        caption::draw(frame, layout.controls, quest, notice, cursor.is_some(), scene.watching);
    }

    fn status(&self, quest: &Quest, now: Millis) -> Status {
        let time = quest
            .time_left(now)
            .map_or("Untimed".into(), |left| format!("Time {}", countdown(left)));
        Status {
            subtitle: format!("Level {}", quest.round().level.number),
            figures: vec![format!("Score {}", quest.score()), time],
            hints: self.controls.hints(quest),
            takes_letters: true,
            ..Status::default()
        }
    }

    fn music(&self, quest: &Quest, _: Millis) -> crate::engine::Music {
        let track = { quest.round().level.music };
        track.into()
    }

    fn summary(&self, quest: &Quest) -> Summary {
        if quest.phase == Phase::Won {
            Summary {
                headline: "Quest won".into(),
                toast: Some("Last level complete: the quest is won".into()),
            }
        } else {
            Summary { headline: "Game over".into(), toast: None }
        }
    }

    fn draw_details(&self, frame: &mut Frame, area: Rect, quest: &Quest) {
        if let Some(review) = &self.review {
            review.draw_results(frame, area, quest);
        }
    }
}
