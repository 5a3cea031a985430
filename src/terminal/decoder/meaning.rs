//! What one whole sequence means.

use termina::{
    Event, Parser,
    event::{KeyCode, KeyEvent, KeyEventKind, Modifiers, MouseButton, MouseEvent, MouseEventKind},
};

use super::{Decoded, ESC, Reply};
use crate::ui::{Input, Key, Position, Size};

pub fn meaning(sequence: &[u8]) -> Option<Decoded> {
    let key = match *sequence {
        [b'\n'] | [ESC, b'O', b'M'] => Key::Enter,
        [0x08] => Key::Backspace,
        // The numeric keypad in application mode.
        [ESC, b'O', code @ b'j'..=b'y'] => Key::Char(char::from(code - 64)),
        [ESC, b']' | b'P' | b'_', ..]
        | [ESC, b'[', b'?' | b'>', ..]
        | [ESC, b'[', _, .., b'R' | b't'] => {
            return reply(&String::from_utf8_lossy(&sequence[1..])).map(Decoded::Reply);
        }
        _ => {
            let mut parser = Parser::default();
            parser.parse(sequence, false);
            return match parser.pop()? {
                Event::Key(event) => key(event).map(|key| Decoded::Input(key.into())),
                Event::Mouse(event) => Some(Decoded::Input(mouse(event))),
                _ => None,
            };
        }
    };
    Some(Decoded::Input(key.into()))
}

/// `text` is a sequence without its Esc.
fn reply(text: &str) -> Option<Reply> {
    let between = |start: &str, end: &str| text.strip_prefix(start)?.strip_suffix(end);
    let string = |start: &str| {
        between(start, "\x1b\\")
            .map(|text| text.chars().filter(|c| !c.is_control()).collect::<String>())
    };
    let pair = |text: &str| {
        text.split_once(';').map(|(a, b)| [a, b].map(|number| number.parse().unwrap_or(0)))
    };
    Some(match () {
        () if let Some(features) = between("[?", "c") => {
            // The first number is the terminal's model, and not a feature.
            let has = |feature| features.split(';').skip(1).any(|code| code == feature);
            Reply::Attributes { has_sixel: has("4"), has_clipboard: has("52") }
        }
        () if let Some(count) = between("[?1;0;", "S") => Reply::SixelColours(count.parse().ok()?),
        () if let Some(report) = text.strip_prefix("]1337;ReportCellSize=") => {
            // These are the height and the width in points, and perhaps the pixels in a point.
            let numbers = report.trim_end_matches(['\x07', '\x1b', '\\']).split(';');
            let numbers: Vec<f32> = numbers.map_while(|number| number.parse().ok()).collect();
            let scale = numbers.get(2).unwrap_or(&1.0);
            let pixels =
                |index| numbers.get(index).map(|points: &f32| (points * scale).round() as u16);
            Reply::ITermCellSize(Size::new(pixels(1)?, pixels(0)?))
        }
        () if let Some([height, width]) = between("[6;", "t").and_then(pair) => {
            Reply::CellSize(Size { width, height })
        }
        () if let Some([_, column]) = between("[", "R").and_then(pair) => Reply::Cursor { column },
        () if let Some(name) = string("P>|") => Reply::Name(name),
        () if let Some(answer) = string("_G") => Reply::Image { is_ok: answer.ends_with(";OK") },
        // Terminals disagree on which of the two means that the question was understood.
        () => Reply::Style(
            string("P1$r").or_else(|| string("P0$r")).filter(|style| !style.is_empty())?,
        ),
    })
}

fn key(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        _ if event.kind == KeyEventKind::Release => return None,
        KeyCode::Char(letter) if event.modifiers.contains(Modifiers::CONTROL) => Key::Ctrl(letter),
        KeyCode::Char(letter) if !letter.is_control() => Key::Char(letter),
        KeyCode::Function(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Escape => Key::Esc,
        KeyCode::Backspace if event.modifiers.contains(Modifiers::ALT) => Key::Ctrl('w'),
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn mouse(event: MouseEvent) -> Input {
    let at = Position::new(event.column, event.row);
    match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Input::Click(at),
        MouseEventKind::Drag(MouseButton::Left) => Input::Drag(at),
        MouseEventKind::ScrollUp => Input::Scroll(-1),
        MouseEventKind::ScrollDown => Input::Scroll(1),
        _ => Input::Hover(at),
    }
}
