import "./heading.css";

const SEPARATOR = " · ";

/** The round, with any phase in small type under it: the bar has no room for both on one line. */
export function Heading({ text }: { text: string }) {
  const [round, phase] = text.split(SEPARATOR);
  return (
    <h1 class="heading">
      {round}
      {phase && (
        <small>
          <span class="visually-hidden">{SEPARATOR}</span>
          {phase}
        </small>
      )}
    </h1>
  );
}
