int main() {
    for (string name; cin >> name && name != "end";)
        cout << name << ' ' << total(fewest_presses(read_lights(10, 10, 'O'), 10)) << '\n';
}
