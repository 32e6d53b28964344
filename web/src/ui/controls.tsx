import type { ButtonHTMLAttributes, ComponentChildren, InputHTMLAttributes } from "preact";
import { t } from "../words";
import { IconButton } from "./Icon";

interface ButtonProps extends ButtonHTMLAttributes {
  class?: string;
  primary?: boolean;
  /** The action is not allowed now. A tap shows why. */
  dim?: boolean;
}

export function Button({ primary, dim, ...props }: ButtonProps) {
  const classes = [props.class, primary && "primary", dim && "dim"].filter(Boolean).join(" ");
  return <button type="button" {...props} class={classes || undefined} />;
}

export function SubmitButton(props: ButtonProps) {
  return <Button type="submit" primary {...props} />;
}

interface StepperProps {
  label: string;
  value: number;
  least?: number;
  most?: number;
  onChange: (value: number) => void;
  children?: ComponentChildren;
}

export function Stepper({ label, value, least = 0, most = 999, onChange, children }: StepperProps) {
  return (
    <fieldset class="stepper" aria-label={label}>
      {children ?? <span>{label}</span>}
      <IconButton
        icon="minus"
        label={t("less", { label })}
        disabled={value <= least}
        onClick={() => onChange(value - 1)}
      />
      <output>{value}</output>
      <IconButton
        icon="plus"
        label={t("more", { label })}
        disabled={value >= most}
        onClick={() => onChange(value + 1)}
      />
    </fieldset>
  );
}

type TextInputProps = InputHTMLAttributes & { label: string; onText: (text: string) => void };

/** The label is also the placeholder. */
export function TextInput({ label, onText, ...attributes }: TextInputProps) {
  const onInput = (event: Event) => onText((event.currentTarget as HTMLInputElement).value);
  return <input aria-label={label} placeholder={label} onInput={onInput} {...attributes} />;
}

type SearchProps = Pick<TextInputProps, "label" | "onText" | "value" | "autofocus" | "ref">;

export function SearchInput(props: SearchProps) {
  return (
    <TextInput
      type="search"
      autocomplete="off"
      autocapitalize="off"
      spellcheck={false}
      {...props}
    />
  );
}

export function Toggle(props: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="toggle">
      <input
        type="checkbox"
        checked={props.on}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

/** One button for each number, so that a count takes one tap. */
export function NumberButtons(props: {
  label: string;
  counts: number[];
  class?: string;
  picked?: number;
  isDim?: (count: number) => boolean;
  onPick: (count: number) => void;
}) {
  return (
    <fieldset class={`counts ${props.class ?? ""}`}>
      <legend>{props.label}</legend>
      {props.counts.map((count) => (
        <Button
          key={count}
          dim={props.isDim?.(count)}
          aria-pressed={"picked" in props ? count === props.picked : undefined}
          onClick={() => props.onPick(count)}
        >
          {count}
        </Button>
      ))}
    </fieldset>
  );
}

export function range(least: number, most: number): number[] {
  return Array.from({ length: Math.max(most - least + 1, 0) }, (_, index) => least + index);
}

export function Collapsible(props: { title: string; open?: boolean; children: ComponentChildren }) {
  const { title, children, ...attributes } = props;
  return (
    <details {...attributes}>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

interface RowProps {
  onClick: () => void;
  dim?: boolean;
  pressed?: boolean;
  lead?: ComponentChildren;
  note?: ComponentChildren;
  end?: ComponentChildren;
  children: ComponentChildren;
}

/** A list item that can be tapped. */
export function Row({ onClick, dim, pressed, lead, note, end, children }: RowProps) {
  return (
    <Button class="row" dim={dim} aria-pressed={pressed} onClick={onClick}>
      {lead}
      <span class="row-text">
        <span>{children}</span>
        {note && <small>{note}</small>}
      </span>
      {end}
    </Button>
  );
}
