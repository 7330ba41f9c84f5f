// Pipe plans. Sides are numbered clockwise from the top.
using Plan = std::vector<std::string>;

const int ROW_STEP[] = {-1, 0, 1, 0}, COLUMN_STEP[] = {0, 1, 0, -1};
const std::string BLOCKS = "|-+1234";

// A bit for each side on which the cell opens.
int openings(char cell) {
    const int of_block[] = {5, 10, 15, 6, 3, 9, 12};
    size_t index = BLOCKS.find(cell);
    return index == std::string::npos ? 0 : of_block[index];
}

// The cell on one side of another, or a space outside the plan.
char beside(const Plan &plan, int row, int column, int side) {
    size_t r = row + ROW_STEP[side], c = column + COLUMN_STEP[side];
    return r < plan.size() && c < plan[r].size() ? plan[r][c] : ' ';
}

// Whether gas that leaves a cell by a side reaches Z through exactly so many strands.
bool arrives(const Plan &plan, int row, int column, int side, int strands) {
    for (int passed = 0;; passed++) {
        char cell = beside(plan, row, column, side);
        if (cell == 'Z') return passed == strands;
        int entry = 1 << (side ^ 2);
        if (!(openings(cell) & entry)) return false;
        row += ROW_STEP[side];
        column += COLUMN_STEP[side];
        if (cell != '+')
            for (side = 0; (openings(cell) ^ entry) != 1 << side;) side++;
    }
}

// In how many ways one block completes the plan, found by trying them all.
int repairs(Plan plan) {
    int rows = plan.size(), columns = plan[0].size(), source = 0, strands = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        char mark = plan[cell / columns][cell % columns];
        if (mark == 'M') source = cell;
        if (openings(mark)) strands += mark == '+' ? 2 : 1;
    }
    int found = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        char &mark = plan[cell / columns][cell % columns];
        if (mark != '.') continue;
        for (char block : BLOCKS) {
            mark = block;
            int total = strands + (block == '+' ? 2 : 1);
            for (int side = 0; side < 4; side++)
                found += arrives(plan, source / columns, source % columns, side, total);
        }
        mark = '.';
    }
    return found;
}

// Whether the city has exactly one block beside it, to which it is joined.
bool has_one_block(const Plan &plan, char city) {
    int blocks = 0, joined = 0;
    for (size_t row = 0; row < plan.size(); row++)
        for (size_t column = 0; column < plan[row].size(); column++) {
            if (plan[row][column] != city) continue;
            for (int side = 0; side < 4; side++) {
                int open = openings(beside(plan, row, column, side));
                blocks += open != 0;
                joined += open >> (side ^ 2) & 1;
            }
        }
    return blocks == 1 && joined == 1;
}

bool appears_once(const Plan &plan, char city) {
    int count = 0;
    for (const std::string &row : plan)
        for (char mark : row) count += mark == city;
    return count == 1;
}

void validate() {
    int rows = number(1, SIDE, ' '), columns = number(1, SIDE, '\n');
    Plan plan = grid(rows, columns, BLOCKS + ".MZ", false);
    for (char city : {'M', 'Z'}) {
        require(appears_once(plan, city), "each city appears once");
        require(WIDE || has_one_block(plan, city), "each city is joined to its only neighbour");
    }
    require(repairs(plan) == 1, "exactly one block completes the plan");
}
