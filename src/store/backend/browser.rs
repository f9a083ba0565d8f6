//! A browser's `localStorage`, in which a file's path is its key.
//!
//! Each tab also keeps its own copy of what is on screen in `sessionStorage`, so that a reload
//! brings back that tab's screen whatever another tab has saved since.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use web_sys::Storage;

use super::{GAME_FILE, TAB_FILE};
use crate::user_file::{Cause, ReadError};

/// Nothing needs holding: a page runs one task at a time, and each change is made within one.
pub struct Lock;

pub fn usual_folder() -> PathBuf {
    PathBuf::from("nimatron")
}

pub fn lock(_folder: &Path) -> io::Result<Lock> {
    shared().map(|_| Lock)
}

pub fn exists(file: &Path) -> bool {
    read(file).is_ok()
}

/// Blocked storage reads as empty. The user hears of it once, when something cannot be saved.
pub(crate) fn read(file: &Path) -> Result<String, ReadError> {
    let own = || get(&own_storage(file)?, file);
    let adopted = || get(&shared().ok()?, file).inspect(|text| keep_own_copy(file, text));
    own().or_else(adopted).ok_or_else(|| ReadError {
        path: file.to_owned(),
        cause: Cause::Io(ErrorKind::NotFound.into()),
    })
}

pub fn write(file: &Path, text: &str, _is_secret: bool) -> io::Result<()> {
    let written = shared()?.set_item(&file.to_string_lossy(), text);
    written.map_err(|_| ErrorKind::StorageFull)?;
    keep_own_copy(file, text);
    Ok(())
}

pub fn remove(file: &Path) -> io::Result<()> {
    for storage in own_storage(file).into_iter().chain([shared()?]) {
        let removed = storage.remove_item(&file.to_string_lossy());
        removed.map_err(|_| ErrorKind::PermissionDenied)?;
    }
    Ok(())
}

pub fn copy(from: &Path, to: &Path) -> io::Result<()> {
    write(to, &read(from).map_err(io::Error::other)?, false)
}

pub fn rename(from: &Path, to: &Path) -> io::Result<()> {
    copy(from, to).and_then(|()| remove(from))
}

fn shared() -> io::Result<Storage> {
    let storage = web_sys::window().and_then(|window| window.local_storage().ok()?);
    storage.ok_or(ErrorKind::PermissionDenied.into())
}

fn own_storage(file: &Path) -> Option<Storage> {
    let window =
        web_sys::window().filter(|_| file.ends_with(GAME_FILE) || file.ends_with(TAB_FILE))?;
    window.session_storage().ok()?
}

fn keep_own_copy(file: &Path, text: &str) {
    let key = file.to_string_lossy();
    if let Some(storage) = own_storage(file)
        && storage.set_item(&key, text).is_err()
    {
        // An old copy would hide the shared one.
        let _ = storage.remove_item(&key);
    }
}

fn get(storage: &Storage, file: &Path) -> Option<String> {
    storage.get_item(&file.to_string_lossy()).ok()?
}
