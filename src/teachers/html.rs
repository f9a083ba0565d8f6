//! What all the teachers' pages share: their frame, their links and their drawings of a track.

use super::plan::Screen;
use crate::class::Diagram;
use crate::lab::Track;
use crate::text::{Text, say};

const STYLE: &str = include_str!("style.css");

/// Each page's file, and the key of its title.
pub const PAGES: [(&str, &str); 3] = [
    ("index.html", "teach-title"),
    ("worksheets.html", "teach-worksheets"),
    ("answers.html", "teach-answers"),
];

pub struct Writer<'a> {
    pub text: Text,
    /// The address of the site. Without one, a step gives its command in place of a link.
    pub site: Option<&'a str>,
}

pub fn escape(words: &str) -> String {
    (words.replace('&', "&amp;").replace('<', "&lt;")).replace('"', "&quot;")
}

pub fn row(tag: &str, cells: impl IntoIterator<Item = String>) -> String {
    let cell = |cell| format!("<{tag}>{cell}</{tag}>");
    format!(
        "<tr>{}</tr>\n",
        String::from_iter(cells.into_iter().map(cell))
    )
}

pub fn document(language: &str, title: &str, body: &str) -> String {
    format!(
        "<!doctype html>\n<!-- Written by `nimatron class --pages` from src/teachers and teachers.ftl. -->\n\
         <html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <link rel=\"icon\" href=\"data:,\">\n<title>Nimatron · {title}</title>\n<style>\n{STYLE}</style>\n{body}</html>\n"
    )
}

impl Writer<'_> {
    /// The line `key`, safe to put in a page.
    pub fn line(&self, key: &str) -> String {
        escape(&self.text.get(key))
    }

    pub fn element(&self, tag: &str, key: &str) -> String {
        format!("<{tag}>{}</{tag}>\n", self.line(key))
    }

    pub fn table(&self, class: &str, headings: &[&str], rows: &str) -> String {
        let head = row("th", headings.iter().map(|key| self.line(key)));
        format!("<table class=\"{class}\">\n<thead>{head}</thead>\n{rows}</table>\n")
    }

    pub fn page(&self, (file, title): (&str, &str), body: &str) -> String {
        let link = |href: &str, words: String, more: String, is_here: bool| {
            let current = if is_here {
                " aria-current=\"page\""
            } else {
                ""
            };
            format!("<a href=\"{href}\"{more}{current}>{words}</a>\n")
        };
        let pages =
            PAGES.map(|(other, key)| link(other, self.line(key), String::new(), other == file));
        let languages = self.text.available().into_iter().map(|it| {
            let (href, lang) = (
                format!("../{}/{file}", it.tag),
                format!(" lang=\"{}\"", it.tag),
            );
            link(
                &href,
                escape(&it.name),
                lang,
                it.tag == self.text.language(),
            )
        });
        let (pages, languages) = (pages.concat(), String::from_iter(languages));
        let home = match self.site {
            Some(site) => format!(
                "<a href=\"{}?language={}\">NIMATRON</a>",
                escape(site),
                self.text.language()
            ),
            None => "NIMATRON".to_owned(),
        };
        let body = format!(
            "<nav>\n<b>{home}</b>\n{pages}<span>\n{languages}</span>\n</nav>\n<main>\n{body}</main>\n"
        );
        document(self.text.language(), &self.line(title), &body)
    }

    /// A link to `screen` under `words`, or else the command that opens it.
    pub fn link(&self, Screen(mode, option): Screen, words: &str) -> String {
        let Some(site) = self.site else {
            let option = option.map(|(name, value)| format!(" --{name} {value}"));
            return format!("<code>nimatron {mode}{}</code>", option.unwrap_or_default());
        };
        let option = option.map(|(name, value)| format!("&{name}={}", value.replace(' ', ",")));
        let (option, language) = (option.unwrap_or_default(), self.text.language());
        let href = escape(&format!("{site}?mode={mode}{option}&language={language}"));
        format!("<a href=\"{href}\">{}</a>", escape(words))
    }

    /// A link that says what it opens.
    pub fn screen(&self, screen: Screen) -> String {
        let text = &self.text;
        let words = match screen {
            Screen("class", None) => text.get("teach-link-desk"),
            Screen("class", _) => text.get("teach-link-results"),
            Screen(_, Some(("task", number))) => {
                let title = text.task_title(number.parse().expect("the plan's tasks are numbers"));
                text.named(&say!(text, "class-task", number = number), &title)
            }
            Screen(_, Some(("table", number))) => say!(text, "class-table", number = number),
            Screen(_, Some(("tasks", _))) => text.get("teach-link-pupils"),
            Screen(_, Some(("tiles", tiles))) => text.track_words(&parse(tiles)),
            _ => text.get("lab-free-enter"),
        };
        self.link(screen, &words)
    }

    /// A line for each lamp, with the tiles on it.
    pub fn drawing(&self, track: &Track) -> String {
        let Diagram { tiles, columns } = Diagram::of(track);
        let wire = |lamp| format!("<s style=\"grid-area:{lamp}/1/{lamp}/-1\"></s>");
        let mut parts = String::from_iter((1..=track.lamps()).map(wire));
        for placed in tiles {
            if let Some(line) = placed.target {
                let (reach, left) = (placed.reach(), placed.column + 1);
                let [top, bottom, line] = [reach.start, reach.end, line].map(|it| it + 1);
                parts += &format!(
                    "<u style=\"grid-area:{top}/{left}/{bottom}\"></u><b style=\"grid-area:{line}/{left}\"></b>"
                );
            }
            let name = escape(&self.text.tile_name(placed.tile.kind()));
            let detail = placed
                .detail
                .map_or_else(String::new, |it| format!("<br>{it}"));
            let [top, left, bottom] =
                [placed.lines.start, placed.column, placed.lines.end].map(|it| it + 1);
            parts += &format!("<i style=\"grid-area:{top}/{left}/{bottom}\">{name}{detail}</i>");
        }
        format!(
            "<div class=\"track\" style=\"grid-template-columns:repeat({columns},auto) 1fr\">{parts}</div>"
        )
    }
}

pub fn parse(tiles: &str) -> Track {
    Track::parse(None, tiles).expect("the plan's tracks are well spelled")
}
