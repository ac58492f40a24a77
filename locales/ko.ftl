### Korean, translated by a model. en.ftl has the notes for translators.

mode-digits = 숫자
mode-colors = 색깔
mode-words = 단어
mode-bulls = 숫자야구
mode-super = 슈퍼
mode-custom = 커스텀
color-red = 빨강
color-orange = 주황
color-yellow = 노랑
color-green = 초록
color-blue = 파랑
color-purple = 보라
color-brown = 갈색
color-white = 하양
player-unnamed = 플레이어
player-former = 떠난 플레이어
kind-solo = 솔로
kind-channel = 채널
kind-challenge = 챌린지
kind-daily = 데일리
kind-crack = 봇이 맞히기
kind-duel = 대결
kind-race = 레이스

shape-digits-no-zero = 0으로 시작하지 않는 서로 다른 숫자 { $length }개
shape-digits =
    { $repeats ->
        [yes] 숫자 { $length }개, 중복 가능, 0으로 시작 가능
       *[no] 서로 다른 숫자 { $length }개, 0으로 시작 가능
    }
shape-digits-range =
    { $repeats ->
        [yes] { $first }부터 { $last }까지의 숫자 { $length }개, 중복 가능, 0으로 시작 가능
       *[no] { $first }부터 { $last }까지의 서로 다른 숫자 { $length }개, 0으로 시작 가능
    }
shape-colors =
    { $repeats ->
        [yes] { $count }가지 색 중 핀 { $length }개, 중복 가능
       *[no] { $count }가지 색 중 서로 다른 핀 { $length }개
    }
shape-word =
    { $language ->
        [es] 서로 다른 { $length }글자로 된 스페인어 단어
        [fr] 서로 다른 { $length }글자로 된 프랑스어 단어
        [pt] 서로 다른 { $length }글자로 된 포르투갈어 단어
        [de] 서로 다른 { $length }글자로 된 독일어 단어
        [ru] 서로 다른 { $length }글자로 된 러시아어 단어
       *[en] 서로 다른 { $length }글자로 된 영어 단어
    }
shape-any-word = 서로 다른 { $length }글자로 된 단어

feedback = 제자리 { $exact }개, 다른 자리 { $near }개
feedback-bulls = { $exact }스트라이크 { $near }볼
score-numbers = 제자리 { $exact }, 다른 자리 { $near }
score-pegs = 흑 { $exact }, 백 { $near }
score-bulls = { $exact }S { $near }B
bulls-style = notation
mark-numbers-exact = 제자리
mark-numbers-near = 다른 자리
mark-pegs-exact = 흑
mark-pegs-near = 백
mark-bulls-exact = S(스트라이크)
mark-bulls-near = B(볼)
legend = { $exact } 제자리 · { $near } 다른 자리
legend-named = { $exact }: 자리까지 맞음 · { $near }: 자리만 틀림
record-wins = { $count }승
record-losses = { $count }패
record-best = 최고 기록 { $count }회
record-no-best = 최고 기록 없음
count-guesses = { $count }회
count-days = { $count }일
count-points = { $count }점

button-guess = 추측
button-undo = 되돌리기
button-submit = 제출
button-rules = 규칙
button-quit = 포기
button-hint = 힌트
button-notes = 메모
button-clear = 지우기
button-more = 더 보기
button-back = 뒤로
button-again = 한 판 더
button-review = 복기
button-share = 공유
button-earlier = 이전
button-later = 다음
button-cancel = 취소
button-try-again = 다시 시도
button-start = 게임 시작
button-daily = 오늘의 데일리 하기
button-yesterday = 어제의 데일리 하기
button-accept = 수락
button-decline = 거절
button-play = 플레이
button-result = 결과
button-next-round = 다음 라운드
button-end-round = 라운드 종료
button-standings = 순위
button-end-game = 게임 종료
button-take-hint = 힌트 받기
button-play-hint = { $guess } 제출
button-quit-nth = { $number }번 게임 포기
button-send-private = 비공개: { $title }
button-send-public = 공개: { $title }
menu-mode = 모드
menu-difficulty = 난이도
menu-language = 언어
difficulty = { $level }: 추측 { $count }회
difficulty-hardest = { $level }: 추측 { $count }회(가장 어려움)
difficulty-easiest = { $level }: 추측 { $count }회(가장 쉬움)
difficulty-usual = 기본: 추측 { $count }회
difficulty-usual-unlimited = 기본: 추측 무제한

form-title = 마스터마인드
form-guess = 내 추측
form-challenge = 채널에 낼 암호
form-code = 내 암호

title-solo = { $name } 님의 게임
title-channel = 채널 게임
title-challenge = { $name } 님의 챌린지
title-daily = { $name } 님의 데일리 #{ $number }
title-crack = { $name } 님의 암호
title-duel = { $name } 님의 대결
title-race = { $name } 님의 레이스
tag-strict = 엄격
tag-devious = 변덕
tag-practice = 연습
tag-hinted = 힌트 사용
board-welcome = **마스터마인드에 오신 걸 환영해요!**
board-aim = 암호를 맞혀 보세요: **{ $shape }**.
board-how-pad = 버튼을 누르거나 { $command }처럼 입력하세요.
board-how-form = **추측** 버튼을 누르거나 { $command }처럼 입력하세요.
board-allowance = 추측 기회는 { $count }번이에요
board-allowance-unlimited = 추측 횟수에 제한이 없어요
board-progress = 추측 { $count }회
board-progress-of = 추측 { $count }/{ $limit }회
board-ends = { $when } 끝나요.
board-more = 규칙과 다른 모드는 **더 보기**에 있어요.
board-practice = 연습이라 기록에 남지 않아요.
    누르면 암호를 엿볼 수 있어요: ||{ $code }||
board-draft = **다음 추측:** { $guess }
board-crossed = 제외: { $list }
board-how-to-note = 후보에서 제외할 것을 누르세요.
board-page = 추측 { $total }회 중 { $from }–{ $to }번째
board-outdated = ⚠️ 예전 보드라서 제출되지 않았어요. 입력하던 추측을 최신 보드에 옮겼으니, 그대로 내려면 **제출** 버튼을 누르세요.
board-stale = ⚠️ 예전 보드라서 바뀐 것은 없어요. 이게 최신 보드예요.
running-own = 이미 이 게임을 진행 중이에요. 새로 시작하려면 `/mastermind quit` 명령어로 끝내세요.
running-public = 이미 이 게임을 진행 중이고, 공개 게임이라 추측이 채널에 보여요. 비공개로 시작하려면 `/mastermind quit` 명령어로 끝내세요.
running-channel = 이 채널에는 이미 게임이 있어요. 시작한 사람이나 관리자가 `/mastermind quit game:channel` 명령어로 끝낼 수 있어요.
running-yesterday = 어제의 데일리가 아직 진행 중이에요. 마저 풀거나, 버튼으로 오늘의 데일리를 시작하세요.

