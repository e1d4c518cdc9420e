import { type Game, newGame, play, view } from "../core/game.js";
import { caracteres, estUneLettre, validerLettre } from "./fonctions.js";
import { masquer, type Saisie } from "./lettres.js";

export type Verdict = "en cours" | "victoire" | "defaite";

/** Une partie vue comme un objet, qui change à chaque lettre proposée. */
export class MotADeviner {
  readonly #mot: string;
  readonly #chances: number;
  #partie: Game;

  /** Avec dix chances, la dixième erreur fait perdre. */
  constructor(mot: string, chances: number = 10) {
    this.#mot = mot;
    this.#chances = chances;
    // Le jeu s'arrête à douze vies. Ici, on compte les chances soi-même pour en permettre autant qu'on veut.
    this.#partie = newGame(mot, { lives: null });
  }

  /** Vrai si la lettre est dans le mot, même déjà proposée. Une partie finie refuse toute lettre. */
  proposerLettre(lettre: Saisie): boolean {
    if (this.verdict !== "en cours" || validerLettre(lettre, "") !== 0) return false;
    this.#partie = play(this.#partie, lettre).game;
    return estUneLettre(lettre, this.#mot);
  }

  /** Les indices de la lettre dans le mot. */
  indicesDe(lettre: Saisie): number[] {
    return caracteres(lettre, this.#mot);
  }

  /** Le mot, avec un tiret par lettre à trouver : `---e-`. */
  get avancee(): string {
    return masquer(this.#mot, view(this.#partie).tried, "-");
  }

  get progression(): { trouvees: number; total: number } {
    const { found, total } = view(this.#partie);
    return { trouvees: found, total };
  }

  get estComplet(): boolean {
    return view(this.#partie).status === "won";
  }

  get chancesRestantes(): number {
    return this.#chances - view(this.#partie).misses;
  }

  get verdict(): Verdict {
    if (this.estComplet) return "victoire";
    return this.chancesRestantes > 0 ? "en cours" : "defaite";
  }
}
