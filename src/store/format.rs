//! What every stored file has in common: a name, a version, and ways of being unusable.

use std::io;
use std::path::Path;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::backend;
use crate::game::Match;
use crate::user_file::Cause;

/// The version written into every file, and the highest one that can be read.
pub(super) const VERSION: u64 = 1;

/// A value that has a file of its own in the data folder.
pub(super) trait Format: Sized + PartialEq {
    const FILE: &'static str;
    /// Whether only the owner may read the file.
    const IS_SECRET: bool = false;

    fn encode(&self) -> io::Result<String>;
    fn decode(text: &str) -> Result<Self, Fault<Self>>;

    /// Reads the file in `folder`, if there is one, and changes nothing.
    fn read_in(folder: &Path) -> Result<Option<Self>, Fault<Self>> {
        match backend::read(&folder.join(Self::FILE)) {
            Ok(text) => Self::decode(&text).map(Some),
            Err(error) if error.is_missing() => Ok(None),
            Err(error) => Err(match error.cause {
                Cause::Io(cause) => Fault::Unreadable(cause),
                Cause::NotUtf8 { ref lossy, .. } => Fault::Damaged {
                    cause: error.cause.to_string(),
                    salvage: Self::decode(lossy).map_or_else(Fault::salvage, Some),
                },
                cause => Fault::damaged(cause),
            }),
        }
    }
}

/// A count that grows by addition.
pub(super) trait Sum: Format + Clone + Default {
    fn absorb(&mut self, more: &Self);
}

/// Why a file that exists cannot be used as it is.
#[derive(Debug, thiserror::Error)]
pub(super) enum Fault<T> {
    /// Its content is bad. `salvage` is whatever could still be understood.
    #[error("{cause}")]
    Damaged { cause: String, salvage: Option<T> },
    #[error("a newer version of Nimatron wrote it")]
    Newer,
    /// The system refused to read it. The content may be fine, so it must stay where it is.
    #[error(transparent)]
    Unreadable(io::Error),
}

impl<T> Fault<T> {
    pub fn salvage(self) -> Option<T> {
        match self {
            Fault::Damaged { salvage, .. } => salvage,
            Fault::Newer | Fault::Unreadable(_) => None,
        }
    }

    /// The same fault, as one in this part of a file.
    pub fn about<File>(self, part: &str) -> Fault<File> {
        match self {
            Fault::Newer => Fault::Newer,
            fault => Fault::damaged(format!("{part}: {fault}")),
        }
    }

    pub fn damaged(cause: impl ToString) -> Fault<T> {
        Fault::Damaged {
            cause: cause.to_string(),
            salvage: None,
        }
    }
}

/// Stores a type as a JSON object with a `version` beside its own fields.
macro_rules! json_format {
    ($type:ty, $file:expr) => {
        impl $crate::store::format::Format for $type {
            const FILE: &'static str = $file;

            fn encode(&self) -> std::io::Result<String> {
                $crate::store::format::to_json(self)
            }

            fn decode(text: &str) -> Result<Self, $crate::store::format::Fault<Self>> {
                $crate::store::format::from_json(text)
            }
        }
    };
}
pub(super) use json_format;

pub(super) fn to_json<T: Serialize>(content: &T) -> io::Result<String> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        version: u64,
        #[serde(flatten)]
        content: &'a T,
    }
    Ok(serde_json::to_string(&Versioned {
        version: VERSION,
        content,
    })? + "\n")
}

pub(super) fn from_json<T: DeserializeOwned>(text: &str) -> Result<T, Fault<T>> {
    #[derive(serde::Deserialize)]
    struct Header {
        version: u64,
    }
    // The version is read first, because a newer file may have any shape.
    let Header { version } = serde_json::from_str(text).map_err(Fault::damaged)?;
    if version > VERSION {
        return Err(Fault::Newer);
    }
    serde_json::from_str(text).map_err(Fault::damaged)
}

#[derive(Debug, PartialEq, Serialize, serde::Deserialize)]
pub(super) struct CurrentGame(pub Match);
json_format!(CurrentGame, backend::GAME_FILE);
