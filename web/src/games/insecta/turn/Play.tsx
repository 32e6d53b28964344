import type { Offer } from "../../../api/types";
import { useOffers } from "../../../table/session/offers";
import { Button, Row } from "../../../ui/controls";
import { ScrollToTop } from "../../../ui/ScrollToTop";
import { term } from "../../../words";
import { MedalRace } from "../board/Medals";
import { Collection, Researcher } from "../mat/Collection";
import { isIllegal, playerOf, printed, useInsecta } from "../model";
import { t } from "../words";
import { ActionSpaces } from "./ActionSpaces";
import { Actions } from "./Actions";

export function Play({ player }: { player: string }) {
  const { session, state, enter } = useInsecta();
  const offers = useOffers(player);
  const me = playerOf(state, player);
  if (!me.researcher) return <ResearcherPicker player={player} offers={offers} />;
  const waiting = session.waitingOn;
  const names = waiting.map((seat) => session.nameOf(seat)).join(", ");

  return (
    <>
      <ScrollToTop trigger={[me.space, me.done].join()} />
      <MedalRace />
      <Researcher me={me} />
      {names && !waiting.includes(player) && <small>{t("waiting_for", { names })}</small>}
      {offers.some((offer) => offer.move.type === "value_fragments") && (
        <Button primary onClick={() => enter({ type: "value_fragments", player })}>
          {t("value_fragments")}
        </Button>
      )}
      {state.phase === "play" && !me.space && !me.done && (
        <ActionSpaces player={player} offers={offers} />
      )}
      {state.phase !== "setup" && (
        <Actions player={player} me={me} offers={offers}>
          <Collection player={player} me={me} />
        </Actions>
      )}
    </>
  );
}

function ResearcherPicker({ player, offers }: { player: string; offers: Offer[] }) {
  const { session, state, enter } = useInsecta();
  return (
    <>
      <h2>{t("whose_researcher", { name: session.nameOf(player) })}</h2>
      {printed.researchers.map((researcher) => {
        const move = { type: "choose_researcher", player, researcher } as const;
        const start = state.box.researchers[researcher]?.start;
        return (
          <Row
            key={researcher}
            dim={isIllegal(offers, move)}
            note={start && t("starts_in", { continent: term("continent", start) })}
            onClick={() => enter(move)}
          >
            {term("researcher", researcher)}
          </Row>
        );
      })}
    </>
  );
}
