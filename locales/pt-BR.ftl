### This catalogue is model-translated. en.ftl has the notes for translators.

mode-digits = Dígitos
mode-colors = Cores
mode-words = Palavras
mode-bulls = Touros
mode-super = Super
mode-custom = Personalizado
color-red = vermelho
color-orange = laranja
color-yellow = amarelo
color-green = verde
color-blue = azul
color-purple = roxo
color-brown = marrom
color-white = branco
player-unnamed = Alguém
player-former = Ex-participante
kind-solo = solo
kind-channel = canal
kind-challenge = desafio
kind-daily = enigma do dia
kind-crack = o bot adivinha
kind-duel = duelo
kind-race = corrida

shape-digits-no-zero = { $length } dígitos diferentes, sem 0 no início
shape-digits =
    { $repeats ->
        [yes] { $length } dígitos, vale repetir e começar com 0
       *[no] { $length } dígitos diferentes, vale começar com 0
    }
shape-digits-range =
    { $repeats ->
        [yes] { $length } dígitos de { $first } a { $last }, vale repetir e começar com 0
       *[no] { $length } dígitos diferentes de { $first } a { $last }, vale começar com 0
    }
shape-colors =
    { $repeats ->
        [yes] { $length } pinos de { $count } cores, vale repetir
       *[no] { $length } pinos diferentes de { $count } cores
    }
shape-word =
    { $language ->
        [es] uma palavra em espanhol de { $length } letras diferentes
        [fr] uma palavra em francês de { $length } letras diferentes
        [pt] uma palavra em português de { $length } letras diferentes
        [de] uma palavra em alemão de { $length } letras diferentes
        [ru] uma palavra em russo de { $length } letras diferentes
       *[en] uma palavra em inglês de { $length } letras diferentes
    }
shape-any-word = uma palavra de { $length } letras diferentes

feedback = { $exact } no lugar certo, { $near } no lugar errado
feedback-bulls = { $exact } no lugar certo, { $near } no lugar errado
score-numbers = { $exact } no lugar, { $near } fora
score-pegs =
    { $exact ->
        [0] { $exact } pretos
        [one] { $exact } preto
        [many] { $exact } pretos
       *[other] { $exact } pretos
    }, { $near ->
        [0] { $near } brancos
        [one] { $near } branco
        [many] { $near } brancos
       *[other] { $near } brancos
    }
score-bulls =
    { $exact ->
        [0] { $exact } touros
        [one] { $exact } touro
        [many] { $exact } touros
       *[other] { $exact } touros
    }, { $near ->
        [0] { $near } vacas
        [one] { $near } vaca
        [many] { $near } vacas
       *[other] { $near } vacas
    }
bulls-style = animals
mark-numbers-exact = no lugar
mark-numbers-near = fora
mark-pegs-exact = preto
mark-pegs-near = branco
mark-bulls-exact = touro
mark-bulls-near = vaca
legend = { $exact } lugar certo · { $near } lugar errado
legend-named = { $exact }: lugar certo · { $near }: lugar errado
record-wins =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
        [many] { $count } de vitórias
       *[other] { $count } vitórias
    }
record-losses =
    { $count ->
        [0] { $count } derrotas
        [one] { $count } derrota
        [many] { $count } de derrotas
       *[other] { $count } derrotas
    }
record-best =
    { $count ->
        [one] recorde: { $count } palpite
        [many] recorde: { $count } de palpites
       *[other] recorde: { $count } palpites
    }
record-no-best = ainda sem recorde
count-guesses =
    { $count ->
        [0] { $count } palpites
        [one] { $count } palpite
        [many] { $count } de palpites
       *[other] { $count } palpites
    }
count-days =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
        [many] { $count } de dias
       *[other] { $count } dias
    }
count-points =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
        [many] { $count } de pontos
       *[other] { $count } pontos
    }

button-guess = Palpitar
button-undo = Desfazer
button-submit = Enviar
button-rules = Regras
button-quit = Desistir
button-hint = Dica
button-notes = Notas
button-clear = Limpar
button-more = Mais
button-back = Voltar
button-again = Jogar de novo
button-review = Análise
button-share = Compartilhar
button-earlier = Antes
button-later = Depois
button-cancel = Cancelar
button-try-again = Tentar de novo
button-start = Nova partida
button-daily = Jogar o enigma de hoje
button-yesterday = Jogar o enigma de ontem
button-accept = Aceitar
button-decline = Recusar
button-play = Jogar
button-result = Resultado
button-next-round = Próxima rodada
button-end-round = Encerrar a rodada
button-standings = Placar
button-end-game = Encerrar a partida
button-take-hint = Usar a dica
button-play-hint = Jogar { $guess }
button-quit-nth = Desistir da partida { $number }
button-send-private = Privada: { $title }
button-send-public = Pública: { $title }
menu-mode = Modo
menu-difficulty = Dificuldade
menu-language = Idioma
difficulty =
    { $count ->
        [one] { $level }: { $count } palpite
        [many] { $level }: { $count } de palpites
       *[other] { $level }: { $count } palpites
    }
difficulty-hardest =
    { $count ->
        [one] { $level }: { $count } palpite (a mais difícil)
        [many] { $level }: { $count } de palpites (a mais difícil)
       *[other] { $level }: { $count } palpites (a mais difícil)
    }
difficulty-easiest =
    { $count ->
        [one] { $level }: { $count } palpite (a mais fácil)
        [many] { $level }: { $count } de palpites (a mais fácil)
       *[other] { $level }: { $count } palpites (a mais fácil)
    }
difficulty-usual =
    { $count ->
        [one] Normal: { $count } palpite
        [many] Normal: { $count } de palpites
       *[other] Normal: { $count } palpites
    }
difficulty-usual-unlimited = Normal: palpites ilimitados

form-title = Mastermind
form-guess = Seu palpite
form-challenge = Um código para o canal decifrar
form-code = Seu código

title-solo = Partida de { $name }
title-channel = Partida do canal
title-challenge = Desafio de { $name }
title-daily = Enigma nº { $number } de { $name }
title-crack = Código de { $name }
title-duel = Duelo de { $name }
title-race = Corrida de { $name }
tag-strict = rigorosa
tag-devious = ardilosa
tag-practice = treino
tag-hinted = com dica
board-welcome = **Boas-vindas ao Mastermind!**
board-aim = Decifre o código: **{ $shape }**.
board-how-pad = Use os botões ou digite { $command }.
board-how-form = Aperte **Palpitar** ou digite { $command }.
board-allowance =
    { $count ->
        [one] Você tem { $count } palpite
        [many] Você tem { $count } de palpites
       *[other] Você tem { $count } palpites
    }
board-allowance-unlimited = Você tem palpites ilimitados
board-progress = Palpite { $count }
board-progress-of = Palpite { $count } de { $limit }
board-ends = Termina { $when }.
board-more = Em **Mais** há regras e outros modos.
board-practice = É treino, então não conta para nada.
    Aperte para espiar o código: ||{ $code }||
