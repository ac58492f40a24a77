## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = красный, красная, красное, красные, красного, красн, крас, кр
typed-orange = оранжевый, оранжевая, оранжевое, оранжевые, оранжевого, оранж, оран, ор
typed-yellow = жёлтый, жёлтая, жёлтое, жёлтые, жёлтого, жёлт, жёл
typed-green = зелёный, зелёная, зелёное, зелёные, зелёного, зелён, зел
typed-blue = синий, синяя, синее, синие, синего, голубой, голубая, голубое, голубые, син, гол
typed-purple = фиолетовый, фиолетовая, фиолетовое, фиолетовые, фиолетового, пурпурный, пурпурная, пурпурное, пурпурные, пурпурного, лиловый, лиловая, лиловое, лиловые, лилового, фиолет, фиол, фио
typed-brown = коричневый, коричневая, коричневое, коричневые, коричневого, коричн, корич, кор
typed-white = белый, белая, белое, белые, белого, бел

# The digits, as they are said one at a time.
typed-0 = ноль, нуль
typed-1 = один, одна, раз
typed-2 = два, две
typed-3 = три
typed-4 = четыре
typed-5 = пять
typed-6 = шесть
typed-7 = семь
typed-8 = восемь
typed-9 = девять

# Words that stand between or after names and add no peg, such as "and".
typed-and = и

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = выход, выйти, сдаюсь, сдаться
