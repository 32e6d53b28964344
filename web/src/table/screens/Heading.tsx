import "./heading.css";

const BETWEEN = " · ";

/** The round, with any phase in small type under it: the bar has no room for both on one line. */
export function Heading({ text }: { text: string }) {
  const [round, phase] = text.split(BETWEEN);
  return (
    <h1 class="heading">
      {round}
      {phase && (
        <small>
          <span class="visually-hidden">{BETWEEN}</span>
          {phase}
        </small>
      )}
    </h1>
  );
}
