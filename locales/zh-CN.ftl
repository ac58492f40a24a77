### Model-translated. en.ftl has the notes for translators.

mode-digits = 数字
mode-colors = 颜色
mode-words = 单词
mode-bulls = 1A2B
mode-super = 超级
mode-custom = 自定义

color-red = 红
color-orange = 橙
color-yellow = 黄
color-green = 绿
color-blue = 蓝
color-purple = 紫
color-brown = 棕
color-white = 白

player-unnamed = 某位玩家
player-former = 已注销玩家

kind-solo = 单人
kind-channel = 频道
kind-challenge = 擂台
kind-daily = 每日一题
kind-crack = 机器人猜
kind-duel = 对决
kind-race = 竞赛

shape-digits-no-zero = { $length } 位不重复的数字，首位不为 0
shape-digits =
    { $repeats ->
        [yes] { $length } 位数字，可重复，首位可为 0
       *[no] { $length } 位不重复的数字，首位可为 0
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } 位 { $first } 到 { $last } 的数字，可重复，首位可为 0
       *[no] { $length } 位 { $first } 到 { $last } 的数字，不重复，首位可为 0
    }
shape-colors =
    { $repeats ->
        [yes] { $length } 颗棋子，{ $count } 色可选，可重复
       *[no] { $length } 颗棋子，{ $count } 色可选，不重复
    }
shape-word =
    { $language ->
        [es] 由 { $length } 个不同字母组成的西班牙语单词
        [fr] 由 { $length } 个不同字母组成的法语单词
        [pt] 由 { $length } 个不同字母组成的葡萄牙语单词
        [de] 由 { $length } 个不同字母组成的德语单词
        [ru] 由 { $length } 个不同字母组成的俄语单词
       *[en] 由 { $length } 个不同字母组成的英语单词
    }
shape-any-word = 由 { $length } 个不同字母组成的单词

feedback = { $exact } 个全对，{ $near } 个错位
feedback-bulls = { $exact }A{ $near }B

score-numbers = { $exact } 全对 { $near } 错位
score-pegs = { $exact } 黑 { $near } 白
score-bulls = { $exact }A{ $near }B
bulls-style = notation

mark-numbers-exact = 全对
mark-numbers-near = 错位
mark-pegs-exact = 黑
mark-pegs-near = 白
mark-bulls-exact = A
mark-bulls-near = B
legend = { $exact } 位置正确 · { $near } 位置不对
legend-named = { $exact }：位置正确 · { $near }：位置不对

record-wins = { $count } 胜
record-losses = { $count } 负
record-best = 最佳 { $count } 次
record-no-best = 暂无最佳成绩

count-guesses = { $count } 次
count-days = { $count } 天
count-points = { $count } 分

button-guess = 猜一猜
button-undo = 撤销
button-submit = 提交
button-rules = 规则
button-quit = 放弃
button-hint = 提示
button-notes = 笔记
button-clear = 清空
button-more = 更多
button-back = 返回

button-again = 再来一局
button-review = 复盘
button-share = 分享
button-earlier = 往前
button-later = 往后
button-cancel = 取消
button-try-again = 重试
button-start = 开始游戏
button-daily = 玩今天的每日一题
button-yesterday = 玩昨天的每日一题
button-accept = 接受
button-decline = 拒绝
button-play = 开始
button-result = 结果
button-next-round = 下一轮
button-end-round = 结束本轮
button-standings = 排名
button-end-game = 结束游戏
button-take-hint = 使用提示
button-play-hint = 就猜 { $guess }
button-quit-nth = 放弃第 { $number } 局
button-send-private = 私密：{ $title }
button-send-public = 公开：{ $title }

menu-mode = 模式
menu-difficulty = 难度
menu-language = 语言
difficulty = { $level }：{ $count } 次机会
difficulty-hardest = { $level }：{ $count } 次机会（最难）
difficulty-easiest = { $level }：{ $count } 次机会（最简单）
difficulty-usual = 标准：{ $count } 次机会
difficulty-usual-unlimited = 标准：不限次数

form-title = 珠玑妙算
form-guess = 你的猜测
form-challenge = 出个密码让频道里的人破解
form-code = 你的密码

title-solo = { $name } 的游戏
title-channel = 频道游戏
title-challenge = { $name } 的擂台
title-daily = { $name } 的每日一题 #{ $number }
title-crack = { $name } 的密码
title-duel = { $name } 的对决
title-race = { $name } 的竞赛
tag-strict = 严格
tag-devious = 狡猾
tag-practice = 练习
tag-hinted = 用过提示

board-welcome = **欢迎来玩珠玑妙算！**
board-aim = 破解密码：**{ $shape }**。
board-how-pad = 点击按钮，或输入 { $command }。
board-how-form = 点击**猜一猜**，或输入 { $command }。
board-allowance = 你有 { $count } 次机会
board-allowance-unlimited = 猜测次数不限
board-progress = 已猜 { $count } 次
board-progress-of = 已猜 { $count }/{ $limit } 次
board-ends = 将于{ $when }结束。
board-more = 规则和其他模式见**更多**。
board-practice = 这是练习，不计成绩。
    点击偷看密码：||{ $code }||
board-draft = **下一次猜测：** { $guess }
board-crossed = 已划掉：{ $list }
board-how-to-note = 点击你已排除的选项。
board-page = 第 { $from } 至 { $to } 次，共 { $total } 次
board-outdated = ⚠️ 那个棋盘已过时，猜测没有提交。这是最新棋盘，草稿已保留：如果还想这样猜，请点击**提交**。
board-stale = ⚠️ 那个棋盘已过时，没有任何改动。这是最新棋盘。

