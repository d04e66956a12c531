## 진행 상황

judge-testing = 입력 최대 { $cases }개 채점 중 (입력마다 { $seconds }초)
judge-shrinking = 반례를 줄이는 중
judge-diagnosing = 흔한 실수와 답을 비교하는 중

## 결과

judge-accepted = AC (정답)
judge-wrong-answer = WA (오답)
judge-runtime-error = RE (런타임 에러)
judge-time-limit-exceeded = TLE (시간 초과)
judge-output-limit-exceeded = OLE (출력 초과)
judge-compile-error = CE (컴파일 에러)
judge-summary = { $verdict }: 실행한 입력 { $run }개 중 { $passed }개 통과
judge-input = 작은 반례:
judge-expected = 정답:   { $answer }
judge-got = 내 답:  { $answer }
judge-got-nothing = 풀이가 아무것도 출력하지 않았습니다.
judge-got-unreadable = 풀이의 출력에서 답을 찾지 못했습니다:
judge-got-crash = 풀이가 비정상 종료했습니다 ({ $status }).
judge-got-time-out = { $seconds }초가 지나도 풀이가 끝나지 않았습니다.
judge-got-flood = 풀이가 { $limit } MiB 넘게 출력했습니다.
judge-mistakes = 확인한 답 { $answers }개를 모두 설명하는 실수 { $count }가지:
judge-no-mistake-fits = 확인한 답을 모두 설명하는 실수를 찾지 못했습니다. 아래의 올바른 진행과 비교해 보세요:
judge-saved = 반례를 { $file } 파일에 저장했습니다. 재생하려면:

## 제출 전에 고칠 것

judge-debug-prints = 풀이가 답 말고도 다른 것을 출력하므로 실제 채점에서는 통과하지 못합니다. 여기서 채점한 값: { $position }
judge-no-position = 풀이가 수 하나가 아닌 것을 출력하므로 실제 채점에서는 통과하지 못합니다. 출력 어디에서도 답으로 보이는 수를 찾지 못했습니다
position-only-line = 수 하나만 있는 줄
position-line-from-start = 수 하나만 있는 줄 가운데 { $rank }번째
position-line-from-end = 수 하나만 있는 줄 가운데 끝에서 { $rank }번째
position-number-from-start = { $rank }번째 수
position-number-from-end = { $rank ->
        [1] 마지막 수
       *[other] 끝에서 { $rank }번째 수
    }
position-after = “{ $words }” 뒤의 수
judge-local-file = 풀이가 { $file } 파일을 쓰므로 실제 채점에서는 통과하지 못합니다. 여기서는 실행할 때마다 그 파일을 만들어 주었습니다
judge-file-out-of-reach = 풀이가 { $file } 파일을 쓰므로 실제 채점에서는 통과하지 못합니다. 실행 폴더 밖에 있는 파일이라 입력을 넣지 않았습니다
judge-odd-java = 이대로는 실제 채점에서 통과하지 못합니다. package 줄을 지우고 클래스 이름을 Main으로 바꾸세요
judge-same-answer = 어떤 입력에도 풀이의 결과가 같습니다. 파일에서 입력을 읽는다면 파일 이름을 문자열 하나로 적고 소스 파일을 채점하세요
judge-exit-status = 답이 맞아도 종료 코드가 0이 아니면 런타임 에러입니다. main은 0을 반환해야 합니다
judge-prints-too-much = 디버그 출력 때문에 제한을 넘은 것 같습니다. 그 전까지의 답은 모두 맞았으니, 디버그 출력을 지우고 다시 채점하세요
own-answer-differs = 이 파일의 답은 “{ $stated }”이지만, 규칙에 따른 답({ $right })으로 채점합니다

## 채점할 수 없는 경우

judge-cannot-run = 실행할 수 없습니다: { $reason }
judge-not-a-command = baem이 빌드할 수 있는 소스 파일도, PATH에 있는 명령도 아닙니다
judge-cannot-run-hint = .py, .c, .cpp, .java, .js, .rs 파일을 주거나 -- 뒤에 명령을 쓰세요. 예: baem judge -- ./a.out
judge-no-tool = 이 소스 파일에 필요한 { $tool } 명령이 설치되어 있지 않거나 PATH에 없습니다
judge-no-tool-hint = 설치하거나, 풀이를 실행하는 명령을 -- 뒤에 쓰세요
judge-no-main = public static void main(String[]) 메서드가 있는 클래스가 없습니다

## 실수

mistake-tail-moves-first = 충돌을 검사하기 전에 꼬리를 먼저 옮깁니다. 머리가 먼저 움직이므로 꼬리가 있는 칸에 들어가도 게임이 끝납니다.
mistake-apple-not-removed = 먹은 사과가 보드에 남아서, 그 칸을 지날 때마다 뱀이 또 길어집니다. 먹은 사과는 지우세요.
mistake-row-column-swapped = 사과의 위치를 열, 행 순서로 읽습니다. 첫 번째 수가 행이고, 행은 아래로 셉니다.
mistake-apples-off-by-one = 사과의 위치는 1부터 세는데 보드는 0부터 세어서, 사과가 오른쪽 아래로 한 칸씩 밀립니다. 행과 열에서 1씩 빼세요.
mistake-turn-early = 방향을 1초 일찍 바꿉니다. “X C”는 X초의 이동이 끝난 뒤에 돌라는 뜻이므로, X + 1초부터 새 방향으로 갑니다.
mistake-turn-late = 방향을 1초 늦게 바꿉니다. “X C”는 X초의 이동이 끝나자마자 돌라는 뜻이므로, X + 1초에는 이미 새 방향으로 갑니다.
mistake-turn-from-fixed-heading = 뱀이 늘 오른쪽을 보는 것처럼 L이면 위로, D면 아래로 갑니다. 지금 방향에서 90도 돌아야 합니다.
mistake-left-right-swapped = L과 D가 뒤바뀌었습니다. 오른쪽으로 갈 때 L은 위, D는 아래이고, 행은 아래로 갈수록 커집니다.
mistake-seconds-as-durations = X를 직전 방향 전환부터 셉니다. X는 게임이 시작된 때부터 센 시간입니다.
mistake-stops-after-last-turn = 마지막 방향 전환 시각에 게임을 멈춥니다. 뱀은 그 뒤에도 부딪힐 때까지 계속 갑니다.
mistake-last-second-not-counted = 답이 1 작습니다. 부딪히는 이동에 걸린 1초도 세어야 합니다.
mistake-start-not-in-body = 시작 칸 (1, 1)을 몸으로 표시하지 않아서, 꼬리가 아직 그 칸에 있는데도 머리가 들어갑니다.
mistake-no-body-collision = 벽과의 충돌만 검사합니다. 자기 몸에 부딪혀도 게임이 끝납니다.

## 유령

ghost-needs-judge-input = 실수는 채점 입력에만 적용할 수 있습니다. { $reason }
ghost-title = 유령: { $ids }
ghost-parts = { $second }초부터 다름
ghost-never-parts = 이 입력에서는 차이 없음
ghost-answers = 정답은 { $answer }, 출력은 { $printed }
ghost-go-to-parting = 처음 달라지는 때로 가기
printed-title = 풀이가 출력한 답: { $printed }
printed-early = 게임을 너무 일찍 끝냅니다. 뱀은 { $answer }초까지 갑니다.
printed-late = 게임은 { $answer }초에 끝나는데 풀이는 계속 진행합니다.
printed-right = 정답과 같습니다.
printed-go-to = 그때로 가기
