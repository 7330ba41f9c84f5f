missing-city = the plan has no { $city }; it needs one M and one Z

## Places

read-digit = the digit { $mark }
read-letter = the letter { $mark }
read-cells = { COUNTED($count, "cell", "cells") }
read-more-cells = more cells

## Refusals

read-io = the input cannot be read: { $why }
read-out-of-memory = too large: the input does not fit this process's memory limit
read-not-text = a NUL byte, so this is binary, or UTF-16 with no byte-order mark
read-other-kind = this is a { $kind } file, and not text
unknown-encoding = { $label } is not a known encoding; try utf-8, windows-1252, euc-kr or shift_jis
read-empty = the input is empty
read-unknown-mark = { $mark } is not a known mark for a light
read-unpaired-marks = { $mark } does not go with { $other }, so it is unknown which is lit
read-third-mark = { $mark } is neither of this board's marks, { $on } (on) and { $off } (off)
read-second-off-mark = { $mark } is not a lit mark, and { $off } already stands for off
read-not-a-number = { $mark } is not a number, as the other cells are
read-no-such-color = `{ $value }` is too high: with { $colors } colours a cell holds 0 to { $highest }
read-doubtful-hash = this level is all `#`, which is lit in some levels of the pack and off in others
read-unknown-block = { $text } is not a block, a city or an empty cell
read-repeated-city = a second city `{ $city }`
read-not-one-cell = { $text } is not one cell
read-empty-cell = a cell is empty, here or in the first row
read-uneven-gaps = every row has a wide gap such as this, which may hide a cell or part two boards
read-empty-row = this row has no cells
read-uneven-row = this row has { $found }, but the first row has { $width }
read-wrong-width = this row has { $found }, but the size is { $size } (rows x columns)
read-missing-rows = the size is { $size } (rows x columns), but the grid has { COUNTED($found, "row", "rows") }
read-extra-row = this row is one too many for the size { $size } (rows x columns)
read-other-size = the rows do not have the size that was given, { $size } (rows x columns)
read-too-many-cells = there are more cells than the { GROUPED($cells) } of a { $size } grid
read-too-few-cells = a { $size } grid has { COUNTED($cells, "cell", "cells") }, but the cells here number { GROUPED($found) }
read-graph-too-many = the graph has { COUNTED($vertices, "vertex", "vertices") }, but the board has more lights: give one mark for each vertex
read-number-or-digits = `{ $number }` is either one cell or a cell for each digit
read-doubtful-dash = this long dash may stand for one, two or three hyphens
read-several-levels = the input holds { GROUPED($count) } levels, and the second starts here
read-case-count = this seems to count the levels, but there are { GROUPED($found) }, not { GROUPED($count) }
read-markdown-table = this is a Markdown table, whose first row may be cells or labels
read-undecodable = this is not text in UTF-8, or in the encoding that was named
read-not-a-state = { $text } is not one of the states, { $states }
read-graph-too-few = the graph has { COUNTED($vertices, "vertex", "vertices") }, but the board has { COUNTED($found, "light", "lights") }: give one mark for each vertex
read-several-grids = this line does not belong to the rows above, so there may be more than one puzzle
read-misplaced = { $text } does not belong here
read-target-hole = the target has a hole at { $at }, where the board has a light; `?` marks a light that may end in any colour
observed-other-rules = the boards that were seen must all have the same rules
no-light-numbered = { $text } is not a light: they are numbered from { $first } to { $last }
address-flag = the flag { $flag } marks a variant of Pipelink, whose rules the address does not hold; remove it to solve the plain puzzle
read-rule-in-text = this line seems to state the rule { $rule }, but text around a grid is not read

## Hints

