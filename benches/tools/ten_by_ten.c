/* A learner's compiled solution to boj-14939: try every first row, and chase the lights down. */
#include <stdio.h>

enum { SIDE = 10, FULL = (1 << SIDE) - 1 };

int main(void) {
    int lit[SIDE] = {0}, fewest = -1;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        char mark;
        if (scanf(" %c", &mark) != 1) return 2;
        lit[cell / SIDE] |= (mark == 'O') << cell % SIDE;
    }
    for (int first = 0; first <= FULL; first++) {
        int above = 0, here = first, count = 0;
        for (int row = 0; row < SIDE; row++) {
            int below = (lit[row] ^ above ^ here ^ here << 1 ^ here >> 1) & FULL;
            count += __builtin_popcount(here);
            above = here;
            here = below;
        }
        if (here == 0 && (fewest < 0 || count < fewest)) fewest = count;
    }
    printf("%d\n", fewest);
    return 0;
}
