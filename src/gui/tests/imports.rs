//! Imports run one way. The source is read as text, and every path into the crate is followed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The window's folders, each of which may import only from those before it.
const LAYERS: [&str; 8] = [
    "canvas", "show", "model", "views", "input", "modes", "app", "platform",
];

type Module = Vec<String>;

/// Every module's source, without its comments and tests.
fn sources(folder: &Path, module: &Module, found: &mut BTreeMap<Module, String>) {
    for path in std::fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
    {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let own = [module.clone(), vec![name.clone()]].concat();
        if name == "tests" || name == "main" {
        } else if path.is_dir() {
            sources(&path, &own, found);
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            let text = std::fs::read_to_string(&path).unwrap();
            let code = text.split("#[cfg(test)]\nmod tests {").next().unwrap();
            let lines = code
                .lines()
                .filter(|line| !line.trim_start().starts_with("//"));
            let module = if name == "mod" || name == "lib" {
                module.clone()
            } else {
                own
            };
            found.insert(module, lines.collect::<Vec<_>>().join("\n"));
        }
    }
}

/// The paths that `tree` spells, such as `a::{b, c::d}`, and the text after it.
fn expand(tree: &str) -> (Vec<Module>, &str) {
    let tree = tree.trim_start();
    let mut paths = Vec::new();
    if let Some(mut rest) = tree.strip_prefix('{') {
        while !rest.trim_start().starts_with('}') {
            let (more, after) = expand(rest);
            paths.extend(more);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return (paths, &rest.trim_start()[1..]);
    }
    let end = tree.find(|letter: char| !letter.is_alphanumeric() && letter != '_');
    let (name, rest) = tree.split_at(end.unwrap_or(tree.len()));
    let (mut paths, rest) = rest
        .strip_prefix("::")
        .map_or((vec![Vec::new()], rest), expand);
    paths
        .iter_mut()
        .for_each(|path| path.insert(0, name.to_owned()));
    (paths, rest)
}

/// Each path in `code` that starts with `crate` or `super`, from the crate's root.
fn paths_in(module: &Module, code: &str) -> Vec<Module> {
    let starts = code
        .match_indices("crate::")
        .chain(code.match_indices("super::"));
    let whole = starts.filter(|&(at, _)| !code[..at].ends_with(':'));
    let absolute = |path: Module| {
        path.into_iter().fold(module.clone(), |mut so_far, part| {
            match part.as_str() {
                "crate" => so_far.clear(),
                "super" => _ = so_far.pop(),
                _ => so_far.push(part),
            }
            so_far
        })
    };
    whole
        .flat_map(|(at, _)| expand(&code[at..]).0)
        .map(absolute)
        .collect()
}

/// Which module imports which of its siblings, at every depth.
fn sibling_imports(sources: &BTreeMap<Module, String>) -> BTreeSet<(Module, Module)> {
    // A name that a folder passes on belongs to the file that it came from.
    let mut origins = BTreeMap::new();
    for (module, code) in sources {
        for (at, _) in code.match_indices("use ") {
            for mut path in expand(&code[at + 4..]).0 {
                path.retain(|part| part != "self");
                let [Some(first), Some(last)] = [path.first(), path.last()] else {
                    continue;
                };
                let [child, name] =
                    [first, last].map(|part| [&module[..], std::slice::from_ref(part)].concat());
                if sources.contains_key(&child) {
                    origins.insert(name, child);
                }
            }
        }
    }
    let mut imports = BTreeSet::new();
    for (module, code) in sources {
        for path in paths_in(module, code) {
            let shared = module.iter().zip(&path).take_while(|(a, b)| a == b).count();
            if let (Some(from), Some(to)) = (module.get(..=shared), path.get(..=shared)) {
                let to = origins.get(to).map_or(to, Vec::as_slice);
                if sources.contains_key(to) && from != to {
                    imports.insert((from.to_vec(), to.to_vec()));
                }
            }
        }
    }
    imports
}

/// The imports that lie on a circle, or between two.
fn circles(mut imports: BTreeSet<(Module, Module)>) -> Vec<String> {
    loop {
        let (from, to): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|import| to.contains(&import.0) && from.contains(&import.1));
        if imports.len() == before {
            let line =
                |(from, to): (Module, Module)| format!("{} → {}", from.join("::"), to.join("::"));
            return imports.into_iter().map(line).collect();
        }
    }
}

