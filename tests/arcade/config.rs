//! The config, as people really save it.

use std::fs;

use crate::terminal::{F2, Home, RIGHT};

const EXAMPLE: &str = include_str!("../../config.example.toml");

#[test]
fn every_encoding_is_read_as_meant_and_kept_through_a_change() {
    let text =
        "# café\r\n[Shape_Shift]\r\nLevel = \"Hard\"\r\n[sound]\r\nmusic = \"false\" # quiet\r\n";
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| text.into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.chars().map(|letter| letter as u8).collect(),
    ];
    for encode in encodings {
        let home = Home::new();
        home.configure(encode(text));
        let mut game = home.play("shape-shift --seed 1");
        game.see("Hard.*Music off");
        game.send(F2).see_no("Music off");
        game.quit();
        assert_eq!(fs::read(home.config()).unwrap(), encode(&text.replace("\"false\"", "true")));
    }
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
    menu.click_on("Music ").see("Music off");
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
    let mut menu = home.play("");
    menu.see("Settings");
    menu.send(F2).see("Music off");
    menu.quit();
    assert!(home.config().is_symlink());
    assert!(fs::read_to_string(target).unwrap().contains("music = false"));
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
        ("serve --listen 2222", "an IP address and a port"),
    ] {
        let refusal = home.refusal(arguments);
        assert!(refusal.contains(expected), "{refusal}");
    }
}
