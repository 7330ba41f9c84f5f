def fewest_count(lights: list[int], width: int) -> int:
    # en: Finds the first rows that work by Gaussian elimination. Gives -1 if there is none.
    # ko: 가능한 첫 행을 가우스 소거법으로 찾는다. 없으면 -1을 돌려준다.
    basis: list[tuple[int, int]] = []

    def reduce(effect: int, first: int) -> tuple[int, int]:
        for known_effect, known_first in basis:
            if effect ^ known_effect < effect:
                effect, first = effect ^ known_effect, first ^ known_first
        return effect, first

    # en: Each switch of the first row has a fixed effect on the last. `quiet` holds the sets with none.
    # ko: 첫 행의 스위치가 마지막 행에 주는 영향은 늘 같다. 영향이 없는 조합은 `quiet`에 모은다.
    quiet = [0]
    for column in range(width):
        effect = chase([0] * len(lights), width, 1 << column)[1]
        effect, first = reduce(effect, 1 << column)
        if effect:
            basis.append((effect, first))
        else:
            quiet += [other ^ first for other in quiet]

    # en: Cancel what an empty first row leaves on. Adding a quiet set gives every other solution.
    # ko: 첫 행을 누르지 않았을 때 남는 불을 상쇄한다. 여기에 `quiet`의 조합을 더하면 모든 해가 나온다.
    left_on, first = reduce(chase(lights, width, 0)[1], 0)
    if left_on:
        return -1
    return min(count(chase(lights, width, first ^ other)[0]) for other in quiet)
