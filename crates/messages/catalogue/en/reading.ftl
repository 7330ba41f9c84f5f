missing-city = the plan has no { $city }; it needs one M and one Z

## Places

read-digit = the digit { $mark }
read-letter = the letter { $mark }
read-cells = { COUNTED($count, "cell", "cells") }
read-more-cells = more cells

## Refusals

read-io = the input cannot be read: { $why }
read-out-of-memory = too large: the input does not fit this process's memory limit
read-not-text = a NUL byte, so this is not text
read-other-kind = this is a { $kind } file, which cannot be read
read-lists-only = this call takes lists, not text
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
read-missing-city = the plan that starts here has no city `{ $city }`
read-repeated-city = a second city `{ $city }`
read-not-one-cell = { $text } is not one cell
read-empty-cell = a cell is empty, here or in the first row
read-uneven-gaps = every row has a wide gap such as this, which may hide a cell or part two boards
read-empty-row = this row has no cells
read-uneven-row = this row has { $found }, but the row on line { $line } has { $width }
read-wrong-width = this row has { $found }, but the size header says { $size } (rows x columns)
read-missing-rows = this size header promises { $rows } rows, but the rows below it number { $found }
read-extra-row = this row is one too many: the size header says { $size } (rows x columns)
read-other-size = the rows do not have the size that was given, { $size } (rows x columns)
read-too-many-cells = there are more cells than the { GROUPED($cells) } of a { $size } grid
read-too-few-cells = a { $size } grid has { COUNTED($cells, "cell", "cells") }, but the cells here number { GROUPED($found) }
read-graph-too-many = the graph has { COUNTED($vertices, "vertex", "vertices") }, but the board has more lights: give one mark for each vertex
read-header-or-row = this is either the size of a { $header } grid or the first row of a { $rows } grid
read-number-or-digits = `{ $number }` is either one cell or a cell for each digit
read-doubtful-dash = this long dash may stand for one, two or three hyphens
read-several-boards = this line stands apart from the rows above, so there may be more than one board
read-several-levels = the input holds { GROUPED($count) } levels, and the second starts here
read-case-count = this seems to count the levels, but there are { GROUPED($found) }, not { GROUPED($count) }
read-trailing-text = more follows the end of the grid
read-markdown-table = this is a Markdown table, whose first row may be cells or labels
read-malformed = { $what }

## Hints

hint-not-text = save it as plain text or CSV; the only picture that can be read is a PBM board, with a pixel for each light
hint-name-marks = correct it, or name the marks that are lit with { OPTION("on", "CHARS") }
hint-name-every-mark = correct it, or name every mark that is lit with { OPTION("on", "CHARS") }; `_` is a hole
hint-numbers = write each light as a number, and a hole as `_`
hint-colors = correct it, or give the number of colours with { OPTION("colors", "K") }
hint-blocks = a plan is made of . | - + 1 2 3 4 M Z; box drawing and F L J 7 also do
hint-cities = a plan has one `M` and one `Z`; a Pipelink has neither, and needs { OPTION("fill") }
hint-one-cell = a cell is one mark or a whole number; separate all cells or none, and leave none blank
hint-empty-cell = every cell needs a mark, also one that is off or has no block
hint-uneven-gaps = space the cells evenly, or put the size above the rows, such as `3x6`
hint-uneven-row = every row needs the same number of cells
hint-header = correct the rows or the header, or leave the header out
hint-header-or-row = write `{ $header }` in its place, or `{ $rows }` above it
hint-number-or-digits = separate the cells, or put the size above the rows, such as `4x1`
hint-dash = type hyphens; a size above the rows, such as `3x5`, may also settle it
hint-each = { OPTION("each") } reads a pack; one board needs its rows together
hint-case-count = correct the count; levels need a blank line, a name or a header between them, or else { OPTION("size") }
hint-trailing-text = remove everything below the last row, or read several plans with { OPTION("each") }
hint-markdown-table = remove this line, any labels, and the bars between the cells
hint-list = write one list of rows, each a list of cells or a string
hint-document = levels are read as JSON, or as plain lists and objects of JavaScript or Python; nothing is computed
hint-flip = copy the whole ID from Flip's Game > Specific menu: WxH:MATRIX,GRID
hint-wiring = write a line for each switch with its lights, numbered from 1, or `-` if it has none; a list of edges needs { OPTION("graph") }
hint-machine = a machine is written as `[.##.] (3) (1,3)`, with lights numbered from 0
hint-graph = a graph is an edge list with two names a line, graph6, or DIMACS
hint-graph-each = { OPTION("each") } reads a graph from each line
hint-graph6-relative = nauty's `copyg -g` converts it
hint-dimacs = DIMACS has `p edge N M`, and then `e U V` for each edge, with vertices from 1 to N

## Lists and documents

list-more-follows = more follows the end of the list
list-never-closed = the list is never closed
list-open-quote = this quote is not closed on its line
list-second-grid = this object holds a second list of rows
list-rows-expected = a list of rows should start here
list-no-key = this JSON object has no "{ $key }"
list-misplaced = { $text } does not belong here
list-not-a-row = the rows above are in brackets, but this line is no such row
document-comma = a comma or a closing bracket should come before this
document-syntax = this is not a plain value, or something is missing before it
document-no-grid = there is no "{ $key }" here, and no other value is a grid
document-two-grids = { $keys } are each a grid; call only the one to be read "{ $key }"

