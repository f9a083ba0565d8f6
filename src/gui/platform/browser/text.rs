//! Typing, copying and pasting in a web page. `assets/site/text.js` defines these functions.

use wasm_bindgen::prelude::*;

use crate::gui::model::{
    AskPaste, AskText, CopyText, OpenTeachersPages, SiteAddress, TextGiven, TextPasted, Wording,
};
use crate::gui::prelude::*;

#[wasm_bindgen(raw_module = "./text.js")]
extern "C" {
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, invitation: &str, confirmation: &str);
    #[wasm_bindgen(js_name = askLine)]
    fn ask_line(request: &str, value: &str);
    #[wasm_bindgen(js_name = takeLine)]
    fn take_line() -> Option<String>;
    #[wasm_bindgen(js_name = askPaste)]
    fn ask_paste(request: &str);
    #[wasm_bindgen(js_name = takePasted)]
    fn take_pasted() -> Option<String>;
    #[wasm_bindgen(js_name = openPage)]
    fn open_page(path: &str);
    #[wasm_bindgen(js_name = siteAddress)]
    fn site_address() -> Option<String>;
}

/// The question that the text box was last opened for.
#[derive(Resource)]
struct Asked(AskText);

pub fn plugin(app: &mut App) {
    app.insert_resource(SiteAddress(site_address()))
        .add_observer(copy)
        .add_observer(ask)
        .add_observer(|_: On<AskPaste>, text: Res<Wording>| {
            ask_paste(&text.get("class-paste-here"))
        })
        .add_observer(|_: On<OpenTeachersPages>, text: Res<Wording>| {
            open_page(&format!("teachers/{}/index.html", text.language()));
        })
        .add_systems(Update, receive.in_set(Step::Input));
}

fn copy(copied: On<CopyText>, text: Res<Wording>) {
    copy_text(
        &copied.0,
        &text.get("class-copy-by-hand"),
        &text.get("class-copied"),
    );
}

fn ask(asked: On<AskText>, text: Res<Wording>, mut commands: Commands) {
    let request = [text.get(asked.title)]
        .into_iter()
        .chain(asked.refusal(&text));
    ask_line(&Vec::from_iter(request).join("\n"), &asked.value);
    commands.insert_resource(Asked(asked.clone()));
}

fn receive(asked: Option<Res<Asked>>, text: Res<Wording>, mut commands: Commands) {
    if let Some(pasted) = take_pasted() {
        commands.trigger(TextPasted(pasted));
    }
    let Some((value, asked)) = take_line().zip(asked) else {
        return;
    };
    let answer = AskText {
        value,
        ..asked.0.clone()
    };
    match answer.refusal(&text) {
        // The box opens again with all that was typed.
        Some(_) => commands.trigger(answer),
        None => commands.trigger(TextGiven {
            title: answer.title,
            value: answer.value,
        }),
    }
}
