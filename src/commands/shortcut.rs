//! The two commonest command lines, read without clap.
//!
//! Building clap's tables takes longer than reading and solving a puzzle of a judge's size.

use std::ffi::OsString;
use std::path::PathBuf;

use super::{Command, lights, pipes};

/// Reads `gridmend lights solve [FILE]` and `gridmend pipes solve [FILE]`, and nothing else.
pub fn parse(words: &[OsString]) -> Option<Command> {
    let (puzzle, verb, file) = match words {
        [_, puzzle, verb] => (puzzle, verb, None),
        [_, puzzle, verb, file] if *file.as_encoded_bytes().first()? != b'-' => {
            (puzzle, verb, Some(PathBuf::from(file)))
        }
        _ => return None,
    };
    match (puzzle.to_str()?, verb.to_str()?) {
        ("lights", "solve") => Some(Command::Lights(lights::Command::Solve(
            lights::solve::Args::without_options(file),
        ))),
        ("pipes", "solve") => Some(Command::Pipes(pipes::Command::Solve(
            pipes::solve::Args::without_options(file),
        ))),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    fn words(line: &str) -> Vec<OsString> {
        line.split(' ').map(OsString::from).collect()
    }

    #[test]
    fn it_reads_what_clap_would() {
        for puzzle in ["lights", "pipes"] {
            for file in ["", " board.txt", " help", " 판-1"] {
                let words = words(&format!("gridmend {puzzle} solve{file}"));
                match (parse(&words).unwrap(), Command::parse_from(&words)) {
                    (
                        Command::Lights(lights::Command::Solve(short)),
                        Command::Lights(lights::Command::Solve(long)),
                    ) => assert_eq!(short, long),
                    (
                        Command::Pipes(pipes::Command::Solve(short)),
                        Command::Pipes(pipes::Command::Solve(long)),
                    ) => assert_eq!(short, long),
                    _ => panic!("{words:?} is read as two different commands"),
                }
            }
        }
    }

    #[test]
    fn it_leaves_everything_else_to_clap() {
        for rest in [
            "lights",
            "lights solve -",
            "lights solve ",
            "lights solve --json",
            "lights solve a b",
            "pipes check a",
            "judge solve boj-2931",
        ] {
            assert!(
                parse(&words(&format!("gridmend {rest}"))).is_none(),
                "{rest}"
            );
        }
    }
}
