import type { JSX } from "preact";
import { type ColumnRole, ROLES, type Roles, withRole } from "../../lists/choices.js";
import type { Grid } from "../../lists/grids.js";
import { READING_TEXT } from "../../text/page-reading.js";
import { useText } from "../context.js";
import { Button } from "../ui/button.js";

const SHOWN_COLUMNS = 30;

interface GridProps {
  readonly grid: Grid;
  readonly onChange: (roles: Roles) => void;
}

/** The first rows of a file, under a menu for the role of each column. */
export function SourceGrid({ grid, onChange }: GridProps): JSX.Element {
  const text = useText(READING_TEXT);
  const { names, rows, roles } = grid;
  const { clue } = roles;
  const columns = [...names.keys()].filter((column) => column < SHOWN_COLUMNS || column === roles.word);
  const roleOf = (column: number): ColumnRole | undefined => ROLES.find((role) => roles[role] === column);

  function menu(column: number): JSX.Element {
    // The words can only move to another column, never vanish.
    const isBarred = (role: ColumnRole | undefined): boolean => withRole(roles, column, role) === roles;
    return (
      <select
        aria-label={text.roleOf(column + 1)}
        value={roleOf(column) ?? ""}
        onChange={({ currentTarget }) =>
          onChange(withRole(roles, column, ROLES[currentTarget.selectedIndex]))
        }
      >
        {[...ROLES, undefined].map((role) => (
          <option key={role ?? ""} value={role ?? ""} disabled={isBarred(role)}>
            {role ? text.roles[role] : text.ignored}
          </option>
        ))}
      </select>
    );
  }

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="source-grid" tabIndex={0}>
        <table>
          <thead>
            <tr>
              {columns.map((column) => (
                <th key={column} scope="col">
                  {menu(column)}
                  {names[column]}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...rows.entries()].map(([row, cells]) => (
              <tr key={row}>
                {columns.map((column) => (
                  <td key={column} class={roleOf(column) ? undefined : "ignored"}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {clue !== undefined && (
        <div class="row">
          <Button kind="small" onClick={() => onChange(withRole(roles, clue, "word"))}>
            {text.swap}
          </Button>
        </div>
      )}
    </>
  );
}
