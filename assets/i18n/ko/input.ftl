### 입력을 읽을 때와 텍스트 명령이 하는 말. 창에도 나옵니다.

## 파일

file-too-large = 입력이 한도인 { $limit } MiB보다 큽니다
not-text = UTF-8, UTF-16, CP949로 저장한 텍스트 파일이 아닙니다
utf16-unmarked = 이 레벨은 바이트 순서 표시(BOM)가 없는 UTF-16으로 저장된 것 같습니다
utf16-unmarked-hint = UTF-8로, 또는 BOM이 있는 UTF-16으로 저장하세요
bytes-replaced = { $encoding }에 맞지 않는 바이트가 있어서 � 문자로 바꿔 읽었습니다
encoding-guessed = UTF-8이 아니어서 { $encoding } 인코딩으로 추측해 읽었습니다. 글자가 깨져 보이면 텍스트 편집기에서 UTF-8로 저장하세요
encoding-guessed-bytes-replaced = UTF-8이 아니어서 { $encoding } 인코딩으로 읽었지만 맞지 않는 바이트가 있어 글자가 깨졌을 수 있습니다. 텍스트 편집기에서 고친 뒤 UTF-8로 저장하세요
loss-encoding = { $encoding } 인코딩으로 읽은 내용을
loss-bytes = 읽을 수 없는 바이트를 빼고
loss-mark = 바이트 순서 표시(BOM)를 빼고
loss-characters = 코드 블록 표시나 보이지 않는 문자, 모양만 닮은 문자를 정리하고
input-empty = 입력이 비어 있습니다
case-name = { $file }, { $number }번 케이스
no-such-case = { $number }번 케이스가 없습니다. 케이스는 모두 { $cases }개입니다
choose-a-case = 입력에 케이스가 { $cases }개 있습니다
choose-a-case-hint = --case로 1부터 { $cases } 사이에서 하나를 고르세요
other-cases-hint = 케이스 { $cases }개 중 { $broken }번의 오류입니다. 나머지는 --case { $good }처럼 골라서 읽을 수 있습니다
two-hints =
    { $first }
    { $second }
run-too-long = 게임이 한도인 { $limit }초를 넘깁니다
run-too-long-hint = 끝없이 돌 수 있는 뱀에게는 목표나, 게임을 끝낼 회전이 필요합니다
run-too-long-rivals-hint = 목표가 없으면 첫 번째 뱀이 부딪혀야만 게임이 끝납니다. `Outlast(600)` 같은 목표가 있으면 반드시 끝납니다
run-misses-goal-hint = 이 파일의 회전으로는 뱀이 부딪히지도, 목표를 이루지도 않습니다. `baem check --write`로 이기는 `route`를 찾아보세요

## 두 형식에 공통인 오류

