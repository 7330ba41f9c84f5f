def fewest_presses(lights: list[int], width: int) -> list[int]:
    # en: Tries every first row, the empty one too. An empty list means that there is no solution.
    # ko: 하나도 누르지 않는 경우까지 첫 행을 전부 해 본다. 풀 수 없으면 빈 리스트를 돌려준다.
    best: list[int] = []
    for first in range(1 << width):
        presses, left_on = chase(lights, width, first)
        # en: First rows come in dictionary order, so `<` keeps the first of equally short answers.
        # ko: 첫 행을 사전순으로 보므로, `<`로 비교하면 횟수가 같은 답 중 가장 앞선 것이 남는다.
        if left_on == 0 and (not best or count(presses) < count(best)):
            best = presses
    return best
