import { type Labels, words } from './labels.ts';

export const PORTUGUESE: Labels = {
  codes: words(`
    abre abri abro ache acho agem ágil agir agiu aipo além algo alho alto alvo amei amor amou ande ando anel anjo
    ante após apto aqui arco arde arte ator atum auge auto azul balé base bate bati bato beco bela belo bico bife
    blog boca bode bola boné bota bote boxe breu brio bufê bule cabe cabo cadê caem café caio cair cais caiu calo
    cano caos capô caro caso cedi cedo cena cera chão chip cima cita cite cito cola coma come comi cone copa cota
    coxa cria crie crio crua cruz cubo cuja cujo cume cura cure czar dali dano dela deva devo dica diga digo dirá
    dita dito diva doar doca doce dois dona dose dote doze duas dura duro duto ecoa égua eixo elas elfo eram erga
    erva está euro face faço fale faro fase fato feno fera fica fico fiel figo fila filé fina fino fita fixa fixe
    fixo flor foca foge fome fone fora frei fria frio fuga fugi fuja fura furo fuso gado galo gato gelo gema gera
    gira gire giro gola gole goma gota grão grau guia guie guri halo hera hino hoje hora iate içar idem ilha indo
    ioga irão irás irmã isca isto item jade jato jipe joga joia judô juiz jura júri juro laço lado lago laje late
    lave lavo leão leia leio lema leoa lerá leva levo lida lido liga ligo lima link lisa liso lixa lixo loja lona
    lote luar lupa luta luva luxo maço mago maio mais maré mate mato medo meia meio menu mera mero mesa meta mexa
    mexi mexo miau mico mina mira mito moça moda moer mola mole mora mova move muda mude mudo mula muro musa nabo
    nade nado nave nega nego nela neta neto neva nome nora nota nova nove nuca nula nulo numa obra olha olhe onça
    onda onde onze oral orla ouça ousa ouse ouve ouvi oval ovni pago pane pano paro patê pato peão peça peço pedi
    pega pego pela pelo pena pera pesa peso pico píer pino pior pisa pise piso pneu pode põem pois pose pote proa
    pude pula pule pulo pura purê puro puxa puxe puxo qual quem quer quis raio raiz ralo ramo raso rato real remo
    rena reta reto reza rica rico riem rifa rima riso rito rock roda rode rosa rota rubi rude ruga ruim rumo sabe
    saem saio saiu sapo seca seco seda seja sela selo será seta show sido siga sigo sina sino site soam soar sobe
    soda sofá soja sola soma some sopa suar suba subi subo suco suja sujo sumi sumo suor surf taco táxi tear teia
    tela tema tens teor terá tido time tipo tira tire tive toca toda tofu toma tome trás traz trem três trio tuba
    tubo tudo uivo umas unem unha unir urna ursa urso usam usar usei usem útil vago vais vale vaso veia veio veja
    vejo vela vens verá veto vice vida vier viga vila virá vire viro voam voar você voei vota vote xale zelo zero
    zona`),
  alsoCommon: words(`
    ames anos aros atos aves avós baús bens boas bois bons cães céus chás clãs deus dias dons ecos eras fins fios
    gols idas ímãs íons irem kits leis lhes luas mães mãos maus meus pães pais quão reis riam rins rios ruas tais
    teus tias tios tona tons tuas uvas viam vias voem`),
  alsoGuesses: words(''),
  obscene: words(`
    ânus cago cona falo foda fode fodi fudi goza goze mija mije mijo pica pixa puta puto rabo rola sexo xoca xona
    xota`),
  banned: words('nazi'),
};
