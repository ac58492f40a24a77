### Indonesian, translated by a model. en.ftl has the notes for translators.

mode-digits = Angka
mode-colors = Warna
mode-words = Kata
mode-bulls = Banteng Sapi
mode-super = Super
mode-custom = Kustom
color-red = merah
color-orange = oranye
color-yellow = kuning
color-green = hijau
color-blue = biru
color-purple = ungu
color-brown = cokelat
color-white = putih
player-unnamed = Seorang pemain
player-former = Mantan pemain
kind-solo = solo
kind-channel = channel
kind-challenge = tantangan
kind-daily = harian
kind-crack = bot menebak
kind-duel = duel
kind-race = balapan

shape-digits-no-zero = { $length } angka berbeda, tidak diawali 0
shape-digits =
    { $repeats ->
        [yes] { $length } angka, boleh berulang, boleh diawali 0
       *[no] { $length } angka berbeda, boleh diawali 0
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } angka dari { $first } sampai { $last }, boleh berulang, boleh diawali 0
       *[no] { $length } angka berbeda dari { $first } sampai { $last }, boleh diawali 0
    }
shape-colors =
    { $repeats ->
        [yes] { $length } pion dari { $count } warna, boleh berulang
       *[no] { $length } pion berbeda dari { $count } warna
    }
shape-word =
    { $language ->
        [es] kata bahasa Spanyol dengan { $length } huruf berbeda
        [fr] kata bahasa Prancis dengan { $length } huruf berbeda
        [pt] kata bahasa Portugis dengan { $length } huruf berbeda
        [de] kata bahasa Jerman dengan { $length } huruf berbeda
        [ru] kata bahasa Rusia dengan { $length } huruf berbeda
       *[en] kata bahasa Inggris dengan { $length } huruf berbeda
    }
shape-any-word = kata dengan { $length } huruf berbeda

feedback = { $exact } tepat posisi, { $near } salah posisi
feedback-bulls = { $exact } tepat posisi, { $near } salah posisi
score-numbers = { $exact } tepat, { $near } geser
score-pegs = { $exact } hitam, { $near } putih
score-bulls = { $exact } banteng, { $near } sapi
bulls-style = animals
mark-numbers-exact = tepat
mark-numbers-near = geser
mark-pegs-exact = hitam
mark-pegs-near = putih
mark-bulls-exact = banteng
mark-bulls-near = sapi
legend = { $exact } tepat posisi · { $near } salah posisi
legend-named = { $exact }: tepat posisi · { $near }: salah posisi
record-wins = { $count } menang
record-losses = { $count } kalah
record-best = rekor { $count } tebakan
record-no-best = belum ada rekor
count-guesses = { $count } tebakan
count-days = { $count } hari
count-points = { $count } poin

button-guess = Tebak
button-undo = Urungkan
button-submit = Kirim
button-rules = Aturan
button-quit = Menyerah
button-hint = Petunjuk
button-notes = Catatan
button-clear = Hapus
button-more = Lainnya
button-back = Kembali
button-again = Main lagi
button-review = Ulasan
button-share = Bagikan
button-earlier = Sebelumnya
button-later = Berikutnya
button-cancel = Batal
button-try-again = Coba lagi
button-start = Mulai game
button-daily = Main kode harian
button-yesterday = Main kode harian kemarin
button-accept = Terima
button-decline = Tolak
button-play = Main
button-result = Hasil
button-next-round = Ronde berikutnya
button-end-round = Akhiri ronde
button-standings = Klasemen
button-end-game = Akhiri game
button-take-hint = Ambil petunjuk
button-play-hint = Tebak { $guess }
button-quit-nth = Akhiri game { $number }
button-send-private = Privat: { $title }
button-send-public = Publik: { $title }
menu-mode = Mode
menu-difficulty = Kesulitan
menu-language = Bahasa
difficulty = { $level }: { $count } tebakan
difficulty-hardest = { $level }: { $count } tebakan (tersulit)
difficulty-easiest = { $level }: { $count } tebakan (termudah)
difficulty-usual = Standar: { $count } tebakan
difficulty-usual-unlimited = Standar: tebakan tanpa batas

form-title = Mastermind
form-guess = Tebakanmu
form-challenge = Kode untuk dipecahkan channel ini
form-code = Kodemu

title-solo = Game { $name }
title-channel = Game channel
title-challenge = Tantangan { $name }
title-daily = Kode harian #{ $number } · { $name }
title-crack = Kode { $name }
title-duel = Duel { $name }
title-race = Balapan { $name }
tag-strict = ketat
tag-devious = licik
tag-practice = latihan
tag-hinted = pakai petunjuk
board-welcome = **Selamat datang di Mastermind!**
board-aim = Pecahkan kodenya: **{ $shape }**.
board-how-pad = Pakai tombol, atau ketik { $command }.
board-how-form = Tekan **Tebak**, atau ketik { $command }.
board-allowance = Kamu punya { $count } tebakan
board-allowance-unlimited = Tebakanmu tidak dibatasi
board-progress = Tebakan { $count }
board-progress-of = Tebakan { $count } dari { $limit }
board-ends = Berakhir { $when }.
board-more = Aturan dan mode lain ada di **Lainnya**.
board-practice = Ini latihan, jadi tidak dihitung.
    Tekan untuk mengintip kodenya: ||{ $code }||
board-draft = **Tebakan berikutnya:** { $guess }
board-crossed = Dicoret: { $list }
board-how-to-note = Tekan yang ingin kamu coret.
board-page = Tebakan { $from }–{ $to } dari { $total }
board-outdated = ⚠️ Papan itu sudah usang, jadi tidak ada yang dimainkan. Ini papan terbaru beserta drafmu: tekan **Kirim** kalau masih cocok.
board-stale = ⚠️ Papan itu sudah usang, jadi tidak ada yang berubah. Ini yang terbaru.
running-own = Game-mu ini masih berjalan. Untuk memulai yang lain, akhiri dengan `/mastermind quit`.
running-public = Game-mu ini masih berjalan dan bersifat publik: tebakanmu terlihat di channel. Untuk memulai game privat, akhiri dengan `/mastermind quit`.
running-channel = Sudah ada game di channel ini. Pembuatnya atau moderator bisa mengakhirinya dengan `/mastermind quit game:channel`.
running-yesterday = Kode harian kemarin masih terbuka. Selesaikan, atau mulai yang hari ini lewat tombol.

