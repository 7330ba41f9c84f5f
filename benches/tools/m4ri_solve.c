/* Solves a plain board with holes as one dense system, with M4RI.
 *
 * Usage: m4ri_solve ROWS COLUMNS < BOARD      (O is on, # is off, _ is a hole)
 * Prints the seconds that solving took, without building the matrix, then a digit for each cell.
 */
#include <m4ri/m4ri.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    int rows = atoi(argv[1]), columns = atoi(argv[2]), cells = rows * columns, lights = 0;
    char *board = malloc(cells);
    int *number = malloc(cells * sizeof *number);
    for (int cell = 0; cell < cells; cell++) {
        if (scanf(" %c", board + cell) != 1) return 2;
        number[cell] = board[cell] == '_' ? -1 : lights++;
    }

    static const int STEPS[5][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    mzd_t *matrix = mzd_init(lights, lights), *lit = mzd_init(lights, 1);
    for (int cell = 0; cell < cells; cell++) {
        if (number[cell] < 0) continue;
        mzd_write_bit(lit, number[cell], 0, board[cell] == 'O');
        for (int step = 0; step < 5; step++) {
            int row = cell / columns + STEPS[step][0], column = cell % columns + STEPS[step][1];
            if (row < 0 || row >= rows || column < 0 || column >= columns) continue;
            int other = number[row * columns + column];
            if (other >= 0) mzd_write_bit(matrix, number[cell], other, 1);
        }
    }

    struct timespec start, end;
    clock_gettime(CLOCK_MONOTONIC, &start);
    int unsolvable = mzd_solve_left(matrix, lit, 0, 1);
    clock_gettime(CLOCK_MONOTONIC, &end);
    if (unsolvable) return 1;
    printf("%.6f\n", end.tv_sec - start.tv_sec + (end.tv_nsec - start.tv_nsec) / 1e9);
    for (int cell = 0; cell < cells; cell++)
        putchar(number[cell] >= 0 && mzd_read_bit(lit, number[cell], 0) ? '1' : '0');
    return 0;
}
