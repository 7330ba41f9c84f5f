## What the Python package says about Python's own values

python-value = this is not a value of the right kind: { $cause }
python-nesting = the lists are nested too deeply, or hold themselves
python-set = a set has no order. Give a list; a set of lit nodes needs a networkx graph or a list of edges, and a set of lit cells' numbers needs { OPTION("lit") }
python-series = the labels of this Series would be lost. They must be distinct nodes of the graph; to use the values in their order, pass `.to_numpy()`
python-sparse = only { OPTION("matrix") } takes a sparse array, and not together with { OPTION("wiring") }. Elsewhere, pass `.toarray()`
python-dimensions = an array of shape { $shape } is not one grid. For many boards use `Game.solve_many`, and for the layers of a box give `graph="box:AxBxC"` with the same sides
python-not-whole = every entry must be a whole number
python-not-lights = every light must be a whole number from 0 to 255, and a hole must be 0 or masked
python-edges = each edge must be a pair of nodes. Weights play no part; for an adjacency matrix or for amounts, give { OPTION("matrix") }
python-wiring-or-matrix = this array could be a matrix, or the lists of each switch's lights. Pass a matrix as { OPTION("matrix") }, with a column for each switch, or add `from_=0` for lists
python-no-node = { $node } is not a node of the graph
python-observed = give the first board, and then a pair of a switch and a board for each press
python-many-shape = the boards of this game need an array of shape (N, { $rows }, { $columns }), or each of them flat, but this has the shape { $shape }
python-other-rules = this board states other rules than those of the game
python-presses-or-sequence = give either presses or a `sequence`
python-board-or-all-on = give either a board or `all_on`
python-pixels = pixels must be an array of uint8 with rows, columns and perhaps channels, but this is { $kind } of shape { $shape }
python-plan = give text, a list of rows, or a file's bytes or Path
python-seconds = give the seconds, from 0, or None for no limit
python-progress = give a function of the best count and the lower bound
