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
