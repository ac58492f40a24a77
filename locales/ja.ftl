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
