//! The bytes of a text file, as text.

/// What stands in the text for a byte that could not be decoded.
pub const STRAY: char = char::REPLACEMENT_CHARACTER;
pub const NOT_UTF8: &str = "this is not UTF-8 text: save the file as UTF-8";

pub struct DecodedText {
    /// Every line ends in a plain newline.
    pub text: String,
    /// The first line that could not be decoded, counted from 1.
    pub bad_line: Option<usize>,
}

/// Reads UTF-8, or UTF-16 where a byte order mark says so.
pub fn decode(bytes: &[u8]) -> DecodedText {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let stray = if is_malformed { text.find(STRAY) } else { None };
    let bad_line = stray.or_else(|| text.find('\0')).map(|offset| line_at(&text, offset));
    DecodedText { text, bad_line }
}

/// The line, from 1, that holds byte `offset`.
pub fn line_at(text: &str, offset: usize) -> usize {
    text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1
}
