// Corrections to the published word lists and filters. All are model-labelled: a model read every word of the mode.
import { words } from './labels.ts';

/** Slurs and the worst obscenities, which are refused even as guesses. */
export const BANNED = words(`
  abos bint chav cunt dago dyke fags fuks gimp gora gori goys gypo gyps heil hore hori huns japs jism jizm klan kunt
  mick mong munt nazi nigs ofay paki pedo phuk poms pouf quim slut spaz spic spik taig tard wogs wops yids`);

/** Obscenities, and slurs that have an innocent sense too. A player may guess one, but not set it as a code. */
export const OBSCENE = words(`
  anus arse arsy chog clit crap cums dick dike dong feck frig fuck haji hoes milf orgy perv porn rape sext shag shat
  shit sket slag turd wank`);

/** Words of death, violence, illness, drugs, sex or insult, and names for groups of people. */
export const UNPLEASANT = words(`
  acne aids ails bile bled bras brat bums burp bury clot coke coma cult cyst daft dame deaf dies dire dung evil feud
  flog foxy gash gays geld germ gore gory gout grim guns hags hang harm hate hick hump hung hunk hurt jail jerk jilt
  jugs knob lame lash lays lewd liar lice limp lisp loin lust mace maul moan nips numb oafs ogle ovum pain peon puny
  pyre racy rash raze riot rots rump runt scab scar sect sick slap slay slit slob slum slur snob snot sore spay spew
  stab stud sued thug tomb ugly urns vile wail wars wart welt woes womb`);

/** Words that are old, technical or regional, odd forms of plain words, and words that look misspelt. */
export const OBSCURE = words(`
  abet ably ahoy aide airs akin alms amok aped ares arks avow awed awes awry axed ayes bade bale bani bask baud bawl
  bide bloc boas bode bout bray buts byes cant cask caws char chow chum clad clef clod coax cobs cods coup crag crux
  cued curd curt dabs dais dank darn daub deft dims dins doer dole dons dote dour drys dubs duly dupe elks emir ergo
  fats faze feds fend firs flak flit flue flux ford fore fowl fray furl gabs gait gals gape garb gawk gent gild gilt
  gins glen glib glum glut gnus goad gobs gosh hale hark hart hays hemp hems hews hilt hims hind hock hoed hone hove
  hows hued ices idly imps inky iota irks jamb jays jest jibe jots jute juts kiln lacy lade lain lard lath laud lest
  levy lieu loam lobe lobs lope lops lows lugs lute lyre mads mans mars mart mews mien mike mire mite mope morn mush
  nabs nags nape nays nigh nits noes nova odes ohms okra onus opus oust outs pang pare pars pate peal peat pelt pert
  pews plod poky pore posy pram prim prow quay quip rapt rasp ream rein rend revs rids rife rile rind rite roes romp
  rote rout rued rues rums rune ruse ruts sari sear shod shun silt sine sire skew slat slew slog slop snub sown spar
  spat spry spud stow swab swig swum talc tans tars teak thou ting toed tome tong tows trod twos unto vane vats veal
  vend vied vies vise wads waft waif wane wean wets whet whys wily wiry wisp wist wive wont wove writ yaps yens yews
  yoke yous yowl zeal zeta`);

/** Common words that SCOWL rates as rare, or lists under one country's spelling. */
export const ALSO_COMMON = words(`
  cafe cola cozy demo diva dorm euro funk gray grey hype kale lynx math meow mold oats okay orca plow posh pubs spam
  sumo sync teal tech tofu typo vibe yeah`);

/** Everyday words, names and abbreviations that the dictionaries lack. They are accepted only as guesses. */
export const ALSO_GUESSES = words(`
  abcs aint atms audi bali baos bday blts blvd bruh ceos chem cmon corp cpus cuba dane dlcs dont dvrs ebay ecig econ
  ents esim etsy evac ewok fams faqs favs gank gifs gmos govt gpus grep hdmi hdtv html ikea imho indy iowa ipad ipod
  iran iraq isnt jpeg json july june juno lcds leds lego lgbt lmao loki lyft mech mins misc mpeg mvps nato nerf nfts
  nike nile npcs obvs odin oled pdfs perl peru pngs rekt rofl rome rpgs rsvp sega situ smol sony stan sudo tbsp tgif
  thai thor tldr tues uber unix urls utah vips vpns welp whos woah xmas yoda youd zeus`);
