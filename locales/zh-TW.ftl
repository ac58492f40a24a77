### Model-translated. en.ftl has the notes for translators.

mode-digits = 數字
mode-colors = 顏色
mode-words = 單字
mode-bulls = 1A2B
mode-super = 超級
mode-custom = 自訂

color-red = 紅
color-orange = 橘
color-yellow = 黃
color-green = 綠
color-blue = 藍
color-purple = 紫
color-brown = 棕
color-white = 白

player-unnamed = 某位玩家
player-former = 已離開的玩家

kind-solo = 單人
kind-channel = 頻道
kind-challenge = 擂台
kind-daily = 每日謎題
kind-crack = 機器人猜
kind-duel = 對決
kind-race = 競賽

shape-digits-no-zero = { $length } 個不重複的數字，開頭不能是 0
shape-digits =
    { $repeats ->
        [yes] { $length } 個數字，可重複，開頭可以是 0
       *[no] { $length } 個不重複的數字，開頭可以是 0
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } 個 { $first } 到 { $last } 的數字，可重複，開頭可以是 0
       *[no] { $length } 個 { $first } 到 { $last } 的數字，不重複，開頭可以是 0
    }
shape-colors =
    { $repeats ->
        [yes] { $length } 顆色珠，共 { $count } 色，可重複
       *[no] { $length } 顆色珠，共 { $count } 色，不重複
    }
shape-word =
    { $language ->
        [es] { $length } 個字母不重複的西班牙文單字
        [fr] { $length } 個字母不重複的法文單字
        [pt] { $length } 個字母不重複的葡萄牙文單字
        [de] { $length } 個字母不重複的德文單字
        [ru] { $length } 個字母不重複的俄文單字
       *[en] { $length } 個字母不重複的英文單字
    }
shape-any-word = { $length } 個字母不重複的單字

feedback = { $exact } 個全對、{ $near } 個錯位
feedback-bulls = { $exact }A{ $near }B

score-numbers = { $exact } 全對 { $near } 錯位
score-pegs = { $exact } 黑 { $near } 白
score-bulls = { $exact }A{ $near }B
bulls-style = notation

mark-numbers-exact = 全對
mark-numbers-near = 錯位
mark-pegs-exact = 黑
mark-pegs-near = 白
mark-bulls-exact = A
mark-bulls-near = B
legend = { $exact } 位置正確 · { $near } 位置不對
legend-named = { $exact }：位置正確 · { $near }：位置不對

record-wins = { $count } 勝
record-losses = { $count } 敗
record-best = 最佳 { $count } 次
record-no-best = 尚無最佳紀錄

count-guesses = { $count } 次
count-days = { $count } 天
count-points = { $count } 分

button-guess = 猜猜看
button-undo = 復原
button-submit = 送出
button-rules = 規則
button-quit = 放棄
button-hint = 提示
button-notes = 筆記
button-clear = 清除
button-more = 更多
button-back = 返回

button-again = 再玩一局
button-review = 覆盤
button-share = 分享
button-earlier = 往前
button-later = 往後
button-cancel = 取消
button-try-again = 再試一次
button-start = 開始遊戲
button-daily = 玩今天的每日謎題
button-yesterday = 玩昨天的每日謎題
button-accept = 接受
button-decline = 拒絕
button-play = 開始
button-result = 結果
button-next-round = 下一回合
button-end-round = 結束回合
button-standings = 排名
button-end-game = 結束遊戲
button-take-hint = 使用提示
button-play-hint = 就猜 { $guess }
button-quit-nth = 放棄第 { $number } 局
button-send-private = 私人：{ $title }
button-send-public = 公開：{ $title }

menu-mode = 模式
menu-difficulty = 難度
menu-language = 語言
difficulty = { $level }：可猜 { $count } 次
difficulty-hardest = { $level }：可猜 { $count } 次（最難）
difficulty-easiest = { $level }：可猜 { $count } 次（最簡單）
difficulty-usual = 標準：可猜 { $count } 次
difficulty-usual-unlimited = 標準：不限次數

form-title = 珠璣妙算
form-guess = 你的猜測
form-challenge = 出一組密碼給頻道的大家破解
form-code = 你的密碼

title-solo = { $name } 的遊戲
title-channel = 頻道遊戲
title-challenge = { $name } 的擂台
title-daily = { $name } 的每日謎題 #{ $number }
title-crack = { $name } 的密碼
title-duel = { $name } 的對決
title-race = { $name } 的競賽
tag-strict = 嚴格
tag-devious = 狡猾
tag-practice = 練習
tag-hinted = 用過提示

board-welcome = **歡迎來玩珠璣妙算！**
board-aim = 破解密碼：**{ $shape }**。
board-how-pad = 使用按鈕，或輸入 { $command }。
board-how-form = 按下**猜猜看**，或輸入 { $command }。
board-allowance = 你可以猜 { $count } 次
board-allowance-unlimited = 猜幾次都可以
board-progress = 已猜 { $count } 次
board-progress-of = 已猜 { $count }/{ $limit } 次
board-ends = 將在{ $when }結束。
board-more = 規則和其他模式都在**更多**裡。
board-practice = 這是練習，不列入任何紀錄。
    點一下偷看密碼：||{ $code }||
board-draft = **下一次猜測：** { $guess }
board-crossed = 已劃掉：{ $list }
board-how-to-note = 按下你已經排除的選項。
board-page = 第 { $from } 到 { $to } 次，共 { $total } 次
board-outdated = ⚠️ 那是舊的盤面，所以猜測沒有送出。這是最新盤面，草稿還在：如果還是想這樣猜，請按**送出**。
board-stale = ⚠️ 那是舊的盤面，所以沒有任何變更。這是最新盤面。