board-draft = **Próximo palpite:** { $guess }
board-crossed = Descartes: { $list }
board-how-to-note = Aperte o que você já descartou.
board-page = Palpites { $from } a { $to } de { $total }
board-outdated = ⚠️ Aquele tabuleiro estava desatualizado, então nada foi jogado. Aqui está o atual, com seu rascunho: aperte **Enviar** se ele ainda servir.
board-stale = ⚠️ Aquele tabuleiro estava desatualizado, então nada mudou. Este é o atual.
running-own = Você já tem esta partida em andamento. Para começar outra, encerre-a com `/mastermind quit`.
running-public = Você já tem esta partida em andamento, e ela é pública: seus palpites aparecem no canal. Para começar uma privada, encerre-a com `/mastermind quit`.
running-channel = Este canal já tem uma partida. Quem a iniciou ou um moderador pode encerrá-la com `/mastermind quit game:channel`.
running-yesterday = O enigma de ontem ainda está aberto. Termine-o ou comece o de hoje pelo botão.

summary-won =
    { $count ->
        [one] { $name } decifrou em { $count } palpite.
        [many] { $name } decifrou em { $count } de palpites.
       *[other] { $name } decifrou em { $count } palpites.
    }
summary-bot-won =
    { $count ->
        [one] Decifrei em { $count } palpite.
        [many] Decifrei em { $count } de palpites.
       *[other] Decifrei em { $count } palpites.
    }
summary-lost =
    { $count ->
        [one] Não resolvido em { $count } palpite.
        [many] Não resolvido em { $count } de palpites.
       *[other] Não resolvido em { $count } palpites.
    }
summary-quit =
    { $count ->
        [0] Partida encerrada após { $count } palpites.
        [one] Partida encerrada após { $count } palpite.
        [many] Partida encerrada após { $count } de palpites.
       *[other] Partida encerrada após { $count } palpites.
    }
summary-lapsed =
    { $count ->
        [0] O tempo acabou após { $count } palpites.
        [one] O tempo acabou após { $count } palpite.
        [many] O tempo acabou após { $count } de palpites.
       *[other] O tempo acabou após { $count } palpites.
    }
end-solved =
    { $count ->
        [one] Resolvido em { $count } palpite
        [many] Resolvido em { $count } de palpites
       *[other] Resolvido em { $count } palpites
    }
end-won =
    { $count ->
        [one] Você venceu! Resolvido em { $count } palpite
        [many] Você venceu! Resolvido em { $count } de palpites
       *[other] Você venceu! Resolvido em { $count } palpites
    }
end-code = O código era { $code }
end-code-withheld = O código fica em segredo enquanto outros ainda puderem jogá-lo.
end-time = Tempo: { $duration }
end-record-own = Suas estatísticas em { $mode }
end-record-own-all = Suas estatísticas em todos os modos
end-record = Estatísticas de { $name } em { $mode }
end-record-all = Estatísticas de { $name } em todos os modos
end-note-unranked = esta partida não é ranqueada
end-note-undecided = conta quando o resultado sair
end-note-away = esta partida conta onde você a começou
end-note-hinted = vitória com dica não conta para rankings nem recordes
end-sound = Quer uma musiquinha no final? Ative o som com `/mastermind settings`.
verdict-duel-win = O duelo é seu.
verdict-duel-loss = Você perdeu o duelo.
verdict-duel-draw = Ninguém vence o duelo.
verdict-duel-undecided = A outra pessoa ainda está jogando. **Resultado** mostra como está o duelo.
verdict-race-win = Esta rodada é sua.
verdict-race-over = A rodada acabou. **Placar** mostra sua posição.
verdict-race-undecided = A rodada continua. **Placar** mostra como vão os outros.
quit-question = Desistir de **{ $title }**?
quit-cancelled = Cancelado.
stake-ends-for-all = Isso encerra a partida para o canal todo. Ninguém leva derrota.
stake-loss = Conta como derrota.
stake-no-loss = Não conta como derrota.
stake-ends-streak = Você perde sua sequência.
stake-no-second-attempt = Você não terá outra chance.
stake-duel-undecided = Se a outra pessoa resolver o código, você perde o duelo. Se não, ninguém vence.
stake-duel-lost = A outra pessoa já resolveu o código, então você perde o duelo.
stake-duel-drawn = A outra pessoa não resolveu o código, então o duelo fica empatado.
stake-duel-void = Ninguém deu palpite, então o duelo não conta.
stake-duel-rated = Vale rating.
stake-duel-unrated = Não vale rating.

typing-ready = pronto para enviar
typing-quits = encerra a partida
typing-no-game = ainda não há partida aqui: use /mastermind start
typing-missing =
    { $count ->
        [one] falta { $count }
        [many] faltam { $count }
       *[other] faltam { $count }
    }
which-game = Não joguei “{ $text }”. É para qual partida?
which-game-over = **{ $title }** já acabou.

rules-title = Como jogar · { $mode }
rules-aim = Eu escolho um código secreto: **{ $shape }**.
rules-aim-challenge = Alguém criou um código secreto: **{ $shape }**.
rules-aim-crack = Você pensa em um código secreto: **{ $shape }**. Eu dou palpites e você responde a cada um.
rules-limit =
    { $count ->
        [one] Você tem { $count } palpite, e ele segue as mesmas regras.
        [many] Você tem { $count } de palpites, e cada um segue as mesmas regras.
       *[other] Você tem { $count } palpites, e cada um segue as mesmas regras.
    }
rules-unlimited = Você tem palpites ilimitados, e cada um segue as mesmas regras.
rules-colors = As cores são { $list }.
rules-channel = Todos aqui podem palpitar, e os palpites são compartilhados. Quem decifrar vence, e ninguém perde.
rules-challenge = Todos aqui podem palpitar, menos quem criou o código, e os palpites são compartilhados. Não é ranqueado.
rules-daily = Hoje todos têm o mesmo código. Uma chance, sem dicas.
rules-duel = Vocês têm o mesmo código. Vence quem usar menos palpites, e não há dicas.
rules-race = Todos têm o mesmo código. Fica na frente quem usar menos palpites, e o tempo desempata. Sem dicas.
rules-strict = Rigorosa: cada palpite deve bater com todas as respostas anteriores.
rules-devious = Ardilosa: fico mudando o código, mas nunca minto. Não é ranqueada.
rules-practice = Treino: você pode espiar o código, e não conta para nada.
rules-custom = Partidas com regras personalizadas não são ranqueadas.
rules-scoring = Cada palpite recebe duas contagens:
rules-exact =
    { $symbols ->
        [colors] { $mark } um pino certo no lugar certo
        [letters] { $mark } uma letra certa no lugar certo
       *[digits] { $mark } um dígito certo no lugar certo
    }
rules-near =
    { $symbols ->
        [colors] { $mark } um pino certo no lugar errado
        [letters] { $mark } uma letra certa no lugar errado
       *[digits] { $mark } um dígito certo no lugar errado
    }
