### Russian, translated by a model. en.ftl has the notes for translators.

mode-digits = Цифры
mode-colors = Цвета
mode-words = Слова
mode-bulls = Быки и коровы
mode-super = Супер
mode-custom = Свои правила
color-red = красный
color-orange = рыжий
color-yellow = жёлтый
color-green = зелёный
color-blue = синий
color-purple = лиловый
color-brown = бурый
color-white = белый
player-unnamed = Игрок
player-former = Бывший игрок
kind-solo = соло
kind-channel = общая
kind-challenge = загадка
kind-daily = код дня
kind-crack = взлом
kind-duel = дуэль
kind-race = гонка

shape-digits-no-zero =
    { $length ->
        [one] { $length } цифра, первая не 0
        [few] { $length } разные цифры, первая не 0
        [many] { $length } разных цифр, первая не 0
       *[other] { $length } разных цифр, первая не 0
    }
shape-digits =
    { $repeats ->
        [yes] { $length ->
            [one] { $length } цифра, возможны повторы и 0 в начале
            [few] { $length } цифры, возможны повторы и 0 в начале
            [many] { $length } цифр, возможны повторы и 0 в начале
           *[other] { $length } цифр, возможны повторы и 0 в начале
        }
       *[no] { $length ->
            [one] { $length } цифра, возможен 0 в начале
            [few] { $length } разные цифры, возможен 0 в начале
            [many] { $length } разных цифр, возможен 0 в начале
           *[other] { $length } разных цифр, возможен 0 в начале
        }
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length ->
            [one] { $length } цифра от { $first } до { $last }, возможны повторы и 0 в начале
            [few] { $length } цифры от { $first } до { $last }, возможны повторы и 0 в начале
            [many] { $length } цифр от { $first } до { $last }, возможны повторы и 0 в начале
           *[other] { $length } цифр от { $first } до { $last }, возможны повторы и 0 в начале
        }
       *[no] { $length ->
            [one] { $length } цифра от { $first } до { $last }, возможен 0 в начале
            [few] { $length } разные цифры от { $first } до { $last }, возможен 0 в начале
            [many] { $length } разных цифр от { $first } до { $last }, возможен 0 в начале
           *[other] { $length } разных цифр от { $first } до { $last }, возможен 0 в начале
        }
    }
shape-colors =
    { $repeats ->
        [yes] { $length ->
            [one] { $count ->
                [one] { $length } фишка из { $count } цвета, возможны повторы
                [few] { $length } фишка из { $count } цветов, возможны повторы
                [many] { $length } фишка из { $count } цветов, возможны повторы
               *[other] { $length } фишка из { $count } цветов, возможны повторы
            }
            [few] { $count ->
                [one] { $length } фишки из { $count } цвета, возможны повторы
                [few] { $length } фишки из { $count } цветов, возможны повторы
                [many] { $length } фишки из { $count } цветов, возможны повторы
               *[other] { $length } фишки из { $count } цветов, возможны повторы
            }
            [many] { $count ->
                [one] { $length } фишек из { $count } цвета, возможны повторы
                [few] { $length } фишек из { $count } цветов, возможны повторы
                [many] { $length } фишек из { $count } цветов, возможны повторы
               *[other] { $length } фишек из { $count } цветов, возможны повторы
            }
           *[other] { $count ->
                [one] { $length } фишек из { $count } цвета, возможны повторы
                [few] { $length } фишек из { $count } цветов, возможны повторы
                [many] { $length } фишек из { $count } цветов, возможны повторы
               *[other] { $length } фишек из { $count } цветов, возможны повторы
            }
        }
       *[no] { $length ->
            [one] { $count ->
                [one] { $length } фишка из { $count } цвета
                [few] { $length } фишка из { $count } цветов
                [many] { $length } фишка из { $count } цветов
               *[other] { $length } фишка из { $count } цветов
            }
            [few] { $count ->
                [one] { $length } разные фишки из { $count } цвета
                [few] { $length } разные фишки из { $count } цветов
                [many] { $length } разные фишки из { $count } цветов
               *[other] { $length } разные фишки из { $count } цветов
            }
            [many] { $count ->
                [one] { $length } разных фишек из { $count } цвета
                [few] { $length } разных фишек из { $count } цветов
                [many] { $length } разных фишек из { $count } цветов
               *[other] { $length } разных фишек из { $count } цветов
            }
           *[other] { $count ->
                [one] { $length } разных фишек из { $count } цвета
                [few] { $length } разных фишек из { $count } цветов
                [many] { $length } разных фишек из { $count } цветов
               *[other] { $length } разных фишек из { $count } цветов
            }
        }
    }
shape-word =
    { $language ->
        [es] испанское слово из { $length } разных букв
        [fr] французское слово из { $length } разных букв
        [pt] португальское слово из { $length } разных букв
        [de] немецкое слово из { $length } разных букв
        [ru] русское слово из { $length } разных букв
       *[en] английское слово из { $length } разных букв
    }
shape-any-word = слово из { $length } разных букв

feedback = { $exact } на месте, { $near } не на месте
feedback-bulls =
    { $exact ->
        [one] { $exact } бык
        [few] { $exact } быка
        [many] { $exact } быков
       *[other] { $exact } быков
    }, { $near ->
        [one] { $near } корова
        [few] { $near } коровы
        [many] { $near } коров
       *[other] { $near } коров
    }
score-numbers = { $exact } точно, { $near } не там
score-pegs = { $exact } чёрн., { $near } бел.
score-bulls =
    { $exact ->
        [one] { $exact } бык
        [few] { $exact } быка
        [many] { $exact } быков
       *[other] { $exact } быков
    }, { $near ->
        [one] { $near } корова
        [few] { $near } коровы
        [many] { $near } коров
       *[other] { $near } коров
    }
bulls-style = animals
mark-numbers-exact = точно
mark-numbers-near = не там
mark-pegs-exact = чёрная
mark-pegs-near = белая
mark-bulls-exact = бык
mark-bulls-near = корова
legend = { $exact } на месте · { $near } не на месте
legend-named = { $exact }: на месте · { $near }: не на месте
record-wins =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
        [many] { $count } побед
       *[other] { $count } побед
    }
record-losses =
    { $count ->
        [one] { $count } поражение
        [few] { $count } поражения
        [many] { $count } поражений
       *[other] { $count } поражений
    }
record-best =
    { $count ->
        [one] рекорд: { $count } ход
        [few] рекорд: { $count } хода
        [many] рекорд: { $count } ходов
       *[other] рекорд: { $count } ходов
    }
record-no-best = рекорда пока нет
count-guesses =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
        [many] { $count } ходов
       *[other] { $count } ходов
    }
count-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дней
    }
count-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
        [many] { $count } очков
       *[other] { $count } очков
    }

button-guess = Угадать
button-undo = Стереть
button-submit = Готово
button-rules = Правила
button-quit = Сдаться
button-hint = Подсказка
button-notes = Заметки
button-clear = Сброс
button-more = Ещё
button-back = Назад
button-again = Сыграть ещё
button-review = Разбор
button-share = Поделиться
button-earlier = Раньше
button-later = Позже
button-cancel = Отмена
button-try-again = Повторить
button-start = Начать игру
button-daily = Сыграть в код дня
button-yesterday = Вчерашний код дня
button-accept = Принять
button-decline = Отклонить
button-play = Играть
button-result = Итог
button-next-round = Новый раунд
button-end-round = Завершить раунд
button-standings = Таблица
button-end-game = Завершить игру
button-take-hint = Взять подсказку
button-play-hint = Сыграть { $guess }
button-quit-nth = Завершить игру { $number }
button-send-private = Личная: { $title }
button-send-public = Открытая: { $title }
menu-mode = Режим
menu-difficulty = Сложность
menu-language = Язык
difficulty =
    { $count ->
        [one] { $level }: { $count } ход
        [few] { $level }: { $count } хода
        [many] { $level }: { $count } ходов
       *[other] { $level }: { $count } ходов
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } ход (самая трудная)
        [few] { $level }: { $count } хода (самая трудная)
        [many] { $level }: { $count } ходов (самая трудная)
       *[other] { $level }: { $count } ходов (самая трудная)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } ход (самая лёгкая)
        [few] { $level }: { $count } хода (самая лёгкая)
        [many] { $level }: { $count } ходов (самая лёгкая)
       *[other] { $level }: { $count } ходов (самая лёгкая)
    }
