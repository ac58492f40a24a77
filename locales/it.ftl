## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rosso, rossa, rossi, rosse, ros, ro
typed-orange = arancione, arancioni, arancio, ara, ar
typed-yellow = giallo, gialla, gialli, gialle, gia, gi
typed-green = verde, verdi, ver, ve
typed-blue = blu, azzurro, azzurra, azzurri, azzurre, azz, bl, az
typed-purple = viola, violetto, porpora, lilla, vio, vi
typed-brown = marrone, marroni, mar, ma
typed-white = bianco, bianca, bianchi, bianche, bia, bi

# The digits, as they are said one at a time.
typed-0 = zero
typed-1 = uno, una, un
typed-2 = due
typed-3 = tre
typed-4 = quattro
typed-5 = cinque
typed-6 = sei
typed-7 = sette
typed-8 = otto
typed-9 = nove

# Words that stand between or after names and add no peg, such as "and".
typed-and = e, ed

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = esci, uscire, abbandona, mi arrendo, arrenditi
