export interface DecodedText {
  readonly text: string;
  readonly encoding: string;
}

/** Bytes 0x80 to 0x9F. Node 20's TextDecoder reads them as Latin-1, which loses ’, œ and €. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
/** How ä ö ü å é æ ø ß of an old Mac look inside a word when they are read as Windows-1252. */
const MAC_LETTERS = /[A-Za-z][ŠšŸŒŽ¾¿§](?=[a-z])/g;

function decodeAs(encoding: string, bytes: Uint8Array): DecodedText {
  return { text: new TextDecoder(encoding).decode(bytes), encoding };
}

function findUtf16(bytes: Uint8Array): string | null {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a byte-order mark, Latin text shows itself by a zero in every other byte.
  const start = bytes.subarray(0, 4096);
  const zeros = (parity: number): number =>
    start.filter((byte, index) => byte === 0 && index % 2 === parity).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.abs(even - odd) <= start.length / 8) return null;
  return odd > even ? "utf-16le" : "utf-16be";
}

/** Decodes UTF-8, UTF-16, Windows-1252 or Mac Roman, and drops a byte-order mark. Never throws. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const utf16 = findUtf16(bytes);
  if (utf16) return decodeAs(utf16, bytes);
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes), encoding: "utf-8" };
  } catch {
    return decodeLegacy(bytes);
  }
}

function decodeLegacy(bytes: Uint8Array): DecodedText {
  const windows = decodeAs("windows-1252", bytes)
    .text.replace(/[\x80-\x9F]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80))
    .replace(/^ï»¿/, "");
  const count = (pattern: RegExp): number => windows.match(pattern)?.length ?? 0;
  if (count(MAC_LETTERS) > count(/[ÃÄÅÆÖØÜß-ÿ]/g)) return decodeAs("macintosh", bytes);

  // A file that was joined from two others can hold lines of both encodings.
  const utf8Lines = decodeAs("utf-8", bytes).text.split("\n");
  const lines = windows.split("\n").map((line, index) => {
    const utf8 = utf8Lines[index] ?? "";
    return !utf8.includes("\uFFFD") && /[\xA0-ÿ‐-›]/.test(utf8) ? utf8 : line;
  });
  return { text: lines.join("\n"), encoding: "windows-1252" };
}
