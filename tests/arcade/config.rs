//! The config, as people really save it.

use std::fs;

use crate::terminal::{F2, Home, RIGHT};

const EXAMPLE: &str = include_str!("../../config.example.toml");

#[test]
fn every_encoding_is_read_as_meant_and_a_change_writes_utf8() {
    let text =
        "# café\r\n[Shape_Shift]\r\nLevel = \"Hard\"\r\n[sound]\r\nmusic = \"false\" # quiet\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let home = Home::new();
        home.configure(encode(text));
        let mut game = home.play("shape-shift --seed 1");
        game.see("Hard.*Music off");
        game.send(F2).see_no("Music off");
        game.quit();
        assert_eq!(fs::read_to_string(home.config()).unwrap(), text.replace("\"false\"", "true"));
    }
}

#[test]
fn a_stray_byte_in_a_comment_launches_garbles_no_value_and_is_never_overwritten() {
    let home = Home::new();
    let text = b"[sound]\nmusic = true\n# caf\xe9\n[tracks]\nmenu = '/th\xc3\xa9.ogg'\n";
    home.configure(text);
    let mut menu = home.play("");
    menu.see("/thé.ogg");
    menu.click_on("Settings").see("(?s)No audio.*Dark");
    menu.send(RIGHT).see("line 3");
    menu.quit();
    assert_eq!(fs::read(home.config()).unwrap(), text);

    home.configure(b"# caf\xe9\n[tracks]\nmenu = 'th\xe9.ogg'\n");
    assert!(home.refusal("jumble").contains("line 3: this is not UTF-8 text"));
    home.configure("[sound]".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    assert!(home.refusal("jumble").contains("line 1: this is not UTF-8 text"));
}

#[test]
fn a_change_leaves_every_comment_and_key_in_its_section() {
    for (before, after) in [
        (
            "[display]\nascii = false\n# keyboard = \"azerty\"",
            "[display]\nascii = false\n# keyboard = \"azerty\"\n\n[sound]\nmusic = true\n",
        ),
        (
            "[sound]\nbell = true\n# effects = false\n[display]\n# ascii = true\n",
            "[sound]\nbell = true\nmusic = true\n# effects = false\n[display]\n# ascii = true\n",
        ),
        ("[Sound]\n[sound]\nMusic = false\n", "[Sound]\n[sound]\nMusic = true\n"),
    ] {
        let home = Home::new();
        home.configure(before);
        let mut menu = home.play("--no-music");
        menu.see("Music off");
        menu.send(F2).see_no("Music off");
        menu.quit();
        assert_eq!(fs::read_to_string(home.config()).unwrap(), after);
    }
}

#[test]
fn bash_completes_files_where_a_command_takes_one() {
    let home = Home::new();
    let script = home.print("completions bash");
    let offered = |line: &str| {
        let ask = format!(
            "COMP_WORDS=(blockcade {line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             read -r -a spec <<< \"$(complete -p blockcade)\"
             \"${{spec[-2]}}\" blockcade \"${{COMP_WORDS[-1]}}\" \"${{COMP_WORDS[-2]}}\"
             echo \"${{COMPREPLY[*]}}\""
        );
        fs::write(home.path().join("ask.bash"), format!("{script}\n{ask}")).unwrap();
        let output = home.command("bash").arg(home.path().join("ask.bash")).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    // With nothing offered, `-o default` makes bash offer files.
    assert!(script.contains("-o default"));
    for line in ["import ''", "export ''", "replay --verify ''", "host restore ''"] {
        assert_eq!(offered(line), "\n", "{line}");
    }
    assert!(offered("import --").contains("--data-dir"));
    assert!(offered("import --color ''").contains("truecolor"));
    assert!(offered("jumble ''").contains("--level"));
}

#[test]
fn a_mistake_is_named_with_its_line_and_the_file_is_left_alone() {
    let deep = format!("a = {}", "[".repeat(100_000));
    let huge = "# padding\n".repeat(200_000);
    for (text, expected) in [
        (
            "[display]\n\ntheme = \"pink\"",
            "line 3: theme cannot be \"pink\": use one of dark, light",
        ),
        (
            "[sound]\nmusic_volume = 101",
            "line 2: music_volume cannot be \"101\": use a whole number from 0 to 100",
        ),
        ("[sound]\nmusci = true", "line 2: unknown key `musci` (did you mean `music`?)"),
        ("theme = \"dark\"", "line 1: `theme` belongs under [display]"),
        ("[keys]\nmusic = \"q\"", "q cannot mean both"),
        (
            "[display]\nTheme = 'light'\ntheme = 'dark'",
            "line 3: `theme` is the same key as `Theme` on line 2",
        ),
        (
            "[Display]\nreduced-motion = true\n[display]\nreduced_motion = true",
            "line 4: `reduced_motion` is the same key as `reduced-motion` on line 2",
        ),
        ("[tracks]\nmenu = \"C:\\Users\\ann\\a.mp3\"", "line 2: a backslash is special"),
        ("[tracks]\nmenu = \"C:\\new\\tune.mp3\"", "put a path in single quotes"),
        ("[tracks]\nmenu = true", "line 2: menu cannot be true: write it in quotes"),
        ("[tracks]\nmenu = ['a.ogg', 'b.ogg']", "line 2: menu cannot be"),
        ("version = 99", "newer version"),
        ("[sound", "line 1"),
        (&deep, "line 1"),
        (&huge, "the limit is 1 MiB"),
    ] {
        let home = Home::new();
        home.configure(text);
        let refusal = home.refusal("jumble");
        assert!(refusal.contains("config.toml") && refusal.contains(expected), "{refusal}");
        assert_eq!(fs::read_to_string(home.config()).unwrap(), text);
    }
}

#[test]
fn settings_change_the_example_in_place_and_are_remembered() {
    let home = Home::new();
    fs::write(home.path().join("mine.toml"), EXAMPLE).unwrap();
    let mut menu = home.play("--config ~/mine.toml");
    menu.click_on("Settings").see("Dark");
    menu.send(RIGHT).see("Light");
    menu.click_on("[x] Music").see("Music off");
    menu.quit();
    let changed = EXAMPLE
        .replace("theme = \"dark\"", "theme = \"light\"")
        .replace("music = true", "music = false");
    assert_eq!(fs::read_to_string(home.path().join("mine.toml")).unwrap(), changed);
    home.play("--config mine.toml").see("Music off");
}

#[test]
fn a_link_whose_target_is_missing_is_followed() {
    let home = Home::new();
    let target = home.path().join("dotfiles/blockcade.toml");
    fs::create_dir_all(home.config().parent().unwrap()).unwrap();
    std::os::unix::fs::symlink(&target, home.config()).unwrap();
    let mut menu = home.play("--no-music");
    menu.see("Music off");
    menu.send(F2).see_no("Music off");
    menu.quit();
    assert!(home.config().is_symlink());
    assert!(fs::read_to_string(target).unwrap().contains("music = true"));
}

#[test]
fn a_wrong_flag_names_what_is_allowed() {
    let home = Home::new();
    for (arguments, expected) in [
        ("jumble --level medium", "easy, moderate, hard"),
        ("--color rainbow", "auto, truecolor, 256, 16, never"),
        ("shape-pop --seed x", "whole number"),
        ("--config nowhere.toml", "nowhere.toml does not exist"),
        ("scores chess", "jumble"),
        ("scores --data-dir=", "the path is empty"),
        ("serve --listen 99999", "65535"),
    ] {
        let refusal = home.refusal(arguments);
        assert!(refusal.contains(expected), "{refusal}");
    }
}
