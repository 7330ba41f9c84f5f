while (name := input().strip()) != "end":
    lights = [int(input().strip().replace("O", "1").replace("#", "0"), 2) for _ in range(10)]
    print(name, count(fewest_presses(lights, 10)))
