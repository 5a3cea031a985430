//! Terminal screens as pixels: one animated GIF, and PNG stills.

use std::{
    fs::File,
    path::{Path, PathBuf},
};

use anyhow::Result;
use fontdue::{Font, FontSettings};
use vt100::{Color, Screen};

pub const FRAME_MILLIS: u64 = 40;
const CELL: (usize, usize) = (10, 20);
const WIDTH: usize = 80 * CELL.0;
const HEIGHT: usize = 24 * CELL.1;
const FONT_SIZE: f32 = 16.5;
const BASELINE: i32 = 15;

type Pixel = [u8; 4];

pub struct Camera {
    font: Font,
    folder: PathBuf,
    /// Each screen and how many frames it lasted. They are painted afterwards, to keep up with play.
    reel: Vec<(Screen, u16)>,
}

impl Camera {
    pub fn new(font: &[u8], folder: &Path) -> Result<Self> {
        let font = Font::from_bytes(font, FontSettings::default()).map_err(anyhow::Error::msg)?;
        Ok(Self { font, folder: folder.into(), reel: Vec::new() })
    }

    pub fn shoot(&mut self, screen: &Screen) {
        match self.reel.last_mut() {
            Some((last, frames)) if last.contents_formatted() == screen.contents_formatted() => {
                *frames += 1;
            }
            _ => self.reel.push((screen.clone(), 1)),
        }
    }

    pub fn still(&self, screen: &Screen, name: &str) -> Result<()> {
        let mut encoder = png::Encoder::new(
            File::create(self.folder.join(format!("{name}.png")))?,
            WIDTH as u32,
            HEIGHT as u32,
        );
        encoder.set_color(png::ColorType::Rgba);
        Ok(encoder.write_header()?.write_image_data(self.paint(screen).as_flattened())?)
    }

    /// Each frame holds only the pixels that changed.
    pub fn finish(self) -> Result<()> {
        let mut encoder = gif::Encoder::new(
            File::create(self.folder.join("play.gif"))?,
            WIDTH as u16,
            HEIGHT as u16,
            &[],
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        let mut shown = vec![[0; 4]; WIDTH * HEIGHT];
        for (screen, frames) in &self.reel {
            let picture = self.paint(screen);
            let mut changes: Vec<u8> = picture
                .iter()
                .zip(&shown)
                .flat_map(|(new, old)| if new == old { [0; 4] } else { *new })
                .collect();
            let frame = gif::Frame::from_rgba_speed(WIDTH as u16, HEIGHT as u16, &mut changes, 2);
            encoder.write_frame(&gif::Frame {
                delay: frames * FRAME_MILLIS as u16 / 10,
                dispose: gif::DisposalMethod::Keep,
                ..frame
            })?;
            shown = picture;
        }
        Ok(())
    }

    fn paint(&self, screen: &Screen) -> Vec<Pixel> {
        let mut picture = vec![[0; 4]; WIDTH * HEIGHT];
        let rgb =
            |color| if let Color::Rgb(r, g, b) = color { [r, g, b, 255] } else { [0, 0, 0, 255] };
        for (row, column) in (0..24).flat_map(|row| (0..80).map(move |column| (row, column))) {
            let Some(cell) = screen.cell(row, column) else { continue };
            let ink = rgb(cell.fgcolor());
            let paper = rgb(cell.bgcolor());
            let coverage =
                self.coverage(cell.contents().chars().next().unwrap_or(' '), cell.bold());
            for (index, cover) in coverage.into_iter().enumerate() {
                let x = usize::from(column) * CELL.0 + index % CELL.0;
                let y = usize::from(row) * CELL.1 + index / CELL.0;
                // Four steps of edge keep most frames within a GIF's 256 colours.
                let share = (u16::from(cover) + 42) / 85;
                picture[y * WIDTH + x] = std::array::from_fn(|part| {
                    ((u16::from(ink[part]) * share + u16::from(paper[part]) * (3 - share)) / 3)
                        as u8
                });
            }
        }
        picture
    }

    /// How much ink each of a cell's pixels has. Half blocks fill their half exactly, as in terminals.
    fn coverage(&self, letter: char, bold: bool) -> Vec<u8> {
        let half = |ink: [u8; 2]| ink.map(|ink| [ink; CELL.0 * CELL.1 / 2]).concat();
        match letter {
            ' ' => return half([0, 0]),
            '▀' => return half([255, 0]),
            '▄' => return half([0, 255]),
            '█' => return half([255, 255]),
            _ => {}
        }
        let (metrics, bitmap) = self.font.rasterize(letter, FONT_SIZE);
        let top = BASELINE - metrics.ymin - metrics.height as i32;
        let at = |x: i32, y: i32| {
            let x = usize::try_from(x - metrics.xmin).ok()?;
            let y = usize::try_from(y - top).ok()?;
            bitmap.get(y * metrics.width + x).copied().filter(|_| x < metrics.width)
        };
        let pixels = (0..CELL.1 as i32).flat_map(|y| (0..CELL.0 as i32).map(move |x| (x, y)));
        pixels
            .map(|(x, y)| {
                at(x, y)
                    .unwrap_or(0)
                    .saturating_add(at(x - 1, y).filter(|_| bold).unwrap_or(0) / 4 * 3)
            })
            .collect()
    }
}
