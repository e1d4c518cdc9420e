import type { WordLanguage } from "../core/language.js";
import type { ListLayout } from "./sheet.js";

/** What the user has settled about a file. The rest is found from its content. */
export interface Choices {
  /** The language that the words are looked for in. */
  readonly language: WordLanguage;
  readonly encoding?: string;
  /** What divides the cells, so that nothing else does. */
  readonly separator?: string;
  readonly layout?: ListLayout;
  /** The line of the header. */
  readonly header?: number | "none";
  /** The only tab to take. Without it, the page makes a group of each. */
  readonly tab?: number;
  /** On the page, by the `shape` of the grid that they are for. */
  readonly roles?: Readonly<Record<string, Roles>>;
  /** In the terminal, by number from 1 or by name. The file's own columns then stay where they are. */
  readonly column?: string;
  readonly clueColumn?: string;
  /** Keeps « l'acteur » of « l'acteur, l'actrice ». */
  readonly firstForm?: boolean;
  /** Set by the terminal, which takes one tab and gives only what is played. */
  readonly toPlay?: {
    readonly takesDoubtful?: boolean;
    /** By number from 1 or by name. */
    readonly sheet?: string;
    /** The user named the language, so the file cannot. */
    readonly isLanguageSure?: boolean;
    readonly where?: { readonly column: string; readonly value: string };
  };
}

export const ROLES = ["word", "clue", "group", "picture", "ticked"] as const;

export type ColumnRole = (typeof ROLES)[number];

/** The column that has each role, from 0. `ticked` is « À jouer », as the page exports it. */
export type Roles = { readonly word: number } & { readonly [Role in ColumnRole]?: number };

/** Gives a column a role. The column that had the role takes this one's, so that no choice loses the words. */
export function withRole(roles: Roles, column: number, role: ColumnRole | undefined): Roles {
  const before = ROLES.find((one) => roles[one] === column);
  const next = {
    ...roles,
    ...(before && { [before]: role && roles[role] }),
    ...(role && { [role]: column }),
  };
  return next.word === undefined ? roles : next;
}
