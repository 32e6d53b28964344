import type { ComponentChildren, RenderableProps } from "preact";

interface Props {
  /** The first also names the table. Pass false for a column that is left out. */
  headings: [string, ...(string | false)[]];
  footer?: ComponentChildren;
}

/** A table with a name and some numbers in each row. The children are its rows. */
export function FigureTable({ headings, footer, children }: RenderableProps<Props>) {
  return (
    <div class="league">
      <table aria-label={headings[0]}>
        <thead>
          <tr>
            {headings.filter(Boolean).map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{children}</tbody>
      </table>
      {footer}
    </div>
  );
}
