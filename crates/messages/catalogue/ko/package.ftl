## Calls from JavaScript

call-malformed = 옵션의 형식이 올바르지 않습니다: { $cause }
call-unknown = 없는 호출입니다: { $name }
call-time-limit = { OPTION("time-limit") }에는 0 이상의 초를 적으세요
call-no-size = { OPTION("size") }에 5x7처럼 크기를 적으세요
call-no-presses = 이 답에는 누를 칸이 없어 쓸 수 없습니다

## Options as the web page labels their controls

option-label = ‘{ $option ->
        [size] 크기
        [colors] 색의 수
        [on] 켜짐 기호
        [states] 색 이름
        [key] 키 지정
        [from] 시작 번호
        [header] 머리글
        [encoding] 인코딩
        [lit] 켜진 칸 목록
        [directed] 단방향 연결
        [each] 여러 레벨
        [fill] 모든 칸 채우기
        [target] 목표
        [wiring] 배선
        [matrix] 행렬
        [graph] 그래프
        [locked] 잠금
        [pattern] 누르면 바뀌는 칸
        [wrap] 이어진 가장자리
        [no-self] 누른 칸은 그대로
        [lit-only] 켜진 칸만 누를 수 있음
        [time-limit] 시간 제한
        [memory-limit] 메모리 제한
       *[other] { $words }
    }’
option-label-value = { $label }({ $value ->
        [yes] 예
        [no] 아니요
       *[other] { $value }
    })
read-lists-only = 이 호출에는 텍스트가 아니라 목록을 주어야 합니다