rules-once =
    { $symbols ->
        [colors] Nenhum pino conta duas vezes, e a resposta não diz qual é qual.
        [letters] Nenhuma letra conta duas vezes, e a resposta não diz qual é qual.
       *[digits] Nenhum dígito conta duas vezes, e a resposta não diz qual é qual.
    }
rules-example = **Exemplo**
rules-example-code = { $code } é o código
rules-example-guess = { $guess } é o palpite
rules-example-exact = { $symbol } está no lugar certo.
rules-example-near = { $symbol } está no código, mas em outro lugar.
rules-example-surplus = { $symbol } aparece uma vez a mais.
rules-example-absent = { $symbol } não está no código.
rules-example-score = Então a resposta é { $score }
rules-how = Digite { $command } ou use os botões. Palpite inválido ou repetido não gasta jogada.
rules-how-to-begin = Comece com { $start } e depois digite { $command } ou use os botões. Palpite inválido ou repetido não gasta jogada.
rules-how-crack = Responda ao meu palpite pelo menu do tabuleiro. **Desfazer** retira uma resposta.

hint-codes =
    { $count ->
        [one] **Dica:** ainda resta { $count } código possível.
        [many] **Dica:** ainda restam { $count } de códigos possíveis.
       *[other] **Dica:** ainda restam { $count } códigos possíveis.
    }
hint-words =
    { $count ->
        [one] **Dica:** ainda resta { $count } palavra comum.
        [many] **Dica:** ainda restam { $count } de palavras comuns.
       *[other] **Dica:** ainda restam { $count } palavras comuns.
    }
hint-try = Tente { $guess }
hint-try-colors = Tente { $guess } ({ $list })
hint-source-book = Do meu livro de estratégia.
hint-source-search = O palpite que melhor divide os códigos restantes.
hint-source-sample = A contagem é exata. O palpite é uma estimativa, feita com uma amostra dos códigos.
hint-source-last-turn = É seu último palpite, então escolhi um código que bate com todas as respostas.
hint-cost-shared = Agora a vitória não conta para os rankings.
hint-cost = Agora a vitória não conta para rankings nem recordes, e vale { $worst } palpites na sua média.
hint-question = Usar uma dica em **{ $title }**? A vitória ali não contará para rankings nem recordes e, em partida solo, valerá { $worst } palpites na sua média.
hint-stale = ⚠️ A partida avançou desde aquela dica, então nada foi jogado. Este é o tabuleiro atual.

crack-question = Meus palpites podem ajudar em uma partida ranqueada sua em andamento ({ $list }), então isto conta como dica nela. Vitória com dica não conta para rankings nem recordes e, em partida solo, vale { $worst } palpites na sua média.
crack-helped-game = { $mode } em { $channel }
crack-agree = Contar como dica
crack-think = Pense em um código e eu o decifro: **{ $shape }**. Responda ao meu palpite abaixo ou escolha outro modo.
crack-guess = **Meu palpite:** { $guess }
crack-menu = Qual é a resposta ao meu palpite?
crack-correct = Esse é o meu código!
crack-tell = Digitar meu código
crack-fix = Editar { $number }
crack-contradiction = **Estas respostas não podem estar todas certas.**
crack-suspect = Se só uma estiver errada, é a do palpite { $number }. Confira com seu código e corrija para continuar.
crack-suspects = Se só uma estiver errada, é a do palpite { $list }. Confira com seu código e corrija o engano para continuar.
crack-several-slips = Há mais de uma errada. Corrija uma de cada vez, ou digite seu código e eu as encontro.
crack-no-common-word = **Não conheço nenhuma palavra comum que bata com estas respostas.** Digite sua palavra e eu as confiro, ou corrija uma se notar um engano.
crack-no-code = **Não conheço nenhum código que bata com estas respostas.** Corrija uma, ou digite seu código e eu as confiro.
crack-unknown-word = Suas respostas estavam todas certas, mas essa palavra não está entre meus códigos. Você venceu!
crack-score-again = **Responda de novo ao palpite { $number }:**
crack-you-said = Você disse: { $feedback }.
crack-wrong-answer = A resposta ao palpite { $number }, { $guess }, estava errada. A certa é **{ $feedback }**.

review-title = Análise · { $title }
review-best = Ideal
review-good = Bom
review-fair = Razoável
review-weak = Fraco
review-wasted = Desperdiçado
review-unrated = Sem nota
review-narrowed =
    { $after ->
        [one] { $before } → { $after } código
        [many] { $before } → { $after } de códigos
       *[other] { $before } → { $after } códigos
    }
review-solved =
    { $before ->
        [one] { $before } código → resolvido
        [many] { $before } de códigos → resolvido
       *[other] { $before } códigos → resolvido
    }
review-scores = Habilidade { $skill } · sorte { $luck }
review-overall = No geral: **habilidade { $skill }** · **sorte { $luck }**, de 100
review-key = Os códigos restantes e a sorte são exatos, e 50 é sorte neutra. A habilidade é uma estimativa: 100 é o melhor palpite que conheço, e ≈ indica avaliação por amostra.
review-key-words = Só conto como códigos as palavras da minha lista. Outras também podem bater com suas respostas.
review-good-test = Não podia ser o código, mas foi um bom teste.
review-chart = Gráficos dos códigos restantes e da habilidade a cada palpite. Os códigos foram de { $first } para { $last }, e a habilidade média foi { $skill } de 100.
flaw-one-left = Só restava um código, então não havia mais nada a testar.
flaw-nothing-new = Todos os códigos que restavam dão a mesma resposta a este palpite, então ele não revelou nada de novo.
flaw-cannot-win = Não podia ser o código: não bate com a resposta ao palpite { $number }.
flaw-last-chance = Seu último palpite tinha que ser o código, mas este não bate com a resposta ao palpite { $number }.
flaw-unlisted = Esta palavra bate com suas respostas, mas não está na minha lista de palavras prováveis.
flaw-known-absent =
    { $count ->
        [one] O palpite { $number } já tinha mostrado que { $list } não está no código.
        [many] O palpite { $number } já tinha mostrado que { $list } não estão no código.
       *[other] O palpite { $number } já tinha mostrado que { $list } não estão no código.
    }
flaw-only-symbol = Este palpite só testa { $symbol }.
flaw-same-symbol = Este palpite gasta { $places } dos seus { $length } lugares com { $symbol }.
flaw-untested = Depois deste palpite, você ainda não tinha testado { $list }.
flaw-look-alikes = Este palpite não distingue { $alike } dos { $count } códigos: eles dão a mesma resposta.
flaw-few-answers =
    { $count ->
        [one] Este palpite só podia receber { $count } resposta.
        [many] Este palpite só podia receber { $count } de respostas diferentes.
       *[other] Este palpite só podia receber { $count } respostas diferentes.
    }