running-own = 你這局還在進行中。想開新局，請先用 `/mastermind quit` 結束它。
running-public = 你這局還在進行中，而且是公開的：你的猜測會顯示在頻道裡。想開私人遊戲，請先用 `/mastermind quit` 結束它。
running-channel = 這個頻道已經有一局遊戲了。開局的人或管理員可以用 `/mastermind quit game:channel` 結束它。
running-yesterday = 昨天的每日謎題還沒玩完。你可以繼續，或按按鈕開始今天的。

summary-won = { $name } 猜 { $count } 次就破解了。
summary-bot-won = 我猜 { $count } 次就破解了。
summary-lost = 猜了 { $count } 次，沒能破解。
summary-quit = 猜了 { $count } 次後結束。
summary-lapsed = 猜了 { $count } 次，時間到。
end-solved = 猜 { $count } 次破解
end-won = 你贏了！猜 { $count } 次破解
end-code = 密碼是 { $code }
end-code-withheld = 其他人還能玩這一題，密碼先保密。
end-time = 花費時間：{ $duration }
end-record-own = 你的{ $mode }模式戰績
end-record-own-all = 你的總戰績
end-record = { $name } 的{ $mode }模式戰績
end-record-all = { $name } 的總戰績
end-note-unranked = 這局不列入排名
end-note-undecided = 結果確定後才計入
end-note-away = 這局算在你開局的地方
end-note-hinted = 用提示獲勝不列入排行榜和最佳紀錄
end-sound = 想在結束時來點音效嗎？用 `/mastermind settings` 開啟。

verdict-duel-win = 這場對決你贏了。
verdict-duel-loss = 這場對決由對手獲勝。
verdict-duel-draw = 這場對決沒有人獲勝。
verdict-duel-undecided = 對手還在猜。按**結果**查看戰況。
verdict-race-win = 你拿下了這回合。
verdict-race-over = 這回合結束了。按**排名**查看你的名次。
verdict-race-undecided = 這回合還沒結束。按**排名**看看其他人的進度。

quit-question = 要放棄 **{ $title }** 嗎？
quit-cancelled = 已取消。
stake-ends-for-all = 整個頻道的這一局都會結束，沒有人會記敗場。
stake-loss = 這會記一場敗場。
stake-no-loss = 這不會記敗場。
stake-ends-streak = 你的連勝會中斷。
stake-no-second-attempt = 你不能再挑戰一次。
stake-duel-undecided = 如果對手破解密碼，這場對決就算你輸；否則沒有人獲勝。
stake-duel-lost = 對手已經破解密碼，所以這場對決算你輸。
stake-duel-drawn = 對手沒能破解密碼，所以這場對決算平手。
stake-duel-void = 你們都還沒猜過，所以這場對決不算數。
stake-duel-rated = 這場會計算積分。
stake-duel-unrated = 這場不計積分。

typing-ready = 可以送出
typing-quits = 會結束遊戲
typing-no-game = 這裡還沒有遊戲：請用 /mastermind start
typing-missing = 還差 { $count } 個
which-game = 「{ $text }」還沒送出。你要猜的是哪一局？
which-game-over = **{ $title }** 已經結束了。

rules-title = 玩法 · { $mode }
rules-aim = 我會想一組密碼：**{ $shape }**。
rules-aim-challenge = 有位玩家出了一組密碼：**{ $shape }**。
rules-aim-crack = 你想一組密碼：**{ $shape }**。我來猜，每次由你判定。
rules-limit = 你可以猜 { $count } 次，每次猜測也要符合相同的規則。
rules-unlimited = 猜幾次都可以，每次猜測也要符合相同的規則。
rules-colors = 顏色有{ $list }。
rules-channel = 這裡的每個人都能猜，次數共用。破解的人獲勝，沒有人算輸。
rules-challenge = 除了出題者，這裡的每個人都能猜，次數共用。不列入排名。
rules-daily = 今天大家的密碼都一樣。只能挑戰一次，沒有提示。
rules-duel = 你和對手的密碼相同。次數少的人獲勝，沒有提示。
rules-race = 大家的密碼都一樣。先比誰的次數少，再比誰的時間短。沒有提示。
rules-strict = 嚴格：每次猜測都必須符合先前所有的判定。
rules-devious = 狡猾：我會一直換密碼，但絕不說謊。不列入排名。
rules-practice = 練習：可以偷看密碼，不列入任何紀錄。
rules-custom = 自訂規則不列入排名。
rules-scoring = 每次猜測都會判定兩種數量：
rules-exact =
    { $symbols ->
        [colors] { $mark } 顏色對，位置也對
        [letters] { $mark } 字母對，位置也對
       *[digits] { $mark } 數字對，位置也對
    }
rules-near =
    { $symbols ->
        [colors] { $mark } 顏色對，但位置不對
        [letters] { $mark } 字母對，但位置不對
       *[digits] { $mark } 數字對，但位置不對
    }
rules-once =
    { $symbols ->
        [colors] 每顆色珠最多算一次，判定不會告訴你是哪一顆。
        [letters] 每個字母最多算一次，判定不會告訴你是哪一個。
       *[digits] 每個數字最多算一次，判定不會告訴你是哪一個。
    }
rules-example = **範例**
rules-example-code = { $code } 是密碼
rules-example-guess = { $guess } 是猜測
rules-example-exact = { $symbol } 的位置正確。
rules-example-near = { $symbol } 在密碼裡，但位置不對。
rules-example-surplus = { $symbol } 多了一個。
rules-example-absent = { $symbol } 不在密碼裡。
rules-example-score = 所以判定是 { $score }
rules-how = 輸入 { $command } 或使用按鈕。無效或重複的猜測不扣次數。
rules-how-to-begin = 先用 { $start } 開局，再輸入 { $command } 或使用按鈕。無效或重複的猜測不扣次數。
rules-how-crack = 用盤面上的選單判定我的猜測。按**復原**可以收回一次判定。

