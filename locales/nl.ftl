## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rood, rode, ro
typed-orange = oranje, ora, or
typed-yellow = geel, gele, gee, ge
typed-green = groen, groene, gr
typed-blue = blauw, blauwe, bla, bl
typed-purple = paars, paarse, violet, lila, paa, pa
typed-brown = bruin, bruine, bru, br
typed-white = wit, witte, wi

# The digits, as they are said one at a time.
typed-0 = nul
typed-1 = een
typed-2 = twee
typed-3 = drie
typed-4 = vier
typed-5 = vijf
typed-6 = zes
typed-7 = zeven
typed-8 = acht
typed-9 = negen

# Words that stand between or after names and add no peg, such as "and".
typed-and = en

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = stoppen, opgeven, ik geef op