gain-wins = { $guess } teria vencido.
gain-could-win = { $guess } tinha 1 chance em { $count } de vencer.
gain-one-left = Depois de { $guess }, restaria só um código.
gain-fewer-left =
    { $count ->
        [one] { $guess } deixaria no máximo { $count } código, enquanto seu palpite arriscava deixar { $yours }.
        [many] { $guess } deixaria no máximo { $count } de códigos, enquanto seu palpite arriscava deixar { $yours }.
       *[other] { $guess } deixaria no máximo { $count } códigos, enquanto seu palpite arriscava deixar { $yours }.
    }
gain-more-answers =
    { $count ->
        [one] { $guess } separaria os códigos em { $count } grupo, enquanto seu palpite formou só { $yours }.
        [many] { $guess } separaria os códigos em { $count } de grupos, enquanto seu palpite formou só { $yours }.
       *[other] { $guess } separaria os códigos em { $count } grupos, enquanto seu palpite formou só { $yours }.
    }
lesson-heading = **A lição**
lesson-first-guess = Você acertou com 1 chance em { $count }! Aproveite, porque sorte assim não se aprende.
lesson-perfect = Não achei palpite melhor para nenhuma das suas jogadas. Continue assim!
lesson-sound = Nenhum palpite seu foi fraco. Continue assim!
lesson-sound-loss = Nenhum palpite seu foi fraco. Jogar bem nem sempre garante a vitória, então não desanime.
lesson-finish = Antes de testar de novo, procure um código que bata com todas as respostas. Dava para vencer no palpite { $number }.
lesson-check-clues = Antes de dar um palpite, finja que ele é o código e confira com cada resposta anterior. Experimente no palpite { $number }.
lesson-common-words = Tente primeiro palavras do dia a dia e deixe os plurais para depois. Reveja o palpite { $number }.
lesson-drop-absent = Anote o que não está no código e use esses lugares para outra coisa. Reveja o palpite { $number }.
lesson-mix = Varie, para que um palpite teste várias coisas de uma vez. Reveja o palpite { $number }.
lesson-explore = Enquanto restarem muitos códigos, teste o que ainda não testou. Reveja o palpite { $number }.
lesson-split = Pense em alguns códigos ainda possíveis e escolha um palpite que receba uma resposta diferente de cada um. Experimente no palpite { $number }.
history-title = Suas partidas recentes
history-headline = Escolha uma partida para ver a análise.
history-menu = Analisar uma partida
history-empty = Você ainda não terminou nenhuma partida, ou nenhuma nos últimos 30 dias. Jogue uma com `/mastermind start`.
history-older = O menu também tem partidas mais antigas.

picture-codes-left = Códigos restantes
picture-skill = Habilidade
picture-turn = Palpite
picture-spread = Palpites por vitória
picture-recent = Últimas partidas
picture-recent-in =
    { $mode ->
        [colors] Últimas partidas: { mode-colors }
        [words] Últimas partidas: { mode-words }
        [bulls] Últimas partidas: { mode-bulls }
        [super] Últimas partidas: { mode-super }
       *[digits] Últimas partidas: { mode-digits }
    }
picture-loss = derrota
picture-latest = última
picture-no-wins = Nenhuma vitória sem dicas
picture-no-games = Sem partidas recentes aqui

daily-begun = Você já começou o enigma de hoje.
daily-played = Você já jogou o enigma de hoje.
daily-yesterday-begun = Você já começou o enigma de ontem.
daily-yesterday-played = Você já jogou o enigma de ontem.
daily-yesterday = Este é o enigma de ontem. Ele mantém sua sequência, mas não entra no ranking de nenhum dia.
daily-streak =
    { $count ->
        [0] Sequência diária: { $count } dias
        [one] Sequência diária: { $count } dia
        [many] Sequência diária: { $count } de dias
       *[other] Sequência diária: { $count } dias
    }
daily-place = Sua posição aqui: **nº { $rank }** de { $count }
daily-average =
    { $count ->
        [one] Média do servidor: { $average } palpites ({ $count } resolveu)
        [many] Média do servidor: { $average } palpites ({ $count } resolveram)
       *[other] Média do servidor: { $average } palpites ({ $count } resolveram)
    }
daily-late = Um enigma jogado com atraso não entra no ranking de nenhum dia.
daily-par =
    { $count ->
        [one] O bot precisa de { $count } palpite para este código.
        [many] O bot precisa de { $count } de palpites para este código.
       *[other] O bot precisa de { $count } palpites para este código.
    }
daily-open = O enigma de hoje está aberto.
daily-next = Próximo enigma: { $time }, { $when }.
daily-save-streak = Resolva o enigma de ontem até lá para recuperar sua sequência.
post-headline = O **Enigma do dia nº { $number } · { $mode }** está aberto: um código, uma chance, igual para todos.
post-results-yesterday = Resultados de ontem · enigma nº { $number }
post-results = Resultados do enigma nº { $number }
post-nobody = Ninguém aqui jogou.
post-more =
    { $count ->
        [one] Mais { $count } pessoa participou.
        [many] Mais { $count } de pessoas participaram.
       *[other] Mais { $count } pessoas participaram.
    }
post-streak =
    { $count ->
        [0] Sequência do servidor: { $count } dias
        [one] Sequência do servidor: { $count } dia
        [many] Sequência do servidor: { $count } de dias
       *[other] Sequência do servidor: { $count } dias
    }
post-champions = 👑 Campeões de { $month }
announce-on = **A postagem diária está ativada**
announce-channel = Canal: { $channel }
announce-time = Horário: { $utc } UTC ({ $time } para você)
announce-mode = Modo: { $mode }
announce-mode-default = Modo: o padrão do servidor
announce-role = Menciona: { $role }
announce-no-role = Menciona: ninguém
announce-next = A próxima postagem sai { $when }.
announce-trial = O Discord não informou se posso postar lá, então vou enviar uma primeira postagem agora. Se for recusada, a postagem é desativada e eu aviso no seu próximo comando.
announce-silent-role = ⚠️ Esse cargo não permite menções, então só é notificado se eu tiver **Mencionar @everyone, @here e todos os cargos** naquele canal.
announce-change = Altere com o mesmo comando. `off:True` a desativa e limpa estas configurações.
announce-off = A postagem diária foi desativada, e suas configurações foram apagadas.
announce-everyone = Eu nunca menciono todo mundo, então nada mudou. Escolha um cargo para quem quiser saber do enigma do dia.
announce-cannot-post = Não posso postar em { $channel }, então nada mudou. Escolha outro canal ou me dê estas permissões lá: { $list }.
announce-stopped = Desativei a postagem diária deste servidor porque não consigo mais postar em { $channel }: o canal não existe mais, ou lá me falta Ver canal, Enviar mensagens ou Inserir links. Reative com `/mastermind-admin announce`.
permission-ViewChannel = Ver canal
permission-SendMessages = Enviar mensagens
permission-SendMessagesInThreads = Enviar mensagens em tópicos
permission-EmbedLinks = Inserir links

