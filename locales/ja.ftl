### Model-translated. en.ftl has the notes for translators.

mode-digits = 数字
mode-colors = カラー
mode-words = 単語
mode-bulls = ヒット＆ブロー
mode-super = スーパー
mode-custom = カスタム

color-red = 赤
color-orange = 橙
color-yellow = 黄
color-green = 緑
color-blue = 青
color-purple = 紫
color-brown = 茶
color-white = 白

player-unnamed = プレイヤー
player-former = 元プレイヤー

kind-solo = ソロ
kind-channel = チャンネル
kind-challenge = 挑戦状
kind-daily = デイリー
kind-crack = ボット解読
kind-duel = デュエル
kind-race = レース

shape-digits-no-zero = 数字{ $length }桁（重複なし、先頭は0以外）
shape-digits =
    { $repeats ->
        [yes] 数字{ $length }桁（重複あり、先頭の0も可）
       *[no] 数字{ $length }桁（重複なし、先頭の0も可）
    }
shape-digits-range =
    { $repeats ->
        [yes] { $first }～{ $last }の数字{ $length }桁（重複あり、先頭の0も可）
       *[no] { $first }～{ $last }の数字{ $length }桁（重複なし、先頭の0も可）
    }
shape-colors =
    { $repeats ->
        [yes] { $count }色から選ぶピン{ $length }本（重複あり）
       *[no] { $count }色から選ぶピン{ $length }本（重複なし）
    }
shape-word =
    { $language ->
        [es] { $length }文字のスペイン語の単語（文字の重複なし）
        [fr] { $length }文字のフランス語の単語（文字の重複なし）
        [pt] { $length }文字のポルトガル語の単語（文字の重複なし）
        [de] { $length }文字のドイツ語の単語（文字の重複なし）
        [ru] { $length }文字のロシア語の単語（文字の重複なし）
       *[en] { $length }文字の英単語（文字の重複なし）
    }
shape-any-word = { $length }文字の単語（文字の重複なし）

feedback = 一致{ $exact }、位置違い{ $near }
feedback-bulls = { $exact }ヒット{ $near }ブロー

score-numbers = 一致{ $exact } 位置違い{ $near }
score-pegs = 黒{ $exact } 白{ $near }
score-bulls = { $exact }H { $near }B
bulls-style = notation

mark-numbers-exact = 一致
mark-numbers-near = 位置違い
mark-pegs-exact = 黒
mark-pegs-near = 白
mark-bulls-exact = ヒット（H）
mark-bulls-near = ブロー（B）
legend = { $exact } 位置も正解 · { $near } 位置が違う
legend-named = { $exact }：位置も正解 · { $near }：位置が違う

record-wins = { $count }勝
record-losses = { $count }敗
record-best = ベスト{ $count }手
record-no-best = ベストなし

count-guesses = { $count }手
count-days = { $count }日
count-points = { $count }点

button-guess = 予想する
button-undo = 取消
button-submit = 決定
button-rules = ルール
button-quit = やめる
button-hint = ヒント
button-notes = メモ
button-clear = クリア
button-more = その他
button-back = 戻る

button-again = もう一度
button-review = 振り返り
button-share = シェア
button-earlier = 前へ
button-later = 次へ
button-cancel = キャンセル
button-try-again = やり直す
button-start = ゲームを始める
button-daily = 今日のデイリーに挑戦
button-yesterday = 昨日のデイリーに挑戦
button-accept = 受ける
button-decline = 断る
button-play = プレイ
button-result = 結果
button-next-round = 次のラウンド
button-end-round = ラウンド終了
button-standings = 順位表
button-end-game = ゲームを終了
button-take-hint = ヒントを見る
button-play-hint = { $guess } で予想
button-quit-nth = ゲーム{ $number }をやめる
button-send-private = 非公開：{ $title }
button-send-public = 公開：{ $title }

menu-mode = モード
menu-difficulty = 難易度
menu-language = 言語
difficulty = { $level }：{ $count }手
difficulty-hardest = { $level }：{ $count }手（最も難しい）
difficulty-easiest = { $level }：{ $count }手（最も易しい）
difficulty-usual = 標準：{ $count }手
difficulty-usual-unlimited = 標準：手数無制限

form-title = マスターマインド
form-guess = あなたの予想
form-challenge = チャンネルに出題するコード
form-code = あなたのコード

title-solo = { $name }のゲーム
title-channel = チャンネルゲーム
title-challenge = { $name }の挑戦状
title-daily = { $name }のデイリー #{ $number }
title-crack = { $name }のコード
title-duel = { $name }のデュエル
title-race = { $name }のレース
tag-strict = 厳格
tag-devious = いじわる
tag-practice = 練習
tag-hinted = ヒント使用

board-welcome = **マスターマインドへようこそ！**
board-aim = コードを当てよう：**{ $shape }**
board-how-pad = ボタンを押すか、{ $command } と入力してください。
board-how-form = **予想する**を押すか、{ $command } と入力してください。
board-allowance = 予想は{ $count }手まで
board-allowance-unlimited = 手数は無制限
board-progress = { $count }手目
board-progress-of = { $count }/{ $limit }手目
board-ends = { $when }に終了します。
board-more = ルールやほかのモードは**その他**から。
board-practice = 練習なので記録には残りません。
    押すとコードが見られます：||{ $code }||
board-draft = **次の予想：** { $guess }
board-crossed = 除外：{ $list }
board-how-to-note = 候補から外すものを押してください。
board-page = { $from }～{ $to }手目（全{ $total }手）
board-outdated = ⚠️ 古いボードだったため、予想は送られていません。入力中の予想を最新のボードに移しました。このままでよければ**決定**を押してください。
board-stale = ⚠️ 古いボードだったため、何も変わっていません。こちらが最新です。

running-own = このゲームが進行中です。新しく始めるには、`/mastermind quit` で終了してください。
running-public = この公開ゲームが進行中で、予想はチャンネルに表示されます。非公開で始めるには、`/mastermind quit` で終了してください。
running-channel = このチャンネルではゲームが進行中です。始めた人かモデレーターが `/mastermind quit game:channel` で終了できます。
running-yesterday = 昨日のデイリーがまだ途中です。最後まで解くか、ボタンで今日の分を始めてください。

