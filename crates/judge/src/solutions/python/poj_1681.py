for _ in range(int(input())):
    side = int(input())
    lights = [int(input().strip().replace("w", "1").replace("y", "0"), 2) for _ in range(side)]
    answer = fewest_count(lights, side)
    print("inf" if answer < 0 else answer)