summary-won = { $name } memecahkannya dalam { $count } tebakan.
summary-bot-won = Aku memecahkannya dalam { $count } tebakan.
summary-lost = Tidak terpecahkan dalam { $count } tebakan.
summary-quit = Diakhiri setelah { $count } tebakan.
summary-lapsed = Waktu habis setelah { $count } tebakan.
end-solved = Terpecahkan dalam { $count } tebakan
end-won = Kamu menang! Terpecahkan dalam { $count } tebakan
end-code = Kodenya adalah { $code }
end-code-withheld = Kodenya tetap rahasia selama orang lain masih bisa memainkannya.
end-time = Waktu: { $duration }
end-record-own = Statistikmu di mode { $mode }
end-record-own-all = Statistikmu di semua mode
end-record = Statistik { $name } di mode { $mode }
end-record-all = Statistik { $name } di semua mode
end-note-unranked = game ini tanpa peringkat
end-note-undecided = dihitung setelah hasilnya pasti
end-note-away = game ini dihitung di tempat kamu memulainya
end-note-hinted = menang dengan petunjuk tidak masuk papan peringkat atau rekor
end-sound = Mau ada musik di akhir game? Nyalakan suara di `/mastermind settings`.
verdict-duel-win = Kamu menang duel.
verdict-duel-loss = Lawanmu menang duel.
verdict-duel-draw = Tidak ada yang menang duel.
verdict-duel-undecided = Lawanmu masih bermain. Tekan **Hasil** untuk melihat status duel.
verdict-race-win = Ronde ini milikmu.
verdict-race-over = Ronde selesai. Lihat posisimu di **Klasemen**.
verdict-race-undecided = Ronde masih berjalan. Lihat kemajuan pemain lain di **Klasemen**.
quit-question = Akhiri **{ $title }**?
quit-cancelled = Dibatalkan.
stake-ends-for-all = Game berakhir untuk seisi channel. Tidak ada yang dihitung kalah.
stake-loss = Ini dihitung kalah.
stake-no-loss = Ini tidak dihitung kalah.
stake-ends-streak = Streak-mu akan putus.
stake-no-second-attempt = Tidak ada kesempatan kedua.
stake-duel-undecided = Kalau lawanmu memecahkan kodenya, kamu kalah duel. Kalau tidak, tak ada yang menang.
stake-duel-lost = Lawanmu sudah memecahkan kodenya, jadi kamu kalah duel.
stake-duel-drawn = Lawanmu gagal memecahkan kodenya, jadi duelnya seri.
stake-duel-void = Kalian berdua belum menebak, jadi duelnya tidak dihitung.
stake-duel-rated = Duel ini memengaruhi rating.
stake-duel-unrated = Duel ini tidak memengaruhi rating.

typing-ready = siap dikirim
typing-quits = mengakhiri game
typing-no-game = belum ada game di sini: pakai /mastermind start
typing-missing = kurang { $count } lagi
which-game = “{ $text }” belum kumainkan. Itu untuk game yang mana?
which-game-over = **{ $title }** sudah selesai.

rules-title = Cara main · { $mode }
rules-aim = Aku memilih kode rahasia: **{ $shape }**.
rules-aim-challenge = Seorang pemain sudah membuat kode rahasia: **{ $shape }**.
rules-aim-crack = Kamu memikirkan kode rahasia: **{ $shape }**. Aku menebak, dan kamu menilai tiap tebakan.
rules-limit = Kamu punya { $count } tebakan, dan tiap tebakan mengikuti aturan yang sama.
rules-unlimited = Tebakanmu tidak dibatasi, dan tiap tebakan mengikuti aturan yang sama.
rules-colors = Warnanya: { $list }.
rules-channel = Siapa pun di sini boleh menebak, dan jatah tebakan dipakai bersama. Yang memecahkannya menang, dan tidak ada yang kalah.
rules-challenge = Siapa pun di sini selain pembuat kode boleh menebak, dan jatah tebakan dipakai bersama. Tanpa peringkat.
rules-daily = Hari ini semua mendapat kode yang sama. Satu kesempatan, tanpa petunjuk.
rules-duel = Lawanmu mendapat kode yang sama. Yang tebakannya lebih sedikit menang, dan tidak ada petunjuk.
rules-race = Semua mendapat kode yang sama. Tebakan tersedikit unggul, lalu waktu tercepat. Tanpa petunjuk.
rules-strict = Ketat: tiap tebakan harus cocok dengan semua jawaban sejauh ini.
rules-devious = Licik: aku terus mengganti kode, tapi tak pernah bohong. Tanpa peringkat.
rules-practice = Latihan: kamu boleh mengintip kodenya, dan game tidak dihitung.
rules-custom = Aturan kustom tidak masuk peringkat.
rules-scoring = Tiap tebakan dijawab dengan dua hitungan:
rules-exact =
    { $symbols ->
        [colors] { $mark } pion benar di posisi yang tepat
        [letters] { $mark } huruf benar di posisi yang tepat
       *[digits] { $mark } angka benar di posisi yang tepat
    }
rules-near =
    { $symbols ->
        [colors] { $mark } pion benar di posisi yang salah
        [letters] { $mark } huruf benar di posisi yang salah
       *[digits] { $mark } angka benar di posisi yang salah
    }
rules-once =
    { $symbols ->
        [colors] Tidak ada pion yang dihitung dua kali, dan jawaban tidak menyebut pion yang mana.
        [letters] Tidak ada huruf yang dihitung dua kali, dan jawaban tidak menyebut huruf yang mana.
       *[digits] Tidak ada angka yang dihitung dua kali, dan jawaban tidak menyebut angka yang mana.
    }
rules-example = **Contoh**
rules-example-code = { $code } adalah kodenya
rules-example-guess = { $guess } adalah tebakannya
rules-example-exact = { $symbol } ada di posisi yang tepat.
rules-example-near = { $symbol } ada di kode, tapi di posisi lain.
rules-example-surplus = { $symbol } kelebihan satu.
rules-example-absent = { $symbol } tidak ada di kode.
rules-example-score = Jadi jawabannya { $score }
rules-how = Ketik { $command } atau pakai tombol. Tebakan yang tidak valid atau berulang tidak memakan giliran.
rules-how-to-begin = Mulai dengan { $start }, lalu ketik { $command } atau pakai tombol. Tebakan yang tidak valid atau berulang tidak memakan giliran.
rules-how-crack = Nilai tebakanku lewat menu di papan. **Urungkan** menarik kembali jawaban.

