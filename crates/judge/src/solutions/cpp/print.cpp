void print_presses(const Rows &presses, int width) {
    for (int row : presses)
        for (int bit = width - 1; bit >= 0; bit--) cout << (row >> bit & 1) << (bit ? ' ' : '\n');
}
