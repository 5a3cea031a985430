//! As little of a terminal as shows what a host sends: the ASCII on an 80x24 screen, and the cursor.
//! A whole emulator for each client would take as much of the machine as the host does.

const COLUMNS: usize = 80;
const ROWS: usize = 24;

#[derive(Clone, Copy)]
enum State {
    Text,
    Escape,
    /// In a control sequence: the number before the last `;`, and the one being read.
    Control(usize, usize),
    /// In a string, which the next escape ends.
    String,
}

pub struct Screen {
    cells: [u8; COLUMNS * ROWS],
    cursor: usize,
    state: State,
}

impl Screen {
    pub fn new() -> Self {
        Self { cells: [b' '; _], cursor: 0, state: State::Text }
    }

    pub fn process(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.state = match (self.state, byte) {
                (_, 0x1b) => State::Escape,
                (State::Escape, b'[') => State::Control(0, 0),
                (State::Escape, b'P' | b'_' | b']') | (State::String, _) => State::String,
                (State::Control(first, number), b'0'..=b'9') => {
                    State::Control(first, number * 10 + usize::from(byte - b'0'))
                }
                (State::Control(_, number), b';') => State::Control(number, 0),
                (State::Control(first, number), b'@'..) => {
                    match byte {
                        b'H' => self.cursor = (first.max(1) - 1) * COLUMNS + number.max(1) - 1,
                        b'C' => self.cursor += number,
                        b'J' => self.cells.fill(b' '),
                        _ => {}
                    }
                    State::Text
                }
                (control @ State::Control(..), _) => control,
                (State::Text, b' '..=b'~' | 0xc0..) => {
                    let shown = if byte.is_ascii() { byte } else { b'~' };
                    self.cells[self.cursor % (COLUMNS * ROWS)] = shown;
                    self.cursor += 1;
                    State::Text
                }
                (State::Escape | State::Text, _) => State::Text,
            };
        }
    }

    pub fn contents(&self) -> &str {
        str::from_utf8(&self.cells).unwrap()
    }

    pub fn row(&self, row: usize) -> &str {
        str::from_utf8(&self.cells[row * COLUMNS..][..COLUMNS]).unwrap()
    }

    pub fn rows(&self) -> impl Iterator<Item = &str> {
        (0..ROWS).map(|row| self.row(row))
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }
}
