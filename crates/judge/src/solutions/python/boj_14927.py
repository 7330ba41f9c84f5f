side = int(input())
lights = [int("".join(input().split()), 2) for _ in range(side)]
print(fewest_count(lights, side))
