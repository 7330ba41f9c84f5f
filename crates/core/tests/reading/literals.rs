//! Lists as programming languages write them.

use gridmend_core::Random;

use crate::{check, check_all, colored, level, lights, pack, random_grid, read_with, size};

#[test]
fn a_grid_is_read_from_the_literals_of_many_languages() {
    let inputs = [
        "int[][] start = new int[][] {new int[]{1, 0, 1}, new int[]{0, 1, 1}};",
        "boolean[][] b = {{true, false, true}, {false, true, true}};",
        "List<List<Integer>> b = List.of(List.of(1, 0, 1), Arrays.asList(0, 1, 1));",
        "int[,] start = new int[2, 3]\n{\n{1, 0, 1},\n{0, 1, 1}\n};",
        "var b = new List<int[]> { new[] {1, 0, 1}, new[] {0, 1, 1} };",
        "#include <stdio.h>\nstatic const int start[2][3] = {{1, 0, 1}, {0, 1, 1}}; /* [9] */",
        "std::vector<std::vector<int>> b{{1, 0, 1}, {0, 1, 1}};",
        "const char *rows[] = {\"O#O\", \"#OO\"};",
        "char b[2][3] = {{'O', '#', 'O'}, {'#', 'O', 'O'}};",
        "let start: [[Int]] = [[1, 0, 1], [0, 1, 1]]",
        "val start = arrayOf(intArrayOf(1, 0, 1), intArrayOf(0, 1, 1))",
        "start := [][]int{{1, 0, 1}, {0, 1, 1}}",
        "var start = [2][3]bool{\n{true, false, true},\n{false, true, true},\n}",
        "const START: [[u8; 3]; 2] = [[1u8, 0, 1], [0, 1, 1]];",
        "fn level<'a>() -> Vec<Vec<u8>> { vec![vec![1, 0, 1], vec![0, 1, 1]] }",
        "static ROWS: &[&'static str] = &[\"101\", \"011\"];",
        "start = [\n    [1, 0, 1],  # row 0\n    #[1, 1, 1],\n    [0, 1, 1],  # it's [1]\n]\n",
        "[\n  [1, 0, 1], // row 0\n  /* [1, 1, 1], */ [0, 1, 1],\n]\n",
        "export default [[1, 0, 1], [0, 1, 1]] as const;",
        "local b = { {1, 0, 1}, -- top\n {0, 1, 1} }",
        "m = np.matrix(\"1 0 1; 0 1 1\")",
        "b = \"\"\"\nO#O\n#OO\n\"\"\".strip()",
        "const b = `\n101\n011`;",
        "String b = \"101\" +\n    \"011\";",
        "const O = 1, _ = 0;\nconst b = [[O, _, O], [_, O, O]];",
        "matrix = [[1, 0, 1], [0, 1, 1]]\nfor i in range(5):\n    print(matrix[i])",
        "const DIRS = [[0, 1], [1, 0], [0, -1], [-1, 0]];\nlet b = [[1, 0, 1], [0, 1, 1]];",
        "Here is `[[1,0,1],[0,1,1]]`, and I'm stuck :(",
        "[[O,#,O],[#,O,O]]",
        "/**\n * Levels; all of them.\n */\n///\nlet b = [[1, 0, 1], [0, 1, 1]];\nwarn(`a; b`, flag.then(true));",
        "def half(n):\n    return (n // 2)\nb = [[1, 0, 1], [0, 1, 1]]",
    ];
    check_all(inputs, "101/011", |text| lights(text));
    check_all(
        ["[[1, null], [0, 1]]", "((1, None), (0, 1))"],
        "1_/01",
        |text| lights(text),
    );
}