fn this_crate() -> BTreeMap<Module, String> {
    let mut found = BTreeMap::new();
    sources(
        &PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("src"),
        &Vec::new(),
        &mut found,
    );
    found
}

#[test]
fn a_circle_is_found_through_braces_and_names_passed_on() {
    let files = [
        ("a", "mod x; mod y; pub use y::Thing;"),
        ("a/x", "use super::{Thing as T};"),
        ("a/y", "fn f() { crate::a::x::g(); crate::b::h() }"),
        ("b", "use std::io;"),
    ];
    let sources = files.map(|(path, code)| {
        (
            path.split('/').map(str::to_owned).collect(),
            code.to_owned(),
        )
    });
    assert_eq!(
        circles(sibling_imports(&sources.into())),
        ["a::x → a::y", "a::y → a::x"]
    );
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let circles = circles(sibling_imports(&this_crate()));
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn each_folder_of_the_window_imports_only_from_those_below_it() {
    let rank = |module: &Module| match &module[..] {
        [gui, folder] if gui == "gui" => LAYERS.iter().position(|layer| layer == folder),
        _ => None,
    };
    let imports = sibling_imports(&this_crate());
    let ranked = imports
        .iter()
        .filter_map(|(from, to)| Some((rank(from)?, rank(to)?)));
    let (down, up): (Vec<_>, Vec<_>) = ranked.partition(|(from, to)| from > to);
    let up = Vec::from_iter(up.iter().map(|&(from, to)| (LAYERS[from], LAYERS[to])));
    assert!(down.len() > LAYERS.len() && up.is_empty(), "{up:?}");
}

/// The name of each resource and state that `code` declares.
fn state_in(code: &str) -> impl Iterator<Item = &str> {
    code.split("#[derive(").skip(1).filter_map(|item| {
        let (traits, rest) = item.split_once(")]")?;
        let is_state = |name: &str| ["Resource", "States", "SystemParam"].contains(&name.trim());
        let words = rest.split(|letter: char| !letter.is_alphanumeric());
        let name = words
            .skip_while(|word| !["struct", "enum"].contains(word))
            .nth(1);
        name.filter(|_| traits.split(',').any(is_state))
    })
}

#[test]
fn views_read_the_scene_and_no_other_state() {
    // The last two only carry presses from and to egui.
    const ALLOWED: [&str; 4] = ["Scene", "Wording", "ActionQueue", "MenuInput"];
    let is_in =
        |module: &Module, folder: &str| module.starts_with(&["gui", folder].map(str::to_owned));
    let sources = this_crate();
    let others =
        (sources.iter()).filter(|(module, _)| !is_in(module, "views") && !is_in(module, "canvas"));
    let state = BTreeSet::from_iter(others.flat_map(|(_, code)| state_in(code)));
    let known = ["GameSession", "Menu", "Mode", "Storage", "Hover"];
    assert!(
        known
            .iter()
            .chain(&ALLOWED)
            .all(|name| state.contains(name)),
        "{state:?}"
    );
    for (module, code) in sources.iter().filter(|(module, _)| is_in(module, "views")) {
        for path in paths_in(module, code)
            .iter()
            .filter(|path| is_in(path, "model"))
        {
            let is_state = |name: &String| state.contains(&**name) && !ALLOWED.contains(&&**name);
            assert!(!path.iter().any(is_state), "{module:?} reads {path:?}");
        }
    }
}
