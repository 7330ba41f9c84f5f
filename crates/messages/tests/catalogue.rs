//! Compares the catalogues with every `message!` and `limit!` in the workspace.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_bundle::FluentResource;
use gridmend_messages::Language;
use proc_macro2::{TokenStream, TokenTree};
use walkdir::WalkDir;

/// A code, and the names of the arguments that come with it.
type Use = (String, BTreeSet<String>);

fn files(folder: &str, ending: &str) -> Vec<(PathBuf, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let is_ours =
        |name: &str| !name.starts_with('.') && !["target", "node_modules"].contains(&name);
    WalkDir::new(root)
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || is_ours(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.unwrap().into_path())
        .filter(|path| path.extension().is_some_and(|found| found == ending))
        .map(|path| (path.clone(), fs::read_to_string(path).unwrap()))
        .collect()
}

fn find_uses(tokens: TokenStream, uses: &mut Vec<Use>) {
    let tokens: Vec<_> = tokens.into_iter().collect();
    let is = |token: &TokenTree, text: &str| {
        !matches!(token, TokenTree::Group(_)) && token.to_string() == text
    };
    for (index, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else {
            continue;
        };
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let [.., name, bang] = &tokens[..index]
            && (is(name, "message") || is(name, "limit"))
            && is(bang, "!")
        {
            let named = inside
                .windows(3)
                .filter(|it| is(&it[0], ",") && is(&it[2], "="));
            let code = inside[0].to_string().trim_matches('"').to_owned();
            let most = is(name, "limit").then(|| "most".to_owned());
            uses.push((
                code,
                named.map(|it| it[1].to_string()).chain(most).collect(),
            ));
        }
        find_uses(group.stream(), uses);
    }
}

fn uses() -> Vec<Use> {
    let mut uses = Vec::new();
    for (_, source) in files("../..", "rs") {
        find_uses(source.parse().unwrap(), &mut uses);
    }
    uses
}

/// The source of each code's wording.
fn wordings(language: Language) -> BTreeMap<String, String> {
    let mut wordings = BTreeMap::<String, String>::new();
    for (path, source) in files(&format!("catalogue/{language}"), "ftl") {
        if let Err((_, errors)) = FluentResource::try_new(source.clone()) {
            panic!("{}: {errors:?}", path.display());
        }
        let mut code = "";
        for line in source.lines().filter(|line| !line.starts_with('#')) {
            let mut text = line;
            if line.starts_with(|first: char| first.is_ascii_alphabetic() || first == '-') {
                (code, text) = line.split_once(" =").unwrap();
                assert!(!wordings.contains_key(code), "{code} is worded twice");
            }
            wordings.entry(code.into()).or_default().push_str(text);
        }
    }
    wordings.retain(|code, _| !code.is_empty());
    wordings
}

fn variables(wording: &str) -> impl Iterator<Item = &str> {
    let ends_name = |next: char| !next.is_ascii_alphanumeric() && next != '_';
    let names = wording.split('$').skip(1);
    names.filter_map(move |rest| rest.split(ends_name).next().filter(|name| !name.is_empty()))
}

#[test]
fn every_code_is_worded_in_every_language_from_its_own_arguments() {
    let (uses, mut faults) = (uses(), BTreeSet::new());
    for language in Language::ALL {
        let wordings = wordings(language);
        for (code, names) in &uses {
            let Some(wording) = wordings.get(code) else {
                faults.insert(format!("{code} has no {language} wording"));
                continue;
            };
            let unknown = variables(wording).filter(|name| !names.contains(*name));
            faults.extend(unknown.map(|name| format!("{code} ({language}) is not given ${name}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn every_wording_is_used() {
    let mut used: BTreeSet<_> = uses().into_iter().map(|(code, _)| code).collect();
    for (_, source) in files("../python/python", "py") {
        let codes = source.split('"').filter(|text| text.starts_with("python-"));
        used.extend(codes.map(String::from));
    }
    for language in Language::ALL {
        let wordings = wordings(language);
        let is_cited = |code| {
            wordings
                .values()
                .any(|it| it.contains(&format!("{{ {code}")))
        };
        // The command finds its help by the names of its options, and tests that itself.
        let is_help = |code: &str| code.starts_with("help") || code.starts_with("section-");
        let unused = wordings
            .keys()
            .filter(|code| !is_help(code))
            .filter(|code| !used.contains(*code) && !is_cited(*code));
        assert_eq!(unused.collect::<Vec<_>>(), [""; 0], "in {language}");
    }
}

#[test]
fn no_wording_spells_a_flag() {
    for (code, wording) in Language::ALL.into_iter().flat_map(wordings) {
        let is_flag = |word: &str| {
            word.strip_prefix("--")
                .is_some_and(|name| name.starts_with(char::is_lowercase))
        };
        let mut words = wording.split([' ', '`', '(']);
        // Only the command shows its help.
        assert!(
            code.starts_with("help-") || !words.any(is_flag),
            "{code} should use OPTION"
        );
    }
}
