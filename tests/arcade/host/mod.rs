//! `blockcade serve`, reached with OpenSSH's client on loopback.

mod class;
mod folder;
mod limits;
mod link;
mod names;
mod night;
mod operator;
mod players;
mod races;

use std::{
    fmt::Write as _,
    fs::{self, File},
    io::{BufRead, BufReader, Read},
    path::PathBuf,
    process::{Command, Output, Stdio},
};

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};

use crate::{
    clients::feed,
    terminal::{BINARY, ENTER, Home, Process, Terminal, eventually},
};

pub struct Host {
    process: Process,
    pub port: String,
    pub home: Home,
}

fn serve(home: &Home, flags: &str) -> (Process, String) {
    let mut command = home.command(BINARY);
    command.args(["serve", "--listen", "127.0.0.1:0"]).args(flags.split_whitespace());
    command.stderr(File::create(home.path().join("host.log")).unwrap());
    let mut process = Process(command.stdout(Stdio::piped()).spawn().unwrap());
    let lines = BufReader::new(process.0.stdout.as_mut().unwrap()).lines();
    let port = (lines.map(Result::unwrap))
        .find_map(|line| Some(line.split_once("on 127.0.0.1:")?.1.split('.').next()?.into()));
    (process, port.expect("the address that it listens on"))
}

/// Runs `ssh-keygen` in `home`, with no passphrase unless `arguments` give one.
pub fn keygen(home: &Home, arguments: &str) {
    let mut keygen = home.command("ssh-keygen");
    let made = keygen.args(["-q", "-N", ""]).args(arguments.split(' ')).output();
    assert!(made.expect("OpenSSH's client is installed").status.success());
}

pub fn public_key(home: &Home, name: &str) -> String {
    fs::read_to_string(key(home, name).with_extension("pub")).unwrap()
}

/// `who` is `KEY:USER`, or one name for both. The key `none` is no key.
fn key_and_user(who: &str) -> (&str, &str) {
    who.split_once(':').unwrap_or((who, who))
}

/// Makes a guess in Numble, and returns the line that answers it.
fn first_clue(game: &Terminal) -> String {
    game.send("1122\r").see(r"1122: \d correct, \d misplaced").remove(0)
}

/// The path of `name`'s private key, which is made on first use.
pub fn key(home: &Home, name: &str) -> PathBuf {
    let path = home.path().join(name);
    if !path.exists() {
        keygen(home, &format!("-t ed25519 -f {name}"));
    }
    path
}

/// Where a host in `home` keeps the games of `name`'s key.
fn folder(home: &Home, name: &str) -> PathBuf {
    let listed =
        home.command("ssh-keygen").arg("-lf").arg(key(home, name)).output().unwrap().stdout;
    let listed = String::from_utf8(listed).unwrap();
    let digest = listed.split_once("SHA256:").unwrap().1.split(' ').next().unwrap();
    let mut hex = String::new();
    for byte in STANDARD_NO_PAD.decode(digest).unwrap() {
        write!(hex, "{byte:02x}").unwrap();
    }
    home.data().join("host/players").join(hex)
}

impl Host {
    #[track_caller]
    pub fn see_in_log(&self, words: &str) {
        let log = || fs::read_to_string(self.home.path().join("host.log")).unwrap();
        eventually(words, || log().contains(words).then_some(()));
    }

    /// Makes a player who has accepted their user name and read every game's instructions.
    pub fn teach(&self, who: &str) {
        let (name, user) = key_and_user(who);
        let taught = fs::read_to_string(Home::new().data().join("profile.toml")).unwrap();
        self.write_profile(name, &format!("{taught}name = {user:?}\n"));
    }

    /// Has a key that is new here accept its user name, so that it is not asked for one.
    fn introduce(&self, who: &str) {
        let (name, user) = key_and_user(who);
        if name != "none" && !folder(&self.home, name).exists() {
            self.write_profile(name, &format!("version = 1\nname = {user:?}\n"));
        }
    }

    fn write_profile(&self, name: &str, text: &str) {
        let folder = folder(&self.home, name);
        fs::create_dir_all(&folder).unwrap();
        fs::write(folder.join("profile.toml"), text).unwrap();
    }

    /// Wins a game of Numble. `heard` gets each wrong guess and its answer.
    fn solve(&self, game: &Terminal, heard: impl Fn(&str, &str)) {
        let mut clues = String::new();
        loop {
            let advice = self.home.print(&format!("solve numble {clues}"));
            let guess = &advice.split_once("Best guess: ").unwrap().1[..4];
            let answer =
                format!(r"{guess}: (\d) correct, (\d) misplaced|You win|Finished|Play again");
            let found = game.send(guess).send(ENTER).see(&answer);
            if ["4", ""].contains(&&*found[1]) {
                return;
            }
            heard(guess, &found[0]);
            write!(clues, " {guess}={},{}", found[1], found[2]).unwrap();
        }
    }