summary-won = { $name }が{ $count }手で正解しました。
summary-bot-won = 私が{ $count }手で当てました。
summary-lost = { $count }手では解けませんでした。
summary-quit = { $count }手で終了しました。
summary-lapsed = { $count }手で時間切れになりました。
end-solved = { $count }手で正解
end-won = あなたの勝ち！{ $count }手で正解
end-code = コードは { $code }
end-code-withheld = ほかの人が挑戦できる間、コードは秘密です。
end-time = タイム：{ $duration }
end-record-own = あなたの戦績・{ $mode }
end-record-own-all = あなたの戦績・全モード
end-record = { $name }の戦績・{ $mode }
end-record-all = { $name }の戦績・全モード
end-note-unranked = このゲームはランキング対象外
end-note-undecided = 勝敗が決まってから反映
end-note-away = このゲームは始めた場所で記録
end-note-hinted = ヒントを使った勝利はランキングとベストの対象外
end-sound = 終了時に効果音はいかが？ `/mastermind settings` でサウンドをオンにできます。

verdict-duel-win = デュエルはあなたの勝ちです。
verdict-duel-loss = デュエルは相手の勝ちです。
verdict-duel-draw = このデュエルに勝者はいません。
verdict-duel-undecided = 相手はまだプレイ中です。**結果**で状況を確認できます。
verdict-race-win = このラウンドはあなたの勝ちです。
verdict-race-over = ラウンド終了です。**順位表**で順位を確認できます。
verdict-race-undecided = ラウンドはまだ続いています。**順位表**でみんなの状況を確認できます。

quit-question = **{ $title }**をやめますか？
quit-cancelled = キャンセルしました。
stake-ends-for-all = チャンネル全員のゲームが終わります。誰にも負けはつきません。
stake-loss = 負けとして記録されます。
stake-no-loss = 負けにはなりません。
stake-ends-streak = 連続記録が途切れます。
stake-no-second-attempt = 再挑戦はできません。
stake-duel-undecided = 相手が正解すればあなたの負け、正解しなければ勝者なしです。
stake-duel-lost = 相手は正解済みなので、デュエルはあなたの負けになります。
stake-duel-drawn = 相手も解けなかったので、デュエルは引き分けになります。
stake-duel-void = どちらもまだ予想していないので、デュエルは無効になります。
stake-duel-rated = レート対象です。
stake-duel-unrated = レート対象外です。

typing-ready = 送信できます
typing-quits = ゲームを終了します
typing-no-game = ゲームがありません：/mastermind start で開始
typing-missing = あと{ $count }つ
which-game = 「{ $text }」はまだ送っていません。どのゲームの予想ですか？
which-game-over = **{ $title }**は終了しています。

rules-title = 遊び方 · { $mode }
rules-aim = 私が秘密のコードを決めます：**{ $shape }**。
rules-aim-challenge = プレイヤーが秘密のコードを出題しました：**{ $shape }**。
rules-aim-crack = 秘密のコードを考えてください：**{ $shape }**。私が予想し、あなたが毎回判定します。
rules-limit = 予想は{ $count }手までで、コードと同じ条件に従います。
rules-unlimited = 予想は何手でもでき、コードと同じ条件に従います。
rules-colors = 使う色は{ $list }です。
rules-channel = ここにいる誰でも予想でき、手数は全員で共有します。当てた人の勝ちで、誰にも負けはつきません。
rules-challenge = 出題者以外なら誰でも予想でき、手数は全員で共有します。ランキング対象外です。
rules-daily = 今日のコードは全員共通です。挑戦は1回だけで、ヒントはありません。
rules-duel = 相手も同じコードに挑みます。手数の少ないほうが勝ちで、ヒントはありません。
rules-race = コードは全員共通です。手数の少ない順、同じならタイムの短い順で競います。ヒントはありません。
rules-strict = 厳格：それまでのすべての判定に合う予想しかできません。
rules-devious = いじわる：私はコードを変え続けますが、嘘はつきません。ランキング対象外です。
rules-practice = 練習：コードをのぞけます。記録には残りません。
rules-custom = カスタムルールはランキング対象外です。
rules-scoring = 予想するたびに、次の2つの数で判定されます：
rules-exact =
    { $symbols ->
        [colors] { $mark } 色も位置も合っているピン
        [letters] { $mark } コードにあり、位置も合っている文字
       *[digits] { $mark } コードにあり、位置も合っている数字
    }
rules-near =
    { $symbols ->
        [colors] { $mark } 色は合っているが、位置が違うピン
        [letters] { $mark } コードにあるが、位置が違う文字
       *[digits] { $mark } コードにあるが、位置が違う数字
    }
rules-once =
    { $symbols ->
        [colors] 1本のピンを二重には数えません。どのピンが当たったかは判定からはわかりません。
        [letters] 1つの文字を二重には数えません。どの文字が当たったかは判定からはわかりません。
       *[digits] 1つの数字を二重には数えません。どの数字が当たったかは判定からはわかりません。
    }
rules-example = **例**
rules-example-code = { $code } がコード
rules-example-guess = { $guess } が予想
rules-example-exact = { $symbol }は位置も合っています。
rules-example-near = { $symbol }はコードにありますが、位置が違います。
rules-example-surplus = { $symbol }は1つ余分です。
rules-example-absent = { $symbol }はコードにありません。
rules-example-score = よって判定は { $score }
rules-how = { $command } と入力するか、ボタンを押してください。無効な予想や同じ予想は手数に数えません。
rules-how-to-begin = { $start } で始めたら、{ $command } と入力するか、ボタンを押してください。無効な予想や同じ予想は手数に数えません。
rules-how-crack = ボードのメニューで私の予想を判定してください。**取消**で判定を1つ戻せます。