hint-numbers = write each light as a number, and a hole as `_`
hint-colors = correct it, or give the number of colours with { OPTION("colors", "K") }
hint-blocks = a plan is made of . | - + 1 2 3 4 M Z; box drawing and F L J 7 also do
hint-cities = a Pipelink has no cities, and needs { OPTION("fill") }
hint-one-cell = a cell is one mark or a whole number; separate all cells or none, and leave none blank
hint-empty-cell = every cell needs a mark, also one that is off or has no block
hint-uneven-gaps = space the cells evenly, or put the size above the rows, such as `3x6`
hint-uneven-row = every row needs the same number of cells
hint-number-or-digits = separate the cells, or put the size above the rows, such as `4x1`
hint-dash = type hyphens; a size above the rows, such as `3x5`, may also settle it
hint-each = if there are several, read them with { OPTION("each") }
hint-case-count = correct the count; levels need a blank line, a name or a header between them, or else { OPTION("size") }
hint-markdown-table = remove this line, any labels, and the bars between the cells
hint-flip = copy the whole ID from Flip's Game > Specific menu: WxH:MATRIX,GRID
hint-wiring = write a line for each switch with its lights, numbered from 1, as in `1 2` or `lever: 1 3*2`, or `-` if it has none
hint-machine = a machine is written as `[.##.] (3) (1,3)`, with lights numbered from 0
hint-graph = a graph is an edge list with two names a line, graph6, or DIMACS
hint-graph-each = { OPTION("each") } reads a graph from each line
hint-graph6-relative = nauty's `copyg -g` converts it
hint-dimacs = DIMACS has `p edge N M`, and then `e U V` for each edge, with vertices from 1 to N
hint-screenshot = to read the board in a screenshot, use `gridmend lights read` (`read_screenshot` in Python, `readScreenshot` in JavaScript)
hint-save-as-text = save it as plain text or CSV
hint-encoding = save it as UTF-8, or name its encoding with { OPTION("encoding", "LABEL") }, such as { $example }, cp949 or shift_jis
hint-on = correct it, or name every mark that is lit with { OPTION("on", "CHARS") }; `_` is a hole
hint-states = if it stands for a colour, name all the colours in order with { OPTION("states", "A,B,...") }
hint-size = for { $value }, give { OPTION("size", $value) }
hint-any-size = give the rows and columns with { OPTION("size", "RxC") }
hint-header-yes = if it is a header, give { OPTION("header", $value) }
hint-header-no = if it is not a header, give { OPTION("header", $value) }
hint-from = for lists that count from { $value }, give { OPTION("from", $value) }
hint-as-matrix = for a matrix, use { OPTION("matrix") }, which takes a row for each light and a column for each switch
hint-matrix = a matrix has a whole number in every place, with a row for each light and a column for each switch
hint-transpose = it has a column for each light, so it may need transposing
hint-directed = for edges that work one way, give { OPTION("directed") }; for ordinary edges, write `A B` or `A -- B`
hint-key-board = if that is the board, give { OPTION("key", $value) }
hint-key-rule = to apply it, give { OPTION("key", $value) }
hint-key-ignore = if the key means something else, give { OPTION("key", $value) }
hint-one-plan = a plan has one `M` and one `Z`; several plans are read with { OPTION("each") }
hint-plain-values = only plain lists and strings are read; nothing is computed
hint-rules-line = give the rule as an option and remove this line, or write a line such as `rules: { "{" }"wrap": true{ "}" }`
hint-lit = if these are the numbers of the lit cells, give { OPTION("lit") }
hint-key-colors = if the file holds the number of colours under another key, name it with { OPTION("key", "colors=KEY") }

## Lists and documents

document-no-grid = there is no { $key } here, and no other grid that can be read
document-two-grids = this is a second grid, and nothing says which is the board
literal-never-closed = this bracket is never closed
literal-comma = a comma should come before this key
document-not-a-row = this is not a row: a row is a list of cells, or a string
document-key-twice = { $key } is given twice
lit-needs-size = a list of lit cells does not show the size of its board
lit-not-a-list = with { OPTION("lit") }, a board is a list of the numbers of its lit cells
lit-pairs = these pairs may be rows and columns, but { OPTION("lit") } takes one number for each lit cell
lit-twice = cell { $light } is listed twice

## Level files

level-version = this level file has version { $found }, and this gridmend reads only version { $known }
level-numbered = level { $number }: { $what }
level-titled = level { $number } ({ $title }): { $what }
level-par = "par" is a whole number, not { $par }
level-rules = the rules are an object with each rule under its name
level-has-rules = this text states rules, and only a plain board can be taken here
rule-unknown = there is no rule { $rule }; the rules are { $rules }
rule-value = the rule { $rule } cannot be { $value }
rule-wrap = { OPTION("wrap") } is rows, columns, both or none, not { $value }
rule-fault = in the rule { $rule }: { $what }
rule-size-needed = give a size such as 5x5, a { OPTION("graph") } or a { OPTION("matrix") }
rule-colors = { OPTION("colors") } is a number from 2 to 256, not { $value }
rule-directed-alone = { OPTION("directed") } is for the edges of a { OPTION("graph") }
rule-two-wirings = the switches are given twice: a { OPTION("wiring") }, a { OPTION("matrix") } and a board with switches of its own each give them all

## Pictures and game IDs

read-bad-picture = this PBM picture { $what }
pbm-size-expected = needs its width and its height here
pbm-no-size = ends before its width and height
pbm-no-pixels = has no pixels
pbm-pixel = has { $text } where a pixel is 0 or 1
pbm-extra-pixels = has more pixels than its size says
pbm-extra-bytes = has more bytes than its size says
pbm-missing-pixels = ends after { $found } of its { $pixels } pixels
pbm-missing-rows = ends after { $found } of its { $rows } rows
pbm-several = is followed by another; a file of several pictures cannot be read, so split it, as `pamsplit` does
read-bad-flip-id = this Flip game ID { $what }
flip-no-cells = has no cells
flip-seed = holds a random seed, which only Flip can turn into a board
flip-digit = has { $text } for a hexadecimal digit
flip-length = has a { $part } of length { $found }, where its size needs { $needed }
flip-spare-bits = has bits set past the end of its { $part }

## Wirings