summary-won = { $name } 님이 { $count }번 만에 맞혔어요.
summary-bot-won = 제가 { $count }번 만에 맞혔어요.
summary-lost = { $count }번 안에 맞히지 못했어요.
summary-quit = { $count }번 추측한 뒤 종료됐어요.
summary-lapsed = { $count }번 추측한 뒤 시간이 다 됐어요.
end-solved = { $count }번 만에 정답
end-won = 승리! { $count }번 만에 정답
end-code = 정답: { $code }
end-code-withheld = 다른 사람이 아직 풀 수 있는 동안에는 암호를 공개하지 않아요.
end-time = 걸린 시간: { $duration }
end-record-own = 내 { $mode } 전적
end-record-own-all = 내 전체 모드 전적
end-record = { $name } 님의 { $mode } 전적
end-record-all = { $name } 님의 전체 모드 전적
end-note-unranked = 이 게임은 랭킹 미반영
end-note-undecided = 승부가 나면 반영
end-note-away = 이 게임은 시작한 곳에 반영
end-note-hinted = 힌트를 쓴 승리는 랭킹과 최고 기록에 미반영
end-sound = 끝날 때 효과음을 듣고 싶다면 `/mastermind settings`에서 소리를 켜세요.
verdict-duel-win = 대결에서 이겼어요.
verdict-duel-loss = 상대가 대결에서 이겼어요.
verdict-duel-draw = 승자 없이 대결이 끝났어요.
verdict-duel-undecided = 상대가 아직 풀고 있어요. **결과**에서 대결 상황을 볼 수 있어요.
verdict-race-win = 이번 라운드에서 이겼어요.
verdict-race-over = 라운드가 끝났어요. **순위**에서 내 등수를 확인하세요.
verdict-race-undecided = 라운드가 진행 중이에요. **순위**에서 다른 사람들의 상황을 볼 수 있어요.
quit-question = **{ $title }**, 포기할까요?
quit-cancelled = 취소했어요.
stake-ends-for-all = 채널 전체의 게임이 끝나요. 아무도 패배로 기록되지 않아요.
stake-loss = 패배로 기록돼요.
stake-no-loss = 패배로 기록되지 않아요.
stake-ends-streak = 연속 기록이 끊겨요.
stake-no-second-attempt = 다시 도전할 수 없어요.
stake-duel-undecided = 상대가 암호를 맞히면 대결에서 져요. 못 맞히면 승자는 없어요.
stake-duel-lost = 상대가 암호를 맞혔으므로 대결에서 져요.
stake-duel-drawn = 상대가 암호를 맞히지 못했으므로 무승부가 돼요.
stake-duel-void = 둘 다 추측하지 않았으므로 대결은 무효가 돼요.
stake-duel-rated = 레이팅에 반영돼요.
stake-duel-unrated = 레이팅에 반영되지 않아요.

typing-ready = 제출 가능
typing-quits = 게임 종료
typing-no-game = 아직 게임이 없어요: /mastermind start 입력
typing-missing = { $count }개 더 입력
which-game = “{ $text }” 추측은 아직 제출하지 않았어요. 어느 게임에 낼까요?
which-game-over = **{ $title }**: 이미 끝났어요.

rules-title = 게임 방법 · { $mode }
rules-aim = 제가 암호를 정해요: **{ $shape }**.
rules-aim-challenge = 한 플레이어가 암호를 냈어요: **{ $shape }**.
rules-aim-crack = 암호를 하나 생각하세요: **{ $shape }**. 제가 추측할 때마다 판정해 주세요.
rules-limit = 추측 기회는 { $count }번이고, 추측도 같은 규칙을 따라야 해요.
rules-unlimited = 추측 횟수에는 제한이 없고, 추측도 같은 규칙을 따라야 해요.
rules-colors = 사용하는 색: { $list }.
rules-channel = 여기 있는 누구나 추측할 수 있고, 기회는 함께 써요. 맞힌 사람이 이기고, 지는 사람은 없어요.
rules-challenge = 출제자를 뺀 누구나 추측할 수 있고, 기회는 함께 써요. 랭킹에 반영되지 않아요.
rules-daily = 오늘은 모두 같은 암호를 풀어요. 도전은 한 번뿐이고 힌트는 없어요.
rules-duel = 상대도 같은 암호를 풀어요. 더 적은 추측으로 맞히면 이기고, 힌트는 없어요.
rules-race = 모두 같은 암호를 풀어요. 추측이 적은 순, 같으면 빠른 순으로 순위를 매겨요. 힌트는 없어요.
rules-strict = 엄격: 모든 추측은 지금까지의 판정과 전부 맞아야 해요.
rules-devious = 변덕: 제가 암호를 계속 바꾸지만 거짓말은 하지 않아요. 랭킹에 반영되지 않아요.
rules-practice = 연습: 암호를 엿볼 수 있고, 기록에 남지 않아요.
rules-custom = 커스텀 규칙은 랭킹에 반영되지 않아요.
rules-scoring = 추측할 때마다 두 가지 개수로 판정해요:
rules-exact =
    { $symbols ->
        [colors] { $mark } 색과 자리가 모두 맞는 핀
        [letters] { $mark } 암호에 있고 자리도 맞는 글자
       *[digits] { $mark } 암호에 있고 자리도 맞는 숫자
    }
rules-near =
    { $symbols ->
        [colors] { $mark } 색은 맞지만 자리가 틀린 핀
        [letters] { $mark } 암호에 있지만 자리가 틀린 글자
       *[digits] { $mark } 암호에 있지만 자리가 틀린 숫자
    }
rules-once =
    { $symbols ->
        [colors] 한 핀을 두 번 세지 않고, 어느 핀이 맞았는지는 알려 주지 않아요.
        [letters] 한 글자를 두 번 세지 않고, 어느 글자가 맞았는지는 알려 주지 않아요.
       *[digits] 한 숫자를 두 번 세지 않고, 어느 숫자가 맞았는지는 알려 주지 않아요.
    }
rules-example = **예시**
rules-example-code = { $code } ← 암호
rules-example-guess = { $guess } ← 추측
rules-example-exact = { $symbol }: 제자리에 있어요.
rules-example-near = { $symbol }: 암호에 있지만 자리가 달라요.
rules-example-surplus = { $symbol }: 암호에 든 개수보다 많아요.
rules-example-absent = { $symbol }: 암호에 없어요.
rules-example-score = 그래서 판정은 { $score }
rules-how = { $command }처럼 입력하거나 버튼을 누르세요. 규칙에 어긋나거나 이미 낸 추측은 기회를 쓰지 않아요.
rules-how-to-begin = { $start } 명령어로 시작한 뒤 { $command }처럼 입력하거나 버튼을 누르세요. 규칙에 어긋나거나 이미 낸 추측은 기회를 쓰지 않아요.
rules-how-crack = 보드의 메뉴로 제 추측을 판정해 주세요. **되돌리기**로 판정을 취소할 수 있어요.

