//! A piece as the PNG file that is uploaded.

use std::sync::{Arc, LazyLock};

use base64::{Engine, engine::general_purpose::STANDARD};

use crate::{
    terminal::graphics::{
        cache::{self, Cache, Cached},
        palette::Indexed,
    },
    ui::{Size, Subject},
};

static CACHE: LazyLock<Cache<PngFile>> = LazyLock::new(|| cache::with_capacity(6 << 20));

pub struct PngFile {
    pub base64: String,
    pub size: Size,
    pub origin: (i32, i32),
}

impl Cached for PngFile {
    fn bytes(&self) -> usize {
        self.base64.len()
    }
}

impl PngFile {
    /// Two players may render the same picture at once, but neither waits for the other.
    pub fn of(subject: Subject) -> Option<Arc<Self>> {
        CACHE.get(&subject).or_else(|| {
            let image = Indexed::of(&subject.render(), 0);
            let base64 = STANDARD.encode(encode(&image).ok()?);
            let file = Arc::new(Self { base64, size: image.size, origin: image.origin });
            CACHE.insert(subject, file.clone());
            Some(file)
        })
    }
}

fn encode(image: &Indexed) -> Result<Vec<u8>, png::EncodingError> {
    let Indexed { size, palette, indices, .. } = image;
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, size.width.into(), size.height.into());
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.iter().flat_map(|pixel| &pixel[..3]).copied().collect::<Vec<_>>());
    encoder.set_trns(palette.iter().map(|pixel| pixel[3]).collect::<Vec<_>>());
    encoder.set_deflate_compression(png::DeflateCompression::Level(6));
    encoder.set_filter(png::Filter::NoFilter);
    encoder.write_header()?.write_image_data(indices)?;
    Ok(file)
}