running-own = 你这局游戏还在进行中。想另开一局，请先用 `/mastermind quit` 结束它。
running-public = 你这局游戏还在进行中，而且是公开的：你的猜测会显示在频道里。想开私密游戏，请先用 `/mastermind quit` 结束它。
running-channel = 本频道已有一局游戏。发起人或管理员可以用 `/mastermind quit game:channel` 结束它。
running-yesterday = 昨天的每日一题还没做完。你可以继续，也可以点击按钮开始今天的。

summary-won = { $name } 猜了 { $count } 次，成功破解。
summary-bot-won = 我猜了 { $count } 次，成功破解。
summary-lost = 猜了 { $count } 次，未能破解。
summary-quit = 猜了 { $count } 次后结束。
summary-lapsed = 猜了 { $count } 次后超时。
end-solved = { $count } 次破解
end-won = 你赢了！{ $count } 次破解
end-code = 密码是 { $code }
end-code-withheld = 其他人还能玩这道题，密码暂时保密。
end-time = 用时：{ $duration }
end-record-own = 你的{ $mode }模式战绩
end-record-own-all = 你的总战绩
end-record = { $name } 的{ $mode }模式战绩
end-record-all = { $name } 的总战绩
end-note-unranked = 本局不计排名
end-note-undecided = 分出结果后计入
end-note-away = 本局计入开局的地方
end-note-hinted = 用提示获胜不计入排行榜和最佳成绩
end-sound = 想在结束时来段音效？用 `/mastermind settings` 开启。

verdict-duel-win = 你赢得了对决。
verdict-duel-loss = 对手赢得了对决。
verdict-duel-draw = 这场对决无人获胜。
verdict-duel-undecided = 对手还在猜。点击**结果**查看战况。
verdict-race-win = 你拿下了本轮。
verdict-race-over = 本轮已结束。点击**排名**查看你的名次。
verdict-race-undecided = 本轮还在继续。点击**排名**查看其他人的进度。

quit-question = 要放弃 **{ $title }** 吗？
quit-cancelled = 已取消。
stake-ends-for-all = 整个频道的这局游戏都会结束，没有人记负。
stake-loss = 这会记为一负。
stake-no-loss = 这不会记负。
stake-ends-streak = 你的连胜会中断。
stake-no-second-attempt = 你不能再次挑战。
stake-duel-undecided = 如果对手破解了密码，你就输掉对决；否则无人获胜。
stake-duel-lost = 对手已破解密码，所以你会输掉对决。
stake-duel-drawn = 对手没能破解密码，所以对决会是平局。
stake-duel-void = 你们都还没猜过，所以对决作废。
stake-duel-rated = 本场计等级分。
stake-duel-unrated = 本场不计等级分。

typing-ready = 可以发送
typing-quits = 将结束游戏
typing-no-game = 这里还没有游戏：请用 /mastermind start
typing-missing = 还差 { $count } 个
which-game = “{ $text }”还没有提交。你要猜的是哪一局？
which-game-over = **{ $title }** 已结束。

rules-title = 玩法 · { $mode }
rules-aim = 我会想一个密码：**{ $shape }**。
rules-aim-challenge = 有位玩家设了一个密码：**{ $shape }**。
rules-aim-crack = 你来想一个密码：**{ $shape }**。我来猜，每次由你给出反馈。
rules-limit = 你有 { $count } 次机会，每次猜测也要符合同样的规则。
rules-unlimited = 猜测次数不限，每次猜测也要符合同样的规则。
rules-colors = 可用颜色有{ $list }。
rules-channel = 这里人人都能猜，次数共用。谁破解谁获胜，没有人记负。
rules-challenge = 除出题人外，这里人人都能猜，次数共用。不计排名。
rules-daily = 今天所有人的密码都一样。只能挑战一次，没有提示。
rules-duel = 你和对手的密码相同。次数少者获胜，没有提示。
rules-race = 所有人的密码都一样。先比次数，再比用时，越少越靠前。没有提示。
rules-strict = 严格：每次猜测都必须符合之前的所有反馈。
rules-devious = 狡猾：我会不断更换密码，但绝不说谎。不计排名。
rules-practice = 练习：可以偷看密码，不计成绩。
rules-custom = 自定义规则不计排名。
rules-scoring = 每次猜测的反馈包含两个数：
rules-exact =
    { $symbols ->
        [colors] { $mark } 颜色对，位置也对
        [letters] { $mark } 字母对，位置也对
       *[digits] { $mark } 数字对，位置也对
    }
rules-near =
    { $symbols ->
        [colors] { $mark } 颜色对，位置不对
        [letters] { $mark } 字母对，位置不对
       *[digits] { $mark } 数字对，位置不对
    }
rules-once =
    { $symbols ->
        [colors] 每颗棋子最多算一次，反馈不会指明是哪一颗。
        [letters] 每个字母最多算一次，反馈不会指明是哪一个。
       *[digits] 每个数字最多算一次，反馈不会指明是哪一个。
    }
rules-example = **示例**
rules-example-code = { $code } 是密码
rules-example-guess = { $guess } 是猜测
rules-example-exact = { $symbol } 位置正确。
rules-example-near = { $symbol } 在密码里，但位置不对。
rules-example-surplus = { $symbol } 多了一个。
rules-example-absent = { $symbol } 不在密码里。
rules-example-score = 所以反馈是 { $score }
rules-how = 输入 { $command } 或点击按钮。无效或重复的猜测不扣次数。
rules-how-to-begin = 先用 { $start } 开局，再输入 { $command } 或点击按钮。无效或重复的猜测不扣次数。
rules-how-crack = 用棋盘上的菜单给我的猜测反馈。点击**撤销**可收回一次反馈。

