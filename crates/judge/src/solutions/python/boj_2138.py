input()
start, goal = input().strip(), input().strip()

counts = []
# en: Only the first switch is a free choice, so try it both ways.
# ko: 마음대로 정할 수 있는 것은 첫 스위치뿐이므로 두 경우를 모두 해 본다.
for first in (0, 1):
    before, here, count = 0, first, 0
    for now, wanted in zip(start, goal):
        count += here
        # en: If this bulb is still wrong, only the next switch can put it right.
        # ko: 이 전구가 아직 목표와 다르면 다음 스위치를 누르는 수밖에 없다.
        before, here = here, before ^ here ^ (now != wanted)
    # en: No switch follows the last bulb, so that bulb must be right already.
    # ko: 마지막 전구 다음에는 스위치가 없으므로 이미 맞아 있어야 한다.
    if here == 0:
        counts.append(count)
print(min(counts, default=-1))
