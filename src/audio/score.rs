//! The notation in `sounds/`, which its README describes.

use super::{RATE, instrument::Instrument};
use crate::engine::{Cue, Music, Track};

const BAR: usize = 8;
/// Semitones above a hit's own note for each step of its climb: the pentatonic scale.
const CLIMB: [u8; 8] = [0, 2, 4, 7, 9, 12, 14, 16];

/// When a part is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Layer {
    Always,
    First,
    Second,
    Urgent,
}

impl Layer {
    pub fn sounds_in(self, music: Music) -> bool {
        if self == Self::Urgent { music.urgent } else { self as u8 <= music.layers }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub instrument: Instrument,
    pub hertz: f32,
    /// Both in steps.
    pub start: usize,
    pub length: usize,
    pub layer: Layer,
}

/// Notes in the order in which they start.
#[derive(Clone, Debug, Default)]
pub struct Tune {
    pub notes: Vec<Note>,
    pub steps: usize,
    pub frames_per_step: usize,
    /// From -1, left, to 1.
    pub pan: f32,
}

impl Tune {
    pub fn of_track(track: Track) -> Self {
        let text = match track {
            Track::Menu => include_str!("../../sounds/menu.score"),
            Track::Light => include_str!("../../sounds/light.score"),
            Track::Moderate => include_str!("../../sounds/moderate.score"),
            Track::Fast => include_str!("../../sounds/fast.score"),
            Track::Tower => include_str!("../../sounds/tower.score"),
            Track::Numble => include_str!("../../sounds/numble.score"),
            Track::Shift => include_str!("../../sounds/shift.score"),
            Track::Clicker => include_str!("../../sounds/clicker.score"),
            Track::Pop => include_str!("../../sounds/pop.score"),
        };
        Score::parse(text)
            .and_then(|score| score.arrange(&score.order))
            .expect("the built-in scores are tested")
    }

    pub fn of_cue(cue: Cue) -> Self {
        let name = match cue {
            Cue::Note(pitch) => format!("note-{}", pitch % 4),
            Cue::Combo(step) => format!("combo-{}", step.clamp(2, 5)),
            Cue::Star(star) => format!("star-{}", star.clamp(1, 3)),
            Cue::Hit { .. } => "hit".into(),
            other => format!("{other:?}").to_lowercase(),
        };
        let score = Score::parse(include_str!("../../sounds/effects.score"));
        let mut tune = score
            .and_then(|score| score.arrange(&[&name]))
            .expect("the built-in scores are tested");
        if let Cue::Hit { step, pan } = cue {
            let ratio = (f32::from(CLIMB[usize::from(step).min(CLIMB.len() - 1)]) / 12.0).exp2();
            for note in &mut tune.notes {
                note.hertz *= ratio;
            }
            tune.pan = f32::from(pan) / 125.0;
        }
        tune
    }
}

/// One instrument's steps in one part.
struct Line<'a> {
    part: &'a str,
    layer: Layer,
    instrument: &'a str,
    steps: Vec<&'a str>,
}

pub struct Score<'a> {
    tempo: usize,
    lines: Vec<Line<'a>>,
    pub order: Vec<&'a str>,
}

impl<'a> Score<'a> {
    pub fn parse(text: &'a str) -> Result<Self, String> {
        let mut score = Self { tempo: 120, lines: Vec::new(), order: Vec::new() };
        let (mut part, mut layer) = ("", Layer::Always);
        for (index, line) in text.lines().enumerate() {
            let fault = |why: &str| format!("line {}: {why}", index + 1);
            let words: Vec<&str> =
                line.split(';').next().unwrap_or_default().split_whitespace().collect();
            match words[..] {
                [] => {}
                ["tempo", beats] => {
                    score.tempo = beats
                        .parse()
                        .ok()
                        .filter(|beats| (20..=1000).contains(beats))
                        .ok_or_else(|| fault("a tempo is 20 to 1000"))?;
                }
                ["part", name] => (part, layer) = (name, Layer::Always),
                ["part", name, when] => {
                    let fault = |_| fault("a layer is first, second or urgent");
                    (part, layer) = (name, when.parse().map_err(fault)?);
                }
                ["play", ref sections @ ..] => score.order.extend(sections),
                [instrument, ref steps @ ..] => {
                    let bars: Vec<&[&str]> = steps.split(|step| *step == "|").collect();
                    if steps.is_empty()
                        || (bars.len() > 1 && bars.iter().any(|bar| bar.len() != BAR))
                    {
                        return Err(fault("a bar has eight steps"));
                    }
                    match score
                        .lines
                        .iter_mut()
                        .find(|line| (line.part, line.instrument) == (part, instrument))
                    {
                        Some(line) => line.steps.extend(bars.concat()),
                        None => {
                            score.lines.push(Line {
                                part,
                                layer,
                                instrument,
                                steps: bars.concat(),
                            });
                        }
                    }
                }
            }
        }
        Ok(score)
    }

    /// The sections one after another; each is the names of its parts, joined by `+`.
    pub fn arrange(&self, sections: &[&str]) -> Result<Tune, String> {
        let mut tune = Tune { frames_per_step: RATE as usize * 30 / self.tempo, ..Tune::default() };
        for section in sections {
            if let Some(missing) =
                section.split('+').find(|part| self.lines.iter().all(|line| line.part != *part))
            {
                return Err(format!("there is no part {missing}"));
            }
            let lines = || {
                self.lines.iter().filter(|line| section.split('+').any(|part| part == line.part))
            };
            let length = lines().map(|line| line.steps.len()).max().unwrap_or(0);
            for line in lines() {
                if length % line.steps.len() != 0 {
                    return Err(format!(
                        "{} of {} does not fit {section}",
                        line.instrument, line.part
                    ));
                }
                for start in (0..length).step_by(line.steps.len()) {
                    line.add_notes(tune.steps + start, &mut tune.notes)?;
                }
            }
            tune.steps += length;
        }
        tune.notes.sort_by_key(|note| note.start);
        Ok(tune)
    }
}

impl Line<'_> {
    fn add_notes(&self, offset: usize, notes: &mut Vec<Note>) -> Result<(), String> {
        for (index, step) in
            self.steps.iter().enumerate().filter(|(_, step)| !matches!(**step, "-" | "."))
        {
            let length =
                1 + self.steps[index + 1..].iter().take_while(|step| **step == "-").count();
            for name in step.split('+') {
                let sound = match self.instrument {
                    "drums" => Instrument::drum(name),
                    instrument => Instrument::named(instrument).zip(hertz(name)),
                };
                let (instrument, hertz) =
                    sound.ok_or_else(|| format!("{} cannot play {name}", self.instrument))?;
                notes.push(Note {
                    instrument,
                    hertz,
                    start: offset + index,
                    length,
                    layer: self.layer,
                });
            }
        }
        Ok(())
    }
}

/// The pitch of a name such as `A4` or `G#3`.
pub fn hertz(name: &str) -> Option<f32> {
    let (letter, sharp, octave) = match *name.as_bytes() {
        [letter, octave @ b'1'..=b'7'] => (letter, 0, octave),
        [letter, b'#', octave @ b'1'..=b'7'] => (letter, 1, octave),
        _ => return None,
    };
    let semitone = b"C D EF G A B".iter().position(|&known| known == letter)? as i32 + sharp;
    let above_a4 = (i32::from(octave - b'0') - 4) * 12 + semitone - 9;
    Some(440.0 * (above_a4 as f32 / 12.0).exp2())
}
