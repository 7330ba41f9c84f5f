/* Exits 0 if the blocks on standard input, one "ROW COLUMN BLOCK" a line, complete a plan.
 *
 * Usage: follow_flow PLAN      (the plan starts with "ROWS COLUMNS")
 *
 * It shares no code with gridmend, and is in C because a flow can have 10^9 steps.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { UP = 1, RIGHT = 2, DOWN = 4, LEFT = 8 };
static const int OPENINGS[256] = {
    ['|'] = UP | DOWN,  ['-'] = LEFT | RIGHT, ['+'] = UP | RIGHT | DOWN | LEFT, ['1'] = DOWN | RIGHT,
    ['2'] = UP | RIGHT, ['3'] = UP | LEFT,    ['4'] = DOWN | LEFT,
};

/* The strands passed from `at` to Z when setting out by `side`, or -1 if the flow stops short. */
static long follow(const unsigned char *at, int side, long stride) {
    for (long passed = 0;; passed++) {
        at += side == UP ? -stride : side == DOWN ? stride : side == LEFT ? -1 : 1;
        int entry = side < DOWN ? side << 2 : side >> 2;
        if (*at == 'Z') return passed;
        if (!(OPENINGS[*at] & entry)) return -1;
        if (*at != '+') side = OPENINGS[*at] & ~entry;
    }
}

int main(int argc, char **argv) {
    FILE *file = argc == 2 ? fopen(argv[1], "r") : NULL;
    long rows, columns, row, column;
    if (!file || fscanf(file, "%ld %ld ", &rows, &columns) != 2) return 2;
    /* A border of zeros stops any flow that leaves the plan. */
    long stride = columns + 2, cells = (rows + 2) * stride;
    unsigned char *plan = calloc(cells, 1), block;
    if (!plan) return 2;
    for (row = 1; row <= rows; row++, getc(file))
        if ((long)fread(plan + row * stride + 1, 1, columns, file) != columns) return 2;

    int fields;
    while ((fields = scanf("%ld %ld %c", &row, &column, &block)) == 3) {
        if (row < 1 || row > rows || column < 1 || column > columns) return 1;
        if (plan[row * stride + column] != '.' || !OPENINGS[block]) return 1;
        plan[row * stride + column] = block;
    }
    unsigned char *source = memchr(plan, 'M', cells);
    if (fields != EOF || !source) return 2;

    long strands = 0;
    for (long cell = 0; cell < cells; cell++) strands += (OPENINGS[plan[cell]] != 0) + (plan[cell] == '+');
    for (int side = UP; side <= LEFT; side <<= 1)
        if (strands > 0 && follow(source, side, stride) == strands) return 0;
    return 1;
}
