import { computed, signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { Rejected } from "../api/client";
import { storedSignal } from "../storage";
import { t } from "../words";
import { SubmitButton, TextInput } from "./controls";
import { Sheet } from "./Sheet";

type KeyPrompt = { refused: boolean; reply: (key: string | null) => void };

const hostKey = storedSignal("key", "");
const keyPrompt = signal<KeyPrompt | null>(null);
export const isAskingForKey = computed(() => keyPrompt.value !== null);

/** Retries with each key that the player types. Resolves to null if the player cancels. */
export async function withHostKey<T>(attempt: (key: string) => Promise<T>): Promise<T | null> {
  for (let key: string | null = hostKey.peek(); key !== null; key = await askForKey(key !== "")) {
    try {
      const result = await attempt(key);
      hostKey.value = key;
      return result;
    } catch (error) {
      if (!(error instanceof Rejected && error.problem.code === "key_needed")) throw error;
    }
  }
  return null;
}

async function askForKey(refused: boolean): Promise<string | null> {
  const typed = await new Promise<string | null>((reply) => {
    keyPrompt.value = { refused, reply };
  });
  keyPrompt.value = null;
  // A Japanese keyboard types full-width letters, but keys and HTTP headers must be ASCII.
  return (
    typed
      ?.normalize("NFKC")
      .trim()
      .replace(/[^!-~]/g, " ") ?? null
  );
}

export function HostKeyPrompt({ hint }: { hint?: string }) {
  return keyPrompt.value && <KeySheet {...keyPrompt.value} hint={hint} />;
}

function KeySheet({ refused, reply, hint }: KeyPrompt & { hint?: string }) {
  const [key, setKey] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    reply(key);
  };
  return (
    <Sheet title={t("key_needed")} onClose={() => reply(null)}>
      <p role={refused ? "alert" : undefined}>{t(refused ? "key_refused" : "key_note")}</p>
      {hint && <p>{hint}</p>}
      <form class="inline" onSubmit={submit}>
        <TextInput
          label={t("host_key")}
          autocapitalize="none"
          autocomplete="off"
          autofocus
          spellcheck={false}
          maxLength={200}
          required
          value={key}
          onText={setKey}
        />
        <SubmitButton>{t("ok")}</SubmitButton>
      </form>
    </Sheet>
  );
}
