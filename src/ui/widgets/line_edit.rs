//! The keys that edit a line of text, the same in every field.

use tui_input::InputRequest;

use crate::ui::{Input, Key};

/// Returns whether `input` was one of them.
pub fn edit(line: &mut tui_input::Input, input: &Input) -> bool {
    let requests = match input {
        Input::Key(Key::Char(letter)) => vec![InputRequest::InsertChar(*letter)],
        Input::Paste(pasted) => pasted
            .chars()
            .filter(|letter| !letter.is_control())
            .map(InputRequest::InsertChar)
            .collect(),
        Input::Key(Key::Backspace | Key::Delete) => vec![InputRequest::DeletePrevChar],
        Input::Key(Key::Ctrl('w')) => vec![InputRequest::DeletePrevWord],
        Input::Key(Key::Ctrl('u')) => vec![InputRequest::DeleteLine],
        _ => return false,
    };
    for request in requests {
        line.handle(request);
    }
    true
}
