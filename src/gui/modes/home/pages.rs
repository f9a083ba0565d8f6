//! The pages that belong to no one mode.

use super::commands::ProgressCommand;
use super::how_to_play;
use super::keys::KeysPage;
use crate::gui::canvas::Layout;
use crate::gui::model::{
    Action, Compose, Control, Menu, ModePage, Preference, Row, Scene, Settings, Sheet, Widget,
    Wording, Write,
};
use crate::gui::prelude::*;
use crate::store::Pace;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum HomePage {
    Main,
    /// The main menu, as the first thing that a visitor sees.
    Door,
    More,
    HowToPlay,
    Language,
    Settings,
    About,
}

impl ModePage for HomePage {}

pub fn plugin(app: &mut App) {
    app.add_systems(Compose, write.in_set(Write::Page));
}

fn write(
    mut scene: ResMut<Scene>,
    menu: Res<Menu>,
    settings: Res<Settings>,
    (text, layout): (Res<Wording>, Res<Layout>),
) {
    if let Some(page) = menu.page::<KeysPage>() {
        return scene.sheet = page.sheet(&text);
    }
    let prose = |keys: [&str; 4]| keys.map(|key| Row::Words(text.get(key))).to_vec();
    let (title, rows) = match menu.page() {
        Some(HomePage::Settings) => (
            "menu-settings",
            settings_rows(&settings, layout.phone, &text),
        ),
        Some(HomePage::About) => (
            "menu-about",
            prose([
                "about-1940",
                "about-replica",
                "about-quantum",
                "about-credits",
            ]),
        ),
        Some(HomePage::Language) => ("settings-language", language_rows(&text, 1, None)),
        Some(HomePage::HowToPlay) => {
            let rows = how_to_play::rows(scene.cabinet.game, scene.cabinet.rule, &text);
            ("guide-heading", rows)
        }
        Some(HomePage::Main | HomePage::Door | HomePage::More) | None => return,
    };
    scene.sheet = Sheet::page(text.get(title), rows, &text);
}

pub fn volume_row(settings: &Settings, text: &Text) -> Row {
    let set = |share: f32| Action::from(Preference::Volume((share * 100.0).round() as u8));
    let value = f32::from(settings.volume) / 100.0;
    let slider = Control::new(
        text.percent(value.into()),
        Widget::Slider {
            value,
            steps: 10,
            marks: Vec::new(),
            set,
        },
    );
    Row::labelled(text.get("settings-volume"), [slider])
}

fn settings_rows(now: &Settings, is_phone: bool, text: &Text) -> Vec<Row> {
    let switch = |key: &str, on: bool, set: fn(bool) -> Preference| {
        let side = |word, value| Control::choice(text.get(word), on == value, set(value));
        Row::labelled(
            text.get(key),
            [side("menu-on", true), side("menu-off", false)],
        )
    };
    let paces = [Pace::Slow, Pace::Normal, Pace::Fast, Pace::Instant].map(|pace| {
        Control::choice(
            text.get(&format!("pace-{pace}")),
            now.pace == pace,
            Preference::Pace(pace),
        )
    });
    let slips = [
        ("settings-slips-fair", false),
        ("settings-slips-always", true),
    ]
    .map(|(key, on)| {
        Control::choice(
            text.get(key),
            now.slip_warnings == on,
            Preference::SlipWarnings(on),
        )
        .enabled(now.hints)
    });
    let turns = [
        ("settings-turn-plain", false),
        ("settings-turn-circuit", true),
    ]
    .map(|(key, on)| {
        Control::choice(
            text.get(key),
            now.show_circuit == on,
            Preference::ShowCircuit(on),
        )
    });
    let mut rows = vec![
        volume_row(now, text),
        switch("settings-sound", !now.muted, |on| Preference::Muted(!on)),
        Row::labelled(text.get("settings-pace"), paces),
        Row::labelled(text.get("settings-turn"), turns),
        switch("settings-hints", now.hints, Preference::Hints),
        Row::labelled(text.get("settings-slips"), slips),
        switch(
            "settings-motion",
            now.reduced_motion,
            Preference::ReducedMotion,
        ),
        switch(
            "settings-contrast",
            now.high_contrast,
            Preference::HighContrast,
        ),
        switch(
            "settings-fullscreen",
            now.fullscreen,
            Preference::Fullscreen,
        ),
    ];
    // A phone has no room for the languages here. The main menu has a page for them too.
    if !is_phone {
        rows.extend(language_rows(text, 4, Some("settings-language")));
    }
    rows.push(progress_row(text));
    rows
}

/// At least so many languages stand `across` each row, the first of which has the `label`.
fn language_rows(text: &Text, across: usize, mut label: Option<&str>) -> Vec<Row> {
    let (languages, is_labelled, mut rows) = (text.available(), label.is_some(), Vec::new());
    for line in languages.chunks(across.max(languages.len().div_ceil(6))) {
        let choices = line.iter().map(|language| {
            Control::choice(
                language.name.clone(),
                language.tag == text.language(),
                Preference::Language(language.tag.clone()),
            )
        });
        let words = label.take().map(|key| text.get(key)).unwrap_or_default();
        rows.push(Row::Controls(
            is_labelled.then_some(words),
            choices.collect(),
        ));
    }
    if languages
        .iter()
        .any(|language| language.tag == text.language() && language.model_translated)
    {
        rows.push(Row::Words(text.get("settings-model-translated")));
    }
    rows
}

fn progress_row(text: &Text) -> Row {
    Row::of([
        text.button("progress-save", ProgressCommand::Save)
            .wide(1.25),
        text.button("progress-load", ProgressCommand::Load)
            .wide(1.1),
        text.button("progress-afresh", ProgressCommand::AskAfresh)
            .quiet(),
    ])
}