hint-codes = **提示：** 還有 { $count } 組密碼符合。
hint-words = **提示：** 還有 { $count } 個常用單字符合。
hint-try = 試試看 { $guess }
hint-try-colors = 試試看 { $guess }（{ $list }）
hint-source-book = 出自我的攻略本。
hint-source-search = 這樣猜最能區分剩下的密碼。
hint-source-sample = 數量是準確的，建議的猜測則是抽樣估算的。
hint-source-last-turn = 這是你最後一次猜測，所以我挑了一組符合所有判定的密碼。
hint-cost-shared = 這局就算獲勝也不列入排行榜。
hint-cost = 這局就算獲勝也不列入排行榜和最佳紀錄，平均次數以 { $worst } 次計算。
hint-question = 要在 **{ $title }** 使用提示嗎？用了之後，那局獲勝不列入排行榜和最佳紀錄；若是單人遊戲，平均次數以 { $worst } 次計算。
hint-stale = ⚠️ 給提示之後遊戲已有新進度，所以猜測沒有送出。這是最新盤面。

crack-question = 我的猜測可能會幫到你進行中的排名遊戲（{ $list }），所以會算成在那裡用了提示。用提示獲勝不列入排行榜和最佳紀錄；若是單人遊戲，平均次數以 { $worst } 次計算。
crack-helped-game = { $channel } 的{ $mode }模式
crack-agree = 就算成提示
crack-think = 想一組密碼，我來破解：**{ $shape }**。請在下方判定我的猜測，或換個模式。
crack-guess = **我猜：** { $guess }
crack-menu = 我猜得如何？
crack-correct = 這就是我的密碼！
crack-tell = 輸入我的密碼
crack-fix = 修正 { $number }
crack-contradiction = **這些判定互相矛盾。**
crack-suspect = 如果只錯一個，那就是第 { $number } 次的判定。請對照你的密碼，修正後繼續。
crack-suspects = 如果只錯一個，那就是第 { $list } 次的判定。請對照你的密碼，修正後繼續。
crack-several-slips = 錯的不只一個。請逐一修正，或輸入你的密碼，我來幫你找。
crack-no-common-word = **我認得的常用單字都不符合這些判定。** 輸入你的單字讓我檢查；如果你發現哪裡錯了，也可以直接修正。
crack-no-code = **我找不到符合這些判定的密碼。** 請修正判定，或輸入你的密碼讓我檢查。
crack-unknown-word = 你的判定都沒錯，只是這個單字不在我的題庫裡。你贏了！
crack-score-again = **請重新判定第 { $number } 次猜測：**
crack-you-said = 你原本說 { $feedback }。
crack-wrong-answer = 第 { $number } 次猜測 { $guess } 的判定錯了，應該是 **{ $feedback }**。

review-title = 覆盤 · { $title }
review-best = 最佳
review-good = 不錯
review-fair = 普通
review-weak = 不佳
review-wasted = 白猜
review-unrated = 未評分
review-narrowed = { $before } → { $after } 組密碼
review-solved = { $before } 組密碼 → 破解
review-scores = 實力 { $skill } · 運氣 { $luck }
review-overall = 總評：**實力 { $skill }** · **運氣 { $luck }**，滿分 100
review-key = 剩餘密碼和運氣是精確值，運氣 50 代表不好不壞。實力是估計值：100 是我所知最好的猜法，≈ 代表抽樣評估。
review-key-words = 我只把題庫裡的單字算成密碼，其他單字也可能符合你得到的判定。
review-good-test = 這不可能是密碼，不過試探得很好。
review-chart = 每次猜測的剩餘密碼與實力圖表。密碼從 { $first } 組變成 { $last } 組，平均實力為 { $skill }，滿分 100。

flaw-one-left = 當時只剩一組密碼，不用再試探了。
flaw-nothing-new = 剩下的每組密碼都會給出相同的判定，所以這次沒有得到新資訊。
flaw-cannot-win = 這不可能是密碼：它不符合第 { $number } 次的判定。
flaw-last-chance = 最後一次非猜中不可，但這個猜測不符合第 { $number } 次的判定。
flaw-unlisted = 這個單字符合判定，但不在我的候選清單裡。
flaw-known-absent = 從第 { $number } 次猜測就能知道密碼裡沒有 { $list }。
flaw-only-symbol = 這次猜測只測了 { $symbol }。
flaw-same-symbol = 這次猜測的 { $length } 格裡，有 { $places } 格都用在 { $symbol }。
flaw-untested = 猜完這次，你還是沒試過 { $list }。
flaw-look-alikes = { $count } 組密碼中有 { $alike } 組會給出相同的判定，這次猜測分不出它們。
flaw-few-answers = 這次猜測只可能得到 { $count } 種判定。

gain-wins = 猜 { $guess } 就贏了。
gain-could-win = 猜 { $guess } 有 1/{ $count } 的機率獲勝。
gain-one-left = 猜 { $guess } 的話，就只剩一組密碼了。
gain-fewer-left = 猜 { $guess } 最多只剩 { $count } 組密碼，你的猜法則可能剩下 { $yours } 組。
gain-more-answers = 猜 { $guess } 能把密碼分成 { $count } 類，你的猜法只分出 { $yours } 類。

lesson-heading = **本局重點**
lesson-first-guess = 1/{ $count } 的機率被你猜中了！好好開心一下，這種運氣可是學不來的。
lesson-perfect = 每一步我都找不到更好的猜法。繼續保持！
lesson-sound = 你沒有任何一步猜得不好。繼續保持！
lesson-sound-loss = 你沒有任何一步猜得不好。玩得好也不見得每局都贏，繼續加油！
lesson-finish = 繼續試探之前，先找找符合所有判定的密碼。你在第 { $number } 次其實就有機會贏。
lesson-check-clues = 送出之前，先假設它就是密碼，再逐一對照先前的判定。用第 { $number } 次猜測練習看看。
lesson-common-words = 先試常用單字，複數形留到後面。再看一下第 { $number } 次猜測。
lesson-drop-absent = 記住哪些不在密碼裡，把格子留給別的。再看一下第 { $number } 次猜測。
lesson-mix = 多點變化，猜一次就能測好幾件事。再看一下第 { $number } 次猜測。
lesson-explore = 剩下的密碼還很多時，先試沒試過的。再看一下第 { $number } 次猜測。
lesson-split = 想幾組仍然符合的密碼，再挑一個能讓它們判定各不相同的猜法。用第 { $number } 次猜測練習看看。

