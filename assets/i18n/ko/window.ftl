### 창이 하는 말.

back = 뒤로
cancel = 취소
close = 닫기
job-panicked = baem의 결함으로 이 작업에 실패했습니다: { $detail }
leave-title = 나갈까요?
leave-anyway = 나가기
pause = 일시 정지
heading = { $heading ->
        [up] 위쪽
        [down] 아래쪽
        [left] 왼쪽
       *[right] 오른쪽
    }

## 첫 화면

tagline = 놀면서 배우는 뱀 게임
title-continue = 이어 하기
title-new-puzzle = 새 퍼즐
title-judge = 코딩 테스트 ‘뱀’을 푸는 중인가요?
judge-tools = 뱀 문제
judge-tools-solution = 풀이 소스를 열거나, 끌어다 놓거나, 붙여넣으면 채점하고 어디서 틀리는지 보여 줍니다.
title-watch = 입력을 1초씩 살펴보기
classic-name = 클래식
sample = 예제 { $number }

## 입력 열기와 내보내기

open-paste = 입력 붙여넣기
open-file = 파일 열기…
open-drop-hint = 파일을 이 창에 끌어다 놓아도 됩니다.
clipboard-name = 붙여넣은 입력
clipboard-empty = 클립보드에 텍스트가 없습니다
clipboard-empty-hint = 채점 입력이나 RON 레벨, 공유 코드를 복사한 뒤 다시 붙여넣으세요
clipboard-missing = 이 시스템에서는 클립보드를 쓸 수 없습니다
no-file-dialog = 이 시스템에는 파일 선택 창이 없습니다
no-file-dialog-hint = 내용을 붙여넣거나, 파일을 이 창에 끌어다 놓거나, zenity를 설치하세요
save-gif = 전체를 GIF로 ({ $speed })…
save-png = 지금 장면을 PNG로…
save-judge-text = 채점 입력으로 복사
save-level = RON 레벨로 저장…
copied = 채점 입력으로 복사했습니다
copied-with-caveat = 복사했습니다. 다만 { $caveat }
saved = 저장했습니다: { $path }
reload-missing = { $path } 파일이 없어졌습니다. 다시 생기면 새로 읽습니다.
broken-file-waiting = 파일을 고쳐서 저장하세요. 읽을 수 있게 되면 바로 게임이 시작됩니다.
export-progress = 그림을 그리는 중…
export-busy = 아직 다른 그림을 그리는 중입니다

## 플레이

play-prompt = 또는 끌어서 시작
play-moves = 이동
play-apples = 사과
play-paused = 일시 정지
play-resume = 계속하기
play-restart = 처음부터
play-again = 다시 하기
play-continue = 하던 게임 이어 하기
unfinished-games = 하다 만 게임
unfinished-discard = 이 게임 버리기
unfinished-discard-title = 이 게임을 버릴까요?
unfinished-discard-loss = 사과를 { $apples }개 먹은 게임입니다. 버리면 이어서 할 수 없습니다.
play-skipped = { $file } 파일은 읽을 수 없어 건너뛰었습니다
play-replay = 다시 보기
play-won = 성공!
play-lost = 게임 끝
play-scheduled-turn = { $moves ->
        [0] 지금
       *[other] { $moves }칸 뒤에
    } 강제 { $side ->
        [left] 좌회전
       *[right] 우회전
    }
cause-goal = 목표를 이루었습니다.
cause-body = 자기 몸에 부딪혔습니다.
cause-wall = 벽에 부딪혔습니다.
cause-edge = 가장자리에 부딪혔습니다.
goal-eat-all = 사과 모두 먹기: { $left }개 남음
goal-length = 길이 { $length }까지 자라기: 지금 { $now }
goal-survive = { $moves }번 이동할 때까지 살아남기
goal-fill = 먹고 자라서 보드를 가득 채우기

## 뷰어 조작

