//! Times one solve without starting a process or reading a file, for `benches/run`.
//!
//! Usage: `in_process lights FILE RULES_JSON` or `in_process pipes|fill|screenshot FILE`. It prints
//! the seconds and the answer as JSON.

use std::error::Error;
use std::fs::File;
use std::hint::black_box;
use std::time::{Duration, Instant};

use gridmend_core::format::{Data, Reader};
use gridmend_core::screenshot::Screenshot;
use gridmend_core::{Budget, pipes};
use serde_json::{Value, json};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let (seconds, mut answer) = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        ["lights", file, rules] => time_lights(file, &serde_json::from_str(rules)?)?,
        [kind @ ("pipes" | "fill"), file] => time_pipes(file, kind == "fill")?,
        ["screenshot", file] => time_screenshot(file)?,
        _ => {
            eprintln!("This is one part of the benchmarks. Run them with benches/run.");
            return Ok(());
        }
    };
    answer["seconds"] = json!(seconds);
    println!("{answer}");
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

fn time_lights(file: &str, rules: &Data) -> Result<(f64, Value)> {
    let level = Reader::new(rules, Default::default())?.level(File::open(file)?)?;
    let game = || gridmend_core::lights::Game::for_board(&level.board, level.rules.clone());
    let (seconds, answer) = median(|budget| game()?.solve(&level.board, budget))?;
    Ok((seconds, json!(answer?.counted_from_one())))
}

/// A plan to fill is also proven to have no other completion.
fn time_pipes(file: &str, fill: bool) -> Result<(f64, Value)> {
    let reader = Reader::new(&Data::object([("fill", fill.into())]), Default::default())?;
    let plan = reader.plan(File::open(file)?)?.plan;
    let mut wanted = pipes::SolveOptions::default();
    wanted.skip_level = true;
    let (seconds, answer) = median(|budget| plan.solve_with(&wanted, budget))?;
    Ok((seconds, json!(answer?.counted_from_one())))
}

/// The seconds are those of reading alone, and `decoding` has those of decoding the file.
fn time_screenshot(file: &str) -> Result<(f64, Value)> {
    let file = std::fs::read(file)?;
    let (decoding, screenshot) = median(|_| Screenshot::decode(&file))?;
    let screenshot = screenshot?;
    let (seconds, reading) = median(|_| screenshot.read(&Default::default()))?;
    Ok((
        seconds,
        json!({"board": reading?.board, "decoding": decoding}),
    ))
}
