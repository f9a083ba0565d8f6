//! The staff panel, and the PIN before it.

use super::state::{Kiosk, KioskState};
use super::totals::KioskTotals;
use crate::gui::model::{
    Action, Compose, Control, Dispatch, Form, Handle, InputLog, Menu, ModeCommand, ModePage,
    Notices, Pending, Row, Scene, Settings, Sheet, Wording, Write,
};
use crate::gui::modes::home::volume_row;
use crate::gui::prelude::*;
use crate::store::Totals;

const DAYS_SHOWN: usize = 7;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StaffPage {
    Pin,
    Panel,
    InputTest,
    Totals,
}

impl ModePage for StaffPage {}

impl StaffPage {
    pub fn is_unlocked(self) -> bool {
        self != Self::Pin
    }
}

#[derive(Debug, Clone, PartialEq)]
struct TestInputs;

impl ModeCommand for TestInputs {
    fn keeps_page_open(&self) -> bool {
        true
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Dispatch, apply.in_set(Handle::Wrap))
        .add_systems(Compose, write.in_set(Write::Page));
}

fn apply(
    mut pending: ResMut<Pending>,
    (mut kiosk, mut menu, mut inputs): (ResMut<Kiosk>, ResMut<Menu>, ResMut<InputLog>),
    (state, mut next): (Res<State<KioskState>>, ResMut<NextState<KioskState>>),
) {
    let Kiosk { config, lock, .. } = &mut *kiosk;
    let page = menu.page::<StaffPage>();
    if pending.take(&Action::CallStaff) && config.pin.is_some() {
        if !state.is_attended() {
            next.set(KioskState::Staff);
        }
        menu.open_alone(StaffPage::Pin);
    } else if page == Some(StaffPage::Pin) && pending.take(&Action::Submit) {
        let guess = std::mem::take(&mut menu.digits);
        if guess.is_empty() {
            // Enter may be End Turn, and the only way out for someone with five buttons.
            menu.close();
        } else if lock.opens(config.pin.as_deref(), &guess) {
            menu.open_alone(StaffPage::Panel);
        }
    } else if page == Some(StaffPage::Panel) && pending.take_command::<TestInputs>().is_some() {
        // The latest inputs include the PIN.
        inputs.0.clear();
        menu.open(StaffPage::InputTest);
    }
}

fn write(
    mut scene: ResMut<Scene>,
    (menu, kiosk, totals, inputs): (Res<Menu>, Res<Kiosk>, Res<KioskTotals>, Res<InputLog>),
    (settings, notices, text): (Res<Settings>, Res<Notices>, Res<Wording>),
) {
    let Some(page) = menu.page() else { return };
    scene.sheet = match page {
        StaffPage::Pin => {
            let help = match kiosk.lock.seconds_to_wait() {
                0 => text.get("staff-pin"),
                seconds => say!(text, "staff-wait", seconds = seconds),
            };
            Sheet::keypad(
                text.get("staff-title"),
                help,
                &"•".repeat(menu.digits.len()),
                &text,
            )
        }
        StaffPage::Panel => Sheet::new(
            Form::Panel,
            text.get("staff-title"),
            panel_rows(&settings, &notices, &text),
        ),
        StaffPage::InputTest => {
            let mut rows = vec![Row::Words(text.get("staff-inputs-help"))];
            rows.extend(
                inputs
                    .0
                    .iter()
                    .map(|input| Row::of([Control::readout(input.clone())])),
            );
            Sheet::page(text.get("staff-inputs"), rows, &text)
        }
        StaffPage::Totals => Sheet::page(
            text.get("staff-totals"),
            totals_rows(&totals.0, &text),
            &text,
        ),
    };
}

fn panel_rows(settings: &Settings, notices: &Notices, text: &Text) -> Vec<Row> {
    let mut rows = vec![
        volume_row(settings, text),
        Row::of([
            text.button("staff-inputs", TestInputs),
            text.button("staff-totals", Action::open(StaffPage::Totals)),
        ]),
        Row::Words(say!(
            text,
            "staff-version",
            version = env!("CARGO_PKG_VERSION")
        )),
    ];
    rows.extend(notices.all().cloned().map(Row::Words));
    rows.extend([
        Row::Gap,
        Row::of([
            text.button("menu-quit", Action::Quit),
            text.button("menu-close", Action::Close).primary(),
        ]),
    ]);
    rows
}

fn totals_rows(totals: &Totals, text: &Text) -> Vec<Row> {
    let line = |cells: [String; 5]| {
        Row::of(
            cells
                .into_iter()
                .zip([1.4, 1.0, 1.0, 1.0, 1.0])
                .map(|(cell, weight)| Control::readout(cell).wide(weight)),
        )
    };
    let heads = [
        "totals-date",
        "totals-started",
        "totals-finished",
        "totals-abandoned",
        "totals-won",
    ]
    .map(|key| text.get(key));
    let days = totals.days().iter().rev().take(DAYS_SHOWN).map(|day| {
        let [started, finished, abandoned, won] =
            [day.started, day.finished, day.abandoned, day.won]
                .map(|count| text.count(count.into()));
        line([day.date.to_string(), started, finished, abandoned, won])
    });
    [line(heads)].into_iter().chain(days).collect()
}