hint-codes = **提示：** 还有 { $count } 个密码符合。
hint-words = **提示：** 还有 { $count } 个常用词符合。
hint-try = 试试 { $guess }
hint-try-colors = 试试 { $guess }（{ $list }）
hint-source-book = 出自我的攻略手册。
hint-source-search = 这样猜最能区分剩下的密码。
hint-source-sample = 数量是准确的，推荐的猜测则是抽样估算的。
hint-source-last-turn = 这是你最后一次机会，所以我选了一个符合所有反馈的密码。
hint-cost-shared = 本局获胜将不计入排行榜。
hint-cost = 本局获胜将不计入排行榜和最佳成绩，平均次数按 { $worst } 次计算。
hint-question = 要在 **{ $title }** 中使用提示吗？使用后，该局获胜不计入排行榜和最佳成绩；如果是单人游戏，平均次数按 { $worst } 次计算。
hint-stale = ⚠️ 给出提示后局面已有变化，猜测没有提交。这是最新棋盘。

crack-question = 我的猜测可能对你正在进行的排名游戏（{ $list }）有帮助，因此会算作在那里用了提示。用提示获胜不计入排行榜和最佳成绩；如果是单人游戏，平均次数按 { $worst } 次计算。
crack-helped-game = { $channel } 的{ $mode }模式
crack-agree = 算作提示
crack-think = 想一个密码，我来破解：**{ $shape }**。请在下方给我的猜测反馈，或换个模式。
crack-guess = **我猜：** { $guess }
crack-menu = 我猜得怎么样？
crack-correct = 这就是我的密码！
crack-tell = 输入我的密码
crack-fix = 修改 { $number }
crack-contradiction = **这些反馈互相矛盾。**
crack-suspect = 如果只错了一处，那就是第 { $number } 次的反馈。请对照你的密码，改正后继续。
crack-suspects = 如果只错了一处，那就是第 { $list } 次的反馈。请对照你的密码，改正后继续。
crack-several-slips = 错的不止一处。请逐个修改，或输入你的密码，我来帮你找。
crack-no-common-word = **我认识的常用词都不符合这些反馈。** 输入你的单词，我来核对；如果你发现了错误，也可以直接修改。
crack-no-code = **我找不到符合这些反馈的密码。** 请修改反馈，或输入你的密码，我来核对。
crack-unknown-word = 你的反馈都没错，只是这个词不在我的密码词库里。你赢了！
crack-score-again = **请重新给出第 { $number } 次的反馈：**
crack-you-said = 你之前的反馈是 { $feedback }。
crack-wrong-answer = 第 { $number } 次猜测 { $guess } 的反馈有误，应该是 **{ $feedback }**。

review-title = 复盘 · { $title }
review-best = 最佳
review-good = 不错
review-fair = 一般
review-weak = 欠佳
review-wasted = 白猜
review-unrated = 未评级
review-narrowed = { $before } → { $after } 种可能
review-solved = { $before } 种可能 → 破解
review-scores = 技巧 { $skill } · 运气 { $luck }
review-overall = 总评：**技巧 { $skill }** · **运气 { $luck }**，满分 100
review-key = 剩余可能和运气是精确值，运气 50 表示不好不坏。技巧是估算值：100 是我所知的最佳猜测，≈ 表示抽样评估。
review-key-words = 我只把词库里的单词算作可能的密码，其他单词也可能符合你得到的反馈。
review-good-test = 这不可能是密码，但是一次不错的试探。
review-chart = 每次猜测的剩余可能与技巧图表。可能的密码从 { $first } 种变为 { $last } 种，平均技巧为 { $skill }，满分 100。

flaw-one-left = 当时只剩一种可能，不必再试探了。
flaw-nothing-new = 剩下的每个密码都会给出同样的反馈，所以这次没有得到新信息。
flaw-cannot-win = 这不可能是密码：它不符合第 { $number } 次的反馈。
flaw-last-chance = 最后一次必须猜中，但这个猜测不符合第 { $number } 次的反馈。
flaw-unlisted = 这个词符合反馈，但不在我的候选词库里。
flaw-known-absent = 第 { $number } 次猜测已经表明密码里没有 { $list }。
flaw-only-symbol = 这次猜测只试了 { $symbol }。
flaw-same-symbol = 这次猜测的 { $length } 个位置中，有 { $places } 个都用在了 { $symbol } 上。
flaw-untested = 猜完这次，你仍然没试过 { $list }。
flaw-look-alikes = { $count } 种可能中有 { $alike } 种会给出同样的反馈，这次猜测无法区分它们。
flaw-few-answers = 这次猜测只可能得到 { $count } 种反馈。

gain-wins = 猜 { $guess } 就赢了。
gain-could-win = 猜 { $guess } 有 1/{ $count } 的概率获胜。
gain-one-left = 猜 { $guess } 的话，就只剩一种可能了。
gain-fewer-left = 猜 { $guess } 最多剩 { $count } 种可能，而你的猜测最多会剩 { $yours } 种。
gain-more-answers = 猜 { $guess } 能把可能的密码分成 { $count } 组，而你的猜测只分出 { $yours } 组。