wiring-not-a-light = { $text } is not the number of a light, or a light with a whole amount
wiring-not-lists = a wiring is a list that holds a list of lights for each switch
wiring-no-lights = this switch lists no lights
wiring-twice = this switch lists light { $light } twice
wiring-labels = the numbers in the labels must count every switch in order, from 0 or 1
wiring-matrix-width = the wiring looks like a 0/1 matrix with { COUNTED($width, "column", "columns") }, but the board has { COUNTED($lights, "light", "lights") }; as a wiring, it needs a column for each light
wiring-unnamed = this switch has no name or number, though others have
wiring-name-twice = a second switch is called { $name }
matrix-entry = { $text } is not a whole number
matrix-rows = the matrix has { COUNTED($rows, "row", "rows") }, but the board has { COUNTED($lights, "light", "lights") }, and each light needs one row

## Graphs

graph-several = a second graph starts here
graph-not-pairs = the edges of a graph are a list of pairs
graph-third-name = an edge has two ends, and { $text } is a third; weights and lists of neighbours are not read
graph6-relative = this is sparse6 or digraph6, and only graph6 can be read
graph6-character = { $text } is no character of graph6
graph6-length = as graph6 this line has { COUNTED($vertices, "vertex", "vertices") }, which take { COUNTED($needed, "character", "characters") } after the size, not { GROUPED($found) }
dimacs-count = the `p` line says { COUNTED($count, "edge", "edges") }, and the file lists { GROUPED($found) }
graph-header-count = as a header, this line says { COUNTED($count, "edge", "edges") }, but the lines below it number { GROUPED($found) }
graph-has-no-directions = { OPTION("directed") } needs a list of edges: named shapes and graph6 have no directions

## Notes

note-skipped-code = skipped the text { $text }
note-hash-is-off = a board of `#` alone is read as all off; { OPTION("on", "'#'") } makes it all on
note-hash-is-on = a board of `#` alone is read as all on, since `#` is lit in the others
note-named-marks-absent = the board is read as all off, since it has none of the marks that { OPTION("on") } names
note-spaced-rows = rows with blank lines between them are read as one board; if each is a level, add { OPTION("each") }
note-long-dashes = long dashes are read as several hyphens, to fit the width of the rows
note-flat-list = a flat list is read as one row
note-empty-row = skipped the empty row on line { $line }; if it belongs to the grid, fill its cells
note-empty-column = skipped the empty column at the edge of the rows from line { $line }; if it belongs to the grid, fill its cells
note-flip = Flip shows a 1 as dark and wants every square lit, so the lights to switch off are its dark squares
note-rule-replaced = the input's own { $rule } is used in place of the one that was given
note-wiring-matrix = the wiring is read as a 0/1 matrix, with a row for each switch
note-wiring-from-zero = the wiring holds a 0, so its lights are numbered from 0
note-graph-gaps = the vertices are numbered from { $first } to { $last }, with no edge at { GROUPED($count) } of them
note-graph-lone = a name alone on its line, such as { $name }, is read as a vertex
note-graph-mixed = { $name } is no number, so every vertex is read as a name, in the order of first appearance
note-skipped = skipped { $text } on line { $line }
note-unused-keys = these keys were not used: { $keys }
note-strip = this is read as a { $strip } strip, as gridmend writes one
note-graph-first-edge = the first line is read as part of the graph, though its names occur nowhere else; { OPTION("header", "yes") } skips it
note-graph-twins = { $one } and { $other } look alike, but are read as two vertices

## Input with two readings

read-strip-or-square = these cells are either a { $strip } strip or a { $square } board
read-rows-or-boards = this is either one { $one } board or a list of { $each } boards
read-wrapped-list = the lines of this flat list may be its rows, or only where it was wrapped
read-size-or-row = this line is either the size of a { $size } grid or its first row
read-labels-or-row = this line is either the labels of the columns or the first row
read-from-doubt = the numbers hold neither 0 nor { $last }, so they may count from 0 or from 1
wiring-lists-or-matrix = this wiring is valid both as lists of lights and as a matrix
wiring-first-column = the first column either numbers the switches or holds lights
graph-sizes-or-edge = this line is either an edge, or a header for { COUNTED($vertices, "vertex", "vertices") } and { COUNTED($edges, "edge", "edges") }
graph-count-or-vertex = this line is either a vertex without edges or the number of vertices
graph-header-or-edge = the names on this line occur nowhere else, so it is either a header or part of the graph
graph-from-doubt = no edge has the vertex 0, so the vertices may count from 0 or from 1
graph-arrow = this arrow may be an edge that works one way, or an ordinary edge
document-grids-under = { $keys } each hold a grid, and nothing says which is the board
document-stray-rule = { $path } looks like a rule, but stands neither beside a board nor in an object around one
document-unordered-size = the size is a pair of numbers, and either may be the rows

## Options

key-unknown = { OPTION("key") } has no name { $name }; the names are { $names }
key-unseen = no level has the key { $path }, which { OPTION("key") } names
key-value = { $path } is { $value }, which cannot be a level's { $name }
states-name = each state needs a name of its own, and { $name } is empty or comes twice
states-count = name from 2 to 256 states
states-and-on = give either this or { OPTION("on") }, not both
states-and-colors = { OPTION("states") } names { $states } colours, but the rules have { $colors }
from-range = numbers count from 0 or from 1