hint-codes = **Petunjuk:** masih ada { $count } kode yang cocok.
hint-words = **Petunjuk:** masih ada { $count } kata umum yang cocok.
hint-try = Coba { $guess }
hint-try-colors = Coba { $guess } ({ $list })
hint-source-book = Dari buku strategiku.
hint-source-search = Tebakan yang paling baik memilah sisa kode.
hint-source-sample = Jumlahnya pasti. Tebakannya perkiraan, dari sampel kode.
hint-source-last-turn = Ini tebakan terakhirmu, jadi kupilih kode yang cocok dengan semua jawaban.
hint-cost-shared = Kini kemenangan tidak masuk papan peringkat.
hint-cost = Kini kemenangan tidak masuk papan peringkat atau rekor, dan dihitung { $worst } tebakan dalam rata-ratamu.
hint-question = Ambil petunjuk di **{ $title }**? Kemenangan di sana tidak akan masuk papan peringkat atau rekor, dan di game solo dihitung { $worst } tebakan dalam rata-ratamu.
hint-stale = ⚠️ Game sudah berlanjut sejak petunjuk itu, jadi tidak ada yang dimainkan. Ini papan terbarunya.

crack-question = Tebakanku bisa membantumu di game berperingkat yang sedang kamu mainkan ({ $list }), jadi ini dihitung sebagai petunjuk di sana. Menang dengan petunjuk tidak masuk papan peringkat atau rekor, dan di game solo dihitung { $worst } tebakan dalam rata-ratamu.
crack-helped-game = { $mode } di { $channel }
crack-agree = Hitung sebagai petunjuk
crack-think = Pikirkan sebuah kode, nanti kupecahkan: **{ $shape }**. Nilai tebakanku di bawah, atau pilih mode lain.
crack-guess = **Tebakanku:** { $guess }
crack-menu = Apa jawaban untuk tebakanku?
crack-correct = Itu kodeku!
crack-tell = Masukkan kodeku
crack-fix = Ralat { $number }
crack-contradiction = **Jawaban-jawaban ini tidak mungkin benar semua.**
crack-suspect = Kalau cuma satu yang salah, itu jawaban untuk tebakan { $number }. Cocokkan dengan kodemu, lalu ralat untuk lanjut.
crack-suspects = Kalau cuma satu yang salah, itu jawaban untuk tebakan { $list }. Cocokkan dengan kodemu, lalu ralat yang keliru untuk lanjut.
crack-several-slips = Lebih dari satu yang salah. Ralat satu per satu, atau masukkan kodemu biar aku yang cari.
crack-no-common-word = **Aku tidak tahu kata umum yang cocok dengan jawaban ini.** Masukkan katamu biar kuperiksa, atau ralat kalau ada yang keliru.
crack-no-code = **Aku tidak tahu kode yang cocok dengan jawaban ini.** Ralat salah satunya, atau masukkan kodemu biar kuperiksa.
crack-unknown-word = Semua jawabanmu benar, tapi kata itu tidak ada di daftar kodeku. Kamu menang!
crack-score-again = **Nilai ulang tebakan { $number }:**
crack-you-said = Jawabanmu tadi: { $feedback }.
crack-wrong-answer = Jawaban untuk tebakan { $number }, { $guess }, keliru. Seharusnya **{ $feedback }**.

review-title = Ulasan · { $title }
review-best = Terbaik
review-good = Bagus
review-fair = Lumayan
review-weak = Lemah
review-wasted = Sia-sia
review-unrated = Tak dinilai
review-narrowed = { $before } → { $after } kode
review-solved = { $before } kode → terpecahkan
review-scores = Keahlian { $skill } · hoki { $luck }
review-overall = Keseluruhan: **keahlian { $skill }** · **hoki { $luck }**, dari 100
review-key = Sisa kode dan hoki dihitung pasti, dan 50 berarti hoki biasa. Keahlian adalah perkiraan: 100 untuk tebakan terbaik yang kutahu, dan ≈ berarti dinilai dari sampel.
review-key-words = Hanya kata di daftarku yang kuhitung sebagai kode. Kata lain mungkin juga cocok dengan jawaban yang ada.
review-good-test = Ini tidak mungkin kodenya, tapi bagus untuk menguji.
review-chart = Grafik sisa kode dan keahlian di tiap tebakan. Jumlah kode dari { $first } menjadi { $last }, dan rata-rata keahlian { $skill } dari 100.
flaw-one-left = Kodenya tinggal satu, jadi tidak ada lagi yang perlu diuji.
flaw-nothing-new = Semua kode yang tersisa memberi jawaban yang sama untuk tebakan ini, jadi tidak ada info baru.
flaw-cannot-win = Ini tidak mungkin kodenya: tidak cocok dengan jawaban tebakan { $number }.
flaw-last-chance = Tebakan terakhirmu harus tepat kodenya, tapi yang ini tidak cocok dengan jawaban tebakan { $number }.
flaw-unlisted = Kata ini cocok dengan jawaban yang ada, tapi tidak termasuk daftar kata yang kuanggap mungkin.
flaw-known-absent = Tebakan { $number } sudah menunjukkan bahwa { $list } tidak ada di kode.
flaw-only-symbol = Tebakan ini hanya menguji { $symbol }.
flaw-same-symbol = Tebakan ini menghabiskan { $places } dari { $length } posisinya untuk { $symbol }.
flaw-untested = Setelah tebakan ini, kamu masih belum mencoba { $list }.
flaw-look-alikes = Tebakan ini tidak bisa membedakan { $alike } dari { $count } kode: jawabannya sama semua.
flaw-few-answers = Tebakan ini hanya punya { $count } kemungkinan jawaban.
gain-wins = Dengan { $guess }, kamu pasti sudah menang.
gain-could-win = { $guess } punya peluang menang 1 dari { $count }.
gain-one-left = Dengan { $guess }, kodenya akan tinggal satu.
gain-fewer-left = { $guess } akan menyisakan paling banyak { $count } kode, sedangkan tebakanmu berisiko menyisakan { $yours }.
gain-more-answers = { $guess } akan memilah kode menjadi { $count } kelompok, sedangkan tebakanmu hanya { $yours }.
lesson-heading = **Pelajarannya**
lesson-first-guess = Kamu kena peluang 1 dari { $count }! Nikmati saja, hoki seperti itu tidak bisa dipelajari.
lesson-perfect = Aku tidak menemukan tebakan yang lebih baik di giliran mana pun. Pertahankan!
lesson-sound = Tidak ada tebakanmu yang lemah. Pertahankan!
lesson-sound-loss = Tidak ada tebakanmu yang lemah. Main bagus tidak selalu menang, jadi tetap semangat.
lesson-finish = Sebelum menguji lagi, cari kode yang cocok dengan semua jawaban. Kamu sebenarnya bisa menang di tebakan { $number }.
lesson-check-clues = Sebelum menebak, anggap tebakan itu kodenya lalu cocokkan dengan tiap jawaban sejauh ini. Coba pada tebakan { $number }.
lesson-common-words = Coba kata sehari-hari dulu, bentuk jamak belakangan. Lihat lagi tebakan { $number }.
lesson-drop-absent = Ingat apa yang tidak ada di kode, dan pakai posisinya untuk yang lain. Lihat lagi tebakan { $number }.
lesson-mix = Variasikan, supaya satu tebakan menguji beberapa hal sekaligus. Lihat lagi tebakan { $number }.
lesson-explore = Selagi sisa kode masih banyak, coba yang belum pernah dicoba. Lihat lagi tebakan { $number }.
lesson-split = Pikirkan beberapa kode yang masih cocok, lalu pilih tebakan yang jawabannya berbeda untuk tiap kode. Coba pada tebakan { $number }.
history-title = Game terbarumu
history-headline = Pilih game untuk melihat ulasannya.
history-menu = Ulas game
history-empty = Belum ada game yang kamu selesaikan dalam 30 hari terakhir. Main dengan `/mastermind start`.
history-older = Game yang lebih lama juga ada di menu.

