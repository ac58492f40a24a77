## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = 빨강, 빨간, 빨, 적, 레드
typed-orange = 주황, 주, 오렌지
typed-yellow = 노랑, 노란, 노, 황, 옐로, 옐로우
typed-green = 초록, 초, 녹, 그린
typed-blue = 파랑, 파란, 파, 청, 블루
typed-purple = 보라, 보, 퍼플
typed-brown = 갈, 밤, 브라운
typed-white = 하양, 하얀, 흰, 백, 화이트

# The digits, as they are said one at a time.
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

# Words that stand between or after names and add no peg, such as "and".
typed-and = 그리고, 하고, 이랑, 랑, 와, 과, 색

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = 포기, 그만, 종료, 항복, 그만하기, 포기하기
