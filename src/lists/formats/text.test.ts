import { describe, expect, it } from "vitest";
import { loadList } from "../../../tests/load-list.js";

const WORDS = ["chat", "chien", "pomme de terre", "lapin", "vache"];
const PAIRS = ["chat|il miaule, le soir", "chien|il aboie fort"];

async function expectRows(text: string, rows: string[]) {
  const list = await loadList(text);
  expect(list.rows).toEqual(rows);
  expect([list.asked, list.doubts]).toEqual([[], []]);
  return list;
}

describe("typed lists", () => {
  it.each([
    WORDS.join("\n"),
    WORDS.join("\r"),
    `\uFEFF ${WORDS.join("\u00A0\r\n\r\n\t")}\n`,
    ...["\u00A0", "\u00A0- ", "\u202F) "].map((gap) =>
      WORDS.map((word, at) => at + 1 + gap + word).join("\n"),
    ),
    WORDS.join(","),
    `${WORDS.join(", ")}.`,
    WORDS.join(" ; "),
    WORDS.join("\t"),
    WORDS.join(" - "),
    WORDS.join(",\n"),
    WORDS.join(";\n"),
    "chat, chien, pomme de terre,\nlapin, vache",
    "chat,chien,pomme de terre,lapin\nvache",
    `\`\`\`text\n${WORDS.join("\n")}\n\`\`\``,
    WORDS.map((word) => `"${word}"`).join("\n"),
    ...["- ", "-", "• ", "\uF0B7\t", "* ", "o\t", "- [ ] ", "a) "].map((bullet) =>
      WORDS.map((word) => bullet + word).join("\n"),
    ),
    ...[". ", ") ", ".\t", " - ", " ", "/ ", "\t", ";"].map((after) =>
      WORDS.map((word, index) => index + 1 + after + word).join("\n"),
    ),
  ])("reads the words of %j", async (text) => {
    expect((await expectRows(text, WORDS)).skipped).toEqual([]);
  });

  it.each([
    " : ",
    ": ",
    ":",
    "\u00A0: ",
    " = ",
    " - ",
    " – ",
    " → ",
    "\t",
    ";",
    " | ",
    ",",
    " ---> ",
    " <-> ",
    "::",
    " ~ ",
    "/",
    " ➜ ",
    " §§ ",
    "////",
    " == ",
    "    ",
    " .... ",
  ])("reads a clue after %j", async (separator) => {
    await expectRows(PAIRS.join("\n").replaceAll("|", separator), PAIRS);
  });

  it.each([
    ["chat", "chien"],
    ["mot", "chat"],
    ["mot", "nom", "français", "indice", "semaine", "liste"],
    ["chat", "word", "clue"],
    ["pomme de terre", "arc-en-ciel", "le", "il", "aujourd'hui"],
    ["3 mousquetaires", "7 nains", "M. Seguin", "3-D", "chat"],
    ["liste de courses", "mots croisés"],
    ["l'acteur, l'actrice", "le boulanger, la boulangère", "le chat"],
    ["beau, belle, beaux", "chat", "chien"],
    ["BMX", "GIF", "PK"],
  ])("keeps every line of a list that starts with %j", async (...lines) => {
    expect((await expectRows(lines.join("\n"), lines)).skipped).toEqual([]);
  });

  it.each<[string, string[]]>([
    ["mot, nom, français", ["mot", "nom", "français"]],
    ["pomme de terre : légume", ["pomme de terre|légume"]],
    ["verbe : il dit une action\nadjectif : il précise", ["verbe|il dit une action", "adjectif|il précise"]],
    ["verbes : ils disent une action, un état", ["verbes|ils disent une action, un état"]],
    ["chat : félin", ["chat|félin"]],
    ["une bille\nun cerceau.", ["une bille", "un cerceau"]],
    ["1. pin 2. if 3. orme\n4. houx 5. buis 6. lierre", ["pin", "if", "orme", "houx", "buis", "lierre"]],
    [
      "Liste 1 : la mer\nvague\nListe 2 : le bois\npin",
      ["vague||Liste 1 : la mer", "pin||Liste 2 : le bois"],
    ],
    [
      "- **pin** pine tree\n- if : yew\n\nMot | Indice\n--- | ---\norme | elm",
      ["pin|pine tree", "if|yew", "orme|elm"],
    ],
    ["la serrure\n?\nlock\n<!--SR:1-->\nle toit::roof", ["la serrure|lock", "le toit|roof"]],
    [
      "Lundi : pin, if, orme,\nhoux, buis.",
      ["pin||Lundi", "if||Lundi", "orme||Lundi", "houx||Lundi", "buis||Lundi"],
    ],
    ["chat\tfélin domestique", ["chat|félin domestique"]],
    ["chat : félin, miaule, ronronne", ["chat|félin, miaule, ronronne"]],
    ["mot : suite de lettres\nnom : il désigne", ["mot|suite de lettres", "nom|il désigne"]],
    ["nom : prénom\nchat : félin", ["nom|prénom", "chat|félin"]],
    ["chat\nchien\nmot : indice", ["chat", "chien", "mot|indice"]],
    ["1. chat : félin\n2. chien : canidé", ["chat|félin", "chien|canidé"]],
    ["l'ami, l'amie : on l'aime ; beaucoup", ["l'ami, l'amie|on l'aime ; beaucoup"]],
    ["abattre (ex : un arbre)\nscier (bois, fer)\nclouer", ["abattre", "scier", "clouer"]],
    ["chat (n.m.)\nvite (adv.)\ncheval (chevaux)", ["chat", "vite", "cheval"]],
    ["chat (il miaule)\nloup [il hurle]", ["chat|il miaule", "loup|il hurle"]],
    ["1 : un\n2 : deux", ["un", "deux"]],
    ["le/la élève\nun/une enfant", ["le/la élève", "un/une enfant"]],
    ["somme : =1+1", ["somme|=1+1"]],
    ["10 = dix\n20 = vingt", ["dix", "vingt"]],
    ["beau / belle\nfou / folle", ["beau / belle", "fou / folle"]],
    [
      "chat\til miaule; il dort;loup\til hurle\nla nuit;",
      ["chat|il miaule; il dort", "loup|il hurle la nuit"],
    ],
    [
      "chat\til miaule; il dort\nloup\til hurle; il mord",
      ["chat|il miaule; il dort", "loup|il hurle; il mord"],
    ],
    ["pilote : il vole 🧑‍✈️", ["pilote|il vole 🧑‍✈️"]],
    ["chat,cat;chien,dog;", ["chat|cat", "chien|dog"]],
    ["chat : félin ; chien : canidé", ["chat|félin", "chien|canidé"]],
    ["3\nchat/S.\nchien/F. po:nom\nvite", ["chat", "chien", "vite"]],
  ])("reads %j", async (text, rows) => {
    await expectRows(text, rows);
  });

  it.each([
    ["Animaux :\nchat\nchien\nloup", "Animaux"],
    ["# Animaux\nchat\nchien\nloup", "Animaux"],
    ["Animaux\n- chat\n- chien\n- loup", "Animaux"],
    ["Semaine 3\nchat\nchien\nloup", "Semaine 3"],
    ["Mots de la semaine : chat, chien, loup", "Mots de la semaine"],
    ["Les bêtes\n\nchat\nchien\nloup", "Les bêtes"],
    ["Les animaux de la ferme\n\nchat\nchien\nloup", "Les animaux de la ferme"],
  ])("reports the title of %j", async (text, title) => {
    const { skipped, ...list } = await expectRows(text, ["chat", "chien", "loup"]);
    expect(list.title).toBe(title);
    expect(skipped).toMatchObject([{ line: 1, reason: "heading" }]);
  });

  it.each([
    "Semaine 1\nchat\nchien\n\nSemaine 2 :\nloup",
    "Semaine 1 : chat, chien\nSemaine 2 : loup",
    "Semaine 1\n- chat\n- chien\nSemaine 2\n- loup",
  ])("makes groups of the sections of %j", async (text) => {
    await expectRows(text, ["chat||Semaine 1", "chien||Semaine 1", "loup||Semaine 2"]);
  });

  it.each([
    "Noms : un chat, un chien\nVerbes : courir",
    "Dictée 4\nNoms: un chat ; un chien\n\nVerbes: courir",
    "Noms\u00A0: un chat, un chien\nVerbes\u202F: courir",
    "- Noms : un chat, un chien.\n- Verbes : courir",
  ])("makes groups of the kinds of words in %j", async (text) => {
    await expectRows(text, ["un chat||Noms", "un chien||Noms", "courir||Verbes"]);
  });
});