difficulty-usual =
    { $count ->
        [one] Обычная: { $count } ход
        [few] Обычная: { $count } хода
        [many] Обычная: { $count } ходов
       *[other] Обычная: { $count } ходов
    }
difficulty-usual-unlimited = Обычная: без лимита ходов

form-title = Mastermind
form-guess = Твой ход
form-challenge = Код, который будет разгадывать канал
form-code = Твой код

title-solo = Игра: { $name }
title-channel = Общая игра
title-challenge = Загадка: { $name }
title-daily = Код дня №{ $number }: { $name }
title-crack = Взлом кода: { $name }
title-duel = Дуэль: { $name }
title-race = Гонка: { $name }
tag-strict = строгая
tag-devious = коварная
tag-practice = тренировка
tag-hinted = с подсказкой
board-welcome = **Добро пожаловать в Mastermind!**
board-aim = Разгадай код: **{ $shape }**.
board-how-pad = Нажимай кнопки или введи { $command }.
board-how-form = Нажми **Угадать** или введи { $command }.
board-allowance =
    { $count ->
        [one] У тебя { $count } ход
        [few] У тебя { $count } хода
        [many] У тебя { $count } ходов
       *[other] У тебя { $count } ходов
    }
board-allowance-unlimited = Число ходов не ограничено
board-progress = Ход { $count }
board-progress-of = Ход { $count } из { $limit }
board-ends = Игра закончится { $when }.
board-more = Правила и другие режимы — под кнопкой **Ещё**.
board-practice = Это тренировка, она нигде не учитывается.
    Нажми, чтобы подсмотреть код: ||{ $code }||
board-draft = **Следующий ход:** { $guess }
board-crossed = Вычеркнуто: { $list }
board-how-to-note = Нажми на то, чего точно нет в коде.
board-page = Ходы { $from }–{ $to } из { $total }
board-outdated = ⚠️ То поле устарело, поэтому ход не сделан. Вот текущее, с твоим черновиком: если он ещё подходит, нажми **Готово**.
board-stale = ⚠️ То поле устарело, поэтому ничего не изменилось. Вот текущее.
running-own = У тебя уже идёт эта игра. Чтобы начать другую, заверши её: `/mastermind quit`.
running-public = У тебя уже идёт эта игра, и она открытая: твои ходы видны в канале. Чтобы начать личную, заверши эту: `/mastermind quit`.
running-channel = В этом канале уже идёт игра. Её автор или модератор может завершить её: `/mastermind quit game:channel`.
running-yesterday = Вчерашний код дня ещё не доигран. Доиграй его или начни сегодняшний кнопкой.

summary-won =
    { $count ->
        [one] { $name } разгадывает код за { $count } ход.
        [few] { $name } разгадывает код за { $count } хода.
        [many] { $name } разгадывает код за { $count } ходов.
       *[other] { $name } разгадывает код за { $count } ходов.
    }
summary-bot-won =
    { $count ->
        [one] Я разгадал код за { $count } ход.
        [few] Я разгадал код за { $count } хода.
        [many] Я разгадал код за { $count } ходов.
       *[other] Я разгадал код за { $count } ходов.
    }
summary-lost =
    { $count ->
        [one] Код не разгадан за { $count } ход.
        [few] Код не разгадан за { $count } хода.
        [many] Код не разгадан за { $count } ходов.
       *[other] Код не разгадан за { $count } ходов.
    }
summary-quit =
    { $count ->
        [one] Игра завершена после { $count } хода.
        [few] Игра завершена после { $count } ходов.
        [many] Игра завершена после { $count } ходов.
       *[other] Игра завершена после { $count } ходов.
    }
summary-lapsed =
    { $count ->
        [one] Время вышло после { $count } хода.
        [few] Время вышло после { $count } ходов.
        [many] Время вышло после { $count } ходов.
       *[other] Время вышло после { $count } ходов.
    }
end-solved =
    { $count ->
        [one] Разгадано за { $count } ход
        [few] Разгадано за { $count } хода
        [many] Разгадано за { $count } ходов
       *[other] Разгадано за { $count } ходов
    }
end-won =
    { $count ->
        [one] Победа! Разгадано за { $count } ход
        [few] Победа! Разгадано за { $count } хода
        [many] Победа! Разгадано за { $count } ходов
       *[other] Победа! Разгадано за { $count } ходов
    }
end-code = Загаданный код: { $code }
end-code-withheld = Код останется в секрете, пока его могут разгадывать другие.
end-time = Время: { $duration }
end-record-own = Твоя статистика в режиме «{ $mode }»
end-record-own-all = Твоя статистика во всех режимах
end-record = { $name }: статистика в режиме «{ $mode }»
end-record-all = { $name }: статистика во всех режимах
end-note-unranked = эта игра вне зачёта
end-note-undecided = будет учтена, когда определится исход
end-note-away = игра учитывается там, где была начата
end-note-hinted = победа с подсказкой не идёт в топы и рекорды
end-sound = Хочешь мелодию в конце игры? Включи звук в `/mastermind settings`.
verdict-duel-win = Победа в дуэли за тобой.
verdict-duel-loss = В дуэли побеждает соперник.
verdict-duel-draw = В дуэли нет победителя.
verdict-duel-undecided = Соперник ещё играет. Кнопка **Итог** покажет, как идёт дуэль.
verdict-race-win = Этот раунд за тобой.
verdict-race-over = Раунд окончен. Кнопка **Таблица** покажет твоё место.
verdict-race-undecided = Раунд продолжается. Кнопка **Таблица** покажет, как дела у остальных.
quit-question = Завершить игру **{ $title }**?
quit-cancelled = Отменено.
stake-ends-for-all = Она закончится для всего канала. Поражение никому не засчитается.
stake-loss = Это засчитается как поражение.
stake-no-loss = Это не засчитается как поражение.
stake-ends-streak = Твоя серия прервётся.
stake-no-second-attempt = Второй попытки не будет.
stake-duel-undecided = Если соперник разгадает код, ты проиграешь дуэль. Если нет, победителя не будет.
stake-duel-lost = Код уже разгадан соперником, так что ты проиграешь дуэль.
stake-duel-drawn = Сопернику не удалось разгадать код, так что будет ничья.
stake-duel-void = Никто из вас не сделал хода, так что дуэль не засчитается.
stake-duel-rated = Дуэль влияет на рейтинг.
stake-duel-unrated = Дуэль не влияет на рейтинг.

typing-ready = можно отправлять
typing-quits = завершит игру
typing-no-game = здесь пока нет игры: введи /mastermind start
typing-missing = ещё { $count }
which-game = Ход «{ $text }» пока не сделан. Для какой он игры?
which-game-over = Игра **{ $title }** окончена.

