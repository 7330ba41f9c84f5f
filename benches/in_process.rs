//! Times one solve without starting a process or reading a file, for `benches/run`.
//!
//! Usage: `in_process lights|pipes FILE [RULES]`. It prints the seconds and the answer as JSON.

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gridmend_core::lights::{self, ReadOptions, Rules, Target, Wrap};
use gridmend_core::{Budget, pipes};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.as_slice() {
        [puzzle, file, rules @ ..] if puzzle == "lights" => {
            println!("{}", time_lights(file, rules)?)
        }
        [puzzle, file] if puzzle == "pipes" => println!("{}", time_pipes(file)?),
        _ => eprintln!("This is one part of the benchmarks. Run them with benches/run."),
    }
    Ok(())
}

/// Repeats a quick solve for a tenth of a second, and gives the median seconds and the last answer.
fn median<T>(solve: impl Fn(&Budget) -> T) -> Result<(f64, T)> {
    let threads = std::thread::available_parallelism()?.get();
    let budget = Budget::default()
        .with_threads(threads)
        .with_time_limit(Duration::from_secs(50));
    let (first_start, mut times) = (Instant::now(), Vec::new());
    loop {
        let start = Instant::now();
        let answer = black_box(solve(&budget));
        times.push(start.elapsed());
        if first_start.elapsed() >= Duration::from_millis(100) {
            times.sort_unstable();
            return Ok((times[times.len() / 2].as_secs_f64(), answer));
        }
    }
}

fn time_lights(file: &str, options: &[String]) -> Result<Value> {
    let mut rules = rules_from(options)?;
    let reading = read_board(file, &rules)?;
    if let Some(wiring) = reading.wiring {
        rules = rules.with_wiring(wiring);
    }
    let (seconds, outcome) = median(|budget| lights::solve(&reading.board, &rules, budget))?;
    Ok(match outcome? {
        lights::Outcome::Solved(solution) => json!({
            "seconds": seconds,
            "solvable": true,
            "count": solution.count,
            "proven": solution.proven,
            "presses": solution.presses.rows().collect::<Vec<_>>(),
        }),
        lights::Outcome::Unsolvable(witness) => json!({
            "seconds": seconds,
            "solvable": false,
            "witness": witness.weights.rows().collect::<Vec<_>>(),
        }),
        lights::Outcome::Stopped => return Err("no answer in time".into()),
    })
}

fn time_pipes(file: &str) -> Result<Value> {
    let plan = pipes::read(File::open(file)?)?.plan;
    let (seconds, outcome) = median(|budget| pipes::solve(&plan, budget))?;
    Ok(match outcome? {
        pipes::Outcome::Repaired(repair) => json!({
            "seconds": seconds,
            "proven": repair.proven,
            "blocks": repair.blocks.iter().map(ToString::to_string).collect::<Vec<_>>(),
        }),
        pipes::Outcome::Impossible(_) => {
            json!({"seconds": seconds, "proven": true, "blocks": null})
        }
        pipes::Outcome::Stopped { .. } => return Err("no answer in time".into()),
    })
}

fn read_board(file: &str, rules: &Rules) -> Result<lights::Reading> {
    let options = ReadOptions::default().with_colors(rules.colors());
    Ok(lights::read(File::open(file)?, &options)?)
}

/// Takes those of the command's options that the cases use.
fn rules_from(options: &[String]) -> Result<Rules> {
    let mut rules = Rules::default();
    let mut words = options.iter().map(String::as_str);
    while let Some(option) = words.next() {
        let mut value = || words.next().ok_or("an option lacks its value");
        rules = match option {
            "--wrap" => rules.with_wrap(Wrap::Both),
            "--no-self" => rules.without_self(),
            "--pattern" => rules.with_pattern(value()?.parse()?),
            "--colors" => rules.with_colors(value()?.parse()?),
            "--wiring" => rules.with_wiring(lights::read_wiring(File::open(value()?)?)?),
            "--target" => match value()? {
                "on" => rules.with_target(Target::On),
                file => {
                    let goal = read_board(file, &rules)?.board;
                    rules.with_target(Target::Board(goal))
                }
            },
            _ => return Err(format!("unknown option {option}").into()),
        };
    }
    Ok(rules)
}
