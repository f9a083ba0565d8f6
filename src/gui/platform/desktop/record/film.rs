//! Frames on disk: numbered PNG files in a folder, or one GIF that stores only what changes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use bevy::prelude::Image;
use bevy::render::render_resource::TextureFormat;

use super::FRAME_HUNDREDTHS;

/// A pixel that is this close to what the GIF shows is left alone: while it is changing, and at rest.
const UNSEEN_MOVING: u8 = 20;
const UNSEEN_STILL: u8 = 1;

pub struct Frame {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 3]>,
}

impl Frame {
    pub fn of(image: &Image) -> Self {
        let swapped = matches!(
            image.texture_descriptor.format,
            TextureFormat::Bgra8Unorm | TextureFormat::Bgra8UnormSrgb
        );
        let bytes = image.data.as_deref().unwrap_or_default().as_chunks::<4>().0;
        let pixels = bytes
            .iter()
            .map(|&[r, g, b, _]| if swapped { [b, g, r] } else { [r, g, b] })
            .collect();
        Self {
            width: image.width(),
            height: image.height(),
            pixels,
        }
    }
}

pub enum Film {
    Folder {
        path: PathBuf,
        frames: u32,
    },
    /// The file takes its name only when it is whole, so an old recording survives a failure.
    Gif {
        file: Option<AtomicWriteFile>,
        reel: Option<Box<Reel>>,
    },
}

fn frame_file(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("frame-{number:05}.png"))
}

impl Film {
    pub fn create(path: &Path) -> io::Result<Self> {
        let is_gif = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("gif"));
        if is_gif && path.is_dir() {
            return Err(io::ErrorKind::IsADirectory.into());
        } else if is_gif {
            return Ok(Self::Gif {
                file: Some(AtomicWriteFile::open(path)?),
                reel: None,
            });
        }
        fs::create_dir_all(path)?;
        AtomicWriteFile::open(frame_file(path, 0))?.discard()?;
        Ok(Self::Folder {
            path: path.to_owned(),
            frames: 0,
        })
    }

    pub fn add(&mut self, frame: Frame) -> io::Result<()> {
        match self {
            Self::Folder { path, frames } => {
                let mut encoder = png::Encoder::new(
                    BufWriter::new(File::create(frame_file(path, *frames))?),
                    frame.width,
                    frame.height,
                );
                encoder.set_color(png::ColorType::Rgb);
                encoder.set_compression(png::Compression::Fast);
                let mut writer = encoder.write_header()?;
                writer.write_image_data(frame.pixels.as_flattened())?;
                *frames += 1;
                Ok(writer.finish()?)
            }
            Self::Gif { file, reel } => {
                if let Some(file) = file.take() {
                    *reel = Some(Box::new(Reel::new(file, &frame).map_err(io::Error::other)?));
                }
                reel.as_mut()
                    .map_or(Ok(()), |reel| reel.add(&frame))
                    .map_err(io::Error::other)
            }
        }
    }

    pub fn finish(self) -> io::Result<()> {
        match self {
            // A longer recording's last frames would otherwise seem to belong to this one.
            Self::Folder { path, frames } => (frames..)
                .map(|number| frame_file(&path, number))
                .take_while(|file| file.exists())
                .try_for_each(fs::remove_file),
            Self::Gif {
                reel: Some(reel), ..
            } => {
                let mut file = reel
                    .encoder
                    .into_inner()
                    .map_err(io::Error::other)?
                    .into_inner()?;
                file.flush()?;
                file.commit()
            }
            Self::Gif { reel: None, .. } => Err(io::Error::other("there was no frame to record")),
        }
    }
}

pub struct Reel {
    encoder: gif::Encoder<BufWriter<AtomicWriteFile>>,
    /// Each pixel as it was when it was last written.
    shown: Vec<Option<[u8; 3]>>,
    previous: Vec<[u8; 3]>,
}

impl Reel {
    fn new(file: AtomicWriteFile, first: &Frame) -> Result<Self, gif::EncodingError> {
        let mut encoder = gif::Encoder::new(
            BufWriter::new(file),
            first.width as u16,
            first.height as u16,
            &[],
        )?;
        encoder.set_repeat(gif::Repeat::Infinite)?;
        Ok(Self {
            encoder,
            shown: vec![None; first.pixels.len()],
            previous: first.pixels.clone(),
        })
    }

    fn add(&mut self, frame: &Frame) -> Result<(), gif::EncodingError> {
        let width = frame.width as usize;
        let pixels = self
            .shown
            .iter()
            .zip(&self.previous)
            .zip(&frame.pixels)
            .enumerate();
        let changed = pixels.filter(|&(_, ((shown, previous), now))| {
            let unseen = if previous == now {
                UNSEEN_STILL
            } else {
                UNSEEN_MOVING
            };
            shown.is_none_or(|shown| {
                (0..3).any(|channel| shown[channel].abs_diff(now[channel]) > unseen)
            })
        });
        let changed: Vec<usize> = changed.map(|(index, _)| index).collect();
        self.previous.clone_from(&frame.pixels);
        let reach = |along: fn(usize, usize) -> usize| {
            let places = || changed.iter().map(|&index| along(index, width));
            (places().min().unwrap_or(0), places().max().unwrap_or(0) + 1)
        };
        let ((left, right), (top, bottom)) = (
            reach(|index, width| index % width),
            reach(|index, width| index / width),
        );

        // Only the changed pixels choose the palette; the rest of the box is transparent.
        let colors: Vec<u8> = changed
            .iter()
            .flat_map(|&index| frame.pixels[index].into_iter().chain([255]))
            .collect();
        let quantizer =
            color_quant::NeuQuant::new(if changed.len() > 50_000 { 5 } else { 1 }, 255, &colors);
        let mut indices = vec![255; (right - left) * (bottom - top)];
        for (&index, color) in changed.iter().zip(colors.chunks(4)) {
            indices[(index / width - top) * (right - left) + index % width - left] =
                quantizer.index_of(color) as u8;
            self.shown[index] = Some(frame.pixels[index]);
        }
        let palette = [quantizer.color_map_rgb(), vec![0; 3]].concat();
        let patch = gif::Frame::from_palette_pixels(
            (right - left) as u16,
            (bottom - top) as u16,
            indices,
            palette,
            Some(255),
        );
        self.encoder.write_frame(&gif::Frame {
            left: left as u16,
            top: top as u16,
            delay: FRAME_HUNDREDTHS,
            dispose: gif::DisposalMethod::Keep,
            ..patch
        })
    }
}
