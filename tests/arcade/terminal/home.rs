//! A scratch home folder to run the binary in.

use std::{
    fs,
    path::{Path, PathBuf},
    process::{Command, Output},
    sync::LazyLock,
};

use jiff::{Timestamp, civil::Date, tz::TimeZone};
use portable_pty::CommandBuilder;
use tempfile::TempDir;

use super::{BINARY, Question, Terminal};

/// One player's machine: a scratch home folder and an environment.
pub struct Home {
    folder: TempDir,
    variables: Vec<(String, String)>,
    /// Whether its terminal answers any question.
    pub answers: bool,
    replies: Vec<(Question, String)>,
}

impl Home {
    /// A player who has never played.
    pub fn fresh() -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().to_str().unwrap().to_owned();
        let mut home = Self { folder, variables: Vec::new(), answers: true, replies: Vec::new() };
        // A terminal with Unicode, true colour and a clipboard, but no images.
        home.reply(Question::Attributes, "\x1b[?62;22;52c")
            .reply(Question::Cursor, "\x1b[2;2R")
            .reply(Question::Colour, "\x1bP1$r0;38:2::1:2:3m\x1b\\");
        home.set("HOME", &path)
            .set("PATH", &std::env::var("PATH").unwrap())
            .set("LANG", "C.UTF-8")
            .go_to_day(0);
        home.set("TERM", "xterm-256color").set("COLORTERM", "truecolor");
        // No test may find the developer's speakers.
        home.set("PULSE_SERVER", "unix:/nonexistent").set("ALSA_CONFIG_PATH", "/dev/null");
        home
    }

    /// A player who has read every game's instructions.
    pub fn new() -> Self {
        let home = Self::fresh();
        let taught = r#"["jumble", "numble", "shape-shift", "shape-clicker", "shape-pop",
            "jumble arcade", "jumble tower",
            "shape-shift arcade", "shape-clicker arcade", "shape-pop arcade"]"#;
        fs::create_dir_all(home.data()).unwrap();
        fs::write(home.data().join("profile.toml"), format!("version = 1\ntaught = {taught}\n"))
            .unwrap();
        home
    }

    /// Moves the player to a zone where it is about noon, so that no test meets a real midnight: the
    /// earlier of two such zones a day apart for `day` 0, the later for 1. Returns the date there.
    pub fn go_to_day(&mut self, day: i64) -> Date {
        static STARTED: LazyLock<Timestamp> = LazyLock::new(Timestamp::now);
        let west = (STARTED.as_second() / 3600 + 12) % 24 - 24 * day;
        let zone = format!("NOON{west}");
        self.set("TZ", &zone);
        STARTED.to_zoned_datetime(TimeZone::posix(&zone).unwrap()).date()
    }

    /// An empty value removes the variable.
    pub fn set(&mut self, name: &str, value: &str) -> &mut Self {
        self.variables.retain(|(other, _)| other != name);
        if !value.is_empty() {
            self.variables.push((name.into(), value.into()));
        }
        self
    }

    /// What its terminal says to `question`, which may be nothing.
    pub fn reply(&mut self, question: Question, reply: &str) -> &mut Self {
        self.replies.retain(|(other, _)| *other != question);
        self.replies.push((question, reply.into()));
        self
    }

    /// Makes its terminal answer as kitty does, with cells of 9 by 18 pixels.
    pub fn use_kitty(&mut self) -> &mut Self {
        self.reply(Question::Name, "\x1bP>|kitty(0.26.5)\x1b\\")
            .reply(Question::Images, "\x1b_Gi=31;OK\x1b\\")
            .reply(Question::CellSize, "\x1b[6;18;9t")
    }

    /// Makes its terminal answer as Windows Terminal does: with sixel, but with no name.
    pub fn use_sixel(&mut self) -> &mut Self {
        self.reply(Question::Attributes, "\x1b[?61;4;22c")
            .reply(Question::CellSize, "\x1b[6;20;10t")
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    fn place(&self, elsewhere: &str) -> PathBuf {
        self.path()
            .join(if cfg!(target_os = "macos") { "Library/Application Support" } else { elsewhere })
            .join("blockcade")
    }

    pub fn data(&self) -> PathBuf {
        self.place(".local/share")
    }

    pub fn config(&self) -> PathBuf {
        self.place(".config").join("config.toml")
    }

    pub fn configure(&self, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.config().parent().unwrap()).unwrap();
        fs::write(self.config(), text).unwrap();
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(self.variables.iter().cloned()).current_dir(self.path());
        command
    }

    /// Runs a command without a terminal. `arguments` are split at spaces.
    pub fn run(&self, arguments: &str) -> Output {
        self.command(BINARY).args(arguments.split_whitespace()).output().unwrap()
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn print(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// What a command that must fail says.
    #[track_caller]
    pub fn refusal(&self, arguments: &str) -> String {
        let output = self.run(arguments);
        assert!(!output.status.success(), "`{arguments}` was accepted");
        String::from_utf8(output.stderr).unwrap()
    }

    /// `scores --json`.
    pub fn scores(&self) -> serde_json::Value {
        serde_json::from_str(&self.print("scores --json")).unwrap()
    }

    pub fn results(&self) -> Vec<serde_json::Value> {
        self.scores()["results"].as_array().unwrap().clone()
    }

    /// Launches the arcade at 80x24. `arguments` are split at spaces.
    pub fn play(&self, arguments: &str) -> Terminal {
        self.launch(BINARY, &arguments.split_whitespace().collect::<Vec<_>>())
    }

    pub fn launch(&self, program: &str, arguments: &[&str]) -> Terminal {
        let mut command = CommandBuilder::new(program);
        command.args(arguments);
        command.env_clear();
        command.cwd(self.path());
        for (name, value) in &self.variables {
            command.env(name, value);
        }
        Terminal::spawn(command, if self.answers { self.replies.clone() } else { Vec::new() })
    }
}
