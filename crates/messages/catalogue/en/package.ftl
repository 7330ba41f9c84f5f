## Calls from JavaScript

call-malformed = the options are not of the right form: { $cause }
call-unknown = there is no call named { $name }
call-time-limit = { OPTION("time-limit") } takes a number of seconds, from 0
call-no-size = give a { OPTION("size") }, such as 5x7
call-no-presses = this answer has no presses to write

## Options as the web page labels their controls

option-label = “{ $option ->
        [size] Size
        [colors] Colours
        [on] Lit marks
        [states] Colour names
        [key] Keys
        [from] Numbers start at
        [header] Header line
        [encoding] Encoding
        [lit] List of lit cells
        [directed] One-way links
        [each] Several levels
        [fill] Fill every cell
        [target] Goal
        [wiring] A wiring
        [matrix] A matrix
        [graph] A graph
        [locked] Locks
        [pattern] A press changes
        [wrap] Joined edges
        [no-self] not its own light
        [lit-only] Only a lit light can be pressed
       *[other] { $words }
    }”
option-label-value = { $label } ({ $value })
read-lists-only = this call takes lists, not text