watch-toggle-play = 재생 또는 정지
watch-step-back = 한 칸 뒤로
watch-step-on = 한 칸 앞으로
watch-previous-event = 이전 사과나 방향 전환
watch-next-event = 다음 사과나 방향 전환
watch-start = 처음으로
watch-end = 끝으로
watch-go-to = 원하는 초로 가기
watch-faster = 빠르게
watch-slower = 느리게
watch-loop = 반복
watch-take-over = 여기서부터 직접 조종
watch-numbering = 번호: 1부터, 0부터, 끄기
watch-details = 게임: 이동마다 규칙 설명
watch-details-button = 자세히
watch-queue = 몸을 큐로 보기
watch-stamps = 몸을 방문 시각으로 보기
watch-zoom-in = 확대
watch-zoom-out = 축소
watch-fit = 보드 전체 보기
watch-follow = 머리 따라가기
watch-cases = 케이스 고르기
watch-open = 다른 입력 열기
watch-export = 내보내기
watch-help = 단축키 보기
watch-open-button = 열기
watch-export-button = 내보내기
watch-take-over-button = 직접 조종
watch-numbering-button = { $first }부터
watch-queue-button = 큐
watch-stamps-button = 방문 시각
watch-case-of = 케이스 { $number } / { $cases }
watch-clock = { $second }초 / { $last }초
speed-max = 최대
help-title = 단축키
help-mouse = 타임라인을 끌어서 이동하고, 입력의 한 줄을 누르면 그 초로 갑니다. 보드에서는 휠로 확대하고 끌어서 옮깁니다.
go-to-range = 0 ~ { $last }
go-to-button = 이동
case-number = 케이스 { $number }
case-summary = { $side } × { $side }, 사과 { $apples }개, 방향 전환 { $turns }번

## 뷰어의 설명

watch-second = 초
watch-head = 머리
watch-heading = 방향
watch-length = 길이
caption-second = { $second }초
caption-move = { $second ->
        [1] 첫 번째
       *[other] { $second }번째
    } 이동
caption-length = 길이 { $length }
ending-edge = 가장자리에 충돌
ending-wall = 벽에 충돌
ending-body = 몸에 충돌
ending-tail = 꼬리에 충돌
ending-won = 성공
ending-left = 여기서 중단
story-answer = 정답 { $second }: { $cause }
story-start = 길이가 { $length }인 뱀이 { $cell } 칸에서 { $heading }을 보고 시작합니다.
story-turn = “{ $line }” 줄에 따라 { $from }에서 { $to }으로 돕니다.
story-move = 머리가 { $heading } { $cell } 칸으로 갑니다.
story-wrap = 머리가 { $heading } 가장자리를 넘어 { $cell } 칸으로 갑니다.
story-portal = 머리가 { $heading } { $portal } 칸의 포털로 들어가 { $cell } 칸으로 나옵니다.
story-hit-edge = { $rows } × { $columns } 보드 밖입니다. 부딪힌 1초도 셉니다.
story-hit-wall = 벽입니다. 부딪힌 1초도 셉니다.
story-hit-body = 몸이 있는 칸입니다. 부딪힌 1초도 셉니다.
story-hit-tail = 꼬리가 있는 칸입니다. 꼬리는 충돌 검사가 끝난 뒤에야 비킵니다. 꼬리를 먼저 옮기는 풀이는 여기서 살아남아 더 큰 답을 냅니다.
story-ate = 사과를 먹어서 꼬리는 그대로이고, 길이는 { $length }입니다.
story-tail-leaves = 사과가 없는 빈 칸이라 꼬리가 { $cell } 칸을 비웁니다.
story-too-late = “{ $line }” 줄은 이 초가 끝난 뒤의 방향 전환이라 늦었습니다.
story-won = 이로써 목표를 이룹니다.
story-left = 플레이어가 여기서 게임을 그만두었습니다.
lines-size = 보드 크기
lines-apples = 사과 개수
lines-turns = 방향 전환 횟수
lines-at = { $second }초
lines-never = 안 쓰임
lines-countdown = { $seconds ->
        [0] 지금
       *[other] { $seconds }초 뒤
    }
