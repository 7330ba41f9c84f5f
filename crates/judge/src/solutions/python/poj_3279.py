height, width = map(int, input().split())
lights = [int("".join(input().split()), 2) for _ in range(height)]
answer = fewest_presses(lights, width)
if not answer:
    print("IMPOSSIBLE")
for row in answer:
    print(*format(row, f"0{width}b"))
