//! One frame of the arcade: the top screen between the header and the footer, and any notice.

use ratatui::Frame;

use super::{App, SMALLEST, shortcuts::Shortcuts};
use crate::{
    engine::Music,
    screens::screen::{Chrome, Mouse, Typing},
    ui::{
        self,
        Constraint::{Fill, Length},
        Fit, Layout, NextFrame, Painter, Pictures, Placement, Rect, Target, text,
        widgets::{Header, footer, toast},
    },
};

/// What goes with a frame's cells.
#[derive(Default)]
pub struct Drawn {
    pub placements: Vec<Placement>,
    pub next_frame: NextFrame,
    pub mouse: Mouse,
    pub music: Music,
}

/// A click on a notice, which must not press the button that it hides.
struct OnNotice;

impl App {
    /// Draws the picture for the time of the last tick.
    pub fn draw(&mut self, frame: &mut Frame, pictures: Option<&mut dyn Pictures>) -> Drawn {
        let mut look = self.player.settings.look;
        look.reduced_motion |= self.player.link.is_crowded;
        let mut painter = Painter::new(frame.buffer_mut(), look, self.player.now);
        if let Some(pictures) = pictures {
            painter = painter.with_pictures(pictures);
        }
        let mut chrome = self.chrome();
        let playing = self.player.family().map(|family| family.name(&family.current));
        chrome.status.figures.extend(playing);
        if self.fits() {
            self.draw_screen(&mut painter, &chrome);
        } else {
            draw_too_small(&mut painter);
            if self.top().0.is_live() {
                painter.wake_at(painter.now + 250);
            }
        }
        let drawing = painter.finish();
        drawing.focus.inspect(|focus| frame.set_cursor_position(*focus));
        self.regions = drawing.regions;
        Drawn {
            placements: drawing.placements,
            next_frame: drawing.next_frame,
            mouse: chrome.mouse,
            music: chrome.music,
        }
    }

    fn draw_screen(&mut self, painter: &mut Painter, chrome: &Chrome) {
        let window = painter.area();
        let is_narrow = Fit::of(window) == Fit::Narrow;
        let figures_width: u16 =
            chrome.status.figures.iter().map(|figure| text::width(figure)).sum();
        let header_rows = 1 + u16::from(is_narrow && figures_width > 6);
        let bands = [Length(header_rows), Fill(1), Length(1 + u16::from(is_narrow))];
        let [top, body, bottom] = Layout::vertical(bands).areas(window);
        let screen = self.top().0;
        painter.within(body, |painter| screen.draw(painter, body));
        self.screen_regions.clone_from(painter.regions());

        let music = match (self.player.settings.sound.music, self.has_audio) {
            (false, _) => "Music off",
            (true, false) => "No audio",
            (true, true) => "Music on",
        };
        let status = &chrome.status;
        Header {
            title: chrome.title,
            subtitle: &status.subtitle,
            figures: &status.figures,
            watchers: self.player.watchers().len(),
            music,
        }
        .draw(painter, top);
        self.draw_footer(painter, bottom, chrome, Fit::of(body) != Fit::Full);
        self.draw_notice(painter, body, chrome);
    }

    fn draw_footer(&self, painter: &mut Painter, area: Rect, chrome: &Chrome, is_compact: bool) {
        let shortcuts = Shortcuts::on(chrome, &self.screen_regions, &self.player.settings.keys);
        let global = shortcuts.hints(chrome, is_compact);
        footer(painter, area, &chrome.status.hints, &global, is_compact);
    }

    fn draw_notice(&mut self, painter: &mut Painter, body: Rect, chrome: &Chrome) {
        // Games say what matters most at the top, and may need no key for a long time.
        let in_play = matches!(chrome.typing, Typing::Play | Typing::Letters);
        if let Some((notice, expires)) = self.player.notices.show(painter.now, in_play) {
            let height = text::height(&notice, body.width - 6);
            let first_row = if in_play { body.height.saturating_sub(height) } else { 0 };
            let place = ui::rows(body, first_row, height);
            toast(painter, place, &notice, painter.theme.orange);
            painter.clickable(place, Target::new(OnNotice));
            painter.wake_at(expires.unwrap_or(0));
        }
    }
}

fn draw_too_small(painter: &mut Painter) {
    let theme = painter.theme;
    let window = painter.area();
    let [phone, panel] = SMALLEST;
    let needed = format!("need {phone} or {panel}");
    if window.height < 3 {
        return painter.center(window, &format!("Too small: {needed}"), theme.warn);
    }
    let heading = if window.width < 16 { "Too small" } else { "Window too small" };
    let lines = text::height(&needed, window.width);
    let [first, second, third] = ui::stack(window, [1, lines, (window.height > lines + 1).into()]);
    painter.center(first, heading, theme.warn.bold());
    painter.center_paragraph(second, &needed, theme.text);
    painter.center(third, &format!("have {}", window.as_size()), theme.muted);
}
