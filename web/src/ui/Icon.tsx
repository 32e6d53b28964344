const PATHS = {
  adjust: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  back: "M15 5l-7 7 7 7",
  board: "M12 3l8 4.5v9L12 21l-8-4.5v-9z",
  card: "M7 3h10a2 2 0 012 2v14a2 2 0 01-2 2H7a2 2 0 01-2-2V5a2 2 0 012-2zM9 8h6M9 12h6",
  check: "M5 13l4 4L19 7",
  close: "M6 6l12 12M18 6L6 18",
  counters: "M4 8h6M7 5v6M14 17h6M17 4L7 20",
  die: "M7 4h10a3 3 0 013 3v10a3 3 0 01-3 3H7a3 3 0 01-3-3V7a3 3 0 013-3zM8.5 8.5h.01M15.5 8.5h.01M12 12h.01M8.5 15.5h.01M15.5 15.5h.01",
  down: "M12 5v14M6 13l6 6 6-6",
  expand: "M6 15l6-6 6 6",
  history: "M12 7v5l3 2M12 3a9 9 0 100 18 9 9 0 000-18z",
  invite: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2h-2zM18 18h2v2h-2z",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M5 12h14",
  play: "M4 5h7v6H4zM13 5h7v6h-7zM4 13h7v6H4zM13 13h7v6h-7z",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h2",
  score: "M8 4h8v6a4 4 0 01-8 0zM8 6H4c0 3 1 5 4 5M16 6h4c0 3-1 5-4 5M12 14v6M8 20h8",
  undo: "M9 5l-5 5 5 5M4 10h10a5 5 0 010 10h-2",
  up: "M12 19V5M6 11l6-6 6 6",
  warning: "M12 4l9 16H3zM12 10v4M12 17v.01",
};

export type IconName = keyof typeof PATHS;

/** A line icon on a 24 by 24 grid. Screen readers skip it, so put text beside it. */
export function Glyph({ path }: { path: string }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: IconName }) {
  return <Glyph path={PATHS[name]} />;
}

export function IconButton(props: {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
}) {
  const { icon, label, ...rest } = props;
  const repeats = icon === "plus" || icon === "minus" || undefined;
  return (
    <button type="button" class="icon-button" aria-label={label} data-repeats={repeats} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