hint-codes = **ヒント：** コードの候補は残り{ $count }通りです。
hint-words = **ヒント：** よく使う単語の候補は残り{ $count }語です。
hint-try = おすすめは { $guess }
hint-try-colors = おすすめは { $guess }（{ $list }）
hint-source-book = 私の定石集からの一手です。
hint-source-search = 残りの候補をいちばんうまく絞り込める一手です。
hint-source-sample = 候補の数は正確です。おすすめは、候補の一部から推定したものです。
hint-source-last-turn = 最後の一手なので、すべての判定に合うコードを選びました。
hint-cost-shared = この後に勝ってもランキングには反映されません。
hint-cost = この後に勝ってもランキングとベストには反映されず、平均には{ $worst }手として計算されます。
hint-question = **{ $title }**でヒントを見ますか？そのゲームで勝ってもランキングとベストには反映されず、ソロでは平均に{ $worst }手として計算されます。
hint-stale = ⚠️ そのヒントの後にゲームが進んだため、予想は送られていません。こちらが最新のボードです。

crack-question = 私の予想は、進行中のランキング対象ゲーム（{ $list }）の手がかりになりうるため、そちらでヒントを使った扱いになります。ヒントを使った勝利はランキングとベストに反映されず、ソロでは平均に{ $worst }手として計算されます。
crack-helped-game = { $channel }の{ $mode }
crack-agree = ヒント扱いで続ける
crack-think = コードを考えてください。私が当ててみせます：**{ $shape }**。下で私の予想を判定するか、別のモードを選んでください。
crack-guess = **私の予想：** { $guess }
crack-menu = この予想の判定は？
crack-correct = 正解！そのコードです
crack-tell = コードを入力
crack-fix = 修正{ $number }
crack-contradiction = **判定に矛盾があります。**
crack-suspect = 間違いが1つだけなら、{ $number }手目の判定です。コードと見比べて、修正すると続けられます。
crack-suspects = 間違いが1つだけなら、{ $list }手目の判定です。コードと見比べて、間違いを修正すると続けられます。
crack-several-slips = 間違いは2つ以上あります。1つずつ修正するか、コードを入力してくれれば私が探します。
crack-no-common-word = **この判定に合う単語は、私の知るよく使う単語にはありません。** 単語を入力してくれれば判定を確かめます。間違いに気づいたら修正してください。
crack-no-code = **この判定に合うコードが見つかりません。** 判定を修正するか、コードを入力してくれれば私が確かめます。
crack-unknown-word = 判定はすべて正しかったのですが、その単語は私の候補にありませんでした。あなたの勝ちです！
crack-score-again = **{ $number }手目を判定し直してください：**
crack-you-said = あなたの判定は「{ $feedback }」でした。
crack-wrong-answer = { $number }手目 { $guess } の判定が間違っていました。正しくは**{ $feedback }**です。

review-title = 振り返り · { $title }
review-best = 最善手
review-good = 好手
review-fair = まずまず
review-weak = 疑問手
review-wasted = 無駄手
review-unrated = 評価なし
review-narrowed = { $before } → { $after }通り
review-solved = { $before }通り → 正解
review-scores = 実力 { $skill } · 運 { $luck }
review-overall = 総合：**実力 { $skill }** · **運 { $luck }**（100点満点）
review-key = 残り候補と運は正確な値で、運は50が普通です。実力は推定値で、100は私の知る最善手、≈ は候補の一部での評価を表します。
review-key-words = 候補に数えるのは私のリストにある単語だけです。ほかにも判定に合う単語があるかもしれません。
review-good-test = 正解の可能性はない手ですが、よい探りでした。
review-chart = 各手の残り候補と実力のグラフ。候補は{ $first }通りから{ $last }通りになり、実力の平均は100点中{ $skill }点でした。

flaw-one-left = 候補は残り1通りだったので、もう探る必要はありませんでした。
flaw-nothing-new = 残っていたどの候補でも同じ判定になる手なので、新しい情報は得られませんでした。
flaw-cannot-win = { $number }手目の判定に合わないので、正解の可能性はない手でした。
flaw-last-chance = 最後の一手は正解を狙う必要がありましたが、この予想は{ $number }手目の判定に合いません。
flaw-unlisted = この単語は判定には合いますが、私の有力候補リストにはありません。
flaw-known-absent = { $list }がコードにないことは、{ $number }手目でわかっていました。
flaw-only-symbol = この予想では{ $symbol }しか調べられません。
flaw-same-symbol = この予想は{ $length }か所のうち{ $places }か所を{ $symbol }に使っています。
flaw-untested = この予想を終えても、{ $list }をまだ試していませんでした。
flaw-look-alikes = この予想では、候補{ $count }通りのうち{ $alike }通りが同じ判定になり、区別できません。
flaw-few-answers = この予想で返りうる判定は{ $count }種類だけでした。

gain-wins = { $guess } なら勝っていました。
gain-could-win = { $guess } なら{ $count }分の1の確率で勝てました。
gain-one-left = { $guess } なら候補を1通りに絞れました。
gain-fewer-left = { $guess } なら候補は多くても{ $count }通りでしたが、あなたの予想では{ $yours }通り残るおそれがありました。
gain-more-answers = { $guess } なら候補を{ $count }グループに分けられましたが、あなたの予想では{ $yours }グループだけでした。

lesson-heading = **今回のポイント**
lesson-first-guess = { $count }分の1を引き当てました！この強運は練習では身につきません。存分に喜びましょう。
lesson-perfect = どの手にも、それ以上の予想は見つかりませんでした。この調子！
lesson-sound = 疑問手は1つもありませんでした。この調子！
lesson-sound-loss = 疑問手は1つもありませんでした。うまく進めても勝てないことはあります。また挑戦しましょう。
lesson-finish = 探りを重ねる前に、すべての判定に合うコードを探しましょう。{ $number }手目で勝つこともできました。
lesson-check-clues = 予想を送る前に、それがコードだと仮定して、これまでの判定と照らし合わせましょう。{ $number }手目で試してみてください。
lesson-common-words = まずは身近な単語を試し、複数形は後回しにしましょう。{ $number }手目を見直してみてください。
lesson-drop-absent = コードにないものを覚えておき、その枠でほかを試しましょう。{ $number }手目を見直してみてください。
lesson-mix = いろいろ混ぜて、一手で複数のことを調べましょう。{ $number }手目を見直してみてください。
lesson-explore = 候補が多いうちは、まだ試していないものを使いましょう。{ $number }手目を見直してみてください。
lesson-split = 残っている候補をいくつか考え、それぞれで判定が変わる予想を選びましょう。{ $number }手目で試してみてください。

