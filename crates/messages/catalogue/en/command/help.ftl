## The command's help. `src/arguments/help.rs` says how an entry is found.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-input = Input
heading-output = Output
heading-rules = Rules
heading-search = Search
heading-examples = Examples

help = An exact solver for Lights Out and pipe repair puzzles
help-notes =
    Exit status:
      0  solved, valid or accepted
      1  the answer is no: unsolvable, invalid, or a counterexample was found
      2  bad input or usage, a limit exceeded, or an I/O error
      3  stopped before a proof
help-help = Print help
help-version = Print the version
