use std::io::Cursor;

use super::*;
use crate::lights::{Graph, Outcome, Rules, Solution, Switch, Target, Wiring, Witness};
use crate::{Budget, Position, Random, pipes};

const FORMATS: [Format; 3] = [Format::Svg, Format::Png, Format::Pbm];

fn size(rows: usize, columns: usize) -> Size {
    Size::new(rows, columns).unwrap()
}

fn grid(rows: &[&[u8]]) -> Grid {
    Grid::from_fn(size(rows.len(), rows[0].len()), |at| {
        rows[at.row][at.column]
    })
    .unwrap()
}

fn noise(size: Size, colors: usize) -> Grid {
    let mut random = Random::new(size.cells());
    Grid::from_fn(size, |_| random.below(colors) as u8).unwrap()
}

fn solved(presses: Grid, proven: bool) -> Outcome {
    Outcome::Solved(Solution {
        sequence: None,
        pressed: None,
        color: None,
        count: presses.sum(),
        presses: presses.into(),
        proven,
        lower_bound: 1,
        nullity: 0,
    })
}

fn game(board: &Board, rules: &Rules) -> Game {
    Game::for_board(board, rules.clone()).unwrap()
}

fn of_board(board: &Board, rules: &Rules) -> Picture<'static> {
    Picture::of_board(&game(board, rules), board)
}

fn of_outcome(board: &Board, rules: &Rules, outcome: &Outcome) -> Picture<'static> {
    Picture::of_outcome(&game(board, rules), board, outcome)
}

fn of_presses(board: &Board, rules: &Rules, presses: &Grid) -> Picture<'static> {
    Picture::of_attempt(
        &game(board, rules),
        board,
        &Attempt::Presses(presses.clone()),
    )
}

fn of_pattern(presses: &Grid, colors: u16) -> Picture<'static> {
    let game = Game::new(presses.size(), Rules::default().with_colors(colors));
    Picture::of_pattern(&game.unwrap(), presses)
}

fn text(picture: &Picture) -> String {
    picture.text(Terminal::default())
}

fn bytes(picture: &Picture, format: Format) -> Vec<u8> {
    let mut bytes = Vec::new();
    picture.write(format, &mut bytes).unwrap();
    bytes
}

/// The width of a PNG, and its pixels as colours.
fn decode(picture: &Picture) -> (usize, Vec<[u8; 3]>) {
    let mut decoder = ::png::Decoder::new(Cursor::new(bytes(picture, Format::Png)));
    decoder.set_transformations(::png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut buffer = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut buffer).unwrap().width;
    (width as usize, buffer.as_chunks().0.to_vec())
}

#[test]
fn a_board_shows_its_presses_holes_and_a_legend() {
    let board: Board = "OO#\nO#_".parse().unwrap();
    let outcome = solved(grid(&[&[1, 0, 0], &[0, 0, 0]]), true);
    let expected = "   1  2  3
1 [●] ●  ·
2  ●  ·  _

2 x 3, 1 press, the fewest
_ hole   · off   ● on   [·] press
";
    assert_eq!(
        text(&of_outcome(&board, &Rules::default(), &outcome)),
        expected
    );
}

#[test]
fn an_unproven_count_is_never_called_the_fewest() {
    let board = Board::all_on(size(2, 2)).unwrap();
    let picture = of_outcome(
        &board,
        &Rules::default(),
        &solved(board.lights().clone(), false),
    );
    for shown in [
        text(&picture),
        String::from_utf8(bytes(&picture, Format::Svg)).unwrap(),
    ] {
        assert!(shown.contains("4 presses; at least 1 needed") && !shown.contains("fewest"));
    }
}

#[test]
fn a_witness_with_colours_shows_its_weights() {
    let board = Board::new(grid(&[&[1, 0]]));
    let outcome = Outcome::Unsolvable(Witness {
        boards_searched: None,
        weights: grid(&[&[1, 2]]),
        nullity: 1,
    });
    let shown = text(&of_outcome(
        &board,
        &Rules::default().with_colors(3),
        &outcome,
    ));
    assert!(shown.contains("1  1<1> 0<2>\n"), "{shown}");
}

#[test]
fn a_target_and_separate_switches_get_panels_of_their_own() {
    let wiring = Wiring::new(vec![vec![0], vec![1], vec![0, 1]]).unwrap();
    let rules = Rules::default()
        .with_wiring(wiring)
        .with_target(Target::Board("#O".parse().unwrap()));
    let shown = text(&of_presses(
        &"O#".parse().unwrap(),
        &rules,
        &grid(&[&[0, 0, 1]]),
    ));
    assert!(shown.contains("goal:\n   1  2\n1  ·  ●\n"), "{shown}");
    assert!(shown.contains("switches:\n 1  2 [3]\n"), "{shown}");
}