hint-codes = **힌트:** 가능한 암호가 { $count }개 남았어요.
hint-words = **힌트:** 흔한 단어 중 가능한 것이 { $count }개 남았어요.
hint-try = 추천: { $guess }
hint-try-colors = 추천: { $guess } ({ $list })
hint-source-book = 제 전략집에서 골랐어요.
hint-source-search = 남은 암호를 가장 잘 나누는 추측이에요.
hint-source-sample = 개수는 정확해요. 추측은 암호 표본으로 추정한 거예요.
hint-source-last-turn = 마지막 기회라서 모든 판정과 맞는 암호를 골랐어요.
hint-cost-shared = 이제 이겨도 랭킹에 반영되지 않아요.
hint-cost = 이제 이겨도 랭킹과 최고 기록에 반영되지 않고, 평균에는 { $worst }회로 계산돼요.
hint-question = **{ $title }**에서 힌트를 받을까요? 그러면 이겨도 랭킹과 최고 기록에 반영되지 않고, 솔로 게임이라면 평균에 { $worst }회로 계산돼요.
hint-stale = ⚠️ 그 힌트 이후로 게임이 진행되어 제출되지 않았어요. 이게 최신 보드예요.

crack-question = 제 추측이 진행 중인 랭킹 게임({ $list })에 도움이 될 수 있어서, 그 게임에서 힌트를 쓴 것으로 처리돼요. 힌트를 쓴 승리는 랭킹과 최고 기록에 반영되지 않고, 솔로 게임이라면 평균에 { $worst }회로 계산돼요.
crack-helped-game = { $channel }의 { $mode }
crack-agree = 힌트로 처리하기
crack-think = 암호를 생각하면 제가 맞혀 볼게요: **{ $shape }**. 아래에서 제 추측을 판정하거나 다른 모드를 고르세요.
crack-guess = **제 추측:** { $guess }
crack-menu = 제 추측의 판정은요?
crack-correct = 정답이에요!
crack-tell = 내 암호 입력
crack-fix = { $number }번 수정
crack-contradiction = **이 판정들이 모두 맞을 수는 없어요.**
crack-suspect = 하나만 틀렸다면 { $number }번째 추측의 판정이에요. 암호와 비교해 보고 수정하면 계속할 수 있어요.
crack-suspects = 하나만 틀렸다면 { $list }번째 추측의 판정이에요. 암호와 비교해 보고 틀린 것을 수정하면 계속할 수 있어요.
crack-several-slips = 틀린 판정이 둘 이상이에요. 하나씩 수정하거나, 암호를 입력하면 제가 찾아 드릴게요.
crack-no-common-word = **제가 아는 흔한 단어 중에는 이 판정에 맞는 게 없어요.** 단어를 입력하면 확인해 드릴게요. 실수가 보이면 수정해도 돼요.
crack-no-code = **제가 아는 암호 중에는 이 판정에 맞는 게 없어요.** 판정을 수정하거나, 암호를 입력하면 확인해 드릴게요.
crack-unknown-word = 판정은 모두 맞았지만 제 목록에 없는 단어네요. 제가 졌어요!
crack-score-again = **{ $number }번째 추측을 다시 판정해 주세요:**
crack-you-said = 입력한 판정: { $feedback }.
crack-wrong-answer = { $number }번째 추측({ $guess })의 판정이 틀렸어요. 올바른 판정: **{ $feedback }**.

review-title = 복기 · { $title }
review-best = 최선
review-good = 좋음
review-fair = 보통
review-weak = 아쉬움
review-wasted = 낭비
review-unrated = 평가 없음
review-narrowed = 후보 { $before } → { $after }개
review-solved = 후보 { $before }개 → 정답
review-scores = 실력 { $skill } · 운 { $luck }
review-overall = 종합: **실력 { $skill }** · **운 { $luck }** (100점 만점)
review-key = 남은 후보 수와 운은 정확한 값이고, 운은 50이 보통이에요. 실력은 추정치로, 100은 제가 아는 최선의 추측이고 ≈는 표본으로 평가했다는 뜻이에요.
review-key-words = 제 목록에 있는 단어만 후보로 계산해요. 판정에 맞는 단어가 더 있을 수 있어요.
review-good-test = 정답일 수는 없었지만, 단서를 얻기에 좋은 추측이었어요.
review-chart = 추측별 남은 후보 수와 실력 그래프. 후보는 { $first }개에서 { $last }개가 되었고, 평균 실력은 100점 만점에 { $skill }점이에요.
flaw-one-left = 후보가 하나뿐이어서 더 확인할 게 없었어요.
flaw-nothing-new = 남은 후보 모두 이 추측에 같은 판정을 내서, 새로 알게 된 게 없어요.
flaw-cannot-win = 정답일 수 없었어요. { $number }번째 추측의 판정과 맞지 않아요.
flaw-last-chance = 마지막 추측은 정답이어야 했는데, { $number }번째 추측의 판정과 맞지 않아요.
flaw-unlisted = 판정에는 맞지만 제 유력 단어 목록에는 없는 단어예요.
flaw-known-absent = { $number }번째 추측에서 이미 암호에 없다고 드러난 것을 썼어요: { $list }.
flaw-only-symbol = 이 추측으로는 { $symbol }만 확인할 수 있어요.
flaw-same-symbol = 이 추측은 { $length }자리 중 { $places }자리를 { $symbol }에 썼어요.
flaw-untested = 이 추측 뒤에도 써 보지 않은 것이 남았어요: { $list }.
flaw-look-alikes = 이 추측으로는 후보 { $count }개 중 { $alike }개를 구별할 수 없어요. 판정이 모두 같거든요.
flaw-few-answers = 이 추측에서 나올 수 있는 판정은 { $count }가지뿐이었어요.
gain-wins = { $guess } 추측이면 이겼을 거예요.
gain-could-win = { $guess } 추측이면 { $count }분의 1 확률로 이길 수 있었어요.
gain-one-left = { $guess } 추측이면 후보가 하나만 남았을 거예요.
gain-fewer-left = { $guess } 추측이면 후보가 많아야 { $count }개 남지만, 실제 추측은 { $yours }개까지 남을 수 있었어요.
gain-more-answers = { $guess } 추측이면 후보가 { $count }개 그룹으로 나뉘지만, 실제 추측은 { $yours }개 그룹에 그쳤어요.
lesson-heading = **이번 판의 교훈**
lesson-first-guess = { $count }분의 1 확률을 뚫었어요! 이런 운은 배울 수도 없으니 마음껏 즐기세요.
lesson-perfect = 어느 차례에서도 더 나은 추측을 찾지 못했어요. 계속 이렇게만 하세요!
lesson-sound = 아쉬운 추측이 하나도 없었어요. 계속 이렇게만 하세요!
lesson-sound-loss = 아쉬운 추측이 하나도 없었어요. 잘해도 질 때가 있으니 계속 도전하세요.
lesson-finish = 더 확인하기 전에 모든 판정과 맞는 암호부터 찾아보세요. { $number }번째 추측에서 이길 수 있었어요.
lesson-check-clues = 추측을 내기 전에 그게 정답이라고 가정하고 지금까지의 판정과 하나씩 맞춰 보세요. { $number }번째 추측으로 연습해 보세요.
lesson-common-words = 일상적인 단어부터 써 보고 복수형은 나중으로 미루세요. { $number }번째 추측을 다시 보세요.
lesson-drop-absent = 암호에 없는 것을 기억해 두고, 그 자리에는 다른 것을 넣으세요. { $number }번째 추측을 다시 보세요.
lesson-mix = 한 번에 여러 가지를 확인할 수 있게 골고루 섞으세요. { $number }번째 추측을 다시 보세요.
lesson-explore = 후보가 많을 때는 아직 써 보지 않은 것을 넣으세요. { $number }번째 추측을 다시 보세요.
lesson-split = 가능한 암호를 몇 개 떠올리고, 각각 다른 판정이 나올 추측을 고르세요. { $number }번째 추측으로 연습해 보세요.
history-title = 내 최근 게임
history-headline = 복기할 게임을 고르세요.
history-menu = 게임 복기
history-empty = 최근 30일 동안 끝낸 게임이 없어요. `/mastermind start` 명령어로 한 판 해 보세요.
history-older = 더 오래된 게임도 메뉴에 있어요.

