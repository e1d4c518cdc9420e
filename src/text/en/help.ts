export const en = `Pendu: hangman. Find the word, one letter at a time.

Commands
  pendu [play]            play
  pendu solve             let the computer guess your word
  pendu words             print the words that the game would use
  pendu themes            print the themes (with --level, those of that level)
  pendu share             share a lesson as a link, an HTML file or SCORM
  pendu web               play in the browser
  pendu stats             print your statistics
  pendu exercise          the programming exercise, in French (see its --help)

Words
  --level LEVEL           first, easy (default), medium, hard or dictionary
  --theme THEME           one of "pendu themes"
  --length N              words of N letters
  --letters LETTERS       words that hold these letters: sh, ee, ough…
  --sound SOUND           French words with this sound: o, ou, an, ch…
  --taught a,i,l,ou       French words made of these graphemes alone
  --pictured              words that have a picture
  --count N               N words, drawn at random or by --seed (words, share)
  --word-lang LANGUAGE    the words' language: fr, en; for your own, es, de, it
  --word WORD             this word
  --list FILE             your words: text, CSV, .xlsx, .ods, KVTML, Moodle…
  --daily                 the daily word
  --revise                the missed words that are due today
  --link LINK             the words of a shared link

Rules
  --lives N|unlimited     1 to 12 lives (default 7), or no limit
  --accents fold|strict   E reveals É (default), or every accent counts
  --write                 write the word first, without seeing its blanks
  --god                   God mode: the computer cheats without lying
  --streak                one game after another, even line by line
  --seed TEXT             the same text gives the same games

Display
  --plain                 line by line (? for the clue, ! for a nudge)
  --no-drawing            no drawing, word spelled out, for screen readers
  --review                line by line, with a review of each game
  --show-clues            the clue from the start, even with --json
  --json                  for programs (play, solve, words, stats)
  --lang fr|en            the language of the game and its words
  --help, --version

With --list
  --column N|NAME         the column of words
  --clue-column N|NAME    the column of clues, or none
  --where COLUMN=VALUE    keep only these rows
  --sheet N|NAME          the sheet of a workbook
  --separator S           the column separator (tab for a tab)
  --encoding NAME         the encoding of an old file: macintosh, cp850…
  --header N|none         the line of the header
  --layout L              the layout: rows, columns, groups, words, pairs, cards
  --first-form            only the first form ("actor, actress")
  --doubtful              play the doubtful rows too

pendu share (--base ADDRESS | --html FILE | --scorm FILE.zip)
  --print FILE.html       or a sheet to print; with --base, its QR code
  --title TITLE           the title of the list
  --drawing DRAWING       gallows (default), snowman or flower
  --shuffle               in random order
  --lower-case            in lower case
  --show-clues            with clues from the start
  --preset HELP           discover, practise (default) or dictation
  --offer-picture WHEN    the picture: given (at once), asked (on request), never
  --offer-clue WHEN       the clue, likewise
  --offer-voice WHEN      the spoken word, likewise
  --first-letter          the first letter is given
  --nudge                 with the "Nudge" button
  --results               students give their name and hand in a result
  --write                 the word is written first, as in a dictation
  --lives, --accents      as for playing (default 9 lives)

pendu web
  --port N                the port (0 for a free one)
  --host [ADDRESS]        open the page to the classroom network
  --no-open               do not launch the browser
  --export FOLDER         write the page; as a single file with NAME.html
  --base ADDRESS          the hosted page that this file's links lead to

pendu stats
  --export FILE           write the history and the lists
  --import FILE           add those of an export
  --erase                 erase everything, after confirming
`;
