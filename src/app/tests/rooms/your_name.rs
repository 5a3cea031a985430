//! The page that a first visit opens on.

use super::*;

#[test]
fn the_page_is_whole_in_every_window_with_its_advice_and_its_refusals() {
    let scratch = Scratch::new();
    let _holder = scratch.visit("bartholomew");
    for size in [(40, 20), (80, 12), (80, 24), (160, 45)] {
        for user in ["ann", "bartholomew"] {
            let player = visitor(scratch.log_in("laptop", user).unwrap());
            let mut window = Window::new(player, Destination::Menu, &scratch.clock).unwrap();
            window.set_terminal(Depth::True, true);
            window.resize(size).see(&format!("Your name +{user}"));
            assert_eq!(window.text().contains("example.org link"), user == "bartholomew");
            assert_eq!(window.faults(), Vec::<String>::new());
            window
                .input(Input::Paste("太郎太郎太郎太".into()))
                .send("\r")
                .see("at most 12 columns");
            assert_eq!(window.faults(), Vec::<String>::new());
        }
    }
}