picture-codes-left = 남은 후보
picture-skill = 실력
picture-turn = 추측
picture-spread = 승리까지 추측 횟수
picture-recent = 최근 게임
picture-recent-in =
    { $mode ->
        [colors] 최근 게임: { mode-colors }
        [words] 최근 게임: { mode-words }
        [bulls] 최근 게임: { mode-bulls }
        [super] 최근 게임: { mode-super }
       *[digits] 최근 게임: { mode-digits }
    }
picture-loss = 패배
picture-latest = 최신
picture-no-wins = 힌트 없이 이긴 게임 없음
picture-no-games = 최근 게임 없음

daily-begun = 오늘의 데일리를 이미 시작했어요.
daily-played = 오늘의 데일리를 이미 했어요.
daily-yesterday-begun = 어제의 데일리를 이미 시작했어요.
daily-yesterday-played = 어제의 데일리를 이미 했어요.
daily-yesterday = 어제의 데일리예요. 연속 기록은 이어지지만 일일 순위에는 들어가지 않아요.
daily-streak = 데일리 연속 기록: { $count }일
daily-place = 이곳에서 내 순위: { $count }명 중 **{ $rank }위**
daily-average = 서버 평균: { $average }회(정답자 { $count }명)
daily-late = 늦게 푼 데일리는 일일 순위에 들어가지 않아요.
daily-par = 봇의 전략으로는 이 암호를 { $count }번 만에 맞혀요.
daily-open = 오늘의 데일리가 열렸어요.
daily-next = 다음 데일리는 { $time }({ $when })에 열려요.
daily-save-streak = 그 전에 어제의 데일리를 맞히면 연속 기록이 되살아나요.
post-headline = **데일리 #{ $number } · { $mode }** 시작! 모두 같은 암호 하나, 도전은 한 번뿐이에요.
post-results-yesterday = 어제의 결과 · 데일리 #{ $number }
post-results = 데일리 #{ $number } 결과
post-nobody = 여기서는 아무도 하지 않았어요.
post-more = { $count }명이 더 참여했어요.
post-streak = 서버 연속 기록: { $count }일
post-champions = 👑 { $month } 챔피언
announce-on = **데일리 공지가 켜져 있어요**
announce-channel = 채널: { $channel }
announce-time = 시간: { $utc } UTC, 내 시간으로 { $time }
announce-mode = 모드: { $mode }
announce-mode-default = 모드: 서버 기본값
announce-role = 멘션: { $role }
announce-no-role = 멘션: 없음
announce-next = 다음 공지는 { $when } 올라와요.
announce-trial = 그곳에 글을 올릴 수 있는지 Discord가 알려 주지 않아서 지금 첫 공지를 보내 볼게요. 거부되면 공지가 꺼지고, 다음에 명령어를 쓸 때 알려 드려요.
announce-silent-role = ⚠️ 멘션이 허용되지 않은 역할이라, 그 채널에서 제게 **@everyone, @here, 모든 역할 멘션하기** 권한이 있어야 알림이 가요.
announce-change = 같은 명령어로 바꿀 수 있어요. `off:True` 옵션은 공지를 끄고 이 설정을 지워요.
announce-off = 데일리 공지를 끄고 설정을 지웠어요.
announce-everyone = 전체 멘션은 하지 않아서 바뀐 것은 없어요. 데일리 소식을 원하는 사람들을 위한 역할을 골라 주세요.
announce-cannot-post = { $channel }에 글을 올릴 수 없어서 바뀐 것은 없어요. 다른 채널을 고르거나 그곳에서 다음 권한을 주세요: { $list }.
announce-stopped = { $channel }에 더는 글을 올릴 수 없어서 이 서버의 데일리 공지를 껐어요. 채널이 없어졌거나 채널 보기, 메시지 보내기, 링크 첨부 권한 중 빠진 게 있어요. `/mastermind-admin announce` 명령어로 다시 켜세요.
permission-ViewChannel = 채널 보기
permission-SendMessages = 메시지 보내기
permission-SendMessagesInThreads = 스레드에서 메시지 보내기
permission-EmbedLinks = 링크 첨부

duel-title = 대결: { $name } vs { $opponent } · { $mode }
duel-invitation = { $name } 님, 대결 신청이 왔어요!
duel-terms = 둘이 같은 암호를 비공개로 풀고, 더 적은 추측으로 맞힌 쪽이 이겨요.
duel-lapses = 신청은 { $when } 만료돼요.
duel-limit = 추측 기회는 각자 { $count }번이에요.
duel-unrated = 레이팅 미반영: 같은 두 사람의 대결은 하루 { $count }번까지만 반영돼요.
duel-already-open = 두 분 사이에 이미 이 대결이 열려 있어요. 먼저 끝낸 뒤 새로 시작하세요.
duel-accepted = { $name } 님이 대결을 수락했어요.
duel-on = 대결 시작! **플레이** 버튼을 눌러 비공개 보드를 여세요. { $when } 끝나요.
duel-playing = **{ $name }**: 푸는 중
duel-solved = **{ $name }**: { $count }번 만에 정답
duel-unsolved = **{ $name }**: { $count }번 추측, 실패
duel-rating = 새 레이팅 { $rating } ({ $change })
duel-draw = 🤝 **대결은 무승부예요.**
duel-won = 🏆 **{ $name } 님이 대결에서 이겼어요!**
duel-declined = { $name } 님이 대결을 거절했어요.
duel-withdrawn = 대결 신청이 취소됐어요.
duel-lapsed = 응답이 없어 대결 신청이 만료됐어요.
duel-void = 대결이 끝까지 진행되지 않아 레이팅은 그대로예요.
duel-see = { $channel }에서 확인하세요.