overlay-zoom-in = 확대하면 보드에 숫자가 보입니다
queue-title = 매초 머리를 넣고, 사과를 먹지 않았으면 꼬리를 뺍니다
queue-cells = 꼬리  { $cells }  머리
queue-gap = { $tail }  … { $hidden }칸 더 …  { $head }
stamps-title = 방문 시각은 머리가 그 칸에 마지막으로 들어간 초입니다
stamps-start = 시작 칸의 방문 시각은 0입니다. 한 칸 진행하거나 칸을 가리켜 보세요.
stamps-wall = 방문 시각을 보기 전에 벽에 부딪혀 끝납니다. 칸을 가리켜 보세요.
stamps-unvisited = { $cell } 칸은 방문한 적이 없으니 몸이 아닙니다.
stamps-age = 현재 { $second } − 방문 { $stamp } = { $age }
stamps-is-body = { $cell }: { $sum } < 길이 { $length }, 그래서 몸입니다.
stamps-is-free = { $cell }: { $sum } ≥ 길이 { $length }, 그래서 꼬리가 떠난 칸입니다.
stamps-entry-fatal = { $cell } 진입: { $sum } ≤ 길이 { $length }, 아직 몸이라서 충돌합니다.
stamps-entry-safe = { $cell } 진입: { $sum } > 길이 { $length }, 꼬리가 떠나서 안전합니다.

## 클래식, 캠페인, 계획

quit = 끝내기
campaign = 캠페인
chapter = { $number ->
        [1] 첫걸음
        [2] 가장자리 너머
        [3] 문에서 문으로
        [4] 태엽 장치
        [5] 긴 꼬리
        [6] 열쇠와 자물쇠
        [7] 이정표
        [8] 상자 밀기
        [9] 맞수
       *[10] 모두 함께
    }
chapter-title = { $number }장: { $name }
stars-of = { $earned } / { $possible }
threshold-moves = 이동 { $most }번
threshold-turns = 회전 { $most }번
classic-setup = 새 게임
classic-field = 보드
classic-small = 작게
classic-medium = 보통
classic-large = 크게
classic-tempo = 속도
classic-slow = 느리게
classic-normal = 보통
classic-fast = 빠르게
classic-variants = 변형 (여러 개 선택 가능)
classic-walls = 벽
classic-portals = 포털
classic-rising = 솟는 벽
classic-ghost = 고스트 대결
classic-rewind = 되감기
classic-rewind-note = 부딪히면 몇 칸 전으로 돌아갑니다. 기록은 남지 않습니다.
classic-summary = 보드 { $size }, 속도 { $speed }, 사과 { $apples }개
classic-no-best = 이 조합은 아직 기록이 없습니다
classic-play = 시작
play-best = 최고 기록
play-new-best = 신기록
play-next-level = 다음 레벨
play-hint = 힌트 보기
play-next-turn = 다음 회전 보기
play-searching = 풀이를 찾는 중…
play-no-solution = 이 레벨에는 풀이가 담겨 있지 않고, baem도 찾지 못했습니다
play-revealed-turn = 풀이의 { $number ->
        [1] 첫 번째
       *[other] { $number }번째
    } 회전은 금색 표시 자리입니다. { $after ->
        [0] 첫 이동 전에
       *[other] { $after }번 이동한 뒤
    } { $way ->
        [up] 위로
        [down] 아래로
        [left] 왼쪽으로
       *[right] 오른쪽으로
    } 가세요.
play-solution = 풀이 보기
plan-turns = 회전
plan-remove-last = 마지막 지우기
plan-clear = 모두 지우기
plan-cleared = 계획을 모두 지웠습니다. 실행 취소로 되돌릴 수 있습니다.
plan-forced-left = 강제 좌회전
plan-forced-right = 강제 우회전
plan-run = 실행
plan-adjust = 계획 고치기
plan-clock = 이동 { $second } / { $last }
plan-circles = 이대로면 끝없이 맴돕니다.
plan-no-turns-left = 남은 회전이 없습니다. 되돌아가 다른 길을 찾아보세요.
plan-move-taken = 이 이동은 강제 회전이나 화살표가 정합니다.
plan-not-in-line = 경로에서 일직선으로 닿는 칸을 누르세요.

## 설정