lesson-heading = **本局心得**
lesson-first-guess = 1/{ $count } 的概率被你撞上了！尽情高兴吧，这种运气可学不来。
lesson-perfect = 每一步我都找不到更好的猜法。继续保持！
lesson-sound = 你没有一步欠佳。继续保持！
lesson-sound-loss = 你没有一步欠佳。猜得好也未必局局都赢，再接再厉！
lesson-finish = 继续试探之前，先找找符合所有反馈的密码。你本可以在第 { $number } 次获胜。
lesson-check-clues = 提交之前，先假设它就是密码，再逐条核对已有的反馈。拿第 { $number } 次猜测练练看。
lesson-common-words = 先试常用词，复数形式留到后面。再看看第 { $number } 次猜测。
lesson-drop-absent = 记住哪些不在密码里，把位置留给别的。再看看第 { $number } 次猜测。
lesson-mix = 多换些花样，一次就能试出更多信息。再看看第 { $number } 次猜测。
lesson-explore = 剩余可能还很多时，先试没试过的。再看看第 { $number } 次猜测。
lesson-split = 想出几个仍然符合的密码，再选一个能让它们反馈各不相同的猜测。拿第 { $number } 次猜测练练看。

history-title = 你最近的游戏
history-headline = 选择一局查看复盘。
history-menu = 选一局复盘
history-empty = 你最近 30 天没有已结束的游戏。用 `/mastermind start` 来一局吧。
history-older = 菜单里还有更早的游戏。

picture-codes-left = 剩余可能
picture-skill = 技巧
picture-turn = 猜测
picture-spread = 获胜所用次数
picture-recent = 最近的游戏
picture-recent-in =
    { $mode ->
        [colors] 最近的游戏：{ mode-colors }
        [words] 最近的游戏：{ mode-words }
        [bulls] 最近的游戏：{ mode-bulls }
        [super] 最近的游戏：{ mode-super }
       *[digits] 最近的游戏：{ mode-digits }
    }
picture-loss = 负
picture-latest = 最新
picture-no-wins = 暂无不用提示的胜局
picture-no-games = 最近没在这里玩过

daily-begun = 你已开始今天的每日一题。
daily-played = 你已玩过今天的每日一题。
daily-yesterday-begun = 你已开始昨天的每日一题。
daily-yesterday-played = 你已玩过昨天的每日一题。
daily-yesterday = 这是昨天的每日一题，可以延续连胜，但不计入任何一天的排名。
daily-streak = 每日连胜：{ $count } 天
daily-place = 你在这里排**第 { $rank } 名**，共 { $count } 人
daily-average = 服务器平均：{ $average } 次（{ $count } 人破解）
daily-late = 补做的每日一题不计入任何一天的排名。
daily-par = 机器人破解这个密码需要 { $count } 次。
daily-open = 今天的每日一题已开放。
daily-next = 下一道每日一题将于 { $time }（{ $when }）开放。
daily-save-streak = 在那之前破解昨天的每日一题，就能恢复连胜。

post-headline = **每日一题 #{ $number } · { $mode }** 已开放：所有人同一个密码，只能挑战一次。
post-results-yesterday = 昨日成绩 · 每日一题 #{ $number }
post-results = 每日一题 #{ $number } 成绩
post-nobody = 这里没有人参加。
post-more = 另有 { $count } 人参加。
post-streak = 服务器连胜：{ $count } 天
post-champions = 👑 { $month }冠军

announce-on = **每日推送已开启**
announce-channel = 频道：{ $channel }
announce-time = 时间：{ $utc } UTC，即你当地的 { $time }
announce-mode = 模式：{ $mode }
announce-mode-default = 模式：服务器默认
announce-role = 提及：{ $role }
announce-no-role = 提及：无
announce-next = 下次推送：{ $when }。
announce-trial = Discord 没有告知我能否在那里发消息，所以我现在先推送一次。如果被拒绝，推送会关闭，我会在你下次使用命令时告诉你。
announce-silent-role = ⚠️ 该身份组未开放提及，只有我在该频道拥有**提及 @everyone、@here 和所有身份组**权限时，其成员才会收到通知。
announce-change = 用同一命令即可修改。`off:True` 会关闭推送并清除这些设置。
announce-off = 每日推送已关闭，设置已清除。
announce-everyone = 我从不提及所有人，所以没有做任何更改。请为想收到每日一题通知的人选一个身份组。
announce-cannot-post = 我无法在 { $channel } 发消息，所以没有做任何更改。请换个频道，或在那里给我以下权限：{ $list }。
announce-stopped = 我已关闭本服务器的每日推送，因为无法再在 { $channel } 发消息：频道已不存在，或我在那里缺少“查看频道”“发送消息”或“嵌入链接”权限。可用 `/mastermind-admin announce` 重新开启。
permission-ViewChannel = 查看频道
permission-SendMessages = 发送消息
permission-SendMessagesInThreads = 在子区内发送消息
permission-EmbedLinks = 嵌入链接

duel-title = 对决：{ $name } vs { $opponent } · { $mode }
duel-invitation = { $name }，有人向你发起对决！
duel-terms = 双方各自私下破解同一个密码，次数少者获胜。
duel-lapses = 邀请将于{ $when }失效。
duel-limit = 每人有 { $count } 次机会。
duel-unrated = 不计等级分：同一对玩家每天只有 { $count } 场对决计等级分。
duel-already-open = 你们之间的这场对决还没结束。结束后才能另开一场。
duel-accepted = { $name } 接受了你的对决。
duel-on = 对决开始！点击**开始**打开你的私密棋盘。将于{ $when }结束。
duel-playing = **{ $name }**：还在猜
duel-solved = **{ $name }**：{ $count } 次破解
duel-unsolved = **{ $name }**：猜了 { $count } 次，未破解
duel-rating = 新等级分 { $rating }（{ $change }）
duel-draw = 🤝 **双方战平。**
duel-won = 🏆 **{ $name } 赢得对决！**
duel-declined = { $name } 拒绝了对决。
duel-withdrawn = 邀请已撤回。
duel-lapsed = 邀请无人回应，已失效。
duel-void = 对决没有完成，等级分不变。
duel-see = 详见 { $channel }。