board-too-small = 보드에는 행과 열이 하나 이상 있어야 합니다
board-too-large = 보드가 한도인 { $limit } × { $limit }보다 큽니다
off-board = 이 칸은 { $rows } × { $columns } 보드 밖에 있습니다
rows-from-one = 행은 1부터 셉니다
columns-from-one = 열은 1부터 셉니다
row-before-column = 행이 먼저, 열이 나중이며 둘 다 1부터 셉니다
start-not-on-floor = 뱀이 시작하는 { $cell } 칸이 바닥이 아닙니다
start-not-on-floor-hint = 지도에 > < ^ v 중 하나로 시작 위치를 표시하세요
body-does-not-fit = 뱀의 몸이 놓일 { $cell } 칸이 바닥이 아닙니다
body-does-not-fit-hint = 몸은 머리 뒤로 곧게 놓입니다
start-on-element = 시작 위치인 { $cell } 칸은 { $tile }입니다
body-on-element = 몸이 놓일 { $cell } 칸은 { $tile }입니다
rival-not-on-floor = { $snake }번 뱀이 시작하는 { $cell } 칸이 바닥이 아닙니다
rival-not-on-floor-hint = `start`의 `cell`에 지도에서 `.`인 칸을 적으세요. 행이 먼저이며 둘 다 1부터 셉니다
rival-does-not-fit = { $snake }번 뱀의 몸이 놓일 { $cell } 칸이 바닥이 아닙니다
about-snake = { $snake }번 뱀: { $message }
too-many-rivals = { $snake }번 뱀은 한도인 { $limit }마리를 넘습니다
too-many-rivals-hint = 첫 번째 뱀 말고 `rivals`는 { $limit }마리까지 둘 수 있습니다
snakes-overlap = { $snake }번 뱀이 { $cell } 칸에서 { $other }번 뱀과 겹칩니다
snakes-overlap-hint = 뱀마다 `start`를 다르게 주세요. 몸은 머리 뒤로 곧게 놓입니다
outlast-without-rival = `Outlast` 목표에는 상대 뱀이 필요합니다
outlast-without-rival-hint = `rivals: [(start: (cell: (3, 3)))]`처럼 상대를 넣거나, 혼자라면 `Survive`를 쓰세요
no-length = 뱀의 길이는 1 이상이어야 합니다
apple-on-snake = { $cell } 칸의 사과가 뱀의 시작 위치에 있습니다
apple-on-snake-hint = 행과 열은 1부터 세며, 사과는 빈 칸에 있어야 합니다
apple-on-rival = { $snake }번 뱀이 { $cell } 칸의 사과 위에서 시작합니다
apple-on-rival-hint = 뱀이나 사과를 옮기세요. 몸은 머리 뒤로 곧게 놓입니다
apple-in-wall = { $cell } 칸의 사과가 벽 속에 있습니다
apple-on-portal = { $cell } 칸의 사과가 포털 위에 있습니다
apple-on-element = { $cell } 칸의 사과가 { $tile } 위에 있습니다
apple-on-element-hint = 사과는 지도에서 `.`인 칸에 있어야 합니다. 행이 먼저이며 둘 다 1부터 셉니다
apple-repeated = 같은 사과가 두 번 나옵니다. 하나로 칩니다
nothing-to-respawn = `respawn`에는 사과가 하나 이상 필요합니다
walls-rise-for-nothing = `every`는 벽 하나가 솟는 데 필요한 사과 수이므로 1 이상이어야 합니다
second-negative = 방향 전환 시각은 음수일 수 없습니다
second-too-large = 방향 전환 시각은 { $limit } 이하여야 합니다
turns-share-second = { $second }초가 끝난 뒤에 방향 전환이 두 번 있습니다
turns-out-of-order = 방향 전환 순서가 어긋났습니다. { $previous }초 다음에 { $second }초가 나옵니다
turn-clock-hint = X는 직전 방향 전환이 아니라 게임 시작부터 센 시간입니다
eat-all-with-respawn = 사과가 다시 생기면 `EatAll`을 이룰 수 없습니다
eat-all-with-respawn-hint = `respawn`을 지우거나 `Length(10)` 같은 목표를 쓰세요
exit-with-respawn = 출구는 사과가 하나도 없어야 열리므로, 사과가 다시 생기면 `Exit`을 이룰 수 없습니다
no-exit = `Exit` 목표에는 출구가 필요합니다
no-exit-hint = 지도에 `*`로 출구를 그리세요. 마지막 사과를 먹으면 이기게 하려면 `EatAll`을 쓰세요
goal-met-at-start = 움직이기도 전에 이미 이룬 목표입니다
ends-at-start = `ends`는 1 이상이어야 합니다
tick-out-of-range = `tick_ms`는 { $least } 이상 { $most } 이하여야 합니다

## 채점 입력

