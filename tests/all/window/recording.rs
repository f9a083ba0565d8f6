//! Recordings, read back frame by frame.

use std::io::BufReader;
use std::path::Path;

use serde_json::json;
use tempfile::TempDir;

use super::screen::{Screen, glass, lit_lamps};

/// A recorded frame, three quarters of 1280×720.
#[derive(Clone)]
struct Frame(Vec<[u8; 3]>);

impl Frame {
    const WIDTH: usize = 960;

    fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.0[y * 3 / 4 * Self::WIDTH + x * 3 / 4]
    }

    fn of_png(path: &Path) -> Option<Self> {
        let file = BufReader::new(std::fs::File::open(path).ok()?);
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut bytes).unwrap();
        Some(Self(bytes.as_chunks().0.to_vec()))
    }

    /// As a viewer shows a GIF: each patch over what was there.
    fn lay(&mut self, patch: &gif::Frame) {
        let [left, top, width] = [patch.left, patch.top, patch.width].map(usize::from);
        let palette = patch.palette.as_ref().unwrap().as_chunks().0;
        for (place, &index) in patch.buffer.iter().enumerate() {
            if Some(index) != patch.transparent {
                self.0[(top + place / width) * Self::WIDTH + left + place % width] =
                    palette[usize::from(index)];
            }
        }
    }
}

#[test]
fn a_recording_shows_a_winning_move_and_its_gif_is_the_same_film() {
    let (screen, folder) = (Screen::new(), TempDir::new().unwrap());
    for name in ["film.gif", "new/frames"] {
        let mut command = screen.nimatron(
            "demo --board 1,3,4,7 --rule normal --chapter 6 --seed 2 --pace instant --window 960x540 --record",
        );
        let output = command.arg(folder.path().join(name)).output().unwrap();
        let messages = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.success() && messages.contains("100%"),
            "{messages}"
        );
    }
    let file = |number| {
        folder
            .path()
            .join(format!("new/frames/frame-{number:05}.png"))
    };
    let frames = Vec::from_iter((0..).map_while(|number| Frame::of_png(&file(number))));

    let lit = |frame: &Frame| lit_lamps(|x, y| frame.at(x, y));
    assert_eq!(lit(&frames[0]), json!([1, 3, 4, 7]));
    let after: [usize; 4] = serde_json::from_value(lit(frames.last().unwrap())).unwrap();
    assert_eq!(after.iter().fold(0, |sum, lamps| sum ^ lamps), 0);
    assert_eq!(after.iter().sum::<usize>(), 14);

    // The lamp that goes out is seen to cool through red.
    let row = (0..4).find(|&row| after[row] != [1, 3, 4, 7][row]).unwrap();
    let mut colors = (frames.iter()).map(|frame| glass(|x, y| frame.at(x, y), row, after[row]));
    assert!(colors.any(|[red, green, _]| red > 110 && green < red / 2));

    let gif = std::fs::File::open(folder.path().join("film.gif")).unwrap();
    let mut gif = gif::DecodeOptions::new().read_info(gif).unwrap();
    let mut shown = Frame(vec![[0; 3]; frames[0].0.len()]);
    for (number, frame) in frames.iter().enumerate() {
        shown.lay(gif.read_next_frame().unwrap().unwrap());
        let levels = shown.0.as_flattened().iter().zip(frame.0.as_flattened());
        let wrong = levels.filter(|(one, other)| one.abs_diff(**other) > 48);
        assert!(wrong.count() < frame.0.len() / 100, "frame {number}");
    }
    assert!(gif.read_next_frame().unwrap().is_none());
}