history-title = 最近のゲーム
history-headline = 振り返るゲームを選んでください。
history-menu = ゲームを振り返る
history-empty = 過去30日間に終えたゲームはありません。`/mastermind start` で遊んでみましょう。
history-older = これより前のゲームもメニューから選べます。

picture-codes-left = 残り候補
picture-skill = 実力
picture-turn = 手数
picture-spread = 勝利までの手数
picture-recent = 最近のゲーム
picture-recent-in =
    { $mode ->
        [colors] 最近のゲーム：{ mode-colors }
        [words] 最近のゲーム：{ mode-words }
        [bulls] 最近のゲーム：{ mode-bulls }
        [super] 最近のゲーム：{ mode-super }
       *[digits] 最近のゲーム：{ mode-digits }
    }
picture-loss = 負け
picture-latest = 最新
picture-no-wins = ヒントなしの勝利はまだなし
picture-no-games = ここでの最近のゲームなし

daily-begun = 今日のデイリーは挑戦中です。
daily-played = 今日のデイリーは挑戦済みです。
daily-yesterday-begun = 昨日のデイリーは挑戦中です。
daily-yesterday-played = 昨日のデイリーは挑戦済みです。
daily-yesterday = これは昨日のデイリーです。連続記録はつながりますが、日別ランキングには載りません。
daily-streak = デイリー連続記録：{ $count }日
daily-place = ここでの順位：{ $count }人中**{ $rank }位**
daily-average = サーバー平均：{ $average }手（正解者{ $count }人）
daily-late = 遅れて挑戦したデイリーは日別ランキングに載りません。
daily-par = ボットはこのコードを{ $count }手で解きます。
daily-open = 今日のデイリーは公開中です。
daily-next = 次のデイリーは{ $time }（{ $when }）に公開されます。
daily-save-streak = それまでに昨日のデイリーを解けば、連続記録が復活します。

post-headline = **デイリー #{ $number } · { $mode }** 公開！コードは全員共通、挑戦は1回だけ。
post-results-yesterday = 昨日の結果 · デイリー #{ $number }
post-results = デイリー #{ $number } の結果
post-nobody = ここでは誰も挑戦しませんでした。
post-more = ほかに{ $count }人が参加しました。
post-streak = サーバー連続記録：{ $count }日
post-champions = 👑 { $month }のチャンピオン

announce-on = **デイリーの投稿はオンです**
announce-channel = チャンネル：{ $channel }
announce-time = 時刻：{ $utc } UTC（あなたの時間で{ $time }）
announce-mode = モード：{ $mode }
announce-mode-default = モード：サーバーのデフォルト
announce-role = メンション：{ $role }
announce-no-role = メンション：なし
announce-next = 次の投稿は{ $when }です。
announce-trial = そこに投稿できるかDiscordで確認できなかったため、最初の投稿を今送ります。拒否された場合は投稿をオフにし、次のコマンドの際にお知らせします。
announce-silent-role = ⚠️ そのロールはメンションが許可されていないため、そのチャンネルで私に **@everyone、@here、全てのロールにメンション** の権限がある場合のみ通知されます。
announce-change = 同じコマンドで変更できます。`off:True` でオフになり、この設定も消去されます。
announce-off = デイリーの投稿をオフにし、設定を消去しました。
announce-everyone = 全員へのメンションはしないため、何も変更していません。デイリーの通知を受け取りたい人向けのロールを選んでください。
announce-cannot-post = { $channel }に投稿できないため、何も変更していません。別のチャンネルを選ぶか、そこで私に次の権限を付与してください：{ $list }。
announce-stopped = { $channel }に投稿できなくなったため、このサーバーのデイリーの投稿をオフにしました。チャンネルが削除されたか、「チャンネルを見る」「メッセージを送信」「埋め込みリンク」のいずれかの権限がありません。`/mastermind-admin announce` で再びオンにできます。
permission-ViewChannel = チャンネルを見る
permission-SendMessages = メッセージを送信
permission-SendMessagesInThreads = スレッドでメッセージを送信
permission-EmbedLinks = 埋め込みリンク

duel-title = デュエル：{ $name } vs { $opponent } · { $mode }
duel-invitation = { $name }さん、デュエルの申し込みです！
duel-terms = 2人が同じコードを非公開で解き、手数の少ないほうが勝ちです。
duel-lapses = 招待は{ $when }に期限切れになります。
duel-limit = 予想はそれぞれ{ $count }手までです。
duel-unrated = レート対象外：同じ相手とのデュエルは1日{ $count }回までがレート対象です。
duel-already-open = 2人にはこの未決着のデュエルがあります。終えてから次を始めてください。
duel-accepted = { $name }がデュエルを受けました。
duel-on = デュエル開始！**プレイ**を押すと自分だけのボードが開きます。{ $when }に終了します。
duel-playing = **{ $name }**：プレイ中
duel-solved = **{ $name }**：{ $count }手で正解
duel-unsolved = **{ $name }**：{ $count }手で正解ならず
duel-rating = 新レート { $rating }（{ $change }）
duel-draw = 🤝 **デュエルは引き分けです。**
duel-won = 🏆 **{ $name }がデュエルに勝利！**
duel-declined = { $name }がデュエルを断りました。
duel-withdrawn = 招待は取り下げられました。
duel-lapsed = 返事がないまま、招待は期限切れになりました。
duel-void = デュエルが成立しなかったため、レートは変動しません。
duel-see = { $channel }をご覧ください。

