## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rot, rote, roter, rotes, roten, ro, rt
typed-orange = orange, oranges, orangefarben, ora, or
typed-yellow = gelb, gelbe, gelber, gelbes, gelben, gel, ge
typed-green = grün, grüne, grüner, grünes, grünen, gruen, gruene, gruener, gruenes, gruenen, grü, gr, gn
typed-blue = blau, blaue, blauer, blaues, blauen, bla, bl
typed-purple = lila, violett, violette, violetter, violettes, violetten, purpur, lil, vio, li, vi
typed-brown = braun, braune, brauner, braunes, braunen, bra, br
typed-white = weiß, weiße, weißer, weißes, weißen, weiss, weisse, weisser, weisses, weissen, wei, we, ws

# The digits, as they are said one at a time.
typed-0 = null
typed-1 = eins, ein, eine
typed-2 = zwei, zwo
typed-3 = drei
typed-4 = vier
typed-5 = fünf, fuenf
typed-6 = sechs
typed-7 = sieben
typed-8 = acht
typed-9 = neun

# Words that stand between or after names and add no peg, such as "and".
typed-and = und

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = aufgeben, beenden, ich gebe auf
