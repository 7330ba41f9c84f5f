#include <iostream>
#include <string>
using namespace std;

// en: Sides are numbered clockwise from the top, so `side ^ 2` is the opposite side.
// ko: 방향은 위부터 시계 방향으로 0, 1, 2, 3이다. 그래서 `side ^ 2`가 반대 방향이다.
const int ROW_STEP[] = {-1, 0, 1, 0}, COLUMN_STEP[] = {0, 1, 0, -1};
const string BLOCKS = "|-+1234";
const int OPENINGS[] = {0b0101, 0b1010, 0b1111, 0b0110, 0b0011, 0b1001, 0b1100};

// en: The plan starts at row 1, column 1, so that a border of zeros stops the gas.
// ko: 설계도를 1행 1열부터 저장한다. 바깥 테두리는 0이므로 가스가 거기서 멈춘다.
char plan[27][27];

bool opens(char mark, int side) {
    size_t index = BLOCKS.find(mark);
    return index != string::npos && (OPENINGS[index] >> side & 1);
}

// en: How often the gas must pass a cell: twice for a crossing.
// ko: 가스가 이 칸을 지나야 하는 횟수. 교차 블록은 두 번이다.
int passes(char mark) {
    return mark == '+' ? 2 : BLOCKS.find(mark) != string::npos;
}

struct Stop {
    int row, column, passed;
};

// en: Follows the gas that leaves a cell by a side, up to the cell that stops it.
// ko: 한 칸에서 한 방향으로 나간 가스를, 더 갈 수 없는 칸까지 따라간다.
Stop follow(int row, int column, int side) {
    for (int passed = 0;; passed++) {
        row += ROW_STEP[side];
        column += COLUMN_STEP[side];
        char mark = plan[row][column];
        int entry = side ^ 2;
        if (!opens(mark, entry)) return {row, column, passed};
        // en: The gas goes straight on where it can, as in a crossing, and otherwise turns.
        // ko: 교차 블록처럼 직진할 수 있으면 직진하고, 아니면 꺾는다.
        while (side == entry || !opens(mark, side)) side = (side + 1) % 4;
    }
}

int main() {
    int height, width, source_row = 0, source_column = 0, needed = 0;
    cin >> height >> width;
    for (int row = 1; row <= height; row++)
        for (int column = 1; column <= width; column++) {
            cin >> plan[row][column];
            needed += passes(plan[row][column]);
            if (plan[row][column] == 'M') source_row = row, source_column = column;
        }
    for (int side = 0; side < 4; side++) {
        Stop gap = follow(source_row, source_column, side);
        if (plan[gap.row][gap.column] != '.') continue;
        for (char block : BLOCKS) {
            plan[gap.row][gap.column] = block;
            Stop end = follow(source_row, source_column, side);
            // en: Reaching Z is not enough: the gas must pass every block.
            // ko: Z에 닿는 것만으로는 부족하다. 모든 블록을 지나야 한다.
            if (plan[end.row][end.column] == 'Z' && end.passed == needed + passes(block))
                cout << gap.row << ' ' << gap.column << ' ' << block << '\n';
        }
        plan[gap.row][gap.column] = '.';
    }
}