history-title = 你最近的遊戲
history-headline = 選一局來看覆盤。
history-menu = 選一局覆盤
history-empty = 你最近 30 天沒有已結束的遊戲。用 `/mastermind start` 玩一局吧。
history-older = 選單裡還有更早的遊戲。

picture-codes-left = 剩餘密碼
picture-skill = 實力
picture-turn = 猜測
picture-spread = 獲勝所用次數
picture-recent = 最近的遊戲
picture-recent-in =
    { $mode ->
        [colors] 最近的遊戲：{ mode-colors }
        [words] 最近的遊戲：{ mode-words }
        [bulls] 最近的遊戲：{ mode-bulls }
        [super] 最近的遊戲：{ mode-super }
       *[digits] 最近的遊戲：{ mode-digits }
    }
picture-loss = 敗
picture-latest = 最新
picture-no-wins = 尚無不靠提示的勝場
picture-no-games = 最近沒在這裡玩過

daily-begun = 你已經開始今天的每日謎題了。
daily-played = 你已經玩過今天的每日謎題了。
daily-yesterday-begun = 你已經開始昨天的每日謎題了。
daily-yesterday-played = 你已經玩過昨天的每日謎題了。
daily-yesterday = 這是昨天的每日謎題，可以延續連勝，但不列入任何一天的排名。
daily-streak = 每日連勝：{ $count } 天
daily-place = 你在這裡是**第 { $rank } 名**，共 { $count } 人
daily-average = 伺服器平均：{ $average } 次（{ $count } 人破解）
daily-late = 補玩的每日謎題不列入任何一天的排名。
daily-par = 機器人破解這組密碼要猜 { $count } 次。
daily-open = 今天的每日謎題已開放。
daily-next = 下一道每日謎題在 { $time }（{ $when }）開放。
daily-save-streak = 在那之前破解昨天的每日謎題，就能救回連勝。

post-headline = **每日謎題 #{ $number } · { $mode }** 開放囉：大家同一組密碼，只能挑戰一次。
post-results-yesterday = 昨日成績 · 每日謎題 #{ $number }
post-results = 每日謎題 #{ $number } 成績
post-nobody = 這裡沒有人參加。
post-more = 還有 { $count } 位玩家參加。
post-streak = 伺服器連勝：{ $count } 天
post-champions = 👑 { $month }冠軍

announce-on = **每日公告已開啟**
announce-channel = 頻道：{ $channel }
announce-time = 時間：{ $utc } UTC，也就是你那裡的 { $time }
announce-mode = 模式：{ $mode }
announce-mode-default = 模式：伺服器預設
announce-role = 提及：{ $role }
announce-no-role = 提及：無
announce-next = 下次公告：{ $when }。
announce-trial = Discord 沒有告知我能不能在那裡發文，所以我現在先發第一則公告。如果被拒絕，公告會關閉，我會在你下次使用指令時通知你。
announce-silent-role = ⚠️ 這個身分組未開放提及，我必須在該頻道有**提及 @everyone、@here 和所有身分組**權限，成員才會收到通知。
announce-change = 用同一個指令就能修改。`off:True` 會關閉公告並清除這些設定。
announce-off = 每日公告已關閉，設定也已清除。
announce-everyone = 我不會提及所有人，所以沒有任何變更。請選一個身分組，給想收到每日謎題通知的人。
announce-cannot-post = 我無法在 { $channel } 發文，所以沒有任何變更。請改選其他頻道，或在那裡給我這些權限：{ $list }。
announce-stopped = 我無法再在 { $channel } 發文，所以關閉了這個伺服器的每日公告：頻道已不存在，或我在那裡缺少「檢視頻道」、「傳送訊息」或「嵌入連結」權限。可以用 `/mastermind-admin announce` 重新開啟。
permission-ViewChannel = 檢視頻道
permission-SendMessages = 傳送訊息
permission-SendMessagesInThreads = 在討論串中傳送訊息
permission-EmbedLinks = 嵌入連結

duel-title = 對決：{ $name } vs { $opponent } · { $mode }
duel-invitation = { $name }，有人找你對決！
duel-terms = 兩人各自私下破解同一組密碼，次數少的人獲勝。
duel-lapses = 邀請將在{ $when }失效。
duel-limit = 每人可以猜 { $count } 次。
duel-unrated = 不計積分：同樣兩位玩家每天只有 { $count } 場對決計算積分。
duel-already-open = 你們這場對決還沒結束，結束後才能再開一場。
duel-accepted = { $name } 接受了你的對決。
duel-on = 對決開始！按**開始**打開你的私人盤面。將在{ $when }結束。
duel-playing = **{ $name }**：還在猜
duel-solved = **{ $name }**：猜 { $count } 次破解
duel-unsolved = **{ $name }**：猜 { $count } 次未破解
duel-rating = 新積分 { $rating }（{ $change }）
duel-draw = 🤝 **這場對決平手。**
duel-won = 🏆 **{ $name } 贏得對決！**
duel-declined = { $name } 拒絕了對決。
duel-withdrawn = 邀請已收回。
duel-lapsed = 邀請沒有得到回覆，已經失效。
duel-void = 對決沒有比完，積分不變。
duel-see = 請見 { $channel }。

