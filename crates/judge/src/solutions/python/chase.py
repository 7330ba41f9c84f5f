# en: A row is one integer, with the first column as its highest bit.
# ko: 한 행을 정수 하나로 나타낸다. 첫 열이 가장 높은 비트다.
def chase(lights: list[int], width: int, first: int) -> tuple[list[int], int]:
    # en: Gives the presses that follow from a first row, and what stays lit in the last row.
    # ko: 첫 행을 정했을 때 눌러야 하는 스위치와, 마지막 행에 남는 불을 돌려준다.
    presses = []
    above, here = 0, first
    for row in lights:
        presses.append(here)
        # en: A light that is still on can be switched off only from the row below.
        # ko: 아직 켜져 있는 불은 바로 아래 스위치로만 끌 수 있다.
        still_on = row ^ above ^ here ^ (here << 1) ^ (here >> 1)
        above, here = here, still_on & ((1 << width) - 1)
    return presses, here


def count(presses: list[int]) -> int:
    return sum(bin(row).count("1") for row in presses)
