//! The set that a teacher is putting together, and the ways to hand it out.

use super::commands::{
    ClassPage, MODE, OpenScreen, PupilCommand, Screen, ScreenCommand, SetCommand, show,
};
use super::pupil::SetRun;
use crate::class::{Item, Set, SetError, Site};
use crate::gui::model::{
    Action, ActionQueue, Address, AskText, CopyText, Dispatch, Handle, Menu, Mode, Notices,
    OpenTeachersPages, Pending, ProgressReplaced, SiteAddress, Storage, TextGiven, Wording,
};
use crate::gui::prelude::*;
use crate::gui::views::pieces::QrCode;

const SITE: &str = "class-site";

#[derive(Resource)]
pub struct Draft {
    set: Option<Set>,
    /// The sets before each change, for Undo.
    earlier: Vec<Option<Set>>,
    /// The code of the link, made when it was asked for.
    pub qr: Option<QrCode>,
    pub typed_site: Option<Site>,
    /// What was asked for while there was no address. It happens once one is typed.
    waiting: Option<SetCommand>,
}

impl FromWorld for Draft {
    fn from_world(world: &mut World) -> Self {
        Self::recalled(world.resource())
    }
}

impl Draft {
    fn recalled(storage: &Storage) -> Self {
        Self {
            set: storage.recall(""),
            earlier: Vec::new(),
            qr: None,
            typed_site: storage.recall(""),
            waiting: None,
        }
    }

    pub fn set(&self) -> Option<&Set> {
        self.set.as_ref()
    }

    pub fn items(&self) -> &[Item] {
        self.set.as_ref().map_or(&[], Set::items)
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Shows a link's set. The teacher's own stays stored until this one is changed.
    pub fn look_at(&mut self, set: Set) {
        let own = self.set.replace(set);
        if own.is_some() && own != self.set {
            self.earlier.push(own);
        }
    }

    /// Edits the questions, or else says why the result would be no set.
    pub fn change(
        &mut self,
        edit: impl FnOnce(&mut Vec<Item>),
        (storage, text): (&Storage, &Text),
    ) -> Result<(), String> {
        let mut items = self.items().to_vec();
        edit(&mut items);
        let set = match Set::new(items) {
            Err(SetError::Empty) => None,
            made => Some(made.map_err(|error| text.set_refusal(&error))?),
        };
        self.earlier.push(std::mem::replace(&mut self.set, set));
        self.keep(storage);
        Ok(())
    }

    fn keep(&self, storage: &Storage) {
        match &self.set {
            Some(set) => storage.keep("", set),
            None => storage.forget::<Set>(""),
        }
    }

    fn site(&self, own: &SiteAddress) -> Option<String> {
        (own.0.clone()).or_else(|| self.typed_site.as_ref().map(Site::to_string))
    }
}

pub fn plugin(app: &mut App) {
    let recall_again =
        |_: On<ProgressReplaced>, mut draft: ResMut<Draft>, storage: Res<Storage>| {
            *draft = Draft::recalled(&storage);
        };
    app.init_resource::<Draft>()
        .add_observer(recall_again)
        .add_observer(take_site)
        .add_systems(Dispatch, (apply, undo).in_set(Handle::Common));
}

fn apply(
    (mut pending, mut queue, mut menu): (ResMut<Pending>, ResMut<ActionQueue>, ResMut<Menu>),
    (mut draft, storage, own_site): (ResMut<Draft>, Res<Storage>, Res<SiteAddress>),
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
    mut commands: Commands,
) {
    let Some(command) = pending.take_command() else {
        return;
    };
    let (kept, site) = ((&*storage, &**text), draft.site(&own_site));
    let link = site.as_ref().zip(draft.set()).map(|(site, set)| {
        let address = Address::of("lab").with("tasks", set);
        // The language comes last, so that a chat program cannot cut a mark off the set's end.
        format!("{site}?{}", address.with("language", text.language()))
    });
    let count = draft.items().len();
    let mut outcome = Ok(());
    match (command, link) {
        (SetCommand::Toggle(item), _) => {
            let toggle = |items: &mut Vec<Item>| match items.contains(&item) {
                true => items.retain(|it| *it != item),
                false => items.push(item),
            };
            outcome = draft.change(toggle, kept);
        }
        (SetCommand::Swap(from, to), _) if from.max(to) < count => {
            outcome = draft.change(|items| items.swap(from, to), kept);
            queue.follow_with(Action::Switch(ClassPage::Question(to).into()));
        }
        (SetCommand::Remove(place), _) if place < count => {
            outcome = draft.change(|items| _ = items.remove(place), kept);
        }
        (SetCommand::Swap(..) | SetCommand::Remove(_), _) => {}
        (SetCommand::RemoveAll, _) => outcome = draft.change(Vec::clear, kept),
        (SetCommand::Try, _) => {
            if let Some(set) = draft.set().cloned() {
                commands.insert_resource(SetRun::trial(set, ScreenCommand::Show(Screen::Set)));
                queue.follow_with(PupilCommand::Go(0));
            }
        }
        (wanted @ (SetCommand::CopyLink | SetCommand::ShowQr), None) => {
            draft.waiting = Some(wanted);
            menu.open(ClassPage::Site);
        }
        (SetCommand::CopyLink, Some(link)) => commands.trigger(CopyText(link)),
        (SetCommand::ShowQr, Some(link)) => {
            draft.qr = QrCode::of(&link);
            match draft.qr {
                Some(_) => show(&mut commands, Screen::Qr),
                None => outcome = Err(text.get("class-qr-too-long")),
            }
        }
        (SetCommand::AskSite, _) => commands.trigger(AskText {
            title: SITE,
            value: site.unwrap_or_default(),
            most: Site::MOST,
        }),
        (SetCommand::CopyCommand, _) => {
            let set = draft.set().map(Set::to_string).unwrap_or_default();
            let quoted = set.replace('\'', r"'\''");
            commands.trigger(CopyText(format!("nimatron lab --tasks '{quoted}'")));
        }
        (SetCommand::Lessons, _) => commands.trigger(OpenTeachersPages { site }),
    }
    if let Err(refusal) = outcome {
        notices.post(refusal);
    }
}

fn undo(
    (mut pending, mut draft, storage): (ResMut<Pending>, ResMut<Draft>, Res<Storage>),
    (mode, view): (Res<State<Mode>>, Res<OpenScreen>),
) {
    if *mode.get() == MODE
        && view.screen == Screen::Set
        && pending.take(&Action::Undo)
        && let Some(set) = draft.earlier.pop()
    {
        draft.set = set;
        draft.keep(&storage);
    }
}

fn take_site(
    given: On<TextGiven>,
    (mut draft, storage, mut queue): (ResMut<Draft>, Res<Storage>, ResMut<ActionQueue>),
    (text, mut notices): (Res<Wording>, ResMut<Notices>),
) {
    if given.title != SITE {
        return;
    }
    let Ok(site) = given.value.parse::<Site>() else {
        return notices.post(text.get("class-site-bad"));
    };
    storage.keep("", &site);
    draft.typed_site = Some(site);
    if let Some(command) = draft.waiting.take() {
        queue.extend([Action::Close, command.into()]);
    }
}
