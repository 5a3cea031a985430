//! Text files as editors really save them.

/// How a file was saved, so that an edit can be saved the same way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Encoding {
    units: Units,
    byte_order_mark: bool,
    crlf: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Units {
    #[default]
    Utf8,
    Utf16 {
        big_endian: bool,
    },
    /// An old one-byte encoding. Only accents differ among those, and Latin-1 keeps their bytes.
    Latin1,
}

/// The text with plain newlines, or `None` for broken UTF-16.
pub fn decode(bytes: &[u8]) -> Option<(String, Encoding)> {
    let (text, units) = match bytes {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => {
            (utf16(bytes, u16::from_le_bytes)?, Units::Utf16 { big_endian: false })
        }
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => {
            (utf16(bytes, u16::from_be_bytes)?, Units::Utf16 { big_endian: true })
        }
        _ => match str::from_utf8(bytes) {
            Ok(text) => (text.to_owned(), Units::Utf8),
            Err(_) => (bytes.iter().copied().map(char::from).collect(), Units::Latin1),
        },
    };
    let body = text.trim_start_matches('\u{feff}');
    let encoding =
        Encoding { units, byte_order_mark: body.len() < text.len(), crlf: text.contains("\r\n") };
    let plain = if body.contains('\r') {
        body.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        body.to_owned()
    };
    Some((plain, encoding))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

impl Encoding {
    pub fn encode(self, text: &str) -> Vec<u8> {
        let mark = if self.byte_order_mark { "\u{feff}" } else { "" };
        let text =
            format!("{mark}{}", if self.crlf { text.replace('\n', "\r\n") } else { text.into() });
        match self.units {
            Units::Utf16 { big_endian: true } => {
                text.encode_utf16().flat_map(u16::to_be_bytes).collect()
            }
            Units::Utf16 { big_endian: false } => {
                text.encode_utf16().flat_map(u16::to_le_bytes).collect()
            }
            Units::Latin1 if text.chars().all(|c| c <= '\u{ff}') => {
                text.chars().map(|c| c as u8).collect()
            }
            Units::Utf8 | Units::Latin1 => text.into_bytes(),
        }
    }

    pub fn is_unicode(self) -> bool {
        self.units != Units::Latin1
    }
}

/// The line, from 1, that holds byte `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
