## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = red
typed-orange = orange
typed-yellow = yellow
typed-green = green
typed-blue = blue
typed-purple = purple, violet
typed-brown = brown
typed-white = white

# The digits, as they are said one at a time.
typed-0 = zero
typed-1 = one
typed-2 = two
typed-3 = three
typed-4 = four
typed-5 = five
typed-6 = six
typed-7 = seven
typed-8 = eight
typed-9 = nine

# Words that stand between or after names and add no peg, such as "and".
typed-and = and

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = quit
