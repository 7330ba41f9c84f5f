## What the command says about its inputs

input-prompt = type or paste { $what }, then press { $end } on an empty line
input-board = the board
input-levels = the levels
input-presses = the presses
input-picture = the picture
input-plan = the plan
input-of = the text for { OPTION($option) }
input-address = the address
input-stdin-twice = only one input can come from standard input: give the others as files
input-several-files = only `solve` with { OPTION("each") } reads several files
input-key-form = write a name, `=` and the key that holds it, as in `colors=settings.states`
input-no-such-file = there is no such file as { $text }, so it was read as text
input-shape-size = the { OPTION("shape") } is { $size }, not { $given }: leave out the size
input-wrap-word = there is no file `{ $edges }`; to choose the edges, write { $written }
