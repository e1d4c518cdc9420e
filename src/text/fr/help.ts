export const fr: string = `Pendu : trouvez le mot, une lettre à la fois.

Commandes
  pendu [play]            jouer
  pendu solve             faire deviner votre mot à l'ordinateur
  pendu words             afficher les mots que le jeu utiliserait
  pendu themes            afficher les thèmes (avec --level : ceux du niveau)
  pendu share             partager une leçon : lien, fichier HTML ou SCORM
  pendu web               jouer dans le navigateur
  pendu stats             afficher vos statistiques
  pendu exercise          faire l'exercice du pendu (pendu exercise --help)

Les mots
  --level NIVEAU          first, easy (par défaut), medium, hard ou dictionary
  --theme THÈME           un thème de « pendu themes »
  --length N              des mots de N lettres
  --letters LETTRES       des mots qui contiennent ces lettres : ou, eau, ill…
  --sound SON             des mots où l'on entend ce son : o, ou, an, ch…
  --taught a,i,l,ou       des mots faits de ces seuls graphèmes
  --pictured              des mots qui ont une image
  --count N               N mots, tirés au hasard ou selon --seed (words, share)
  --word-lang LANGUE      la langue des mots : fr, en ; pour les vôtres, es, de, it
  --word MOT              ce mot
  --list FICHIER          vos mots : texte, CSV, .xlsx, .ods, KVTML, Moodle…
  --daily                 le mot du jour
  --revise                les mots manqués qui sont à revoir aujourd'hui
  --link LIEN             les mots d'un lien partagé

Les règles
  --lives N|unlimited     de 1 à 12 tentatives (7 par défaut), ou sans limite
  --accents fold|strict   E révèle É (par défaut), ou chaque accent compte
  --write                 écrire le mot d'abord, sans voir ses cases
  --god                   Mode Dieu : l'ordinateur triche sans mentir
  --streak                enchaîner les parties, même ligne à ligne
  --seed TEXTE            le même texte donne les mêmes parties

L'affichage
  --plain                 ligne à ligne (? : indice, ! : coup de pouce)
  --no-drawing            sans dessin, mot épelé, pour les lecteurs d'écran
  --review                ligne à ligne, avec l'analyse de chaque partie
  --show-clues            l'indice dès le début, même avec --json
  --json                  pour les programmes (play, solve, words, stats)
  --lang fr|en            la langue du jeu et des mots
  --help, --version

Avec --list
  --column N|NOM          la colonne des mots
  --clue-column N|NOM     celle des indices, ou none
  --where COLONNE=VALEUR  ne garder que ces lignes
  --sheet N|NOM           la feuille du classeur
  --separator S           le séparateur de colonnes (tab pour une tabulation)
  --encoding NOM          l'encodage d'un vieux fichier : macintosh, cp850…
  --header N|none         la ligne des en-têtes
  --layout D              la disposition : rows, columns, groups, words, pairs, cards
  --first-form            la première forme seulement (« l'acteur, l'actrice »)
  --doubtful              jouer aussi les lignes douteuses

pendu share (--base ADRESSE | --html FICHIER | --scorm FICHIER.zip)
  --print FICHIER.html    ou une fiche à imprimer ; avec --base, son code QR
  --title TITRE           le titre de la liste
  --drawing DESSIN        gallows (par défaut), snowman ou flower
  --shuffle               dans le désordre
  --lower-case            en minuscules
  --show-clues            avec les indices dès le début
  --preset AIDES          discover, practise (par défaut) ou dictation
  --offer-picture QUAND   l'image : given (au début), asked (sur demande), never
  --offer-clue QUAND      l'indice, de même
  --offer-voice QUAND     le mot dit à voix haute, de même
  --first-letter          la première lettre est donnée
  --nudge                 avec le bouton « Coup de pouce »
  --results               les élèves donnent leur prénom et rendent un résultat
  --write                 le mot est d'abord écrit, comme en dictée
  --lives, --accents      comme pour jouer (9 tentatives par défaut)

pendu web
  --port N                le port (0 : un port libre)
  --host [ADRESSE]        ouvrir la page au réseau de la classe
  --no-open               ne pas lancer le navigateur
  --export DOSSIER        écrire la page ; en un seul fichier avec NOM.html
  --base ADRESSE          la page en ligne où mènent les liens de ce fichier

pendu stats
  --export FICHIER        écrire l'historique et les listes
  --import FICHIER        ajouter ceux d'un export
  --erase                 tout effacer, après confirmation
`;