race-title = 竞赛 · { $mode } · 第 { $number }/{ $count } 轮
race-podium-title = 竞赛 · { $mode } · 已赛 { $number }/{ $count } 轮
race-invitation = 🏁 **第 { $number }/{ $count } 轮开赛！** 点击**开始**打开你的私密棋盘。将于{ $when }截止。
race-terms = 破解密码：**{ $shape }**。你有 { $count } 次机会。
race-terms-unlimited = 破解密码：**{ $shape }**。猜测次数不限。
race-how-to-win = 先比次数，再比用时（从你点击“开始”算起），越少越靠前。
race-points = 破解得 1 分，每胜过一名玩家再加 1 分。
race-nobody-yet = 还没有人参加。
race-nobody-played = 没有人参加。
race-row-playing = 已猜 { $count } 次
race-row-unsolved = 猜了 { $count } 次，未破解
race-more = 另有 { $count } 人
race-standings = **排名**
race-final-standings = **最终排名**
race-round-over = **第 { $number } 轮结束。** 密码是 { $code }
race-round-won = 🥇 { $name } 猜了 { $count } 次，拿下本轮。
race-round-unsolved = 无人破解。
race-next = 发起人现在就能开始下一轮，其他人{ $when }也可以。
race-won = 🏆 **{ $name } 赢得竞赛！**
race-unsolved = **竞赛结束，没有人破解出密码。**
race-abandoned = 没有人继续，竞赛已结束。
race-already-running = 本频道已有一场竞赛。
race-still-running = 本轮还在进行，结束后才能开始下一轮。
race-end-question = 要为所有人结束本轮吗？还没破解的人不得分。
race-round-ended = 本轮已结束。

stats-title = { $name } 的战绩
stats-title-here = { $name } 在这里的战绩
stats-private = { $name } 的战绩不公开。请到你们共同的服务器里查看。
stats-average = 平均 { $average } 次
stats-average-score = { $average } 次
stats-unsolved = 未破解
stats-hinted = 有 { $count } 场胜局用了提示，不计入排行榜。
stats-streak = 每日连胜：{ $count } 天 · 最长 { $longest } 天
stats-rating = 对决等级分：{ $rating }
stats-spread = 获胜所用次数：{ $list }
stats-spread-item = { $guesses } 次（{ $count } 胜）
stats-trend-pending = { $mode }模式走势：不用提示再玩 { $count } 局后显示。
stats-trend =
    { $direction ->
        [better] { $mode }模式走势：**进步中**。
        [worse] { $mode }模式走势：**有所下滑**。
       *[steady] { $mode }模式走势：**稳定**。
    }
stats-trend-figures = 最近 { $count } 局平均 { $latest } 次，再往前 { $count } 局平均 { $before } 次。
stats-trend-loss = 败局按 { $worst } 次计算。
stats-recent = { $mode }模式最近各局的次数（从旧到新）：{ $list }

leaderboard-wins-all = 胜场榜
leaderboard-wins-month = 本月胜场榜
leaderboard-wins-last-month = 上月胜场榜
leaderboard-average-all = 平均次数榜
leaderboard-average-month = 本月平均次数榜
leaderboard-average-last-month = 上月平均次数榜
leaderboard-streak = 每日连胜
leaderboard-rating = 对决等级分
leaderboard-today = 今天的每日一题
leaderboard-server = 本服务器
leaderboard-global = 全球
leaderboard-empty = 还没有人上榜。
leaderboard-empty-last-month = 上个月没有人上榜。
leaderboard-page = 第 { $number }/{ $count } 页
leaderboard-menu = 排行榜
leaderboard-all-modes = 所有模式
leaderboard-previous = 上一页
leaderboard-next = 下一页
leaderboard-show-server = 本服榜
leaderboard-show-global = 全球榜

rank = { $name } 的排名：**第 { $rank } 名**，共 { $count } 人 · { $score }
rank-excluded = { $name } 的排名：无。该玩家已被移出本服务器的排行榜。
rank-none-last-month = { $name } 的排名：上月未上榜。
rank-none = { $name } 的排名：暂未上榜。
rank-enter-global = 全球排行榜只显示用 `/mastermind settings global:True` 加入的玩家。
rank-enter-wins = 不用提示赢一局即可上榜。
rank-enter-average = 需要在此模式下玩 { $count } 局单人游戏。
rank-enter-streak = 在这里破解下一道 `/mastermind daily` 即可上榜。
rank-enter-rating = 玩一场 `/mastermind duel` 即可上榜。
rank-enter-today = 玩此模式的 `/mastermind daily`，或在这里调出已完成的那局，即可上榜。

settings-title = **你的设置**
settings-display =
    { $display ->
        [text] 显示：纯文字
       *[colors] 显示：颜色加编号
    }
settings-sound =
    { $state ->
        [on] 音效：开
       *[off] 音效：关
    }
settings-global =
    { $state ->
        [on] 全球排行榜：开
       *[off] 全球排行榜：关
    }
settings-language = 语言：{ $language }
settings-language-auto = 语言：自动，跟随你的 Discord
settings-use-colors = 用彩色显示棋盘
settings-use-text = 用文字显示棋盘
settings-sound-on = 开启音效
settings-sound-off = 关闭音效
settings-global-on = 加入全球排行榜
settings-global-off = 退出全球排行榜

data-exported = 这是我保存的关于你的全部数据，不含进行中游戏的密码。
data-question = 要删除你的全部数据吗？进行中的游戏将按弃权处理，你也会从所有服务器的战绩、排行榜和历史记录中移除。此操作无法撤销。
data-button = 删除我的数据
data-deleted = 你的数据已删除。仅以你 ID 的哈希值保留以下内容：最近两天你开始过哪些每日一题、多少场计等级分的对决，以及被移出服务器排行榜的记录（如有）。

