//! Learning a game's switches from the boards that a player sees.

use std::collections::HashMap;

use gridmend_messages::{Diagnostic, message, quoted};

use super::{Board, Game, Rules, Wiring};
use crate::algebra::Modulus;

/// Learns the switches from boards that were seen in turn, and gives the last board with the rules
/// that they complete.
///
/// Each board after the first comes with the name of the switch that was pressed once to reach it.
/// A switch that was seen doing two different things is refused.
///
/// ```
/// use gridmend_core::lights::{Rules, observed};
/// let seen = [("", "[[1,0,0]]"), ("lever", "[[0,1,0]]"), ("rope", "[[0,1,1]]")];
/// let seen = seen.map(|(name, board)| (name.into(), serde_json::from_str(board).unwrap()));
/// let (_, rules) = observed(&seen, Rules::default())?;
/// let learnt = r#"{"wiring":[[0,1],[2]],"switches":["lever","rope"]}"#;
/// assert_eq!(serde_json::to_string(&rules)?, learnt);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn observed(seen: &[(String, Board)], rules: Rules) -> Result<(Board, Rules), Diagnostic> {
    let [(_, first), .., (_, last)] = seen else {
        return Err(message!("observed-too-few").into());
    };
    if rules.wiring().is_some() || rules.graph().is_some() {
        return Err(message!("observed-clash").into());
    }
    let shape = Game::for_board(first, Rules::default().with_colors(rules.colors()))?;
    for (number, (_, board)) in (1_usize..).zip(seen) {
        shape.check_board(board).map_err(|refusal| {
            message!("observed-board", number = number, what = refusal.message)
        })?;
    }
    let (mut names, mut switches, mut learnt) = (Vec::new(), Vec::new(), HashMap::new());
    for (number, pair) in (2_usize..).zip(seen.windows(2)) {
        let (name, effect) = (
            pair[1].0.trim(),
            change(&pair[0].1, &pair[1].1, rules.colors()),
        );
        match learnt.get(name) {
            _ if name.is_empty() => {
                return Err(message!("observed-untitled", number = number).into());
            }
            Some(&(switch, _)) if switches[switch] == effect => {}
            Some(&(_, earlier)) => {
                let name = quoted(name);
                let clash = message!(
                    "observed-twice",
                    name = name,
                    earlier = earlier,
                    later = number
                );
                return Err(Diagnostic::from(clash).hint(message!("observed-twice-hint")));
            }
            None => {
                learnt.insert(name, (switches.len(), number));
                names.push(name.to_owned());
                switches.push(effect);
            }
        }
    }
    let rules = rules
        .with_wiring(Wiring::with_amounts(switches)?)
        .with_switch_names(names);
    Ok((last.clone(), rules))
}

/// The lights that differ, each with the amount nearest to 0 that makes the difference.
fn change(before: &Board, after: &Board, colors: u16) -> Vec<(usize, i64)> {
    let (modulus, colors) = (Modulus::new(colors), i64::from(colors));
    let gain = |at| {
        Some(i64::from(
            modulus.subtract(after.light(at)?, before.light(at)?),
        ))
    };
    let nearest = |gain| {
        if 2 * gain > colors {
            gain - colors
        } else {
            gain
        }
    };
    let gains = before.size().positions().filter_map(gain).map(nearest);
    gains.enumerate().filter(|&(_, gain)| gain != 0).collect()
}