race-title = レース · { $mode } · ラウンド { $number }/{ $count }
race-podium-title = レース · { $mode } · { $number }/{ $count }ラウンド終了
race-invitation = 🏁 **ラウンド { $number }/{ $count } スタート！** **プレイ**を押すと自分だけのボードが開きます。{ $when }に時間切れです。
race-terms = **{ $shape }**を当てよう。予想は{ $count }手までです。
race-terms-unlimited = **{ $shape }**を当てよう。手数は無制限です。
race-how-to-win = 手数の少ない順、同じなら「プレイ」を押してからのタイムが短い順で競います。
race-points = 正解すると1点、さらに自分より下位の1人につき1点もらえます。
race-nobody-yet = まだ誰もプレイしていません。
race-nobody-played = 誰もプレイしませんでした。
race-row-playing = 現在{ $count }手
race-row-unsolved = { $count }手で正解ならず
race-more = ほか{ $count }人
race-standings = **順位表**
race-final-standings = **最終順位**
race-round-over = **ラウンド{ $number }終了。** コードは { $code }
race-round-won = 🥇 { $name }が{ $count }手でこのラウンドを制しました。
race-round-unsolved = 正解者はいませんでした。
race-next = ホストは今すぐ、ほかの人は{ $when }に次のラウンドを開始できます。
race-won = 🏆 **{ $name }がレースで優勝！**
race-unsolved = **レース終了。正解者はいませんでした。**
race-abandoned = 誰も続けなかったため、レースは終了しました。
race-already-running = このチャンネルではレースが進行中です。
race-still-running = このラウンドはまだ進行中です。終わると次を始められます。
race-end-question = このラウンドを全員分終了しますか？まだ正解していない人は0点になります。
race-round-ended = ラウンドは終了しました。

stats-title = { $name }の戦績
stats-title-here = { $name }のここでの戦績
stats-private = { $name }の戦績は非公開です。共通のサーバーで確認してください。
stats-average = 平均{ $average }手
stats-average-score = { $average }手
stats-unsolved = 正解ならず
stats-hinted = { $count }勝はヒントを使ったため、ランキング対象外です。
stats-streak = デイリー連続記録：{ $count }日 · 最長{ $longest }日
stats-rating = デュエルレート：{ $rating }
stats-spread = 勝利までの手数：{ $list }
stats-spread-item = { $guesses }手（{ $count }勝）
stats-trend-pending = { $mode }の調子：ヒントなしであと{ $count }ゲーム遊ぶと表示されます。
stats-trend =
    { $direction ->
        [better] { $mode }の調子：**上り調子**。
        [worse] { $mode }の調子：**下り気味**。
       *[steady] { $mode }の調子：**安定**。
    }
stats-trend-figures = 直近{ $count }ゲームは平均{ $latest }手、その前の{ $count }ゲームは平均{ $before }手でした。
stats-trend-loss = 負けは{ $worst }手として計算します。
stats-recent = { $mode }の最近の手数（古い順）：{ $list }

leaderboard-wins-all = 勝利数
leaderboard-wins-month = 今月の勝利数
leaderboard-wins-last-month = 先月の勝利数
leaderboard-average-all = 平均手数
leaderboard-average-month = 今月の平均手数
leaderboard-average-last-month = 先月の平均手数
leaderboard-streak = デイリー連続記録
leaderboard-rating = デュエルレート
leaderboard-today = 今日のデイリー
leaderboard-server = このサーバー
leaderboard-global = グローバル
leaderboard-empty = このランキングにはまだ誰もいません。
leaderboard-empty-last-month = 先月、このランキングには誰もいませんでした。
leaderboard-page = { $number }/{ $count }ページ
leaderboard-menu = ランキング
leaderboard-all-modes = 全モード
leaderboard-previous = 前へ
leaderboard-next = 次へ
leaderboard-show-server = サーバー
leaderboard-show-global = グローバル

rank = { $name }の順位：{ $count }人中**{ $rank }位** · { $score }
rank-excluded = { $name }の順位：なし。このサーバーのランキングから除外されています。
rank-none-last-month = { $name }の順位：先月はありません。
rank-none = { $name }の順位：まだありません。
rank-enter-global = グローバルランキングには、`/mastermind settings global:True` で参加した人が載ります。
rank-enter-wins = ヒントなしで1勝すると載ります。
rank-enter-average = このモードのソロを{ $count }ゲーム遊ぶ必要があります。
rank-enter-streak = 次の `/mastermind daily` をここで解くと載ります。
rank-enter-rating = `/mastermind duel` で対戦すると載ります。
rank-enter-today = このモードで `/mastermind daily` に挑戦するか、終えたデイリーをここで表示すると載ります。

settings-title = **あなたの設定**
settings-display =
    { $display ->
        [text] 表示：テキストのみ
       *[colors] 表示：色と番号
    }
settings-sound =
    { $state ->
        [on] サウンド：オン
       *[off] サウンド：オフ
    }
settings-global =
    { $state ->
        [on] グローバルランキング：オン
       *[off] グローバルランキング：オフ
    }
settings-language = 言語：{ $language }
settings-language-auto = 言語：自動（Discordの設定に合わせる）
settings-use-colors = ボードをカラーで表示
settings-use-text = ボードをテキストで表示
settings-sound-on = サウンドをオンにする
settings-sound-off = サウンドをオフにする
settings-global-on = グローバルランキングに参加
settings-global-off = グローバルランキングから抜ける

data-exported = あなたについて保存しているデータはこれですべてです。進行中のゲームのコードは含みません。
data-question = データをすべて削除しますか？進行中のゲームは棄権となり、全サーバーの戦績、ランキング、履歴からあなたが削除されます。元には戻せません。
data-button = データを削除
data-deleted = データを削除しました。残るのは、IDのハッシュに紐づく、過去2日間に始めたデイリーとレート対象デュエルの回数、およびサーバーのランキングからの除外設定だけです。

defaults-title = **このサーバーのデフォルト**
defaults-mode = モード：{ $mode }
defaults-difficulty = 難易度：{ $difficulty }
defaults-difficulty-usual = 難易度：各モードの標準
defaults-private =
    { $state ->
        [on] 非公開：オン
       *[off] 非公開：オフ
    }