#[test]
fn a_repair_tells_forced_blocks_from_chosen_ones() {
    let plan: Plan = "M.4\n..|\n.Z.".parse().unwrap();
    let blocks = [
        (0, 1, pipes::Block::Horizontal),
        (2, 2, pipes::Block::UpLeft),
    ]
    .map(|(row, column, block)| Placement {
        position: Position::new(row, column),
        block,
    });
    let picture =
        Picture::repair(&plan, &blocks).with_forced(&[Certainty::Forced, Certainty::Chosen]);
    let shown = text(&picture);
    assert!(
        shown.contains("1  M━[━]━┓\n2  ·  ·  ┃\n3  ·  Z━(┛)\n"),
        "{shown}"
    );
}

#[test]
fn each_strand_of_a_crossing_shows_its_own_gas_and_faults_are_in_place() {
    let plan: Plan = "..|..\nM-+.-\n....Z".parse().unwrap();
    let shown = text(&Picture::plan(&plan));
    assert!(shown.contains("2  M━━━━━┿━ · ───\n"), "{shown}");
    let shown = text(&Picture::faults(&plan, &pipes::check(&plan)));
    assert!(
        shown.contains("1  ·  · !│! ·  ·\n") && shown.contains("!Z!"),
        "{shown}"
    );
}

#[test]
fn a_huge_board_is_cropped_to_the_terminal_and_says_so() {
    let board = Board::all_on(size(100_000, 100_000)).unwrap();
    let shown = of_board(&board, &Rules::default()).text(Terminal::new(80, 24));
    assert!(shown.lines().count() <= 24 && shown.lines().all(|line| line.chars().count() <= 80));
    assert!(
        shown.contains("(showing rows 1-16 of 100,000, columns 1-24 of 100,000)"),
        "{shown}"
    );
}

#[test]
fn a_cropped_plan_keeps_the_added_block_in_view() {
    let plan: Plan = format!("M{0}.{0}Z", "-".repeat(5000)).parse().unwrap();
    let outcome = pipes::solve(&plan, &Budget::default()).unwrap();
    let shown = text(&Picture::pipes(&plan, &outcome));
    assert!(
        shown.contains("━[━]━") && shown.contains("5000") && shown.contains("of 10,003)"),
        "{shown}"
    );
}

#[test]
fn colour_adds_nothing_but_escape_sequences() {
    let picture = of_presses(
        &"OO\nO#".parse().unwrap(),
        &Rules::default(),
        &noise(size(2, 2), 2),
    );
    let colored = picture.text(Terminal::default().with_color(true));
    let stripped: String = format!("m{colored}")
        .split('\x1b')
        .map(|part| part.split_once('m').unwrap().1)
        .collect();
    assert_ne!(colored, stripped);
    assert!(
        stripped
            .lines()
            .map(str::trim_end)
            .eq(text(&picture).lines())
    );
}

#[test]
fn a_pbm_reads_back_as_the_same_board() {
    for columns in [1, 7, 8, 63, 64, 65, 130] {
        for lights in [
            noise(size(3, columns), 2),
            Grid::filled(size(3, columns), 1).unwrap(),
        ] {
            let board = Board::new(lights);
            let pbm = bytes(&of_board(&board, &Rules::default()), Format::Pbm);
            assert_eq!(
                crate::format::Reader::default()
                    .level(&pbm[..])
                    .unwrap()
                    .board,
                board
            );
        }
    }
}

#[test]
fn a_large_png_has_the_colour_of_each_cell_at_every_bit_depth() {
    for colors in [2, 3, 7, 200] {
        let presses = noise(size(3, 803), colors);
        let (width, pixels) = decode(&of_pattern(&presses, colors as u16));
        let expected = presses.rows().flatten().map(|value| match value {
            0 => palette::BOARD.0,
            _ => palette::lamp(value, colors as u8 - 1).0,
        });
        assert!(
            width == 803 && pixels.into_iter().eq(expected),
            "{colors} colours"
        );
    }
}