race-title = 競賽 · { $mode } · 第 { $number }/{ $count } 回合
race-podium-title = 競賽 · { $mode } · 已完成 { $number }/{ $count } 回合
race-invitation = 🏁 **第 { $number }/{ $count } 回合開賽！** 按**開始**打開你的私人盤面。將在{ $when }截止。
race-terms = 破解密碼：**{ $shape }**。你可以猜 { $count } 次。
race-terms-unlimited = 破解密碼：**{ $shape }**。猜幾次都可以。
race-how-to-win = 先比誰的次數少，再比誰的時間短（從你按下「開始」算起）。
race-points = 破解得 1 分，每贏過一位玩家再加 1 分。
race-nobody-yet = 還沒有人參加。
race-nobody-played = 沒有人參加。
race-row-playing = 已猜 { $count } 次
race-row-unsolved = 猜 { $count } 次未破解
race-more = 還有 { $count } 位玩家
race-standings = **排名**
race-final-standings = **最終排名**
race-round-over = **第 { $number } 回合結束。** 密碼是 { $code }
race-round-won = 🥇 { $name } 猜 { $count } 次拿下這回合。
race-round-unsolved = 沒有人破解。
race-next = 主持人現在就能開始下一回合，其他人{ $when }也可以。
race-won = 🏆 **{ $name } 贏得競賽！**
race-unsolved = **競賽結束，沒有人破解任何密碼。**
race-abandoned = 沒有人繼續，競賽已結束。
race-already-running = 這個頻道已經有一場競賽了。
race-still-running = 這回合還在進行，結束後才能開始下一回合。
race-end-question = 要結束所有人的這一回合嗎？還沒破解的人不會得分。
race-round-ended = 這回合結束了。

stats-title = { $name } 的戰績
stats-title-here = { $name } 在這裡的戰績
stats-private = { $name } 的戰績不公開。請到你們的共同伺服器查看。
stats-average = 平均 { $average } 次
stats-average-score = { $average } 次
stats-unsolved = 未破解
stats-hinted = 有 { $count } 勝用了提示，不列入排行榜。
stats-streak = 每日連勝：{ $count } 天 · 最長 { $longest } 天
stats-rating = 對決積分：{ $rating }
stats-spread = 獲勝所用次數：{ $list }
stats-spread-item = { $guesses } 次（{ $count } 勝）
stats-trend-pending = { $mode }模式近況：不用提示再玩 { $count } 局就會顯示。
stats-trend =
    { $direction ->
        [better] { $mode }模式近況：**進步中**。
        [worse] { $mode }模式近況：**有點退步**。
       *[steady] { $mode }模式近況：**持平**。
    }
stats-trend-figures = 最近 { $count } 局平均猜 { $latest } 次，更早的 { $count } 局平均猜 { $before } 次。
stats-trend-loss = 敗場以 { $worst } 次計算。
stats-recent = { $mode }模式最近各局的次數（由舊到新）：{ $list }

leaderboard-wins-all = 最多勝場
leaderboard-wins-month = 本月最多勝場
leaderboard-wins-last-month = 上個月最多勝場
leaderboard-average-all = 最佳平均
leaderboard-average-month = 本月最佳平均
leaderboard-average-last-month = 上個月最佳平均
leaderboard-streak = 每日連勝
leaderboard-rating = 對決積分
leaderboard-today = 今天的每日謎題
leaderboard-server = 本伺服器
leaderboard-global = 全球
leaderboard-empty = 還沒有人上榜。
leaderboard-empty-last-month = 上個月沒有人上榜。
leaderboard-page = 第 { $number }/{ $count } 頁
leaderboard-menu = 排行榜
leaderboard-all-modes = 所有模式
leaderboard-previous = 上一頁
leaderboard-next = 下一頁
leaderboard-show-server = 本伺服器
leaderboard-show-global = 全球排行

rank = { $name } 的名次：**第 { $rank } 名**，共 { $count } 人 · { $score }
rank-excluded = { $name } 的名次：無。這位玩家已被排除在伺服器排行榜之外。
rank-none-last-month = { $name } 的名次：上個月未上榜。
rank-none = { $name } 的名次：尚未上榜。
rank-enter-global = 全球排行榜只列出用 `/mastermind settings global:True` 加入的玩家。
rank-enter-wins = 不用提示贏一局就能上榜。
rank-enter-average = 需要在這個模式玩 { $count } 局單人遊戲。
rank-enter-streak = 在這裡破解下一道 `/mastermind daily` 就能上榜。
rank-enter-rating = 玩一場 `/mastermind duel` 就能上榜。
rank-enter-today = 玩這個模式的 `/mastermind daily`，或在這裡叫出已完成的那局，就能上榜。

settings-title = **你的設定**
settings-display =
    { $display ->
        [text] 顯示：純文字
       *[colors] 顯示：顏色加編號
    }
settings-sound =
    { $state ->
        [on] 音效：開啟
       *[off] 音效：關閉
    }
settings-global =
    { $state ->
        [on] 全球排行榜：開啟
       *[off] 全球排行榜：關閉
    }
settings-language = 語言：{ $language }
settings-language-auto = 語言：自動，依照你的 Discord 設定
settings-use-colors = 以彩色顯示盤面
settings-use-text = 以文字顯示盤面
settings-sound-on = 開啟音效
settings-sound-off = 關閉音效
settings-global-on = 加入全球排行榜
settings-global-off = 退出全球排行榜

data-exported = 這是我儲存的所有關於你的資料，不含進行中遊戲的密碼。
data-question = 要刪除你的所有資料嗎？進行中的遊戲會視為棄權，你也會從所有伺服器的戰績、排行榜和歷史紀錄中移除。這個動作無法復原。
data-button = 刪除我的資料
data-deleted = 你的資料已刪除。只會以你 ID 的雜湊值留下：最近兩天你開始過哪些每日謎題、幾場計算積分的對決，以及被伺服器排行榜排除的紀錄（如果有）。