settings = 설정
settings-language = 언어
settings-system = 시스템
settings-theme = 테마
settings-light = 밝게
settings-dark = 어둡게
settings-motion = 움직임 효과
settings-full-motion = 모두
settings-reduced = 줄이기
settings-screen = 화면
settings-window = 창
settings-fullscreen = 전체 화면
settings-sound = 소리
sound-on = 소리 켬
sound-off = 소리 끔
settings-volume = 효과음
settings-music = 음악
settings-quieter = 작게
settings-louder = 크게
settings-steering = 조종 키
settings-arrows-too = 방향키와 게임패드로도 언제나 조종할 수 있습니다.
settings-press-a-key = 새 키를 누르세요. Esc를 누르면 그대로 둡니다.
settings-key-taken = 다른 기능에 쓰이는 키입니다.
settings-reset = 초기화
# 한글 글꼴이 없을 때 나오는 말이라 영어로 둡니다.
no-hangul-font = Korean needs a Hangul font, and none is installed. On Debian and Ubuntu, install fonts-nanum.

## 내 레벨

own-levels = 내 레벨
own-new = 레벨 만들기
own-new-pack = 새 팩
own-share-pack = 팩 공유
own-name-pack = 팩 이름 짓기
own-pack-by = { $title } (만든 이: { $author })
own-previous-page = 이전 쪽
own-next-page = 다음 쪽
own-find = 이름으로 찾기
own-found = “{ $words }” 검색 결과
own-none-found = 그런 이름은 없습니다
own-more = 메뉴
own-rename = 이름 바꾸기
own-duplicate = 복제
own-copy-name = { $name } 사본
own-move = 팩으로 옮기기
own-out-of-pack = 이 팩 밖으로
own-no-pack = 옮길 팩이 없습니다. 먼저 새 팩을 만드세요.
own-delete = 삭제
own-deleted = 삭제함: { $name }
own-trash = 삭제한 항목
own-trash-count = 삭제한 항목 ({ $count })
own-trash-advice = 카드를 누르면 원래 있던 곳으로 되돌립니다.
own-place = 순서
own-earlier = 앞으로  ·  [
own-later = 뒤로  ·  ]
own-won = { $levels }개 중 { $won }개 성공
property-author = 만든 이
own-open-folder = 폴더 열기
own-edit = 편집
own-line = { $line ->
        [1] 첫 번째
       *[other] { $line }번째
    } 줄
own-empty = 아직 레벨이 없습니다
own-empty-hint = 레벨을 만들거나, 공유 코드를 붙여넣거나, 이 폴더에 .ron 파일을 넣으세요:
own-folder-is = 레벨 폴더: { $folder }

## 상대 뱀과 대전

snake-name = { $number ->
        [1] 파랑
        [2] 주황
        [3] 보라
        [4] 청록
        [5] 분홍
        [6] 갈색
        [7] 회색
       *[8] 노랑
    }
skill = { $skill ->
        [easy] 쉬움
        [normal] 보통
       *[hard] 어려움
    }
versus = 대전
versus-snakes = 뱀
versus-add = 뱀 추가
versus-remove = { $snake } 빼기
versus-computer = 컴퓨터: { $skill }
versus-pad-hint = 자리를 누르면 조종하는 쪽이 바뀝니다. 게임패드는 네 버튼 중 왼쪽 버튼으로 참가합니다.
versus-wins = 이겨야 하는 판 수
versus-open = 경기장 열기…
versus-previous = 이전 경기장
versus-next = 다음 경기장
versus-starts = 뱀 { $starts }마리까지
versus-too-small = 여기서는 앞의 { $starts }마리만 출발할 수 있습니다
versus-full = 사람이 앉을 자리가 더 없습니다
versus-nobody = 적어도 한 마리는 사람이 조종해야 합니다
versus-not-arena = 경기장으로 쓸 수 없는 레벨입니다
versus-not-arena-hint = 경기장에는 상대 뱀과 Outlast 목표가 있어야 합니다. 편집기의 상대 도구로 넣을 수 있습니다
device-arrows = 방향키
device-keys = 조종 키
device-pad = 패드 { $number }
control-person = 사람
control-you = 나
snake-wins = { $snake } 승리
match-won = { $snake } 최종 우승
match-next = 다음 판
match-restart-round = 이번 판 다시
match-again = 재대결
match-at-stake = 경기가 아직 끝나지 않았습니다. 나가면 지금까지 { $rounds }라운드의 점수가 사라집니다.
match-replays = 판별 다시 보기
round-survived = { $snake } 뱀이 살아남았습니다. 길이 { $length }
crash-edge = { $snake } 뱀이 가장자리에 충돌.
crash-wall = { $snake } 뱀이 벽에 충돌.
crash-itself = { $snake } 뱀이 자기 몸에 충돌.
crash-rival = { $snake } 뱀이 { $other } 뱀에 충돌.
crash-head-on = { $snake } 뱀이 { $other } 뱀과 정면충돌.
cause-outlasted = { $snake } 뱀이 이겼습니다.
cause-drawn = 비겼습니다.
goal-outlast = 끝까지 살아남거나, { $moves }번 이동한 뒤 가장 길기
ending-rival = { $other } 뱀에 충돌
ending-drawn = 무승부
plan-undecided = { $moves ->
        [1] 첫 번째
       *[other] { $moves }번째
    } 이동까지만 따라갑니다.