picture-codes-left = Sisa kode
picture-skill = Keahlian
picture-turn = Tebakan
picture-spread = Tebakan per kemenangan
picture-recent = Game terbaru
picture-recent-in =
    { $mode ->
        [colors] Game terbaru: { mode-colors }
        [words] Game terbaru: { mode-words }
        [bulls] Game terbaru: { mode-bulls }
        [super] Game terbaru: { mode-super }
       *[digits] Game terbaru: { mode-digits }
    }
picture-loss = kalah
picture-latest = terbaru
picture-no-wins = Belum menang tanpa petunjuk
picture-no-games = Belum ada game terbaru

daily-begun = Kamu sudah memulai kode harian hari ini.
daily-played = Kamu sudah memainkan kode harian hari ini.
daily-yesterday-begun = Kamu sudah memulai kode harian kemarin.
daily-yesterday-played = Kamu sudah memainkan kode harian kemarin.
daily-yesterday = Ini kode harian kemarin. Bisa menjaga streak-mu, tapi tidak masuk peringkat hari mana pun.
daily-streak = Streak harian: { $count } hari
daily-place = Posisimu di sini: **#{ $rank }** dari { $count }
daily-average = Rata-rata server: { $average } tebakan ({ $count } pemain berhasil)
daily-late = Kode harian yang telat dimainkan tidak masuk peringkat hari mana pun.
daily-par = Strategi bot butuh { $count } tebakan untuk kode ini.
daily-open = Kode harian hari ini sudah dibuka.
daily-next = Kode harian berikutnya dibuka pukul { $time }, { $when }.
daily-save-streak = Pecahkan kode harian kemarin sebelum itu untuk memulihkan streak-mu.
post-headline = **Kode harian #{ $number } · { $mode }** sudah dibuka: satu kode, satu kesempatan, sama untuk semua.
post-results-yesterday = Hasil kemarin · kode harian #{ $number }
post-results = Hasil kode harian #{ $number }
post-nobody = Tidak ada yang memainkannya di sini.
post-more = { $count } pemain lain juga ikut.
post-streak = Streak server: { $count } hari
post-champions = 👑 Juara { $month }
announce-on = **Postingan harian aktif**
announce-channel = Channel: { $channel }
announce-time = Waktu: { $utc } UTC, atau { $time } di tempatmu
announce-mode = Mode: { $mode }
announce-mode-default = Mode: bawaan server
announce-role = Mention: { $role }
announce-no-role = Mention: tidak ada
announce-next = Postingan berikutnya muncul { $when }.
announce-trial = Discord tidak memberi tahu apakah aku boleh memposting di sana, jadi postingan pertama kukirim sekarang. Kalau ditolak, postingan dinonaktifkan dan kamu kuberi tahu di perintahmu berikutnya.
announce-silent-role = ⚠️ Role itu tidak terbuka untuk mention, jadi hanya dapat notifikasi kalau aku punya izin **Mention @everyone, @here and All Roles** di channel itu.
announce-change = Ubah dengan perintah yang sama. `off:True` menonaktifkannya dan menghapus pengaturan ini.
announce-off = Postingan harian nonaktif, dan pengaturannya dihapus.
announce-everyone = Aku tidak pernah me-mention semua orang, jadi tidak ada yang berubah. Pilih role untuk mereka yang mau dikabari soal kode harian.
announce-cannot-post = Aku tidak bisa memposting di { $channel }, jadi tidak ada yang berubah. Pilih channel lain, atau beri aku izin ini di sana: { $list }.
announce-stopped = Postingan harian server ini kunonaktifkan karena aku tidak bisa lagi memposting di { $channel }: channel-nya hilang, atau aku tidak punya izin View Channel, Send Messages, atau Embed Links di sana. Aktifkan lagi dengan `/mastermind-admin announce`.
permission-ViewChannel = View Channel
permission-SendMessages = Send Messages
permission-SendMessagesInThreads = Send Messages in Threads
permission-EmbedLinks = Embed Links

duel-title = Duel: { $name } vs { $opponent } · { $mode }
duel-invitation = { $name }, kamu ditantang duel!
duel-terms = Kalian memecahkan kode yang sama secara privat, dan yang tebakannya lebih sedikit menang.
duel-lapses = Undangan kedaluwarsa { $when }.
duel-limit = Masing-masing punya { $count } tebakan.
duel-unrated = Tanpa rating: hanya { $count } duel per hari antara dua pemain yang sama yang memengaruhi rating.
duel-already-open = Duel kalian ini masih terbuka. Selesaikan sebelum memulai yang lain.
duel-accepted = { $name } menerima duelmu.
duel-on = Duel dimulai! Tekan **Main** untuk membuka papan privatmu. Berakhir { $when }.
duel-playing = **{ $name }**: masih bermain
duel-solved = **{ $name }**: berhasil dalam { $count } tebakan
duel-unsolved = **{ $name }**: tidak berhasil setelah { $count } tebakan
duel-rating = Rating baru { $rating } ({ $change })
duel-draw = 🤝 **Duel berakhir seri.**
duel-won = 🏆 **{ $name } menang duel!**
duel-declined = { $name } menolak duel.
duel-withdrawn = Undangan ditarik.
duel-lapsed = Undangan kedaluwarsa tanpa dijawab.
duel-void = Duel tidak dimainkan sampai tuntas, jadi rating tidak berubah.
duel-see = Lihat { $channel }.

