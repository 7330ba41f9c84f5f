## What the Python package says about Python's own values

python-value = 값의 종류가 맞지 않습니다: { $cause }
python-nesting = 리스트가 너무 깊게 중첩되었거나 자기 자신을 담고 있습니다
python-set = 집합에는 순서가 없으니 리스트로 넘기세요. 켜진 노드의 집합이라면 networkx 그래프나 간선 리스트가, 켜진 칸 번호의 집합이라면 { OPTION("lit") } 옵션이 필요합니다
python-series = 이 Series의 인덱스를 쓸 수 없습니다. 인덱스는 그래프의 서로 다른 노드여야 합니다. 값을 순서대로만 쓰려면 `.to_numpy()`로 넘기세요
python-sparse = 희소 배열은 { OPTION("wiring") } 없이 { OPTION("matrix") } 옵션에만 넘길 수 있습니다. 그 밖에는 `.toarray()`로 넘기세요
python-dimensions = 모양이 { $shape }인 배열은 판 하나가 아닙니다. 여러 판은 `Game.solve_many`로 풀고, 직육면체라면 같은 크기로 `graph="box:AxBxC"`를 지정하세요
python-not-whole = 모든 성분이 정수여야 합니다
python-not-lights = 전구의 값은 0부터 255까지의 정수여야 하고, 구멍은 0이거나 마스킹되어 있어야 합니다
python-edges = 간선은 노드 두 개의 쌍이어야 합니다. 가중치는 쓰지 않습니다. 인접 행렬이나 증가량은 { OPTION("matrix") } 옵션으로 넘기세요
python-wiring-or-matrix = 이 배열은 행렬로도, 스위치별 전구 목록으로도 읽힙니다. 행렬이라면 스위치를 열로 해서 { OPTION("matrix") } 옵션으로 넘기고, 목록이라면 `from_=0`을 추가하세요
python-no-node = 그래프에 없는 노드입니다: { $node }
python-observed = 처음 판을 넣고, 이어서 누를 때마다 (스위치, 판) 쌍을 넣으세요
python-many-shape = 이 게임에는 모양이 (N, { $rows }, { $columns })이거나 각 판을 한 줄로 편 배열이 필요한데, 받은 배열의 모양은 { $shape }입니다
python-other-rules = 이 판에 적힌 규칙이 게임의 규칙과 다릅니다
python-presses-or-sequence = presses와 `sequence` 중 하나만 넘기세요
python-board-or-all-on = 판과 `all_on` 중 하나만 넘기세요
python-pixels = 픽셀은 (행, 열) 또는 (행, 열, 채널) 모양의 uint8 배열이어야 하는데, 모양이 { $shape }인 { $kind } 배열입니다
python-plan = 문자열, 행의 리스트, 파일의 bytes나 Path 중 하나를 넘기세요
python-seconds = 0 이상의 초를 넘기세요. 제한을 없애려면 None을 넘기세요
python-progress = 현재 최선과 하한을 받는 함수를 넘기세요
