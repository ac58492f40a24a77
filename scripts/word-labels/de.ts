import { type Labels, words } from './labels.ts';

export const GERMAN: Labels = {
  codes: words(`
    aber acht adel ader ahnt ahoi akte akut alge also alte anis arie arzt atem atom auch auge auto bach bahn bald
    band bank bart baum baut beil beim bein berg bier bild bist blau blei blog bock boje bord bote brav brei brot
    brut buch bude bund bunt burg byte büro café camp cent chat chef chip chor clip club code cola crew dach dame
    dank darf dart dazu deck dein deko demo dich dies ding diva diät doch dock dorf dorn dort dose dran dreh drei
    drin duft düne echo echt egal eilt eins elan elch erst etwa euch euro ewig fach fair fakt fand fang farm fast
    faul fein feld fels fern fest fiel film filz fing fink flog floh flop flug flur flut form fort foul frau frei
    froh früh fuhr fund funk gabe gans ganz garn gast geht gelb geld gern gibt gier gilt gips glas glut gold golf
    grad graf gras grau grün gurt gute güte habe halb half halm hals halt hand hang hart harz hase hast haus haut
    hebt heck heft heim held helm hemd herb herd herz hier hing hirn holt holz horn hort hose hund hupe hält hört
    idol igel ihre info jade jagd jahr judo juli jung juni jury kahl kahn kalb kalt kanu kauf kaum kauz keil kein
    kern kies kilo kind kino kita klar klon klub klug knie koch kohl kopf korb korn kram kran krug kult kurs kurz
    käse kühl kühn lack lage land lang last laub lauf laut lebt legt lehm leim lenz lieb lied lief lift limo link
    list loch lohn luft lupe lust lärm löst löwe mahl mail mais malt malz mars mast maus maut mayo mehl mehr mein
    menü miau mich mild mine mode mohn mond mund muse märz möwe müde mühe nabe nach nahe nahm naht naiv name nase
    neid nerv nerz nest netz noch nord norm note nähe oase oben ober obst oder ofen ohne okay omen opal oper orca
    oval pakt park pech pelz pfad pils pilz pink plan plus poet pony pose post puck puls pult puma putz quer quiz
    rabe rand rang raps rast rate rauf raum raus real reif reim rein reis reiz rest rief rind ring robe rock rosa
    rose rost rote ruck ruft ruhe ruhm ruht rund rute rübe sack saft sage sagt salz samt sand sang sank satz saum
    sehr seil sein seit sekt senf show sich sieb sieg silo sind sitz skat sofa sohn song span spur spät stab star
    stau steg stil stur tabu tang tank tanz taxi team teig teil tief tier tofu topf torf tour trab traf treu trio
    trog trug tuba tube tuch turm ufer umso urne vase verb vers veto vieh viel vier volk volt vorn wach wagt wahl
    wahr wald wand ware warf warm weht weil wein weit welt werk wert wild wind wird wirt witz wohl wolf wort wozu
    wurf wurm wäre yoga zahl zahn zart zaun zehn zeit zelt zeug ziel zimt zins zone zopf zorn zwar zwei ähre ölen
    üben über`),
  alsoCommon: words(`
    arme atme aufs baue denk drum düse ehrt erbt fade fahr fans frag fügt fürs galt gase gebt guck gäbe habt haie
    hilf hole hufe höfe höre hüte jagt jobs käme kühe lade lieh lies lobt loks lose lädt mach male mögt nöte omas
    opas orte pole pure ragt roch rufe räte seht seid setz sieh steh säge tage tore töne türe wade wale warb wies
    wirf zeig zieh züge äste öfen übte`),
  alsoGuesses: words(`
    alge eckt egal ehrt eint fahl falz farn fegt feig feil fern fiep flau fleh fräs geiz glüh gnus gähn haxe herb
    heul hext hink hock huld hupt häme hüpf jaul juck jute kaut kehr keim kerb kilt kitz klau klos knet kost kufe
    kuli kürz lack laib latz laue lehn lenk lieg lobe lock lugt lüft mahn malt mark mief mixt mofa mops mähe mäht
    nage nagt neig nute nutz nähe näht ofen pfad pfau pfui prüf pulk raut reck reib reih reit rieb rosa ruft rupf
    räum rüge rüst saug senk sieg sink späh spül spür säen sägt säum taue tauf teil tose tran trüb tupf ulke ulme
    unke wabe wams wank webt weil wein wetz wieg wink wohn wühl würz yeti zahm zank zelt ziep zink zote zuck zupf
    zwei zähl zäum ödem öden öder ödes ölig ölte übel übst`),
  obscene: words('anus bdsm fick geil hure mohr möse'),
  banned: words('cunt nazi slut'),
};
