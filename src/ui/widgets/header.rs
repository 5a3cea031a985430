//! The header: the title at the left, and the figures and the music switch at the right.

use crate::ui::{self, Constraint, Flex, Layout, Painter, Rect, Target, text};

/// A click on the header's word about the music.
#[derive(Clone, Copy)]
pub struct MusicSwitch;

pub struct Header<'a> {
    pub title: &'a str,
    pub subtitle: &'a str,
    /// The most important first. The last are left out where they do not fit.
    pub figures: &'a [String],
    /// How many others watch this player. That is never left out.
    pub watchers: usize,
    pub music: &'a str,
}

impl Header<'_> {
    /// Given two rows, the figures have the second to themselves.
    pub fn draw(&self, painter: &mut Painter, area: Rect) {
        let theme = painter.theme;
        painter.fill(area, theme.surface);
        let inner = ui::inset(area, 1, 0);
        let gap = if area.width < 100 && self.figures.len() > 3 { 2 } else { 3 };
        let [mut rest, switch] = split_off(ui::row(inner, 0), text::width("Music off"), gap);
        painter.right(switch, self.music, theme.muted);
        painter.clickable(switch, Target::new(MusicSwitch));

        if self.watchers > 0 {
            let words = format!(" {} watching ", self.watchers);
            let place;
            [rest, place] = split_off(rest, text::width(&words), 1);
            painter.left(place, &words, theme.ink.highlighted(theme.blue));
        }

        let room = if area.height > 1 { ui::row(inner, 1) } else { rest };
        let figures = text::join_fitting(self.figures, &" ".repeat(gap.into()), room.width);
        painter.right(room, &figures, theme.text.bold());
        if area.height == 1 && !figures.is_empty() {
            [rest, _] = split_off(rest, text::width(&figures), 2);
        }
        painter.left(rest, &self.fitting_title(rest.width), theme.accent.bold());
    }

    /// Where room is short, the title goes before the subtitle does.
    fn fitting_title(&self, columns: u16) -> String {
        let Self { title, subtitle, .. } = *self;
        // The Shape games differ in their second word, and Jumble is known by its first.
        let short = title.trim_start_matches("Shape ").split(' ').next().unwrap_or(title);
        let joined = [title, short].map(|title| format!("{title} · {subtitle}"));
        let with_subtitle =
            joined.into_iter().chain([subtitle.into()]).filter(|_| !subtitle.is_empty());
        let mut tries = with_subtitle.chain([title.into(), short.into()]);
        tries.find(|words| text::width(words) <= columns).unwrap_or_default()
    }
}

/// What is left of `area`, and `width` columns at its right.
fn split_off(area: Rect, width: u16, gap: u16) -> [Rect; 2] {
    Layout::horizontal([Constraint::Fill(1), width.into()]).spacing(gap).flex(Flex::End).areas(area)
}
