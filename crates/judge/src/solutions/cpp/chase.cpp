#include <bitset>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

// en: A row is one integer, with the first column as its highest bit.
// ko: 한 행을 정수 하나로 나타낸다. 첫 열이 가장 높은 비트다.
using Rows = vector<int>;

Rows read_lights(int height, int width, char on) {
    Rows lights(height);
    for (int &row : lights)
        for (int column = 0; column < width; column++) {
            char mark;
            cin >> mark;
            row = row << 1 | (mark == on);
        }
    return lights;
}

// en: Fills in the presses that follow from a first row, and gives what stays lit in the last row.
// ko: 첫 행을 정했을 때 눌러야 하는 스위치를 채우고, 마지막 행에 남는 불을 돌려준다.
int chase(const Rows &lights, int width, int first, Rows &presses) {
    presses.clear();
    int above = 0, here = first;
    for (int row : lights) {
        presses.push_back(here);
        // en: A light that is still on can be switched off only from the row below.
        // ko: 아직 켜져 있는 불은 바로 아래 스위치로만 끌 수 있다.
        int still_on = row ^ above ^ here ^ (here << 1) ^ (here >> 1);
        above = here;
        here = still_on & ((1 << width) - 1);
    }
    return here;
}

int total(const Rows &presses) {
    int sum = 0;
    for (int row : presses) sum += bitset<32>(row).count();
    return sum;
}
