## What every command may say

label-error = error
label-note = note
verbatim = { $text }
fresh-seed = to repeat this, add { OPTION("seed", $seed) }

## Mistakes on the command line

usage-unknown = unexpected argument `{ $name }`
usage-unknown-command = there is no command `{ $name }`
usage-no-command = name a command: { $names }
usage-missing = { $names } must be given
usage-repeated = { $name } is given more than once
usage-conflict = { $name } cannot be used with { $others }
usage-no-value = { $name } needs a value
usage-extra-value = unexpected value `{ $value }` for { $name }
usage-value = invalid value `{ $value }` for { $name }: { $cause }
usage-not-text = an argument is not valid UTF-8
usage-near = did you mean { $names }?
usage-help = add { OPTION("help") } to see the options and some examples
value-choices = give { $choices }
value-whole = give a whole number that is neither negative nor too large
value-positive = give a whole number, 1 or more
value-range = give a whole number from { $least } to { $most }
value-seconds = give a number of seconds, such as 60 or 0.5, or `none`
with-choices = { $help } [{ $choices }]
with-default = { $help } [default: { $value }]

## Files

standard-input = standard input
standard-output = standard output
cannot-read = cannot read { $file }: { $cause }
cannot-write = cannot write { $file }: { $cause }
cannot-catch-signals = cannot handle Ctrl-C: { $cause }
io-not-found = there is no such file
io-denied = permission denied
io-folder = it is a folder
io-not-folder = it is not a folder
io-no-folder = there is no folder { $folder }
io-full = the disk is full
io-too-large = the file is too large
io-read-only = the disk is read-only
io-interrupted = interrupted
overwrite = { OPTION($option, $file) } would overwrite { $other }, which this command also uses
overwrite-file = the file { $file }
overwrite-hint = write to another file
output-ending = { OPTION("output", $file) } must end in { $endings }, which chooses the format
output-one-picture = a picture holds one puzzle: with { OPTION("count") }, { OPTION("output") } must end in .txt, .json or .html
output-not-written = { $file } was not written, because { $reason }
checkpoint-not-a-file = { OPTION("checkpoint") } takes the name of an ordinary file

## Searches. `$known` is one or more sentences on what the search has established.

stopped =
    { $why }
    { $known }
stopped-time =
    The search did not finish within the time limit of { $seconds } s.
    { $known }
    { $saved ->
        [true] For a longer run
       *[false] To start again with more time
    }, add { OPTION("time-limit", $longer) } or { OPTION("time-limit", "none") }.
stopped-memory =
    The search gave up, because it needs more than { $megabytes } MB.
    { $known }
    A larger { OPTION("memory-limit") } may help.
stopped-saved =
    { $known }
    The checkpoint is saved, and the same command goes on from it.
stopped-other-seed =
    { $known }
    Another { OPTION("seed") } may help.
bar = { $parts } (Ctrl-C stops)
bar-level = level { $level } of { $total }
bar-best = best { $count }
bar-bound = at least { $count }
bar-left = { $seconds } s left
bar-spent = { $seconds } s so far