describe("tables", () => {
  it.each([
    'mot,indice\nchat,"il miaule, le soir"\nchien,il aboie fort',
    "mot,indice\nchat,il miaule, le soir\nchien,il aboie fort",
    'mot, indice\nchat, "il miaule, le soir"\nchien, "il aboie fort"',
    'MOTS;DÉFINITION\n"chat";"il miaule,\r\nle soir"\n;\nchien;il aboie fort;;',
    "Ma liste;\nClasse :;CE1\n\nIndice;Mot à deviner\nil miaule, le soir;chat\nil aboie fort;chien",
    "sep=;\nmot;indice\nchat;il miaule, le soir\nchien;il aboie fort",
    "\tn°\tword\tclue\n\t1\tchat\til miaule, le soir\n\t2\tchien\til aboie fort",
    "| mot | indice |\n|---|---|\n| chat | il miaule, le soir |\n| chien | il aboie fort |",
    "mot : indice\nchat : il miaule, le soir\nchien : il aboie fort",
    "Animaux\n\nchat;il miaule, le soir\nchien;il aboie fort",
  ])("reads %j", async (text) => {
    await expectRows(text, PAIRS);
  });

  it.each([
    ["mot;indice\nSemaine 1\nchat;miaule\nSemaine 2;\nloup;hurle", [2, 4], undefined],
    ["Semaine 1\nmot;indice\nchat;miaule\n\nSemaine 2\nMot;Indice\nloup;hurle", [1, 5, 6], undefined],
    ["CE1\nSemaine 1\nmot;indice\nchat;miaule\nSemaine 2 :\nloup;hurle", [1, 2, 5], "CE1"],
    [
      "Mots de la dictée\nmot;indice\nSemaine 1\nchat;miaule\nSemaine 2\nloup;hurle",
      [1, 3, 5],
      "Mots de la dictée",
    ],
    [";mot;indice\n;Semaine 1\n;chat;miaule\n;Semaine 2\n;loup;hurle", [2, 4], undefined],
    ["mot;indice\nSemaine\u00A01\nchat;miaule\nSemaine  2\nloup;hurle", [2, 4], undefined],
    ["semaine;mot;indice\nSemaine 1\n;chat;miaule\nSemaine 2\n;loup;hurle", [2, 4], undefined],
  ])("makes groups of the sections under the header of %j", async (text, lines, title) => {
    const { skipped, ...sheet } = await expectRows(text, ["chat|miaule|Semaine 1", "loup|hurle|Semaine 2"]);
    expect(skipped).toMatchObject(lines.map((line) => ({ line, reason: "heading" })));
    expect(sheet.title).toBe(title);
  });

  it("puts a column of groups inside the headings between rows", async () => {
    await expectRows("tags;mot\nA;chat\nSemaine 2\nB;loup", ["chat||A", "loup||Semaine 2 · B"]);
  });

  it("sets aside a header that comes again after a blank line", async () => {
    const { skipped } = await expectRows("mot;indice\nchat;miaule\n\nmot;indice\nloup;hurle", [
      "chat|miaule",
      "loup|hurle",
    ]);
    expect(skipped).toEqual([{ line: 4, text: "mot indice", reason: "heading" }]);
  });

  it("counts the lines inside quoted cells", async () => {
    const { skipped } = await loadList('mot;indice\nchat;"a\nb"\n\n123;c');
    expect(skipped).toEqual([{ line: 5, text: "123", reason: "no-letter", clue: "c" }]);
  });

  it("does not let an open quote swallow the next rows", async () => {
    await expectRows('mot;indice\nchat;"miaule\nchien;"a;b"\nloup;hurle', [
      'chat|"miaule',
      "chien|a;b",
      "loup|hurle",
    ]);
  });

  it("reports a header that might be a row of words", async () => {
    const { skipped } = await expectRows("animal;poids\nchat;4\nchien;20", ["chat", "chien"]);
    expect(skipped).toEqual([{ line: 1, text: "animal poids", reason: "heading" }]);
  });

  it("follows a chosen separator", async () => {
    expect((await loadList("chat chien loup", { separator: " " })).rows).toEqual(["chat", "chien", "loup"]);
    expect((await loadList("chat~a: b\nrat~c; d", { separator: "~" })).rows).toEqual([
      "chat|a: b",
      "rat|c; d",
    ]);
    expect((await loadList("chat, chien", { separator: ";" })).rows).toEqual(["chat, chien"]);
  });
});