defaults-title = **本伺服器的預設值**
defaults-mode = 模式：{ $mode }
defaults-difficulty = 難度：{ $difficulty }
defaults-difficulty-usual = 難度：各模式的標準難度
defaults-private =
    { $state ->
        [on] 私人：開啟
       *[off] 私人：關閉
    }
defaults-tidy =
    { $state ->
        [on] 清理舊盤面：開啟
       *[off] 清理舊盤面：關閉
    }
defaults-language = 語言：{ $language }
defaults-language-auto = 語言：依照開局的人
defaults-note = 難度會套用到每日謎題以外的所有遊戲，每日謎題在哪裡都一樣。私人設定會套用到單人遊戲。
defaults-clear = 清除預設值
admin-excluded = 已將 { $name } 排除在本伺服器的排行榜之外。對方還是可以玩，用 `/mastermind-admin include` 即可恢復。
admin-included = { $name } 已列入本伺服器的排行榜。
admin-reset-question = 要重設本伺服器所有玩家的戰績和所有排行榜嗎？這個動作無法復原。
admin-reset-button = 重設伺服器
admin-reset-done = 本伺服器的戰績和排行榜已重設。預設值和排除名單維持不變。

help-intro = **珠璣妙算：破解密碼**
    每猜一次，就會知道有幾個全對、有幾個猜對了但位置不對。
help-alone = **自己玩**
    `/mastermind start` 猜數字、顏色或單字，開局後用 `/guess` 或按鈕來猜。
    `/mastermind daily` 每天一組密碼，大家都一樣。
    `/mastermind crack` 換我來猜你的密碼。
help-together = **一起玩**
    `/mastermind start scope:channel` 大家共用一個盤面。
    `/mastermind race` 適合揪團：大家破解同一組密碼，連比好幾回合。
    `/mastermind duel` 兩個人用同一組密碼較量。
    `/mastermind challenge` 由你出密碼，在頻道擺擂台。
help-learn = 用 `/mastermind rules`、`hint`、`review` 和 `history` 練功，用 `/stats` 看名次。
help-display = 看不到盤面嗎？試試 `/mastermind settings display:text`。
help-report = 要回報問題，請聯絡架設這個機器人的人。伺服器管理員會知道是誰新增的。
button-crack = 我出題你來猜
button-race = 競賽
button-channel = 頻道遊戲
button-challenge = 擺擂台
button-privacy = 隱私權政策
button-report = 回報問題

privacy = **隱私權政策**

    我會儲存你的 Discord ID 和顯示名稱、設定、戰績和遊戲，以及你遊玩的伺服器和頻道 ID。這些資料只用於遊戲和排行榜的運作。

    已結束的遊戲保留 30 天，戰績則保留到你刪除為止。我不會讀取任何訊息，也不會把資料傳給 Discord 以外的對象。

    伺服器的成員看得到你的名稱和你在該伺服器的戰績。只有你自行開啟，才會出現在全球排行榜上。

    用 `/mastermind data` 可以匯出或刪除所有資料。刪除後只會以你 ID 的雜湊值留下：被排行榜排除的紀錄（如果有），以及你開始過哪些每日謎題、幾場計算積分的對決（這兩項保留兩天）。

refused-too-long = 太長了：猜測最多 { $count } 個字元。只要傳密碼就好。
refused-absent-color = 這局沒有{ $color }色。
refused-absent-digit = 這局沒有數字 { $digit }。
refused-not-a-digit = 只能用數字：「{ $text }」不是數字。
refused-not-a-letter =
    { $language ->
        [es] 只能用字母：「{ $text }」不是 A 到 Z 或 Ñ。
        [de] 只能用字母：「{ $text }」不是 A 到 Z 或 Ä、Ö、Ü。
        [ru] 只能用俄文字母：「{ $text }」不是 А 到 Я 的字母。
       *[other] 只能用字母：「{ $text }」不是 A 到 Z 的字母。
    }
refused-not-a-color = 「{ $text }」不是這局的顏色。
refused-mixed-colors = 顏色名稱和編號或縮寫混在一起，可能有兩種解讀。請寫出每顆色珠的顏色名稱。
refused-ambiguous-color = 「{ $text }」可能是指{ $list }。請輸入完整名稱或編號。
refused-length =
    { $symbols ->
        [colors] 長度不對：要 { $length } 顆色珠，不是 { $found } 顆。
        [letters] 長度不對：要 { $length } 個字母，不是 { $found } 個。
       *[digits] 長度不對：要 { $length } 個數字，不是 { $found } 個。
    }
refused-repeat =
    { $symbols ->
        [colors] { $symbol }色重複了，每個顏色都要不一樣。
        [letters] 字母 { $symbol } 重複了，每個字母都要不一樣。
       *[digits] 數字 { $symbol } 重複了，每個數字都要不一樣。
    }
refused-leading-zero = 開頭的數字不能是 0。
refused-not-a-word = 我的字典裡沒有「{ $text }」這個單字。
refused-tried = { $guess } 在第 { $number } 次已經猜過了。
refused-strict = 這和第 { $number } 次猜測矛盾：{ $guess } 的判定是 { $feedback }。在嚴格規則下，猜測必須符合所有判定。
refused-too-soon = 次數是大家共用的，而上一次是你猜的。換別人猜，或等 { $count } 秒。
retry-free = 這次不扣次數。
retry-another = 換一組密碼試試看。
retry-shape = 請再試一次：{ $shape }。
retry-colors = 請再試一次：{ $shape }（{ $list }）。