defaults-tidy =
    { $state ->
        [on] 古いボードの削除：オン
       *[off] 古いボードの削除：オフ
    }
defaults-language = 言語：{ $language }
defaults-language-auto = 言語：ゲームを始めた人に合わせる
defaults-note = 難易度は、どこでも共通のデイリーを除く全ゲームに適用されます。非公開はソロに適用されます。
defaults-clear = デフォルトを消去
admin-excluded = { $name }をこのサーバーのランキングから除外しました。プレイは引き続き可能で、`/mastermind-admin include` で元に戻せます。
admin-included = { $name }はこのサーバーのランキングの対象です。
admin-reset-question = このサーバーの全員の戦績とすべてのランキングをリセットしますか？元には戻せません。
admin-reset-button = サーバーをリセット
admin-reset-done = このサーバーの戦績とランキングをリセットしました。デフォルトと除外設定はそのままです。

help-intro = **マスターマインド：秘密のコードを当てよう**
    予想するたびに、位置まで合っている数と、位置だけ違う数がわかります。
help-alone = **ひとりで**
    `/mastermind start` で数字、カラー、単語のゲームを開始。予想は `/guess` かボタンで。
    `/mastermind daily` は1日1問、全員共通のコードです。
    `/mastermind crack` では、あなたのコードを私が当てます。
help-together = **みんなで**
    `/mastermind start scope:channel` は、ここにいる全員で1つのボードを囲みます。
    `/mastermind race` はゲーム大会。全員が同じコードに挑み、数ラウンドで競います。
    `/mastermind duel` は、2人が同じコードで対戦します。
    `/mastermind challenge` は、あなたのコードをチャンネルに出題します。
help-learn = 上達には `/mastermind rules`、`hint`、`review`、`history` を。順位は `/stats` で確認できます。
help-display = ボードが見えないときは `/mastermind settings display:text` をお試しください。
help-report = 問題はこのボットの運営者に報告してください。誰が追加したかはサーバーの管理者が知っています。
button-crack = ボットに出題
button-race = レース
button-channel = チャンネルゲーム
button-challenge = 挑戦状を出す
button-privacy = プライバシーポリシー
button-report = 問題を報告

privacy = **プライバシーポリシー**

    あなたのDiscord IDと表示名、設定、戦績、ゲーム、およびプレイしたサーバーとチャンネルのIDを保存します。これらはゲームとランキングの運営にのみ使います。

    終了したゲームは30日間、戦績はあなたが削除するまで保存します。メッセージは読まず、Discord以外にデータを送ることもありません。

    サーバーのメンバーには、あなたの名前とそのサーバーでの戦績が表示されます。グローバルランキングには、自分でオンにした場合のみ載ります。

    `/mastermind data` ですべてエクスポートまたは削除できます。削除後もIDのハッシュに紐づけて残るのは、ランキングからの除外設定と、2日間に限り、始めたデイリーとレート対象デュエルの回数です。

refused-too-long = 長すぎます。予想は{ $count }文字までです。コードだけを送ってください。
refused-absent-color = このゲームでは{ $color }は使いません。
refused-absent-digit = このゲームでは数字の{ $digit }は使いません。
refused-not-a-digit = 数字だけを使ってください。「{ $text }」は数字ではありません。
refused-not-a-letter =
    { $language ->
        [es] 使える文字はA～ZとÑだけです。「{ $text }」は使えません。
        [de] 使える文字はA～ZとÄ、Ö、Üだけです。「{ $text }」は使えません。
        [ru] 使える文字はロシア文字のА～Яだけです。「{ $text }」は使えません。
       *[other] 使える文字はA～Zだけです。「{ $text }」は使えません。
    }
refused-not-a-color = 「{ $text }」はこのゲームの色ではありません。
refused-mixed-colors = 色の名前と番号や略称が混ざっていて、2通りに読めてしまいます。すべてのピンを色の名前で入力してください。
refused-ambiguous-color = 「{ $text }」は{ $list }のどの意味にも取れます。色の正式な名前か番号を入力してください。
refused-length =
    { $symbols ->
        [colors] 長さが違います。ピンは{ $found }本ではなく{ $length }本です。
        [letters] 長さが違います。{ $found }文字ではなく{ $length }文字です。
       *[digits] 長さが違います。{ $found }桁ではなく{ $length }桁です。
    }
refused-repeat =
    { $symbols ->
        [colors] { $symbol }が重複しています。すべて違う色にしてください。
        [letters] { $symbol }が重複しています。すべて違う文字にしてください。
       *[digits] { $symbol }が重複しています。すべて違う数字にしてください。
    }
refused-leading-zero = 先頭の数字に0は使えません。
refused-not-a-word = 「{ $text }」は私の辞書にない単語です。
refused-tried = { $guess } は{ $number }手目で予想済みです。
refused-strict = { $number }手目と矛盾します。{ $guess } の判定は「{ $feedback }」でした。厳格ルールでは、すべての判定に合う予想しかできません。
refused-too-soon = 手数は全員で共有していて、直前に予想したのはあなたです。ほかの人に譲るか、{ $count }秒待ってください。
retry-free = 手数には数えていません。
retry-another = 別のコードを試してください。
retry-shape = { $shape }でもう一度どうぞ。
retry-colors = { $shape }でもう一度どうぞ。使える色：{ $list }。

