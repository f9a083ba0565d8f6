//! The event stream: one JSON object a line, for an exhibit's own lamps and token dispenser.

mod qubits;

use std::collections::VecDeque;
use std::fs::OpenOptions;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use serde::Serialize;

pub use self::qubits::QubitEvent;
use crate::game::Side;
use crate::rules::{Board, Game, Rule};
use crate::worker::Worker;

/// How many events wait for a slow reader before the oldest are dropped.
const BACKLOG: usize = 4096;
/// A pipe's reader that comes later than this must not pay out tokens for games long over.
const SHELF_LIFE: Duration = Duration::from_secs(30);
/// A file of this size makes way for a new one, and is kept until that one is full too.
const MOST_BYTES: u64 = 16 << 20;
/// How long closing waits for a reader.
const PATIENCE: Duration = Duration::from_millis(500);

/// Something that happened in a window.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    /// The first full frame is drawn.
    Ready,
    /// A game starts or is resumed.
    Start {
        board: Board,
        game: Game,
        rule: Rule,
    },
    /// A side is to move.
    Turn { side: Side, board: Board },
    /// A move is made. `outcome` is the quantum machine's measured bits.
    Move {
        side: Side,
        board: Board,
        after: Board,
        #[serde(skip_serializing_if = "Option::is_none")]
        outcome: Option<String>,
    },
    /// The lit lamps change, for any reason.
    Lamps { board: Board },
    /// The game is over.
    End { winner: Side, helped: bool },
    /// An unfinished game is left.
    Abandon,
    /// The kiosk enters its attract loop.
    Attract,
    /// One of the lab's tasks is solved.
    Solved { task: usize },
    /// A pupil reaches the last page of a set, or changes the name there.
    HandIn { code: String },
    #[serde(untagged)]
    Qubits(QubitEvent),
}

impl Event {
    pub fn is_of_lamps(&self) -> bool {
        matches!(
            self,
            Self::Lamps { .. } | Self::Qubits(QubitEvent::Lamps { .. })
        )
    }
}

/// A path that events cannot be written to.
#[derive(Debug, thiserror::Error)]
#[error("cannot write events to {}: {cause}; give a writable file, a named pipe, or - for standard output", .path.display())]
pub struct EventsError {
    path: PathBuf,
    cause: io::Error,
}

/// Where events go. Sending never waits for the reader.
#[derive(Debug, Clone)]
pub struct EventSink {
    worker: Arc<Worker<VecDeque<(Instant, Event)>>>,
}

impl EventSink {
    /// Appends to a file, feeds a named pipe whenever it has a reader, or prints if `path` is `-`.
    pub fn open(path: &Path) -> Result<EventSink, EventsError> {
        let mut outlet = Outlet::open(path)?;
        let worker = Worker::spawn(PATIENCE, move |batch: VecDeque<(Instant, Event)>| {
            for (sent, event) in batch {
                outlet.deliver(sent, &event);
            }
        });
        Ok(EventSink {
            worker: Arc::new(worker),
        })
    }

    pub fn send(&self, event: Event) {
        self.worker.post(|batch| {
            if batch.len() == BACKLOG {
                batch.pop_front();
            }
            batch.push_back((Instant::now(), event));
        });
    }

    /// Gives waiting events a moment to get out before the program exits.
    pub fn close(&self) {
        self.worker.drain();
    }
}

struct Outlet {
    path: PathBuf,
    is_pipe: bool,
    /// None while a named pipe has no reader, or the disk refuses the file.
    stream: Option<Box<dyn Write + Send>>,
    has_complained: bool,
}

impl Outlet {
    fn open(path: &Path) -> Result<Outlet, EventsError> {
        let is_pipe = is_named_pipe(path);
        let stream: Option<Box<dyn Write + Send>> = if path == Path::new("-") {
            Some(Box::new(io::stdout()))
        } else if is_pipe {
            // Opening a pipe waits for its reader, so that is left to the thread.
            None
        } else {
            match OpenOptions::new().append(true).create(true).open(path) {
                Ok(file) => Some(Box::new(file)),
                Err(cause) if is_disk_fault(&cause) => None,
                Err(cause) => {
                    let path = path.to_owned();
                    return Err(EventsError { path, cause });
                }
            }
        };
        Ok(Outlet {
            path: path.to_owned(),
            is_pipe,
            stream,
            has_complained: false,
        })
    }

