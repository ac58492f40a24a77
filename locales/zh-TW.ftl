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
