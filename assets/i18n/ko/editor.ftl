### 편집기

title-recover = 레벨 복구
watch-edit = 편집기에서 열기
play-to-editor = 편집기로 돌아가기
play-keep-route = 경로와 기준으로 저장
edit-new-name = 새 레벨
edit-file = 파일
edit-new = 새 레벨
edit-save = 저장
edit-save-as = 다른 이름으로 저장…
edit-undo = 실행 취소
edit-redo = 다시 실행
edit-rename = 레벨 이름
edit-playtest = 해 보기
edit-confirm = 확인
edit-show-route = 경로 표시
edit-watch-route = 경로 재생
edit-watch-button = 재생
edit-keep-button = 채택
edit-route-kept = 경로를 채택했습니다. 기준 기록은 { $par }입니다
edit-warnings-title = 살펴볼 점
edit-warnings = 경고 { $count }개
edit-searching = 경로를 찾는 중…
edit-no-goal = 목표를 고르면 깰 수 있는 레벨인지 알려 드립니다.
edit-tab-rules = 규칙
edit-tab-words = 글
edit-running = 실행하는 중…
edit-never-ends = 뱀이 끝없이 맴돌아서 답이 없습니다.
edit-best-routes = 최선의 경로는 { $count }가지입니다.
edit-many-best-routes = 최선의 경로가 { $most }가지보다 많습니다.
edit-unused = 이 경로가 쓰지 않는 것: { $things }.
edit-cut-off = 잘려 나간 것: { $things }. 실행 취소로 되돌릴 수 있습니다.
edit-start-moved = 뱀의 출발 자리
edit-count-of-tiles = { $kind ->
        [0] 벽
        [1] 포털
        [2] 열쇠
        [3] 문
        [4] 화살표
        [5] 상자
        [6] 구덩이
       *[7] 출구
    } { $count }개
edit-count-of-apples = 사과 { $count }개
edit-count-of-rivals = 상대 뱀 { $count }마리
edit-stored-route = 저장된 경로: 회전 { $turns }번
edit-remove-route = 저장된 경로 지우기
edit-allow-turns = 회전 한도를 { $turns }번으로
edit-other-language = 다른 언어
edit-other-languages = 다른 언어 ({ $count })
edit-add-language = 언어 추가…
edit-language-code = 언어 코드 (예: ja)
edit-cells-copied = 복사했습니다. 칸을 가리키고 붙여넣으세요.
property-name = 이름
property-hint = 힌트
property-name-in = 이름 ({ $language ->
        [ko] 한국어
       *[other] { $language }
    })
property-hint-in = 힌트 ({ $language ->
        [ko] 한국어
       *[other] { $language }
    })
property-par = 기준 기록
property-apples-per-wall = 벽 하나당 사과
property-apple-seed = 사과 시드
property-wall-seed = 벽 시드
property-ends = 끝나는 이동
tool-select = 선택
tool-turn = 예약 회전
tool-brush = 붓
tool-line = 직선
tool-rectangle = 사각형
tool-fill = 영역 채우기
tool-mirror = 대칭
tool-mirror-off = 대칭 끄기
tool-mirror-way = { $way ->
        [1] 좌우 대칭
        [2] 상하 대칭
        [3] 상하좌우 대칭
       *[4] 점대칭
    }
tool-apple-advice = 눌러서 놓고, 끌어서 옮깁니다.
tool-turn-advice = 선을 누를 때마다 우회전, 좌회전, 없음. 뱀을 누르면 그 뱀을 고릅니다.
tool-select-advice = 끌어서 칸을 고르거나, 물건을 끌어서 옮깁니다.
tool-selected-advice = { $with ->
        [touch] 끌어서 옮깁니다.
       *[keys] 끌거나 방향키로 옮깁니다. 복사, 잘라내기, 붙여넣기, 삭제도 됩니다.
    }
tool-line-advice = 한쪽 끝에서 다른 끝까지 끄세요.
tool-rectangle-advice = 한 모서리에서 맞은편 모서리까지 끄세요.
tool-fill-advice = 채울 영역을 누르세요.
edit-unknown = { $verdict }. 직접 깨도 증명이 됩니다.
edit-bad-number = { $least } 이상 { $most } 이하의 정수를 입력하세요
edit-turns = 예약된 회전
edit-add-turn = 추가
edit-after = 이동
edit-help-mouse = 왼쪽 버튼으로 칠하고 오른쪽 버튼으로 지웁니다. 휠로 확대하고 가운데 버튼으로 끌어서 옮깁니다. 숫자를 누르면 직접 입력할 수 있습니다.
edit-one-case-hint = 뷰어에서 열어 케이스를 고른 다음 편집기로 가져오세요
edit-fix-goal-hint = 목표나 보드를 고친 뒤 저장하세요
edit-no-longer-level = 파일 내용이 레벨이 아닌 채점 입력으로 바뀌었습니다
edit-no-draft = 임시 저장을 할 수 없으니 자주 저장하세요. { $reason }
no-home = 이 사용자에게는 홈 폴더가 없습니다
edit-unsaved-mark = 저장 안 됨
edit-unsaved-title = 레벨을 저장할까요?
edit-unsaved = 저장하지 않은 변경 사항이 있습니다.
edit-discard = 버리기
edit-conflict-title = 파일이 바뀌었습니다
edit-conflict = 다른 프로그램이 이 파일을 저장해서 지금 내용과 다릅니다. 불러오기는 되돌릴 수 있지만 덮어쓰기는 되돌릴 수 없습니다.
edit-keep-editing = 계속 편집
edit-load-theirs = 불러오기
edit-overwrite = 덮어쓰기
edit-recover-title = 저장하지 않은 작업을 복구할까요?
edit-recover-new = 지난번에 새 레벨을 저장하지 않은 채 편집기가 닫혔습니다.
edit-recover-file = 지난번에 { $path }의 변경 사항을 저장하지 않은 채 편집기가 닫혔습니다.
edit-restore = 복구
edit-later = 나중에
tool-wall = 벽
tool-apple = 사과
tool-portal = 포털
tool-start = 시작
tool-erase = 지우개
tool-brush-advice = { $with ->
        [touch] 누르거나 끌어서 칠합니다. 두 손가락으로 확대하고 옮깁니다.
       *[keys] 누르거나 끌어서 칠합니다. 오른쪽 버튼은 지우개입니다.
    }
tool-portal-first = 누르거나 끌어서 양 끝을 놓습니다. 끝을 끌면 옮깁니다.
tool-portal-second = 이제 다른 쪽 끝을 놓을 칸을 누르세요.
tool-portal-none-left = 포털은 열 쌍까지 놓을 수 있습니다.
tool-start-advice = 눌러서 놓습니다. 뱀을 끌면 옮기고, 머리를 누르면 돌립니다.
property-rows = 행
property-columns = 열
property-edges = 가장자리
property-length = 시작 길이
property-respawning = 다시 생기는 사과
property-goal = 목표
property-goal-length = 목표 길이
property-goal-moves = 버틸 이동 수
property-control = 조작
property-budget = 회전 한도
property-tick = 이동 간격 (ms)
property-turn-second = 몇 번째 이동 뒤에 돌까요?
choice-solid = 막힘
choice-wrap = 이어짐
choice-no-goal = 없음
choice-eat-all = 다 먹기
choice-length = 길이
choice-survive = 버티기
choice-fill = 채우기
choice-live = 실시간
choice-plan = 계획
choice-scripted = 스크립트
side-left = 좌회전
side-right = 우회전