refused-too-many-colors = 色は{ $count }色までです。`count` を減らすか、数字を使ってください。
refused-too-few-symbols = { $count }種類では、重複なしで{ $length }か所を埋められません。重複を許可するか、`count` を増やすか、`length` を減らしてください。
refused-option = `{ $option }` が未指定か無効です。コマンドを実行し直してください。
refused-option-values = `{ $option }` が未指定か無効です。指定できるのは{ $list }です。コマンドを実行し直してください。
refused-option-range = `{ $option }` が未指定か無効です。指定できるのは{ $min }～{ $max }です。コマンドを実行し直してください。
refused-option-channel = `{ $option }` が未指定か無効です。指定できるのはテキストチャンネルかスレッドです。コマンドを実行し直してください。
refused-no-game = ここに進行中のあなたのゲームはありません。`/mastermind start` かボタンで始めましょう。
refused-no-game-last = ここでの前回のゲームは終了しています：{ $summary }
refused-no-game-elsewhere = { $list }に進行中のゲームがあります。
refused-crack-waits = 私の予想は、ヒント禁止のランキング対象ゲームの手がかりになるおそれがあります：{ $list }。それが終わってから試すか、数字・色・文字の種類が違うモードを選んでください。
refused-over = そのゲームは終了しているため、予想は送られていません。{ $summary }`/mastermind start` で新しく始められます。
refused-not-yours = これは{ $name }のゲームです。ボタンか `/mastermind start` で自分のゲームを始めましょう。
refused-too-many-games =
    { $kind ->
        [crack] 進行中のボット解読が上限の{ $count }件に達しています：{ $list }。先にどれかを終えるか、やめてください。
       *[solo] 進行中のソロが上限の{ $count }件に達しています：{ $list }。先にどれかを終えるか、やめてください。
    }
refused-race-full = このレースは定員の{ $count }人に達しています。別のチャンネルで新しく始めてください。
refused-host-first = 今はホストかモデレーターだけが次のラウンドを開始できます。{ $when }に誰でも開始できるようになります。
refused-too-many-duels = デュエルと招待が上限の{ $count }件に達しています。先にどれかを終えるか、自分が送った招待の**断る**を押して取り下げてください。
refused-gone = そのゲームはもうありません。`/mastermind start` で新しく始めましょう。
refused-setter = 自分で出題したコードは予想できません。ここで自分のゲームを遊ぶには `/mastermind start` をどうぞ。
refused-race-over = そのレースは終了しています。`/mastermind race` で新しく始められます。
refused-race-left = このラウンドはプレイ済みです。次のラウンドには参加できます。
refused-not-host = ラウンドを終了できるのは、レースのホストかモデレーター（メッセージの管理）だけです。どちらかに頼んでください。
refused-not-racer = そのラウンドには参加していないため、振り返りはありません。次のラウンドで**プレイ**を押してください。
refused-unknown = そのコマンドやボタンはわかりません。古いバージョンのものかもしれません。`/mastermind board` をお試しください。
refused-private-channel = チャンネルゲームは誰でも参加できるため、非公開にはできません。`private` を外すか、ソロで遊んでください。
refused-devious-practice = いじわるではコードが固定されないため、練習で表示できません。どちらか一方を選んでください。
refused-already-guessed = 一度予想すると、モードと難易度は変更できません。新しく始めるには、このゲームをやめてください。
refused-not-starter = このゲームを終了できるのは、始めた人かモデレーター（メッセージの管理）だけです。どちらかに頼んでください。
refused-not-manager = 「サーバー管理」の権限が必要です。権限のある人に頼んでください。
refused-server-only = サーバー内でのみ使えます。サーバーで実行してください。
refused-alone = ほかのプレイヤーが必要ですが、このチャットはあなたにしか見えません。サーバーかグループで実行してください。
refused-no-hints = デイリー、デュエル、レースにヒントはありません。`/mastermind start` のゲームなら使えます。
refused-hint-starter = チャンネルゲームでヒントを使えるのは、始めた人だけです。その人に頼んでください。
refused-no-code-fits = よく使う単語にはすべての判定に合うものがなく、ヒントを出せません。コードは少し珍しい単語です。予想を続けましょう。
refused-solver-busy = 考え中のゲームが多すぎて手が回りません。何も変わっていないので、少し待ってからもう一度どうぞ。
refused-nothing-to-review = ここには、振り返れる予想のある終了済みゲームがありません。1ゲーム終えてからもう一度どうぞ。
refused-review-withheld = そのコードはまだほかの人が挑戦でき、振り返りがネタバレになるおそれがあります。締め切り後にもう一度どうぞ。
refused-cracking = このゲームで予想するのは私です。`/mastermind board` のメニューで判定してください。自分で予想するなら `/mastermind start` をどうぞ。
refused-outdated = 古いボードのため、何も変わっていません。`/mastermind board` で最新のボードを確認してください。
refused-already-chosen = その質問には回答済みのため、予想は送られていません。必要ならもう一度入力してください。
refused-double-press = その予想はもうボードにあるため、2回目は手数に数えていません。次の予想をどうぞ。
refused-forced-private = このサーバーではメンバー個人のアプリの返信が非公開になるため、ほかの人には見えません。私をサーバーに追加するか「外部のアプリを使用」を許可するよう、管理者に頼んでください。
refused-already-shared = このゲームはシェア済みのため、再投稿はしていません。
refused-offensive = その単語は公の場に表示することになるため、コードにはできません。
refused-duel-self = 自分とはデュエルできません。ほかのプレイヤーを選ぶか、`/mastermind daily` をどうぞ。
refused-duel-bot = ボットとはデュエルできません。人を選ぶか、`/mastermind crack` で私に出題してください。
refused-not-invitee = 返事ができるのは招待された人だけです。`/mastermind duel` で自分のデュエルを始めましょう。
refused-not-duelist = これはほかの2人のデュエルです。`/mastermind duel` で自分のデュエルを始めましょう。
refused-duel-closed = その招待は返答済みか期限切れです。`/mastermind duel` で新しく送ってください。
refused-duel-running = 2人のデュエルがすでに進行中です。終えてからこちらを受けてください。
refused-yesterday-used = このモードの昨日の分は挑戦済みです。`/mastermind daily` で今日の分をどうぞ。
refused-daily-used = このモードの今日の分は挑戦済みです。別のモードを試すか、UTCの0時（日本時間9時）以降にまたどうぞ。
refused-already-reset = この確認の後に、サーバーはリセット済みです。もう一度リセットするには `/mastermind-admin reset` を実行してください。