    fn deliver(&mut self, sent: Instant, event: &Event) {
        let mut result = self.write(sent, event);
        if result.is_err() && self.is_pipe {
            // The reader has gone: offer the event to the next one.
            self.stream = None;
            result = self.write(sent, event);
        }
        if let Err(cause) = result
            && cause.kind() != io::ErrorKind::BrokenPipe
            && !std::mem::replace(&mut self.has_complained, true)
        {
            let path = self.path.display();
            let _ = writeln!(
                io::stderr(),
                "warning: events for {path} are being lost: {cause}"
            );
        }
    }

    fn write(&mut self, sent: Instant, event: &Event) -> io::Result<()> {
        if is_full(&self.path) {
            self.stream = None;
            retire(&self.path)?;
        }
        let stream = match &mut self.stream {
            Some(stream) => stream,
            None => {
                let mut options = OpenOptions::new();
                options.append(true).create(!self.is_pipe);
                self.stream.insert(Box::new(options.open(&self.path)?))
            }
        };
        if self.is_pipe && sent.elapsed() > SHELF_LIFE {
            return Ok(());
        }
        // One write a line, so that a reader never sees half of one.
        let mut line = serde_json::to_vec(event)?;
        line.push(b'\n');
        stream.write_all(&line)?;
        stream.flush()
    }
}

fn is_full(path: &Path) -> bool {
    let is_large = |file: std::fs::Metadata| file.is_file() && file.len() >= MOST_BYTES;
    path != Path::new("-") && path.metadata().is_ok_and(is_large)
}

/// Moves `FILE` to `FILE.1`, or empties it if its folder is not ours to change.
fn retire(path: &Path) -> io::Result<()> {
    // The file itself must move, and not a link to it.
    let file = path.canonicalize()?;
    std::fs::rename(&file, file.with_added_extension("1"))
        .or_else(|_| OpenOptions::new().write(true).open(&file)?.set_len(0))
}