duel-title = Duelo: { $name } x { $opponent } · { $mode }
duel-invitation = { $name }, desafiaram você para um duelo!
duel-terms = Vocês decifram o mesmo código em privado, e vence quem usar menos palpites.
duel-lapses = O convite expira { $when }.
duel-limit =
    { $count ->
        [one] Cada pessoa tem { $count } palpite.
        [many] Cada pessoa tem { $count } de palpites.
       *[other] Cada pessoa tem { $count } palpites.
    }
duel-unrated = Sem rating: só { $count } duelos por dia entre as mesmas duas pessoas valem rating.
duel-already-open = Vocês já têm este duelo aberto. Terminem antes de começar outro.
duel-accepted = { $name } aceitou seu duelo.
duel-on = O duelo começou! Aperte **Jogar** para abrir seu tabuleiro privado. Termina { $when }.
duel-playing = **{ $name }**: ainda jogando
duel-solved =
    { $count ->
        [one] **{ $name }**: resolveu em { $count } palpite
        [many] **{ $name }**: resolveu em { $count } de palpites
       *[other] **{ $name }**: resolveu em { $count } palpites
    }
duel-unsolved =
    { $count ->
        [0] **{ $name }**: não resolveu após { $count } palpites
        [one] **{ $name }**: não resolveu após { $count } palpite
        [many] **{ $name }**: não resolveu após { $count } de palpites
       *[other] **{ $name }**: não resolveu após { $count } palpites
    }
duel-rating = Novo rating: { $rating } ({ $change })
duel-draw = 🤝 **O duelo terminou empatado.**
duel-won = 🏆 **{ $name } vence o duelo!**
duel-declined = { $name } recusou o duelo.
duel-withdrawn = O convite foi retirado.
duel-lapsed = O convite expirou sem resposta.
duel-void = O duelo não foi disputado, então nenhum rating muda.
duel-see = Veja em { $channel }.

race-title = Corrida · { $mode } · rodada { $number } de { $count }
race-podium-title =
    { $count ->
        [one] Corrida · { $mode } · após { $number } de { $count } rodada
        [many] Corrida · { $mode } · após { $number } de { $count } de rodadas
       *[other] Corrida · { $mode } · após { $number } de { $count } rodadas
    }
race-invitation = 🏁 **Começou a rodada { $number } de { $count }!** Aperte **Jogar** para abrir seu tabuleiro privado. O tempo acaba { $when }.
race-terms =
    { $count ->
        [one] Decifre o código: **{ $shape }**. Você tem { $count } palpite.
        [many] Decifre o código: **{ $shape }**. Você tem { $count } de palpites.
       *[other] Decifre o código: **{ $shape }**. Você tem { $count } palpites.
    }
race-terms-unlimited = Decifre o código: **{ $shape }**. Você tem palpites ilimitados.
race-how-to-win = Fica na frente quem usar menos palpites. No empate, vale o tempo desde que você apertou Jogar.
race-points = Resolver dá 1 ponto, e mais 1 por pessoa que você superar.
race-nobody-yet = Ninguém está jogando ainda.
race-nobody-played = Ninguém jogou.
race-row-playing =
    { $count ->
        [0] { $count } palpites até agora
        [one] { $count } palpite até agora
        [many] { $count } de palpites até agora
       *[other] { $count } palpites até agora
    }
race-row-unsolved = não resolveu em { $count }
race-more =
    { $count ->
        [one] e mais { $count } pessoa
        [many] e mais { $count } de pessoas
       *[other] e mais { $count } pessoas
    }
race-standings = **Placar**
race-final-standings = **Placar final**
race-round-over = **A rodada { $number } acabou.** O código era { $code }
race-round-won =
    { $count ->
        [one] 🥇 { $name } vence, em { $count } palpite.
        [many] 🥇 { $name } vence, em { $count } de palpites.
       *[other] 🥇 { $name } vence, em { $count } palpites.
    }
race-round-unsolved = Ninguém resolveu.
race-next = Quem iniciou a corrida já pode começar a próxima rodada, e qualquer pessoa poderá fazer isso { $when }.
race-won = 🏆 **{ $name } vence a corrida!**
race-unsolved = **A corrida acabou, e ninguém resolveu nenhum código.**
race-abandoned = Ninguém continuou, então a corrida acabou.
race-already-running = Este canal já tem uma corrida.
race-still-running = Esta rodada ainda está em andamento. A próxima pode começar quando ela acabar.
race-end-question = Encerrar esta rodada para todos? Quem não resolveu o código fica sem pontos.
race-round-ended = A rodada acabou.

stats-title = Estatísticas de { $name }
stats-title-here = Estatísticas de { $name } aqui
stats-private = As estatísticas de { $name } são privadas. Veja em um servidor em comum.
stats-average = média { $average }
stats-average-score = { $average } palpites
stats-unsolved = não resolveu
stats-hinted =
    { $count ->
        [one] { $count } vitória teve dica e não entra nos rankings.
        [many] { $count } de vitórias tiveram dica e não entram nos rankings.
       *[other] { $count } vitórias tiveram dica e não entram nos rankings.
    }
stats-streak =
    { $count ->
        [0] Sequência diária: { $count } dias · maior: { $longest }
        [one] Sequência diária: { $count } dia · maior: { $longest }
        [many] Sequência diária: { $count } de dias · maior: { $longest }
       *[other] Sequência diária: { $count } dias · maior: { $longest }
    }
stats-rating = Rating de duelos: { $rating }
stats-spread = Palpites por vitória: { $list }
stats-spread-item =
    { $count ->
        [0] { $guesses } ({ $count } vitórias)
        [one] { $guesses } ({ $count } vitória)
        [many] { $guesses } ({ $count } de vitórias)
       *[other] { $guesses } ({ $count } vitórias)
    }
stats-trend-pending =
    { $count ->
        [one] Tendência em { $mode }: aparece após mais { $count } partida sem dicas.
        [many] Tendência em { $mode }: aparece após mais { $count } de partidas sem dicas.
       *[other] Tendência em { $mode }: aparece após mais { $count } partidas sem dicas.
    }
stats-trend =
    { $direction ->
        [better] Tendência em { $mode }: **Melhorando**.
        [worse] Tendência em { $mode }: **Piorando**.
       *[steady] Tendência em { $mode }: **Estável**.
    }
stats-trend-figures =
    { $count ->
        [one] A última partida levou { $latest } palpites, e a anterior, { $before }.
        [many] As últimas { $count } de partidas levaram { $latest } palpites em média, e as { $count } anteriores, { $before }.
       *[other] As últimas { $count } partidas levaram { $latest } palpites em média, e as { $count } anteriores, { $before }.
    }
