import { type Labels, words } from './labels.ts';

export const SPANISH: Labels = {
  codes: words(`
    abre abrí abro acto ágil aire alce algo aloe alto alud amor ande ando anís ante apio apto aquí arce arco arde
    armó arte aseo atún auge auto ayer azul baje bajo base bate baúl baño beca besa beso bien bloc boca boda bola
    bota bote brío buen buey búho buzo byte cabe cabo caen caer caes café caos caro casi caso cayó caño cebo ceja
    celo cena cepa cepo cera cero ceño chal chef chip cien cima cine cita cito clan clip clon club cola cole coma
    come comí copa cosa cose crea creí creo cría cruz cuál cubo cuna cupo cura curo cuya cuyo cuña daré dato deba
    debí debo deja dejo dial dice diez diga digo dije dijo dime dirá diré diva doce dona doña dual duna dura dure
    duro echa echo elfo eran eras está esto euro faro fase fiar fiel fija fijé fijo fila filo fina fino flan flor
    foca fría frío fuga gane gano gato gema gira gire giro goce golf goma gota goza gran gris grúa guía guíe guió
    hace hago haré heno hice higo hija hijo hilo hipo hito hizo hoja hola hora hubo huía huir humo huye iban ibas
    idea iglú imán irán irás isla jade jefa jota joya judo juez jugo jura juro lado lago late lavé lavo lazo lean
    lego leía lema león leyó leña leño liga lija lima limo lino lira lisa liso loba loma lona losa lote luce lujo
    luna lupa mago maíz malo maní mano mate mayo mazo menú mera mero mesa meta metí meto miau mide mido miel miga
    mina mira mire miro misa mito moda moja mole mora mota moví muda mudo mula muro musa nace nací nado nave neto
    nexo nido niña niño nota noté nube nuca nudo nuez nula nulo obra ocre oiga oirá oiré ojal oler olía once onda
    onza opta oral orbe orca otra ovni oyen oyes pago país palo pare paro pase paso paté pato pavo paño pedí pega
    pego pela pelo pena peón peor pera pero pesa peso peña pico pida pide pido piel pila pino pisa piso piña plan
    poca pone pose proa pude pudo pues pule puma pura puré puro puse puso puño raíz ramo raso rato rayo real reía
    reja remo reno reto reza rezo rica rico riel ríen ríes rifa rima risa rizo riña roca roce roja ropa rosa rota
    rubí ruge ruso ruta sabe saco sale salí sano sapo sean seca seco seda sepa será seta seña sido sien siga sigo
    sino soda sofá soja sola sopa soya soñé suba sube subí subo suda suma sumo supe supo surf suya suyo taco tapo
    taxi teja tela tema temo tina tino tipo tira tiré tiro tiza toca toda toma tomé topa tope tose trae tras tren
    tres trío tuba tubo tuna tuve tuvo tuya tuyo unas unes unía unió unir unos urbe urna usan usar usen útil vale
    vals vano vaso vean veas veía vela velo vena verá veta veto vida viga vine vino visa viña vota voté yate yema
    yeso yoga yuca zeta zinc zona zumo`),
  alsoCommon: words(`
    amén ames aros aves años boas brea case crié date días dios dúos ecos leas líos mías míos mudé ocas oían olas
    pace pies púas reís ríos tías tíos uvas uñas vais veda veis vías`),
  alsoGuesses: words('blog chat'),
  obscene: words(`
    anos cago coge cogí coja coña cula culo falo joda jode jodí mead mean mear meas meon meos pedo pija pijo pito
    puta puto sexo`),
  banned: words('nazi'),
};