no-case-found = 채점 입력도 RON 레벨도 찾지 못했습니다
judge-format-hint = 채점 입력은 N, K, `행 열` K줄, L, `X C` L줄 순서입니다
item-apple-count = 사과 개수
item-apple = 사과의 행과 열
item-turn-count = 방향 전환 횟수
item-turn = 방향 전환의 시각과 글자
expected-but-found = { $what } 자리에 다른 내용이 있습니다: `{ $found }`
expected-but-ended = { $what } 자리에서 입력이 끝났습니다
turn-letter-missing = { $second }초의 방향 전환에 L이나 D 글자가 빠졌습니다
turn-letters-hint = 방향 전환은 `X L`(왼쪽) 또는 `X D`(오른쪽)입니다
spaces-not-commas = 값은 공백으로만 구분하세요
apples-miscounted = 사과가 { $announced }개라고 했는데 { $listed }개가 적혀 있습니다
turns-miscounted = 방향 전환이 { $announced }번이라고 했는데 { $listed }번이 적혀 있습니다
cases-miscounted = 케이스가 { $announced }개라고 했는데 { $listed }개가 적혀 있습니다
stray-data = 데이터처럼 보이지만 어느 케이스에도 속하지 않습니다
stray-data-hint = 앞뒤의 개수를 확인하세요. 메모라면 글자로 시작하세요
too-much-stray-data = 케이스가 아닌데 데이터처럼 보이는 내용이 너무 많습니다
too-many-cases = 케이스가 한도인 { $limit }개를 넘습니다
item-split-over-lines = 사과나 방향 전환 중간에서 줄이 바뀝니다. 값은 나온 순서대로 읽었습니다
stated-answer-differs = 적힌 답은 { $stated }초지만 게임은 { $ours }초에 끝납니다
lone-number-differs = 따로 적힌 수({ $stated })를 답으로 보았지만 게임은 { $ours }초에 끝납니다
outside-limits = 문제의 제한을 벗어납니다: { $ways }
excess-board = N이 { $least }~{ $most } 범위 밖
excess-apples = 사과 { $most }개 초과
excess-repeated-apple = 중복된 사과(하나로 침)
excess-no-turns = 방향 전환 없음
excess-turns = 방향 전환 { $most }번 초과
excess-turn-at-zero = 0초의 방향 전환(첫 이동 전에 돎)
excess-late-turn = { $most }초보다 늦은 방향 전환
excess-letter-r = 오른쪽을 R로 표기(문제에서는 D)
strict-ron = 채점 입력이 아니라 RON 레벨입니다
strict-line = 채점 입력이라면 이 줄은 `{ $wanted }`입니다
strict-extra = 채점 입력이라면 이 앞에서 끝납니다
strict-ascii = 채점 입력은 순수한 ASCII입니다. 이 파일에는 BOM이나 다른 인코딩, 보이지 않는 문자가 있습니다
strict-hint = --strict일 때만 거부합니다
judge-format-cannot-hold = 채점 입력에 담을 수 없는 요소가 있습니다: { $features }
feature-oblong = 정사각형이 아닌 크기
feature-walls = 벽
feature-portals = 포털
feature-keys = 열쇠
feature-doors = 문
feature-arrows = 화살표
feature-boxes = 상자
feature-pits = 구덩이
feature-exit = 출구
feature-wrap = 이어진 가장자리
feature-start = 다른 시작 상태
feature-rivals = 상대 뱀(`rivals`)
feature-respawn = 다시 생기는 사과
feature-rising-walls = 솟아나는 벽
feature-goal = 목표
feature-ends = 중간에 그만둔 기록(`ends`)

## RON 레벨

