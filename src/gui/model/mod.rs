//! Plain data that all share, and the few systems that keep it in order.

mod action;
mod address;
mod art;
mod cabinet;
mod desk;
mod dispatch;
mod files;
pub mod job;
#[cfg_attr(not(any(test, target_family = "wasm")), allow(dead_code))]
mod link;
mod menu;
mod mode;
mod notices;
mod own_picture;
mod panel;
mod pointer;
mod presenter;
mod report;
mod resume;
mod rng;
mod scene;
mod session;
mod settings;
mod sheet;
mod site_address;
mod storage;
mod swap;
mod text_entry;
mod wording;

pub use action::{
    Action, ActionQueue, Clicker, Direction, GLANCE_SECONDS, ModeCommand, ModePage, Pending,
};
pub use address::Address;
pub use art::{Art, Badge, Emblem, Thumbnail};
pub use cabinet::{Cabinet, CyanLamp, Legend};
pub use desk::{Desk, DeskButton};
pub use dispatch::{Compose, Dispatch, Handle, Write};
pub use files::{FileGiven, PickFile};
#[cfg(target_family = "wasm")]
pub use link::AddressBar;
#[cfg(any(test, target_family = "wasm"))]
pub use link::LinkFault;
pub use link::Refused;
pub use menu::{FocusOn, MOST_DIGITS, Menu};
pub use mode::{EnterMode, HomeMode, LeaveMode, Mode, Opening, Profile};
pub use notices::{DismissNotice, Notices};
pub use own_picture::{OwnPicture, SoundCues, Spoken, Surroundings, Target, TargetKind, Touch};
pub use panel::{Panel, Socket};
pub use pointer::{Device, Hover, InputLog, MenuInput};
pub use presenter::Presenter;
pub use report::{Closing, EventOutput, GameReported, Ready};
pub use resume::{ProgressReplaced, Resume, Resumed};
pub use rng::GameRng;
pub use scene::{Activity, Arcade, KeyUse, RoomRequest, Scene, Showing};
pub use session::{Explaining, GameNews, GameSession, GameTurn, Phase};
pub use settings::{Preference, Settings};
pub use sheet::{Control, Form, Icon, Row, Sheet, Widget};
pub use site_address::SiteAddress;
pub use storage::{ExportFiles, Storage, came_to_front};
pub use text_entry::{
    AskPaste, AskText, CopyText, OpenTeachersPages, TextGiven, TextPasted, Typing, TypingPage,
};
pub use wording::Wording;

use crate::gui::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<SiteAddress>().add_plugins((
        dispatch::plugin,
        menu::plugin,
        mode::plugin,
        notices::plugin,
        pointer::plugin,
        report::plugin,
        resume::plugin,
        scene::plugin,
        session::pacing::plugin,
        settings::plugin,
        swap::plugin,
        text_entry::plugin,
        wording::plugin,
    ));
}