#[test]
fn levels_are_found_in_functions_classes_and_constructors() {
    let inputs = [
        "[[[1,0,1],[0,1,1]], [[1,1,0],[0,0,0]]]",
        r#"{"game": {"stages": [{"id": 1, "cells": [[1,0,1],[0,1,1]]}, {"id": 2, "cells": [[1,1,0],[0,0,0]]}]}}"#,
        "import x from 'y';\nexport const LEVELS = [\n  {grid: [[1,0,1],[0,1,1]]}, // easy\n  {grid: [[1,1,0],[0,0,0]],},\n];\nstart(LEVELS);",
        "var Pack = (function($) {\n const all = [{cells: ['101', '011']}, {cells: ['110', '000']}];\n let board = [[0,0,0],[0,0,0]];\n return {at: i => all[i]};\n})(jQuery);",
        "class Levels:\n    def all(self):\n        return [\n  [[1,0,1],[0,1,1]],\n  [[1,1,0],[0,0,0]],\n  ]",
        "class L { static Level[] ALL = { new Level(1, new int[][] {{1,0,1},{0,1,1}}), new Level(2, new int[][] {{1,1,0},{0,0,0}}) }; }",
        "let all = [Level(cells: [[1,0,1],[0,1,1]]), Level(cells: [[1,1,0],[0,0,0]])]",
        "var all = []Level{{Cells: [][]int{{1,0,1},{0,1,1}}}, {Cells: [][]int{{1,1,0},{0,0,0}}}}",
        "var all = new List<Level> { new Level { Id = 1, Cells = new[,] {{1,0,1},{0,1,1}} }, new Level { Id = 2, Cells = new[,] {{1,1,0},{0,0,0}} } };",
        "LEVELS = ['101/011', '110/000']",
        "{\"board\": [[1,0,1],[0,1,1]]}\n{\"board\": [[1,1,0],[0,0,0]]}",
        r#"{"rows": 2, "cols": 3, "levels": [[1,0,1,0,1,1], [1,1,0,0,0,0]]}"#,
        "const ROWS = 2, COLS = 3;\nconst all = ['101011', '110000'];",
        r#"[{"pattern": [[1,0,1],[0,1,1]]}, {"pattern": [[1,1,0],[0,0,0]]}]"#,
        r#"[{"cells": [[1,0,1],[0,1,1]], "moves": [[0,2],[1,1]], "tags": ["a"]}, {"cells": [[1,1,0],[0,0,0]], "stars": [3,5,7,9]}]"#,
    ];
    check_all(inputs, "101/011 110/000", pack);
}

#[test]
fn a_level_takes_its_title_from_its_key_or_its_record() {
    let cases = [
        ("all = {1: [[1,0,1]], 2: [[0,1,1]]}", "1:101 2:011"),
        (
            "val all = mapOf(1 to listOf(\"101\", \"000\"), 2 to listOf(\"011\", \"000\"))",
            "1:101/000 2:011/000",
        ),
        (
            "local all = {[1] = {{1,0,1}}, [2] = {{0,1,1}}}",
            "1:101 2:011",
        ),
        ("all = {1: [[1,0]], 2: [[0,1,1]]}", "1:10 2:011"),
        ("easy = [[1,0,1]]\nhard = [[0,1,1]]", "easy:101 hard:011"),
        (
            "[('Corner', [[1,0,1]], 3), ('Edge', [[0,1,1]], 2)]",
            "Corner:101 Edge:011",
        ),
        (
            r#"{"name": "World", "levels": [{"Name": "a", "cells": [[1,0,1]]}, {"cells": [[0,1,1]]}]}"#,
            "a:101 011",
        ),
    ];
    check(cases, pack);
}

#[test]
fn a_faulty_or_computed_list_is_refused_at_its_place() {
    let cases = [
        ("[[1,0],[0,1]", "1:1 literal-never-closed"),
        ("[[1,0],1]", "1:8 document-not-a-row"),
        ("[[1,0,1],\n [0,1]]", "2:5 read-uneven-row"),
        ("[[1,0,1],\n [0,2,1]]", "2:5 read-no-such-color"),
        ("[\"O#O\",\n \"O?O\"]", "2:4 read-third-mark"),
        ("b = [[1,0,1], [0] * 3]", "1:15 document-not-a-row"),
        ("b = [[1,0,1], [0; 3]]", "1:15 document-not-a-row"),
        ("b = [[1, 0.5, 1], [0,1,1]]", "1:10 read-not-one-cell"),
        (r#"{"board": [[1,0]] "wrap": true}"#, "1:19 literal-comma"),
        (
            "Input: [1,0,1]\nOutput: [0,1,0]",
            "2:9 document-grids-under",
        ),
    ];
    check(cases, |text| lights(text));
    for text in ["b = [[1,0,1]] * 3", "[[1,0],[0,1]]\n01", "[[],[]]", "[\"O#"] {
        crate::refusal(text);
    }
    assert_eq!(pack("['101/011',\n '1?1/000']"), "line 2");
    assert_eq!(pack("{\"board\": [[1,0,1]]}\n{\"bord\": 7}"), "line 2");
    assert_eq!(pack("{1: {cells: [[1,0,1]]},\n 2: {cels: 7}}"), "line 2");
    assert_eq!(
        pack("[{cells: [[1,0,1]]},\n {cells: scramble(seed, 5) * 2}]"),
        "line 2"
    );
}

#[test]
fn the_fast_path_for_numbers_reads_what_the_parser_reads() {
    let mut random = Random::new(2);
    for _ in 0..50 {
        let grid = random_grid(
            size(random.between(1, 30), random.between(1, 30)),
            200,
            &mut random,
        );
        let text = format!("{:?}", Vec::from_iter(grid.rows()));
        for text in [text.replace(']', ",]"), text.replace(", ", ", /**/"), text] {
            assert_eq!(
                level(&text, &colored(200)).unwrap().board.lights(),
                &grid,
                "{text}"
            );
        }
    }
    let long = format!("[{}[2]]", "[0], ".repeat(40_000));
    assert_eq!(
        read_with(&long, &colored(2)),
        format!("1:{} read-no-such-color", long.len() - 2)
    );
}
