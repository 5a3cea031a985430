//! A mode's instructions: a few steps, each a picture and a caption, and some closing words.

use crate::ui::{
    self,
    Constraint::{Fill, Length},
    Input, Key, Painter, Rect, Span, Target, text,
    widgets::{card, more},
};

type Illustrate = dyn Fn(&mut Painter, usize, Rect) + Send;

#[derive(Clone, Copy)]
struct Step(usize);

pub struct Lesson {
    /// Each is a heading and a caption.
    steps: Vec<(String, String)>,
    closing: String,
    picture: Box<Illustrate>,
    /// In a small window, the step whose picture shows. The closing words come after the last.
    current: usize,
}

impl Lesson {
    /// `picture` is given a step's index and its space, which is 20 by 7 cells or more.
    pub fn new(
        steps: &[(&str, &str)],
        closing: &str,
        picture: impl Fn(&mut Painter, usize, Rect) + Send + 'static,
    ) -> Self {
        let steps = steps.iter().map(|&(heading, caption)| (heading.into(), caption.into()));
        Self {
            steps: steps.collect(),
            closing: closing.into(),
            picture: Box::new(picture),
            current: 0,
        }
    }

    /// Moves through the steps. Returns whether `input` was for that.
    pub fn input(&mut self, input: &Input) -> bool {
        self.current = match input {
            Input::Key(Key::Down | Key::Right) | Input::Scroll(1) => {
                (self.current + 1).min(self.steps.len())
            }
            Input::Key(Key::Up | Key::Left) | Input::Scroll(-1) => self.current.saturating_sub(1),
            _ if let Some(Step(index)) = input.target() => index,
            _ => return false,
        };
        true
    }

    /// In 76 by 18 cells it shows everything side by side. In less, down to 38 by 12 or 76 by 7, it
    /// shows one picture, and the words scroll.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        if area.width >= 76 && area.height >= 18 {
            return self.draw_cards(painter, ui::centered(area, 120, 26));
        }
        let [picture, _, words] = if area.width >= 70 {
            ui::beside(area, [Length(24), Length(2), Fill(1)])
        } else {
            ui::stack(area, [Length(7), Length((area.height > 16).into()), Fill(1)])
        };
        let picture = ui::centered(picture, 34, 9);
        card(painter, picture, painter.theme.surface);
        let step = self.current.min(self.steps.len() - 1);
        self.draw_picture(painter, step, ui::inset(picture, 1, 0));
        self.draw_scrolled(painter, words);
    }

    fn draw_picture(&self, painter: &mut Painter, step: usize, area: Rect) {
        painter.within(area, |painter| (self.picture)(painter, step, area));
    }

    fn draw_cards(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let closing_height = text::height(&self.closing, area.width - 2);
        let [cards, _, closing] = ui::stack(area, [Fill(1), Length(1), Length(closing_height)]);
        let caption_width = ui::column(cards, 0, self.steps.len()).width.saturating_sub(4);
        let captions = self.steps.iter().map(|(_, caption)| text::height(caption, caption_width));
        let caption_height = captions.fold(4, u16::max);
        for (index, (heading, caption)) in self.steps.iter().enumerate() {
            let place = ui::inset(ui::column(cards, index, self.steps.len()), 1, 0);
            card(painter, place, theme.surface);
            let bands =
                [Length(1), Fill(1), Length(1), Length(1), Length(caption_height), Length(1)];
            let [_, picture, _, title, words, _] = ui::stack(ui::inset(place, 1, 0), bands);
            self.draw_picture(painter, index, picture);
            painter.center(title, heading, theme.accent.bold());
            painter.center_paragraph(words, caption, theme.text);
        }
        painter.center_paragraph(ui::inset(closing, 1, 0), &self.closing, theme.muted);
    }

    /// As many whole paragraphs as fit, the current one among them, and a way to the rest.
    fn draw_scrolled(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        let captions = self.steps.iter().map(|(heading, caption)| format!("{heading}: {caption}"));
        let paragraphs: Vec<_> = captions
            .chain([self.closing.replace('\n', " ")])
            .map(|words| text::wrap(&words, area.width))
            .collect();
        let height = |first: usize, last: usize| {
            paragraphs[first..=last].iter().map(Vec::len).sum::<usize>()
        };
        let last = paragraphs.len() - 1;
        let all_fit = height(0, last) <= area.height.into();
        let room = usize::from(area.height.saturating_sub((!all_fit).into()));
        let first = (0..self.current)
            .find(|&first| height(first, self.current) <= room)
            .unwrap_or(self.current);
        let end =
            (self.current..=last).rfind(|&end| height(first, end) <= room).unwrap_or(self.current);

        let mut rest =
            if all_fit { ui::centered(area, area.width, height(0, last) as u16) } else { area };
        for (index, lines) in paragraphs.iter().enumerate().take(end + 1).skip(first) {
            let place = ui::rows(rest, 0, lines.len() as u16);
            let color = if index == self.current { theme.text } else { theme.muted };
            for (number, line) in (0..).zip(lines) {
                let heading =
                    self.steps.get(index).filter(|_| number == 0).map_or("", |step| &step.0);
                let caption = line.strip_prefix(heading).unwrap_or(line);
                let heading = Span::styled(heading, theme.accent.bold());
                painter.spans(ui::row(place, number), [heading, Span::styled(caption, color)]);
            }
            painter.clickable(place, Target::new(Step(index)));
            rest = ui::rows(rest, place.height, rest.height);
        }
        if !all_fit {
            let bottom = ui::row(area, room as u16);
            more(painter, bottom, end < last);
            painter.clickable(bottom, Target::new(Step(if end < last { end + 1 } else { 0 })));
        }
    }
}