stats-trend-loss = Uma derrota conta como { $worst }.
stats-recent = Palpites nas últimas partidas de { $mode }, a partir da mais antiga: { $list }
leaderboard-wins-all = Mais vitórias
leaderboard-wins-month = Mais vitórias neste mês
leaderboard-wins-last-month = Mais vitórias no mês passado
leaderboard-average-all = Melhor média
leaderboard-average-month = Melhor média neste mês
leaderboard-average-last-month = Melhor média no mês passado
leaderboard-streak = Sequência diária
leaderboard-rating = Rating de duelos
leaderboard-today = Enigma de hoje
leaderboard-server = Este servidor
leaderboard-global = Global
leaderboard-empty = Ainda não há ninguém neste ranking.
leaderboard-empty-last-month = Ninguém entrou neste ranking no mês passado.
leaderboard-page = Página { $number } de { $count }
leaderboard-menu = Ranking
leaderboard-all-modes = Todos os modos
leaderboard-previous = Anterior
leaderboard-next = Próxima
leaderboard-show-server = Ver servidor
leaderboard-show-global = Ver global
rank = Posição de { $name }: **nº { $rank }** de { $count } · { $score }
rank-excluded = Posição de { $name }: nenhuma. O servidor removeu essa pessoa dos rankings.
rank-none-last-month = Posição de { $name }: nenhuma no mês passado.
rank-none = Posição de { $name }: nenhuma ainda.
rank-enter-global = Os rankings globais mostram quem entra com `/mastermind settings global:True`.
rank-enter-wins = Vença uma partida sem dicas para entrar.
rank-enter-average =
    { $count ->
        [one] É preciso jogar { $count } partida solo neste modo.
        [many] É preciso jogar { $count } de partidas solo neste modo.
       *[other] É preciso jogar { $count } partidas solo neste modo.
    }
rank-enter-streak = Resolva seu próximo `/mastermind daily` aqui para entrar.
rank-enter-rating = Jogue um `/mastermind duel` para entrar.
rank-enter-today = Para entrar, jogue `/mastermind daily` neste modo ou abra aqui o que você já terminou.

settings-title = **Suas configurações**
settings-display =
    { $display ->
        [text] Exibição: só texto
       *[colors] Exibição: cores com números
    }
settings-sound =
    { $state ->
        [on] Som: ativado
       *[off] Som: desativado
    }
settings-global =
    { $state ->
        [on] Rankings globais: ativados
       *[off] Rankings globais: desativados
    }
settings-language = Idioma: { $language }
settings-language-auto = Idioma: automático, o do seu Discord
settings-use-colors = Ver tabuleiros em cores
settings-use-text = Ver tabuleiros em texto
settings-sound-on = Ativar som
settings-sound-off = Desativar som
settings-global-on = Entrar nos rankings globais
settings-global-off = Sair dos rankings globais
data-exported = Aqui está tudo o que guardo sobre você. Os códigos das partidas em andamento ficam de fora.
data-question = Excluir todos os seus dados? Você perde as partidas em andamento e sai de todas as estatísticas, rankings e históricos, em todos os servidores. Não é possível desfazer.
data-button = Excluir meus dados
data-deleted = Seus dados foram excluídos. Só resta, sob um hash do seu ID, quais enigmas do dia e quantos duelos valendo rating você começou nos últimos dois dias, e qualquer remoção dos rankings de um servidor.
defaults-title = **Padrões deste servidor**
defaults-mode = Modo: { $mode }
defaults-difficulty = Dificuldade: { $difficulty }
defaults-difficulty-usual = Dificuldade: a de cada modo
defaults-private =
    { $state ->
        [on] Partidas privadas: sim
       *[off] Partidas privadas: não
    }
defaults-tidy =
    { $state ->
        [on] Apagar tabuleiros antigos: sim
       *[off] Apagar tabuleiros antigos: não
    }
defaults-language = Idioma: { $language }
defaults-language-auto = Idioma: o de quem inicia a partida
defaults-note = A dificuldade vale para todas as partidas, menos o enigma do dia, que é igual em todo lugar. “Partidas privadas” vale para as partidas solo.
defaults-clear = Limpar os padrões
admin-excluded = { $name } está fora dos rankings deste servidor. Ainda pode jogar, e `/mastermind-admin include` desfaz isso.
admin-included = { $name } participa dos rankings deste servidor.
admin-reset-question = Zerar todas as estatísticas e todos os rankings deste servidor? Não é possível desfazer.
admin-reset-button = Zerar estatísticas
admin-reset-done = As estatísticas e os rankings deste servidor foram zerados. Os padrões e as remoções dos rankings continuam.

help-intro = **Mastermind (Senha): decifre o código secreto**
    Cada palpite mostra quantos símbolos estão no lugar certo e quantos no lugar errado.
help-alone = **Solo**
    `/mastermind start` para jogar com dígitos, cores ou palavras. Depois, use `/guess` ou os botões.
    `/mastermind daily` é o enigma do dia: um código igual para todos.
    `/mastermind crack` me deixa adivinhar seu código.
help-together = **Em grupo**
    `/mastermind start scope:channel` é um tabuleiro para todos aqui.
    `/mastermind race` é uma noite de jogos: todos decifram o mesmo código, em várias rodadas.
    `/mastermind duel` dá o mesmo código a duas pessoas.
    `/mastermind challenge` propõe seu código ao canal.
help-learn = Aprenda com `/mastermind rules`, `hint`, `review` e `history`, e veja sua posição com `/stats`.
help-display = Não consegue ver os tabuleiros? Use `/mastermind settings display:text`.
help-report = Para relatar um problema, avise quem hospeda este bot. Os admins do servidor sabem quem o adicionou.
button-crack = Eu penso no código
button-race = Corrida
button-channel = Partida do canal
button-challenge = Criar um desafio
button-privacy = Política de privacidade
button-report = Relatar um problema
privacy = **Política de privacidade**

    Guardo seu ID e nome de exibição do Discord, suas configurações, suas estatísticas e suas partidas, com os IDs dos servidores e canais onde você joga. Uso esses dados só para as partidas e os rankings.

    Uma partida terminada fica guardada por 30 dias, e as estatísticas, até você excluí-las. Não leio mensagens nem envio dados a ninguém além do Discord.

    Os membros de um servidor veem seu nome e suas estatísticas nele. Você só aparece nos rankings globais se ativar essa opção.

    `/mastermind data` exporta ou exclui tudo. O que fica, sob um hash do seu ID, é qualquer remoção de um ranking e, por dois dias, quais enigmas do dia e quantos duelos valendo rating você começou.

refused-too-long = Longo demais: um palpite tem no máximo { $count } caracteres. Envie só o código.
refused-absent-color = Esta partida não tem pino { $color }.
refused-absent-digit = Esta partida não tem o dígito { $digit }.
refused-not-a-digit = Use só dígitos: “{ $text }” não é um dígito.
refused-not-a-letter =
    { $language ->
        [es] Use só letras: “{ $text }” não é uma letra de A a Z, nem Ñ.
        [de] Use só letras: “{ $text }” não é uma letra de A a Z, nem Ä, Ö ou Ü.
        [ru] Use só letras russas: “{ $text }” não é uma letra de А a Я.
       *[other] Use só letras: “{ $text }” não é uma letra de A a Z.
    }
