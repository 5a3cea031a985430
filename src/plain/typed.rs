//! A line that the player has typed, and the answer to it.

/// Why a line was not carried out, in words for the player.
pub type Refusal = Box<dyn std::error::Error + Send + Sync>;

pub type Answer = Result<Vec<String>, Refusal>;

#[expect(clippy::unnecessary_wraps, reason = "it stands beside refusals, as an arm of a match")]
pub fn one(line: impl Into<String>) -> Answer {
    Ok(vec![line.into()])
}

pub struct Typed {
    /// In lower case, with one space between words.
    pub line: String,
    /// What follows the first word, in the player's own case, for a name.
    pub name: String,
}

impl Typed {
    pub fn new(text: &str) -> Self {
        let words: Vec<&str> = text.split_whitespace().collect();
        Self {
            line: words.join(" ").to_lowercase(),
            name: words.get(1..).unwrap_or_default().join(" "),
        }
    }

    pub fn first(&self) -> &str {
        self.line.split(' ').next().unwrap_or_default()
    }

    pub fn rest(&self) -> &str {
        self.line.split_once(' ').unwrap_or_default().1
    }
}
