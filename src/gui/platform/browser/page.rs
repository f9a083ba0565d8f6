//! The page around the canvas. The modules in `assets/site` define these functions.

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./page.js")]
extern "C" {
    /// Covers the game with the page's sentence `key`.
    pub fn fail(key: &str, detail: &str);
    pub fn connect(wake: JsValue);

    pub fn query() -> String;
    /// Whether this tab has shown the game before, as opposed to following a link to it.
    #[wasm_bindgen(js_name = isReturning)]
    pub fn is_returning() -> bool;
    #[wasm_bindgen(js_name = takeNotice)]
    pub fn take_notice() -> Option<String>;

    #[wasm_bindgen(js_name = sendEvent)]
    pub fn send_event(json: &str);
    #[wasm_bindgen(js_name = askToPersist)]
    pub fn ask_to_persist();
    pub fn speak(words: &str);
    #[wasm_bindgen(js_name = setLanguage)]
    pub fn set_language(tag: &str);
    #[wasm_bindgen(js_name = prefersReducedMotion)]
    pub fn prefers_reduced_motion() -> bool;
}

#[wasm_bindgen(raw_module = "./dialog.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyLink)]
    pub fn copy_link(query: &str, invitation: &str, confirmation: &str);
}

#[wasm_bindgen(raw_module = "./screen.js")]
extern "C" {
    #[wasm_bindgen(js_name = viewportSize)]
    pub fn viewport_size() -> Vec<u32>;
    #[wasm_bindgen(js_name = setExhibit)]
    pub fn set_exhibit(is_exhibit: bool, shows_cursor: bool);
    #[wasm_bindgen(js_name = fillsScreen)]
    pub fn fills_screen() -> bool;
    #[wasm_bindgen(js_name = fillScreen)]
    pub fn fill_screen(wanted: bool);
}

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = showMirror)]
    pub fn show_mirror(json: &str);
    /// What was asked of an element, and the element's id: `click 42`.
    #[wasm_bindgen(js_name = takeRequest)]
    pub fn take_request() -> Option<String>;
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    #[wasm_bindgen(js_name = acceptFiles)]
    pub fn accept_files(most_bytes: usize);
    pub fn download(name: &str, bytes: &[u8], confirmation: &str);
    #[wasm_bindgen(js_name = pickFile)]
    pub fn pick_file();
    #[wasm_bindgen(js_name = takeFile)]
    pub fn take_file() -> Option<File>;

    pub type File;
    #[wasm_bindgen(method, getter)]
    pub fn name(file: &File) -> String;
    #[wasm_bindgen(method, getter)]
    pub fn bytes(file: &File) -> Vec<u8>;
}
