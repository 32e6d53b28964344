import { useState } from "preact/hooks";
import { Button } from "../../ui/controls";
import { t } from "../words";

const PAGE_SIZE = 50;

/** The start of a long list, and a button that shows more of it. */
export function usePages<Item>(items: Item[], shownAtFirst: number) {
  const [count, setCount] = useState(shownAtFirst);
  const hidden = items.length - count;
  const moreButton = hidden > 0 && (
    <Button onClick={() => setCount(count + PAGE_SIZE)}>
      {hidden > PAGE_SIZE
        ? t("show_more", { count: PAGE_SIZE, hidden })
        : t("show_all", { count: items.length })}
    </Button>
  );
  return { shown: items.slice(0, count), moreButton };
}
