### 레벨 보내기, 팩 업데이트, 답장 받기

and-more = 외 { $count }개

## 카드의 판정

badge-checking = 확인하는 중…
badge-winnable = 깰 수 있음
badge-impossible = 깰 수 없음
badge-unproven = 증명 안 됨
badge-no-goal = 목표 없음
badge-yours = 내가 고침
badge-all-winnable = 모두 깰 수 있음
badge-first-winnable = 앞의 { $count }개 깰 수 있음
badge-some-broken = { $count }개 오류
badge-some-impossible = { $count }개 깰 수 없음
badge-some-unproven = { $count }개 증명 안 됨

## 공유하기 전에

review-checking = 깰 수 있는지 확인하는 중…
review-skip = 기다리지 않기
review-title = 그래도 공유할까요?
review-not-yet = 나중에
review-winnable = { $levels ->
        [1] 깰 수 있는 레벨입니다.
       *[other] 모든 레벨을 깰 수 있습니다.
    }
review-impossible = “{ $name }”: 깰 수 없습니다. { $reason }.
review-no-goal = “{ $name }”: 목표가 없어서 질 수밖에 없습니다.
review-unproven = “{ $name }”: 깰 수 있는지 증명되지 않았습니다. 직접 깨면 증명이 됩니다.
review-broken = { $name }: 오류가 있어서 빼고 보냅니다. { $reason }.
share-signed = 내 게임에 붙는 이름: { $name }
share-unsigned = 내 게임을 이름 없이 보냅니다.
share-add-name = 이름 넣기
share-change-name = 바꾸기
share-name-title = 내 이름
share-name-advice = 직접 플레이한 게임에만 붙습니다. 비워 두면 이름 없이 보냅니다.

## 다시 받은 팩

share-writing = 팩을 저장하는 중…
share-there-already = 이미 내 레벨에 있습니다: { $name }
update-same = 이미 내 레벨에 있는 팩입니다.
update-revised = 가지고 있는 “{ $name }” 팩의 새 버전입니다
update-earlier = 가지고 있는 “{ $name }” 팩보다 이전 버전입니다
update-lookalike = 가지고 있는 “{ $name }” 팩과 닮았지만 다른 팩일 수 있습니다.
update-own-pack = 직접 만든 “{ $name }” 팩의 다른 버전입니다. 내 팩은 그대로 둡니다
update-promise = 플레이가 같은 레벨은 별을 그대로 가집니다. 직접 고친 것은 남고, 업데이트는 되돌릴 수 있습니다.
update-button = 업데이트
update-go-back = 이 버전으로 돌아가기
update-anyway = 이것으로 업데이트
update-separately = 별도 팩으로 추가
update-undo = 업데이트 되돌리기
update-done = 업데이트했습니다: { $name }
update-undone = 업데이트를 되돌렸습니다
update-question-title = 직접 고친 레벨이 있나요?
update-question = 예전 baem이 추가한 팩이라 무엇을 고쳤는지 기록이 없습니다. 직접 고치거나 만든 레벨에 표시하면 새 레벨과 함께 남겨 둡니다.
change-added = “{ $name }”: 새 레벨
change-removed = “{ $name }”: 빠짐
change-play = “{ $name }”: 바뀌어서 별을 새로 모읍니다
change-par = “{ $name }”: 새 기준 기록 { $par }
change-details = “{ $name }”: 플레이는 같고 세부 내용만 바뀜
change-beside-own = “{ $name }”: 바뀐 레벨을 내가 고친 것 옆에 추가
change-order = 레벨 순서가 바뀜
change-title = 새 팩 이름: “{ $title }”
change-author = 새 만든 이: { $author }
change-no-author = 만든 이 표시가 빠짐

## 풀이

received-solved = { $cost } 만에 풀었습니다
received-solved-open = { $cost } 만에 풀었습니다. 더 잘할 수 있나요?
received-solved-best = { $cost } 만에 풀었고, 이보다 나은 풀이는 없습니다. 똑같이 해낼 수 있나요?
received-player = 플레이: { $name }
reply-named = { $name } 님이 내 레벨을 { $cost } 만에 풀었습니다
reply-unnamed = 내 레벨을 { $cost } 만에 푼 풀이입니다
reply-their-route = 받은 경로
reply-your-route = 내 경로
reply-figures = 회전 { $turns }번, 이동 { $moves }번
reply-same-way = 내 경로와 똑같습니다.
reply-better = 내 경로보다 { $difference } 적습니다.
reply-other-way = 기록은 같지만 내 경로와 다른 길입니다.
reply-worse = 내 경로와 다른 길이고, { $difference } 더 듭니다.
reply-skips = 내 경로와 달리 쓰지 않는 것: { $things }.
reply-other-order = 사과를 먹는 순서가 다릅니다.
reply-best = 이보다 나은 경로는 없습니다.
reply-old-wins = 그 뒤에 레벨이 바뀌었지만, 이 경로로 여전히 깰 수 있습니다.
reply-old-fails = 그 뒤에 레벨이 바뀌어서, 이제 이 경로로는 깰 수 없습니다.
reply-watch = 재생
reply-take-par = 기준 기록으로 삼기 ({ $cost })
reply-undo-par = 기준 기록 되돌리기
reply-par-taken = 새 기준 기록으로 레벨을 저장했습니다
reply-par-back = 기준 기록을 되돌렸습니다
