//! The data folder: changing a file safely, and setting bad files aside.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::sync::atomic::AtomicBool;

use super::format::{Fault, Format};
use super::notice::{Notice, Notices};
use super::places::PlaceMemory;
use super::{Preferences, backend};
use crate::user_file::MAX_BYTES;
use crate::worker::lock;

#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    notices: Mutex<Notices>,
    pub is_failing: AtomicBool,
    pub memory: Mutex<PlaceMemory>,
    /// As this copy of the program last read or saved them.
    pub known_preferences: Mutex<Preferences>,
}

impl Folder {
    pub fn new(data_dir: Option<&Path>) -> Folder {
        Folder {
            path: data_dir.map_or_else(backend::usual_folder, Path::to_owned),
            notices: Mutex::default(),
            is_failing: AtomicBool::new(false),
            memory: Mutex::default(),
            known_preferences: Mutex::default(),
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn report(&self, notice: Notice) {
        lock(&self.notices).add(notice);
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        lock(&self.notices).take()
    }

    /// What the file holds. A bad one is reported, and set aside if the disk allows.
    pub fn load<T: Format>(&self) -> Option<T> {
        T::read_in(&self.path).unwrap_or_else(|fault| {
            // It is read again under the lock, in case another copy has just replaced it.
            let repaired = backend::lock(&self.path).and_then(|_lock| self.read_or_set_aside());
            repaired.unwrap_or_else(|_| self.report_fault(fault, None))
        })
    }

    /// Replaces the file's value with `change` of it; `None` stands for no file. Another copy of
    /// the program cannot come in between, and a file that cannot be read is never overwritten.
    pub fn update<T: Format, New: std::borrow::Borrow<T>>(
        &self,
        change: impl FnOnce(Option<&T>) -> Option<New>,
    ) -> io::Result<()> {
        let _lock = backend::lock(&self.path)?;
        let (file, old) = (self.path.join(T::FILE), self.read_or_set_aside::<T>()?);
        match change(old.as_ref()).as_ref().map(New::borrow) {
            new if new == old.as_ref() => Ok(()),
            Some(new) => self.write(new),
            None => backend::remove(&file),
        }
    }

    fn read_or_set_aside<T: Format>(&self) -> io::Result<Option<T>> {
        let (fault, label) = match T::read_in(&self.path) {
            Ok(value) => return Ok(value),
            Err(Fault::Unreadable(error)) => return Err(error),
            Err(fault @ Fault::Newer) => (fault, "newer"),
            Err(fault @ Fault::Damaged { .. }) => (fault, "damaged"),
        };
        let kept_as = self.free_name(T::FILE, label);
        let file = self.path.join(T::FILE);
        if let Fault::Damaged {
            salvage: Some(salvage),
            ..
        } = &fault
        {
            // The good part replaces the file in one step, so a full disk cannot lose it.
            let replaced = backend::copy(&file, &kept_as).and_then(|()| self.write(salvage));
            replaced.inspect_err(|_| drop(backend::remove(&kept_as)))?;
        } else {
            backend::rename(&file, &kept_as)?;
        }
        Ok(self.report_fault(fault, Some(kept_as)))
    }

    /// Reports a bad part of a file that is otherwise good. Returns whether a copy could be kept.
    pub fn keep_copy<T: Format>(&self, fault: Fault<T>) -> bool {
        let label = match fault {
            Fault::Newer => "newer",
            _ => "damaged",
        };
        let kept_as = self.free_name(T::FILE, label);
        let is_kept = backend::copy(&self.path.join(T::FILE), &kept_as).is_ok();
        self.report_fault(fault, is_kept.then_some(kept_as));
        is_kept
    }

    /// Tells the user, and returns whatever was salvaged.
    fn report_fault<T: Format>(&self, fault: Fault<T>, kept_as: Option<PathBuf>) -> Option<T> {
        let file = self.path.join(T::FILE);
        self.report(match &fault {
            Fault::Newer => Notice::Newer { file, kept_as },
            _ => Notice::Damaged {
                file,
                kept_as,
                cause: fault.to_string(),
            },
        });
        fault.salvage()
    }

    /// Numbered and not dated, because the clock may be wrong.
    fn free_name(&self, file: &str, label: &str) -> PathBuf {
        let mut number = 1;
        loop {
            let path = self.path.join(format!("{file}.{label}-{number}"));
            if !backend::exists(&path) {
                return path;
            }
            number += 1;
        }
    }

    fn write<T: Format>(&self, value: &T) -> io::Result<()> {
        let text = value.encode()?;
        // It could not be read again, so the old file is worth more.
        if text.len() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        backend::write(&self.path.join(T::FILE), &text, T::IS_SECRET)
    }
}