defaults-title = **本服务器的默认设置**
defaults-mode = 模式：{ $mode }
defaults-difficulty = 难度：{ $difficulty }
defaults-difficulty-usual = 难度：各模式的标准难度
defaults-private =
    { $state ->
        [on] 私密：开
       *[off] 私密：关
    }
defaults-tidy =
    { $state ->
        [on] 清理旧棋盘：开
       *[off] 清理旧棋盘：关
    }
defaults-language = 语言：{ $language }
defaults-language-auto = 语言：跟随游戏发起人
defaults-note = 难度适用于除每日一题外的所有游戏，每日一题在哪里都一样。私密适用于单人游戏。
defaults-clear = 清除默认设置
admin-excluded = { $name } 已被移出本服务器的排行榜，但仍可以玩。用 `/mastermind-admin include` 可恢复。
admin-included = { $name } 已计入本服务器的排行榜。
admin-reset-question = 要重置本服务器所有玩家的战绩和全部排行榜吗？此操作无法撤销。
admin-reset-button = 重置服务器
admin-reset-done = 本服务器的战绩和排行榜已重置。默认设置和移出名单保持不变。

help-intro = **珠玑妙算：破解密码**
    每猜一次，你都会知道有几个全对，有几个猜对了但位置不对。
help-alone = **自己玩**
    `/mastermind start` 猜数字、颜色或单词，开局后用 `/guess` 或按钮来猜。
    `/mastermind daily` 每天一个密码，所有人都一样。
    `/mastermind crack` 让我来猜你的密码。
help-together = **一起玩**
    `/mastermind start scope:channel` 大家共用一个棋盘。
    `/mastermind race` 适合聚会：大家破解同一个密码，连赛数轮。
    `/mastermind duel` 两人比拼同一个密码。
    `/mastermind challenge` 你来出密码，给全频道摆擂台。
help-learn = 用 `/mastermind rules`、`hint`、`review` 和 `history` 提升水平，用 `/stats` 查看排名。
help-display = 看不到棋盘？试试 `/mastermind settings display:text`。
help-report = 如需报告问题，请联系本机器人的运营者。服务器管理员知道是谁添加了它。
button-crack = 我出题你来猜
button-race = 竞赛
button-channel = 频道游戏
button-challenge = 摆擂台
button-privacy = 隐私政策
button-report = 报告问题

privacy = **隐私政策**

    我会保存你的 Discord ID 和显示名称、设置、战绩和游戏，以及你游玩所在的服务器和频道的 ID。这些数据仅用于运行游戏和排行榜。

    已结束的游戏保留 30 天，战绩保留到你删除为止。我不读取任何消息，也不向 Discord 以外的任何一方发送数据。

    服务器成员可以看到你的名称和你在该服务器的战绩。只有你主动开启，才会出现在全球排行榜上。

    用 `/mastermind data` 可导出或删除全部数据。删除后仅以你 ID 的哈希值保留：被移出排行榜的记录（如有），以及你开始过哪些每日一题、多少场计等级分的对决（这两项保留两天）。

refused-too-long = 太长了：猜测最多 { $count } 个字符。只发密码就好。
refused-absent-color = 本局没有{ $color }色。
refused-absent-digit = 本局没有数字 { $digit }。
refused-not-a-digit = 只能用数字：“{ $text }”不是数字。
refused-not-a-letter =
    { $language ->
        [es] 只能用字母：“{ $text }”不是 A 到 Z 或 Ñ。
        [de] 只能用字母：“{ $text }”不是 A 到 Z 或 Ä、Ö、Ü。
        [ru] 只能用俄语字母：“{ $text }”不是 А 到 Я 的字母。
       *[other] 只能用字母：“{ $text }”不是 A 到 Z 的字母。
    }
refused-not-a-color = “{ $text }”不是本局的颜色。
refused-mixed-colors = 颜色名称和编号或缩写混用会产生歧义。请写出每颗棋子的颜色名称。
refused-ambiguous-color = “{ $text }”可能指{ $list }。请输入完整名称或编号。
refused-length =
    { $symbols ->
        [colors] 长度不对：需要 { $length } 颗棋子，而不是 { $found } 颗。
        [letters] 长度不对：需要 { $length } 个字母，而不是 { $found } 个。
       *[digits] 长度不对：需要 { $length } 位数字，而不是 { $found } 位。
    }
refused-repeat =
    { $symbols ->
        [colors] { $symbol }色重复了，颜色必须各不相同。
        [letters] 字母 { $symbol } 重复了，字母必须各不相同。
       *[digits] 数字 { $symbol } 重复了，数字必须各不相同。
    }
refused-leading-zero = 首位数字不能是 0。
refused-not-a-word = 我的词典里没有“{ $text }”这个词。
refused-tried = { $guess } 在第 { $number } 次已经猜过了。
refused-strict = 这与第 { $number } 次猜测矛盾：{ $guess } 的反馈是 { $feedback }。严格规则下，猜测必须符合所有反馈。
refused-too-soon = 次数是大家共用的，上一次就是你猜的。让别人试试，或等 { $count } 秒。
retry-free = 这次不扣次数。
retry-another = 换个密码试试。
retry-shape = 请重试：{ $shape }。
retry-colors = 请重试：{ $shape }（{ $list }）。

