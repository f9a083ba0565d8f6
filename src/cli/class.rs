//! `class`: the table of a class from its hand-in codes, and the teachers' pages. Also the set
//! that the options of `lab` give.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::Path;

use super::args::{ClassArgs, LabArgs, SetArgs};
use super::failure::{Failure, Result, tell};
use super::table::{self, Align};
use crate::class::{self, Class, GuessHistogram, Inbox, Item, Set};
use crate::store::Store;
use crate::teachers;
use crate::text::{Text, say};

/// The longest bar of a histogram, in characters.
const BAR: usize = 30;

impl ClassArgs {
    pub fn prints(&self) -> bool {
        !self.files.is_empty() || self.pages.is_some()
    }
}

impl LabArgs {
    /// The questions of `--tasks`, and then that of `--ask`.
    pub fn set(&self) -> Result<Option<Set>> {
        let SetArgs {
            tasks,
            ask,
            prompt,
            name,
        } = &self.class;
        let listed = (!tasks.is_empty()).then(|| tasks.join(" ").parse::<Set>());
        let listed = listed.transpose().map_err(Failure::bad_input)?;
        let mut items = listed.map_or_else(Vec::new, |set| set.items().to_vec());
        match (*ask, self.track()?) {
            (Some(ask), Some(track)) => {
                let own = ask.about(track).map_err(Failure::bad_input)?;
                items.push(Item::Own(own, prompt.clone().unwrap_or_default()));
            }
            (None, Some(_)) if !items.is_empty() => {
                return Err(Failure::bad_input(
                    "a track joins a set only with a question, as in --ask 1",
                ));
            }
            _ if items.is_empty() && name.is_some() => {
                return Err(Failure::bad_input(
                    "a name goes with a set, as in --tasks 3,5,8",
                ));
            }
            _ => {}
        }
        let set = (!items.is_empty()).then(|| Set::new(items));
        set.transpose().map_err(Failure::bad_input)
    }
}

pub fn print(args: &ClassArgs, out: &mut impl Write) -> Result {
    let languages = Store::open(args.data.dir.as_deref()).languages_folder();
    if let Some(folder) = &args.pages {
        let cannot =
            |cause| Failure::other(format!("cannot write to {}: {cause}", folder.display()));
        teachers::write(folder, args.site.as_deref(), Some(&languages)).map_err(cannot)?;
        return Ok(writeln!(out, "{}", folder.join("index.html").display())?);
    }
    let text = args.window.language.text(&languages)?;
    let mut inbox = Inbox::default();
    for path in &args.files {
        let known = inbox.unread().len();
        let (source, content) = read(path)?;
        if inbox.read(&content) == 0 {
            tell(
                "warning",
                text.named(&source, &text.get("class-none-found")),
            );
        }
        for unread in &inbox.unread()[known..] {
            tell("warning", text.named(&source, &text.unread_words(unread)));
        }
    }
    let classes = inbox.classes();
    let class = match &args.tasks {
        Some(set) => classes.iter().find(|class| class.topics() == set.topics()),
        None => classes.first(),
    };
    let class = *class.ok_or_else(|| match classes.is_empty() {
        true => {
            Failure::bad_input("there is no whole hand-in code to read; a code begins with NIM1-")
        }
        false => Failure::bad_input(
            "no code is from the set in --tasks; leave that option out to read them",
        ),
    })?;
    for remark in text.class_remarks(&inbox, class) {
        tell("warning", remark);
    }
    let nameless = args.no_names.then(|| class.without_names());
    let class = nameless.as_ref().unwrap_or(class);
    match args.csv {
        true => out.write_all(class.csv().as_bytes())?,
        false => draw(&text, class, out)?,
    }
    Ok(())
}

/// What to call the file, and its text.
fn read(path: &Path) -> Result<(String, String)> {
    let (source, stream): (_, io::Result<Box<dyn Read>>) = match path.to_str() {
        Some("-") => ("standard input".to_owned(), Ok(Box::new(io::stdin()))),
        _ => (
            path.display().to_string(),
            File::open(path).map(|it| Box::new(it) as _),
        ),
    };
    let cannot = |cause: String| Failure::bad_input(format!("cannot read {source}: {cause}"));
    let mut bytes = Vec::new();
    let most = class::MOST_BYTES as u64 + 1;
    (stream.and_then(|it| it.take(most).read_to_end(&mut bytes)))
        .map_err(|it| cannot(it.to_string()))?;
    let content = class::text_of(&bytes).map_err(|it| cannot(it.to_string()))?;
    Ok((source, content))
}

fn draw(text: &Text, class: &Class, out: &mut impl Write) -> io::Result<()> {
    let (topics, count) = (class.topics(), class.pupils().len());
    let rows = text.class_rows(class, class.pupils(), 0..topics.len());
    writeln!(out, "{}\n", say!(text, "class-pupils", count = count))?;
    table::write(out, &[Align::Left], &rows)?;
    writeln!(out, "\n{}", textwrap::fill(&text.get("class-legend"), 80))?;
    for histogram in class.histograms() {
        writeln!(out, "\n{}", text.histogram_question(&histogram))?;
        if let Some(track) = &histogram.track {
            writeln!(out, "{}", text.track_words(track))?;
        }
        writeln!(out, "{}", text.histogram_verdict(class, &histogram))?;
        let bar = |bar: usize| {
            let length = (histogram.count(bar) * BAR).div_ceil(histogram.guesses());
            let is_true = bar == GuessHistogram::bar_of(histogram.truth);
            let mark = if is_true {
                text.get("class-truth")
            } else {
                String::new()
            };
            let cells = [
                text.percent(GuessHistogram::middle(bar)),
                histogram.count(bar).to_string(),
            ];
            [cells, ["█".repeat(length), mark]].concat()
        };
        let rows = Vec::from_iter((0..GuessHistogram::BARS).map(bar));
        table::write(out, &[Align::Right, Align::Right, Align::Left], &rows)?;
    }
    Ok(())
}
