//! The binding between gridmend's core and its web page.
//!
//! The page names a call and sends its request as JSON. `src/core/types.ts` lists the calls and
//! their shapes. All of it compiles natively too, for the tests and the fuzzer.

mod convert;
mod file;
mod lights;
pub mod link;
mod message;
mod pipes;
pub mod puzzle;
mod search;
#[cfg(test)]
mod tests;

use serde::Serialize;
use serde::de::DeserializeOwned;

use message::Message;

/// Runs one call, and gives `{"reply": ...}` or `{"refusal": ...}`.
pub fn call_solver(name: &str, request: &str) -> String {
    envelope(match name {
        "writeLink" => run(request, |puzzle| Ok(link::encode(&puzzle)?)),
        "readLink" => run(request, |text: String| Ok(link::decode(&text)?)),

        "reach" => run(request, lights::reach),
        "press" => run(request, lights::press),
        "solveLights" => run(request, lights::solve),
        "chase" => run(request, lights::chase),
        "generateLights" => run(request, lights::generate),

        "lay" => run(request, pipes::lay),
        "inspect" => run(request, pipes::inspect),

        _ => Err(unknown(name)),
    })
}

/// As [`call_solver`], for the calls that search for repairs.
pub fn call_mender(name: &str, request: &str) -> String {
    envelope(match name {
        "solvePipes" => run(request, pipes::solve),
        "review" => run(request, pipes::review),
        "generatePipes" => run(request, pipes::generate),
        _ => Err(unknown(name)),
    })
}

/// As [`call_solver`], for the calls that read text.
pub fn call_reader(name: &str, request: &str) -> String {
    envelope(match name {
        "readBoard" => run(request, lights::read_board),
        "readWiring" => run(request, lights::read_wiring),
        "readPlan" => run(request, pipes::read),
        _ => Err(unknown(name)),
    })
}

/// As [`call_solver`], for the calls that write files.
pub fn call_writer(name: &str, request: &str) -> String {
    envelope(match name {
        "exportLights" => run(request, lights::export),
        "exportPipes" => run(request, pipes::export),
        _ => Err(unknown(name)),
    })
}

fn unknown(name: &str) -> Message {
    Message::unworded(format!("there is no call named {name}"))
}

fn envelope(reply: Result<String, Message>) -> String {
    match reply {
        Ok(json) => format!(r#"{{"reply":{json}}}"#),
        Err(message) => format!(r#"{{"refusal":{}}}"#, to_json(&message)),
    }
}

fn run<Request: DeserializeOwned, Reply: Serialize>(
    request: &str,
    answer: impl FnOnce(Request) -> Result<Reply, Message>,
) -> Result<String, Message> {
    let request = serde_json::from_str(request).map_err(Message::unworded)?;
    Ok(to_json(&answer(request)?))
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("plain data always serialises")
}
