//! Finds the words in a list as people save one: a word a line, words between commas or tabs, or a
//! table with a word in each row.

use super::alphabet::Script;

const SEPARATORS: [char; 9] = [',', ';', '\t', '|', ':', '=', '–', '—', '('];
/// What the column of words is called in a table's first row.
const HEADINGS: [&str; 16] = [
    "word",
    "words",
    "term",
    "lemma",
    "spelling",
    "spellings",
    "vocabulary",
    "mot",
    "mots",
    "wort",
    "wörter",
    "palabra",
    "palabras",
    "слово",
    "слова",
    "дума",
];
/// The layout of a file is judged by this many of its first lines.
const SAMPLE: usize = 200;

/// A word as the file spells it.
#[derive(Clone, Copy)]
pub struct ListEntry<'a> {
    pub word: &'a str,
    /// What follows it in its row of a table.
    rest: &'a str,
}

impl ListEntry<'_> {
    /// The next column, if it holds text and not a figure.
    pub fn meaning(&self) -> Option<&str> {
        let rest = self.rest.trim_start_matches(['"', ' ']);
        let separator = rest.chars().next()?;
        let rest = rest[separator.len_utf8()..].trim_start();
        let meaning = match rest.strip_prefix('"') {
            Some(quoted) => quoted.split('"').next()?,
            // A comma with a space after it is the meaning's own.
            None if separator == ',' && rest.contains(", ") => rest,
            None => rest.split(if separator == '(' { ')' } else { separator }).next()?,
        };
        meaning.contains(char::is_alphabetic).then_some(meaning.trim())
    }
}

/// The entries that are made of letters alone. `text` has its accents composed.
pub fn read(text: &str) -> Vec<ListEntry<'_>> {
    let has_fields = |line: &&str| line.contains(|letter| Script::of(letter).is_some());
    let lines = || text.lines().map(without_bullet).filter(has_fields);
    let sample: Vec<&str> = lines().take(SAMPLE).collect();
    let layout = FileLayout::of(&sample);
    let mut entries = Vec::new();
    for line in lines().skip(layout.title_lines) {
        let word = match layout.arrangement {
            // Nearly every line of a long list is one word, and needs no splitting.
            Arrangement::Words if is_word(line) => Some(line),
            Arrangement::Words => {
                // A list in a sentence ends with a full stop, where a lone `etc.` is an abbreviation.
                let is_sentence = line.ends_with('.') && line.contains(',');
                let line = if is_sentence { line.trim_end_matches('.') } else { line };
                let words = fields(line).filter(|field| is_word(field));
                entries.extend(words.map(|word| ListEntry { word, rest: "" }));
                continue;
            }
            Arrangement::Table => fields(line).next(),
            Arrangement::Column(column) => cells(line).nth(column),
            Arrangement::Frequencies => line.split_whitespace().find(|part| !is_figure(part)),
        };
        entries.extend(word.filter(|field| is_word(field)).map(|word| {
            let end = word.as_ptr().addr() - line.as_ptr().addr() + word.len();
            ListEntry { word, rest: &line[end..] }
        }));
    }
    entries
}

struct FileLayout {
    /// The lines before the first word: a title, or a table's headings.
    title_lines: usize,
    arrangement: Arrangement,
}

enum Arrangement {
    /// Every field is a word.
    Words,
    /// The first field of each row is a word.
    Table,
    /// A heading says which column has the words.
    Column(usize),
    /// A word and a figure, with only a space between them.
    Frequencies,
}

impl FileLayout {
    fn of(lines: &[&str]) -> Self {
        let rows: Vec<Vec<&str>> = lines.iter().map(|line| fields(line).collect()).collect();
        let most = |test: &dyn Fn(&[&str]) -> bool| {
            rows.len() > 1 && 2 * rows.iter().filter(|row| test(row)).count() > rows.len()
        };
        let is_table = most(&|row| row.len() == 2)
            || most(&|row| row.len() > 2 && row.iter().any(|field| !is_word(field)));
        let mut headings = rows.iter().enumerate().take(4).filter_map(|(index, row)| {
            let is_heading = |cell: &str| HEADINGS.contains(&&*cell.to_lowercase());
            let column = cells(lines[index]).position(is_heading)?;
            // TERM with its meaning is no heading, and nor is any row below the first word.
            let is_short = row.iter().all(|field| field.split(' ').count() <= 2);
            let is_title = |above: &Vec<&str>| !is_word(above[0]) || above.len() < row.len();
            let is_first = rows[..index].iter().all(is_title);
            let is_found = is_short && is_first && rows.len() > 1 && (is_table || column == 0);
            is_found.then_some((index, row.len(), column))
        });
        if let Some((index, columns, column)) = headings.next() {
            let has_columns = columns > 1 && most(&|row| row.len() > 1);
            let arrangement =
                if has_columns { Arrangement::Column(column) } else { Arrangement::Words };
            return Self { title_lines: index + 1, arrangement };
        }
        let has_figure = |field: &str| field.contains(' ') && field.split(' ').any(is_figure);
        let arrangement = if is_table {
            Arrangement::Table
        } else if most(&|row| has_figure(row[0])) {
            Arrangement::Frequencies
        } else {
            Arrangement::Words
        };
        let has_title = match &rows[..] {
            [first, rest @ ..] if !rest.is_empty() => {
                let is_lower_case = |row: &Vec<&str>| !row[0].contains(char::is_uppercase);
                let is_phrase = first.iter().any(|field| field.contains(' '));
                (first.len() == 1 && !is_lower_case(first) && rest.iter().all(is_lower_case))
                    || (first.len() > 1 && is_phrase && most(&|row| row.len() == 1))
            }
            _ => false,
        };
        Self { title_lines: has_title.into(), arrangement }
    }
}

/// The parts of a line between its separators. One within quotes does not count.
fn cells(line: &str) -> impl Iterator<Item = &str> {
    let mut is_quoted = false;
    let parts = line.split(move |character| {
        is_quoted ^= character == '"';
        !is_quoted && SEPARATORS.contains(&character)
    });
    parts
        .flat_map(|part| part.splitn(if part.contains('"') { 1 } else { usize::MAX }, " - "))
        .map(|part| part.trim_matches(|edge: char| edge.is_whitespace() || edge == '"'))
}

/// The cells of a line that are not empty, without any figures in front.
fn fields(line: &str) -> impl Iterator<Item = &str> {
    cells(line).filter(|cell| !cell.is_empty()).skip_while(|cell| is_figure(cell))
}

/// A line without its bullet or number. A comment, or a spreadsheet's note of its separator,
/// has nothing left.
fn without_bullet(line: &str) -> &str {
    let line = line.trim();
    if line.starts_with('#') || line.starts_with("sep=") {
        return "";
    }
    let unnumbered = line.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let bullets: &[&str] = if unnumbered == line { &["- ", "* ", "•"] } else { &[".", ")"] };
    bullets.iter().find_map(|bullet| unnumbered.strip_prefix(bullet)).unwrap_or(line)
}

fn is_figure(field: &str) -> bool {
    field.starts_with(|first: char| first.is_ascii_digit()) && !field.contains(char::is_alphabetic)
}

fn is_word(field: &str) -> bool {
    // A stress mark may have no composed form.
    field.chars().all(|letter| Script::of(letter).is_some() || letter == '\u{301}')
}