## Level files

level-version = this level file has version { $found }, and this gridmend reads only version { $known }
level-none = this level file has no "levels", or their list is empty
level-numbered = level { $number }: { $what }
level-titled = level { $number } ({ $title }): { $what }
level-lacks = there is no "{ $key }"; a level has a "board" for Lights Out, or a "plan" for pipes
level-par = "par" is a whole number, not { $par }
level-rules = "rules" is an object with options by their names
level-key-twice = the key { $key } comes twice
level-has-rules = this level file has rules, and only a plain board can be taken here
rule-unknown = there is no rule { $rule }; the rules are colors, pattern, wrap, no_self, wiring, target, locked, graph and lit_only
rule-value = the rule { $rule } cannot be { $value }
rule-wrap = { OPTION("wrap") } is rows, columns, both or none, not { $value }
rule-fault = in the rule { $rule }: { $what }
rule-size-needed = give a size such as 5x5, or a { OPTION("graph") }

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

machine-light = { $text } is not a light: they are numbered from 0 to { $highest }
wiring-not-a-light = { $text } is not the number of a light
wiring-not-lists = a wiring is a list that holds a list of lights for each switch
wiring-no-lights = this switch lists no lights
wiring-twice = this switch lists light { $light } twice
wiring-labels = the numbers in the labels must count every switch in order, from 0 or 1
wiring-uneven-matrix = the wiring starts as a 0/1 matrix, but this row is not like the first
wiring-matrix-width = the wiring is a 0/1 matrix with { COUNTED($width, "column", "columns") }, but the board has { COUNTED($lights, "light", "lights") }; a matrix has a row for each switch and a column for each light
wiring-zero-and-last = the wiring holds both 0 and { $lights }, but the board's { $lights } lights are numbered either from 0 or from 1

## Graphs

graph-several = a second graph starts here
graph-not-pairs = the edges of a graph are a list of pairs
graph-third-name = an edge has two ends, and { $text } is a third; weights and lists of neighbours are not read
graph6-relative = this is sparse6 or digraph6, and only graph6 can be read
graph6-character = { $text } is no character of graph6
graph6-length = as graph6 this line has { COUNTED($vertices, "vertex", "vertices") }, which take { COUNTED($needed, "character", "characters") } after the size, not { GROUPED($found) }
dimacs-count = the `p` line says { COUNTED($count, "edge", "edges") }, and the file lists { GROUPED($found) }

## Notes

note-title = skipped the title { $text } on line { $line }
note-words-below = skipped the words { $text } on line { $line }
note-skipped-code = read only the lists and objects, and skipped what stands around them, such as { $text }
note-header-was-row = line { $line } was read as a row, since the grid is not { $size }
note-hash-is-off = a board of `#` alone is read as all off; { OPTION("on", "'#'") } makes it all on
note-hash-is-on = a board of `#` alone is read as all on, since `#` is lit in the others
note-named-marks-absent = the board is read as all off, since it has none of the marks that { OPTION("on") } names
note-spaced-rows = rows with blank lines between them are read as one board; if each is a level, add { OPTION("each") }
note-long-dashes = long dashes are read as several hyphens, to fit the width of the rows
note-list-was-row = the list is read as one row; for a column, put each cell in a list of its own
note-flat-list = a flat list is read as one row; if it is a whole square board, give { OPTION("size", $size) }
note-empty-row = skipped the empty row on line { $line }; if it belongs to the grid, fill its cells
note-empty-column = skipped the empty column at the edge of the rows from line { $line }; if it belongs to the grid, fill its cells
note-guessed-encoding = the text is not UTF-8, and was read as { $label }, which is a guess; { OPTION("encoding") } names another
note-flip = Flip shows a 1 as dark and wants every square lit, so the lights to switch off are its dark squares
note-ignored-rule = ignored { $key }, which may be a rule: give rules as options, or in a gridmend level file
note-ignored-grid = ignored { $key }, which is less like a board than what was read
note-unknown-key = ignored the unknown key { $key }
note-rule-replaced = the level file's own { $rule } is used in place of the one that was given
note-wiring-matrix = the wiring is read as a 0/1 matrix, with a row for each switch
note-wiring-from-zero = the wiring holds a 0, so its lights are numbered from 0
note-wiring-empty-row = the empty row on line { $line } is read as a switch without lights
note-wiring-like-edges = every switch changes two lights; if the pairs are the edges of a graph, use { OPTION("graph") } instead
note-graph-header = line { $line } is read as a header: { COUNTED($vertices, "vertex", "vertices") } and { COUNTED($edges, "edge", "edges") }
note-graph-count = line { $line } is read as a header: { COUNTED($vertices, "vertex", "vertices") }
note-graph-no-header = line { $line } is read as an edge and not as a header, since the lines below it number { GROUPED($found) }
note-graph-gaps = the vertices are numbered from { $first } to { $last }, with no edge at { GROUPED($count) } of them
note-named-rows = the named lists are read as the rows of one board; if each is a level, add { OPTION("each") }
note-flat-without-size = a flat list is read as one row; for a rectangle, give { OPTION("size") }, or "rows" and "cols" beside it
note-graph-lone = a name alone on its line, such as { $name }, is read as a vertex
note-graph-mixed = { $name } is no number, so every vertex is read as a name, in the order of first appearance
note-graph-first-edge = line { $line } is read as an edge, though its names do not come again; if it is a header, put `#` before it