refused-not-a-color = “{ $text }” não é uma cor desta partida.
refused-mixed-colors = Isso mistura nomes de cores com números ou abreviações, e pode ser lido de dois jeitos. Escreva o nome de cada pino.
refused-ambiguous-color = “{ $text }” pode ser { $list }. Digite o nome completo ou o número.
refused-length =
    { $symbols ->
        [colors] Tamanho errado: são { $length } pinos, não { $found }.
        [letters] Tamanho errado: são { $length } letras, não { $found }.
       *[digits] Tamanho errado: são { $length } dígitos, não { $found }.
    }
refused-repeat =
    { $symbols ->
        [colors] Isso repete o { $symbol }, e todas as cores devem ser diferentes.
        [letters] Isso repete a letra { $symbol }, e todas devem ser diferentes.
       *[digits] Isso repete o dígito { $symbol }, e todos devem ser diferentes.
    }
refused-leading-zero = Isso começa com 0, e o primeiro dígito não pode ser 0.
refused-not-a-word = “{ $text }” não está no meu dicionário.
refused-tried = { $guess } já foi jogado no palpite { $number }.
refused-strict = Isso contradiz o palpite { $number }: { $guess } teve { $feedback }. Em partida rigorosa, o palpite deve bater com todas as respostas.
refused-too-soon =
    { $count ->
        [one] Os palpites são compartilhados e o último foi seu. Deixe outra pessoa jogar ou espere { $count } segundo.
        [many] Os palpites são compartilhados e o último foi seu. Deixe outra pessoa jogar ou espere { $count } de segundos.
       *[other] Os palpites são compartilhados e o último foi seu. Deixe outra pessoa jogar ou espere { $count } segundos.
    }
retry-free = Isso não gastou jogada.
retry-another = Tente outro código.
retry-shape = Tente de novo com { $shape }.
retry-colors = Tente de novo com { $shape } ({ $list }).

refused-too-many-colors = Só existem { $count } cores. Diminua `count` ou use dígitos.
refused-too-few-symbols = Com { $count } símbolos não dá para preencher { $length } lugares sem repetir. Permita repetições, aumente `count` ou diminua `length`.
refused-option = `{ $option }` está faltando ou é inválido. Repita o comando.
refused-option-values = `{ $option }` está faltando ou é inválido: aceita { $list }. Repita o comando.
refused-option-range = `{ $option }` está faltando ou é inválido: aceita de { $min } a { $max }. Repita o comando.
refused-option-channel = `{ $option }` está faltando ou é inválido: aceita um canal de texto ou um tópico. Repita o comando.
refused-no-game = Você não tem partida em andamento aqui. Comece uma com `/mastermind start` ou pelo botão.
refused-no-game-last = A última partida aqui acabou: { $summary }
refused-no-game-elsewhere = Você tem partidas em { $list }.
refused-crack-waits = Meus palpites podem ajudar você em uma partida ranqueada que não permite dicas: { $list }. Volte quando ela acabar ou escolha um modo com outros símbolos.
refused-over = Essa partida acabou, então nada foi jogado. { $summary } Comece outra com `/mastermind start`.
refused-not-yours = Essa partida é de { $name }. Comece a sua pelo botão ou com `/mastermind start`.
refused-too-many-games =
    { $kind ->
        [crack] Você já tem em andamento { $count } partidas em que eu adivinho, que é o limite: { $list }. Antes, termine uma ou desista dela.
       *[solo] Você já tem em andamento { $count } partidas solo, que é o limite: { $list }. Antes, termine uma ou desista dela.
    }
refused-race-full = Esta corrida tem { $count } participantes, que é o limite. Comece outra em um canal diferente.
refused-host-first = Por enquanto, só quem iniciou a corrida ou um moderador pode começar a próxima rodada. Qualquer pessoa poderá fazer isso { $when }.
refused-too-many-duels = Você já tem { $count } duelos e convites abertos, que é o limite. Termine um antes ou aperte **Recusar** em um convite seu para retirá-lo.
refused-gone = Essa partida não existe mais. Comece uma nova com `/mastermind start`.
refused-setter = Você criou este código, então não pode adivinhá-lo. Para ter sua própria partida aqui, use `/mastermind start`.
refused-race-over = Essa corrida acabou. Comece outra com `/mastermind race`.
refused-race-left = Você já jogou esta rodada. Pode entrar na próxima.
refused-not-host = Só quem iniciou a corrida ou um moderador (Gerenciar mensagens) pode encerrar uma rodada. Peça a um deles.
refused-not-racer = Você não jogou essa rodada, então não há o que analisar. Aperte **Jogar** na próxima.
refused-unknown = Não conheço esse comando ou botão; pode ser de uma versão antiga. Tente `/mastermind board`.
refused-private-channel = Uma partida do canal é aberta a todos, então não pode ser privada. Tire `private` ou jogue solo.
refused-devious-practice = Uma partida ardilosa não tem código fixo para o treino mostrar. Escolha uma das duas opções.
refused-already-guessed = O modo e a dificuldade ficam fixos após o primeiro palpite. Desista desta partida para começar outra.
refused-not-starter = Só quem iniciou esta partida ou um moderador (Gerenciar mensagens) pode encerrá-la. Peça a um deles.
refused-not-manager = Isso exige a permissão Gerenciar servidor. Peça a alguém que a tenha.
refused-server-only = Isso só funciona em um servidor. Use o comando lá.
refused-alone = Isso precisa de mais jogadores, e só você vê esta conversa. Use em um servidor ou grupo.
refused-no-hints = Não há dicas no enigma do dia, em duelos nem em corridas. Você pode usá-las em uma partida de `/mastermind start`.
refused-hint-starter = Em uma partida do canal, só quem a iniciou pode pedir dica. Peça a essa pessoa.
refused-no-code-fits = Nenhuma palavra comum bate com todas estas respostas, então não tenho dica. O código é uma palavra mais rara: continue tentando.
refused-solver-busy = Estou pensando em partidas demais ao mesmo tempo, e nada mudou. Tente de novo em instantes.
refused-nothing-to-review = Você não tem aqui nenhuma partida terminada com palpites para analisar. Termine uma e peça de novo.
refused-review-withheld = Outros ainda podem jogar esse código, e a análise poderia revelá-lo. Peça de novo quando ninguém mais puder jogá-lo.
refused-cracking = Nesta partida quem adivinha sou eu: responda pelo menu de `/mastermind board`. Para ter sua própria partida, use `/mastermind start`.
refused-outdated = Esse tabuleiro está desatualizado, então nada mudou. Veja o atual com `/mastermind board`.
refused-already-chosen = Você já respondeu a essa pergunta, então nada foi jogado. Digite o palpite de novo se precisar.
refused-double-press = Esse palpite já está no tabuleiro, então o segundo toque não gastou jogada. Dê o próximo.
refused-forced-private = Ninguém mais veria isso: este servidor mantém privadas as respostas dos apps dos próprios membros. Peça a um admin para me adicionar ao servidor ou permitir Usar aplicativos externos.
refused-already-shared = Você já compartilhou esta partida, então ela não foi postada de novo.
refused-offensive = Eu teria que mostrar essa palavra em público, então ela não pode ser o código.
refused-duel-self = Um duelo precisa de duas pessoas. Escolha outra pessoa ou tente `/mastermind daily`.
refused-duel-bot = Bots não duelam. Escolha uma pessoa ou me deixe adivinhar com `/mastermind crack`.
refused-not-invitee = Só a pessoa convidada pode responder. Comece seu próprio duelo com `/mastermind duel`.
refused-not-duelist = Este duelo é entre outras duas pessoas. Comece o seu com `/mastermind duel`.
refused-duel-closed = Esse convite já foi respondido ou expirou. Envie um novo com `/mastermind duel`.
refused-duel-running = Vocês já têm um duelo em andamento. Termine-o e depois aceite este.
refused-yesterday-used = Você já usou a chance de ontem neste modo. Jogue o enigma de hoje com `/mastermind daily`.
refused-daily-used = Você já usou a chance de hoje neste modo. Tente outro modo ou volte depois da meia-noite UTC.
refused-already-reset = As estatísticas do servidor já foram zeradas depois dessa pergunta. Para zerar de novo, use `/mastermind-admin reset`.