story-hit-rival = 이동 전에 { $other } 뱀이 있던 칸입니다. 부딪힌 1초도 셉니다.
story-head-on = 길이가 같거나 더 긴 { $other } 뱀도 같은 칸으로 들어옵니다.
story-rival-ate = { $snake } 뱀이 사과를 먹습니다.
story-gone = { $snake } 뱀은 { $second }초에 탈락했습니다.
overlay-gone = 첫 번째 뱀을 보여 주는 화면인데, 그 뱀은 보드에 없습니다.
stamps-rival = 다른 뱀에 막혔습니다. 여기 보이는 방문 시각은 이 뱀의 것뿐입니다.
classic-computer = 컴퓨터의 플레이 보기
classic-thinking = 컴퓨터가 플레이하는 중…
tool-rival = 상대
tool-rival-none-left = 뱀은 여덟 마리까지 둘 수 있습니다.
edit-remove-rival = 이 뱀 빼기
property-goal-limit = 마지막 이동
choice-outlast = 버티기

## 열쇠, 문, 화살표, 상자, 구덩이, 출구

goal-exit = { $left ->
        [0] 출구가 열렸습니다
       *[other] 사과를 모두 먹어 출구 열기: { $left }개 남음
    }
cause-door = 문이 잠겨 있었습니다. 같은 색 열쇠로 열 수 있습니다.
cause-arrow = 화살표를 거슬러 들어갔습니다.
cause-box = 상자가 밀려날 자리가 없었습니다.
cause-pit = 구덩이에 빠졌습니다.
cause-exit = 출구가 아직 닫혀 있었습니다.
crash-door = { $snake } 뱀이 문에 충돌.
crash-arrow = { $snake } 뱀이 화살표에 충돌.
crash-box = { $snake } 뱀이 상자에 충돌.
crash-pit = { $snake } 뱀이 구덩이에 추락.
crash-exit = { $snake } 뱀이 닫힌 출구에 충돌.
ending-door = 문에 충돌
ending-arrow = 화살표에 충돌
ending-box = 상자에 충돌
ending-pit = 구덩이에 추락
ending-exit = 닫힌 출구에 충돌
story-arrow = 화살표가 머리를 { $heading }으로 보냅니다.
story-dropped = 그래서 “{ $line }” 줄은 아무 일도 하지 않습니다.
story-key = 열쇠를 얻어 { $letter } 문이 모두 열립니다.
story-push = 상자를 { $cell } 칸으로 밉니다.
story-fill = 상자를 { $cell } 칸의 구덩이에 밀어 넣어, 둘 다 바닥이 됩니다.
story-wall = 사과를 먹어서 길이는 { $length }이고, { $cell } 칸에 벽이 솟습니다.
story-rival-wall = { $snake } 뱀이 사과를 먹고, 벽이 솟습니다.
story-exit-opens = 마지막 사과여서 출구가 열립니다.
story-hit-door = { $letter } 열쇠를 아직 얻지 못해 잠긴 문입니다. 부딪힌 1초도 셉니다.
story-hit-arrow = 화살표가 반대쪽을 가리켜서 벽과 같습니다. 부딪힌 1초도 셉니다.
story-hit-box = 상자가 밀려날 빈 바닥이나 구덩이가 없습니다. 부딪힌 1초도 셉니다.
story-hit-pit = 구덩이입니다. 빠진 1초도 셉니다.
story-hit-exit = 출구는 열리기 전까지 벽입니다. 부딪힌 1초도 셉니다.
story-rival-key = { $snake } 뱀이 열쇠를 얻습니다.
story-rival-push = { $snake } 뱀이 상자를 밉니다.
tool-key = 열쇠
tool-door = 문
tool-arrow = 화살표
tool-box = 상자
tool-pit = 구덩이
tool-exit = 출구
tool-lock-advice = { $letter } 열쇠는 { $letter } 문을 모두 엽니다. 도구를 다시 고르면 글자가 바뀝니다.
tool-arrow-advice = 끌어서 놓거나, 방향키로 방향을 고르세요.
tool-exit-advice = 목표가 출구이면 사과를 다 먹었을 때 열립니다.