rules-title = Как играть · { $mode }
rules-aim = Я загадываю код: **{ $shape }**.
rules-aim-challenge = Код загадан игроком: **{ $shape }**.
rules-aim-crack = Ты загадываешь код: **{ $shape }**. Я угадываю, а ты отвечаешь на каждый ход.
rules-limit =
    { $count ->
        [one] У тебя { $count } ход, и для каждого действуют те же правила.
        [few] У тебя { $count } хода, и для каждого действуют те же правила.
        [many] У тебя { $count } ходов, и для каждого действуют те же правила.
       *[other] У тебя { $count } ходов, и для каждого действуют те же правила.
    }
rules-unlimited = Число ходов не ограничено, и для каждого действуют те же правила.
rules-colors = Цвета: { $list }.
rules-channel = Ходить может любой, ходы общие. Кто разгадает код, тот и победит, а проигравших нет.
rules-challenge = Ходить может любой, кроме автора кода, ходы общие. Вне зачёта.
rules-daily = Сегодня код у всех один. Одна попытка, без подсказок.
rules-duel = У соперника тот же код. Побеждает тот, у кого меньше ходов. Подсказок нет.
rules-race = Код у всех один. Выше тот, у кого меньше ходов, а при равенстве — времени. Подсказок нет.
rules-strict = Строгая игра: каждый ход должен подходить под все прежние ответы.
rules-devious = Коварная игра: я всё время меняю код, но никогда не вру. Вне зачёта.
rules-practice = Тренировка: код можно подсмотреть, игра нигде не учитывается.
rules-custom = Игры по своим правилам идут вне зачёта.
rules-scoring = Ответ на каждый ход — два числа:
rules-exact =
    { $symbols ->
        [colors] { $mark } — верная фишка на своём месте
        [letters] { $mark } — верная буква на своём месте
       *[digits] { $mark } — верная цифра на своём месте
    }
rules-near =
    { $symbols ->
        [colors] { $mark } — верная фишка не на своём месте
        [letters] { $mark } — верная буква не на своём месте
       *[digits] { $mark } — верная цифра не на своём месте
    }
rules-once =
    { $symbols ->
        [colors] Фишка не считается дважды, и ответ не говорит, какая из них угадана.
        [letters] Буква не считается дважды, и ответ не говорит, какая из них угадана.
       *[digits] Цифра не считается дважды, и ответ не говорит, какая из них угадана.
    }
rules-example = **Пример**
rules-example-code = { $code } — код
rules-example-guess = { $guess } — ход
rules-example-exact = { $symbol } — на своём месте.
rules-example-near = { $symbol } — есть в коде, но на другом месте.
rules-example-surplus = { $symbol } — лишний повтор.
rules-example-absent = { $symbol } — нет в коде.
rules-example-score = Значит, ответ: { $score }
rules-how = Введи { $command } или нажимай кнопки. Недопустимый или повторный вариант не тратит ход.
rules-how-to-begin = Начни с { $start }, затем введи { $command } или нажимай кнопки. Недопустимый или повторный вариант не тратит ход.
rules-how-crack = Отвечай на мой ход через меню на поле. Кнопка **Стереть** отменяет ответ.

hint-codes =
    { $count ->
        [one] **Подсказка:** подходит ещё { $count } код.
        [few] **Подсказка:** подходят ещё { $count } кода.
        [many] **Подсказка:** подходят ещё { $count } кодов.
       *[other] **Подсказка:** подходят ещё { $count } кодов.
    }
hint-words =
    { $count ->
        [one] **Подсказка:** подходит ещё { $count } частое слово.
        [few] **Подсказка:** подходят ещё { $count } частых слова.
        [many] **Подсказка:** подходят ещё { $count } частых слов.
       *[other] **Подсказка:** подходят ещё { $count } частых слов.
    }
hint-try = Попробуй { $guess }
hint-try-colors = Попробуй { $guess } ({ $list })
hint-source-book = Из моего справочника стратегий.
hint-source-search = Этот ход лучше всего делит оставшиеся коды.
hint-source-sample = Число точное. Ход подобран приблизительно, по выборке кодов.
hint-source-last-turn = Это твой последний ход, поэтому я выбрал код, который подходит под все ответы.
hint-cost-shared = Теперь победа не пойдёт в топы.
hint-cost = Теперь победа не пойдёт в топы и рекорды, а в твоём среднем зачтётся как { $worst } ходов.
hint-question = Взять подсказку в игре **{ $title }**? Тогда победа в ней не пойдёт в топы и рекорды, а если это соло-игра, зачтётся в твоём среднем как { $worst } ходов.
hint-stale = ⚠️ После той подсказки игра ушла вперёд, поэтому ход не сделан. Вот текущее поле.

crack-question = Мои ходы могут помочь тебе в начатой зачётной игре ({ $list }), поэтому там это будет считаться подсказкой. Победа с подсказкой не идёт в топы и рекорды, а в соло-игре зачтётся в твоём среднем как { $worst } ходов.
crack-helped-game = «{ $mode }» в { $channel }
crack-agree = Считать подсказкой
crack-think = Загадай код, а я его разгадаю: **{ $shape }**. Ответь на мой ход ниже или выбери другой режим.
crack-guess = **Мой ход:** { $guess }
crack-menu = Какой ответ на мой ход?
crack-correct = Это мой код!
crack-tell = Ввести мой код
crack-fix = Правка { $number }
crack-contradiction = **Эти ответы противоречат друг другу.**
crack-suspect = Если ошибка одна, то она в ответе на ход { $number }. Сверь его со своим кодом и исправь, чтобы продолжить.
crack-suspects = Если ошибка одна, то она в ответе на ход { $list }. Сверь их со своим кодом и исправь ошибку, чтобы продолжить.
crack-several-slips = Ошибок больше одной. Исправь их по очереди или введи свой код, и я их найду.
crack-no-common-word = **Я не знаю частого слова, которое подходит под эти ответы.** Введи своё слово, и я их проверю, или исправь ответ, если видишь ошибку.
crack-no-code = **Я не знаю кода, который подходит под эти ответы.** Исправь один из них или введи свой код, и я их проверю.
crack-unknown-word = Все твои ответы верны, но этого слова нет среди моих кодов. Победа за тобой!
crack-score-again = **Ответь на ход { $number } заново:**
crack-you-said = Твой ответ: { $feedback }.
crack-wrong-answer = Ответ на ход { $number }, { $guess }, был неверным. Правильно так: **{ $feedback }**.

review-title = Разбор · { $title }
review-best = Лучший
review-good = Хороший
review-fair = Средний
review-weak = Слабый
review-wasted = Впустую
review-unrated = Без оценки
review-narrowed =
    { $after ->
        [one] { $before } → { $after } код
        [few] { $before } → { $after } кода
        [many] { $before } → { $after } кодов
       *[other] { $before } → { $after } кодов
    }
review-solved =
    { $before ->
        [one] { $before } код → разгадано
        [few] { $before } кода → разгадано
        [many] { $before } кодов → разгадано
       *[other] { $before } кодов → разгадано
    }
