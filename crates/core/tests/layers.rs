//! The modules of every crate stand in layers: no imports among siblings run in a circle, at any
//! depth. A name that is re-exported counts as an import of the module that defines it.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// A module or an item, as the names that lead to it.
type Name = Vec<String>;

/// The paths that each module of a crate mentions.
type Crate = BTreeMap<Name, Vec<Name>>;

/// The paths of one `use` tree, such as `a::{b, c::d}`.
fn expand(tree: &str) -> Vec<Name> {
    let (head, branches) = tree.split_once('{').unwrap_or((tree, "self}"));
    let names = head
        .split("::")
        .filter_map(|part| part.split_whitespace().next());
    let head: Name = names.map(String::from).collect();
    if !tree.contains('{') {
        return vec![head];
    }
    let mut depth = 0;
    let branches = branches
        .trim_end()
        .strip_suffix('}')
        .unwrap()
        .split(|next| {
            depth += i32::from(next == '{') - i32::from(next == '}');
            next == ',' && depth == 0
        });
    let tails = branches.flat_map(expand).filter(|tail| !tail.is_empty());
    tails.map(|tail| [head.clone(), tail].concat()).collect()
}

fn paths_in(source: &str) -> Vec<Name> {
    let source = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = source
        .lines()
        .map(|line| line.split("//").next().unwrap().trim());
    let (mut paths, mut statement) = (Vec::new(), None::<String>);
    for line in lines {
        let after_visibility = line.strip_prefix("pub").and_then(|it| it.split_once(' '));
        let start = after_visibility
            .map_or(line, |(_, rest)| rest)
            .strip_prefix("use ");
        match statement
            .take()
            .map(|so_far| so_far + line)
            .or(start.map(String::from))
        {
            Some(whole) if whole.ends_with(';') => {
                paths.extend(expand(whole.trim_end_matches(';')))
            }
            Some(so_far) => statement = Some(so_far),
            None => {
                let words =
                    line.split(|next: char| !next.is_alphanumeric() && !"_:".contains(next));
                let inline =
                    words.filter(|word| word.starts_with("crate::") || word.starts_with("super::"));
                paths.extend(inline.flat_map(expand));
            }
        }
    }
    paths
}

fn read(path: &Path, mut module: Name, modules: &mut Crate) {
    match path.file_stem().unwrap().to_str().unwrap() {
        "tests" | "bin" => return,
        "src" | "lib" | "mod" => {}
        name => module.push(name.into()),
    }
    if let Ok(entries) = fs::read_dir(path) {
        entries.for_each(|entry| read(&entry.unwrap().path(), module.clone(), modules));
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        modules.insert(module, paths_in(&fs::read_to_string(path).unwrap()));
    }
}

/// The module that defines what `path` names, as it is written in `module`.
fn resolve(modules: &Crate, mut module: Name, path: &Name) -> Name {
    for (index, name) in path.iter().enumerate() {
        let child = [&module[..], std::slice::from_ref(name)].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => _ = module.pop(),
            "self" => {}
            _ if modules.contains_key(&child) => module = child,
            _ => {
                let mut imports = modules.get(&module).into_iter().flatten();
                let import = imports.find(|it| index > 0 && it.last() == Some(name) && *it != path);
                return import.map_or(module.clone(), |it| resolve(modules, module, it));
            }
        }
    }
    module
}

/// The imports between siblings that lie on a circle, or between two circles.
fn circles(modules: &Crate) -> BTreeSet<(String, String)> {
    let mut imports = BTreeSet::new();
    for (module, paths) in modules {
        for used in paths
            .iter()
            .map(|path| resolve(modules, module.clone(), path))
        {
            if let Some(fork) = module
                .iter()
                .zip(&used)
                .position(|(ours, theirs)| ours != theirs)
            {
                imports.insert((module[..=fork].join("::"), used[..=fork].join("::")));
            }
        }
    }
    loop {
        let (users, used): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let before = imports.len();
        imports.retain(|(from, to)| used.contains(from) && users.contains(to));
        if imports.len() == before {
            return imports;
        }
    }
}

#[test]
fn no_imports_run_in_a_circle() {
    for root in [
        "engine", "core", "judge", "messages", "python", "wasm", "..",
    ] {
        let (crates, mut modules) = (
            Path::new(env!("CARGO_MANIFEST_DIR")).join(".."),
            Crate::new(),
        );
        read(&crates.join(root).join("src"), Name::new(), &mut modules);
        assert!(modules.len() > 3, "{root} was not found");
        assert_eq!(circles(&modules), BTreeSet::new(), "in {root}");
    }
}

#[test]
fn a_circle_through_a_re_export_is_found() {
    let sources = [
        ("", "mod low;\npub use high::{\n    Top,\n};"),
        ("low", "fn up() -> crate::Top {}"),
        ("high", "use super::{low::{self, Floor}, other};"),
        ("other", ""),
    ];
    let module = |name: &str| Name::from_iter(name.split_terminator("::").map(String::from));
    let modules = Crate::from(sources.map(|(name, source)| (module(name), paths_in(source))));
    let expected = [("high", "low"), ("low", "high")].map(|(from, to)| (from.into(), to.into()));
    assert_eq!(circles(&modules), BTreeSet::from(expected));
}
