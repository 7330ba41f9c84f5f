//! Edge lists, graph6 and DIMACS.

use serde_json::{Value, json};

use crate::{PLAIN, check, check_all, located, reader};

/// The edges by the names of their ends, in order, or else the refusal.
fn edges_with(input: &str, mut options: Value) -> String {
    options["graph"] = input.into();
    let level = match reader(&options).blank(None, true) {
        Ok(level) => level,
        Err(fault) => return located(&fault),
    };
    let graph = level.rules.graph().unwrap();
    let name = |(one, other)| format!("{}-{}", graph.name(one), graph.name(other));
    let mut edges = Vec::from_iter(graph.edges().map(name));
    edges.sort();
    edges.join(" ")
}

fn edges(input: &str) -> String {
    edges_with(input, PLAIN)
}

#[test]
fn every_format_gives_the_same_path() {
    let inputs = [
        "1 2\n2 3\n3 4",
        "1 2; 2 3; 3 4",
        "1-2, 2-3, 3-4",
        "1 -- 2\n2--3 # middle\n3 - 4",
        "u,v\n2,1\n3,2\n4,3",
        "left;right\n1;2\n2;3\n3;4",
        "Path graph\n1 2\n2 3\n3 4",
        "4\n1 2\n2 3\n3 4",
        "1 2 {}\n2 3 {'weight': 2, 'a': 1}\n3 4 {}",
        "source,target,weight\n1,2,0.5\n2,3,1\n3,4,2",
        "[(1, 2), (2, 3), (3, 4)]",
        "(1, 2)\n(2, 3)\n(3, 4)",
        r#"{"nodes": [{"id": 1}, {"id": 2}, {"id": 3}, {"id": 4}], "links": [
            {"source": 1, "target": 2}, {"source": 2, "target": 3}, {"source": 3, "target": 4}]}"#,
        "c a path\np edge 4 3\ne 1 2\ne 2 3\ne 3 4",
    ];
    check_all(inputs, "1-2 2-3 3-4", edges);
    check_all(
        ["0 1\n1 2\n2 3", "4 3\n0 1\n1 2\n2 3", "Ch", ">>graph6<<Ch"],
        "0-1 1-2 2-3",
        edges,
    );
}

#[test]
fn a_spreadsheet_s_names_are_kept_whole_and_its_header_is_no_edge() {
    for top in [
        "source,target",
        "Target,Source",
        "sep=,",
        "sep=,\nfrom,to",
        "My graph\n,\nfrom,to",
    ] {
        assert_eq!(
            edges(&format!("{top}\nann,bo\nbo,cy")),
            "ann-bo bo-cy",
            "{top}"
        );
    }
    let cases = [
        ("from,to\nAnn,Room #1\nBo,Room #2", "Ann-Room #1 Bo-Room #2"),
        (
            "from,to\n\"Hall, east\",Yard\n\"Hall, west\",Yard",
            "Hall, east-Yard Yard-Hall, west",
        ),
        (
            "New York\tOslo\nOslo\tSt-Malo",
            "New York-Oslo Oslo-St-Malo",
        ),
    ];
    check(cases, edges);
}

#[test]
fn a_first_line_with_two_readings_needs_the_header_option() {
    for (text, code, as_header, as_edge) in [
        (
            "4 3\n1 2\n2 3\n1 4",
            "graph-sizes-or-edge",
            "1-2 1-4 2-3",
            "1-2 1-4 2-3 3-4",
        ),
        (
            "left,right\nann,bo",
            "graph-header-or-edge",
            "ann-bo",
            "ann-bo left-right",
        ),
    ] {
        assert_eq!(edges(text), format!("1:1 {code}"));
        let read = |header| edges_with(text, json!({"header": header}));
        assert_eq!([true, false].map(read), [as_header, as_edge]);
    }
}

#[test]
fn an_arrow_is_an_edge_of_a_directed_graph() {
    assert_eq!(edges("1->2\n2->3"), "1:1 graph-arrow");
    let directed = |text: &str| edges_with(text, json!({"directed": true}));
    check_all(
        ["2 -> 1\n2->3\n3->2", "1 <- 2\n2 <-> 3", "2 1\n2 3\n3 2"],
        "2-1 2-3 3-2",
        directed,
    );
    assert_eq!(directed("ring:4"), "0:0 graph-has-no-directions");
}

#[test]
fn a_faulty_graph_is_refused_at_its_line() {
    let cases = [
        ("1 2\n2 2", "2:1 graph-loop"),
        ("from,to", "1:1 graph-empty"),
        ("1 2\n2 3 0.5", "2:1 graph-third-name"),
        ("from,to\n,bo", "2:1 read-empty-cell"),
        ("p edge 2 1\ne 1 3", "2:5 graph-no-such-vertex"),
        ("1 2\n1 999999999", "1:1 too-large"),
        ("from,to\n#N/A,bo", "2:1 read-misplaced"),
        ("Ch\nC~", "2:1 graph-several"),
    ];
    check(cases, edges);
}

#[test]
fn a_stream_has_a_graph_on_each_line() {
    let reader = reader(&PLAIN);
    let levels = reader
        .graph_levels(b"Ch\nC~\nIheA@GUAo\n", None)
        .unwrap()
        .unwrap();
    let sizes = levels.map(|level| level.unwrap().rules.graph().unwrap().edges().count());
    assert_eq!(Vec::from_iter(sizes), [3, 6, 15]);
}

#[test]
fn a_hash_or_a_hyphen_may_be_part_of_a_name() {
    assert_eq!(edges("# rooms\nfrom,to\n#1,#2\n#3,A"), "#1-#2 #3-A");
    assert_eq!(
        edges("St-Malo Oslo\nOslo Bad-Ems\nLe-Mans"),
        "Oslo-Bad-Ems St-Malo-Oslo"
    );
}

#[test]
fn names_that_may_be_meant_as_one_are_noted() {
    for twin in ["Éva.", "éva", "E\u{301}va"] {
        let graph = format!("Ann,Éva\nAnn,{twin}");
        let level = reader(&json!({"graph": graph})).blank(None, true).unwrap();
        assert_eq!(level.notes[0].code(), "note-graph-twins", "{twin}");
    }
}