trouble-limited = コマンドが多すぎます。上限は10秒間に60回で、今の操作は実行されていません。少し待ってからもう一度どうぞ。
trouble-busy = 処理が追いつかず、今の操作は実行されていません。少し待ってからもう一度どうぞ。
trouble-apart = 考えている間に状況が変わったため、別のメッセージで返信しました。
trouble-repeat = その操作は処理済みです。`/mastermind board` で現在の状況を確認できます。
trouble-damaged = 必要な保存データが壊れていたため、運営者の確認用に退避し、何も実行していません。もう一度お試しください。壊れていたのがあなたのゲームなら、`/mastermind start` で新しく始めてください。
trouble-failed = 問題が発生し、操作が反映されたかわかりません。少し待って `/mastermind board` で確認してから、もう一度お試しください。参照番号：`{ $reference }`

command-mastermind = マスターマインドとヒット＆ブローで遊ぶ
command-mastermind-admin = このサーバーのゲームとランキングを管理する
command-start = ゲームを始める
command-help = 遊べる内容、プライバシーポリシー、問題の報告先を見る
command-board = 現在のボードを表示する
command-rules = 遊び方を例つきで見る
command-quit = 降参してコードを見る
command-custom = 好きなルールで遊ぶ（ランキング対象外）
command-daily = 全員共通の今日のコードに挑戦。始めると1回だけの挑戦権を使います
command-duel = 同じコードでデュエルを申し込む。手数の少ないほうが勝ち
command-race = レースを始める。全員が同じコードに挑み、数ラウンドで競います
command-challenge = このチャンネルにコードを出題する（ランキング対象外）
command-hint = 最善手を見る。勝ってもランキングとベストの対象外で、平均には{ $worst }手として計算されます
command-review = 前回のゲームの各手の評価と理由を見る
command-history = 最近のゲームを一覧から振り返る
command-crack = あなたが考えたコードをボットが当てる
command-settings = 設定を確認・変更する
command-data = 保存されている自分の全データをエクスポート・削除する
command-guess = コードを予想する
command-stats = マスターマインドの戦績とランキングを見る
command-defaults = 指定がないときのゲーム設定を確認・変更する
command-announce = デイリーと昨日の結果を毎日チャンネルに投稿する
command-exclude = プレイヤーをこのサーバーのランキングから除外する
command-include = プレイヤーをこのサーバーのランキングに戻す
command-reset = このサーバーの戦績とランキングを消去する

option-mode = コードの種類
option-game = 両方進行中のとき、自分のゲームかチャンネルのゲームか
option-guesses = 予想できる手数
option-scope = ひとりで遊ぶか、チャンネルのみんなで遊ぶか
option-private = ゲームを自分だけに表示する
option-practice = 最初からコードをネタバレ形式で表示する。記録には残りません
option-strict = それまでのすべての判定に合う予想しかできません
option-devious = ボットがコードを変え続けます。嘘はつきません（ランキング対象外）
option-word-language = 単語モードで使う単語の言語
option-symbols = コードに使うもの
option-length = コードの長さ
option-count = 使う種類の数。数字は10、色は8まで
option-repeats = 同じ数字や色の重複を許可するか
option-day = 今日の分か、逃した昨日の分か
option-opponent = 対戦相手
option-rounds = ラウンド数（指定なしは3）
option-minutes = 1ラウンドの分数（指定なしは5分）
option-display = ボードの表示方法
option-sound = 勝ち負けに効果音をつける
option-global = グローバルランキングに名前を載せる
option-language = あなたへの返信に使う言語
option-action = 行う操作
option-code = あなたの予想。例：1234、赤赤青黄、beat
option-stats-user = 戦績を見るプレイヤー
option-stats-board = 勝利数、平均手数、連続記録、デュエルレート、今日のデイリーから選択
option-stats-period = 勝利数と平均手数の期間：全期間、今月、先月
option-stats-scope = このサーバーか、参加を選んだ全員か
option-default-private = ソロを本人だけに表示する
option-default-language = 共有のボード、カード、投稿の言語
option-tidy = 新しいボードを出すとき、前のボードを削除する
option-player = 対象のプレイヤー
option-channel = 投稿先。未設定ならこのチャンネル
option-hour = 投稿する時刻（UTCの時）。未設定ならデイリー公開の0時
option-role = 投稿のたびにメンションするロール
option-off = 投稿をオフにする

choice-mode = { $mode }：{ $shape }
choice-game-mine = 自分
choice-game-channel = チャンネル
choice-scope-solo = ソロ
choice-scope-channel = チャンネル
choice-scope-server = サーバー
choice-scope-global = グローバル
choice-symbols-digits = 数字
choice-symbols-colors = 色
choice-day-today = 今日
choice-day-yesterday = 昨日
choice-display-colors = 色と番号
choice-display-text = テキストのみ
choice-language-auto = 自動
choice-action-export = エクスポート
choice-action-delete = 削除
choice-board-wins = 勝利数
choice-board-average = 平均手数
choice-board-streak = 連続記録
choice-board-rating = レート
choice-board-today = 今日
choice-period-all = 全期間
choice-period-month = 今月
choice-period-last-month = 先月

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = 赤, 赤い, あか, あかい, レッド
typed-orange = 橙, だいだい, オレンジ
typed-yellow = 黄, 黄色い, き, きいろ, きいろい, イエロー
typed-green = 緑, みどり, グリーン
typed-blue = 青, 青い, あお, あおい, ブルー
typed-purple = 紫, むらさき, パープル
typed-brown = 茶, 茶色い, ちゃ, ちゃいろい, ブラウン
typed-white = 白, 白い, しろ, しろい, ホワイト

# The digits, as they are said one at a time.
typed-0 = 零, 〇, ゼロ, れい, まる
typed-1 = 一, 壱, いち
typed-2 = 二, 弐, に
typed-3 = 三, 参, さん
typed-4 = 四, よん, し
typed-5 = 五, ご
typed-6 = 六, ろく
typed-7 = 七, なな, しち
typed-8 = 八, はち
typed-9 = 九, きゅう, く

# Words that stand between or after names and add no peg, such as "and".
typed-and = と, 色, いろ

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = やめる, 止める, 終了, しゅうりょう, 降参, こうさん, ギブアップ, あきらめる, 諦める