race-title = Balapan · { $mode } · ronde { $number } dari { $count }
race-podium-title = Balapan · { $mode } · setelah { $number } dari { $count } ronde
race-invitation = 🏁 **Ronde { $number } dari { $count } dimulai!** Tekan **Main** untuk membuka papan privatmu. Waktu habis { $when }.
race-terms = Pecahkan **{ $shape }**. Kamu punya { $count } tebakan.
race-terms-unlimited = Pecahkan **{ $shape }**. Tebakanmu tidak dibatasi.
race-how-to-win = Tebakan tersedikit unggul, lalu waktu tercepat sejak kamu menekan Main.
race-points = Memecahkan kode memberi 1 poin, plus 1 untuk tiap pemain yang kamu kalahkan.
race-nobody-yet = Belum ada yang bermain.
race-nobody-played = Tidak ada yang bermain.
race-row-playing = sudah { $count } tebakan
race-row-unsolved = gagal dalam { $count } tebakan
race-more = dan { $count } pemain lain
race-standings = **Klasemen**
race-final-standings = **Klasemen akhir**
race-round-over = **Ronde { $number } selesai.** Kodenya adalah { $code }
race-round-won = 🥇 { $name } memenangkannya dalam { $count } tebakan.
race-round-unsolved = Tidak ada yang memecahkannya.
race-next = Host bisa memulai ronde berikutnya sekarang, dan yang lain bisa { $when }.
race-won = 🏆 **{ $name } menang balapan!**
race-unsolved = **Balapan selesai, dan tidak ada kode yang terpecahkan.**
race-abandoned = Tidak ada yang melanjutkan, jadi balapan berakhir.
race-already-running = Sudah ada balapan di channel ini.
race-still-running = Ronde ini masih berjalan. Ronde berikutnya bisa dimulai setelah ini selesai.
race-end-question = Akhiri ronde ini untuk semua? Yang belum memecahkan kode tidak dapat poin.
race-round-ended = Ronde selesai.

stats-title = Statistik { $name }
stats-title-here = Statistik { $name } di sini
stats-private = Statistik { $name } bersifat privat. Lihat di server yang sama-sama kalian ikuti.
stats-average = rata-rata { $average }
stats-average-score = { $average } tebakan
stats-unsolved = tidak terpecahkan
stats-hinted = { $count } kemenangan memakai petunjuk, dan tidak masuk papan peringkat.
stats-streak = Streak harian: { $count } hari · terpanjang { $longest }
stats-rating = Rating duel: { $rating }
stats-spread = Tebakan per kemenangan: { $list }
stats-spread-item = { $guesses } ({ $count } kali menang)
stats-trend-pending = Tren di mode { $mode }: muncul setelah { $count } game lagi tanpa petunjuk.
stats-trend =
    { $direction ->
        [better] Tren di mode { $mode }: **Membaik**.
        [worse] Tren di mode { $mode }: **Menurun**.
       *[steady] Tren di mode { $mode }: **Stabil**.
    }
stats-trend-figures = { $count } game terakhir rata-rata butuh { $latest } tebakan, dan { $count } game sebelumnya { $before }.
stats-trend-loss = Kekalahan dihitung { $worst }.
stats-recent = Tebakan di game terbaru mode { $mode }, dari yang terlama: { $list }
leaderboard-wins-all = Menang terbanyak
leaderboard-wins-month = Menang terbanyak bulan ini
leaderboard-wins-last-month = Menang terbanyak bulan lalu
leaderboard-average-all = Rata-rata terbaik
leaderboard-average-month = Rata-rata terbaik bulan ini
leaderboard-average-last-month = Rata-rata terbaik bulan lalu
leaderboard-streak = Streak harian
leaderboard-rating = Rating duel
leaderboard-today = Kode harian hari ini
leaderboard-server = Server ini
leaderboard-global = Global
leaderboard-empty = Belum ada siapa pun di papan peringkat ini.
leaderboard-empty-last-month = Bulan lalu papan peringkat ini kosong.
leaderboard-page = Halaman { $number } dari { $count }
leaderboard-menu = Papan peringkat
leaderboard-all-modes = Semua mode
leaderboard-previous = Mundur
leaderboard-next = Maju
leaderboard-show-server = Server ini
leaderboard-show-global = Global
rank = Peringkat { $name }: **#{ $rank }** dari { $count } · { $score }
rank-excluded = Peringkat { $name }: tidak ada. Server mengeluarkannya dari papan peringkat.
rank-none-last-month = Peringkat { $name }: tidak ada bulan lalu.
rank-none = Peringkat { $name }: belum ada.
rank-enter-global = Papan peringkat global memuat mereka yang ikut lewat `/mastermind settings global:True`.
rank-enter-wins = Menangkan satu game tanpa petunjuk untuk masuk.
rank-enter-average = Perlu { $count } game solo di mode ini.
rank-enter-streak = Pecahkan `/mastermind daily` berikutnya di sini untuk masuk.
rank-enter-rating = Mainkan `/mastermind duel` untuk masuk.
rank-enter-today = Mainkan `/mastermind daily` di mode ini untuk masuk, atau buka di sini yang sudah kamu selesaikan.

settings-title = **Pengaturanmu**
settings-display =
    { $display ->
        [text] Tampilan: teks saja
       *[colors] Tampilan: warna bernomor
    }
settings-sound =
    { $state ->
        [on] Suara: aktif
       *[off] Suara: nonaktif
    }
settings-global =
    { $state ->
        [on] Papan peringkat global: aktif
       *[off] Papan peringkat global: nonaktif
    }
