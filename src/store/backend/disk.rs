//! Files on disk, with a lock on their folder and atomic writes.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use etcetera::BaseStrategy;

pub use std::fs::{remove_file as remove, rename};

pub(crate) use crate::user_file::read;

/// How long to wait for another copy of the program, which may have been suspended.
const LOCK_PATIENCE: Duration = Duration::from_secs(4);

pub fn usual_folder() -> PathBuf {
    match etcetera::base_strategy::choose_native_strategy() {
        Ok(strategy) => strategy.data_dir().join("nimatron"),
        Err(_) => PathBuf::from(".nimatron"),
    }
}

/// The lock lasts as long as the returned file, and the system frees it if we are killed.
pub fn lock(folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let path = folder.join(".lock");
    // Windows locks only a file that was opened to read or to write, and not just to append.
    let mut options = OpenOptions::new();
    let file = options.read(true).append(true).create(true).open(&path);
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

pub fn exists(file: &Path) -> bool {
    file.symlink_metadata().is_ok()
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::copy(from, to).map(drop)
}

/// Only the owner may read a file that `is_secret`.
pub fn write(path: &Path, text: &str, is_secret: bool) -> io::Result<()> {
    sweep(path);
    let mut file = AtomicWriteFile::open(path)?;
    if is_secret {
        // A file system without permissions, such as FAT, should still get the file.
        #[cfg(unix)]
        let _ = file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o600));
    }
    file.write_all(text.as_bytes())?;
    file.commit()
}

/// Removes the temporary files of interrupted writes. Under the lock, none is in use.
fn sweep(path: &Path) {
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return;
    };
    let prefix = format!(".{}.", name.display());
    let is_random = |end: &str| end.len() == 6 && end.bytes().all(|b| b.is_ascii_alphanumeric());
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name();
        if (name.to_string_lossy().strip_prefix(&prefix)).is_some_and(is_random) {
            let _ = fs::remove_file(entry.path());
        }
    }
}
