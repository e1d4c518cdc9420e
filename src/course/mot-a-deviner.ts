import { type Game, newGame, play, view } from "../core/game.js";
import { caracteres, validerLettre } from "./fonctions.js";
import { masquer } from "./lettres.js";

export type Verdict = "en cours" | "victoire" | "defaite";

const VERDICTS = { playing: "en cours", won: "victoire", lost: "defaite" } as const;

/** Une partie vue comme un objet, qui change à chaque lettre proposée. */
export class MotADeviner {
  readonly #mot: string;
  #partie: Game;

  /** Avec dix chances, la dixième erreur fait perdre. On peut en donner de 1 à 12. */
  constructor(mot: string, chances: number = 10) {
    this.#mot = mot;
    this.#partie = newGame(mot, { lives: chances });
  }

  /** Vrai si la lettre en révèle de nouvelles. Une lettre déjà proposée ne coûte rien. */
  proposerLettre(lettre: string): boolean {
    if (validerLettre(lettre, "") !== 0) return false;
    const { game, result } = play(this.#partie, lettre);
    this.#partie = game;
    return result === "hit";
  }

  /** Les indices de la lettre dans le mot. */
  indicesDe(lettre: string): number[] {
    return caracteres(lettre, this.#mot);
  }

  /** Le mot, avec un tiret par lettre à trouver : `---e-`. */
  get avancee(): string {
    return masquer(this.#mot, view(this.#partie).tried.join(""), "-");
  }

  get progression(): { trouvees: number; total: number } {
    const { found, total } = view(this.#partie);
    return { trouvees: found, total };
  }

  get estComplet(): boolean {
    return this.verdict === "victoire";
  }

  get chancesRestantes(): number {
    return view(this.#partie).lives ?? Number.POSITIVE_INFINITY;
  }

  get verdict(): Verdict {
    return VERDICTS[view(this.#partie).status];
  }
}