ron-syntax = RON 문법 오류: { $detail }
type-here = 여기에 { $what } `{ $symbol }` 하나를 넣으세요
type-after = 이 뒤에 { $what } `{ $symbol }` 하나를 넣으세요
symbol-comma = 쉼표
symbol-colon = 콜론
symbol-bracket = 괄호
quotes-missing = 글은 곧은 큰따옴표로 감쌉니다. 여기에 넣으세요: `"`
word-missing = 여기에는 따옴표 없는 이름이 와야 합니다. 주석은 `//`로 시작합니다
number-missing = 여기에는 정수가 와야 합니다
number-out-of-range = 수가 너무 크거나, 음수를 쓸 수 없는 자리입니다
pair-incomplete = 이 괄호에는 쉼표로 나눈 값 두 개가 들어갑니다
backslash-alone = 글 안의 역슬래시는 `\\`로 적습니다
after-level = 레벨이 이 앞의 `)`에서 끝났습니다. 그 괄호나 그 뒤의 내용을 지우세요
field-repeated = `{ $name }` 필드가 두 번 나옵니다. 하나를 지우세요
language-repeated = 같은 언어가 뒤에 또 나옵니다. 뒤의 것만 쓰입니다
comment-unclosed = 이 주석을 닫는 `*/`가 없습니다
bracket-unclosed = 이 뒤에 닫는 `{ $closer }`가 없습니다
bracket-unclosed-hint = { $line }번째 줄에서 연 괄호를 `{ $closer }`로 닫으세요
string-unclosed = 이 문자열을 닫는 `"`가 같은 줄에 없습니다
hash-is-no-comment = 레벨의 주석은 `#`이 아니라 `//`로 시작합니다
unknown-field = 알 수 없는 필드입니다: `{ $name }`
unknown-value = 알 수 없는 값입니다: `{ $name }`
value-unnamed = 이 값 앞에 필드 이름이 있어야 합니다
missing-field = `{ $name }` 필드가 없습니다
did-you-mean = 혹시 `{ $name }`인가요?
belongs-in-start = `{ $name }` 필드는 `{ $example }`처럼 `start` 안에 적습니다
expected-one-of = 쓸 수 있는 이름: { $names }
field-example = 예: `{ $example }`
rival-control-hint = 상대 뱀의 `control`은 `Scripted`, `Live`, `Computer(Easy)`, `Computer(Normal)`, `Computer(Hard)` 중 하나입니다
skill-missing = `Computer` 뒤의 괄호 안에 실력을 적어야 합니다
write-this = 이렇게 쓰세요: `{ $text }`
list-too-long = `{ $field }` 항목이 { $most }개를 넘습니다. 보드의 한도는 { $limit } × { $limit }입니다
too-many-translations = 번역이 한도인 { $limit }개를 넘습니다
version-zero = 버전은 1부터 셉니다
version-newer = 이 레벨은 버전 { $version }인데, 이 baem은 버전 { $known }까지만 읽습니다
version-newer-hint = baem을 업데이트하면 열 수 있습니다
version-lacks = 버전 { $version } 형식에서는 쓸 수 없습니다: `{ $name }`
version-lacks-element = 버전 { $version } 형식에서는 쓸 수 없습니다: `{ $symbol }`({ $tile })
size-and-map = `size`와 `map` 중 하나만 쓰세요
no-size-or-map = `size`나 `map`이 있어야 합니다
map-ragged = { $row }행은 { $found }칸인데 첫 행은 { $expected }칸입니다
map-symbol = 지도에 알 수 없는 문자가 있습니다: `{ $symbol }`
map-symbol-hint = .은 바닥, #은 벽, @는 사과, > < ^ v는 시작 위치, 같은 숫자 둘은 포털입니다. 버전 2에서는 a b c가 열쇠, A B C가 문, N E S W가 화살표, $가 상자, _가 구덩이, *가 출구입니다
map-floor = 바닥
map-wall = 벽
map-portal = 포털
map-key = 열쇠
map-door = 문
map-arrow = 화살표
map-box = 상자
map-pit = 구덩이
map-exit = 출구
door-without-key = 지도에 `{ $key }` 열쇠가 없어서 `{ $door }` 문은 열리지 않습니다
exit-without-goal = `goal: Exit`이 없어서 이 출구는 벽일 뿐입니다
portal-ends = { $digit }번 포털의 끝이 { $ends }개입니다
portal-ends-hint = 포털은 같은 숫자를 정확히 두 칸에 적습니다
two-starts = 시작 위치가 둘입니다. 지도의 { $first } 칸에 이미 있습니다
two-starts-hint = 지도에는 첫 번째 뱀만 그립니다. 다른 뱀은 `version: 2`로 하고 `{ $example }`처럼 `rivals`에 적으세요
route-turn-waits = { $second }초에는 예약된 회전이 있어서 이 회전은 다음 빈 초로 밀립니다

