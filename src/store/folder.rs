//! The data folder on disk: its lock, atomic writes, and setting bad files aside.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

use super::format::{Fault, Format};
use super::notice::{Notice, Notices};
use crate::worker::lock;

/// How long to wait for another copy of the program, which may have been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(4);

#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    notices: Mutex<Notices>,
}

impl Folder {
    pub fn new(data_dir: Option<&Path>) -> Folder {
        let platform = || match etcetera::base_strategy::choose_native_strategy() {
            Ok(strategy) => strategy.data_dir().join("nimatron"),
            Err(_) => PathBuf::from(".nimatron"),
        };
        Folder {
            path: data_dir.map_or_else(platform, Path::to_owned),
            notices: Mutex::default(),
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
            let repaired = self.lock().and_then(|_lock| self.read_or_set_aside());
            repaired.unwrap_or_else(|_| self.report_fault(fault, None))
        })
    }

    /// Replaces the file's value with `change` of it; `None` stands for no file. Another copy of
    /// the program cannot come in between, and a file that cannot be read is never overwritten.
    pub fn update<T: Format, New: std::borrow::Borrow<T>>(
        &self,
        change: impl FnOnce(Option<&T>) -> Option<New>,
    ) -> io::Result<()> {
        let _lock = self.lock()?;
        let old = self.read_or_set_aside::<T>()?;
        match change(old.as_ref()).as_ref().map(New::borrow) {
            new if new == old.as_ref() => Ok(()),
            Some(new) => self.write(new),
            None => fs::remove_file(self.path.join(T::FILE)),
        }
    }

    /// The lock lasts as long as the returned file, and the system frees it if we are killed.
    fn lock(&self) -> io::Result<File> {
        fs::create_dir_all(&self.path)?;
        let path = self.path.join(".lock");
        let file = OpenOptions::new().append(true).create(true).open(&path);
        // A lock file left by another user, as after a run with sudo, can still be locked.
        let file = file.or_else(|error| File::open(&path).map_err(|_| error))?;
        let began = Instant::now();
        // Any other error means a file system without locks, where atomic writes must do.
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if began.elapsed() > LOCK_PATIENCE {
                return Err(io::Error::other(
                    "another copy of Nimatron has the folder locked",
                ));
            }
            std::thread::sleep(Duration::from_millis(2));
        }
        Ok(file)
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
            let replaced = fs::copy(&file, &kept_as).and_then(|_| self.write(salvage));
            replaced.inspect_err(|_| drop(fs::remove_file(&kept_as)))?;
        } else {
            fs::rename(&file, &kept_as)?;
        }
        Ok(self.report_fault(fault, Some(kept_as)))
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
            if path.symlink_metadata().is_err() {
                return path;
            }
            number += 1;
        }
    }

    fn write<T: Format>(&self, value: &T) -> io::Result<()> {
        self.sweep(T::FILE);
        let mut file = AtomicWriteFile::open(self.path.join(T::FILE))?;
        #[cfg(unix)]
        if T::IS_SECRET {
            use std::os::unix::fs::PermissionsExt;
            // A file system without permissions, such as FAT, should still get the file.
            let _ = file.set_permissions(fs::Permissions::from_mode(0o600));
        }
        file.write_all(value.encode()?.as_bytes())?;
        file.commit()
    }

    /// Removes the temporary files of interrupted writes. Under the lock, none is in use.
    fn sweep(&self, file: &str) {
        let prefix = format!(".{file}.");
        let is_random =
            |end: &str| end.len() == 6 && end.bytes().all(|b| b.is_ascii_alphanumeric());
        for entry in fs::read_dir(&self.path).into_iter().flatten().flatten() {
            if entry
                .file_name()
                .to_string_lossy()
                .strip_prefix(&prefix)
                .is_some_and(is_random)
            {
                let _ = fs::remove_file(entry.path());
            }
        }
    }
}
