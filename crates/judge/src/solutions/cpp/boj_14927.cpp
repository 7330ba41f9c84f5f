int main() {
    int side;
    cin >> side;
    Rows answer = fewest_presses(read_lights(side, side, '1'), side);
    cout << (answer.empty() ? -1 : total(answer)) << '\n';
}