refused-too-many-colors = 只有 { $count } 种颜色。请调低 `count`，或改用数字。
refused-too-few-symbols = { $count } 种符号无法不重复地填满 { $length } 个位置。请允许重复、调高 `count` 或调低 `length`。
refused-option = `{ $option }` 未填写或无效。请重新运行命令。
refused-option-values = `{ $option }` 未填写或无效：可选值为 { $list }。请重新运行命令。
refused-option-range = `{ $option }` 未填写或无效：范围是 { $min } 到 { $max }。请重新运行命令。
refused-option-channel = `{ $option }` 未填写或无效：必须是文字频道或子区。请重新运行命令。
refused-no-game = 你在这里没有进行中的游戏。用 `/mastermind start` 或按钮开一局吧。
refused-no-game-last = 这里的上一局已结束：{ $summary }
refused-no-game-elsewhere = 你在 { $list } 有进行中的游戏。
refused-crack-waits = 我的猜测可能对你不能用提示的排名游戏有帮助：{ $list }。请等它结束后再来，或选一个使用其他符号的模式。
refused-over = 那局游戏已结束，猜测没有提交。{ $summary }用 `/mastermind start` 再开一局吧。
refused-not-yours = 这是 { $name } 的游戏。用按钮或 `/mastermind start` 自己开一局吧。
refused-too-many-games =
    { $kind ->
        [crack] 你已有 { $count } 局“机器人猜”在进行，达到上限：{ $list }。请先完成或放弃一局。
       *[solo] 你已有 { $count } 局单人游戏在进行，达到上限：{ $list }。请先完成或放弃一局。
    }
refused-race-full = 这场竞赛已满 { $count } 人。请到其他频道另开一场。
refused-host-first = 目前只有发起人或管理员能开始下一轮，其他人{ $when }才可以。
refused-too-many-duels = 你已有 { $count } 个未结束的对决和邀请，达到上限。请先完成一场，或在你发出的邀请上点击**拒绝**来撤回。
refused-gone = 那局游戏已不存在。用 `/mastermind start` 新开一局吧。
refused-setter = 密码是你出的，所以你不能猜。想在这里自己玩，请用 `/mastermind start`。
refused-race-over = 那场竞赛已结束。用 `/mastermind race` 再开一场吧。
refused-race-left = 你已经玩过本轮了，可以参加下一轮。
refused-not-host = 只有竞赛发起人或管理员（有“管理消息”权限）能结束一轮。请找他们帮忙。
refused-not-racer = 你没有参加那一轮，无法复盘。下一轮记得点击**开始**。
refused-unknown = 我不认识这个命令或按钮，它可能来自旧版本。试试 `/mastermind board`。
refused-private-channel = 频道游戏对所有人开放，不能设为私密。请去掉 `private`，或玩单人游戏。
refused-devious-practice = 狡猾规则下没有固定的密码，练习时无从显示。请二选一。
refused-already-guessed = 猜过之后就不能更改模式和难度了。想另开一局，请先放弃本局。
refused-not-starter = 只有本局发起人或管理员（有“管理消息”权限）能结束游戏。请找他们帮忙。
refused-not-manager = 这需要“管理服务器”权限。请找有权限的人帮忙。
refused-server-only = 此功能只能在服务器里使用，请到服务器里运行。
refused-alone = 这需要其他玩家，而这个聊天只有你能看到。请在服务器或群组里运行。
refused-no-hints = 每日一题、对决和竞赛没有提示。用 `/mastermind start` 开的游戏才有。
refused-hint-starter = 频道游戏中只有发起人能使用提示。请找发起人帮忙。
refused-no-code-fits = 没有常用词符合所有反馈，我给不出提示。密码是个较少见的词，继续猜吧。
refused-solver-busy = 我同时在想的游戏太多了，刚才没有任何改动。请稍后再试。
refused-nothing-to-review = 你在这里没有猜过且已结束的游戏可以复盘。玩完一局再来吧。
refused-review-withheld = 其他人还能玩这道题，复盘可能泄露密码。请等截止后再来。
refused-cracking = 这局由我来猜：请用 `/mastermind board` 上的菜单给出反馈。想自己猜，请用 `/mastermind start`。
refused-outdated = 那个棋盘已过时，没有任何改动。用 `/mastermind board` 查看最新棋盘。
refused-already-chosen = 你已经回答过这个问题，这次没有提交猜测。如有需要，请重新输入猜测。
refused-double-press = 这个猜测已在棋盘上，第二次点击不扣次数。请输入下一个猜测。
refused-forced-private = 其他人会看不到：本服务器将成员自己添加的 APP 的回复设为仅本人可见。请让管理员把我添加到服务器，或允许“使用外部 APP”。
refused-already-shared = 你已经分享过这局游戏，所以没有再次发布。
refused-offensive = 我得公开显示这个词，所以它不能用作密码。
refused-duel-self = 不能和自己对决。请选择其他玩家，或试试 `/mastermind daily`。
refused-duel-bot = 机器人不参加对决。请选一位真人，或用 `/mastermind crack` 让我来猜。
refused-not-invitee = 只有受邀玩家能回应。用 `/mastermind duel` 自己发起一场吧。
refused-not-duelist = 这是另外两位玩家的对决。用 `/mastermind duel` 自己发起一场吧。
refused-duel-closed = 该邀请已被回应或已失效。用 `/mastermind duel` 重新邀请吧。
refused-duel-running = 你们已有一场对决在进行。请先完成，再接受这一场。
refused-yesterday-used = 你已用掉此模式昨天的挑战机会。用 `/mastermind daily` 玩今天的吧。
refused-daily-used = 你已用掉此模式今天的挑战机会。换个模式，或在 UTC 零点（北京时间 8 点）后再来。
refused-already-reset = 发出该确认后，服务器已经重置过了。如需再次重置，请运行 `/mastermind-admin reset`。