race-title = 레이스 · { $mode } · { $number }/{ $count } 라운드
race-podium-title = 레이스 · { $mode } · { $number }/{ $count } 라운드 종료
race-invitation = 🏁 **{ $number }/{ $count } 라운드 시작!** **플레이** 버튼을 눌러 비공개 보드를 여세요. { $when } 마감돼요.
race-terms = 맞힐 암호: **{ $shape }**. 추측 기회는 { $count }번이에요.
race-terms-unlimited = 맞힐 암호: **{ $shape }**. 추측 횟수에 제한이 없어요.
race-how-to-win = 추측이 적은 순, 같으면 각자 플레이 버튼을 누른 뒤 걸린 시간이 짧은 순이에요.
race-points = 맞히면 1점, 제친 사람 한 명마다 1점을 더 받아요.
race-nobody-yet = 아직 참가자가 없어요.
race-nobody-played = 아무도 참가하지 않았어요.
race-row-playing = 현재 { $count }회
race-row-unsolved = { $count }회, 실패
race-more = 외 { $count }명
race-standings = **순위**
race-final-standings = **최종 순위**
race-round-over = **{ $number }라운드가 끝났어요.** 정답: { $code }
race-round-won = 🥇 { $name } 님이 { $count }번 만에 맞혀 1위예요.
race-round-unsolved = 아무도 맞히지 못했어요.
race-next = 방장은 지금, 다른 사람은 { $when } 다음 라운드를 시작할 수 있어요.
race-won = 🏆 **{ $name } 님이 레이스에서 우승했어요!**
race-unsolved = **아무도 암호를 맞히지 못한 채 레이스가 끝났어요.**
race-abandoned = 이어서 하는 사람이 없어 레이스가 끝났어요.
race-already-running = 이 채널에는 이미 레이스가 있어요.
race-still-running = 이번 라운드가 아직 진행 중이에요. 끝나야 다음 라운드를 시작할 수 있어요.
race-end-question = 모두의 이번 라운드를 끝낼까요? 암호를 맞히지 못한 사람은 점수를 받지 못해요.
race-round-ended = 라운드가 끝났어요.

stats-title = { $name } 님의 전적
stats-title-here = { $name } 님의 이곳 전적
stats-private = { $name } 님의 전적은 비공개예요. 함께 있는 서버에서 확인하세요.
stats-average = 평균 { $average }회
stats-average-score = { $average }회
stats-unsolved = 실패
stats-hinted = { $count }승은 힌트를 써서 랭킹에 반영되지 않아요.
stats-streak = 데일리 연속 기록: { $count }일 · 최장 { $longest }일
stats-rating = 대결 레이팅: { $rating }
stats-spread = 승리까지 추측 횟수: { $list }
stats-spread-item = { $guesses }회({ $count }승)
stats-trend-pending = { $mode } 추세: 힌트 없이 { $count }판 더 하면 표시돼요.
stats-trend =
    { $direction ->
        [better] { $mode } 추세: **상승세**.
        [worse] { $mode } 추세: **하락세**.
       *[steady] { $mode } 추세: **유지**.
    }
stats-trend-figures = 최근 { $count }판은 평균 { $latest }회, 그 전 { $count }판은 { $before }회 추측했어요.
stats-trend-loss = 패배는 { $worst }회로 계산해요.
stats-recent = 최근 { $mode } 게임의 추측 횟수(오래된 순): { $list }
leaderboard-wins-all = 최다 승리
leaderboard-wins-month = 이번 달 최다 승리
leaderboard-wins-last-month = 지난달 최다 승리
leaderboard-average-all = 최고 평균
leaderboard-average-month = 이번 달 최고 평균
leaderboard-average-last-month = 지난달 최고 평균
leaderboard-streak = 데일리 연속 기록
leaderboard-rating = 대결 레이팅
leaderboard-today = 오늘의 데일리
leaderboard-server = 이 서버
leaderboard-global = 글로벌
leaderboard-empty = 이 랭킹에는 아직 아무도 없어요.
leaderboard-empty-last-month = 지난달 이 랭킹에는 아무도 없었어요.
leaderboard-page = { $number }/{ $count } 페이지
leaderboard-menu = 랭킹
leaderboard-all-modes = 전체 모드
leaderboard-previous = 이전
leaderboard-next = 다음
leaderboard-show-server = 서버 보기
leaderboard-show-global = 글로벌 보기
rank = { $name } 님의 순위: { $count }명 중 **{ $rank }위** · { $score }
rank-excluded = { $name } 님의 순위: 없음. 이 서버의 랭킹에서 제외됐어요.
rank-none-last-month = { $name } 님의 순위: 지난달에는 없음.
rank-none = { $name } 님의 순위: 아직 없음.
rank-enter-global = 글로벌 랭킹에는 `/mastermind settings global:True` 명령어로 참여한 사람만 올라요.
rank-enter-wins = 힌트 없이 한 판 이기면 랭킹에 올라요.
rank-enter-average = 이 모드에서 솔로 게임 { $count }판이 필요해요.
rank-enter-streak = 여기서 다음 `/mastermind daily` 암호를 맞히면 랭킹에 올라요.
rank-enter-rating = `/mastermind duel` 명령어로 대결하면 랭킹에 올라요.
rank-enter-today = 이 모드로 `/mastermind daily` 게임을 하거나, 이미 끝낸 데일리를 여기서 열면 랭킹에 올라요.

settings-title = **내 설정**
settings-display =
    { $display ->
        [text] 표시: 텍스트만
       *[colors] 표시: 색과 번호
    }
settings-sound =
    { $state ->
        [on] 소리: 켜짐
       *[off] 소리: 꺼짐
    }
settings-global =
    { $state ->
        [on] 글로벌 랭킹: 켜짐
       *[off] 글로벌 랭킹: 꺼짐
    }
settings-language = 언어: { $language }
settings-language-auto = 언어: 자동(Discord 설정에 따름)
settings-use-colors = 보드를 컬러로 보기
settings-use-text = 보드를 텍스트로 보기
settings-sound-on = 소리 켜기
settings-sound-off = 소리 끄기
settings-global-on = 글로벌 랭킹 참여
settings-global-off = 글로벌 랭킹 나가기
data-exported = 제가 저장하고 있는 회원님의 데이터 전부예요. 진행 중인 게임의 암호는 뺐어요.
data-question = 데이터를 모두 삭제할까요? 진행 중인 게임은 기권 처리되고, 모든 서버의 전적, 랭킹, 게임 내역에서 지워져요. 되돌릴 수 없어요.
data-button = 내 데이터 삭제
data-deleted = 데이터를 삭제했어요. 최근 이틀간 시작한 데일리와 레이팅 대결 횟수, 서버 랭킹 제외 여부만 ID의 해시값으로 남아요.
defaults-title = **이 서버의 기본값**
defaults-mode = 모드: { $mode }
defaults-difficulty = 난이도: { $difficulty }
defaults-difficulty-usual = 난이도: 모드별 기본값
defaults-private =
    { $state ->
        [on] 비공개: 켜짐
       *[off] 비공개: 꺼짐
    }
defaults-tidy =
    { $state ->
        [on] 이전 보드 정리: 켜짐
       *[off] 이전 보드 정리: 꺼짐
    }