/// A wrong path stops the program, but a full or read-only disk must not keep an exhibit shut.
fn is_disk_fault(error: &io::Error) -> bool {
    use io::ErrorKind::{QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    matches!(
        error.kind(),
        QuotaExceeded | ReadOnlyFilesystem | StorageFull
    )
}

#[cfg(unix)]
fn is_named_pipe(path: &Path) -> bool {
    use std::os::unix::fs::FileTypeExt;
    path.metadata()
        .is_ok_and(|metadata| metadata.file_type().is_fifo())
}

#[cfg(not(unix))]
fn is_named_pipe(_: &Path) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use std::fs::{self, File};

    use super::*;

    #[test]
    fn a_file_that_the_disk_refused_is_tried_again() {
        assert!(is_disk_fault(&io::ErrorKind::ReadOnlyFilesystem.into()));
        assert!(!is_disk_fault(&io::ErrorKind::NotFound.into()));
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("events");
        let mut refused = Outlet {
            path: path.clone(),
            is_pipe: false,
            stream: None,
            has_complained: false,
        };
        refused.deliver(Instant::now(), &Event::Ready);
        assert_eq!(fs::read_to_string(path).unwrap(), "{\"event\":\"ready\"}\n");
    }

    #[cfg(unix)]
    fn lamps(number: usize) -> Event {
        Event::Lamps {
            board: Board::new(vec![(number / 256) as u8, number as u8]).unwrap(),
        }
    }

    #[test]
    fn every_event_is_appended_as_the_sample_spells_it() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("events.jsonl");
        let board = |text: &str| text.parse::<Board>().unwrap();
        let step = |side, before, after, outcome: Option<&str>| {
            let outcome = outcome.map(str::to_owned);
            Event::Move {
                side,
                board: board(before),
                after: board(after),
                outcome,
            }
        };
        for event in [
            Event::Ready,
            Event::Start {
                board: board("2,0"),
                game: Game::Nim,
                rule: Rule::Misere,
            },
            Event::Turn {
                side: Side::Player,
                board: board("2,0"),
            },
            Event::Lamps {
                board: board("1,0"),
            },
            step(Side::Player, "2,0", "1,0", None),
            step(Side::Machine, "1,0", "0,0", Some("001 100")),
            Event::End {
                winner: Side::Player,
                helped: false,
            },
            Event::Abandon,
            Event::Attract,
        ] {
            EventSink::open(&path).unwrap().send(event);
        }
        // Every field of the first release is still there, and in its place.
        let (written, added) = (
            fs::read_to_string(path).unwrap(),
            r#","game":"nim","rule":"misere""#,
        );
        assert!(written.contains(added));
        assert_eq!(
            written.replace(added, ""),
            include_str!("../../tests/samples/v1/events.jsonl")
        );
    }

    #[test]
    fn a_full_file_makes_way_and_only_one_old_one_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("events.jsonl");
        let mut outlet = Outlet::open(&path).unwrap();
        for _ in 0..3 {
            let file = File::options().write(true).open(&path).unwrap();
            file.set_len(MOST_BYTES - 1).unwrap();
            outlet.deliver(Instant::now(), &Event::Abandon);
            outlet.deliver(Instant::now(), &Event::Attract);
            let old = fs::read(folder.path().join("events.jsonl.1")).unwrap();
            assert!(old.ends_with(b"{\"event\":\"abandon\"}\n"));
            assert_eq!(fs::read(&path).unwrap(), b"{\"event\":\"attract\"}\n");
            assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
        }
    }

    #[test]
    fn a_bad_path_is_refused_at_once() {
        let folder = tempfile::tempdir().unwrap();
        let error = EventSink::open(&folder.path().join("absent/events")).unwrap_err();
        assert!(error.to_string().contains("absent/events"));
        assert!(EventSink::open(folder.path()).is_err());
    }

    #[cfg(unix)]
    fn pipe() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("pipe");
        assert!(
            std::process::Command::new("mkfifo")
                .arg(&path)
                .status()
                .unwrap()
                .success()
        );
        (folder, path)
    }

    #[cfg(unix)]
    fn lines(pipe: &Path) -> impl Iterator<Item = String> {
        use std::io::{BufRead, BufReader};
        BufReader::new(File::open(pipe).unwrap())
            .lines()
            .map(Result::unwrap)
    }

    #[test]
    #[cfg(unix)]
    fn a_pipes_reader_may_come_late_leave_and_come_back() {
        let (_folder, path) = pipe();
        let sink = EventSink::open(&path).unwrap();
        sink.send(Event::Ready);
        assert_eq!(lines(&path).next().unwrap(), r#"{"event":"ready"}"#);
        sink.send(Event::Abandon);
        sink.close();
        let mut reader = lines(&path);
        sink.send(Event::Attract);
        assert!(reader.any(|line| line == r#"{"event":"attract"}"#));
    }

    #[test]
    #[cfg(unix)]
    fn with_no_reader_the_backlog_is_bounded_and_keeps_the_newest() {
        let (_folder, path) = pipe();
        let sink = EventSink::open(&path).unwrap();
        (0..10 * BACKLOG).for_each(|number| sink.send(lamps(number)));
        let newest = serde_json::to_string(&lamps(10 * BACKLOG - 1)).unwrap();
        let older = lines(&path).position(|line| line == newest).unwrap();
        assert!((BACKLOG - 1..2 * BACKLOG).contains(&older), "{older}");
    }

    #[test]
    #[cfg(unix)]
    fn a_late_reader_gets_no_stale_events() {
        let (_folder, path) = pipe();
        let mut outlet = Outlet::open(&path).unwrap();
        std::thread::spawn(move || {
            let win = Event::End {
                winner: Side::Player,
                helped: false,
            };
            outlet.deliver(Instant::now() - SHELF_LIFE - Duration::from_secs(1), &win);
            outlet.deliver(Instant::now(), &Event::Attract);
        });
        assert_eq!(lines(&path).collect::<Vec<_>>(), [r#"{"event":"attract"}"#]);
    }
}