settings-language = Bahasa: { $language }
settings-language-auto = Bahasa: otomatis, mengikuti Discord-mu
settings-use-colors = Tampilkan papan berwarna
settings-use-text = Tampilkan papan teks
settings-sound-on = Nyalakan suara
settings-sound-off = Matikan suara
settings-global-on = Ikut papan peringkat global
settings-global-off = Keluar papan peringkat global
data-exported = Ini semua yang kusimpan tentangmu. Kode dari game yang masih berjalan tidak disertakan.
data-question = Hapus semua datamu? Kamu dianggap menyerah di game yang masih berjalan, dan dihapus dari semua statistik, papan peringkat, dan riwayat di semua server. Ini tidak bisa dibatalkan.
data-button = Hapus dataku
data-deleted = Datamu sudah dihapus. Yang tersisa, di bawah hash ID-mu, hanya kode harian mana dan berapa duel ber-rating yang kamu mulai dalam dua hari terakhir, serta pengecualian dari papan peringkat server, jika ada.
defaults-title = **Pengaturan bawaan server ini**
defaults-mode = Mode: { $mode }
defaults-difficulty = Kesulitan: { $difficulty }
defaults-difficulty-usual = Kesulitan: standar tiap mode
defaults-private =
    { $state ->
        [on] Privat: aktif
       *[off] Privat: nonaktif
    }
defaults-tidy =
    { $state ->
        [on] Hapus papan lama: aktif
       *[off] Hapus papan lama: nonaktif
    }
defaults-language = Bahasa: { $language }
defaults-language-auto = Bahasa: mengikuti yang memulai game
defaults-note = Kesulitan berlaku untuk semua game selain kode harian, yang sama di mana pun. Privat berlaku untuk game solo.
defaults-clear = Hapus pengaturan bawaan
admin-excluded = { $name } dikeluarkan dari papan peringkat server ini. Dia tetap bisa bermain, dan `/mastermind-admin include` membatalkannya.
admin-included = { $name } disertakan di papan peringkat server ini.
admin-reset-question = Reset statistik semua pemain dan semua papan peringkat di server ini? Ini tidak bisa dibatalkan.
admin-reset-button = Reset server
admin-reset-done = Statistik dan papan peringkat server ini sudah direset. Pengaturan bawaan dan pengecualian tetap ada.

help-intro = **Mastermind: pecahkan kode rahasia**
    Tiap tebakan memberi tahu berapa simbol yang tepat posisi, dan berapa yang salah posisi.
help-alone = **Main sendiri**
    `/mastermind start` untuk main angka, warna, atau kata. Lalu `/guess`, atau pakai tombol.
    `/mastermind daily` berisi satu kode sehari, sama untuk semua.
    `/mastermind crack` membuatku menebak kodemu.
help-together = **Main bareng**
    `/mastermind start scope:channel` membuka satu papan untuk semua di sini.
    `/mastermind race` untuk seru-seruan: semua memecahkan kode yang sama, dalam beberapa ronde.
    `/mastermind duel` memberi dua pemain kode yang sama.
    `/mastermind challenge` memasang kodemu untuk channel ini.
help-learn = Belajar lewat `/mastermind rules`, `hint`, `review`, dan `history`, lalu lihat peringkatmu di `/stats`.
help-display = Papan tidak terlihat? Pakai `/mastermind settings display:text`.
help-report = Untuk melaporkan masalah, hubungi pengelola bot ini. Admin server tahu siapa yang menambahkannya.
button-crack = Aku yang buat kode
button-race = Balapan
button-channel = Game channel
button-challenge = Buat tantangan
button-privacy = Kebijakan privasi
button-report = Laporkan masalah
privacy = **Kebijakan privasi**

    Aku menyimpan ID Discord dan nama tampilanmu, pengaturan, statistik, dan game-mu, beserta ID server dan channel tempat kamu bermain. Semuanya hanya kupakai untuk menjalankan game dan papan peringkat.

    Game yang selesai disimpan 30 hari, dan statistik sampai kamu menghapusnya. Aku tidak membaca pesan, dan tidak mengirim data ke siapa pun selain Discord.

    Anggota server bisa melihat nama dan statistikmu di sana. Kamu hanya muncul di papan peringkat global kalau mengaktifkannya.

    `/mastermind data` mengekspor atau menghapus semuanya. Yang tetap ada, di bawah hash ID-mu, adalah pengecualian dari papan peringkat jika ada, dan selama dua hari, kode harian mana dan berapa duel ber-rating yang kamu mulai.

refused-too-long = Terlalu panjang: tebakan maksimal { $count } karakter. Kirim kodenya saja.
refused-absent-color = Tidak ada warna { $color } di game ini.
refused-absent-digit = Tidak ada angka { $digit } di game ini.
refused-not-a-digit = Pakai angka saja: “{ $text }” bukan angka.
refused-not-a-letter =
    { $language ->
        [es] Pakai huruf saja: “{ $text }” bukan huruf A sampai Z, atau Ñ.
        [de] Pakai huruf saja: “{ $text }” bukan huruf A sampai Z, atau Ä, Ö, atau Ü.
        [ru] Pakai huruf Rusia saja: “{ $text }” bukan huruf А sampai Я.
       *[other] Pakai huruf saja: “{ $text }” bukan huruf A sampai Z.
    }
