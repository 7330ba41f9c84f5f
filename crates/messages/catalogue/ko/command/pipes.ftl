## What `gridmend pipes` says

plan-is-complete = 완성된 설계도입니다.
plan-is-impossible = 이 설계도는 완성할 수 없습니다.
plan-reason = { "  " }{ $reason }
faults-unlisted = 그 밖에 { $count }개
repair-not-found = 복구 방법을 찾지 못했습니다. 블록이 적어도 { GROUPED($bound) }개 필요하다는 것까지는 증명했습니다.
repair-unproven = 지금까지 찾은 가장 좋은 복구는 블록 { GROUPED($blocks) }개이고, 증명된 하한은 { GROUPED($bound) }개입니다.
repairs-listed = 블록 { GROUPED($blocks) }개로 복구하는 방법 { GROUPED($count) }가지를 출력했습니다. { $rest ->
        [none] 다른 방법은 없습니다.
        [more] 나머지도 보려면 { OPTION("most") } 값을 늘리세요.
       *[unknown] 다른 방법이 더 있을 수 있습니다.
    }
completion-level = 완성하는 방법은 하나뿐이고, 난이도는 { $level }입니다.
completion-unique = 완성하는 방법은 하나뿐입니다.
completion-several = 완성하는 방법이 여러 가지입니다. { OPTION("all") } 옵션으로 모두 볼 수 있습니다.
completion-unknown = 완성하는 방법이 더 있는지는 확인하지 못했습니다.
plan-of-level-not-found = 조건에 맞는 퍼즐을 찾지 못했습니다. 크기나 난이도를 바꿔 보세요.
unique-plan-not-found = 복구 방법이 하나뿐인 설계도를 찾지 못했습니다. { OPTION("erase") } 값을 줄여 보세요.
plan-not-ready = 설계도를 다 만들지 못했습니다.
plans-too-few = 퍼즐 { $count }개 가운데 { $found }개만 찾았습니다.
plan-address = 직접 풀어 보려면 다음 주소를 여세요: { $address }

## Help

help-pipes-file = 설계도 파일 또는 puzz.link의 파이프링크 주소 [기본값: 표준 입력]
help-pipes-fill = 모든 빈칸을 블록으로 채웁니다. 도시가 없는 설계도는 닫힌 고리 하나가 되어야 합니다
help-pipes-solve = 설계도를 완성하는 최소 블록을 한 줄에 하나씩 '행 열 블록'으로 출력합니다
help-pipes-solve-each = 묶음이나 레벨 파일의 설계도를 모두 풀고, 최소 블록 수를 한 줄에 하나씩 출력합니다
help-pipes-solve-all = 블록 수가 최소인 복구 방법을 빈 줄로 구분해 모두 출력합니다
help-pipes-solve-most = --all로 출력할 복구 방법의 최대 개수
help-pipes-solve-explain = 이 설계도로 풀이 과정을 설명합니다
help-pipes-solve-output = 완성한 설계도(.txt)나 그림(.pbm, .png, .svg)을 저장합니다
help-pipes-check = 설계도의 결함을 위치와 함께 모두 출력합니다
help-pipes-check-output = 결함 목록(.txt)이나 그림(.pbm, .png, .svg)을 저장합니다
help-pipes-generate = 복구할 설계도나 파이프링크를 만듭니다
help-pipes-generate-size = 행 x 열 (예: 10x10)
help-pipes-generate-erase = 지울 블록 수. 묶음에서는 A개부터 B개까지 늘립니다 [기본값: 1. --count, --fill, --level과 함께 쓰면 지울 수 있는 만큼]
help-pipes-generate-unique = 지운 블록이 유일한 최소 복구임을 증명합니다. --count와 함께 쓰면 블록 수와 상관없이 유일한 복구임을 증명합니다
help-pipes-generate-fill = 파이프링크를 만듭니다. 닫힌 고리 하나가 모든 칸을 지나며, 답은 하나뿐입니다
help-pipes-generate-cities = --fill과 함께 쓰면 고리 대신 M에서 Z까지 가는 파이프를 만듭니다
help-pipes-generate-level = 푸는 데 필요한 추론: 한 칸씩 보기, 고리와 홀짝, 가정해 보기
help-pipes-generate-count = 점점 어려워지는 서로 다른 퍼즐 N개의 묶음을 만듭니다. `pipes solve --each`로 읽을 수 있습니다
help-pipes-generate-seed = 시드가 같으면 같은 설계도가 나옵니다 [기본값: 새 시드를 뽑아 표준 오류에 알림]
help-pipes-generate-output = 화면 대신 설계도(.txt), 레벨 파일(.json), 문제집(.html)으로 저장합니다. 그림(.pbm, .png, .svg)은 화면 출력과 함께 저장합니다
