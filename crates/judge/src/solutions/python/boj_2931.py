# en: Sides are numbered clockwise from the top, so `side ^ 2` is the opposite side.
# ko: 방향은 위부터 시계 방향으로 0, 1, 2, 3이다. 그래서 `side ^ 2`가 반대 방향이다.
STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
OPENINGS = {"|": [0, 2], "-": [1, 3], "+": [0, 1, 2, 3], "1": [1, 2], "2": [0, 1], "3": [0, 3], "4": [2, 3]}

height, width = map(int, input().split())
plan = {(row, column): mark for row in range(height) for column, mark in enumerate(input().strip())}
source = next(cell for cell in plan if plan[cell] == "M")


def follow(side: int) -> tuple[tuple[int, int], int]:
    # en: Follows the gas that leaves M by a side. Gives the cell that stops it, and the blocks passed.
    # ko: M에서 한 방향으로 나간 가스를 따라간다. 멈춘 칸과, 블록을 지난 횟수를 돌려준다.
    cell, passed = source, 0
    while True:
        cell = (cell[0] + STEPS[side][0], cell[1] + STEPS[side][1])
        openings = OPENINGS.get(plan.get(cell, "."), [])
        if side ^ 2 not in openings:
            return cell, passed
        passed += 1
        # en: The gas goes straight through a crossing, and leaves any other block by its other end.
        # ko: 교차 블록에서는 직진하고, 다른 블록에서는 들어오지 않은 쪽으로 나간다.
        if plan[cell] != "+":
            side = sum(openings) - (side ^ 2)


for side in range(4):
    gap = follow(side)[0]
    if plan.get(gap) != ".":
        continue
    for block in OPENINGS:
        plan[gap] = block
        end, passed = follow(side)
        # en: Reaching Z is not enough: the gas must pass every block, and each crossing twice.
        # ko: Z에 닿는 것만으로는 부족하다. 모든 블록을 지나야 하고, 교차 블록은 두 번 지나야 한다.
        needed = sum(len(OPENINGS.get(mark, [])) // 2 for mark in plan.values())
        if plan.get(end) == "Z" and passed == needed:
            print(gap[0] + 1, gap[1] + 1, block)
    plan[gap] = "."
