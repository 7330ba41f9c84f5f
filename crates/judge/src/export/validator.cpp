// Reads the input strictly. Exit code 42 accepts it, and 43 rejects it.
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

void require(bool holds, const char *rule) {
    if (holds) return;
    std::fprintf(stderr, "broken rule: %s\n", rule);
    std::exit(43);
}

// Printable characters up to `end`, which is taken too.
std::string word(char end) {
    std::string text;
    int next;
    while ((next = std::getchar()) > ' ' && next != 127) text += char(next);
    require(!text.empty() && next == end, "words are set apart by one space or one newline");
    return text;
}

int number(int least, int most, char end) {
    std::string text = word(end);
    long value = std::atol(text.substr(0, 9).c_str());
    require(text == std::to_string(value), "a number is written in plain digits");
    require(least <= value && value <= most, "a number is within its limits");
    return value;
}

std::string name(int longest) {
    std::string text = word('\n');
    int characters = 0;
    for (char byte : text) characters += (byte & 0xC0) != 0x80;
    require(characters <= longest, "a name is within its limit");
    return text;
}

std::vector<std::string> grid(int rows, int columns, const std::string &marks, bool spaced) {
    std::vector<std::string> cells(rows);
    for (std::string &row : cells) {
        for (int column = 1; spaced && column <= columns; column++) {
            row += word(column < columns ? ' ' : '\n');
            require(int(row.size()) == column, "a cell is one mark");
        }
        if (!spaced) row = word('\n');
        require(int(row.size()) == columns, "every row has the right length");
        require(row.find_first_not_of(marks) == std::string::npos, "only known marks are used");
    }
    return cells;
}

void validate();

int main() {
    validate();
    require(std::getchar() == EOF, "nothing follows the input");
    return 42;
}