review-scores = Мастерство { $skill } · удача { $luck }
review-overall = В целом: **мастерство { $skill }** · **удача { $luck }** из 100
review-key = Остаток кодов и удача посчитаны точно, 50 — средняя удача. Мастерство — примерная оценка: 100 — лучший известный мне ход, а ≈ значит оценку по выборке.
review-key-words = Кодами я считаю только слова из своего списка. Под ответы могут подходить и другие.
review-good-test = Этот ход не мог быть кодом, но проверка вышла хорошая.
review-chart = Графики остатка кодов и мастерства по ходам. Кодов было { $first }, стало { $last }, среднее мастерство — { $skill } из 100.
flaw-one-left = Оставался всего один код, проверять было уже нечего.
flaw-nothing-new = Все оставшиеся коды дают на этот ход один и тот же ответ, так что ничего нового он не показал.
flaw-cannot-win = Этот ход не мог быть кодом: он не подходит под ответ на ход { $number }.
flaw-last-chance = Последним ходом нужно было назвать код, а этот вариант не подходит под ответ на ход { $number }.
flaw-unlisted = Это слово подходит под ответы, но его нет в моём списке вероятных слов.
flaw-known-absent =
    { $count ->
        [one] Ход { $number } уже показал, что { $list } в код не входит.
        [few] Ход { $number } уже показал, что { $list } в код не входят.
        [many] Ход { $number } уже показал, что { $list } в код не входят.
       *[other] Ход { $number } уже показал, что { $list } в код не входят.
    }
flaw-only-symbol = Этот ход проверяет только одно: { $symbol }.
flaw-same-symbol = В этом ходе { $symbol } занимает { $places } из { $length } мест.
flaw-untested = И после этого хода осталось без проверки: { $list }.
flaw-look-alikes =
    { $count ->
        [one] Этот ход не различает { $alike } из { $count } кода: они дают на него одинаковый ответ.
        [few] Этот ход не различает { $alike } из { $count } кодов: они дают на него одинаковый ответ.
        [many] Этот ход не различает { $alike } из { $count } кодов: они дают на него одинаковый ответ.
       *[other] Этот ход не различает { $alike } из { $count } кодов: они дают на него одинаковый ответ.
    }
flaw-few-answers =
    { $count ->
        [one] Этот ход мог получить всего { $count } ответ.
        [few] Этот ход мог получить всего { $count } разных ответа.
        [many] Этот ход мог получить всего { $count } разных ответов.
       *[other] Этот ход мог получить всего { $count } разных ответов.
    }
gain-wins = Ход { $guess } принёс бы победу.
gain-could-win = У хода { $guess } был 1 шанс из { $count } на победу.
gain-one-left = После хода { $guess } остался бы всего один код.
gain-fewer-left =
    { $count ->
        [one] Ход { $guess } оставил бы максимум { $count } код, а твой мог оставить { $yours }.
        [few] Ход { $guess } оставил бы максимум { $count } кода, а твой мог оставить { $yours }.
        [many] Ход { $guess } оставил бы максимум { $count } кодов, а твой мог оставить { $yours }.
       *[other] Ход { $guess } оставил бы максимум { $count } кодов, а твой мог оставить { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] Ход { $guess } разбил бы коды на { $count } группу, а твой — только на { $yours }.
        [few] Ход { $guess } разбил бы коды на { $count } группы, а твой — только на { $yours }.
        [many] Ход { $guess } разбил бы коды на { $count } групп, а твой — только на { $yours }.
       *[other] Ход { $guess } разбил бы коды на { $count } групп, а твой — только на { $yours }.
    }
lesson-heading = **Урок**
lesson-first-guess = Тебе выпал 1 шанс из { $count }! Наслаждайся: такому везению не научишься.
lesson-perfect = Я не нашёл, как улучшить хоть один твой ход. Так держать!
lesson-sound = Ни одного слабого хода. Так держать!
lesson-sound-loss = Ни одного слабого хода. Даже хорошая игра не всегда приносит победу, так что не сдавайся.
lesson-finish = Прежде чем проверять дальше, поищи код, который подходит под все ответы. Победить можно было на ходе { $number }.
lesson-check-clues = Перед ходом представь, что твой вариант и есть код, и сверь его с каждым прежним ответом. Попробуй это на ходе { $number }.
lesson-common-words = Сначала пробуй обиходные слова, а множественное число оставь на потом. Взгляни ещё раз на ход { $number }.
lesson-drop-absent = Запоминай, чего нет в коде, и занимай эти места чем-то другим. Взгляни ещё раз на ход { $number }.
lesson-mix = Больше разнообразия: пусть один ход проверяет сразу несколько догадок. Взгляни ещё раз на ход { $number }.
lesson-explore = Пока кодов много, пробуй то, что ещё не проверено. Взгляни ещё раз на ход { $number }.
lesson-split = Придумай несколько подходящих кодов и выбери ход, на который все они ответят по-разному. Попробуй это на ходе { $number }.
history-title = Твои недавние игры
history-headline = Выбери игру, чтобы увидеть её разбор.
history-menu = Разобрать игру
history-empty = У тебя нет завершённых игр за последние 30 дней. Сыграй: `/mastermind start`.
history-older = В меню есть и более ранние игры.

picture-codes-left = Осталось кодов
picture-skill = Мастерство
picture-turn = Ход
picture-spread = Ходов до победы
picture-recent = Недавние игры
picture-recent-in =
    { $mode ->
        [colors] Недавние игры: { mode-colors }
        [words] Недавние игры: { mode-words }
        [bulls] Недавние игры: { mode-bulls }
        [super] Недавние игры: { mode-super }
       *[digits] Недавние игры: { mode-digits }
    }
picture-loss = проигрыш
picture-latest = последняя
picture-no-wins = Побед без подсказок нет
picture-no-games = Недавних игр здесь нет

daily-begun = Сегодняшний код дня у тебя уже начат.
daily-played = Сегодняшний код дня у тебя уже сыгран.
daily-yesterday-begun = Вчерашний код дня у тебя уже начат.
daily-yesterday-played = Вчерашний код дня у тебя уже сыгран.
daily-yesterday = Это вчерашний код дня. Он сохраняет серию, но в топ дня не идёт.
daily-streak =
    { $count ->
        [one] Серия: { $count } день
        [few] Серия: { $count } дня
        [many] Серия: { $count } дней
       *[other] Серия: { $count } дней
    }
daily-place = Твоё место здесь: **№{ $rank }** из { $count }
daily-average =
    { $count ->
        [one] В среднем на сервере: { $average } хода (разгадал { $count } игрок)
        [few] В среднем на сервере: { $average } хода (разгадали { $count } игрока)
        [many] В среднем на сервере: { $average } хода (разгадали { $count } игроков)
       *[other] В среднем на сервере: { $average } хода (разгадали { $count } игроков)
    }
daily-late = Код дня, сыгранный с опозданием, в топ дня не идёт.
daily-par =
    { $count ->
        [one] Алгоритм разгадывает этот код за { $count } ход.
        [few] Алгоритм разгадывает этот код за { $count } хода.
        [many] Алгоритм разгадывает этот код за { $count } ходов.
       *[other] Алгоритм разгадывает этот код за { $count } ходов.
    }
daily-open = Сегодняшний код дня открыт.
daily-next = Следующий код дня откроется в { $time }, { $when }.
daily-save-streak = Разгадай до этого вчерашний код дня, чтобы вернуть серию.
post-headline = **Код дня №{ $number } · { $mode }** открыт: один код на всех, одна попытка.
post-results-yesterday = Вчерашние итоги · код дня №{ $number }
post-results = Итоги кода дня №{ $number }
post-nobody = Здесь в него никто не играл.
post-more =
    { $count ->
        [one] Участвовал ещё { $count } игрок.
        [few] Участвовали ещё { $count } игрока.
        [many] Участвовали ещё { $count } игроков.
       *[other] Участвовали ещё { $count } игроков.
    }
post-streak =
    { $count ->
        [one] Серия сервера: { $count } день
        [few] Серия сервера: { $count } дня
        [many] Серия сервера: { $count } дней
       *[other] Серия сервера: { $count } дней
    }