    /// Wins a practice game of Numble, which puts the player on its board, and leaves the results up.
    fn win_a_game(&self, who: &str) -> Terminal {
        self.teach(who);
        let game = self.play(who, "numble --practice");
        game.see("Try 1");
        self.solve(&game, |_, _| ());
        game.see("Play again");
        game
    }

    pub fn start(flags: &str) -> Self {
        Self::start_in(Home::fresh(), flags)
    }

    /// Starts a host on which each of `players` has been taught.
    fn with_players(players: &[&str]) -> Self {
        let host = Self::start("");
        for who in players {
            host.teach(who);
        }
        host
    }

    pub fn start_in(home: Home, flags: &str) -> Self {
        let (process, port) = serve(&home, flags);
        Self { process, port, home }
    }

    /// SIGKILL, then a new host on the same files.
    fn crash(self) -> Self {
        self.restart("")
    }

    fn restart(self, flags: &str) -> Self {
        drop(self.process);
        Self::start_in(self.home, flags)
    }

    pub fn arguments(&self, who: &str, options: &str, command: &str) -> Vec<String> {
        let (name, user) = key_and_user(who);
        let identity = match name {
            "none" => "PubkeyAuthentication=no".into(),
            _ => format!("IdentityFile={}", key(&self.home, name).display()),
        };
        let fixed = "-F /dev/null -o IdentitiesOnly=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null -o LogLevel=ERROR";
        let words = options.split_whitespace().chain(fixed.split(' '));
        words
            .chain(["-o", &identity, "-p", &self.port, "-l", user, "127.0.0.1", "--"])
            .chain(command.split_whitespace())
            .map(Into::into)
            .collect()
    }

    pub fn command(&self, who: &str, options: &str, command: &str) -> Command {
        let mut ssh = self.home.command("ssh");
        ssh.args(self.arguments(who, options, command)).stdin(Stdio::null());
        ssh
    }

    pub fn run(&self, who: &str, command: &str) -> Output {
        self.command(who, "", command).output().unwrap()
    }

    pub fn print(&self, who: &str, command: &str) -> String {
        String::from_utf8(self.run(who, command).stdout).unwrap()
    }

    /// Joins the key of `joining` to the account of `owner`, and returns what it is told.
    fn link(&self, owner: &str, joining: &str) -> String {
        let offer = self.print(owner, "link");
        self.print(joining, &format!("link {}", offer.split_whitespace().last().unwrap()))
    }

    /// Starts `listen`, and waits for its stream to begin.
    pub fn listen(&self, who: &str, options: &str) -> Process {
        let mut ssh = self.command(who, options, "listen");
        let mut listener = Process(ssh.stdout(Stdio::piped()).spawn().unwrap());
        let mut header = [0; 4];
        listener.0.stdout.as_mut().unwrap().read_exact(&mut header).unwrap();
        assert_eq!(&header, b"RIFF");
        listener
    }

    /// Gives `lines` to a command in plain play, and returns all that it says.
    fn type_lines(&self, who: &str, command: &str, lines: &str) -> String {
        feed(self.command(who, "-T", &format!("{command} --plain")), lines).1
    }

    #[track_caller]
    pub fn refusal(&self, who: &str, options: &str, command: &str) -> String {
        let output = self.command(who, options, command).output().unwrap();
        assert!(!output.status.success(), "`{options} {command}` was accepted");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Plays as someone who has accepted their user name.
    pub fn play(&self, who: &str, command: &str) -> Terminal {
        self.introduce(who);
        self.connect(who, command)
    }

    /// Like [`Self::play`], but a new key is asked for a name.
    pub fn connect(&self, who: &str, command: &str) -> Terminal {
        self.connect_with(who, "-t", command)
    }

    pub fn connect_with(&self, who: &str, options: &str, command: &str) -> Terminal {
        let arguments = self.arguments(who, options, command);
        self.home.launch("ssh", &arguments.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// A game that this player has not opened before, past its instructions.
    #[track_caller]
    pub fn first_play(&self, who: &str, command: &str) -> Terminal {
        let terminal = self.play(who, command);
        terminal.see("How to play");
        terminal.send(ENTER).see_no("How to play");
        terminal
    }
}