refused-not-a-color = “{ $text }” bukan warna di game ini.
refused-mixed-colors = Nama warna tercampur dengan nomor atau singkatan, jadi bisa dibaca dua cara. Sebut warna tiap pion.
refused-ambiguous-color = “{ $text }” bisa berarti { $list }. Ketik nama lengkap atau nomornya.
refused-length =
    { $symbols ->
        [colors] Panjangnya salah: harus { $length } pion, bukan { $found }.
        [letters] Panjangnya salah: harus { $length } huruf, bukan { $found }.
       *[digits] Panjangnya salah: harus { $length } angka, bukan { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Warna { $symbol } berulang, padahal semua harus berbeda.
        [letters] Huruf { $symbol } berulang, padahal semua harus berbeda.
       *[digits] Angka { $symbol } berulang, padahal semua harus berbeda.
    }
refused-leading-zero = Itu diawali 0, padahal angka pertama tidak boleh 0.
refused-not-a-word = Kata “{ $text }” tidak ada di kamusku.
refused-tried = { $guess } sudah dicoba di tebakan { $number }.
refused-strict = Itu bertentangan dengan tebakan { $number }: { $guess } mendapat { $feedback }. Di game ketat, tebakan harus cocok dengan semua jawaban.
refused-too-soon = Jatah tebakan dipakai bersama, dan yang terakhir darimu. Beri giliran ke orang lain, atau tunggu { $count } detik.
retry-free = Itu tidak memakan giliran.
retry-another = Coba kode lain.
retry-shape = Coba lagi dengan { $shape }.
retry-colors = Coba lagi dengan { $shape } ({ $list }).

refused-too-many-colors = Hanya ada { $count } warna. Turunkan `count`, atau pakai angka.
refused-too-few-symbols = { $count } simbol tidak cukup untuk { $length } posisi tanpa berulang. Izinkan pengulangan, naikkan `count`, atau turunkan `length`.
refused-option = `{ $option }` kosong atau tidak valid. Jalankan lagi perintahnya.
refused-option-values = `{ $option }` kosong atau tidak valid: isinya harus { $list }. Jalankan lagi perintahnya.
refused-option-range = `{ $option }` kosong atau tidak valid: isinya harus { $min } sampai { $max }. Jalankan lagi perintahnya.
refused-option-channel = `{ $option }` kosong atau tidak valid: isinya harus channel teks atau thread. Jalankan lagi perintahnya.
refused-no-game = Tidak ada game yang berjalan untukmu di sini. Mulai dengan `/mastermind start` atau tombol.
refused-no-game-last = Game terakhir di sini sudah selesai: { $summary }
refused-no-game-elsewhere = Kamu punya game di { $list }.
refused-crack-waits = Tebakanku bisa membantumu di game berperingkat yang tidak mengizinkan petunjuk: { $list }. Kembalilah setelah selesai, atau pilih mode dengan simbol lain.
refused-over = Game itu sudah selesai, jadi tidak ada yang dimainkan. { $summary } Mulai lagi dengan `/mastermind start`.
refused-not-yours = Itu game milik { $name }. Mulai game-mu sendiri lewat tombol atau `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Kamu sudah punya { $count } game “bot menebak” yang berjalan, dan itu batasnya: { $list }. Selesaikan atau akhiri satu dulu.
       *[solo] Kamu sudah punya { $count } game solo yang berjalan, dan itu batasnya: { $list }. Selesaikan atau akhiri satu dulu.
    }
refused-race-full = Balapan ini sudah mencapai batas { $count } pemain. Mulai yang baru di channel lain.
refused-host-first = Saat ini hanya host atau moderator yang bisa memulai ronde berikutnya. Yang lain bisa { $when }.
refused-too-many-duels = Kamu sudah punya { $count } duel dan undangan terbuka, dan itu batasnya. Selesaikan satu dulu, atau tekan **Tolak** pada undanganmu untuk menariknya.
refused-gone = Game itu sudah tidak ada. Mulai yang baru dengan `/mastermind start`.
refused-setter = Kamu yang membuat kode ini, jadi tidak boleh menebaknya. Untuk main sendiri di sini, pakai `/mastermind start`.
refused-race-over = Balapan itu sudah selesai. Mulai lagi dengan `/mastermind race`.
refused-race-left = Kamu sudah memainkan ronde ini. Kamu bisa ikut ronde berikutnya.
refused-not-host = Hanya host balapan atau moderator (Manage Messages) yang bisa mengakhiri ronde. Minta ke salah satunya.
refused-not-racer = Kamu tidak ikut ronde itu, jadi tidak ada yang bisa diulas. Tekan **Main** di ronde berikutnya.
refused-unknown = Aku tidak kenal perintah atau tombol itu; mungkin dari versi lama. Coba `/mastermind board`.
refused-private-channel = Game channel terbuka untuk semua, jadi tidak bisa privat. Hilangkan `private`, atau main solo.
refused-devious-practice = Game licik tidak punya kode tetap untuk ditampilkan di latihan. Pilih salah satu.
refused-already-guessed = Mode dan kesulitan terkunci begitu ada tebakan. Akhiri game ini untuk memulai yang lain.
refused-not-starter = Hanya pembuat game ini atau moderator (Manage Messages) yang bisa mengakhirinya. Minta ke salah satunya.
refused-not-manager = Itu butuh izin Manage Server. Minta ke orang yang memilikinya.
refused-server-only = Itu hanya bisa di server. Jalankan di sana.
refused-alone = Itu butuh pemain lain, padahal chat ini hanya terlihat olehmu. Jalankan di server atau grup.
refused-no-hints = Tidak ada petunjuk di kode harian, duel, atau balapan. Petunjuk tersedia di game dari `/mastermind start`.
refused-hint-starter = Di game channel, hanya pembuatnya yang boleh meminta petunjuk. Minta ke dia.
refused-no-code-fits = Tidak ada kata umum yang cocok dengan semua jawaban ini, jadi aku tak punya petunjuk. Kodenya kata yang lebih jarang: teruslah menebak.
refused-solver-busy = Aku sedang memikirkan terlalu banyak game sekaligus, dan tidak ada yang berubah. Coba lagi sebentar lagi.
refused-nothing-to-review = Di sini kamu belum punya game selesai dengan tebakan untuk diulas. Selesaikan satu, lalu minta lagi.
refused-review-withheld = Orang lain masih bisa memainkan kode itu, dan ulasan bisa membocorkannya. Minta lagi setelah ditutup.
refused-cracking = Di game ini aku yang menebak: jawab lewat menu di `/mastermind board`. Untuk main sendiri, pakai `/mastermind start`.
refused-outdated = Papan itu sudah usang, jadi tidak ada yang berubah. Lihat yang terbaru dengan `/mastermind board`.
refused-already-chosen = Kamu sudah menjawab pertanyaan itu, jadi tidak ada yang dimainkan. Ketik lagi tebakannya kalau perlu.
refused-double-press = Tebakan itu sudah ada di papan, jadi tekanan tombol kedua tidak memakan giliran. Masukkan tebakan berikutnya.
refused-forced-private = Orang lain tidak akan melihatnya: server ini membuat balasan aplikasi milik anggota tetap privat. Minta admin menambahkanku ke server, atau mengizinkan Use External Apps.
refused-already-shared = Kamu sudah membagikan game ini, jadi tidak diposting lagi.
refused-offensive = Kata itu harus kutampilkan di depan umum, jadi tidak bisa dijadikan kode.
refused-duel-self = Kamu tidak bisa duel dengan diri sendiri. Pilih pemain lain, atau coba `/mastermind daily`.
refused-duel-bot = Bot tidak ikut duel. Pilih orang, atau biarkan aku menebak dengan `/mastermind crack`.
refused-not-invitee = Hanya pemain yang diundang yang bisa menjawab. Mulai duelmu sendiri dengan `/mastermind duel`.
refused-not-duelist = Ini duel dua pemain lain. Mulai duelmu sendiri dengan `/mastermind duel`.
refused-duel-closed = Undangan itu sudah dijawab atau kedaluwarsa. Kirim yang baru dengan `/mastermind duel`.
refused-duel-running = Kalian masih punya duel yang berjalan. Selesaikan, lalu terima yang ini.
refused-yesterday-used = Kesempatan kemarin di mode ini sudah kamu pakai. Mainkan yang hari ini dengan `/mastermind daily`.
refused-daily-used = Kesempatan hari ini di mode ini sudah kamu pakai. Coba mode lain, atau kembali setelah tengah malam UTC.
refused-already-reset = Server sudah direset sejak pertanyaan itu. Untuk mereset lagi, jalankan `/mastermind-admin reset`.

trouble-limited = Terlalu banyak perintah: batasnya 60 dalam 10 detik, dan yang itu tidak dijalankan. Tunggu sebentar, lalu coba lagi.
trouble-busy = Aku sedang kewalahan, jadi itu tidak dijalankan. Coba lagi sebentar lagi.
trouble-apart = Ada yang berubah selagi aku berpikir, jadi kujawab di pesan terpisah.
trouble-repeat = Itu sudah kuproses. Lihat keadaan game dengan `/mastermind board`.
trouble-damaged = Data tersimpan yang dibutuhkan ternyata rusak, jadi kusisihkan untuk pengelola bot dan tidak ada yang dimainkan. Coba lagi; kalau itu game-mu, mulai yang baru dengan `/mastermind start`.
trouble-failed = Aku sedang bermasalah, dan tidak tahu apakah itu berhasil. Sebentar lagi, cek dengan `/mastermind board` lalu coba lagi. Referensi: `{ $reference }`



command-mastermind = Main Mastermind dan Banteng Sapi
command-mastermind-admin = Kelola game dan papan peringkat server ini
command-start = Mulai game
command-help = Lihat pilihan game, kebijakan privasi, dan tempat melaporkan masalah
command-board = Lihat game-mu saat ini
command-rules = Pelajari cara main, dengan contoh
command-quit = Menyerah dan lihat kode
command-custom = Main dengan aturanmu, tanpa peringkat
command-daily = Kode hari ini, sama untuk semua. Memulai memakai satu-satunya kesempatan
command-duel = Duel dengan kode yang sama. Tebakan tersedikit menang
command-race = Mulai balapan: semua memecahkan kode yang sama, beberapa ronde
command-challenge = Buat kode untuk channel ini. Tanpa peringkat
command-hint = Tebakan terbaik. Menang dengannya tak masuk papan peringkat atau rekor, dihitung { $worst } di rata-rata
command-review = Lihat mutu tiap tebakan game terakhirmu, dan alasannya
command-history = Lihat game terbarumu dan ulasannya
command-crack = Pikirkan kode, bot akan memecahkannya
command-settings = Lihat atau ubah pengaturan
command-data = Ekspor atau hapus semua data tentangmu
command-guess = Tebak kodenya
command-stats = Statistik Mastermind-mu dan papan peringkat
command-defaults = Lihat atau ubah pengaturan bawaan game
command-announce = Posting kode harian di channel tiap hari, dengan hasil kemarin
command-exclude = Keluarkan pemain dari papan peringkat server
command-include = Kembalikan pemain ke papan peringkat server
command-reset = Kosongkan statistik dan papan peringkat server
option-mode = Jenis kode
option-game = Game-mu atau game channel, jika keduanya berjalan
option-guesses = Jatah tebakanmu
option-scope = Main sendiri, atau bersama seisi channel
option-private = Game hanya terlihat olehmu
option-practice = Tampilkan kode di balik spoiler sejak awal. Tidak masuk statistik
option-strict = Tiap tebakan harus cocok dengan semua jawaban
option-devious = Bot terus ganti kode, tapi tak bohong. Tanpa peringkat
option-word-language = Bahasa kata, untuk mode Kata
option-symbols = Jenis simbol dalam kode
option-length = Panjang kode
option-count = Jumlah simbol yang bisa dipilih: hingga 10 angka atau 8 warna
option-repeats = Apakah simbol boleh berulang
option-day = Hari ini, atau kemarin jika terlewat
option-opponent = Lawan duelmu
option-rounds = Jumlah ronde: bawaannya 3
option-minutes = Menit per ronde: bawaannya 5
option-display = Tampilan papan
option-sound = Sertakan musik saat menang dan kalah
option-global = Tampilkan namamu di papan peringkat global
option-language = Bahasa balasanku untukmu
option-action = Tindakan
option-code = Tebakanmu, misalnya 1234 atau beat
option-stats-user = Statistik siapa
option-stats-board = Urut menurut menang, rata-rata, streak, rating duel, atau kode hari ini
option-stats-period = Semua, bulan ini, atau bulan lalu, untuk menang dan rata-rata
option-stats-scope = Server ini, atau semua peserta global
option-default-private = Game solo hanya terlihat oleh pemainnya
option-default-language = Bahasa papan, kartu, dan postingan bersama
option-tidy = Hapus papan lama game saat ada yang baru
option-player = Pemain mana
option-channel = Tempat posting. Channel ini, jika belum diatur
option-hour = Jam posting (UTC). Jika belum diatur: 0, saat kode harian dibuka
option-role = Role untuk di-mention tiap posting
option-off = Matikan postingan
choice-mode = { $mode }: { $shape }
choice-game-mine = milikku
choice-game-channel = channel
choice-scope-solo = solo
choice-scope-channel = channel
choice-scope-server = server
choice-scope-global = global
choice-symbols-digits = angka
choice-symbols-colors = warna
choice-day-today = hari ini
choice-day-yesterday = kemarin
choice-display-colors = warna bernomor
choice-display-text = teks saja
choice-language-auto = Otomatis
choice-action-export = ekspor
choice-action-delete = hapus
choice-board-wins = menang
choice-board-average = rata-rata
choice-board-streak = streak
choice-board-rating = rating
choice-board-today = hari ini
choice-period-all = semua
choice-period-month = bulan ini
choice-period-last-month = bulan lalu

typed-red = merah, mer, mrh
typed-orange = oranye, jingga, oren, orange, ora, jin
typed-yellow = kuning, kun
typed-green = hijau, ijo, hij
typed-blue = biru, bir
typed-purple = ungu, ung
typed-brown = cokelat, coklat, cok
typed-white = putih, put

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

typed-and = dan, warna

typed-quit = keluar, menyerah, nyerah, berhenti
