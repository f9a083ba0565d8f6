//! The writer's work: changes pile up, are saved together, and are kept if saving fails.

use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use super::folder::Folder;
use super::format::{CurrentGame, Format, Sum};
use super::kiosk::LastGood;
use super::place_file::{SharedPlaces, TabPlaces};
use super::preference_change::PreferenceChange;
use super::seen::Seen;
use super::totals::SpareTotals;
use super::{LabProgress, Notice, Preferences, Record, Totals};
use crate::fair::Progress;
use crate::worker::lock;

/// What has yet to reach the disk. It stays small however long the disk is away.
#[derive(Debug, Default)]
pub(super) struct Changes {
    preferences: Option<PreferenceChange>,
    pub game: Option<CurrentGame>,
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
    pub fn add_preferences(&mut self, later: PreferenceChange) {
        self.preferences = Some(match self.preferences.take() {
            Some(earlier) => earlier.then(later),
            None => later,
        });
    }

    fn merge(&mut self, later: Changes) {
        if let Some(preferences) = later.preferences {
            self.add_preferences(preferences);
        }
        self.game = later.game.or(self.game.take());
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
        // The game on screen is replaced only when the one that it displaces has its place.
        if pass.save_places() {
            pass.replace(&mut self.game);
        }
        pass.add(&mut self.results);
        pass.add(&mut self.lab);
        pass.attempt(
            Preferences::FILE,
            &mut self.preferences,
            |folder, change| {
                folder.update(|old: Option<&Preferences>| {
                    Some(change.applied_to(old.cloned().unwrap_or_default()))
                })
            },
        );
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
}

/// One attempt to save everything.
struct Pass<'a> {
    folder: &'a Folder,
    failure: Option<Notice>,
}

impl Pass<'_> {
    /// Returns whether the shared ones were saved. They come first, because a tab's may name one.
    fn save_places(&mut self) -> bool {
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
        shared.is_none()
    }

    fn replace<T: Format>(&mut self, change: &mut Option<T>) {
        self.attempt(T::FILE, change, |folder, new| {
            folder.update::<T, _>(|_| Some(new))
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