## 오늘의 퍼즐

daily = 오늘의 퍼즐
daily-today = 오늘
daily-month = { $year }년 { $month }월
daily-date = { $month }월 { $day }일
daily-weekday = { $number ->
        [1] 월
        [2] 화
        [3] 수
        [4] 목
        [5] 금
        [6] 토
       *[7] 일
    }
daily-earlier = 이전 달
daily-later = 다음 달
daily-streak = 연속
daily-longest = 최장 연속
daily-solved = 푼 퍼즐
daily-streak-of = { $days }일 연속
daily-making = 퍼즐을 만드는 중…
daily-par = 기준 회전 { $par }번
daily-turns = 회전 { $turns }번, 기준 { $par }번
daily-copy = 결과 공유
daily-copied = 복사했습니다. 풀이는 드러나지 않습니다.
daily-another = 다른 퍼즐
difficulty = { $number ->
        [0] 쉬움
        [1] 보통
       *[2] 어려움
    }

## 기록과 뱀 모습

scores = 기록
scores-stars = 별
scores-no-classic = 조합마다 최고 기록이 여기에 나옵니다.
scores-skins = 내 뱀. 캠페인에서 별을 모으면 더 고를 수 있습니다.
play-wear-skin = 새 뱀 고르기: { $skin }
skin-name = { $number ->
        [0] 쪽빛
        [1] 비취
        [2] 호랑이
        [3] 난초
        [4] 까치
        [5] 물빛
        [6] 노을
       *[7] 황룡
    }

## 게임 다시 보기

replay-won = 목표 달성
replay-left = 여기서 그만둔 게임
replay-advice = 회전을 누르면 그때로 갑니다. 언제든 직접 조종할 수도 있습니다.
replay-after = { $moves }번 이동 뒤
replay-the-snake = 뱀
replay-named-snake = { $name } 뱀
replay-ate = { $snake }이 사과를 먹습니다.
replay-key = { $snake }이 열쇠를 집어 문이 열립니다.
replay-push = { $snake }이 상자를 밉니다.
replay-fill = { $snake }이 상자로 구덩이를 메웁니다.
replay-wall = { $snake }이 사과를 먹자 벽이 솟습니다.

## 공유

