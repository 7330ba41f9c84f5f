## What the command says about its inputs

input-prompt = { PARTICLE($what, "을", "를") } 입력하거나 붙여 넣은 다음 빈 줄에서 { $end } 키를 누르세요
input-board = 판
input-levels = 레벨
input-presses = 누른 횟수
input-picture = 이미지
input-plan = 설계도
input-of = { OPTION($option) } 옵션의 내용
input-address = 주소
input-stdin-twice = 표준 입력으로는 하나만 받을 수 있습니다. 나머지는 파일로 주세요
input-several-files = 파일 여러 개는 `solve`에 { OPTION("each") } 옵션을 줄 때만 읽을 수 있습니다
input-key-form = `colors=settings.states`처럼 이름, `=`, 그 값이 든 키를 차례로 적으세요
input-no-such-file = { $text } 파일이 없어서 이 값을 텍스트로 읽었습니다
input-shape-size = { OPTION("shape") } 판의 크기는 { PARTICLE($given, "이", "가") } 아니라 { $size }입니다. 크기를 빼세요
input-wrap-word = `{ $edges }` 파일이 없습니다. 이을 가장자리를 고르려면 { $written }처럼 적으세요
