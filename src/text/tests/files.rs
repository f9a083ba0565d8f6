//! The built-in files agree with each other and with the code.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;
use fluent_syntax::ast::Entry;

use crate::text::built_in::BUILT_IN;
use crate::text::outline::outline;

#[test]
fn every_file_parses_and_no_key_is_defined_twice() {
    for language in &BUILT_IN {
        let mut seen = BTreeSet::new();
        for (file, source) in language.files {
            let place = format!("{}/{file}.ftl", language.tag);
            let resource = FluentResource::try_new(source.to_owned())
                .unwrap_or_else(|(_, errors)| panic!("{place}: {errors:?}"));
            for entry in resource.entries() {
                if let Entry::Message(message) = entry {
                    let key = message.id.name;
                    assert!(seen.insert(key.to_owned()), "{place} repeats {key}");
                }
            }
        }
    }
}

#[test]
fn every_language_has_every_key_with_the_same_variables() {
    let [english, others @ ..] = &BUILT_IN;
    let mut differences = Vec::new();
    for language in others {
        for (index, (file, _)) in language.files.iter().enumerate() {
            let expected = outline([english.resources()[index].as_ref()]);
            let found = outline([language.resources()[index].as_ref()]);
            let keys: BTreeSet<_> = expected.keys().chain(found.keys()).collect();
            for key in keys
                .into_iter()
                .filter(|&key| expected.get(key) != found.get(key))
            {
                let (tag, found, expected) = (language.tag, found.get(key), expected.get(key));
                differences.push(format!(
                    "{tag}/{file}.ftl {key}: {found:?}, not {expected:?}"
                ));
            }
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

/// The product's code under `folder`, less its tests.
fn code_under(folder: &Path) -> String {
    let mut code = String::new();
    for entry in fs::read_dir(folder).unwrap() {
        let path = entry.unwrap().path();
        if path.file_stem().is_some_and(|name| name == "tests") {
            continue;
        }
        if path.is_dir() {
            code += &code_under(&path);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let source = fs::read_to_string(&path).unwrap();
            code += source.split("#[cfg(test)]\nmod tests {").next().unwrap();
        }
    }
    code
}

fn code(module: &str) -> String {
    code_under(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("src")
            .join(module),
    )
}

fn is_key(literal: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty()
            && word
                .bytes()
                .all(|b| b.is_ascii_lowercase() || b.is_ascii_digit())
    };
    literal.split('-').all(is_word)
}

/// The string literal that `code` begins with.
fn leading_literal(code: &str) -> Option<&str> {
    code.trim_start().strip_prefix('"')?.split('"').next()
}

#[test]
fn every_key_in_the_code_exists() {
    let english = outline(BUILT_IN[0].resources().iter().map(AsRef::as_ref));
    let everything = code("");
    let said = (everything.split("say!(").skip(1))
        .filter_map(|call| leading_literal(call.split_once(',')?.1));
    let got = ["text.get(", "wording.get("]
        .into_iter()
        .flat_map(|call| everything.split(call).skip(1).filter_map(leading_literal));

    // Keys also sit in tables and match arms, where only their first word gives them away.
    let families: BTreeSet<_> = english
        .keys()
        .filter_map(|key| key.split('-').next())
        .collect();
    let ours = code("text") + &code("cli");
    let listed = ours.split('"').filter(|literal| {
        let family = literal.split_once('-').map(|(family, _)| family);
        family.is_some_and(|family| family != "language" && families.contains(family))
    });

    let used: BTreeSet<&str> = said
        .chain(got)
        .chain(listed)
        .filter(|key| is_key(key))
        .collect();
    assert!(used.contains("move-row") && used.contains("name-nim"));
    let missing: Vec<_> = used
        .iter()
        .filter(|&key| !english.contains_key(key))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

#[test]
fn every_line_of_the_game_and_the_terminal_is_used() {
    let code = code("");
    let lines = outline(BUILT_IN[0].resources()[..2].iter().map(AsRef::as_ref));
    let unused: Vec<_> = (lines
        .keys()
        .filter(|key| !code.contains(&format!("\"{key}\""))))
    .collect();
    assert!(unused.is_empty(), "{unused:?}");
}
