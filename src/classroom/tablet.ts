/** What a class tablet knows of a class: enough for each child to tap their name. */
export interface Roster {
  /** The class's. */
  readonly id: string;
  readonly name: string;
  readonly pupils: readonly string[];
}
