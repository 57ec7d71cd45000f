import type { ComponentChildren, JSX } from "preact";

export function ColumnHeads({ heads }: { heads: readonly ComponentChildren[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {heads.map((head, index) =>
          head ? (
            <th key={index} scope="col">
              {head}
            </th>
          ) : (
            <td key={index} />
          ),
        )}
      </tr>
    </thead>
  );
}
