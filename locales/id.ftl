## What players type
##
## Each message lists forms of one word, with commas between them. They are read and never shown. Case, accents,
## width and the kind of kana do not matter, so one spelling stands for all of those.

# The colours: full, inflected and short names, each without spaces. List a form that could mean two colours under
# both, and the player is asked to say which. Initials are worked out from these, so list none.
typed-red = merah, mer, mrh
typed-orange = oranye, jingga, oren, orange, ora, jin
typed-yellow = kuning, kun
typed-green = hijau, ijo, hij
typed-blue = biru, bir
typed-purple = ungu, ung
typed-brown = cokelat, coklat, cok
typed-white = putih, put

# The digits, as they are said one at a time.
typed-0 = nol, kosong
typed-1 = satu
typed-2 = dua
typed-3 = tiga
typed-4 = empat
typed-5 = lima
typed-6 = enam
typed-7 = tujuh
typed-8 = delapan
typed-9 = sembilan

# Words that stand between or after names and add no peg, such as "and".
typed-and = dan, warna

# These end a game at once, so list nothing that a player might type for another reason.
typed-quit = keluar, menyerah, nyerah, berhenti
