export const INVISIBLE = /[\p{C}\p{Default_Ignorable_Code_Point}\u2800\uFFFC\u{1D159}]/gu;
/** Emoji need their joiners and selectors, which are otherwise removed as invisible. */
const EMOJI =
  /(\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?(?:\u200D\p{Extended_Pictographic}(?:\uFE0F|\p{Emoji_Modifier})?)*)/u;

/** Removes what could hide, reorder or overflow. The result may be empty. */
export function cleanText(text: string): string {
  return text
    .replace(/\s/g, (space) => (space === "\uFEFF" ? "" : " "))
    .split(EMOJI)
    .map((part, index) => (index % 2 ? part : part.replace(INVISIBLE, "")))
    .join("")
    .normalize("NFC")
    .replace(/(\p{M}{3})\p{M}+/gu, "$1")
    .replace(/^[ \p{M}]+| +$/gu, "")
    .replace(/ +/g, " ");
}
