//! The page that a first visit opens on.

use super::*;

fn first_visit<'a>(scratch: &'a Scratch, key: &str, user: &str, size: Size) -> Window<'a> {
    let config = "[display]\ncolor = \"truecolor\"\n";
    let player = player_of(scratch, scratch.log_in(key, user).unwrap(), config);
    Window { app: App::new(player, Destination::Menu, size).unwrap(), scratch }
}

#[test]
fn the_page_is_whole_in_every_window_with_its_advice_and_its_refusals() {
    let scratch = Scratch::new();
    let _holder = scratch.visit("bartholomew");
    for (width, height) in [(40, 20), (80, 12), (80, 24), (160, 45)] {
        for user in ["ann", "bartholomew"] {
            let mut window = first_visit(&scratch, "laptop", user, Size::new(width, height));
            window.see(&format!("Your name +{user}"));
            assert_eq!(window.text().contains("example.org link"), user == "bartholomew");
            assert_eq!(window.app.faults(), Vec::<String>::new());
            window.app.input(Input::Paste("太郎太郎太郎太".into()), 0, 0);
            window.app.input(Key::Enter.into(), 0, 0);
            window.see("at most 12 columns");
            assert_eq!(window.app.faults(), Vec::<String>::new());
        }
    }
}