#[test]
fn a_large_svg_draws_each_run_of_presses() {
    let presses = Grid::from_fn(size(2, 200), |at| {
        u8::from(at.row == 1 && at.column % 100 >= 97)
    });
    let svg = String::from_utf8(bytes(&of_pattern(&presses.unwrap(), 2), Format::Svg)).unwrap();
    assert_eq!(svg.matches("<path").count(), 1);
    assert!(svg.contains(r#"d="M0 1.5m97 0h3m97 0h3""#), "{svg}");
}

#[test]
fn a_detailed_png_has_each_tile_where_the_sheet_put_it() {
    let picture = of_board(&Board::new(noise(size(4, 6), 2)), &Rules::default());
    let (width, pixels) = decode(&picture);
    let board = &sheet::Sheet::new(picture.scene(), Wording::default(), font::can_write)
        .unwrap()
        .mosaics[0];
    let middle = board.pitch / 2;
    let centres = board
        .placed()
        .map(|(_, [x, y])| pixels[(y + middle) * width + x + middle]);
    let lamps = noise(size(4, 6), 2)
        .rows()
        .flatten()
        .map(|value| palette::lamp(value, 1).0)
        .collect::<Vec<_>>();
    assert_eq!(centres.collect::<Vec<_>>(), lamps);
}

#[test]
fn a_plan_as_pbm_shows_the_shape_of_each_block() {
    let plan: Plan = "M4\n.Z".parse().unwrap();
    let rows = [
        0b1110_0000,
        0b1111_1000,
        0b1110_1000,
        0b0001_1100,
        0b0001_1100,
        0b0001_1100,
    ];
    assert_eq!(
        bytes(&Picture::plan(&plan), Format::Pbm),
        [&b"P4\n6 6\n"[..], &rows].concat()
    );
}

#[test]
fn a_refused_picture_writes_nothing_and_says_why() {
    let huge = of_board(
        &Board::all_on(size(100_000, 100_000)).unwrap(),
        &Rules::default(),
    );
    let colored = of_pattern(&noise(size(2, 2), 3), 3);
    let reasons = [
        "4,000,000 cells in an SVG",
        "400,000,000 cells in a PNG",
        "black and white",
    ];
    for ((picture, format), reason) in [&huge, &huge, &colored]
        .into_iter()
        .zip(FORMATS)
        .zip(reasons)
    {
        let mut written = Vec::new();
        let error = picture.write(format, &mut written).unwrap_err().to_string();
        assert!(written.is_empty() && error.contains(reason), "{error}");
    }
}

#[test]
fn a_writer_that_runs_out_of_room_is_an_error() {
    for format in FORMATS {
        for side in [5, 900] {
            let picture = of_pattern(&noise(size(side, side), 2), 2);
            let result = picture.write(format, &mut [0; 8][..]);
            assert_eq!(
                result.unwrap_err().code(),
                "picture-io",
                "{format:?}, {side}"
            );
        }
    }
}

fn all_on(graph: Graph) -> (Board, Rules) {
    (
        Board::all_on(graph.size()).unwrap(),
        Rules::default().with_graph(graph),
    )
}

fn shape(name: &str) -> (Board, Rules) {
    all_on(
        name.parse::<crate::lights::Shape>()
            .unwrap()
            .try_into()
            .unwrap(),
    )
}

fn bare((board, rules): &(Board, Rules)) -> Picture<'static> {
    of_board(board, rules)
}

fn answer((board, rules): &(Board, Rules)) -> Picture<'static> {
    of_outcome(
        board,
        rules,
        &crate::lights::solve(board, rules, &Budget::default()).unwrap(),
    )
}

#[test]
fn named_shapes_are_drawn_as_themselves_in_a_terminal() {
    for (name, drawing) in [
        (
            "hex:2",
            "1    ●   ●\n3  ●  [●]  ●\n6    ●   ●\n\nhex:2, 1 press, the fewest\n",
        ),
        ("ring:3", "   ╭── ● ─ ● ──╮\n   ╰──[●]──────╯\n"),
        ("box:2x1x1", "   layer 1   layer 2\n1  ●        [●]\n"),
        ("cube:1", "1        ●\n\n2  ●     ●     ●     ●\n"),
    ] {
        let game = shape(name);
        let shown = text(&if name == "cube:1" {
            bare(&game)
        } else {
            answer(&game)
        });
        assert!(shown.contains(drawing), "{shown}");
    }
}

#[test]
fn every_shape_can_be_drawn_in_every_format_and_on_any_screen() {
    for name in [
        "ring:1",
        "ring:47",
        "ring:201",
        "hex:3",
        "hex:70",
        "triangle:1",
        "honeycomb:1x300",
        "box:30x1x2",
        "cube:33",
    ] {
        let picture = bare(&shape(name));
        assert!(picture.text(Terminal::new(1, 1)).contains(name));
        let shown = picture.text(Terminal::new(60, 24));
        assert!(
            shown.lines().all(|line| line.chars().count() <= 60),
            "{shown}"
        );
        assert!(picture.svg().unwrap().contains(name));
        assert!(decode(&picture).1.contains(&palette::LAMP_ON.0), "{name}");
    }
    assert_eq!(
        bare(&shape("hex:3"))
            .svg()
            .unwrap()
            .matches("<polygon")
            .count(),
        19
    );
}

