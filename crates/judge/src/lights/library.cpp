// Lights Out by trying every first row of presses. In a row, the first column is the highest bit.
#include <bitset>
#include <cstdio>
#include <iostream>
#include <vector>

struct Grid {
    int columns;
    std::vector<unsigned> rows;
};

Grid read_grid(int rows, int columns, char on) {
    Grid grid{columns, std::vector<unsigned>(rows)};
    for (unsigned &row : grid.rows)
        for (int column = 0; column < columns; column++) {
            char mark = 0;
            if (std::scanf(" %c", &mark) == 1) row = row << 1 | (mark == on);
        }
    return grid;
}

int read_number() {
    int number = 0;
    return std::scanf("%d", &number) == 1 ? number : 0;
}

void print_grid(const Grid &grid) {
    for (unsigned row : grid.rows)
        for (int bit = grid.columns - 1; bit >= 0; bit--)
            std::printf("%u%c", row >> bit & 1, bit ? ' ' : '\n');
}

struct Answer {
    int count;  // -1 if there is no solution
    Grid presses;
};

// First rows are tried in reading order, so the least of the fewest is found first.
Answer solve(const Grid &lights) {
    Answer best{-1, lights};
    Grid presses = lights;
    unsigned all = (1u << lights.columns) - 1;
    for (unsigned first = 0; first <= all; first++) {
        unsigned above = 0, here = first;
        for (size_t row = 0; row < lights.rows.size(); row++) {
            presses.rows[row] = here;
            here = (lights.rows[row] ^ above ^ here ^ here << 1 ^ here >> 1) & all;
            above = presses.rows[row];
        }
        if (here != 0) continue;
        int count = 0;
        for (unsigned row : presses.rows) count += std::bitset<32>(row).count();
        if (best.count < 0 || count < best.count) best = {count, presses};
    }
    return best;
}