refused-too-many-colors = 只有 { $count } 種顏色。請調低 `count`，或改用數字。
refused-too-few-symbols = { $count } 種符號沒辦法不重複地填滿 { $length } 格。請允許重複、調高 `count` 或調低 `length`。
refused-option = `{ $option }` 未填或無效。請重新執行指令。
refused-option-values = `{ $option }` 未填或無效：可以填 { $list }。請重新執行指令。
refused-option-range = `{ $option }` 未填或無效：範圍是 { $min } 到 { $max }。請重新執行指令。
refused-option-channel = `{ $option }` 未填或無效：必須是文字頻道或討論串。請重新執行指令。
refused-no-game = 你在這裡沒有進行中的遊戲。用 `/mastermind start` 或按鈕開一局吧。
refused-no-game-last = 這裡的上一局已經結束：{ $summary }
refused-no-game-elsewhere = 你在 { $list } 有進行中的遊戲。
refused-crack-waits = 我的猜測可能會幫到你不能用提示的排名遊戲：{ $list }。請等它結束再來，或選一個使用其他符號的模式。
refused-over = 那局已經結束，所以猜測沒有送出。{ $summary }用 `/mastermind start` 再開一局吧。
refused-not-yours = 這是 { $name } 的遊戲。用按鈕或 `/mastermind start` 自己開一局吧。
refused-too-many-games =
    { $kind ->
        [crack] 你已經有 { $count } 局「機器人猜」在進行，達到上限了：{ $list }。請先玩完或放棄一局。
       *[solo] 你已經有 { $count } 局單人遊戲在進行，達到上限了：{ $list }。請先玩完或放棄一局。
    }
refused-race-full = 這場競賽已達 { $count } 人上限。請到別的頻道另開一場。
refused-host-first = 目前只有主持人或管理員能開始下一回合，其他人{ $when }才可以。
refused-too-many-duels = 你未結束的對決和邀請已達 { $count } 場上限。請先比完一場，或在你送出的邀請上按**拒絕**來收回。
refused-gone = 那局遊戲已經不在了。用 `/mastermind start` 開新局吧。
refused-setter = 密碼是你出的，所以你不能猜。想在這裡自己玩，請用 `/mastermind start`。
refused-race-over = 那場競賽已經結束。用 `/mastermind race` 再開一場吧。
refused-race-left = 你已經玩過這回合了，可以參加下一回合。
refused-not-host = 只有競賽主持人或管理員（有「管理訊息」權限）能結束回合。請找他們幫忙。
refused-not-racer = 你沒有參加那回合，所以無法覆盤。下一回合記得按**開始**。
refused-unknown = 我不認得這個指令或按鈕，可能是舊版的。試試 `/mastermind board`。
refused-private-channel = 頻道遊戲開放給所有人，不能設為私人。請拿掉 `private`，或改玩單人遊戲。
refused-devious-practice = 狡猾規則沒有固定的密碼可以在練習時顯示。請二選一。
refused-already-guessed = 猜過之後就不能更改模式和難度。想開新局，請先放棄這局。
refused-not-starter = 只有開局的人或管理員（有「管理訊息」權限）能結束這局。請找他們幫忙。
refused-not-manager = 這需要「管理伺服器」權限。請找有權限的人幫忙。
refused-server-only = 這只能在伺服器裡使用，請到伺服器執行。
refused-alone = 這需要其他玩家，但這個聊天室只有你看得到。請在伺服器或群組裡執行。
refused-no-hints = 每日謎題、對決和競賽都沒有提示。用 `/mastermind start` 開的遊戲才有。
refused-hint-starter = 頻道遊戲只有開局的人能使用提示。請找對方幫忙。
refused-no-code-fits = 沒有常用單字符合所有判定，所以我給不了提示。密碼是比較冷門的單字，繼續猜吧。
refused-solver-busy = 我同時在想太多局了，剛才沒有任何變更。請稍後再試。
refused-nothing-to-review = 你在這裡沒有猜過且已結束的遊戲可以覆盤。玩完一局再來吧。
refused-review-withheld = 其他人還能玩這一題，覆盤可能會洩漏密碼。請等截止後再來。
refused-cracking = 這局是我來猜：請用 `/mastermind board` 上的選單判定。想自己猜，請用 `/mastermind start`。
refused-outdated = 那是舊的盤面，所以沒有任何變更。用 `/mastermind board` 查看最新盤面。
refused-already-chosen = 你已經回答過這個問題，所以這次沒有送出猜測。需要的話請重新輸入。
refused-double-press = 這個猜測已經在盤面上，按第二次不扣次數。請輸入下一個猜測。
refused-forced-private = 其他人會看不到：這個伺服器把成員自己的應用程式回覆設為只有本人看得到。請管理員把我新增到伺服器，或允許「使用外部應用程式」。
refused-already-shared = 你已經分享過這局，所以沒有再發一次。
refused-offensive = 我得公開顯示這個單字，所以它不能當密碼。
refused-duel-self = 你不能跟自己對決。請選其他玩家，或試試 `/mastermind daily`。
refused-duel-bot = 機器人不參加對決。請選一位真人，或用 `/mastermind crack` 讓我來猜。
refused-not-invitee = 只有受邀的玩家能回覆。用 `/mastermind duel` 自己開一場吧。
refused-not-duelist = 這是另外兩位玩家的對決。用 `/mastermind duel` 自己開一場吧。
refused-duel-closed = 這個邀請已回覆或已失效。用 `/mastermind duel` 重新邀請吧。
refused-duel-running = 你們已經有一場對決在進行。請先比完，再接受這一場。
refused-yesterday-used = 這個模式昨天的挑戰機會你已經用掉了。用 `/mastermind daily` 玩今天的吧。
refused-daily-used = 這個模式今天的挑戰機會你已經用掉了。換個模式，或等 UTC 午夜（台灣時間早上 8 點）過後再來。
refused-already-reset = 那次詢問之後，伺服器已經重設過了。要再次重設，請執行 `/mastermind-admin reset`。

