//! The examples in the manual and in `--help` are run.
//!
//! In a `console` block, `$ ` starts a command and `> ` continues it. The other lines are what it
//! prints on both streams; `...` stands for any lines, and `[..]` for any text within a line. The
//! blocks of one page share a folder. An `sh` block is not run.

use std::fs;
use std::path::Path;

use crate::shell::{PROJECT, Shell, files_in, sh};

/// Printed between the commands of a block, which one shell runs so that `$?` carries over.
const SEPARATOR: char = '\x1e';

struct Example<'a> {
    command: String,
    expected: Vec<&'a str>,
}

fn examples(block: &str) -> Vec<Example<'_>> {
    let mut examples: Vec<Example> = Vec::new();
    for line in block.lines() {
        if let Some(command) = line.strip_prefix("$ ") {
            examples.push(Example {
                command: command.into(),
                expected: Vec::new(),
            });
            continue;
        }
        let last = examples
            .last_mut()
            .expect("a console block starts with `$ `");
        match line.strip_prefix("> ").or((line == ">").then_some("")) {
            Some(more) if last.expected.is_empty() => last.command += &format!("\n{more}"),
            _ => last.expected.push(line.trim_end()),
        }
    }
    examples
}

fn lines_match(expected: &[&str], actual: &[&str]) -> bool {
    match (expected, actual) {
        ([], _) => actual.iter().all(|line| line.is_empty()),
        (["...", rest @ ..], _) => {
            (0..=actual.len()).any(|skip| lines_match(rest, &actual[skip..]))
        }
        ([pattern, rest @ ..], [line, lines @ ..]) => {
            line_matches(pattern, line) && lines_match(rest, lines)
        }
        (_, []) => expected.iter().all(|line| line.is_empty()),
    }
}

fn line_matches(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once("[..]") else {
        return pattern == line;
    };
    line.strip_prefix(start).is_some_and(|tail| {
        (0..=tail.len()).any(|skip| tail.get(skip..).is_some_and(|end| line_matches(rest, end)))
    })
}

/// Runs a block, and describes each command that printed something else.
fn mismatches(shell: &Shell, block: &str) -> Vec<String> {
    let examples = examples(block);
    let mut script = String::from("exec 2>&1\n");
    for Example { command, .. } in &examples {
        script += &format!("{command}\ncode=$?; printf '{SEPARATOR}'; (exit $code)\n");
    }
    let printed = shell.run(&script).out;
    let mut outputs = printed.split(SEPARATOR);
    let compare = |Example { command, expected }| {
        let output = outputs.next().unwrap_or("(not run)");
        let actual: Vec<&str> = output.lines().map(str::trim_end).collect();
        let wanted = expected.join("\n");
        (!lines_match(&expected, &actual))
            .then(|| format!("$ {command}\n-- the page has:\n{wanted}\n-- it printed:\n{output}"))
    };
    examples.into_iter().filter_map(compare).collect()
}

#[test]
fn the_examples_in_the_manual_print_what_it_shows() {
    let project = Path::new(PROJECT);
    let mut pages = [files_in(project), files_in(&project.join("docs"))].concat();
    pages.retain(|page| page.extension().is_some_and(|ending| ending == "md"));
    // The tests need only Rust, so a learner's program is tried only where it can run.
    let has_python = sh("python3 --version").code == Some(0);
    let (mut blocks, mut failures) = (0, Vec::new());
    for page in pages {
        let (text, shell) = (fs::read_to_string(&page).unwrap(), Shell::new());
        for rest in text.split("\n```console\n").skip(1) {
            let (block, _) = rest.split_once("\n```\n").unwrap();
            if block.contains("python3") && !has_python {
                continue;
            }
            let found = mismatches(&shell, block);
            failures.extend(
                found
                    .iter()
                    .map(|failure| format!("{}:\n{failure}", page.display())),
            );
            blocks += 1;
        }
    }
    assert!(blocks > 0);
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn an_example_with_the_wrong_output_is_caught() {
    let wrong = |block| mismatches(&Shell::new(), block).len();
    assert_eq!(wrong("$ seq 9 12; false\n9\n...\n1[..]\n$ echo $?\n1"), 0);
    assert_eq!(
        wrong("$ seq 2\n1\n$ seq 2\n1\n3\n$ seq 1\n1\n2\n$ seq 1\n2[..]"),
        4
    );
}

/// The indented lines under `heading` in a help text.
fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = help
        .lines()
        .skip_while(move |&line| line != heading)
        .skip(1);
    lines.map_while(|line| line.strip_prefix("  "))
}

/// `command` and every command under it, each with its help.
fn helps(command: String) -> Vec<(String, String)> {
    let help = sh(&format!("{command} --help")).exits(0).out.clone();
    let names = section(&help, "Commands:").filter_map(|line| line.split(' ').next());
    let mut all: Vec<_> = names
        .filter(|name| !["", "help"].contains(name))
        .flat_map(|name| helps(format!("{command} {name}")))
        .collect();
    all.push((command, help));
    all
}

#[test]
fn every_command_has_examples_in_its_help_and_they_work() {
    for (command, help) in helps("gridmend".into()) {
        let lines: Vec<_> = section(&help, "Examples:").collect();
        assert!(
            !lines.is_empty() || help.contains("Commands:"),
            "{command} has no example"
        );
        let shell = Shell::new();
        for line in lines {
            // A source file, or what follows `--`, is the reader's own program, so only the options can be tried.
            let (call, _redirection) = line.split_once(" > ").unwrap_or((line, ""));
            let source = call
                .split(' ')
                .find(|word| word.ends_with(".cpp") || word.ends_with(".java"));
            let line = source.map_or(line.into(), |file| line.replace(file, "") + " -- true");
            let line = line
                .split_once(" -- ")
                .map_or(line.clone(), |(ours, _)| format!("{ours} -- true"));
            let ran = shell.run(&line);
            assert!(matches!(ran.code, Some(0 | 1)), "{line}: {ran:#?}");
        }
    }
}

#[test]
fn every_command_and_option_has_help_in_both_languages() {
    for (command, english) in helps("gridmend".into()) {
        let korean = sh(&format!("{command} --help --lang ko")).out;
        assert!(
            korean.contains("사용법: gridmend") && !korean.contains("Arguments"),
            "{korean}"
        );
        // An entry that the catalogue lacks is shown as the code of its command.
        for help in [english, korean] {
            assert!(!help.contains("help-"), "{help}");
        }
    }
}

#[test]
fn the_manual_page_and_the_completions_cover_every_command() {
    let (page, script) = (
        sh("gridmend manual").out,
        sh("gridmend completions bash").out,
    );
    let commands = helps("gridmend".into());
    assert!(commands.len() > 12);
    for (command, _) in &commands[..commands.len() - 1] {
        assert!(
            page.contains(&format!(".SH \"{}\"", command.to_uppercase())),
            "{command}"
        );
        assert!(
            script.contains(&format!("{})", command.rsplit(' ').next().unwrap())),
            "{command}"
        );
    }
    assert!(script.contains("--all-on") && script.contains("--erase"));
}
