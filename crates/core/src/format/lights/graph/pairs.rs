//! Graphs as lists: pairs, or an object with `edges` and the `vertices` or their `names`. networkx
//! and D3 call these `links` and `nodes`.

use std::collections::HashMap;

use gridmend_messages::message;

use super::edges::{Edges, Noted, bad, build, numbered};
use crate::format::literal::Data;
use crate::format::place::{Result, from_doubt, quoted};
use crate::format::rules::truth;
use crate::limits;

/// Where the vertices are not listed, numbers are names if `are_names`, as in an edge list. Otherwise
/// they count `from` some number.
pub(super) fn read(
    data: &Data,
    from: Option<u8>,
    are_names: bool,
    is_directed: bool,
) -> Result<Noted> {
    let member = |keys: &[&str]| keys.iter().find_map(|key| data.member(key));
    let list = member(&["edges", "links"]).unwrap_or(data);
    let vertices = member(&["names", "vertices", "nodes"]);
    let is_directed = is_directed || data.member("directed").and_then(truth) == Some(true);
    let ends = |edge: &Data| {
        let named = edge.member("source").zip(edge.member("target"));
        let listed = || Vec::from_iter(edge.items().take(3).map(|end| end.into_owned()));
        let ends = named.map_or_else(listed, |(one, other)| vec![one.clone(), other.clone()]);
        <[Data; 2]>::try_from(ends)
            .ok()
            .filter(|ends| !ends.iter().any(Data::is_container))
    };
    let pairs: Option<Vec<_>> = list.items().map(|edge| ends(&edge)).collect();
    let pairs =
        (pairs.filter(|_| list.is_list())).ok_or_else(|| bad(message!("graph-not-pairs")))?;
    let name = |vertex: &Data| vertex.member("id").unwrap_or(vertex).to_string();
    let names = (vertices.filter(|it| it.is_list()))
        .map(|all| Vec::from_iter(all.items().map(|it| name(&it))));
    let numbers: Option<Vec<i64>> = pairs.iter().flatten().map(Data::integer).collect();
    let is_counted = numbers.as_ref().filter(|all| !are_names && !all.is_empty());
    let first = match is_counted.filter(|_| vertices.is_none()) {
        Some(all) if all.contains(&0) => 0,
        Some(_) => from
            .ok_or_else(|| from_doubt(message!("graph-from-doubt")))?
            .into(),
        None => 0,
    };
    let highest = is_counted.and_then(|all| usize::try_from(*all.iter().max()?).ok());
    let stated = (names.as_ref().map(Vec::len)).or(vertices.and_then(Data::count));
    let Some(count) = stated.or(highest.map(|highest| highest + 1 - first)) else {
        let mut edges = Edges::default();
        (pairs.iter())
            .try_for_each(|[one, other]| edges.add(&one.to_string(), &other.to_string()))?;
        return edges.finish(None, from, is_directed);
    };
    limits::VERTICES.check(count as u64)?;
    // Only `names` leaves numbers to be indexes: `vertices` and `nodes` list what the edges hold.
    let is_indexed = names.is_none() || data.member("names").is_some();
    let named: HashMap<&str, usize> = names.iter().flatten().map(|it| &**it).zip(0..).collect();
    let are_all_named = pairs
        .iter()
        .flatten()
        .all(|end| named.contains_key(&*end.to_string()));
    let vertex = |end: &Data| {
        let found = match end.integer() {
            Some(_) if is_indexed || !are_all_named => {
                end.count().and_then(|it| it.checked_sub(first))
            }
            _ => named.get(&*end.to_string()).copied(),
        };
        let missing = || {
            message!(
                "graph-no-such-vertex",
                vertex = quoted(end),
                vertices = count
            )
        };
        found.filter(|&it| it < count).ok_or_else(missing)
    };
    let edges = pairs
        .iter()
        .map(|[one, other]| Ok((vertex(one)?, vertex(other)?)));
    let edges = edges.collect::<Result<Vec<_>>>()?;
    let names = names.or_else(|| are_names.then(|| numbered(count)));
    Ok((build(count, edges, names, is_directed)?, Vec::new()))
}
