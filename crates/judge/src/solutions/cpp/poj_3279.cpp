int main() {
    int height, width;
    cin >> height >> width;
    Rows answer = fewest_presses(read_lights(height, width, '1'), width);
    if (answer.empty()) cout << "IMPOSSIBLE\n";
    print_presses(answer, width);
}
