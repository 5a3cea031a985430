//! A crowded host on loopback. Linux only, because it reads /proc.
//!
//!     cargo bench --bench host                  # all parts
//!     cargo bench --bench host -- crowd 400     # one part, with so many players

mod board;
mod client;
mod crowd;
#[path = "../common/figures.rs"]
mod figures;
mod roles;
mod screen;

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).filter(|own| own != "--bench").collect();
    let is_asked = |part: &str| arguments.first().is_none_or(|asked| asked == part);
    let players = arguments.get(1).map(|count| count.parse().expect("a number of players"));
    let scratch = || tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    if is_asked("crowd") {
        crowd::run(scratch().path(), players.unwrap_or(2000), false).await;
    }
    if is_asked("sixel") {
        crowd::run(scratch().path(), players.unwrap_or(100), true).await;
    }
    if is_asked("board") {
        board::run(scratch().path(), players.unwrap_or(100_000)).await;
    }
}