defaults-language = 언어: { $language }
defaults-language-auto = 언어: 게임을 시작한 사람의 언어
defaults-note = 난이도는 어디서나 똑같은 데일리를 뺀 모든 게임에 적용돼요. 비공개는 솔로 게임에 적용돼요.
defaults-clear = 기본값 지우기
admin-excluded = { $name } 님을 이 서버의 랭킹에서 제외했어요. 게임은 계속할 수 있고, `/mastermind-admin include` 명령어로 되돌릴 수 있어요.
admin-included = { $name } 님이 이 서버의 랭킹에 포함돼요.
admin-reset-question = 이 서버의 모든 플레이어 전적과 랭킹을 초기화할까요? 되돌릴 수 없어요.
admin-reset-button = 서버 초기화
admin-reset-done = 이 서버의 전적과 랭킹을 초기화했어요. 기본값과 제외 목록은 그대로예요.

help-intro = **마스터마인드: 암호를 맞혀 보세요**
    추측할 때마다 제자리에 있는 것이 몇 개, 다른 자리에 있는 것이 몇 개인지 알려 드려요.
help-alone = **혼자 하기**
    `/mastermind start`: 숫자, 색깔, 단어 게임을 시작해요. 그다음 `/guess` 명령어나 버튼을 쓰세요.
    `/mastermind daily`: 하루에 하나, 모두 같은 암호를 풀어요.
    `/mastermind crack`: 생각한 암호를 제가 맞혀요.
help-together = **함께 하기**
    `/mastermind start scope:channel`: 여기 있는 모두가 보드 하나를 함께 써요.
    `/mastermind race`: 다 같이 여러 라운드에 걸쳐 같은 암호를 풀어요.
    `/mastermind duel`: 두 사람이 같은 암호로 겨뤄요.
    `/mastermind challenge`: 채널에 내 암호를 내요.
help-learn = `/mastermind rules`, `hint`, `review`, `history` 명령어로 배우고, `/stats`에서 순위를 확인하세요.
help-display = 보드가 안 보이나요? `/mastermind settings display:text` 명령어를 쓰세요.
help-report = 문제가 있으면 이 봇의 운영자에게 알려 주세요. 누가 봇을 추가했는지는 서버 관리자가 알아요.
button-crack = 내가 암호 정하기
button-race = 레이스
button-channel = 채널 게임
button-challenge = 챌린지 내기
button-privacy = 개인정보 처리방침
button-report = 문제 신고
privacy = **개인정보 처리방침**

    Discord ID와 표시 이름, 설정, 전적, 게임을 플레이한 서버 및 채널의 ID와 함께 저장해요. 이 정보는 게임과 랭킹 운영에만 써요.

    끝난 게임은 30일 동안, 전적은 직접 삭제할 때까지 보관해요. 메시지는 읽지 않고, Discord 외에는 어디에도 데이터를 보내지 않아요.

    서버 멤버는 회원님의 이름과 그 서버의 전적을 볼 수 있어요. 글로벌 랭킹에는 직접 켠 경우에만 올라요.

    `/mastermind data` 명령어로 전부 내보내거나 삭제할 수 있어요. 삭제 후에도 랭킹 제외 여부는 ID의 해시값으로 남고, 시작한 데일리와 레이팅 대결 횟수도 같은 방식으로 이틀간 남아요.

refused-too-long = 너무 길어요. 추측은 { $count }자까지예요. 암호만 보내 주세요.
refused-absent-color = 이 게임에 없는 색이에요: { $color }.
refused-absent-digit = 이 게임에 없는 숫자예요: { $digit }.
refused-not-a-digit = 숫자만 써 주세요. “{ $text }” 부분은 숫자가 아니에요.
refused-not-a-letter =
    { $language ->
        [es] 알파벳만 써 주세요. “{ $text }” 부분은 A–Z나 Ñ이 아니에요.
        [de] 알파벳만 써 주세요. “{ $text }” 부분은 A–Z나 Ä, Ö, Ü가 아니에요.
        [ru] 러시아 문자만 써 주세요. “{ $text }” 부분은 А–Я 중의 글자가 아니에요.
       *[other] 알파벳만 써 주세요. “{ $text }” 부분은 A–Z 중의 글자가 아니에요.
    }
refused-not-a-color = “{ $text }” 부분은 이 게임의 색이 아니에요.
refused-mixed-colors = 색 이름에 번호나 줄임말이 섞여 있어 두 가지로 읽힐 수 있어요. 핀마다 색 이름을 써 주세요.
refused-ambiguous-color = “{ $text }” 부분은 { $list }일 수 있어요. 전체 이름이나 번호를 입력하세요.
refused-length =
    { $symbols ->
        [colors] 길이가 맞지 않아요. 핀은 { $found }개가 아니라 { $length }개여야 해요.
        [letters] 길이가 맞지 않아요. { $found }글자가 아니라 { $length }글자여야 해요.
       *[digits] 길이가 맞지 않아요. 숫자는 { $found }개가 아니라 { $length }개여야 해요.
    }
refused-repeat =
    { $symbols ->
        [colors] 중복된 색이 있어요: { $symbol }. 모두 달라야 해요.
        [letters] 중복된 글자가 있어요: { $symbol }. 모두 달라야 해요.
       *[digits] 중복된 숫자가 있어요: { $symbol }. 모두 달라야 해요.
    }
refused-leading-zero = 첫 자리에는 0을 쓸 수 없어요.
refused-not-a-word = 제 사전에 없는 단어예요: “{ $text }”.
refused-tried = { $guess } 추측은 { $number }번째에 이미 냈어요.
refused-strict = { $number }번째 추측과 모순돼요({ $guess }: { $feedback }). 엄격 게임에서는 추측이 모든 판정과 맞아야 해요.
refused-too-soon = 기회는 함께 쓰는데 직전 추측도 직접 냈어요. 다른 사람에게 양보하거나 { $count }초 기다려 주세요.
retry-free = 기회는 줄지 않았어요.
retry-another = 다른 암호로 해 보세요.
retry-shape = 조건에 맞게 다시 해 보세요: { $shape }.
retry-colors = 조건에 맞게 다시 해 보세요: { $shape }({ $list }).

