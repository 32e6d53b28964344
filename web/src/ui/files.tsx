import { complain } from "./Notice";

export function saveFile(name: string, content: Blob): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function OpenFile({
  label,
  onOpen,
}: {
  label: string;
  onOpen: (file: File) => Promise<void>;
}) {
  const open = async (input: HTMLInputElement) => {
    const [file] = input.files ?? [];
    if (file) await onOpen(file).catch(complain);
    input.value = "";
  };
  return (
    <label class="file">
      {label}
      <input
        type="file"
        class="unseen"
        accept=".json,application/json"
        onChange={(event) => open(event.currentTarget)}
      />
    </label>
  );
}