describe("Anki", () => {
  it("obeys its settings and turns its HTML into text", async () => {
    const settings = "#separator:Pipe\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n";
    const note =
      "xKq|Basique|<b>c&oelig;ur</b>[sound:c.mp3]|Il {{c1::bat}}<br>l&#39;&eacute;t&#xE9; &zz;|corps";
    await expectRows(settings + note, ["cœur|Il bat l'été &zz;|corps"]);
  });

  it("reads its other settings in any case, and each deletion of a cloze note", async () => {
    const text =
      "#Deck:Ferme\n#Separator:Semicolon\nLe {{c1::coq::oiseau}} aime la {{c2::poule}} &hearts;;\nâne;il brait";
    const sheet = await expectRows(text, [
      "coq|Le coq aime la poule ♥",
      "poule|Le coq aime la poule ♥",
      "âne|il brait",
    ]);
    expect(sheet.title).toBe("Ferme");
  });

  it("is recognised by its HTML when it has no settings", async () => {
    await expectRows("coq\til <b>chante</b> tôt\nâne\til<br>brait fort", [
      "coq|il chante tôt",
      "âne|il brait fort",
    ]);
  });

  it("takes the names of the columns, and leaves plain text alone", async () => {
    await expectRows("#html:false\n#columns:fr;de\nchat;<b>a</b>", ["chat|<b>a</b>"]);
  });

  it("reads deletions that nest, hold a colon or have several numbers, however many there are", async () => {
    const nested = await loadList("Le {{c1::petit {{c2::chat}}::bête}} dort à {{c1,2::midi::12:00}}.\t");
    expect(nested.entries.map(({ word }) => word).sort()).toEqual(["chat", "midi", "petit chat"]);
    expect(nested.entries[0].clue).toBe("Le petit chat dort à midi.");
    const many = [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => `{{c1::mot${letter}}}`);
    expect((await loadList(many.join(" "))).entries).toHaveLength(26);
  });
});

it("keeps a clue without letters when the form says that it is one", async () => {
  expect((await loadList("armistice : 1918\nsomme : 2 + 2")).rows).toEqual(["armistice|1918", "somme|2 + 2"]);
});
