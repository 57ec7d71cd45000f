import type { JSX } from "preact";
import { boardText } from "../../../locales/play.ts";
import { Button } from "../../../ui/Button.tsx";

export function SkipButton({ onClick }: { onClick: () => void }): JSX.Element {
  return <Button label={boardText().skip} look="link" onClick={onClick} />;
}
