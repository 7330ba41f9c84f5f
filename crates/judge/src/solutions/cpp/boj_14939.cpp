int main() {
    cout << total(fewest_presses(read_lights(10, 10, 'O'), 10)) << '\n';
}
