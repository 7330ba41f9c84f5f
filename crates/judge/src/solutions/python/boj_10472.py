# en: A board, or a set of switches, is nine bits: bit 3 * row + column stands for one cell.
# ko: 판도 스위치의 집합도 비트 아홉 개로 나타낸다. 3 * 행 + 열 번째 비트가 한 칸이다.
def flipped_by(switch: int) -> int:
    cells = 0
    for cell in range(9):
        if abs(cell // 3 - switch // 3) + abs(cell % 3 - switch % 3) <= 1:
            cells |= 1 << cell
    return cells


# en: Each of the 512 sets of switches makes a different board, so one table answers every case.
# ko: 스위치의 집합 512개는 저마다 다른 판을 만든다. 표를 한 번 만들어 두면 모든 입력에 답할 수 있다.
presses_for = {}
for chosen in range(1 << 9):
    board = 0
    for switch in range(9):
        if chosen >> switch & 1:
            board ^= flipped_by(switch)
    presses_for[board] = bin(chosen).count("1")

for _ in range(int(input())):
    marks = "".join(input().strip() for _ in range(3))
    print(presses_for[sum(1 << cell for cell in range(9) if marks[cell] == "*")])