share = 공유
share-copy = 공유 (채점 입력은 복사)
share-title = 공유 { $form } 복사
share-game = 레벨과 이 게임
share-own-solution = 내 풀이까지 ({ $cost })
share-solution = 레벨에 담긴 풀이까지 ({ $cost })
share-pack-alone = 레벨만
share-pack-solutions = 레벨에 담긴 풀이까지
share-advice = 친구가 코드를 baem에 붙여넣으면 열립니다. 풀이를 담으면 받은 사람이 볼 수 있습니다.
share-link-advice = 링크는 브라우저에서도 baem에서도 열립니다. 풀이를 담으면 받은 사람이 볼 수 있습니다.
share-form-code = 코드
share-form-link = 링크
share-making = 팩 { $form }를 만드는 중…
share-copied-with-solution = 풀이가 담긴 레벨 { $form }를 복사했습니다
share-copied-pack-with-solutions = 풀이가 담긴 팩 { $form }를 복사했습니다
share-too-long-title = 채팅 메시지로 보내기에는 너무 깁니다
share-too-long = { $form }를 복사했지만 { $length }자여서, { $most }자까지 담기는 채팅 메시지에는 들어가지 않습니다. 파일로 보내면 친구가 baem에 끌어다 놓아 열 수 있습니다.
share-as-file = 파일로 저장…
share-level-alone = 레벨만
share-copied = 레벨 { $form }를 복사했습니다
share-copied-with-route = 경로가 담긴 레벨 { $form }를 복사했습니다
share-copied-pack = 팩 { $form }를 복사했습니다
share-add = 내 레벨에 추가
share-added = 내 레벨에 추가했습니다: { $name }
received = 받은 레벨
received-by = 만든 이: { $author }
received-level = 풀어 볼 레벨입니다
received-game = 게임 기록입니다
received-input = 채점 입력입니다
received-pack = 레벨 { $levels }개가 든 팩입니다
received-added = 내 레벨에 있음

## 뷰어에서 입력 바꾸기

what-if = 바꿔 보기
what-if-changed = 바꿔 보기: 바뀜
what-if-key = 입력 바꿔 보기
what-if-unchanged = 처음 연 입력 그대로입니다.
what-if-same = 답은 전과 같습니다.
what-if-was = 바꾸기 전의 답은 { $answer }입니다.
what-if-at-stake = “바꿔 보기”에서 바꾼 입력은 어디에도 저장되어 있지 않습니다. 남기려면 먼저 복사하거나 내보내세요.
what-if-reloaded = 파일이 바뀌었습니다. { $key }를 누르면 직접 바꾼 내용이 돌아옵니다.
what-if-add = “{ $line }” 추가
what-if-advice = 칸을 누르면 사과를 놓거나 없애고, 사과를 끌면 옮깁니다. 복사하면 바뀐 입력이 복사됩니다.

## 풀이 채점

solution-judge = 채점
solution-confirm = 이 프로그램을 실행할까요?
solution-warning = 채점은 이 프로그램을 내 권한으로, 격리 없이 여러 번 실행합니다. 파일을 저장할 때마다 다시 실행합니다. 믿을 수 있는 코드만 채점하세요.
solution-run = 실행해서 채점
solution-building = 실행을 준비하는 중
solution-stop = 중지
solution-again = 다시 채점
solution-viewer = 뷰어에서 열기
solution-copy = 입력 복사
solution-scroll = 결과 스크롤
solution-following = 파일을 저장할 때마다 다시 채점합니다.
prints-title = 풀이가 출력한 뱀
prints-advice = 노란 뱀은 풀이가 매초 직접 출력한 위치입니다.
solution-ghost = 노란 뱀은 이 실수를 한 풀이가 보는 뱀입니다.
prints-unread = 이 출력에서는 이 입력의 진행을 읽어 낼 수 없습니다
prints-unread-hint = 매초 머리의 행과 열을 한 번씩 출력하고, 바로 이 입력으로 실행하세요
variables-title = 풀이의 변수로 본 뱀
variables-advice = 노란 뱀은 풀이의 변수가 가리키는 위치입니다.
variables-line = { $line }번 줄
solution-name = 내 풀이
solution-warning-pasted = 채점은 이 프로그램을 내 권한으로, 격리 없이 여러 번 실행합니다. 믿을 수 있는 코드만 채점하세요.
solution-judging-again = { $name } 파일이 저장되어 다시 채점합니다.
solution-solved = 맞았습니다!
solution-other-way = 두 가지 풀이 방법 보기
solution-passed-sample = 내 풀이가 맞힌 예제 { $number }입니다.
counterexample-name = 반례
judge-tools-problem = 문제 읽기
what-if-name = 바꿔 본 입력
what-if-turns = 방향 전환
what-if-after = 초
what-if-left = 왼쪽
what-if-right = 오른쪽
export-notes = 그림에서 보드 아래에 함께 보여 줄 것
export-note-caption = 설명
export-note-input = 입력
export-input-apples = { $rows } × { $columns }, 사과: { $apples }
export-input-turns = 방향 전환: { $turns }
