## Phrases

position = row { $row }, column { $column }
list-and = { $rest } and { $last }
list-or = { $rest } or { $last }
list-more = { GROUPED($count) } more
size-malformed = write a size as rows x columns, such as 5x7
size-empty = a size needs at least one row and one column
unknown-language = the languages are en and ko

## Diagnostics

read-at = line { $line }, column { $column }: { $what }
read-hint = hint: { $hint }
option-fault = { OPTION($option) }: { $what }

## Searches

stop-time = The search did not finish within its time limit. A larger { OPTION("time-limit") } may help.
stop-cancelled = The search was interrupted.
stop-memory = The search needs more memory than it may use. A larger { OPTION("memory-limit") } may help.
stop-gave-up = The search gave up, and more time would not help.
internal-check = internal error: the answer failed its final check, so none is given. This is a fault in gridmend: please report it, with the input
at-place = { $place }: { $what }
checkpoint-damaged = this is not a whole checkpoint of this release; remove it to start again
checkpoint-of-another-game = this checkpoint belongs to another board or other rules
