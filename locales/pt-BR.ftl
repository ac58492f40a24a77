## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = vermelho, vermelha, vermelhos, vermelhas, verm, ver, vm
typed-orange = laranja, laranjas, alaranjado, alaranjada, alaranjados, alaranjadas, lar, la
typed-yellow = amarelo, amarela, amarelos, amarelas, ama, am
typed-green = verde, verdes, verd, ver, vd
typed-blue = azul, azuis, azu, az
typed-purple = roxo, roxa, roxos, roxas, violeta, lilás, púrpura, rox
typed-brown = marrom, marrons, castanho, castanha, mar, ma
typed-white = branco, branca, brancos, brancas, bra, br

# The digits, as they are said one at a time.
typed-0 = zero
typed-1 = um, uma
typed-2 = dois, duas
typed-3 = três
typed-4 = quatro
typed-5 = cinco
typed-6 = seis, meia
typed-7 = sete
typed-8 = oito
typed-9 = nove

# Words that stand between or after names and add no peg, such as "and".
typed-and = e

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = sair, desistir, desisto
