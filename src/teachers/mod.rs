//! The teachers' pages: lessons, worksheets and answers as plain HTML, in every language.
//!
//! The site is built without running the program, so its copy is kept in `assets/site/teachers`.

mod guide;
mod html;
mod plan;
mod rules;
#[cfg(test)]
mod tests;
mod worksheets;

use std::fs;
use std::io;
use std::path::Path;

use crate::text::Text;
use html::{PAGES, Writer, document, escape};

/// Each page's path and contents. `languages` is the folder of drop-in language files.
pub fn pages(site: Option<&str>, languages: Option<&Path>) -> Vec<(String, String)> {
    let (mut pages, mut choices) = (Vec::new(), String::new());
    for language in Text::new(Some("en"), languages).available() {
        let (tag, text) = (&language.tag, Text::new(Some(&language.tag), languages));
        let writer = Writer { text, site };
        let bodies = [writer.guide(), writer.worksheets(), writer.answers()];
        for (page, body) in PAGES.into_iter().zip(bodies) {
            pages.push((format!("{tag}/{}", page.0), writer.page(page, &body)));
        }
        let (name, title) = (escape(&language.name), writer.line("teach-title"));
        choices +=
            &format!("<p lang=\"{tag}\"><a href=\"{tag}/index.html\">{name} · {title}</a></p>\n");
    }
    let body = format!("<main>\n<h1>Nimatron</h1>\n{choices}</main>\n");
    pages.push((
        "index.html".to_owned(),
        document("en", "For teachers", &body),
    ));
    pages
}

/// Writes every page into `folder`. Their links lead to `site`, or else give commands.
pub fn write(folder: &Path, site: Option<&str>, languages: Option<&Path>) -> io::Result<()> {
    for (name, page) in pages(site, languages) {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, page)?;
    }
    Ok(())
}
