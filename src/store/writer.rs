//! The writer's work: changes pile up, are saved together, and are kept if saving fails.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::backend;
use super::folder::Folder;
use super::format::{CurrentGame, Format, ResumedGame, ShelvedGame, Sum};
use super::kiosk::LastGood;
use super::place_file::{SharedPlaces, TabPlaces};
use super::seen::Seen;
use super::totals::SpareTotals;
use super::{LabProgress, Notice, Preferences, Record, Totals};
use crate::fair::Progress;
use crate::worker::lock;

/// What has yet to reach the disk. It stays small however long the disk is away.
#[derive(Debug, Default)]
pub(super) struct Changes {
    pub preferences: Option<Preferences>,
    pub game: Option<CurrentGame>,
    /// `Some(None)` empties the shelf.
    pub shelved: Option<Option<ShelvedGame>>,
    /// Set when `game` and `shelved` change places.
    pub resumed: Option<ResumedGame>,
    pub last_good: Option<LastGood>,
    pub seen: Option<Seen>,
    /// These are added to the files, so that copies running at once lose none of each other's.
    pub results: Option<Record>,
    pub progress: Option<Progress>,
    pub tallies: Option<Totals>,
    pub lab: Option<LabProgress>,
    /// Set while the second copy of the totals is behind the first.
    spare_is_due: Option<()>,
}

/// The writer's job.
pub(super) fn saving_to(folder: Arc<Folder>) -> impl FnMut(Changes) + Send {
    let mut unsaved = Changes::default();
    move |changes| {
        unsaved.merge(changes);
        let failure = unsaved.save(&folder);
        let is_news = !folder.is_failing.swap(failure.is_some(), Ordering::SeqCst);
        if let Some(notice) = failure.filter(|_| is_news) {
            folder.report(notice);
        }
    }
}

impl Changes {
    fn merge(&mut self, later: Changes) {
        self.preferences = later.preferences.or(self.preferences.take());
        self.game = later.game.or(self.game.take());
        self.shelved = later.shelved.or(self.shelved.take());
        self.resumed = later.resumed.or(self.resumed.take());
        self.last_good = later.last_good.or(self.last_good.take());
        self.seen = later.seen.or(self.seen.take());
        if let Some(results) = later.results {
            self.results.get_or_insert_default().absorb(&results);
        }
        if let Some(lab) = later.lab {
            self.lab.get_or_insert_default().absorb(&lab);
        }
        if let Some(progress) = later.progress {
            self.progress.get_or_insert_default().absorb(&progress);
        }
        if let Some(tallies) = later.tallies {
            self.tallies.get_or_insert_default().absorb(&tallies);
        }
    }

    /// Saves and forgets all that it can, and returns the first failure.
    fn save(&mut self, folder: &Folder) -> Option<Notice> {
        let mut pass = Pass {
            folder,
            failure: None,
        };
        self.save_totals(&mut pass);
        pass.add(&mut self.progress);
        self.save_games(&mut pass);
        pass.save_places();
        pass.add(&mut self.results);
        pass.add(&mut self.lab);
        pass.replace(&mut self.preferences);
        pass.replace(&mut self.last_good);
        pass.replace(&mut self.seen);
        pass.failure
    }

    /// The copies are two steps, so that trying the second again counts nothing twice.
    fn save_totals(&mut self, pass: &mut Pass) {
        pass.attempt(Totals::FILE, &mut self.tallies, |folder, more| {
            folder.update(|old: Option<&Totals>| {
                let found = old
                    .cloned()
                    .or_else(|| SpareTotals::found_in(folder.path()));
                let mut sum = found.unwrap_or_default();
                sum.absorb(more);
                Some(sum)
            })?;
            self.spare_is_due = Some(());
            Ok(())
        });
        pass.attempt(SpareTotals::FILE, &mut self.spare_is_due, |folder, ()| {
            folder.update(|old: Option<&SpareTotals>| {
                let first = Totals::read_in(folder.path()).ok().flatten();
                first.map(SpareTotals).or_else(|| old.cloned())
            })
        });
    }

    /// A game that moves between two files reaches its new one before it leaves the old.
    fn save_games(&mut self, pass: &mut Pass) {
        pass.replace(&mut self.resumed);
        if self.resumed.is_some() {
            return;
        }
        if matches!(self.shelved, Some(Some(_))) {
            pass.shelve(&mut self.shelved);
        }
        pass.attempt(CurrentGame::FILE, &mut self.game, |folder, new| {
            shelve_other_tabs_game(folder)?;
            folder.update::<CurrentGame, _>(|_| Some(new))?;
            folder.update::<ResumedGame, ResumedGame>(|_| None)
        });
        if self.game.is_none() {
            pass.shelve(&mut self.shelved);
        }
    }
}

/// Two tabs save to one file, so each keeps the other's game on offer in place of erasing it.
fn shelve_other_tabs_game(folder: &Folder) -> io::Result<()> {
    let theirs = backend::other_tabs_version(&folder.path().join(CurrentGame::FILE));
    match theirs.and_then(|text| CurrentGame::decode(&text).ok()) {
        Some(CurrentGame(game)) if game.is_under_way() && game.winner().is_none() => {
            folder.update(|_| Some(ShelvedGame(game)))
        }
        _ => Ok(()),
    }
}

/// One attempt to save everything.
struct Pass<'a> {
    folder: &'a Folder,
    failure: Option<Notice>,
}

impl Pass<'_> {
    /// The shared file comes first, because what is on screen may name one of its places.
    fn save_places(&mut self) {
        let memory = lock(&self.folder.memory);
        let (mut shared, mut per_tab) = (memory.shared.due(), memory.per_tab.due());
        drop(memory);
        self.attempt(SharedPlaces::FILE, &mut shared, |folder, edits| {
            folder.update(|old: Option<&SharedPlaces>| {
                Some(SharedPlaces(edits.applied_to(old.map(|old| old.0.clone()))))
            })?;
            lock(&folder.memory).shared.settle(edits);
            Ok(())
        });
        self.attempt(TabPlaces::FILE, &mut per_tab, |folder, edits| {
            folder.update(|old: Option<&TabPlaces>| {
                Some(TabPlaces(edits.applied_to(old.map(|old| old.0.clone()))))
            })?;
            lock(&folder.memory).per_tab.settle(edits);
            Ok(())
        });
    }

    fn replace<T: Format>(&mut self, change: &mut Option<T>) {
        self.attempt(T::FILE, change, |folder, new| {
            folder.update::<T, _>(|_| Some(new))
        });
    }

    fn shelve(&mut self, change: &mut Option<Option<ShelvedGame>>) {
        self.attempt(ShelvedGame::FILE, change, |folder, new| {
            folder.update::<ShelvedGame, _>(|_| new.as_ref())
        });
    }

    fn add<T: Sum>(&mut self, change: &mut Option<T>) {
        self.attempt(T::FILE, change, |folder, more| {
            folder.update(|old: Option<&T>| {
                let mut sum = old.cloned().unwrap_or_default();
                sum.absorb(more);
                Some(sum)
            })
        });
    }

    fn attempt<C>(
        &mut self,
        file: &str,
        change: &mut Option<C>,
        save: impl FnOnce(&Folder, &C) -> io::Result<()>,
    ) {
        match change.as_ref().map(|change| save(self.folder, change)) {
            Some(Err(error)) => {
                let file = self.folder.path().join(file);
                self.failure.get_or_insert(Notice::CannotSave {
                    file,
                    cause: error.to_string(),
                });
            }
            _ => *change = None,
        }
    }
}