trouble-limited = 指令太多了：每 10 秒最多 60 個，剛才那個沒有執行。請稍後再試。
trouble-busy = 我有點忙不過來，剛才的操作沒有執行。請稍後再試。
trouble-apart = 我思考的時候情況有變，所以另外用一則訊息回覆了。
trouble-repeat = 這個我已經處理過了。用 `/mastermind board` 查看目前的盤面。
trouble-damaged = 需要用到的一筆資料已損毀，我已把它留給機器人的架設者處理，沒有執行任何操作。請再試一次；如果損毀的是你的遊戲，請用 `/mastermind start` 開新局。
trouble-failed = 我出了點狀況，無法確定操作是否成功。請稍後用 `/mastermind board` 確認，再試一次。參考編號：`{ $reference }`

command-mastermind = 玩珠璣妙算和 1A2B 猜數字
command-mastermind-admin = 管理本伺服器的遊戲和排行榜
command-start = 開始遊戲
command-help = 查看各種玩法、隱私權政策和回報問題的管道
command-board = 顯示你目前的盤面
command-rules = 透過範例了解玩法
command-quit = 放棄並查看密碼
command-custom = 用自己的規則開一局，不列入排名
command-daily = 挑戰今天的密碼，大家都一樣。一開始就會用掉唯一的機會
command-duel = 找人用同一組密碼對決。次數少的人獲勝
command-race = 舉辦競賽：大家破解同一組密碼，連比好幾回合
command-challenge = 出一組密碼給這個頻道破解。不列入排名
command-hint = 取得最佳猜法。用提示獲勝不列入排行榜和最佳紀錄，平均次數以 { $worst } 次計算
command-review = 看看上一局每一步猜得如何，以及原因
command-history = 列出你最近的遊戲，任選一局覆盤
command-crack = 你想一組密碼，讓機器人來破解
command-settings = 查看或變更你的設定
command-data = 匯出或刪除所有關於你的資料
command-guess = 猜密碼
command-stats = 顯示你的珠璣妙算戰績和排行榜
command-defaults = 查看或設定玩家未指定時的遊戲預設值
command-announce = 每天在頻道公告每日謎題和昨日成績
command-exclude = 將玩家排除在本伺服器的排行榜之外
command-include = 讓玩家回到本伺服器的排行榜
command-reset = 清空本伺服器的戰績和排行榜

option-mode = 密碼的種類
option-game = 兩局都在進行時，選你自己的還是頻道的
option-guesses = 可以猜幾次
option-scope = 自己玩，或和這個頻道的大家一起玩
option-private = 只有你看得到這局遊戲
option-practice = 一開始就用防雷標籤顯示密碼。不列入任何紀錄
option-strict = 每次猜測都必須符合先前所有的判定
option-devious = 機器人會一直換密碼，但絕不說謊。不列入排名
option-word-language = 單字模式要用哪種語言的單字
option-symbols = 密碼由什麼組成
option-length = 密碼的長度
option-count = 有幾種符號可選：最多 10 個數字或 8 種顏色
option-repeats = 同一個符號能不能重複出現
option-day = 玩今天的，或補玩昨天錯過的
option-opponent = 要找誰對決
option-rounds = 回合數，預設 3 回合
option-minutes = 每回合的時間，預設 5 分鐘
option-display = 盤面的顯示方式
option-sound = 獲勝或落敗時附上音效
option-global = 在全球排行榜上顯示你的名稱
option-language = 我回覆你時使用的語言
option-action = 要執行的動作
option-code = 你的猜測，例如 1234、紅紅藍黃或 beat
option-stats-user = 要看誰的戰績
option-stats-board = 依勝場、平均次數、每日連勝、對決積分或今天的每日謎題排名
option-stats-period = 勝場和平均次數的統計期間：全部、本月或上個月
option-stats-scope = 本伺服器，或所有加入全球排行榜的玩家
option-default-private = 單人遊戲只有玩家本人看得到
option-default-language = 共用盤面、卡片和公告的語言
option-tidy = 有新盤面時，刪除該局的舊盤面
option-player = 哪位玩家
option-channel = 要在哪裡公告。沒設定過就是這個頻道
option-hour = 幾點公告（UTC）。沒設定過就是每日謎題開放的 0 點
option-role = 每次公告要提及的身分組
option-off = 關閉公告

choice-mode = { $mode }：{ $shape }
choice-game-mine = 我的
choice-game-channel = 頻道
choice-scope-solo = 單人
choice-scope-channel = 頻道
choice-scope-server = 伺服器
choice-scope-global = 全球
choice-symbols-digits = 數字
choice-symbols-colors = 顏色
choice-day-today = 今天
choice-day-yesterday = 昨天
choice-display-colors = 顏色加編號
choice-display-text = 純文字
choice-language-auto = 自動
choice-action-export = 匯出
choice-action-delete = 刪除
choice-board-wins = 勝場
choice-board-average = 平均次數
choice-board-streak = 連勝
choice-board-rating = 積分
choice-board-today = 今天
choice-period-all = 全部
choice-period-month = 本月
choice-period-last-month = 上個月

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = 紅, 红, 大紅
typed-orange = 橙, 橘, 桔
typed-yellow = 黃, 黄
typed-green = 綠, 绿, 青
typed-blue = 藍, 蓝, 青
typed-purple = 紫
typed-brown = 棕, 褐, 咖啡, 咖, 茶
typed-white = 白

# The digits, as they are said one at a time.
typed-0 = 零, 〇, 洞
typed-1 = 一, 壹, 么, 幺
typed-2 = 二, 兩, 两, 貳
typed-3 = 三, 參, 叄
typed-4 = 四, 肆
typed-5 = 五, 伍
typed-6 = 六, 陸
typed-7 = 七, 柒, 拐
typed-8 = 八, 捌
typed-9 = 九, 玖

# Words that stand between or after names and add no peg, such as "and".
typed-and = 和, 跟, 與, 及, 還有, 色

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = 退出, 放棄, 認輸, 投降