## 터미널

error-label = 오류
help-label = 도움말
warning-line = 경고: { $text }
more-warnings = 비슷한 경고가 { $count }개 더 있습니다
cannot-print = 결과를 출력할 수 없습니다: { $reason }
record-over-level = 녹화 파일이 지금 플레이할 레벨을 덮어쓰게 됩니다
output-replaces-input = 입력과 같은 파일이어서, 덮어쓰면 내용 일부를 잃게 됩니다
output-replaces-input-hint = 다른 파일에 쓰세요
redirected-to-input = 표준 출력이 입력 파일로 연결되어 있어서 아무것도 쓰지 않았습니다
redirected-to-input-hint = 다른 파일에 쓰세요. 셸의 `>`는 baem이 시작하기도 전에 파일을 비웁니다
clock-out-of-range = 컴퓨터의 시계가 10000년에 너무 가깝거나 그 뒤여서 오늘 날짜를 알 수 없습니다
clock-out-of-range-hint = 시계를 맞추거나 --date로 날짜를 고르세요
no-window = 이 baem은 창 없이 빌드되었습니다
no-window-hint = `solve`, `trace`, `convert`, `check`는 쓸 수 있습니다. 나머지는 기본 기능으로 빌드하세요
trace-second = 초
trace-snake = 뱀
trace-head = 머리
trace-heading = 방향
trace-length = 길이
trace-events = 일어난 일
trace-way = { $way ->
        [up] 위
        [down] 아래
        [left] 왼쪽
       *[right] 오른쪽
    }
trace-event = { $event ->
        [ate] 사과를 먹음
        [turned-left] 왼쪽으로 방향 전환
        [turned-right] 오른쪽으로 방향 전환
        [hit-wall] 벽에 부딪힘
        [hit-body] 몸에 부딪힘
        [hit-rival] 다른 뱀에 부딪힘
        [won] 승리
       *[left] 그만둠
    }
trace-hit-snake = { $snake }번 뱀
trace-head-on = { $snake }번 뱀과 정면충돌
trace-hit-door = { $door } 문
trace-hit-arrow = 화살표 역주행
trace-hit-box = 밀리지 않는 상자
trace-hit-pit = 구덩이
trace-hit-exit = 닫힌 출구
trace-took-key = { $key } 열쇠를 얻음
trace-pushed-box = 상자를 { $cell } 칸으로 밂
trace-filled-pit = { $cell } 칸의 구덩이를 메움
trace-raised-wall = { $cell } 칸에 벽이 솟음
trace-dropped-turn = 화살표 위라서 예약된 회전을 건너뜀
trace-won = { $second }초에 { $snake }번 뱀이 이깁니다
trace-drawn = { $second }초에 무승부로 끝납니다
trace-lost = { $second }초에 1번 뱀이 부딪혀서 승자 없이 끝납니다
trace-left = { $second }초 뒤에 그만둔 게임이라 승자가 없습니다
seed-unused = 이 레벨에는 다시 생기는 사과가 없어서 --seed는 효과가 없습니다
second-past-end = 게임은 { $second }초가 되기 전인 { $last }초에 끝납니다
bad-speed = { $least } 이상 { $most } 이하의 수나 max를 쓰세요
no-display = 창을 띄울 디스플레이가 없습니다
no-display-hint = `solve`, `trace`, `convert`, `check`, `export`는 디스플레이 없이도 됩니다
no-adapter = 화면을 그릴 그래픽 어댑터가 없습니다
no-fonts = 이 시스템에는 글꼴이 하나도 없어서 글자를 그릴 수 없습니다
no-fonts-hint = fonts-nanum 패키지 같은 글꼴을 하나 설치하세요
graphics-failed = 그래픽 장치에 문제가 생겼습니다: { $detail }
graphics-hint = { $system ->
    [windows] 그래픽 드라이버를 업데이트하거나, dx12와 vulkan 중 다른 백엔드를 고르세요. PowerShell에서는: $env:WGPU_BACKEND = "vulkan"; baem
    [macos] baem은 Metal로 그립니다. WGPU_BACKEND가 설정되어 있으면 지우세요
   *[other] Vulkan 드라이버를 설치하세요. Debian과 Ubuntu의 mesa-vulkan-drivers는 GPU 없이도 동작합니다. WGPU_BACKEND를 설정했다면 vulkan이어야 합니다
}
no-library = 시스템 라이브러리가 없습니다: { $detail }
no-library-hint = 창에 필요한 패키지는 README에 적혀 있습니다
export-extension = 그림 파일 이름은 .gif나 .png로 끝나야 합니다
export-png-range = PNG에는 한 순간만 담깁니다. --at으로 고르세요
export-range-backwards = --from({ $from })이 --to({ $to })보다 뒤입니다
export-size = --size에는 너비 또는 너비x높이를 쓰며, 각각 { $least } 이상 { $most } 이하여야 합니다
export-frames = { $total }프레임 중 { $done }프레임을 그렸습니다
export-cancelled = 내보내기를 취소했습니다. 파일은 만들지 않았습니다