post-champions = 👑 Чемпионы месяца: { $month }
announce-on = **Ежедневный пост включён**
announce-channel = Канал: { $channel }
announce-time = Время: { $utc } UTC, по твоему времени — { $time }
announce-mode = Режим: { $mode }
announce-mode-default = Режим: по умолчанию для сервера
announce-role = Упоминания: { $role }
announce-no-role = Упоминания: нет
announce-next = Следующий пост выйдет { $when }.
announce-trial = Discord не сообщил, могу ли я там писать, поэтому первый пост я отправляю сейчас. Если его отклонят, пост отключится, и я скажу об этом при твоей следующей команде.
announce-silent-role = ⚠️ Эта роль закрыта для упоминаний, поэтому уведомление придёт, только если в том канале у меня есть право **Упоминание @everyone, @here и всех ролей**.
announce-change = Изменить можно той же командой. `off:True` отключает пост и сбрасывает эти настройки.
announce-off = Ежедневный пост отключён, его настройки сброшены.
announce-everyone = Я никогда не упоминаю всех, поэтому ничего не изменилось. Выбери роль для тех, кто хочет узнавать о коде дня.
announce-cannot-post = Я не могу писать в { $channel }, поэтому ничего не изменилось. Выбери другой канал или дай мне там эти права: { $list }.
announce-stopped = Я отключил ежедневный пост на этом сервере, потому что больше не могу писать в { $channel }: канал удалён или у меня там нет права «Просмотр канала», «Отправлять сообщения» или «Встраивать ссылки». Включить снова: `/mastermind-admin announce`.
permission-ViewChannel = Просмотр канала
permission-SendMessages = Отправлять сообщения
permission-SendMessagesInThreads = Отправлять сообщения в ветках
permission-EmbedLinks = Встраивать ссылки

duel-title = Дуэль: { $name } и { $opponent } · { $mode }
duel-invitation = { $name }, тебя вызывают на дуэль!
duel-terms = Вы разгадываете один код, каждый на своём личном поле. Побеждает тот, у кого меньше ходов.
duel-lapses = Вызов истекает { $when }.
duel-limit =
    { $count ->
        [one] У каждого { $count } ход.
        [few] У каждого { $count } хода.
        [many] У каждого { $count } ходов.
       *[other] У каждого { $count } ходов.
    }
duel-unrated = Без рейтинга: у одной пары игроков на рейтинг влияют только { $count } дуэли в день.
duel-already-open = У вас двоих уже открыта эта дуэль. Завершите её, прежде чем начинать новую.
duel-accepted = { $name } принимает твой вызов.
duel-on = Дуэль началась! Нажми **Играть**, чтобы открыть личное поле. Дуэль закончится { $when }.
duel-playing = **{ $name }**: ещё играет
duel-solved =
    { $count ->
        [one] **{ $name }**: разгадано за { $count } ход
        [few] **{ $name }**: разгадано за { $count } хода
        [many] **{ $name }**: разгадано за { $count } ходов
       *[other] **{ $name }**: разгадано за { $count } ходов
    }
duel-unsolved =
    { $count ->
        [one] **{ $name }**: не разгадано за { $count } ход
        [few] **{ $name }**: не разгадано за { $count } хода
        [many] **{ $name }**: не разгадано за { $count } ходов
       *[other] **{ $name }**: не разгадано за { $count } ходов
    }
duel-rating = Новый рейтинг: { $rating } ({ $change })
duel-draw = 🤝 **Дуэль закончилась вничью.**
duel-won = 🏆 **{ $name } побеждает в дуэли!**
duel-declined = { $name } отклоняет вызов.
duel-withdrawn = Вызов отозван.
duel-lapsed = Вызов истёк без ответа.
duel-void = Дуэль не доиграна, поэтому рейтинг не меняется.
duel-see = Загляни в { $channel }.

race-title = Гонка · { $mode } · раунд { $number } из { $count }
race-podium-title =
    { $count ->
        [one] Гонка · { $mode } · после { $number } из { $count } раунда
        [few] Гонка · { $mode } · после { $number } из { $count } раундов
        [many] Гонка · { $mode } · после { $number } из { $count } раундов
       *[other] Гонка · { $mode } · после { $number } из { $count } раундов
    }
race-invitation = 🏁 **Раунд { $number } из { $count } начался!** Нажми **Играть**, чтобы открыть личное поле. Время выйдет { $when }.
race-terms =
    { $count ->
        [one] Разгадай код: **{ $shape }**. У тебя { $count } ход.
        [few] Разгадай код: **{ $shape }**. У тебя { $count } хода.
        [many] Разгадай код: **{ $shape }**. У тебя { $count } ходов.
       *[other] Разгадай код: **{ $shape }**. У тебя { $count } ходов.
    }
race-terms-unlimited = Разгадай код: **{ $shape }**. Число ходов не ограничено.
race-how-to-win = Выше тот, у кого меньше ходов, а при равенстве — времени с нажатия «Играть».
race-points = За разгадку — 1 очко и ещё по 1 за каждого, кого ты опередишь.
race-nobody-yet = Пока никто не играет.
race-nobody-played = Никто не играл.
race-row-playing =
    { $count ->
        [one] пока { $count } ход
        [few] пока { $count } хода
        [many] пока { $count } ходов
       *[other] пока { $count } ходов
    }
race-row-unsolved =
    { $count ->
        [one] не разгадано за { $count } ход
        [few] не разгадано за { $count } хода
        [many] не разгадано за { $count } ходов
       *[other] не разгадано за { $count } ходов
    }
race-more =
    { $count ->
        [one] и ещё { $count } игрок
        [few] и ещё { $count } игрока
        [many] и ещё { $count } игроков
       *[other] и ещё { $count } игроков
    }
race-standings = **Таблица**
race-final-standings = **Итоговая таблица**
race-round-over = **Раунд { $number } окончен.** Загаданный код: { $code }
race-round-won =
    { $count ->
        [one] 🥇 { $name } выигрывает его за { $count } ход.
        [few] 🥇 { $name } выигрывает его за { $count } хода.
        [many] 🥇 { $name } выигрывает его за { $count } ходов.
       *[other] 🥇 { $name } выигрывает его за { $count } ходов.
    }
race-round-unsolved = Код никто не разгадал.
race-next = Ведущий может начать новый раунд сейчас, а остальные — { $when }.
race-won = 🏆 **{ $name } побеждает в гонке!**
race-unsolved = **Гонка окончена, и никто не разгадал ни одного кода.**
race-abandoned = Никто не продолжил, поэтому гонка завершена.
race-already-running = В этом канале уже идёт гонка.
race-still-running = Этот раунд ещё идёт. Новый можно начать, когда он закончится.
race-end-question = Завершить раунд для всех? Кто не разгадал код, останется без очков.
race-round-ended = Раунд окончен.

stats-title = Статистика: { $name }
stats-title-here = Статистика здесь: { $name }
stats-private = { $name }: статистика скрыта. Её можно посмотреть на вашем общем сервере.
stats-average = в среднем { $average }
stats-average-score = { $average } хода
stats-unsolved = не разгадано
stats-hinted =
    { $count ->
        [one] { $count } победа с подсказкой не идёт в топы.
        [few] { $count } победы с подсказкой не идут в топы.
        [many] { $count } побед с подсказкой не идут в топы.
       *[other] { $count } побед с подсказкой не идут в топы.
    }
stats-streak =
    { $count ->
        [one] Серия: { $count } день · лучшая: { $longest }
        [few] Серия: { $count } дня · лучшая: { $longest }
        [many] Серия: { $count } дней · лучшая: { $longest }
       *[other] Серия: { $count } дней · лучшая: { $longest }
    }
