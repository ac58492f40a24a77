import { type Labels, words } from './labels.ts';

export const FRENCH: Labels = {
  codes: words(`
    abri acte afin agir agit aide aigu aile aime aîné aire aise alto amer amie ange anis anse août apte ardu aube
    auto avec aveu avez avis ayez azur baie bail bain banc base bâti beau béni bien bise bleu bloc bois boit bond
    bord boue boum bout boxe bras bref brie brin brio brun brut buse café cage cake camp cape case cave cela cent
    cerf ceux char chat chef cher chez chou chut ciel cime ciné cinq cire cité clan clef clip clos clou club code
    coin cône côté coup cour coût cran créa cria crie crue cube cuir cuit cuve cyan daim dame dans date déçu défi
    déjà delà demi déni dent deux dico dîne dira dire dise dite diva dois doit dôme donc dont doré dors dort dose
    doté doué doux drap duel dune dure écho égal élan émis émoi étal étau étui euro face fade faim fais fait fané
    faon faut faux fend fera fier figé file film fils fine fixe flan flot flou flux foie foin fois folk fond font
    fort four fret frit fuir fuit futé gain gant gare gars gâté geai gens gîte gnou golf goût gras grès gris gros
    grue guet haie hâte haut hier hors hôte huit inox iode iras irez jade jean jeta jeux joie joli jonc joua joue
    jour judo juge juin jupe jure jury kart képi kilo kilt lait lame lard lave lent leur leva lien lier lieu lime
    lion lira lire lobe loge loin long lors loué loup luge lune luth luxe lynx lyre mage mail main mais malt mare
    mari mars mena menu mets miel mien mine mise mite mode mois moka mont mord moue muet mule muni mûre mûri muse
    nage naïf naît nerf neuf nier noce noël noir noix nord note noué nous nuit obéi ocre œil œuf ogre onde onze oral
    orge orné oser osez ôter ouïe ours ovin ovni pack page paie pain pair paix pâle paon parc paré pari pars part
    paru pâte pavé payé pays peau perd peur peut peux pied pile pion pire plan plat plié plus pneu poil pois pôle
    poli pont pore port posa pose pote pour près prêt prie pris prit prix prof puce puis puma pure quai quel quoi
    raie rail rame rang rasé raté ravi rayé reçu rein relu rend revu ride rien riez rime ring rite rive robe rock
    rôle rond rose rôti roue roux rude ruse sage sain sait sale sali sauf saut scie seau sent sept sera sert seul
    sien silo site skie soda sofa soie soif soin soir soit soja sont sort spot star suit sûre surf taie talc tape
    tard taux taxe taxi tend tenu thon thym tien tige tira tiré tond tour tous toux trac tram très trio troc trop
    trou truc tuba tube type unie unir urne user vain vais valu vase vaut veau vécu vélo vend vent venu vers vert
    vêtu veut veux vide vint visa vise vite vœu voie voir vois voit voix volé volt vont vote voué vous vrac vrai yack
    yeux yoga zéro zinc zone`),
  alsoCommon: words(`
    ados âgés aies airs âmes amis ânes arcs arts axes bals bars becs bols bons buts cils clés cols coqs cris dieu
    dons ducs duos durs eaux élus épis feux fins gels îles jets lacs liés lits lois lots mers mots murs nets nids
    noms oies once pics pins plis pots purs rats rocs rois rues tels tirs tons unis vies vifs vins vols vues`),
  alsoGuesses: words('blog quiz'),
  obscene: words(`
    anus beur bita bite chia chie cons cula cule culs fion fout gode goim peta pine pute suça suce viol zobs`),
  banned: words('nazi'),
};