## 레벨 검사

verdict-winnable = 깰 수 있음: 이동 { $moves }번, 회전 { $turns }번 ({ $standing })
verdict-impossible = 깰 수 없음: { $reason }
verdict-out-of-time = 알 수 없음: 탐색 시간이 다 되었습니다
verdict-out-of-memory = 알 수 없음: 탐색할 메모리가 모자랍니다
verdict-steered-rivals = 알 수 없음: 컴퓨터가 이기는 경로를 찾지 못했고, 조종되는 상대 뱀은 탐색할 수 없습니다
verdict-no-goal = 올바른 레벨이며, 증명할 목표는 없습니다
route-fewest-turns = 회전이 가장 적은 경로임을 증명함
route-fewest-moves = 이동이 가장 적은 경로임을 증명함
route-stored = 저장된 경로, 최선인지는 모름
route-unproven = 최선인지는 모름
route-against-stand-in = { $standing }. 사람이 조종할 상대는 보통 실력의 컴퓨터가 대신함
obstacle-apples = 사과가 { $needed }개 필요한데 { $present }개뿐입니다
obstacle-room = 길이 { $length }인 뱀은 { $cells }칸에 들어가지 않습니다
obstacle-unreachable = { $cell } 칸의 사과로 가는 길이 없습니다
obstacle-exit = 출구로 가는 길이 없습니다
obstacle-turns = 회전 { $budget }번 안에 이기는 경로가 없습니다
obstacle-needs-turns = { $reason }. 회전이 { $turns }번 필요합니다
obstacle-needs-at-most = { $reason }. 회전 { $turns }번이면 충분합니다
obstacle-crash = 어느 경로든 목표 전에 부딪히거나 막힙니다
obstacle-outlast = 어느 경로든 지거나 비깁니다
route-fails-afresh = 저장된 경로가 낡았습니다. 상대 뱀이 새로 플레이하면 이기지 못합니다
route-rivals-stale = 상대 뱀의 저장된 경로가 낡았습니다. 새 게임에서는 다르게 움직입니다
route-crashes = 저장된 경로가 낡았습니다. { $second ->
        [1] 첫 번째
       *[other] { $second }번째
    } 이동에서 부딪힙니다
route-outlasted = 저장된 경로는 { $second ->
        [1] 첫 번째
       *[other] { $second }번째
    } 이동 뒤에 이기지 못한 채 끝납니다
route-left = 저장된 경로로는 이기지 못합니다. `ends` 때문에 { $second ->
        [1] 첫 번째
       *[other] { $second }번째
    } 이동 뒤에 끝납니다
