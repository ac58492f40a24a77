## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rouge, rouges, rou, ro
typed-orange = orange, oranges, ora, or
typed-yellow = jaune, jaunes, jau, ja
typed-green = vert, verte, verts, vertes, ver, ve
typed-blue = bleu, bleue, bleus, bleues, ble, bl
typed-purple = violet, violette, violets, violettes, mauve, pourpre, vio, vi
typed-brown = marron, marrons, brun, brune, bruns, brunes, mar, bru
typed-white = blanc, blanche, blancs, blanches, bla, bl

# The digits, as they are said one at a time.
typed-0 = zéro
typed-1 = un, une
typed-2 = deux
typed-3 = trois
typed-4 = quatre
typed-5 = cinq
typed-6 = six
typed-7 = sept
typed-8 = huit
typed-9 = neuf

# Words that stand between or after names and add no peg, such as "and".
typed-and = et, puis

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = quitter, abandonner, abandon, j'abandonne
