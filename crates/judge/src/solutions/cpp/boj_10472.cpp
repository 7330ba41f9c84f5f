#include <bitset>
#include <cstdlib>
#include <iostream>
using namespace std;

// en: A board, or a set of switches, is nine bits: bit 3 * row + column stands for one cell.
// ko: 판도 스위치의 집합도 비트 아홉 개로 나타낸다. 3 * 행 + 열 번째 비트가 한 칸이다.
int flipped_by(int pressed) {
    int cells = 0;
    for (int cell = 0; cell < 9; cell++)
        if (abs(cell / 3 - pressed / 3) + abs(cell % 3 - pressed % 3) <= 1) cells |= 1 << cell;
    return cells;
}

int main() {
    // en: Each of the 512 sets of switches makes a different board, so one table answers every case.
    // ko: 스위치의 집합 512개는 저마다 다른 판을 만든다. 표를 한 번 만들어 두면 모든 입력에 답할 수 있다.
    int presses_for[1 << 9] = {};
    for (int chosen = 0; chosen < (1 << 9); chosen++) {
        int board = 0;
        for (int pressed = 0; pressed < 9; pressed++)
            if (chosen >> pressed & 1) board ^= flipped_by(pressed);
        presses_for[board] = bitset<9>(chosen).count();
    }

    int boards;
    for (cin >> boards; boards > 0; boards--) {
        int board = 0;
        for (int cell = 0; cell < 9; cell++) {
            char mark;
            cin >> mark;
            board |= (mark == '*') << cell;
        }
        cout << presses_for[board] << '\n';
    }
}
