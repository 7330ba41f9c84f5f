## Refusals

screenshot-format = PNG, JPEG, WebP 이미지가 아닙니다
screenshot-damaged = 이미지가 손상되었습니다({ $cause })
screenshot-cut-short = 이미지가 손상되었습니다. 파일이 중간에 끊겨 있습니다
screenshot-pixels = { GROUPED($bytes) }바이트는 { $width } x { $height } 픽셀 이미지의 크기와 맞지 않습니다. 픽셀 하나는 1~4바이트여야 합니다
screenshot-no-grid = 이미지에서 판이라고 확신할 만한 격자를 찾지 못했습니다
screenshot-give-grid = { OPTION("size") }에 판의 행과 열 수를, { OPTION("crop") }에 판이 차지하는 픽셀 영역(왼쪽, 위, 너비, 높이)을 지정하세요
screenshot-crop-malformed = 영역은 20,140,350,350처럼 왼쪽,위,너비,높이를 픽셀 단위로 적습니다
screenshot-crop-outside = 영역은 너비와 높이가 0보다 크고 이미지({ $width } x { $height } 픽셀) 안에 있어야 합니다
screenshot-too-fine = 칸 수에 비해 영역의 픽셀이 너무 적습니다
screenshot-colors = 이미지에서 읽을 수 있는 색은 2~{ $most }가지입니다
limit-screenshot-pixels = 스크린샷의 픽셀 { $most }개
limit-screenshot-bytes = 스크린샷 { $most }바이트
limit-screenshot-cells = 스크린샷의 { $most }칸

## Notes

screenshot-one-color = 모든 칸이 똑같아 보여서 켜진 것인지 꺼진 것인지 알 수 없습니다. 반대로 읽으려면 { OPTION("invert") } 옵션을 쓰세요
screenshot-fewer-colors = { $colors }가지 색 중 { $seen }가지만 보입니다. 색 번호가 맞는지 확인하세요
screenshot-color-order = { $colors }가지 색에 밝기 순으로 번호를 매겼습니다. 누를 때 색이 바뀌는 순서와 다를 수 있습니다
screenshot-doubtful =
    { $count ->
        [1] { $first }의 색이 분명하지 않습니다
       *[other] { $first } 등 { GROUPED($count) }칸의 색이 분명하지 않습니다
    }