refused-too-many-colors = 색은 { $count }가지뿐이에요. `count` 값을 낮추거나 숫자를 쓰세요.
refused-too-few-symbols = 기호 { $count }개로는 중복 없이 { $length }자리를 채울 수 없어요. 중복을 허용하거나, `count` 값을 높이거나, `length` 값을 낮추세요.
refused-option = `{ $option }` 값이 없거나 잘못됐어요. 명령어를 다시 실행하세요.
refused-option-values = `{ $option }` 값이 없거나 잘못됐어요. 가능한 값: { $list }. 명령어를 다시 실행하세요.
refused-option-range = `{ $option }` 값이 없거나 잘못됐어요. { $min }부터 { $max }까지 가능해요. 명령어를 다시 실행하세요.
refused-option-channel = `{ $option }` 값이 없거나 잘못됐어요. 채팅 채널이나 스레드여야 해요. 명령어를 다시 실행하세요.
refused-no-game = 여기서 진행 중인 게임이 없어요. `/mastermind start` 명령어나 버튼으로 시작하세요.
refused-no-game-last = 이곳의 지난 게임은 끝났어요: { $summary }
refused-no-game-elsewhere = { $list }에 진행 중인 게임이 있어요.
refused-crack-waits = 힌트를 쓸 수 없는 랭킹 게임에 제 추측이 도움이 될 수 있어요: { $list }. 그 게임이 끝난 뒤 다시 오거나, 다른 기호를 쓰는 모드를 고르세요.
refused-over = 이미 끝난 게임이라 제출되지 않았어요. { $summary } `/mastermind start` 명령어로 새로 시작하세요.
refused-not-yours = { $name } 님의 게임이에요. 버튼이나 `/mastermind start` 명령어로 내 게임을 시작하세요.
refused-too-many-games =
    { $kind ->
        [crack] 봇이 맞히기 게임을 이미 한도인 { $count }개까지 진행 중이에요: { $list }. 먼저 하나를 끝내거나 포기하세요.
       *[solo] 솔로 게임을 이미 한도인 { $count }개까지 진행 중이에요: { $list }. 먼저 하나를 끝내거나 포기하세요.
    }
refused-race-full = 이 레이스는 정원 { $count }명이 다 찼어요. 다른 채널에서 새로 시작하세요.
refused-host-first = 지금은 방장이나 관리자만 다음 라운드를 시작할 수 있어요. { $when } 누구나 할 수 있어요.
refused-too-many-duels = 열려 있는 대결과 신청이 이미 한도인 { $count }개예요. 먼저 하나를 끝내거나, 내가 보낸 신청에서 **거절** 버튼을 눌러 취소하세요.
refused-gone = 더는 없는 게임이에요. `/mastermind start` 명령어로 새로 시작하세요.
refused-setter = 직접 낸 암호는 추측할 수 없어요. 여기서 내 게임을 하려면 `/mastermind start` 명령어를 쓰세요.
refused-race-over = 이미 끝난 레이스예요. `/mastermind race` 명령어로 새로 시작하세요.
refused-race-left = 이번 라운드는 이미 했어요. 다음 라운드에 참가할 수 있어요.
refused-not-host = 레이스 방장이나 관리자(메시지 관리 권한)만 라운드를 끝낼 수 있어요. 그분들께 부탁하세요.
refused-not-racer = 그 라운드에 참가하지 않아 복기할 게 없어요. 다음 라운드에서 **플레이** 버튼을 누르세요.
refused-unknown = 모르는 명령어나 버튼이에요. 예전 버전의 것일 수 있어요. `/mastermind board` 명령어를 써 보세요.
refused-private-channel = 채널 게임은 모두에게 열려 있어 비공개로 할 수 없어요. `private` 옵션을 빼거나 솔로로 하세요.
refused-devious-practice = 변덕 게임에는 연습에서 보여 줄 고정된 암호가 없어요. 둘 중 하나만 고르세요.
refused-already-guessed = 한 번 추측하면 모드와 난이도를 바꿀 수 없어요. 새로 시작하려면 이 게임을 포기하세요.
refused-not-starter = 게임을 시작한 사람이나 관리자(메시지 관리 권한)만 끝낼 수 있어요. 그분들께 부탁하세요.
refused-not-manager = 서버 관리하기 권한이 필요해요. 권한이 있는 사람에게 부탁하세요.
refused-server-only = 서버에서만 쓸 수 있어요. 서버에서 실행하세요.
refused-alone = 다른 플레이어가 필요한데 이 채팅은 혼자만 볼 수 있어요. 서버나 그룹에서 실행하세요.
refused-no-hints = 데일리, 대결, 레이스에는 힌트가 없어요. `/mastermind start` 명령어로 시작한 게임에서는 쓸 수 있어요.
refused-hint-starter = 채널 게임에서는 시작한 사람만 힌트를 받을 수 있어요. 그분께 부탁하세요.
refused-no-code-fits = 모든 판정과 맞는 흔한 단어가 없어서 드릴 힌트가 없어요. 암호는 더 드문 단어이니 계속 추측해 보세요.
refused-solver-busy = 한꺼번에 너무 많은 게임을 생각하고 있어요. 바뀐 것은 없으니 잠시 후 다시 시도하세요.
refused-nothing-to-review = 여기에는 복기할 추측이 있는 끝난 게임이 없어요. 한 판 끝낸 뒤 다시 요청하세요.
refused-review-withheld = 다른 사람이 아직 풀 수 있는 암호라 복기하면 답이 드러날 수 있어요. 마감된 뒤 다시 요청하세요.
refused-cracking = 이 게임에서는 제가 추측해요. `/mastermind board`의 메뉴로 판정해 주세요. 직접 맞히려면 `/mastermind start` 명령어를 쓰세요.
refused-outdated = 예전 보드라서 바뀐 것은 없어요. `/mastermind board` 명령어로 최신 보드를 보세요.
refused-already-chosen = 이미 답한 질문이라 제출되지 않았어요. 필요하면 추측을 다시 입력하세요.
refused-double-press = 이미 보드에 있는 추측이라 두 번째로 누른 것은 기회를 쓰지 않았어요. 다음 추측을 입력하세요.
refused-forced-private = 이 서버는 멤버 개인 앱의 응답을 비공개로 해서 다른 사람에게 보이지 않아요. 관리자에게 저를 서버에 추가하거나 외부 앱 사용 권한을 허용해 달라고 하세요.
refused-already-shared = 이미 공유한 게임이라 다시 올리지 않았어요.
refused-offensive = 그 단어를 공개적으로 표시해야 해서 암호로 쓸 수 없어요.
refused-duel-self = 자기 자신과는 대결할 수 없어요. 다른 플레이어를 고르거나 `/mastermind daily` 명령어를 써 보세요.
refused-duel-bot = 봇은 대결하지 않아요. 사람을 고르거나, `/mastermind crack` 명령어로 제게 암호를 내 보세요.
refused-not-invitee = 신청을 받은 플레이어만 답할 수 있어요. `/mastermind duel` 명령어로 직접 신청해 보세요.
refused-not-duelist = 다른 두 플레이어의 대결이에요. `/mastermind duel` 명령어로 직접 신청해 보세요.
refused-duel-closed = 이미 응답했거나 만료된 신청이에요. `/mastermind duel` 명령어로 새로 신청하세요.
refused-duel-running = 두 분은 이미 대결 중이에요. 먼저 끝낸 뒤 수락하세요.
refused-yesterday-used = 이 모드의 어제 도전 기회는 이미 썼어요. `/mastermind daily` 명령어로 오늘의 데일리를 해 보세요.
refused-daily-used = 이 모드의 오늘 도전 기회는 이미 썼어요. 다른 모드를 하거나 UTC 자정(한국 시간 오전 9시) 이후에 다시 오세요.
refused-already-reset = 그 질문 이후에 서버가 이미 초기화됐어요. 다시 초기화하려면 `/mastermind-admin reset` 명령어를 실행하세요.

