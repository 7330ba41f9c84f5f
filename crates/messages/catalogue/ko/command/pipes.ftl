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