stats-rating = Рейтинг дуэлей: { $rating }
stats-spread = Ходов до победы: { $list }
stats-spread-item =
    { $count ->
        [one] { $guesses } ({ $count } победа)
        [few] { $guesses } ({ $count } победы)
        [many] { $guesses } ({ $count } побед)
       *[other] { $guesses } ({ $count } побед)
    }
stats-trend-pending =
    { $count ->
        [one] Динамика в режиме «{ $mode }» появится ещё через { $count } игру без подсказок.
        [few] Динамика в режиме «{ $mode }» появится ещё через { $count } игры без подсказок.
        [many] Динамика в режиме «{ $mode }» появится ещё через { $count } игр без подсказок.
       *[other] Динамика в режиме «{ $mode }» появится ещё через { $count } игр без подсказок.
    }
stats-trend =
    { $direction ->
        [better] Динамика в режиме «{ $mode }»: **рост**.
        [worse] Динамика в режиме «{ $mode }»: **спад**.
       *[steady] Динамика в режиме «{ $mode }»: **без перемен**.
    }
stats-trend-figures =
    { $count ->
        [one] В среднем { $latest } хода за { $count } последнюю игру и { $before } за { $count } до этого.
        [few] В среднем { $latest } хода за { $count } последние игры и { $before } за { $count } до этого.
        [many] В среднем { $latest } хода за { $count } последних игр и { $before } за { $count } до этого.
       *[other] В среднем { $latest } хода за { $count } последних игр и { $before } за { $count } до этого.
    }
stats-trend-loss = Поражение считается за { $worst }.
stats-recent = Ходы в недавних играх режима «{ $mode }», от старых к новым: { $list }
leaderboard-wins-all = Больше всего побед
leaderboard-wins-month = Больше всего побед в этом месяце
leaderboard-wins-last-month = Больше всего побед в прошлом месяце
leaderboard-average-all = Лучшее среднее
leaderboard-average-month = Лучшее среднее в этом месяце
leaderboard-average-last-month = Лучшее среднее в прошлом месяце
leaderboard-streak = Серия в коде дня
leaderboard-rating = Рейтинг дуэлей
leaderboard-today = Сегодняшний код дня
leaderboard-server = Этот сервер
leaderboard-global = Весь мир
leaderboard-empty = В этом топе пока никого нет.
leaderboard-empty-last-month = В прошлом месяце в этом топе никого не было.
leaderboard-page = Страница { $number } из { $count }
leaderboard-menu = Топ игроков
leaderboard-all-modes = Все режимы
leaderboard-previous = Назад
leaderboard-next = Далее
leaderboard-show-server = Топ сервера
leaderboard-show-global = Мировой топ
rank = { $name }: место **№{ $rank }** из { $count } · { $score }
rank-excluded = { $name }: места нет. Сервер исключил этого игрока из своих топов.
rank-none-last-month = { $name }: в прошлом месяце без места.
rank-none = { $name }: места пока нет.
rank-enter-global = В мировые топы попадают те, кто включил `/mastermind settings global:True`.
rank-enter-wins = Чтобы попасть в топ, выиграй без подсказок.
rank-enter-average =
    { $count ->
        [one] Нужно сыграть { $count } соло-игру в этом режиме.
        [few] Нужно сыграть { $count } соло-игры в этом режиме.
        [many] Нужно сыграть { $count } соло-игр в этом режиме.
       *[other] Нужно сыграть { $count } соло-игр в этом режиме.
    }
rank-enter-streak = Чтобы попасть в топ, разгадай здесь следующий `/mastermind daily`.
rank-enter-rating = Чтобы попасть в топ, сыграй в `/mastermind duel`.
rank-enter-today = Чтобы попасть в топ, сыграй в `/mastermind daily` в этом режиме или открой здесь уже сыгранный код дня.

settings-title = **Твои настройки**
settings-display =
    { $display ->
        [text] Вид: только текст
       *[colors] Вид: цвета с номерами
    }
settings-sound =
    { $state ->
        [on] Звук: вкл.
       *[off] Звук: выкл.
    }
settings-global =
    { $state ->
        [on] Мировые топы: вкл.
       *[off] Мировые топы: выкл.
    }
settings-language = Язык: { $language }
settings-language-auto = Язык: автоматически, как в твоём Discord
settings-use-colors = Показывать поле в цвете
settings-use-text = Показывать поле текстом
settings-sound-on = Включить звук
settings-sound-off = Выключить звук
settings-global-on = Участвовать в мировых топах
settings-global-off = Выйти из мировых топов
data-exported = Вот всё, что я о тебе храню. Коды незавершённых игр не включены.
data-question = Удалить все твои данные? Начатые игры будут сданы, а ты исчезнешь из всей статистики, топов и истории на всех серверах. Отменить это нельзя.
data-button = Удалить мои данные
data-deleted = Твои данные удалены. Под хешем твоего ID осталось лишь то, какие коды дня и сколько рейтинговых дуэлей начато тобой за последние два дня, и исключения из топов серверов, если они есть.
defaults-title = **Настройки сервера по умолчанию**
defaults-mode = Режим: { $mode }
defaults-difficulty = Сложность: { $difficulty }
defaults-difficulty-usual = Сложность: своя у каждого режима
defaults-private =
    { $state ->
        [on] Личные игры: вкл.
       *[off] Личные игры: выкл.
    }
defaults-tidy =
    { $state ->
        [on] Уборка старых полей: вкл.
       *[off] Уборка старых полей: выкл.
    }
defaults-language = Язык: { $language }
defaults-language-auto = Язык: как у того, кто начинает игру
defaults-note = Сложность действует во всех играх, кроме кода дня: он везде одинаковый. Личными становятся только соло-игры.
defaults-clear = Сбросить настройки
admin-excluded = { $name } больше не участвует в топах этого сервера, но может играть. Отменить: `/mastermind-admin include`.
admin-included = { $name } участвует в топах этого сервера.
admin-reset-question = Сбросить статистику всех игроков и все топы этого сервера? Отменить это нельзя.
admin-reset-button = Сбросить данные сервера
admin-reset-done = Статистика и топы сервера сброшены. Настройки по умолчанию и исключения сохранены.

help-intro = **Mastermind: разгадай секретный код**
    После каждого хода ты узнаёшь, сколько символов стоит на своём месте, а сколько — не на своём.
help-alone = **В одиночку**
    `/mastermind start` — игра с цифрами, цветами или словами. Дальше — `/guess` или кнопки.
    `/mastermind daily` — код дня, один на всех.
    `/mastermind crack` — я угадываю твой код.
help-together = **Вместе**
    `/mastermind start scope:channel` — одно поле на весь канал.
    `/mastermind race` — гонка для компании: все разгадывают один код, раунд за раундом.
    `/mastermind duel` — один код на двух соперников.
    `/mastermind challenge` — твоя загадка для канала.
help-learn = `/mastermind rules`, `hint`, `review` и `history` научат играть, а `/stats` покажет твоё место.
help-display = Не видно поля? Введи `/mastermind settings display:text`.
help-report = О проблемах сообщай владельцу этого бота. Админы сервера знают, кто его добавил.
button-crack = Я загадаю код
button-race = Гонка
button-channel = Общая игра
button-challenge = Загадать каналу
button-privacy = Конфиденциальность
button-report = Сообщить о проблеме
privacy = **Политика конфиденциальности**

    Я храню твой ID и отображаемое имя в Discord, твои настройки, статистику и игры, а также ID серверов и каналов, где ты играешь. Всё это я использую только для игр и топов.

    Завершённая игра хранится 30 дней, а статистика — пока ты её не удалишь. Я не читаю сообщения и не передаю данные никому, кроме Discord.

    Участники сервера видят твоё имя и твою статистику на нём. В мировые топы ты попадёшь, только если включишь это.

    `/mastermind data` выгружает или удаляет все эти данные. Под хешем твоего ID остаются исключения из топов, если они есть, и на два дня — сведения о том, какие коды дня и сколько рейтинговых дуэлей начато тобой.