#[test]
fn the_names_of_vertices_stay_text() {
    let names = ["<a>&", "\x1b[2J", "서울"].map(String::from);
    let picture = answer(&all_on(
        Graph::new(3, [(0, 1), (1, 2)])
            .unwrap()
            .with_names(names.into())
            .unwrap(),
    ));
    let (shown, svg) = (text(&picture), picture.svg().unwrap());
    assert!(shown.contains(r"[●] \u{1b}[2J ── <a>&, 서울"), "{shown}");
    assert!(svg.contains(">&lt;a&gt;&amp;<") && svg.contains(">서울<") && !svg.contains('\x1b'));
}

#[test]
fn locks_turns_and_wrong_lights_are_marked() {
    let puzzle @ (board, rules) = &(
        "OO#".parse().unwrap(),
        Rules::default().with_locked(grid(&[&[0, 1, 1]])).lit_only(),
    );
    let (game, again) = (
        game(board, rules),
        Attempt::Sequence(vec![Switch::Number(0); 5]),
    );
    assert!(text(&answer(puzzle)).contains("1  ●[1] ■    □\n\n1 x 3, lit only, 1 press"));
    assert!(text(&Picture::of_attempt(&game, board, &again)).contains("●[1,2,3+]"));
    let shown = text(&Picture::of_verification(
        &game,
        &game.verify(board, &Attempt::Sequence(Vec::new())).unwrap(),
    ));
    assert!(
        shown.contains("1 !●!!■! □\n") && shown.contains("2 lights wrong after 0 presses"),
        "{shown}"
    );
}

#[test]
fn a_goal_of_one_colour_is_said_and_not_drawn() {
    let caption = |target| {
        let picture = answer(&(
            "O_/#O".parse().unwrap(),
            Rules::default().with_target(target),
        ));
        assert!(!text(&picture).contains("goal"));
        picture.caption().to_string()
    };
    assert_eq!(
        caption(Target::Board("#_/##".parse().unwrap())),
        "2 x 2, 2 presses, the fewest"
    );
    assert!(caption(Target::Board("O_/OO".parse().unwrap())).starts_with("2 x 2, to all on: "));
    assert!(caption(Target::Same).starts_with("2 x 2, to all off: "));
}

#[test]
fn flip_has_its_ones_dark_and_a_puzzle_says_what_to_add() {
    let game = ("O#".parse().unwrap(), Rules::default());
    assert!(text(&bare(&game).with_ones_dark(true)).contains("1  ·  ●\n\n1 x 2, to all on\n"));
    let plan: Plan = "M..Z".parse().unwrap();
    let picture = Picture::plan(&plan).with_blocks_to_add(2);
    assert_eq!(picture.caption().to_string(), "1 x 4, add 2 blocks");
    let english = bytes(&picture, Format::Png);
    let korean = picture.with_wording(Wording::new(gridmend_messages::Language::Korean));
    assert!(korean.svg().unwrap().contains("블록 2개를 놓으세요"));
    assert_ne!(bytes(&korean, Format::Png), english);
}

#[test]
fn pictures_in_one_page_do_not_take_each_others_tiles() {
    let name = |board: &str| {
        let svg = of_board(&board.parse().unwrap(), &Rules::default())
            .svg()
            .unwrap();
        svg.split("<use ")
            .nth(1)
            .unwrap()
            .split(' ')
            .next()
            .unwrap()
            .to_owned()
    };
    assert_ne!(name("O#"), name("#O"));
}

#[test]
fn names_free_lights_and_one_way_edges_are_drawn() {
    let puzzle =
        |board: &str, rules| (board.parse().unwrap(), serde_json::from_str(rules).unwrap());
    let levers = answer(&puzzle(
        "OOO",
        r#"{"wiring":[[0,1],[2]],"switches":["<lever>","rope"],"target":[[0,0,null]]}"#,
    ));
    let shown = text(&levers);
    assert!(
        shown.contains("1  ·  ·  ?\n") && shown.contains("[1] <lever>\n 2  rope\n"),
        "{shown}"
    );
    assert!(levers.svg().unwrap().contains(">&lt;lever&gt;<"));
    let arrow = bare(&puzzle(
        "OO",
        r#"{"graph":{"vertices":2,"edges":[[1,0]],"directed":true}}"#,
    ));
    assert!(
        text(&arrow).contains("●  1\n ●  2 ─> 1\n"),
        "{}",
        text(&arrow)
    );
    assert_eq!(arrow.svg().unwrap().matches("<polygon").count(), 1);
}