trouble-limited = 命令太频繁：每 10 秒最多 60 条，刚才那条没有执行。请稍后再试。
trouble-busy = 我有点忙不过来，刚才的操作没有执行。请稍后再试。
trouble-apart = 我思考时情况有变，所以另发了一条消息回复。
trouble-repeat = 这个操作我已经处理过了。用 `/mastermind board` 查看当前局面。
trouble-damaged = 所需的一条存储记录已损坏，我已将它留给运营者处理，没有执行任何操作。请重试；如果损坏的是你的游戏，请用 `/mastermind start` 新开一局。
trouble-failed = 我出了点问题，无法确定操作是否成功。请稍后用 `/mastermind board` 确认，然后重试。参考编号：`{ $reference }`

command-mastermind = 玩珠玑妙算和 1A2B 猜数字
command-mastermind-admin = 管理本服务器的游戏和排行榜
command-start = 开始游戏
command-help = 查看各种玩法、隐私政策和报告问题的方式
command-board = 显示你的当前棋盘
command-rules = 通过示例了解玩法
command-quit = 放弃并查看密码
command-custom = 按自己的规则开一局，不计排名
command-daily = 挑战今天的密码，所有人都一样。开始即用掉唯一的机会
command-duel = 邀人对决，破解同一个密码。次数少者获胜
command-race = 发起竞赛：大家破解同一个密码，连赛数轮
command-challenge = 出个密码让本频道来破解。不计排名
command-hint = 获取最佳猜测。用提示获胜不计入排行榜和最佳成绩，平均次数按 { $worst } 次计算
command-review = 看看上一局每步猜得如何，以及原因
command-history = 列出你最近的游戏，任选一局复盘
command-crack = 你想一个密码，机器人来破解
command-settings = 查看或更改你的设置
command-data = 导出或删除关于你的全部数据
command-guess = 猜密码
command-stats = 显示你的珠玑妙算战绩和排行榜
command-defaults = 查看或设置玩家未指定时的游戏默认值
command-announce = 每天在频道里推送每日一题和昨日成绩
command-exclude = 将玩家移出本服务器的排行榜
command-include = 让玩家重回本服务器的排行榜
command-reset = 清空本服务器的战绩和排行榜

option-mode = 密码的类型
option-game = 两局都在进行时，选你自己的还是频道的
option-guesses = 可以猜多少次
option-scope = 自己玩，还是和本频道的人一起玩
option-private = 游戏仅自己可见
option-practice = 开局就以剧透形式显示密码。不计成绩
option-strict = 每次猜测都必须符合之前的所有反馈
option-devious = 机器人会不断更换密码，但绝不说谎。不计排名
option-word-language = 单词模式中单词的语言
option-symbols = 密码由什么组成
option-length = 密码的长度
option-count = 有多少种符号可选：最多 10 个数字或 8 种颜色
option-repeats = 同一符号能否重复出现
option-day = 玩今天的，或补做昨天错过的
option-opponent = 要和谁对决
option-rounds = 轮数，默认 3 轮
option-minutes = 每轮时长，默认 5 分钟
option-display = 棋盘的显示方式
option-sound = 获胜或失败时附带音效
option-global = 在全球排行榜上显示你的名字
option-language = 我回复你时使用的语言
option-action = 要执行的操作
option-code = 你的猜测，如 1234、红红蓝黄或 beat
option-stats-user = 查看谁的战绩
option-stats-board = 按胜场、平均次数、每日连胜、对决等级分或今天的每日一题排名
option-stats-period = 胜场和平均次数的统计范围：全部、本月或上月
option-stats-scope = 本服务器，或所有已加入全球榜的玩家
option-default-private = 单人游戏仅玩家本人可见
option-default-language = 共用棋盘、卡片和推送的语言
option-tidy = 出现新棋盘时删除该局的旧棋盘
option-player = 哪位玩家
option-channel = 推送到哪里。未设置过则为本频道
option-hour = 几点推送（UTC）。未设置过则为 0 点，即每日一题开放时
option-role = 每次推送时提及的身份组
option-off = 关闭推送

choice-mode = { $mode }：{ $shape }
choice-game-mine = 我的
choice-game-channel = 频道
choice-scope-solo = 单人
choice-scope-channel = 频道
choice-scope-server = 服务器
choice-scope-global = 全球
choice-symbols-digits = 数字
choice-symbols-colors = 颜色
choice-day-today = 今天
choice-day-yesterday = 昨天
choice-display-colors = 颜色加编号
choice-display-text = 纯文字
choice-language-auto = 自动
choice-action-export = 导出
choice-action-delete = 删除
choice-board-wins = 胜场
choice-board-average = 平均次数
choice-board-streak = 连胜
choice-board-rating = 等级分
choice-board-today = 今天
choice-period-all = 全部
choice-period-month = 本月
choice-period-last-month = 上月

## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = 红, 紅, 大红
typed-orange = 橙, 橘, 桔
typed-yellow = 黄, 黃
typed-green = 绿, 綠, 青
typed-blue = 蓝, 藍, 兰, 青
typed-purple = 紫
typed-brown = 棕, 褐, 咖啡, 咖, 茶
typed-white = 白

# The digits, as they are said one at a time.
typed-0 = 零, 〇, 洞
typed-1 = 一, 壹, 幺
typed-2 = 二, 两, 兩, 贰
typed-3 = 三, 叁
typed-4 = 四, 肆
typed-5 = 五, 伍
typed-6 = 六, 陆
typed-7 = 七, 柒, 拐
typed-8 = 八, 捌
typed-9 = 九, 玖

# Words that stand between or after names and add no peg, such as "and".
typed-and = 和, 跟, 与, 及, 还有, 色

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = 退出, 放弃, 认输, 投降