trouble-limited = Comandos demais: o limite é de 60 em 10 segundos, e esse não foi jogado. Espere um pouco e tente de novo.
trouble-busy = Não estou dando conta, então isso não foi jogado. Tente de novo em instantes.
trouble-apart = Algo mudou enquanto eu pensava, então respondi em uma mensagem separada.
trouble-repeat = Já cuidei disso. Veja como está a partida com `/mastermind board`.
trouble-damaged = Um registro necessário estava danificado, então o separei para quem hospeda o bot e não joguei nada. Tente de novo; se era sua partida, comece outra com `/mastermind start`.
trouble-failed = Estou com problemas e não sei se isso deu certo. Daqui a pouco, confira com `/mastermind board` e tente de novo. Referência: `{ $reference }`

command-mastermind = Jogue Mastermind (Senha) e Touros e Vacas
command-mastermind-admin = Gerencie partidas e rankings deste servidor
command-start = Comece uma partida
command-help = Veja o que jogar, a política de privacidade e onde relatar um problema
command-board = Veja como está sua partida
command-rules = Aprenda a jogar, com um exemplo
command-quit = Desista e veja o código
command-custom = Partida não ranqueada com as suas regras
command-daily = Jogue o código de hoje, igual para todos. Começar gasta sua única chance
command-duel = Duele com o mesmo código. Vence quem usar menos palpites
command-race = Inicie uma corrida: todos decifram o mesmo código, em várias rodadas
command-challenge = Proponha um código ao canal. Não é ranqueado
command-hint = Veja o melhor palpite. Vitória com dica não conta para ranking nem recorde, e vale { $worst } na média
command-review = Analise cada palpite da sua última partida
command-history = Veja e analise suas partidas recentes
command-crack = Pense em um código e o bot vai decifrá-lo
command-settings = Veja ou mude configurações
command-data = Exporte ou exclua todos os seus dados
command-guess = Dê um palpite
command-stats = Veja suas estatísticas no Mastermind e o ranking
command-defaults = Veja ou defina os padrões das partidas
command-announce = Poste o enigma em um canal todo dia, com os resultados de ontem
command-exclude = Remova alguém dos rankings deste servidor
command-include = Recoloque alguém nos rankings deste servidor
command-reset = Zere as estatísticas e os rankings do servidor
option-mode = Tipo de código
option-game = Sua partida ou a do canal, se houver as duas
option-guesses = Quantos palpites você tem
option-scope = Jogue solo ou com todos neste canal
option-private = Só você vê a partida
option-practice = Mostra o código como spoiler desde o início. Não conta para nada
option-strict = Cada palpite deve bater com as respostas
option-devious = O bot muda o código, mas nunca mente. Não é ranqueada
option-word-language = Idioma da palavra, no modo Palavras
option-symbols = Do que o código é feito
option-length = Tamanho do código
option-count = Quantos símbolos há para escolher: até 10 dígitos ou 8 cores
option-repeats = Se um símbolo pode se repetir
option-day = O de hoje, ou o de ontem se não jogou
option-opponent = Quem desafiar
option-rounds = Quantas rodadas: 3 por padrão
option-minutes = Minutos por rodada: 5 por padrão
option-display = Visual do tabuleiro
option-sound = Uma musiquinha ao vencer e ao perder
option-global = Apareça com seu nome nos rankings globais
option-language = Idioma em que respondo a você
option-action = O que fazer
option-code = Seu palpite, como 1234, azul azul verde roxo ou gato
option-stats-user = De quem ver as estatísticas
option-stats-board = Ordene por vitórias, média de palpites, sequência, rating ou enigma de hoje
option-stats-period = Geral, este mês ou o passado, para vitórias e média
option-stats-scope = Este servidor ou todos que aderiram
option-default-private = Mostra cada partida solo só a quem a joga
option-default-language = Idioma de tabuleiros, cartões e postagens compartilhados
option-tidy = Apaga o tabuleiro anterior da partida quando sai um novo
option-player = Qual pessoa
option-channel = Onde postar. Este canal, se não houver um definido
option-hour = Hora da postagem, em UTC. Se não houver uma definida, 0, quando o enigma abre
option-role = Cargo a mencionar em cada postagem
option-off = Desativa a postagem
choice-mode = { $mode }: { $shape }
choice-game-mine = minha
choice-game-channel = canal
choice-scope-solo = solo
choice-scope-channel = canal
choice-scope-server = servidor
choice-scope-global = global
choice-symbols-digits = dígitos
choice-symbols-colors = cores
choice-day-today = hoje
choice-day-yesterday = ontem
choice-display-colors = cores com números
choice-display-text = só texto
choice-language-auto = Automático
choice-action-export = exportar
choice-action-delete = excluir
choice-board-wins = vitórias
choice-board-average = média
choice-board-streak = sequência
choice-board-rating = rating
choice-board-today = hoje
choice-period-all = geral
choice-period-month = este mês
choice-period-last-month = mês passado

typed-red = vermelho, vermelha, vermelhos, vermelhas, verm, ver, vm
typed-orange = laranja, laranjas, alaranjado, alaranjada, alaranjados, alaranjadas, lar, la
typed-yellow = amarelo, amarela, amarelos, amarelas, ama, am
typed-green = verde, verdes, verd, ver, vd
typed-blue = azul, azuis, azu, az
typed-purple = roxo, roxa, roxos, roxas, violeta, lilás, púrpura, rox
typed-brown = marrom, marrons, castanho, castanha, mar, ma
typed-white = branco, branca, brancos, brancas, bra, br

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

typed-and = e

typed-quit = sair, desistir, desisto