refused-too-long =
    { $count ->
        [one] Слишком длинно: в ходе может быть максимум { $count } символ. Отправь только код.
        [few] Слишком длинно: в ходе может быть максимум { $count } символа. Отправь только код.
        [many] Слишком длинно: в ходе может быть максимум { $count } символов. Отправь только код.
       *[other] Слишком длинно: в ходе может быть максимум { $count } символов. Отправь только код.
    }
refused-absent-color = В этой игре нет такого цвета: { $color }.
refused-absent-digit = В этой игре нет цифры { $digit }.
refused-not-a-digit = Нужны только цифры: «{ $text }» — не цифра.
refused-not-a-letter =
    { $language ->
        [es] Нужны только латинские буквы: «{ $text }» — не буква от A до Z и не Ñ.
        [de] Нужны только латинские буквы: «{ $text }» — не буква от A до Z и не Ä, Ö или Ü.
        [ru] Нужны только русские буквы: «{ $text }» — не буква от А до Я.
       *[other] Нужны только латинские буквы: «{ $text }» — не буква от A до Z.
    }
refused-not-a-color = «{ $text }» — не цвет из этой игры.
refused-mixed-colors = Названия цветов смешаны с номерами или сокращениями, и это можно понять двояко. Назови цвет каждой фишки.
refused-ambiguous-color = «{ $text }» может значить { $list }. Введи полное название или номер.
refused-length =
    { $symbols ->
        [colors] Не та длина: фишек должно быть { $length }, а не { $found }.
        [letters] Не та длина: букв должно быть { $length }, а не { $found }.
       *[digits] Не та длина: цифр должно быть { $length }, а не { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Повторяется { $symbol } цвет, а все должны быть разными.
        [letters] Повторяется буква { $symbol }, а все должны быть разными.
       *[digits] Повторяется цифра { $symbol }, а все должны быть разными.
    }
refused-leading-zero = Первой цифрой не может быть 0.
refused-not-a-word = Слова «{ $text }» нет в моём словаре.
refused-tried = Вариант { $guess } уже был: это ход { $number }.
refused-strict = Это противоречит ходу { $number }: ответ на { $guess } — { $feedback }. В строгой игре ход должен подходить под все ответы.
refused-too-soon =
    { $count ->
        [one] Ходы общие, и последний был твоим. Уступи другим или подожди { $count } секунду.
        [few] Ходы общие, и последний был твоим. Уступи другим или подожди { $count } секунды.
        [many] Ходы общие, и последний был твоим. Уступи другим или подожди { $count } секунд.
       *[other] Ходы общие, и последний был твоим. Уступи другим или подожди { $count } секунд.
    }
retry-free = Ход не потрачен.
retry-another = Попробуй другой код.
retry-shape = Попробуй ещё раз. Код — это { $shape }.
retry-colors = Попробуй ещё раз. Код — это { $shape } ({ $list }).

refused-too-many-colors = Цветов всего { $count }. Уменьши `count` или выбери цифры.
refused-too-few-symbols = Без повторов символов не хватит: их { $count }, а мест { $length }. Разреши повторы, увеличь `count` или уменьши `length`.
refused-option = Параметр `{ $option }` не указан или неверен. Введи команду ещё раз.
refused-option-values = Параметр `{ $option }` не указан или неверен. Возможные значения: { $list }. Введи команду ещё раз.
refused-option-range = Параметр `{ $option }` не указан или неверен: нужно число от { $min } до { $max }. Введи команду ещё раз.
refused-option-channel = Параметр `{ $option }` не указан или неверен: нужен текстовый канал или ветка. Введи команду ещё раз.
refused-no-game = Здесь у тебя нет начатой игры. Начни её командой `/mastermind start` или кнопкой.
refused-no-game-last = Последняя игра здесь окончена. { $summary }
refused-no-game-elsewhere = У тебя есть игры в { $list }.
refused-crack-waits = Мои ходы могут помочь тебе в зачётной игре, где подсказок нет: { $list }. Возвращайся, когда она закончится, или выбери режим с другими символами.
refused-over = Та игра окончена, поэтому ход не сделан. { $summary } Начни новую: `/mastermind start`.
refused-not-yours = Здесь играет { $name }. Начни свою игру кнопкой или командой `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] У тебя уже идёт { $count } игр на взлом, и это предел: { $list }. Сначала доиграй или заверши одну из них.
       *[solo] У тебя уже идёт { $count } соло-игр, и это предел: { $list }. Сначала доиграй или заверши одну из них.
    }
refused-race-full = В этой гонке уже { $count } игроков, и это предел. Начни новую в другом канале.
refused-host-first = Пока начать новый раунд может только ведущий или модератор. Остальные смогут { $when }.
refused-too-many-duels = У тебя уже открыто { $count } дуэлей и вызовов, и это предел. Сначала доиграй дуэль или отзови свой вызов, нажав под ним **Отклонить**.
refused-gone = Этой игры больше нет. Начни новую: `/mastermind start`.
refused-setter = Этот код загадан тобой, так что угадывать его тебе нельзя. Начни здесь свою игру: `/mastermind start`.
refused-race-over = Эта гонка окончена. Начни новую: `/mastermind race`.
refused-race-left = Этот раунд у тебя уже сыгран. Присоединяйся к следующему.
refused-not-host = Завершить раунд может только ведущий гонки или модератор (право «Управлять сообщениями»). Попроси кого-то из них.
refused-not-racer = Тебя не было в том раунде, так что разбирать нечего. Нажми **Играть** в следующем.
refused-unknown = Я не знаю такой команды или кнопки: возможно, она из старой версии. Попробуй `/mastermind board`.
refused-private-channel = Общая игра открыта для всех и не может быть личной. Убери `private` или играй соло.
refused-devious-practice = В коварной игре нет постоянного кода, который можно показать на тренировке. Выбери что-то одно.
refused-already-guessed = После первого хода режим и сложность не меняются. Заверши эту игру, чтобы начать другую.
refused-not-starter = Завершить игру может только её автор или модератор (право «Управлять сообщениями»). Попроси кого-то из них.
refused-not-manager = Для этого нужно право «Управлять сервером». Попроси того, у кого оно есть.
refused-server-only = Это работает только на сервере. Введи команду там.
refused-alone = Для этого нужны другие игроки, а этот чат видишь только ты. Введи команду на сервере или в группе.
refused-no-hints = В коде дня, дуэли и гонке подсказок нет. Они есть в играх из `/mastermind start`.
refused-hint-starter = В общей игре подсказку может взять только её автор. Обратись к автору.
refused-no-code-fits = Под все эти ответы не подходит ни одно частое слово, так что подсказки у меня нет. Загадано слово пореже: угадывай дальше.
refused-solver-busy = Я обдумываю слишком много игр сразу, ничего не изменилось. Попробуй чуть позже.
refused-nothing-to-review = Здесь у тебя нет завершённой игры с ходами для разбора. Доиграй одну и спроси снова.
refused-review-withheld = Этот код ещё могут разгадывать другие, а разбор может его выдать. Спроси снова, когда он закроется.
refused-cracking = В этой игре угадываю я: отвечай через меню в `/mastermind board`. Начать свою игру: `/mastermind start`.
refused-outdated = То поле устарело, поэтому ничего не изменилось. Открой текущее: `/mastermind board`.
refused-already-chosen = На этот вопрос уже есть твой ответ, поэтому ход не сделан. Если нужно, введи его снова.
refused-double-press = Этот вариант уже на поле, так что второе нажатие не потратило ход. Вводи следующий.
refused-forced-private = Этого больше никто не увидит: сервер скрывает ответы личных приложений участников. Попроси админа добавить меня на сервер или дать право «Использовать внешние приложения».
refused-already-shared = Эта игра уже опубликована тобой, поэтому второй раз я её не отправил.
refused-offensive = Мне пришлось бы показать это слово всем, поэтому загадать его нельзя.
refused-duel-self = Нельзя вызвать на дуэль себя. Выбери другого игрока или попробуй `/mastermind daily`.
refused-duel-bot = Боты не участвуют в дуэлях. Выбери человека или дай мне угадать твой код: `/mastermind crack`.
refused-not-invitee = Ответить может только вызванный игрок. Начни свою дуэль: `/mastermind duel`.
refused-not-duelist = Это дуэль двух других игроков. Начни свою: `/mastermind duel`.
refused-duel-closed = На этот вызов уже ответили, или он истёк. Отправь новый: `/mastermind duel`.
refused-duel-running = У вас двоих уже идёт дуэль. Доиграй её, а потом прими этот вызов.
refused-yesterday-used = Вчерашняя попытка в этом режиме уже потрачена. Сыграй в сегодняшний код дня: `/mastermind daily`.
refused-daily-used = Сегодняшняя попытка в этом режиме уже потрачена. Попробуй другой режим или возвращайся после полуночи по UTC.
refused-already-reset = После того вопроса данные сервера уже сбросили. Чтобы сбросить их снова, введи `/mastermind-admin reset`.

trouble-limited = Слишком много команд: лимит — 60 за 10 секунд, и эта не выполнена. Подожди немного и попробуй снова.
trouble-busy = Я не успеваю, поэтому это действие не выполнено. Попробуй чуть позже.
trouble-apart = Пока я думал, кое-что изменилось, поэтому я ответил отдельным сообщением.
trouble-repeat = Это я уже обработал. Посмотреть, как идёт игра: `/mastermind board`.
trouble-damaged = Нужная запись оказалась повреждена: я отложил её для владельца бота и хода не сделал. Попробуй снова, а если это была твоя игра, начни новую: `/mastermind start`.
trouble-failed = У меня сбой, и я не знаю, выполнилось ли действие. Чуть позже проверь через `/mastermind board` и попробуй снова. Номер ошибки: `{ $reference }`



command-mastermind = Игры Mastermind и «Быки и коровы»
command-mastermind-admin = Управление играми и топами сервера
command-start = Начать игру
command-help = Во что сыграть, политика конфиденциальности и куда сообщить о проблеме
command-board = Показать твою текущую игру
command-rules = Правила игры с примером
command-quit = Сдаться и узнать код
command-custom = Игра по своим правилам, вне зачёта
command-daily = Код дня, один на всех. Старт тратит твою единственную попытку
command-duel = Дуэль на одном коде: у кого меньше ходов, тот победил
command-race = Начать гонку: все здесь разгадывают один код, раунд за раундом
command-challenge = Загадать код этому каналу. Вне зачёта
command-hint = Лучший ход. Победа с подсказкой не идёт в топы и рекорды, а в среднем считается за { $worst }
command-review = Насколько хорош каждый ход твоей прошлой игры и почему
command-history = Твои недавние игры и разбор любой из них
command-crack = Загадай код, а бот его разгадает
command-settings = Твои настройки
command-data = Выгрузить или удалить все данные о тебе
command-guess = Угадать код
command-stats = Твоя статистика в Mastermind и топ игроков
command-defaults = Посмотреть или задать настройки игр по умолчанию
command-announce = Ежедневно публиковать в канале код дня и вчерашние итоги
command-exclude = Исключить игрока из топов сервера
command-include = Вернуть игрока в топы сервера
command-reset = Очистить статистику и топы сервера
option-mode = Вид кода
option-game = Твоя игра или общая, если идут обе
option-guesses = Сколько у тебя ходов
option-scope = Играть соло или со всем каналом
option-private = Показывать игру только тебе
option-practice = Сразу показать код под спойлером. Не идёт в статистику
option-strict = Каждый ход должен подходить под все ответы
option-devious = Бот всё время меняет код, но не врёт. Вне зачёта
option-word-language = Язык слова в режиме «Слова»
option-symbols = Из чего состоит код
option-length = Длина кода
option-count = Сколько символов на выбор: до 10 цифр или 8 цветов
option-repeats = Могут ли символы повторяться
option-day = Сегодняшний или пропущенный вчерашний
option-opponent = Кого вызвать
option-rounds = Число раундов, по умолчанию 3
option-minutes = Минут на раунд, по умолчанию 5
option-display = Вид поля
option-sound = Мелодия при победе и поражении
option-global = Показывать твоё имя в мировых топах
option-language = Язык моих ответов тебе
option-action = Что сделать
option-code = Твой ход, например 1234 или река
option-stats-user = Чья статистика
option-stats-board = Топ по победам, среднему числу ходов, серии, рейтингу дуэлей или коду дня
option-stats-period = Для побед и среднего: всё время, этот или прошлый месяц
option-stats-scope = Этот сервер или все участники мировых топов
option-default-private = Показывать соло-игру только её игроку
option-default-language = Язык общих полей, карточек и постов
option-tidy = Удалять прежнее поле игры, когда появляется новое
option-player = Какой игрок
option-channel = Где публиковать. Если не задано — здесь
option-hour = Час поста по UTC. Если не задан — 0, когда открывается код дня
option-role = Роль для упоминания в постах
option-off = Отключить пост
choice-mode = { $mode }: { $shape }
choice-game-mine = моя
choice-game-channel = общая
choice-scope-solo = соло
choice-scope-channel = канал
choice-scope-server = сервер
choice-scope-global = мир
choice-symbols-digits = цифры
choice-symbols-colors = цвета
choice-day-today = сегодня
choice-day-yesterday = вчера
choice-display-colors = цвета с номерами
choice-display-text = только текст
choice-language-auto = Авто
choice-action-export = выгрузить
choice-action-delete = удалить
choice-board-wins = победы
choice-board-average = среднее
choice-board-streak = серия
choice-board-rating = рейтинг
choice-board-today = сегодня
choice-period-all = всё время
choice-period-month = месяц
choice-period-last-month = прошлый месяц

typed-red = красный, красная, красное, красные, красного, красн, крас, кр
typed-orange = оранжевый, оранжевая, оранжевое, оранжевые, оранжевого, оранж, оран, ор, рыжий, рыжая, рыжее, рыжие, рыжего, рыж
typed-yellow = жёлтый, жёлтая, жёлтое, жёлтые, жёлтого, жёлт, жёл
typed-green = зелёный, зелёная, зелёное, зелёные, зелёного, зелён, зел
typed-blue = синий, синяя, синее, синие, синего, голубой, голубая, голубое, голубые, син, гол
typed-purple = фиолетовый, фиолетовая, фиолетовое, фиолетовые, фиолетового, пурпурный, пурпурная, пурпурное, пурпурные, пурпурного, лиловый, лиловая, лиловое, лиловые, лилового, фиолет, фиол, фио
typed-brown = коричневый, коричневая, коричневое, коричневые, коричневого, коричн, корич, кор, бурый, бурая, бурое, бурые, бурого, бур
typed-white = белый, белая, белое, белые, белого, бел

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

typed-and = и

typed-quit = выход, выйти, сдаюсь, сдаться
