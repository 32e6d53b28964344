import { t } from "../words";
import { showError } from "./ErrorSheet";

const MAX_MEGABYTES = 200;

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

async function readText(file: File, props: OpenFileProps): Promise<string> {
  const { maxMegabytes: most = MAX_MEGABYTES, notUtf8 = t("not_utf8") } = props;
  if (file.size > most * 1e6) throw Error(t("file_too_large", { most }));
  const bytes = await file.arrayBuffer();
  try {
    // `stream` avoids an encoding error for a file that is truncated inside a character.
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: true });
  } catch {
    throw Error(notUtf8);
  }
}

interface OpenFileProps {
  label: string;
  /** The file types to offer. The default is JSON. */
  accept?: string;
  maxMegabytes?: number;
  /** The message for a file in another encoding. */
  notUtf8?: string;
  onOpen: (text: string, fileName: string) => Promise<void>;
}

export function OpenFile(props: OpenFileProps) {
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) {
      await readText(file, props)
        .then((text) => props.onOpen(text, file.name))
        .catch(showError);
    }
    input.value = "";
  };
  return (
    <label class="file">
      {props.label}
      <input
        type="file"
        class="visually-hidden"
        accept={props.accept ?? ".json,application/json"}
        onChange={(event) => open(event.currentTarget)}
      />
    </label>
  );
}
