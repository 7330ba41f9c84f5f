int main() {
    int boards;
    cin >> boards;
    for (int number = 1; number <= boards; number++) {
        cout << "PUZZLE #" << number << '\n';
        print_presses(fewest_presses(read_lights(5, 6, '1'), 6), 6);
    }
}
