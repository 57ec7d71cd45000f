import type { JSX } from "preact";
import { wheelText } from "../../locales/wheel.ts";
import { Link } from "../../ui/Button.tsx";

export function TogetherLink(): JSX.Element {
  return <Link label={wheelText().together} look="link" href="/r?game=wheel" />;
}