route-never-ends = 저장된 경로가 낡았습니다. 목표에 닿지 못합니다
route-over-budget = 저장된 경로가 낡았습니다. 회전이 { $turns }번인데 { $budget }번까지만 됩니다
par-too-few-moves = `par: { $par }` 달성 불가: 이기려면 적어도 { $least }번 이동해야 합니다
par-too-few-turns = `par: { $par }` 달성 불가: 이기려면 적어도 { $least }번 회전해야 합니다
par-without-goal = `par: { $par }` 달성 불가: 이 레벨에는 목표가 없습니다
respawn-sealed = 뱀이 갈 수 없는 { $cell } 칸에 사과가 생길 수 있습니다
route-written = { $file }에 경로를 저장했습니다
par-written = { $file }에 경로를 저장했습니다. 기준 기록은 { $par }입니다
route-needs-file = 경로를 저장할 파일이 없습니다
route-meets-script = 스크립트의 회전과 경로를 함께 저장할 수 없습니다. `control: Live`를 쓰세요
changed-on-disk = 읽은 뒤에 파일이 바뀌어서 그대로 두었습니다
goal-missing = 사과는 바닥나는데 목표가 없어서 질 수밖에 없습니다. `goal: EatAll`을 넣으세요
goal-missing-exit = 사과는 바닥나는데 목표가 없어서 질 수밖에 없습니다. `goal: Exit`을 넣으세요
no-files-here = 이 폴더에는 .{ $kind } 파일이 없습니다
folder-unplayable = 이 폴더에는 읽을 수 있는 레벨이 없습니다
check-progress = { $file }: 탐색 중, 지금까지 상태 { $states }개
autoplay-won = 승리
autoplay-lost = 패배
autoplay-drawn = 무승부
autoplay-unfinished = 끝나지 않음
autoplay-game = 시드 { $seed }: { $result }, 이동 { $moves }번, 길이 { $length }
autoplay-games =
    { $games }판, 시드 { $first }부터 { $last }까지: { $won }승 { $lost }패 { $drawn }무, 끝나지 않음 { $unfinished }판
    평균 이동 { $moves }번, 평균 길이 { $length }
autoplay-games-alike = 이 레벨에는 다시 생기는 사과가 없어서 모든 판이 똑같습니다
recording-too-large = 녹화가 파일 크기 한도인 { $limit } MiB를 넘어서 저장하지 않았습니다
bad-seconds = 2.5처럼 초 단위의 수를 쓰세요

## 공유 코드와 팩

code-cut-short = 공유 코드가 중간에 잘렸습니다
code-damaged = 공유 코드가 손상되었거나 일부가 빠졌습니다
code-copy-again = 처음부터 끝까지 다시 복사하거나, 파일로 보내 달라고 하세요
code-newer = 더 새로운 baem에서 만든 공유 코드입니다
code-too-large = 공유 코드에는 { $limit } MiB까지만 담을 수 있습니다
code-pack-size = 팩 코드에는 레벨을 1개부터 { $most }개까지 담을 수 있습니다
code-too-many-turns = 공유 코드의 경로에는 회전을 모두 { $most }번까지만 담을 수 있습니다
code-solutions-left-out = { $file }: 이기는 경로 { $count }개는 코드에서 뺐습니다. 함께 담으려면 --with-route를 붙이세요
code-route-stale = “{ $name }”: 경로가 이기지 못해서, 풀이가 아니라 기록으로 담깁니다
code-unproven = { $others ->
        [0] “{ $name }”:
       *[other] “{ $name }” 외 { $others }개:
    } 깰 수 있는지 증명되지 않았습니다. `baem check`는 더 오래 찾습니다
code-not-rewritten = 공유 코드는 고쳐 쓰지 않습니다
code-not-rewritten-hint = 먼저 `baem convert 파일 -o level.ron`으로 변환하세요
cannot-move = 옮길 수 없습니다: { $reason }
