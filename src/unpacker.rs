//! The site's first, small program, which unpacks the large one as it arrives. Browsers all unpack
//! gzip themselves, but xz makes the download a quarter smaller, and no server mistakes it for its own.

use wasm_bindgen::prelude::*;
use xz4rust::{XzDecoder, XzNextBlockResult};

const STEP_BYTES: usize = 1 << 16;

#[wasm_bindgen]
#[derive(Default)]
pub struct Unpacker {
    decoder: XzDecoder<'static>,
    /// The stream has reached its end, and its checksum was right.
    #[wasm_bindgen(readonly, js_name = isWhole)]
    pub is_whole: bool,
}

#[wasm_bindgen]
impl Unpacker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// All that the next bytes of the stream unpack to.
    pub fn unpack(&mut self, mut packed: &[u8]) -> Result<Vec<u8>, JsError> {
        let mut unpacked = Vec::new();
        let mut step = vec![0; STEP_BYTES];
        // The stream ends with an index, so nothing is left in the decoder once all is read.
        while !packed.is_empty() && !self.is_whole {
            let done = self.decoder.decode(packed, &mut step)?;
            packed = &packed[done.input_consumed()..];
            unpacked.extend_from_slice(&step[..done.output_produced()]);
            self.is_whole = matches!(done, XzNextBlockResult::EndOfStream(..));
        }
        Ok(unpacked)
    }
}

fn main() {}
