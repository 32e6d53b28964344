import { type ComponentChildren, Fragment } from "preact";
import { useState } from "preact/hooks";
import { Sheet } from "../ui/Sheet";
import { forgetTyped } from "../ui/useTyped";
import { t } from "../words";

/** A page's form, with a way to empty it, since what is typed there outlives the page. */
export function Clearable(props: { offered?: boolean; children: ComponentChildren }) {
  const [asking, setAsking] = useState(false);
  // Number fields hold their own text, so they are made afresh.
  const [times, setTimes] = useState(0);
  const clear = () => {
    forgetTyped();
    setTimes(times + 1);
    setAsking(false);
  };
  return (
    <>
      <Fragment key={times}>{props.children}</Fragment>
      {(props.offered ?? true) && (
        <button type="button" class="quiet" onClick={() => setAsking(true)}>
          {t("clear_figures")}
        </button>
      )}
      {asking && (
        <Sheet title={t("clear_figures")} onClose={() => setAsking(false)}>
          <button type="button" class="danger" onClick={clear}>
            {t("clear_them")}
          </button>
        </Sheet>
      )}
    </>
  );
}