trouble-limited = 명령어가 너무 많아요. 10초에 60개까지라서 방금 것은 처리되지 않았어요. 잠시 후 다시 시도하세요.
trouble-busy = 요청이 밀려서 처리하지 못했어요. 잠시 후 다시 시도하세요.
trouble-apart = 생각하는 동안 상황이 바뀌어서 별도의 메시지로 답했어요.
trouble-repeat = 이미 처리했어요. `/mastermind board` 명령어로 게임 상황을 확인하세요.
trouble-damaged = 필요한 저장 데이터가 손상되어 봇 운영자가 볼 수 있게 따로 두었고, 아무것도 진행하지 않았어요. 다시 시도하고, 내 게임이 손상된 거라면 `/mastermind start` 명령어로 새로 시작하세요.
trouble-failed = 문제가 생겨서 처리됐는지 알 수 없어요. 잠시 후 `/mastermind board` 명령어로 확인하고 다시 시도하세요. 참조 번호: `{ $reference }`



command-mastermind = 마스터마인드와 숫자야구를 플레이해요
command-mastermind-admin = 이 서버의 게임과 랭킹을 관리해요
command-start = 게임을 시작해요
command-help = 게임 종류, 개인정보 처리방침, 문제 신고 방법을 봐요
command-board = 내 게임의 현재 보드를 봐요
command-rules = 예시와 함께 게임 방법을 배워요
command-quit = 포기하고 암호를 봐요
command-custom = 나만의 규칙으로 게임을 시작해요. 랭킹 미반영
command-daily = 모두에게 똑같은 오늘의 암호를 풀어요. 시작하면 한 번뿐인 도전 기회를 써요
command-duel = 같은 암호로 대결을 신청해요. 추측이 적은 쪽이 이겨요
command-race = 레이스를 시작해요. 모두가 여러 라운드에 걸쳐 같은 암호를 풀어요
command-challenge = 이 채널이 맞힐 암호를 내요. 랭킹 미반영
command-hint = 최선의 추측을 받아요. 힌트를 쓴 승리는 랭킹과 최고 기록에서 빠지고 평균에 { $worst }회로 계산돼요
command-review = 지난 게임의 추측이 각각 얼마나 좋았는지 이유와 함께 봐요
command-history = 최근 게임 목록을 보고 골라서 복기해요
command-crack = 암호를 생각하면 봇이 맞혀요
command-settings = 내 설정을 보거나 바꿔요
command-data = 저장된 내 데이터를 모두 내보내거나 삭제해요
command-guess = 암호를 추측해요
command-stats = 내 마스터마인드 전적과 랭킹을 봐요
command-defaults = 플레이어가 정하지 않았을 때 쓸 게임 기본값을 보거나 바꿔요
command-announce = 매일 채널에 데일리와 어제의 결과를 올려요
command-exclude = 플레이어를 이 서버의 랭킹에서 제외해요
command-include = 플레이어를 이 서버의 랭킹에 다시 넣어요
command-reset = 이 서버의 전적과 랭킹을 초기화해요
option-mode = 암호의 종류
option-game = 둘 다 진행 중일 때, 내 게임 또는 채널 게임
option-guesses = 추측 기회 수
option-scope = 혼자 또는 이 채널의 모두와 함께
option-private = 게임을 나에게만 표시
option-practice = 처음부터 암호를 스포일러로 가려서 표시. 전적 미반영
option-strict = 모든 추측이 지금까지의 판정과 맞아야 함
option-devious = 봇이 암호를 계속 바꾸지만 거짓말은 안 함. 랭킹 미반영
option-word-language = 단어 게임에서 쓸 단어의 언어
option-symbols = 암호를 이루는 기호
option-length = 암호의 길이
option-count = 고를 수 있는 기호 수: 숫자는 10개, 색은 8개까지
option-repeats = 같은 기호의 중복 허용 여부
option-day = 오늘 것, 또는 놓친 어제 것
option-opponent = 대결할 상대
option-rounds = 라운드 수: 기본 3
option-minutes = 라운드 시간(분): 기본 5
option-display = 보드 표시 방식
option-sound = 이기거나 질 때 효과음 첨부
option-global = 글로벌 랭킹에 내 이름 표시
option-language = 봇이 나에게 답할 언어
option-action = 할 작업
option-code = 내 추측. 예: 1234, 빨빨파노, beat
option-stats-user = 전적을 볼 플레이어
option-stats-board = 순위 기준: 승리, 평균 추측 횟수, 데일리 연속 기록, 대결 레이팅, 오늘의 데일리
option-stats-period = 승리와 평균의 집계 기간: 전체, 이번 달, 지난달
option-stats-scope = 이 서버 또는 글로벌 랭킹 참여자 전체
option-default-private = 솔로 게임을 본인에게만 표시
option-default-language = 함께 보는 보드, 카드, 공지의 언어
option-tidy = 새 보드가 나오면 그 게임의 이전 보드 삭제
option-player = 대상 플레이어
option-channel = 공지할 곳. 설정된 곳이 없으면 이 채널
option-hour = 공지 시각(UTC). 설정된 값이 없으면 데일리가 열리는 0시
option-role = 공지마다 멘션할 역할
option-off = 공지 끄기
choice-mode = { $mode }: { $shape }
choice-game-mine = 내 게임
choice-game-channel = 채널
choice-scope-solo = 솔로
choice-scope-channel = 채널
choice-scope-server = 서버
choice-scope-global = 글로벌
choice-symbols-digits = 숫자
choice-symbols-colors = 색깔
choice-day-today = 오늘
choice-day-yesterday = 어제
choice-display-colors = 색과 번호
choice-display-text = 텍스트만
choice-language-auto = 자동
choice-action-export = 내보내기
choice-action-delete = 삭제
choice-board-wins = 승리
choice-board-average = 평균
choice-board-streak = 연속 기록
choice-board-rating = 레이팅
choice-board-today = 오늘
choice-period-all = 전체
choice-period-month = 이번 달
choice-period-last-month = 지난달

typed-red = 빨강, 빨간, 빨, 적, 레드
typed-orange = 주황, 주, 오렌지
typed-yellow = 노랑, 노란, 노, 황, 옐로, 옐로우
typed-green = 초록, 초, 녹, 그린
typed-blue = 파랑, 파란, 파, 청, 블루
typed-purple = 보라, 보, 퍼플
typed-brown = 갈색, 갈, 밤, 브라운
typed-white = 하양, 하얀, 흰, 백, 화이트

typed-0 = 영, 공, 제로
typed-1 = 일, 하나
typed-2 = 이, 둘
typed-3 = 삼, 셋
typed-4 = 사, 넷
typed-5 = 오, 다섯
typed-6 = 육, 륙, 여섯
typed-7 = 칠, 일곱
typed-8 = 팔, 여덟
typed-9 = 구, 아홉

typed-and = 그리고, 하고, 이랑, 랑, 와, 과, 색

typed-quit = 포기, 그만, 종료, 항복, 그만하기, 포기하기
