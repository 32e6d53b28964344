import { Button, range } from "../../../../ui/controls";
import { Marker } from "../../../../ui/players/Marker";
import { type MarsState, printed } from "../../model";
import { t } from "../words";
import { formatSentence, ownerName, type PartyId, partyFacts, partyName, turmoilOf } from "./model";

interface Props {
  state: MarsState;
  /** If given, each party is a button. */
  onPick?: (party: PartyId) => void;
}

/** The parties are in clockwise order, as on the board. */
export function Committee({ state, onPick }: Props) {
  const turmoil = turmoilOf(state);
  const { ruling_party: ruling, dominant_party: dominant, chairman } = turmoil;
  return (
    <section class="committee stack" aria-label={t("committee")}>
      <p>
        <b>{t("rules", { party: partyName(ruling) })}</b>{" "}
        {formatSentence(partyFacts(ruling)?.policy)}
      </p>
      <div class="parties">
        {printed.parties.map(({ id }) => (
          <Party key={id} {...{ id, state, onPick }} />
        ))}
      </div>
      <p>
        <b>{t("bonus_of", { party: partyName(dominant) })}</b>{" "}
        {formatSentence(partyFacts(dominant)?.bonus)}
      </p>
      <table>
        <thead>
          <tr>
            <th>
              {t("chairman")}: <Marker player={chairman} /> {ownerName(chairman, state)}
            </th>
            <th>{t("influence")}</th>
            <th>{t("lobby")}</th>
            <th>{t("reserve")}</th>
          </tr>
        </thead>
        <tbody>
          {Object.entries(state.players).map(([seat, { name }]) => (
            <tr key={seat}>
              <th scope="row">
                <Marker player={seat} /> {name}
              </th>
              <td>
                <b>{turmoil.influence[seat] ?? 0}</b>
              </td>
              <td>{turmoil.lobby[seat] ?? 0}</td>
              <td>{turmoil.reserve[seat] ?? 0}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Party({ id, state, onPick }: Props & { id: PartyId }) {
  const turmoil = turmoilOf(state);
  const { delegates, leader } = turmoil.parties[id];
  const isDominant = turmoil.dominant_party === id;
  const roles = [turmoil.ruling_party === id && t("ruling"), isDominant && t("dominant")];
  const seated = Object.entries(delegates).filter(([, count]) => count > 0);
  const members = seated.flatMap(([owner, count]) =>
    range(owner === leader ? 2 : 1, count).map(() => owner),
  );
  const labels = seated.map(([owner, count]) =>
    t(owner === leader ? "leads_with" : "sits_with", { name: ownerName(owner, state), count }),
  );
  const content = (
    <>
      <b>{partyName(id)}</b>
      <small>{roles.filter(Boolean).join(" · ")}</small>
      <span class="delegates">
        {leader && (
          <span class="leader">
            <Marker player={leader} />
          </span>
        )}
        {members.map((owner, index) => (
          <Marker key={index} player={owner} />
        ))}
      </span>
      <span class="visually-hidden">{labels.join(", ")}</span>
    </>
  );
  const classes = `panel party ${id} ${isDominant ? "dominant" : ""}`;
  if (!onPick) return <div class={classes}>{content}</div>;
  return (
    <Button class={classes} onClick={() => onPick(id)}>
      {content}
    </Button>
  );
}
