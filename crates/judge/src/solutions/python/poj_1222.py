for number in range(1, int(input()) + 1):
    lights = [int("".join(input().split()), 2) for _ in range(5)]
    print(f"PUZZLE #{number}")
    for row in fewest_presses(lights, 6):
        print(*format(row, "06b"))
