import type { ComponentChildren, ComponentProps, JSX } from "preact";

/** Classes, such as "primary large". With "link" it looks like one. */
interface Looks {
  label: ComponentChildren;
  look?: string;
}

function classOf(look = ""): string {
  return look.startsWith("link") ? look : `button ${look}`;
}

export function Button({ label, look, ...button }: Looks & ComponentProps<"button">): JSX.Element {
  return (
    <button type="button" class={classOf(look)} {...button}>
      {label}
    </button>
  );
}

/** A link that looks like a button. */
export function Link(
  props: Looks & { href: string; download?: string; inNewTab?: boolean },
): JSX.Element {
  const { label, look, inNewTab, ...link } = props;
  return (
    <a class={classOf(look)} {...link} {...(inNewTab && { target: "_blank", rel: "noopener" })}>
      {label}
    </a>
  );
}
