int main() {
    int boards, side;
    for (cin >> boards; boards > 0; boards--) {
        cin >> side;
        Rows answer = fewest_presses(read_lights(side, side, 'w'), side);
        cout << (answer.empty() ? "inf" : to_string(total(answer))) << '\n';
    }
}
