## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = rojo, roja, rojos, rojas, roj, ro
typed-orange = naranja, naranjas, anaranjado, anaranjada, anaranjados, anaranjadas, nar, na
typed-yellow = amarillo, amarilla, amarillos, amarillas, ama, am
typed-green = verde, verdes, ver, ve
typed-blue = azul, azules, azu, az
typed-purple = morado, morada, morados, moradas, violeta, violetas, púrpura, lila, mor, vio, mo, vi
typed-brown = marrón, marrones, café, cafés, castaño, pardo, mar, ma
typed-white = blanco, blanca, blancos, blancas, bla, bl

# The digits, as they are said one at a time.
typed-0 = cero
typed-1 = uno, una, un
typed-2 = dos
typed-3 = tres
typed-4 = cuatro
typed-5 = cinco
typed-6 = seis
typed-7 = siete
typed-8 = ocho
typed-9 = nueve

# Words that stand between or after names and add no peg, such as "and".
typed-and = y, e

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = salir, rendirse, rendirme, me rindo, abandonar
